//! Brings unhandled input to a node in a SubViewport that has no container, which gets none.

use godot::classes::node::{InternalMode, ProcessMode};
use godot::classes::{InputEvent, Window};
use godot::prelude::*;

/// A hidden child of the window. It stands first, so it hears an event after every other node.
#[derive(GodotClass)]
#[class(internal, init, base = Node)]
pub struct LeewayRelay {
    listener: Option<InstanceId>,
}

impl LeewayRelay {
    /// Adds a relay for `node` if it needs one.
    pub fn add_for(node: &Gd<Node>, window: &mut Gd<Window>) -> Option<InstanceId> {
        let mut ancestors = std::iter::successors(node.get_parent(), |node| node.get_parent());
        ancestors.find(|ancestor| {
            let contained =
                ancestor.get_parent().is_some_and(|p| p.is_class("SubViewportContainer"));
            ancestor.is_class("SubViewport") && !contained
        })?;
        let mut relay =
            Gd::from_object(Self { listener: Some(node.instance_id()) }).upcast::<Node>();
        relay.set_process_mode(ProcessMode::ALWAYS);
        window.call_deferred("add_child", vslice![relay, false, InternalMode::FRONT]);
        Some(relay.instance_id())
    }
}

#[godot_api]
impl INode for LeewayRelay {
    fn unhandled_input(&mut self, event: Gd<InputEvent>) {
        if let Some(Ok(mut node)) = self.listener.map(Gd::<Node>::try_from_instance_id) {
            node.call("_hear", vslice![event, true]);
        }
    }
}
