//! Links shared libraries with Rust's own LLD, so that no platform's SDK is needed.
//!
//! The core asks the system for a few C functions only, and a stub that names them stands in for
//! the system's library.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use xshell::{Shell, cmd};

use super::platform::{Os, processor};
use crate::binary::{ENTRY_POINT, declared_functions};
use crate::project::{capture, fresh_dir};
use crate::tools::Missing;

/// What the core may take from the C library. `abort` is absent: no call can panic.
pub const C_FUNCTIONS: &[&str] = &["malloc", "free", "memcpy", "memmove", "memset", "memcmp"];

/// The folder in which the linker works. Rust's static library lies there as `input.a`.
struct Linker<'a> {
    sh: &'a Shell,
    lld: PathBuf,
    dir: PathBuf,
}

/// The core's shared library, and on Windows its import library, from Rust's static library.
pub fn core(sh: &Shell, os: Os, target: &str, input: &[u8]) -> Result<(Vec<u8>, Option<Vec<u8>>)> {
    let linker = Linker::new(sh, input)?;
    let exports = Vec::from_iter(declared_functions()?);
    match os {
        Os::Windows => {
            linker.dll(processor(target), &exports)?;
            Ok((linker.read("leeway.dll")?, Some(linker.read("leeway.lib")?)))
        }
        Os::Mac => Ok((linker.dylib(processor(target), &exports)?, None)),
        _ => Ok((linker.elf(os, &exports)?, None)),
    }
}

/// The Godot extension as what Emscripten calls a side module.
pub fn side_module(sh: &Shell, input: &[u8], threads: bool) -> Result<Vec<u8>> {
    let linker = Linker::new(sh, input)?;
    let options = "-shared --experimental-pic -Bsymbolic --no-export-dynamic --import-memory \
        --unresolved-symbols=import-dynamic --export=__wasm_call_ctors --strip-all \
        --export-if-defined=__wasm_apply_data_relocs input.a -o output";
    let shared = if threads {
        "--shared-memory --max-memory=4294967296 --export=_emscripten_tls_init"
    } else {
        ""
    };
    linker.run("wasm", &format!("{options} {shared} --export={ENTRY_POINT}"), [])?;
    linker.read("output")
}

impl<'a> Linker<'a> {
    fn new(sh: &'a Shell, input: &[u8]) -> Result<Self> {
        let libraries = cmd!(sh, "rustc --print target-libdir").read()?;
        let own =
            which::which_in("rust-lld", Some(Path::new(&libraries).with_file_name("bin")), ".");
        let lld = own.or_else(|_| which::which("lld"));
        let lld = lld.map_err(|_| anyhow!(Missing("install lld, or Rust from rustup".into())))?;
        let dir = fresh_dir(sh, "link")?;
        sh.write_file(dir.join("input.a"), input)?;
        Ok(Self { sh, lld, dir })
    }

    fn elf(&self, os: Os, exports: &[String]) -> Result<Vec<u8>> {
        let roots = || exports.iter().map(|name| format!("--undefined={name}"));
        let (libc, page) =
            if os == Os::Android { ("libc.so", 16384) } else { ("libc.so.6", 65536) };
        // The stub exports nothing. It is there to be named as needed.
        self.write("nothing", "{ local: *; };")?;
        let stub = format!("-shared -soname {libc} --version-script nothing input.a -o stub");
        self.run("gnu", &stub, roots())?;

        self.write("exports", "{ global: leeway_*; local: *; };")?;
        let options = format!(
            "-shared -soname libleeway.so --version-script exports --gc-sections --strip-all \
             --hash-style=both --build-id --eh-frame-hdr -z now -z noexecstack \
             -z max-page-size={page} input.a stub -o output"
        );
        self.run("gnu", &options, roots())?;
        self.read("output")
    }

    fn dll(&self, processor: &str, exports: &[String]) -> Result<()> {
        let (machine, prefix, helpers) = match processor {
            "i686" => ("x86", "_", "_chkstk _alldiv _allrem _aulldiv _aullrem"),
            "aarch64" => ("arm64", "", "__chkstk"),
            _ => ("x64", "", "__chkstk"),
        };
        for (library, names) in [("msvcrt", &*C_FUNCTIONS.join(" ")), ("ntdll", helpers)] {
            self.write("stub.def", &format!("LIBRARY {library}.dll EXPORTS {names}"))?;
            self.run(
                "link",
                &format!("-lib -machine:{machine} -def:stub.def -out:{library}.lib"),
                [],
            )?;
        }
        // Code with floating point names `_fltused`, and never reads it.
        let options = format!(
            "-dll -noentry -nodefaultlib -brepro -opt:ref -machine:{machine} \
             -alternatename:{prefix}_fltused={prefix}leeway_abi_version \
             input.a msvcrt.lib ntdll.lib -out:leeway.dll"
        );
        self.run("link", &options, exports.iter().map(|name| format!("-export:{name}")))
    }

    fn dylib(&self, processor: &str, exports: &[String]) -> Result<Vec<u8>> {
        let (arch, oldest) =
            if processor == "aarch64" { ("arm64", "11.0") } else { (processor, "10.12") };
        let names = C_FUNCTIONS.join(", _");
        let stub = format!(
            "--- !tapi-tbd\ntbd-version: 4\ntargets: [{arch}-macos]\n\
             install-name: /usr/lib/libSystem.B.dylib\nexports:\n- targets: [{arch}-macos]\n  \
             symbols: [dyld_stub_binder, ___chkstk_darwin, ___bzero, _bzero, _{names}]\n...\n"
        );
        self.write("stub.tbd", &stub)?;
        let options = format!(
            "-dylib -arch {arch} -platform_version macos {oldest} 11.0 -dead_strip -x \
             -headerpad 256 -install_name @rpath/libleeway.dylib input.a stub.tbd -o libleeway.dylib"
        );
        let roots = exports.iter().flat_map(|name| ["-exported_symbol".into(), format!("_{name}")]);
        self.run("darwin", &options, roots)?;
        self.read("libleeway.dylib")
    }

    fn run(
        &self,
        flavor: &str,
        options: &str,
        more: impl IntoIterator<Item = String>,
    ) -> Result<()> {
        let _inside = self.sh.push_dir(&self.dir);
        let lld = self.sh.cmd(&self.lld).args(["-flavor", flavor]);
        capture(lld.args(options.split_whitespace()).args(more)).map(drop)
    }

    fn write(&self, name: &str, text: &str) -> Result<()> {
        Ok(self.sh.write_file(self.dir.join(name), text)?)
    }

    fn read(&self, name: &str) -> Result<Vec<u8>> {
        Ok(self.sh.read_binary_file(self.dir.join(name))?)
    }
}
