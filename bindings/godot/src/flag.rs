//! The class `LeewayFlag`.

use godot::prelude::*;

use crate::clock::{Clock, Timed};
use crate::handles::{self, Result};
use crate::reply::Reply;
use crate::reporter::{Checked, Reporter};
use crate::shared;

/// Was this true a moment ago?
///
/// A bool with a short memory, for the ground, a wall or a combo window. It starts false.
#[derive(GodotClass)]
#[class(tool, init, base = RefCounted)]
pub struct LeewayFlag {
    /// Returns the time in seconds. If empty, the clock is game time: summed physics delta, which
    /// stands still in pause and hit-stop.
    #[var(get, set = clock)]
    clock: PhantomVar<Callable>,
    time: Clock,
    flag: handles::Flag,
    reporter: Reporter,
    base: Base<RefCounted>,
}

stand_ins!(LeewayFlag, __godot_LeewayFlag_Funcs: clock: Callable;);

#[godot_api]
impl LeewayFlag {
    /// A flag that starts with `value`, and has no known change.
    #[func]
    fn create(value: bool) -> Gd<Self> {
        let flag = Self::new_gd();
        drop((flag.bind().set_value_at(0.0, value), flag.bind().forget_history()));
        flag
    }

    /// Sets the value and stamps a change. A repeated value changes nothing.
    #[func]
    fn set_value(&self, value: bool) -> Timed<()> {
        let stamp = |now| (self.flag.get() != Ok(value)).then_some(now);
        self.timed("LeewayFlag.set_value", stamp, |now| self.flag.set(now, value))
    }

    /// `set_value()` with an event's timestamp, which must be on this flag's clock.
    #[func]
    fn set_value_at(&self, now: f64, value: bool) -> Checked<()> {
        self.reporter.check("LeewayFlag.set_value_at", self.flag.set(now, value))
    }

    /// The value now.
    #[func]
    fn get_value(&self) -> Checked<bool> {
        self.reporter.check("LeewayFlag.get_value", self.flag.get())
    }

    /// Whether it has `value` now, or changed at most `window` seconds ago.
    #[func]
    fn had_value(&self, value: bool, window: f64) -> Timed<bool> {
        let query = |now| self.flag.had_value(now, value, window);
        self.timed("LeewayFlag.had_value", query, query)
    }

    /// Whether it has `value` now, and has had it for `duration` seconds or since before any known
    /// change. For debouncing.
    #[func]
    fn kept_value(&self, value: bool, duration: f64) -> Timed<bool> {
        let query = |now| self.flag.kept_value(now, value, duration);
        self.timed("LeewayFlag.kept_value", query, query)
    }

    /// The time of the last change as a float, or null if none is known.
    #[func]
    fn last_change(&self) -> Checked<Variant> {
        let time = self.reporter.check("LeewayFlag.last_change", self.flag.last_change());
        time.map(|time| time.map(Variant::from).unwrap_or_default())
    }

    /// Forgets the last change and keeps the value, so that a window is used only once.
    #[func]
    fn forget_history(&self) -> Checked<()> {
        self.reporter.check("LeewayFlag.forget_history", self.flag.forget_history())
    }

    /// `had_value()` at a given time on this flag's clock.
    #[func]
    fn had_value_at(&self, now: f64, value: bool, window: f64) -> Checked<bool> {
        self.reporter.check("LeewayFlag.had_value_at", self.flag.had_value(now, value, window))
    }

    /// `kept_value()` at a given time on this flag's clock.
    #[func]
    fn kept_value_at(&self, now: f64, value: bool, duration: f64) -> Checked<bool> {
        self.reporter.check("LeewayFlag.kept_value_at", self.flag.kept_value(now, value, duration))
    }

    /// Takes the state of another LeewayFlag, and keeps its own clock.
    #[func]
    fn copy_from(&self, other: Variant) -> Checked<()> {
        let result =
            shared::required::<Self>(&other).and_then(|it| self.flag.copy(&it.bind().flag));
        self.reporter.check("LeewayFlag.copy_from", result)
    }

    /// A snapshot of the state. For rollback, give the flag a clock that rolls back too.
    #[func]
    fn save(&self) -> Checked<PackedByteArray> {
        self.reporter.check("LeewayFlag.save", self.flag.save())
    }

    /// Returns to a snapshot. A bad one changes nothing, and gives false.
    #[func]
    fn load(&self, snapshot: PackedByteArray) -> Checked<bool> {
        self.reporter.check("LeewayFlag.load", self.flag.load(snapshot.as_slice()))
    }

    #[func]
    fn get_clock(&self) -> Callable {
        self.time.get()
    }

    #[func]
    fn set_clock(&self, clock: Callable) -> Reply<(), Option<Callable>> {
        self.time.set(clock)
    }

    fn timed<T: Default, O: PartialEq>(
        &self,
        name: &'static str,
        outcome: impl Fn(f64) -> O,
        call: impl FnOnce(f64) -> Result<T>,
    ) -> Timed<T> {
        self.time.timed(self, &self.reporter, name, outcome, call)
    }
}
