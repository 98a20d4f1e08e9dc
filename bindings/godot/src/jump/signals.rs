//! Emits a step's signals, once the step has given up its borrow of the node.

use std::rc::Rc;

use godot::prelude::*;
use leeway::ffi::*;

use super::state::JUST_CUT;

const EVENTS: [(u32, &str); 4] = [
    (LEEWAY_EVENT_COYOTE_ENDED, "coyote_ended"),
    (LEEWAY_EVENT_PRESS_EXPIRED, "press_expired"),
    (LEEWAY_EVENT_JUMPED, "jumped"),
    (JUST_CUT, "cut"),
];

/// One node's signals. They do nothing once a handler has freed it.
pub type Signals = Rc<[Signal; EVENTS.len()]>;

pub fn of(node: &Gd<Node>) -> Signals {
    Rc::new(EVENTS.map(|(_, name)| Signal::from_object_signal(node, name)))
}

/// Emits when it is dropped.
pub struct Emission {
    signals: Signals,
    events: u32,
}

impl Emission {
    #[inline]
    pub fn new(events: u32, signals: impl FnOnce() -> Signals) -> Option<Self> {
        let is_due = EVENTS.iter().any(|(event, _)| events & event != 0);
        is_due.then(|| Self { signals: signals(), events })
    }
}

impl Drop for Emission {
    fn drop(&mut self) {
        for (&(event, _), signal) in EVENTS.iter().zip(&*self.signals) {
            if self.events & event != 0 {
                let kind =
                    (event == LEEWAY_EVENT_JUMPED).then(|| (self.events & event).to_variant());
                signal.emit(kind.as_slice());
            }
        }
    }
}
