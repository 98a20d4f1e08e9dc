//! The clock of a LeewayButton or a LeewayFlag: a script's Callable, or game time.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use godot::obj::WithBaseField;
use godot::prelude::*;

use crate::game_time;
use crate::handles::Result;
use crate::reply::Reply;
use crate::reporter::Reporter;

/// A result, and the reference that keeps its object alive if the clock drops the last other one.
pub type Timed<T> = Reply<T, Option<Gd<RefCounted>>>;

/// Works through `&self`, so that the Callable may call back into its object.
#[derive(Default)]
pub struct Clock {
    callable: Mutex<Option<Callable>>,
    /// The Callable failed. It is not called again, since Godot would complain each time.
    broken: AtomicBool,
}

impl Clock {
    pub fn get(&self) -> Callable {
        self.callable().clone().unwrap_or_else(Callable::invalid)
    }

    pub fn set(&self, callable: Callable) {
        self.broken.store(false, Relaxed);
        // Dropping the old one may run script code, so it must outlive the lock.
        let _old =
            std::mem::replace(&mut *self.callable(), (!callable.is_null()).then_some(callable));
    }

    /// Makes `owner`'s call `name` with the time.
    pub fn timed<T: Default>(
        &self,
        owner: &impl WithBaseField<Base = RefCounted>,
        reporter: &Reporter,
        name: &'static str,
        call: impl FnOnce(f64) -> Result<T>,
    ) -> Timed<T> {
        let callable = self.callable().clone();
        let afterwards = callable.is_some().then(|| owner.base().clone());
        let now = callable.map_or_else(|| Ok(game_time::now()), |callable| self.read(&callable));
        let value = match now {
            Ok(now) => reporter.check(name, call(now)),
            Err(message) => reporter.check("Leeway clock", Err(message)),
        };
        Reply { value, afterwards }
    }

    fn callable(&self) -> MutexGuard<'_, Option<Callable>> {
        self.callable.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn read(&self, callable: &Callable) -> Result<f64> {
        if !callable.is_valid() {
            return Err(
                c"the Callable is not valid: its object was freed, or it has no such method",
            );
        }
        let reading = (!self.broken.load(Relaxed)).then(|| callable.call(&[]));
        let seconds = reading
            .filter(|reading| [VariantType::FLOAT, VariantType::INT].contains(&reading.get_type()));
        self.broken.store(seconds.is_none(), Relaxed);
        let seconds = seconds.and_then(|seconds| seconds.try_to_relaxed().ok());
        seconds.ok_or(c"the Callable must take no arguments and return seconds")
    }
}
