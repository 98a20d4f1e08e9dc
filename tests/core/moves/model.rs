//! The rules of docs/moves.md, word for word: it logs every step, and tries every choice of
//! presses. The real thing must give the same answers.

use fastrand::Rng;
use leeway::MoveSetting::*;
use leeway::{Move, MoveSetting, Moves};

use super::{BUTTONS, list, one, random_pattern, tune};
use crate::delta;

const SLACK: f64 = 0.0001;

#[derive(Clone)]
struct Part {
    keyword: String,
    buttons: Vec<usize>,
}

#[derive(Clone, Copy)]
struct Press {
    button: usize,
    down: usize,
    up: Option<usize>,
}

/// Steps, and presses by their place in the log.
#[derive(Clone)]
struct Played {
    start: usize,
    done: usize,
    presses: Vec<usize>,
}

struct Wait {
    last: Played,
    rivals: Vec<usize>,
    age: Option<f64>,
}

#[derive(Default)]
struct Model {
    settings: Moves,
    patterns: Vec<(Vec<Part>, Vec<usize>)>,
    times: Vec<f64>,
    log: Vec<Press>,
    released: Vec<usize>,
    used_up: Vec<usize>,
    waits: Vec<Option<Wait>>,
    takes: Vec<Option<Played>>,
}

fn parse(pattern: &str) -> (Vec<Part>, Vec<usize>) {
    let buttons = |text: &str| -> Vec<usize> {
        text.split(' ').filter_map(|word| BUTTONS.iter().position(|name| *name == word)).collect()
    };
    let (parts, modifiers) = pattern.split_once(" while ").unwrap_or((pattern, ""));
    let part = |text: &str| {
        let keyword = text.split(' ').find(|word| word.len() > 1).unwrap_or("").into();
        Part { keyword, buttons: buttons(text) }
    };
    (parts.split(", ").map(part).collect(), buttons(modifiers))
}

fn doubles(first: &Part, second: &Part) -> bool {
    first.buttons.len() == 1 && first.buttons == second.buttons && second.keyword != "release"
}

impl Model {
    fn now(&self) -> usize {
        self.times.len() - 1
    }

    fn seconds(&self, from: usize, to: usize) -> f64 {
        self.times[to] - self.times[from]
    }

    fn setting(&self, rank: usize, setting: MoveSetting) -> f64 {
        let get = |setting| self.settings.get(one(rank), setting).unwrap();
        get(setting) * if matches!(setting, HoldTime | DelayTime) { 1.0 } else { get(Assist) }
    }

    fn last(&self, rank: usize) -> &Part {
        self.patterns[rank].0.last().unwrap()
    }

    fn remembered(&self) -> impl DoubleEndedIterator<Item = usize> + Clone {
        let forgotten = &self.released[..self.released.len().saturating_sub(32)];
        (self.log.len().saturating_sub(100)..self.log.len())
            .filter(|place| !forgotten.contains(place))
    }

    fn choices(&self, rank: usize, part: &Part) -> Vec<Played> {
        let play = |place: usize| {
            let Press { down, up, .. } = self.log[place];
            let mut steps = down..=up.unwrap_or(self.now());
            let hold = steps
                .find(|&step| self.seconds(down, step) >= self.setting(rank, HoldTime) - SLACK);
            let newest = |&button| {
                self.remembered().rfind(|&it| it <= place && self.log[it].button == button)
            };
            let presses: Vec<usize> = part.buttons.iter().map(newest).collect::<Option<_>>()?;
            let first = self.log[*presses.iter().min()?].down;
            let (start, done) = match part.keyword.as_str() {
                "tap" => (down, up.filter(|_| hold.is_none())?),
                "hold" => (down, hold?),
                "release" => (up?, up?),
                _ => (first, down),
            };
            let is_together = self.seconds(first, down) <= self.setting(rank, ChordTime) + SLACK;
            is_together.then_some(Played { start, done, presses })
        };
        self.remembered()
            .filter(|&place| part.buttons.contains(&self.log[place].button))
            .filter_map(play)
            .collect()
    }

    fn fits(&self, rank: usize, level: usize, first: &Played, second: &Played) -> bool {
        let parts = &self.patterns[rank].0;
        let (a, b) = (&parts[level], &parts[level + 1]);
        let shares = a.buttons.iter().any(|button| b.buttons.contains(button));
        let opens = level == 0 && a.buttons.len() == 1 && !shares;
        let until = match a.keyword.is_empty() && !opens {
            true => first.done,
            false => self.log[first.presses[0]].up.unwrap_or(self.now()),
        };
        let same_press = b.keyword == "release" && ["", "hold"].contains(&a.keyword.as_str());
        let in_order = first.presses.iter().all(|&ours| {
            let theirs =
                second.presses.iter().find(|&&it| self.log[it].button == self.log[ours].button);
            theirs.is_none_or(|&theirs| if same_press { theirs == ours } else { theirs > ours })
        });
        let is_doubled = |button| {
            let mut pairs = self.patterns.iter().flat_map(|pattern| pattern.0.windows(2));
            pairs.any(|pair| doubles(&pair[0], &pair[1]) && pair[0].buttons == [button])
        };
        let mut between = self
            .remembered()
            .map(|it| self.log[it])
            .filter(|it| it.down > until && it.down < second.start);
        (first.done < second.start || (first.done == second.start && level + 2 == parts.len()))
            && self.seconds(until, second.start) <= self.setting(rank, GapTime) + SLACK
            && in_order
            && !(doubles(a, b)
                && between.any(|it| it.button != a.buttons[0] && is_doubled(it.button)))
    }

    fn leads_to(&self, rank: usize, level: usize, second: &Played) -> bool {
        let Some(level) = level.checked_sub(1) else { return true };
        self.choices(rank, &self.patterns[rank].0[level]).iter().any(|first| {
            self.takes[rank].as_ref().is_none_or(|take| first.done > take.done)
                && self.fits(rank, level, first, second)
                && self.leads_to(rank, level, first)
        })
    }

    fn can_end_in(&self, rank: usize, last: &Played) -> bool {
        let (parts, modifiers) = &self.patterns[rank];
        modifiers
            .iter()
            .all(|&button| self.log.iter().any(|it| it.button == button && it.up.is_none()))
            && self.leads_to(rank, parts.len() - 1, last)
    }

    fn is_kept_back(&self, rank: usize, wait: &Wait, allowed: Move) -> bool {
        let lasts = |from, seconds: f64| self.seconds(from, self.now()) < seconds - SLACK;
        lasts(wait.last.done, self.setting(rank, DelayTime))
            || (wait.rivals.iter()).any(|&it| {
                allowed.contains(one(it)) && lasts(wait.last.start, self.setting(it, ChordTime))
            })
    }

    fn is_live_hold(&self, rank: usize, wait: &Wait) -> bool {
        self.last(rank).keyword == "hold" && self.log[wait.last.presses[0]].up.is_none()
    }

    fn step(&mut self, flips: &[usize], seconds: f64, game_seconds: f64) {
        self.times.push(self.times[self.now()] + seconds);
        let (now, ranks) = (self.now(), 0..self.patterns.len());
        for rank in ranks.clone() {
            let Some(mut wait) = self.waits[rank].take() else { continue };
            if !self.is_live_hold(rank, &wait) {
                wait.age = wait.age.map(|age| age + game_seconds);
            }
            let buffer = self.setting(rank, BufferTime);
            self.waits[rank] =
                Some(wait).filter(|it| it.age.is_none_or(|age| age <= buffer + SLACK));
        }
        for &button in flips {
            match self.log.iter().rposition(|it| it.button == button && it.up.is_none()) {
                Some(place) => {
                    self.log[place].up = Some(now);
                    self.released.push(place);
                }
                None => self.log.push(Press { button, down: now, up: None }),
            }
        }
        self.released.sort_by_key(|&place| (self.log[place].up, place));
        for rank in ranks {
            let part = self.last(rank);
            let finished = self.choices(rank, part).into_iter().rfind(|last| {
                last.done == now
                    && !last.presses.iter().any(|it| self.used_up.contains(it))
                    && self.can_end_in(rank, last)
            });
            if let Some(last) = finished {
                let is_rival = |&higher: &usize| {
                    let chord = &self.last(higher).buttons;
                    part.keyword.is_empty()
                        && chord.len() > part.buttons.len()
                        && part.buttons.iter().all(|button| chord.contains(button))
                        && self.can_end_in(higher, &last)
                };
                let rivals = (0..rank).filter(is_rival).collect();
                self.waits[rank] = Some(Wait { last, rivals, age: None });
            }
            if self.waits[rank]
                .as_ref()
                .is_some_and(|wait| !self.is_kept_back(rank, wait, Move::ALL))
            {
                self.waits[rank].as_mut().unwrap().age.get_or_insert(0.0);
            }
        }
    }

    fn asked(&self, rank: usize, wait: &Wait) -> usize {
        if ["tap", "hold"].contains(&self.last(rank).keyword.as_str()) {
            wait.last.start
        } else {
            wait.last.done
        }
    }

    fn take(&mut self, allowed: Move) -> Option<Move> {
        let waits =
            self.waits.iter().enumerate().filter_map(|(rank, wait)| Some((rank, wait.as_ref()?)));
        let free = waits.filter(|&(rank, wait)| {
            allowed.contains(one(rank)) && !self.is_kept_back(rank, wait, allowed)
        });
        let newness = |&(rank, wait): &_| {
            if self.settings.newest_wins() { self.asked(rank, wait) } else { 0 }
        };
        let rank = free.rev().max_by_key(newness)?.0;
        let taken = self.waits[rank].take()?;
        if self.patterns[rank].0.len() > 1 || taken.last.presses.len() > 1 {
            self.used_up.extend(&taken.last.presses);
        }
        for other in 0..self.waits.len() {
            let Some(wait) = &self.waits[other] else { continue };
            let ends_in =
                |presses: &[usize]| wait.last.presses.iter().any(|it| presses.contains(it));
            let earlier_by = self.seconds(self.asked(other, wait), self.asked(rank, &taken));
            if (ends_in(&taken.last.presses) && wait.last.done <= taken.last.done)
                || (earlier_by > self.setting(other, ChordTime) + SLACK
                    && !self.is_live_hold(other, wait))
                || ends_in(&self.used_up)
            {
                self.waits[other] = None;
            }
        }
        self.takes[rank] = Some(taken.last);
        Some(one(rank))
    }

    fn held(&self, rank: usize) -> (bool, f64) {
        let Some(take) = &self.takes[rank] else { return (false, 0.0) };
        let presses = take.presses.iter().map(|&place| self.log[place]);
        let (since, until) =
            (presses.clone().map(|it| it.down).max(), presses.filter_map(|it| it.up).min());
        (until.is_none(), self.seconds(since.unwrap(), until.unwrap_or(self.now())).max(0.0))
    }
}

#[test]
fn moves_does_what_the_rules_say() {
    let mut combos = 0;
    for seed in 0..250 {
        let rng = &mut Rng::with_seed(seed);
        let patterns: Vec<String> = (0..10).map(|_| random_pattern(rng, 4)).collect();
        let mut moves = list(&BUTTONS, &patterns);
        tune(&mut moves, 10, rng);
        let mut model = Model {
            settings: moves.clone(),
            times: vec![0.0],
            takes: vec![None; 10],
            ..Model::default()
        };
        model.patterns = patterns.iter().map(|pattern| parse(pattern)).collect();
        model.waits.resize_with(10, || None);
        let (mut down, pace) = ([false; 4], rng.u32(2..6));
        for step in 0..120 {
            let flips: Vec<usize> =
                std::iter::from_fn(|| (rng.u32(..pace) == 0).then(|| rng.usize(..4))).collect();
            for &button in &flips {
                down[button] ^= true;
                moves.set_button(button as u32, down[button]).unwrap();
            }
            let seconds = f64::from([1, 1, 1, 2, 3, 0][rng.usize(..6)]) / 60.0;
            let game_seconds = seconds * [1.0, 1.0, 0.5, 0.0][rng.usize(..4)];
            moves.step(delta(seconds), delta(game_seconds));
            model.step(&flips, seconds, game_seconds);

            let context = || format!("seed {seed}, step {step}: {patterns:?}");
            let waiting = (0..10).filter(|&rank| model.waits[rank].is_some()).map(one).collect();
            assert_eq!(moves.waiting(), waiting, "{}", context());
            let allowed = Move::from_bits_retain([u64::MAX, rng.u64(..), 0][rng.usize(..3)]);
            let taken = model.take(allowed);
            assert_eq!([moves.peek(allowed), moves.take(allowed)], [taken; 2], "{}", context());
            for rank in 0..10 {
                let held = (moves.is_held(one(rank)).unwrap(), moves.held_time(one(rank)).unwrap());
                let expected = model.held(rank);
                assert!(
                    held.0 == expected.0 && (held.1 - expected.1).abs() < 1e-9,
                    "{}",
                    context()
                );
                combos += u32::from(taken == Some(one(rank)) && model.patterns[rank].0.len() > 2);
            }
        }
    }
    assert!(combos > 50, "only {combos} long moves were taken");
}
