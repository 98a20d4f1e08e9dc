//! Leeway for Godot 4.3 and later: a thin wrapper over the C functions.
//!
//! godot-rust's release safeguards are off. They make one engine call cost more than the timers
//! that we replace, and they refuse to instantiate a scene on a loading thread. These rules take
//! their place, and tests/godot/safety.gd tries to break them:
//!
//! - Keep no `Gd` that a script can free. Keep an `InstanceId`, and look it up.
//! - Run no script code while `self` is borrowed and may be freed: see [`reply`].
//! - Keep whatever owns memory, and all that objects share, behind atomics and locks.

#![deny(unsafe_code)]

mod action;
mod button;
mod clock;
#[allow(unsafe_code)]
mod engine;
mod flag;
mod focus;
mod game_time;
#[allow(unsafe_code)]
mod handles;
mod input;
mod jump;
mod listener;
mod relay;
mod reply;
mod reporter;
mod tuner;

#[allow(unsafe_code)]
mod entry {
    use godot::prelude::*;

    struct Leeway;

    #[gdextension(entry_symbol = leeway_godot_init)]
    unsafe impl ExtensionLibrary for Leeway {
        fn on_stage_deinit(stage: InitStage) {
            if stage == InitStage::Scene {
                crate::game_time::stop();
            }
        }
    }
}
