//! Builds, tests, measures and packages Leeway.

mod bench;
mod binary;
mod clients;
mod csharp;
mod deep;
mod demos;
mod dist;
mod godot;
mod project;
mod suites;
mod tools;

use std::process::ExitCode;

use anyhow::{Result, bail};
use xshell::cmd;

use dist::platform::{self, Platform};

const USAGE: &str = "usage: cargo xtask <command>

  demo               build the library, link a C program against it and run it
  play               build the addon and start the Godot demo
  play sdl           build and start the C++ demo
  test [suite...]    run the tests and linters, and install what they need
  platforms          build every platform, and run or inspect each
  bench [host...]    run the benchmarks
  dist               write the packages for this machine to target/dist
  dist --all         the same for every platform whose toolchain is here
    --prebuilt <dir> take platforms from another run's target/dist/platforms
  setup              install the toolchains that `dist --all` uses on Linux
  inspect            check the libraries that `dist` last built
  generate           rewrite the generated files
  picture            redraw the README's picture
  format             run every formatter
  fuzz [seconds]     fuzz the snapshot loaders (needs nightly Rust)
  mutants            look for faults in the core that no test notices";

fn run(args: &[&str]) -> Result<()> {
    let sh = &project::shell()?;
    match args {
        ["demo"] => print!("{}", clients::run_example(sh, "examples/c/timeline.c")?),
        ["play"] => demos::play_godot(sh)?,
        ["play", "sdl"] => sh.cmd(demos::sdl(sh)?).run()?,
        ["picture"] => demos::picture(sh)?,
        ["test", names @ ..] => suites::run(sh, names)?,
        ["platforms"] => suites::run_platforms(sh)?,
        ["setup"] => tools::install_cross_toolchains(sh)?,
        ["inspect"] => dist::inspect(sh)?,
        ["bench", hosts @ ..] => bench::run(sh, hosts)?,
        ["dist"] => _ = dist::run(sh, &[Platform::host()?], None)?,
        ["dist", "--all"] => _ = dist::run(sh, platform::ALL, None)?,
        ["dist", "--all", "--prebuilt", dir] => {
            _ = dist::run(sh, platform::ALL, Some(&std::path::absolute(dir)?))?
        }
        ["generate"] => cmd!(sh, "cargo test --test generated").env("UPDATE_EXPECT", "1").run()?,
        ["format"] => suites::lint::format(sh, false)?,
        ["fuzz"] => deep::fuzz(sh, 60)?,
        ["fuzz", seconds] => deep::fuzz(sh, seconds.parse()?)?,
        ["mutants"] => deep::mutants(sh)?,
        [] | ["help" | "--help" | "-h"] => println!("{USAGE}"),
        _ => bail!("unknown command `{}`\n\n{USAGE}", args.join(" ")),
    }
    Ok(())
}

fn main() -> ExitCode {
    let args: Vec<String> = std::env::args().skip(1).collect();
    match run(&args.iter().map(String::as_str).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
