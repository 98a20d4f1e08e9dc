//! Generated files are committed, and must not be stale. `cargo xtask generate` rewrites them.

mod c;
mod cpp;
mod csharp;
mod docs;
mod godot;

use std::fs;
use std::path::{Path, PathBuf};

use leeway::{ArcSetting, Description, Kind, MoveSetting, Setting};

const HEADER: &str = include_str!(concat!(env!("OUT_DIR"), "/leeway.h"));

/// The settings of one type.
struct Family {
    /// Such as `arc_setting`, from which its names in C and C++ are made.
    name: &'static str,
    /// The page that has its table.
    page: &'static str,
    settings: &'static [Description],
}

const FAMILIES: &[Family] = &[
    Family { name: "setting", page: "docs/rules.md", settings: Setting::ALL },
    Family { name: "arc_setting", page: "docs/arc.md", settings: ArcSetting::ALL },
    Family { name: "move_setting", page: "docs/moves.md", settings: MoveSetting::ALL },
];

impl Family {
    fn constant(&self, setting: &Description) -> String {
        format!("LEEWAY_{}_{}", self.name, setting.name).to_uppercase()
    }
}

/// A setting's default, as the manual words it.
fn default_in_words(setting: &Description) -> String {
    match (setting.kind, setting.default) {
        (_, None) => "none".into(),
        (_, Some(f64::INFINITY)) => "infinity".into(),
        (Kind::Switch, Some(value)) => if value == 0.0 { "off" } else { "on" }.into(),
        (_, Some(value)) => value.to_string(),
    }
}

/// Every file below a folder of the project, in order.
fn files(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    entries.filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path()).collect()
}

/// The names of all C functions.
fn functions() -> impl Iterator<Item = &'static str> {
    let code = HEADER.lines().filter(|line| !line.starts_with("//"));
    code.filter_map(|line| line.split_once('(')?.0.rsplit([' ', '*']).next())
        .filter(|name| name.starts_with("leeway_"))
}

/// Fails unless these files name every C function but those that are `excused`. A call that reads
/// the clock is served by its `_at` twin, since wrappers read the clock on their own side.
fn assert_calls_everything(sources: &[PathBuf], excused: &[&str]) {
    let text: String = sources.iter().map(|file| fs::read_to_string(file).unwrap()).collect();
    let words: Vec<&str> = text.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
    let is_called = |name: &str| words.contains(&name) || words.contains(&&*format!("{name}_at"));
    let missing: Vec<_> =
        functions().filter(|name| !is_called(name) && !excused.contains(name)).collect();
    assert!(functions().count() > 50 && missing.is_empty(), "the wrapper lacks {missing:?}");
}
