//! Builds, tests, measures and packages Leeway.

mod bench;
mod binary;
mod browser;
mod csharp;
mod deep;
mod demos;
mod dist;
mod export;
mod godot;
mod suites;

use std::process::ExitCode;

use anyhow::{Result, bail};
use xshell::cmd;
use xtask_start::{USAGE, clients, project, tools};

use dist::platform::{self, Platform};

fn run(args: &[&str]) -> Result<ExitCode> {
    let sh = &project::shell()?;
    match args {
        ["play"] => demos::play_godot(sh)?,
        ["play", "sdl"] => sh.cmd(demos::sdl(sh)?).run()?,
        ["picture"] => demos::picture(sh)?,
        ["test", names @ ..] => suites::run(sh, names)?,
        ["platforms", names @ ..] => suites::run_platforms(sh, names)?,
        ["web-demo"] => export::web_demo(sh)?,
        ["setup"] => tools::install_cross_toolchains(sh)?,
        ["inspect"] => dist::inspect(sh)?,
        ["bench", hosts @ ..] => bench::run(sh, hosts)?,
        ["dist"] => _ = dist::run(sh, &[Platform::host()?], None)?,
        ["dist", "--all"] => _ = dist::run(sh, platform::ALL, None)?,
        ["dist", "--all", "--prebuilt", dir] => {
            _ = dist::run(sh, platform::ALL, Some(&std::path::absolute(dir)?))?
        }
        ["generate"] => {
            // The header is built from the setting codes, so those come first.
            for filter in ["setting_codes", "current"] {
                let test = cmd!(sh, "cargo test --features header --test generated {filter}");
                test.env("UPDATE_EXPECT", "1").run()?;
            }
        }
        ["upm", repository] => dist::upm::push(sh, repository)?,
        ["format"] => suites::lint::format(sh, false)?,
        ["fuzz"] => deep::fuzz(sh, 60)?,
        ["fuzz", seconds] => deep::fuzz(sh, seconds.parse()?)?,
        ["mutants"] => deep::mutants(sh)?,
        _ => bail!("unknown command `{}`\n\n{USAGE}", args.join(" ")),
    }
    Ok(ExitCode::SUCCESS)
}

fn main() -> ExitCode {
    xtask_start::main(run)
}
