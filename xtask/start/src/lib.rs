//! What every task needs. A newcomer waits for this crate, so it has few dependencies.

pub mod clients;
pub mod project;
pub mod tools;

use std::process::ExitCode;

use anyhow::Result;

pub const USAGE: &str = "usage: cargo xtask <command>

  demo               build the library, link a C program against it and run it
  play               build the addon and start the Godot demo
  play sdl           build and start the C++ demo
  web-demo           export the Godot demo as a page, to target/web-demo
  test [suite...]    run the tests and linters, and install what they need
  platforms [part]   the slow tests of other platforms: core, web, web-threads, wine, godot
  bench [host...]    run the benchmarks
  dist               write the packages for this machine to target/dist
  dist --all         the same for every platform whose toolchain is here
    --prebuilt <dir> take platforms from another run's target/dist/platforms
  setup              install the toolchains that `dist --all` uses on Linux
  inspect            check the libraries that `dist` last built
  upm <repository>   push the Unity package that `dist` last wrote to the branch upm
  generate           rewrite the generated files
  picture            redraw the README's picture
  format             run every formatter
  fuzz [seconds]     fuzz the snapshot loaders and the parser of patterns
  mutants            look for faults in the core that no test notices";

/// Gives `run` the program's arguments, and prints its error.
pub fn main(run: fn(&[&str]) -> Result<ExitCode>) -> ExitCode {
    let args: Vec<String> = std::env::args().skip(1).collect();
    run(&args.iter().map(String::as_str).collect::<Vec<_>>()).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}
