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

pub const JUMP_OUTPUT: &str = "held for 3 ticks: 1.4 m\nheld for 30 ticks: 2.6 m\n";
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
