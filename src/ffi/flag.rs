//! `leeway_flag_*`

use libc::{c_void, size_t};

use super::boundary::{
    answer, answer_if_known, borrow, borrow_mut, change, copy, create, destroy, fill, load, run,
};
use super::clock::{Clock, LeewayClock, When};
use crate::codes::LeewayStatus;
use crate::{Flag, Result, Time, Window};

/// Was this true a moment ago? For the ground, a wall or a combo window.
pub struct LeewayFlag {
    flag: Flag,
    clock: Clock,
}

impl AsRef<Clock> for LeewayFlag {
    fn as_ref(&self) -> &Clock {
        &self.clock
    }
}

unsafe fn set(handle: *mut LeewayFlag, when: When, value: bool) -> LeewayStatus {
    run(|| unsafe {
        let now = when.time(handle)?;
        borrow_mut(handle)?.flag.set(now, value);
        Ok(())
    })
}

unsafe fn ask(
    handle: *mut LeewayFlag,
    when: When,
    question: impl FnOnce(&mut Flag, Time, bool, Window) -> bool,
    value: bool,
    window: f64,
) -> Result<bool> {
    let now = unsafe { when.time(handle) }?;
    Ok(question(&mut unsafe { borrow_mut(handle) }?.flag, now, value, Window::new(window)?))
}

/// Makes a flag with no known change. `clock` may be NULL if only the `_at` calls are used.
/// `user_data` is passed to it, and may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_flag_new(
    value: bool,
    clock: LeewayClock,
    user_data: *mut c_void,
    flag: *mut *mut LeewayFlag,
) -> LeewayStatus {
    let clock = Clock { callback: clock, user_data };
    unsafe { create(flag, || Ok(LeewayFlag { flag: Flag::new(value), clock })) }
}

/// Frees a flag. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_flag_free(flag: *mut LeewayFlag) {
    unsafe { destroy(flag) }
}

/// Gives `to` the state of `from`. It keeps its own clock.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_flag_copy(
    to: *mut LeewayFlag,
    from: *const LeewayFlag,
) -> LeewayStatus {
    unsafe { copy(to, from, |to, from| to.flag.clone_from(&from.flag)) }
}

/// Sets the value and stamps a change. A repeated value changes nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_flag_set(flag: *mut LeewayFlag, value: bool) -> LeewayStatus {
    unsafe { set(flag, When::Now, value) }
}

/// `leeway_flag_set` at a given time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_flag_set_at(
    flag: *mut LeewayFlag,
    now: f64,
    value: bool,
) -> LeewayStatus {
    unsafe { set(flag, When::At(now), value) }
}

/// The value now.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_flag_get(
    flag: *const LeewayFlag,
    value: *mut bool,
) -> LeewayStatus {
    unsafe { answer(value, || Ok(borrow(flag)?.flag.get())) }
}

/// Whether it has `value` now, or the last change is within `window` seconds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_flag_had_value(
    flag: *mut LeewayFlag,
    value: bool,
    window: f64,
    had: *mut bool,
) -> LeewayStatus {
    unsafe { answer(had, || ask(flag, When::Now, Flag::had_value, value, window)) }
}

/// `leeway_flag_had_value` at a given time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_flag_had_value_at(
    flag: *mut LeewayFlag,
    now: f64,
    value: bool,
    window: f64,
    had: *mut bool,
) -> LeewayStatus {
    unsafe { answer(had, || ask(flag, When::At(now), Flag::had_value, value, window)) }
}

/// Whether it has `value` now, and `duration` seconds have passed since the last change or no
/// change is known. For debouncing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_flag_kept_value(
    flag: *mut LeewayFlag,
    value: bool,
    duration: f64,
    kept: *mut bool,
) -> LeewayStatus {
    unsafe { answer(kept, || ask(flag, When::Now, Flag::kept_value, value, duration)) }
}

/// `leeway_flag_kept_value` at a given time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_flag_kept_value_at(
    flag: *mut LeewayFlag,
    now: f64,
    value: bool,
    duration: f64,
    kept: *mut bool,
) -> LeewayStatus {
    unsafe { answer(kept, || ask(flag, When::At(now), Flag::kept_value, value, duration)) }
}

/// When the value last changed. `known` is false, and `time` 0, before any change and after
/// `leeway_flag_forget_history`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_flag_last_change(
    flag: *const LeewayFlag,
    known: *mut bool,
    time: *mut f64,
) -> LeewayStatus {
    unsafe {
        answer_if_known(known, time, || Ok(borrow(flag)?.flag.last_change().map(Time::seconds)))
    }
}

/// Forgets the last change and keeps the value, so that a window is used only once.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_flag_forget_history(flag: *mut LeewayFlag) -> LeewayStatus {
    unsafe { change(flag, |handle| handle.flag.forget_history()) }
}

/// `LEEWAY_FLAG_SNAPSHOT_SIZE`, of the loaded library.
#[unsafe(no_mangle)]
pub extern "C" fn leeway_flag_snapshot_size() -> size_t {
    Flag::SNAPSHOT_SIZE
}

/// Writes a snapshot. It holds a reading of the clock, so roll the clock back with it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_flag_save(
    flag: *const LeewayFlag,
    bytes: *mut u8,
    size: size_t,
) -> LeewayStatus {
    unsafe { fill(bytes, size, || Ok(borrow(flag)?.flag.save())) }
}

/// Returns to a snapshot, and keeps the clock.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_flag_load(
    flag: *mut LeewayFlag,
    bytes: *const u8,
    size: size_t,
) -> LeewayStatus {
    unsafe { load(flag, bytes, size, |handle, bytes| handle.flag.load(bytes)) }
}
