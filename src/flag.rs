//! A bool with a short memory.

use crate::codes::LEEWAY_FLAG_SNAPSHOT_SIZE;
use crate::snapshot::Format;
use crate::time::Stamp;
use crate::{Result, Time, Window};

const FORMAT: Format<{ Flag::SNAPSHOT_SIZE }> = Format { letter: b'F', version: 1 };

/// Was this true a moment ago? For the ground, a wall or a combo window.
///
/// ```
/// use leeway::{Flag, Time, Window};
///
/// let mut swinging = Flag::new(true);
/// swinging.set(Time::new(2.0)?, false);
/// assert!(swinging.had_value(Time::new(2.2)?, true, Window::new(0.25)?));
/// # Ok::<(), leeway::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Flag {
    value: bool,
    changed: Stamp,
}

impl Flag {
    /// The size of a snapshot in bytes.
    pub const SNAPSHOT_SIZE: usize = LEEWAY_FLAG_SNAPSHOT_SIZE as usize;

    /// A flag with this value and no known change.
    pub fn new(value: bool) -> Self {
        Self { value, changed: Stamp(None) }
    }

    /// Sets the value and stamps a change. A repeated value changes nothing.
    pub fn set(&mut self, now: Time, value: bool) {
        if value != self.value {
            *self = Self { value, changed: Stamp(Some(now)) };
        }
    }

    /// The value now.
    pub fn get(&self) -> bool {
        self.value
    }

    /// Whether it has that value now, or the last change is within the window.
    pub fn had_value(&mut self, now: Time, value: bool, window: Window) -> bool {
        self.value == value || self.changed.age(now).is_within(window)
    }

    /// Whether it has that value now, and the duration has passed since the last change or no
    /// change is known. For debouncing.
    pub fn kept_value(&mut self, now: Time, value: bool, duration: Window) -> bool {
        self.value == value && {
            let age = self.changed.age(now);
            age.has_passed(duration) || !age.is_known()
        }
    }

    /// When the value last changed, if that is known.
    pub fn last_change(&self) -> Option<Time> {
        self.changed.0
    }

    /// Forgets the last change and keeps the value.
    pub fn forget_history(&mut self) {
        self.changed = Stamp(None);
    }

    /// The whole state, as bytes that are the same on every platform.
    pub fn save(&self) -> [u8; Self::SNAPSHOT_SIZE] {
        FORMAT.write(|out| {
            out.bool(self.value);
            out.stamp(self.changed);
        })
    }

    /// Returns to a saved state.
    pub fn load(&mut self, bytes: &[u8]) -> Result<()> {
        let mut from = FORMAT.open(bytes)?;
        *self = Self { value: from.bool()?, changed: from.stamp()? };
        Ok(())
    }
}
