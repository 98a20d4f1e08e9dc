//! Finds a way to compile for a Rust target on this machine, or says what to install.

use std::env::{self, consts};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use xshell::{Cmd, Shell, cmd};

use super::platform::{Os, WINDOWS_MSVC};
use crate::project::host;
use crate::tools::{self, Missing};

const GLIBC: &str = "2.17";
const ANDROID_API: u32 = 21;

pub struct Toolchain {
    cargo: PathBuf,
    /// What `--target` is given.
    target: String,
    /// Folders to search for programs first.
    path: Vec<PathBuf>,
    env: Vec<(String, OsString)>,
    /// The target's standard library is not installed, or will not do.
    builds_std: bool,
}

impl Toolchain {
    /// Only the Godot extension, which holds Rust's runtime, needs the platform's own linker.
    pub fn find(sh: &Shell, os: Os, target: &str, for_extension: bool) -> Result<Self> {
        let mut this = Self {
            cargo: "cargo".into(),
            target: target.into(),
            path: vec![],
            env: vec![],
            builds_std: false,
        };
        let prefix = format!("CARGO_TARGET_{}", target.to_uppercase().replace('-', "_"));
        if for_extension && let Some(linker) = this.find_linker(sh, os)? {
            this.env.push((format!("{prefix}_LINKER"), linker.into()));
        }
        let flags = match os {
            Os::Android if for_extension => "-Clink-arg=-Wl,-z,max-page-size=16384",
            Os::Web if for_extension => "-Zdefault-visibility=hidden -Crelocation-model=pic",
            // Unity pins old Emscripten versions, whose tools refuse newer WebAssembly features.
            Os::Web => "-Ctarget-cpu=mvp -Crelocation-model=static",
            // Players should not need the Visual C++ redistributable.
            Os::Windows if for_extension && target == WINDOWS_MSVC => {
                "-Ctarget-feature=+crt-static"
            }
            _ => "",
        };
        this.env.push((format!("{prefix}_RUSTFLAGS"), flags.into()));
        let std = cmd!(sh, "rustc --print target-libdir --target {target}").read()?;
        if os == Os::Web || !sh.path_exists(std) {
            this.find_std_source(sh, os)?;
        }
        Ok(this)
    }

    pub fn add_flags(&mut self, more: &str) {
        for (_, flags) in self.env.iter_mut().filter(|(name, _)| name.ends_with("_RUSTFLAGS")) {
            flags.push(format!(" {more}"));
        }
    }

    fn find_linker(&mut self, sh: &Shell, os: Os) -> Result<Option<PathBuf>> {
        match os {
            // The addon's build also makes the core's shared library, which nothing reads.
            Os::Ios | Os::Web => {
                let advice =
                    || Missing("put a `true` program on the PATH, as Git Bash does".into());
                return Ok(Some(which::which("true").map_err(|_| advice())?));
            }
            Os::Android => return android_linker().map(Some),
            Os::Windows if !cfg!(windows) => return tools::MINGW.find().map(Some),
            Os::Mac if !cfg!(target_os = "macos") => self.use_zig()?,
            Os::Linux => match self.use_zig() {
                Ok(()) => self.target = format!("{}.{GLIBC}", self.target),
                Err(error) if self.target == host(sh)? => {
                    println!("note: this build needs this machine's glibc; for {GLIBC}, {error}");
                }
                Err(error) => return Err(error),
            },
            _ => {}
        }
        Ok(None)
    }

    fn use_zig(&mut self) -> Result<()> {
        self.cargo = tools::ZIGBUILD.find()?;
        self.path.extend(self.cargo.parent().map(PathBuf::from));
        Ok(())
    }

    fn find_std_source(&mut self, sh: &Shell, os: Os) -> Result<()> {
        let sysroot = cmd!(sh, "rustc --print sysroot").read()?;
        if !Path::new(&sysroot).join("lib/rustlib/src/rust/library/Cargo.lock").exists() {
            let Ok(cargo) = tools::RUST_WITH_SOURCE.find() else {
                let target = self.target.trim_end_matches(GLIBC).trim_end_matches('.');
                let part = match os {
                    Os::Web => "component add rust-src".into(),
                    _ => format!("target add {target}"),
                };
                bail!(Missing(format!("run `rustup {part}`, or `cargo xtask setup`")));
            };
            self.env.push(("RUSTC".into(), cargo.with_file_name("rustc").into()));
            self.env.push(("CARGO".into(), cargo.clone().into()));
            // Otherwise this rustc would load the compiler library, and the sysroot, of the other.
            self.env.push(("LD_LIBRARY_PATH".into(), "".into()));
            self.path.extend(cargo.parent().map(PathBuf::from));
            if self.cargo == Path::new("cargo") {
                self.cargo = cargo;
            }
            // Two compilers in one folder would keep rebuilding each other's build scripts.
            self.env.push(("CARGO_TARGET_DIR".into(), crate::project::target("cross").into()));
        }
        self.env.push(("RUSTC_BOOTSTRAP".into(), "1".into()));
        self.builds_std = true;
        Ok(())
    }

    /// `cargo rustc` for the target. `std` names the standard crates that the build needs.
    pub fn rustc<'a>(&self, sh: &'a Shell, std: &str) -> Result<Cmd<'a>> {
        let inherited = env::var_os("PATH").unwrap_or_default();
        let path = env::join_paths(self.path.iter().cloned().chain(env::split_paths(&inherited)))?;
        let (cargo, target) = (&self.cargo, &self.target);
        let build_std = self.builds_std.then(|| format!("-Zbuild-std={std}"));
        let command = cmd!(sh, "{cargo} rustc --locked --target {target} {build_std...}");
        Ok(command.env("PATH", path).envs(self.env.iter().cloned()))
    }
}

fn android_linker() -> Result<PathBuf> {
    let Some(ndk) = env::var_os("ANDROID_NDK_HOME") else {
        bail!(Missing("install the Android NDK, and set ANDROID_NDK_HOME to its folder".into()));
    };
    let system = if cfg!(target_os = "macos") { "darwin" } else { consts::OS };
    let tools = Path::new(&ndk).join(format!("toolchains/llvm/prebuilt/{system}-x86_64/bin"));
    let name = format!("aarch64-linux-android{ANDROID_API}-clang");
    which::which_in(&name, Some(&tools), ".").map_err(|_| {
        Missing(format!("ANDROID_NDK_HOME is no NDK: {} has no {name}", tools.display())).into()
    })
}
