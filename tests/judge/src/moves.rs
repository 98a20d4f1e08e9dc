//! The operations on Moves: how the scenario file words them, and what they do.
//!
//! A tape names a move by its rank, and several by their bits, where 0 stands for all.

use anyhow::{Context, Result, bail};
use leeway::{Delta, Move, MoveSetting, Moves, Why};

use crate::Op;
use crate::scenarios::{settings, truth};

/// `moves.config` has the setting in the low byte of its number, and above it a rank or this.
pub const ALL_RANKS: u32 = 63;

#[derive(Default)]
pub struct World {
    pub moves: Moves,
    /// Of the next steps; `None` while it is the real one.
    game_delta: Option<f64>,
    saved: Vec<u8>,
}

impl World {
    pub fn apply(&mut self, op: &Op) -> Result<String> {
        let moves = &mut self.moves;
        let one = Move::from_bits_retain(1_u64.unbounded_shl(op.number));
        let allowed =
            if op.number == 0 { Move::ALL } else { Move::from_bits_retain(op.number.into()) };
        let (button, down, mut result) = (op.number / 2, op.number % 2 == 1, 0);
        match op.name {
            "moves.button" => _ = moves.add_button(&op.text)?,
            "moves.add" => _ = moves.add(&op.text)?,
            "moves.config" => {
                let rank = op.number >> 8;
                let which =
                    if rank == ALL_RANKS { Move::ALL } else { Move::from_bits_retain(1 << rank) };
                moves.set(
                    which,
                    MoveSetting::from_repr(op.number & 255).context("setting")?,
                    op.real,
                )?;
            }
            "moves.newest_wins" => moves.set_newest_wins(op.number != 0),
            "moves.set" => moves.set_button(button, down)?,
            "moves.resync" => moves.resync_button(button, down)?,
            "moves.game_delta" => self.game_delta = Some(op.real),
            "moves.step" => {
                let game_delta = self.game_delta.take().unwrap_or(op.real);
                moves.step(Delta::new(op.real)?, Delta::new(game_delta)?);
            }
            "moves.peek" => result = moves.peek(allowed).unwrap_or_default().bits(),
            "moves.take" => result = moves.take(allowed).unwrap_or_default().bits(),
            "moves.waiting" => result = moves.waiting().bits(),
            "moves.why" => result = moves.why(one, Move::ALL)?.0 as u64,
            "moves.held" => result = moves.is_held(one)?.into(),
            "moves.held_time" => result = (moves.held_time(one)? * 1000.0 + 0.5) as u64,
            "moves.clear" => moves.clear(),
            "moves.save" => self.saved = moves.save().into(),
            "moves.saved" => return Ok(hex::encode(&self.saved)),
            "moves.load" => moves.load(&self.saved)?,
            other => bail!("unknown operation {other}"),
        }
        Ok(result.to_string())
    }
}

/// The names that one scenario has declared.
#[derive(Default)]
pub struct Names {
    buttons: Vec<&'static str>,
    moves: Vec<&'static str>,
}

impl Names {
    pub fn operations(&mut self, line: &'static str, delta: f64) -> Result<Vec<Op>> {
        let words: Vec<&str> = line.split_whitespace().collect();
        let set = |name, button, down: bool| {
            Ok(Op::new(name, place(&self.buttons, button)? * 2 + u32::from(down), 0.0))
        };
        let op = match words[..] {
            ["moves.buttons", ref names @ ..] => {
                self.buttons.extend(names);
                return Ok(names.iter().map(|name| Op::with_text("moves.button", name)).collect());
            }
            ["moves.add", name, ..] => {
                self.moves.push(name.trim_end_matches(':'));
                Op::with_text(
                    "moves.add",
                    line.split_once(": ").context("expected name: pattern")?.1,
                )
            }
            ["moves.config", "all", "newest_wins=1"] => Op::new("moves.newest_wins", true, 0.0),
            ["moves.config", which, ref pairs @ ..] => {
                let rank = if which == "all" { ALL_RANKS } else { place(&self.moves, which)? };
                let ops = settings("moves.config", MoveSetting::ALL, pairs)?.into_iter();
                return Ok(ops.map(|op| Op { number: rank << 8 | op.number, ..op }).collect());
            }
            [verb @ ("moves.press" | "moves.release"), ref buttons @ ..] => {
                return buttons
                    .iter()
                    .map(|button| set("moves.set", button, verb == "moves.press"))
                    .collect();
            }
            ["moves.resync", button, down] => set("moves.resync", button, truth(down)?)?,
            ["moves.step", count, ref speed @ ..] => {
                let speed = speed.first().map(|speed| speed.parse::<f64>()).transpose()?;
                let game_delta =
                    speed.map(|speed| Op::new("moves.game_delta", false, delta * speed));
                let step = game_delta.into_iter().chain([Op::new("moves.step", false, delta)]);
                return Ok(std::iter::repeat_n(step, count.parse()?).flatten().collect());
            }
            [name @ ("moves.peek" | "moves.take"), ref allowed @ ..] => {
                Op::new(name, self.bits(allowed)?, 0.0)
            }
            [name, one] => Op::new(name, place(&self.moves, one)?, 0.0),
            [name] => Op::new(name, false, 0.0),
            _ => bail!("unknown command"),
        };
        Ok(vec![op])
    }

    /// The result that these words stand for, if they name moves or a reason.
    pub fn result(&self, words: &[&str]) -> Option<u32> {
        let is_named = |why: &Why| words == [format!("{why:?}").to_uppercase()];
        self.bits(words)
            .ok()
            .or((0..).map_while(Why::from_repr).find(is_named).map(|why| why as u32))
    }

    fn bits(&self, moves: &[&str]) -> Result<u32> {
        moves.iter().map(|name| Ok(1 << place(&self.moves, name)?)).sum()
    }
}

fn place(names: &[&str], name: &str) -> Result<u32> {
    Ok(names
        .iter()
        .position(|known| *known == name)
        .with_context(|| format!("unknown name {name}"))? as u32)
}
