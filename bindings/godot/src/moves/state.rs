//! A LeewayMoves' state, and how it follows its list and its ticks.

use std::cell::Cell;

use godot::prelude::*;
use leeway::ffi::{LEEWAY_ALL_MOVES, LEEWAY_SETTING_ASSIST, LeewayMove as Bits};
use leeway::{Description, MoveSetting};

use super::entry::Entry;
use super::list::List;
use crate::game_time::{self, Span};
use crate::handles::{Result, Tunable};
use crate::listening::{Core, NewCore};
use crate::shared::{Shared, lock};

pub struct MovesCore {
    pub list: List,
    pub entries: Vec<Shared<Entry>>,
    /// The buttons that are no input actions.
    pub fed: Vec<StringName>,
    /// A bit for each of those that a script last put down.
    fed_down: u32,
    /// The tick from which `list` must be made again.
    pub stale_from: u64,
    settings: Cell<[f64; MoveSetting::ALL.len()]>,
    /// The deltas of a tick whose step waits for the tick's own presses.
    due: Option<(f64, f64)>,
    /// No move but these can wait.
    pub may_wait: Bits,
    /// What the last take allowed.
    pub allowed: Bits,
}

impl Default for MovesCore {
    fn default() -> Self {
        let defaults = std::array::from_fn(|id| MoveSetting::ALL[id].default.unwrap_or(0.0));
        let (list, entries, fed, fed_down, due, may_wait) = Default::default();
        let (settings, allowed, stale_from) = (Cell::new(defaults), LEEWAY_ALL_MOVES, u64::MAX);
        Self { list, entries, fed, fed_down, stale_from, settings, due, may_wait, allowed }
    }
}

impl MovesCore {
    #[inline]
    pub fn is_stale(&self) -> bool {
        self.stale_from <= game_time::ticks()
    }

    pub fn set_fed(&mut self, names: Vec<StringName>) {
        if !names.starts_with(&self.fed) {
            self.fed_down = 0;
        }
        self.fed = names;
    }

    #[inline]
    pub fn note_fed(&mut self, button: usize, down: bool) {
        if let Some(place) = button.checked_sub(self.list.action_count) {
            self.fed_down = self.fed_down & !(1 << place) | u32::from(down) << place;
        }
    }

    /// The list as it would be now, with perhaps one more move.
    pub fn plan(&self, extra: Option<Entry>) -> List {
        let entries = self.entries.iter().map(|entry| lock(entry).clone()).chain(extra);
        List::new(entries.collect(), &self.fed, &self.list)
    }

    /// Keeps the state if it can, and says whether it did.
    pub fn adopt(&mut self, mut list: List) -> bool {
        let is_kept = list.plays_like(&self.list);
        if is_kept {
            std::mem::swap(&mut list.moves, &mut self.list.moves);
        } else {
            let newest_wins = self.list.moves.newest_wins();
            newest_wins.and_then(|on| list.moves.set_newest_wins(on)).ok();
            self.allowed = LEEWAY_ALL_MOVES;
        }
        self.list = list;
        self.apply_settings();
        // A parent may add the missing actions in its `_ready`, so the first call tries again.
        self.stale_from = if self.list.faults().next().is_some() { 0 } else { u64::MAX };
        is_kept
    }

    pub fn apply_settings(&self) {
        self.entries.iter().for_each(|entry| lock(entry).inherited = Some(self.settings.get()));
        for row in self.list.rows.iter().filter(|row| row.bit != 0) {
            for ((id, own), shared) in (0..).zip(row.entry.settings).zip(self.settings.get()) {
                self.list.moves.set(row.bit, id, own.unwrap_or(shared)).ok();
            }
        }
    }

    /// Takes the step of the latest tick, if that is still to do.
    #[inline]
    pub fn settle(&mut self) {
        if let Some((real, own)) = self.due.take() {
            self.may_wait = self.list.moves.advance(real, own).unwrap_or(0);
        }
    }
}

impl Tunable for MovesCore {
    const SETTINGS: &[Description] = MoveSetting::ALL;

    fn get(&self, setting: u32) -> Result<f64> {
        Ok(self.settings.get()[setting as usize])
    }

    fn set(&self, setting: u32, value: f64) -> Result<()> {
        self.list.moves.set(LEEWAY_ALL_MOVES, setting, value)?;
        self.settings.as_array_of_cells()[setting as usize].set(value);
        self.apply_settings();
        Ok(())
    }
}

impl NewCore for MovesCore {
    const ACTIONS: &[&str] = &[];
}

impl Core for MovesCore {
    fn pass(&mut self, _: Span, in_tick: bool) {
        if !in_tick {
            self.settle();
        }
    }

    fn catch_up(&mut self, _: Span) {
        self.settle();
    }

    fn tick(&mut self, real: f64, own: f64) -> bool {
        self.settle();
        self.due = Some((real, own));
        true
    }

    fn set_button(&mut self, button: usize, down: bool) {
        self.list.moves.set_button(button as u32, down).ok();
    }

    fn resync_button(&mut self, button: usize, down: bool) {
        // A stopped tick belongs to the time that a resync takes back.
        if self.due.is_some_and(|(_, own)| own == 0.0) {
            self.settle();
        }
        self.list.moves.resync_button(button as u32, down).ok();
    }

    fn resync_fed(&mut self) {
        for (place, button) in (self.list.action_count..self.list.buttons.len()).enumerate() {
            self.resync_button(button, self.fed_down & 1 << place != 0);
        }
    }

    fn configure(&mut self, setting: &Description, value: f64) {
        if setting.id == LEEWAY_SETTING_ASSIST {
            self.set(MoveSetting::Assist as u32, value).ok();
        }
    }

    fn follow_resources(&mut self) {
        for (row, entry) in self.list.rows.iter_mut().zip(&self.entries) {
            let entry = lock(entry);
            if (&entry.name, &entry.pattern) != (&row.entry.name, &row.entry.pattern) {
                self.stale_from = 0;
            }
            row.entry.settings = entry.settings;
        }
        self.apply_settings();
    }
}
