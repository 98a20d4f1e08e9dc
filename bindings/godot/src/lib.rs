//! Leeway for Godot 4.3 and later: a thin wrapper over the C functions.
//!
//! godot-rust's safeguards are on. Any thread may call the engine, but an object's borrow count is
//! not atomic, since godot-rust's own locks cost several times what a step does. Freeing a borrowed
//! object ends the game. So these rules hold, and tests/godot/safety.gd tries to break them:
//!
//! - Run no script code while `self` is borrowed. Printing an error runs a script's Logger.
//! - Keep all that objects share behind atomics and locks.

#![deny(unsafe_code)]

mod action;
mod button;
mod clock;
#[allow(unsafe_code)]
mod engine;
#[allow(unsafe_code)]
mod entry;
mod export_check;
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
