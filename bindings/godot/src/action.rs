//! The class `LeewayAction`.

use godot::prelude::*;
use leeway::Description;
use leeway::ffi::LEEWAY_SETTING_ASSIST;

use crate::game_time::Span;
use crate::handles::{self, Result};
use crate::listening::{self, Core, ListeningNode, NewCore};
use crate::reporter::Checked;

listening_node! {
    /// A buffered button that listens to an input action, for a dash, an attack or a parry.
    ///
    /// Call `consume()` when the move is possible. Its time runs while the node can process, and
    /// stands still in hit-stop.
    LeewayAction(ActionCore), __godot_LeewayAction_Funcs {
        first {
            /// The input action to listen to.
            #[export]
            #[var(get = read_action, set = action)]
            action: PhantomVar<StringName>,
        }
        then {}
        last {}
        signals {}
    }
    settings {}
}

stand_ins!(LeewayAction, __godot_LeewayAction_Funcs: action, read_action: StringName;);

#[godot_api(secondary)]
impl LeewayAction {
    /// Whether a press is pending and at most `window` seconds old. Spends nothing.
    #[func]
    fn peek(&self, window: f64) -> Checked<bool> {
        let query = |it: &ActionCore, now| it.button.peek(now, window * it.assist);
        self.timed("LeewayAction.peek", query, |it, now, _| query(it, now))
    }

    /// Like `peek()`, and clears the pending press either way. Returns a token for the press, or
    /// 0. Call it only when the move is possible, or it throws early presses away. In hit-stop
    /// or a pause it gives 0, and the press waits.
    #[func]
    fn consume(&self, window: f64) -> Checked<i64> {
        let found = |it: &ActionCore, now| it.button.peek(now, window * it.assist);
        self.timed("LeewayAction.consume", found, |it, now, is_stopped| match is_stopped {
            true => found(it, now).map(|_| 0),
            false => it.button.consume(now, window * it.assist),
        })
        .map(u64::cast_signed)
    }

    /// True until the press that `consume()` returned is released.
    #[func]
    fn is_still_held(&self, press: i64) -> Checked<bool> {
        let held = self.listening.caught_up().core.button.is_still_held(press.cast_unsigned());
        self.reporter.check("LeewayAction.is_still_held", held)
    }

    /// Seconds for which the latest press has been held; 0 once it is released.
    #[func]
    fn hold_time(&self) -> Checked<f64> {
        let query = |it: &ActionCore, now| it.button.hold_time(now);
        self.timed("LeewayAction.hold_time", query, |it, now, _| query(it, now))
    }

    /// Moves the button, in manual mode. A repeated value changes nothing.
    #[func]
    fn set_down(&self, down: bool) {
        listening::start();
        let mut node = self.listening.played();
        node.core.now = node.span().now_for(|now| down.then_some(now));
        node.feed(0, down);
    }

    /// States the real position without making a press, and drops a pending one. A listening node
    /// does this itself on pause and focus loss.
    #[func]
    fn resync(&self, down: bool) {
        self.listening.heard().core.resync_button(0, down);
    }

    /// A snapshot of the state. Game time does not roll back: for rollback, use a [LeewayButton]
    /// with your own clock.
    #[func]
    fn save(&self) -> Checked<PackedByteArray> {
        self.reporter.check("LeewayAction.save", self.listening.caught_up().core.button.save())
    }

    /// Returns to a snapshot. A bad one changes nothing, and gives false.
    #[func]
    fn load(&self, snapshot: PackedByteArray) -> Checked<bool> {
        let mut node = self.listening.caught_up();
        let loaded = node.core.button.load(snapshot.as_slice()).inspect(|_| node.after_load());
        self.reporter.check("LeewayAction.load", loaded)
    }

    #[func]
    fn get_action(&self) -> StringName {
        self.listening.action()
    }

    #[func]
    fn set_action(&self, action: StringName) {
        self.listening.set_actions(vec![action]);
        listening::update_warnings(&self.base());
    }
}

impl LeewayAction {
    #[inline]
    fn timed<T: Default, O: PartialEq>(
        &self,
        name: &'static str,
        outcome: impl Fn(&ActionCore, f64) -> O,
        call: impl FnOnce(&ActionCore, f64, bool) -> Result<T>,
    ) -> Checked<T> {
        listening::start();
        let node = self.listening.played();
        let now = node.span().now_for(|now| outcome(&node.core, now));
        self.reporter.check(name, call(&node.core, now, node.is_stopped()))
    }
}

impl ListeningNode for LeewayAction {
    fn warnings(&self) -> Vec<String> {
        self.listening.action_warnings()
    }
}

pub struct ActionCore {
    button: handles::Button,
    /// The time of the change that comes next.
    now: f64,
    assist: f64,
}

impl Default for ActionCore {
    fn default() -> Self {
        Self { button: handles::Button::default(), now: 0.0, assist: 1.0 }
    }
}

impl NewCore for ActionCore {
    const ACTIONS: &[&str] = &[""];
}

impl Core for ActionCore {
    fn pass(&mut self, tick: Span, in_tick: bool) {
        self.now = tick.now(in_tick);
    }

    fn set_button(&mut self, _: usize, down: bool) {
        self.button.set(self.now, down).ok();
    }

    fn resync_button(&mut self, _: usize, down: bool) {
        self.button.resync(down).ok();
    }

    fn configure(&mut self, setting: &Description, value: f64) {
        if setting.id == LEEWAY_SETTING_ASSIST {
            self.assist = value;
        }
    }

    fn always_keeps_time(&self) -> bool {
        true
    }
}
