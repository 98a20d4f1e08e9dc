//! `cargo xtask dist`: the packages that users install.

pub mod archive;
pub mod build;
pub mod godot;
mod licences;
pub mod link;
pub mod manual;
pub mod nuget;
pub mod platform;
pub mod sdk;
mod toolchain;
pub mod unity;
pub mod upm;

use std::path::Path;

use anyhow::{Context, Result, ensure};
use xshell::Shell;

use crate::project::fresh_dir;
use crate::tools::{self, Missing};
use build::Built;
use platform::Platform;

pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Packages each of `platforms` whose toolchain is here, and returns those. A platform that has a
/// folder in `prebuilt` is taken from there.
pub fn run(
    sh: &Shell,
    platforms: &[&'static Platform],
    prebuilt: Option<&Path>,
) -> Result<Vec<Built>> {
    fresh_dir(sh, "dist")?;
    let (mut builds, mut left_out) = (vec![], vec![]);
    for &platform in platforms {
        let ready = prebuilt.map(|dir| dir.join(platform.name)).filter(|dir| dir.exists());
        let mut build = || {
            if let Some(dir) = &ready {
                builds.push(build::adopt(sh, platform, dir)?);
                return Ok(());
            }
            builds.push(build::core(sh, platform)?);
            build::extension(sh, &Built::of(platform)).context("its Godot extension")
        };
        match build() {
            Ok(()) => {}
            Err(error) if error.is::<Missing>() => left_out.push((platform.name, error)),
            Err(error) => return Err(error.context(platform.name)),
        }
    }
    for built in &builds {
        sdk::package(sh, built)?;
    }
    godot::package(sh, &builds)?;
    unity::package(sh, &builds)?;
    match tools::DOTNET_8.find() {
        Ok(dotnet) => nuget::package(sh, &builds, &dotnet)?,
        Err(error) => left_out.push(("NuGet", error)),
    }
    for (name, advice) in left_out {
        println!("left out for {name}: {advice:#}");
    }
    Ok(builds)
}

/// All the libraries of a platform.
pub fn complete(sh: &Shell, platform: &'static Platform) -> Result<Built> {
    let built = build::core(sh, platform)?;
    build::extension(sh, &built)?;
    Ok(built)
}

/// Checks the libraries in target/dist/platforms without running them.
pub fn inspect(sh: &Shell) -> Result<()> {
    let builds: Vec<Built> = platform::ALL
        .iter()
        .map(|platform| Built::of(platform))
        .filter(|built| sh.path_exists(&built.dir))
        .collect();
    ensure!(!builds.is_empty(), "nothing is built: run `cargo xtask dist --all` first");
    for built in builds {
        crate::binary::inspect(&built)?;
        println!("ok      {}", built.platform.name);
    }
    Ok(())
}
