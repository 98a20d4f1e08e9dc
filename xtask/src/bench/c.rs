//! The C and C++ benchmarks.

use std::env::consts::DLL_SUFFIX;

use anyhow::Result;
use xshell::Shell;

use super::race;
use crate::clients;
use crate::project::target;

pub fn c(sh: &Shell) -> Result<()> {
    let timers = target(&format!("libtimers{DLL_SUFFIX}"));
    clients::shared_library(sh, "benches/c/timers.c", &timers)?;
    let program = clients::link(sh, "benches/c/bench.c", &[&timers.to_string_lossy()])?;
    race(sh, "C", [(1, 10_000_000), (100_000, 100)], || Ok(sh.cmd(&program)))
}

pub fn cpp(sh: &Shell) -> Result<()> {
    let program = clients::link(sh, "benches/c/bench.cpp", &[])?;
    race(sh, "C++", [(1, 10_000_000), (100_000, 100)], || Ok(sh.cmd(&program)))
}
