//! The rules of a step, numbered as in docs/rules.md.

use core::hint::select_unpredictable;

use super::Outlook;
use super::state::{Barred, Hold, Takeoff};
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
    #[inline(always)]
    pub(crate) fn step_watched(
        &mut self,
        delta: Delta,
        reported: Inputs,
        watch: impl FnOnce(Outlook),
    ) -> Events {
        if delta.is_freeze() {
            return self.state.hold.events();
        }
        let counted = delta.capped_after(core::mem::replace(&mut self.state.previous_delta, delta));
        self.advance_time(delta, counted, delta.capped());
        let inputs = self.apply_guards(reported);
        let mut events = self.renew_grace(inputs);
        let buffered = self.state.since_press.is_known();
        self.stamp_press();
        events |= self.expire_press(buffered);
        let lagging = reported.difference(inputs).contains(Inputs::GROUND);
        watch(self.outlook(counted, inputs, lagging, buffered));
        if let Some(kind) = self.choose_jump(inputs, lagging) {
            events |= self.take_off(kind, buffered);
        }
        events | self.update_hold()
    }

    /// Lets time pass in which the game took no steps, so that a press or grace from before it
    /// goes stale. Unlike a step's, this `delta` counts in full.
    pub fn skip(&mut self, delta: Delta) {
        if delta.is_freeze() {
            return;
        }
        // A step would have seen a new press after one tick.
        let (tick, rest) = delta.split(self.state.previous_delta);
        self.state.press_held_back = false;
        for part in [tick, rest] {
            self.advance_time(part, part, part);
            self.end_guard();
            self.stamp_press();
            self.expire_press(true);
            self.update_hold();
        }
    }

    /// 1. Time advances.
    #[inline]
    fn advance_time(&mut self, for_hold: Delta, for_windows: Delta, for_guard: Delta) {
        let state = &mut self.state;
        state.held_for.advance(for_hold);
        state.since_ground.advance_up_to(for_windows, self.windows.oldest);
        state.since_wall.advance(for_windows);
        state.since_press.advance_up_to(for_windows, self.windows.oldest);
        state.guard.advance(for_guard);
    }

    /// 2. Guards run out, and a contact that is still guarded counts as absent.
    #[inline]
    fn apply_guards(&mut self, mut inputs: Inputs) -> Inputs {
        self.end_guard();
        let state = &mut self.state;
        if state.guard.is_known() {
            state.wall_guarded &= inputs.contains(Inputs::WALL);
            inputs.remove(Inputs::GROUND);
            inputs.set(Inputs::WALL, inputs.contains(Inputs::WALL) & !state.wall_guarded);
        }
        inputs
    }

    #[inline]
    fn end_guard(&mut self) {
        let state = &mut self.state;
        if state.guard.has_passed(self.settings.takeoff_guard) {
            (state.guard, state.wall_guarded, state.takeoff) = (Age::NEVER, false, Takeoff::Other);
            state.held_for.set_if(state.hold != Hold::Held, Age::NEVER);
        }
    }

    /// 3. Contacts renew grace, and grace runs out.
    #[inline]
    fn renew_grace(&mut self, inputs: Inputs) -> Events {
        let (state, windows) = (&mut self.state, &self.windows);
        let (grounded, wall) = (inputs.contains(Inputs::GROUND), inputs.contains(Inputs::WALL));
        if wall | state.since_wall.is_known() {
            state.since_wall.set_if(wall, Age::ZERO);
            state
                .since_wall
                .set_if(grounded | !state.since_wall.is_within(windows.wall), Age::NEVER);
        }
        state.since_ground.set_if(grounded, Age::ZERO);
        let had_grace = state.ground_grace | grounded;
        state.ground_grace = had_grace & state.since_ground.is_within(windows.ground);
        if grounded & ((state.hold != Hold::None) | (state.air_jumps_used != 0)) {
            state.air_jumps_used = 0;
            state.end_hold(Hold::None);
        }
        Events::COYOTE_ENDED.when(had_grace & !state.ground_grace)
    }

    /// 4. A press made since the previous step gets this step's time, and a guard may bar it.
    #[inline]
    fn stamp_press(&mut self) {
        let state = &mut self.state;
        if !state.presses.is_pending() || state.since_press.is_known() {
            return;
        }
        if state.takeoff == Takeoff::Bounce {
            state.presses.spend();
            return state.hold(state.held_for);
        }
        state.since_press = Age::ZERO;
        state.press_barred = match state.takeoff {
            Takeoff::Launch => Barred::WallAndAir,
            Takeoff::Ground if state.wall_guarded => Barred::Wall,
            _ => Barred::Nothing,
        };
    }

    /// 5. A waiting press expires. Being held back saves it from its age only.
    #[inline]
    fn expire_press(&mut self, buffered: bool) -> Events {
        if !self.state.presses.is_pending() {
            return Events::empty();
        }
        let held_back = core::mem::take(&mut self.state.press_held_back);
        if buffered && (self.press_is_cancelled() || !(held_back || self.press_is_recent())) {
            self.state.presses.spend();
            return Events::PRESS_EXPIRED;
        }
        Events::empty()
    }

    /// 6. A pending press starts the first jump that is possible. It waits for ground that is
    ///    guarded (`lagging`) or close.
    #[inline]
    fn choose_jump(&mut self, inputs: Inputs, lagging: bool) -> Option<Events> {
        if !self.state.presses.is_pending() {
            return self.repeats(inputs).then_some(Events::GROUND_JUMP);
        }
        let kind = self.possible_jump(inputs);
        let landing = kind == Some(Events::AIR_JUMP)
            && inputs.contains(Inputs::LANDING_SOON)
            && self.press_is_recent();
        self.state.press_held_back = landing || (lagging && !inputs.contains(Inputs::BLOCKED));
        kind.filter(|_| !self.state.press_held_back)
    }

    /// 7. The jump spends the press and the grace, guards the ground and the wall, and is held.
    #[inline]
    fn take_off(&mut self, kind: Events, buffered: bool) -> Events {
        let state = &mut self.state;
        let from_ground = kind.intersects(Events::GROUND_JUMP | Events::COYOTE_JUMP);
        let pressed = state.take_off(if from_ground { Takeoff::Ground } else { Takeoff::Other });
        if kind == Events::AIR_JUMP {
            state.air_jumps_used = state.air_jumps_used.saturating_add(1);
        }
        state.hold(Age::ZERO);
        kind | Events::BUFFERED.when(pressed && buffered)
    }

    /// 8. A held jump ends or becomes cut.
    #[inline]
    pub(super) fn update_hold(&mut self) -> Events {
        let (state, settings) = (&mut self.state, &self.settings);
        if state.hold == Hold::Held {
            let released = !state.presses.is_still_held(state.jump_press);
            if state.held_for.has_passed(settings.max_hold_time) {
                state.end_hold(Hold::None);
            } else if released & state.held_for.has_passed(settings.min_hold_time) {
                state.end_hold(Hold::Cut);
            }
        }
        state.hold.events()
    }

    /// The kind of jump that the latest press could start from here.
    #[inline]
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

    #[inline]
    pub(super) fn possible_jump_off_ground(&self) -> Option<Events> {
        match self.state.press_barred {
            Barred::WallAndAir => None,
            Barred::Nothing if self.state.since_wall.is_known() => Some(Events::WALL_JUMP),
            _ => (self.air_jumps_left() > 0).then_some(Events::AIR_JUMP),
        }
    }

    #[inline]
    pub(super) fn repeats(&self, inputs: Inputs) -> bool {
        // One comparison, so that the compiler cannot branch on the ground first: see `Age::set_if`.
        let held = self.settings.repeat_while_held & self.state.presses.is_held();
        let watched = select_unpredictable(held, Inputs::GROUND | Inputs::BLOCKED, Inputs::empty());
        inputs & watched == Inputs::GROUND
    }

    fn press_is_recent(&self) -> bool {
        self.state.since_press.is_within(self.windows.buffer)
    }

    pub(super) fn press_is_cancelled(&self) -> bool {
        self.settings.release_cancels && !self.state.presses.is_held()
    }
}
