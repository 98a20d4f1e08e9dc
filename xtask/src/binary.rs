//! Looks inside built libraries, which is all the testing that some platforms can get here.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use object::read::archive::ArchiveFile;
use object::read::macho::{FatArch, MachOFatFile32};
use object::{Architecture, BinaryFormat, File, FileKind, Object, ObjectSegment, ObjectSymbol};

use crate::dist::build::Built;
use crate::dist::link::C_FUNCTIONS;
use crate::dist::platform::{Os, Platform};
use crate::project::root;

const CORE_LIMIT: usize = 150_000;
const EXTENSION_LIMIT: usize = 4_000_000;
pub const ENTRY_POINT: &str = "leeway_godot_init";

/// What a library may ask of the game or the system, besides [`C_FUNCTIONS`]: other spellings of
/// those, and the helpers that come with each compiler. A `*` stands for any ending.
const HELPERS: &str = "aeabi_* bcmp bzero chkstk chkstk_ms chkstk_darwin fltused stack_pointer \
                       indirect_function_table dyld_stub_binder fmin fmax multi3 \
                       alldiv allrem aulldiv aullrem alloca udivdi3";

/// What the Godot extension may take from a web template: memory, locks and plain C. It throws
/// nothing and starts no thread.
const WEB_IMPORTS: &str = "memory memory_base table_base stack_pointer indirect_function_table \
    abort calloc realloc posix_memalign clock_gettime errno_location getcwd getentropy getenv \
    strerror_r strlen write writev fmin fmax round pthread_cond* pthread_mutex* emscripten_futex_*";

/// The functions that include/leeway.h declares.
pub fn declared_functions() -> Result<BTreeSet<String>> {
    let header = fs::read_to_string(root().join("include/leeway.h"))?;
    let code = header.lines().filter(|line| !line.starts_with("//"));
    let names = code.filter_map(|line| Some(&line[line.find("leeway_")?..line.find('(')?]));
    Ok(names.map(String::from).collect())
}

/// What a shared library exports.
pub fn exports(file: &File<'_>) -> Result<BTreeSet<String>> {
    file.exports()?
        .map(|export| Ok(c_name(export?.name().name().unwrap_or(b"an ordinal"))))
        .collect()
}

/// Leeway's object among the members of a static library.
pub fn own_object(archive: &[u8]) -> Result<&[u8]> {
    let members: Vec<_> = ArchiveFile::parse(archive)?.members().collect::<Result<_, _>>()?;
    let ours = members.iter().find(|member| member.name().starts_with(b"leeway"));
    Ok(ours.context("the archive has no object of ours")?.data(archive)?)
}

/// Checks the architecture, symbols, dependencies and size of each library of a platform.
pub fn inspect(built: &Built) -> Result<()> {
    let mut paths =
        fs::read_dir(&built.dir)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    ensure!(paths.contains(&built.core()), "the core library is missing");
    // An import library is only a list of names, which the Windows clients link against.
    paths.retain(|path| !path.to_string_lossy().contains(".dll."));
    paths
        .iter()
        .try_for_each(|path| library(built, path).with_context(|| path.display().to_string()))
}

fn library(built: &Built, path: &Path) -> Result<()> {
    let (platform, bytes) = (built.platform, fs::read(path)?);
    let slices = match FileKind::parse(&*bytes)? {
        FileKind::MachOFat32 => {
            let slices =
                MachOFatFile32::parse(&*bytes)?.arches().iter().map(|arch| arch.data(&*bytes));
            slices.collect::<Result<_, _>>()?
        }
        _ => vec![&bytes[..]],
    };
    let (is_extension, mut found) = (path == built.extension(), vec![]);
    for slice in slices {
        let file = if FileKind::parse(slice)? == FileKind::Archive {
            static_library(slice, is_extension)?
        } else if platform.os == Os::Web {
            side_module(slice)?
        } else {
            let file = File::parse(slice)?;
            shared_library(&file, slice, platform, is_extension)?;
            file
        };
        let found_format =
            if file.format() == BinaryFormat::Pe { BinaryFormat::Coff } else { file.format() };
        ensure!(found_format == format(platform.os), "it is {found_format:?}");
        found.push(match file.architecture() {
            Architecture::X86_64 => "x86_64",
            Architecture::Aarch64 => "aarch64",
            Architecture::Arm => "armv7",
            Architecture::I386 => "i686",
            Architecture::Wasm32 => "wasm32",
            _ => "another processor",
        });
    }
    let has = |target: &&str| found.iter().any(|processor| target.starts_with(processor));
    ensure!(
        found.len() == platform.targets.len() && platform.targets.iter().all(has),
        "it is for {found:?}"
    );
    Ok(())
}

/// Returns Leeway's own object in the archive.
fn static_library(bytes: &[u8], is_extension: bool) -> Result<File<'_>> {
    let file = File::parse(own_object(bytes)?)?;
    let (mut defined, mut needed) = (BTreeSet::new(), BTreeSet::new());
    for symbol in file.symbols().filter(|symbol| symbol.is_global() || symbol.is_undefined()) {
        let names = if symbol.is_undefined() { &mut needed } else { &mut defined };
        names.insert(c_name(symbol.name_bytes()?));
    }
    if is_extension {
        ensure!(defined.contains(ENTRY_POINT), "it has no entry point");
    } else {
        // On Windows, compilers share equal constants under names like these.
        defined
            .retain(|name| !["real@", "xmm@", "@feat"].iter().any(|start| name.starts_with(start)));
        let others: Vec<_> =
            defined.symmetric_difference(&declared_functions()?).cloned().collect();
        ensure!(
            ArchiveFile::parse(bytes)?.members().count() == 1 && others.is_empty(),
            "these could clash, or are missing: {others:?}"
        );
        only_needs(needed, HELPERS)?;
    }
    Ok(file)
}

fn side_module(bytes: &[u8]) -> Result<File<'_>> {
    ensure!(bytes.len() < EXTENSION_LIMIT, "it has {} bytes", bytes.len());
    let file = File::parse(bytes)?;
    ensure!(file.section_by_name("dylink.0").is_some(), "it is no side module");
    ensure!(file.symbol_by_name(ENTRY_POINT).is_some(), "it has no entry point");
    let imports = file.symbols().filter(|symbol| symbol.is_undefined());
    let imports = imports.map(|symbol| Ok(c_name(symbol.name_bytes()?)));
    only_needs(imports.collect::<Result<_>>()?, WEB_IMPORTS)?;
    Ok(file)
}

fn only_needs(mut needed: BTreeSet<String>, others: &str) -> Result<()> {
    for known in C_FUNCTIONS.iter().copied().chain(others.split_whitespace()) {
        needed.retain(|name| {
            !known.strip_suffix('*').map_or(name == known, |start| name.starts_with(start))
        });
    }
    ensure!(needed.is_empty(), "it needs {needed:?}");
    Ok(())
}

fn shared_library(
    file: &File<'_>,
    bytes: &[u8],
    platform: &Platform,
    is_extension: bool,
) -> Result<()> {
    let limit = if is_extension { EXTENSION_LIMIT } else { CORE_LIMIT };
    ensure!(bytes.len() < limit, "it has {} bytes", bytes.len());
    let (mut found, mut expected) = (exports(file)?, declared_functions()?);
    if is_extension {
        expected.insert(ENTRY_POINT.into());
        // godot-rust adds this on Linux, so that the editor can unload the library.
        found.remove("cxa_thread_atexit_impl");
    } else {
        let imports =
            file.imports()?.map(|import| Ok(c_name(import?.name().name().unwrap_or_default())));
        only_needs(imports.collect::<Result<_>>()?, HELPERS)?;
    }
    if platform.os == Os::Mac {
        let name = format!(
            "@rpath/{}",
            platform.library(if is_extension { "leeway_godot" } else { "leeway" })
        );
        ensure!(
            bytes.windows(name.len()).any(|part| part == name.as_bytes()),
            "it is not named {name}"
        );
        // Zig's linker ignores the list of exports, and adds its own and Rust's mangled symbols.
        // On macOS each library has its own namespace, so they clash with nothing.
        let extras = ["dso_handle", "mh_dylib_header", "rust_eh_personality", "RN", "ZN"];
        found.retain(|name| !extras.iter().any(|extra| name.starts_with(extra)));
    }
    let others: Vec<_> = found.symmetric_difference(&expected).collect();
    ensure!(others.is_empty(), "these exports are extra or missing: {others:?}");

    for library in file.import_libraries()? {
        let name = String::from_utf8_lossy(library?.name()).to_lowercase();
        let known =
            system_libraries(platform.os).split_whitespace().any(|start| name.starts_with(start));
        ensure!(known, "it needs {name}");
    }
    if let File::Elf64(elf) = file {
        let (endian, data) = (elf.endian(), elf.data());
        let versions = elf.elf_section_table().versions(endian, data)?.unwrap_or_default();
        for (index, _) in elf.elf_dynamic_symbol_table().enumerate() {
            let version = versions.version(versions.version_index(endian, index).index())?;
            let name = String::from_utf8_lossy(version.map_or(&[], |version| version.name()));
            let minor =
                name.strip_prefix("GLIBC_2.").and_then(|rest| rest.split('.').next()?.parse().ok());
            ensure!(minor.unwrap_or(0) <= 17, "it needs {name}");
        }
    }
    let large_pages = file.segments().all(|segment| segment.align() >= 16384);
    ensure!(platform.os != Os::Android || large_pages, "it is not aligned for 16 KB pages");
    Ok(())
}

fn format(os: Os) -> BinaryFormat {
    match os {
        Os::Linux | Os::Android => BinaryFormat::Elf,
        Os::Mac | Os::Ios => BinaryFormat::MachO,
        Os::Windows => BinaryFormat::Coff,
        Os::Web => BinaryFormat::Wasm,
    }
}

/// How the names begin of the libraries that every installation has.
fn system_libraries(os: Os) -> &'static str {
    match os {
        Os::Linux | Os::Android => "libc.so libm.so libdl.so libpthread.so ld-linux",
        Os::Windows => "kernel32 ntdll msvcrt api-ms-win-core bcryptprimitives userenv ws2_32",
        Os::Mac => "/usr/lib/libsystem /usr/lib/libiconv /usr/lib/libcharset",
        Os::Ios | Os::Web => "",
    }
}

/// A symbol without the underscores that some platforms put first.
fn c_name(symbol: &[u8]) -> String {
    String::from_utf8_lossy(symbol).trim_start_matches('_').into()
}
