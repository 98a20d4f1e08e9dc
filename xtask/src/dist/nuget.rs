//! The NuGet package, for .NET outside Unity.

use std::path::Path;

use anyhow::Result;
use xshell::{Shell, cmd};

use super::archive::Package;
use super::build::Built;
use super::{VERSION, licences, manual};
use crate::project::{capture, fresh_dir, target};

/// Packs with the .NET SDK whose program is `dotnet`.
pub fn package(sh: &Shell, builds: &[Built], dotnet: &Path) -> Result<()> {
    let mut package = Package::default();
    licences::add(sh, &mut package, "leeway")?;
    manual::add(&mut package, "docs/unity-classes.md", "README.md", "docs")?;
    for built in builds {
        let Some(runtime) = built.platform.dotnet else { continue };
        let path = format!("runtimes/{runtime}/native/{}", built.platform.library("leeway"));
        package.add_file(path, built.core())?;
    }
    let work = fresh_dir(sh, "nuget")?;
    for (name, bytes) in package.0 {
        sh.write_file(work.join("files").join(name), bytes)?;
    }
    let (out, files) = (target("dist"), work.join("files"));
    let command = cmd!(sh, "{dotnet} pack bindings/csharp/Leeway.csproj --output {out}");
    let options = ["--disable-build-servers", &format!("-p:PackageFiles={}", files.display())];
    capture(command.args(options).arg("--artifacts-path").arg(&work))?;
    println!("wrote target/dist/Leeway.{VERSION}.nupkg");
    Ok(())
}
