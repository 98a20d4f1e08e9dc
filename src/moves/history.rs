//! The history: where the buttons are, and the presses that Moves remembers.

use arrayvec::ArrayVec;

use super::presses::{Press, Presses};
use super::set::Set;
use super::{MAX_BUTTONS, MAX_CHANGES, MAX_RELEASED};
use crate::Delta;
use crate::time::Age;

/// The clock ends here, long before it would lose the precision that the slack needs.
pub(super) const END_OF_TIME: f64 = 1e10;

/// A step, in real time.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Moment {
    /// Rises on each step on which a move may finish.
    pub step: u32,
    pub time: f64,
}

impl Moment {
    pub fn since(self, earlier: Self) -> Age {
        Age::between(earlier.time, self.time)
    }
}

/// When a button moved.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Edge {
    pub at: Moment,
    /// The time of the step before.
    pub previous_time: f64,
}

impl Edge {
    /// The step before this one.
    pub fn before(self) -> Moment {
        Moment { step: self.at.step.saturating_sub(1), time: self.previous_time }
    }
}

/// The fields that an idle step reads come first, and share a cache line.
#[derive(Clone, Debug, Default)]
#[repr(C)]
pub(super) struct History {
    pub now: Edge,
    /// After this no window can reach a past press, so an idle clock stops.
    pub rest_time: f64,
    /// The time of the latest step in which game time ran, or after which a move was taken.
    pub played_time: f64,
    /// The buttons whose press goes on. After a resync or a clear, one can be down without.
    pub pressed: Set,
    /// The buttons that moved since the last step, in order. Each entry flips its button.
    pub changes: ArrayVec<u8, MAX_CHANGES>,
    /// The buttons that are down before those changes, and after them.
    pub down: Set,
    pub down_next: Set,
    pub press_counts: [u16; MAX_BUTTONS],
    pub presses: Presses,
}

impl History {
    /// As new, except that it knows which buttons are down.
    pub fn cleared(&self) -> Self {
        Self { down: self.down_next, down_next: self.down_next, ..Self::default() }
    }

    #[inline]
    pub fn advance(&mut self, delta: Delta, is_needed: bool) {
        let time = self.now.at.time;
        if is_needed || !self.pressed.is_empty() || time < self.rest_time {
            self.now.previous_time = time;
            self.now.at.time = (time + delta.seconds().min(Delta::AGES.seconds())).min(END_OF_TIME);
        }
    }

    /// 1. A change counts from the next step. If that drops the oldest, gives its button.
    pub fn queue(&mut self, button: u8, down: bool) -> Option<usize> {
        if self.down_next.has(button.into()) == down {
            return None;
        }
        self.down_next.put(button.into(), down);
        let dropped = self.changes.is_full().then(|| self.changes.pop_at(0)).flatten();
        _ = self.changes.try_push(button);
        dropped.map(usize::from).inspect(|&button| {
            self.down.put(button, !self.down.has(button));
            self.forget_press_of(button);
        })
    }

    /// Gives the changes this step's time. Returns the buttons that were pressed, and released.
    pub fn apply_changes(&mut self) -> (Set, Set) {
        let (mut pressed, mut released) = (Set::EMPTY, Set::EMPTY);
        for index in 0..self.changes.len() {
            let Some(&button) = self.changes.get(index) else { break };
            let goes_down = !self.down.has(button.into());
            self.down.put(button.into(), goes_down);
            if goes_down {
                self.press(button);
                pressed.put(button.into(), true);
            } else if self.release(button.into()) {
                released.put(button.into(), true);
            }
            self.rest_time = self.now.at.time + Delta::AGES.seconds();
        }
        self.changes.clear();
        (pressed, released)
    }

    fn press(&mut self, button: u8) {
        let Some(count) = self.press_counts.get_mut(usize::from(button)) else { return };
        *count = count.wrapping_add(1);
        let press = Press { button, number: *count, used_up: false, down: self.now, up: None };
        self.presses.push(press);
        self.pressed.put(button.into(), true);
    }

    fn release(&mut self, button: usize) -> bool {
        let Some(place) = self.going_on(button) else { return false };
        self.presses.at_mut(place).up = Some(self.now);
        self.pressed.put(button, false);
        if self.presses.len().saturating_sub(self.pressed.len()) > MAX_RELEASED {
            self.forget_first_released();
        }
        true
    }

    fn forget_first_released(&mut self) {
        let mut first = (u32::MAX, 0);
        for (index, press) in self.presses.iter().enumerate() {
            if press.down.at.step > first.0 {
                break;
            }
            first = first.min(press.up.map_or(first, |up| (up.at.step, index)));
        }
        self.presses.remove(first.1);
    }

    /// Takes back the real time since the game stopped, and forgets the presses that are over or
    /// were made since. Gives the buttons whose press no longer goes on.
    pub fn forget_stop(&mut self) -> Set {
        let (time, pressed) = (self.played_time, self.pressed);
        for place in (0..self.presses.len()).rev() {
            let press = *self.presses.at(place);
            if press.up.is_some() {
                self.presses.remove(place);
            } else if press.down.at.time > time {
                self.forget_press_of(press.button());
            }
        }
        (self.now.at.time, self.now.previous_time) = (time, time);
        pressed.without(self.pressed)
    }

    /// States where a button is. Says whether its press, if it had one, goes on.
    pub fn resync(&mut self, button: u8, down: bool) -> bool {
        let goes_on = down && !self.changes.contains(&button);
        self.changes.retain(|&mut moved| moved != button);
        self.down.put(button.into(), down);
        self.down_next.put(button.into(), down);
        if !goes_on {
            self.forget_press_of(button.into());
        }
        goes_on
    }

    fn forget_press_of(&mut self, button: usize) {
        if let Some(index) = self.going_on(button) {
            self.presses.remove(index);
            self.pressed.put(button, false);
        }
    }

    /// The place of the button's press that is not over.
    pub fn going_on(&self, button: usize) -> Option<usize> {
        self.presses.of_button(button).last().filter(|_| self.pressed.has(button))
    }
}
