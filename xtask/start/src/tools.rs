//! Finds the programs that tasks need, and installs them on demand.
//!
//! Debian's packages go into the system. Everything else goes into the user's cache folder.

use std::fmt;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use xshell::{Cmd, Shell, cmd};

use Source::{Cargo, Conda, Debian, Pip};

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
enum Source {
    Debian(&'static [&'static str]),
    Cargo,
    /// Packages for a Python environment of our own.
    Pip(&'static [&'static str]),
    /// conda-forge packages, and the folder of the program. Its first part names their prefix.
    Conda(&'static [&'static str], &'static str),
}

#[derive(Clone, Copy)]
pub struct Tool(&'static str, Source);

pub const CC: Tool = Tool("cc", Debian(&["gcc"]));
pub const CXX: Tool = Tool("c++", Debian(&["g++"]));
pub const CLANG_FORMAT: Tool = Tool("clang-format", Debian(&["clang-format"]));
pub const CLANG_TIDY: Tool = Tool("clang-tidy", Debian(&["clang-tidy"]));
pub const CMAKE: Tool = Tool("cmake", Debian(&["cmake", "make", "g++"]));
pub const PKG_CONFIG: Tool = Tool("pkg-config", Debian(&["pkg-config"]));
pub const SDL_CONFIG: Tool = Tool("sdl2-config", Debian(&["libsdl2-dev"]));
pub const XDOTOOL: Tool = Tool("xdotool", Debian(&["xdotool"]));
pub const XVFB: Tool =
    Tool("xvfb-run", Debian(&["xvfb", "xauth", "libgl1-mesa-dri", "libglx-mesa0"]));
pub const SHELLCHECK: Tool = Tool("shellcheck", Debian(&["shellcheck"]));
pub const VALGRIND: Tool = Tool("valgrind", Debian(&["valgrind"]));
pub const CARGO_FUZZ: Tool = Tool("cargo-fuzz", Cargo);
pub const CARGO_MUTANTS: Tool = Tool("cargo-mutants", Cargo);
pub const GDFORMAT: Tool = Tool("gdformat", Pip(&["gdtoolkit==4.*"]));
pub const GDLINT: Tool = Tool("gdlint", GDFORMAT.1);
pub const MONO: Tool = Tool("mono", Debian(&["mono-devel"]));
pub const DOTNET: Tool = Tool("dotnet", Conda(&["dotnet-sdk=10"], "dotnet/lib/dotnet"));
/// This SDK brings the .NET Standard 2.1 reference assembly with it.
pub const DOTNET_8: Tool = Tool("dotnet", Conda(&["dotnet-sdk=8"], "dotnet-8/lib/dotnet"));

pub const MINGW: Tool = Tool("x86_64-w64-mingw32-gcc", Debian(&["gcc-mingw-w64-x86-64"]));
pub const ZIGBUILD: Tool = Tool("cargo-zigbuild", Pip(&["cargo-zigbuild", "ziglang==0.15.*"]));
pub const RUST_WITH_SOURCE: Tool =
    Tool("cargo", Conda(&["rust=1.95.0", "rust-src=1.95.0"], "rust/bin"));
pub const ARM_GCC: Tool =
    Tool("aarch64-linux-gnu-gcc", Debian(&["gcc-aarch64-linux-gnu", "libc6-dev-arm64-cross"]));
pub const ARMV7_GCC: Tool =
    Tool("arm-linux-gnueabi-gcc", Debian(&["gcc-arm-linux-gnueabi", "libc6-dev-armel-cross"]));
pub const CHROMIUM: Tool = Tool("chromium", Debian(&["chromium"]));
pub const QEMU: Tool = Tool("qemu-aarch64", Debian(&["qemu-user"]));
pub const WINE: Tool = Tool("wine", Debian(&["wine", "wine64"]));
pub const NODE: Tool = Tool("node", Debian(&["nodejs"]));
pub const EMCC: Tool = Tool("emcc", Debian(&["emscripten"]));
pub const EMCC_3: Tool = Tool("emcc", Conda(&["emscripten=3.1.58"], "emscripten-3.1.58/bin"));
pub const EMCC_4: Tool = Tool("emcc", Conda(&["emscripten=4.0.9"], "emscripten-4.0.9/bin"));
pub const ACTIONLINT: Tool = Tool("actionlint", Conda(&["actionlint"], "actionlint/bin"));
const PYTHON: Tool = Tool("python3", Debian(&["python3-venv"]));

pub fn cache(path: &str) -> Result<PathBuf> {
    Ok(dirs::cache_dir().context("this user has no cache folder")?.join("leeway").join(path))
}

impl Tool {
    /// The program's path, if it is already here.
    pub fn find(self) -> Result<PathBuf> {
        let Self(program, source) = self;
        let (own, advice) = match source {
            Debian(packages) => (None, format!("on Debian: {}", packages.join(" "))),
            Cargo => (Some("cargo/bin"), format!("cargo install {program}")),
            Pip(packages) => {
                (Some("python/bin"), format!("pip install '{}'", packages.join("' '")))
            }
            Conda(_, folder) => (Some(folder), "or install micromamba, to have it fetched".into()),
        };
        let own = which::which_in(program, own.map(cache).transpose()?, ".");
        // Another cargo or emcc is not the version that was asked for.
        let any = !matches!(program, "cargo" | "emcc") || matches!(source, Debian(_));
        let found = own.ok().or_else(|| which::which(program).ok().filter(|_| any));
        found.ok_or_else(|| anyhow!(Missing(format!("install {program} ({advice})"))))
    }

    /// The program's path, after installing it if that is needed and possible.
    pub fn need(self, sh: &Shell) -> Result<PathBuf> {
        if let Ok(path) = self.find() {
            return Ok(path);
        }
        let Self(program, source) = self;
        match source {
            Debian(packages) => install_debian(sh, packages)?,
            Cargo => {
                let root = cache("cargo")?;
                cmd!(sh, "cargo install --locked --root {root} {program}").run()?;
            }
            Pip(packages) => {
                install_debian(sh, &["python3-venv"])?;
                let (python, venv) = (PYTHON.find()?, cache("python")?);
                cmd!(sh, "{python} -m venv {venv}").run()?;
                cmd!(sh, "{venv}/bin/pip install --quiet {packages...}").run()?;
            }
            Conda(packages, folder) if which::which("micromamba").is_ok() => {
                let prefix = cache(folder.split('/').next().unwrap_or(folder))?;
                cmd!(sh, "micromamba create -y -q -p {prefix} -c conda-forge {packages...}")
                    .run()?;
            }
            Conda(..) => {}
        }
        self.find()
    }

    /// A command for a program that needs its conda environment around it.
    pub fn command(self, sh: &Shell) -> Result<Cmd<'_>> {
        let program = self.need(sh)?;
        Ok(match (self.1, program.ancestors().nth(2)) {
            (Conda(..), Some(prefix)) => cmd!(sh, "micromamba run -p {prefix} {program}"),
            _ => sh.cmd(program),
        })
    }
}

/// Installs what builds for other platforms need, except the Android NDK.
pub fn install_cross_toolchains(sh: &Shell) -> Result<()> {
    [MINGW, ZIGBUILD, RUST_WITH_SOURCE, DOTNET_8]
        .iter()
        .try_for_each(|tool| tool.need(sh).map(drop))
}

/// The Godot editor: the one that `GODOT` names, or else Debian's, unpacked into the cache.
pub fn godot(sh: &Shell) -> Result<PathBuf> {
    if let Some(path) = std::env::var_os("GODOT") {
        return Ok(path.into());
    }
    if !is_debian() {
        return which::which("godot")
            .or(Err(anyhow!(Missing("set GODOT to Godot 4's program".into()))));
    }
    if !cache("debian-godot/ready")?.exists() {
        apt(sh)?.arg("update").run()?;
    }
    let folder = cache("")?;
    Ok(cmd!(sh, "tools/get-godot {folder}").read()?.into())
}

/// The release export template that goes with [`godot`].
pub fn godot_template(sh: &Shell) -> Result<PathBuf> {
    let template = godot(sh)?.with_file_name("godot-template-release");
    ensure!(
        template.exists(),
        Missing(format!("put the export template at {}", template.display()))
    );
    Ok(template)
}

pub fn is_debian() -> bool {
    std::path::Path::new("/usr/share/keyrings/debian-archive-keyring.gpg").exists()
}

fn apt(sh: &Shell) -> Result<Cmd<'_>> {
    let sudo = (cmd!(sh, "id -u").read()? != "0").then_some("sudo");
    Ok(cmd!(
        sh,
        "env {sudo...} env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=600"
    ))
}

/// Installs the packages that are absent. Does nothing on a system without apt.
pub fn install_debian(sh: &Shell, packages: &[&str]) -> Result<()> {
    if which::which("apt-get").is_err() || are_installed(sh, packages) {
        return Ok(());
    }
    apt(sh)?.arg("update").run()?;
    Ok(apt(sh)?.args(["install", "-y", "--no-install-recommends"]).args(packages).run()?)
}

fn are_installed(sh: &Shell, packages: &[&str]) -> bool {
    let format = "${db:Status-Status}\n";
    let states = cmd!(sh, "dpkg-query -W -f {format} {packages...}").ignore_stderr().read();
    states.is_ok_and(|states| states.lines().all(|state| state == "installed"))
}
