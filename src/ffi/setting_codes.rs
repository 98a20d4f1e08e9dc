//! Generated from the settings' descriptions by `cargo xtask generate`. Do not edit.

use crate::codes::*;

/// Grace after the last step on the ground. With 0, jumps from the ground still work.
/// Range: 0 to 5 s, or infinity. Default: 0.1.
pub const LEEWAY_SETTING_COYOTE_TIME: LeewaySetting = 0;
/// How long a press waits for a chance to jump. With 0, a press on the ground still jumps.
/// Range: 0 to 5 s. Default: 0.08.
pub const LEEWAY_SETTING_BUFFER_TIME: LeewaySetting = 1;
/// Grace after the last step on a wall.
/// Range: 0 to 5 s, or infinity. Default: 0.1.
pub const LEEWAY_SETTING_WALL_COYOTE_TIME: LeewaySetting = 2;
/// How long a lagging contact is ignored after takeoff.
/// Range: 0 to 5 s. Default: 0.1.
pub const LEEWAY_SETTING_TAKEOFF_GUARD: LeewaySetting = 3;
/// A tap counts as held this long.
/// Range: 0 to 5 s. Default: 0.
pub const LEEWAY_SETTING_MIN_HOLD_TIME: LeewaySetting = 4;
/// After this, holding or releasing no longer matters.
/// Range: 0 to 5 s, or infinity. Default: infinity.
pub const LEEWAY_SETTING_MAX_HOLD_TIME: LeewaySetting = 5;
/// Jumps allowed in the air between landings.
/// Range: 0 to 255. Default: 0.
pub const LEEWAY_SETTING_AIR_JUMPS: LeewaySetting = 6;
/// Holding the button jumps again on each landing.
/// Range: off or on. Default: off.
pub const LEEWAY_SETTING_REPEAT_WHILE_HELD: LeewaySetting = 7;
/// Releasing the button drops a waiting press.
/// Range: off or on. Default: off.
pub const LEEWAY_SETTING_RELEASE_CANCELS: LeewaySetting = 8;
/// Multiplies the buffer time and both coyote times, for an assist mode.
/// Range: 1 to 5. Default: 1.
pub const LEEWAY_SETTING_ASSIST: LeewaySetting = 9;
/// How high a held jump goes, in the game's own unit.
/// Range: above 0, up to 1000000. Default: none.
pub const LEEWAY_ARC_SETTING_HEIGHT: LeewayArcSetting = 0;
/// How long a held jump takes to get there.
/// Range: 0.01 to 5 s. Default: none.
pub const LEEWAY_ARC_SETTING_TIME_TO_APEX: LeewayArcSetting = 1;
/// The height of a jump that is cut at once, as a share of the full one.
/// Range: 0.01 to 1. Default: 0.4.
pub const LEEWAY_ARC_SETTING_TAP_HEIGHT: LeewayArcSetting = 2;
/// Multiplies gravity on the way down.
/// Range: 0.01 to 100. Default: 1.5.
pub const LEEWAY_ARC_SETTING_FALL_MULTIPLIER: LeewayArcSetting = 3;
/// Gravity is halved while a jump is slower than this share of the takeoff speed.
/// Range: 0 to 1. Default: 0.
pub const LEEWAY_ARC_SETTING_APEX_HANG: LeewayArcSetting = 4;
/// The fastest fall. Lower it for a glide or a wall slide.
/// Range: 0 or more, or infinity. Default: infinity.
pub const LEEWAY_ARC_SETTING_MAX_FALL_SPEED: LeewayArcSetting = 5;
/// The height of an air jump, as a share of the full one.
/// Range: 0.01 to 100. Default: 1.
pub const LEEWAY_ARC_SETTING_AIR_JUMP_HEIGHT: LeewayArcSetting = 6;
/// The height of a wall jump, as a share of the full one.
/// Range: 0.01 to 100. Default: 1.
pub const LEEWAY_ARC_SETTING_WALL_JUMP_HEIGHT: LeewayArcSetting = 7;
/// How long a finished move waits to be taken. Only this one is game time.
/// Range: 0 to 5 s. Default: 0.15.
pub const LEEWAY_MOVE_SETTING_BUFFER_TIME: LeewayMoveSetting = 0;
/// The longest gap between two parts.
/// Range: 0 to 5 s. Default: 0.25.
pub const LEEWAY_MOVE_SETTING_GAP_TIME: LeewayMoveSetting = 1;
/// How far apart the presses of a chord may be.
/// Range: 0 to 5 s. Default: 0.05.
pub const LEEWAY_MOVE_SETTING_CHORD_TIME: LeewayMoveSetting = 2;
/// Where a tap becomes a hold.
/// Range: 0 to 5 s. Default: 0.2.
pub const LEEWAY_MOVE_SETTING_HOLD_TIME: LeewayMoveSetting = 3;
/// How long a move is kept back, so that a single tap can turn out to be a double.
/// Range: 0 to 5 s. Default: 0.
pub const LEEWAY_MOVE_SETTING_DELAY_TIME: LeewayMoveSetting = 4;
/// Multiplies the buffer, gap and chord times, for an assist mode.
/// Range: 1 to 5. Default: 1.
pub const LEEWAY_MOVE_SETTING_ASSIST: LeewayMoveSetting = 5;
/// Coyote time 0.06 s, buffer time 0.05 s.
pub const LEEWAY_PRESET_PRECISE: LeewayPreset = 0;
/// Coyote time 0.1 s, buffer time 0.08 s.
pub const LEEWAY_PRESET_ACTION: LeewayPreset = 1;
/// Coyote time 0.13 s, buffer time 0.1 s.
pub const LEEWAY_PRESET_CASUAL: LeewayPreset = 2;
