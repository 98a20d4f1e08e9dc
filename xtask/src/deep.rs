//! Checks that take too long for every test run.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::project::target;
use crate::tools;

pub fn fuzz(sh: &Shell, seconds: u32) -> Result<()> {
    let (fuzz, limit) = (tools::CARGO_FUZZ.need(sh)?, format!("-max_total_time={seconds}"));
    for target in ["load", "parse"] {
        // Safe Rust needs no sanitizer, and without one no nightly compiler.
        let options = [&limit, "-max_len=300", "-use_value_profile=1"];
        cmd!(sh, "{fuzz} run --sanitizer none {target} -- {options...}").run()?;
    }
    Ok(())
}

pub fn mutants(sh: &Shell) -> Result<()> {
    let (mutants, out) = (tools::CARGO_MUTANTS.need(sh)?, target(""));
    let command =
        cmd!(sh, "{mutants} mutants --exclude src/ffi/* --exclude build.rs --output {out}");
    Ok(command.args(["--cargo-arg=--test=core"]).env_remove("CARGO_TARGET_DIR").run()?)
}
