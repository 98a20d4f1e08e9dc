//! The hidden node through which the hub hears one viewport.

use godot::classes::InputEvent;
use godot::classes::node::{InternalMode, ProcessMode, ProcessThreadGroup};
use godot::classes::notify::NodeNotification;
use godot::prelude::*;

use super::hub;

/// It is its viewport's first child, so it hears an event after every other node there. In a
/// system window it also polls, on each tick before every other node.
#[derive(GodotClass)]
#[class(internal, no_init, base = Node)]
pub struct LeewayListener {
    viewport: InstanceId,
    base: Base<Node>,
}

impl LeewayListener {
    pub fn create(viewport: InstanceId) -> Gd<Node> {
        let mut node = Gd::from_init_fn(|base| Self { viewport, base }).upcast::<Node>();
        node.set_process_mode(ProcessMode::ALWAYS);
        node.set_process_thread_group(ProcessThreadGroup::MAIN_THREAD);
        node.set_process_thread_group_order(i32::MIN);
        node
    }

    /// Adding a child runs scripts, so the hub must not be borrowed.
    pub fn attach(listener: &Gd<Node>, viewport: &mut Gd<Node>) {
        viewport.add_child_ex(listener).internal(InternalMode::FRONT).done();
    }
}

#[godot_api]
impl INode for LeewayListener {
    fn physics_process(&mut self, _delta: f64) {
        hub::with(|hub| hub.poll_once());
    }

    fn unhandled_input(&mut self, event: Gd<InputEvent>) {
        if event.is_action_type() {
            hub::with(|hub| hub.hear_unhandled(event, self.viewport));
        }
    }

    fn on_notification(&mut self, what: NodeNotification) {
        use NodeNotification as N;
        match what {
            N::APPLICATION_FOCUS_OUT | N::WM_WINDOW_FOCUS_OUT => {
                hub::with(|hub| hub.change_focus(self.viewport, false));
            }
            N::WM_WINDOW_FOCUS_IN => {
                hub::with(|hub| hub.change_focus(self.viewport, true));
            }
            N::UNPARENTED => {
                hub::with(|hub| hub.posts.vacate(self.base().instance_id()));
            }
            _ => {}
        }
    }
}
