//! The presses that Moves remembers, in the order in which they were made. A press is known by its
//! place in that order, and several by a set of places.

use super::history::{Edge, Moment};
use super::set::Set;
use super::{MAX_BUTTONS, MAX_PRESSES};
use crate::Window;
use crate::time::Age;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Press {
    pub button: u8,
    /// Counts its button's presses, and so names this one after it is forgotten.
    pub number: u16,
    /// A taken move used it up, so it finishes nothing more.
    pub used_up: bool,
    pub down: Edge,
    pub up: Option<Edge>,
}

impl Press {
    pub fn button(&self) -> usize {
        self.button.into()
    }

    /// Whether it had become a hold by that step.
    pub fn is_hold_by(&self, moment: Moment, hold_time: Window) -> bool {
        let end = self.up.map_or(moment.time, |up| up.at.time.min(moment.time));
        self.down.at.step <= moment.step
            && Age::between(self.down.at.time, end).has_passed(hold_time)
    }
}

/// A ring, so that forgetting an old press moves few others. Its sets are kept by slot.
#[derive(Clone, Debug)]
#[repr(C)]
pub(super) struct Presses {
    /// The slot of the oldest.
    start: u32,
    len: usize,
    /// The first press of each step.
    step_starts: Set,
    by_button: [Set; MAX_BUTTONS],
    slots: [Press; MAX_PRESSES],
}

impl Default for Presses {
    fn default() -> Self {
        let (by_button, slots) = ([Set::EMPTY; _], [Press::default(); _]);
        Self { start: 0, len: 0, step_starts: Set::EMPTY, by_button, slots }
    }
}

#[expect(clippy::indexing_slicing, reason = "each index is a remainder of the length")]
impl Presses {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Press> {
        (0..self.len).map(|place| self.at(place))
    }

    pub fn at(&self, place: usize) -> &Press {
        &self.slots[self.slot(place)]
    }

    /// Its button and its step must stay as they are.
    pub fn at_mut(&mut self, place: usize) -> &mut Press {
        &mut self.slots[self.slot(place)]
    }

    pub fn push(&mut self, press: Press) {
        if self.len < MAX_PRESSES {
            self.fill(self.len, press);
            self.note_step(self.len);
            self.len = self.len.saturating_add(1);
        }
    }

    pub fn remove(&mut self, place: usize) {
        self.vacate(place);
        for older in (0..place).rev() {
            self.vacate(older);
            self.fill(older.saturating_add(1), *self.at(older));
        }
        (self.start, self.len) = (self.slot(1) as u32, self.len.saturating_sub(1));
        (0..self.len).take(place.saturating_add(1)).for_each(|moved| self.note_step(moved));
    }

    pub fn of_button(&self, button: usize) -> Set {
        self.places(self.by_button[button % MAX_BUTTONS])
    }

    pub fn of_buttons(&self, buttons: Set) -> Set {
        buttons.iter().fold(Set::EMPTY, |all, button| all | self.of_button(button))
    }

    /// Each button's newest press among these.
    pub fn newest_of_each(&self, buttons: Set, among: Set) -> Set {
        let newest = buttons.iter().filter_map(|button| (self.of_button(button) & among).last());
        newest.fold(Set::EMPTY, |all, place| all | Set::of(place))
    }

    /// The presses of this step and all before it.
    pub fn made_by(&self, step: u32) -> Set {
        let later =
            self.places(self.step_starts).rev().take_while(|&it| self.at(it).down.at.step > step);
        Set::below(later.last().unwrap_or(MAX_PRESSES))
    }

    /// The presses of all steps before that of the press at `place`.
    #[inline(always)]
    pub fn before_press(&self, place: usize) -> Set {
        Set::below((self.places(self.step_starts) & Set::through(place)).last().unwrap_or(0))
    }

    /// The presses of all steps before `step`, on which the press at `place` was released.
    #[inline(always)]
    pub fn before_release(&self, place: usize, step: u32) -> Set {
        let mut starts = self.places(self.step_starts).without(self.before_press(place)).iter();
        Set::below(starts.find(|&it| self.at(it).down.at.step >= step).unwrap_or(MAX_PRESSES))
    }

    fn slot(&self, place: usize) -> usize {
        place.wrapping_add(self.start as usize) % MAX_PRESSES
    }

    fn places(&self, slots: Set) -> Set {
        Set(slots.0.rotate_right(self.start))
    }

    fn fill(&mut self, place: usize, press: Press) {
        let slot = self.slot(place);
        self.slots[slot] = press;
        self.by_button[press.button() % MAX_BUTTONS].put(slot, true);
    }

    fn vacate(&mut self, place: usize) {
        let slot = self.slot(place);
        self.by_button[self.slots[slot].button() % MAX_BUTTONS].put(slot, false);
        self.step_starts.put(slot, false);
    }

    fn note_step(&mut self, place: usize) {
        let step = |place| self.at(place).down.at.step;
        let is_first = place.checked_sub(1).is_none_or(|older| step(older) != step(place));
        self.step_starts.put(self.slot(place), is_first);
    }
}
