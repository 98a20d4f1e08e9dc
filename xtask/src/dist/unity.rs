//! leeway-unity.tgz: the UPM package, with a plug-in for each platform that was built.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::Result;
use uuid::Uuid;
use xshell::Shell;

use super::archive::Package;
use super::build::Built;
use super::platform::{Os, Platform, processor};
use super::{VERSION, licences, manual};
use crate::project::files;

const SOURCE: &str = "bindings/csharp/";

pub fn package(sh: &Shell, builds: &[Built]) -> Result<PathBuf> {
    let mut package = Package::default();
    for file in files(sh, &[SOURCE])?.iter().filter(|file| !file.ends_with(".csproj")) {
        package.add_file(file.trim_start_matches(SOURCE), file)?;
    }
    let mut manifest: serde_json::Value = serde_json::from_slice(&package.0["package.json"])?;
    manifest["version"] = VERSION.into();
    package.add("package.json", serde_json::to_vec_pretty(&manifest)?);
    // The Package Manager's links open these.
    manual::add(&mut package, "docs/unity.md", "Documentation~/index.md", "Documentation~")?;
    manual::add(&mut package, "CHANGELOG.md", "CHANGELOG.md", "Documentation~")?;
    licences::add(sh, &mut package, "leeway")?;
    let licence = package.0.remove("LICENSE").unwrap_or_default();
    package.add("LICENSE.md", licence);
    for built in builds {
        let Some(folder) = built.platform.unity else { continue };
        let path = format!("Plugins/{folder}/{}", built.platform.library("leeway"));
        package.add(format!("{path}.meta"), meta(&path, &plugin_importer(built.platform)));
        package.add_file(path, built.core())?;
    }
    add_metas(&mut package);
    package.write("leeway-unity.tgz", "package")
}

/// In an installed package, Unity ignores every file and folder that has no .meta.
fn add_metas(package: &mut Package) {
    let assets = package.0.keys().filter(|name| !name.ends_with(".meta"));
    let paths = assets.flat_map(|name| Path::new(name).ancestors()).filter_map(Path::to_str);
    let paths: BTreeSet<String> = paths.map(String::from).collect();
    for path in paths.iter().filter(|path| !path.is_empty() && !path.ends_with('~')) {
        let importer = match path.rsplit('.').next() {
            _ if !package.0.contains_key(path) => "folderAsset: yes\nDefaultImporter:\n",
            _ if path == "package.json" => "PackageManifestImporter:\n",
            Some("cs") => "MonoImporter:\n  serializedVersion: 2\n",
            Some("asmdef") => "AssemblyDefinitionImporter:\n",
            Some("txt" | "md") => "TextScriptImporter:\n",
            _ => "DefaultImporter:\n",
        };
        package.0.entry(format!("{path}.meta")).or_insert_with(|| meta(path, importer).into());
    }
}

/// The GUID comes from the path. Scenes name scripts by GUID, so a script must never move.
fn meta(path: &str, importer: &str) -> String {
    let guid = Uuid::new_v5(&Uuid::NAMESPACE_URL, format!("leeway:{path}").as_bytes()).simple();
    format!("fileFormatVersion: 2\nguid: {guid}\n{importer}  externalObjects: {{}}\n")
}

fn plugin_importer(platform: &Platform) -> String {
    let cpu = match (platform.os, processor(platform.targets[0])) {
        _ if platform.targets.len() > 1 => "AnyCPU",
        (_, "aarch64") => "ARM64",
        (_, "armv7") => "ARMv7",
        (_, "i686") => "x86",
        (Os::Android, _) => "X86_64",
        _ => "x86_64",
    };
    let own = &*format!("CPU: {cpu}");
    // The editor's system and processor, the player, and the player's settings.
    let (editor, player, settings): (_, _, &[&str]) = match platform.os {
        Os::Linux => (Some(["Linux", cpu]), "Standalone: Linux64", &[own]),
        Os::Windows if cpu == "x86" => (None, "Standalone: Win", &[own]),
        Os::Windows => (Some(["Windows", cpu]), "Standalone: Win64", &[own]),
        Os::Mac => (Some(["OSX", cpu]), "Standalone: OSXUniversal", &[own]),
        Os::Ios => (None, "iPhone: iOS", &["AddToEmbeddedBinaries: false", own]),
        Os::Android => (None, "Android: Android", &[own, "Is16KbAligned: true"]),
        Os::Web => (None, "WebGL: WebGL", &[]),
    };
    let [system, cpu] = editor.unwrap_or(["AnyOS", "AnyCPU"]);
    let in_editor =
        [&format!("CPU: {cpu}"), "DefaultValueInitialized: true", &format!("OS: {system}")];
    let entry = |target: &str, enabled: bool, settings: &[&str]| {
        let lines: String = settings.iter().map(|line| format!("\n        {line}")).collect();
        let (enabled, lines) = (u8::from(enabled), if lines.is_empty() { " {}" } else { &lines });
        format!(
            "  - first:\n      {target}\n    second:\n      enabled: {enabled}\n      settings:{lines}\n"
        )
    };
    format!(
        "PluginImporter:\n  serializedVersion: 2\n  isPreloaded: 0\n  isOverridable: 0\n  platformData:\n{}{}{}",
        entry("Any: ", false, &[]),
        entry("Editor: Editor", editor.is_some(), &in_editor),
        entry(player, true, settings),
    )
}
