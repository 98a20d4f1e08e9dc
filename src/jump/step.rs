//! The rules of a step, numbered as in docs/rules.md.

use core::hint::select_unpredictable;

use super::Outlook;
use super::state::Hold;
use crate::time::Age;
use crate::{Delta, Events, Inputs, Jump};

impl Jump {
    /// Decides one physics tick.
    ///
    /// A `delta` of 0 is a freeze (hit-stop): nothing changes, and presses wait.
    #[inline]
    pub fn step(&mut self, delta: Delta, inputs: Inputs) -> Events {
        self.step_watched(delta, inputs, |_| ())
    }

    /// A watcher that does nothing costs nothing.
    #[inline]
    pub(crate) fn step_watched(
        &mut self,
        delta: Delta,
        inputs: Inputs,
        watch: impl FnOnce(Outlook),
    ) -> Events {
        if delta.is_freeze() {
            return self.state.hold.events();
        }
        self.advance_time(delta.capped());
        let inputs = self.apply_guards(inputs);
        let mut events = self.renew_grace(inputs);
        let buffered = self.state.since_press.is_known();
        self.stamp_press();
        events |= self.expire_press(buffered);
        watch(self.outlook(inputs, buffered));
        if let Some(kind) = self.choose_jump(inputs) {
            events |= self.take_off(kind, buffered);
        }
        events | self.update_hold()
    }

    /// 1. Time advances.
    pub(super) fn advance_time(&mut self, delta: Delta) {
        let state = &mut self.state;
        state.since_ground.advance(delta);
        state.since_wall.advance(delta);
        state.since_press.advance(delta);
        state.ground_guard.advance(delta);
        state.wall_guard.advance(delta);
        state.held_for.advance(delta);
    }

    /// 2. Guards run out, and a contact that is still guarded counts as absent.
    fn apply_guards(&mut self, mut inputs: Inputs) -> Inputs {
        let (state, guard) = (&mut self.state, self.settings.takeoff_guard);
        if state.ground_guard.has_passed(guard) {
            state.ground_guard = Age::NEVER;
            state.launched = false;
        }
        if state.ground_guard.is_known() {
            inputs.remove(Inputs::GROUND);
        }
        if state.wall_guard.is_known() {
            if state.wall_guard.has_passed(guard) || !inputs.contains(Inputs::WALL) {
                state.wall_guard = Age::NEVER;
            } else {
                inputs.remove(Inputs::WALL);
            }
        }
        inputs
    }

    /// 3. Contacts renew grace, and ground grace runs out.
    fn renew_grace(&mut self, inputs: Inputs) -> Events {
        let (state, grounded) = (&mut self.state, inputs.contains(Inputs::GROUND));
        state.since_wall.set_if(inputs.contains(Inputs::WALL), Age::ZERO);
        state.since_wall.set_if(grounded, Age::NEVER);
        state.since_ground.set_if(grounded, Age::ZERO);
        if grounded & ((state.hold != Hold::None) | (state.air_jumps_used != 0)) {
            state.air_jumps_used = 0;
            state.end_hold(Hold::None);
        }
        let had_grace = state.ground_grace | grounded;
        state.ground_grace = had_grace & state.since_ground.is_within(self.settings.coyote_time);
        Events::COYOTE_ENDED.when(had_grace & !state.ground_grace)
    }

    /// 4. A press made since the previous step gets this step's time.
    pub(super) fn stamp_press(&mut self) {
        let state = &mut self.state;
        if state.presses.is_pending() && !state.since_press.is_known() {
            state.since_press = Age::ZERO;
            state.press_barred = state.launched;
        }
    }

    /// 5. A waiting press expires, unless the previous step held it back.
    pub(super) fn expire_press(&mut self, buffered: bool) -> Events {
        if !self.state.presses.is_pending() {
            return Events::empty();
        }
        let held_back = core::mem::take(&mut self.state.press_held_back);
        if buffered && !held_back && (!self.press_is_recent() || self.press_is_cancelled()) {
            self.state.presses.spend();
            return Events::PRESS_EXPIRED;
        }
        Events::empty()
    }

    /// 6. A pending press starts the first jump that is possible.
    fn choose_jump(&mut self, inputs: Inputs) -> Option<Events> {
        if !self.state.presses.is_pending() {
            return self.repeats(inputs).then_some(Events::GROUND_JUMP);
        }
        let kind = self.possible_jump(inputs)?;
        self.state.press_held_back = kind == Events::AIR_JUMP
            && inputs.contains(Inputs::LANDING_SOON)
            && self.press_is_recent();
        (!self.state.press_held_back).then_some(kind)
    }

    /// 7. The jump spends the press and the grace, guards what it left, and is held.
    fn take_off(&mut self, kind: Events, buffered: bool) -> Events {
        let state = &mut self.state;
        let pressed = state.leave_ground();
        if kind == Events::WALL_JUMP {
            state.wall_guard = Age::ZERO;
        }
        if kind == Events::AIR_JUMP {
            state.air_jumps_used = state.air_jumps_used.saturating_add(1);
        }
        state.launched = false;
        state.hold = Hold::Held;
        state.held_for = Age::ZERO;
        state.jump_press = state.presses.latest();
        kind | Events::BUFFERED.when(pressed && buffered)
    }

    /// 8. A held jump ends or becomes cut.
    fn update_hold(&mut self) -> Events {
        let (state, settings) = (&mut self.state, &self.settings);
        let released = !state.presses.is_still_held(state.jump_press);
        if state.held_for.has_passed(settings.max_hold_time) {
            state.end_hold(Hold::None);
        } else if released & state.held_for.has_passed(settings.min_hold_time) {
            state.end_hold(Hold::Cut);
        }
        state.hold.events()
    }

    /// The kind of jump that the latest press could start from here.
    pub(super) fn possible_jump(&self, inputs: Inputs) -> Option<Events> {
        if inputs.contains(Inputs::BLOCKED) {
            None
        } else if inputs.contains(Inputs::GROUND) {
            Some(Events::GROUND_JUMP)
        } else if self.state.ground_grace {
            Some(Events::COYOTE_JUMP)
        } else {
            self.possible_jump_off_ground()
        }
    }

    pub(super) fn possible_jump_off_ground(&self) -> Option<Events> {
        let (state, settings) = (&self.state, &self.settings);
        if state.press_barred {
            None
        } else if state.since_wall.is_within(settings.wall_coyote_time) {
            Some(Events::WALL_JUMP)
        } else {
            (state.air_jumps_used < settings.air_jumps).then_some(Events::AIR_JUMP)
        }
    }

    pub(super) fn repeats(&self, inputs: Inputs) -> bool {
        // One comparison, so that the compiler cannot branch on the ground first: see `Age::set_if`.
        let held = self.settings.repeat_while_held & self.state.presses.is_held();
        let watched = select_unpredictable(held, Inputs::GROUND | Inputs::BLOCKED, Inputs::empty());
        inputs & watched == Inputs::GROUND
    }

    fn press_is_recent(&self) -> bool {
        self.state.since_press.is_within(self.settings.buffer_time)
    }

    pub(super) fn press_is_cancelled(&self) -> bool {
        self.settings.release_cancels && !self.state.presses.is_held()
    }
}
