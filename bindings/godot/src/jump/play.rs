//! The methods that a game calls on `LeewayJump` in play.

use godot::prelude::*;
use leeway::ffi::*;

use super::LeewayJump;
use super::signals::{self, Emission};
use super::state::{JUST_CUT, JumpCore};
use crate::game_time::{self, Span};
use crate::handles::{self, Refusal, Result};
use crate::listening::Core;
use crate::reply::Reply;
use crate::reporter::{Checked, Complaint};
use crate::shared;

type Stepped<T> = Reply<T, (Option<Complaint>, Option<Emission>)>;

const NO_ARC: Refusal = Refusal(c"the node has no arc: give its `arc` a LeewayArc");

#[godot_api(secondary)]
impl LeewayJump {
    /// Decides one physics tick, and returns the new `velocity.y`, with gravity and any jump in it.
    /// It needs an `arc`. Up is negative under a 2D node, and otherwise positive.
    ///
    /// Whatever a floor, a ceiling or the script did to the velocity since the last call is kept.
    #[func]
    fn step_arc(&self, delta: f64, grounded: bool, velocity_y: f64) -> Stepped<f64> {
        let (inputs, up) = (self.inputs(grounded), if self.upside_down { -1.0 } else { 1.0 });
        let flown = self.play("LeewayJump.step_arc", delta, |core, tick| {
            let has_arc = core.shape.has_leader().then_some(()).ok_or(NO_ARC);
            let (events, speed) =
                has_arc.and_then(|()| core.fly(tick, delta, inputs, velocity_y * up))?;
            Ok((events, Some(speed * up)))
        });
        flown.map(|speed| speed.unwrap_or(velocity_y))
    }

    /// Decides one physics tick, for a game with its own gravity. Returns the kind of jump to
    /// start, or 0 for none.
    ///
    /// `grounded` means standing on a surface and not moving away from it, as `is_on_floor()`
    /// does. `on_wall`, `blocked` and `landing_soon` count too.
    // Optional arguments would take this call off GDScript's fast path.
    #[func]
    fn step(&self, delta: f64, grounded: bool) -> Stepped<i64> {
        self.step_with(delta, grounded, false, false, false)
    }

    /// `step()`, as if `on_wall`, `blocked` or `landing_soon` were set for this step alone.
    #[func]
    #[inline]
    fn step_with(
        &self,
        delta: f64,
        grounded: bool,
        wall: bool,
        #[opt(default = false)] blocked: bool,
        #[opt(default = false)] landing_soon: bool,
    ) -> Stepped<i64> {
        let inputs = self.inputs(grounded) | inputs(false, wall, blocked, landing_soon);
        self.play("LeewayJump.step", delta, |core, tick| {
            let events = core.step(tick, delta, inputs)?;
            Ok((events, (events & LEEWAY_EVENT_JUMPED).into()))
        })
    }

    /// The kind of jump that the last step started, or 0 for none.
    #[func]
    fn get_started(&self) -> u32 {
        self.events() & LEEWAY_EVENT_JUMPED
    }

    /// Whether the last step jumped with a press that had been waiting.
    #[func]
    fn was_buffered(&self) -> bool {
        self.events() & LEEWAY_EVENT_BUFFERED != 0
    }

    /// Whether the last step was the first to find the current jump let go. For a cut that is made
    /// once, such as halving the velocity.
    #[func]
    fn is_just_cut(&self) -> bool {
        self.events() & JUST_CUT != 0
    }

    /// Whether the current jump is held. With `max_hold_time`, add lift while this holds and the
    /// character is rising.
    #[func]
    fn is_held(&self) -> bool {
        self.hold() == LEEWAY_EVENT_HELD
    }

    /// Whether the current jump was let go. It stays true until the landing: multiply gravity by 2
    /// to 3 while rising.
    #[func]
    fn is_cut(&self) -> bool {
        self.hold() == LEEWAY_EVENT_CUT
    }

    /// Whether a press waits for a chance to jump.
    #[func]
    fn is_press_waiting(&self) -> Checked<bool> {
        self.ask("LeewayJump.is_press_waiting", handles::Jump::is_press_waiting)
    }

    /// The seconds of grace that are left after leaving the ground or a wall.
    #[func]
    fn get_grace_left(&self) -> Checked<f64> {
        self.ask("LeewayJump.get_grace_left", handles::Jump::grace_left)
    }

    /// The kind of jump that a press would start now, or 0 for none.
    #[func]
    fn would_start(&self, grounded: bool) -> Checked<u32> {
        self.ask("LeewayJump.would_start", |jump| jump.would_start(self.inputs(grounded)))
    }

    /// For springs, knock-back, dropping through a platform, and entering a ladder or water.
    /// Forgets all grace and ends the current jump. Call it before the step that would see the
    /// spring as ground. Spends a waiting press, and says whether there was one.
    #[func]
    fn launch(&self) -> Checked<bool> {
        self.throw("LeewayJump.launch", None, handles::Jump::launch)
    }

    /// A `launch()` that becomes the current jump, held while the button is. For a pogo or a stomp.
    #[func]
    fn bounce(&self) -> Checked<bool> {
        self.throw("LeewayJump.bounce", None, handles::Jump::bounce)
    }

    /// A `launch()` after which `step_arc()` rises by `height`, whatever the button does.
    #[func]
    fn spring(&self, height: f64) -> Checked<bool> {
        self.throw("LeewayJump.spring", Some(height), handles::Jump::launch)
    }

    /// A `bounce()` after which `step_arc()` rises by `height` if the button is held, and less if
    /// not.
    #[func]
    fn stomp(&self, height: f64) -> Checked<bool> {
        self.throw("LeewayJump.stomp", Some(height), handles::Jump::bounce)
    }

    /// Restores the air jumps, for a spring or a pickup.
    #[func]
    fn refill_air_jumps(&self) -> Checked<()> {
        self.ask("LeewayJump.refill_air_jumps", handles::Jump::refill_air_jumps)
    }

    /// As new, for a respawn: airborne, with no grace and no press. Keeps the settings.
    #[func]
    fn reset(&self) -> Checked<()> {
        let core = &mut self.listening.heard().core;
        core.events = 0;
        self.reporter.check("LeewayJump.reset", core.jump.reset().and(core.arc.reset()))
    }

    /// Moves the button, in manual mode. A repeated value changes nothing.
    #[func]
    fn set_button(&self, down: bool) {
        self.listening.caught_up().feed(0, down);
    }

    /// States the button's real position without making a press, and drops a waiting one. A
    /// listening node does this itself on pause and focus loss.
    #[func]
    fn resync_button(&self, down: bool) {
        self.listening.heard().core.resync_button(0, down);
    }

    /// Lets time pass in which the game took no steps. A listening node does this itself.
    #[func]
    fn skip(&self, delta: f64) -> Checked<()> {
        let mut node = self.listening.played();
        let (tick, listening) = (node.span(), node.is_listening());
        self.reporter.check("LeewayJump.skip", node.core.skip_for_script(tick, delta, listening))
    }

    /// A snapshot of the state without the settings, and with the arc's if there is one. Equal
    /// histories give equal bytes on every platform.
    #[func]
    fn save(&self) -> Checked<PackedByteArray> {
        self.reporter.check("LeewayJump.save", self.listening.caught_up().core.save())
    }

    /// Returns to a snapshot. A bad one changes nothing, and gives false.
    #[func]
    fn load(&self, snapshot: PackedByteArray) -> Checked<bool> {
        let mut node = self.listening.caught_up();
        let tick = node.span();
        let loaded = node.core.load(tick, snapshot.as_slice()).inspect(|_| node.after_load());
        self.reporter.check("LeewayJump.load", loaded)
    }

    /// Takes the state and the jump's settings of another LeewayJump, as for a prediction. Give
    /// both the same `arc`.
    #[func]
    fn copy_from(&self, other: Variant) -> Checked<()> {
        let (jump, mut arc) = (handles::Jump::default(), PackedByteArray::new());
        let copied = shared::required::<Self>(&other).and_then(|other| {
            let has_new_cut = shared::open(&other, |other| {
                let from = &other.listening.caught_up().core;
                arc = from.arc.save()?;
                jump.copy(&from.jump).and(from.has_new_cut())
            })?;
            let mut node = self.listening.caught_up();
            let tick = node.span();
            node.core.jump.copy(&jump).and(node.core.arc.load(arc.as_slice()))?;
            node.core.restart(tick, has_new_cut).map(|()| node.after_load())
        });
        self.reporter.check("LeewayJump.copy_from", copied)
    }
}

impl LeewayJump {
    #[inline]
    fn inputs(&self, grounded: bool) -> u32 {
        inputs(grounded, self.on_wall, self.blocked, self.landing_soon)
    }

    /// Takes a step, which gives its events and its result.
    #[inline(always)]
    fn play<T: Default>(
        &self,
        name: &'static str,
        delta: f64,
        step: impl FnOnce(&mut JumpCore, Span) -> Result<(u32, T)>,
    ) -> Stepped<T> {
        let mut node = self.listening.played();
        let tick = node.span();
        if node.is_listening() {
            node.core.prepare(tick, delta);
        }
        let mut stepped = self.reporter.check(name, step(&mut node.core, tick));
        if let Some(refusal) = node.core.unwatched.take() {
            stepped.afterwards = self.reporter.complain(&"LeewayJump.tuner", &refusal);
        }
        let signals = || self.own_signals.get_or_init(|| signals::of(&self.base())).clone();
        let emission = Emission::new(stepped.value.0, signals);
        stepped.map(|(_, result)| result).keeping(emission)
    }

    /// A launch or a bounce, to a height if one is given.
    fn throw(
        &self,
        name: &'static str,
        height: Option<f64>,
        call: fn(&handles::Jump) -> Result<bool>,
    ) -> Checked<bool> {
        let mut node = self.listening.heard();
        if node.is_listening() {
            let tick = node.span();
            node.core.pass(tick, game_time::is_in_tick());
        }
        let core = &mut node.core;
        let aimed = match height {
            Some(_) if !core.shape.has_leader() => Err(NO_ARC),
            Some(height) => core.arc.launch(height),
            None => Ok(()),
        };
        // A bounce is a new jump, whose cut is news again.
        let thrown =
            aimed.and_then(|()| call(&core.jump)).inspect(|_| core.events &= !LEEWAY_EVENT_CUT);
        self.reporter.check(name, thrown)
    }

    fn events(&self) -> u32 {
        self.listening.caught_up().core.events
    }

    fn hold(&self) -> u32 {
        self.listening.caught_up().core.jump.hold().unwrap_or_default()
    }
}

#[inline]
fn inputs(grounded: bool, wall: bool, blocked: bool, landing_soon: bool) -> u32 {
    u32::from(grounded) * LEEWAY_INPUT_GROUND
        + u32::from(wall) * LEEWAY_INPUT_WALL
        + u32::from(blocked) * LEEWAY_INPUT_BLOCKED
        + u32::from(landing_soon) * LEEWAY_INPUT_LANDING_SOON
}
