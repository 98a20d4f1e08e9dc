//! The Unity tarball on real Mono and .NET, its Unity parts against stand-ins, and NuGet.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;
use xshell::{Shell, cmd};

use super::{Checks, collect, replay};
use crate::csharp::{Runtime, UnityPackage};
use crate::dist::{self, platform::Platform};
use crate::project::{capture, copy, target};
use crate::{clients, tools};

const TESTS: &[&str] =
    &[":(glob)tests/csharp/*.cs", "examples/csharp/Rollback.cs", "examples/csharp/Combat.cs"];
const UNITY_TESTS: &[&str] =
    &["tests/csharp/Program.cs", ":(glob)tests/csharp/unity/*.cs", "examples/csharp/unity"];

/// What Unity and our assembly definition define for each version, with its usual Input System.
const UNITY_2021: &str = "UNITY_2021_3_OR_NEWER";
const UNITY_6: &str =
    "UNITY_2021_3_OR_NEWER;UNITY_2022_3_OR_NEWER;UNITY_6000_0_OR_NEWER;LEEWAY_PROJECT_ACTIONS";
const OLD_INPUT: &str = "ENABLE_LEGACY_INPUT_MANAGER";
const NEW_INPUT: &str = "ENABLE_INPUT_SYSTEM;LEEWAY_INPUT_SYSTEM";
const UI: &str = "LEEWAY_UI";
const EDITOR: &str = "UNITY_EDITOR";
const PROJECTS: &[(&str, &[&str])] = &[
    ("2021.3, Input Manager", &[UNITY_2021, OLD_INPUT, UI, EDITOR, "UNITY_IOS"]),
    ("2021.3, Input System", &[UNITY_2021, NEW_INPUT, UI, EDITOR]),
    ("2021.3, both, a player without UI", &[UNITY_2021, OLD_INPUT, NEW_INPUT]),
    ("6, Input Manager, an idle Input System", &[UNITY_6, OLD_INPUT, "LEEWAY_INPUT_SYSTEM", UI]),
    ("6, Input System", &[UNITY_6, NEW_INPUT, UI, EDITOR]),
    ("6, both", &[UNITY_6, OLD_INPUT, NEW_INPUT, UI, EDITOR]),
];

/// Users' scenes hold this GUID.
const JUMP_INPUT_GUID: &str = "7c812432532158c295f2dd39c3118957";

pub fn run(sh: &Shell, checks: &mut Checks) -> Result<()> {
    let package = UnityPackage::new(sh)?;
    checks.run("each file and folder has a .meta with its own GUID", || metas(sh, &package.dir));

    let program = package.program(sh, "tests", TESTS, &[])?;
    for runtime in [Runtime::Mono, Runtime::MonoPreemptive, Runtime::DotNet] {
        let (name, run) = (format!("{runtime:?}"), || runtime.run(sh, &program));
        replay(checks, &name, |tape| Ok(capture(run()?.arg("Runner").stdin(tape))?.0));
        collect(checks, &name, run()?);
    }
    checks.run("a missing or old library says what to do", || bad_libraries(sh, &program));

    for (name, defines) in PROJECTS {
        let program = package.program(sh, "unity", UNITY_TESTS, defines)?;
        collect(checks, &format!("stand-ins for {name}"), Runtime::Mono.run(sh, &program)?);
    }
    for player in ["UNITY_IOS", "UNITY_WEBGL"] {
        checks.run(&format!("{player} links the library in"), || {
            let program =
                package.program(sh, "unity", UNITY_TESTS, &[UNITY_2021, OLD_INPUT, player])?;
            let name = Runtime::Mono.run(sh, &program)?.arg("LibraryName").read()?;
            ensure!(name == "__Internal", "it loads {name}");
            Ok(())
        });
    }
    checks.run("a console project runs from the NuGet package", || nuget(sh));
    Ok(())
}

pub fn metas(sh: &Shell, package: &Path) -> Result<()> {
    let mut guids = BTreeSet::new();
    for entry in WalkDir::new(package).min_depth(1) {
        let path = entry?.path().to_string_lossy().into_owned();
        if let Some(asset) = path.strip_suffix(".meta") {
            ensure!(sh.path_exists(asset), "{path} describes nothing");
        } else if !path.ends_with('~') {
            let meta = sh.read_file(format!("{path}.meta"))?;
            let guid =
                meta.lines().find_map(|line| line.strip_prefix("guid: ")).context("no GUID")?;
            ensure!(guid.len() == 32 && guids.insert(guid.to_owned()), "{path} has a bad GUID");
            ensure!((guid == JUMP_INPUT_GUID) == path.ends_with("/JumpInput.cs"), "{path}: {guid}");
            let is_plugin = path.contains("/Plugins/") && Path::new(&path).is_file();
            ensure!(meta.contains("PluginImporter") == is_plugin, "{path} has the wrong importer");
        }
    }
    ensure!(guids.contains(JUMP_INPUT_GUID), "JumpInput.cs is missing");
    Ok(())
}

fn bad_libraries(sh: &Shell, program: &Path) -> Result<()> {
    let library = program.with_file_name(Platform::host()?.library("leeway"));
    clients::shared_library(sh, "tests/csharp/old_library.c", &library)?;
    for cause in ["is too old", "could not be loaded"] {
        for runtime in [Runtime::Mono, Runtime::DotNet] {
            let (message, _) = capture(runtime.run(sh, program)?.arg("BadLibrary"))?;
            ensure!(
                message.contains(cause) && message.contains("Install the"),
                "it said {message}"
            );
        }
        sh.remove_path(&library)?;
    }
    Ok(())
}

fn nuget(sh: &Shell) -> Result<()> {
    dist::nuget::package(
        sh,
        &[dist::build::core(sh, Platform::host()?)?],
        &tools::DOTNET_8.need(sh)?,
    )?;
    let (dotnet, outside, packages) =
        (tools::DOTNET.need(sh)?, tempfile::tempdir()?, target("dist"));
    let _inside = sh.push_dir(sh.create_dir(outside.path().join("game"))?);
    let _fresh_cache = sh.push_env("NUGET_PACKAGES", outside.path().join("cache"));
    let _runtime = sh.push_env("DOTNET_ROOT", dotnet.canonicalize()?.with_file_name(""));
    sh.write_file(
        "nuget.config",
        "<configuration><packageSources><clear/></packageSources></configuration>",
    )?;
    capture(cmd!(sh, "{dotnet} new console --no-update-check"))?;
    capture(cmd!(sh, "{dotnet} add package Leeway --source {packages}"))?;
    manual(sh, &outside.path().join("cache/leeway").join(dist::VERSION))?;
    copy("examples/csharp/Program.cs", sh.current_dir().join("Program.cs"))?;
    let (output, _) = capture(cmd!(sh, "{dotnet} run --disable-build-servers"))?;
    let last_lines = "combo: True, charging: True\npending again after the rollback: True\n";
    let jumped =
        output.starts_with("Ground jump on tick 5\n") && output.contains("Lost attempts: 0");
    ensure!(jumped && output.ends_with(last_lines), "it printed:\n{output}");
    Ok(())
}

/// The installed NuGet package names its first page, and has what its pages link to.
fn manual(sh: &Shell, package: &Path) -> Result<()> {
    let manifest = sh.read_file(package.join("leeway.nuspec"))?;
    ensure!(manifest.contains("<readme>README.md</readme>"), "{manifest}");
    super::packages::links_lead_somewhere(sh, package)
}
