//! The matching: rules 2 and 3, which say whether a move is finished on this step.
//!
//! A part can be played by several choices of presses. Each choice is known by its newest press,
//! and a newer choice never starts, is done or lasts until earlier than an older one. So of the
//! choices that are done before the next part starts, only the newest need be tried, and a search
//! passes each press once for each part.

use super::history::{Edge, History, Moment};
use super::list::Entry;
use super::pattern::{Gesture, Part};
use super::presses::Press;
use super::set::Set;
use crate::Window;

/// A part, and the presses that play it.
#[derive(Clone, Copy)]
pub(super) struct Played<'a> {
    pub part: Part,
    pub presses: Set,
    pub oldest: &'a Press,
}

impl Played<'_> {
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.presses == other.presses && self.part.gesture == other.part.gesture
    }

    #[inline(always)]
    fn start(&self) -> &Edge {
        let release = self.oldest.up.as_ref().filter(|_| self.part.gesture == Gesture::Release);
        release.unwrap_or(&self.oldest.down)
    }
}

/// The choices for one earlier part that fit after all parts before it.
#[derive(Clone, Copy)]
struct Reached {
    part: Part,
    opens_pattern: bool,
    choices: Set,
}

/// One move's search through one step's history.
pub(super) struct Search<'a> {
    history: &'a History,
    /// The presses of the buttons that some pattern doubles.
    doubled: Set,
    entry: &'a Entry,
    gap_time: Window,
    chord_time: Window,
    hold_time: Window,
    /// Of the part before the last, if there is one.
    reached: Option<Reached>,
}

impl<'a> Search<'a> {
    /// Follows the earlier parts. `None` if they do not fit, or the `while` buttons are not down.
    /// `taken` is when the move last finished and was then taken.
    pub fn new(
        history: &'a History,
        doubled: Set,
        entry: &'a Entry,
        taken: Option<Moment>,
    ) -> Option<Self> {
        let (pattern, settings) = (&entry.pattern, &entry.settings);
        let (gap_time, chord_time, hold_time) =
            (settings.gap(), settings.chord(), settings.hold_time);
        let mut search =
            Self { history, doubled, entry, gap_time, chord_time, hold_time, reached: None };
        history.down.has_all(pattern.modifiers).then_some(())?;
        for &part in &pattern.earlier {
            let choices = match (search.reached, taken) {
                (Some(first), _) => search.follow(first, part),
                (None, taken) => search.open(part, taken),
            };
            choices.first()?;
            search.reached =
                Some(Reached { part, opens_pattern: search.reached.is_none(), choices });
        }
        Some(search)
    }

    /// 2. The newest way in which the last part is done on this step, after the earlier parts.
    pub fn finish(&self) -> Option<Played<'a>> {
        let (all, last) = (&self.history.presses, self.entry.pattern.last);
        let newest_first = all.of_buttons(last.buttons).rev().map(|place| (place, all.at(place)));
        let mut recent = newest_first
            .take_while(|(_, press)| !self.is_done(last, press, self.history.now.before()));
        recent.find_map(|(place, newest)| {
            let presses = all.newest_of_each(last.buttons, Set::through(place));
            let played = self.play(last, presses, newest)?;
            let fresh = presses.iter().filter(|&place| !all.at(place).used_up);
            (fresh.count() == last.buttons.len() && self.could_end_in(&played)).then_some(played)
        })
    }

    /// Whether the earlier parts fit before these presses, were they, or did they grow into, this
    /// move's last part.
    pub fn could_end_in(&self, last: &Played<'a>) -> bool {
        let last = Played { part: self.entry.pattern.last, ..*last };
        self.reached.is_none_or(|first| self.fits(first, &last, true))
    }

    /// 7. The choices for the first part. A taken move uses only parts that were done since.
    fn open(&self, part: Part, taken: Option<Moment>) -> Set {
        let all = &self.history.presses;
        let choices = match part.gesture {
            Gesture::Press if !part.is_chord => all.of_buttons(part.buttons),
            _ => self.choices(part, Set::EMPTY, |_| true),
        };
        let spent = taken.and_then(|taken| {
            choices.rev().find(|&place| self.is_done(part, all.at(place), taken))
        });
        choices.without(spent.map_or(Set::EMPTY, Set::through))
    }

    /// The choices for a part that fit after the one before it.
    fn follow(&self, first: Reached, part: Part) -> Set {
        // Each arm is compiled for gestures that are known, which makes the worst list several
        // times as fast.
        macro_rules! knowing {
            ($($first:ident)?, $($second:ident)?) => {{
                let first = Reached { part: Part { $(gesture: Gesture::$first,)? ..first.part }, ..first };
                let part = Part { $(gesture: Gesture::$second,)? ..part };
                self.choices(part, first.choices.before_first(), |second| self.fits(first, second, false))
            }};
        }
        match (first.part.gesture, part.gesture) {
            (Gesture::Press, Gesture::Press) => knowing!(Press, Press),
            (Gesture::Release, Gesture::Release) => knowing!(Release, Release),
            (Gesture::Tap, Gesture::Tap) => knowing!(Tap, Tap),
            (Gesture::Hold, Gesture::Hold) => knowing!(Hold, Hold),
            _ => knowing!(,),
        }
    }

    /// The choices for a part that `accept` likes. None of them has its newest press in `too_old`.
    #[inline(always)]
    fn choices(&self, part: Part, too_old: Set, accept: impl Fn(&Played<'a>) -> bool) -> Set {
        let all = &self.history.presses;
        // A release may be of an old press, and a chord needs a press of each of its buttons.
        let mut too_old = if part.gesture == Gesture::Release { Set::EMPTY } else { too_old };
        for button in part.buttons.iter() {
            too_old = too_old | all.of_button(button).before_first();
        }
        let mut presses = all.newest_of_each(part.buttons, too_old);
        all.of_buttons(part.buttons).without(too_old).filter(|place| {
            let newest = all.at(place);
            presses = match is_chord(part) {
                true => presses.without(all.of_button(newest.button())) | Set::of(place),
                false => Set::of(place),
            };
            self.play(part, presses, newest).is_some_and(|played| accept(&played))
        })
    }

    /// The part, if these presses play it. There is one for each of its buttons.
    #[inline(always)]
    fn play(&self, part: Part, presses: Set, newest: &'a Press) -> Option<Played<'a>> {
        let oldest =
            if is_chord(part) { self.history.presses.at(presses.first()?) } else { newest };
        let is_hold = || newest.is_hold_by(self.history.now.at, self.hold_time);
        let is_played = match part.gesture {
            Gesture::Press => newest.down.at.since(oldest.down.at).is_within(self.chord_time),
            Gesture::Tap => newest.up.is_some() && !is_hold(),
            Gesture::Hold => is_hold(),
            Gesture::Release => newest.up.is_some(),
        };
        is_played.then_some(Played { part, presses, oldest })
    }

    #[inline(always)]
    fn is_done(&self, part: Part, newest: &Press, by: Moment) -> bool {
        match part.gesture {
            Gesture::Press => newest.down.at.step <= by.step,
            Gesture::Hold => newest.is_hold_by(by, self.hold_time),
            Gesture::Tap | Gesture::Release => newest.up.is_some_and(|up| up.at.step <= by.step),
        }
    }

    /// The newest of these choices that is done by that step. All were pressed by then, so at
    /// most one is not.
    #[inline(always)]
    fn newest_done(&self, part: Part, choices: Set, by: Moment) -> Option<(usize, &'a Press)> {
        let newest =
            |choices: Set| choices.last().map(|place| (place, self.history.presses.at(place)));
        let (place, press) = newest(choices)?;
        let is_done = part.gesture == Gesture::Press || self.is_done(part, press, by);
        if is_done { Some((place, press)) } else { newest(choices & Set::below(place)) }
    }

    /// 3. Whether some choice for the first part fits before the second.
    #[inline(always)]
    fn fits(&self, first: Reached, second: &Played<'a>, is_last: bool) -> bool {
        let (all, start, part) = (&self.history.presses, second.start(), first.part);
        let place = second.presses.first().unwrap_or(0);
        let earlier = match second.part.gesture {
            Gesture::Release => all.before_release(place, start.at.step),
            _ => all.before_press(place),
        };
        let shares = part.buttons.meets(second.part.buttons);

        // It is done on an earlier step, or for the last part on the same one.
        let (mut choices, deadline) = match is_last {
            true => (first.choices & all.made_by(start.at.step), start.at),
            false => (first.choices & earlier, start.before()),
        };
        // Where both use a button, the second uses a later press of it, or else the very same.
        // On an earlier step, it is an earlier press anyway.
        let same_press = means_same_press(part, second.part);
        if shares && (is_last || same_press) {
            let shared = all.of_buttons(part.buttons & second.part.buttons);
            let before_ours = (shared & second.presses).before_first();
            choices = match same_press {
                true => {
                    choices.without(before_ours)
                        & shared.without(before_ours | second.presses).before_first()
                }
                false => choices & before_ours,
            };
        }
        let Some((_, newest)) = self.newest_done(part, choices, deadline) else { return false };

        // A plain press that opens a pattern lasts until its release, as other gestures do.
        let is_instant =
            part.gesture == Gesture::Press && (part.is_chord || shares || !first.opens_pattern);
        let lasts_until =
            if is_instant { &newest.down } else { newest.up.as_ref().unwrap_or(&self.history.now) }
                .at;
        let is_wiggle = || {
            let others = self.doubled.without(all.of_button(newest.button())) & earlier;
            others.last().is_some_and(|other| all.at(other).down.at.step > lasts_until.step)
        };
        start.at.since(lasts_until).is_within(self.gap_time)
            && !(part.is_doubled_by(second.part) && is_wiggle())
    }
}

/// Asks the gesture too, so that code which knows the gesture leaves a chord's work out.
fn is_chord(part: Part) -> bool {
    part.gesture == Gesture::Press && part.is_chord
}

/// `release A` after a press, chord or hold of A means that same press.
fn means_same_press(first: Part, second: Part) -> bool {
    second.gesture == Gesture::Release && matches!(first.gesture, Gesture::Press | Gesture::Hold)
}
