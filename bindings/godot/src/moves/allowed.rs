//! The optional argument that names the allowed moves.

use godot::meta::{GodotConvert, GodotImmutable, conv::ByValue, shape::GodotShape};
use godot::prelude::*;

/// A Variant that may be left out, and is then null.
#[derive(Clone, Debug, Default)]
pub struct Allowed(pub Variant);

// SAFETY: its only default is null, which cannot be changed.
#[allow(unsafe_code)]
unsafe impl GodotImmutable for Allowed {}

impl GodotConvert for Allowed {
    type Via = Variant;

    fn godot_shape() -> GodotShape {
        Variant::godot_shape()
    }
}

impl FromGodot for Allowed {
    fn try_from_godot(names: Variant) -> Result<Self, ConvertError> {
        Ok(Self(names))
    }
}

impl ToGodot for Allowed {
    type Pass = ByValue;

    fn to_godot(&self) -> Variant {
        self.0.clone()
    }
}
