//! C and C++ clients of the real shared library, under Valgrind.

use std::path::Path;

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use super::{Checks, replay};
use crate::binary::{declared_functions, exports};
use crate::clients::{compiler, library, link};
use crate::project::capture;
use crate::tools;

const ENGINE_FLAGS: &[&str] = &["-fno-exceptions", "-fno-rtti"];

pub const JUMP_OUTPUT: &str = "30 Hz: held 2.50 m, tapped 1.73 m, without an arc 2.40 m\n\
    120 Hz: held 2.50 m, tapped 1.68 m, without an arc 2.63 m\n";
pub const DASH_OUTPUT: &str = "dash on tick 0\ndash on tick 30\n";

pub fn c(sh: &Shell, checks: &mut Checks) -> Result<()> {
    let library = library(sh)?;
    checks.run("the library exports the header's functions and nothing else", || {
        let found = exports(&object::File::parse(&*sh.read_binary_file(&library)?)?)?;
        ensure!(found == declared_functions()?, "it exports {found:?}");
        Ok(())
    });
    for (language, like) in [("c", ".c"), ("c++", ".cpp")] {
        checks.run(&format!("the header compiles alone as {language}"), || {
            let options = ["-fsyntax-only", "-x", language, "include/leeway.h"];
            capture(compiler(sh, like)?.args(options)).map(drop)
        });
    }
    let runner = link(sh, "tests/c/runner.c", &[])?;
    replay(checks, "C", |tape| Ok(valgrind(sh, &runner, tape)?.0));
    checks.run("every function refuses bad input", || {
        let test = sh.read_file("tests/c/bad_input.c")?;
        for name in declared_functions()? {
            let called = ["(", ","].iter().any(|end| test.contains(&format!("{name}{end}")));
            ensure!(called, "tests/c/bad_input.c does not try {name}");
        }
        valgrind(sh, &link(sh, "tests/c/bad_input.c", &[])?, "").map(drop)
    });
    example(sh, checks, "examples/c/dash.c", DASH_OUTPUT);
    example(sh, checks, "examples/c/timeline.c", &sh.read_file("tests/c/timeline.txt")?);
    Ok(())
}

pub fn cpp(sh: &Shell, checks: &mut Checks) -> Result<()> {
    let runner = link(sh, "tests/cpp/runner.cpp", ENGINE_FLAGS)?;
    replay(checks, "C++", |tape| Ok(valgrind(sh, &runner, tape)?.0));
    for flags in [&[], ENGINE_FLAGS] {
        checks.run(&format!("the wrapper, built with {flags:?}"), || {
            let (_, errors) = valgrind(sh, &link(sh, "tests/cpp/wrapper.cpp", flags)?, "")?;
            ensure!(errors.starts_with("leeway::Jump::skip: delta must be"), "stderr: {errors}");
            Ok(())
        });
    }
    checks.run("assigning allocates nothing", || {
        let (valgrind, program) =
            (tools::VALGRIND.need(sh)?, link(sh, "tests/cpp/assigning.cpp", &[])?);
        let allocations = |times: &str| -> Result<Option<String>> {
            let (_, log) = capture(cmd!(sh, "{valgrind} {program} {times}"))?;
            Ok(log.lines().find_map(|line| Some(line.split_once("total heap usage")?.1.into())))
        };
        let (never, often) = (allocations("0")?, allocations("100")?);
        ensure!(never.is_some() && never == often, "{never:?}, and then {often:?}");
        Ok(())
    });
    for standard in ["-std=c++17", "-std=c++20"] {
        checks.run(&format!("the header among engines' macros, with {standard}"), || {
            tools::install_debian(sh, &["libx11-dev"])?;
            let program = link(sh, "tests/cpp/engines.cpp", &[standard, "-pedantic-errors"])?;
            capture(sh.cmd(program)).map(drop)
        });
    }
    example(sh, checks, "examples/cpp/moves.cpp", "slash\nburst, charged for 0.8 s\nparry\n");
    let rollback = "guessed: out of sync\nreplayed: in sync, 1 dash\n";
    example(sh, checks, "examples/cpp/rollback.cpp", rollback);
    example(sh, checks, "examples/cpp/jump.cpp", JUMP_OUTPUT);
    let combo = "hit 1 on tick 0\nhit 2 on tick 20\nhit 3 on tick 50\nhit 1 on tick 120\n";
    example(sh, checks, "examples/cpp/combo.cpp", combo);
    Ok(())
}

fn example(sh: &Shell, checks: &mut Checks, source: &str, expected: &str) {
    checks.run(source, || {
        let (output, errors) = valgrind(sh, &link(sh, source, &[])?, "")?;
        ensure!(output == expected && errors.is_empty(), "it printed:\n{output}{errors}");
        Ok(())
    });
}

fn valgrind(sh: &Shell, program: &Path, input: &str) -> Result<(String, String)> {
    let valgrind = tools::VALGRIND.need(sh)?;
    let options =
        ["--quiet", "--error-exitcode=9", "--leak-check=full", "--errors-for-leak-kinds=all"];
    capture(cmd!(sh, "{valgrind} {options...} {program}").stdin(input))
}
