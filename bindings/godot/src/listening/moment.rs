//! A place in Godot's own count of ticks and frames, by which it says "just pressed".

use godot::classes::Engine;
use godot::prelude::*;

#[derive(Clone, Copy)]
pub struct Moment {
    /// The tick on which a press made at this moment is "just pressed".
    tick: u64,
    frame: u64,
}

impl Moment {
    pub fn now() -> Self {
        let engine = &*Engine::singleton();
        Self { tick: engine.get_physics_frames() + 1, frame: engine.get_process_frames() }
    }

    /// When a press that Godot now calls "just pressed" was made.
    pub fn of_just_pressed() -> Self {
        let now = Self::now();
        Self { tick: now.tick - u64::from(Engine::singleton().is_in_physics_frame()), ..now }
    }

    pub fn frames_ago(self) -> u64 {
        Engine::singleton().get_process_frames() - self.frame
    }

    pub fn is_this_frame(self) -> bool {
        self.frames_ago() == 0
    }

    /// Whether a press made by then is one that Godot may now call "just pressed".
    pub fn is_just_now(self) -> bool {
        let engine = &*Engine::singleton();
        if engine.is_in_physics_frame() {
            engine.get_physics_frames() <= self.tick
        } else {
            self.is_this_frame()
        }
    }

    /// Whether a script may yet react to a press made then, on this tick or in this frame.
    pub fn is_fresh(self) -> bool {
        self.is_this_frame() || self.is_just_now()
    }
}
