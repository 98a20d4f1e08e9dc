//! What the setters of properties have in common.

use std::fmt;

use godot::prelude::*;
use leeway::Description;

use crate::handles::Tunable;
use crate::reply::Reply;
use crate::reporter::{Checked, Complaint, Reporter};

/// The type of a setting's property. To the core, each is a double.
pub trait Value {
    fn from_core(value: f64) -> Self;
    fn to_core(self) -> f64;
}

impl Value for f64 {
    fn from_core(value: f64) -> Self {
        value
    }

    fn to_core(self) -> f64 {
        self
    }
}

impl Value for i64 {
    fn from_core(value: f64) -> Self {
        value as Self
    }

    fn to_core(self) -> f64 {
        self as f64
    }
}

impl Value for bool {
    fn from_core(value: f64) -> Self {
        value != 0.0
    }

    fn to_core(self) -> f64 {
        self.into()
    }
}

/// Reports a refused value with the property's name and range.
pub fn check(
    reporter: &Reporter,
    class: &str,
    setting: &Description,
    result: Result<(), impl fmt::Display>,
) -> Checked<()> {
    let property = fmt::from_fn(|f| write!(f, "{class}.{}", setting.name));
    let result = result.map_err(|cause| format!("{cause} (it takes {})", setting.range()));
    reporter.check(property, result)
}

pub fn change<T: Tunable>(
    reporter: &Reporter,
    class: &str,
    handle: &T,
    id: u32,
    value: impl Value,
) -> Checked<()> {
    check(reporter, class, &T::SETTINGS[id as usize], handle.set(id, value.to_core()))
}

/// A setter's reply, with the object that it let go. Freeing that may run a script.
pub type Replaced<T> = Reply<(), (Option<Complaint>, Option<Gd<T>>)>;

/// Puts a script's argument into a property that holds an object.
pub fn replace<T: GodotClass>(
    reporter: &Reporter,
    call: &str,
    property: &mut Option<Gd<T>>,
    argument: &Variant,
) -> Replaced<T> {
    let old = crate::shared::object(argument).map(|new| std::mem::replace(property, new));
    let Checked { value: old, afterwards } = reporter.check(call, old);
    Checked { value: (), afterwards }.keeping(old)
}
