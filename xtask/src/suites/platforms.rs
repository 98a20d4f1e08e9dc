//! The same answers everywhere: the packaged libraries under Wine, QEMU and Node.
//!
//! A trace's right results come from the Rust core on this machine, events and snapshot bytes alike.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use xshell::{Cmd, Shell, cmd};

use super::{Checks, cmake, replay};
use crate::binary::inspect;
use crate::dist::platform::{self, LINUX_ARM, Platform, WEB, WINDOWS};
use crate::dist::{self, archive::unpack, build};
use crate::project::{capture, copy, fresh_dir, target};
use crate::tools::{self, Tool};

struct Emscripten {
    name: &'static str,
    emcc: Tool,
    /// -O2 runs the optimiser, which is what refuses WebAssembly features newer than itself.
    level: &'static str,
}

const DEBIAN: Emscripten =
    Emscripten { name: "Debian's Emscripten", emcc: tools::EMCC, level: "-O2" };
const CONDA_3: Emscripten =
    Emscripten { name: "Emscripten 3.1.58", emcc: tools::EMCC_3, level: "-O2" };
/// conda-forge pairs it with an optimiser that is too old for any program.
const CONDA_4: Emscripten =
    Emscripten { name: "Emscripten 4.0.9", emcc: tools::EMCC_4, level: "-O1" };

/// What the test run checks: the core on each platform that can run here, and this machine's
/// packages.
pub fn quick(sh: &Shell, checks: &mut Checks) -> Result<()> {
    tools::install_cross_toolchains(sh)?;
    let host = dist::run(sh, &[Platform::host()?], None)?.remove(0);
    checks.run("this machine's libraries", || inspect(&host));
    checks.run("the packages list what they hold", || listings(sh, &[host.platform]));
    let outside = tempfile::tempdir()?;
    unpack(&dist::sdk::package(sh, &host)?, &outside.path().join("any folder"))?;
    cmake::use_installed(sh, checks, &sh.read_dir(outside.path().join("any folder"))?[0])?;
    checks.run("beside another Rust static library", || {
        let program = target("two-libraries");
        let command = cmd!(sh, "cc -Iinclude tests/c/two_libraries.c -o {program}");
        capture(command.args(two_libraries(sh, &host)?))?;
        capture(sh.cmd(&program)).map(drop)
    });

    let [windows, arm, web] =
        [&WINDOWS, &LINUX_ARM, &WEB].map(|platform| build::core(sh, platform));
    let (windows, arm, web) = (windows?, arm?, web?);
    for built in [&windows, &arm, &web] {
        checks.run(&format!("the {} libraries", built.platform.name), || inspect(built));
    }
    under_wine(sh, checks, &windows)?;
    under_qemu(sh, checks, &arm)?;
    under_node(sh, checks, &web, &DEBIAN)
}

/// `cargo xtask platforms`: also builds and inspects every package, and tries more Emscriptens.
pub fn full(sh: &Shell, checks: &mut Checks) -> Result<()> {
    quick(sh, checks)?;
    let builds = dist::run(sh, platform::ALL, None)?;
    let platforms: Vec<_> = builds.iter().map(|built| built.platform).collect();
    checks.run("the packages list what they hold", || listings(sh, &platforms));
    for built in &builds {
        checks.run(&format!("all {} libraries", built.platform.name), || inspect(built));
        if built.platform == &WEB {
            under_node(sh, checks, built, &CONDA_3)?;
            under_node(sh, checks, built, &CONDA_4)?;
            checks.run("WebAssembly beside another Rust static library", || {
                let program =
                    emscripten(sh, &CONDA_4, "two_libraries", &two_libraries(sh, built)?)?;
                capture(sh.cmd(tools::NODE.need(sh)?).arg(program)).map(drop)
            });
        }
    }
    Ok(())
}

/// Linker arguments that take in the whole of both static libraries.
fn two_libraries(sh: &Shell, built: &build::Built) -> Result<[PathBuf; 4]> {
    let other = target("libother.a");
    sh.write_file(&other, build::plain_static_library(sh, built.platform, "other")?)?;
    Ok([
        "-Wl,--whole-archive".into(),
        built.dir.join("libleeway.a"),
        "-Wl,--no-whole-archive".into(),
        other,
    ])
}

fn listings(sh: &Shell, platforms: &[&Platform]) -> Result<()> {
    let dir = fresh_dir(sh, "listings")?;
    unpack(&target("dist/leeway-godot.zip"), &dir)?;
    unpack(&target("dist/leeway-unity.tgz"), &dir)?;
    let addon = dir.join("addons/leeway");
    let manifest = sh.read_file(addon.join("leeway.gdextension"))?;
    let listed: Vec<_> = manifest.split('"').filter(|part| part.starts_with("bin/")).collect();
    ensure!(listed.iter().all(|path| addon.join(path).exists()), "{manifest}");
    ensure!(
        listed.len() == platforms.iter().filter_map(|platform| platform.godot).count(),
        "{manifest}"
    );
    let licences = sh.read_file(addon.join("THIRD-PARTY-LICENSES.txt"))?;
    ensure!(
        licences.contains("Mozilla Public License") && licences.contains("== glam"),
        "{licences}"
    );

    let folders =
        sh.read_dir(dir.join("package/Plugins"))?.into_iter().filter(|path| path.is_dir());
    ensure!(folders.count() == platforms.iter().filter_map(|platform| platform.unity).count());
    super::csharp::metas(sh, &dir.join("package"))
}

/// Replays the tapes and tries bad input. `link` builds a C test, and `start` runs the program.
fn clients<'a>(
    checks: &mut Checks,
    host: &str,
    link: impl Fn(&str) -> Result<PathBuf>,
    start: impl Fn(&Path) -> Cmd<'a>,
) {
    replay(checks, host, |tape| Ok(capture(start(&link("runner")?).stdin(tape))?.0));
    checks.run(&format!("{host} refuses bad input"), || {
        capture(start(&link("bad_input")?)).map(drop)
    });
}

fn compile(
    compiler: Cmd<'_>,
    test: &str,
    libraries: &[PathBuf],
    program: PathBuf,
) -> Result<PathBuf> {
    let command = compiler.args(["-Iinclude", &format!("tests/c/{test}.c")]).args(libraries);
    capture(command.arg("-o").arg(&program))?;
    Ok(program)
}

fn under_wine(sh: &Shell, checks: &mut Checks, built: &build::Built) -> Result<()> {
    let (mingw, wine, dir) =
        (tools::MINGW.need(sh)?, tools::WINE.need(sh)?, fresh_dir(sh, "wine")?);
    copy(built.core(), dir.join("leeway.dll"))?;
    let _prefix = sh.push_env("WINEPREFIX", tools::cache("wine")?);
    let _quiet = sh.push_env("WINEDEBUG", "-all");
    let _no_installers = sh.push_env("WINEDLLOVERRIDES", "mscoree,mshtml=");
    for library in ["libleeway.dll.a", "libleeway.a"] {
        let link = |test: &str| {
            compile(sh.cmd(&mingw), test, &[built.dir.join(library)], dir.join("test.exe"))
        };
        clients(checks, &format!("Wine with {library}"), link, |program| {
            cmd!(sh, "{wine} {program}")
        });
    }
    Ok(())
}

fn under_qemu(sh: &Shell, checks: &mut Checks, built: &build::Built) -> Result<()> {
    let (gcc, qemu, dir) = (tools::ARM_GCC.need(sh)?, tools::QEMU.need(sh)?, &built.dir);
    let link = |test: &str| compile(sh.cmd(&gcc), test, &[built.core()], target("arm64-test"));
    clients(checks, "QEMU", link, |program| {
        cmd!(sh, "{qemu} -L /usr/aarch64-linux-gnu -E LD_LIBRARY_PATH={dir} {program}")
    });
    Ok(())
}

fn under_node(
    sh: &Shell,
    checks: &mut Checks,
    built: &build::Built,
    with: &Emscripten,
) -> Result<()> {
    let node = tools::NODE.need(sh)?;
    let link = |test: &str| emscripten(sh, with, test, &[built.core()]);
    clients(checks, &format!("Node with {}", with.name), link, |program| {
        cmd!(sh, "{node} {program}")
    });
    Ok(())
}

fn emscripten(sh: &Shell, with: &Emscripten, test: &str, libraries: &[PathBuf]) -> Result<PathBuf> {
    // Only Debian's own Node looks here for the modules of Debian's Emscripten.
    let _modules = sh.push_env("NODE_PATH", "/usr/share/nodejs");
    let options =
        [with.level, "-sSINGLE_FILE", "-sEXIT_RUNTIME", "-sNODERAWFS", "-sTOTAL_STACK=1048576"];
    compile(
        with.emcc.command(sh)?.args(options),
        test,
        libraries,
        fresh_dir(sh, "wasm")?.join("test.js"),
    )
}
