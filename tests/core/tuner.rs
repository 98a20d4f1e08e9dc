use expect_test::expect;
use fastrand::Rng;
use leeway::Count::*;
use leeway::Side::{Early, Late};
use leeway::ffi::*;
use leeway::{Delta, Error, Inputs, Jump, Setting, Side, Text, Tuner};

use crate::{tick, window};

/// Plays two rows of text, one character a tick, and then falls for half a second.
///
/// The world: `_` ground, `|` wall, `b` ground but blocked, `B` blocked in the air, `v` landing
/// soon, `^` a launch, `z` a skipped second.
/// The button: `#` down.
pub fn play(jump: &mut Jump, tuner: &mut Tuner, rate: u32, world: &str, button: &str) -> i64 {
    let world = world.chars().chain(std::iter::repeat_n('.', rate as usize / 2));
    let ticks = world.zip(button.chars().chain(std::iter::repeat('.')));
    let jumped = ticks.filter(|&(place, button)| {
        jump.set_button(button == '#');
        if place == '^' {
            jump.launch();
        }
        if place == 'z' {
            tuner.skip(jump, tick(1));
        }
        let inputs = match place {
            '_' => Inputs::GROUND,
            '|' => Inputs::WALL,
            'b' => Inputs::GROUND | Inputs::BLOCKED,
            'B' => Inputs::BLOCKED,
            'v' => Inputs::LANDING_SOON,
            _ => Inputs::empty(),
        };
        tuner.step(jump, tick(rate), inputs).jumped()
    });
    jumped.count() as i64
}

/// At 50 Hz a tick is 20 ms: the buffer is 4 ticks, and coyote time 5.
fn watch(settings: &[(Setting, f64)], world: &str, button: &str) -> Tuner {
    let (mut jump, mut tuner) = (Jump::new(), Tuner::new());
    settings.iter().for_each(|&(setting, value)| jump.set(setting, value).unwrap());
    play(&mut jump, &mut tuner, 50, world, button);
    tuner
}

/// The presses, attempts, lost attempts and misses, and the last miss.
fn verdict(tuner: &Tuner) -> ([u32; 4], String) {
    let counts = [Presses, Attempts, Lost, Misses].map(|count| tuner.count(count));
    (counts, tuner.text(Text::LastMiss).to_string())
}

/// A model of a player whose timing is off by a known, bell-shaped error.
pub struct Player {
    rate: u32,
    /// For each attempt, the side and the ticks by which the press is off. 0 is on time.
    pub errors: Vec<(Side, usize)>,
}

impl Player {
    pub fn new(seed: u64, rate: u32) -> Self {
        let mut rng = Rng::with_seed(seed);
        let mut attempt = || {
            let seconds = (0..3).map(|_| rng.f64()).sum::<f64>() * 0.11 - 0.08;
            (if rng.bool() { Early } else { Late }, (seconds * f64::from(rate)) as usize)
        };
        Self { rate, errors: (0..120).map(|_| attempt()).collect() }
    }

    pub fn play(&self, jump: &mut Jump) -> (Tuner, i64) {
        let (mut tuner, mut jumps) = (Tuner::new(), 0);
        for &(side, ticks) in &self.errors {
            let wait = ".".repeat(ticks);
            let (world, button) =
                if side == Early { (wait + "_", "#".into()) } else { ("_".into(), wait + "#") };
            jump.refill_air_jumps();
            jumps += play(jump, &mut tuner, self.rate, &world, &button);
        }
        (tuner, jumps)
    }
}

#[test]
fn a_prediction_equals_a_replay_with_that_window() {
    let mut rng = Rng::with_seed(5);
    for (seed, rate) in [(1, 30), (2, 50), (3, 60), (4, 144), (5, 240)] {
        for air_jumps in [0.0, 1.0] {
            let (player, mut start) = (Player::new(seed, rate), Jump::new());
            start.set(Setting::AirJumps, air_jumps).unwrap();
            let (tuner, jumps) = player.play(&mut start.clone());
            for (side, setting) in [(Early, Setting::BufferTime), (Late, Setting::CoyoteTime)] {
                for seconds in [0.0, 0.05, 0.12, 0.25, 5.0 / f64::from(rate), rng.f64() / 4.0] {
                    let mut other = start.clone();
                    other.set(setting, seconds).unwrap();
                    let change = player.play(&mut other).1 - jumps;
                    assert_eq!(
                        tuner.predict(side, window(seconds)),
                        Ok(change),
                        "{rate} Hz, {side:?} {seconds}"
                    );
                }
            }
        }
    }
}

#[test]
fn histograms_and_suggestions_match_the_known_errors() {
    let player = Player::new(9, 100);
    let (tuner, _) = player.play(&mut Jump::new());
    for (side, window_ticks) in [(Early, 8), (Late, 10)] {
        let mut ticks: Vec<usize> =
            player.errors.iter().filter(|e| e.0 == side && e.1 > 0).map(|e| e.1).collect();
        ticks.sort();
        for honoured in [true, false] {
            let expected = std::array::from_fn(|bin| {
                ticks
                    .iter()
                    .filter(|&&off| off == bin + 1 && (off <= window_ticks) == honoured)
                    .count() as u32
            });
            assert_eq!(tuner.histogram(side, honoured), expected);
        }
        for percent in [1, 50, 90, 100] {
            let needed = ticks[(ticks.len() * percent).div_ceil(100) - 1];
            let suggested = tuner.suggest(side, percent as f64 / 100.0);
            assert_eq!(suggested, Ok(Some(window(needed as f64 / 100.0))));
        }
    }
}

#[test]
fn the_report_reads_well() {
    let (tuner, _) = Player::new(3, 60).play(&mut Jump::new());
    expect_test::expect_file!["report.txt"].assert_eq(&format!("{}\n", tuner.text(Text::Report)));
    assert!(
        tuner.text(Text::Report).to_string().starts_with(&tuner.text(Text::Summary).to_string())
    );
}

#[test]
fn with_too_few_attempts_it_says_so() {
    let (mut jump, mut tuner) = (Jump::new(), Tuner::new());
    jump.set(Setting::CoyoteTime, f64::INFINITY).unwrap();
    for _ in 0..20 {
        assert_eq!(tuner.suggest(Late, 0.9), Ok(None));
        play(&mut jump, &mut tuner, 50, "_", ".#");
    }
    expect![[r#"
        Lost attempts: 0 of 20. Near misses: 0.
        Too few early presses to suggest a buffer time: 0 of 20.
        A coyote time of 20 ms honours 90% of late presses, and gives as many jumps.

        Presses: 20
        Jumps: 0 ground, 20 coyote, 0 wall, 0 air
        Saved: 0 by the buffer, 20 by coyote time

        The coyote time is endless.
         late by up to  honoured  missed  jumps with that window
                 20 ms        20       0                      +0"#]]
    .assert_eq(&tuner.text(Text::Report).to_string());
    play(&mut jump, &mut tuner, 50, "_", "...................#");
    assert!(tuner.text(Text::Summary).to_string().ends_with("would have lost 1."));
}

#[test]
fn bad_questions_are_refused() {
    let tuner = Tuner::new();
    assert_eq!(tuner.predict(Early, window(0.251)), Err(Error::BeyondHorizon));
    for share in [0.0, 1.01, f64::NAN] {
        assert_eq!(tuner.suggest(Early, share), Err(Error::Share));
    }
}

#[test]
fn attempts_are_judged_as_a_player_would() {
    let air = &[(Setting::AirJumps, 1.0)][..];
    let cancels = &[(Setting::ReleaseCancels, 1.0)][..];
    let repeats = &[(Setting::RepeatWhileHeld, 1.0)][..];
    let long = &[(Setting::BufferTime, 0.4)][..];
    #[rustfmt::skip]
    let cases: &[(&str, &[_], &str, &str, _, _)] = &[
        ("too early",            &[], "......___", "#", [1, 1, 1, 1], "40 ms too early"),
        ("too late",             &[], "_", "......#", [1, 1, 1, 1], "20 ms too late"),
        ("nowhere near",         &[], ".............___", "#", [1, 1, 1, 0], ""),
        ("far past the ledge",   &[], "_.....", ".............#", [1, 1, 1, 0], ""),
        ("late, then early",     &[], "_............_", "......#", [1, 1, 1, 1], "20 ms too late"),
        ("early, and late",      &[], "_.............._", "..........#", [1, 1, 1, 1], "20 ms too early"),
        ("late, but buffered",   &[], "_........_", "......#", [1, 1, 0, 0], ""),
        ("a mash that misses",   &[], "................_", "#....#....#", [3, 1, 1, 1], "40 ms too early"),
        ("a mash past a ledge",  &[], "_...............", "......#..#..#..#..#..#..#", [7, 1, 1, 1], "20 ms too late"),
        ("a mash that lands",    &[], "......_____", "#.......#....#....#", [4, 1, 0, 0], ""),
        ("a second try",         &[], "......__________", "#..............#", [2, 2, 1, 1], "40 ms too early"),
        ("an air jump",          air, "_", "......#", [1, 1, 0, 0], ""),
        ("a wall jump",          &[], "_.......|", "......#", [1, 1, 0, 0], ""),
        ("early for a wall",     &[], "......|", "#", [1, 1, 1, 1], "40 ms too early"),
        ("early in a stun",      &[], "bbbbbbb_", "#", [1, 1, 1, 1], "60 ms too early"),
        ("a spring's boost",     &[], "..^...._", "#", [1, 0, 0, 0], ""),
        ("long before a spring", &[], "........^", "#", [1, 1, 1, 0], ""),
        ("a late boost",         &[], "_.......^", "......#", [1, 0, 0, 0], ""),
        ("a miss, then a rest",  &[], "_......z_", "......#.#", [2, 2, 1, 1], "20 ms too late"),
        ("a press in a rest",    &[], "z_", "#", [1, 0, 0, 0], ""),
        ("a press in a dash",    &[], &("b".repeat(25) + "_"), "#", [1, 1, 1, 0], ""),
        ("a press in a talk",    &[], &("b".repeat(26) + "_"), "#", [1, 0, 0, 0], ""),
        ("a mash in a talk",     &[], &("b".repeat(40) + "_"), &"#.......".repeat(5), [5, 0, 0, 0], ""),
        ("a press ends a talk",  &[], &("b".repeat(40) + "_"), &(".".repeat(38) + "#"), [1, 1, 0, 0], ""),
        ("a miss, then a talk",  &[], &("_........B".to_owned() + &"B".repeat(40)), "......#", [1, 1, 1, 1], "20 ms too late"),
        ("under a low ceiling",  air, "_._____", "#.#", [2, 2, 0, 0], ""),
        ("after a spring",       &[], "_^", "......#", [1, 1, 1, 0], ""),
        ("a cancelled press",    cancels, "..._", "#", [1, 1, 1, 0], ""),
        ("a held press",         cancels, "......_", "#######", [1, 1, 1, 1], "40 ms too early"),
        ("held to jump again",   repeats, "......_......_", "##############", [1, 1, 0, 0], ""),
        ("a very long buffer",   long, ".................._", "#", [1, 1, 0, 0], ""),
    ];
    for (name, settings, world, button, counts, last_miss) in cases {
        assert_eq!(
            verdict(&watch(settings, world, button)),
            (*counts, last_miss.to_string()),
            "{name}"
        );
    }
}

#[test]
fn a_jump_that_would_happen_anyway_is_honoured_but_not_at_stake() {
    let (air, repeats) = ([(Setting::AirJumps, 1.0)], [(Setting::RepeatWhileHeld, 1.0)]);
    for (tuner, side) in [
        (watch(&air, "vv_", "#"), Early),
        (watch(&repeats, ".._", "###"), Early),
        (watch(&air, "_", "..#"), Late),
    ] {
        assert_eq!((tuner.histogram(side, true)[3], tuner.predict(side, window(0.0))), (1, Ok(0)));
    }
    let no_landing = watch(&air, "vvvvvvv", "#");
    assert_eq!([AirJumps, BufferedJumps, Lost].map(|count| no_landing.count(count)), [1, 0, 0]);
    assert_eq!(watch(&[], "..|", "#").count(WallJumps), 1);
}

#[test]
fn late_presses_that_cost_an_air_jump_shape_the_advice() {
    let (mut jump, mut tuner) = (Jump::new(), Tuner::new());
    jump.set(Setting::AirJumps, 1.0).unwrap();
    for late in (1..=10).chain(1..=10) {
        play(&mut jump, &mut tuner, 50, "_", &(".".repeat(late) + "#"));
    }
    assert_eq!((tuner.suggest(Late, 0.9), tuner.count(Lost)), (Ok(Some(window(0.18))), 0));
    assert_eq!(tuner.histogram(Late, false), [0; 25]);
}

#[test]
fn the_horizon_is_exactly_250_ms() {
    let (mut jump, mut tuner) = (Jump::new(), Tuner::new());
    jump.set(Setting::CoyoteTime, 0.3).unwrap();
    for late in [250, 251] {
        play(&mut jump, &mut tuner, 1000, "_", &(".".repeat(late) + "#"));
    }
    assert_eq!((tuner.histogram(Late, true)[24], tuner.predict(Late, window(0.25))), (1, Ok(-1)));
}

#[test]
fn a_miss_that_is_equally_late_and_early_is_called_early() {
    let (mut jump, mut tuner) = (Jump::new(), Tuner::new());
    jump.set(Setting::CoyoteTime, 0.0).unwrap();
    jump.set(Setting::BufferTime, 0.0).unwrap();
    play(&mut jump, &mut tuner, 32, "_..._", "..#");
    assert_eq!(tuner.text(Text::LastMiss).to_string(), "63 ms too early");
}

#[test]
fn a_miss_older_than_the_timeline_is_marked_at_its_start() {
    let (mut jump, mut tuner) = (Jump::new(), Tuner::new());
    jump.set(Setting::BufferTime, 5.0).unwrap();
    jump.step(tick(50), Inputs::GROUND);
    for tick_number in 0..1000 {
        jump.set_button(tick_number >= 6);
        tuner.step(&mut jump, tick(50), Inputs::empty());
        if tuner.count(Misses) > 0 {
            break;
        }
    }
    assert_eq!(tuner.timeline().iter().position(|marks| marks & LEEWAY_MARK_MISS != 0), Some(0));
}

#[test]
fn the_timeline_shows_each_10_ms() {
    let tuner =
        watch(&[], "__........|.........................._", "..##..........................#");
    let samples = tuner.timeline();
    let rows = ["down", "ground", "wall", "grace", "waiting", "press", "jump", "saved", "miss"];
    let rows = rows.iter().enumerate().map(|(bit, name)| {
        let marks = samples[samples.len() - 128..][..82].iter();
        format!(
            "{name:8}{}\n",
            String::from_iter(marks.map(|marks| if marks >> bit & 1 == 1 { '#' } else { '.' }))
        )
    });
    expect![[r#"
        down    ......####....................................................##..................
        ground  ..####......................................................................##....
        wall    ......................##..........................................................
        grace   ......##......................................................................####
        waiting ..............................................................##########..........
        press   .......#.......................................................#..................
        jump    .......#..........................................................................
        saved   .......#..........................................................................
        miss    ...............................................................#..................
    "#]]
    .assert_eq(&rows.collect::<String>());
}

#[test]
fn watching_changes_no_decision_and_every_text_fits() {
    let rng = &mut Rng::with_seed(1);
    let (mut plain, mut watched, mut tuner) = (Jump::new(), Jump::new(), Tuner::new());
    let mut inputs = Inputs::empty();
    for _ in 0..200_000 {
        if rng.u32(..15) == 0 {
            inputs = Inputs::from_bits_retain(rng.u32(..16) & rng.u32(..16));
        }
        let (down, delta) =
            (rng.u32(..25) == 0, Delta::new(f64::from(rng.u32(..30)) / 1000.0).unwrap());
        plain.set_button(down);
        watched.set_button(down);
        assert_eq!(tuner.step(&mut watched, delta, inputs), plain.step(delta, inputs));
    }
    assert_eq!(watched.save(), plain.save());
    assert!(
        tuner.count(Misses) <= tuner.count(Lost) && tuner.count(Attempts) <= tuner.count(Presses)
    );

    // A row is at most 3 characters wider with the largest counts, and the rest at most 200.
    let report = tuner.text(Text::Report).to_string();
    assert!(report.lines().count() > 55 && report.is_ascii());
    assert!(report.len() + 50 * 3 + 200 < LEEWAY_TEXT_SIZE as usize, "{}", report.len());
}
