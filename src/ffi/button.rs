//! `leeway_button_*`

use libc::{c_void, size_t};

use super::boundary::{answer, borrow, borrow_mut, change, copy, create, destroy, fill, load, run};
use super::clock::{Clock, LeewayClock, When};
use crate::codes::LeewayStatus;
use crate::{Button, Press, Result, Time, Window};

/// Was it pressed a moment ago, and is that same press still held? For a dash, an attack or a
/// parry.
pub struct LeewayButton {
    button: Button,
    clock: Clock,
}

impl AsRef<Clock> for LeewayButton {
    fn as_ref(&self) -> &Clock {
        &self.clock
    }
}

/// Names one press; 0 is no press. It means something only to its own handle, and rolls back
/// with it.
pub type LeewayPress = u64;

unsafe fn timed<T>(
    handle: *mut LeewayButton,
    when: When,
    call: impl FnOnce(&mut Button, Time) -> Result<T>,
) -> Result<T> {
    let now = unsafe { when.time(handle) }?;
    call(&mut unsafe { borrow_mut(handle) }?.button, now)
}

unsafe fn set(handle: *mut LeewayButton, when: When, down: bool) -> LeewayStatus {
    run(|| unsafe {
        timed(handle, when, |button, now| {
            button.set(now, down);
            Ok(())
        })
    })
}

unsafe fn peek(handle: *mut LeewayButton, when: When, window: f64) -> Result<bool> {
    unsafe { timed(handle, when, |button, now| Ok(button.peek(now, Window::new(window)?))) }
}

unsafe fn consume(handle: *mut LeewayButton, when: When, window: f64) -> Result<LeewayPress> {
    unsafe { timed(handle, when, |button, now| Ok(button.consume(now, Window::new(window)?))) }
        .map(|press| press.map_or(0, Press::get))
}

unsafe fn hold_time(handle: *mut LeewayButton, when: When) -> Result<f64> {
    unsafe { timed(handle, when, |button, now| Ok(button.hold_time(now))) }
}

/// Makes a button that is up. `clock` may be NULL if only the `_at` calls are used. `user_data`
/// is passed to it, and may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_button_new(
    clock: LeewayClock,
    user_data: *mut c_void,
    button: *mut *mut LeewayButton,
) -> LeewayStatus {
    let clock = Clock { callback: clock, user_data };
    unsafe { create(button, || Ok(LeewayButton { button: Button::new(), clock })) }
}

/// Frees a button. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_button_free(button: *mut LeewayButton) {
    unsafe { destroy(button) }
}

/// Gives `to` the state of `from`. It keeps its own clock.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_button_copy(
    to: *mut LeewayButton,
    from: *const LeewayButton,
) -> LeewayStatus {
    unsafe { copy(to, from, |to, from| to.button.clone_from(&from.button)) }
}

/// Moves the button. Up to down is a press, which replaces any pending one and stays pending
/// after its release. A repeated value changes nothing, so polling and key repeat are safe.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_button_set(button: *mut LeewayButton, down: bool) -> LeewayStatus {
    unsafe { set(button, When::Now, down) }
}

/// `leeway_button_set` at a given time, such as an event's timestamp.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_button_set_at(
    button: *mut LeewayButton,
    now: f64,
    down: bool,
) -> LeewayStatus {
    unsafe { set(button, When::At(now), down) }
}

/// States the real position without making a press, for focus loss and the end of a pause. A
/// pending press is dropped and counts as released. An earlier, spent press stays held if `down`
/// is true and it was never released.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_button_resync(
    button: *mut LeewayButton,
    down: bool,
) -> LeewayStatus {
    unsafe { change(button, |handle| handle.button.resync(down)) }
}

/// Whether a press is pending and within `window` seconds (usually 0.05 to 0.15). Spends nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_button_peek(
    button: *mut LeewayButton,
    window: f64,
    pressed: *mut bool,
) -> LeewayStatus {
    unsafe { answer(pressed, || peek(button, When::Now, window)) }
}

/// `leeway_button_peek` at a given time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_button_peek_at(
    button: *mut LeewayButton,
    now: f64,
    window: f64,
    pressed: *mut bool,
) -> LeewayStatus {
    unsafe { answer(pressed, || peek(button, When::At(now), window)) }
}

/// The same test as `leeway_button_peek`, and clears the pending press either way. Gives the
/// press, or 0. Call it only when the action is possible: called on every tick, it throws early
/// presses away.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_button_consume(
    button: *mut LeewayButton,
    window: f64,
    press: *mut LeewayPress,
) -> LeewayStatus {
    unsafe { answer(press, || consume(button, When::Now, window)) }
}

/// `leeway_button_consume` at a given time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_button_consume_at(
    button: *mut LeewayButton,
    now: f64,
    window: f64,
    press: *mut LeewayPress,
) -> LeewayStatus {
    unsafe { answer(press, || consume(button, When::At(now), window)) }
}

/// True until that very press is released. False for 0, and after a release and a new press.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_button_is_still_held(
    button: *const LeewayButton,
    press: LeewayPress,
    held: *mut bool,
) -> LeewayStatus {
    unsafe {
        answer(held, || {
            let button = &borrow(button)?.button;
            Ok(Press::new(press).is_some_and(|press| button.is_still_held(press)))
        })
    }
}

/// Seconds for which the latest press has been held; 0 once it is released.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_button_hold_time(
    button: *mut LeewayButton,
    seconds: *mut f64,
) -> LeewayStatus {
    unsafe { answer(seconds, || hold_time(button, When::Now)) }
}

/// `leeway_button_hold_time` at a given time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_button_hold_time_at(
    button: *mut LeewayButton,
    now: f64,
    seconds: *mut f64,
) -> LeewayStatus {
    unsafe { answer(seconds, || hold_time(button, When::At(now))) }
}

/// `LEEWAY_BUTTON_SNAPSHOT_SIZE`, of the loaded library.
#[unsafe(no_mangle)]
pub extern "C" fn leeway_button_snapshot_size() -> size_t {
    Button::SNAPSHOT_SIZE
}

/// Writes a snapshot. It holds a reading of the clock, so roll the clock back with it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_button_save(
    button: *const LeewayButton,
    bytes: *mut u8,
    size: size_t,
) -> LeewayStatus {
    unsafe { fill(bytes, size, || Ok(borrow(button)?.button.save())) }
}

/// Returns to a snapshot, and keeps the clock.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_button_load(
    button: *mut LeewayButton,
    bytes: *const u8,
    size: size_t,
) -> LeewayStatus {
    unsafe { load(button, bytes, size, |handle, bytes| handle.button.load(bytes)) }
}
