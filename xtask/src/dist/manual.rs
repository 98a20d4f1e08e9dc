//! A host's page of the docs, with everything that its links lead to.

use std::ops::Range;
use std::path::Path;

use anyhow::Result;
use pulldown_cmark::{Event, Parser, Tag};

use super::archive::Package;
use crate::project::root;

/// Adds a Markdown file of the project as `name`. What it links to goes into `folder`.
pub fn add(package: &mut Package, page: &str, name: &str, folder: &str) -> Result<()> {
    let page = root().join(page);
    let mut text = std::fs::read_to_string(&page)?;
    // Pages link to each other, so claim the name first.
    package.add(name, "");
    let prefix = if name.starts_with(&format!("{folder}/")) { "" } else { &format!("{folder}/") };
    for (place, link) in links(&text).into_iter().rev() {
        // The tests report a dead link.
        let Ok(file) = page.with_file_name(&link).canonicalize() else { continue };
        let path = file.strip_prefix(root().canonicalize()?)?.to_string_lossy().replace('\\', "/");
        let packaged = packaged_name(&path);
        let inside = format!("{folder}/{packaged}");
        if file.is_dir() {
            package.add(format!("{inside}.txt"), format!("See {path} in Leeway's repository.\n"));
        } else if !path.ends_with(".md") {
            package.add_file(inside, &path)?;
        } else if !package.0.contains_key(&inside) {
            add(package, &path, &inside, folder)?;
        }
        let suffix = if file.is_dir() { ".txt" } else { "" };
        text.replace_range(place, &format!("{prefix}{packaged}{suffix}"));
    }
    package.add(name, text);
    Ok(())
}

/// All lie side by side. Source files become text, so that no engine compiles them into a game.
fn packaged_name(path: &str) -> String {
    let name = path.trim_start_matches("docs/").replace('/', "-").replace('~', "");
    match Path::new(path).extension().and_then(|extension| extension.to_str()) {
        Some("md" | "png" | "svg" | "gif" | "txt") | None => name,
        Some(_) => format!("{name}.txt"),
    }
}

/// Each link to a file, without its anchor, and where it stands in the text.
pub fn links(text: &str) -> Vec<(Range<usize>, String)> {
    let found = Parser::new(text).into_offset_iter().filter_map(|(event, span)| {
        let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event else {
            return None;
        };
        let file =
            dest_url.split('#').next().filter(|file| !file.is_empty() && !file.contains(':'))?;
        let start = span.start + text[span].rfind(&*dest_url)?;
        Some((start..start + file.len(), file.to_owned()))
    });
    let mut found: Vec<_> = found.collect();
    found.sort_by_key(|(place, _)| place.start);
    found
}
