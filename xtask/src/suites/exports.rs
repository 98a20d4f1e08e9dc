//! The addon away from Debian's Godot: on the web, on Windows, and in Godot's own builds.

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use super::godot::{SCRIPTS, in_game};
use super::{Checks, platforms, replay, tally};
use crate::dist::platform::{WEB, WINDOWS};
use crate::export::{self, web_options};
use crate::godot::Project;
use crate::project::{capture, copy, target};
use crate::{browser, tools};

const SOURCES: &[&str] = &["examples/godot", "tests/godot"];

/// The tests that need only `GODOT`, and so run on any system.
pub fn any_godot(sh: &Shell, checks: &mut Checks) -> Result<()> {
    let project = Project::new(sh, "godot-any", SOURCES)?;
    in_game(sh, checks, "Godot", "", || project.command(sh));
    let (platform, processor) = match std::env::consts::OS {
        "windows" => ("Windows Desktop", "x86_64"),
        "macos" => ("macOS", std::env::consts::ARCH),
        _ => ("Linux", std::env::consts::ARCH),
    };
    let options = format!("binary_format/architecture={:?}", processor.replace("aarch64", "arm64"));
    checks.run("an export for this machine finds its library", || {
        advises(sh, &project, platform, &options, &[])
    });
    Ok(())
}

pub fn warnings(sh: &Shell, checks: &mut Checks) -> Result<()> {
    let project = export::project(sh, "godot-warnings", &["examples/godot"], &WEB)?;
    let [without, with] = [false, true].map(web_options);
    let cases: [(_, _, &str, &[_]); 4] = [
        ("the right web settings", "Web", &without, &[]),
        ("threads", "Web", &with, &[]),
        ("the default web settings", "Web", "", &["Turn on Extensions Support"]),
        (
            "a platform that we lack",
            "Linux",
            "binary_format/architecture=\"rv64\"",
            &["on rv64, only for"],
        ),
    ];
    for (name, platform, options, advice) in cases {
        checks.run(&format!("the advice on an export with {name}"), || {
            advises(sh, &project, platform, options, advice)
        });
    }
    checks.run("the export check is typed", || {
        copy("tests/godot/strict.cfg", project.dir.join("override.cfg"))?;
        copy("bindings/godot/src/export_check.gd", project.dir.join("check.gd"))?;
        let (_, errors) = capture(
            project.command(sh).args("--headless --check-only --script check.gd".split(' ')),
        )?;
        ensure!(errors.is_empty(), "{errors}");
        Ok(())
    });
    Ok(())
}

/// Exporting a pack needs no template.
fn advises(
    sh: &Shell,
    project: &Project,
    platform: &str,
    options: &str,
    advice: &[&str],
) -> Result<()> {
    let printed =
        export::run(sh, project, "--export-pack", platform, options, &target("game.pck"))?;
    let warnings: Vec<_> =
        printed.lines().filter(|line| line.contains("Leeway will not load")).collect();
    let as_expected = warnings.len() == advice.len()
        && warnings.iter().zip(advice).all(|(line, words)| line.contains(words));
    ensure!(as_expected && !printed.contains("SCRIPT ERROR"), "the export printed:\n{printed}");
    Ok(())
}

pub fn in_chromium(sh: &Shell, checks: &mut Checks, threads: bool) -> Result<()> {
    let project = export::project(sh, "godot-web", &[SOURCES, &["tests/web"]].concat(), &WEB)?;
    let page = export::web(sh, &project, "web-tests", threads)?;
    let headless =
        |script| browser::run(sh, &page, &["--headless", "--fixed-fps", "60", "--", script]);
    replay(checks, "Chromium", |tape| {
        sh.write_file(page.join("tape.txt"), tape)?;
        let printed = headless("web_runner")?;
        let rows = printed.lines().filter_map(|line| line.strip_prefix("results\t"));
        Ok(rows.collect::<Vec<_>>().join("\n").replace('\t', "\n"))
    });
    // A console has one stream for output and errors.
    let both = |printed: String| (printed.clone(), printed);
    for script in SCRIPTS {
        tally(checks, &format!("Chromium, {script}"), headless(script).map(both));
    }

    // The demo's settings, starting from the tests' scene.
    let settings = sh.read_file("examples/godot/project.godot")?;
    let start = "\n[application]\nrun/main_scene=\"res://main.tscn\"\n";
    sh.write_file(project.dir.join("project.godot"), settings + start)?;
    let play =
        browser::run(sh, &export::web(sh, &project, "web-keys", threads)?, &["--", "web_keys"]);
    tally(checks, "the demo in Chromium", play.map(both));
    Ok(())
}

pub fn under_wine(sh: &Shell, checks: &mut Checks) -> Result<()> {
    let game = export::windows(sh, &export::project(sh, "godot-wine", SOURCES, &WINDOWS)?)?;
    let (mingw, random) = (tools::MINGW.need(sh)?, game.with_file_name("bcryptprimitives.dll"));
    capture(cmd!(sh, "{mingw} -shared tests/wine/bcryptprimitives.c -o {random}"))?;
    let wine = platforms::wine(sh)?;
    in_game(sh, checks, "Godot under Wine", "Z:", || wine(&game));
    Ok(())
}
