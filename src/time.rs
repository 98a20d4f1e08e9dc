//! The time rules. Every comparison of times is in this file.

use core::hint::select_unpredictable;

use crate::codes::LEEWAY_MAX_HIT_STOP;
use crate::{Error, Result};

/// Above any rounding (an `f32` 0.1, a step of 0.016667) and below any tick. Without it, a press
/// exactly six 60 Hz ticks old passes a 0.1 s window on some ticks and fails it on others.
const SLACK: f64 = 0.0001;

/// Engines stamp events ahead of the fixed step that reads them, but never this far.
const MAX_LEAD: f64 = 0.5;

/// A hitch counts for at most this long, so that it cannot eat a whole window.
const MAX_STEP: f64 = 0.05;

/// Low enough to refuse most frame counts and milliseconds typed by mistake.
pub(crate) const LONGEST_SETTING: f64 = 5.0;

/// Ages stop here, past every finite setting, so that an idle snapshot stops changing.
const OLDEST: f64 = LONGEST_SETTING + 1.0;

/// A press further than this from a jump is no near miss. Presses closer than this to each other
/// are one attempt.
pub(crate) const HORIZON: Window = Window(0.25);

/// Whether a stop of the game that lasted this long was a pause, which should end with a resync.
/// A shorter one is hit-stop, through which presses wait.
pub fn stop_is_pause(length: Window) -> bool {
    Age(length.0).is_pause()
}

/// A reading of the game's clock, in seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Time(f64);

impl Time {
    /// Accepts any finite number.
    pub fn new(seconds: f64) -> Result<Self> {
        Error::Time.unless(seconds.is_finite())?;
        Ok(Self(seconds))
    }

    /// The reading in seconds.
    pub const fn seconds(self) -> f64 {
        self.0
    }
}

/// The time that a step covers, in seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Delta(f64);

impl Delta {
    /// The shortest step that is no freeze.
    pub(crate) const INSTANT: Self = Self(f64::MIN_POSITIVE);
    /// Longer than every window.
    pub(crate) const AGES: Self = Self(OLDEST);

    /// Accepts a finite number, 0 or more.
    pub fn new(seconds: f64) -> Result<Self> {
        Error::Delta.unless((0.0..=f64::MAX).contains(&seconds))?;
        Ok(Self(seconds))
    }

    /// The length in seconds.
    pub const fn seconds(self) -> f64 {
        self.0
    }

    pub(crate) fn is_freeze(self) -> bool {
        self.0 == 0.0
    }

    pub(crate) fn capped(self) -> Self {
        Self(least(self.0, MAX_STEP))
    }

    /// A hitch is capped, and a slow tick rate is not.
    pub(crate) fn capped_after(self, previous: Self) -> Self {
        Self(least(self.0, previous.max(Self(MAX_STEP)).0))
    }

    pub(crate) fn max(self, other: Self) -> Self {
        if self.0 > other.0 { self } else { other }
    }

    /// As much of it as `first` covers, and the rest.
    pub(crate) fn split(self, first: Self) -> (Self, Self) {
        let first = least(self.0, first.0);
        (Self(first), Self(self.0 - first))
    }
}

/// A length of time that ages are compared with, in seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Window(pub(crate) f64);

impl Window {
    /// Accepts 0 or more, and infinity.
    pub fn new(seconds: f64) -> Result<Self> {
        Error::Window.unless(seconds >= 0.0)?;
        Ok(Self(seconds))
    }

    /// The length in seconds.
    pub const fn seconds(self) -> f64 {
        self.0
    }

    pub(crate) fn is_at_most(self, other: Self) -> bool {
        Age(self.0).is_within(other)
    }

    /// Times an assist factor, which cannot take it past the longest setting.
    pub(crate) fn widened(self, factor: f64) -> Self {
        let wide = least(self.0 * factor, LONGEST_SETTING);
        Self(if wide > self.0 { wide } else { self.0 })
    }
}

impl From<Window> for f64 {
    fn from(window: Window) -> Self {
        window.0
    }
}

/// One instruction, unlike `f64::min`. A NaN `value` stays NaN.
fn least(value: f64, limit: f64) -> f64 {
    if limit < value { limit } else { value }
}

/// How long ago something happened, or "never".
///
/// This is an `Option<f64>` in eight bytes. "Never" is NaN, which stays NaN as time passes and
/// fails every comparison, so a step needs no branch for it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Age(f64);

impl Default for Age {
    fn default() -> Self {
        Self::NEVER
    }
}

impl Age {
    pub const NEVER: Self = Self(f64::NAN);
    pub const ZERO: Self = Self(0.0);

    /// `None` for a negative or NaN number.
    pub fn new(seconds: f64) -> Option<Self> {
        (seconds.is_sign_positive() && !seconds.is_nan()).then_some(Self(seconds))
    }

    /// An age that is just beyond the window.
    pub fn past(window: Window) -> Self {
        Self(least(window.0 + 2.0 * SLACK, OLDEST))
    }

    /// Negative if `later` is not.
    pub fn between(earlier: f64, later: f64) -> Self {
        Self(later - earlier)
    }

    pub fn seconds(self) -> Option<f64> {
        self.is_known().then_some(self.0)
    }

    pub fn is_known(self) -> bool {
        !self.0.is_nan()
    }

    /// Does not branch, because with many characters a contact is as good as random.
    pub fn set_if(&mut self, condition: bool, age: Self) {
        self.0 = f64::from_bits(select_unpredictable(condition, age.0.to_bits(), self.0.to_bits()));
    }

    pub fn max(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }

    pub fn advance(&mut self, delta: Delta) {
        self.advance_up_to(delta, Self(OLDEST));
    }

    pub fn advance_up_to(&mut self, delta: Delta, oldest: Self) {
        self.0 = least(self.0 + delta.0, oldest.0);
    }

    pub fn is_within(self, window: Window) -> bool {
        self.0 <= window.0 + SLACK
    }

    /// Known, and no longer within the window.
    pub fn is_beyond(self, window: Window) -> bool {
        self.0 > window.0 + SLACK
    }

    pub fn is_pause(self) -> bool {
        self.is_beyond(Window(LEEWAY_MAX_HIT_STOP))
    }

    /// The seconds of the window that remain; 0 for "never".
    pub fn left_of(self, window: Window) -> f64 {
        (window.0 - self.0).max(0.0)
    }

    pub fn has_passed(self, duration: Window) -> bool {
        self.0 >= duration.0 - SLACK
    }
}

/// When something happened on the game's clock, if it is known.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Stamp(pub Option<Time>);

impl Stamp {
    /// The age at `now`. A stamp far ahead of `now` means that the clock was reset, and is
    /// forgotten for good.
    pub fn age(&mut self, now: Time) -> Age {
        self.0.take_if(|stamp| stamp.0 - now.0 > MAX_LEAD);
        match self.0 {
            Some(stamp) if stamp.0 < now.0 => Age(now.0 - stamp.0),
            Some(_) => Age::ZERO,
            None => Age::NEVER,
        }
    }
}
