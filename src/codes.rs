//! The numbers of the C ABI. The Rust types take their values from here. A released number
//! never changes its meaning.

/// The ABI that this header describes. `leeway_abi_version` must return at least this.
pub const LEEWAY_ABI_VERSION: u32 = 2;

/// `LEEWAY_OK`, or one of `LEEWAY_ERROR_*`.
pub type LeewayStatus = u32;
/// The call succeeded.
pub const LEEWAY_OK: LeewayStatus = 0;
/// The handle is NULL.
pub const LEEWAY_ERROR_NULL_HANDLE: LeewayStatus = 1;
/// A pointer to a result or a buffer is NULL.
pub const LEEWAY_ERROR_NULL_POINTER: LeewayStatus = 2;
/// There is no memory for a new handle.
pub const LEEWAY_ERROR_OUT_OF_MEMORY: LeewayStatus = 3;
/// The call needs a clock, and the handle has none.
pub const LEEWAY_ERROR_NO_CLOCK: LeewayStatus = 4;
/// The time, given or read from the clock, is not finite.
pub const LEEWAY_ERROR_TIME: LeewayStatus = 5;
/// A window or a duration is negative or NaN.
pub const LEEWAY_ERROR_WINDOW: LeewayStatus = 6;
/// A delta is negative or not finite.
pub const LEEWAY_ERROR_DELTA: LeewayStatus = 7;
/// The inputs have a bit that is none of `LEEWAY_INPUT_*`.
pub const LEEWAY_ERROR_UNKNOWN_INPUT: LeewayStatus = 8;
/// The handle has no setting of that number.
pub const LEEWAY_ERROR_UNKNOWN_SETTING: LeewayStatus = 9;
/// The preset is not PRECISE, ACTION or CASUAL.
pub const LEEWAY_ERROR_UNKNOWN_PRESET: LeewayStatus = 10;
/// A time setting is out of its range.
pub const LEEWAY_ERROR_SETTING_TIME: LeewayStatus = 11;
/// The number of air jumps is not a whole number from 0 to 255.
pub const LEEWAY_ERROR_SETTING_COUNT: LeewayStatus = 12;
/// An on/off setting is neither 0 nor 1.
pub const LEEWAY_ERROR_SETTING_SWITCH: LeewayStatus = 13;
/// The buffer cannot hold the result.
pub const LEEWAY_ERROR_BUFFER_TOO_SMALL: LeewayStatus = 14;
/// The bytes are not a snapshot of this type of handle.
pub const LEEWAY_ERROR_SNAPSHOT_TYPE: LeewayStatus = 15;
/// The snapshot has a format version that this library does not know.
pub const LEEWAY_ERROR_SNAPSHOT_VERSION: LeewayStatus = 16;
/// The snapshot is too short or too long.
pub const LEEWAY_ERROR_SNAPSHOT_SIZE: LeewayStatus = 17;
/// The snapshot holds an impossible state.
pub const LEEWAY_ERROR_SNAPSHOT_STATE: LeewayStatus = 18;
/// A tuner was asked for an unknown count, side or text.
pub const LEEWAY_ERROR_UNKNOWN_QUERY: LeewayStatus = 19;
/// A tuner was asked about a window above 0.25 s.
pub const LEEWAY_ERROR_BEYOND_HORIZON: LeewayStatus = 20;
/// A share is not above 0 and at most 1.
pub const LEEWAY_ERROR_SHARE: LeewayStatus = 21;
/// For wrappers to report when `leeway_abi_version` is below their own.
pub const LEEWAY_ERROR_OLD_LIBRARY: LeewayStatus = 22;
/// A setting's value is outside its range.
pub const LEEWAY_ERROR_SETTING_RANGE: LeewayStatus = 23;
/// The air jumps left are more than the air jumps allowed.
pub const LEEWAY_ERROR_AIR_JUMPS_LEFT: LeewayStatus = 24;
/// A tuner is asked to watch more than `LEEWAY_MAX_WATCHED_JUMPS` at once.
pub const LEEWAY_ERROR_TOO_MANY_JUMPS: LeewayStatus = 25;
/// A tuner is merged with itself.
pub const LEEWAY_ERROR_MERGE_WITH_ITSELF: LeewayStatus = 26;
/// The height of a new arc is out of its range.
pub const LEEWAY_ERROR_ARC_HEIGHT: LeewayStatus = 27;
/// The time to apex of a new arc is out of its range.
pub const LEEWAY_ERROR_ARC_TIME: LeewayStatus = 28;
/// The height of a launch is out of its range.
pub const LEEWAY_ERROR_LAUNCH_HEIGHT: LeewayStatus = 29;
/// The speed given to an arc, or its result, is not finite.
pub const LEEWAY_ERROR_SPEED: LeewayStatus = 30;
/// The events given to an arc are none that a jump's step gives.
pub const LEEWAY_ERROR_EVENTS: LeewayStatus = 31;
/// A name or a pattern is not UTF-8.
pub const LEEWAY_ERROR_NOT_UTF8: LeewayStatus = 32;
/// A button's name is blank, or holds `,` or `+`.
pub const LEEWAY_ERROR_BAD_NAME: LeewayStatus = 33;
/// A button's name is longer than `LEEWAY_MAX_NAME_BYTES`.
pub const LEEWAY_ERROR_NAME_TOO_LONG: LeewayStatus = 34;
/// There is already a button of that name.
pub const LEEWAY_ERROR_NAME_TAKEN: LeewayStatus = 35;
/// There are already `LEEWAY_MAX_BUTTONS` buttons.
pub const LEEWAY_ERROR_TOO_MANY_BUTTONS: LeewayStatus = 36;
/// There are already `LEEWAY_MAX_MOVES` moves.
pub const LEEWAY_ERROR_TOO_MANY_MOVES: LeewayStatus = 37;
/// A pattern is longer than `LEEWAY_MAX_PATTERN_BYTES`.
pub const LEEWAY_ERROR_PATTERN_TOO_LONG: LeewayStatus = 38;
/// A pattern has more than eight parts.
pub const LEEWAY_ERROR_TOO_MANY_PARTS: LeewayStatus = 39;
/// A pattern lacks a name beside a sign or a keyword.
pub const LEEWAY_ERROR_EMPTY_PART: LeewayStatus = 40;
/// A pattern names a button that was not declared.
pub const LEEWAY_ERROR_UNKNOWN_NAME: LeewayStatus = 41;
/// A chord names a button twice.
pub const LEEWAY_ERROR_BUTTON_TWICE: LeewayStatus = 42;
/// A chord has more than four buttons.
pub const LEEWAY_ERROR_CHORD_TOO_LARGE: LeewayStatus = 43;
/// `tap`, `hold` or `release` stands in a chord or after `while`.
pub const LEEWAY_ERROR_KEYWORD_IN_CHORD: LeewayStatus = 44;
/// `while` stands before the last part, or twice.
pub const LEEWAY_ERROR_MISPLACED_WHILE: LeewayStatus = 45;
/// No button has that number.
pub const LEEWAY_ERROR_UNKNOWN_BUTTON: LeewayStatus = 46;
/// No such move was added.
pub const LEEWAY_ERROR_UNKNOWN_MOVE: LeewayStatus = 47;
/// A call about one move was given several.
pub const LEEWAY_ERROR_SEVERAL_MOVES: LeewayStatus = 48;
/// The snapshot is of other buttons or patterns.
pub const LEEWAY_ERROR_SNAPSHOT_LIST: LeewayStatus = 49;

/// Step input: standing on a surface and not moving away from it. A ray that hits a one-way
/// platform on the way up is not ground.
pub const LEEWAY_INPUT_GROUND: u32 = 1;
/// Step input: touching a wall that may be jumped from.
pub const LEEWAY_INPUT_WALL: u32 = 2;
/// Step input: no jump may start now (a dash, a stun). A press waits as usual.
pub const LEEWAY_INPUT_BLOCKED: u32 = 4;
/// Step input: the ground is close below, so an early press should not cost an air jump.
pub const LEEWAY_INPUT_LANDING_SOON: u32 = 8;

/// Step event: a jump starts from the ground.
pub const LEEWAY_EVENT_GROUND_JUMP: u32 = 1;
/// Step event: a jump starts just after leaving the ground.
pub const LEEWAY_EVENT_COYOTE_JUMP: u32 = 2;
/// Step event: a jump starts from a wall, or just after leaving it.
pub const LEEWAY_EVENT_WALL_JUMP: u32 = 4;
/// Step event: a jump starts in the air.
pub const LEEWAY_EVENT_AIR_JUMP: u32 = 8;
/// Masks the four kinds of jump. A step reports at most one.
pub const LEEWAY_EVENT_JUMPED: u32 = 15;
/// Step event: the press behind this jump had been waiting since an earlier step.
pub const LEEWAY_EVENT_BUFFERED: u32 = 16;
/// Step event: the current jump is held. With a max hold time, add lift while rising.
pub const LEEWAY_EVENT_HELD: u32 = 32;
/// Step event: the current jump was let go. Multiply gravity by 2 to 3 while rising.
pub const LEEWAY_EVENT_CUT: u32 = 64;
/// Step event: the grace after leaving the ground ran out unused.
pub const LEEWAY_EVENT_COYOTE_ENDED: u32 = 128;
/// Step event: a waiting press was dropped.
pub const LEEWAY_EVENT_PRESS_EXPIRED: u32 = 256;

/// One of `LEEWAY_SETTING_*`.
pub type LeewaySetting = u32;
/// One of `LEEWAY_ARC_SETTING_*`.
pub type LeewayArcSetting = u32;
/// One of `LEEWAY_MOVE_SETTING_*`.
pub type LeewayMoveSetting = u32;
/// One of `LEEWAY_PRESET_*`: a coyote time and a buffer time.
pub type LeewayPreset = u32;
/// Reported when the two times match no preset. It cannot be applied.
pub const LEEWAY_PRESET_CUSTOM: LeewayPreset = 3;

/// A stop of the game up to this many seconds is hit-stop. See `leeway_stop_is_pause`.
pub const LEEWAY_MAX_HIT_STOP: f64 = 0.5;

/// The bytes of a jump's snapshot.
pub const LEEWAY_JUMP_SNAPSHOT_SIZE: u32 = 83;
/// The bytes of an arc's snapshot.
pub const LEEWAY_ARC_SNAPSHOT_SIZE: u32 = 29;
/// The bytes of a snapshot of moves.
pub const LEEWAY_MOVES_SNAPSHOT_SIZE: u32 = 8192;
/// The bytes of a button's snapshot.
pub const LEEWAY_BUTTON_SNAPSHOT_SIZE: u32 = 24;
/// The bytes of a flag's snapshot.
pub const LEEWAY_FLAG_SNAPSHOT_SIZE: u32 = 14;
/// The bytes of a tuner's snapshot.
pub const LEEWAY_TUNER_SNAPSHOT_SIZE: u32 = 12627;

/// A move is one bit, so that moves combine with `|`. The one added first is 1, and 0 is none.
pub type LeewayMove = u64;
/// Every move, also those added later: every bit but the top one.
pub const LEEWAY_ALL_MOVES: LeewayMove = 0x7FFF_FFFF_FFFF_FFFF_u64;
/// The most buttons that a `LeewayMoves` can have.
pub const LEEWAY_MAX_BUTTONS: u32 = 32;
/// The most moves that it can have.
pub const LEEWAY_MAX_MOVES: u32 = 63;
/// The longest name of a button, without its closing zero.
pub const LEEWAY_MAX_NAME_BYTES: u32 = 64;
/// The longest pattern, without its closing zero.
pub const LEEWAY_MAX_PATTERN_BYTES: u32 = 256;
/// The most presses that it remembers: all that are down, and the 32 that were released last.
pub const LEEWAY_MAX_RECENT_PRESSES: u32 = 64;

/// A press that a `LeewayMoves` remembers. Times are real seconds, as of the last step. They stop
/// once nothing has happened for six seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct LeewayRecentPress {
    /// How long ago it was made.
    pub age: f64,
    /// For how long it is, or was, down.
    pub length: f64,
    /// The number of its button.
    pub button: u32,
    /// 1 while it is down, and then 0.
    pub down: u32,
}

/// Why a take would or would not give a move: one of `LEEWAY_WHY_*`.
pub type LeewayWhy = u32;
/// Its pattern has not been entered.
pub const LEEWAY_WHY_UNFINISHED: LeewayWhy = 0;
/// A take would give it.
pub const LEEWAY_WHY_READY: LeewayWhy = 1;
/// It waits, and is not among the allowed moves.
pub const LEEWAY_WHY_NOT_ALLOWED: LeewayWhy = 2;
/// It waits for its delay time to pass.
pub const LEEWAY_WHY_DELAYED: LeewayWhy = 3;
/// It waits to see whether it becomes the chord of the other move.
pub const LEEWAY_WHY_RIVAL: LeewayWhy = 4;
/// It waits, and a take would give the other move.
pub const LEEWAY_WHY_OUTRANKED: LeewayWhy = 5;
/// Its latest wait ended with its take.
pub const LEEWAY_WHY_TAKEN: LeewayWhy = 6;
/// Its latest wait was dropped by the take of the other move, or else by a resync.
pub const LEEWAY_WHY_DROPPED: LeewayWhy = 7;
/// Its latest wait outlasted its buffer time.
pub const LEEWAY_WHY_EXPIRED: LeewayWhy = 8;

/// Which way a press was off: one of `LEEWAY_SIDE_*`.
pub type LeewaySide = u32;
/// Before a landing or another chance to jump. The buffer time honours it.
pub const LEEWAY_SIDE_EARLY: LeewaySide = 0;
/// After a ledge. The coyote time honours it.
pub const LEEWAY_SIDE_LATE: LeewaySide = 1;

/// A number that a tuner keeps: one of `LEEWAY_COUNT_*`.
pub type LeewayCount = u32;
/// Presses that a step saw.
pub const LEEWAY_COUNT_PRESSES: LeewayCount = 0;
/// Tries to jump. Mashing is one.
pub const LEEWAY_COUNT_ATTEMPTS: LeewayCount = 1;
/// Attempts that gave no jump.
pub const LEEWAY_COUNT_LOST: LeewayCount = 2;
/// Lost attempts that a window of up to 250 ms would have saved.
pub const LEEWAY_COUNT_MISSES: LeewayCount = 3;
/// Jumps from the ground.
pub const LEEWAY_COUNT_GROUND_JUMPS: LeewayCount = 4;
/// Jumps saved by coyote time.
pub const LEEWAY_COUNT_COYOTE_JUMPS: LeewayCount = 5;
/// Jumps from a wall.
pub const LEEWAY_COUNT_WALL_JUMPS: LeewayCount = 6;
/// Jumps in the air.
pub const LEEWAY_COUNT_AIR_JUMPS: LeewayCount = 7;
/// Jumps of any kind saved by the buffer.
pub const LEEWAY_COUNT_BUFFERED_JUMPS: LeewayCount = 8;

/// A text that a tuner writes: one of `LEEWAY_TEXT_REPORT`, `_SUMMARY` and `_LAST_MISS`.
pub type LeewayText = u32;
/// Everything, for a console or a bug report.
pub const LEEWAY_TEXT_REPORT: LeewayText = 0;
/// Three lines: the losses, and advice on each window.
pub const LEEWAY_TEXT_SUMMARY: LeewayText = 1;
/// Such as "18 ms too late". Empty before the first miss.
pub const LEEWAY_TEXT_LAST_MISS: LeewayText = 2;

/// How many jumps a tuner can watch at once.
pub const LEEWAY_MAX_WATCHED_JUMPS: u32 = 64;
/// Enough bytes for any of a tuner's texts.
pub const LEEWAY_TEXT_SIZE: u32 = 4096;
/// The bins of a tuner's histogram, 10 ms each.
pub const LEEWAY_HISTOGRAM_BINS: u32 = 25;
/// The samples of a tuner's timeline, 10 ms each.
pub const LEEWAY_TIMELINE_SAMPLES: u32 = 400;

/// Timeline mark: the button is down.
pub const LEEWAY_MARK_DOWN: u32 = 1;
/// Timeline mark: on the ground.
pub const LEEWAY_MARK_GROUND: u32 = 2;
/// Timeline mark: on a wall.
pub const LEEWAY_MARK_WALL: u32 = 4;
/// Timeline mark: off the ground, within coyote time.
pub const LEEWAY_MARK_GRACE: u32 = 8;
/// Timeline mark: a press waits in the buffer.
pub const LEEWAY_MARK_WAITING: u32 = 16;
/// Timeline mark: a press is made.
pub const LEEWAY_MARK_PRESS: u32 = 32;
/// Timeline mark: a jump starts.
pub const LEEWAY_MARK_JUMP: u32 = 64;
/// Timeline mark: that jump owes itself to the buffer or to coyote time.
pub const LEEWAY_MARK_SAVED: u32 = 128;
/// Timeline mark: a press here was a near miss.
pub const LEEWAY_MARK_MISS: u32 = 256;
