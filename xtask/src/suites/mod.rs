//! `cargo xtask test`: runs each suite, and counts its checks.

mod c;
mod cmake;
mod csharp;
mod demos;
mod docs;
mod exports;
mod godot;
pub mod lint;
mod packages;
mod platforms;

use anyhow::{Result, ensure};
use xshell::{Cmd, Shell, cmd};

use crate::project::{capture, choose};
use crate::tools::Missing;

type Suite = fn(&Shell, &mut Checks) -> Result<()>;
const SUITES: &[(&str, Suite)] = &[
    ("rust", rust),
    ("c", c::c),
    ("cpp", c::cpp),
    ("cmake", cmake::run),
    ("godot", godot::run),
    ("csharp", csharp::run),
    ("godot-demo", demos::godot),
    ("sdl-demo", demos::sdl),
    ("platforms", platforms::quick),
    ("export", exports::warnings),
    ("docs", docs::run),
    ("lint", lint::run),
];

/// `cargo xtask platforms`, which takes too long for every test run.
const PLATFORM_SUITES: &[(&str, Suite)] = &[
    ("core", platforms::full),
    ("web", |sh, checks| exports::in_chromium(sh, checks, false)),
    ("web-threads", |sh, checks| exports::in_chromium(sh, checks, true)),
    ("wine", exports::under_wine),
    ("godot", exports::any_godot),
];

#[derive(Default)]
pub struct Checks {
    passed: usize,
    failed: Vec<String>,
    skipped: usize,
}

impl Checks {
    /// Runs one check. A missing tool skips it, except in CI.
    pub fn run(&mut self, name: &str, check: impl FnOnce() -> Result<()>) {
        match check() {
            Ok(()) => {
                println!("ok      {name}");
                self.passed += 1;
            }
            Err(error) => self.report(name, &error),
        }
    }

    fn report(&mut self, name: &str, error: &anyhow::Error) {
        if error.is::<Missing>() && std::env::var_os("CI").is_none() {
            println!("skipped {name}: {error}");
            self.skipped += 1;
        } else {
            println!("FAILED  {name}: {error:#}");
            self.failed.push(name.into());
        }
    }

    fn finish(self) -> Result<()> {
        println!(
            "\n{} passed, {} failed, {} skipped",
            self.passed,
            self.failed.len(),
            self.skipped
        );
        ensure!(self.failed.is_empty(), "these failed: {}", self.failed.join("; "));
        Ok(())
    }
}

pub fn run(sh: &Shell, names: &[&str]) -> Result<()> {
    run_all(sh, &choose(SUITES, names)?)
}

pub fn run_platforms(sh: &Shell, names: &[&str]) -> Result<()> {
    run_all(sh, &choose(PLATFORM_SUITES, names)?)
}

fn run_all(sh: &Shell, suites: &[&(&str, Suite)]) -> Result<()> {
    let mut checks = Checks::default();
    for (name, suite) in suites {
        println!("\n== {name}");
        if let Err(error) = suite(sh, &mut checks) {
            checks.report(name, &error);
        }
    }
    checks.finish()
}

fn rust(sh: &Shell, checks: &mut Checks) -> Result<()> {
    checks.run("the core, its doc examples and the generated files", || {
        Ok(cmd!(sh, "cargo test --quiet --locked --features header")
            .env_remove("UPDATE_EXPECT")
            .run()?)
    });
    checks.run("thirty days of steps", || {
        Ok(cmd!(sh, "cargo test --quiet --release --test core -- --ignored").run()?)
    });
    Ok(())
}

/// Has a host replay the scenario file and a seeded trace. `runner` turns a tape into output.
pub fn replay(checks: &mut Checks, host: &str, runner: impl Fn(&str) -> Result<String>) {
    let tapes = [("the scenario file", judge::scenarios()), ("a trace", judge::trace(1, 100_000))];
    for (name, tape) in tapes {
        checks.run(&format!("{host} replays {name}"), || {
            let tape = tape?;
            tape.judge(&runner(&tape.to_string())?)
        });
    }
}

/// Counts the tests that a script reports: `test`, a name and any failure, separated by tabs.
pub fn collect(checks: &mut Checks, name: &str, script: Cmd<'_>) {
    tally(checks, name, capture(script));
}

/// The same for what a script has printed, and its errors.
pub fn tally(checks: &mut Checks, name: &str, result: Result<(String, String)>) {
    for line in result.iter().flat_map(|(output, _)| output.lines()) {
        if let ["test", test, failure] = line.split('\t').collect::<Vec<_>>()[..] {
            checks.run(&format!("{name}: {test}"), || {
                ensure!(failure.is_empty(), "{failure}");
                Ok(())
            });
        }
    }
    checks.run(&format!("{name} ends cleanly"), || {
        let (output, errors) = result?;
        let clean = !["leaked", "SCRIPT ERROR", "panic"].iter().any(|word| errors.contains(word));
        ensure!(clean && output.contains("test\t") && output.contains("finished"), "{errors}");
        Ok(())
    });
}
