//! Collects the licences of everything that is linked into a library.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::fs;

use anyhow::{Context, Result};
use cargo_metadata::{MetadataCommand, Package};
use xshell::{Shell, cmd};

use super::archive;
use crate::project::root;

const RUNTIME: &str = "\
The libraries in this package contain the following software.

== Rust standard library (MIT), https://github.com/rust-lang/rust

Copyright (c) The Rust Project Contributors. The MIT terms are those of Leeway's licence.

== Compiler runtimes

A library may hold start-up and unwinding code from the compiler that linked it: LLVM's libunwind
and compiler-rt (Apache-2.0 WITH LLVM-exception), or GCC's libgcc (GPL-3.0 WITH
GCC-exception-3.1) with the MinGW-w64 runtime (ZPL-2.1), https://www.mingw-w64.org.
";

/// Adds our licence, and those of what the crate `name` links, to a package.
pub fn add(sh: &Shell, package: &mut archive::Package, name: &str) -> Result<()> {
    let tree = cmd!(sh, "cargo tree --locked --package {name} --edges normal,no-proc-macro");
    let tree = tree.args(["--prefix", "none"]).read()?;
    let linked: BTreeSet<String> =
        tree.lines().map(|line| line.split(' ').take(2).collect::<Vec<_>>().join(" ")).collect();

    let mut text = String::from(RUNTIME);
    for found in MetadataCommand::new().current_dir(root()).exec()?.packages {
        let id = format!("{} v{}", found.name, found.version);
        if linked.contains(&id) && found.source.is_some() {
            let licence = found.license.as_deref().context("a crate has no licence")?;
            let source = found.repository.as_deref().unwrap_or_default();
            write!(text, "\n== {id} ({licence}), source code: {source}\n\n")?;
            let terms = terms(&found, licence)?;
            text += if text.contains(&terms) { "The same terms as above.\n" } else { &terms };
        }
    }
    package.add("THIRD-PARTY-LICENSES.txt", text);
    package.add_file("LICENSE", "LICENSE")
}

/// A crate's own licence file, the MIT one where it offers a choice, or else the standard text.
fn terms(found: &Package, licence: &str) -> Result<String> {
    let names = ["LICENSE-MIT", "LICENSE"];
    let own = names
        .iter()
        .find_map(|name| fs::read_to_string(found.manifest_path.with_file_name(name)).ok());
    own.or_else(|| Some(spdx::license_id(licence)?.text().into()))
        .with_context(|| format!("no licence text for {}", found.name))
}
