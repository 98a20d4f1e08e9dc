//! The C++ wrapper.

use std::fmt::Write;

use expect_test::expect_file;
use heck::ToPascalCase;
use leeway::{Kind, Preset};

use crate::{FAMILIES, assert_calls_everything, default_in_words, files, functions};

#[test]
fn the_cpp_settings_are_current() {
    let mut out = String::from(
        "// Generated from the settings' descriptions by `cargo xtask generate`. Do not edit.\n\
         // clang-format off\n#pragma once\n\n#include \"detail.hpp\"\n\nnamespace leeway {\n",
    );
    for family in FAMILIES {
        let (space, template) = (family.name, family.name.to_pascal_case());
        writeln!(out, "\ntemplate <class T>\nstruct {template} : detail::SettingOf<T> {{}};")
            .unwrap();
        writeln!(out, "\nnamespace {space} {{").unwrap();
        for setting in family.settings {
            let (name, range, id) = (setting.name, setting.range(), family.constant(setting));
            let value = match setting.kind {
                Kind::Time | Kind::Number => "double",
                Kind::Count => "int",
                Kind::Switch => "bool",
            };
            writeln!(out, "/// {} Default: {}.", setting.help, default_in_words(setting)).unwrap();
            let fields = format!("{id}, \"{name} must be {range}\"");
            writeln!(out, "inline constexpr {template}<{value}> {name}{{{{{fields}}}}};").unwrap();
        }
        writeln!(out, "}}  // namespace {space}").unwrap();
    }
    out += "\n/// A coyote time and a buffer time.\nenum class Preset : LeewayPreset {\n";
    for preset in Preset::ALL {
        let (name, coyote, buffer) = (preset.name(), preset.coyote_time(), preset.buffer_time());
        let id = name.to_uppercase();
        writeln!(out, "    {name} = LEEWAY_PRESET_{id},  ///< {coyote} s and {buffer} s.").unwrap();
    }
    out += "    custom = LEEWAY_PRESET_CUSTOM,  ///< Only reported, never applied.\n};\n\n";
    out += "}  // namespace leeway\n";
    expect_file!["../../bindings/cpp/include/leeway/settings.hpp"].assert_eq(&out);
}

#[test]
fn the_cpp_wrapper_has_every_call() {
    // It has the sizes as constants, and `advance` only saves a call that is cheap from C++.
    let sizes = functions().filter(|name| name.ends_with("_snapshot_size"));
    let excused: Vec<_> = sizes.chain(["leeway_moves_advance"]).collect();
    assert_calls_everything(&files("bindings/cpp/include"), &excused);
}
