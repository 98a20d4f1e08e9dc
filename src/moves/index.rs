//! One step's view of the history, in which a press is known by its place, and presses by a set.

use super::history::{History, Press};
use super::set::Set;
use super::{MAX_BUTTONS, MAX_PRESSES};

pub(super) struct Index<'a> {
    pub history: &'a History,
    by_button: [Set; MAX_BUTTONS],
    /// The first press of each step.
    step_starts: Set,
    /// The presses of the buttons that some pattern doubles.
    pub doubled: Set,
}

impl<'a> Index<'a> {
    #[inline]
    pub fn new(history: &'a History, doubled: Set) -> Self {
        let none = Set::EMPTY;
        let mut index = Self { history, by_button: [none; _], step_starts: none, doubled: none };
        let mut step = 0;
        for (place, press) in history.presses.iter().enumerate() {
            if let Some(presses) = index.by_button.get_mut(press.button() % MAX_BUTTONS) {
                presses.put(place, true);
            }
            index.step_starts = index.step_starts | Set::of_if(place, press.down.at.step != step);
            step = press.down.at.step;
        }
        index.doubled = index.presses_of(doubled);
        index
    }

    pub fn press(&self, place: usize) -> Option<&'a Press> {
        self.history.presses.get(place)
    }

    pub fn presses_of_one(&self, button: usize) -> Set {
        self.by_button.get(button).copied().unwrap_or_default()
    }

    /// The presses of this step and all before it.
    pub fn pressed_by(&self, step: u32) -> Set {
        match step >= self.history.now.at.step {
            true => Set::below(MAX_PRESSES),
            false => Set::below(self.history.presses.partition_point(|it| it.down.at.step <= step)),
        }
    }

    /// The presses of all steps before that of the press at `place`.
    #[inline(always)]
    pub fn before_press(&self, place: usize) -> Set {
        Set::below((self.step_starts & Set::through(place)).last().unwrap_or(0))
    }

    /// The presses of all steps before `step`, on which the press at `place` was released.
    #[inline(always)]
    pub fn before_release(&self, place: usize, step: u32) -> Set {
        let is_late = |&start: &usize| self.press(start).is_some_and(|it| it.down.at.step >= step);
        let late = self.step_starts.without(self.before_press(place)).iter().find(is_late);
        Set::below(late.unwrap_or(MAX_PRESSES))
    }

    /// Each button's newest press among these.
    pub fn newest_of_each(&self, buttons: Set, among: Set) -> Set {
        let newest =
            buttons.iter().filter_map(|button| (self.presses_of_one(button) & among).last());
        newest.fold(Set::EMPTY, |all, place| all | Set::of(place))
    }

    pub fn presses_of(&self, buttons: Set) -> Set {
        buttons.iter().fold(Set::EMPTY, |all, button| all | self.presses_of_one(button))
    }
}
