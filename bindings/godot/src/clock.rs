//! The clock of a LeewayButton or a LeewayFlag: a script's Callable, or game time.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use godot::obj::WithBaseField;
use godot::prelude::*;

use crate::handles::{Refusal, Result};
use crate::reply::Reply;
use crate::reporter::{Complaint, Reporter};
use crate::shared::lock;
use crate::{game_time, listening};

const INVALID: Refusal =
    Refusal(c"the Callable is not valid: its object was freed, or it has no such method");
const CIRCULAR: Refusal = Refusal(c"the Callable asks its own object for the time");
const NO_SECONDS: Refusal = Refusal(c"the Callable must take no arguments and return seconds");

/// A result, and the reference that keeps its object alive if the clock drops the last other one.
pub type Timed<T> = Reply<T, (Option<Complaint>, Option<Gd<RefCounted>>)>;

/// Works through `&self`, so that the Callable may call back into its object.
#[derive(Default)]
pub struct Clock {
    callable: Mutex<Option<Callable>>,
    is_set: AtomicBool,
    /// The Callable wants arguments. It is not called again, since Godot would complain each time.
    uncallable: AtomicBool,
    reading: AtomicBool,
    /// The reading that is under way has asked for another.
    circular: AtomicBool,
}

impl Clock {
    pub fn get(&self) -> Callable {
        lock(&self.callable).clone().unwrap_or_else(Callable::invalid)
    }

    /// Dropping the old Callable may run script code.
    pub fn set(&self, callable: Callable) -> Reply<(), Option<Callable>> {
        self.uncallable.store(false, Relaxed);
        let new = (!callable.is_null()).then_some(callable);
        self.is_set.store(new.is_some(), Relaxed);
        Reply { value: (), afterwards: std::mem::replace(&mut *lock(&self.callable), new) }
    }

    /// Makes `owner`'s call `name` with the time. `outcome` foresees it, and changes nothing.
    #[inline]
    pub fn timed<T: Default, O: PartialEq>(
        &self,
        owner: &impl WithBaseField<Base = RefCounted>,
        reporter: &Reporter,
        name: &'static str,
        outcome: impl Fn(f64) -> O,
        call: impl FnOnce(f64) -> Result<T>,
    ) -> Timed<T> {
        listening::start();
        let callable = self.is_set.load(Relaxed).then(|| lock(&self.callable).clone()).flatten();
        let owner = callable.is_some().then(|| owner.base().clone());
        let now = callable.map_or_else(
            || Ok(game_time::latest_tick().now_for(outcome)),
            |callable| self.read(&callable),
        );
        let name = if now.is_ok() { name } else { "Leeway clock" };
        reporter.check(name, now.and_then(call)).keeping(owner)
    }

    fn read(&self, callable: &Callable) -> Result<f64> {
        if !callable.is_valid() {
            return Err(INVALID);
        }
        if self.uncallable.load(Relaxed) {
            return Err(NO_SECONDS);
        }
        if self.reading.swap(true, Relaxed) {
            self.circular.store(true, Relaxed);
            return Err(CIRCULAR);
        }
        let reading = callable.call(&[]);
        self.reading.store(false, Relaxed);
        if self.circular.swap(false, Relaxed) {
            return Err(CIRCULAR);
        }
        if ![VariantType::FLOAT, VariantType::INT].contains(&reading.get_type()) {
            self.uncallable.store(callable.get_argument_count() > 0, Relaxed);
            return Err(NO_SECONDS);
        }
        reading.try_to_relaxed().map_err(|_| NO_SECONDS)
    }
}
