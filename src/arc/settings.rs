//! An arc's settings.

use crate::Description;
use crate::settings::settings;

/// Of a jump or a launch, in the game's own unit.
pub(super) const MAX_HEIGHT: f64 = 1e6;

const FACTOR: Description = Description::number(0.01, 100.0).usually_up_to(3.0);

settings! {
    /// One setting of a [`JumpArc`](crate::JumpArc). None depends on another.
    ArcSetting {
        /// How high a held jump goes, in the game's own unit.
        Height, height: f64 =
            Description::number(f64::MIN_POSITIVE, MAX_HEIGHT).usually_up_to(400.0);
        /// How long a held jump takes to get there.
        TimeToApex, time_to_apex: f64 = Description::seconds(0.01).usually_up_to(1.0);
        /// The height of a jump that is cut at once, as a share of the full one.
        TapHeight, tap_height: f64 = Description::number(0.01, 1.0).by_default(0.4);
        /// Multiplies gravity on the way down.
        FallMultiplier, fall_multiplier: f64 = FACTOR.by_default(1.5);
        /// Gravity is halved while a jump is slower than this share of the takeoff speed.
        ApexHang, apex_hang: f64 = Description::number(0.0, 1.0).by_default(0.0);
        /// The fastest fall. Lower it for a glide or a wall slide.
        MaxFallSpeed, max_fall_speed: f64 = Description::number(0.0, f64::MAX)
            .or_endless()
            .by_default(f64::INFINITY)
            .usually_up_to(2000.0);
        /// The height of an air jump, as a share of the full one.
        AirJumpHeight, air_jump_height: f64 = FACTOR.by_default(1.0);
        /// The height of a wall jump, as a share of the full one.
        WallJumpHeight, wall_jump_height: f64 = FACTOR.by_default(1.0);
    }
}
