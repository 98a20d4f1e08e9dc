//! Owns the C handles.
//!
//! Each handle is live from `new` to `drop`, and its owner is `Send` but not `Sync`, which is all
//! that the C functions ask. Time is passed in, so no callback crosses the boundary.

use std::ffi::{CStr, CString};
use std::fmt::{self, Display};
use std::ops::Range;
use std::ptr::null_mut;

use leeway::ffi::*;
use leeway::{ArcSetting, Description, Setting};

/// Where a new LeewayArc starts: about three tiles of a 2D game, in pixels and seconds.
pub const ARC_HEIGHT: f64 = 100.0;
const ARC_TIME: f64 = 0.4;

/// Names the cause of a refused call.
#[derive(Clone, Copy, PartialEq)]
pub struct Refusal(pub &'static CStr);

impl Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.to_string_lossy().fmt(f)
    }
}

pub type Result<T> = std::result::Result<T, Refusal>;

/// Has settings that the core describes.
pub trait Tunable {
    const SETTINGS: &[Description];

    fn get(&self, setting: u32) -> Result<f64>;
    fn set(&self, setting: u32, value: f64) -> Result<()>;
}

fn check(status: LeewayStatus) -> Result<()> {
    match status {
        LEEWAY_OK => Ok(()),
        _ => Err(Refusal(unsafe { CStr::from_ptr(leeway_status_message(status)) })),
    }
}

fn ask<T: Default>(call: impl FnOnce(*mut T) -> LeewayStatus) -> Result<T> {
    let mut result = T::default();
    check(call(&mut result)).map(|()| result)
}

fn ask_if_known(call: impl FnOnce(*mut bool, *mut f64) -> LeewayStatus) -> Result<Option<f64>> {
    let mut known = false;
    ask(|value| call(&mut known, value)).map(|value| known.then_some(value))
}

fn fill<T: Clone + Default>(
    length: u32,
    call: impl FnOnce(*mut T, usize) -> LeewayStatus,
) -> Result<Vec<T>> {
    let mut items = vec![T::default(); length as usize];
    check(call(items.as_mut_ptr(), items.len())).map(|()| items)
}

/// A script's integer as one of the C enumerations. One that does not fit stays unknown.
pub fn code(number: i64) -> u32 {
    number.try_into().unwrap_or(u32::MAX)
}

/// Whether a stop of that length is a pause, and no longer hit-stop.
pub fn is_pause(seconds: f64) -> bool {
    ask(|pause| unsafe { leeway_stop_is_pause(seconds, pause) }).unwrap_or(true)
}

/// Declares an owner. If `new` ran out of memory, the handle is null and every call is refused.
macro_rules! owner {
    ($name:ident($handle:ty), $new:ident($($argument:expr),*), $free:ident) => {
        pub struct $name(*mut $handle);

        unsafe impl Send for $name {}

        impl Default for $name {
            fn default() -> Self {
                Self(ask(|out| unsafe { $new($($argument,)* out) }).unwrap_or_default())
            }
        }

        impl Drop for $name {
            fn drop(&mut self) {
                unsafe { $free(self.0) }
            }
        }
    };
}

/// Declares methods that pass their arguments to a C function, and return its result if any.
macro_rules! calls {
    ($($method:ident($($argument:ident: $type:ty),*) $(-> $result:ty)? = $function:ident;)*) => {
        $(calls!(@one $method($($argument: $type),*) $(-> $result)? = $function);)*
    };
    (@one $method:ident($($argument:ident: $type:ty),*) = $function:ident) => {
        #[inline]
        pub fn $method(&self, $($argument: $type),*) -> Result<()> {
            check(unsafe { $function(self.0, $($argument),*) })
        }
    };
    (@one $method:ident($($argument:ident: $type:ty),*) -> $result:ty = $function:ident) => {
        #[inline]
        pub fn $method(&self, $($argument: $type),*) -> Result<$result> {
            ask(|out| unsafe { $function(self.0, $($argument,)* out) })
        }
    };
}

macro_rules! snapshots {
    ($size:ident, $save:ident, $load:ident, $copy:ident) => {
        pub fn copy(&self, from: &Self) -> Result<()> {
            check(unsafe { $copy(self.0, from.0) })
        }

        pub fn save(&self) -> Result<godot::builtin::PackedByteArray> {
            let mut bytes = godot::builtin::PackedByteArray::new();
            bytes.resize($size());
            let room = bytes.as_mut_slice();
            check(unsafe { $save(self.0, room.as_mut_ptr(), room.len()) }).map(|()| bytes)
        }

        pub fn load(&self, bytes: &[u8]) -> Result<bool> {
            check(unsafe { $load(self.0, bytes.as_ptr(), bytes.len()) }).map(|()| true)
        }
    };
}

macro_rules! tunable {
    ($name:ident, $settings:expr, $get:ident, $set:ident) => {
        impl Tunable for $name {
            const SETTINGS: &[Description] = $settings;

            fn get(&self, setting: u32) -> Result<f64> {
                ask(|value| unsafe { $get(self.0, setting, value) })
            }

            fn set(&self, setting: u32, value: f64) -> Result<()> {
                check(unsafe { $set(self.0, setting, value) })
            }
        }
    };
}

owner!(Button(LeewayButton), leeway_button_new(None, null_mut()), leeway_button_free);

impl Button {
    calls! {
        set(now: f64, down: bool) = leeway_button_set_at;
        resync(down: bool) = leeway_button_resync;
        peek(now: f64, window: f64) -> bool = leeway_button_peek_at;
        consume(now: f64, window: f64) -> LeewayPress = leeway_button_consume_at;
        is_still_held(press: LeewayPress) -> bool = leeway_button_is_still_held;
        hold_time(now: f64) -> f64 = leeway_button_hold_time_at;
    }
    snapshots!(
        leeway_button_snapshot_size,
        leeway_button_save,
        leeway_button_load,
        leeway_button_copy
    );
}

owner!(Flag(LeewayFlag), leeway_flag_new(false, None, null_mut()), leeway_flag_free);

impl Flag {
    calls! {
        set(now: f64, value: bool) = leeway_flag_set_at;
        get() -> bool = leeway_flag_get;
        had_value(now: f64, value: bool, window: f64) -> bool = leeway_flag_had_value_at;
        kept_value(now: f64, value: bool, duration: f64) -> bool = leeway_flag_kept_value_at;
        forget_history() = leeway_flag_forget_history;
    }
    snapshots!(leeway_flag_snapshot_size, leeway_flag_save, leeway_flag_load, leeway_flag_copy);

    pub fn last_change(&self) -> Result<Option<f64>> {
        ask_if_known(|known, time| unsafe { leeway_flag_last_change(self.0, known, time) })
    }
}

owner!(Jump(LeewayJump), leeway_jump_new(), leeway_jump_free);
tunable!(Jump, Setting::ALL, leeway_jump_get, leeway_jump_set);

impl Jump {
    calls! {
        apply_preset(preset: LeewayPreset) = leeway_jump_apply_preset;
        preset() -> LeewayPreset = leeway_jump_get_preset;
        set_button(down: bool) = leeway_jump_set_button;
        resync_button(down: bool) = leeway_jump_resync_button;
        step(delta: f64, inputs: u32) -> u32 = leeway_jump_step;
        skip(delta: f64) = leeway_jump_skip;
        launch() -> bool = leeway_jump_launch;
        refill_air_jumps() = leeway_jump_refill_air_jumps;
        reset() = leeway_jump_reset;
        bounce() -> bool = leeway_jump_bounce;
        air_jumps_left() -> u32 = leeway_jump_air_jumps_left;
        set_air_jumps_left(count: u32) = leeway_jump_set_air_jumps_left;
        is_press_waiting() -> bool = leeway_jump_is_press_waiting;
        grace_left() -> f64 = leeway_jump_grace_left;
        hold() -> u32 = leeway_jump_hold;
        would_start(inputs: u32) -> u32 = leeway_jump_would_start;
    }
    snapshots!(leeway_jump_snapshot_size, leeway_jump_save, leeway_jump_load, leeway_jump_copy);

    /// Gives the events and the speed.
    #[inline]
    pub fn step_arc(&self, arc: &Arc, delta: f64, inputs: u32, speed: f64) -> Result<(u32, f64)> {
        let mut events = 0;
        let speed = ask(|out| unsafe {
            leeway_jump_step_arc(self.0, arc.0, delta, inputs, speed, &raw mut events, out)
        })?;
        Ok((events, speed))
    }
}

owner!(Arc(LeewayArc), leeway_arc_new(ARC_HEIGHT, ARC_TIME), leeway_arc_free);
tunable!(Arc, ArcSetting::ALL, leeway_arc_get, leeway_arc_set);

impl Arc {
    calls! {
        step(delta: f64, events: u32, speed: f64) -> f64 = leeway_arc_step;
        launch(height: f64) = leeway_arc_launch;
        reset() = leeway_arc_reset;
        takeoff_speed() -> f64 = leeway_arc_takeoff_speed;
        gravity() -> f64 = leeway_arc_gravity;
        air_time() -> f64 = leeway_arc_air_time;
    }
    snapshots!(leeway_arc_snapshot_size, leeway_arc_save, leeway_arc_load, leeway_arc_copy);
}

owner!(Moves(LeewayMoves), leeway_moves_new(), leeway_moves_free);

impl Moves {
    calls! {
        set(moves: LeewayMove, setting: LeewayMoveSetting, value: f64) = leeway_moves_set;
        newest_wins() -> bool = leeway_moves_get_newest_wins;
        set_newest_wins(on: bool) = leeway_moves_set_newest_wins;
        set_button(button: u32, down: bool) = leeway_moves_set_button;
        resync_button(button: u32, down: bool) = leeway_moves_resync_button;
        step(delta: f64, game_delta: f64) = leeway_moves_step;
        advance(delta: f64, game_delta: f64) -> LeewayMove = leeway_moves_advance;
        waiting() -> LeewayMove = leeway_moves_waiting;
        peek(allowed: LeewayMove) -> LeewayMove = leeway_moves_peek;
        take(allowed: LeewayMove) -> LeewayMove = leeway_moves_take;
        last_taken(among: LeewayMove) -> LeewayMove = leeway_moves_last_taken;
        is_held(one: LeewayMove) -> bool = leeway_moves_is_held;
        held_time(one: LeewayMove) -> f64 = leeway_moves_held_time;
        clear() = leeway_moves_clear;
    }
    snapshots!(leeway_moves_snapshot_size, leeway_moves_save, leeway_moves_load, leeway_moves_copy);

    pub fn add_button(&self, name: &CStr) -> Result<u32> {
        ask(|button| unsafe { leeway_moves_add_button(self.0, name.as_ptr(), button) })
    }

    pub fn add(&self, pattern: &CStr) -> Result<LeewayMove> {
        ask(|added| unsafe { leeway_moves_add(self.0, pattern.as_ptr(), added) })
    }

    /// The bytes of the word for which `add` refuses the pattern.
    pub fn find_fault(&self, pattern: &CStr) -> Result<Range<usize>> {
        let (mut fault, mut start) = (LEEWAY_OK, 0);
        let length = ask(|length| unsafe {
            leeway_moves_find_fault(
                self.0,
                pattern.as_ptr(),
                &raw mut fault,
                &raw mut start,
                length,
            )
        })?;
        Ok(start..start + length)
    }

    /// Gives the reason, and the move that is its cause.
    pub fn why(&self, one: LeewayMove, allowed: LeewayMove) -> Result<(LeewayWhy, LeewayMove)> {
        let mut why = 0;
        let other =
            ask(|other| unsafe { leeway_moves_why(self.0, one, allowed, &raw mut why, other) })?;
        Ok((why, other))
    }

    pub fn recent_presses(&self) -> Result<Vec<LeewayRecentPress>> {
        let mut count = 0;
        let mut presses = fill(LEEWAY_MAX_RECENT_PRESSES, |presses, length| unsafe {
            leeway_moves_recent_presses(self.0, presses, length, &raw mut count)
        })?;
        presses.truncate(count);
        Ok(presses)
    }
}

/// Godot's own strings hold no zero.
pub fn text(text: &impl Display) -> CString {
    CString::new(text.to_string()).unwrap_or_default()
}

pub fn pattern_uses(pattern: &CStr, name: &CStr) -> bool {
    ask(|uses| unsafe { leeway_pattern_uses(pattern.as_ptr(), name.as_ptr(), uses) })
        .unwrap_or(false)
}

pub fn why_message(why: LeewayWhy) -> String {
    unsafe { CStr::from_ptr(leeway_why_message(why)) }.to_string_lossy().into()
}

owner!(Tuner(LeewayTuner), leeway_tuner_new(), leeway_tuner_free);

impl Tuner {
    calls! {
        reset() = leeway_tuner_reset;
        count(count: LeewayCount) -> u32 = leeway_tuner_count;
        predict(side: LeewaySide, window: f64) -> i64 = leeway_tuner_predict;
    }
    snapshots!(leeway_tuner_snapshot_size, leeway_tuner_save, leeway_tuner_load, leeway_tuner_copy);

    pub fn merge(&self, other: &Self) -> Result<()> {
        check(unsafe { leeway_tuner_merge(self.0, other.0) })
    }

    pub fn step(&self, jump: &Jump, delta: f64, inputs: u32) -> Result<u32> {
        ask(|events| unsafe { leeway_tuner_step(self.0, jump.0, delta, inputs, events) })
    }

    pub fn skip(&self, jump: &Jump, delta: f64) -> Result<()> {
        check(unsafe { leeway_tuner_skip(self.0, jump.0, delta) })
    }

    pub fn suggest(&self, side: LeewaySide, share: f64) -> Result<Option<f64>> {
        ask_if_known(|known, window| unsafe {
            leeway_tuner_suggest(self.0, side, share, known, window)
        })
    }

    pub fn histogram(&self, side: LeewaySide, honoured: bool) -> Result<Vec<u32>> {
        fill(LEEWAY_HISTOGRAM_BINS, |bins, length| unsafe {
            leeway_tuner_histogram(self.0, side, honoured, bins, length)
        })
    }

    pub fn timeline(&self) -> Result<Vec<u32>> {
        fill(LEEWAY_TIMELINE_SAMPLES, |samples, length| unsafe {
            leeway_tuner_timeline(self.0, samples, length)
        })
    }

    pub fn text(&self, which: LeewayText) -> Result<String> {
        let text = fill(LEEWAY_TEXT_SIZE, |text, size| unsafe {
            leeway_tuner_text(self.0, which, text, size)
        })?;
        Ok(unsafe { CStr::from_ptr(text.as_ptr()) }.to_string_lossy().into())
    }
}
