//! Uses the CMake and pkg-config packages from projects outside the checkout.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use super::Checks;
use super::c::{DASH_OUTPUT, JUMP_OUTPUT};
use crate::project::{capture, copy, files};
use crate::tools;

pub fn run(sh: &Shell, checks: &mut Checks) -> Result<()> {
    let (cmake, outside) = (tools::CMAKE.need(sh)?, tempfile::tempdir()?);
    let [repository, first, moved] =
        ["leeway", "first", "moved here"].map(|name| outside.path().join(name));
    for file in files(sh, &[])? {
        copy(&file, repository.join(&file))?;
    }
    for step in ["init -b main", "add .", "-c user.name=test -c user.email= commit -m copy"] {
        capture(cmd!(sh, "git -C {repository}").args(step.split(' ')))?;
    }

    checks.run("FetchContent from a git URL, and install", || {
        let url = format!("-DLEEWAY_URL=file://{}", repository.display());
        let build = build_game(sh, "fetch", outside.path(), &url)?;
        prints(sh, &build.join("game"), JUMP_OUTPUT)?;
        capture(cmd!(sh, "{cmake} --install {build} --prefix {first}"))?;
        sh.remove_path(build)?;
        Ok(fs::rename(&first, &moved)?)
    });
    use_installed(sh, checks, &moved)
}

/// Builds and runs games against an installed tree or an unpacked SDK.
pub fn use_installed(sh: &Shell, checks: &mut Checks, prefix: &Path) -> Result<()> {
    let outside = tempfile::tempdir()?;
    checks.run("find_package, shared and static", || {
        let option = format!("-DCMAKE_PREFIX_PATH={}", prefix.display());
        let build = build_game(sh, "find", outside.path(), &option)?;
        prints(sh, &build.join("game"), JUMP_OUTPUT)?;
        // A player has no SDK.
        let hidden = prefix.with_extension("hidden");
        fs::rename(prefix, &hidden)?;
        let result = prints(sh, &build.join("shared_game"), DASH_OUTPUT);
        fs::rename(&hidden, prefix)?;
        result
    });
    checks.run("pkg-config", || {
        tools::PKG_CONFIG.need(sh)?;
        let (game, lib) = (outside.path().join("dash"), prefix.join("lib"));
        // pkg-config escapes spaces for a shell to read, as make would have it.
        let line = r#"eval cc examples/c/dash.c $(pkg-config --cflags --libs leeway) '-o "$0"'"#;
        let command = cmd!(sh, "sh -c {line}").arg(&game);
        capture(command.env("PKG_CONFIG_PATH", lib.join("pkgconfig")))?;
        prints(sh, &game, DASH_OUTPUT)
    });
    Ok(())
}

fn build_game(sh: &Shell, name: &str, outside: &Path, option: &str) -> Result<PathBuf> {
    let source = outside.join(name);
    copy(format!("tests/cmake/{name}/CMakeLists.txt"), source.join("CMakeLists.txt"))?;
    copy("examples/cpp/jump.cpp", source.join("jump.cpp"))?;
    copy("examples/c/dash.c", source.join("dash.c"))?;
    let (cmake, build) = (tools::CMAKE.need(sh)?, source.join("build"));
    capture(cmd!(sh, "{cmake} -S {source} -B {build} {option}"))?;
    capture(cmd!(sh, "{cmake} --build {build}"))?;
    Ok(build)
}

fn prints(sh: &Shell, program: &Path, expected: &str) -> Result<()> {
    let (output, _) = capture(sh.cmd(program))?;
    ensure!(output == expected, "{} printed:\n{output}", program.display());
    Ok(())
}
