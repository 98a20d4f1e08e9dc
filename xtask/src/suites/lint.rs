//! Each language's formatter and linter. The C# analysers run with each C# compile.

use anyhow::Result;
use xshell::{Shell, cmd};

use super::Checks;
use crate::project::{capture, files};
use crate::tools;

/// Runs every formatter, or with `check` only asks whether it would change something.
pub fn format(sh: &Shell, check: bool) -> Result<()> {
    let flag = check.then_some("--check");
    cmd!(sh, "cargo fmt --all {flag...}").run()?;
    cmd!(sh, "cargo fmt --manifest-path fuzz/Cargo.toml {flag...}").run()?;
    let sources = files(sh, &["*.c", "*.h", "*.cpp", "*.hpp", ":!include"])?;
    let mode: &[&str] = if check { &["--dry-run", "--Werror"] } else { &["-i"] };
    capture(sh.cmd(tools::CLANG_FORMAT.need(sh)?).args(mode).args(sources))?;
    capture(sh.cmd(tools::GDFORMAT.need(sh)?).args(flag).args(files(sh, &["*.gd"])?))?;
    let (dotnet, flag) = (tools::DOTNET.need(sh)?, check.then_some("--verify-no-changes"));
    capture(cmd!(sh, "{dotnet} format whitespace --folder --exclude target {flag...}"))?;
    Ok(())
}

pub fn run(sh: &Shell, checks: &mut Checks) -> Result<()> {
    checks.run("formatters", || format(sh, true));
    checks.run("clippy", || {
        Ok(cmd!(sh, "cargo clippy --quiet --workspace --all-targets -- -D warnings").run()?)
    });
    checks.run("clippy, without Rust's runtime", || {
        Ok(cmd!(
            sh,
            "cargo clippy --quiet --profile freestanding -- --cfg freestanding -D warnings"
        )
        .run()?)
    });
    checks.run("rustdoc", || {
        Ok(cmd!(sh, "cargo doc --quiet --no-deps").env("RUSTDOCFLAGS", "-D warnings").run()?)
    });
    for (pattern, standard) in [("*.c", "-std=c99"), ("*.cpp", "-std=c++17")] {
        checks.run(&format!("clang-tidy on {pattern}"), || {
            let (tidy, sources) = (tools::CLANG_TIDY.need(sh)?, files(sh, &[pattern])?);
            let flags = [standard, "-Iinclude", "-Ibindings/cpp/include"];
            let sdl = crate::demos::sdl_includes(sh)?;
            capture(cmd!(sh, "{tidy} --quiet {sources...} -- {flags...} {sdl...}")).map(drop)
        });
    }
    checks.run("gdlint", || {
        capture(sh.cmd(tools::GDLINT.need(sh)?).args(files(sh, &["*.gd"])?)).map(drop)
    });
    checks.run("actionlint", || capture(sh.cmd(tools::ACTIONLINT.need(sh)?)).map(drop));
    checks.run("shellcheck", || {
        let scripts = files(sh, &[".ci/run", "tools"])?;
        capture(sh.cmd(tools::SHELLCHECK.need(sh)?).args(scripts)).map(drop)
    });
    Ok(())
}
