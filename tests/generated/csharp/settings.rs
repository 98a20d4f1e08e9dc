//! The classes' properties and the inspector's fields, from the core's descriptions.

use heck::{ToLowerCamelCase, ToPascalCase, ToTitleCase};
use leeway::{Description, Kind, Preset};

use super::assert_current;
use crate::{FAMILIES, Family, default_in_words};

/// What the inspector shows where the core has no default, or an infinite one. Lengths are metres.
const STARTING_VALUES: &[(&str, f64)] =
    &[("max_hold_time", 0.3), ("height", 2.0), ("time_to_apex", 0.4), ("max_fall_speed", 20.0)];

/// A family's class, its name in C, and the class of its fields in the inspector.
fn names(family: &Family) -> (&'static str, &'static str, &'static str) {
    match family.name {
        "setting" => ("Jump", "jump", "JumpSettings"),
        "arc_setting" => ("JumpArc", "arc", "ArcSettings"),
        "move_setting" => ("Moves", "moves", "MoveSettings"),
        other => panic!("the C# package lacks {other}"),
    }
}

#[test]
fn the_csharp_properties_are_current() {
    let declarations: Vec<_> =
        std::iter::once(presets()).chain(FAMILIES.iter().map(properties)).collect();
    assert_current("Core/Settings.g.cs", &[], &declarations);
}

#[test]
fn the_unity_fields_are_current() {
    let declarations: Vec<_> = FAMILIES.iter().map(fields).collect();
    assert_current("Unity/Settings.g.cs", &["UnityEngine"], &declarations);
}

fn each<T>(items: &[T], text: impl Fn(&T) -> String) -> String {
    items.iter().map(text).collect()
}

fn presets() -> String {
    let members = each(Preset::ALL, |preset| {
        let (name, coyote, buffer) = (preset.name(), preset.coyote_time(), preset.buffer_time());
        format!(
            "    /// <summary>{coyote} s and {buffer} s.</summary>
    {} = (int)Native.LEEWAY_PRESET_{},\n\n",
            name.to_pascal_case(),
            name.to_uppercase()
        )
    });
    format!(
        "/// <summary>A coyote time and a buffer time that suit a kind of game.</summary>
public enum JumpPreset
{{
{members}    /// <summary>The two times match no preset. A Jump reports this, and cannot be set to it.</summary>
    Custom = (int)Native.LEEWAY_PRESET_CUSTOM,
}}
"
    )
}

fn summary(setting: &Description) -> String {
    let (help, range, default) = (setting.help, setting.range(), default_in_words(setting));
    format!("    /// <summary>{help} Range: {range}. Default: {default}.</summary>")
}

fn table(family: &Family) -> String {
    let rows = each(family.settings, |setting| {
        format!("        (\"{}\", \"{}\"),\n", setting.name.to_pascal_case(), setting.range())
    });
    format!(
        "    private static readonly (string Name, string Range)[] Settings =\n    {{\n{rows}    }};\n"
    )
}

/// Each move has its own values, so these are arguments and no properties.
fn move_settings(family: &Family) -> String {
    let member = |setting| {
        let (summary, id) = (summary(setting), family.constant(setting));
        format!("{summary}\n    {} = (int)Native.{id},\n", setting.name.to_pascal_case())
    };
    let members = family.settings.iter().map(member).collect::<Vec<_>>().join("\n");
    format!(
        "/// <summary>A setting that each move has.</summary>\npublic enum MoveSetting\n{{\n{members}}}\n"
    )
}

fn properties(family: &Family) -> String {
    let ((class, c, _), table) = (names(family), table(family));
    if class == "Moves" {
        return format!(
            "{}\npublic sealed partial class Moves\n{{\n{table}}}\n",
            move_settings(family)
        );
    }
    let members = each(family.settings, |setting| {
        let (name, id) = (setting.name.to_pascal_case(), family.constant(setting));
        let (kind, get, value) = match setting.kind {
            Kind::Count => ("int", format!("(int)Get(Native.{id})"), "value"),
            Kind::Switch => ("bool", format!("Get(Native.{id}) != 0"), "Bit(value)"),
            Kind::Time | Kind::Number => ("double", format!("Get(Native.{id})"), "value"),
        };
        format!(
            "{}
    public {kind} {name}
    {{
        get => {get};
        set => Set(Native.{id}, {value});
    }}\n\n",
            summary(setting)
        )
    });
    format!(
        "public sealed unsafe partial class {class}
{{
{table}
{members}    internal void Set(uint setting, double value) => CheckSetting(Native.leeway_{c}_set(Handle, setting, value), Settings, setting);

    private double Get(uint setting)
    {{
        double value;
        Check(Native.leeway_{c}_get(Handle, setting, &value));
        return value;
    }}
}}
"
    )
}

/// Scenes store these fields by name, so the rules for their names must never change.
fn fields(family: &Family) -> String {
    let (class, count) = (names(family).2, family.settings.len());
    let preset = if family.name == "setting" { preset_field() } else { String::new() };
    let members = each(family.settings, |setting| field(family, setting).0);
    let reads = each(family.settings, |setting| {
        format!("        values[{}] = {};\n", setting.id, field(family, setting).1)
    });
    format!(
        "public sealed partial class {class}
{{
{preset}{members}    int ISettings.Count => {count};

    void ISettings.Read(float[] values)
    {{
{reads}    }}
}}
"
    )
}

fn preset_field() -> String {
    let times = each(Preset::ALL, |preset| {
        let name = preset.name().to_pascal_case();
        format!(" {name}: {} and {} s.", preset.coyote_time(), preset.buffer_time())
    });
    format!(
        "    [Tooltip(\"Coyote and buffer time.{times} Custom: the two times below.\")]
    public JumpPreset preset = JumpPreset.Action;\n\n"
    )
}

/// A setting's declarations, and the expression that reads it.
fn field(family: &Family, setting: &Description) -> (String, String) {
    let name = setting.name.to_lower_camel_case();
    let of_preset = match (family.name, setting.name) {
        ("setting", "coyote_time") => Preset::coyote_time,
        ("setting", "buffer_time") => Preset::buffer_time,
        _ if setting.default == Some(f64::INFINITY) => {
            let switch = format!("limit_{}", setting.name.trim_start_matches("max_"));
            let (field, title) = (switch.to_lower_camel_case(), setting.name.to_title_case());
            let toggle = format!(
                "    [Tooltip(\"Whether {title} applies.\")]\n    public bool {field};\n\n"
            );
            let value = declare(setting, &name, &format!("With {}: ", switch.to_title_case()));
            return (toggle + &value, format!("{field} ? {name} : float.PositiveInfinity"));
        }
        _ if setting.kind == Kind::Switch => {
            return (declare(setting, &name, ""), format!("{name} ? 1 : 0"));
        }
        _ => return (declare(setting, &name, ""), name),
    };
    let name = format!("custom{}", setting.name.to_pascal_case());
    let arms = each(Preset::ALL, |&preset| {
        format!("JumpPreset.{} => {}f, ", preset.name().to_pascal_case(), of_preset(preset))
    });
    let read = format!("preset switch {{ {arms}JumpPreset.Custom => {name}, _ => float.NaN }}");
    (declare(setting, &name, "With the Custom preset: "), read)
}

fn declare(setting: &Description, name: &str, condition: &str) -> String {
    let starting = STARTING_VALUES.iter().find(|row| row.0 == setting.name).map(|row| row.1);
    let value = starting.or(setting.default).expect("a starting value");
    let Description { min, max, usual_max, help, .. } = *setting;
    // A slider must reach whatever a scene may hold. The usual lengths are for pixels, and get none.
    let limits = match setting.kind {
        Kind::Switch => String::new(),
        _ if max >= 1e6 => format!("Min({}f), ", if min > 0.0 { 0.01 } else { 0.0 }),
        _ if setting.kind == Kind::Count || setting.default == Some(f64::INFINITY) => {
            format!("Range({min}f, {max}f), ")
        }
        _ => format!("Range({min}f, {usual_max}f), "),
    };
    let (kind, value) = match setting.kind {
        Kind::Switch => ("bool", (value != 0.0).to_string()),
        Kind::Count => ("int", value.to_string()),
        Kind::Time | Kind::Number => ("float", format!("{value}f")),
    };
    let unit = if setting.kind == Kind::Time { " In seconds." } else { "" };
    format!(
        "    [{limits}Tooltip(\"{condition}{help}{unit}\")]\n    public {kind} {name} = {value};\n\n"
    )
}
