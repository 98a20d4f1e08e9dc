//! A long seeded tape that uses every operation.

use anyhow::Result;
use fastrand::Rng;
use leeway::{ArcSetting, Description, Kind, MoveSetting, Setting};

use crate::moves::ALL_RANKS;
use crate::{Op, Tape, replay};

/// A value that a game might give this setting.
pub fn usual_value(setting: &Description, rng: &mut Rng) -> f64 {
    match setting.kind {
        Kind::Count | Kind::Switch => rng.u32(..=setting.usual_max as u32).into(),
        _ if rng.u32(..4) == 0 => setting.default.filter(|value| value.is_finite()).unwrap_or(1.0),
        _ => setting.min + rng.f64() * rng.f64() * (setting.usual_max - setting.min),
    }
}

/// Random play, with what the Rust core answers on this machine as its right results.
pub fn trace(seed: u64, length: usize) -> Result<Tape> {
    let mut rng = Rng::with_seed(seed);
    let mut ops = vec![Op::new("new", false, 0.0), Op::new("save", false, 0.0)];
    ops.extend(BUTTONS.map(|name| Op::with_text("moves.button", name)));
    ops.extend(PATTERNS.map(|pattern| Op::with_text("moves.add", pattern)));
    ops.push(Op::new("moves.save", false, 0.0));
    let (mut now, mut inputs) = (0.0, 0);
    while ops.len() < length {
        let (on, short) = (rng.bool(), rng.f64() * 0.3);
        let mut push = |name, number: u32, real| ops.push(Op::new(name, number, real));
        match rng.u32(..400) {
            0..80 => {
                let rate =
                    [60.0, 60.0, 60.0, 50.0, 144.0, 7.0, f64::INFINITY][rng.u32(..7) as usize];
                push(if on { "step" } else { "fly" }, inputs, 1.0 / rate);
            }
            80..92 => inputs = rng.u32(..16) & rng.u32(..16),
            92..116 => push("set_button", on.into(), 0.0),
            116..130 => {
                now += if rng.u32(..50) == 0 { -short * 4.0 } else { short / 3.0 };
                push("time", 0, now);
            }
            130..134 => {
                let (name, all) =
                    if on { ("config", Setting::ALL) } else { ("arc.config", ArcSetting::ALL) };
                let setting = &all[rng.u32(..all.len() as u32) as usize];
                push(name, setting.id, usual_value(setting, &mut rng));
            }
            134..142 => {
                push("save", 0, 0.0);
                push("saved", 0, 0.0);
            }
            142..148 => push(RARE[rng.u32(..RARE.len() as u32) as usize], on.into(), short),
            200..208 => push("arc.speed", 0, 0.0),
            208 => push("speed", 0, if on { 0.0 } else { short * 100.0 - 15.0 }),
            209 => push("set_air_jumps_left", 0, 0.0),
            210..213 => push("would_start", inputs, 0.0),
            220.. => ops.push(on_moves(&mut rng)),
            _ => push(COMMON[rng.u32(..COMMON.len() as u32) as usize], on.into(), short),
        }
    }
    let expected = replay(&ops)?.lines().map(String::from).collect();
    let origins = ops.iter().enumerate().map(|(i, op)| format!("trace:{} {op:?}", i + 1)).collect();
    Ok(Tape { ops, expected, origins })
}

fn on_moves(rng: &mut Rng) -> Op {
    let (change, rank) = (rng.u32(..BUTTONS.len() as u32 * 2), rng.u32(..PATTERNS.len() as u32));
    let allowed = if rng.bool() { 0 } else { rng.u32(..1 << PATTERNS.len()) };
    let (name, number, real) = match rng.u32(..1000) {
        0..350 => (
            "moves.step",
            0,
            1.0 / [60.0, 60.0, 50.0, 144.0, 7.0, f64::INFINITY][rng.u32(..6) as usize],
        ),
        350..370 => ("moves.game_delta", 0, f64::from(rng.u32(..2)) / 600.0),
        370..700 => ("moves.set", change, 0.0),
        700..820 => ("moves.take", allowed, 0.0),
        820..850 => ("moves.peek", allowed, 0.0),
        850..880 => ("moves.waiting", 0, 0.0),
        880..920 => ("moves.why", rank, 0.0),
        920..950 => ("moves.held", rank, 0.0),
        950..980 => ("moves.held_time", rank, 0.0),
        980..985 => {
            let setting = &MoveSetting::ALL[rng.u32(..MoveSetting::ALL.len() as u32) as usize];
            let which = if rng.u32(..4) == 0 { ALL_RANKS } else { rank };
            ("moves.config", which << 8 | setting.id, usual_value(setting, rng))
        }
        985..987 => ("moves.newest_wins", rank % 2, 0.0),
        987..990 => ("moves.resync", change, 0.0),
        990..992 => ("moves.clear", 0, 0.0),
        992..996 => ("moves.save", 0, 0.0),
        996..998 => ("moves.load", 0, 0.0),
        _ => ("moves.saved", 0, 0.0),
    };
    Op::new(name, number, real)
}

const BUTTONS: [&str; 6] = ["light", "heavy", "right", "down", "dodge", "left"];

/// Those of the manual.
const PATTERNS: [&str; 13] = [
    "light + heavy",
    "hold light, release light",
    "right, right",
    "down, right, down, right, light",
    "right, down, right, light",
    "down, right, light + heavy",
    "down, right, light",
    "light while down",
    "tap dodge",
    "hold dodge",
    "hold left, right, light",
    "left, left",
    "light",
];

const RARE: &[&str] = &[
    "bounce",
    "spring",
    "stomp",
    "resync",
    "skip",
    "launch",
    "refill",
    "reset",
    "load",
    "button.resync",
    "flag.forget",
];

const COMMON: &[&str] = &[
    "air_jumps_left",
    "waiting",
    "grace_left",
    "hold",
    "button.set",
    "button.set",
    "button.peek",
    "button.consume",
    "button.held",
    "button.hold_time",
    "flag.set",
    "flag.had",
    "flag.kept",
];
