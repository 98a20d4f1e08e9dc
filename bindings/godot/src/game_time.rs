//! Game time: summed physics delta, standing still in pause and hit-stop. The hub advances it.
//!
//! Real time would lose presses in a hitch, and frames divided by the tick rate would run
//! backwards when the rate changes.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use godot::classes::Engine;
use godot::prelude::*;

/// A longer tick would leave the sum too coarse for the ticks after it.
const LONGEST_TICK: f64 = 3600.0;

static TICKS: AtomicU64 = AtomicU64::new(0);
/// The bits of the latest tick's [`Span`].
static START: AtomicU64 = AtomicU64::new(0);
static END: AtomicU64 = AtomicU64::new(0);

/// The times at which a tick begins and ends.
#[derive(Clone, Copy, Default)]
pub struct Span {
    pub start: f64,
    pub end: f64,
}

impl Span {
    /// An input event has the time of the tick that follows it, so it is within a window of 0
    /// there.
    pub fn now(self, in_tick: bool) -> f64 {
        if in_tick { self.start } else { self.end }
    }

    /// The time for a call whose `outcome` can be foreseen. The engine is asked only if it matters.
    #[inline]
    pub fn now_for<T: PartialEq>(self, outcome: impl Fn(f64) -> T) -> f64 {
        self.now(outcome(self.start) != outcome(self.end) && is_in_tick())
    }
}

/// Godot's number for the latest physics tick, paused or not.
#[inline]
pub fn ticks() -> u64 {
    TICKS.load(Relaxed)
}

#[inline]
pub fn latest_tick() -> Span {
    Span { start: f64::from_bits(START.load(Relaxed)), end: f64::from_bits(END.load(Relaxed)) }
}

/// False for an Area's signal too, which comes in a tick but before the tree announces it.
pub fn is_in_tick() -> bool {
    let engine = &*Engine::singleton();
    engine.is_in_physics_frame() && engine.get_physics_frames() == ticks()
}

/// The delta that Godot gives a tick, or as much of it as can be summed.
pub fn usable(delta: f64) -> f64 {
    if delta > 0.0 { delta.min(LONGEST_TICK) } else { 0.0 }
}

pub fn advance(tick: u64, delta: f64) {
    let start = latest_tick().end;
    START.store(start.to_bits(), Relaxed);
    END.store((start + delta).to_bits(), Relaxed);
    TICKS.store(tick, Relaxed);
}
