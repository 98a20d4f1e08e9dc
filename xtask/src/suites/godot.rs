//! The packaged addon in the real engine: the editor binary, the editor itself, and an export.

use anyhow::{Result, ensure};
use xshell::{Cmd, Shell};

use super::{Checks, collect, replay};
use crate::godot::{Project, headless};
use crate::project::{capture, target};
use crate::tools;

pub const SCRIPTS: &[&str] = &[
    "devices",
    "interruptions",
    "stops",
    "gaps",
    "players",
    "clocks",
    "arcs",
    "cookbook",
    "combat",
    "combat_breaks",
    "safety",
    "threads",
];
const FRAME_LIMIT: u32 = 100_000;

pub fn run(sh: &Shell, checks: &mut Checks) -> Result<()> {
    let project = Project::new(sh, "godot-tests", &["examples/godot", "tests/godot"])?;
    in_game(sh, checks, "Godot", "", || project.command(sh));
    for rate in [30, 50, 60, 144] {
        let bodies =
            headless(project.command(sh), rate, FRAME_LIMIT, "bodies").arg(rate.to_string());
        collect(checks, &format!("bodies at {rate} Hz"), bodies);
    }
    for rate in [24, 144] {
        let script = headless(project.command(sh), rate, FRAME_LIMIT, "frame_rates");
        collect(checks, &format!("{rate} frames a second"), script);
    }
    let editor = ["--headless", "--editor", "--quit-after", "20000", "--", "editor"];
    collect(checks, "editor", project.command(sh).args(editor));
    tools::XDOTOOL.need(sh)?;
    let desktop = ["--max-fps", "60", "--quit-after", "5000", "--", "desktop"];
    collect(checks, "on a display", project.on_display(sh)?.args(desktop));
    let game = project.export(sh)?;
    in_game(sh, checks, "an exported game", "", || sh.cmd(&game));
    Ok(())
}

/// `drive` goes before this machine's paths.
pub fn in_game<'a>(
    sh: &Shell,
    checks: &mut Checks,
    host: &str,
    drive: &str,
    godot: impl Fn() -> Cmd<'a>,
) {
    replay(checks, host, |tape| {
        let files = [target("tape.txt"), target("results.txt")];
        sh.write_file(&files[0], tape)?;
        sh.remove_path(&files[1])?;
        let paths = files.iter().map(|file| format!("{drive}{}", file.display()));
        let (_, errors) = capture(headless(godot(), 60, 10, "runner").args(paths))?;
        ensure!(errors.is_empty(), "Godot printed:\n{errors}");
        Ok(sh.read_file(&files[1])?)
    });
    for script in SCRIPTS {
        collect(checks, &format!("{host}, {script}"), headless(godot(), 60, FRAME_LIMIT, script));
    }
}
