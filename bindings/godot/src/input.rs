//! What Godot knows about one input action.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

use godot::classes::{Engine, Input};
use godot::prelude::*;

use crate::engine::{self, ask};
use crate::game_time;

/// An analog press lasts until the axis falls below this share of the dead zone, so that jitter
/// at the dead zone is one press.
const ANALOG_RELEASE: f32 = 0.8;

/// Each action's latest poll: the tick, and three bits for its `Poll`. Nodes share it, so Godot is
/// asked once a tick however many listen.
static POLLS: Mutex<BTreeMap<String, Arc<AtomicU64>>> = Mutex::new(BTreeMap::new());

#[derive(Clone, Copy)]
pub struct Poll {
    pub exists: bool,
    pub down: bool,
    pub just_pressed: bool,
}

/// A place in Godot's own count of ticks and frames, by which it says "just pressed".
#[derive(Clone, Copy)]
pub struct Moment {
    tick: u64,
    frame: u64,
}

impl Moment {
    pub fn now() -> Self {
        let engine = Engine::singleton();
        Self { tick: engine.get_physics_frames(), frame: engine.get_process_frames() }
    }

    pub fn frames_ago(self) -> u64 {
        Self::now().frame - self.frame
    }

    pub fn is_this_frame(self) -> bool {
        self.frames_ago() == 0
    }

    /// Whether a press made by then is one that Godot may now call "just pressed".
    pub fn is_just_now(self) -> bool {
        if Engine::singleton().is_in_physics_frame() {
            Self::now().tick <= self.tick + 1
        } else {
            self.is_this_frame()
        }
    }
}

pub struct Action {
    name: StringName,
    poll: Arc<AtomicU64>,
}

impl Action {
    pub fn new(name: StringName) -> Self {
        let mut polls = POLLS.lock().unwrap_or_else(PoisonError::into_inner);
        let poll = polls.entry(name.to_string()).or_insert_with(|| Arc::new(u64::MAX.into()));
        Self { poll: poll.clone(), name }
    }

    pub fn name(&self) -> &StringName {
        &self.name
    }

    /// The state when it was first asked for on this tick.
    #[inline]
    pub fn poll(&self) -> Poll {
        let (tick, mut latest) = (game_time::ticks(), self.poll.load(Relaxed));
        if latest >> 3 != tick {
            latest = tick << 3;
            if self.exists() {
                latest |=
                    1 | (u64::from(self.is_down()) << 1) | (u64::from(self.just_pressed()) << 2);
            }
            self.poll.store(latest, Relaxed);
        }
        Poll { exists: latest & 1 != 0, down: latest & 2 != 0, just_pressed: latest & 4 != 0 }
    }

    /// Ask this first: the other questions make Godot print an error if it does not.
    pub fn exists(&self) -> bool {
        engine::HAS_ACTION.ask(&self.name)
    }

    pub fn is_down(&self) -> bool {
        engine::IS_PRESSED.ask(&self.name)
    }

    pub fn just_pressed(&self) -> bool {
        engine::IS_JUST_PRESSED.ask(&self.name)
    }

    pub fn is_near_dead_zone(&self) -> bool {
        let dead_zone = ask("InputMap", "action_get_deadzone", vslice![self.name]).try_to();
        let strength = Input::singleton().get_action_raw_strength(&self.name);
        dead_zone.is_ok_and(|dead_zone: f32| strength > dead_zone * ANALOG_RELEASE)
    }

    /// The editor's own input map is not the project's, which is in the project settings.
    pub fn is_in_project(&self) -> bool {
        ask("ProjectSettings", "has_setting", vslice![format!("input/{}", self.name)]).booleanize()
    }
}

/// The project's actions, with Godot's own `ui_` ones last.
pub fn project_actions() -> Vec<String> {
    let settings = ask("ProjectSettings", "get_property_list", &[]);
    let settings: Array<VarDictionary> = settings.try_to().unwrap_or_default();
    let mut names: Vec<String> = settings
        .iter_shared()
        .filter_map(|setting| Some(setting.get("name")?.to_string().strip_prefix("input/")?.into()))
        .collect();
    names.retain(|name| !name.starts_with("ui_") || !name.contains('.'));
    names.sort_by_key(|name| name.starts_with("ui_"));
    names
}
