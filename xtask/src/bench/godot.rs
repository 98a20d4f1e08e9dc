//! The Godot benchmarks, in an exported release build.

use anyhow::Result;
use xshell::Shell;

use super::race;
use crate::godot::{Project, headless};

pub fn run(sh: &Shell) -> Result<()> {
    let game = Project::new(sh, "godot-bench", &["tests/godot", "benches/godot"])?.export(sh)?;
    race(sh, "Godot", [(1, 100_000), (1000, 600)], || {
        Ok(headless(sh.cmd(&game), 60, 20_000_000, "bench"))
    })
}
