//! Reads tests/scenarios.txt.

use anyhow::{Context, Result, bail};
use leeway::{ArcSetting, Description, Events, Inputs, Setting};

use crate::{Op, Tape};

/// The scenario file as a tape.
pub fn scenarios() -> Result<Tape> {
    let mut tape = Tape::default();
    let (mut name, mut delta) = ("", 0.0);
    for (index, line) in include_str!("../../scenarios.txt").lines().enumerate() {
        name = line.strip_prefix("= ").unwrap_or(name);
        let origin = format!("scenarios.txt:{} ({name}) `{line}`", index + 1);
        let (call, result) = line.split_once("->").unwrap_or((line, ""));
        let words: Vec<&str> = call.split_whitespace().collect();
        for op in operations(&words, &mut delta).context(origin.clone())? {
            tape.expected
                .push(expectation(&op, result.trim()).context(origin.clone())?.to_string());
            tape.ops.push(op);
            tape.origins.push(origin.clone());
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

fn expectation(op: &Op, result: &str) -> Result<i64> {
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
    bits(&names, |name| Events::from_name(name).map(|flag| flag.bits())).map(i64::from)
}

fn bits(names: &[&str], find: impl Fn(&str) -> Option<u32>) -> Result<u32> {
    names.iter().map(|name| find(name).with_context(|| format!("unknown name {name}"))).sum()
}

fn truth(word: &str) -> Result<bool> {
    match word {
        "yes" | "true" | "down" => Ok(true),
        "no" | "false" | "up" => Ok(false),
        _ => bail!("{word} is neither true nor false"),
    }
}

fn settings(name: &'static str, known: &[Description], pairs: &[&str]) -> Result<Vec<Op>> {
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
