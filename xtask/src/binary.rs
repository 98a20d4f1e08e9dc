//! Looks inside built libraries.

use std::collections::BTreeSet;
use std::fs;

use anyhow::Result;
use object::Object;

use crate::project::root;

/// The functions that include/leeway.h declares.
pub fn declared_functions() -> Result<BTreeSet<String>> {
    let header = fs::read_to_string(root().join("include/leeway.h"))?;
    let code = header.lines().filter(|line| !line.starts_with("//"));
    let names = code.filter_map(|line| Some(&line[line.find("leeway_")?..line.find('(')?]));
    Ok(names.map(String::from).collect())
}

/// What a shared library exports, without the underscore that Apple puts first.
pub fn exports(file: &object::File<'_>) -> Result<BTreeSet<String>> {
    file.exports()?
        .map(|export| Ok(c_name(export?.name().name().unwrap_or(b"an ordinal"))))
        .collect()
}

fn c_name(symbol: &[u8]) -> String {
    String::from_utf8_lossy(symbol.strip_prefix(b"_").unwrap_or(symbol)).into()
}
