//! The C constants and header.

use std::fmt::Write;

use expect_test::expect_file;
use heck::ToPascalCase;
use leeway::Preset;

use crate::{FAMILIES, HEADER, default_in_words};

/// The header is made from this file, so `cargo xtask generate` runs this test first.
#[test]
fn the_setting_codes_are_current() {
    let mut out = String::from(
        "//! Generated from the settings' descriptions by `cargo xtask generate`. Do not edit.\n\n\
         use crate::codes::*;\n\n",
    );
    for family in FAMILIES {
        for setting in family.settings {
            let (range, default) = (setting.range(), default_in_words(setting));
            let (name, c_type) = (family.constant(setting), family.name.to_pascal_case());
            writeln!(out, "/// {}\n/// Range: {range}. Default: {default}.", setting.help).unwrap();
            writeln!(out, "pub const {name}: Leeway{c_type} = {};", setting.id).unwrap();
        }
    }
    for &preset in Preset::ALL {
        let (coyote, buffer) = (preset.coyote_time(), preset.buffer_time());
        let (name, id) = (preset.name().to_uppercase(), preset as u32);
        writeln!(out, "/// Coyote time {coyote} s, buffer time {buffer} s.").unwrap();
        writeln!(out, "pub const LEEWAY_PRESET_{name}: LeewayPreset = {id};").unwrap();
    }
    expect_file!["../../src/ffi/setting_codes.rs"].assert_eq(&out);
}

#[test]
fn the_c_header_is_current() {
    expect_file!["../../include/leeway.h"].assert_eq(HEADER);
}
