use fastrand::Rng;
use leeway::{Button, Delta, Events, Flag, Inputs, Jump, Setting};

use crate::{at, tick, window};

const THIRTY_DAYS: u32 = 30 * 24 * 3600;

fn random_jump(rng: &mut Rng) -> Jump {
    let mut jump = Jump::new();
    for setting in (0..Setting::AirJumps as u32).map_while(Setting::from_repr) {
        jump.set(setting, f64::from(rng.u32(..5)) * 0.05).unwrap();
    }
    jump.set(Setting::AirJumps, rng.u32(..4).into()).unwrap();
    jump.set(Setting::ReleaseCancels, rng.bool().into()).unwrap();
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
        3..15 => jump.set_button(false),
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
        let op = |name| judge::Op { name, number: 0, real: 0.0 };
        // Settings, the clock and the token are the game's to roll back, not the snapshot's.
        let play = |seed| -> Vec<_> {
            let mut ops = judge::trace(seed, 200).unwrap().ops;
            ops.retain(|op| !["new", "config", "save", "load", "button.held"].contains(&op.name));
            [vec![op("time")], ops, vec![op("save"), op("saved")]].concat()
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

/// For each rate and a seeded window: the most whole ticks that fit, by exact arithmetic.
fn rates_and_windows() -> impl Iterator<Item = (u32, f64, u32)> {
    let mut rng = Rng::with_seed(7);
    (20..=1000).flat_map(move |rate| {
        [0, 50, 80, 100, rng.u32(1..=250)].map(|milliseconds| {
            // ticks / rate <= milliseconds / 1000 + 1 / 10000. A tie is on the edge of the slack
            // itself, where rounding may go either way, so such a window is moved off it.
            let tie = ((milliseconds * 10 + 1) * rate).is_multiple_of(10_000);
            let milliseconds = milliseconds + u32::from(tie);
            (rate, f64::from(milliseconds) / 1000.0, (milliseconds * 10 + 1) * rate / 10_000)
        })
    })
}

#[test]
fn a_jumps_windows_honour_exactly_the_ticks_that_fit() {
    let (new, mut veteran) = (Jump::new(), Jump::new());
    veteran.step(tick(60), Inputs::GROUND | Inputs::WALL);
    veteran.skip(Delta::new(THIRTY_DAYS.into()).unwrap());
    for (rate, seconds, fit) in rates_and_windows() {
        for (start, ticks) in [(&new, fit), (&new, fit + 1), (&veteran, fit), (&veteran, fit + 1)] {
            for (setting, contact) in [
                (Setting::BufferTime, Inputs::GROUND),
                (Setting::CoyoteTime, Inputs::GROUND),
                (Setting::WallCoyoteTime, Inputs::WALL),
            ] {
                let mut jump = start.clone();
                jump.set(setting, seconds).unwrap();
                let (press_at, contact_at) =
                    if setting == Setting::BufferTime { (0, ticks) } else { (ticks, 0) };
                let jumped = (0..=ticks).any(|index| {
                    jump.set_button(index >= press_at);
                    let inputs = if index == contact_at { contact } else { Inputs::empty() };
                    jump.step(tick(rate), inputs).jumped()
                });
                assert_eq!(jumped, ticks <= fit, "{setting:?} {seconds} s, {ticks} at {rate} Hz");
            }
        }
    }
}

#[test]
fn clocked_windows_honour_exactly_the_ticks_that_fit() {
    let mut rng = Rng::with_seed(11);
    for (rate, seconds, fit) in rates_and_windows() {
        for (uptime, ticks) in [(0, fit), (0, fit + 1), (THIRTY_DAYS, fit), (THIRTY_DAYS, fit + 1)]
        {
            let start = f64::from(uptime) + f64::from(rng.u32(..rate)) / f64::from(rate);
            let (mut button, mut flag) = (Button::new(), Flag::new(true));
            button.set(at(start), true);
            flag.set(at(start), false);
            let now = at((0..ticks).fold(start, |now, _| now + 1.0 / f64::from(rate)));
            let answers =
                [button.peek(now, window(seconds)), flag.had_value(now, true, window(seconds))];
            assert_eq!(answers, [ticks <= fit; 2], "{seconds} s, {ticks} at {rate} Hz, {uptime}");
        }
    }
}

#[test]
#[ignore = "takes 155 million steps; `cargo xtask test` runs it in a release build"]
fn thirty_days_of_real_steps_change_no_window() {
    let mut jump = Jump::new();
    for _ in 0..THIRTY_DAYS * 60 {
        std::hint::black_box(jump.step(tick(60), Inputs::GROUND));
    }
    let mut new = Jump::new();
    new.step(tick(60), Inputs::GROUND);
    assert_eq!(jump.save(), new.save());
}
