//! Keeps the docs true: code comes from files that the tests run, and links lead somewhere.

use std::path::Path;

use anyhow::{Result, ensure};
use xshell::Shell;

use super::Checks;
use crate::project::files;

pub fn run(sh: &Shell, checks: &mut Checks) -> Result<()> {
    let mut sources = vec![];
    for file in files(sh, &["examples", "tests", "*Samples~*", ":!*.png", ":!*.md"])? {
        sources.push(without_layout(&sh.read_file(file)?));
    }
    for page in files(sh, &["*.md"])? {
        checks.run(&page, || {
            let text = sh.read_file(&page)?;
            for block in text.split("```").skip(1).step_by(2) {
                let (language, code) = block.split_once('\n').unwrap_or_default();
                let lines = without_layout(code);
                let found = sources.iter().any(|source| source.contains(&lines));
                ensure!(found || language == "sh", "no example or test has this:\n{code}");
            }
            let prose: String = text.split("```").step_by(2).collect();
            for link in prose.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next()) {
                let exists = sh.path_exists(Path::new(&page).with_file_name(link));
                ensure!(exists || link.contains("://"), "the link to {link} is broken");
            }
            Ok(())
        });
    }
    Ok(())
}

fn without_layout(code: &str) -> String {
    code.lines().map(str::trim).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}
