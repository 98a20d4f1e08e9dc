//! The Godot benchmarks, in an exported release build.

use anyhow::Result;
use xshell::Shell;

use super::race;
use crate::godot::{Project, headless};

pub fn run(sh: &Shell) -> Result<()> {
    let game = Project::new(sh, "godot-bench", &["tests/godot", "benches/godot"])?.export(sh)?;
    // A frame has 60 ticks, so that the engine's own work on each frame does not drown a lone
    // node's.
    race(sh, "Godot", [(1, 30_000), (100, 1800)], || {
        Ok(headless(sh.cmd(&game), 1, 20_000_000, "bench"))
    })
}
