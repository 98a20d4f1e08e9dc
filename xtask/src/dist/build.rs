//! Builds one platform's libraries into target/dist/platforms/<name>.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result};
use ar_archive_writer::{ArchiveKind, NewArchiveMember, ObjectReader};
use cargo_metadata::Message;
use object::{Object, ObjectSymbol};
use xshell::{Cmd, Shell};

use super::link;
use super::platform::{Os, Platform, THREADED_MODULE, processor};
use super::toolchain::Toolchain;
use crate::binary::own_object;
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
        self.dir.join(self.platform.extension())
    }

    pub fn threaded_extension(&self) -> PathBuf {
        self.dir.join(THREADED_MODULE)
    }
}

/// Builds the shared and static libraries of the core.
pub fn core(sh: &Shell, platform: &'static Platform) -> Result<Built> {
    let built = Built::of(platform);
    sh.remove_path(&built.dir)?;
    let files = match platform.os {
        Os::Windows => windows_libraries(sh, platform)?,
        _ => unix_libraries(sh, platform)?,
    };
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

/// Adds the Godot extension, if the addon has this platform. It has Rust's runtime inside.
pub fn extension(sh: &Shell, built: &Built) -> Result<()> {
    let platform = built.platform;
    if platform.os == Os::Web {
        fs::write(built.extension(), web_module(sh, platform, false)?)?;
        fs::write(built.threaded_extension(), web_module(sh, platform, true)?)?;
    } else if platform.godot.is_some() {
        let slices = platform.targets.iter().map(|target| extension_slice(sh, platform, target));
        fs::write(built.extension(), universal(slices.collect::<Result<_>>()?)?)?;
    }
    Ok(())
}

fn extension_slice(sh: &Shell, platform: &Platform, target: &str) -> Result<Vec<u8>> {
    let kind = if platform.is_static() { "staticlib" } else { "cdylib" };
    let options = ["--package", "leeway-godot", "--crate-type", kind];
    let toolchain = Toolchain::find(sh, platform.os, target, true)?;
    let name = format!("-Clink-arg=-Wl,-install_name,@rpath/{}", platform.extension());
    let command = toolchain.rustc(sh, "std")?.args(options).arg("--release");
    compile(command, (platform.os == Os::Mac).then_some(name).as_slice())
}

fn web_module(sh: &Shell, platform: &Platform, threads: bool) -> Result<Vec<u8>> {
    let mut toolchain = Toolchain::find(sh, Os::Web, platform.targets[0], true)?;
    if threads {
        toolchain.add_flags("-Ctarget-feature=+atomics");
    }
    // Godot's web templates cannot unwind.
    let options = "--package leeway-godot --crate-type staticlib --profile freestanding \
        -Zbuild-std-features= --features godot/experimental-wasm --features";
    let feature = if threads {
        "godot-ffi/experimental-threads"
    } else {
        "godot/experimental-wasm-nothreads"
    };
    let command = toolchain.rustc(sh, "std,panic_abort")?.args(options.split(' ')).arg(feature);
    link::side_module(sh, &compile(command, &[])?, threads)
}

/// The core with no Rust runtime, in a static library with the compiler's helpers.
fn freestanding(sh: &Shell, os: Os, target: &str) -> Result<Vec<u8>> {
    let command = Toolchain::find(sh, os, target, false)?.rustc(sh, "core,alloc")?;
    let options = ["--profile", "freestanding", "--crate-type", "staticlib"];
    compile(command.args(options), &["--cfg=freestanding".into()])
}

/// An archive of the core's one object, which clashes with no other Rust library.
fn static_library(freestanding: &[u8], kind: ArchiveKind) -> Result<Vec<u8>> {
    let object = own_object(freestanding)?;
    let members = [NewArchiveMember::new(object, &OBJECT_READER, "leeway.o".into())];
    let mut archive = io::Cursor::new(vec![]);
    ar_archive_writer::write_archive_to_stream(&mut archive, &members, kind, false, Some(false))?;
    Ok(archive.into_inner())
}

fn unix_libraries(sh: &Shell, platform: &Platform) -> Result<Vec<(String, Vec<u8>)>> {
    let is_apple = matches!(platform.os, Os::Mac | Os::Ios);
    let kind = if is_apple { ArchiveKind::Darwin } else { ArchiveKind::Gnu };
    let (mut archives, mut shared) = (vec![], vec![]);
    for target in platform.targets {
        let core = freestanding(sh, platform.os, target)?;
        archives.push(static_library(&core, kind)?);
        if !platform.is_static() {
            shared.push(link::core(sh, platform.os, target, &core)?.0);
        }
    }
    let mut files = vec![("libleeway.a".into(), universal(archives)?)];
    if !platform.is_static() {
        files.push((platform.library("leeway"), universal(shared)?));
    }
    Ok(files)
}

/// The DLL, with import and static libraries under the names that each compiler looks for.
fn windows_libraries(sh: &Shell, platform: &Platform) -> Result<Vec<(String, Vec<u8>)>> {
    let processor = processor(platform.targets[0]);
    let mingw = if processor == "aarch64" { "gnullvm" } else { "gnu" };
    let compilers =
        [("leeway.lib", "msvc", ArchiveKind::Coff), ("libleeway.a", mingw, ArchiveKind::Gnu)];
    let (mut files, mut missing) = (vec![], None);
    for (name, compiler, kind) in compilers {
        let target = format!("{processor}-pc-windows-{compiler}");
        let core = match freestanding(sh, Os::Windows, &target) {
            Err(error) if error.is::<Missing>() => {
                println!("left out {name} for {}: {error}", platform.name);
                missing = Some(error);
                continue;
            }
            result => result?,
        };
        if files.is_empty() {
            let (dll, import) = link::core(sh, Os::Windows, &target, &core)?;
            let import = import.context("a DLL has an import library")?;
            files.push(("leeway.dll".into(), dll));
            files.extend(
                ["leeway.dll.lib", "libleeway.dll.a"].map(|name| (name.into(), import.clone())),
            );
        }
        files.push((name.into(), static_library(&core, kind)?));
    }
    missing.filter(|_| files.is_empty()).map_or(Ok(files), Err)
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
