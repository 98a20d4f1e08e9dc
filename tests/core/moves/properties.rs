use fastrand::Rng;
use leeway::{Move, MoveSetting, Moves};

use super::{BUTTONS, list, one, play, random_pattern, tune};
use crate::{delta, tick};

/// One tick of erratic play. `numbers` gives each of the four buttons' numbers.
fn mash(moves: &mut Moves, numbers: [u32; 4], rng: &mut Rng) -> Option<Move> {
    let changes = if rng.u32(..100) == 0 { 150 } else { rng.u32(..3) };
    (0..changes).for_each(|_| moves.set_button(numbers[rng.usize(..4)], rng.bool()).unwrap());
    match rng.u32(..100) {
        0 => moves.clear(),
        1 => moves.resync_button(numbers[rng.usize(..4)], rng.bool()).unwrap(),
        2 => {}
        3..10 => moves.step(tick(60), delta(0.0)),
        _ => moves.step(tick(rng.u32(5..100)), tick(60)),
    }
    moves.take(Move::from_bits_retain(rng.u64(..)))
}

fn random_list(buttons: &[&str], seed: u64) -> Moves {
    let rng = &mut Rng::with_seed(seed);
    let patterns: Vec<String> = (0..12).map(|_| random_pattern(rng, 8)).collect();
    let mut moves = list(buttons, &patterns);
    tune(&mut moves, 12, rng);
    moves
}

#[test]
fn no_move_is_taken_twice_from_the_same_presses() {
    let mut takes = 0;
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let patterns: Vec<String> = (0..8).map(|_| random_pattern(rng, 3)).collect();
        let mut moves = list(&BUTTONS, &patterns);
        tune(&mut moves, 8, rng);
        // Each button is pressed once, so there is one set of presses for each move.
        let mut words = ["a", "b", "c", "d", "A", "B", "C", "D"];
        rng.shuffle(&mut words);
        let mut taken = Move::empty();
        for word in words.into_iter().chain([""; 10]) {
            play(&mut moves, word);
            for _ in 0..rng.u32(..8) {
                play(&mut moves, "1");
                while let Some(found) = moves.take(Move::ALL) {
                    assert!(!taken.contains(found), "seed {seed}");
                    taken |= found;
                    takes += 1;
                }
            }
        }
    }
    assert!(takes > 500);
}

#[test]
fn a_chord_never_also_gives_its_singles() {
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let mut moves = list(&BUTTONS, &["a + b", "a", "b", "tap a", "hold b", "release a"]);
        let (first, second) = if rng.bool() { ("a", "b") } else { ("b", "a") };
        let (late, ready, release) = (rng.u32(..=3), rng.u32(..8), rng.u32(4..30));
        // A release that comes before the take is newer than the chord.
        moves.set_newest_wins(rng.bool() && release > ready);
        let taken = (0..60).filter_map(|step| {
            for (at, words) in [(0, first), (late, second), (release, "A B")] {
                play(&mut moves, if at == step { words } else { "" });
            }
            play(&mut moves, "1");
            moves.take(if step >= ready { Move::ALL } else { Move::empty() })
        });
        assert_eq!(taken.collect::<Vec<_>>(), [one(0)], "seed {seed}");
    }
}

#[test]
fn each_press_is_a_tap_or_a_hold_at_every_rate() {
    for rate in 5..=1000_u32 {
        let rng = &mut Rng::with_seed(rate.into());
        let mut moves = list(&BUTTONS, &["tap a", "hold a"]);
        // The fewest ticks in which 0.2 s has passed.
        let needed = (1999 * rate).div_ceil(10_000);
        for ticks in [needed - 1, needed, rng.u32(..needed * 2), 0] {
            play(&mut moves, "a");
            let taken = (0..=ticks + 2).filter_map(|step| {
                moves.set_button(0, step < ticks).unwrap();
                moves.step(tick(rate), tick(rate));
                moves.take(Move::ALL)
            });
            assert_eq!(taken.collect::<Vec<_>>(), [one((ticks >= needed).into())], "{rate} Hz");
        }
    }
}

#[test]
fn a_rollback_replays_the_same_moves_and_bytes() {
    for seed in 0..40 {
        let mut moves = random_list(&BUTTONS, seed);
        let run = |moves: &mut Moves, seed| -> Vec<_> {
            let rng = &mut Rng::with_seed(seed);
            (0..60).map(|_| (mash(moves, [0, 1, 2, 3], rng), moves.save())).collect()
        };
        run(&mut moves, seed + 1000);
        let saved = moves.save();
        let first = run(&mut moves, seed + 2000);
        run(&mut moves, seed + 3000);
        moves.load(&saved).unwrap();
        assert!(run(&mut moves, seed + 2000) == first, "seed {seed}");
        for (_, bytes) in first {
            moves.load(&bytes).expect("every state that play reaches loads");
            assert!(moves.save() == bytes);
        }
    }
}

#[test]
fn the_order_of_declaring_buttons_does_not_matter() {
    for seed in 0..100 {
        let mut names = ["a", "b", "c", "d", "x", "y"];
        Rng::with_seed(seed).shuffle(&mut names);
        let results = [&BUTTONS[..], &names].map(|names| {
            let numbers =
                BUTTONS.map(|name| names.iter().position(|it| *it == name).unwrap() as u32);
            let (mut moves, rng) = (random_list(names, seed), &mut Rng::with_seed(seed));
            (0..200).map(|_| (mash(&mut moves, numbers, rng), moves.waiting())).collect::<Vec<_>>()
        });
        assert_eq!(results[0], results[1], "seed {seed}");
    }
}

#[test]
fn a_hitch_is_capped_and_a_slow_rate_is_not() {
    for (before, hitch, waits) in [(60, 2, true), (5, 5, false)] {
        let mut moves = list(&BUTTONS, &["a", "hold a"]);
        play(&mut moves, "a");
        moves.step(tick(before), tick(before));
        moves.step(delta(0.0), delta(0.0));
        moves.step(tick(hitch), tick(hitch));
        assert_eq!(moves.waiting(), one(if waits { 0 } else { 1 }));
    }
}

#[test]
fn an_idle_snapshot_stops_changing_and_old_presses_stay_old() {
    let mut moves = list(&BUTTONS, &["a, b", "hold c"]);
    moves.set(Move::ALL, MoveSetting::GapTime, 5.0).unwrap();
    play(&mut moves, "a 1 A 370");
    let saved = moves.save();
    play(&mut moves, "1000");
    assert!(moves.save() == saved);
    play(&mut moves, "b 1");
    assert_eq!(moves.take(Move::ALL), None);
    play(&mut moves, "B c 601");
    assert_eq!(moves.take(Move::ALL), Some(one(1)));
    assert!((moves.held_time(one(1)).unwrap() - 10.0).abs() < 1e-9);
}
