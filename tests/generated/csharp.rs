//! The C# package.

use expect_test::expect_file;

#[test]
fn the_csharp_declarations_are_current() {
    let output = concat!(env!("CARGO_TARGET_TMPDIR"), "/Native.g.cs");
    let mut builder = csbindgen::Builder::default().input_extern_file("src/codes.rs");
    for file in crate::files("src/ffi") {
        builder = builder.input_extern_file(file);
    }
    builder
        .csharp_namespace("Leeway")
        .csharp_class_name("Native")
        .csharp_dll_name("leeway")
        .csharp_dll_name_if("(UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR", "__Internal")
        .csharp_use_function_pointer(false)
        .csharp_generate_const_filter(|name| name.starts_with("LEEWAY_"))
        .csharp_type_rename(|name| if name == "size_t" { "nuint".into() } else { name })
        .generate_csharp_file(output)
        .unwrap();

    // The calls that a game makes on each tick are brief and never block or call back, so the
    // garbage collector need not be told of them.
    let is_brief = |line: &str| {
        [
            "_at\"",
            "_step\"",
            "_step_arc\"",
            "_advance\"",
            "_take\"",
            "_moves_peek\"",
            "_set_button\"",
            "_get\"",
            "_held\"",
        ]
        .iter()
        .any(|end| line.contains(end))
    };
    let text = std::fs::read_to_string(output).unwrap();
    let lines = text.lines().map(|line| match line.contains("[DllImport") && is_brief(line) {
        true => format!("        [SuppressGCTransition]\n{line}\n"),
        false => format!("{line}\n"),
    });
    expect_file!["../../bindings/csharp/Runtime/Core/Native.g.cs"]
        .assert_eq(&lines.collect::<String>());
}
