//! One step's view of the history, in which a press is known by its place, and presses by a set.

use super::history::{History, Press};
use super::set::Set;
use super::{MAX_BUTTONS, MAX_PRESSES};

pub(super) struct Index<'a> {
    pub history: &'a History,
    by_button: [Set; MAX_BUTTONS],
    /// For each press, how many were made on steps before its own, and before that of its release.
    earlier: [(u8, u8); MAX_PRESSES],
    /// The presses of the buttons that some pattern doubles.
    pub doubled: Set,
    pub used_up: Set,
    pub pressed_now: Set,
    pub released_now: Set,
    pub going_on: Set,
}

impl<'a> Index<'a> {
    pub fn new(history: &'a History, doubled: Set) -> Self {
        let (now, none) = (history.now.at.step, Set::EMPTY);
        let mut index = Self {
            history,
            by_button: [none; _],
            earlier: [(0, 0); _],
            doubled: none,
            used_up: none,
            pressed_now: none,
            released_now: none,
            going_on: none,
        };
        let (presses, mut step_start) = (&history.presses, (0, 0));
        for ((place, press), earlier) in presses.iter().enumerate().zip(&mut index.earlier) {
            if press.down.at.step != step_start.0 {
                step_start = (press.down.at.step, place);
            }
            let released_on = press.up.map(|up| up.at.step);
            let while_down = presses
                .iter()
                .skip(step_start.1)
                .take_while(|other| Some(other.down.at.step) < released_on);
            *earlier = (step_start.1 as u8, step_start.1.saturating_add(while_down.count()) as u8);

            let only_if = |condition: bool| if condition { Set::of(place) } else { none };
            if let Some(presses) = index.by_button.get_mut(press.button()) {
                *presses = *presses | Set::of(place);
            }
            index.used_up = index.used_up | only_if(press.used_up);
            index.pressed_now = index.pressed_now | only_if(press.down.at.step == now);
            index.released_now = index.released_now | only_if(released_on == Some(now));
            index.going_on = index.going_on | only_if(released_on.is_none());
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
        Set::below(self.history.presses.partition_point(|press| press.down.at.step <= step))
    }

    /// The presses of all steps before that of this press, or of its release.
    pub fn pressed_before(&self, place: usize, release: bool) -> Set {
        let (down, up) = self.earlier.get(place).copied().unwrap_or_default();
        Set::below(if release { up } else { down }.into())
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
