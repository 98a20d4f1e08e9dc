//! Reads tests/scenarios.txt and tests/moves.txt.

use anyhow::{Context, Result, bail};
use leeway::{ArcSetting, Description, Events, Inputs, Setting};

use crate::moves::Names;
use crate::{Op, Tape};

const FILES: [(&str, &str); 2] = [
    ("scenarios.txt", include_str!("../../scenarios.txt")),
    ("moves.txt", include_str!("../../moves.txt")),
];

/// The scenario files as a tape.
pub fn scenarios() -> Result<Tape> {
    let mut tape = Tape::default();
    let (mut name, mut delta, mut names) = ("", 0.0, Names::default());
    for (file, text) in FILES {
        for (index, line) in text.lines().enumerate() {
            if let Some(title) = line.strip_prefix("= ") {
                (name, names) = (title, Names::default());
            }
            let origin = format!("{file}:{} ({name}) `{line}`", index + 1);
            let (call, result) = line.split_once("->").unwrap_or((line, ""));
            let ops = match call.starts_with("moves.") {
                true => names.operations(call, delta),
                false => operations(&call.split_whitespace().collect::<Vec<_>>(), &mut delta),
            };
            for op in ops.context(origin.clone())? {
                let expected = expectation(&op, result.trim(), &names).context(origin.clone())?;
                tape.expected.push(expected.to_string());
                tape.ops.push(op);
                tape.origins.push(origin.clone());
            }
        }
    }
    Ok(tape)
}

fn operations(words: &[&'static str], delta: &mut f64) -> Result<Vec<Op>> {
    let op = match *words {
        [] | ["#", ..] => return Ok(vec![]),
        ["rate", hertz] => {
            *delta = 1.0 / hertz.parse::<f64>()?;
            return Ok(vec![]);
        }
        ["config", ref pairs @ ..] => return settings("config", Setting::ALL, pairs),
        ["arc.config", ref pairs @ ..] => return settings("arc.config", ArcSetting::ALL, pairs),
        [name @ ("step" | "fly"), count, ref names @ ..] => {
            return Ok(vec![Op::new(name, inputs(names)?, *delta); count.parse()?]);
        }
        ["=", ..] => {
            *delta = 1.0 / 60.0;
            Op::new("new", false, 0.0)
        }
        ["press"] => Op::new("set_button", true, 0.0),
        ["release"] => Op::new("set_button", false, 0.0),
        ["would_start", ref names @ ..] => Op::new("would_start", inputs(names)?, 0.0),
        [name @ "set_air_jumps_left", count] => Op::new(name, count.parse::<u32>()?, 0.0),
        // The replay refuses an unknown name.
        [name] => Op::new(name, false, 0.0),
        [name, word] => match word.parse() {
            Ok(real) => Op::new(name, false, real),
            Err(_) => Op::new(name, truth(word)?, 0.0),
        },
        [name, value, real] => Op::new(name, truth(value)?, real.parse()?),
        _ => bail!("unknown command"),
    };
    Ok(vec![op])
}

fn expectation(op: &Op, result: &str, known: &Names) -> Result<i64> {
    if op.name == "arc.speed" {
        return Ok(result.parse::<f64>()?.to_bits() as i64);
    }
    if let Ok(answer) = truth(result).map(i64::from).or(result.parse()) {
        return Ok(answer);
    }
    if let Ok(seconds) = result.parse::<f64>() {
        return Ok((seconds * 1000.0) as i64);
    }
    let names: Vec<&str> = result.split_whitespace().collect();
    let events = || bits(&names, |name| Events::from_name(name).map(|flag| flag.bits()));
    known.result(&names).map_or_else(events, Ok).map(i64::from)
}

fn bits(names: &[&str], find: impl Fn(&str) -> Option<u32>) -> Result<u32> {
    names.iter().map(|name| find(name).with_context(|| format!("unknown name {name}"))).sum()
}

pub fn truth(word: &str) -> Result<bool> {
    match word {
        "yes" | "true" | "down" => Ok(true),
        "no" | "false" | "up" => Ok(false),
        _ => bail!("{word} is neither true nor false"),
    }
}

pub fn settings(name: &'static str, known: &[Description], pairs: &[&str]) -> Result<Vec<Op>> {
    let setting = |pair: &&str| {
        let (key, value) = pair.split_once('=').context("expected name=value")?;
        let found = known.iter().find(|setting| setting.name == key).context("unknown setting")?;
        Ok(Op::new(name, found.id, value.parse()?))
    };
    pairs.iter().map(setting).collect()
}

fn inputs(names: &[&str]) -> Result<u32> {
    bits(names, |name| Inputs::from_name(name).map(|flag| flag.bits()))
}
