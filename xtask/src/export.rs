//! Exports a Godot project to platforms other than this machine's.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::dist::platform::{Platform, WEB};
use crate::dist::{self, archive::unpack};
use crate::godot::Project;
use crate::project::{capture, fresh_dir};
use crate::tools;

pub fn web_options(threads: bool) -> String {
    format!("variant/extensions_support=true\nvariant/thread_support={threads}")
}

/// A project whose addon also has `platform`.
pub fn project(
    sh: &Shell,
    name: &str,
    sources: &[&str],
    platform: &'static Platform,
) -> Result<Project> {
    let project = Project::new(sh, name, sources)?;
    let builds = [dist::build::Built::of(Platform::host()?), dist::complete(sh, platform)?];
    unpack(&dist::godot::package(sh, &builds)?, &project.dir)?;
    Ok(project)
}

/// Exports with one preset, and returns what Godot printed. `mode` is an `--export-…` option.
pub fn run(
    sh: &Shell,
    project: &Project,
    mode: &str,
    platform: &str,
    options: &str,
    to: &Path,
) -> Result<String> {
    let preset = format!(
        "[preset.0]\nname=\"Game\"\nplatform=\"{platform}\"\nrunnable=true\n\
         export_filter=\"all_resources\"\ninclude_filter=\"\"\nexclude_filter=\"addons/editor_test/*\"\n\
         [preset.0.options]\n{options}\n"
    );
    sh.write_file(project.dir.join("export_presets.cfg"), preset)?;
    let (output, errors) = capture(project.command(sh).args(["--headless", mode, "Game"]).arg(to))?;
    Ok(output + &errors)
}

/// Exports a page, and returns its folder.
pub fn web(sh: &Shell, project: &Project, folder: &str, threads: bool) -> Result<PathBuf> {
    let page = fresh_dir(sh, folder)?;
    let system = if threads { "web-threads" } else { "web" };
    release(sh, project, system, "Web", &web_options(threads), &page.join("index.html"))?;
    Ok(page)
}

/// Exports a game, and returns its program.
pub fn windows(sh: &Shell, project: &Project) -> Result<PathBuf> {
    let game = fresh_dir(sh, "godot-windows")?.join("game.exe");
    release(
        sh,
        project,
        "windows",
        "Windows Desktop",
        "application/modify_resources=false",
        &game,
    )?;
    Ok(game)
}

/// `cargo xtask web-demo`.
pub fn web_demo(sh: &Shell) -> Result<()> {
    web(sh, &project(sh, "godot-demo", &["examples/godot"], &WEB)?, "web-demo", false)?;
    println!("wrote target/web-demo");
    Ok(())
}

fn release(
    sh: &Shell,
    project: &Project,
    system: &str,
    platform: &str,
    options: &str,
    to: &Path,
) -> Result<()> {
    let options = format!("{options}\ncustom_template/release={:?}", template(sh, system)?);
    let printed = run(sh, project, "--export-release", platform, &options, to)?;
    ensure!(!printed.contains("will not load"), "the export printed:\n{printed}");
    Ok(())
}

/// The release template that the environment names, or else a small one from Debian's sources.
fn template(sh: &Shell, system: &str) -> Result<PathBuf> {
    let variable = format!("GODOT_{}_TEMPLATE", system.to_uppercase().replace('-', "_"));
    if let Some(path) = env::var_os(&variable) {
        return Ok(std::path::absolute(path)?);
    }
    ensure!(
        tools::is_debian(),
        tools::Missing(format!("set {variable} to Godot's release template"))
    );
    tools::install_debian(
        sh,
        &["python3-venv", "dpkg-dev", "g++-mingw-w64-x86-64-posix", "llvm", "lld"],
    )?;
    let work = tools::cache("web-template")?;
    Ok(cmd!(sh, "tools/build-godot-template {system} {work}").read()?.into())
}
