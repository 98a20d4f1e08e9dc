//! Reads tests/scenarios.txt.

use anyhow::{Context, Result, bail};
use leeway::{Events, Inputs, Setting};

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
            tape.ops.push(op);
            tape.expected.push(expectation(result.trim()).context(origin.clone())?.to_string());
            tape.origins.push(origin.clone());
        }
    }
    Ok(tape)
}

fn operations(words: &[&str], delta: &mut f64) -> Result<Vec<Op>> {
    let plain = |name| Op::new(name, false, 0.0);
    let op = match *words {
        [] | ["#", ..] => return Ok(vec![]),
        ["rate", hertz] => {
            *delta = 1.0 / hertz.parse::<f64>()?;
            return Ok(vec![]);
        }
        ["config", ref pairs @ ..] => return pairs.iter().map(|pair| setting(pair)).collect(),
        ["step", count, ref names @ ..] => {
            let inputs = bits(names, |name| Inputs::from_name(name).map(|flag| flag.bits()))?;
            return Ok(vec![Op::new("step", inputs, *delta); count.parse()?]);
        }
        ["=", ..] => {
            *delta = 1.0 / 60.0;
            plain("new")
        }
        ["time", seconds] => Op::new("time", false, seconds.parse()?),
        ["skip", seconds] => Op::new("skip", false, seconds.parse()?),
        ["press"] => Op::new("set_button", true, 0.0),
        ["release"] => Op::new("set_button", false, 0.0),
        ["resync", down] => Op::new("resync", truth(down)?, 0.0),
        ["launch"] => plain("launch"),
        ["refill"] => plain("refill"),
        ["reset"] => plain("reset"),
        ["save"] => plain("save"),
        ["load"] => plain("load"),
        ["button.set", down] => Op::new("button.set", truth(down)?, 0.0),
        ["button.resync", down] => Op::new("button.resync", truth(down)?, 0.0),
        ["button.peek", window] => Op::new("button.peek", false, window.parse()?),
        ["button.consume", window] => Op::new("button.consume", false, window.parse()?),
        ["button.held"] => plain("button.held"),
        ["button.hold_time"] => plain("button.hold_time"),
        ["flag.set", value] => Op::new("flag.set", truth(value)?, 0.0),
        ["flag.had", value, window] => Op::new("flag.had", truth(value)?, window.parse()?),
        ["flag.kept", value, duration] => Op::new("flag.kept", truth(value)?, duration.parse()?),
        ["flag.forget"] => plain("flag.forget"),
        _ => bail!("unknown command"),
    };
    Ok(vec![op])
}

fn expectation(result: &str) -> Result<u32> {
    if let Ok(answer) = truth(result) {
        return Ok(answer.into());
    }
    if let Ok(seconds) = result.parse::<f64>() {
        return Ok((seconds * 1000.0) as u32);
    }
    let names: Vec<&str> = result.split_whitespace().collect();
    bits(&names, |name| Events::from_name(name).map(|flag| flag.bits()))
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

fn setting(pair: &str) -> Result<Op> {
    let (name, value) = pair.split_once('=').context("expected name=value")?;
    let found = (0..)
        .map_while(Setting::from_repr)
        .find(|setting| format!("{setting:?}").eq_ignore_ascii_case(&name.replace('_', "")));
    Ok(Op::new("config", found.context("unknown setting")? as u32, value.parse()?))
}
