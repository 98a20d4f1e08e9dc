//! The time rules. Every comparison of times is in this file.

use core::hint::select_unpredictable;

use crate::{Error, Result};

/// Above any rounding (an `f32` 0.1, a step of 0.016667) and below any tick. Without it, a press
/// exactly six 60 Hz ticks old passes a 0.1 s window on some ticks and fails it on others.
const SLACK: f64 = 0.0001;

/// Engines stamp events ahead of the fixed step that reads them, but never this far.
const MAX_LEAD: f64 = 0.5;

/// A step counts for at most this long, so that one hitch cannot eat a whole window.
const MAX_STEP: f64 = 0.05;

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
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Delta(f64);

impl Delta {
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
        Self(self.0.min(MAX_STEP))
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
}

/// How long ago something happened, or "never".
///
/// This is an `Option<f64>` in eight bytes. "Never" is NaN, which stays NaN as time passes and
/// fails every comparison, so a step needs no branch for it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Age(f64);

impl Age {
    pub const NEVER: Self = Self(f64::NAN);
    pub const ZERO: Self = Self(0.0);

    /// `None` for a negative or NaN number.
    pub fn new(seconds: f64) -> Option<Self> {
        (seconds.is_sign_positive() && !seconds.is_nan()).then_some(Self(seconds))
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
        self.0 += delta.0;
    }

    pub fn is_within(self, window: Window) -> bool {
        self.0 <= window.0 + SLACK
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
