//! Plays both demos with scripted input, and checks the GDScript sources' types.

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use super::{Checks, collect};
use crate::godot::headless;
use crate::project::{capture, copy, files};
use crate::{clients, demos};

pub fn godot(sh: &Shell, checks: &mut Checks) -> Result<()> {
    let project = demos::scripted_godot(sh)?;
    // The overlay's tests save and delete playtests, which must not be the user's own.
    let _user_folder = sh.push_env("XDG_DATA_HOME", crate::project::fresh_dir(sh, "godot-user")?);
    for (name, script) in [("the Godot demo", "demo_play"), ("the overlay", "demo_overlay")] {
        collect(checks, name, headless(project.command(sh).arg("main.tscn"), 60, 100_000, script));
    }

    copy("tests/godot/strict.cfg", project.dir.join("override.cfg"))?;
    for (source, folder) in [
        ("examples/godot/", ""),
        ("benches/godot/", ""),
        ("bindings/godot/addon/", "addons/leeway/"),
    ] {
        for file in files(sh, &[&format!("{source}*.gd")])? {
            checks.run(&format!("{file} is typed"), || {
                let script = file.replace(source, folder);
                let (_, errors) = capture(project.command(sh).args([
                    "--headless",
                    "--check-only",
                    "--script",
                    &script,
                ]))?;
                ensure!(errors.is_empty(), "{errors}");
                Ok(())
            });
        }
    }
    Ok(())
}

pub fn sdl(sh: &Shell, checks: &mut Checks) -> Result<()> {
    let includes = demos::sdl_includes(sh)?;
    checks.run("the SDL demo, with scripted keys", || {
        let options: Vec<&str> = includes.iter().map(String::as_str).collect();
        capture(sh.cmd(clients::link(sh, "tests/cpp/sdl_play.cpp", &options)?)).map(drop)
    });
    checks.run("the SDL demo builds, runs and closes", || {
        let demo = demos::sdl(sh)?;
        let command = cmd!(sh, "timeout --preserve-status 3 {demo}");
        let (output, _) = capture(command.env("SDL_VIDEODRIVER", "dummy"))?;
        ensure!(output.starts_with("Lost attempts: 0 of 0."), "it printed:\n{output}");
        Ok(())
    });
    Ok(())
}
