//! The arithmetic of an arc. It uses only operations that IEEE 754 rounds exactly, so its bits are
//! the same on every platform.

use libm::sqrt;

use super::settings::Settings;
use crate::Events;

/// What follows from the settings. Speeds and gravities here are positive.
#[derive(Clone, Copy, Debug)]
pub(super) struct Curve {
    pub takeoff_speed: f64,
    pub gravity: f64,
    cut_gravity: f64,
    fall_gravity: f64,
    /// A jump hangs while it is slower than this.
    band: f64,
    max_fall_speed: f64,
}

impl Curve {
    pub fn new(settings: &Settings) -> Self {
        let Settings { height, time_to_apex: time, apex_hang: hang, .. } = *settings;
        let takeoff_speed = 2.0 * height * (1.0 + hang) / (time * (1.0 + hang * hang));
        let gravity = takeoff_speed * (1.0 + hang) / time;
        Self {
            takeoff_speed,
            gravity,
            cut_gravity: gravity / settings.tap_height,
            fall_gravity: gravity * settings.fall_multiplier,
            band: hang * takeoff_speed,
            max_fall_speed: settings.max_fall_speed,
        }
    }

    /// The speed that peaks at `height`, with or without the hang.
    pub fn speed_to_reach(&self, height: f64, hangs: bool) -> f64 {
        let (work, band) = (self.gravity * height, if hangs { self.band * self.band } else { 0.0 });
        sqrt(if work >= band { 2.0 * work - band } else { work })
    }

    /// 4. Gravity from the top speed down: each stretch's gravity, and the speed at its end.
    #[inline]
    fn stretches(&self, events: Events) -> [(f64, f64); 4] {
        let band = if events.is_in_jump() { self.band } else { 0.0 };
        let rising = if events.contains(Events::CUT) { self.cut_gravity } else { self.gravity };
        [
            (rising, band),
            (rising * 0.5, 0.0),
            (self.fall_gravity * 0.5, -band.min(self.max_fall_speed)),
            (self.fall_gravity, -self.max_fall_speed),
        ]
    }

    /// 5. Integrates a step exactly, and gives its mean speed and its final one.
    #[inline]
    pub fn fly(&self, speed: f64, delta: f64, events: Events) -> (f64, f64) {
        let mut speed = if speed < -self.max_fall_speed { -self.max_fall_speed } else { speed };
        // Time is counted in shares of the step, so that most steps need no division.
        let (mut mean, mut left) = (0.0, 1.0);
        for (gravity, end) in self.stretches(events) {
            if speed > end {
                let loss = gravity * delta;
                let after = speed - loss * left;
                if after >= end {
                    return (mean + (speed + after) * 0.5 * left, after);
                }
                let share = ((speed - end) / loss).min(left);
                mean += (speed + end) * 0.5 * share;
                (speed, left) = (end, left - share);
            }
        }
        (mean + speed * left, speed)
    }

    /// How long a held jump takes to fall `height` from its apex.
    pub fn fall_time(&self, mut height: f64) -> f64 {
        let (mut time, mut speed) = (0.0, 0.0);
        let [_, _, falling @ ..] = self.stretches(Events::HELD);
        for (gravity, end) in falling.map(|(gravity, end)| (gravity, end.abs())) {
            let landing = sqrt(speed * speed + 2.0 * gravity * height);
            time += (landing.min(end) - speed) / gravity;
            if landing <= end {
                return time;
            }
            height -= (end * end - speed * speed) / (2.0 * gravity);
            speed = end;
        }
        time + height / speed
    }
}
