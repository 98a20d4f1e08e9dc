//! The class `LeewayJump`: its properties, constants and signals. `play` has its methods.

mod play;
mod signals;

use godot::classes::InputEvent;
use godot::classes::notify::NodeNotification;
use godot::prelude::*;
use godot::register::info::PropertyInfo;
use leeway::ffi::*;

use crate::listener::{self, Listener};
use crate::reporter::Reporter;
use crate::tuner::LeewayTuner;
use crate::{game_time, handles};

/// A forgiving jump for 2D and 3D: input buffering, coyote time and variable height.
///
/// Add it under your character, and call `step()` once in `_physics_process()`:
///
/// ```gdscript
/// if jump.step(delta, is_on_floor()):
///     velocity.y = JUMP_VELOCITY
/// ```
#[derive(GodotClass)]
#[class(tool, init, base = Node)]
pub struct LeewayJump {
    /// The input action to listen to.
    #[export]
    #[var(get, set)]
    action: PhantomVar<StringName>,
    /// Whether a press that the UI consumed counts. In manual mode, call `set_button()` yourself.
    #[export]
    #[var(get, set, hint = ENUM, hint_string = listener::MODE_NAMES)]
    input_mode: PhantomVar<i64>,
    /// Sets the coyote time and the buffer time. A scene stores those times, and not the preset.
    /// Choosing Custom changes nothing.
    #[var(get, set, hint = ENUM, hint_string = "Precise,Action,Casual,Custom", usage_flags = [EDITOR])]
    preset: PhantomVar<i64>,
    /// Grace after the last step on the ground, usually 0.06 to 0.15. At most 5, or INF.
    #[export(range = (0.0, 5.0, 0.001, or_greater, suffix = "s"))]
    #[var(get, set)]
    coyote_time: PhantomVar<f64>,
    /// How long a press waits for a chance to jump, usually 0.05 to 0.12.
    #[export(range = (0.0, 5.0, 0.001, suffix = "s"))]
    #[var(get, set)]
    buffer_time: PhantomVar<f64>,
    /// Grace after the last step on a wall. At most 5, or INF.
    #[export(range = (0.0, 5.0, 0.001, or_greater, suffix = "s"))]
    #[var(get, set)]
    wall_coyote_time: PhantomVar<f64>,
    /// How long a lagging ground or wall contact is ignored after takeoff.
    #[export(range = (0.0, 5.0, 0.001, suffix = "s"))]
    #[var(get, set)]
    takeoff_guard: PhantomVar<f64>,
    /// A tap counts as held this long.
    #[export(range = (0.0, 5.0, 0.001, suffix = "s"))]
    #[var(get, set)]
    min_hold_time: PhantomVar<f64>,
    /// After this, holding or releasing no longer matters. At most 5, or INF.
    #[export(range = (0.0, 5.0, 0.001, or_greater, suffix = "s"))]
    #[var(get, set)]
    max_hold_time: PhantomVar<f64>,
    /// Jumps allowed in the air between landings.
    #[export(range = (0.0, 255.0, 1.0))]
    #[var(get, set)]
    air_jumps: PhantomVar<i64>,
    /// Holding the button jumps again on each landing.
    #[export]
    #[var(get, set)]
    repeat_while_held: PhantomVar<bool>,
    /// Releasing the button drops a waiting press.
    #[export]
    #[var(get, set)]
    release_cancels: PhantomVar<bool>,
    /// Watches each step, if set. Take it off for ticks that a rollback repeats.
    #[var]
    tuner: Option<Gd<LeewayTuner>>,

    #[init(val = Listener::new("ui_accept"))]
    listener: Listener,
    jump: handles::Jump,
    /// What the last step reported.
    events: u32,
    /// The game time up to which the jump has been stepped or skipped.
    caught_up_to: f64,
    reporter: Reporter,
    base: Base<Node>,
}

#[godot_api]
impl LeewayJump {
    /// A press that the UI consumed does not count.
    #[constant]
    const INPUT_RESPECT_UI: i64 = listener::RESPECT_UI;
    /// Every press counts.
    #[constant]
    const INPUT_IGNORE_UI: i64 = listener::IGNORE_UI;
    /// Nothing is heard and no clock is read: for AI, replays and netcode.
    #[constant]
    const INPUT_MANUAL: i64 = listener::MANUAL;

    /// Coyote time 0.06 s, buffer time 0.05 s.
    #[constant]
    const PRESET_PRECISE: u32 = LEEWAY_PRESET_PRECISE;
    /// Coyote time 0.10 s, buffer time 0.08 s.
    #[constant]
    const PRESET_ACTION: u32 = LEEWAY_PRESET_ACTION;
    /// Coyote time 0.13 s, buffer time 0.10 s.
    #[constant]
    const PRESET_CASUAL: u32 = LEEWAY_PRESET_CASUAL;
    /// The two times match no preset.
    #[constant]
    const PRESET_CUSTOM: u32 = LEEWAY_PRESET_CUSTOM;

    /// A jump from the ground.
    #[constant]
    const GROUND_JUMP: u32 = LEEWAY_EVENT_GROUND_JUMP;
    /// A jump just after leaving the ground.
    #[constant]
    const COYOTE_JUMP: u32 = LEEWAY_EVENT_COYOTE_JUMP;
    /// A jump from a wall, or just after leaving it.
    #[constant]
    const WALL_JUMP: u32 = LEEWAY_EVENT_WALL_JUMP;
    /// A jump in the air.
    #[constant]
    const AIR_JUMP: u32 = LEEWAY_EVENT_AIR_JUMP;

    /// A jump starts. `kind` is what `step()` is about to return.
    #[signal]
    fn jumped(kind: i64);
    /// The grace after leaving the ground ran out unused.
    #[signal]
    fn coyote_ended();
    /// A step dropped a waiting press.
    #[signal]
    fn press_expired();

    #[func]
    fn get_action(&self) -> StringName {
        self.listener.action()
    }

    #[func]
    fn set_action(&mut self, action: StringName) {
        let change = self.listener.set_action(self.base().clone(), action);
        self.apply(change);
    }

    #[func]
    fn get_input_mode(&self) -> i64 {
        self.listener.mode()
    }

    #[func]
    fn set_input_mode(&mut self, mode: i64) {
        if !self.listener.is_listening() {
            // Whoever fed the button until now also kept the time.
            self.caught_up_to = game_time::tick_end();
        }
        let change = self.listener.set_mode(self.base().clone(), mode);
        self.apply(self.reporter.check("LeewayJump.input_mode", change));
    }

    #[func]
    fn get_preset(&self) -> i64 {
        self.reporter.check("LeewayJump.preset", self.jump.preset()).into()
    }

    #[func]
    fn set_preset(&self, preset: i64) {
        let preset = handles::code(preset);
        if preset != LEEWAY_PRESET_CUSTOM {
            self.reporter.check("LeewayJump.preset", self.jump.apply_preset(preset));
        }
    }

    #[func]
    fn get_coyote_time(&self) -> f64 {
        self.setting(LEEWAY_SETTING_COYOTE_TIME)
    }

    #[func]
    fn set_coyote_time(&self, seconds: f64) {
        self.change("LeewayJump.coyote_time", LEEWAY_SETTING_COYOTE_TIME, seconds);
    }

    #[func]
    fn get_buffer_time(&self) -> f64 {
        self.setting(LEEWAY_SETTING_BUFFER_TIME)
    }

    #[func]
    fn set_buffer_time(&self, seconds: f64) {
        self.change("LeewayJump.buffer_time", LEEWAY_SETTING_BUFFER_TIME, seconds);
    }

    #[func]
    fn get_wall_coyote_time(&self) -> f64 {
        self.setting(LEEWAY_SETTING_WALL_COYOTE_TIME)
    }

    #[func]
    fn set_wall_coyote_time(&self, seconds: f64) {
        self.change("LeewayJump.wall_coyote_time", LEEWAY_SETTING_WALL_COYOTE_TIME, seconds);
    }

    #[func]
    fn get_takeoff_guard(&self) -> f64 {
        self.setting(LEEWAY_SETTING_TAKEOFF_GUARD)
    }

    #[func]
    fn set_takeoff_guard(&self, seconds: f64) {
        self.change("LeewayJump.takeoff_guard", LEEWAY_SETTING_TAKEOFF_GUARD, seconds);
    }

    #[func]
    fn get_min_hold_time(&self) -> f64 {
        self.setting(LEEWAY_SETTING_MIN_HOLD_TIME)
    }

    #[func]
    fn set_min_hold_time(&self, seconds: f64) {
        self.change("LeewayJump.min_hold_time", LEEWAY_SETTING_MIN_HOLD_TIME, seconds);
    }

    #[func]
    fn get_max_hold_time(&self) -> f64 {
        self.setting(LEEWAY_SETTING_MAX_HOLD_TIME)
    }

    #[func]
    fn set_max_hold_time(&self, seconds: f64) {
        self.change("LeewayJump.max_hold_time", LEEWAY_SETTING_MAX_HOLD_TIME, seconds);
    }

    #[func]
    fn get_air_jumps(&self) -> i64 {
        self.setting(LEEWAY_SETTING_AIR_JUMPS) as i64
    }

    #[func]
    fn set_air_jumps(&self, count: i64) {
        self.change("LeewayJump.air_jumps", LEEWAY_SETTING_AIR_JUMPS, count as f64);
    }

    #[func]
    fn get_repeat_while_held(&self) -> bool {
        self.setting(LEEWAY_SETTING_REPEAT_WHILE_HELD) != 0.0
    }

    #[func]
    fn set_repeat_while_held(&self, on: bool) {
        self.change("LeewayJump.repeat_while_held", LEEWAY_SETTING_REPEAT_WHILE_HELD, on.into());
    }

    #[func]
    fn get_release_cancels(&self) -> bool {
        self.setting(LEEWAY_SETTING_RELEASE_CANCELS) != 0.0
    }

    #[func]
    fn set_release_cancels(&self, on: bool) {
        self.change("LeewayJump.release_cancels", LEEWAY_SETTING_RELEASE_CANCELS, on.into());
    }

    // The inspector asks this, so that undoing a preset brings back custom times.
    #[func]
    fn _get_linked_undo_properties(property: GString, _value: Variant) -> PackedStringArray {
        let linked = ["coyote_time", "buffer_time"].map(GString::from);
        linked.into_iter().filter(|_| property == "preset").collect()
    }

    #[func]
    fn _hear(&mut self, event: Option<Gd<InputEvent>>, unhandled: bool) {
        let change = self.listener.hear(self.base().clone(), event, unhandled);
        if change.is_some() {
            self.skip_to(game_time::now());
        }
        self.apply(change);
    }

    fn setting(&self, setting: LeewaySetting) -> f64 {
        self.reporter.check("LeewayJump", self.jump.get(setting))
    }

    fn change(&self, property: &'static str, setting: LeewaySetting, value: f64) {
        self.reporter.check(property, self.jump.set(setting, value));
    }
}

#[godot_api]
impl INode for LeewayJump {
    fn unhandled_input(&mut self, event: Gd<InputEvent>) {
        self._hear(Some(event), true);
    }

    fn on_notification(&mut self, what: NodeNotification) {
        if let Some(notice) = Listener::notice(what) {
            let change = self.listener.notify(self.base().clone(), notice);
            self.skip_to(game_time::now());
            self.apply(change);
        }
    }

    fn on_validate_property(&self, property: &mut PropertyInfo) {
        Listener::describe(property);
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        self.listener.warnings()
    }
}
