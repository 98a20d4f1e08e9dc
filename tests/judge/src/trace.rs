//! A long seeded tape that uses every operation.

use anyhow::Result;
use fastrand::Rng;
use leeway::Setting;

use crate::{Op, Tape, replay};

/// Random play, with what the Rust core answers on this machine as its right results.
pub fn trace(seed: u64, length: usize) -> Result<Tape> {
    let mut rng = Rng::with_seed(seed);
    let mut ops = vec![Op::new("new", false, 0.0), Op::new("save", false, 0.0)];
    let (mut now, mut inputs) = (0.0, 0);
    while ops.len() < length {
        let (on, short) = (rng.bool(), rng.f64() * 0.3);
        let mut push = |name, number: u32, real| ops.push(Op::new(name, number, real));
        match rng.u32(..200) {
            0..80 => {
                let rate =
                    [60.0, 60.0, 60.0, 50.0, 144.0, 7.0, f64::INFINITY][rng.u32(..7) as usize];
                push("step", inputs, 1.0 / rate);
            }
            80..92 => inputs = rng.u32(..16) & rng.u32(..16),
            92..116 => push("set_button", on.into(), 0.0),
            116..130 => {
                now += if rng.u32(..50) == 0 { -short * 4.0 } else { short / 3.0 };
                push("time", 0, now);
            }
            130..134 => {
                let setting = rng.u32(..=Setting::ReleaseCancels as u32);
                let whole = setting >= Setting::AirJumps as u32;
                push("config", setting, if whole { on.into() } else { short });
            }
            134..142 => {
                push("save", 0, 0.0);
                push("saved", 0, 0.0);
            }
            142..148 => push(RARE[rng.u32(..RARE.len() as u32) as usize], on.into(), short),
            _ => push(COMMON[rng.u32(..COMMON.len() as u32) as usize], on.into(), short),
        }
    }
    let expected = replay(&ops)?.lines().map(String::from).collect();
    let origins = ops.iter().enumerate().map(|(i, op)| format!("trace:{} {op:?}", i + 1)).collect();
    Ok(Tape { ops, expected, origins })
}

const RARE: [&str; 8] =
    ["resync", "skip", "launch", "refill", "reset", "load", "button.resync", "flag.forget"];

const COMMON: [&str; 9] = [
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
