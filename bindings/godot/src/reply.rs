//! Runs code after a method has given up its borrow of `self`.
//!
//! A signal handler, a Logger or a clock may call back into the object, or free it. godot-rust
//! drops a method's return value after it has ended the borrow, so that is the safe moment. The
//! usual way, `#[func(gd_self)]`, costs several engine calls each time.

use godot::meta::{GodotConvert, GodotType, ToGodot, conv::ByValue, shape::GodotShape};

/// Looks like `value` to Godot, and drops `afterwards` last.
#[must_use = "return it, so that it is dropped after the borrow"]
pub struct Reply<T, A> {
    pub value: T,
    pub afterwards: A,
}

impl<T, A> Reply<T, A> {
    #[inline]
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Reply<U, A> {
        Reply { value: change(self.value), afterwards: self.afterwards }
    }

    /// Drops `more` after the rest.
    #[inline]
    pub fn keeping<B>(self, more: B) -> Reply<T, (A, B)> {
        Reply { value: self.value, afterwards: (self.afterwards, more) }
    }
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
