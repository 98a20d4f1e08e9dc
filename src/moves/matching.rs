//! The matching: rules 2 and 3, which say whether a move is finished on this step.
//!
//! A part can be played by several choices of presses. Each choice is known by its newest press,
//! and a newer choice never starts, is done or lasts until earlier than an older one. The search
//! relies on that: it goes back from the last part, and passes each press once for each part.

use super::history::{Edge, History, Moment, Press};
use super::list::Entry;
use super::pattern::{Gesture, Part};
use super::set::Set;
use super::{MAX_BUTTONS, MAX_PARTS};
use crate::Window;

/// The history of one step, with each press known by its place in it.
pub(super) struct Index<'a> {
    pub history: &'a History,
    by_button: [Set; MAX_BUTTONS],
    /// The presses of the buttons that some pattern doubles.
    doubled: Set,
    used_up: Set,
    pressed_now: Set,
    released_now: Set,
    going_on: Set,
}

/// A part, and the presses that play it.
#[derive(Clone, Copy)]
pub(super) struct Played<'a> {
    pub part: Part,
    pub presses: Set,
    pub oldest: &'a Press,
    newest: &'a Press,
}

impl<'a> Index<'a> {
    pub fn new(history: &'a History, doubled: Set) -> Self {
        let (now, none) = (history.now.at.step, Set::EMPTY);
        let mut index = Self {
            history,
            by_button: [none; _],
            doubled: none,
            used_up: none,
            pressed_now: none,
            released_now: none,
            going_on: none,
        };
        for (place, press) in history.presses.iter().enumerate() {
            let only_if = |condition: bool| if condition { Set::of(place) } else { none };
            if let Some(presses) = index.by_button.get_mut(press.button()) {
                *presses = *presses | Set::of(place);
            }
            index.used_up = index.used_up | only_if(press.used_up);
            index.pressed_now = index.pressed_now | only_if(press.down.at.step == now);
            let released_on = press.up.map(|up| up.at.step);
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

    fn presses_of(&self, buttons: Set) -> Set {
        buttons.iter().fold(Set::EMPTY, |all, button| all | self.presses_of_one(button))
    }
}

impl Played<'_> {
    fn start(&self) -> Edge {
        let release = self.oldest.up.filter(|_| self.part.gesture == Gesture::Release);
        release.unwrap_or(self.oldest.down)
    }

    fn is_done_by(&self, moment: Moment, hold_time: Window) -> bool {
        match self.part.gesture {
            Gesture::Press => self.newest.down.at.step <= moment.step,
            Gesture::Hold => self.newest.is_hold_by(moment, hold_time),
            _ => self.newest.up.is_some_and(|up| up.at.step <= moment.step),
        }
    }
}

/// One move's search through one step's history.
pub(super) struct Search<'a> {
    index: &'a Index<'a>,
    entry: &'a Entry,
    /// When the move last finished and was then taken.
    taken: Option<Moment>,
    gap_time: Window,
    chord_time: Window,
    /// For each earlier part, the presses that are still to be tried.
    untried: [Set; MAX_PARTS - 1],
    /// The presses that are known to play the part before the last, with all parts before it.
    proven: Set,
    /// And those that are known not to.
    refuted: Set,
}

impl<'a> Search<'a> {
    /// `None` unless the move's `while` buttons are down.
    pub fn new(index: &'a Index<'a>, entry: &'a Entry, taken: Option<Moment>) -> Option<Self> {
        index.history.down.has_all(entry.pattern.modifiers).then(|| Self {
            index,
            entry,
            taken,
            gap_time: entry.settings.gap(),
            chord_time: entry.settings.chord(),
            untried: [Set::EMPTY; _],
            proven: Set::EMPTY,
            refuted: Set::EMPTY,
        })
    }

    /// 2. The newest way in which the last part is done on this step, after the earlier parts.
    pub fn finish(&mut self) -> Option<Played<'a>> {
        let (index, last) = (self.index, self.entry.pattern.last);
        let (now, hold_time) = (index.history.now, self.entry.settings.hold_time);
        let due = match last.gesture {
            Gesture::Press => index.pressed_now,
            Gesture::Hold => index.going_on | index.released_now,
            Gesture::Tap | Gesture::Release => index.released_now,
        };
        self.start_over();
        (due & index.presses_of(last.buttons)).rev().find_map(|place| {
            let played = self.play(last, place)?;
            let is_new = !played.is_done_by(now.before(), hold_time);
            let is_fresh = !played.presses.meets(index.used_up);
            (is_new && is_fresh && self.leads_to(self.last_level(), &played)).then_some(played)
        })
    }

    /// 4. Whether the earlier parts would fit if `begun` grew into this move's last chord.
    pub fn could_finish(&mut self, begun: &Played<'a>) -> bool {
        self.start_over();
        self.leads_to(self.last_level(), &Played { part: self.entry.pattern.last, ..*begun })
    }

    fn last_level(&self) -> usize {
        self.entry.pattern.earlier.len()
    }

    /// A level's presses are looked up when the search first comes to it.
    fn start_over(&mut self) {
        self.untried = [Set(u64::MAX); _];
    }

    /// The part as the press at `place` plays it, or completes its chord.
    #[inline]
    fn play(&self, part: Part, place: usize) -> Option<Played<'a>> {
        let (index, newest) = (self.index, self.index.press(place)?);
        let mut played = Played { part, presses: Set::of(place), oldest: newest, newest };
        let is_hold = || newest.is_hold_by(index.history.now.at, self.entry.settings.hold_time);
        let is_played = match part.gesture {
            Gesture::Press if part.is_chord => {
                let so_far = Set::through(place);
                for button in part.buttons.iter() {
                    played.presses.put((index.presses_of_one(button) & so_far).last()?, true);
                }
                played.oldest = index.press(played.presses.first()?)?;
                newest.down.at.since(played.oldest.down.at).is_within(self.chord_time)
            }
            Gesture::Press => true,
            Gesture::Tap => newest.up.is_some() && !is_hold(),
            Gesture::Hold => is_hold(),
            Gesture::Release => newest.up.is_some(),
        };
        is_played.then_some(played)
    }

    /// Whether the parts below `level` can be played so that `second`, that level's part, fits.
    fn leads_to(&mut self, level: usize, second: &Played<'a>) -> bool {
        let Some(level) = level.checked_sub(1) else { return true };
        let Some(&part) = self.entry.pattern.earlier.get(level) else { return false };
        let is_last_pair = level.saturating_add(1) == self.last_level();
        let known_bad = if is_last_pair { self.refuted } else { Set::EMPTY };
        let untried = self.untried.get(level).copied().unwrap_or_default();
        let mut untried = (untried & self.index.presses_of(part.buttons)).without(known_bad);
        let (deadline, allowed) = self.limits(part, second, is_last_pair);
        let hold_time = self.entry.settings.hold_time;

        let mut found = false;
        untried = untried & allowed;
        while let Some(place) = untried.last() {
            if let Some(first) =
                self.play(part, place).filter(|it| it.is_done_by(deadline, hold_time))
            {
                if self.taken.is_some_and(|taken| first.is_done_by(taken, hold_time)) {
                    untried = Set::EMPTY;
                    break;
                }
                if !self.is_close(level, &first, second) {
                    break;
                }
                found = (is_last_pair && self.proven.has(place)) || self.leads_to(level, &first);
                if is_last_pair {
                    if found { &mut self.proven } else { &mut self.refuted }.put(place, true);
                }
                if found {
                    break;
                }
                if level.checked_sub(1).and_then(|below| self.untried.get(below))
                    == Some(&Set::EMPTY)
                {
                    untried = Set::EMPTY;
                    break;
                }
            }
            untried.put(place, false);
        }
        if let Some(kept) = self.untried.get_mut(level) {
            *kept = untried;
        }
        found
    }

    /// 3. The first part is done before the second starts, and where both use a button, it uses an
    ///    earlier press. Gives the last step for that, and the presses that may be its newest.
    fn limits(&self, first: Part, second: &Played<'a>, is_last_pair: bool) -> (Moment, Set) {
        let start = second.start();
        let shared = self.index.presses_of(first.buttons & second.part.buttons);
        let mut allowed = Set(u64::MAX);
        if let Some(place) = (second.presses & shared).first() {
            allowed = if is_same_press(first, second.part) {
                let next = shared.without(Set::through(place)).first();
                next.map_or(allowed, Set::below)
            } else {
                Set::below(place)
            };
        }
        (if is_last_pair { start.at } else { start.before() }, allowed)
    }

    /// 3. The second part starts soon enough after the first, and no wiggle comes between them.
    fn is_close(&self, level: usize, first: &Played<'a>, second: &Played<'a>) -> bool {
        let opens =
            level == 0 && !first.part.is_chord && !first.part.buttons.meets(second.part.buttons);
        let lasts_until = if first.part.gesture == Gesture::Press && !opens {
            first.newest.down.at
        } else {
            first.newest.up.unwrap_or(self.index.history.now).at
        };
        let start = second.start().at;
        let is_wiggle = || {
            let others =
                self.index.doubled.without(self.index.presses_of_one(first.newest.button()));
            let earlier = others & second.presses.first().map_or(Set::EMPTY, Set::below);
            let mut steps =
                earlier.rev().filter_map(|place| Some(self.index.press(place)?.down.at.step));
            steps.find(|&step| step < start.step).is_some_and(|step| step > lasts_until.step)
        };
        start.since(lasts_until).is_within(self.gap_time)
            && (!is_same_press(first.part, second.part) || first.presses.meets(second.presses))
            && !(first.part.is_doubled_by(second.part) && is_wiggle())
    }
}

/// `release A` after a press, chord or hold of A means that same press.
fn is_same_press(first: Part, second: Part) -> bool {
    second.gesture == Gesture::Release
        && matches!(first.gesture, Gesture::Press | Gesture::Hold)
        && first.buttons.meets(second.buttons)
}
