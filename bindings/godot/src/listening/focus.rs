//! What the focus of native windows says about a press.

use std::time::{Duration, Instant};

use godot::classes::InputEvent;
use godot::prelude::*;

use super::moment::Moment;
use crate::engine::ask;

/// Longer than the usual 40 ms between key repeats, and shorter than a player's reaction.
const REPEAT_TIME: Duration = Duration::from_millis(150);
const REPEAT_FRAMES: u64 = 2;

/// When the window got the focus back.
#[derive(Clone, Copy)]
pub struct Regained(Instant, Moment);

impl Regained {
    pub fn now() -> Self {
        Self(Instant::now(), Moment::now())
    }

    /// On X11, the first repeat of a key that is still held is not marked as an echo.
    pub fn explains(self, press: &Gd<InputEvent>) -> bool {
        (self.0.elapsed() < REPEAT_TIME || self.1.frames_ago() <= REPEAT_FRAMES)
            && press.is_class("InputEventKey")
            && ask("DisplayServer", "get_name", &[]).to_string() == "X11"
    }
}

/// Whether the keyboard is in one of the game's native windows other than this one.
pub fn is_in_other_window(own_id: i32) -> bool {
    let ids: PackedInt32Array =
        ask("DisplayServer", "get_window_list", &[]).try_to().unwrap_or_default();
    let mut others = ids.as_slice().iter().filter(|&&id| id != own_id);
    others.any(|&id| ask("DisplayServer", "window_is_focused", vslice![id]).booleanize())
}
