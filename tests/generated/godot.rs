//! The Godot addon.

use std::fmt::Write;

use expect_test::expect_file;
use heck::ToPascalCase;
use leeway::{Description, Kind, Preset};

use crate::{FAMILIES, Family, assert_calls_everything, files};

#[test]
fn the_godot_properties_are_current() {
    let mut out = String::from(
        "//! Generated from the settings' descriptions by `cargo xtask generate`. Do not edit.\n",
    );
    for family in FAMILIES {
        out += &settings_macro(family);
    }
    out += "\nmacro_rules! preset_constants {\n    ($Class:ident) => {\n";
    out += "        #[godot_api(secondary)]\n        impl $Class {\n";
    let mut names = String::new();
    for preset in Preset::ALL {
        let (coyote, buffer) = (preset.coyote_time(), preset.buffer_time());
        let name = format!("PRESET_{}", preset.name().to_uppercase());
        writeln!(out, "            /// Coyote time {coyote} s, buffer time {buffer} s.").unwrap();
        writeln!(out, "            #[constant]").unwrap();
        writeln!(out, "            const {name}: u32 = LEEWAY_{name};").unwrap();
        write!(names, "{},", preset.name().to_pascal_case()).unwrap();
    }
    out += "        }\n    };\n}\n";
    writeln!(out, "\npub const PRESETS: &str = \"{names}Custom\";").unwrap();
    expect_file!["../../bindings/godot/src/generated.rs"].assert_eq(&out);
}

/// A macro that hands a family's settings to one of those in bindings/godot/src/classes.rs.
fn settings_macro(family: &Family) -> String {
    let name = if family.name == "setting" { "jump_setting" } else { family.name };
    let mut out = format!("\nmacro_rules! with_{name}s {{\n");
    out += "    ($declare:ident! { $($class:tt)* }) => { $declare! { $($class)* settings {\n";
    for setting in family.settings {
        let Description { name, help, kind, .. } = setting;
        let (value, limits) = match kind {
            Kind::Time | Kind::Number => ("f64", format!(" It takes {}.", setting.range())),
            Kind::Count => ("i64", format!(" It takes {}.", setting.range())),
            Kind::Switch => ("bool", String::new()),
        };
        let (slider, id) = (slider(setting), family.constant(setting));
        writeln!(out, "        /// {help}{limits}\n        #[export{slider}]").unwrap();
        writeln!(out, "        {name}, get_{name}, set_{name}, read_{name}: {value} = {id};")
            .unwrap();
    }
    out + "    }}};\n}\n"
}

/// It spans the usual values. Greater ones can be typed.
fn slider(setting: &Description) -> String {
    let (step, suffix): (f64, _) = match setting.kind {
        Kind::Switch => return String::new(),
        Kind::Time => (0.001, ", suffix = \"s\""),
        Kind::Count => (1.0, ""),
        Kind::Number => (0.01, ""),
    };
    let (min, max) =
        (if setting.min > 0.0 { setting.min.max(step) } else { 0.0 }, setting.usual_max);
    let beyond = if max < setting.max || setting.endless { ", or_greater" } else { "" };
    // A length may be in metres or in pixels.
    let scale = if max >= 100.0 { ", exp" } else { "" };
    format!("(range = ({min:?}, {max:?}, {step:?}{beyond}{scale}{suffix}))")
}

#[test]
fn the_godot_addon_has_every_call() {
    // It holds the core, so their versions cannot differ, and a LeewayMove holds its own settings.
    let excused = ["leeway_abi_version", "leeway_moves_get"];
    assert_calls_everything(&files("bindings/godot/src"), &excused);
}
