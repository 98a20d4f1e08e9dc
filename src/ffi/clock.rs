//! The caller's time callback.

use libc::c_void;

use super::boundary::borrow;
use crate::{Error, Result, Time};

/// Returns the time in seconds, from any starting point. It runs before the handle is borrowed,
/// so it may call the library, but it must not free that handle, throw or longjmp.
pub type LeewayClock = Option<unsafe extern "C" fn(user_data: *mut c_void) -> f64>;

#[derive(Clone, Copy)]
pub(super) struct Clock {
    pub callback: LeewayClock,
    pub user_data: *mut c_void,
}

/// Where a call gets its time. Twins differ in nothing else.
#[derive(Clone, Copy)]
pub(super) enum When {
    Now,
    At(f64),
}

impl When {
    /// The time of a call on `handle`. No borrow is alive while the callback runs.
    pub unsafe fn time<H: AsRef<Clock>>(self, handle: *const H) -> Result<Time> {
        let clock = *unsafe { borrow(handle) }?.as_ref();
        Time::new(match self {
            Self::Now => unsafe { clock.callback.ok_or(Error::NoClock)?(clock.user_data) },
            Self::At(seconds) => seconds,
        })
    }
}
