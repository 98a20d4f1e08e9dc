//! A jump's snapshot, and the migration from its first format.

use super::state::{Barred, Hold, State, Takeoff};
use crate::codes::LEEWAY_JUMP_SNAPSHOT_SIZE;
use crate::presses::Presses;
use crate::snapshot::{Format, Reader, implies, possible};
use crate::{Delta, Result};

pub(super) const SIZE: usize = LEEWAY_JUMP_SNAPSHOT_SIZE as usize;
const FORMAT: Format<SIZE> = Format { letter: b'J', version: 2 };
const FIRST_FORMAT: Format<83> = Format { letter: b'J', version: 1 };

impl State {
    pub fn save(&self) -> [u8; SIZE] {
        FORMAT.write(|out| {
            self.presses.write(out);
            out.age(self.since_press);
            out.age(self.since_ground);
            out.age(self.since_wall);
            out.age(self.guard);
            out.age(self.held_for);
            out.number(self.previous_delta.seconds());
            out.press(self.jump_press);
            out.byte(self.hold as u8);
            out.byte(self.air_jumps_used);
            out.bool(self.ground_grace);
            out.bool(self.wall_guarded);
            out.byte(self.takeoff as u8);
            out.byte(self.press_barred as u8);
            out.bool(self.press_held_back);
        })
    }

    #[inline(always)]
    pub fn load(&mut self, bytes: &[u8]) -> Result<()> {
        if FIRST_FORMAT.heads(bytes) {
            return self.migrate(FIRST_FORMAT.open(bytes)?);
        }
        let mut from = FORMAT.open(bytes)?;
        *self = Self {
            presses: Presses::read(&mut from)?,
            since_press: from.age()?,
            since_ground: from.age()?,
            since_wall: from.age()?,
            guard: from.age()?,
            held_for: from.age()?,
            previous_delta: from.delta()?,
            jump_press: from.press()?,
            hold: from.variant(Hold::from_repr)?,
            air_jumps_used: from.byte()?,
            ground_grace: from.bool()?,
            wall_guarded: from.bool()?,
            takeoff: from.variant(Takeoff::from_repr)?,
            press_barred: from.variant(Barred::from_repr)?,
            press_held_back: from.bool()?,
        }
        .checked()?;
        Ok(())
    }

    /// Format 1 timed the wall's guard apart from the ground's, and knew no previous delta.
    #[cold]
    fn migrate(&mut self, mut from: Reader<'_>) -> Result<()> {
        let presses = Presses::read(&mut from)?;
        let (since_press, since_ground, since_wall) = (from.age()?, from.age()?, from.age()?);
        let (guard, wall_guard) = (from.age()?, from.age()?);
        let state = Self {
            presses,
            since_press,
            since_ground,
            since_wall,
            guard,
            wall_guarded: wall_guard.is_known(),
            previous_delta: Delta::default(),
            held_for: from.age()?,
            jump_press: from.press()?,
            hold: from.variant(Hold::from_repr)?,
            air_jumps_used: from.byte()?,
            ground_grace: from.bool()?,
            takeoff: if from.bool()? { Takeoff::Launch } else { Takeoff::Other },
            press_barred: if from.bool()? { Barred::WallAndAir } else { Barred::Nothing },
            press_held_back: from.bool()?,
        };
        // Format 1 had no bounce and no way to set the air jumps left.
        implies(state.hold != Hold::None, presses.latest().is_some())?;
        implies(state.hold == Hold::Held, state.jump_press.is_some())?;
        implies(since_ground.is_known(), state.air_jumps_used == 0)?;
        implies(state.press_held_back, state.press_barred == Barred::Nothing)?;
        state.checked().map(|state| *self = state)
    }

    /// Refuses combinations that no history leads to.
    #[inline(always)]
    fn checked(self) -> Result<Self> {
        let (seen, jumping) = (self.since_press.is_known(), self.hold != Hold::None);
        let (held, guarded) = (self.hold == Hold::Held, self.guard.is_known());
        implies(seen, self.presses.latest().is_some())?;
        implies(self.press_barred != Barred::Nothing, seen)?;
        implies(self.press_held_back, seen && self.presses.is_pending())?;
        implies(self.ground_grace, self.since_ground.is_known())?;
        implies(self.since_ground.is_known(), !jumping && !guarded)?;
        implies(self.wall_guarded, guarded && !self.since_wall.is_known())?;
        implies(self.takeoff != Takeoff::Other, guarded)?;
        implies(self.takeoff == Takeoff::Launch, !jumping)?;
        implies(self.jump_press.is_some(), held)?;
        possible(self.held_for.is_known() == (held || self.takeoff == Takeoff::Bounce))?;
        Ok(self)
    }
}
