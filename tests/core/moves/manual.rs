//! The move lists of docs/moves.md, each played as a player would.

use leeway::Move;

use super::{list, play};

const FIRST: &str = "
parry     light + heavy
burst     hold light, release light
slash     light
";

const DIRECTIONS: &str = "
roll      tap dodge
run       hold dodge
dash      right, right
pogo      light while down
";

const MOTIONS: &str = "
super     down, right, down, right, light
uppercut  right, down, right, light
strong    down, right, light + heavy
fireball  down, right, light
boom      hold left, right, light
jab       light
";

/// Plays each script afresh, taking a move after every step, and checks the last one taken.
fn check(table: &str, buttons: &[&str], scripts: &[&str]) {
    let rows = table.trim().lines().map(|row| row.split_once(' ').unwrap().1);
    let patterns: Vec<&str> = rows.collect();
    assert_eq!(scripts.len(), patterns.len());
    for (rank, script) in scripts.iter().enumerate() {
        let mut moves = list(buttons, &patterns);
        let taken = script.split(' ').filter_map(|word| {
            play(&mut moves, word);
            moves.take(Move::ALL)
        });
        assert_eq!(taken.last(), Some(super::one(rank)), "{script}");
    }
}

#[test]
fn every_move_of_the_manual_comes_out() {
    check(FIRST, &["light", "heavy"], &["a 2 b 1", "a 4 30 A 1", "a 4"]);
    let directions = ["a 5 A 1", "a 13", "b 3 B 3 b 1", "d 30 c 1"];
    check(DIRECTIONS, &["dodge", "right", "light", "down"], &directions);
    let motions = [
        "c 3 b 3 C B 2 c 3 b 3 a 4",
        "b 3 B c 3 b 3 a 4",
        "c 3 b 3 a 1 d 1",
        "c 60 b 3 a 4",
        "e 30 E b 3 a 1",
        "a 1",
    ];
    check(MOTIONS, &["light", "right", "down", "heavy", "left"], &motions);
}
