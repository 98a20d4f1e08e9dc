//! A Tuner across several jumps, respawns and testers.

use fastrand::Rng;
use leeway::Count::*;
use leeway::Side::{Early, Late};
use leeway::{Error, Inputs, Jump, Text, Tuner};

use crate::tick;
use crate::tuner::{Player, play};

fn report(tuner: &Tuner) -> String {
    tuner.text(Text::Report).to_string()
}

#[test]
fn ten_short_playtests_merge_into_the_report_of_one_long_one() {
    let (mut merged, mut long) = (Tuner::new(), Player::new(0, 60));
    long.errors.clear();
    for seed in 0..10 {
        let mut tester = Player::new(seed, 60);
        tester.errors.truncate(20);
        let (run, _) = tester.play(&mut Jump::new());
        assert_eq!([Early, Late].map(|side| run.suggest(side, 0.9)), [Ok(None); 2]);
        let mut loaded = Tuner::new();
        loaded.load(&run.save()).unwrap();
        assert_eq!(report(&loaded), report(&run));
        merged.merge(&loaded);
        long.errors.extend(tester.errors);
    }
    merged.merge(&Tuner::new());
    assert!([Early, Late].iter().all(|&side| merged.suggest(side, 0.9).unwrap().is_some()));
    assert!(merged.save() == long.play(&mut Jump::new()).0.save());
}

#[test]
fn a_tuners_bytes_are_pinned_and_checked() {
    let mut tuner = Tuner::new();
    play(&mut Jump::new(), &mut tuner, 32, "_", "....#");
    let bytes = tuner.save();
    let fields = [&bytes[..48], &bytes[6331 + 124 * 25..][..25], &bytes[bytes.len() - 21..]];
    assert_eq!(
        fields.map(hex::encode),
        [
            "4c575401010000000100000001000000010000000000000000000000000000000000000000000000\
             7b14ae47e17ab43f",
            "01000000000000c03f01000000010000000000000000000000",
            "01000000000000c03f9a9999999999b93f01000000"
        ]
    );
    let end = bytes.len();
    // Too many lost, an unknown age, a slot's three counts, the side, and a miss with no age.
    for damage in [
        &[(12, 2)][..],
        &[(48, 0)],
        &[(61, 1)],
        &[(65, 1)],
        &[(69, 1)],
        &[(end - 4, 2)],
        &[(end - 21, 0), (end - 14, 0), (end - 13, 0)],
    ] {
        let mut damaged = bytes;
        damage.iter().for_each(|&(offset, value)| damaged[offset] = value);
        assert_eq!(tuner.load(&damaged), Err(Error::SnapshotState), "{damage:?}");
    }
    assert!(tuner.save() == bytes);
}

#[test]
fn a_shared_tuner_counts_what_one_for_each_jump_would() {
    let rng = &mut Rng::with_seed(4);
    let mut players = vec![(Jump::new(), Jump::new(), Tuner::new(), Inputs::empty()); 5];
    let mut shared = Tuner::new();
    for _ in 0..20_000 {
        for (jump, twin, own, inputs) in &mut players {
            if rng.u32(..15) == 0 {
                *inputs = Inputs::from_bits_retain(rng.u32(..16) & rng.u32(..16));
            }
            let down = rng.u32(..30) == 0;
            jump.set_button(down);
            twin.set_button(down);
            assert_eq!(shared.step(jump, tick(60), *inputs), own.step(twin, tick(60), *inputs));
        }
    }
    let mut merged = Tuner::new();
    players.iter().for_each(|player| merged.merge(&player.2));
    assert!(merged.count(Misses) > 100);
    assert_eq!(report(&shared), report(&merged));
}

#[test]
fn a_new_jump_carries_on_with_the_counts_and_the_timeline() {
    let (mut lives, mut tuner) = (vec![Jump::new(); 200], Tuner::new());
    for jump in &mut lives {
        // Each life ends just after a late press, before that is counted.
        for index in 0..25 {
            jump.set_button(index == 17);
            tuner.step(jump, tick(50), if index < 10 { Inputs::GROUND } else { Inputs::empty() });
        }
    }
    let mut last = Jump::new();
    (0..20).for_each(|_| _ = tuner.step(&mut last, tick(50), Inputs::WALL));
    assert_eq!([Attempts, Lost, Misses].map(|count| tuner.count(count)), [200; 3]);
    assert_eq!(tuner.timeline()[399], leeway::ffi::LEEWAY_MARK_WALL);
}

#[test]
fn a_jump_that_goes_away_loses_no_press_that_still_waits() {
    for (inputs, steps, lost) in
        [(Inputs::empty(), 1, 0), (Inputs::empty(), 8, 1), (Inputs::BLOCKED, 8, 0)]
    {
        let (mut gone, mut next, mut tuner) = (Jump::new(), Jump::new(), Tuner::new());
        gone.set_button(true);
        (0..steps).for_each(|_| _ = tuner.step(&mut gone, tick(50), inputs));
        play(&mut next, &mut tuner, 50, "", "");
        assert_eq!(tuner.count(Lost), lost);
    }
}

#[test]
fn the_timeline_follows_the_jump_that_pressed_last() {
    let (mut runner, mut climber, mut tuner) = (Jump::new(), Jump::new(), Tuner::new());
    for (ticks, pressed, mark) in [(5, false, 2), (5, true, 1 | 4 | 16)] {
        climber.set_button(pressed);
        for _ in 0..ticks {
            tuner.step(&mut runner, tick(100), Inputs::GROUND);
            tuner.step(&mut climber, tick(100), Inputs::WALL | Inputs::BLOCKED);
        }
        assert_eq!(tuner.timeline()[397..], [mark; 3]);
    }
}
