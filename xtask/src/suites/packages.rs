//! What the packages hold, and the branch from which Unity installs.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use walkdir::WalkDir;
use xshell::{Shell, cmd};

use crate::dist::archive::{Package, unpack};
use crate::dist::build::Built;
use crate::dist::platform::{ANDROID_ARMV7, IOS, MACOS, MACOS_ARM, MACOS_INTEL};
use crate::dist::{self, manual, upm};
use crate::project::{capture, fresh_dir, target};

/// Packages `builds`, and checks the result.
pub fn listings(sh: &Shell, builds: &[Built]) -> Result<()> {
    let dir = unpacked(sh, builds)?;
    let addon = dir.join("addons/leeway");
    let manifest = sh.read_file(addon.join("leeway.gdextension"))?;
    let listed = |folder| manifest.split('"').filter(move |part| part.starts_with(folder));
    ensure!(
        listed("bin/").chain(listed("icons/")).all(|path| addon.join(path).exists()),
        "{manifest}"
    );
    let extensions =
        builds.iter().flat_map(|built| [built.extension(), built.threaded_extension()]);
    let extensions = extensions.filter(|path| path.exists()).count();
    ensure!(listed("bin/").count() == extensions, "{manifest}");
    ensure!(manifest.matches(".single = ").count() == extensions, "{manifest}");
    let licences = sh.read_file(addon.join("THIRD-PARTY-LICENSES.txt"))?;
    ensure!(
        licences.contains("Mozilla Public License") && licences.contains("== glam"),
        "{licences}"
    );

    let unity = dir.join("package");
    let folders = sh.read_dir(unity.join("Plugins"))?.into_iter().filter(|path| path.is_dir());
    ensure!(folders.count() == builds.iter().filter_map(|built| built.platform.unity).count());
    for file in ["Documentation~/index.md", "CHANGELOG.md", "LICENSE.md"] {
        ensure!(unity.join(file).exists(), "the Package Manager finds no {file}");
    }
    super::csharp::metas(sh, &unity)?;
    unpack(&dist::sdk::package(sh, &builds[0])?, &dir)?;
    links_lead_somewhere(sh, &dir)
}

fn unpacked(sh: &Shell, builds: &[Built]) -> Result<PathBuf> {
    let dir = fresh_dir(sh, "listings")?;
    unpack(&dist::godot::package(sh, builds)?, &dir)?;
    unpack(&dist::unity::package(sh, builds)?, &dir)?;
    Ok(dir)
}

pub fn links_lead_somewhere(sh: &Shell, dir: &Path) -> Result<()> {
    let mut count = 0;
    for entry in WalkDir::new(dir) {
        let page = entry?.into_path();
        if page.extension().is_some_and(|extension| extension == "md") {
            for (_, link) in manual::links(&sh.read_file(&page)?) {
                ensure!(page.with_file_name(&link).is_file(), "{} links to {link}", page.display());
                count += 1;
            }
        }
    }
    ensure!(count > 0, "the manuals have no links");
    Ok(())
}

/// Packages placeholder libraries, and reads which systems each claims.
pub fn claims(sh: &Shell) -> Result<()> {
    let devices_only = "<key>SupportedPlatform</key><string>ios</string>\n    </dict>";
    let (manifest, mac) =
        ("addons/leeway/leeway.gdextension", "package/Plugins/macOS/libleeway.dylib.meta");
    for (platform, file, claim) in [
        (&MACOS, manifest, "\nmacos.single = "),
        (
            &MACOS,
            mac,
            "OSXUniversal\n    second:\n      enabled: 1\n      settings:\n        CPU: AnyCPU",
        ),
        (&MACOS_ARM, manifest, "\nmacos.arm64.single = "),
        (&MACOS_ARM, mac, "CPU: ARM64"),
        (&MACOS_INTEL, manifest, "\nmacos.x86_64.single = "),
        (&IOS, "addons/leeway/bin/ios-arm64/leeway_godot.xcframework/Info.plist", devices_only),
        (&ANDROID_ARMV7, "package/Plugins/Android-armv7/libleeway.so.meta", "CPU: ARMv7"),
    ] {
        let built = Built { platform, dir: fresh_dir(sh, "placeholders")? };
        [built.core(), built.extension()].iter().try_for_each(|path| sh.write_file(path, ""))?;
        let text = sh.read_file(unpacked(sh, &[built])?.join(file))?;
        ensure!(text.contains(claim), "for {}, {file} says:\n{text}", platform.name);
    }
    Ok(())
}

/// Pushes another package and then the real one twice, and clones the branch as Unity would.
pub fn upm_branch(sh: &Shell) -> Result<()> {
    let (outside, tarball) = (tempfile::tempdir()?, target("dist/leeway-unity.tgz"));
    let [remote, clone] = ["a remote.git", "clone"].map(|name| outside.path().join(name));
    capture(cmd!(sh, "git init --bare {remote}"))?;
    let real = sh.read_binary_file(&tarball)?;
    let mut older = Package::default();
    older.add("Removed.cs", "");
    older.write("leeway-unity.tgz", "package")?;
    let push = || upm::push(sh, &remote.to_string_lossy());
    let first = push();
    sh.write_file(&tarball, real)?;
    first.and_then(|()| push()).and_then(|()| push())?;

    capture(cmd!(sh, "git clone --branch upm {remote} {clone}"))?;
    let commits = cmd!(sh, "git -C {clone} rev-list --count HEAD").read()?;
    ensure!(commits == "2", "the branch has {commits} commits");
    unpack(&tarball, outside.path())?;
    let package = outside.path().join("package");
    capture(cmd!(sh, "diff --recursive --exclude=.git {package} {clone}")).map(drop)
}
