//! The `upm` branch, from which Unity installs by a git URL.

use std::path::{self, Path};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use super::VERSION;
use super::archive::unpack;
use crate::project::{capture, target};

/// Pushes the Unity package that `dist` last wrote. It goes on top of the branch's history, because
/// projects lock the commit that they installed.
pub fn push(sh: &Shell, repository: &str) -> Result<()> {
    let work = tempfile::tempdir()?;
    unpack(&target("dist/leeway-unity.tgz"), work.path())
        .context("run `cargo xtask dist` first")?;
    let repository = match Path::new(repository).exists() {
        true => path::absolute(repository)?,
        false => repository.into(),
    };
    let _inside = sh.push_dir(work.path().join("package"));
    let git = || cmd!(sh, "git -c core.autocrlf=false -c user.name=Leeway -c user.email=");
    capture(git().args(["init", "--initial-branch=upm"]))?;
    let (branch, _) =
        capture(git().args(["ls-remote", "--"]).arg(&repository).arg("refs/heads/upm"))?;
    if !branch.is_empty() {
        capture(git().args(["fetch", "--"]).arg(&repository).arg("refs/heads/upm"))?;
        capture(git().args(["reset", "FETCH_HEAD"]))?;
    }
    // Many people's git ignores `*~`, which the samples' folder matches.
    capture(git().args(["add", "--all", "--force"]))?;
    if git().args(["status", "--porcelain"]).read()?.is_empty() {
        println!("the upm branch already holds this package");
        return Ok(());
    }
    capture(git().args(["commit", "--message", &format!("Leeway {VERSION}")]))?;
    capture(git().args(["push", "--"]).arg(&repository).arg("refs/heads/upm"))?;
    println!("pushed Leeway {VERSION} to the upm branch");
    Ok(())
}
