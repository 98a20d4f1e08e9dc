//! A LeewayJump's state, and how it accounts for ticks on which the game takes no step.

use godot::classes::Engine;
use godot::prelude::*;
use leeway::Description;
use leeway::ffi::*;

use crate::game_time::{self, Span};
use crate::handles::{self, Refusal, Result, Tunable};
use crate::listening::{Core, NewCore};
use crate::shared::{Follower, Shared, lock};

/// Above the rounding in a node's time, and below any tick.
const ROUNDING: f64 = 1e-7;

/// Our own bit beside a step's events: the jump has just become cut.
pub const JUST_CUT: u32 = 1 << 31;

/// Ends a snapshot whose jump is cut while no step has said so, as after a bounce.
const NEW_CUT: u8 = 1;

pub struct JumpCore {
    pub jump: handles::Jump,
    pub arc: handles::Arc,
    pub shape: Follower<handles::Arc>,
    pub tuner: Option<Shared<handles::Tuner>>,
    /// Why the tuner did not watch a step. The game goes on without it.
    pub unwatched: Option<Refusal>,
    /// What the last step reported.
    pub events: u32,
    /// The time up to which the jump has been stepped or skipped, and the tick of its last step.
    covered: f64,
    stepped_on: u64,
    /// The time that we have skipped since that step.
    skipped: f64,
    /// How much time the next step is expected to cover, if steps come from `_process`.
    reach: f64,
}

impl Default for JumpCore {
    fn default() -> Self {
        let (jump, arc, shape, tuner, unwatched, events, stepped_on, skipped, reach) =
            Default::default();
        let covered = game_time::latest_tick().end;
        Self { jump, arc, shape, tuner, unwatched, events, covered, stepped_on, skipped, reach }
    }
}

impl JumpCore {
    /// Skips the time that a step of `delta` leaves uncovered. Only a listening node has any.
    #[inline]
    pub fn prepare(&mut self, tick: Span, delta: f64) {
        if tick.start - self.covered > ROUNDING || self.skipped > 0.0 {
            self.close_gap(tick, delta);
        }
    }

    #[cold]
    fn close_gap(&mut self, tick: Span, delta: f64) {
        let in_tick = Engine::singleton().is_in_physics_frame();
        self.reach =
            if in_tick || !delta.is_finite() { 0.0 } else { delta + tick.end - tick.start };
        self.skip_to((if in_tick { tick.end } else { tick.start } - delta).min(tick.start));
    }

    #[inline]
    pub fn step(&mut self, tick: Span, delta: f64, inputs: u32) -> Result<u32> {
        let events = match &self.tuner {
            None => self.jump.step(delta, inputs),
            Some(tuner) => lock(tuner).step(&self.jump, delta, inputs).or_else(|refusal| {
                self.jump.step(delta, inputs).inspect(|_| self.unwatched = Some(refusal))
            }),
        };
        Ok(self.note(tick, events?))
    }

    /// Gives the events and the speed.
    #[inline]
    pub fn fly(&mut self, tick: Span, delta: f64, inputs: u32, speed: f64) -> Result<(u32, f64)> {
        if self.tuner.is_none() {
            let (events, speed) = self.jump.step_arc(&self.arc, delta, inputs, speed)?;
            return Ok((self.note(tick, events), speed));
        }
        // A step of no time only checks the speed.
        self.arc.step(0.0, 0, speed)?;
        let events = self.step(tick, delta, inputs)?;
        Ok((events, self.arc.step(delta, events & !JUST_CUT, speed)?))
    }

    #[inline]
    fn note(&mut self, tick: Span, events: u32) -> u32 {
        let was_cut = self.events & LEEWAY_EVENT_CUT != 0 && events & LEEWAY_EVENT_JUMPED == 0;
        let just_cut = events & LEEWAY_EVENT_CUT != 0 && !was_cut;
        self.events = events | (u32::from(just_cut) * JUST_CUT);
        self.cover(tick);
        self.events
    }

    #[inline]
    fn cover(&mut self, tick: Span) {
        (self.covered, self.stepped_on, self.skipped) = (tick.end, game_time::ticks(), 0.0);
    }

    /// A script's `skip()`. Time that a listening node has counted already does not count again.
    pub fn skip_for_script(&mut self, tick: Span, delta: f64, listening: bool) -> Result<()> {
        let is_valid = (0.0..f64::INFINITY).contains(&delta);
        let owed = (delta - self.skipped).max(tick.end - self.covered).max(0.0);
        self.skip(if listening && is_valid { owed } else { delta })?;
        self.cover(tick);
        Ok(())
    }

    fn skip(&self, delta: f64) -> Result<()> {
        match &self.tuner {
            None => self.jump.skip(delta),
            Some(tuner) => lock(tuner).skip(&self.jump, delta).or_else(|_| self.jump.skip(delta)),
        }
    }

    fn skip_to(&mut self, time: f64) {
        let gap = time - self.covered;
        if gap > ROUNDING && self.skip(gap).is_ok() {
            (self.covered, self.skipped) = (time, self.skipped + gap);
        }
    }

    /// The jump's snapshot, and then the arc's if the node has one.
    pub fn save(&self) -> Result<PackedByteArray> {
        let mut bytes = self.jump.save()?;
        if self.shape.has_leader() {
            bytes.extend_array(&self.arc.save()?);
        }
        if self.has_new_cut()? {
            bytes.push(NEW_CUT);
        }
        Ok(bytes)
    }

    pub fn load(&mut self, tick: Span, bytes: &[u8]) -> Result<bool> {
        let split = LEEWAY_JUMP_SNAPSHOT_SIZE as usize;
        let sizes = [split, split + LEEWAY_ARC_SNAPSHOT_SIZE as usize];
        let unmarked = bytes.strip_suffix(&[NEW_CUT]).filter(|rest| sizes.contains(&rest.len()));
        let bytes = unmarked.unwrap_or(bytes);
        if bytes.len() == sizes[1] {
            let before = self.jump.save()?;
            self.jump.load(&bytes[..split])?;
            if let Err(refusal) = self.arc.load(&bytes[split..]) {
                return self.jump.load(before.as_slice()).and(Err(refusal));
            }
        } else {
            self.jump.load(bytes)?;
            self.arc.reset()?;
        }
        self.restart(tick, unmarked.is_some()).map(|()| true)
    }

    pub fn has_new_cut(&self) -> Result<bool> {
        Ok(self.jump.hold()? & !self.events & LEEWAY_EVENT_CUT != 0)
    }

    /// The state was replaced, so nothing is left of the last step or of the time since.
    pub fn restart(&mut self, tick: Span, has_new_cut: bool) -> Result<()> {
        self.events = if has_new_cut { 0 } else { self.jump.hold()? };
        self.cover(tick);
        Ok(())
    }
}

impl Tunable for JumpCore {
    const SETTINGS: &[Description] = handles::Jump::SETTINGS;

    fn get(&self, setting: u32) -> Result<f64> {
        self.jump.get(setting)
    }

    fn set(&self, setting: u32, value: f64) -> Result<()> {
        self.jump.set(setting, value)
    }
}

impl NewCore for JumpCore {
    const ACTIONS: &[&str] = &["ui_accept"];
    const TAKES_ALL_SETTINGS: bool = true;
}

impl Core for JumpCore {
    fn pass(&mut self, tick: Span, in_tick: bool) {
        self.skip_to(tick.now(in_tick) - self.reach);
    }

    /// A jump that was stepped on the last tick is presumed to be stepped on this one.
    #[inline]
    fn catch_up(&mut self, tick: Span) {
        if self.stepped_on + 1 < game_time::ticks() {
            self.pass(tick, game_time::is_in_tick());
        }
    }

    fn set_button(&mut self, _: usize, down: bool) {
        self.jump.set_button(down).ok();
    }

    fn resync_button(&mut self, _: usize, down: bool) {
        self.jump.resync_button(down).ok();
    }

    fn configure(&mut self, setting: &Description, value: f64) {
        self.jump.set(setting.id, value).ok();
    }

    fn follow_resources(&mut self) {
        self.shape.follow(|setting, value| self.arc.set(setting.id, value).unwrap_or(()));
    }
}
