//! A long seeded tape that uses every operation.

use anyhow::Result;
use fastrand::Rng;
use leeway::{ArcSetting, Description, Kind, Setting};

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
    let (mut now, mut inputs) = (0.0, 0);
    while ops.len() < length {
        let (on, short) = (rng.bool(), rng.f64() * 0.3);
        let mut push = |name, number: u32, real| ops.push(Op::new(name, number, real));
        match rng.u32(..220) {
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
            _ => push(COMMON[rng.u32(..COMMON.len() as u32) as usize], on.into(), short),
        }
    }
    let expected = replay(&ops)?.lines().map(String::from).collect();
    let origins = ops.iter().enumerate().map(|(i, op)| format!("trace:{} {op:?}", i + 1)).collect();
    Ok(Tape { ops, expected, origins })
}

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
