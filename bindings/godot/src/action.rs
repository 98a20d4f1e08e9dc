//! The class `LeewayAction`.

use godot::classes::InputEvent;
use godot::classes::notify::NodeNotification;
use godot::prelude::*;
use godot::register::info::PropertyInfo;

use crate::listener::{self, Change, Listener};
use crate::reporter::Reporter;
use crate::{game_time, handles};

/// A buffered button that listens to an input action, for a dash, an attack or a parry.
///
/// Call `consume()` when the move is possible. The clock is game time, which stands still in
/// pause and hit-stop.
#[derive(GodotClass)]
#[class(tool, init, base = Node)]
pub struct LeewayAction {
    /// The input action to listen to.
    #[export]
    #[var(get, set)]
    action: PhantomVar<StringName>,
    /// Whether a press that the UI consumed counts. In manual mode, call `set_down()` yourself.
    #[export]
    #[var(get, set, hint = ENUM, hint_string = listener::MODE_NAMES)]
    input_mode: PhantomVar<i64>,

    #[init(val = Listener::new(""))]
    listener: Listener,
    polled_on_tick: u64,
    button: handles::Button,
    reporter: Reporter,
    base: Base<Node>,
}

#[godot_api]
impl LeewayAction {
    /// A press that the UI consumed does not count.
    #[constant]
    const INPUT_RESPECT_UI: i64 = listener::RESPECT_UI;
    /// Every press counts.
    #[constant]
    const INPUT_IGNORE_UI: i64 = listener::IGNORE_UI;
    /// Nothing is heard: for AI, replays and netcode.
    #[constant]
    const INPUT_MANUAL: i64 = listener::MANUAL;

    /// Whether a press is pending and at most `window` seconds old. Spends nothing.
    #[func]
    fn peek(&mut self, window: f64) -> bool {
        let now = self.poll();
        self.reporter.check("LeewayAction.peek", self.button.peek(now, window))
    }

    /// Like `peek()`, and clears the pending press either way. Returns a token for the press, or
    /// 0. Call it only when the move is possible, or it throws early presses away.
    #[func]
    fn consume(&mut self, window: f64) -> i64 {
        let now = self.poll();
        self.reporter.check("LeewayAction.consume", self.button.consume(now, window)).cast_signed()
    }

    /// True until the press that `consume()` returned is released.
    #[func]
    fn is_still_held(&mut self, press: i64) -> bool {
        self.poll();
        self.reporter
            .check("LeewayAction.is_still_held", self.button.is_still_held(press.cast_unsigned()))
    }

    /// Seconds for which the latest press has been held; 0 once it is released.
    #[func]
    fn hold_time(&mut self) -> f64 {
        let now = self.poll();
        self.reporter.check("LeewayAction.hold_time", self.button.hold_time(now))
    }

    /// Moves the button, in manual mode. A repeated value changes nothing.
    #[func]
    fn set_down(&self, down: bool) {
        self.reporter.check("LeewayAction.set_down", self.button.set(game_time::now(), down));
    }

    /// States the real position without making a press, and drops a pending one. A listening node
    /// does this itself on pause and focus loss.
    #[func]
    fn resync(&self, down: bool) {
        self.apply(Some(Change::Resync { down }));
    }

    /// A snapshot of the state. Game time does not roll back: for rollback, use a [LeewayButton]
    /// with your own clock.
    #[func]
    fn save(&self) -> PackedByteArray {
        self.reporter.check("LeewayAction.save", self.button.save())
    }

    /// Returns to a snapshot. A bad one changes nothing, and gives false.
    #[func]
    fn load(&self, snapshot: PackedByteArray) -> bool {
        let loaded =
            self.reporter.check("LeewayAction.load", self.button.load(snapshot.as_slice()));
        self.apply(self.listener.after_load().filter(|_| loaded));
        loaded
    }

    #[func]
    fn get_action(&self) -> StringName {
        self.listener.action()
    }

    #[func]
    fn set_action(&mut self, action: StringName) {
        let change = self.listener.set_action(self.base().clone(), action);
        self.apply(change);
    }

    #[func]
    fn get_input_mode(&self) -> i64 {
        self.listener.mode()
    }

    #[func]
    fn set_input_mode(&mut self, mode: i64) {
        let change = self.listener.set_mode(self.base().clone(), mode);
        self.apply(self.reporter.check("LeewayAction.input_mode", change));
    }

    #[func]
    fn _hear(&mut self, event: Option<Gd<InputEvent>>, unhandled: bool) {
        let change = self.listener.hear(self.base().clone(), event, unhandled);
        self.apply(change);
    }

    /// Catches up with the action, and returns the time.
    fn poll(&mut self) -> f64 {
        let last_poll = std::mem::replace(&mut self.polled_on_tick, game_time::ticks());
        let change = self.listener.poll(self.polled_on_tick > last_poll + 1);
        self.apply(change);
        game_time::now()
    }

    fn apply(&self, change: Option<Change>) {
        let Some(change) = change else { return };
        let set = |down| self.button.set(game_time::now(), down);
        self.reporter.check("LeewayAction", change.apply(set, |down| self.button.resync(down)));
    }
}

#[godot_api]
impl INode for LeewayAction {
    // A game asks only when the move is possible, so a press with no event needs this stamp.
    fn physics_process(&mut self, _delta: f64) {
        self.poll();
    }

    fn unhandled_input(&mut self, event: Gd<InputEvent>) {
        self._hear(Some(event), true);
    }

    fn on_notification(&mut self, what: NodeNotification) {
        if let Some(notice) = Listener::notice(what) {
            let change = self.listener.notify(self.base().clone(), notice);
            self.apply(change);
        }
    }

    fn on_validate_property(&self, property: &mut PropertyInfo) {
        Listener::describe(property);
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        self.listener.warnings()
    }
}
