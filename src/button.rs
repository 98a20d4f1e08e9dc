//! A buffered button.

use crate::codes::LEEWAY_BUTTON_SNAPSHOT_SIZE;
use crate::presses::Presses;
use crate::snapshot::{Format, possible};
use crate::time::Stamp;
use crate::{Press, Result, Time, Window};

const FORMAT: Format<{ Button::SNAPSHOT_SIZE }> = Format { letter: b'B', version: 1 };

/// Was it pressed a moment ago, and is that same press still held? For a dash, an attack or a
/// parry.
///
/// ```
/// use leeway::{Button, Time, Window};
///
/// let mut dash = Button::new();
/// dash.set(Time::new(1.00)?, true);
///
/// // The cooldown ends 50 ms after the press.
/// let press = dash.consume(Time::new(1.05)?, Window::new(0.1)?);
/// assert!(press.is_some_and(|press| dash.is_still_held(press)));
/// # Ok::<(), leeway::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Button {
    presses: Presses,
    pressed: Stamp,
}

impl Button {
    /// The size of a snapshot in bytes.
    pub const SNAPSHOT_SIZE: usize = LEEWAY_BUTTON_SNAPSHOT_SIZE as usize;

    /// A button that is up and was never pressed.
    pub fn new() -> Self {
        Self::default()
    }

    /// Moves the button. Up to down is a press, which replaces any pending one and stays pending
    /// after its release. A repeated value changes nothing, so polling and key repeat are safe.
    pub fn set(&mut self, now: Time, down: bool) {
        if self.presses.set(down) {
            self.pressed = Stamp(Some(now));
        }
    }

    /// States the real position without making a press, for focus loss and the end of a pause.
    /// A pending press is dropped and counts as released.
    pub fn resync(&mut self, down: bool) {
        self.presses.resync(down);
    }

    /// Whether a press is pending and within the window. Spends nothing.
    pub fn peek(&mut self, now: Time, window: Window) -> bool {
        self.presses.is_pending() && self.pressed.age(now).is_within(window)
    }

    /// The same test as [`peek`](Self::peek), and clears the pending press either way. Call it
    /// only when the action is possible: called on every tick, it throws early presses away.
    pub fn consume(&mut self, now: Time, window: Window) -> Option<Press> {
        let in_time = self.peek(now, window);
        self.presses.spend();
        self.presses.latest().filter(|_| in_time)
    }

    /// True until that very press is released.
    pub fn is_still_held(&self, press: Press) -> bool {
        self.presses.is_still_held(Some(press))
    }

    /// Seconds for which the latest press has been held; 0 once it is released.
    pub fn hold_time(&mut self, now: Time) -> f64 {
        let age = self.pressed.age(now).seconds();
        age.filter(|_| self.presses.is_held()).unwrap_or(0.0)
    }

    /// The whole state, as bytes that are the same on every platform.
    pub fn save(&self) -> [u8; Self::SNAPSHOT_SIZE] {
        FORMAT.write(|out| {
            self.presses.write(out);
            out.stamp(self.pressed);
        })
    }

    /// Returns to a saved state.
    pub fn load(&mut self, bytes: &[u8]) -> Result<()> {
        let mut from = FORMAT.open(bytes)?;
        let (presses, pressed) = (Presses::read(&mut from)?, from.stamp()?);
        possible(presses.latest().is_some() || pressed.0.is_none())?;
        *self = Self { presses, pressed };
        Ok(())
    }
}
