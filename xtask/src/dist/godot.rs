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
    for built in builds {
        let Some(tags) = built.platform.godot else { continue };
        let libraries = [
            (tags.into(), built.platform.extension()),
            (tags.replace("nothreads", "threads"), THREADED_MODULE.into()),
        ];
        for (tags, file) in libraries.iter().filter(|(_, file)| built.dir.join(file).exists()) {
            // A double-precision Godot would load the library without `single`, and crash in it.
            let path = add_library(&mut package, built, file)?;
            manifest += &format!("{tags}.single = \"{path}\"\n");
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
fn add_library(package: &mut Package, built: &Built, file: &str) -> Result<String> {
    let (name, source) = (built.platform.name, built.dir.join(file));
    if built.platform.os == Os::Ios {
        let bundle = format!("bin/{name}/leeway_godot.xcframework");
        package.add(format!("{bundle}/Info.plist"), XCFRAMEWORK);
        package.add_file(format!("{bundle}/{name}/{file}"), source)?;
        return Ok(bundle);
    }
    let path = format!("bin/{name}/{file}");
    package.add_file(&path, source)?;
    Ok(path)
}
