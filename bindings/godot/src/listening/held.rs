//! Finds the keys, buttons and axes that hold an action down, when no event has told of them.

use godot::classes::InputEvent;
use godot::prelude::*;

use super::source::{ANY_DEVICE, Source};
use crate::engine::ask;

/// Godot's own limit.
const MOST_PADS: i64 = 16;

/// Each source that is down, with the way in which it leans.
pub fn sources_of(action: &StringName) -> Vec<(Source, f64)> {
    let events = ask("InputMap", "action_get_events", vslice![*action]);
    let events: Array<Gd<InputEvent>> = events.try_to().unwrap_or_default();
    let dead_zone =
        ask("InputMap", "action_get_deadzone", vslice![*action]).try_to().unwrap_or(0.0);
    let mut found = vec![];
    for event in events.iter_shared() {
        let bound = Source::of(&event);
        let (device, sign) = (bound.device(), bound.lean(&event).signum());
        let pads = if device == ANY_DEVICE { 0..MOST_PADS } else { device..device + 1 };
        let sources = pads.map(|pad| match bound {
            Source::PadButton { button, .. } => Source::PadButton { pad, button },
            Source::PadAxis { axis, .. } => Source::PadAxis { pad, axis },
            other => other,
        });
        found.extend(sources.filter(|&it| is_down(it, sign, dead_zone)).map(|it| (it, sign)));
    }
    found
}

fn is_down(source: Source, sign: f64, dead_zone: f64) -> bool {
    let is = |method, arguments: &[Variant]| ask("Input", method, arguments).booleanize();
    match source {
        Source::Key(code) => {
            is("is_physical_key_pressed", vslice![code]) || is("is_key_pressed", vslice![code])
        }
        Source::Mouse(button) => is("is_mouse_button_pressed", vslice![button]),
        Source::PadButton { pad, button } => is("is_joy_button_pressed", vslice![pad, button]),
        Source::PadAxis { pad, axis } => {
            let lean = ask("Input", "get_joy_axis", vslice![pad, axis]).try_to::<f64>();
            lean.is_ok_and(|lean| lean * sign >= dead_zone)
        }
        Source::Script => false,
    }
}
