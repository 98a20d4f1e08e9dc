//! Generated files are committed, and must not be stale. `cargo xtask generate` rewrites them.

use expect_test::expect_file;

#[test]
fn the_c_header_is_current() {
    expect_file!["../include/leeway.h"]
        .assert_eq(include_str!(concat!(env!("OUT_DIR"), "/leeway.h")));
}
