//! A jump's settings and presets.

use crate::settings::settings;
use crate::time::{Age, HORIZON};
use crate::{Description, Window};

settings! {
    /// One setting of a [`Jump`](crate::Jump).
    Setting {
        /// Grace after the last step on the ground. With 0, jumps from the ground still work.
        CoyoteTime, coyote_time: Window =
            Description::time(Preset::Action.coyote_time()).or_endless();
        /// How long a press waits for a chance to jump. With 0, a press on the ground still jumps.
        BufferTime, buffer_time: Window = Description::time(Preset::Action.buffer_time());
        /// Grace after the last step on a wall.
        WallCoyoteTime, wall_coyote_time: Window = Description::time(0.1).or_endless();
        /// How long a lagging contact is ignored after takeoff.
        TakeoffGuard, takeoff_guard: Window = Description::time(0.1);
        /// A tap counts as held this long.
        MinHoldTime, min_hold_time: Window = Description::time(0.0);
        /// After this, holding or releasing no longer matters.
        MaxHoldTime, max_hold_time: Window =
            Description::time(f64::INFINITY).or_endless().usually_up_to(1.0);
        /// Jumps allowed in the air between landings.
        AirJumps, air_jumps: u8 = Description::count().usually_up_to(5.0);
        /// Holding the button jumps again on each landing.
        RepeatWhileHeld, repeat_while_held: bool = Description::switch();
        /// Releasing the button drops a waiting press.
        ReleaseCancels, release_cancels: bool = Description::switch();
        /// Multiplies the buffer time and both coyote times, for an assist mode.
        Assist, assist: f64 = Description::assist();
    }
}

/// A coyote time and a buffer time that suit a kind of game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
#[repr(u32)]
pub enum Preset {
    /// The shortest windows.
    Precise,
    /// The default.
    Action,
    /// The longest windows.
    Casual,
}

impl Preset {
    /// Every preset, in the order of their numbers.
    pub const ALL: &[Self] = &[Self::Precise, Self::Action, Self::Casual];

    const fn row(self) -> (&'static str, f64, f64) {
        match self {
            Self::Precise => ("precise", 0.06, 0.05),
            Self::Action => ("action", 0.10, 0.08),
            Self::Casual => ("casual", 0.13, 0.10),
        }
    }

    /// In lower case.
    pub const fn name(self) -> &'static str {
        self.row().0
    }

    /// In seconds.
    pub const fn coyote_time(self) -> f64 {
        self.row().1
    }

    /// In seconds.
    pub const fn buffer_time(self) -> f64 {
        self.row().2
    }

    const fn windows(self) -> (Window, Window) {
        (Window(self.coyote_time()), Window(self.buffer_time()))
    }
}

impl Settings {
    pub fn apply(&mut self, preset: Preset) {
        (self.coyote_time, self.buffer_time) = preset.windows();
    }

    pub fn preset(&self) -> Option<Preset> {
        let windows = (self.coyote_time, self.buffer_time);
        Preset::ALL.iter().copied().find(|preset| preset.windows() == windows)
    }
}

/// The windows in force, which follow from the settings.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Windows {
    pub ground: Window,
    pub wall: Window,
    pub buffer: Window,
    /// Where the times since the ground and since a press stop: past their windows, and past what
    /// a Tuner needs.
    pub oldest: Age,
}

impl From<&Settings> for Windows {
    fn from(settings: &Settings) -> Self {
        let [ground, wall, buffer] =
            [settings.coyote_time, settings.wall_coyote_time, settings.buffer_time]
                .map(|window| window.widened(settings.assist));
        let oldest = Age::past(ground).max(Age::past(buffer)).max(Age::past(HORIZON));
        Self { ground, wall, buffer, oldest }
    }
}

impl Default for Windows {
    fn default() -> Self {
        Self::from(&Settings::default())
    }
}
