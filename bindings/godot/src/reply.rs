//! Runs code after a method has given up its borrow of `self`.
//!
//! A signal handler or a clock may call back into the object, or free it. godot-rust drops a
//! method's return value after it has ended the borrow, so that is the safe moment. The usual
//! way, `#[func(gd_self)]`, costs several engine calls each time.

use godot::meta::{GodotConvert, GodotType, ToGodot, conv::ByValue, shape::GodotShape};

/// Looks like `value` to Godot, and drops `afterwards` last.
pub struct Reply<T, A> {
    pub value: T,
    #[expect(dead_code, reason = "it is here to be dropped")]
    pub afterwards: A,
}

impl<T: GodotType, A> GodotConvert for Reply<T, A> {
    type Via = T;

    fn godot_shape() -> GodotShape {
        T::godot_shape()
    }
}

impl<T: GodotType + Clone, A> ToGodot for Reply<T, A> {
    type Pass = ByValue;

    fn to_godot(&self) -> T {
        self.value.clone()
    }
}
