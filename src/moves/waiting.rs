//! What Moves remembers of each move: its wait, rules 4 and 5, and its latest take.

use super::MAX_CHORD;
use super::history::{History, Moment};
use super::list::{Entry, List};
use super::matching::Played;
use super::pattern::{Gesture, Part};
use super::set::Set;
use crate::Delta;
use crate::time::Age;

/// For how long a move's last presses were all down.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Grip {
    pub since: f64,
    /// `None` while they still are.
    pub until: Option<f64>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Wait {
    pub finished: Moment,
    /// The first of its last presses.
    pub began: Moment,
    /// The numbers of its last presses, in the order of their buttons.
    pub presses: [u16; MAX_CHORD],
    pub rivals: Set,
    /// In game time. Unknown until nothing can keep it back any more.
    pub age: Age,
    /// When the first of its last presses was released.
    pub let_go: Option<f64>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Take {
    pub finished: Moment,
    pub grip: Grip,
}

/// How a move's latest wait ended.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Fate {
    /// It never waited, or still does.
    #[default]
    Open,
    Taken,
    Expired,
    /// By the take of that move, or else by a resync.
    Dropped(Option<u8>),
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Record {
    /// Means something only while the move waits.
    pub wait: Wait,
    pub take: Option<Take>,
    pub fate: Fate,
}

impl Wait {
    pub fn new(history: &History, last: &Played<'_>) -> Self {
        let mut wait =
            Self { finished: history.now.at, began: last.oldest.down.at, ..Self::default() };
        for (number, button) in wait.presses.iter_mut().zip(last.part.buttons.iter()) {
            let place = (history.presses.of_button(button) & last.presses).first();
            let Some(press) = place.map(|place| history.presses.at(place)) else { continue };
            *number = press.number;
            let times = [wait.let_go, press.up.map(|up| up.at.time)];
            wait.let_go = times.into_iter().flatten().reduce(f64::min);
        }
        wait
    }

    /// Each of its last presses, as a button and a number.
    pub fn last_presses(&self, last: Part) -> impl Iterator<Item = (usize, u16)> {
        last.buttons.iter().zip(self.presses)
    }

    /// 6. A tap or a hold is asked for at its press, and any other move when it finishes.
    pub fn asked(&self, last: Part) -> Moment {
        if matches!(last.gesture, Gesture::Tap | Gesture::Hold) {
            self.began
        } else {
            self.finished
        }
    }

    pub fn grip(&self, last: Part) -> Grip {
        let since = if last.is_chord { self.finished } else { self.began };
        Grip { since: since.time, until: self.let_go }
    }

    pub fn is_hold_that_goes_on(&self, last: Part) -> bool {
        last.gesture == Gesture::Hold && self.let_go.is_none()
    }

    /// 4. It is kept back until its delay has passed.
    pub fn is_delayed(&self, entry: &Entry, now: Moment) -> bool {
        !now.since(self.finished).has_passed(entry.settings.delay_time)
    }

    /// 4. It is kept back for each allowed rival whose chord may still come. Gives the highest.
    pub fn kept_back_for(&self, list: &List, allowed: Set, now: Moment) -> Option<usize> {
        let may_come = |rival: &Entry| !now.since(self.began).has_passed(rival.settings.chord());
        (self.rivals & allowed).iter().find(|&rival| list.moves.get(rival).is_some_and(may_come))
    }

    /// 5. It ages in game time, unless it is a hold that is still down. Says whether it expires.
    pub fn grow_older(&mut self, entry: &Entry, game_delta: Delta) -> bool {
        if !self.is_hold_that_goes_on(entry.pattern.last) {
            self.age.advance(game_delta);
        }
        self.age.is_beyond(entry.settings.buffer())
    }

    /// 5. It ages from the step after nothing could keep it back any more.
    pub fn start_ageing(&mut self, entry: &Entry, list: &List, now: Moment) {
        let is_free =
            || !self.is_delayed(entry, now) && self.kept_back_for(list, self.rivals, now).is_none();
        if !self.age.is_known() && is_free() {
            self.age = Age::ZERO;
        }
    }
}

impl Record {
    /// One of the buttons of the move's last part went up.
    pub fn let_go(&mut self, time: f64) {
        self.wait.let_go.get_or_insert(time);
        if let Some(take) = &mut self.take {
            take.grip.until.get_or_insert(time);
        }
    }
}
