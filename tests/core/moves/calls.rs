use leeway::MoveSetting::*;
use leeway::{Error, Move, MoveSetting, Why};

use super::{BUTTONS, list, one, play};

#[test]
fn a_setting_for_all_moves_reaches_later_ones() {
    let mut moves = list(&BUTTONS, &["a", "b"]);
    let defaults = (0..).map_while(MoveSetting::from_repr).map(|it| moves.get(one(1), it).unwrap());
    assert!(defaults.eq([0.15, 0.25, 0.05, 0.2, 0.0, 1.0]));
    moves.set(Move::ALL, HoldTime, 1.0).unwrap();
    moves.set(Move::ALL - one(0), HoldTime, 2.0).unwrap();
    assert_eq!(moves.set(Move::ALL, HoldTime, 6.0), Err(Error::SettingTime));
    moves.add("c").unwrap();
    assert_eq!([0, 1, 2].map(|rank| moves.get(one(rank), HoldTime).unwrap()), [1.0, 2.0, 1.0]);

    assert_eq!(moves.set(one(3), GapTime, 1.0), Err(Error::UnknownMove));
    assert_eq!(moves.get(Move::empty(), GapTime), Err(Error::UnknownMove));
    assert_eq!(moves.is_held(one(0) | one(1)), Err(Error::SeveralMoves));
    assert_eq!(moves.set_button(4, true), Err(Error::UnknownButton));
}

#[test]
fn why_names_the_other_move() {
    let mut moves = list(&BUTTONS, &["a + b", "c", "a"]);
    play(&mut moves, "a c 1");
    assert_eq!(moves.why(one(2), Move::ALL), Ok((Why::Rival, Some(one(0)))));
    assert_eq!(moves.why(one(2), one(1) | one(2)), Ok((Why::Outranked, Some(one(1)))));
    assert_eq!(moves.why(one(2), one(1)), Ok((Why::NotAllowed, None)));
    play(&mut moves, "b 1");
    moves.take(Move::ALL);
    assert_eq!(moves.why(one(2), Move::ALL), Ok((Why::Dropped, Some(one(0)))));
    moves.resync_button(3, false).unwrap();
    assert_eq!(moves.why(one(1), Move::ALL), Ok((Why::Dropped, None)));
    let messages = (0..).map_while(Why::from_repr).map(Why::message);
    assert_eq!(messages.collect::<std::collections::BTreeSet<_>>().len(), 9);
}

#[test]
fn the_last_taken_goes_by_the_take_and_is_saved() {
    let mut moves = list(&BUTTONS, &["hold a", "b", "c"]);
    let fresh = moves.clone();
    play(&mut moves, "a 20");
    for (script, rank) in [("b 1 B", 1), ("c 1 C", 2), ("", 0), ("1 b 1", 1)] {
        play(&mut moves, script);
        assert_eq!(moves.take(one(rank)), Some(one(rank)));
        assert_eq!(moves.last_taken(Move::ALL), Some(one(rank)));
    }
    let mut loaded = fresh.clone();
    loaded.load(&moves.save()).unwrap();
    let among = [Move::ALL, one(0) | one(2), one(2), one(3)];
    assert_eq!(
        among.map(|it| loaded.last_taken(it)),
        [Some(one(1)), Some(one(0)), Some(one(2)), None]
    );
    loaded.clear();
    assert_eq!([&fresh, &loaded].map(|it| it.last_taken(Move::ALL)), [None; 2]);
}

#[test]
fn it_remembers_what_is_down_and_the_32_released_last() {
    let mut moves = list(&BUTTONS, &["a"]);
    play(&mut moves, &format!("a b 1 {} B 1 d 2 D 1", "c 1 C 1 ".repeat(40)));
    let ticks = |seconds: f64| (seconds * 60.0).round() as u32;
    let recent: Vec<_> = moves
        .recent_presses()
        .map(|it| [it.button, it.down, ticks(it.age), ticks(it.length)])
        .collect();
    assert_eq!(recent.len(), 33);
    assert_eq!(
        [recent[0], recent[1], recent[31], recent[32]],
        [[3, 0, 2, 2], [2, 0, 5, 1], [1, 0, 84, 81], [0, 1, 84, 84]]
    );
}

#[test]
fn past_64_changes_the_oldest_are_dropped_and_no_button_sticks() {
    let mut moves = list(&BUTTONS, &["d while a", "d while b", "b", "release a", "a"]);
    play(&mut moves, "a 1");
    assert_eq!(moves.take(Move::ALL), Some(one(4)));
    let mut full = moves.clone();
    play(&mut full, &format!("A b {} 1", "c C ".repeat(31)));
    assert_eq!(full.waiting(), one(2) | one(3));
    play(&mut moves, &format!("A b {} 1 d 1", "c C ".repeat(32)));
    assert_eq!((moves.waiting(), moves.is_held(one(4))), (one(1), Ok(false)));
}

#[test]
fn a_press_outlives_a_resync_only_if_a_step_saw_it_and_it_never_moved() {
    for (before, down, goes_on) in
        [("", true, true), ("", false, false), ("A a", true, false), ("b", true, true)]
    {
        let mut moves = list(&BUTTONS, &["release a", "c while a", "a", "d, c"]);
        play(&mut moves, "d D a 1");
        moves.take(Move::ALL);
        play(&mut moves, before);
        moves.resync_button(0, down).unwrap();
        assert_eq!(moves.is_held(one(2)), Ok(goes_on));
        play(&mut moves, "c 1 A 1");
        assert_eq!(
            moves.waiting().bits(),
            u64::from(goes_on) | u64::from(down) << 1,
            "{before} {down}"
        );
    }
}

#[test]
fn after_a_clear_while_still_sees_what_is_down() {
    let mut moves = list(&BUTTONS, &["c while a + b", "b", "a"]);
    play(&mut moves, "a 1 b");
    moves.take(Move::ALL);
    moves.clear();
    play(&mut moves, "c 1");
    assert_eq!((moves.waiting(), moves.held_time(one(2))), (one(0), Ok(0.0)));
}
