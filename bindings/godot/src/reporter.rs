//! Turns refused calls into Godot errors, each only once.

use std::fmt::Display;
use std::sync::Mutex;

use godot::global::godot_error;

use crate::reply::Reply;
use crate::shared::lock;

/// How many of its latest errors an object remembers.
const MEMORY: usize = 64;

/// A result, or zero and an error.
pub type Checked<T> = Reply<T, Option<Complaint>>;

/// An error that is printed when it is dropped.
pub struct Complaint(Box<str>);

impl Drop for Complaint {
    fn drop(&mut self) {
        godot_error!("{}", self.0);
    }
}

/// Remembers what one object has reported, so that a mistake made on every tick is shown once.
#[derive(Default)]
pub struct Reporter(Mutex<Vec<String>>);

impl Reporter {
    #[inline]
    pub fn check<T: Default>(
        &self,
        call: impl Display,
        result: Result<T, impl Display>,
    ) -> Checked<T> {
        match result {
            Ok(value) => Reply { value, afterwards: None },
            Err(cause) => Reply { value: T::default(), afterwards: self.complain(&call, &cause) },
        }
    }

    #[cold]
    pub fn complain(&self, call: &dyn Display, cause: &dyn Display) -> Option<Complaint> {
        let (mut reported, message) = (lock(&self.0), format!("{call}: {cause}."));
        if reported.contains(&message) {
            return None;
        }
        reported.truncate(MEMORY - 1);
        reported.insert(0, message.clone());
        Some(Complaint(message.into()))
    }
}
