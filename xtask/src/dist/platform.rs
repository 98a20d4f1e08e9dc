//! The platforms that packages are built for.

use std::env::consts::{ARCH, OS};

use anyhow::{Context, Result};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Os {
    Linux,
    Windows,
    Mac,
    Ios,
    Android,
    Web,
}

#[derive(Debug, PartialEq)]
pub struct Platform {
    pub name: &'static str,
    pub os: Os,
    /// Rust targets. Two make a universal binary.
    pub targets: &'static [&'static str],
    /// Its feature tags in a .gdextension file, apart from the precision, if the addon has it.
    pub godot: Option<&'static str>,
    /// Its folder under Plugins, if the Unity package has it.
    pub unity: Option<&'static str>,
    /// Its runtime identifier, if the NuGet package has it.
    pub dotnet: Option<&'static str>,
}

/// The Godot extension for a web export with threads.
pub const THREADED_MODULE: &str = "leeway_godot.threads.wasm";

const WINDOWS_GNU: &str = "x86_64-pc-windows-gnu";
pub const WINDOWS_MSVC: &str = "x86_64-pc-windows-msvc";

pub const LINUX: Platform = Platform {
    name: "linux-x86_64",
    os: Os::Linux,
    targets: &["x86_64-unknown-linux-gnu"],
    godot: Some("linux.x86_64"),
    unity: Some("Linux"),
    dotnet: Some("linux-x64"),
};
pub const LINUX_ARM: Platform = Platform {
    name: "linux-arm64",
    os: Os::Linux,
    targets: &["aarch64-unknown-linux-gnu"],
    godot: Some("linux.arm64"),
    unity: None,
    dotnet: Some("linux-arm64"),
};
pub const WINDOWS: Platform = Platform {
    name: "windows-x86_64",
    os: Os::Windows,
    targets: &[if cfg!(target_env = "msvc") { WINDOWS_MSVC } else { WINDOWS_GNU }],
    godot: Some("windows.x86_64"),
    unity: Some("Windows"),
    dotnet: Some("win-x64"),
};
const WINDOWS_X86: Platform = Platform {
    name: "windows-x86",
    os: Os::Windows,
    targets: &["i686-pc-windows-msvc"],
    godot: None,
    unity: Some("Windows-x86"),
    dotnet: Some("win-x86"),
};
/// Older Unity versions would take this plug-in for a second x86-64 one, and refuse to build.
const WINDOWS_ARM: Platform = Platform {
    name: "windows-arm64",
    os: Os::Windows,
    targets: &["aarch64-pc-windows-msvc"],
    godot: None,
    unity: None,
    dotnet: Some("win-arm64"),
};
pub const MACOS: Platform = Platform {
    name: "macos-universal",
    os: Os::Mac,
    targets: &["x86_64-apple-darwin", "aarch64-apple-darwin"],
    godot: Some("macos"),
    unity: Some("macOS"),
    dotnet: Some("osx"),
};
pub const MACOS_INTEL: Platform = Platform {
    name: "macos-x86_64",
    targets: &["x86_64-apple-darwin"],
    godot: Some("macos.x86_64"),
    dotnet: Some("osx-x64"),
    ..MACOS
};
pub const MACOS_ARM: Platform = Platform {
    name: "macos-arm64",
    targets: &["aarch64-apple-darwin"],
    godot: Some("macos.arm64"),
    dotnet: Some("osx-arm64"),
    ..MACOS
};
pub const IOS: Platform = Platform {
    name: "ios-arm64",
    os: Os::Ios,
    targets: &["aarch64-apple-ios"],
    godot: Some("ios.arm64"),
    unity: Some("iOS"),
    dotnet: None,
};
pub const ANDROID: Platform = Platform {
    name: "android-arm64",
    os: Os::Android,
    targets: &["aarch64-linux-android"],
    godot: Some("android.arm64"),
    unity: Some("Android"),
    dotnet: None,
};
pub const ANDROID_ARMV7: Platform = Platform {
    name: "android-armv7",
    targets: &["armv7-linux-androideabi"],
    godot: None,
    unity: Some("Android-armv7"),
    ..ANDROID
};
pub const ANDROID_X86_64: Platform = Platform {
    name: "android-x86_64",
    targets: &["x86_64-linux-android"],
    godot: None,
    unity: Some("Android-x86_64"),
    ..ANDROID
};
pub const WEB: Platform = Platform {
    name: "web-wasm32",
    os: Os::Web,
    targets: &["wasm32-unknown-emscripten"],
    godot: Some("web.nothreads.wasm32"),
    unity: Some("WebGL"),
    dotnet: None,
};

pub const ALL: &[&Platform] = &[
    &LINUX,
    &LINUX_ARM,
    &WINDOWS,
    &WINDOWS_X86,
    &WINDOWS_ARM,
    &MACOS,
    &IOS,
    &ANDROID,
    &ANDROID_ARMV7,
    &ANDROID_X86_64,
    &WEB,
];

/// The first part of a Rust target.
pub fn processor(target: &str) -> &str {
    target.split('-').next().unwrap_or(target)
}

impl Platform {
    /// This machine. A Mac builds for its own processor alone, which needs no second target.
    pub fn host() -> Result<&'static Self> {
        let platform = match (OS, ARCH) {
            ("linux", "x86_64") => Some(&LINUX),
            ("linux", "aarch64") => Some(&LINUX_ARM),
            ("windows", "x86_64") => Some(&WINDOWS),
            ("macos", "x86_64") => Some(&MACOS_INTEL),
            ("macos", "aarch64") => Some(&MACOS_ARM),
            _ => None,
        };
        platform.with_context(|| format!("Leeway has no package for {OS} on {ARCH}"))
    }

    /// Whether games here link Leeway into their program instead of loading it.
    pub fn is_static(&self) -> bool {
        matches!(self.os, Os::Ios | Os::Web)
    }

    /// The file name of the Godot extension.
    pub fn extension(&self) -> String {
        if self.os == Os::Web { "leeway_godot.wasm".into() } else { self.library("leeway_godot") }
    }

    /// The file name of the library that engines use here.
    pub fn library(&self, name: &str) -> String {
        match self.os {
            Os::Linux | Os::Android => format!("lib{name}.so"),
            Os::Windows => format!("{name}.dll"),
            Os::Mac => format!("lib{name}.dylib"),
            Os::Ios | Os::Web => format!("lib{name}.a"),
        }
    }
}
