use fastrand::Rng;
use leeway::{Error, Error::*, Moves, pattern_uses};

use super::list;

const NAMES: [&str; 9] =
    ["a", "b", "c", "d", "e", "Heavy Attack", "hold on", "wait while", "größe"];

/// A snapshot's header tells lists apart.
fn meaning(pattern: &str) -> Vec<u8> {
    list(&NAMES, &[pattern]).save()[..20].into()
}

#[test]
fn spacing_and_letter_case_change_nothing() {
    let clean = meaning("hold a, b + Heavy Attack, release größe while c + d");
    for variant in [
        "hold a,b+Heavy Attack,release größe while c+d",
        "  HOLD  A ,\tB  +  heavy   attack , Release größe  WHILE  d + c \r\n",
        "hold\u{a0}a, Heavy\u{a0}Attack + b, release größe while c + d",
    ] {
        assert_eq!(meaning(variant), clean, "{variant}");
    }
    let others = ["a", "b", "tap a", "hold a", "release a", "a, b", "b, a", "a + b", "a while b"];
    let meanings: std::collections::BTreeSet<_> = others.map(meaning).into();
    assert_eq!(meanings.len(), others.len());
}

#[test]
fn a_declared_name_wins_over_a_keyword() {
    for pattern in
        ["hold on", "hold hold on", "hold on + a", "wait while", "wait while while hold on"]
    {
        assert_eq!(list(&NAMES, &[pattern]).find_fault(pattern), None);
    }
    let mut moves = list(&["tap a", "a"], &["tap a"]);
    moves.set_button(0, true).unwrap();
    super::play(&mut moves, "1");
    assert_eq!(moves.waiting(), super::one(0));
}

#[test]
fn names_that_differ_only_in_case_must_be_exact() {
    let moves = list(&["Fire", "fire"], &["Fire + fire"]);
    assert_eq!(moves.find_fault("FIRE").map(|fault| fault.error), Some(UnknownName));
}

#[test]
fn a_fault_names_its_cause_and_its_word() {
    // The word at fault is in brackets.
    for (marked, error) in [
        ("[]", EmptyPart),
        ("a,[],b", EmptyPart),
        ("a +[]", EmptyPart),
        ("a, hold[]", EmptyPart),
        ("a while[]", EmptyPart),
        ("[]while a", EmptyPart),
        ("a, [lihgt], b", UnknownName),
        ("größe + [Heavy Atack]", UnknownName),
        ("hold [x]", UnknownName),
        ("tap a while [x]", UnknownName),
        ("[x] while a", UnknownName),
        ("[a b]", UnknownName),
        ("a + [hold]", UnknownName),
        ("hold on + [x]", UnknownName),
        ("a + b + [A]", ButtonTwice),
        ("a + b + c + d + [e]", ChordTooLarge),
        ("[hold] a + b", KeywordInChord),
        ("a + [tap b]", KeywordInChord),
        ("a while [hold b]", KeywordInChord),
        ("[a while b], c", MisplacedWhile),
        ("[a while b] while c", MisplacedWhile),
        ("a, a, a, a, a, a, a, a, [b]", TooManyParts),
        (&format!("[]a{}", " ".repeat(256)), PatternTooLong),
    ] {
        let (pattern, mut moves) = (marked.replace(['[', ']'], ""), list(&NAMES, &["a"]));
        let (before, fault) = (moves.save(), moves.add(&pattern).unwrap_err());
        let place = marked.find('[').unwrap()..marked.find(']').unwrap() - 1;
        assert_eq!((fault.error, &fault.place), (error, &place), "{marked}");
        assert!(moves.find_fault(&pattern) == Some(fault) && moves.save() == before);
    }
    let fault = list(&NAMES, &["a"]).add("a, x").unwrap_err();
    assert_eq!(fault.to_string(), "the pattern names an unknown button, at byte 3");
}

#[test]
fn the_limits_are_reached_and_not_passed() {
    let mut moves = Moves::new();
    for (name, error) in [
        ("", BadName),
        (" \t", BadName),
        ("a,b", BadName),
        ("a+", BadName),
        (&"x".repeat(65), NameTooLong),
    ] {
        assert_eq!(moves.add_button(name), Err(error));
    }
    assert_eq!(moves.add_button(&"x".repeat(64)), Ok(0));
    (1..32).for_each(|number| assert_eq!(moves.add_button(&format!("b {number}")), Ok(number)));
    assert_eq!(moves.add_button(" b  1 "), Err(NameTaken));
    assert_eq!(moves.add_button("more"), Err(TooManyButtons));
    let longest = format!("{:256}", ["b 1 + b 2 + b 3 + b 31"; 8].join(","));
    (0..63).for_each(|rank| assert_eq!(moves.add(&longest), Ok(super::one(rank))));
    assert_eq!(moves.add("b 1").map_err(Error::from), Err(TooManyMoves));
}

#[test]
fn a_list_finds_its_buttons_among_an_engines_actions() {
    let actions = ["light", "Heavy Attack", "attack", "down", "hold on", "lig", "while", "", "up"];
    let pattern = "HOLD light,heavy  attack + hold on while down";
    let used: Vec<_> = actions.into_iter().filter(|name| pattern_uses(pattern, name)).collect();
    assert_eq!(used, ["light", "Heavy Attack", "down", "hold on"]);
    assert!(!pattern_uses(&format!("{:257}", "up"), "up") && !pattern_uses("a,,b", " "));
}

#[test]
fn any_text_parses_or_is_refused_cleanly() {
    let words = ["a", "b", "É", "hold", "Tap", "release", "while", "on", ",", "+", " ", " ", " "];
    let rng = &mut Rng::with_seed(1);
    let mut text =
        || (0..rng.usize(..8)).map(|_| words[rng.usize(..words.len())]).collect::<String>();
    let parsed = (0..5000).filter(|_| judge::check_parser(&text()));
    assert!(parsed.count() > 200);
}
