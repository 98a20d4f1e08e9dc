//! What can go wrong, and how it is worded.

use core::{ffi::CStr, fmt};

use crate::codes::*;

/// The result of a call that checks its input.
pub type Result<T> = core::result::Result<T, Error>;

/// Why a call was refused. A refused call changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
#[repr(u32)]
#[non_exhaustive]
#[allow(missing_docs, reason = "`message` describes each variant")]
pub enum Error {
    NullHandle = LEEWAY_ERROR_NULL_HANDLE,
    NullPointer = LEEWAY_ERROR_NULL_POINTER,
    OutOfMemory = LEEWAY_ERROR_OUT_OF_MEMORY,
    NoClock = LEEWAY_ERROR_NO_CLOCK,
    Time = LEEWAY_ERROR_TIME,
    Window = LEEWAY_ERROR_WINDOW,
    Delta = LEEWAY_ERROR_DELTA,
    UnknownInput = LEEWAY_ERROR_UNKNOWN_INPUT,
    UnknownSetting = LEEWAY_ERROR_UNKNOWN_SETTING,
    UnknownPreset = LEEWAY_ERROR_UNKNOWN_PRESET,
    SettingTime = LEEWAY_ERROR_SETTING_TIME,
    SettingCount = LEEWAY_ERROR_SETTING_COUNT,
    SettingSwitch = LEEWAY_ERROR_SETTING_SWITCH,
    BufferTooSmall = LEEWAY_ERROR_BUFFER_TOO_SMALL,
    SnapshotType = LEEWAY_ERROR_SNAPSHOT_TYPE,
    SnapshotVersion = LEEWAY_ERROR_SNAPSHOT_VERSION,
    SnapshotSize = LEEWAY_ERROR_SNAPSHOT_SIZE,
    SnapshotState = LEEWAY_ERROR_SNAPSHOT_STATE,
    UnknownQuery = LEEWAY_ERROR_UNKNOWN_QUERY,
    BeyondHorizon = LEEWAY_ERROR_BEYOND_HORIZON,
    Share = LEEWAY_ERROR_SHARE,
    OldLibrary = LEEWAY_ERROR_OLD_LIBRARY,
    SettingRange = LEEWAY_ERROR_SETTING_RANGE,
    AirJumpsLeft = LEEWAY_ERROR_AIR_JUMPS_LEFT,
    TooManyJumps = LEEWAY_ERROR_TOO_MANY_JUMPS,
    MergeWithItself = LEEWAY_ERROR_MERGE_WITH_ITSELF,
    ArcHeight = LEEWAY_ERROR_ARC_HEIGHT,
    ArcTime = LEEWAY_ERROR_ARC_TIME,
    LaunchHeight = LEEWAY_ERROR_LAUNCH_HEIGHT,
    Speed = LEEWAY_ERROR_SPEED,
    Events = LEEWAY_ERROR_EVENTS,
    NotUtf8 = LEEWAY_ERROR_NOT_UTF8,
    BadName = LEEWAY_ERROR_BAD_NAME,
    NameTooLong = LEEWAY_ERROR_NAME_TOO_LONG,
    NameTaken = LEEWAY_ERROR_NAME_TAKEN,
    TooManyButtons = LEEWAY_ERROR_TOO_MANY_BUTTONS,
    TooManyMoves = LEEWAY_ERROR_TOO_MANY_MOVES,
    PatternTooLong = LEEWAY_ERROR_PATTERN_TOO_LONG,
    TooManyParts = LEEWAY_ERROR_TOO_MANY_PARTS,
    EmptyPart = LEEWAY_ERROR_EMPTY_PART,
    UnknownName = LEEWAY_ERROR_UNKNOWN_NAME,
    ButtonTwice = LEEWAY_ERROR_BUTTON_TWICE,
    ChordTooLarge = LEEWAY_ERROR_CHORD_TOO_LARGE,
    KeywordInChord = LEEWAY_ERROR_KEYWORD_IN_CHORD,
    MisplacedWhile = LEEWAY_ERROR_MISPLACED_WHILE,
    UnknownButton = LEEWAY_ERROR_UNKNOWN_BUTTON,
    UnknownMove = LEEWAY_ERROR_UNKNOWN_MOVE,
    SeveralMoves = LEEWAY_ERROR_SEVERAL_MOVES,
    SnapshotList = LEEWAY_ERROR_SNAPSHOT_LIST,
}

impl Error {
    /// Names the cause.
    pub const fn message(self) -> &'static CStr {
        match self {
            Self::NullHandle => c"the handle is null",
            Self::NullPointer => c"a pointer to a result or a buffer is null",
            Self::OutOfMemory => c"there is no memory for a new handle",
            Self::NoClock => c"the handle has no clock: give it one, or use the _at call",
            Self::Time => c"the time must be a finite number of seconds",
            Self::Window => c"a window or duration must be 0 or more seconds, or infinity",
            Self::Delta => c"delta must be a finite number of seconds, 0 or more",
            Self::UnknownInput => c"the inputs have an unknown bit",
            Self::UnknownSetting => c"unknown setting",
            Self::UnknownPreset => c"unknown preset: use precise, action or casual",
            Self::SettingTime => {
                c"a time setting must be 0 to 5 seconds, not frames or milliseconds; \
                  only a jump's coyote times and max hold time may be infinity"
            }
            Self::SettingCount => c"air jumps must be a whole number from 0 to 255",
            Self::SettingSwitch => c"an on/off setting must be 0 or 1",
            Self::BufferTooSmall => c"the buffer is too small for the result",
            Self::SnapshotType => c"the bytes are not a snapshot of this type",
            Self::SnapshotVersion => c"the snapshot has an unknown format version: update Leeway",
            Self::SnapshotSize => c"the snapshot has the wrong size",
            Self::SnapshotState => c"the snapshot is damaged: it holds an impossible state",
            Self::UnknownQuery => c"unknown count, side or text",
            Self::BeyondHorizon => c"a tuner can predict only for windows up to 0.25 seconds",
            Self::Share => c"a share must be above 0 and at most 1, such as 0.9",
            Self::OldLibrary => c"the Leeway library is older than its header: update it",
            Self::SettingRange => c"the value is outside the range of this setting",
            Self::AirJumpsLeft => c"the air jumps left must be from 0 to the air jumps setting",
            Self::TooManyJumps => c"a tuner can watch at most 64 jumps at once",
            Self::MergeWithItself => c"a tuner cannot be merged with itself",
            Self::ArcHeight => c"an arc's height must be above 0 and at most 1000000",
            Self::ArcTime => c"an arc's time to apex must be 0.01 to 5 seconds",
            Self::LaunchHeight => c"a launch's height must be 0 to 1000000",
            Self::Speed => c"the speed, and the speed after the step, must be finite",
            Self::Events => c"the events are not the result of a jump's step",
            Self::NotUtf8 => c"a name or a pattern must be UTF-8",
            Self::BadName => c"a button's name must not be blank, or hold a comma or a plus",
            Self::NameTooLong => c"a button's name must be at most 64 bytes",
            Self::NameTaken => c"there is already a button of that name",
            Self::TooManyButtons => c"there can be at most 32 buttons",
            Self::TooManyMoves => c"there can be at most 63 moves",
            Self::PatternTooLong => c"a pattern must be at most 256 bytes",
            Self::TooManyParts => c"a pattern can have at most eight parts",
            Self::EmptyPart => c"the pattern lacks a button's name",
            Self::UnknownName => c"the pattern names an unknown button",
            Self::ButtonTwice => c"a chord cannot have the same button twice",
            Self::ChordTooLarge => c"a chord can have at most four buttons",
            Self::KeywordInChord => {
                c"tap, hold and release take one button, and cannot be in a chord or follow while"
            }
            Self::MisplacedWhile => c"while can only stand once, after the last part",
            Self::UnknownButton => c"no button has that number",
            Self::UnknownMove => c"no such move was added",
            Self::SeveralMoves => c"this call takes one move, not several",
            Self::SnapshotList => c"the snapshot was saved with other buttons or patterns",
        }
    }

    /// Fails with this error unless `condition` holds.
    pub(crate) const fn unless(self, condition: bool) -> Result<()> {
        if condition { Ok(()) } else { Err(self) }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message().to_str().unwrap_or_default())
    }
}

impl core::error::Error for Error {}
