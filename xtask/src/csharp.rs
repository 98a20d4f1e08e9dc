//! Compiles the sources in the Unity tarball as Unity would, and runs them on Mono and .NET.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use walkdir::WalkDir;
use xshell::{Cmd, Shell, cmd};

use crate::dist::{self, platform::Platform};
use crate::project::{capture, copy, files, fresh_dir, root};
use crate::tools;

const RUNTIME_CONFIG: &str =
    r#"{"runtimeOptions":{"framework":{"name":"Microsoft.NETCore.App","version":"10.0.0"}}}"#;

#[derive(Clone, Copy, Debug)]
pub enum Runtime {
    Mono,
    /// In this mode a P/Invoke does not signal the collector.
    MonoPreemptive,
    DotNet,
}

impl Runtime {
    pub fn run<'a>(self, sh: &'a Shell, program: &Path) -> Result<Cmd<'a>> {
        let tool = if matches!(self, Self::DotNet) { tools::DOTNET } else { tools::MONO };
        let suspend =
            matches!(self, Self::MonoPreemptive).then_some(("MONO_THREADS_SUSPEND", "preemptive"));
        Ok(sh.cmd(tool.need(sh)?).arg(program).envs(suspend))
    }
}

/// The unpacked tarball.
pub struct UnityPackage {
    pub dir: PathBuf,
}

impl UnityPackage {
    pub fn new(sh: &Shell) -> Result<Self> {
        let tarball = dist::unity::package(sh, &[dist::build::core(sh, Platform::host()?)?])?;
        let dir = fresh_dir(sh, "unity")?;
        dist::archive::unpack(&tarball, &dir)?;
        Ok(Self { dir: dir.join("package") })
    }

    /// Builds a program from the project's `sources`, which are git pathspecs, in a new folder beside
    /// the package's assemblies and native library. With `defines`, it builds the parts for Unity too.
    pub fn program(
        &self,
        sh: &Shell,
        name: &str,
        sources: &[&str],
        defines: &[&str],
    ) -> Result<PathBuf> {
        let out = fresh_dir(sh, &format!("csharp/{name}"))?;
        let in_package = |folder| found(&self.dir.join(folder), |name| name.ends_with(".cs"));
        let in_project = |sources| -> Result<Vec<PathBuf>> {
            Ok(files(sh, sources)?.iter().map(|source| root().join(source)).collect())
        };
        let mut assemblies = vec![("Leeway.Runtime.dll", in_package("Runtime/Core"))];
        if !defines.is_empty() {
            assemblies
                .insert(0, ("UnityEngine.dll", in_project(&["tests/csharp/unity/stand_ins"])?));
            assemblies.push(("Leeway.Unity.dll", in_package("Runtime/Unity")));
            assemblies.push(("Samples.dll", in_package("Samples~")));
        }
        if defines.contains(&"UNITY_EDITOR") {
            assemblies.push(("Leeway.Editor.dll", in_package("Editor")));
        }
        assemblies.push(("program.exe", in_project(sources)?));

        let mut references = vec![];
        for (name, sources) in assemblies {
            let kind = if name.ends_with("exe") { "-target:exe" } else { "-target:library" };
            let defines = defines.iter().map(|define| format!("-define:{define}"));
            let command = compiler(sh)?.arg(kind).args(defines).args(&references).args(sources);
            let allow_unsafe = (name == "Leeway.Runtime.dll").then_some("-unsafe");
            capture(command.args(allow_unsafe).arg(option("-out", &out.join(name))))?;
            references.push(option("-reference", &out.join(name)));
        }
        let host = Platform::host()?;
        let (folder, library) =
            (host.unity.context("Unity does not run here")?, host.library("leeway"));
        copy(self.dir.join("Plugins").join(folder).join(&library), out.join(&library))?;
        sh.write_file(out.join("program.runtimeconfig.json"), RUNTIME_CONFIG)?;
        Ok(out.join("program.exe"))
    }
}

/// Roslyn at C# 9 against .NET Standard 2.1, with the .NET analysers, and warnings as errors.
fn compiler(sh: &Shell) -> Result<Cmd<'_>> {
    let (dotnet, dotnet_8) = (tools::DOTNET.need(sh)?, tools::DOTNET_8.need(sh)?);
    let search = |dotnet: &Path, folder, end: &str| -> Result<Vec<PathBuf>> {
        Ok(found(&dotnet.canonicalize()?.with_file_name(folder), |name| name.ends_with(end)))
    };
    let csc = search(&dotnet, "sdk", "csc.dll")?.pop().context("the .NET SDK has no compiler")?;
    let standard = search(&dotnet_8, "packs/NETStandard.Library.Ref", "netstandard.dll")?.pop();
    let standard = standard.ok_or(tools::Missing("install the .NET 8 SDK".into()))?;
    let analysers = search(&dotnet, "sdk", "NetAnalyzers.dll")?;
    let analysers = analysers.iter().filter(|path| !path.to_string_lossy().contains("VisualBasic"));
    let command =
        cmd!(sh, "{dotnet} {csc} -nologo -langversion:9 -nostdlib -optimize -warnaserror");
    // The compiler's server saves most of the time, and ends by itself once it is idle. If it
    // cannot find the runtime, each compile waits 20 s for it.
    let host = dotnet.canonicalize()?;
    Ok(command
        .env("DOTNET_ROOT", host.with_file_name(""))
        .env("DOTNET_HOST_PATH", host)
        .args(["-shared", "-keepalive:20"])
        .arg(option("-reference", &standard))
        .args(analysers.map(|path| option("-analyzer", path))))
}

fn option(name: &str, path: &Path) -> String {
    format!("{name}:{}", path.display())
}

fn found(dir: &Path, wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let paths =
        WalkDir::new(dir).sort_by_file_name().into_iter().flatten().map(|entry| entry.into_path());
    paths.filter(|path| path.file_name().and_then(OsStr::to_str).is_some_and(&wanted)).collect()
}
