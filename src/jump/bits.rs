//! What goes into a step, and what comes out.

use crate::codes::*;
use crate::{Error, Result};

bitflags::bitflags! {
    /// What the game knows about the character on this tick.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Inputs: u32 {
        /// Standing on a surface and not moving away from it.
        const GROUND = LEEWAY_INPUT_GROUND;
        /// Touching a wall that may be jumped from.
        const WALL = LEEWAY_INPUT_WALL;
        /// No jump may start now (a dash, a stun). A press waits as usual.
        const BLOCKED = LEEWAY_INPUT_BLOCKED;
        /// The ground is close below, so an early press should not cost an air jump.
        const LANDING_SOON = LEEWAY_INPUT_LANDING_SOON;
    }

    /// What a step decided.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Events: u32 {
        /// A jump starts from the ground.
        const GROUND_JUMP = LEEWAY_EVENT_GROUND_JUMP;
        /// A jump starts just after leaving the ground.
        const COYOTE_JUMP = LEEWAY_EVENT_COYOTE_JUMP;
        /// A jump starts from a wall, or just after leaving it.
        const WALL_JUMP = LEEWAY_EVENT_WALL_JUMP;
        /// A jump starts in the air.
        const AIR_JUMP = LEEWAY_EVENT_AIR_JUMP;
        /// The press behind this jump had been waiting since an earlier step.
        const BUFFERED = LEEWAY_EVENT_BUFFERED;
        /// The current jump is held.
        const HELD = LEEWAY_EVENT_HELD;
        /// The current jump was let go.
        const CUT = LEEWAY_EVENT_CUT;
        /// The grace after leaving the ground ran out unused.
        const COYOTE_ENDED = LEEWAY_EVENT_COYOTE_ENDED;
        /// A waiting press was dropped.
        const PRESS_EXPIRED = LEEWAY_EVENT_PRESS_EXPIRED;
    }
}

impl Events {
    /// Whether a jump of any kind starts.
    pub const fn jumped(self) -> bool {
        self.bits() & LEEWAY_EVENT_JUMPED != 0
    }

    /// Only the kind of jump that starts. Empty for none.
    pub const fn kind(self) -> Self {
        Self::from_bits_retain(self.bits() & LEEWAY_EVENT_JUMPED)
    }

    /// Accepts bits that one step can give.
    pub fn of_a_step(bits: u32) -> Result<Self> {
        let events = Self::from_bits(bits).ok_or(Error::Events)?;
        let kind = events.kind().bits();
        let at_most_one_kind = kind & kind.wrapping_sub(1) == 0;
        Error::Events.unless(at_most_one_kind && !events.contains(Self::HELD | Self::CUT))?;
        Ok(events)
    }

    pub(crate) fn is_in_jump(self) -> bool {
        self.intersects(Self::HELD | Self::CUT)
    }

    /// These events if `condition` holds, and otherwise none.
    pub(crate) const fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::empty() }
    }
}
