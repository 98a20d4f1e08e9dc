//! A step of Moves, in the order of the rules in docs/moves.md.

use core::mem::replace;

use arrayvec::ArrayVec;

use super::list::Entry;
use super::matching::{Played, Search};
use super::set::Set;
use super::waiting::{Fate, Wait};
use super::{MAX_MOVES, Moves};
use crate::Delta;

impl Moves {
    /// Lets one tick pass. Fingers move in real time, `delta`, and a move waits in game time. The
    /// two are equal in normal play; `game_delta` is smaller in slow motion, and 0 in hit-stop.
    #[inline]
    pub fn step(&mut self, delta: Delta, game_delta: Delta) {
        let (delta, game_delta) = (
            capped(delta, &mut self.previous_delta),
            capped(game_delta, &mut self.previous_game_delta),
        );
        let history = &mut self.history;
        let is_eventful = !history.changes.is_empty()
            || (!history.pressed.is_empty() && history.pressed.meets(self.list.hold_buttons));
        let is_busy = is_eventful || !self.waiting.is_empty();
        history.advance(delta, is_busy);
        if !game_delta.is_freeze() {
            history.played_time = history.now.at.time;
        }
        if is_busy {
            self.busy_step(game_delta, is_eventful);
        }
    }

    fn busy_step(&mut self, game_delta: Delta, is_eventful: bool) {
        for index in self.waiting.iter() {
            let (Some(entry), Some(record)) =
                (self.list.moves.get(index), self.records.get_mut(index))
            else {
                continue;
            };
            if record.wait.grow_older(entry, game_delta) {
                self.end_wait(index, Fate::Expired);
            }
        }
        if is_eventful {
            self.count_step();
            let (pressed, released) = self.history.apply_changes();
            self.let_go(released);
            let due = self.due_moves(pressed, released);
            if !due.is_empty() {
                self.finish(due);
            }
        }
        for index in self.waiting.iter() {
            if let (Some(entry), Some(record)) =
                (self.list.moves.get(index), self.records.get_mut(index))
            {
                record.wait.start_ageing(entry, &self.list, self.history.now.at);
            }
        }
    }

    /// After years of play without a break, the count starts again.
    fn count_step(&mut self) {
        if self.history.now.at.step == u32::MAX {
            self.clear();
        }
        self.history.now.at.step = self.history.now.at.step.saturating_add(1);
    }

    /// The moves whose last part may be done on this step.
    fn due_moves(&self, pressed: Set, released: Set) -> Set {
        let (list, history) = (&self.list, &self.history);
        let becomes_hold = |entry: &Entry| {
            let place =
                entry.pattern.last.buttons.first().and_then(|button| history.going_on(button));
            place.map(|place| history.presses.at(place)).is_some_and(|press| {
                let is_hold_by = |moment| press.is_hold_by(moment, entry.settings.hold_time);
                is_hold_by(history.now.at) && !is_hold_by(history.now.before())
            })
        };
        let held = list.ending_in(history.pressed & list.hold_buttons) & list.hold_moves;
        (list.ending_in(pressed) & list.press_moves)
            | list.ending_in(released).without(list.press_moves)
            | held.filter(|rank| list.moves.get(rank).is_some_and(becomes_hold))
    }

    /// 2 to 4. Each finished move waits, in place of its own earlier wait, and knows its rivals.
    fn finish(&mut self, due: Set) {
        let (list, history, records) = (&self.list, &self.history, &mut self.records);
        let doubled = history.presses.of_buttons(list.doubled);
        // Each choice of last presses, with the moves that it finished.
        let mut endings = ArrayVec::<(Played<'_>, Set), MAX_MOVES>::new();
        let mut finished = Set::EMPTY;
        // Lowest first, so that a move's search also tells whose rival it is. A rival ends in the
        // same buttons and more, so it is due too.
        for rank in due.rev() {
            let Some(entry) = list.moves.get(rank) else { continue };
            let taken = records.get(rank).and_then(|record| record.take).map(|take| take.finished);
            let Some(search) = Search::new(history, doubled, entry, taken) else { continue };
            let rivalled = endings
                .iter()
                .filter(|(begun, moves)| moves.meets(entry.rival_of) && search.could_end_in(begun));
            for lower in rivalled.fold(Set::EMPTY, |all, (_, moves)| all | *moves).iter() {
                if let Some(record) = records.get_mut(lower) {
                    record.wait.rivals.put(rank, true);
                }
            }
            let (Some(last), Some(record)) = (search.finish(), records.get_mut(rank)) else {
                continue;
            };
            (record.wait, record.fate) = (Wait::new(history, &last), Fate::Open);
            finished.put(rank, true);
            match endings.iter_mut().find(|(known, _)| known.is_same_as(&last)) {
                Some((_, moves)) => moves.put(rank, true),
                None => _ = endings.try_push((last, Set::of(rank))),
            }
        }
        self.waiting = self.waiting | finished;
    }

    /// Notes that the presses of these buttons are over.
    pub(super) fn let_go(&mut self, buttons: Set) {
        for rank in self.list.ending_in(buttons).iter() {
            if let Some(record) = self.records.get_mut(rank) {
                record.let_go(self.history.now.at.time);
            }
        }
    }
}

/// A hitch is capped as a Jump's is. A delta of 0 is no previous one.
#[inline]
fn capped(delta: Delta, previous: &mut Delta) -> Delta {
    if delta.is_freeze() { Delta::default() } else { delta.capped_after(replace(previous, delta)) }
}
