//! Notices that a game has stopped a character with `set_physics_process(false)`.

use godot::prelude::*;

use crate::engine::ancestors;

/// The nearest ancestor that has a `_physics_process`. It is presumed to play the node.
#[derive(Default)]
pub struct Driver {
    node: Option<Gd<Node>>,
    was_halted: bool,
    /// Something else played the node while the driver was off.
    bypassed: bool,
}

impl Driver {
    pub fn of(node: &Gd<Node>) -> Self {
        let drives =
            |it: &Gd<Node>| it.is_physics_processing() || it.has_method("_physics_process");
        Self { node: ancestors(node).find(drives), ..Self::default() }
    }

    /// Godot is asked only about a node that was not `played` on the last tick.
    #[inline]
    pub fn is_halted(&mut self, played: bool) -> bool {
        if played && !self.was_halted {
            return false;
        }
        let is_off = |node: &Gd<Node>| node.is_instance_valid() && !node.is_physics_processing();
        let off = self.node.as_ref().is_some_and(is_off);
        self.bypassed = off && (self.bypassed || played);
        self.was_halted = off && !self.bypassed;
        self.was_halted
    }
}
