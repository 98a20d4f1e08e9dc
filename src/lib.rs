//! Forgiving game controls: input buffering, coyote time, jump arcs and combos.
//!
//! Leeway decides whether a slightly early or late press should count. The game keeps its
//! physics, its input mapping and its clock.
//!
//! | Type | Answers |
//! | --- | --- |
//! | [`Jump`] | Should the character jump on this tick, how, and is the jump held or cut? |
//! | [`JumpArc`] | How fast should it move on this tick, to jump exactly this high? |
//! | [`Moves`] | Of the moves that are allowed now, which did the player ask for? |
//! | [`Button`] | Was it pressed a moment ago, and is that same press still held? |
//! | [`Flag`] | Was this true a moment ago? |
//! | [`Tuner`] | Which jumps did the player miss, and what window would have saved them? |
//!
//! ```
//! use leeway::{Delta, Events, Inputs, Jump};
//!
//! let tick = Delta::new(1.0 / 60.0)?;
//! let mut jump = Jump::new();
//!
//! // The player presses one tick before landing...
//! jump.set_button(true);
//! assert!(!jump.step(tick, Inputs::empty()).jumped());
//!
//! // ...and still jumps.
//! let events = jump.step(tick, Inputs::GROUND);
//! assert_eq!(events, Events::GROUND_JUMP | Events::BUFFERED | Events::HELD);
//! # Ok::<(), leeway::Error>(())
//! ```
//!
//! [`ffi`] offers the same to C, and through it to the engine wrappers.

// The packaged static libraries leave out Rust's runtime, whose symbols would clash with those of
// another Rust library in the same game.
#![cfg_attr(freestanding, no_std)]
#![deny(unsafe_code)]
#![warn(missing_docs)]
// No call may panic.
#![deny(
    clippy::arithmetic_side_effects,
    clippy::expect_used,
    clippy::indexing_slicing,
    clippy::panic,
    clippy::unreachable,
    clippy::unwrap_used
)]

extern crate alloc;

mod arc;
mod button;
mod codes;
mod error;
#[allow(unsafe_code)]
pub mod ffi;
mod flag;
mod jump;
mod moves;
mod presses;
mod settings;
mod snapshot;
mod time;
mod tuner;

pub use arc::{ArcSetting, JumpArc};
pub use button::Button;
pub use error::{Error, Result};
pub use flag::Flag;
pub use jump::{Events, Inputs, Jump, Preset, Setting};
pub use moves::{Fault, Move, MoveSetting, Moves, Why, pattern_uses};
pub use presses::Press;
pub use settings::{Description, Kind};
pub use time::{Delta, Time, Window, stop_is_pause};
pub use tuner::{Count, Side, Text, Tuner};
