//! leeway-sdk-<platform>: the tree that `cmake --install` gives, for users with no Rust.

use std::path::PathBuf;

use anyhow::Result;
use xshell::Shell;

use super::archive::Package;
use super::build::Built;
use super::platform::Os;
use super::{VERSION, licences, manual};

pub fn package(sh: &Shell, built: &Built) -> Result<PathBuf> {
    let mut package = Package::default();
    package.add_file("include/leeway.h", "include/leeway.h")?;
    for header in crate::project::files(sh, &["bindings/cpp/include"])? {
        package.add_file(header.trim_start_matches("bindings/cpp/"), &header)?;
    }
    for file in sh.read_dir(&built.dir)?.iter().filter(|&file| *file != built.extension()) {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let folder = if name.ends_with(".dll") { "bin" } else { "lib" };
        package.add_file(format!("{folder}/{name}"), file)?;
    }
    for (folder, name) in [
        ("cmake/leeway", "leewayConfig.cmake"),
        ("cmake/leeway", "leewayConfigVersion.cmake.in"),
        ("cmake/leeway", "leewayTargets.cmake"),
        ("pkgconfig", "leeway.pc.in"),
    ] {
        let text = sh.read_file(format!("bindings/cpp/package/{name}"))?;
        let text = text.replace("@LEEWAY_VERSION@", VERSION).replace(" @LEEWAY_SYSTEM_LIBS@", "");
        let rpath = if built.platform.os == Os::Windows { "" } else { " -Wl,-rpath,${libdir}" };
        let text = text.replace("@LEEWAY_RPATH@", rpath);
        package.add(format!("lib/{folder}/{}", name.trim_end_matches(".in")), text);
    }
    manual::add(&mut package, "docs/c-cpp.md", "docs/c-cpp.md", "docs")?;
    licences::add(sh, &mut package, "leeway")?;
    let name = format!("leeway-sdk-{}", built.platform.name);
    let format = if built.platform.os == Os::Windows { "zip" } else { "tgz" };
    package.write(&format!("{name}.{format}"), &name)
}
