//! The methods that a game calls on `LeewayJump` in play.

use godot::classes::Engine;
use godot::prelude::*;
use leeway::ffi::*;

use super::LeewayJump;
use super::signals::Signals;
use crate::game_time;
use crate::listener::Change;
use crate::reply::Reply;

type Stepped = Reply<i64, Option<Signals>>;

#[godot_api(secondary)]
impl LeewayJump {
    /// Decides one physics tick. Returns the kind of jump to start, or 0 for none.
    ///
    /// `grounded` means standing on a surface and not moving away from it, as `is_on_floor()`
    /// does.
    // Optional arguments would take this call off GDScript's fast path.
    #[func]
    fn step(&mut self, delta: f64, grounded: bool) -> Stepped {
        self.step_with(delta, grounded, false, false, false)
    }

    /// `step()` with more to tell. `wall` is a wall that may be jumped from. While `blocked` (a
    /// dash, a stun), a press waits. With `landing_soon`, an early press does not cost an air jump.
    #[func]
    fn step_with(
        &mut self,
        delta: f64,
        grounded: bool,
        wall: bool,
        #[opt(default = false)] blocked: bool,
        #[opt(default = false)] landing_soon: bool,
    ) -> Stepped {
        let inputs = u32::from(grounded) * LEEWAY_INPUT_GROUND
            + u32::from(wall) * LEEWAY_INPUT_WALL
            + u32::from(blocked) * LEEWAY_INPUT_BLOCKED
            + u32::from(landing_soon) * LEEWAY_INPUT_LANDING_SOON;
        if self.listener.is_listening() {
            self.catch_up(delta);
        }
        let events = match &self.tuner {
            None => self.jump.step(delta, inputs),
            Some(tuner) => tuner.bind().tuner.step(&self.jump, delta, inputs),
        };
        let events = self.reporter.check("LeewayJump.step", events);
        self.events = events;
        let signals = Signals::of(events, || self.base().clone());
        Reply { value: (events & LEEWAY_EVENT_JUMPED).into(), afterwards: signals }
    }

    /// Whether the current jump is held. With `max_hold_time`, add lift while this holds.
    #[func]
    fn is_held(&self) -> bool {
        self.hold() & LEEWAY_EVENT_HELD != 0
    }

    /// Whether the current jump was let go. Multiply gravity by 2 to 3 while rising.
    #[func]
    fn is_cut(&self) -> bool {
        self.hold() & LEEWAY_EVENT_CUT != 0
    }

    /// Whether the last step jumped with a press that had been waiting.
    #[func]
    fn was_buffered(&self) -> bool {
        self.events & LEEWAY_EVENT_BUFFERED != 0
    }

    /// For springs, knock-back, dropping through a platform, and entering a ladder or water.
    /// Forgets all grace and ends the current jump. Call it before the step that would see the
    /// spring as ground. Spends a waiting press, and says whether there was one.
    #[func]
    fn launch(&mut self) -> bool {
        self.skip_to(game_time::now());
        self.reporter.check("LeewayJump.launch", self.jump.launch())
    }

    /// Restores the air jumps, for a spring or a pickup.
    #[func]
    fn refill_air_jumps(&self) {
        self.reporter.check("LeewayJump.refill_air_jumps", self.jump.refill_air_jumps());
    }

    /// As new, for a respawn: airborne, with no grace and no press. Keeps the settings.
    #[func]
    fn reset(&self) {
        self.reporter.check("LeewayJump.reset", self.jump.reset());
    }

    /// Moves the button, in manual mode. A repeated value changes nothing.
    #[func]
    fn set_button(&self, down: bool) {
        self.reporter.check("LeewayJump.set_button", self.jump.set_button(down));
    }

    /// States the button's real position without making a press, and drops a waiting one. A
    /// listening node does this itself on pause and focus loss.
    #[func]
    fn resync_button(&self, down: bool) {
        self.apply(Some(Change::Resync { down }));
    }

    /// Lets time pass in which the game took no steps. A listening node does this itself.
    #[func]
    fn skip(&self, delta: f64) {
        let result = match &self.tuner {
            None => self.jump.skip(delta),
            Some(tuner) => tuner.bind().tuner.skip(&self.jump, delta),
        };
        self.reporter.check("LeewayJump.skip", result);
    }

    /// A snapshot of the state without the settings. Equal histories give equal bytes on every
    /// platform.
    #[func]
    fn save(&self) -> PackedByteArray {
        self.reporter.check("LeewayJump.save", self.jump.save())
    }

    /// Returns to a snapshot. A bad one changes nothing, and gives false.
    #[func]
    fn load(&mut self, snapshot: PackedByteArray) -> bool {
        let loaded = self.reporter.check("LeewayJump.load", self.jump.load(snapshot.as_slice()));
        if loaded {
            self.caught_up_to = game_time::tick_end();
            self.apply(self.listener.after_load());
        }
        loaded
    }
}

impl LeewayJump {
    /// Accounts for the ticks on which the game did not step, and polls the action.
    #[inline]
    fn catch_up(&mut self, delta: f64) {
        let after_gap = game_time::tick_start() > self.caught_up_to && {
            // A step covers its own delta, which is many ticks if it comes from a slow `_process`.
            let in_tick = Engine::singleton().is_in_physics_frame();
            let end = if in_tick { game_time::tick_end() } else { game_time::tick_start() };
            self.skip_to((end - delta).min(game_time::tick_start()))
        };
        self.caught_up_to = game_time::tick_end();
        let change = self.listener.poll(after_gap);
        self.apply(change);
    }

    /// Says whether there was time to skip. A node that does not listen keeps no time.
    pub(super) fn skip_to(&mut self, time: f64) -> bool {
        let behind = self.listener.is_listening() && time > self.caught_up_to;
        if behind {
            self.skip(time - self.caught_up_to);
            self.caught_up_to = time;
        }
        behind
    }

    #[inline]
    pub(super) fn apply(&self, change: Option<Change>) {
        let Some(change) = change else { return };
        let result =
            change.apply(|down| self.jump.set_button(down), |down| self.jump.resync_button(down));
        self.reporter.check("LeewayJump", result);
    }

    /// A step of no time reports the current jump and changes nothing.
    fn hold(&self) -> u32 {
        self.reporter.check("LeewayJump", self.jump.step(0.0, 0))
    }
}
