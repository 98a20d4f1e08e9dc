//! Game time: summed physics delta, standing still in pause and hit-stop.
//!
//! Real time would lose presses in a hitch, and frames divided by the tick rate would run
//! backwards when the rate changes.

use std::sync::atomic::{AtomicI64, AtomicU64, Ordering::Relaxed};

use godot::classes::Engine;
use godot::prelude::*;

static TICKS: AtomicU64 = AtomicU64::new(0);
/// The bits of the time at which the latest tick began, and of that at which it ends.
static TICK_START: AtomicU64 = AtomicU64::new(0);
static TICK_END: AtomicU64 = AtomicU64::new(0);
/// The instance id of the one `LeewayGameTime`, or 0.
static TICKER: AtomicI64 = AtomicI64::new(0);

/// Godot's number for the latest physics tick, paused or not.
pub fn ticks() -> u64 {
    TICKS.load(Relaxed)
}

pub fn tick_start() -> f64 {
    f64::from_bits(TICK_START.load(Relaxed))
}

pub fn tick_end() -> f64 {
    f64::from_bits(TICK_END.load(Relaxed))
}

/// An input event has the time of the tick that follows it, so it is within a window of 0 there.
pub fn now() -> f64 {
    start();
    // So has an Area's signal, which comes in a tick but before the tree announces it.
    let engine = Engine::singleton();
    if engine.is_in_physics_frame() && engine.get_physics_frames() == ticks() {
        tick_start()
    } else {
        tick_end()
    }
}

/// Starts the clock, once there is a scene tree.
pub fn start() {
    if TICKER.load(Relaxed) != 0 {
        return;
    }
    let main_loop = Engine::singleton().get_main_loop();
    let Some(Ok(mut tree)) = main_loop.map(Gd::try_cast::<SceneTree>) else { return };
    let ticker = Gd::from_object(LeewayGameTime { tree: tree.clone() });
    if TICKER.compare_exchange(0, ticker.instance_id().to_i64(), Relaxed, Relaxed).is_err() {
        return ticker.free();
    }
    let arguments = vslice!["physics_frame", ticker.callable("_tick")];
    if godot::init::is_main_thread() {
        tree.call("connect", arguments);
    } else {
        tree.call_deferred("connect", arguments);
    }
}

pub fn stop() {
    let id = InstanceId::try_from_i64(TICKER.swap(0, Relaxed));
    if let Some(ticker) = id.and_then(|id| Gd::<Object>::try_from_instance_id(id).ok()) {
        ticker.free();
    }
}

#[derive(GodotClass)]
#[class(tool, internal, no_init, base = Object)]
struct LeewayGameTime {
    /// Only this tree's own signal calls `_tick`, so it is alive there.
    tree: Gd<SceneTree>,
}

#[godot_api]
impl LeewayGameTime {
    #[func]
    fn _tick(&self) {
        let root = self.tree.get_root().filter(|_| !self.tree.is_paused());
        let (start, delta) = (tick_end(), root.map(|root| root.get_physics_process_delta_time()));
        TICK_START.store(start.to_bits(), Relaxed);
        TICK_END.store((start + delta.unwrap_or(0.0)).to_bits(), Relaxed);
        TICKS.store(Engine::singleton().get_physics_frames(), Relaxed);
    }
}
