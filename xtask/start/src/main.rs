//! What `cargo xtask` starts. It runs the demo itself, and compiles the other tasks on demand.

use std::process::{Command, ExitCode};

use anyhow::Result;
use xtask_start::{USAGE, clients, project};

fn run(args: &[&str]) -> Result<ExitCode> {
    match args {
        [] | ["help" | "--help" | "-h"] => println!("{USAGE}"),
        ["demo"] => {
            print!("{}", clients::run_example(&project::shell()?, "examples/c/timeline.c")?)
        }
        _ => {
            let mut cargo = Command::new(env!("CARGO"));
            if !cargo.args(["run", "--package", "xtask", "--"]).args(args).status()?.success() {
                return Ok(ExitCode::FAILURE);
            }
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn main() -> ExitCode {
    xtask_start::main(run)
}
