//! `leeway_jump_*`

use libc::size_t;

use super::boundary::{
    answer, borrow, borrow_mut, change, copy, create, destroy, fill, known, load, run,
};
use crate::codes::{LEEWAY_PRESET_CUSTOM, LeewayPreset, LeewaySetting, LeewayStatus};
use crate::{Delta, Error, Inputs, Jump, Preset, Result, Setting};

/// Should the character jump on this tick, how, and is the jump held or cut? It needs no clock:
/// equal inputs give equal results on every platform.
#[derive(Clone)]
pub struct LeewayJump(pub(super) Jump);

pub(super) fn known_inputs(bits: u32) -> Result<Inputs> {
    Inputs::from_bits(bits).ok_or(Error::UnknownInput)
}

/// Makes a jump with default settings: airborne, with no grace and no press.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_jump_new(jump: *mut *mut LeewayJump) -> LeewayStatus {
    unsafe { create(jump, || Ok(LeewayJump(Jump::new()))) }
}

/// Frees a jump. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_jump_free(jump: *mut LeewayJump) {
    unsafe { destroy(jump) }
}

/// Gives `to` the state and the settings of `from`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_jump_copy(
    to: *mut LeewayJump,
    from: *const LeewayJump,
) -> LeewayStatus {
    unsafe { copy(to, from, Clone::clone_from) }
}

/// Sets the coyote time and the buffer time from one of `LEEWAY_PRESET_*`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_jump_apply_preset(
    jump: *mut LeewayJump,
    preset: LeewayPreset,
) -> LeewayStatus {
    run(|| {
        let jump = unsafe { borrow_mut(jump) }?;
        jump.0.apply_preset(Preset::from_repr(preset).ok_or(Error::UnknownPreset)?);
        Ok(())
    })
}

/// The preset that the coyote time and the buffer time match, or `LEEWAY_PRESET_CUSTOM`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_jump_get_preset(
    jump: *const LeewayJump,
    preset: *mut LeewayPreset,
) -> LeewayStatus {
    unsafe {
        answer(preset, || {
            Ok(borrow(jump)?.0.preset().map_or(LEEWAY_PRESET_CUSTOM, |found| found as u32))
        })
    }
}

/// Changes one of `LEEWAY_SETTING_*`, also in mid-play. Air jumps already used stay used.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_jump_set(
    jump: *mut LeewayJump,
    setting: LeewaySetting,
    value: f64,
) -> LeewayStatus {
    run(|| unsafe { borrow_mut(jump) }?.0.set(known(Setting::from_repr(setting))?, value))
}

/// Reads one of `LEEWAY_SETTING_*`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_jump_get(
    jump: *const LeewayJump,
    setting: LeewaySetting,
    value: *mut f64,
) -> LeewayStatus {
    unsafe { answer(value, || Ok(borrow(jump)?.0.get(known(Setting::from_repr(setting))?))) }
}

/// Moves the button. A repeated value changes nothing, so polling and key repeat are safe.
/// Feeding it from events also catches a tap between two ticks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_jump_set_button(jump: *mut LeewayJump, down: bool) -> LeewayStatus {
    unsafe { change(jump, |jump| jump.0.set_button(down)) }
}

/// States the button's real position without making a press, and drops a pending one. Call it
/// when a pause ends and when focus is lost.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_jump_resync_button(
    jump: *mut LeewayJump,
    down: bool,
) -> LeewayStatus {
    unsafe { change(jump, |jump| jump.0.resync_button(down)) }
}

/// Decides one physics tick. `inputs` combines `LEEWAY_INPUT_*`, and `events` `LEEWAY_EVENT_*`.
///
/// `delta` is the tick's length in seconds, usually 1/60. A hitch cannot eat a window, and a slow
/// tick rate stretches none. 0 is a freeze (hit-stop): nothing changes, and presses wait.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_jump_step(
    jump: *mut LeewayJump,
    delta: f64,
    inputs: u32,
    events: *mut u32,
) -> LeewayStatus {
    unsafe {
        answer(events, || {
            Ok(borrow_mut(jump)?.0.step(Delta::new(delta)?, known_inputs(inputs)?).bits())
        })
    }
}

/// Lets `delta` seconds pass in which the game took no steps (a ladder, a cutscene), so that a
/// press or grace from before goes stale. All of `delta` counts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_jump_skip(jump: *mut LeewayJump, delta: f64) -> LeewayStatus {
    run(|| {
        unsafe { borrow_mut(jump) }?.0.skip(Delta::new(delta)?);
        Ok(())
    })
}

/// For springs, knock-back, dropping through a platform, and entering a ladder or water. Forgets
/// all grace, guards the ground and the wall, and ends the current jump. Call it before the step
/// that would see the spring as ground. Spends a pending press and says whether there was one,
/// which the game may turn into a boost.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_jump_launch(
    jump: *mut LeewayJump,
    had_press: *mut bool,
) -> LeewayStatus {
    unsafe { answer(had_press, || Ok(borrow_mut(jump)?.0.launch())) }
}

/// A launch that also becomes the current jump, held while the button's latest press is. A press
/// just after it is spent, and holds it again. For a pogo or a stomp, which goes higher when the
/// button is held.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_jump_bounce(
    jump: *mut LeewayJump,
    had_press: *mut bool,
) -> LeewayStatus {
    unsafe { answer(had_press, || Ok(borrow_mut(jump)?.0.bounce())) }
}

/// Whether a press waits for its chance.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_jump_is_press_waiting(
    jump: *const LeewayJump,
    waiting: *mut bool,
) -> LeewayStatus {
    unsafe { answer(waiting, || Ok(borrow(jump)?.0.is_press_waiting())) }
}

/// The kind of jump, within `LEEWAY_EVENT_JUMPED`, that a new press would start on a next step
/// with these inputs; 0 for none. It takes that step to be as long as the previous one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_jump_would_start(
    jump: *const LeewayJump,
    inputs: u32,
    kind: *mut u32,
) -> LeewayStatus {
    unsafe { answer(kind, || Ok(borrow(jump)?.0.would_start(known_inputs(inputs)?).bits())) }
}

/// The seconds of ground or wall grace that are left, whichever is more. On the ground it is the
/// whole coyote time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_jump_grace_left(
    jump: *const LeewayJump,
    seconds: *mut f64,
) -> LeewayStatus {
    unsafe { answer(seconds, || Ok(borrow(jump)?.0.grace_left())) }
}

/// `LEEWAY_EVENT_HELD` or `LEEWAY_EVENT_CUT` for the current jump, or 0 if there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_jump_hold(jump: *const LeewayJump, hold: *mut u32) -> LeewayStatus {
    unsafe { answer(hold, || Ok(borrow(jump)?.0.hold().bits())) }
}

/// How many more air jumps are allowed before the next landing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_jump_air_jumps_left(
    jump: *const LeewayJump,
    count: *mut u32,
) -> LeewayStatus {
    unsafe { answer(count, || Ok(borrow(jump)?.0.air_jumps_left().into())) }
}

/// Sets the air jumps that are left until the next landing, up to `LEEWAY_SETTING_AIR_JUMPS`. For a
/// respawn with none, or a ledge that costs one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_jump_set_air_jumps_left(
    jump: *mut LeewayJump,
    count: u32,
) -> LeewayStatus {
    run(|| unsafe { borrow_mut(jump) }?.0.set_air_jumps_left(count))
}

/// Restores the air jumps, for a spring or a pickup.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_jump_refill_air_jumps(jump: *mut LeewayJump) -> LeewayStatus {
    unsafe { change(jump, |jump| jump.0.refill_air_jumps()) }
}

/// As new, for a respawn. Keeps the settings, and whether the button is down.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_jump_reset(jump: *mut LeewayJump) -> LeewayStatus {
    unsafe { change(jump, |jump| jump.0.reset()) }
}

/// `LEEWAY_JUMP_SNAPSHOT_SIZE`, of the loaded library.
#[unsafe(no_mangle)]
pub extern "C" fn leeway_jump_snapshot_size() -> size_t {
    Jump::SNAPSHOT_SIZE
}

/// Writes a snapshot, for rollback or a saved game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_jump_save(
    jump: *const LeewayJump,
    bytes: *mut u8,
    size: size_t,
) -> LeewayStatus {
    unsafe { fill(bytes, size, || Ok(borrow(jump)?.0.save())) }
}

/// Returns to a snapshot, and keeps the settings.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_jump_load(
    jump: *mut LeewayJump,
    bytes: *const u8,
    size: size_t,
) -> LeewayStatus {
    unsafe { load(jump, bytes, size, |jump, bytes| jump.0.load(bytes)) }
}
