//! The viewports through which a press reaches a node.

use godot::classes::Window;
use godot::prelude::*;

use crate::engine::ancestors;

#[derive(Clone, Copy)]
pub struct Route {
    /// The innermost viewport that gets input. A SubViewport with no container gets none.
    pub gate: InstanceId,
    /// The nearest window, whose nodes are the last that may handle an event.
    pub window: InstanceId,
    /// The system's window around that, which sees every event first.
    pub native: InstanceId,
    /// A container on the way chooses among events.
    pub filtered: bool,
}

impl Route {
    pub fn to(node: &Gd<Node>) -> Option<Self> {
        let mut windows = ancestors(node).filter_map(|node| node.try_cast::<Window>().ok());
        let native = windows.find(|window| !window.is_embedded())?.instance_id();
        let window = node.get_window()?.instance_id();
        let (mut gate, mut filtered) = (None, false);
        let inside = ancestors(node).take_while(|node| node.instance_id() != window);
        for viewport in inside.filter(|node| node.is_class("SubViewport")) {
            match viewport.get_parent().filter(|it| it.is_class("SubViewportContainer")) {
                Some(container) => {
                    gate = gate.or(Some(viewport.instance_id()));
                    filtered |= container.has_method("_propagate_input_event");
                }
                None => (gate, filtered) = (None, false),
            }
        }
        Some(Self { gate: gate.unwrap_or(window), window, native, filtered })
    }
}
