//! Emits a step's signals, once the step has given up its borrow of the node.

use std::sync::LazyLock;

use godot::prelude::*;
use leeway::ffi::*;

use super::state::JUST_CUT;

const SIGNALS: [(u32, &str); 4] = [
    (LEEWAY_EVENT_COYOTE_ENDED, "coyote_ended"),
    (LEEWAY_EVENT_PRESS_EXPIRED, "press_expired"),
    (LEEWAY_EVENT_JUMPED, "jumped"),
    (JUST_CUT, "cut"),
];

/// Making a name costs more than emitting its signal.
static NAMES: LazyLock<[StringName; 4]> = LazyLock::new(|| SIGNALS.map(|(_, name)| name.into()));

/// Emits when it is dropped.
pub struct Signals {
    node: Gd<Node>,
    events: u32,
}

impl Signals {
    #[inline]
    pub fn of(events: u32, node: impl FnOnce() -> Gd<Node>) -> Option<Self> {
        SIGNALS.iter().any(|(event, _)| events & event != 0).then(|| Self { node: node(), events })
    }
}

impl Drop for Signals {
    fn drop(&mut self) {
        let due = SIGNALS.iter().zip(&*NAMES).filter(|((event, _), _)| self.events & event != 0);
        for (index, (&(event, _), name)) in due.enumerate() {
            // A handler of an earlier signal may have freed the node.
            if index > 0 && !self.node.is_instance_valid() {
                return;
            }
            let kind = (event == LEEWAY_EVENT_JUMPED).then(|| (self.events & event).to_variant());
            self.node.emit_signal(name, kind.as_slice());
        }
    }
}
