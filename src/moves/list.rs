//! What the game declared: buttons, moves and settings. No step changes it.

use core::hash::Hasher;

use arrayvec::ArrayVec;
use fnv::FnvHasher;

use super::names::Names;
use super::pattern::{Fault, Gesture, Pattern, parse};
use super::set::Set;
use super::settings::Settings;
use super::{MAX_BUTTONS, MAX_MOVES};
use crate::{Error, Result};

#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub pattern: Pattern,
    pub settings: Settings,
    /// The lower moves that end in a press of some, but not all, of this one's last chord.
    pub rival_of: Set,
}

#[derive(Clone, Debug, Default)]
#[repr(C)]
pub(super) struct List {
    /// The buttons whose hold ends a move, and those moves.
    pub hold_buttons: Set,
    pub hold_moves: Set,
    /// The moves that end in a press or a chord.
    pub press_moves: Set,
    /// The buttons that some pattern doubles.
    pub doubled: Set,
    pub newest_wins: bool,
    /// For each button, the moves whose last part uses it.
    endings: [Set; MAX_BUTTONS],
    /// Highest first.
    pub moves: ArrayVec<Entry, MAX_MOVES>,
    /// For moves that are added later.
    pub defaults: Settings,
    pub names: Names,
    /// Hashes of the names and of the patterns, by which a snapshot knows its list.
    pub fingerprint: [u64; 2],
}

impl List {
    pub fn all_moves(&self) -> Set {
        Set::below(self.moves.len())
    }

    /// The moves whose last part uses one of these buttons.
    pub fn ending_in(&self, buttons: Set) -> Set {
        buttons
            .iter()
            .filter_map(|button| self.endings.get(button))
            .fold(Set::EMPTY, |all, &it| all | it)
    }

    pub fn add_button(&mut self, name: &str) -> Result<usize> {
        let button = self.names.add(name)?;
        let words = name.split_whitespace().flat_map(|word| word.bytes().chain([b' ']));
        hash(&mut self.fingerprint[0], words.chain([b',']));
        Ok(button)
    }

    pub fn parse(&self, text: &str) -> core::result::Result<Pattern, Fault> {
        let full = Fault { error: Error::TooManyMoves, place: 0..0 };
        if self.moves.is_full() { Err(full) } else { parse(text, &self.names) }
    }

    pub fn add(&mut self, pattern: Pattern) -> usize {
        let (index, last) = (self.moves.len(), pattern.last);
        for higher in &mut self.moves {
            let chord = higher.pattern.last.buttons;
            if last.gesture == Gesture::Press
                && chord != last.buttons
                && chord.has_all(last.buttons)
            {
                higher.rival_of.put(index, true);
            }
        }
        for (button, moves) in self.endings.iter_mut().enumerate() {
            moves.put(index, last.buttons.has(button));
        }
        self.press_moves.put(index, last.gesture == Gesture::Press);
        if last.gesture == Gesture::Hold {
            self.hold_buttons = self.hold_buttons | last.buttons;
            self.hold_moves.put(index, true);
        }
        for (first, second) in pattern.parts().zip(pattern.parts().skip(1)) {
            if first.is_doubled_by(second) {
                self.doubled = self.doubled | first.buttons;
            }
        }
        let parts = pattern.parts().map(|part| (part.gesture as u8, part.buttons));
        for (mark, buttons) in parts.chain([(b',', pattern.modifiers)]) {
            hash(&mut self.fingerprint[1], buttons.0.to_le_bytes().into_iter().chain([mark]));
        }
        _ = self.moves.try_push(Entry { pattern, settings: self.defaults, rival_of: Set::EMPTY });
        index
    }
}

fn hash(state: &mut u64, bytes: impl Iterator<Item = u8>) {
    let mut hasher = if *state == 0 { FnvHasher::default() } else { FnvHasher::with_key(*state) };
    bytes.for_each(|byte| hasher.write_u8(byte));
    *state = hasher.finish();
}
