//! leeway-godot.zip: the addon, with the extension for each platform that was built.

use std::path::PathBuf;

use anyhow::Result;
use xshell::Shell;

use super::archive::Package;
use super::build::Built;
use super::platform::{Os, THREADED_MODULE};
use super::{VERSION, licences, manual};
use crate::project::files;

const SOURCE: &str = "bindings/godot/addon/";

/// Unlike a bare library, this tells Xcode that it is for devices and not for the simulator.
const XCFRAMEWORK: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
  <key>AvailableLibraries</key>
  <array>
    <dict>
      <key>BinaryPath</key><string>libleeway_godot.a</string>
      <key>LibraryIdentifier</key><string>ios-arm64</string>
      <key>LibraryPath</key><string>libleeway_godot.a</string>
      <key>SupportedArchitectures</key><array><string>arm64</string></array>
      <key>SupportedPlatform</key><string>ios</string>
    </dict>
  </array>
  <key>CFBundlePackageType</key><string>XFWK</string>
  <key>XCFrameworkFormatVersion</key><string>1.0</string>
</dict>
</plist>
"#;

pub fn package(sh: &Shell, builds: &[Built]) -> Result<PathBuf> {
    let mut package = Package::default();
    for file in files(sh, &[SOURCE])? {
        package.add_file(file.trim_start_matches(SOURCE), &file)?;
    }
    let mut manifest = sh.read_file(format!("{SOURCE}leeway.gdextension"))?;
    for built in builds.iter().filter(|built| built.extension().exists()) {
        let Some(tags) = built.platform.godot else { continue };
        // A double-precision Godot would load the library without `single`, and crash in it.
        manifest += &format!("{tags}.single = \"{}\"\n", add_library(&mut package, built)?);
        if built.threaded_extension().exists() {
            let path = format!("bin/{}/{THREADED_MODULE}", built.platform.name);
            package.add_file(&path, built.threaded_extension())?;
            manifest += &format!("{}.single = \"{path}\"\n", tags.replace("nothreads", "threads"));
        }
    }
    manifest += "\n[icons]\n\n";
    for path in package.0.keys() {
        if let Some(class) = path.strip_prefix("icons/").and_then(|name| name.strip_suffix(".svg"))
        {
            manifest += &format!("{class} = \"{path}\"\n");
        }
    }
    package.add("leeway.gdextension", format!("; Leeway {VERSION}\n\n{manifest}"));
    manual::add(&mut package, "docs/godot.md", "docs/godot.md", "docs")?;
    // Otherwise the manual's pictures would be exported with each game.
    package.add("docs/.gdignore", "");
    licences::add(sh, &mut package, "leeway-godot")?;
    package.write("leeway-godot.zip", "addons/leeway")
}

/// Returns the path for the manifest.
fn add_library(package: &mut Package, built: &Built) -> Result<String> {
    let (name, file) = (built.platform.name, built.platform.extension());
    if built.platform.os == Os::Ios {
        let bundle = format!("bin/{name}/leeway_godot.xcframework");
        package.add(format!("{bundle}/Info.plist"), XCFRAMEWORK);
        package.add_file(format!("{bundle}/{name}/{file}"), built.extension())?;
        return Ok(bundle);
    }
    let path = format!("bin/{name}/{file}");
    package.add_file(&path, built.extension())?;
    Ok(path)
}
