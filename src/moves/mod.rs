//! One buffer for all of a character's buttons, with taps, holds, chords and combos.

mod choosing;
mod history;
mod list;
mod matching;
mod names;
mod pattern;
mod presses;
mod set;
mod settings;
mod snapshot;
mod step;
mod waiting;

pub use choosing::Why;
pub use pattern::{Fault, pattern_uses};
pub use settings::MoveSetting;

use arrayvec::ArrayVec;

use crate::codes::*;
use crate::{Delta, Error, Result};
use history::History;
use list::List;
use set::Set;
use waiting::{Fate, Grip, Record};

const MAX_BUTTONS: usize = LEEWAY_MAX_BUTTONS as usize;
const MAX_MOVES: usize = LEEWAY_MAX_MOVES as usize;
const MAX_NAME: usize = LEEWAY_MAX_NAME_BYTES as usize;
const MAX_PATTERN: usize = LEEWAY_MAX_PATTERN_BYTES as usize;
const MAX_PRESSES: usize = LEEWAY_MAX_RECENT_PRESSES as usize;
const MAX_RELEASED: usize = MAX_PRESSES - MAX_BUTTONS;
const MAX_PARTS: usize = 8;
const MAX_CHORD: usize = 4;
/// Between two steps.
const MAX_CHANGES: usize = 64;

bitflags::bitflags! {
    /// A move is one bit, so that several combine with `|`. The move added first is bit 0.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Move: u64 {
        /// Every move, also those added later.
        const ALL = LEEWAY_ALL_MOVES;
    }
}

impl Move {
    fn of(rank: usize) -> Self {
        Self::from_bits_retain(Set::of(rank).0)
    }

    fn ranks(self) -> Set {
        Set(self.bits())
    }
}

/// Buffers all of a character's buttons, and answers one question: of the moves that are allowed
/// now, which did the player ask for?
///
/// ```
/// use leeway::{Delta, Move, Moves};
///
/// let mut moves = Moves::new();
/// let (light, heavy) = (moves.add_button("light")?, moves.add_button("heavy")?);
/// let parry = moves.add("light + heavy")?;
/// let _slash = moves.add("light")?;
///
/// let tick = Delta::new(1.0 / 60.0)?;
/// for (button, expected) in [(light, None), (heavy, Some(parry))] {
///     moves.set_button(button, true)?;
///     moves.step(tick, tick);
///     assert_eq!(moves.take(Move::ALL), expected);
/// }
/// # Ok::<(), leeway::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
// The fields that an idle step reads come first, as in `History`.
#[repr(C)]
pub struct Moves {
    waiting: Set,
    previous_delta: Delta,
    previous_game_delta: Delta,
    history: History,
    /// One for each move of the list.
    records: ArrayVec<Record, MAX_MOVES>,
    /// The moves that have a take, in the order of their latest ones.
    takes: ArrayVec<u8, MAX_MOVES>,
    list: List,
}

impl Moves {
    /// The size of a snapshot in bytes.
    pub const SNAPSHOT_SIZE: usize = LEEWAY_MOVES_SNAPSHOT_SIZE as usize;

    /// No buttons and no moves.
    pub fn new() -> Self {
        Self::default()
    }

    /// Declares a button, which is up, and gives its number. They count from 0.
    pub fn add_button(&mut self, name: &str) -> Result<u32> {
        self.list.add_button(name).map(|button| button as u32)
    }

    /// Adds a move below all that are there, such as `down, right, light`.
    pub fn add(&mut self, pattern: &str) -> core::result::Result<Move, Fault> {
        let rank = self.list.add(self.list.parse(pattern)?);
        _ = self.records.try_push(Record::default());
        Ok(Move::of(rank))
    }

    /// Why [`add`](Self::add) would refuse this pattern, if it would.
    pub fn find_fault(&self, pattern: &str) -> Option<Fault> {
        self.list.parse(pattern).err()
    }

    /// Changes a setting of one or several moves. [`Move::ALL`] includes those added later.
    pub fn set(&mut self, moves: Move, setting: MoveSetting, value: f64) -> Result<()> {
        if moves.contains(Move::ALL) {
            self.list.defaults.set(setting, value)?;
        } else {
            Error::UnknownMove.unless(moves.ranks().meets(self.list.all_moves()))?;
        }
        let mut chosen =
            self.list.moves.iter_mut().enumerate().filter(|(rank, _)| moves.ranks().has(*rank));
        chosen.try_for_each(|(_, entry)| entry.settings.set(setting, value))
    }

    /// Reads a setting of one move.
    pub fn get(&self, one: Move, setting: MoveSetting) -> Result<f64> {
        let entry = self.list.moves.get(self.rank(one)?).ok_or(Error::UnknownMove)?;
        Ok(entry.settings.get(setting))
    }

    /// With this on, the move asked for last wins, and rank only breaks ties.
    pub fn set_newest_wins(&mut self, on: bool) {
        self.list.newest_wins = on;
    }

    /// Whether the move asked for last wins.
    pub fn newest_wins(&self) -> bool {
        self.list.newest_wins
    }

    /// Moves a button, from events or by polling. It counts from the next step, and a repeated
    /// value changes nothing.
    #[inline]
    pub fn set_button(&mut self, button: u32, down: bool) -> Result<()> {
        if let Some(dropped) = self.history.queue(self.button(button)?, down) {
            self.let_go(Set::of(dropped));
        }
        Ok(())
    }

    /// States where a button is, with no press and no release, and drops every waiting move. Call
    /// it for each button when a pause ends and when focus is lost. The real time since game time
    /// last ran is taken back, so that a pause lengthens no hold.
    pub fn resync_button(&mut self, button: u32, down: bool) -> Result<()> {
        let button = self.button(button)?;
        self.waiting.iter().for_each(|rank| self.end_wait(rank, Fate::Dropped(None)));
        let forgotten = self.history.forget_stop();
        self.let_go(forgotten);
        for take in self.records.iter_mut().filter_map(|record| record.take.as_mut()) {
            take.grip.until = take.grip.until.map(|until| until.min(self.history.played_time));
        }
        if !self.history.resync(button, down) {
            self.let_go(Set::of(button.into()));
        }
        Ok(())
    }

    /// As new, for a hit or a respawn. Keeps the list, and which buttons are down.
    pub fn clear(&mut self) {
        (self.waiting, self.previous_delta, self.previous_game_delta) = Default::default();
        self.history = self.history.cleared();
        self.records.fill(Record::default());
        self.takes.clear();
    }

    /// All moves that wait, whether or not they are kept back.
    pub fn waiting(&self) -> Move {
        Move::from_bits_retain(self.waiting.0)
    }

    /// Which of these moves was taken last. For patterns that are one move to the game, such as a
    /// motion and its mirror image.
    pub fn last_taken(&self, among: Move) -> Option<Move> {
        self.takes.iter().rev().map(|&rank| Move::of(rank.into())).find(|&one| among.contains(one))
    }

    /// Whether the last presses of the move's latest take are all still down, as of the last step.
    pub fn is_held(&self, one: Move) -> Result<bool> {
        Ok(self.grip(one)?.is_some_and(|grip| grip.until.is_none()))
    }

    /// For how many real seconds they are, or were, all down. 0 before any take.
    pub fn held_time(&self, one: Move) -> Result<f64> {
        let length = |grip: Grip| grip.until.unwrap_or(self.history.now.at.time) - grip.since;
        Ok(self.grip(one)?.map(length).filter(|&seconds| seconds > 0.0).unwrap_or(0.0))
    }

    /// The presses that it remembers, newest first.
    pub fn recent_presses(&self) -> impl Iterator<Item = LeewayRecentPress> + '_ {
        let now = self.history.now;
        self.history.presses.iter().rev().map(move |press| LeewayRecentPress {
            age: now.at.time - press.down.at.time,
            length: press.up.unwrap_or(now).at.time - press.down.at.time,
            button: press.button.into(),
            down: press.up.is_none().into(),
        })
    }

    fn grip(&self, one: Move) -> Result<Option<Grip>> {
        Ok(self.records.get(self.rank(one)?).and_then(|record| record.take).map(|take| take.grip))
    }

    fn rank(&self, one: Move) -> Result<usize> {
        Error::SeveralMoves.unless(one.ranks().len() <= 1)?;
        (one.ranks() & self.list.all_moves()).first().ok_or(Error::UnknownMove)
    }

    fn button(&self, button: u32) -> Result<u8> {
        Error::UnknownButton.unless((button as usize) < self.list.names.len())?;
        Ok(button as u8)
    }
}
