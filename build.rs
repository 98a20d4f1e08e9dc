//! Names the shared library, and with the `header` feature generates the C header into `OUT_DIR`.

use std::{env, error::Error};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "header")]
    generate_header()?;

    // Without a name of its own, a library is looked for where it lay when the game was linked.
    // The `-cdylib` form of this instruction would rename the Godot extension too.
    match env::var("CARGO_CFG_TARGET_OS")?.as_str() {
        "linux" | "android" => println!("cargo::rustc-link-arg=-Wl,-soname,libleeway.so"),
        "macos" => println!("cargo::rustc-link-arg=-Wl,-install_name,@rpath/libleeway.dylib"),
        _ => {}
    }
    Ok(())
}

#[cfg(feature = "header")]
fn generate_header() -> Result<(), Box<dyn Error>> {
    for input in ["cbindgen.toml", "src/codes.rs", "src/ffi"] {
        println!("cargo::rerun-if-changed={input}");
    }
    cbindgen::Builder::new()
        .with_config(cbindgen::Config::from_file("cbindgen.toml")?)
        .with_src("src/codes.rs")
        .with_src("src/ffi/mod.rs")
        .generate()?
        .write_to_file(std::path::Path::new(&env::var("OUT_DIR")?).join("leeway.h"));
    Ok(())
}
