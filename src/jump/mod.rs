//! A whole jump: buffering, coyote time, walls, air jumps and variable height.

mod bits;
mod outlook;
mod queries;
mod settings;
mod snapshot;
mod state;
mod step;

pub use bits::{Events, Inputs};
pub(crate) use outlook::Outlook;
pub use settings::{Preset, Setting};

use crate::time::Age;
use crate::{Error, Result};
use settings::{Settings, Windows};
use state::{Hold, State, Takeoff};

/// Should the character jump on this tick, how, and is the jump held or cut?
///
/// It needs no clock. Feed it the button with [`set_button`](Self::set_button), and
/// [`step`](Self::step) it once per physics tick. Equal inputs give equal results on every
/// platform.
#[derive(Clone, Debug, Default)]
pub struct Jump {
    settings: Settings,
    windows: Windows,
    state: State,
}

impl Jump {
    /// The size of a snapshot in bytes.
    pub const SNAPSHOT_SIZE: usize = snapshot::SIZE;

    /// A jump with default settings: airborne, with no grace and no press.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the coyote time and the buffer time.
    pub fn apply_preset(&mut self, preset: Preset) {
        self.settings.apply(preset);
        self.windows = Windows::from(&self.settings);
    }

    /// The preset that the coyote time and the buffer time match, if any.
    pub fn preset(&self) -> Option<Preset> {
        self.settings.preset()
    }

    /// Changes one setting, also in mid-play. Air jumps already used stay used.
    pub fn set(&mut self, setting: Setting, value: f64) -> Result<()> {
        self.settings.set(setting, value)?;
        self.windows = Windows::from(&self.settings);
        Ok(())
    }

    /// Reads one setting.
    pub fn get(&self, setting: Setting) -> f64 {
        self.settings.get(setting)
    }

    /// Moves the button, from events or by polling. A repeated value changes nothing.
    #[inline]
    pub fn set_button(&mut self, down: bool) {
        if self.state.presses.set(down) {
            self.state.forget_press();
        }
    }

    /// States the button's real position without making a press, and drops a pending one. Call
    /// it when a pause ends and when focus is lost.
    pub fn resync_button(&mut self, down: bool) {
        self.state.presses.resync(down);
        self.state.forget_press();
    }

    /// For springs, knock-back, dropping through a platform, and entering a ladder or water.
    /// Forgets all grace, guards the ground and the wall, and ends the current jump. Call it before the step
    /// that would see the spring as ground.
    ///
    /// Spends a pending press and says whether there was one, which the game may turn into a
    /// boost.
    pub fn launch(&mut self) -> bool {
        let had_press = self.state.take_off(Takeoff::Launch);
        self.state.end_hold(Hold::None);
        had_press
    }

    /// A [`launch`](Self::launch) that also becomes the current jump, held while the button's
    /// latest press is. A press just after it is spent, and holds it again. For a pogo or a
    /// stomp, which goes higher when the button is held.
    pub fn bounce(&mut self) -> bool {
        let had_press = self.state.take_off(Takeoff::Bounce);
        self.state.hold(Age::ZERO);
        self.update_hold();
        had_press
    }

    /// Sets the air jumps that are left until the next landing, up to [`Setting::AirJumps`].
    pub fn set_air_jumps_left(&mut self, count: u32) -> Result<()> {
        let used =
            u8::try_from(count).ok().and_then(|left| self.settings.air_jumps.checked_sub(left));
        self.state.air_jumps_used = used.ok_or(Error::AirJumpsLeft)?;
        Ok(())
    }

    /// Restores the air jumps, for a spring or a pickup.
    pub fn refill_air_jumps(&mut self) {
        self.state.air_jumps_used = 0;
    }

    /// As new, for a respawn. Keeps the settings, and whether the button is down.
    pub fn reset(&mut self) {
        let down = self.state.presses.is_down();
        self.state = State::default();
        self.state.presses.resync(down);
    }

    /// The whole state without the settings, as bytes that are the same on every platform.
    pub fn save(&self) -> [u8; Self::SNAPSHOT_SIZE] {
        self.state.save()
    }

    /// Returns to a saved state, and keeps the settings.
    pub fn load(&mut self, bytes: &[u8]) -> Result<()> {
        self.state.load(bytes)
    }
}
