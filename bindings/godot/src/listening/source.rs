//! Tells apart the keys, buttons and axes that can press an action.

use godot::classes::InputEvent;
use godot::prelude::*;

pub const ANY_DEVICE: i64 = -1;
pub const KEYBOARD: i64 = -2;

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Key(i64),
    Mouse(i64),
    PadButton {
        pad: i64,
        button: i64,
    },
    PadAxis {
        pad: i64,
        axis: i64,
    },
    /// `Input.action_press()`, an InputEventAction or a TouchScreenButton.
    Script,
}

impl Source {
    pub fn of(event: &Gd<InputEvent>) -> Self {
        let number = |property: &str| event.get(property).try_to().unwrap_or(0);
        let pad = event.get_device().into();
        match event.get_class().to_string().as_str() {
            "InputEventKey" => {
                let codes = ["physical_keycode", "keycode", "key_label"].into_iter().map(number);
                Self::Key(codes.into_iter().find(|&code| code != 0).unwrap_or(0))
            }
            "InputEventMouseButton" => Self::Mouse(number("button_index")),
            "InputEventJoypadButton" => Self::PadButton { pad, button: number("button_index") },
            "InputEventJoypadMotion" => Self::PadAxis { pad, axis: number("axis") },
            _ => Self::Script,
        }
    }

    /// A value of the nodes' `device`.
    pub fn device(self) -> i64 {
        match self {
            Self::Key(_) | Self::Mouse(_) => KEYBOARD,
            Self::PadButton { pad, .. } | Self::PadAxis { pad, .. } => pad,
            Self::Script => ANY_DEVICE,
        }
    }

    pub fn is_axis(self) -> bool {
        matches!(self, Self::PadAxis { .. })
    }
}
