//! The C# benchmarks, on each runtime.

use anyhow::Result;
use xshell::Shell;

use super::race;
use crate::csharp::{Runtime, UnityPackage};

pub fn run(sh: &Shell) -> Result<()> {
    let program = UnityPackage::new(sh)?.program(sh, "bench", &["benches/csharp"], &[])?;
    for (name, runtime) in [
        (".NET", Runtime::DotNet),
        ("Mono, preemptive", Runtime::MonoPreemptive),
        ("Mono, default", Runtime::Mono),
    ] {
        race(sh, name, [(1, 2_000_000), (10_000, 240)], || runtime.run(sh, &program))?;
    }
    Ok(())
}
