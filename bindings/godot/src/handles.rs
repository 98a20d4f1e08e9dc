//! Owns the C handles.
//!
//! Each handle is live from `new` to `drop`, and its owner is not `Sync`, which is all that the C
//! functions ask. Time is passed in, so no callback crosses the boundary.

use std::ffi::CStr;
use std::ptr::null_mut;

use leeway::ffi::*;

/// A refused call has a message that names the cause.
pub type Result<T> = std::result::Result<T, &'static CStr>;

fn check(status: LeewayStatus) -> Result<()> {
    match status {
        LEEWAY_OK => Ok(()),
        _ => Err(unsafe { CStr::from_ptr(leeway_status_message(status)) }),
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

/// Declares an owner. If `new` ran out of memory, the handle is null and every call is refused.
macro_rules! owner {
    ($name:ident($handle:ty), $new:ident($($argument:expr),*), $free:ident) => {
        pub struct $name(*mut $handle);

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
        pub fn $method(&self, $($argument: $type),*) -> Result<()> {
            check(unsafe { $function(self.0, $($argument),*) })
        }
    };
    (@one $method:ident($($argument:ident: $type:ty),*) -> $result:ty = $function:ident) => {
        pub fn $method(&self, $($argument: $type),*) -> Result<$result> {
            ask(|out| unsafe { $function(self.0, $($argument,)* out) })
        }
    };
}

macro_rules! snapshots {
    ($size:ident, $save:ident, $load:ident) => {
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
    snapshots!(leeway_button_snapshot_size, leeway_button_save, leeway_button_load);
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
    snapshots!(leeway_flag_snapshot_size, leeway_flag_save, leeway_flag_load);

    pub fn last_change(&self) -> Result<Option<f64>> {
        ask_if_known(|known, time| unsafe { leeway_flag_last_change(self.0, known, time) })
    }
}

owner!(Jump(LeewayJump), leeway_jump_new(), leeway_jump_free);

impl Jump {
    calls! {
        apply_preset(preset: LeewayPreset) = leeway_jump_apply_preset;
        preset() -> LeewayPreset = leeway_jump_get_preset;
        set(setting: LeewaySetting, value: f64) = leeway_jump_set;
        get(setting: LeewaySetting) -> f64 = leeway_jump_get;
        set_button(down: bool) = leeway_jump_set_button;
        resync_button(down: bool) = leeway_jump_resync_button;
        step(delta: f64, inputs: u32) -> u32 = leeway_jump_step;
        skip(delta: f64) = leeway_jump_skip;
        launch() -> bool = leeway_jump_launch;
        refill_air_jumps() = leeway_jump_refill_air_jumps;
        reset() = leeway_jump_reset;
    }
    snapshots!(leeway_jump_snapshot_size, leeway_jump_save, leeway_jump_load);
}

owner!(Tuner(LeewayTuner), leeway_tuner_new(), leeway_tuner_free);

impl Tuner {
    calls! {
        reset() = leeway_tuner_reset;
        count(count: LeewayCount) -> u32 = leeway_tuner_count;
        predict(side: LeewaySide, window: f64) -> i64 = leeway_tuner_predict;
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
