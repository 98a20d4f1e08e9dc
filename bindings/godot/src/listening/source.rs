//! Tells apart the keys, buttons and axes that can press an action.

use std::sync::LazyLock;

use godot::classes::InputEvent;
use godot::prelude::*;

pub const ANY_DEVICE: i64 = -1;
pub const KEYBOARD: i64 = -2;

/// An event's property. Making its name would cost more than reading it.
macro_rules! number {
    ($event:ident.$property:ident) => {{
        static NAME: LazyLock<StringName> = LazyLock::new(|| stringify!($property).into());
        $event.get(&*NAME).try_to().unwrap_or_default()
    }};
}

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
        let (class, pad) = (event.get_class(), || event.get_device().into());
        if class == "InputEventKey" {
            let known = |code: i64| (code != 0).then_some(code);
            let code =
                known(number!(event.physical_keycode)).or_else(|| known(number!(event.keycode)));
            Self::Key(code.unwrap_or_else(|| number!(event.key_label)))
        } else if class == "InputEventJoypadMotion" {
            Self::PadAxis { pad: pad(), axis: number!(event.axis) }
        } else if class == "InputEventJoypadButton" {
            Self::PadButton { pad: pad(), button: number!(event.button_index) }
        } else if class == "InputEventMouseButton" {
            Self::Mouse(number!(event.button_index))
        } else {
            Self::Script
        }
    }

    /// How far the event's axis leans.
    pub fn lean(self, event: &Gd<InputEvent>) -> f64 {
        if self.is_axis() { number!(event.axis_value) } else { 0.0 }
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
