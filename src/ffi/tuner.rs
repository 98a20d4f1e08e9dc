//! `leeway_tuner_*`

use libc::{c_char, size_t};

use super::boundary::{
    answer, answer_if_known, borrow, borrow_mut, change, copy, create, destroy, fill, fill_text,
    load, run,
};
use super::jump::{LeewayJump, known_inputs};
use crate::codes::{LeewayCount, LeewaySide, LeewayStatus, LeewayText};
use crate::{Count, Delta, Error, Jump, Result, Side, Text, Tuner, Window};

/// Watches jumps, and tells which windows would suit their players. It never changes a decision,
/// and has a fixed size. An attempt with no jump is counted 250 ms after its press, once it is
/// clear that the player is not mashing.
#[derive(Clone)]
pub struct LeewayTuner(Tuner);

fn known_side(side: LeewaySide) -> Result<Side> {
    Side::from_repr(side).ok_or(Error::UnknownQuery)
}

unsafe fn watching<'a>(
    tuner: *mut LeewayTuner,
    jump: *mut LeewayJump,
) -> Result<(&'a mut Tuner, &'a mut Jump)> {
    let (tuner, jump) = unsafe { (&mut borrow_mut(tuner)?.0, &mut borrow_mut(jump)?.0) };
    Error::TooManyJumps.unless(tuner.has_room_for(jump))?;
    Ok((tuner, jump))
}

/// Makes a tuner that has seen nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_tuner_new(tuner: *mut *mut LeewayTuner) -> LeewayStatus {
    unsafe { create(tuner, || Ok(LeewayTuner(Tuner::new()))) }
}

/// Frees a tuner. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_tuner_free(tuner: *mut LeewayTuner) {
    unsafe { destroy(tuner) }
}

/// Call this in place of `leeway_jump_step`: it takes that step, and watches it. Several jumps
/// may share a tuner. Use the plain step for ticks that a rollback repeats.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_tuner_step(
    tuner: *mut LeewayTuner,
    jump: *mut LeewayJump,
    delta: f64,
    inputs: u32,
    events: *mut u32,
) -> LeewayStatus {
    unsafe {
        answer(events, || {
            let (tuner, jump) = watching(tuner, jump)?;
            Ok(tuner.step(jump, Delta::new(delta)?, known_inputs(inputs)?).bits())
        })
    }
}

/// Call this in place of `leeway_jump_skip`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_tuner_skip(
    tuner: *mut LeewayTuner,
    jump: *mut LeewayJump,
    delta: f64,
) -> LeewayStatus {
    run(|| unsafe {
        let (tuner, jump) = watching(tuner, jump)?;
        tuner.skip(jump, Delta::new(delta)?);
        Ok(())
    })
}

/// Forgets everything that it has seen.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_tuner_reset(tuner: *mut LeewayTuner) -> LeewayStatus {
    unsafe { change(tuner, |tuner| tuner.0 = Tuner::new()) }
}

/// Makes `to` the same as `from`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_tuner_copy(
    to: *mut LeewayTuner,
    from: *const LeewayTuner,
) -> LeewayStatus {
    unsafe { copy(to, from, Clone::clone_from) }
}

/// Adds what `other` has counted, so that several playtests give one report.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_tuner_merge(
    tuner: *mut LeewayTuner,
    other: *const LeewayTuner,
) -> LeewayStatus {
    run(|| unsafe {
        let other = borrow(other)?;
        Error::MergeWithItself.unless(!core::ptr::eq(tuner, other))?;
        borrow_mut(tuner)?.0.merge(&other.0);
        Ok(())
    })
}

/// `LEEWAY_TUNER_SNAPSHOT_SIZE`, of the loaded library.
#[unsafe(no_mangle)]
pub extern "C" fn leeway_tuner_snapshot_size() -> size_t {
    Tuner::SNAPSHOT_SIZE
}

/// Writes all that it has counted. The timeline and the attempts that are still open are left out.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_tuner_save(
    tuner: *const LeewayTuner,
    bytes: *mut u8,
    size: size_t,
) -> LeewayStatus {
    unsafe { fill(bytes, size, || Ok(borrow(tuner)?.0.save())) }
}

/// Forgets everything, and takes the counts of a snapshot.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_tuner_load(
    tuner: *mut LeewayTuner,
    bytes: *const u8,
    size: size_t,
) -> LeewayStatus {
    unsafe { load(tuner, bytes, size, |tuner, bytes| tuner.0.load(bytes)) }
}

/// Reads one of `LEEWAY_COUNT_*`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_tuner_count(
    tuner: *const LeewayTuner,
    count: LeewayCount,
    value: *mut u32,
) -> LeewayStatus {
    unsafe {
        answer(value, || {
            Ok(borrow(tuner)?.0.count(Count::from_repr(count).ok_or(Error::UnknownQuery)?))
        })
    }
}

/// Writes `LEEWAY_HISTOGRAM_BINS` numbers: how many honoured, or missed, presses were off by up to
/// 10 ms, by 10 to 20 ms, and so on. `length` is how many numbers `bins` can hold.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_tuner_histogram(
    tuner: *const LeewayTuner,
    side: LeewaySide,
    honoured: bool,
    bins: *mut u32,
    length: size_t,
) -> LeewayStatus {
    unsafe { fill(bins, length, || Ok(borrow(tuner)?.0.histogram(known_side(side)?, honoured))) }
}

/// How many more (positive) or fewer jumps there would have been with a buffer time (early) or a
/// coyote time (late) of `window` seconds, at most 0.25.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_tuner_predict(
    tuner: *const LeewayTuner,
    side: LeewaySide,
    window: f64,
    change: *mut i64,
) -> LeewayStatus {
    unsafe { answer(change, || borrow(tuner)?.0.predict(known_side(side)?, Window::new(window)?)) }
}

/// The smallest window, in steps of 10 ms, that honours `share` (usually 0.9) of the side's
/// attempts. `enough` is false, and `window` 0, until the side has 20 attempts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_tuner_suggest(
    tuner: *const LeewayTuner,
    side: LeewaySide,
    share: f64,
    enough: *mut bool,
    window: *mut f64,
) -> LeewayStatus {
    unsafe {
        answer_if_known(enough, window, || {
            Ok(borrow(tuner)?.0.suggest(known_side(side)?, share)?.map(Window::seconds))
        })
    }
}

/// Writes `LEEWAY_TIMELINE_SAMPLES` numbers, oldest first: the `LEEWAY_MARK_*` bits of each 10 ms.
/// `length` is how many numbers `samples` can hold.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_tuner_timeline(
    tuner: *const LeewayTuner,
    samples: *mut u32,
    length: size_t,
) -> LeewayStatus {
    unsafe { fill(samples, length, || Ok(borrow(tuner)?.0.timeline())) }
}

/// Writes one of `LEEWAY_TEXT_*` in ASCII, with a closing zero. `LEEWAY_TEXT_SIZE` bytes are
/// always enough.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_tuner_text(
    tuner: *const LeewayTuner,
    which: LeewayText,
    text: *mut c_char,
    size: size_t,
) -> LeewayStatus {
    unsafe {
        fill_text(text.cast(), size, || {
            Ok(borrow(tuner)?.0.text(Text::from_repr(which).ok_or(Error::UnknownQuery)?))
        })
    }
}
