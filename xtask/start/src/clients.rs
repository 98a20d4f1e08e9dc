//! Compiles C and C++ programs against the real shared library.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX, EXE_EXTENSION};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Cmd, Shell, cmd};

use crate::project::{capture, host, root, target};
use crate::tools;

/// Builds the shared library as the README tells users to, and returns its path.
pub fn library(sh: &Shell) -> Result<PathBuf> {
    cmd!(sh, "cargo build --quiet --release").quiet().run()?;
    Ok(target("release").join(format!("{DLL_PREFIX}leeway{DLL_SUFFIX}")))
}

/// This machine's compiler for `source`, at its strictest, with Leeway's headers in reach.
pub fn compiler<'a>(sh: &'a Shell, source: &str) -> Result<Cmd<'a>> {
    let (cpp, host) = (source.ends_with("pp"), host(sh)?);
    if cpp && cfg!(target_os = "linux") {
        tools::CXX.need(sh)?;
    }
    let mut build = cc::Build::new();
    build.cpp(cpp).host(&host).target(&host).opt_level(2).debug(false).cargo_metadata(false);
    build.include(root().join("include")).include(root().join("bindings/cpp/include"));
    if host.ends_with("msvc") {
        build.std(if cpp { "c++17" } else { "c11" });
    } else {
        build.std(if cpp { "c++17" } else { "c99" }).warnings(true).warnings_into_errors(true);
        build.flag("-pedantic").flag("-Wshadow").flag("-Wconversion");
    }
    let tool = build.try_get_compiler()?;
    Ok(sh.cmd(tool.path()).args(tool.args()).envs(tool.get_envs()))
}

/// Links a program, and puts it beside the library, where every system finds that.
pub fn link(sh: &Shell, source: &str, options: &[&str]) -> Result<PathBuf> {
    let library = library(sh)?;
    let dir = library.parent().context("the library has a folder")?;
    let program = dir.join(source.replace(['/', '.'], "-")).with_extension(EXE_EXTENSION);
    let command = compiler(sh, source)?.arg(root().join(source)).args(options);
    let _objects_go_here = sh.push_dir(dir);
    capture(if cfg!(target_env = "msvc") {
        command.arg("leeway.dll.lib").arg(format!("/Fe{}", program.display()))
    } else if cfg!(windows) {
        command.arg(&library).arg("-o").arg(&program)
    } else {
        command.arg(&library).arg(rpath(dir)).arg("-o").arg(&program)
    })?;
    Ok(program)
}

/// Compiles one C file into a shared library of its own.
pub fn shared_library(sh: &Shell, source: &str, library: &Path) -> Result<()> {
    capture(compiler(sh, source)?.args([source, "-shared", "-o"]).arg(library)).map(drop)
}

pub fn rpath(dir: &Path) -> String {
    format!("-Wl,-rpath,{}", dir.display())
}

/// What an example prints.
pub fn run_example(sh: &Shell, source: &str) -> Result<String> {
    Ok(capture(sh.cmd(link(sh, source, &[])?))?.0)
}
