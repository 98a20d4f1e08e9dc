//! Builds one platform's libraries into target/dist/platforms/<name>.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result};
use ar_archive_writer::{
    ArchiveKind, COFFShortExport, MachineTypes, NewArchiveMember, ObjectReader,
};
use cargo_metadata::Message;
use object::{Object, ObjectSymbol};
use xshell::{Cmd, Shell};

use super::platform::{Os, Platform, WINDOWS_GNU, WINDOWS_MSVC};
use super::toolchain::Toolchain;
use crate::binary::{declared_functions, own_object};
use crate::project::target;
use crate::tools::Missing;

/// The writer's own reader leaves WebAssembly symbols out of an archive's index.
static OBJECT_READER: ObjectReader = ObjectReader {
    get_symbols: |bytes, add| {
        let file = object::File::parse(bytes).map_err(io::Error::other)?;
        let mut defined =
            file.symbols().filter(|symbol| symbol.is_global() && !symbol.is_undefined());
        defined.try_for_each(|symbol| add(symbol.name_bytes().map_err(io::Error::other)?))?;
        Ok(true)
    },
    ..ar_archive_writer::DEFAULT_OBJECT_READER
};

/// A platform whose libraries are in a folder.
pub struct Built {
    pub platform: &'static Platform,
    pub dir: PathBuf,
}

impl Built {
    pub fn of(platform: &'static Platform) -> Self {
        Self { platform, dir: target("dist/platforms").join(platform.name) }
    }

    pub fn core(&self) -> PathBuf {
        self.dir.join(self.platform.library("leeway"))
    }

    pub fn extension(&self) -> PathBuf {
        self.dir.join(self.platform.library("leeway_godot"))
    }
}

/// Builds the shared and static libraries of the core.
pub fn core(sh: &Shell, platform: &'static Platform) -> Result<Built> {
    let built = Built::of(platform);
    sh.remove_path(&built.dir)?;
    let shared = (!platform.is_static()).then(|| engine_library(sh, platform, "leeway"));
    let shared = shared.transpose()?;
    let mut files = match platform.os {
        Os::Windows => windows_libraries(sh)?,
        os => {
            let slices = platform.targets.iter().map(|target| static_core(sh, os, target));
            vec![("libleeway.a".into(), universal(slices.collect::<Result<_>>()?)?)]
        }
    };
    files.extend(shared.map(|bytes| (platform.library("leeway"), bytes)));
    for (name, bytes) in files {
        sh.write_file(built.dir.join(name), bytes)?;
    }
    Ok(built)
}

/// Takes a platform's libraries from another machine's build.
pub fn adopt(sh: &Shell, platform: &'static Platform, from: &Path) -> Result<Built> {
    let built = Built::of(platform);
    sh.create_dir(&built.dir)?;
    sh.read_dir(from)?.iter().try_for_each(|file| sh.copy_file(file, &built.dir))?;
    Ok(built)
}

/// A workspace crate's static library as Rust makes it, runtime and all.
pub fn plain_static_library(sh: &Shell, platform: &Platform, package: &str) -> Result<Vec<u8>> {
    let command = Toolchain::find(sh, platform.os, platform.targets[0], false)?
        .rustc(sh, "std,panic_abort")?;
    compile(command.args(["--profile", "freestanding", "--package", package]), &[])
}

/// Adds the Godot extension, if the addon has this platform.
pub fn extension(sh: &Shell, built: &Built) -> Result<()> {
    if built.platform.godot.is_some() {
        fs::write(built.extension(), engine_library(sh, built.platform, "leeway-godot")?)?;
    }
    Ok(())
}

/// A library with Rust's runtime inside.
fn engine_library(sh: &Shell, platform: &Platform, package: &str) -> Result<Vec<u8>> {
    let kind = if platform.is_static() { "staticlib" } else { "cdylib" };
    let slices = platform.targets.iter().map(|target| {
        let toolchain = Toolchain::find(sh, platform.os, target, !platform.is_static())?;
        let command = toolchain.rustc(sh, "std")?;
        let options = ["--release", "--package", package, "--crate-type", kind];
        let library = platform.library(&package.replace('-', "_"));
        let name = format!("-Clink-arg=-Wl,-install_name,@rpath/{library}");
        compile(command.args(options), (platform.os == Os::Mac).then_some(name).as_slice())
    });
    universal(slices.collect::<Result<_>>()?)
}

/// The core as one object with no Rust runtime, so that it clashes with no other Rust library.
fn static_core(sh: &Shell, os: Os, target: &str) -> Result<Vec<u8>> {
    let command = Toolchain::find(sh, os, target, false)?.rustc(sh, "core,alloc")?;
    let options = ["--profile", "freestanding", "--crate-type", "staticlib"];
    let whole = compile(command.args(options), &["--cfg=freestanding".into()])?;
    let object = own_object(&whole)?;

    let kind = match os {
        Os::Mac | Os::Ios => ArchiveKind::Darwin,
        _ if target == WINDOWS_MSVC => ArchiveKind::Coff,
        _ => ArchiveKind::Gnu,
    };
    let members = [NewArchiveMember::new(object, &OBJECT_READER, "leeway.o".into())];
    let mut archive = io::Cursor::new(vec![]);
    ar_archive_writer::write_archive_to_stream(&mut archive, &members, kind, false, Some(false))?;
    Ok(archive.into_inner())
}

/// The import library, and the static library, under the names that each compiler looks for.
fn windows_libraries(sh: &Shell) -> Result<Vec<(String, Vec<u8>)>> {
    let import = import_library()?;
    let mut files =
        vec![("leeway.dll.lib".into(), import.clone()), ("libleeway.dll.a".into(), import)];
    for (name, target) in [("leeway.lib", WINDOWS_MSVC), ("libleeway.a", WINDOWS_GNU)] {
        match static_core(sh, Os::Windows, target) {
            Err(error) if error.is::<Missing>() => println!("left out {name}: {error}"),
            result => files.push((name.into(), result?)),
        }
    }
    Ok(files)
}

fn import_library() -> Result<Vec<u8>> {
    let export = |name| COFFShortExport {
        name,
        ext_name: None,
        symbol_name: None,
        import_name: None,
        export_as: None,
        ordinal: 0,
        noname: false,
        data: false,
        private: false,
        constant: false,
    };
    let exports: Vec<_> = declared_functions()?.into_iter().map(export).collect();
    let (mut library, machine) = (io::Cursor::new(vec![]), MachineTypes::AMD64);
    ar_archive_writer::write_import_library(
        &mut library,
        "leeway.dll",
        &exports,
        machine,
        false,
        true,
        &[],
    )?;
    Ok(library.into_inner())
}

/// Runs `cargo rustc`, and reads the library that it made.
fn compile(cargo: Cmd<'_>, rustc_options: &[String]) -> Result<Vec<u8>> {
    let cargo = cargo.arg("--message-format=json-render-diagnostics").arg("--").args(rustc_options);
    let messages = cargo.read()?;
    let artifacts =
        Message::parse_stream(messages.as_bytes()).filter_map(|message| match message {
            Ok(Message::CompilerArtifact(artifact)) => artifact.filenames.into_iter().next(),
            _ => None,
        });
    Ok(fs::read(artifacts.last().context("cargo built nothing")?)?)
}

fn universal(mut slices: Vec<Vec<u8>>) -> Result<Vec<u8>> {
    if slices.len() == 1 {
        return Ok(slices.remove(0));
    }
    let (mut writer, mut bytes) = (fat_macho::FatWriter::new(), vec![]);
    slices.into_iter().try_for_each(|slice| writer.add(slice))?;
    writer.write_to(&mut bytes)?;
    Ok(bytes)
}
