//! A jump's settings, their ranges and the presets.

use strum::VariantArray;

use crate::codes::*;
use crate::{Error, Result, Window};

/// Low enough to refuse most frame counts and milliseconds typed by mistake.
const MAX_SECONDS: f64 = 5.0;

/// One setting of a [`Jump`](crate::Jump). Times run from 0 to 5 seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
#[repr(u32)]
#[non_exhaustive]
pub enum Setting {
    /// Grace after the last step on the ground. Default 0.10; may be infinity.
    CoyoteTime = LEEWAY_SETTING_COYOTE_TIME,
    /// How long a press waits for a chance to jump. Default 0.08.
    BufferTime = LEEWAY_SETTING_BUFFER_TIME,
    /// Grace after the last step on a wall. Default 0.10; may be infinity.
    WallCoyoteTime = LEEWAY_SETTING_WALL_COYOTE_TIME,
    /// How long a lagging contact is ignored after takeoff. Default 0.10.
    TakeoffGuard = LEEWAY_SETTING_TAKEOFF_GUARD,
    /// A tap counts as held this long. Default 0.
    MinHoldTime = LEEWAY_SETTING_MIN_HOLD_TIME,
    /// After this, holding or releasing no longer matters. Default infinity.
    MaxHoldTime = LEEWAY_SETTING_MAX_HOLD_TIME,
    /// Jumps allowed in the air between landings: a whole number up to 255. Default 0.
    AirJumps = LEEWAY_SETTING_AIR_JUMPS,
    /// 1: holding the button jumps again on each landing. Default 0.
    RepeatWhileHeld = LEEWAY_SETTING_REPEAT_WHILE_HELD,
    /// 1: releasing the button drops a waiting press. Default 0.
    ReleaseCancels = LEEWAY_SETTING_RELEASE_CANCELS,
}

/// A coyote time and a buffer time that suit a kind of game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr, VariantArray)]
#[repr(u32)]
pub enum Preset {
    /// 0.06 s and 0.05 s.
    Precise = LEEWAY_PRESET_PRECISE,
    /// 0.10 s and 0.08 s. The default.
    Action = LEEWAY_PRESET_ACTION,
    /// 0.13 s and 0.10 s.
    Casual = LEEWAY_PRESET_CASUAL,
}

impl Preset {
    const fn coyote_and_buffer(self) -> (Window, Window) {
        match self {
            Self::Precise => (Window(0.06), Window(0.05)),
            Self::Action => (Window(0.10), Window(0.08)),
            Self::Casual => (Window(0.13), Window(0.10)),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Settings {
    pub coyote_time: Window,
    pub buffer_time: Window,
    pub wall_coyote_time: Window,
    pub takeoff_guard: Window,
    pub min_hold_time: Window,
    pub max_hold_time: Window,
    pub air_jumps: u8,
    pub repeat_while_held: bool,
    pub release_cancels: bool,
}

impl Default for Settings {
    fn default() -> Self {
        let (coyote_time, buffer_time) = Preset::Action.coyote_and_buffer();
        Self {
            coyote_time,
            buffer_time,
            wall_coyote_time: Window(0.10),
            takeoff_guard: Window(0.10),
            min_hold_time: Window(0.0),
            max_hold_time: Window(f64::INFINITY),
            air_jumps: 0,
            repeat_while_held: false,
            release_cancels: false,
        }
    }
}

impl Settings {
    pub fn apply(&mut self, preset: Preset) {
        (self.coyote_time, self.buffer_time) = preset.coyote_and_buffer();
    }

    pub fn preset(&self) -> Option<Preset> {
        let mut presets = Preset::VARIANTS.iter().copied();
        presets.find(|preset| preset.coyote_and_buffer() == (self.coyote_time, self.buffer_time))
    }

    pub fn set(&mut self, setting: Setting, value: f64) -> Result<()> {
        match setting {
            Setting::CoyoteTime => self.coyote_time = time_or_infinity(value)?,
            Setting::BufferTime => self.buffer_time = time(value)?,
            Setting::WallCoyoteTime => self.wall_coyote_time = time_or_infinity(value)?,
            Setting::TakeoffGuard => self.takeoff_guard = time(value)?,
            Setting::MinHoldTime => self.min_hold_time = time(value)?,
            Setting::MaxHoldTime => self.max_hold_time = time_or_infinity(value)?,
            Setting::AirJumps => self.air_jumps = count(value)?,
            Setting::RepeatWhileHeld => self.repeat_while_held = switch(value)?,
            Setting::ReleaseCancels => self.release_cancels = switch(value)?,
        }
        Ok(())
    }

    pub fn get(&self, setting: Setting) -> f64 {
        match setting {
            Setting::CoyoteTime => self.coyote_time.seconds(),
            Setting::BufferTime => self.buffer_time.seconds(),
            Setting::WallCoyoteTime => self.wall_coyote_time.seconds(),
            Setting::TakeoffGuard => self.takeoff_guard.seconds(),
            Setting::MinHoldTime => self.min_hold_time.seconds(),
            Setting::MaxHoldTime => self.max_hold_time.seconds(),
            Setting::AirJumps => self.air_jumps.into(),
            Setting::RepeatWhileHeld => self.repeat_while_held.into(),
            Setting::ReleaseCancels => self.release_cancels.into(),
        }
    }
}

fn time(value: f64) -> Result<Window> {
    Error::SettingTime.unless((0.0..=MAX_SECONDS).contains(&value))?;
    Ok(Window(value))
}

fn time_or_infinity(value: f64) -> Result<Window> {
    if value == f64::INFINITY { Ok(Window(value)) } else { time(value) }
}

fn count(value: f64) -> Result<u8> {
    let count = value as u8;
    Error::SettingCount.unless(f64::from(count) == value)?;
    Ok(count)
}

fn switch(value: f64) -> Result<bool> {
    Error::SettingSwitch.unless(value == 0.0 || value == 1.0)?;
    Ok(value == 1.0)
}
