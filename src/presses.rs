//! Turns a button's positions into presses. Button and Jump share it; it knows no time.

use core::num::NonZeroU64;

use crate::Result;
use crate::snapshot::{Reader, Writer, possible};

/// Names one press. It means something only to the [`Button`](crate::Button) that gave it, and
/// rolls back with that button's snapshots.
pub type Press = NonZeroU64;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Presses {
    latest: Option<Press>,
    down: bool,
    /// The latest press was never released. After a resync the button can be down without it.
    held: bool,
    /// The latest press was never spent.
    pending: bool,
}

impl Presses {
    /// Moves the button, and says whether that made a press.
    pub fn set(&mut self, down: bool) -> bool {
        if down == self.down {
            return false;
        }
        self.down = down;
        self.held = down;
        if down {
            let next = self.latest.and_then(|press| press.checked_add(1));
            self.latest = next.or(Some(Press::MIN));
            self.pending = true;
        }
        down
    }

    /// States the real position without making a press. A pending press counts as released.
    pub fn resync(&mut self, down: bool) {
        self.down = down;
        self.held &= down && !self.pending;
        self.pending = false;
    }

    /// Clears the pending press, and says whether there was one.
    pub fn spend(&mut self) -> bool {
        core::mem::take(&mut self.pending)
    }

    pub fn latest(&self) -> Option<Press> {
        self.latest
    }

    pub fn is_down(&self) -> bool {
        self.down
    }

    pub fn is_held(&self) -> bool {
        self.held
    }

    pub fn is_pending(&self) -> bool {
        self.pending
    }

    pub fn is_still_held(&self, press: Option<Press>) -> bool {
        self.held & (press == self.latest)
    }

    pub fn write(&self, out: &mut Writer<'_>) {
        out.press(self.latest);
        out.bool(self.down);
        out.bool(self.held);
        out.bool(self.pending);
    }

    pub fn read(from: &mut Reader<'_>) -> Result<Self> {
        let this = Self {
            latest: from.press()?,
            down: from.bool()?,
            held: from.bool()?,
            pending: from.bool()?,
        };
        possible(this.latest.is_some() || !(this.held || this.pending))?;
        possible(this.down || !this.held)?;
        possible(this.held || !(this.down && this.pending))?;
        Ok(this)
    }
}
