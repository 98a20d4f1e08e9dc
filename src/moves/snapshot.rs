//! The snapshot of Moves. Its lists are as long as they need to be, and zeros fill the rest.

use arrayvec::ArrayVec;

use super::history::{END_OF_TIME, Edge, History, Moment};
use super::presses::Press;
use super::set::Set;
use super::waiting::{Fate, Grip, Record, Take, Wait};
use super::{MAX_MOVES, MAX_PRESSES, MAX_RELEASED, Moves};
use crate::snapshot::{Format, Reader, Writer, implies, possible};
use crate::{Error, Result};

const FORMAT: Format<{ Moves::SNAPSHOT_SIZE }> = Format { letter: b'M', version: 1 };

/// A record's first byte is one of these, or `DROPPED_BY` plus the rank of the move that was taken.
const FATES: [Fate; 4] = [Fate::Open, Fate::Taken, Fate::Expired, Fate::Dropped(None)];
const DROPPED_BY: u8 = FATES.len() as u8;

impl Moves {
    /// The whole state without the list, as bytes that are the same on every platform.
    pub fn save(&self) -> [u8; Self::SNAPSHOT_SIZE] {
        FORMAT.write(|out| {
            self.list.fingerprint.into_iter().for_each(|hash| out.u64(hash));
            out.number(self.previous_delta.seconds());
            out.number(self.previous_game_delta.seconds());
            self.history.write(out, self.list.names.len());
            out.u64(self.waiting.0);
            for (rank, record) in self.records.iter().enumerate() {
                record.write(out, self.waiting.has(rank));
            }
            out.number(self.history.played_time);
            self.takes.iter().for_each(|&rank| out.byte(rank));
        })
    }

    /// Returns to a state that was saved with the same buttons and patterns. Keeps the settings.
    pub fn load(&mut self, bytes: &[u8]) -> Result<()> {
        let from = &mut FORMAT.open(bytes)?;
        Error::SnapshotList.unless([from.u64()?, from.u64()?] == self.list.fingerprint)?;
        let deltas = (from.delta()?, from.delta()?);
        let mut history = History::read(from, self.list.names.len())?;
        let waiting = Set(from.u64()?);
        possible(self.list.all_moves().has_all(waiting))?;
        let mut records = ArrayVec::<Record, _>::new();
        for (rank, entry) in self.list.moves.iter().enumerate() {
            let record = Record::read(from, waiting.has(rank), history.now.at)?;
            let is_rival =
                |rival: usize| self.list.moves.get(rival).is_some_and(|it| it.rival_of.has(rank));
            possible(record.wait.rivals.iter().all(is_rival))?;
            if let Fate::Dropped(Some(by)) = record.fate {
                possible(usize::from(by) < self.list.moves.len())?;
            }
            let is_held = (waiting.has(rank) && record.wait.let_go.is_none())
                || record.take.is_some_and(|take| take.grip.until.is_none());
            implies(is_held, history.pressed.has_all(entry.pattern.last.buttons))?;
            _ = records.try_push(record);
        }
        history.played_time = time(from, history.now.at.time)?;
        let mut takes = records.iter().filter_map(|record| record.take);
        possible(takes.all(|take| take.finished.time.max(take.grip.since) <= history.played_time))?;
        let takes = read_takes(from, &records)?;
        from.only_zeros_left()?;
        (self.previous_delta, self.previous_game_delta) = deltas;
        (self.waiting, self.history, self.records, self.takes) = (waiting, history, records, takes);
        Ok(())
    }
}

impl History {
    fn write(&self, out: &mut Writer<'_>, buttons: usize) {
        self.now.write(out);
        out.number(self.rest_time);
        out.u32(self.down.0 as u32);
        self.press_counts.iter().take(buttons).for_each(|&count| out.u16(count));
        out.byte(self.changes.len() as u8);
        self.changes.iter().for_each(|&button| out.byte(button));
        out.byte(self.presses.len() as u8);
        for press in self.presses.iter() {
            out.byte(press.button);
            out.u16(press.number);
            out.bool(press.used_up);
            press.down.write(out);
            out.bool(press.up.is_some());
            press.up.inspect(|up| up.write(out));
        }
    }

    fn read(from: &mut Reader<'_>, buttons: usize) -> Result<Self> {
        let now = Edge::read(from, Moment { step: u32::MAX, time: END_OF_TIME })?;
        let (rest_time, down) = (time(from, f64::MAX)?, Set(from.u32()?.into()));
        possible(Set::below(buttons).has_all(down))?;
        let mut history = Self { now, rest_time, down, down_next: down, ..Self::default() };
        for count in history.press_counts.iter_mut().take(buttons) {
            *count = from.u16()?;
        }
        let button =
            |from: &mut Reader<'_>| from.variant(|it| (usize::from(it) < buttons).then_some(it));
        for _ in 0..from.byte()? {
            let button = button(from)?;
            history.changes.try_push(button).or(Err(Error::SnapshotState))?;
            history.down_next.put(button.into(), !history.down_next.has(button.into()));
        }
        for _ in 0..from.byte()? {
            let (button, number, used_up) = (button(from)?, from.u16()?, from.bool()?);
            let down = Edge::read(from, now.at)?;
            let up = from.bool()?.then(|| Edge::read(from, now.at)).transpose()?;
            possible(
                history.presses.iter().next_back().is_none_or(|last| last.down.at.is_by(down.at)),
            )?;
            possible(
                up.is_none_or(|up| down.at.is_by(up.at)) && !history.pressed.has(button.into()),
            )?;
            history.pressed.put(button.into(), up.is_none());
            let press = Press { button, number, used_up, down, up };
            possible(history.presses.len() < MAX_PRESSES)?;
            history.presses.push(press);
        }
        possible(history.presses.len().saturating_sub(history.pressed.len()) <= MAX_RELEASED)?;
        possible(down.has_all(history.pressed))?;
        Ok(history)
    }
}

impl Record {
    fn write(&self, out: &mut Writer<'_>, waits: bool) {
        out.byte(match self.fate {
            Fate::Dropped(Some(by)) => DROPPED_BY.saturating_add(by),
            fate => FATES.iter().position(|&known| known == fate).unwrap_or(0) as u8,
        });
        out.bool(self.take.is_some());
        if let Some(take) = self.take {
            take.finished.write(out);
            out.number(take.grip.since);
            out.optional(take.grip.until);
        }
        if waits {
            self.wait.finished.write(out);
            self.wait.began.write(out);
            self.wait.presses.into_iter().for_each(|number| out.u16(number));
            out.u64(self.wait.rivals.0);
            out.age(self.wait.age);
            out.optional(self.wait.let_go);
        }
    }

    fn read(from: &mut Reader<'_>, waits: bool, now: Moment) -> Result<Self> {
        let fate = from.variant(|byte| {
            let by = byte.checked_sub(DROPPED_BY).map(|by| Fate::Dropped(Some(by)));
            by.or(FATES.get(usize::from(byte)).copied())
        })?;
        let optional_time = |from: &mut Reader<'_>| {
            let time = from.optional()?;
            possible(time.is_none_or(|time| (0.0..=now.time).contains(&time))).map(|()| time)
        };
        let mut record = Self { fate, ..Self::default() };
        if from.bool()? {
            let (finished, since) = (Moment::read(from, now)?, time(from, now.time)?);
            record.take =
                Some(Take { finished, grip: Grip { since, until: optional_time(from)? } });
        }
        if waits {
            let finished = Moment::read(from, now)?;
            record.wait = Wait {
                finished,
                began: Moment::read(from, finished)?,
                presses: [from.u16()?, from.u16()?, from.u16()?, from.u16()?],
                rivals: Set(from.u64()?),
                age: from.age()?,
                let_go: optional_time(from)?,
            };
        }
        implies(waits, fate == Fate::Open)?;
        implies(fate == Fate::Taken, record.take.is_some())?;
        Ok(record)
    }
}

impl Edge {
    fn write(&self, out: &mut Writer<'_>) {
        self.at.write(out);
        out.number(self.previous_time);
    }

    fn read(from: &mut Reader<'_>, latest: Moment) -> Result<Self> {
        let at = Moment::read(from, latest)?;
        Ok(Self { at, previous_time: time(from, at.time)? })
    }
}

impl Moment {
    fn is_by(self, latest: Self) -> bool {
        self.step <= latest.step && self.time <= latest.time
    }

    fn write(self, out: &mut Writer<'_>) {
        out.u32(self.step);
        out.number(self.time);
    }

    fn read(from: &mut Reader<'_>, latest: Self) -> Result<Self> {
        let moment = Self { step: from.u32()?, time: from.delta()?.seconds() };
        possible(moment.is_by(latest)).map(|()| moment)
    }
}

/// Each move that has a take stands there once.
fn read_takes(from: &mut Reader<'_>, records: &[Record]) -> Result<ArrayVec<u8, MAX_MOVES>> {
    let has_take = |rank| records.get(rank).is_some_and(|record: &Record| record.take.is_some());
    let (mut left, mut takes) = (Set::below(records.len()).filter(has_take), ArrayVec::new());
    while !left.is_empty() {
        let rank = from.byte()?;
        possible(usize::from(rank) < MAX_MOVES && left.has(rank.into()))?;
        left.put(rank.into(), false);
        _ = takes.try_push(rank);
    }
    Ok(takes)
}

fn time(from: &mut Reader<'_>, latest: f64) -> Result<f64> {
    let time = from.delta()?.seconds();
    possible(time <= latest).map(|()| time)
}
