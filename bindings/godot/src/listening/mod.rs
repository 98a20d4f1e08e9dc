//! Turns input actions into presses and releases, for LeewayJump, LeewayAction and LeewayMoves.
//!
//! The `hub` has one `tracker` for each action, and one hidden `listener` in each viewport. It
//! hands changes and ticks to each node's `subscriber`, which holds the node's [`Core`]. A node
//! reaches its own through [`Listening`].

mod driver;
mod focus;
mod held;
mod hub;
mod listener;
mod moment;
mod posts;
mod route;
mod source;
mod subscriber;
mod ticker;
mod tracker;

use std::sync::{Arc, Mutex, MutexGuard};

use godot::classes::Engine;
use godot::classes::notify::NodeNotification;
use godot::prelude::*;
use godot::register::info::{PropertyHint, PropertyInfo, PropertyUsageFlags};
use leeway::Setting;

use crate::engine;
use crate::handles::{Refusal, Result};
use crate::settings::LeewaySettings;
use crate::shared::{Follower, Shared, lock};
use hub::poll;
pub use hub::shut_down;
use moment::Moment;
pub use source::{ANY_DEVICE, KEYBOARD};
pub use subscriber::{Core, Mode, Subscriber};
use subscriber::{Place, Wish};
pub use ticker::start;

pub const MODES: &str = "Respect UI,Ignore UI,Manual";
pub const DEVICES: &str = "Any:-1,Keyboard and Mouse:-2,Pad 0:0,Pad 1:1,Pad 2:2,Pad 3:3,\
                           Pad 4:4,Pad 5:5,Pad 6:6,Pad 7:7";

/// What `listening_node!` asks of its class.
pub trait ListeningNode {
    /// For the scene tree in the editor.
    fn warnings(&self) -> Vec<String>;

    fn notice(&mut self, _notice: Notice) {}
}

/// The notifications that matter. At some of the others the node is not yet, or no longer, whole.
#[derive(Clone, Copy, PartialEq)]
pub enum Notice {
    Parented,
    Entered,
    Exited,
    Paused,
    Unpaused,
    /// A frame in the editor, for a node that has asked for them.
    Edited,
}

impl Notice {
    pub fn of(what: NodeNotification) -> Option<Self> {
        match what {
            NodeNotification::PARENTED => Some(Self::Parented),
            NodeNotification::ENTER_TREE => Some(Self::Entered),
            NodeNotification::EXIT_TREE => Some(Self::Exited),
            NodeNotification::PAUSED => Some(Self::Paused),
            NodeNotification::UNPAUSED => Some(Self::Unpaused),
            NodeNotification::INTERNAL_PROCESS => Some(Self::Edited),
            _ => None,
        }
    }
}

/// A node's hold on its subscriber.
pub struct Listening<C>(Shared<Subscriber<C>>);

/// A core that starts out listening to some actions.
pub trait NewCore: Core + Default {
    const ACTIONS: &[&str];
    /// Whether a LeewaySettings gives it all its settings, and not only `assist`.
    const TAKES_ALL_SETTINGS: bool = false;
}

impl<C: NewCore> Default for Listening<C> {
    fn default() -> Self {
        let mut subscriber = Subscriber::new(C::default());
        subscriber.actions = C::ACTIONS.iter().map(|&name| name.into()).collect();
        subscriber.let_go();
        Self(Arc::new(Mutex::new(subscriber)))
    }
}

impl<C: Core> Listening<C> {
    /// The way to the node's state. A call that accounts for time itself takes one of the next two.
    #[inline]
    pub fn caught_up(&self) -> MutexGuard<'_, Subscriber<C>> {
        let mut subscriber = self.configured();
        if subscriber.is_listening() {
            let span = subscriber.span();
            subscriber.core.catch_up(span);
        }
        subscriber
    }

    /// The state, for the call that a game makes on each tick.
    #[inline]
    pub fn played(&self) -> MutexGuard<'_, Subscriber<C>> {
        let mut subscriber = self.configured();
        subscriber.play();
        subscriber
    }

    #[inline]
    pub fn configured(&self) -> MutexGuard<'_, Subscriber<C>> {
        let mut subscriber = lock(&self.0);
        subscriber.follow_edits();
        subscriber
    }

    /// The state with every press so far, for a call that spends or drops them.
    pub fn heard(&self) -> MutexGuard<'_, Subscriber<C>> {
        if lock(&self.0).is_listening() {
            poll();
        }
        let mut subscriber = self.caught_up();
        subscriber.apply_backlog(|_| true);
        subscriber
    }

    pub fn follow(&self, settings: Option<&Gd<LeewaySettings>>) {
        let follower = Follower::new(settings.map(LeewaySettings::values));
        let mut subscriber = self.caught_up();
        (subscriber.settings, subscriber.edits) = (follower, 0);
    }

    pub fn wish(&self) -> Wish {
        lock(&self.0).wish
    }

    pub fn action(&self) -> StringName {
        lock(&self.0).actions.first().cloned().unwrap_or_default()
    }

    pub fn set_actions(&self, actions: Vec<StringName>) {
        if lock(&self.0).actions != actions {
            self.enlist_after(|subscriber| {
                subscriber.let_go();
                subscriber.actions = actions;
                subscriber.let_go();
            });
        }
    }

    pub fn set_mode(&self, mode: i64) -> Result<()> {
        let mut modes = [Mode::RespectUi, Mode::IgnoreUi, Mode::Manual].into_iter();
        let unknown = Refusal(c"use INPUT_RESPECT_UI, INPUT_IGNORE_UI or INPUT_MANUAL");
        let mode = modes.find(|&known| known as i64 == mode).ok_or(unknown)?;
        match self.wish().mode {
            old if old == mode => {}
            old if ![old, mode].contains(&Mode::Manual) => {
                poll();
                let mut subscriber = self.configured();
                subscriber.wish.mode = mode;
                subscriber.resync();
            }
            _ => self.enlist_after(|subscriber| {
                subscriber.let_go();
                subscriber.retire();
                subscriber.wish.mode = mode;
                subscriber.let_go();
            }),
        }
        Ok(())
    }

    pub fn set_device(&self, device: i64) -> Result<()> {
        if !(KEYBOARD..=i32::MAX.into()).contains(&device) {
            return Err(Refusal(c"use DEVICE_ANY, DEVICE_KEYBOARD or a pad's number"));
        }
        self.set_wish(Wish { device, ..self.wish() });
        Ok(())
    }

    pub fn set_enabled(&self, enabled: bool) {
        self.set_wish(Wish { enabled, ..self.wish() });
    }

    fn set_wish(&self, wish: Wish) {
        if wish != self.wish() {
            self.enlist_after(|subscriber| {
                subscriber.wish = wish;
                subscriber.let_go();
            });
        }
    }

    pub fn notice(&self, node: &Gd<Node>, notice: Notice) {
        if Engine::singleton().is_editor_hint() {
            return;
        }
        match notice {
            Notice::Entered => self.enlist_after(|subscriber| {
                let was_moved = matches!(subscriber.place, Place::Left(at) if at.is_this_frame());
                subscriber.place = Place::Inside(node.instance_id());
                if !was_moved {
                    subscriber.let_go();
                }
            }),
            Notice::Exited => lock(&self.0).alert().place = Place::Left(Moment::now()),
            Notice::Paused => lock(&self.0).alert().paused = true,
            Notice::Unpaused => {
                poll();
                self.configured().unpause();
            }
            Notice::Parented | Notice::Edited => {}
        }
    }

    /// Makes a change after which the hub's entries are out of date.
    fn enlist_after(&self, change: impl FnOnce(&mut Subscriber<C>)) {
        let is_wanted = |it: &Subscriber<C>| {
            matches!(it.place, Place::Inside(_))
                && (it.wish.mode != Mode::Manual || it.core.always_keeps_time())
        };
        // What was pressed until now belongs to the node as it was.
        poll();
        let mut subscriber = self.configured();
        change(subscriber.alert());
        subscriber.generation += 1;
        let generation = is_wanted(&subscriber).then_some(subscriber.generation);
        drop(subscriber);
        generation.inspect(|&generation| hub::apply(self.0.clone(), generation));
    }

    /// Warns if the project lacks the node's one action.
    pub fn action_warnings(&self) -> Vec<String> {
        let action = self.action();
        let is_known =
            self.wish().mode == Mode::Manual || engine::actions().contains(&action.to_string());
        if is_known { vec![] } else { vec![unknown_action(&action)] }
    }
}

fn unknown_action(action: &StringName) -> String {
    format!(
        "The input map has no action \"{action}\". Add it under Project Settings > Input Map, \
         or choose another action."
    )
}

/// Makes the inspector offer the project's actions. A setting that the node takes from a
/// LeewaySettings is shown, but not edited or stored.
pub fn describe<C: NewCore>(property: &mut PropertyInfo, has_settings: bool) {
    let name = property.property_name.to_string();
    if name == "action" && Engine::singleton().is_editor_hint() {
        property.hint_info.hint = PropertyHint::ENUM_SUGGESTION;
        property.hint_info.hint_string = engine::actions().join(",").as_str().into();
    }
    let is_setting = name == "preset" || Setting::ALL.iter().any(|setting| setting.name == name);
    if has_settings && is_setting && (C::TAKES_ALL_SETTINGS || name == "assist") {
        property.usage = PropertyUsageFlags::EDITOR | PropertyUsageFlags::READ_ONLY;
    }
}

pub fn update_warnings(node: &Gd<Node>) {
    tell_editor(node, "update_configuration_warnings");
}

pub fn update_inspector(node: &Gd<Node>) {
    tell_editor(node, "notify_property_list_changed");
}

/// The editor calls back at once, so this waits until the node is no longer borrowed.
fn tell_editor(node: &Gd<Node>, method: &str) {
    if Engine::singleton().is_editor_hint() {
        node.clone().call_deferred(method, &[]);
    }
}
