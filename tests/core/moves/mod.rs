//! Tests of Moves, beyond tests/moves.txt.

mod calls;
mod manual;
mod model;
mod patterns;
mod properties;
mod snapshots;

use fastrand::Rng;
use leeway::{Move, MoveSetting, Moves};

use crate::tick;

const BUTTONS: [&str; 4] = ["a", "b", "c", "d"];

fn list(buttons: &[&str], patterns: &[impl AsRef<str>]) -> Moves {
    let mut moves = Moves::new();
    buttons.iter().for_each(|name| _ = moves.add_button(name).unwrap());
    patterns.iter().for_each(|pattern| _ = moves.add(pattern.as_ref()).unwrap());
    moves
}

fn one(rank: usize) -> Move {
    Move::from_bits_retain(1 << rank)
}

/// Plays words at 60 Hz: `a` presses the first button, `A` releases it, and a number takes steps.
fn play(moves: &mut Moves, script: &str) {
    for word in script.split_whitespace() {
        if let Ok(steps) = word.parse::<u32>() {
            (0..steps).for_each(|_| moves.step(tick(60), tick(60)));
        } else {
            let letter = word.as_bytes()[0];
            let button = letter.to_ascii_lowercase() - b'a';
            moves.set_button(button.into(), letter.is_ascii_lowercase()).unwrap();
        }
    }
}

fn random_pattern(rng: &mut Rng, most_parts: usize) -> String {
    let part = |rng: &mut Rng| {
        let mut names = BUTTONS;
        rng.shuffle(&mut names);
        match rng.u32(..10) {
            0..3 => names[..[2, 2, 2, 3, 4][rng.usize(..5)]].join(" + "),
            kind @ 3..6 => {
                format!("{} {}", ["tap", "hold", "release"][kind as usize - 3], names[0])
            }
            _ => names[0].to_owned(),
        }
    };
    let count = rng.usize(1..=most_parts).min(rng.usize(1..=most_parts));
    let parts: Vec<String> = (0..count).map(|_| part(rng)).collect();
    let modifier =
        if rng.u32(..8) == 0 { format!(" while {}", BUTTONS[rng.usize(..4)]) } else { "".into() };
    parts.join(", ") + &modifier
}

/// Gives each of `count` moves its own settings, many of them a whole number of ticks.
fn tune(moves: &mut Moves, count: usize, rng: &mut Rng) {
    moves.set_newest_wins(rng.u32(..4) == 0);
    for rank in 0..count {
        for setting in MoveSetting::ALL {
            let id = MoveSetting::from_repr(setting.id).unwrap();
            let value = match rng.u32(..8) {
                0 => judge::usual_value(setting, rng),
                1 => setting.min + f64::from(rng.u32(..6)) / 60.0,
                _ => continue,
            };
            moves.set(one(rank), id, value).unwrap();
        }
    }
}
