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
    run(sh, "C", "c", &[&timers.to_string_lossy()])
}

pub fn cpp(sh: &Shell) -> Result<()> {
    run(sh, "C++", "cpp", &[])
}

fn run(sh: &Shell, host: &str, extension: &str, options: &[&str]) -> Result<()> {
    for (name, sizes) in
        [("bench", [(1, 5_000_000), (100_000, 100)]), ("moves", [(1, 1_000_000), (1000, 1000)])]
    {
        let program = clients::link(sh, &format!("benches/c/{name}.{extension}"), options)?;
        race(sh, host, sizes, || Ok(sh.cmd(&program)))?;
    }
    Ok(())
}
