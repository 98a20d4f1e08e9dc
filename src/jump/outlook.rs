//! What a step knows just before it chooses a jump. A Tuner watches this.

use crate::time::Age;
use crate::{Delta, Inputs, Jump, Window};

pub(crate) struct Outlook {
    /// What the windows age by.
    pub delta: Delta,
    /// Without the guarded contacts.
    pub inputs: Inputs,
    /// The step reports ground that is guarded.
    pub lagging: bool,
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
    pub(crate) fn outlook_before_skip(&self, delta: Delta) -> Outlook {
        self.outlook(delta, Inputs::empty(), false, self.state.since_press.is_known())
    }

    #[inline]
    pub(super) fn outlook(
        &self,
        delta: Delta,
        inputs: Inputs,
        lagging: bool,
        buffered: bool,
    ) -> Outlook {
        let state = &self.state;
        let waiting = state.presses.is_pending();
        Outlook {
            delta,
            inputs,
            lagging,
            down: state.presses.is_down(),
            pressed: waiting && !buffered,
            waiting,
            since_press: state.since_press,
            since_ground: state.since_ground,
            ground_grace: state.ground_grace,
            has_chance: state.since_press.is_known()
                && (waiting || !self.press_is_cancelled())
                && !lagging
                && self.possible_jump(inputs).is_some(),
            has_spare_jump: self.possible_jump_off_ground().is_some(),
            repeats: self.repeats(inputs),
            coyote_time: self.windows.ground,
            buffer_time: self.windows.buffer,
        }
    }
}
