//! Groups presses into attempts, and judges how each one ended.

use strum::EnumCount;

use super::histogram::{Histogram, Outcome};
use super::{Count, HORIZON, Side};
use crate::jump::Outlook;
use crate::time::Age;
use crate::{Delta, Events, Inputs, Window};

/// How far off a press was, and the window that it missed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Offset {
    pub age: Age,
    pub window: Window,
}

impl Offset {
    pub fn excess(self) -> f64 {
        self.age.seconds().unwrap_or(0.0) - self.window.seconds()
    }
}

/// A miss that a jump may still undo. At a small step down, one press is both late and early.
#[derive(Clone, Copy, Debug)]
struct OpenMiss {
    since_press: Age,
    early: Option<Offset>,
    late: Option<Offset>,
}

/// What has become of the latest press.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Chance {
    #[default]
    NotYet,
    /// It could have been an air jump, and waits for the ground.
    HeldBack,
    Missed,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Attempts {
    counts: [u32; Count::COUNT],
    early: Histogram,
    late: Histogram,
    pub last_miss: Option<(Side, Offset)>,
    /// Since the latest press of the attempt that is going on.
    since_press: Option<Age>,
    /// That attempt has no outcome yet.
    undecided: bool,
    was_waiting: bool,
    chance: Chance,
    miss: Option<OpenMiss>,
}

impl Attempts {
    pub fn count(&self, count: Count) -> u32 {
        self.counts.get(count as usize).copied().unwrap_or(0)
    }

    pub fn side(&self, side: Side) -> &Histogram {
        match side {
            Side::Early => &self.early,
            Side::Late => &self.late,
        }
    }

    /// Takes in one step. If that settles a miss, returns how long ago its press was.
    pub fn watch(&mut self, delta: Delta, outlook: &Outlook, events: Events) -> Option<Age> {
        (self.early.window, self.late.window) = (outlook.buffer_time, outlook.coyote_time);
        let settled = self.settle(delta);
        self.note_press(outlook);
        if events.jumped() {
            self.note_jump(outlook, events);
        } else if outlook.since_press.is_known() {
            self.note_no_jump(outlook);
        } else if self.was_waiting {
            // The game took the press away with a launch, a resync or a reset. That is no loss.
            (self.undecided, self.miss) = (false, None);
        }
        self.was_waiting = outlook.waiting;
        settled
    }

    /// Takes in time with no steps, given the outlook before and after it.
    pub fn skip(&mut self, delta: Delta, before: &Outlook, after: &Outlook) -> Option<Age> {
        self.note_press(before);
        self.was_waiting = after.waiting;
        self.settle(delta)
    }

    fn note_press(&mut self, outlook: &Outlook) {
        if outlook.pressed {
            self.add(Count::Presses);
            self.undecided |= self.since_press.is_none();
            (self.since_press, self.chance) = (Some(Age::ZERO), Chance::NotYet);
        }
    }

    /// Counts what no jump can undo any more.
    fn settle(&mut self, delta: Delta) -> Option<Age> {
        let was_waiting = self.was_waiting;
        let is_over = |age: &mut Age| {
            age.advance(delta);
            !was_waiting && !age.is_within(HORIZON)
        };
        let miss = self.miss.take_if(|miss| is_over(&mut miss.since_press));
        let given_up = self.since_press.take_if(is_over).is_some() && self.undecided;
        if miss.is_some() || given_up {
            self.undecided = false;
            self.add(Count::Attempts);
            self.add(Count::Lost);
        }
        miss.map(|miss| self.count_miss(miss))
    }

    fn count_miss(&mut self, miss: OpenMiss) -> Age {
        self.add(Count::Misses);
        self.last_miss = None;
        let sides =
            [(Side::Early, &mut self.early, miss.early), (Side::Late, &mut self.late, miss.late)];
        for (side, histogram, offset) in sides {
            let Some(offset) = offset else { continue };
            histogram.add(offset.age, Outcome::Missed);
            if self.last_miss.is_none_or(|(_, other)| offset.excess() < other.excess()) {
                self.last_miss = Some((side, offset));
            }
        }
        miss.since_press
    }

    fn note_jump(&mut self, outlook: &Outlook, events: Events) {
        if outlook.waiting || self.undecided {
            self.add(Count::Attempts);
        }
        (self.undecided, self.miss) = (false, None);
        for (event, count) in [
            (Events::GROUND_JUMP, Count::GroundJumps),
            (Events::COYOTE_JUMP, Count::CoyoteJumps),
            (Events::WALL_JUMP, Count::WallJumps),
            (Events::AIR_JUMP, Count::AirJumps),
        ] {
            if events.contains(event) {
                self.add(count);
            }
        }
        let held_back = self.chance == Chance::HeldBack;
        if events.contains(Events::BUFFERED) && !(held_back && events.contains(Events::AIR_JUMP)) {
            self.add(Count::BufferedJumps);
            self.early.add(outlook.since_press, Outcome::honoured(held_back || outlook.repeats));
        }
        if events.contains(Events::COYOTE_JUMP) {
            self.late.add(outlook.since_ground, Outcome::honoured(outlook.has_spare_jump));
        } else if events.contains(Events::AIR_JUMP) && outlook.since_ground.is_within(HORIZON) {
            self.late.add(outlook.since_ground, Outcome::Costly);
        }
    }

    fn note_no_jump(&mut self, outlook: &Outlook) {
        let Outlook { since_press, since_ground, .. } = *outlook;
        if !since_press.is_within(HORIZON) || outlook.inputs.contains(Inputs::BLOCKED) {
            return;
        }
        let new_miss = OpenMiss { since_press, early: None, late: None };
        if outlook.has_chance && outlook.waiting {
            self.chance = Chance::HeldBack;
        } else if outlook.has_chance && self.chance == Chance::NotYet {
            self.chance = Chance::Missed;
            let offset = Offset { age: since_press, window: outlook.buffer_time };
            self.miss.get_or_insert(new_miss).early.get_or_insert(offset);
        } else if outlook.waiting && since_ground.is_within(HORIZON) {
            let offset = Offset { age: since_ground, window: outlook.coyote_time };
            self.miss.get_or_insert(new_miss).late.get_or_insert(offset);
        }
    }

    fn add(&mut self, count: Count) {
        if let Some(count) = self.counts.get_mut(count as usize) {
            *count = count.saturating_add(1);
        }
    }
}
