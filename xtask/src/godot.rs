//! Sets up Godot projects around the packaged addon, and runs them.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use xshell::{Cmd, Shell, cmd};

use crate::dist::{self, platform::Platform};
use crate::project::{capture, copy, files, fresh_dir};
use crate::{export, tools};

pub struct Project {
    godot: PathBuf,
    pub dir: PathBuf,
}

impl Project {
    /// Unzips the addon into an empty folder under target, and copies each folder of `sources`
    /// over it.
    pub fn new(sh: &Shell, name: &str, sources: &[&str]) -> Result<Self> {
        let this = Self { godot: tools::godot(sh)?, dir: fresh_dir(sh, name)? };
        let addon = dist::godot::package(sh, &[dist::complete(sh, Platform::host()?)?])?;
        dist::archive::unpack(&addon, &this.dir)?;
        for source in sources {
            for file in files(sh, &[source])? {
                copy(&file, this.dir.join(Path::new(&file).strip_prefix(source)?))?;
            }
        }
        // Godot aborts on exit if an import is where it first meets an extension
        // (godotengine/godot#111048).
        let list = this.dir.join(".godot/extension_list.cfg");
        sh.write_file(list, "res://addons/leeway/leeway.gdextension\n")?;
        let (_, errors) = capture(this.command(sh).args(["--headless", "--import"]))?;
        ensure!(!errors.contains("ERROR"), "the import printed:\n{errors}");
        Ok(this)
    }

    pub fn command<'a>(&self, sh: &'a Shell) -> Cmd<'a> {
        let (godot, dir) = (&self.godot, &self.dir);
        cmd!(sh, "{godot} --path {dir}")
    }

    /// Godot on a virtual display.
    pub fn on_display<'a>(&self, sh: &'a Shell) -> Result<Cmd<'a>> {
        let (xvfb, godot, dir) = (tools::XVFB.need(sh)?, &self.godot, &self.dir);
        Ok(cmd!(sh, "{xvfb} --auto-servernum {godot} --path {dir} --audio-driver Dummy"))
    }

    /// Exports a release build, and returns its program.
    pub fn export(&self, sh: &Shell) -> Result<PathBuf> {
        let template = tools::godot_template(sh)?;
        let architecture = std::env::consts::ARCH.replace("aarch64", "arm64");
        let options = format!(
            "custom_template/release={template:?}\nbinary_format/architecture=\"{architecture}\""
        );
        let game = fresh_dir(sh, "godot-export")?.join("game");
        export::run(sh, self, "--export-release", "Linux", &options, &game)?;
        Ok(game)
    }
}

/// Runs a script of tests/godot at full speed. The frame limit ends a script that has failed.
pub fn headless<'a>(
    godot: Cmd<'a>,
    frames_a_second: u32,
    frame_limit: u32,
    script: &str,
) -> Cmd<'a> {
    let [rate, limit] = [frames_a_second, frame_limit].map(|number| number.to_string());
    godot.args(["--headless", "--fixed-fps", &rate, "--quit-after", &limit, "--", script])
}
