//! Engine calls that godot-rust's small set of classes lacks, or that each tick makes.

use std::ptr::null_mut;
use std::sync::LazyLock;

use godot::classes::Engine;
use godot::init::GdextBuild;
use godot::prelude::*;
use godot::sys::{self, GodotFfi, interface_fn};

/// Calls a singleton by name. It is slow, so keep it off the path of an ordinary tick.
pub fn ask(singleton: &str, method: &str, arguments: &[Variant]) -> Variant {
    let singleton = Engine::singleton().get_singleton(singleton);
    singleton.map(|mut singleton| singleton.call(method, arguments)).unwrap_or_default()
}

/// Godot's hashes of `bool (StringName) const` and `bool (StringName, bool = false) const`.
const NAME: i64 = 2_619_796_661;
const NAME_AND_EXACT: i64 = 1_558_498_928;

pub static HAS_ACTION: LazyLock<Question> =
    LazyLock::new(|| Question::of_singleton("InputMap", "has_action", NAME));
pub static IS_PRESSED: LazyLock<Question> =
    LazyLock::new(|| Question::of_singleton("Input", "is_action_pressed", NAME_AND_EXACT));
pub static IS_JUST_PRESSED: LazyLock<Question> =
    LazyLock::new(|| Question::of_singleton("Input", "is_action_just_pressed", NAME_AND_EXACT));

/// Whether emitting the signal may reach anyone. Godot 4.3 cannot tell.
pub fn may_be_heard(node: &Gd<Node>, signal: &StringName) -> bool {
    static HAS_CONNECTIONS: LazyLock<Option<Question>> = LazyLock::new(|| {
        GdextBuild::since_api("4.4").then(|| Question::new("Object", "has_connections", NAME))
    });
    HAS_CONNECTIONS
        .is_none_or(|question| Question { object: node.obj_sys(), ..question }.ask(signal))
}

/// A method that takes a name and answers yes or no, bound to a live object.
#[derive(Clone, Copy)]
pub struct Question {
    method: sys::GDExtensionMethodBindPtr,
    object: sys::GDExtensionObjectPtr,
}

// SAFETY: methods and singletons live as long as the engine, and these methods only read.
unsafe impl Send for Question {}
unsafe impl Sync for Question {}

impl Question {
    fn new(class: &str, method: &str, hash: i64) -> Self {
        let [class, method] = [class, method].map(StringName::from);
        // SAFETY: the names outlive the call.
        let method = unsafe {
            interface_fn!(classdb_get_method_bind)(class.string_sys(), method.string_sys(), hash)
        };
        Self { method, object: null_mut() }
    }

    fn of_singleton(class: &str, method: &str, hash: i64) -> Self {
        let object = Engine::singleton().get_singleton(class).map_or(null_mut(), |it| it.obj_sys());
        Self { object, ..Self::new(class, method, hash) }
    }

    #[inline]
    pub fn ask(&self, name: &StringName) -> bool {
        let (exact, mut answer) = (false, false);
        if !self.method.is_null() && !self.object.is_null() {
            let arguments = [name.sys(), (&raw const exact).cast()];
            // SAFETY: the hash vouches for the types. A method of one argument reads only that.
            unsafe {
                let call = interface_fn!(object_method_bind_ptrcall);
                call(self.method, self.object, arguments.as_ptr(), (&raw mut answer).cast());
            }
        }
        answer
    }
}
