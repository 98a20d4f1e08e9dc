//! A jump's state between steps, read only: for animation, a HUD and AI.

use crate::{Delta, Events, Inputs, Jump};

impl Jump {
    /// How many more air jumps are allowed before the next landing.
    pub fn air_jumps_left(&self) -> u8 {
        self.settings.air_jumps.saturating_sub(self.state.air_jumps_used)
    }

    /// Whether a press waits for its chance.
    pub fn is_press_waiting(&self) -> bool {
        self.state.presses.is_pending()
    }

    /// The kind of jump that a new press would start on a next step with these inputs, if that
    /// step is as long as the previous one. Empty for none.
    pub fn would_start(&self, inputs: Inputs) -> Events {
        let mut trial = self.clone();
        trial.set_button(false);
        trial.set_button(true);
        trial.step(self.state.previous_delta.max(Delta::INSTANT), inputs).kind()
    }

    /// The seconds of ground or wall grace that are left, whichever is more. On the ground it is
    /// the whole coyote time.
    pub fn grace_left(&self) -> f64 {
        let state = &self.state;
        let ground = state.since_ground.left_of(self.windows.ground);
        let wall = state.since_wall.left_of(self.windows.wall);
        if state.ground_grace { ground.max(wall) } else { wall }
    }

    /// [`Events::HELD`] or [`Events::CUT`] for the current jump, or empty if there is none.
    pub fn hold(&self) -> Events {
        self.state.hold.events()
    }
}
