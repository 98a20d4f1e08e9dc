//! The library's entry point.
//!
//! godot-rust looks up every method of its classes at the start, and aborts if one is missing, as
//! some are in a Godot built without XR or 3D. Its lazy lookup is not safe on threads. So this
//! entry point keeps those classes from being looked up.

use std::ffi::{CStr, c_char};
use std::mem::transmute;
use std::ptr::dangling;
use std::sync::OnceLock;

use godot::prelude::*;
use godot::sys::{self, GodotFfi};

/// Never call a typed method that one of these declares: use `Object::call`.
const OPTIONAL: [&str; 6] =
    ["Viewport", "RenderingServer", "Node3D", "Mesh", "ArrayMesh", "PrimitiveMesh"];

type Function = unsafe extern "C" fn();
type FindMethod = sys::GDExtensionInterfaceClassdbGetMethodBind;

static FIND_FUNCTION: OnceLock<sys::GDExtensionInterfaceGetProcAddress> = OnceLock::new();
static FIND_METHOD: OnceLock<FindMethod> = OnceLock::new();

struct Leeway;

// SAFETY: the rules in lib.rs.
unsafe impl ExtensionLibrary for Leeway {
    fn on_stage_deinit(stage: InitStage) {
        if stage == InitStage::Scene {
            crate::listening::shut_down();
        }
    }
}

#[cfg(target_os = "linux")]
sys::register_hot_reload_workaround!();

#[unsafe(no_mangle)]
unsafe extern "C" fn leeway_godot_init(
    godots: sys::GDExtensionInterfaceGetProcAddress,
    library: sys::GDExtensionClassLibraryPtr,
    init: *mut sys::GDExtensionInitialization,
) -> sys::GDExtensionBool {
    FIND_FUNCTION.get_or_init(|| godots);
    // SAFETY: this is what `#[gdextension]` does with Godot's arguments.
    unsafe { godot::init::__gdext_load_library::<Leeway>(Some(find_function), library, init) }
}

unsafe extern "C" fn find_function(name: *const c_char) -> Option<Function> {
    // SAFETY: `name` is a C string, and the function of that name has the type `FindMethod`.
    unsafe {
        let function = (*FIND_FUNCTION.get()?)?(name)?;
        if CStr::from_ptr(name) != c"classdb_get_method_bind" {
            return Some(function);
        }
        FIND_METHOD.get_or_init(|| transmute::<Function, FindMethod>(function));
        Some(transmute::<FindMethod, Function>(find_method))
    }
}

unsafe extern "C" fn find_method(
    class: sys::GDExtensionConstStringNamePtr,
    method: sys::GDExtensionConstStringNamePtr,
    hash: sys::GDExtensionInt,
) -> sys::GDExtensionMethodBindPtr {
    // SAFETY: `class` is a live name, and the arguments go on to Godot unchanged.
    unsafe {
        let name = StringName::new_from_sys(class.cast()).to_string();
        match FIND_METHOD.get() {
            Some(godots) if !OPTIONAL.contains(&name.as_str()) => godots(class, method, hash),
            _ => dangling(),
        }
    }
}
