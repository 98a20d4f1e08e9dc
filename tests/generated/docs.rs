//! The manual's tables of settings and presets.

use expect_test::expect_file;
use heck::ToTitleCase;
use leeway::{Delta, Inputs, Jump, Preset, Setting};

use crate::{FAMILIES, default_in_words};

/// Checks the rows of the table that starts with `heading`.
fn assert_table(page: &str, heading: &str, rows: impl Iterator<Item = String>) {
    let path = std::path::absolute(page).unwrap();
    let text = std::fs::read_to_string(&path).unwrap();
    let table = text.split("\n\n").find(|block| block.starts_with(heading)).expect(heading);
    let lines: Vec<String> = table.lines().take(2).map(String::from).chain(rows).collect();
    expect_file![path].assert_eq(&text.replace(table, &lines.join("\n")));
}

#[test]
fn the_tables_of_settings_are_current() {
    for family in FAMILIES {
        let rows = family.settings.iter().map(|setting| {
            let (name, default, range) = (setting.name, default_in_words(setting), setting.range());
            format!("| `{name}` | {default} | {range} | {} |", setting.help)
        });
        assert_table(family.page, "| Setting | Default | Range | Meaning |", rows);
    }
}

/// How many ticks after a ledge a window of this length still jumps.
fn ticks(seconds: f64, rate: f64) -> usize {
    let (mut jump, tick) = (Jump::new(), Delta::new(1.0 / rate).unwrap());
    jump.set(Setting::CoyoteTime, seconds).unwrap();
    jump.step(tick, Inputs::GROUND);
    (0..).take_while(|_| jump.step(tick, Inputs::empty()).is_empty()).count()
}

#[test]
fn the_table_of_presets_is_current() {
    let rows = Preset::ALL.iter().map(|&preset| {
        let [coyote, buffer] = [preset.coyote_time(), preset.buffer_time()]
            .map(|time| format!("{time:.2} s | {} | {}", ticks(time, 50.0), ticks(time, 60.0)));
        let note = if Jump::new().preset() == Some(preset) { " (default)" } else { "" };
        format!("| {}{note} | {coyote} | {buffer} |", preset.name().to_title_case())
    });
    assert_table("docs/tuning.md", "| Preset |", rows);
}
