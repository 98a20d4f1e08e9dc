//! Groups one jump's presses into attempts, and judges how each one ended.

use super::histogram::Outcome;
use super::tally::{Offset, Tally};
use super::{Count, Side};
use crate::jump::Outlook;
use crate::time::{Age, HORIZON};
use crate::{Delta, Events, Inputs};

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

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Attempts {
    /// Since the latest press of the attempt that is going on.
    since_press: Option<Age>,
    /// That attempt has no outcome yet.
    undecided: bool,
    /// It began in the stretch that `blocked_for` measures.
    began_blocked: bool,
    /// Known while the jump is `BLOCKED` or skipped.
    blocked_for: Age,
    was_waiting: bool,
    chance: Chance,
    miss: Option<OpenMiss>,
}

impl Attempts {
    /// Whether there is nothing to remember.
    pub fn is_idle(&self) -> bool {
        self.since_press.is_none() && self.miss.is_none() && !self.blocked_for.is_known()
    }

    /// Takes in one step. If that settles a miss, returns how long ago its press was.
    pub fn watch(&mut self, tally: &mut Tally, outlook: &Outlook, events: Events) -> Option<Age> {
        (tally.early.window, tally.late.window) = (outlook.buffer_time, outlook.coyote_time);
        self.note_blocked(outlook.delta, outlook.inputs.contains(Inputs::BLOCKED));
        let settled = self.settle(tally, outlook.delta);
        self.note_press(tally, outlook);
        if events.jumped() {
            self.note_jump(tally, outlook, events);
        } else if outlook.since_press.is_known() {
            self.note_no_jump(outlook);
        } else if self.was_waiting {
            // The game took the press away with a launch, a resync or a reset. That is no loss.
            (self.undecided, self.miss) = (false, None);
        }
        self.was_waiting = outlook.waiting;
        self.excuse();
        settled
    }

    /// Takes in time with no steps, given the outlook before it and whether a press waits after it.
    pub fn skip(&mut self, tally: &mut Tally, before: &Outlook, waiting: bool) -> Option<Age> {
        self.note_blocked(before.delta, true);
        self.note_press(tally, before);
        self.was_waiting = waiting;
        self.excuse();
        self.settle(tally, before.delta)
    }

    /// Ends the attempt of a jump that is no longer stepped. A press that still waits is not lost.
    pub fn abandon(mut self, tally: &mut Tally) {
        self.undecided &= !self.was_waiting && !self.began_blocked;
        (self.was_waiting, self.began_blocked) = (false, false);
        self.settle(tally, Delta::AGES);
    }

    fn note_blocked(&mut self, delta: Delta, blocked: bool) {
        self.blocked_for = if blocked { self.blocked_for.max(Age::ZERO) } else { Age::NEVER };
        self.blocked_for.advance(delta);
        self.began_blocked &= blocked;
    }

    /// A stretch as long as a pause is a dialogue or a cutscene, whose presses are not for jumping.
    fn excuse(&mut self) {
        if self.began_blocked && self.blocked_for.is_pause() {
            (self.since_press, self.undecided, self.began_blocked) = (None, false, false);
        }
    }

    fn note_press(&mut self, tally: &mut Tally, outlook: &Outlook) {
        if outlook.pressed {
            tally.add(Count::Presses);
            if self.since_press.is_none() {
                (self.undecided, self.began_blocked) = (true, self.blocked_for.is_known());
            }
            (self.since_press, self.chance) = (Some(Age::ZERO), Chance::NotYet);
        }
    }

    /// Counts what no jump can undo any more, and no long block can excuse.
    fn settle(&mut self, tally: &mut Tally, delta: Delta) -> Option<Age> {
        let is_open = self.was_waiting || self.began_blocked;
        let is_over = |age: &mut Age| {
            age.advance(delta);
            !is_open && !age.is_within(HORIZON)
        };
        let miss = self.miss.take_if(|miss| is_over(&mut miss.since_press));
        let given_up = self.since_press.take_if(is_over).is_some() && self.undecided;
        if miss.is_some() || given_up {
            self.undecided = false;
            tally.add(Count::Attempts);
            tally.add(Count::Lost);
        }
        miss.map(|miss| miss.count(tally))
    }

    fn note_jump(&mut self, tally: &mut Tally, outlook: &Outlook, events: Events) {
        if outlook.waiting || self.undecided {
            tally.add(Count::Attempts);
        }
        (self.undecided, self.miss) = (false, None);
        tally.add(match events.kind() {
            Events::GROUND_JUMP => Count::GroundJumps,
            Events::COYOTE_JUMP => Count::CoyoteJumps,
            Events::WALL_JUMP => Count::WallJumps,
            _ => Count::AirJumps,
        });
        let held_back = self.chance == Chance::HeldBack;
        if events.contains(Events::BUFFERED) && !(held_back && events.contains(Events::AIR_JUMP)) {
            tally.add(Count::BufferedJumps);
            tally.early.add(outlook.since_press, Outcome::honoured(held_back || outlook.repeats));
        }
        if events.contains(Events::COYOTE_JUMP) {
            tally.late.add(outlook.since_ground, Outcome::honoured(outlook.has_spare_jump));
        } else if events.contains(Events::AIR_JUMP) && outlook.since_ground.is_within(HORIZON) {
            tally.late.add(outlook.since_ground, Outcome::Costly);
        }
    }

    fn note_no_jump(&mut self, outlook: &Outlook) {
        let Outlook { since_press, since_ground, .. } = *outlook;
        let is_near = self.since_press.is_some() && since_press.is_within(HORIZON);
        if !is_near || outlook.inputs.contains(Inputs::BLOCKED) {
            return;
        }
        let new_miss = OpenMiss { since_press, early: None, late: None };
        if (outlook.has_chance || outlook.lagging) && outlook.waiting {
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
}

impl OpenMiss {
    fn count(self, tally: &mut Tally) -> Age {
        tally.add(Count::Misses);
        tally.last_miss = None;
        let sides =
            [(Side::Early, &mut tally.early, self.early), (Side::Late, &mut tally.late, self.late)];
        for (side, histogram, offset) in sides {
            let Some(offset) = offset else { continue };
            histogram.add(offset.age, Outcome::Missed);
            if tally.last_miss.is_none_or(|(_, other)| offset.excess() < other.excess()) {
                tally.last_miss = Some((side, offset));
            }
        }
        self.since_press
    }
}
