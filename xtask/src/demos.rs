//! Builds and starts the playable demos.

use std::path::PathBuf;

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::godot::Project;
use crate::project::{capture, root, target};
use crate::tools;

pub fn play_godot(sh: &Shell) -> Result<()> {
    Ok(Project::new(sh, "godot-demo", &["examples/godot"])?.command(sh).run()?)
}

/// The demo's project with the test scripts, which start from main.tscn.
pub fn scripted_godot(sh: &Shell) -> Result<Project> {
    Project::new(sh, "godot-demo-tests", &["tests/godot", "benches/godot", "examples/godot"])
}

/// Writes the README's picture.
pub fn picture(sh: &Shell) -> Result<()> {
    let options = "main.tscn --fixed-fps 60 --quit-after 50000 -- demo_picture".split(' ');
    capture(scripted_godot(sh)?.on_display(sh)?.args(options).arg(root().join("docs/demo.png")))?;
    println!("wrote docs/demo.png");
    Ok(())
}

/// Builds the SDL demo with CMake, and returns its program.
pub fn sdl(sh: &Shell) -> Result<PathBuf> {
    let (cmake, build) = (tools::CMAKE.need(sh)?, target("sdl-demo"));
    tools::SDL_CONFIG.need(sh)?;
    capture(cmd!(sh, "{cmake} -S examples/sdl -B {build} -DCMAKE_BUILD_TYPE=Release"))?;
    capture(cmd!(sh, "{cmake} --build {build}"))?;
    Ok(build.join("demo"))
}

/// The compiler options that find SDL's headers, without warning about them.
pub fn sdl_includes(sh: &Shell) -> Result<Vec<String>> {
    let flags = sh.cmd(tools::SDL_CONFIG.need(sh)?).arg("--cflags").read()?;
    Ok(flags.split_whitespace().map(|flag| flag.replace("-I", "-isystem")).collect())
}
