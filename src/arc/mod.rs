//! The vertical motion of a jump. Its rules are numbered as in docs/arc.md.

mod curve;
mod settings;

pub use settings::ArcSetting;

use crate::codes::LEEWAY_ARC_SNAPSHOT_SIZE;
use crate::snapshot::{Format, possible};
use crate::{Delta, Error, Events, Inputs, Jump, Result};
use curve::Curve;
use settings::{MAX_HEIGHT, Settings};

const FORMAT: Format<{ JumpArc::SNAPSHOT_SIZE }> = Format { letter: b'A', version: 1 };

/// Turns a height and a time into the vertical speed for each tick, so that a jump is that high at
/// every tick rate. Up is positive, and lengths are in the game's own unit.
///
/// ```
/// use leeway::{Delta, Inputs, Jump, JumpArc};
///
/// let (mut jump, mut arc) = (Jump::new(), JumpArc::new(3.5, 0.4)?);
/// let (tick, mut height, mut speed) = (Delta::new(0.1)?, 0.0, 0.0);
/// jump.set_button(true);
/// for _ in 0..4 {
///     let inputs = if height > 0.0 { Inputs::empty() } else { Inputs::GROUND };
///     speed = arc.step(tick, jump.step(tick, inputs), speed)?;
///     height += speed * tick.seconds();
/// }
/// assert!((height - 3.5).abs() < 1e-9);
/// # Ok::<(), leeway::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct JumpArc {
    state: State,
    curve: Curve,
    settings: Settings,
}

#[derive(Clone, Copy, Debug, Default)]
struct State {
    /// The true speed at the end of the last step, less that step's result.
    carry: f64,
    last_result: f64,
    /// The height of a launch that waits for the next step.
    launch: Option<f64>,
}

impl JumpArc {
    /// The size of a snapshot in bytes.
    pub const SNAPSHOT_SIZE: usize = LEEWAY_ARC_SNAPSHOT_SIZE as usize;

    /// An arc whose held jump reaches `height` after `time_to_apex` seconds.
    pub fn new(height: f64, time_to_apex: f64) -> Result<Self> {
        let mut settings = Settings::default();
        settings.set(ArcSetting::Height, height).or(Err(Error::ArcHeight))?;
        settings.set(ArcSetting::TimeToApex, time_to_apex).or(Err(Error::ArcTime))?;
        Ok(Self { state: State::default(), curve: Curve::new(&settings), settings })
    }

    /// Changes one setting, also in mid-air.
    pub fn set(&mut self, setting: ArcSetting, value: f64) -> Result<()> {
        self.settings.set(setting, value)?;
        self.curve = Curve::new(&self.settings);
        Ok(())
    }

    /// Reads one setting.
    pub fn get(&self, setting: ArcSetting) -> f64 {
        self.settings.get(setting)
    }

    /// The speed that moves a body to the right place in this tick. `events` are what the
    /// [`Jump`]'s step just gave, and `speed` is the body's, after whatever the game did to it.
    #[inline]
    pub fn step(&mut self, delta: Delta, events: Events, speed: f64) -> Result<f64> {
        Error::Speed.unless(speed.is_finite())?;
        // 1. A freeze changes nothing.
        if delta.is_freeze() {
            return Ok(speed);
        }
        let start = self.take_off(self.with_carry(speed), events);
        let (result, end) = self.curve.fly(start, delta.seconds(), events);
        let carry = end - result;
        Error::Speed.unless(carry.is_finite())?;
        self.state = State { carry, last_result: result, launch: None };
        Ok(result)
    }

    /// Steps `jump` and then this arc, or neither.
    #[inline]
    pub fn step_with(
        &mut self,
        jump: &mut Jump,
        delta: Delta,
        inputs: Inputs,
        speed: f64,
    ) -> Result<(Events, f64)> {
        // No setting can make a step overflow from numbers below this.
        let is_safe = speed.abs() + self.state.carry.abs() + delta.seconds() < 1e100;
        if !is_safe {
            self.try_step(jump, delta, inputs, speed)?;
        }
        let events = jump.step(delta, inputs);
        Ok((events, self.step(delta, events, speed)?))
    }

    #[cold]
    fn try_step(&self, jump: &Jump, delta: Delta, inputs: Inputs, speed: f64) -> Result<f64> {
        self.clone().step(delta, jump.clone().step(delta, inputs), speed)
    }

    /// 2. The carry belongs to a speed that goes on as the last step left it.
    #[inline]
    fn with_carry(&self, speed: f64) -> f64 {
        let last = self.state.last_result;
        let goes_on = ((speed > 0.0) == (last > 0.0)) & ((speed < 0.0) == (last < 0.0));
        if goes_on { speed + self.state.carry } else { speed }
    }

    /// 3. A jump raises the speed, or else a launch replaces it.
    #[inline]
    fn take_off(&self, speed: f64, events: Events) -> f64 {
        let share = match events.kind() {
            Events::AIR_JUMP => self.settings.air_jump_height,
            Events::WALL_JUMP => self.settings.wall_jump_height,
            _ => 1.0,
        };
        if events.jumped() {
            speed.max(self.curve.speed_to_reach(self.settings.height * share, true))
        } else if let Some(height) = self.state.launch {
            self.curve.speed_to_reach(height, events.is_in_jump())
        } else {
            speed
        }
    }

    /// Makes the next step leave at the speed that peaks at `height`, for a spring or a bounce.
    /// Call the jump's [`launch`](Jump::launch) or [`bounce`](Jump::bounce) too.
    pub fn launch(&mut self, height: f64) -> Result<()> {
        Error::LaunchHeight.unless((0.0..=MAX_HEIGHT).contains(&height))?;
        self.state.launch = Some(height);
        Ok(())
    }

    /// As new, for a respawn. Keeps the settings.
    pub fn reset(&mut self) {
        self.state = State::default();
    }

    /// The true speed at the start of a full jump.
    pub fn takeoff_speed(&self) -> f64 {
        self.curve.takeoff_speed
    }

    /// Gravity on the way up, outside the hang. It is positive.
    pub fn gravity(&self) -> f64 {
        self.curve.gravity
    }

    /// The seconds from takeoff to landing, of a held jump on flat ground.
    pub fn air_time(&self) -> f64 {
        self.settings.time_to_apex + self.curve.fall_time(self.settings.height)
    }

    /// The whole state without the settings, as bytes that are the same on every platform.
    pub fn save(&self) -> [u8; Self::SNAPSHOT_SIZE] {
        FORMAT.write(|out| {
            out.number(self.state.carry);
            out.number(self.state.last_result);
            out.optional(self.state.launch);
        })
    }

    /// Returns to a saved state, and keeps the settings.
    pub fn load(&mut self, bytes: &[u8]) -> Result<()> {
        let mut from = FORMAT.open(bytes)?;
        let (carry, last_result, launch) = (from.number()?, from.number()?, from.optional()?);
        possible(carry.is_finite() && last_result.is_finite())?;
        possible(launch.is_none_or(|height| (0.0..=MAX_HEIGHT).contains(&height)))?;
        self.state = State { carry, last_result, launch };
        Ok(())
    }
}
