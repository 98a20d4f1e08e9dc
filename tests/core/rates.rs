//! Windows and holds last exactly what arithmetic says, at every steady tick rate.

use fastrand::Rng;
use leeway::{Button, Delta, Events, Flag, Inputs, Jump, Setting};

use crate::{at, tick, window};

const THIRTY_DAYS: u32 = 30 * 24 * 3600;

/// For each rate and a seeded window: the most whole ticks that fit, by exact arithmetic.
fn rates_and_windows() -> impl Iterator<Item = (u32, f64, u32)> {
    let mut rng = Rng::with_seed(7);
    (5..=1000).flat_map(move |rate| {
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
fn holds_last_exactly_the_ticks_that_they_need() {
    let mut rng = Rng::with_seed(9);
    for rate in 5..=1000 {
        for milliseconds in [50, 200, rng.u32(1..=400)] {
            // The fewest ticks with ticks / rate >= milliseconds / 1000 - 1 / 10000, but for a tie.
            let scaled = (milliseconds * 10 - 1) * rate;
            if scaled.is_multiple_of(10_000) {
                continue;
            }
            for (setting, down) in [(Setting::MaxHoldTime, true), (Setting::MinHoldTime, false)] {
                let mut jump = Jump::new();
                jump.set(setting, f64::from(milliseconds) / 1000.0).unwrap();
                jump.set_button(true);
                jump.set_button(down);
                let inputs = std::iter::once(Inputs::GROUND).chain([Inputs::empty(); 500]);
                let held =
                    inputs.take_while(|&now| jump.step(tick(rate), now).contains(Events::HELD));
                assert_eq!(
                    held.count() as u32,
                    scaled.div_ceil(10_000),
                    "{milliseconds} ms, {rate} Hz"
                );
            }
        }
    }
}

#[test]
fn a_press_ages_in_skipped_ticks_as_in_blocked_ones() {
    for (rate, seconds, fit) in rates_and_windows() {
        for ticks in [fit, fit + 1].into_iter().filter(|&ticks| ticks > 0) {
            let mut jump = Jump::new();
            jump.set(Setting::BufferTime, seconds).unwrap();
            jump.step(tick(rate), Inputs::GROUND);
            jump.set_button(true);
            let (mut one_by_one, mut at_once) = (jump.clone(), jump.clone());
            for _ in 0..ticks {
                jump.step(tick(rate), Inputs::GROUND | Inputs::BLOCKED);
                one_by_one.skip(tick(rate));
            }
            at_once.skip(Delta::new(f64::from(ticks) / f64::from(rate)).unwrap());
            let jumped = [jump, one_by_one, at_once]
                .map(|mut j| j.step(tick(rate), Inputs::GROUND).jumped());
            assert_eq!(jumped, [ticks <= fit; 3], "{seconds} s, {ticks} at {rate} Hz");
        }
    }
}

/// Every age runs in each round, and each window is tried on its last tick and on the next.
#[test]
#[ignore = "takes 155 million steps; `cargo xtask test` runs it in a release build"]
fn thirty_days_of_play_change_no_window() {
    // `_` is ground and `|` a wall. Under it: a press that jumps, or (`x`) one that is just off.
    let world = b"_..............._...........|...............|..........................__..................._.......";
    let press = b"......J................x..........W................x...............B...................x............";
    let (mut jump, delta) = (Jump::new(), tick(60));
    jump.set(Setting::MaxHoldTime, 0.05).unwrap();
    for index in (0..100).cycle().take(THIRTY_DAYS as usize * 60) {
        let inputs = match world[index] {
            b'_' => Inputs::GROUND,
            b'|' => Inputs::WALL,
            _ => Inputs::empty(),
        };
        let expected = match (press[index], press[index.saturating_sub(4)]) {
            (b'J', _) => Events::COYOTE_JUMP,
            (b'W', _) => Events::WALL_JUMP,
            (_, b'B') => Events::GROUND_JUMP,
            _ => Events::empty(),
        };
        jump.set_button(press[index] != b'.');
        assert_eq!(jump.step(delta, inputs).kind(), expected, "tick {index} of a round");
    }
}
