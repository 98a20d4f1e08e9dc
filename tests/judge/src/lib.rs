//! Parses and judges timelines in one place, so that each host's runner stays tiny.
//!
//! A runner reads a tape with one operation on each line: a name, a whole number, and the bits
//! of a double as a signed 64-bit integer (hosts disagree on how to round decimal text). Any rest
//! of the line, after one space, is a text. It prints one line for each operation: the result, or 0 if there is none. [`replay`] is the
//! runner for Rust, and defines the operations; `moves.rs` has those on Moves.

mod moves;
mod replay;
mod sanity;
mod scenarios;
mod trace;

use std::fmt;

use anyhow::{Result, ensure};

pub use replay::replay;
pub use sanity::{check_loaders, check_parser, large_snapshot, sample_moves};
pub use scenarios::scenarios;
pub use trace::{trace, usual_value};

#[derive(Clone, Debug)]
pub struct Op {
    pub name: &'static str,
    pub number: u32,
    pub real: f64,
    pub text: String,
}

impl Op {
    pub fn new(name: &'static str, number: impl Into<u32>, real: f64) -> Self {
        Self { name, number: number.into(), real, text: String::new() }
    }

    fn with_text(name: &'static str, text: &str) -> Self {
        Self { text: text.into(), ..Self::new(name, false, 0.0) }
    }
}

/// Operations with their right results. It displays as the text that runners read.
#[derive(Default)]
pub struct Tape {
    pub ops: Vec<Op>,
    expected: Vec<String>,
    /// Where each operation came from, for failure messages.
    origins: Vec<String>,
}

impl Tape {
    /// Checks everything that a runner printed.
    pub fn judge(&self, output: &str) -> Result<()> {
        let lines: Vec<&str> = output.lines().collect();
        for ((got, expected), origin) in lines.iter().zip(&self.expected).zip(&self.origins) {
            ensure!(got == expected, "{origin}: expected {expected}, got {got}");
        }
        ensure!(lines.len() == self.ops.len(), "{} results, not {}", lines.len(), self.ops.len());
        Ok(())
    }
}

impl fmt::Display for Tape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.ops.iter().try_for_each(|Op { name, number, real, text }| {
            let space = if text.is_empty() { "" } else { " " };
            writeln!(f, "{name} {number} {}{space}{text}", real.to_bits() as i64)
        })
    }
}
