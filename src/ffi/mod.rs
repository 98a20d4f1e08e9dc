//! The C ABI: null checks, the clock callback and status codes, and no timing logic.
//!
//! # Safety
//!
//! One contract holds for every function. A pointer is null, or valid for its type and stated
//! size. A handle came from its `_new`, has not been freed, and is used by one thread at a time.
//! A clock does not unwind, and does not free the handle that calls it.

#![allow(clippy::missing_safety_doc, reason = "the contract stands once, above")]

mod arc;
mod boundary;
mod button;
mod clock;
mod flag;
#[cfg(freestanding)]
mod freestanding;
mod jump;
mod moves;
mod setting_codes;
mod tuner;

pub use crate::codes::*;
pub use arc::*;
pub use button::*;
pub use clock::LeewayClock;
pub use flag::*;
pub use jump::*;
pub use moves::*;
pub use setting_codes::*;
pub use tuner::*;

use libc::c_char;

use crate::{Error, Window, stop_is_pause};

/// Names the cause of a status, in English. Never NULL; the text is static, so do not free it.
#[unsafe(no_mangle)]
pub extern "C" fn leeway_status_message(status: LeewayStatus) -> *const c_char {
    match Error::from_repr(status) {
        Some(error) => error.message(),
        None if status == LEEWAY_OK => c"success",
        None => c"unknown status",
    }
    .as_ptr()
}

/// The ABI of the loaded library. It rises when calls are added, and older callers keep working.
#[unsafe(no_mangle)]
pub extern "C" fn leeway_abi_version() -> u32 {
    LEEWAY_ABI_VERSION
}

/// Whether a stop of the game that lasted `seconds` of real time was a pause, which should end with
/// a resync. A shorter one is hit-stop, through which presses wait.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_stop_is_pause(seconds: f64, pause: *mut bool) -> LeewayStatus {
    unsafe { boundary::answer(pause, || Window::new(seconds).map(stop_is_pause)) }
}
