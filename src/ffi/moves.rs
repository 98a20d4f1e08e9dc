//! `leeway_moves_*`

use libc::{c_char, size_t};

use super::boundary::{
    answer, answer_both, borrow, borrow_mut, change, copy, create, destroy, fill, known, load, run,
    text,
};
use crate::codes::*;
use crate::{Delta, Error, Fault, Move, MoveSetting, Moves, Result, Why, pattern_uses};

/// Buffers all of a character's buttons, and answers one question: of the moves that are allowed
/// now, which did the player ask for?
#[derive(Clone)]
pub struct LeewayMoves(Moves);

unsafe fn read_name<'a>(name: *const c_char) -> Result<&'a str> {
    unsafe { text(name, LEEWAY_MAX_NAME_BYTES, Error::NameTooLong) }
}

unsafe fn read_pattern<'a>(pattern: *const c_char) -> Result<&'a str> {
    unsafe { text(pattern, LEEWAY_MAX_PATTERN_BYTES, Error::PatternTooLong) }
}

fn set_of(bits: LeewayMove) -> Move {
    Move::from_bits_retain(bits)
}

fn bit_of(found: Option<Move>) -> LeewayMove {
    found.unwrap_or_default().bits()
}

#[inline(always)]
unsafe fn step(moves: *mut LeewayMoves, delta: f64, game_delta: f64) -> Result<LeewayMove> {
    let moves = &mut unsafe { borrow_mut(moves) }?.0;
    moves.step(Delta::new(delta)?, Delta::new(game_delta)?);
    Ok(moves.waiting().bits())
}

/// Makes a list with no buttons and no moves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_moves_new(moves: *mut *mut LeewayMoves) -> LeewayStatus {
    unsafe { create(moves, || Ok(LeewayMoves(Moves::new()))) }
}

/// Frees it. NULL is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_moves_free(moves: *mut LeewayMoves) {
    unsafe { destroy(moves) }
}

/// Gives `to` the buttons, the moves, the settings and the state of `from`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_moves_copy(
    to: *mut LeewayMoves,
    from: *const LeewayMoves,
) -> LeewayStatus {
    unsafe { copy(to, from, Clone::clone_from) }
}

/// Declares a button, which is up, and gives its number. They count from 0. The name is UTF-8, and
/// may hold spaces.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_moves_add_button(
    moves: *mut LeewayMoves,
    name: *const c_char,
    button: *mut u32,
) -> LeewayStatus {
    unsafe { answer(button, || borrow_mut(moves)?.0.add_button(read_name(name)?)) }
}

/// Adds a move below all that are there. A pattern is one to eight parts with commas between them,
/// and may end in `while A` or `while A + B`. A part is `A`, `A + B`, `tap A`, `hold A` or
/// `release A`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_moves_add(
    moves: *mut LeewayMoves,
    pattern: *const c_char,
    added: *mut LeewayMove,
) -> LeewayStatus {
    unsafe { answer(added, || Ok(borrow_mut(moves)?.0.add(read_pattern(pattern)?)?.bits())) }
}

/// The status that `leeway_moves_add` would return for this pattern, and the bytes of the word at
/// fault. `length` is 0 where something is missing, or no one word is the cause.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_moves_find_fault(
    moves: *const LeewayMoves,
    pattern: *const c_char,
    fault: *mut LeewayStatus,
    start: *mut size_t,
    length: *mut size_t,
) -> LeewayStatus {
    let found = || unsafe {
        Error::NullPointer.unless(
            !pattern.is_null() && !fault.is_null() && !start.is_null() && !length.is_null(),
        )?;
        let moves = &borrow(moves)?.0;
        Ok(read_pattern(pattern)
            .map_or_else(|error| Some(Fault { error, place: 0..0 }), |text| moves.find_fault(text)))
    };
    let found = found().map(|found| {
        found.map_or((LEEWAY_OK, 0, 0), |it| (it.error as u32, it.place.start, it.place.len()))
    });
    unsafe {
        answer(fault, || found.map(|it| it.0));
        answer_both(start, length, || found.map(|it| (it.1, it.2)))
    }
}

/// Whether the pattern would use a button of this name, were it declared. Ask it of each of an
/// engine's input actions, to find the buttons of a list. A text that is too long uses nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_pattern_uses(
    pattern: *const c_char,
    name: *const c_char,
    uses: *mut bool,
) -> LeewayStatus {
    unsafe {
        answer(uses, || {
            match read_pattern(pattern)
                .and_then(|pattern| Ok(pattern_uses(pattern, read_name(name)?)))
            {
                Err(Error::PatternTooLong | Error::NameTooLong) => Ok(false),
                result => result,
            }
        })
    }
}

/// Changes one of `LEEWAY_MOVE_SETTING_*` for one or several moves. `LEEWAY_ALL_MOVES` includes
/// those added later.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_moves_set(
    moves: *mut LeewayMoves,
    which: LeewayMove,
    setting: LeewayMoveSetting,
    value: f64,
) -> LeewayStatus {
    run(|| {
        unsafe { borrow_mut(moves) }?.0.set(
            set_of(which),
            known(MoveSetting::from_repr(setting))?,
            value,
        )
    })
}

/// Reads one of `LEEWAY_MOVE_SETTING_*` of one move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_moves_get(
    moves: *const LeewayMoves,
    one: LeewayMove,
    setting: LeewayMoveSetting,
    value: *mut f64,
) -> LeewayStatus {
    unsafe {
        answer(value, || borrow(moves)?.0.get(set_of(one), known(MoveSetting::from_repr(setting))?))
    }
}

/// With this on, the move asked for last wins, and rank only breaks ties. It is off by default.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_moves_set_newest_wins(
    moves: *mut LeewayMoves,
    on: bool,
) -> LeewayStatus {
    unsafe { change(moves, |moves| moves.0.set_newest_wins(on)) }
}

/// Whether the move asked for last wins.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_moves_get_newest_wins(
    moves: *const LeewayMoves,
    on: *mut bool,
) -> LeewayStatus {
    unsafe { answer(on, || Ok(borrow(moves)?.0.newest_wins())) }
}

/// Moves a button, from events or by polling. It counts from the next step, and a repeated value
/// changes nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_moves_set_button(
    moves: *mut LeewayMoves,
    button: u32,
    down: bool,
) -> LeewayStatus {
    run(|| unsafe { borrow_mut(moves) }?.0.set_button(button, down))
}

/// States where a button is, with no press and no release, and drops every waiting move. Call it
/// for each button when a pause ends and when focus is lost. The real time since game time last
/// ran is taken back, so that a pause lengthens no hold.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_moves_resync_button(
    moves: *mut LeewayMoves,
    button: u32,
    down: bool,
) -> LeewayStatus {
    run(|| unsafe { borrow_mut(moves) }?.0.resync_button(button, down))
}

/// Lets one tick pass. Fingers move in real time, `delta`, and a move waits in game time. The two
/// are equal in normal play; `game_delta` is smaller in slow motion, and 0 in hit-stop.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_moves_step(
    moves: *mut LeewayMoves,
    delta: f64,
    game_delta: f64,
) -> LeewayStatus {
    run(|| unsafe { step(moves, delta, game_delta) }.map(drop))
}

/// `leeway_moves_step` and `leeway_moves_waiting` in one call. If no allowed move waits, a take
/// would give none, and may be left out.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_moves_advance(
    moves: *mut LeewayMoves,
    delta: f64,
    game_delta: f64,
    waiting: *mut LeewayMove,
) -> LeewayStatus {
    unsafe { answer(waiting, || step(moves, delta, game_delta)) }
}

/// The move that `leeway_moves_take` would give, or 0. Spends nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_moves_peek(
    moves: *const LeewayMoves,
    allowed: LeewayMove,
    found: *mut LeewayMove,
) -> LeewayStatus {
    unsafe { answer(found, || Ok(bit_of(borrow(moves)?.0.peek(set_of(allowed))))) }
}

/// Of the allowed moves, the one that the player asked for, which is then spent; or 0. With none
/// to give it changes nothing, so call it on every tick.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_moves_take(
    moves: *mut LeewayMoves,
    allowed: LeewayMove,
    taken: *mut LeewayMove,
) -> LeewayStatus {
    unsafe { answer(taken, || Ok(bit_of(borrow_mut(moves)?.0.take(set_of(allowed))))) }
}

/// Which of these moves was taken last, or 0. For patterns that are one move to the game, such as
/// a motion and its mirror image.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_moves_last_taken(
    moves: *const LeewayMoves,
    among: LeewayMove,
    found: *mut LeewayMove,
) -> LeewayStatus {
    unsafe { answer(found, || Ok(bit_of(borrow(moves)?.0.last_taken(set_of(among))))) }
}

/// Whether the last presses of the move's latest take are all still down, as of the last step.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_moves_is_held(
    moves: *const LeewayMoves,
    one: LeewayMove,
    held: *mut bool,
) -> LeewayStatus {
    unsafe { answer(held, || borrow(moves)?.0.is_held(set_of(one))) }
}

/// For how many real seconds they are, or were, all down. 0 before any take. For a charge's
/// strength.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_moves_held_time(
    moves: *const LeewayMoves,
    one: LeewayMove,
    seconds: *mut f64,
) -> LeewayStatus {
    unsafe { answer(seconds, || borrow(moves)?.0.held_time(set_of(one))) }
}

/// All moves that wait, whether or not they are kept back.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_moves_waiting(
    moves: *const LeewayMoves,
    waiting: *mut LeewayMove,
) -> LeewayStatus {
    unsafe { answer(waiting, || Ok(borrow(moves)?.0.waiting().bits())) }
}

/// Why a take of `allowed` would or would not give one move. `other` is the move that is the
/// cause, or 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_moves_why(
    moves: *const LeewayMoves,
    one: LeewayMove,
    allowed: LeewayMove,
    why: *mut LeewayWhy,
    other: *mut LeewayMove,
) -> LeewayStatus {
    unsafe {
        answer_both(why, other, || {
            let (why, other) = borrow(moves)?.0.why(set_of(one), set_of(allowed))?;
            Ok((why as LeewayWhy, bit_of(other)))
        })
    }
}

/// A few English words to show beside a move's name. Never NULL; the text is static.
#[unsafe(no_mangle)]
pub extern "C" fn leeway_why_message(why: LeewayWhy) -> *const c_char {
    Why::from_repr(why).map_or(c"unknown reason", Why::message).as_ptr()
}

/// Writes up to `length` of the presses that it remembers, newest first, and says how many.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_moves_recent_presses(
    moves: *const LeewayMoves,
    presses: *mut LeewayRecentPress,
    length: size_t,
    count: *mut size_t,
) -> LeewayStatus {
    unsafe {
        answer(count, || {
            let recent = borrow(moves)?.0.recent_presses().take(length);
            Error::NullPointer.unless(length == 0 || !presses.is_null())?;
            Ok(recent.fold(0, |written, press| {
                presses.add(written).write(press);
                written.saturating_add(1)
            }))
        })
    }
}

/// As new, for a hit or a respawn. Keeps the buttons, the moves, the settings, and which buttons
/// are down.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_moves_clear(moves: *mut LeewayMoves) -> LeewayStatus {
    unsafe { change(moves, |moves| moves.0.clear()) }
}

/// `LEEWAY_MOVES_SNAPSHOT_SIZE`, of the loaded library.
#[unsafe(no_mangle)]
pub extern "C" fn leeway_moves_snapshot_size() -> size_t {
    Moves::SNAPSHOT_SIZE
}

/// Writes a snapshot. Most of it is zeros, which compress well.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_moves_save(
    moves: *const LeewayMoves,
    bytes: *mut u8,
    size: size_t,
) -> LeewayStatus {
    unsafe { fill(bytes, size, || Ok(borrow(moves)?.0.save())) }
}

/// Returns to a snapshot of the same buttons and patterns, and keeps the settings.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leeway_moves_load(
    moves: *mut LeewayMoves,
    bytes: *const u8,
    size: size_t,
) -> LeewayStatus {
    unsafe { load(moves, bytes, size, |moves, bytes| moves.0.load(bytes)) }
}
