//! The class `LeewayJump`: its properties, constants and signals. `play` has its methods.

mod play;
mod signals;
mod state;

use std::cell::OnceCell;

use godot::classes::Engine;
use godot::prelude::*;
use leeway::ffi::*;

use crate::arc::{self, LeewayArc, LeewayArcPreview};
use crate::generated::PRESETS;
use crate::listening::{self, ListeningNode, Notice};
use crate::properties::{Replaced, replace};
use crate::reporter::Checked;
use crate::shared::Follower;
use crate::tuner::LeewayTuner;
use crate::{handles, settings};
use state::JumpCore;

with_jump_settings!(listening_node! {
    /// A forgiving jump for 2D and 3D: input buffering, coyote time and variable height.
    ///
    /// Add it under your character, give it an `arc`, and call this once in `_physics_process()`:
    ///
    /// ```gdscript
    /// velocity.y = jump.step_arc(delta, is_on_floor(), velocity.y)
    /// ```
    ///
    /// A game with its own gravity calls `step()` instead.
    LeewayJump(JumpCore), __godot_LeewayJump_Funcs {
        first {
            /// The input action to listen to.
            #[export]
            #[var(get = read_action, set = action)]
            action: PhantomVar<StringName>,
            /// The jump's height and time, for `step_arc()`, `spring()` and `stomp()`.
            #[export]
            #[var(get = read_arc, set = arc)]
            arc: Option<Gd<LeewayArc>>,
        }
        then {
            /// Sets the coyote time and the buffer time. A scene stores those times, and not the
            /// preset. Choosing Custom changes nothing.
            #[var(
                get = read_preset, set = preset,
                hint = ENUM, hint_string = PRESETS, usage_flags = [EDITOR]
            )]
            preset: PhantomVar<i64>,
        }
        last {
            /// Set it while the character touches a wall that may be jumped from.
            #[var]
            on_wall: bool,
            /// Set it while no jump may start, as in a dash or a stun. A press waits as usual.
            #[var]
            blocked: bool,
            /// Set it while the ground is close below, so that an early press costs no air jump.
            #[var]
            landing_soon: bool,
            /// The air jumps that are left until the next landing, up to `air_jumps`.
            #[var(get = read_air_jumps_left, set = air_jumps_left)]
            air_jumps_left: PhantomVar<i64>,
            /// Watches each step, if set. Take it off for ticks that a rollback repeats.
            #[var(get = read_tuner, set = tuner)]
            tuner: Option<Gd<LeewayTuner>>,
            /// The body is 2D, where y points down.
            upside_down: bool,
            own_signals: OnceCell<signals::Signals>,
        }
        signals {
            /// A jump starts. `kind` is what `step()` is about to return.
            #[signal]
            fn jumped(kind: i64);
            /// The current jump was let go. It comes once for each jump.
            #[signal]
            fn cut();
            /// The grace after leaving the ground ran out unused.
            #[signal]
            fn coyote_ended();
            /// A step dropped a waiting press.
            #[signal]
            fn press_expired();
        }
    }
});

stand_ins! {
    LeewayJump, __godot_LeewayJump_Funcs:
    action, read_action: StringName;
    arc, read_arc: Option<Gd<LeewayArc>>;
    preset, read_preset: i64;
    air_jumps_left, read_air_jumps_left: i64;
    tuner, read_tuner: Option<Gd<LeewayTuner>>;
}

preset_constants!(LeewayJump);

#[godot_api(secondary)]
impl LeewayJump {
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

    #[func]
    fn get_action(&self) -> StringName {
        self.listening.action()
    }

    #[func]
    fn set_action(&self, action: StringName) {
        self.listening.set_actions(vec![action]);
        listening::update_warnings(&self.base());
    }

    #[func]
    fn get_arc(&self) -> Option<Gd<LeewayArc>> {
        self.arc.clone()
    }

    #[func]
    fn set_arc(&mut self, arc: Variant) -> Replaced<LeewayArc> {
        let reply = replace(&self.reporter, "LeewayJump.arc", &mut self.arc, &arc);
        self.follow_arc();
        reply
    }

    #[func]
    fn get_tuner(&self) -> Option<Gd<LeewayTuner>> {
        self.tuner.clone()
    }

    #[func]
    fn set_tuner(&mut self, tuner: Variant) -> Replaced<LeewayTuner> {
        let reply = replace(&self.reporter, "LeewayJump.tuner", &mut self.tuner, &tuner);
        let handle = self.tuner.as_ref().map(LeewayTuner::handle);
        self.listening.caught_up().core.tuner = handle;
        reply
    }

    #[func]
    fn get_preset(&self) -> i64 {
        self.listening.caught_up().core.jump.preset().unwrap_or_default().into()
    }

    #[func]
    fn set_preset(&self, preset: i64) -> Checked<()> {
        self.ask("LeewayJump.preset", |jump| settings::choose(jump, preset))
    }

    #[func]
    fn get_air_jumps_left(&self) -> i64 {
        self.listening.caught_up().core.jump.air_jumps_left().unwrap_or_default().into()
    }

    #[func]
    fn set_air_jumps_left(&self, count: i64) -> Checked<()> {
        self.ask("LeewayJump.air_jumps_left", |jump| jump.set_air_jumps_left(handles::code(count)))
    }

    #[func]
    fn _get_linked_undo_properties(property: GString, _value: Variant) -> PackedStringArray {
        settings::linked_to(&property)
    }
}

impl LeewayJump {
    #[inline]
    fn ask<T: Default>(
        &self,
        name: &'static str,
        call: impl FnOnce(&handles::Jump) -> handles::Result<T>,
    ) -> Checked<T> {
        self.reporter.check(name, call(&self.listening.caught_up().core.jump))
    }

    fn follow_arc(&self) {
        let shape = Follower::new(self.arc.as_ref().map(LeewayArc::values));
        let mut node = self.listening.caught_up();
        (node.core.shape, node.edits) = (shape, 0);
    }
}

impl ListeningNode for LeewayJump {
    fn warnings(&self) -> Vec<String> {
        self.listening.action_warnings()
    }

    fn notice(&mut self, notice: Notice) {
        if [Notice::Parented, Notice::Entered].contains(&notice) {
            let body = arc::body_of(&self.base());
            self.upside_down = body.is_some_and(|body| body.is_class("CanvasItem"));
        }
        if notice == Notice::Entered && Engine::singleton().is_editor_hint() {
            LeewayArcPreview::add_to(&mut self.base_mut());
        }
    }
}
