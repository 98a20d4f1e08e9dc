//! Turns refused calls into Godot errors, each only once.

use std::cell::RefCell;
use std::ffi::CStr;

use godot::global::godot_error;

use crate::handles::Result;

/// Remembers what one object has reported, so that a mistake made on every tick is shown once.
#[derive(Default)]
pub struct Reporter(RefCell<Vec<(&'static str, &'static CStr)>>);

impl Reporter {
    /// The result of `call`, or zero after reporting its error.
    #[inline]
    pub fn check<T: Default>(&self, call: &'static str, result: Result<T>) -> T {
        result.unwrap_or_else(|message| {
            self.report(call, message);
            T::default()
        })
    }

    #[cold]
    fn report(&self, call: &'static str, message: &'static CStr) {
        if !self.0.borrow().contains(&(call, message)) {
            self.0.borrow_mut().push((call, message));
            godot_error!("{call}: {}.", message.to_string_lossy());
        }
    }
}
