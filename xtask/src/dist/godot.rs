//! leeway-godot.zip: the addon, with the extension for each platform that was built.

use std::path::PathBuf;

use anyhow::Result;
use xshell::Shell;

use super::archive::Package;
use super::build::Built;
use super::{VERSION, licences};
use crate::project::files;

const SOURCE: &str = "bindings/godot/addon/";

pub fn package(sh: &Shell, builds: &[Built]) -> Result<PathBuf> {
    let mut package = Package::default();
    for file in files(sh, &[SOURCE])? {
        package.add_file(file.trim_start_matches(SOURCE), &file)?;
    }
    let mut manifest = sh.read_file(format!("{SOURCE}leeway.gdextension"))?;
    for built in builds {
        let Some(tags) = built.platform.godot else { continue };
        let path =
            format!("bin/{}/{}", built.platform.name, built.platform.library("leeway_godot"));
        manifest += &format!("{tags} = \"{path}\"\n");
        package.add_file(path, built.extension())?;
    }
    package.add("leeway.gdextension", format!("; Leeway {VERSION}\n\n{manifest}"));
    package.add_manual("godot.md")?;
    licences::add(sh, &mut package, "leeway-godot")?;
    package.write("leeway-godot.zip", "addons/leeway")
}
