//! Leeway for Godot 4.3 and later: a thin wrapper over the C functions.
//!
//! godot-rust's safeguards are on. Any thread may call the engine, but an object's borrow count is
//! not atomic, since godot-rust's own locks cost several times what a step does. Freeing a borrowed
//! object ends the game. So these rules hold, and tests/godot/safety.gd tries to break them:
//!
//! - Run no script code while `self` is borrowed: see [`reply`]. Printing an error runs a Logger.
//! - Borrow an object that nodes share only through [`shared::open`].
//! - Take an object from a script as a `Variant`, since a release build checks no types.

#![deny(unsafe_code)]
#![cfg_attr(
    all(target_family = "wasm", target_feature = "atomics"),
    feature(asm_experimental_arch)
)]

#[macro_use]
#[rustfmt::skip]
mod generated;
#[macro_use]
mod classes;

mod action;
mod arc;
mod button;
mod clock;
mod engine;
#[allow(unsafe_code)]
mod entry;
mod export_check;
mod flag;
mod game_time;
#[allow(unsafe_code)]
mod handles;
mod jump;
mod listening;
mod moves;
mod properties;
mod reply;
mod reporter;
mod settings;
mod shared;
mod tuner;
#[cfg(all(target_family = "wasm", target_feature = "atomics"))]
#[allow(unsafe_code)]
mod web_threads;
