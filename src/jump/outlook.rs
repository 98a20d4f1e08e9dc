//! What a step knows just before it chooses a jump. A Tuner watches this.

use crate::time::Age;
use crate::{Inputs, Jump, Window};

pub(crate) struct Outlook {
    /// Without the guarded contacts.
    pub inputs: Inputs,
    pub down: bool,
    /// This step is the first to see the latest press.
    pub pressed: bool,
    /// The latest press is pending.
    pub waiting: bool,
    pub since_press: Age,
    pub since_ground: Age,
    pub ground_grace: bool,
    /// With a long enough buffer, the latest press could jump now.
    pub has_chance: bool,
    /// A wall or air jump is possible.
    pub has_spare_jump: bool,
    /// The button would jump again from the ground without a new press.
    pub repeats: bool,
    pub coyote_time: Window,
    pub buffer_time: Window,
}

impl Jump {
    pub(crate) fn outlook_between_steps(&self) -> Outlook {
        self.outlook(Inputs::empty(), self.state.since_press.is_known())
    }

    pub(super) fn outlook(&self, inputs: Inputs, buffered: bool) -> Outlook {
        let (state, settings) = (&self.state, &self.settings);
        let waiting = state.presses.is_pending();
        Outlook {
            inputs,
            down: state.presses.is_down(),
            pressed: waiting && !buffered,
            waiting,
            since_press: state.since_press,
            since_ground: state.since_ground,
            ground_grace: state.ground_grace,
            has_chance: state.since_press.is_known()
                && (waiting || !self.press_is_cancelled())
                && self.possible_jump(inputs).is_some(),
            has_spare_jump: self.possible_jump_off_ground().is_some(),
            repeats: self.repeats(inputs),
            coyote_time: settings.coyote_time,
            buffer_time: settings.buffer_time,
        }
    }
}
