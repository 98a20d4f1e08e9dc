use fastrand::Rng;
use leeway::{Delta, Events, Inputs, Jump, Setting};

use crate::tick;

/// Any settings, except that holding the button does not jump.
fn random_jump(rng: &mut Rng) -> Jump {
    let mut jump = Jump::new();
    for setting in Setting::ALL {
        jump.set(Setting::from_repr(setting.id).unwrap(), judge::usual_value(setting, rng))
            .unwrap();
    }
    jump.set(Setting::RepeatWhileHeld, 0.0).unwrap();
    jump
}

/// One tick of erratic play, without refills or resets.
struct Tick {
    pressed: bool,
    inputs: Inputs,
    events: Events,
}

fn play(jump: &mut Jump, rng: &mut Rng) -> Tick {
    let pressed = rng.u32(..5) == 0;
    if pressed {
        jump.set_button(false);
        jump.set_button(true);
    }
    match rng.u32(..60) {
        0 => _ = jump.launch(),
        1 => jump.resync_button(rng.bool()),
        2 => jump.skip(tick(rng.u32(5..100))),
        3 => _ = jump.bounce(),
        4..15 => jump.set_button(false),
        _ => {}
    }
    let inputs = Inputs::from_bits_retain(rng.u32(..16) & rng.u32(..16) & rng.u32(..16));
    let delta = if rng.u32(..20) == 0 { Delta::new(0.0).unwrap() } else { tick(rng.u32(5..200)) };
    Tick { pressed, inputs, events: jump.step(delta, inputs) }
}

#[test]
fn each_jump_has_a_press_of_its_own() {
    let mut jumps = 0;
    for seed in 0..200 {
        let rng = &mut Rng::with_seed(seed);
        let (mut jump, mut unspent) = (random_jump(rng), false);
        for _ in 0..500 {
            let tick = play(&mut jump, rng);
            unspent |= tick.pressed;
            if tick.events.jumped() {
                assert!(std::mem::take(&mut unspent), "seed {seed}");
                assert!(!tick.inputs.contains(Inputs::BLOCKED), "seed {seed}");
                jumps += 1;
            }
        }
    }
    assert!(jumps > 5000, "only {jumps} jumps were tried");
}

#[test]
fn never_more_air_jumps_than_allowed() {
    let mut limit_reached = 0;
    for seed in 0..200 {
        let rng = &mut Rng::with_seed(seed);
        let (mut jump, mut used) = (random_jump(rng), 0.0);
        for _ in 0..500 {
            let tick = play(&mut jump, rng);
            if tick.inputs.contains(Inputs::GROUND)
                && !tick.events.intersects(Events::HELD | Events::CUT)
                || tick.events.contains(Events::GROUND_JUMP)
            {
                used = 0.0;
            }
            if tick.events.contains(Events::AIR_JUMP) {
                used += 1.0;
                assert!(used <= jump.get(Setting::AirJumps), "seed {seed}");
                limit_reached += u32::from(used == jump.get(Setting::AirJumps));
            }
        }
    }
    assert!(limit_reached > 500);
}

#[test]
fn a_rollback_replays_the_same_events_and_bytes() {
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let mut jump = random_jump(rng);
        jump.set(Setting::RepeatWhileHeld, rng.bool().into()).unwrap();
        let run = |jump: &mut Jump, seed| -> Vec<_> {
            let rng = &mut Rng::with_seed(seed);
            (0..60).map(|_| (play(jump, rng).events, jump.save())).collect()
        };
        run(&mut jump, seed + 1000);
        let saved = jump.save();
        let first = run(&mut jump, seed + 2000);
        run(&mut jump, seed + 3000);
        jump.load(&saved).unwrap();
        assert_eq!(run(&mut jump, seed + 2000), first, "seed {seed}");
        for (_, bytes) in first {
            jump.load(&bytes).expect("every state that play reaches loads");
        }
    }
}

#[test]
fn buttons_and_flags_roll_back_too() {
    for seed in 0..50 {
        let op = |name| judge::Op::new(name, false, 0.0);
        // Settings, the clock and the token are the game's to roll back, not the snapshot's.
        let play = |seed| -> Vec<_> {
            let mut ops = judge::trace(seed, 200).unwrap().ops;
            ops.retain(|op| {
                !["new", "config", "arc.config", "save", "load", "button.held"].contains(&op.name)
                    && !op.name.starts_with("moves.")
            });
            [vec![op("time"), op("speed")], ops, vec![op("save"), op("saved")]].concat()
        };
        let (before, mut diverge, after) = (play(seed), play(seed + 100), play(seed + 200));
        diverge.retain(|op| op.name != "save");
        let before = [vec![op("save")], before].concat();
        let straight = judge::replay(&[&before[..], &after].concat()).unwrap();
        let rolled =
            judge::replay(&[&before[..], &diverge, &[op("load")], &after].concat()).unwrap();
        assert!(
            straight.lines().rev().take(after.len()).eq(rolled.lines().rev().take(after.len()))
        );
    }
}

#[test]
fn no_wall_or_air_jump_starts_on_a_step_that_reports_ground() {
    let mut off_ground = 0;
    for seed in 0..200 {
        let rng = &mut Rng::with_seed(seed);
        let mut jump = random_jump(rng);
        for _ in 0..500 {
            let tick = play(&mut jump, rng);
            if tick.events.intersects(Events::WALL_JUMP | Events::AIR_JUMP) {
                assert!(!tick.inputs.contains(Inputs::GROUND), "seed {seed}");
                off_ground += 1;
            }
        }
    }
    assert!(off_ground > 1000);
}

#[test]
fn a_key_that_bounces_in_a_corner_gives_no_wall_jump() {
    for rate in 20..=1000 {
        let (mut jump, mut jumps) = (Jump::new(), 0);
        let bounce_on = 1 + Rng::with_seed(rate.into()).u32(..rate / 20);
        for index in 0..rate / 2 {
            jump.set_button(false);
            jump.set_button(index == 0 || index == bounce_on);
            let ground = if index == 0 { Inputs::GROUND } else { Inputs::empty() };
            jumps += u32::from(jump.step(tick(rate), ground | Inputs::WALL).jumped());
        }
        assert_eq!(jumps, 1, "{rate} Hz");
    }
}

#[test]
fn an_idle_jumps_snapshot_stops_changing() {
    for seed in 0..200 {
        let rng = &mut Rng::with_seed(seed);
        let (mut jump, endless) = (random_jump(rng), seed % 4 == 0);
        for setting in Setting::ALL.iter().filter(|setting| setting.endless && endless) {
            jump.set(Setting::from_repr(setting.id).unwrap(), f64::INFINITY).unwrap();
        }
        (0..50).for_each(|_| _ = play(&mut jump, rng));
        let inputs = Inputs::from_bits_retain(rng.u32(..16) & rng.u32(..16));
        let mut idle = |ticks| {
            (0..ticks).for_each(|_| _ = jump.step(tick(20), inputs));
            jump.save()
        };
        assert_eq!(idle(200), idle(1), "seed {seed}");
    }

    // With the defaults it takes a quarter of a second.
    let mut jump = Jump::new();
    jump.step(tick(20), Inputs::GROUND);
    jump.step(tick(20), Inputs::WALL | Inputs::BLOCKED);
    jump.set_button(true);
    let saved: Vec<_> =
        (0..9).map(|_| (jump.step(tick(20), Inputs::BLOCKED), jump.save()).1).collect();
    assert!(saved[5] != saved[6] && saved[6] == saved[7] && saved[7] == saved[8]);
}

#[test]
fn would_start_tells_what_a_press_then_does() {
    for seed in 0..200 {
        let rng = &mut Rng::with_seed(seed);
        let mut jump = random_jump(rng);
        for _ in 0..50 {
            play(&mut jump, rng);
            jump.step(tick(60), Inputs::empty());
            let (inputs, mut pressed) = (Inputs::from_bits_retain(rng.u32(..16)), jump.clone());
            pressed.resync_button(false);
            pressed.set_button(true);
            assert_eq!(jump.would_start(inputs), pressed.step(tick(60), inputs).kind());
        }
    }
}
