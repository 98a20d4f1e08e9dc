//! The class `LeewayButton`.

use godot::prelude::*;

use crate::clock::{Clock, Timed};
use crate::handles::{self, Result};
use crate::reply::Reply;
use crate::reporter::{Checked, Reporter};
use crate::shared;

/// Was it pressed a moment ago, and is that same press still held?
///
/// Feed it with `set_down()`. [LeewayAction] is a node like it that listens to an action.
#[derive(GodotClass)]
#[class(tool, init, base = RefCounted)]
pub struct LeewayButton {
    /// Returns the time in seconds. If empty, the clock is game time: summed physics delta, which
    /// stands still in pause and hit-stop.
    #[var(get, set = clock)]
    clock: PhantomVar<Callable>,
    time: Clock,
    button: handles::Button,
    reporter: Reporter,
    base: Base<RefCounted>,
}

stand_ins!(LeewayButton, __godot_LeewayButton_Funcs: clock: Callable;);

#[godot_api]
impl LeewayButton {
    /// Moves the button. Up to down is a press, which stays pending after its release. A repeated
    /// value changes nothing, so polling and key repeat are safe.
    #[func]
    fn set_down(&self, down: bool) -> Timed<()> {
        // Only a press is stamped, and a button that is held makes none.
        let is_held = |now| self.button.hold_time(now).is_ok_and(|time| time > 0.0);
        let stamp = |now| (down && !is_held(now)).then_some(now);
        self.timed("LeewayButton.set_down", stamp, |now| self.button.set(now, down))
    }

    /// `set_down()` with an event's timestamp, which must be on this button's clock.
    #[func]
    fn set_down_at(&self, now: f64, down: bool) -> Checked<()> {
        self.reporter.check("LeewayButton.set_down_at", self.button.set(now, down))
    }

    /// States the real position without making a press, and drops a pending one. For focus loss
    /// and the end of a pause.
    #[func]
    fn resync(&self, down: bool) -> Checked<()> {
        self.reporter.check("LeewayButton.resync", self.button.resync(down))
    }

    /// Whether a press is pending and at most `window` seconds old. Spends nothing.
    #[func]
    fn peek(&self, window: f64) -> Timed<bool> {
        let query = |now| self.button.peek(now, window);
        self.timed("LeewayButton.peek", query, query)
    }

    /// Like `peek()`, and clears the pending press either way. Returns a token for the press, or
    /// 0. Call it only when the action is possible, or it throws early presses away.
    #[func]
    fn consume(&self, window: f64) -> Timed<i64> {
        let found = |now| self.button.peek(now, window);
        self.timed("LeewayButton.consume", found, |now| {
            self.button.consume(now, window).map(u64::cast_signed)
        })
    }

    /// True until the press that `consume()` returned is released.
    #[func]
    fn is_still_held(&self, press: i64) -> Checked<bool> {
        self.reporter
            .check("LeewayButton.is_still_held", self.button.is_still_held(press.cast_unsigned()))
    }

    /// Seconds for which the latest press has been held; 0 once it is released.
    #[func]
    fn hold_time(&self) -> Timed<f64> {
        let query = |now| self.button.hold_time(now);
        self.timed("LeewayButton.hold_time", query, query)
    }

    /// `peek()` at a given time on this button's clock.
    #[func]
    fn peek_at(&self, now: f64, window: f64) -> Checked<bool> {
        self.reporter.check("LeewayButton.peek_at", self.button.peek(now, window))
    }

    /// `consume()` at a given time on this button's clock.
    #[func]
    fn consume_at(&self, now: f64, window: f64) -> Checked<i64> {
        self.reporter.check(
            "LeewayButton.consume_at",
            self.button.consume(now, window).map(u64::cast_signed),
        )
    }

    /// `hold_time()` at a given time on this button's clock.
    #[func]
    fn hold_time_at(&self, now: f64) -> Checked<f64> {
        self.reporter.check("LeewayButton.hold_time_at", self.button.hold_time(now))
    }

    /// Takes the state of another LeewayButton, and keeps its own clock.
    #[func]
    fn copy_from(&self, other: Variant) -> Checked<()> {
        let result =
            shared::required::<Self>(&other).and_then(|it| self.button.copy(&it.bind().button));
        self.reporter.check("LeewayButton.copy_from", result)
    }

    /// A snapshot of the state. For rollback, give the button a clock that rolls back too.
    #[func]
    fn save(&self) -> Checked<PackedByteArray> {
        self.reporter.check("LeewayButton.save", self.button.save())
    }

    /// Returns to a snapshot. A bad one changes nothing, and gives false.
    #[func]
    fn load(&self, snapshot: PackedByteArray) -> Checked<bool> {
        self.reporter.check("LeewayButton.load", self.button.load(snapshot.as_slice()))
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
