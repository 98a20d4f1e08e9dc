//! `leeway_arc_*`

use libc::size_t;

use super::boundary::{
    answer, answer_both, borrow, borrow_mut, change, copy, create, destroy, fill, known, load, run,
};
use super::jump::{LeewayJump, known_inputs};
use crate::codes::{LeewayArcSetting, LeewayStatus};
use crate::{ArcSetting, Delta, Events, JumpArc};

/// Turns a height and a time into the vertical speed for each tick, so that a jump is that high at
/// every tick rate. Up is positive, and lengths are in the game's own unit.
#[derive(Clone)]
pub struct LeewayArc(JumpArc);

/// Makes an arc whose held jump reaches `height` after `time_to_apex` seconds (usually 0.3 to 0.5).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_arc_new(
    height: f64,
    time_to_apex: f64,
    arc: *mut *mut LeewayArc,
) -> LeewayStatus {
    unsafe { create(arc, || JumpArc::new(height, time_to_apex).map(LeewayArc)) }
}

/// Frees an arc. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_arc_free(arc: *mut LeewayArc) {
    unsafe { destroy(arc) }
}

/// Gives `to` the state and the settings of `from`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_arc_copy(
    to: *mut LeewayArc,
    from: *const LeewayArc,
) -> LeewayStatus {
    unsafe { copy(to, from, Clone::clone_from) }
}

/// Changes one of `LEEWAY_ARC_SETTING_*`, also in mid-air.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_arc_set(
    arc: *mut LeewayArc,
    setting: LeewayArcSetting,
    value: f64,
) -> LeewayStatus {
    run(|| unsafe { borrow_mut(arc) }?.0.set(known(ArcSetting::from_repr(setting))?, value))
}

/// Reads one of `LEEWAY_ARC_SETTING_*`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_arc_get(
    arc: *const LeewayArc,
    setting: LeewayArcSetting,
    value: *mut f64,
) -> LeewayStatus {
    unsafe { answer(value, || Ok(borrow(arc)?.0.get(known(ArcSetting::from_repr(setting))?))) }
}

/// Gives the speed that moves a body to the right place in this tick: `y += speed_out * delta`.
/// `events` are what the jump's step just gave. `speed` is the body's, after whatever a floor, a
/// ceiling or the game did to it. A `delta` of 0 returns it, and changes nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_arc_step(
    arc: *mut LeewayArc,
    delta: f64,
    events: u32,
    speed: f64,
    speed_out: *mut f64,
) -> LeewayStatus {
    unsafe {
        answer(speed_out, || {
            borrow_mut(arc)?.0.step(Delta::new(delta)?, Events::of_a_step(events)?, speed)
        })
    }
}

/// `leeway_jump_step` and then `leeway_arc_step`, in one call. After an error neither has changed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_jump_step_arc(
    jump: *mut LeewayJump,
    arc: *mut LeewayArc,
    delta: f64,
    inputs: u32,
    speed: f64,
    events: *mut u32,
    speed_out: *mut f64,
) -> LeewayStatus {
    unsafe {
        answer_both(events, speed_out, || {
            let (jump, arc) = (&mut borrow_mut(jump)?.0, &mut borrow_mut(arc)?.0);
            let result = arc.step_with(jump, Delta::new(delta)?, known_inputs(inputs)?, speed);
            result.map(|(events, speed)| (events.bits(), speed))
        })
    }
}

/// Makes the next step leave at the speed that peaks at `height`, 0 to 1e6, for a spring or a
/// stomp. Call `leeway_jump_launch` or `leeway_jump_bounce` too, or an old cut shortens it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_arc_launch(arc: *mut LeewayArc, height: f64) -> LeewayStatus {
    run(|| unsafe { borrow_mut(arc) }?.0.launch(height))
}

/// As new, for a respawn. Keeps the settings.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_arc_reset(arc: *mut LeewayArc) -> LeewayStatus {
    unsafe { change(arc, |arc| arc.0.reset()) }
}

/// The true speed at the start of a full jump.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_arc_takeoff_speed(
    arc: *const LeewayArc,
    speed: *mut f64,
) -> LeewayStatus {
    unsafe { answer(speed, || Ok(borrow(arc)?.0.takeoff_speed())) }
}

/// Gravity on the way up, outside the hang. It is positive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_arc_gravity(
    arc: *const LeewayArc,
    gravity: *mut f64,
) -> LeewayStatus {
    unsafe { answer(gravity, || Ok(borrow(arc)?.0.gravity())) }
}

/// The seconds from takeoff to landing, of a held jump on flat ground. INFINITY if it never falls.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_arc_air_time(
    arc: *const LeewayArc,
    seconds: *mut f64,
) -> LeewayStatus {
    unsafe { answer(seconds, || Ok(borrow(arc)?.0.air_time())) }
}

/// `LEEWAY_ARC_SNAPSHOT_SIZE`, of the loaded library.
#[unsafe(no_mangle)]
pub extern "C" fn leeway_arc_snapshot_size() -> size_t {
    JumpArc::SNAPSHOT_SIZE
}

/// Writes a snapshot, for rollback or a saved game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_arc_save(
    arc: *const LeewayArc,
    bytes: *mut u8,
    size: size_t,
) -> LeewayStatus {
    unsafe { fill(bytes, size, || Ok(borrow(arc)?.0.save())) }
}

/// Returns to a snapshot, and keeps the settings.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_arc_load(
    arc: *mut LeewayArc,
    bytes: *const u8,
    size: size_t,
) -> LeewayStatus {
    unsafe { load(arc, bytes, size, |arc, bytes| arc.0.load(bytes)) }
}
