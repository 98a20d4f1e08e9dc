//! Turns an input action into presses and releases, for LeewayJump and LeewayAction.
//!
//! No one source is enough:
//!
//! - The window's `window_input` sees every event before the UI does. It gives the releases, and
//!   notes each press.
//! - `_unhandled_input` then confirms a press that the UI left alone.
//! - A poll finds what emits no event: `Input.action_press()`, and the release on focus loss.

use godot::classes::notify::NodeNotification;
use godot::classes::{Engine, InputEvent, Window};
use godot::prelude::*;
use godot::register::info::{PropertyHint, PropertyInfo};

use crate::focus::{self, Regained};
use crate::game_time;
use crate::handles::Result;
use crate::input::{self, Action, Moment};
use crate::relay::LeewayRelay;

pub const RESPECT_UI: i64 = 0;
pub const IGNORE_UI: i64 = 1;
pub const MANUAL: i64 = 2;
pub const MODE_NAMES: &str = "Respect UI,Ignore UI,Manual";

/// What the node should do to its button.
#[derive(Clone, Copy)]
pub enum Change {
    /// A new press, which may be over already.
    Press {
        still_down: bool,
    },
    Release,
    Resync {
        down: bool,
    },
}

impl Change {
    pub fn apply(
        self,
        set: impl Fn(bool) -> Result<()>,
        resync: impl FnOnce(bool) -> Result<()>,
    ) -> Result<()> {
        match self {
            Self::Press { still_down } => [false, true, still_down].into_iter().try_for_each(set),
            Self::Release => set(false),
            Self::Resync { down } => resync(down),
        }
    }
}

pub enum Notice {
    Entered,
    Exited,
    Interrupted,
    Focused,
}

pub struct Listener {
    action: Action,
    mode: i64,
    /// The window that we are connected to. It is known while we listen.
    window: Option<InstanceId>,
    relay: Option<InstanceId>,
    /// The action's state as we last saw it, whether or not its press counted.
    down: bool,
    /// An axis made the current press.
    analog: bool,
    /// The event that is now on its way through the UI is a press.
    offered: bool,
    /// When we last accounted for the action's presses.
    seen: Option<Moment>,
    released: Option<Moment>,
    left_tree: Option<Moment>,
    focus: Option<Regained>,
    reported_unknown: bool,
}

impl Listener {
    pub fn new(action: &str) -> Self {
        Self {
            action: Action::new(action.into()),
            mode: RESPECT_UI,
            window: None,
            relay: None,
            down: false,
            analog: false,
            offered: false,
            seen: None,
            released: None,
            left_tree: None,
            focus: None,
            reported_unknown: false,
        }
    }

    pub fn is_listening(&self) -> bool {
        self.window.is_some()
    }

    pub fn action(&self) -> StringName {
        self.action.name().clone()
    }

    pub fn mode(&self) -> i64 {
        self.mode
    }

    pub fn set_action(&mut self, node: Gd<Node>, action: StringName) -> Option<Change> {
        if action == *self.action.name() {
            return None;
        }
        (self.action, self.reported_unknown) = (Action::new(action), false);
        self.reconnect(node)
    }

    pub fn set_mode(&mut self, node: Gd<Node>, mode: i64) -> Result<Option<Change>> {
        if ![RESPECT_UI, IGNORE_UI, MANUAL].contains(&mode) {
            return Err(c"use INPUT_RESPECT_UI, INPUT_IGNORE_UI or INPUT_MANUAL");
        }
        let changed = std::mem::replace(&mut self.mode, mode) != mode;
        Ok(if changed { self.reconnect(node) } else { None })
    }

    /// The notifications that matter. At some of the others the node is not yet, or no longer, whole.
    pub fn notice(what: NodeNotification) -> Option<Notice> {
        use NodeNotification as N;
        match what {
            N::ENTER_TREE => Some(Notice::Entered),
            N::EXIT_TREE => Some(Notice::Exited),
            N::PAUSED | N::UNPAUSED | N::APPLICATION_FOCUS_OUT | N::WM_WINDOW_FOCUS_OUT => {
                Some(Notice::Interrupted)
            }
            N::WM_WINDOW_FOCUS_IN => Some(Notice::Focused),
            _ => None,
        }
    }

    pub fn notify(&mut self, node: Gd<Node>, notice: Notice) -> Option<Change> {
        match notice {
            Notice::Entered if self.left_tree.take().is_some_and(Moment::is_this_frame) => {
                // The node was only moved, as onto a platform, and has missed nothing.
                self.connect(node);
                None
            }
            Notice::Entered => self.reconnect(node),
            Notice::Exited => {
                self.left_tree = self.disconnect(&node).map(|_| Moment::now());
                None
            }
            Notice::Interrupted => self.resync(),
            Notice::Focused => {
                self.focus = Some(Regained::now());
                None
            }
        }
    }

    /// A snapshot may have been taken with the button down. Its release is long past.
    pub fn after_load(&self) -> Option<Change> {
        (self.is_listening() && !self.down).then_some(Change::Release)
    }

    /// Takes an event from the window, or one that the UI left `unhandled`.
    pub fn hear(
        &mut self,
        node: Gd<Node>,
        event: Option<Gd<InputEvent>>,
        unhandled: bool,
    ) -> Option<Change> {
        let name = self.action.name();
        let event = event.filter(|event| self.is_listening() && event.is_action_type())?;
        if !self.action.exists() || !event.is_action(name) {
            return None;
        }
        let offered = std::mem::take(&mut self.offered) && unhandled;
        // On X11, a press in the same frame as its key's release is wrongly marked as an echo.
        let allow_echo = offered || self.released.is_some_and(Moment::is_this_frame);
        let pressed = event.is_action_pressed_ex(name).allow_echo(allow_echo).done()
            && !self.focus.is_some_and(|focus| focus.explains(&event));
        let was_down = self.look(|| event.is_class("InputEventJoypadMotion"));
        self.seen = Some(Moment::now());
        if was_down && !self.down {
            self.released = self.seen;
        }
        if !pressed || (was_down && !offered) {
            return (!self.down && !event.is_echo()).then_some(Change::Release);
        }
        self.offered = !unhandled && self.mode == RESPECT_UI;
        (!self.offered && node.can_process()).then_some(Change::Press { still_down: true })
    }

    /// Looks for changes that came with no event. After a gap in the polls, a button that is
    /// merely down may have been so for long.
    #[inline]
    pub fn poll(&mut self, after_gap: bool) -> Option<Change> {
        self.window?;
        let poll = self.action.poll();
        if poll.exists & (poll.down == self.down) & !poll.just_pressed {
            return None;
        }
        self.poll_closely(after_gap)
    }

    /// The shared poll may be older than an event of this tick, so this asks Godot itself.
    #[cold]
    fn poll_closely(&mut self, after_gap: bool) -> Option<Change> {
        if !self.action.exists() {
            if !std::mem::replace(&mut self.reported_unknown, true) {
                godot_error!("Leeway: {}", self.unknown_action());
            }
            return std::mem::take(&mut self.down).then_some(Change::Release);
        }
        let unseen_press =
            self.action.just_pressed() && !self.seen.is_some_and(Moment::is_just_now);
        let was_down = self.look(|| false);
        if unseen_press || (self.down && !was_down && !after_gap) {
            self.seen = Some(Moment::now());
            if !self.is_meant_for_other_window() {
                return Some(Change::Press { still_down: self.down });
            }
        }
        (was_down && !self.down).then_some(Change::Release)
    }

    /// Brings `down` up to date, and returns what it was.
    fn look(&mut self, is_analog: impl FnOnce() -> bool) -> bool {
        let was_down = self.down;
        self.down =
            self.action.is_down() || (was_down && self.analog && self.action.is_near_dead_zone());
        if self.down && !was_down {
            self.analog = is_analog();
        }
        was_down
    }

    fn is_meant_for_other_window(&self) -> bool {
        let own = self.window.and_then(|id| Gd::<Window>::try_from_instance_id(id).ok());
        self.mode == RESPECT_UI
            && own.is_some_and(|own| focus::is_in_other_window(own.get_window_id()))
    }

    fn resync(&mut self) -> Option<Change> {
        self.window?;
        self.down = self.action.exists() && self.action.is_down();
        self.offered = false;
        if self.action.exists() && (self.down || self.action.just_pressed()) {
            self.seen = Some(Moment::now());
        }
        Some(Change::Resync { down: self.down })
    }

    fn reconnect(&mut self, node: Gd<Node>) -> Option<Change> {
        self.left_tree = None;
        let stopped = self.disconnect(&node);
        self.connect(node);
        self.resync().or(stopped)
    }

    fn connect(&mut self, mut node: Gd<Node>) -> Option<()> {
        if Engine::singleton().is_editor_hint() {
            node.call_deferred("update_configuration_warnings", &[]);
            return None;
        }
        if self.mode == MANUAL || !node.is_inside_tree() {
            return None;
        }
        let mut window = node.get_window()?;
        while window.is_embedded() {
            window = window.get_parent()?.get_window()?;
        }
        game_time::start();
        window.connect("window_input", &node.callable("_hear").bind(vslice![false]));
        self.window = Some(window.instance_id());
        self.relay = LeewayRelay::add_for(&node, &mut window);
        Some(())
    }

    fn disconnect(&mut self, node: &Gd<Node>) -> Option<Change> {
        if let Some(Ok(mut relay)) = self.relay.take().map(Gd::<Node>::try_from_instance_id) {
            relay.queue_free();
        }
        let mut window = Gd::<Window>::try_from_instance_id(self.window.take()?).ok()?;
        window.disconnect("window_input", &node.callable("_hear"));
        Some(Change::Resync { down: false })
    }

    /// Makes the inspector offer the project's actions.
    pub fn describe(property: &mut PropertyInfo) {
        if property.property_name == "action" && Engine::singleton().is_editor_hint() {
            property.hint_info.hint = PropertyHint::ENUM_SUGGESTION;
            property.hint_info.hint_string = input::project_actions().join(",").as_str().into();
        }
    }

    pub fn warnings(&self) -> PackedStringArray {
        let unknown = self.mode != MANUAL && !self.action.is_in_project();
        unknown.then(|| GString::from(&self.unknown_action())).into_iter().collect()
    }

    fn unknown_action(&self) -> String {
        format!(
            "The input map has no action \"{}\". Add it under Project Settings > Input Map, \
             or choose another action.",
            self.action.name()
        )
    }
}
