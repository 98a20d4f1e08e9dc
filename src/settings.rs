//! How a setting is described. Each type lists its settings once, with [`settings!`]; the C
//! constants, the wrappers' properties and the manual's tables are generated from that list.

use core::fmt::{self, Display};

use crate::time::LONGEST_SETTING;
use crate::{Error, Result, Window};

/// What a setting's value means. Through the C ABI every value is a double.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Seconds.
    Time,
    /// A whole number.
    Count,
    /// 0 for off, or 1 for on.
    Switch,
    /// A length, a speed or a factor.
    Number,
}

/// All that there is to know about one setting.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Description {
    /// Its number in the C ABI.
    pub id: u32,
    /// In snake case.
    pub name: &'static str,
    /// What its value means.
    pub kind: Kind,
    /// The least value. [`f64::MIN_POSITIVE`] stands for "above 0".
    pub min: f64,
    /// The greatest finite value.
    pub max: f64,
    /// Whether infinity is allowed too.
    pub endless: bool,
    /// `None` if the constructor takes it.
    pub default: Option<f64>,
    /// Where a slider should end, so that the useful values are easy to hit.
    pub usual_max: f64,
    /// One line, for a tooltip or a table.
    pub help: &'static str,
}

impl Description {
    const fn new(kind: Kind, min: f64, max: f64) -> Self {
        let (name, help) = ("", "");
        Self { id: 0, name, kind, min, max, endless: false, default: None, usual_max: max, help }
    }

    pub(crate) const fn time(default: f64) -> Self {
        Self::new(Kind::Time, 0.0, LONGEST_SETTING).usually_up_to(0.5).by_default(default)
    }

    pub(crate) const fn number(min: f64, max: f64) -> Self {
        Self::new(Kind::Number, min, max)
    }

    pub(crate) const fn seconds(min: f64) -> Self {
        Self::new(Kind::Time, min, LONGEST_SETTING)
    }

    pub(crate) const fn count() -> Self {
        Self::new(Kind::Count, 0.0, u8::MAX as f64).by_default(0.0)
    }

    pub(crate) const fn switch() -> Self {
        Self::new(Kind::Switch, 0.0, 1.0).by_default(0.0)
    }

    /// The factor of an assist mode, which Jump and Moves share.
    pub(crate) const fn assist() -> Self {
        Self::number(1.0, 5.0).by_default(1.0).usually_up_to(3.0)
    }

    pub(crate) const fn by_default(self, value: f64) -> Self {
        Self { default: Some(value), ..self }
    }

    pub(crate) const fn usually_up_to(self, usual_max: f64) -> Self {
        Self { usual_max, ..self }
    }

    pub(crate) const fn or_endless(self) -> Self {
        Self { endless: true, ..self }
    }

    /// Refuses a value that the setting cannot take.
    pub fn check(&self, value: f64) -> Result<()> {
        let in_range = (self.min..=self.max).contains(&value);
        let whole = f64::from(value as u8) == value;
        match self.kind {
            _ if self.endless && value == f64::INFINITY => Ok(()),
            Kind::Count => Error::SettingCount.unless(in_range && whole),
            Kind::Switch => Error::SettingSwitch.unless(in_range && whole),
            Kind::Time if self.min == 0.0 => Error::SettingTime.unless(in_range),
            Kind::Time | Kind::Number => Error::SettingRange.unless(in_range),
        }
    }

    /// The values that it takes, in words, such as "0 to 5 s, or infinity".
    pub fn range(&self) -> impl Display + '_ {
        fmt::from_fn(|f| {
            let Self { kind, min, max, .. } = *self;
            match (kind, min, max) {
                (Kind::Switch, ..) => write!(f, "off or on"),
                (Kind::Time, ..) => write!(f, "{min} to {max} s"),
                (_, f64::MIN_POSITIVE, _) => write!(f, "above 0, up to {max}"),
                (_, _, f64::MAX) => write!(f, "{min} or more"),
                _ => write!(f, "{min} to {max}"),
            }?;
            f.write_str(if self.endless { ", or infinity" } else { "" })
        })
    }
}

/// The type in which the rules read a setting.
pub(crate) trait Value: Into<f64> {
    fn from_checked(value: f64) -> Self;
}

impl Value for f64 {
    fn from_checked(value: f64) -> Self {
        value
    }
}

impl Value for Window {
    fn from_checked(value: f64) -> Self {
        Self(value)
    }
}

impl Value for u8 {
    fn from_checked(value: f64) -> Self {
        value as Self
    }
}

impl Value for bool {
    fn from_checked(value: f64) -> Self {
        value != 0.0
    }
}

/// Declares an enum of settings, their descriptions, and a `Settings` struct with their values.
/// A setting's place in the list is its number in the C ABI, so new ones go last.
macro_rules! settings {
    ($(#[$doc:meta])* $Enum:ident {
        $(#[doc = $help:literal] $Variant:ident, $field:ident: $Type:ty = $range:expr;)*
    }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
        #[repr(u32)]
        #[non_exhaustive]
        pub enum $Enum {
            $(#[doc = $help] $Variant,)*
        }

        impl $Enum {
            /// Every setting, in the order of their numbers.
            pub const ALL: &[$crate::Description] = &[$(Self::$Variant.description()),*];

            /// Its name, range, default and help.
            pub const fn description(self) -> $crate::Description {
                match self {
                    $(Self::$Variant => $crate::Description {
                        id: self as u32,
                        name: stringify!($field),
                        help: $help.trim_ascii(),
                        ..$range
                    },)*
                }
            }
        }

        #[derive(Clone, Copy, Debug)]
        pub(crate) struct Settings {
            $(pub $field: $Type,)*
        }

        impl Default for Settings {
            fn default() -> Self {
                Self {
                    $($field: $crate::settings::Value::from_checked(
                        $range.default.unwrap_or($range.min),
                    ),)*
                }
            }
        }

        impl Settings {
            pub fn set(&mut self, setting: $Enum, value: f64) -> $crate::Result<()> {
                setting.description().check(value)?;
                match setting {
                    $($Enum::$Variant => {
                        self.$field = $crate::settings::Value::from_checked(value);
                    })*
                }
                Ok(())
            }

            pub fn get(&self, setting: $Enum) -> f64 {
                match setting {
                    $($Enum::$Variant => self.$field.into(),)*
                }
            }
        }
    };
}

pub(crate) use settings;
