//! Turns refused calls into Godot errors, each only once.

use std::ffi::CStr;
use std::sync::{Mutex, PoisonError};

use godot::global::godot_error;

use crate::handles::Result;

/// Remembers what one object has reported, so that a mistake made on every tick is shown once.
#[derive(Default)]
pub struct Reporter(Mutex<Vec<(&'static str, &'static CStr)>>);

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
        let mut reported = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if !reported.contains(&(call, message)) {
            reported.push((call, message));
            // A script's logger may call back into this object.
            drop(reported);
            godot_error!("{call}: {}.", message.to_string_lossy());
        }
    }
}
