//! The same answers everywhere: the packaged libraries under Wine, QEMU and Node.
//!
//! A trace's right results come from the Rust core on this machine, events and snapshot bytes alike.

use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::{Cmd, Shell, cmd};

use super::{Checks, cmake, packages, replay};
use crate::binary::inspect;
use crate::dist::platform::{
    self, ANDROID, ANDROID_ARMV7, ANDROID_X86_64, LINUX_ARM, Os, Platform, WEB, WINDOWS,
};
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
    let outside = tempfile::tempdir()?;
    unpack(&dist::sdk::package(sh, &host)?, &outside.path().join("any folder"))?;
    cmake::use_installed(sh, checks, &sh.read_dir(outside.path().join("any folder"))?[0])?;
    checks.run("beside another Rust static library", || {
        let program = target("two-libraries");
        let command = cmd!(sh, "cc -Iinclude tests/c/two_libraries.c -o {program}");
        capture(command.args(two_libraries(sh, &host)?))?;
        capture(sh.cmd(&program)).map(drop)
    });

    let [windows, arm, android] =
        [&WINDOWS, &LINUX_ARM, &ANDROID_ARMV7].map(|platform| build::core(sh, platform));
    let builds = [host, windows?, arm?, android?, dist::complete(sh, &WEB)?];
    let [_, windows, arm, android, web] = &builds;
    for built in &builds[1..] {
        checks.run(&format!("the {} libraries", built.platform.name), || inspect(built));
    }
    checks.run("each library claims only its own systems", || packages::claims(sh));
    checks.run("the packages list what they hold", || packages::listings(sh, &builds));
    checks.run("the upm branch holds the Unity package", || packages::upm_branch(sh));
    under_wine(sh, checks, windows)?;
    under_qemu(sh, checks, arm)?;
    under_qemu(sh, checks, android)?;
    under_node(sh, checks, web, &DEBIAN)
}

/// Also builds and inspects every package, and tries more Emscriptens.
pub fn full(sh: &Shell, checks: &mut Checks) -> Result<()> {
    quick(sh, checks)?;
    let builds = dist::run(sh, platform::ALL, None)?;
    checks.run("all packages list what they hold", || packages::listings(sh, &builds));
    for built in &builds {
        checks.run(&format!("all {} libraries", built.platform.name), || inspect(built));
        if [&ANDROID, &ANDROID_X86_64].contains(&built.platform) {
            under_qemu(sh, checks, built)?;
        }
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

/// Makes commands that run a Windows program.
pub fn wine<'a>(sh: &'a Shell) -> Result<impl Fn(&Path) -> Cmd<'a>> {
    let (wine, prefix) = (tools::WINE.need(sh)?, tools::cache("wine")?);
    let quiet = [("WINEDEBUG", "-all"), ("WINEDLLOVERRIDES", "mscoree,mshtml=")];
    Ok(move |program: &Path| cmd!(sh, "{wine} {program}").env("WINEPREFIX", &prefix).envs(quiet))
}

fn under_wine(sh: &Shell, checks: &mut Checks, built: &build::Built) -> Result<()> {
    let (mingw, wine, dir) = (tools::MINGW.need(sh)?, wine(sh)?, fresh_dir(sh, "wine")?);
    copy(built.core(), dir.join("leeway.dll"))?;
    for library in ["libleeway.dll.a", "libleeway.a"] {
        let link = |test: &str| {
            compile(sh.cmd(&mingw), test, &[built.dir.join(library)], dir.join("test.exe"))
        };
        clients(checks, &format!("Wine with {library}"), link, &wine);
    }
    Ok(())
}

/// An Android library runs on glibc here, which stands in for Android's own C library.
fn under_qemu(sh: &Shell, checks: &mut Checks, built: &build::Built) -> Result<()> {
    let (gcc, qemu, system) = match platform::processor(built.platform.targets[0]) {
        "aarch64" => (tools::ARM_GCC, "qemu-aarch64", "/usr/aarch64-linux-gnu"),
        "armv7" => (tools::ARMV7_GCC, "qemu-arm", "/usr/arm-linux-gnueabi"),
        _ => (tools::CC, "qemu-x86_64", "/"),
    };
    let (gcc, qemu) = (gcc.need(sh)?, tools::QEMU.need(sh)?.with_file_name(qemu));
    let dir = fresh_dir(sh, "qemu")?;
    copy(built.core(), dir.join("libleeway.so"))?;
    if built.platform.os == Os::Android {
        let libc = cmd!(sh, "{gcc} -print-file-name=libc.so.6").read()?;
        cmd!(sh, "ln -s {libc} {dir}/libc.so").quiet().run()?;
    }
    let link = |test: &str| {
        compile(cmd!(sh, "{gcc} -Wl,-rpath-link,{dir}"), test, &[built.core()], dir.join("test"))
    };
    clients(checks, &format!("QEMU with {}", built.platform.name), link, |program| {
        cmd!(sh, "{qemu} -L {system} -E LD_LIBRARY_PATH={dir} {program}")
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
