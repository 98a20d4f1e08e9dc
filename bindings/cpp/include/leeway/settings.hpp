// Generated from the settings' descriptions by `cargo xtask generate`. Do not edit.
// clang-format off
#pragma once

#include "detail.hpp"

namespace leeway {

template <class T>
struct Setting : detail::SettingOf<T> {};

namespace setting {
/// Grace after the last step on the ground. With 0, jumps from the ground still work. Default: 0.1.
inline constexpr Setting<double> coyote_time{{LEEWAY_SETTING_COYOTE_TIME, "coyote_time must be 0 to 5 s, or infinity"}};
/// How long a press waits for a chance to jump. With 0, a press on the ground still jumps. Default: 0.08.
inline constexpr Setting<double> buffer_time{{LEEWAY_SETTING_BUFFER_TIME, "buffer_time must be 0 to 5 s"}};
/// Grace after the last step on a wall. Default: 0.1.
inline constexpr Setting<double> wall_coyote_time{{LEEWAY_SETTING_WALL_COYOTE_TIME, "wall_coyote_time must be 0 to 5 s, or infinity"}};
/// How long a lagging contact is ignored after takeoff. Default: 0.1.
inline constexpr Setting<double> takeoff_guard{{LEEWAY_SETTING_TAKEOFF_GUARD, "takeoff_guard must be 0 to 5 s"}};
/// A tap counts as held this long. Default: 0.
inline constexpr Setting<double> min_hold_time{{LEEWAY_SETTING_MIN_HOLD_TIME, "min_hold_time must be 0 to 5 s"}};
/// After this, holding or releasing no longer matters. Default: infinity.
inline constexpr Setting<double> max_hold_time{{LEEWAY_SETTING_MAX_HOLD_TIME, "max_hold_time must be 0 to 5 s, or infinity"}};
/// Jumps allowed in the air between landings. Default: 0.
inline constexpr Setting<int> air_jumps{{LEEWAY_SETTING_AIR_JUMPS, "air_jumps must be 0 to 255"}};
/// Holding the button jumps again on each landing. Default: off.
inline constexpr Setting<bool> repeat_while_held{{LEEWAY_SETTING_REPEAT_WHILE_HELD, "repeat_while_held must be off or on"}};
/// Releasing the button drops a waiting press. Default: off.
inline constexpr Setting<bool> release_cancels{{LEEWAY_SETTING_RELEASE_CANCELS, "release_cancels must be off or on"}};
/// Multiplies the buffer time and both coyote times, for an assist mode. Default: 1.
inline constexpr Setting<double> assist{{LEEWAY_SETTING_ASSIST, "assist must be 1 to 5"}};
}  // namespace setting

template <class T>
struct ArcSetting : detail::SettingOf<T> {};

namespace arc_setting {
/// How high a held jump goes, in the game's own unit. Default: none.
inline constexpr ArcSetting<double> height{{LEEWAY_ARC_SETTING_HEIGHT, "height must be above 0, up to 1000000"}};
/// How long a held jump takes to get there. Default: none.
inline constexpr ArcSetting<double> time_to_apex{{LEEWAY_ARC_SETTING_TIME_TO_APEX, "time_to_apex must be 0.01 to 5 s"}};
/// The height of a jump that is cut at once, as a share of the full one. Default: 0.4.
inline constexpr ArcSetting<double> tap_height{{LEEWAY_ARC_SETTING_TAP_HEIGHT, "tap_height must be 0.01 to 1"}};
/// Multiplies gravity on the way down. Default: 1.5.
inline constexpr ArcSetting<double> fall_multiplier{{LEEWAY_ARC_SETTING_FALL_MULTIPLIER, "fall_multiplier must be 0.01 to 100"}};
/// Gravity is halved while a jump is slower than this share of the takeoff speed. Default: 0.
inline constexpr ArcSetting<double> apex_hang{{LEEWAY_ARC_SETTING_APEX_HANG, "apex_hang must be 0 to 1"}};
/// The fastest fall. Lower it for a glide or a wall slide. Default: infinity.
inline constexpr ArcSetting<double> max_fall_speed{{LEEWAY_ARC_SETTING_MAX_FALL_SPEED, "max_fall_speed must be 0 or more, or infinity"}};
/// The height of an air jump, as a share of the full one. Default: 1.
inline constexpr ArcSetting<double> air_jump_height{{LEEWAY_ARC_SETTING_AIR_JUMP_HEIGHT, "air_jump_height must be 0.01 to 100"}};
/// The height of a wall jump, as a share of the full one. Default: 1.
inline constexpr ArcSetting<double> wall_jump_height{{LEEWAY_ARC_SETTING_WALL_JUMP_HEIGHT, "wall_jump_height must be 0.01 to 100"}};
}  // namespace arc_setting

template <class T>
struct MoveSetting : detail::SettingOf<T> {};

namespace move_setting {
/// How long a finished move waits to be taken. Only this one is game time. Default: 0.15.
inline constexpr MoveSetting<double> buffer_time{{LEEWAY_MOVE_SETTING_BUFFER_TIME, "buffer_time must be 0 to 5 s"}};
/// The longest gap between two parts. Default: 0.25.
inline constexpr MoveSetting<double> gap_time{{LEEWAY_MOVE_SETTING_GAP_TIME, "gap_time must be 0 to 5 s"}};
/// How far apart the presses of a chord may be. Default: 0.05.
inline constexpr MoveSetting<double> chord_time{{LEEWAY_MOVE_SETTING_CHORD_TIME, "chord_time must be 0 to 5 s"}};
/// Where a tap becomes a hold. Default: 0.2.
inline constexpr MoveSetting<double> hold_time{{LEEWAY_MOVE_SETTING_HOLD_TIME, "hold_time must be 0 to 5 s"}};
/// How long a move is kept back, so that a single tap can turn out to be a double. Default: 0.
inline constexpr MoveSetting<double> delay_time{{LEEWAY_MOVE_SETTING_DELAY_TIME, "delay_time must be 0 to 5 s"}};
/// Multiplies the buffer, gap and chord times, for an assist mode. Default: 1.
inline constexpr MoveSetting<double> assist{{LEEWAY_MOVE_SETTING_ASSIST, "assist must be 1 to 5"}};
}  // namespace move_setting

/// A coyote time and a buffer time.
enum class Preset : LeewayPreset {
    precise = LEEWAY_PRESET_PRECISE,  ///< 0.06 s and 0.05 s.
    action = LEEWAY_PRESET_ACTION,  ///< 0.1 s and 0.08 s.
    casual = LEEWAY_PRESET_CASUAL,  ///< 0.13 s and 0.1 s.
    custom = LEEWAY_PRESET_CUSTOM,  ///< Only reported, never applied.
};

}  // namespace leeway
