//! Finds the programs that tasks need, and installs them on demand.
//!
//! Debian's packages go into the system. Everything else goes into the user's cache folder.

use std::fmt;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use xshell::{Shell, cmd};

/// A tool that is not here. A task that needs it is skipped, which in CI is a failure.
#[derive(Debug)]
pub struct Missing(pub String);

impl fmt::Display for Missing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Missing {}

#[derive(Clone, Copy)]
pub enum Source {
    /// Debian packages.
    Debian(&'static [&'static str]),
    /// A crate.
    Cargo(&'static str),
}

#[derive(Clone, Copy)]
pub struct Tool {
    program: &'static str,
    source: Source,
}

const fn debian(program: &'static str, packages: &'static [&'static str]) -> Tool {
    Tool { program, source: Source::Debian(packages) }
}

pub const CXX: Tool = debian("c++", &["g++"]);
pub const CLANG_FORMAT: Tool = debian("clang-format", &["clang-format"]);
pub const CLANG_TIDY: Tool = debian("clang-tidy", &["clang-tidy"]);
pub const CMAKE: Tool = debian("cmake", &["cmake", "make", "g++"]);
pub const PKG_CONFIG: Tool = debian("pkg-config", &["pkg-config"]);
pub const SHELLCHECK: Tool = debian("shellcheck", &["shellcheck"]);
pub const VALGRIND: Tool = debian("valgrind", &["valgrind"]);
pub const CARGO_FUZZ: Tool = Tool { program: "cargo-fuzz", source: Source::Cargo("cargo-fuzz") };
pub const CARGO_MUTANTS: Tool =
    Tool { program: "cargo-mutants", source: Source::Cargo("cargo-mutants") };

pub fn cache() -> Result<PathBuf> {
    Ok(dirs::cache_dir().context("this user has no cache folder")?.join("leeway"))
}

impl Tool {
    /// The program's path, if it is already here.
    pub fn find(self) -> Result<PathBuf> {
        let (own, advice) = match self.source {
            Source::Debian(packages) => (None, format!("Debian: {}", packages.join(" "))),
            Source::Cargo(name) => (Some("cargo/bin"), format!("cargo install {name}")),
        };
        let own = own.map(|dir| anyhow::Ok(cache()?.join(dir))).transpose()?;
        which::which_in(self.program, own, ".")
            .or_else(|_| which::which(self.program))
            .map_err(|_| anyhow!(Missing(format!("install {} ({advice})", self.program))))
    }

    /// The program's path, after installing it if that is needed and possible.
    pub fn need(self, sh: &Shell) -> Result<PathBuf> {
        if let Ok(path) = self.find() {
            return Ok(path);
        }
        match self.source {
            Source::Debian(packages) => install_debian(sh, packages)?,
            Source::Cargo(name) => {
                let root = cache()?.join("cargo");
                cmd!(sh, "cargo install --locked --root {root} {name}").run()?;
            }
        }
        self.find()
    }
}

/// Installs the packages that are absent. Does nothing on a system without apt.
pub fn install_debian(sh: &Shell, packages: &[&str]) -> Result<()> {
    if which::which("apt-get").is_err() || are_installed(sh, packages) {
        return Ok(());
    }
    let sudo = (cmd!(sh, "id -u").read()? != "0").then_some("sudo");
    let apt = || cmd!(sh, "env {sudo...} env DEBIAN_FRONTEND=noninteractive apt-get -qq");
    apt().arg("update").run()?;
    Ok(apt().args(["install", "-y", "--no-install-recommends"]).args(packages).run()?)
}

fn are_installed(sh: &Shell, packages: &[&str]) -> bool {
    let format = "${db:Status-Status}\n";
    let states = cmd!(sh, "dpkg-query -W -f {format} {packages...}").ignore_stderr().read();
    states.is_ok_and(|states| states.lines().all(|state| state == "installed"))
}
