//! Users store these bytes. A change here needs a new format version and a migration.

use expect_test::expect;
use fastrand::Rng;
use leeway::{Error, Move, Moves};

use super::{BUTTONS, list, one, play};

fn in_play() -> Moves {
    let mut moves = judge::sample_moves();
    play(&mut moves, "c 1 C 1");
    moves.take(Move::ALL);
    play(&mut moves, "a 1 b");
    moves
}

#[test]
fn the_bytes_are_pinned() {
    let bytes = hex::encode(in_play().save());
    let lines: Vec<_> =
        bytes.trim_end_matches('0').as_bytes().chunks(80).map(String::from_utf8_lossy).collect();
    expect![[r#"
        4c574d016f318a338314b0cb43206b8e97f92a16111111111111913f111111111111913f03000000
        9a9999999999a93f111111111111a13f333333333333184001000000010000000100010102020100
        0001000000111111111111913f00000000000000000102000000111111111111a13f111111111111
        913f00010000030000009a9999999999a93f111111111111a13f0004000000000000000000010102
        000000111111111111a13f111111111111913f01111111111111a13f0000030000009a9999999999
        a93f030000009a9999999999a93f0100000000000000010000000000000000000000000000000000
        0000000000000000000000009a9999999999a93f01"#]]
    .assert_eq(&lines.join("\n"));
}

#[test]
fn another_list_refuses_it_and_the_order_of_adding_does_not_matter() {
    let saved = list(&["a", "b"], &["a", "b"]).save();
    for mut other in [
        list(&["a", "b"], &["b", "a"]),
        list(&["a", "x"], &["a", "x"]),
        list(&BUTTONS, &["a", "b"]),
        list(&["a", "b"], &["a, b"]),
    ] {
        assert_eq!(other.load(&saved), Err(Error::SnapshotList));
    }
    let mut same = list(&["a"], &["a"]);
    same.add_button("b").unwrap();
    same.add("b").unwrap();
    assert_eq!(same.load(&saved), Ok(()));
}

#[test]
fn a_change_that_no_step_has_seen_is_not_made_twice() {
    let mut moves = list(&BUTTONS, &["release a", "a"]);
    play(&mut moves, "a");
    moves.load(&moves.save()).unwrap();
    play(&mut moves, "a 1");
    assert_eq!(moves.waiting(), one(1));
}

#[test]
fn the_fullest_state_fits() {
    let names: Vec<String> = (0..32).map(|number| format!("b{number}")).collect();
    let mut moves = list(&names.iter().map(String::as_str).collect::<Vec<_>>(), &["b0"; 63]);
    let set_all =
        |moves: &mut Moves, down| (0..32).for_each(|it| moves.set_button(it, down).unwrap());
    for rank in 0..64 {
        set_all(&mut moves, false);
        set_all(&mut moves, true);
        play(&mut moves, "1");
        moves.take(one(rank));
    }
    set_all(&mut moves, false);
    set_all(&mut moves, true);
    let (saved, mut loaded) = (moves.save(), moves.clone());
    assert_eq!((moves.waiting(), moves.recent_presses().count()), (Move::ALL, 64));
    assert!(saved[8160..] == [0; 32] && loaded.load(&saved).is_ok() && loaded.save() == saved);
}

#[test]
fn when_the_step_count_runs_out_it_starts_again() {
    let mut moves = list(&BUTTONS, &["a, b"]);
    let mut bytes = moves.save();
    bytes[36..40].fill(0xff);
    moves.load(&bytes).unwrap();
    play(&mut moves, "c 1 a 1 b 1");
    assert_eq!(moves.take(Move::ALL), Some(one(0)));
}

#[test]
fn impossible_states_are_refused() {
    let good = in_play().save();
    let cases: &[(&str, &[(usize, u8)])] = &[
        ("a clock past its end", &[(47, 0x7f)]),
        ("a previous step after this one", &[(55, 0x40)]),
        ("an unknown button is down", &[(64, 9)]),
        ("a press of a button that is up", &[(64, 0)]),
        ("a change of an unknown button", &[(75, 3)]),
        ("a press of an unknown button", &[(77, 3)]),
        ("a press in the future", &[(126, 4)]),
        ("presses out of order", &[(126, 0)]),
        ("a release before its press", &[(102, 0)]),
        ("an unknown move waits", &[(147, 0x24)]),
        ("taken, with no take", &[(155, 1)]),
        ("dropped by an unknown move", &[(155, 9)]),
        ("let go in the future", &[(187, 0x40)]),
        ("it waits, and has expired", &[(188, 2)]),
        ("begun after it finished", &[(190, 2)]),
        ("a rival that is none", &[(222, 2)]),
        ("a wait whose press is gone", &[(64, 3), (122, 1)]),
        ("play in the future", &[(259, 0x40)]),
        ("a take after the latest play", &[(259, 0x3e)]),
        ("the last taken has no take", &[(260, 0)]),
        ("the last taken is no move", &[(260, 65)]),
        ("padding", &[(8191, 1)]),
    ];
    for (name, damage) in cases {
        let mut bytes = good;
        damage.iter().for_each(|&(offset, value)| bytes[offset] = value);
        assert_eq!(judge::sample_moves().load(&bytes), Err(Error::SnapshotState), "{name}");
    }
}

#[test]
fn whatever_loads_after_damage_behaves() {
    let (good, mut rng) = (in_play().save(), Rng::with_seed(3));
    let loaded = (0..1500).filter(|_| {
        let mut damaged = good;
        damaged[rng.usize(20..300)] = [0, 1, 0x7f, 0xff, rng.u8(..)][rng.usize(..5)];
        judge::check_loaders(&damaged)
    });
    assert!(loaded.count() > 300);
}
