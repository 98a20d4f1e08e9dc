//! Generated from the settings' descriptions by `cargo xtask generate`. Do not edit.

macro_rules! with_jump_settings {
    ($declare:ident! { $($class:tt)* }) => { $declare! { $($class)* settings {
        /// Grace after the last step on the ground. With 0, jumps from the ground still work. It takes 0 to 5 s, or infinity.
        #[export(range = (0.0, 0.5, 0.001, or_greater, suffix = "s"))]
        coyote_time, get_coyote_time, set_coyote_time, read_coyote_time: f64 = LEEWAY_SETTING_COYOTE_TIME;
        /// How long a press waits for a chance to jump. With 0, a press on the ground still jumps. It takes 0 to 5 s.
        #[export(range = (0.0, 0.5, 0.001, or_greater, suffix = "s"))]
        buffer_time, get_buffer_time, set_buffer_time, read_buffer_time: f64 = LEEWAY_SETTING_BUFFER_TIME;
        /// Grace after the last step on a wall. It takes 0 to 5 s, or infinity.
        #[export(range = (0.0, 0.5, 0.001, or_greater, suffix = "s"))]
        wall_coyote_time, get_wall_coyote_time, set_wall_coyote_time, read_wall_coyote_time: f64 = LEEWAY_SETTING_WALL_COYOTE_TIME;
        /// How long a lagging contact is ignored after takeoff. It takes 0 to 5 s.
        #[export(range = (0.0, 0.5, 0.001, or_greater, suffix = "s"))]
        takeoff_guard, get_takeoff_guard, set_takeoff_guard, read_takeoff_guard: f64 = LEEWAY_SETTING_TAKEOFF_GUARD;
        /// A tap counts as held this long. It takes 0 to 5 s.
        #[export(range = (0.0, 0.5, 0.001, or_greater, suffix = "s"))]
        min_hold_time, get_min_hold_time, set_min_hold_time, read_min_hold_time: f64 = LEEWAY_SETTING_MIN_HOLD_TIME;
        /// After this, holding or releasing no longer matters. It takes 0 to 5 s, or infinity.
        #[export(range = (0.0, 1.0, 0.001, or_greater, suffix = "s"))]
        max_hold_time, get_max_hold_time, set_max_hold_time, read_max_hold_time: f64 = LEEWAY_SETTING_MAX_HOLD_TIME;
        /// Jumps allowed in the air between landings. It takes 0 to 255.
        #[export(range = (0.0, 5.0, 1.0, or_greater))]
        air_jumps, get_air_jumps, set_air_jumps, read_air_jumps: i64 = LEEWAY_SETTING_AIR_JUMPS;
        /// Holding the button jumps again on each landing.
        #[export]
        repeat_while_held, get_repeat_while_held, set_repeat_while_held, read_repeat_while_held: bool = LEEWAY_SETTING_REPEAT_WHILE_HELD;
        /// Releasing the button drops a waiting press.
        #[export]
        release_cancels, get_release_cancels, set_release_cancels, read_release_cancels: bool = LEEWAY_SETTING_RELEASE_CANCELS;
        /// Multiplies the buffer time and both coyote times, for an assist mode. It takes 1 to 5.
        #[export(range = (1.0, 3.0, 0.01, or_greater))]
        assist, get_assist, set_assist, read_assist: f64 = LEEWAY_SETTING_ASSIST;
    }}};
}

macro_rules! with_arc_settings {
    ($declare:ident! { $($class:tt)* }) => { $declare! { $($class)* settings {
        /// How high a held jump goes, in the game's own unit. It takes above 0, up to 1000000.
        #[export(range = (0.01, 400.0, 0.01, or_greater, exp))]
        height, get_height, set_height, read_height: f64 = LEEWAY_ARC_SETTING_HEIGHT;
        /// How long a held jump takes to get there. It takes 0.01 to 5 s.
        #[export(range = (0.01, 1.0, 0.001, or_greater, suffix = "s"))]
        time_to_apex, get_time_to_apex, set_time_to_apex, read_time_to_apex: f64 = LEEWAY_ARC_SETTING_TIME_TO_APEX;
        /// The height of a jump that is cut at once, as a share of the full one. It takes 0.01 to 1.
        #[export(range = (0.01, 1.0, 0.01))]
        tap_height, get_tap_height, set_tap_height, read_tap_height: f64 = LEEWAY_ARC_SETTING_TAP_HEIGHT;
        /// Multiplies gravity on the way down. It takes 0.01 to 100.
        #[export(range = (0.01, 3.0, 0.01, or_greater))]
        fall_multiplier, get_fall_multiplier, set_fall_multiplier, read_fall_multiplier: f64 = LEEWAY_ARC_SETTING_FALL_MULTIPLIER;
        /// Gravity is halved while a jump is slower than this share of the takeoff speed. It takes 0 to 1.
        #[export(range = (0.0, 1.0, 0.01))]
        apex_hang, get_apex_hang, set_apex_hang, read_apex_hang: f64 = LEEWAY_ARC_SETTING_APEX_HANG;
        /// The fastest fall. Lower it for a glide or a wall slide. It takes 0 or more, or infinity.
        #[export(range = (0.0, 2000.0, 0.01, or_greater, exp))]
        max_fall_speed, get_max_fall_speed, set_max_fall_speed, read_max_fall_speed: f64 = LEEWAY_ARC_SETTING_MAX_FALL_SPEED;
        /// The height of an air jump, as a share of the full one. It takes 0.01 to 100.
        #[export(range = (0.01, 3.0, 0.01, or_greater))]
        air_jump_height, get_air_jump_height, set_air_jump_height, read_air_jump_height: f64 = LEEWAY_ARC_SETTING_AIR_JUMP_HEIGHT;
        /// The height of a wall jump, as a share of the full one. It takes 0.01 to 100.
        #[export(range = (0.01, 3.0, 0.01, or_greater))]
        wall_jump_height, get_wall_jump_height, set_wall_jump_height, read_wall_jump_height: f64 = LEEWAY_ARC_SETTING_WALL_JUMP_HEIGHT;
    }}};
}

macro_rules! with_move_settings {
    ($declare:ident! { $($class:tt)* }) => { $declare! { $($class)* settings {
        /// How long a finished move waits to be taken. Only this one is game time. It takes 0 to 5 s.
        #[export(range = (0.0, 0.5, 0.001, or_greater, suffix = "s"))]
        buffer_time, get_buffer_time, set_buffer_time, read_buffer_time: f64 = LEEWAY_MOVE_SETTING_BUFFER_TIME;
        /// The longest gap between two parts. It takes 0 to 5 s.
        #[export(range = (0.0, 1.0, 0.001, or_greater, suffix = "s"))]
        gap_time, get_gap_time, set_gap_time, read_gap_time: f64 = LEEWAY_MOVE_SETTING_GAP_TIME;
        /// How far apart the presses of a chord may be. It takes 0 to 5 s.
        #[export(range = (0.0, 0.25, 0.001, or_greater, suffix = "s"))]
        chord_time, get_chord_time, set_chord_time, read_chord_time: f64 = LEEWAY_MOVE_SETTING_CHORD_TIME;
        /// Where a tap becomes a hold. It takes 0 to 5 s.
        #[export(range = (0.0, 2.0, 0.001, or_greater, suffix = "s"))]
        hold_time, get_hold_time, set_hold_time, read_hold_time: f64 = LEEWAY_MOVE_SETTING_HOLD_TIME;
        /// How long a move is kept back, so that a single tap can turn out to be a double. It takes 0 to 5 s.
        #[export(range = (0.0, 0.5, 0.001, or_greater, suffix = "s"))]
        delay_time, get_delay_time, set_delay_time, read_delay_time: f64 = LEEWAY_MOVE_SETTING_DELAY_TIME;
        /// Multiplies the buffer, gap and chord times, for an assist mode. It takes 1 to 5.
        #[export(range = (1.0, 3.0, 0.01, or_greater))]
        assist, get_assist, set_assist, read_assist: f64 = LEEWAY_MOVE_SETTING_ASSIST;
    }}};
}

macro_rules! preset_constants {
    ($Class:ident) => {
        #[godot_api(secondary)]
        impl $Class {
            /// Coyote time 0.06 s, buffer time 0.05 s.
            #[constant]
            const PRESET_PRECISE: u32 = LEEWAY_PRESET_PRECISE;
            /// Coyote time 0.1 s, buffer time 0.08 s.
            #[constant]
            const PRESET_ACTION: u32 = LEEWAY_PRESET_ACTION;
            /// Coyote time 0.13 s, buffer time 0.1 s.
            #[constant]
            const PRESET_CASUAL: u32 = LEEWAY_PRESET_CASUAL;
        }
    };
}

pub const PRESETS: &str = "Precise,Action,Casual,Custom";
