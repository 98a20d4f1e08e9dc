//! A whole jump: buffering, coyote time, walls, air jumps and variable height.

mod bits;
mod outlook;
mod settings;
mod state;
mod step;

pub use bits::{Events, Inputs};
pub(crate) use outlook::Outlook;
pub use settings::{Preset, Setting};

use crate::{Delta, Result};
use settings::Settings;
use state::{Hold, State};

/// Should the character jump on this tick, how, and is the jump held or cut?
///
/// It needs no clock. Feed it the button with [`set_button`](Self::set_button), and
/// [`step`](Self::step) it once per physics tick. Equal inputs give equal results on every
/// platform.
#[derive(Clone, Debug, Default)]
pub struct Jump {
    settings: Settings,
    state: State,
}

impl Jump {
    /// The size of a snapshot in bytes.
    pub const SNAPSHOT_SIZE: usize = state::SNAPSHOT_SIZE;

    /// A jump with default settings: airborne, with no grace and no press.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the coyote time and the buffer time.
    pub fn apply_preset(&mut self, preset: Preset) {
        self.settings.apply(preset);
    }

    /// The preset that the coyote time and the buffer time match, if any.
    pub fn preset(&self) -> Option<Preset> {
        self.settings.preset()
    }

    /// Changes one setting, also in mid-play. Air jumps already used stay used.
    pub fn set(&mut self, setting: Setting, value: f64) -> Result<()> {
        self.settings.set(setting, value)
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
    /// Forgets all grace, guards the ground and ends the current jump. Call it before the step
    /// that would see the spring as ground.
    ///
    /// Spends a pending press and says whether there was one, which the game may turn into a
    /// boost.
    pub fn launch(&mut self) -> bool {
        self.state.end_hold(Hold::None);
        self.state.launched = true;
        self.state.leave_ground()
    }

    /// Lets time pass in which the game took no steps, so that a press or grace from before it
    /// goes stale. Unlike a step's, this `delta` counts in full.
    pub fn skip(&mut self, delta: Delta) {
        if !delta.is_freeze() {
            self.stamp_press();
            self.state.press_held_back = false;
            self.advance_time(delta);
            self.expire_press(true);
        }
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
        self.state = State::load(bytes)?;
        Ok(())
    }
}
