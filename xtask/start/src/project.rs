//! Where things are, and the file handling that all tasks share.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use xshell::{Cmd, Shell, cmd};

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("xtask lies inside the project")
}

pub fn target(path: &str) -> PathBuf {
    root().join("target").join(path)
}

/// A shell that stands in the project's root.
pub fn shell() -> Result<Shell> {
    let sh = Shell::new()?;
    sh.change_dir(root());
    sh.set_var("CARGO_TARGET_DIR", root().join("target"));
    sh.set_var("DOTNET_CLI_TELEMETRY_OPTOUT", "1");
    sh.set_var("DOTNET_NOLOGO", "1");
    sh.set_var("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1");
    // `cargo run` puts its debug build of Leeway on this path, ahead of the one under test.
    if let Some(paths) = env::var_os("LD_LIBRARY_PATH") {
        let others = env::split_paths(&paths)
            .filter(|path| !path.ends_with("debug") && !path.ends_with("debug/deps"));
        sh.set_var("LD_LIBRARY_PATH", env::join_paths(others)?);
    }
    Ok(sh)
}

/// The Rust target of this machine.
pub fn host(sh: &Shell) -> Result<String> {
    Ok(cmd!(sh, "rustc --print host-tuple").read()?)
}

/// An empty folder under `target`.
pub fn fresh_dir(sh: &Shell, path: &str) -> Result<PathBuf> {
    sh.remove_path(target(path))?;
    Ok(sh.create_dir(target(path))?)
}

/// The project's files that match git pathspecs, committed or not, relative to the root.
pub fn files(sh: &Shell, patterns: &[&str]) -> Result<Vec<String>> {
    let root = root();
    let list = cmd!(sh, "git -C {root} ls-files -co --exclude-standard -- {patterns...}").read()?;
    Ok(list.lines().filter(|file| root.join(file).exists()).map(String::from).collect())
}

/// Copies a file, and makes the folders that lead to it.
pub fn copy(from: impl AsRef<Path>, to: impl AsRef<Path>) -> Result<()> {
    let (from, to) = (root().join(from), to.as_ref());
    fs::create_dir_all(to.parent().context("a file has a folder")?)?;
    fs::copy(&from, to).with_context(|| format!("cannot copy {}", from.display()))?;
    Ok(())
}

/// Runs a command, and returns its standard output and standard error. Shows both on failure.
pub fn capture(command: Cmd<'_>) -> Result<(String, String)> {
    let line = command.to_string();
    let output = command.ignore_status().output()?;
    let [out, err] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    let last_lines =
        || out.lines().skip(out.lines().count().saturating_sub(40)).collect::<Vec<_>>().join("\n");
    ensure!(
        output.status.success(),
        "`{line}` failed ({}):\n{}\n{err}",
        output.status,
        last_lines()
    );
    Ok((out, err))
}

/// The entries that `names` picks from a table, or all of them.
pub fn choose<'a, T>(table: &'a [(&str, T)], names: &[&str]) -> Result<Vec<&'a (&'a str, T)>> {
    let known: Vec<&str> = table.iter().map(|entry| entry.0).collect();
    for name in names {
        ensure!(known.contains(name), "unknown name `{name}`: choose from {}", known.join(", "));
    }
    Ok(table.iter().filter(|entry| names.is_empty() || names.contains(&entry.0)).collect())
}
