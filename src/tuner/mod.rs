//! Shows designers the jumps that their players missed.

mod attempts;
mod histogram;
mod roster;
mod tally;
mod text;
mod timeline;

pub use text::Text;

use crate::codes::*;
use crate::time::{Age, HORIZON};
use crate::{Delta, Error, Events, Inputs, Jump, Result, Window};
use roster::{Id, Roster};
use tally::Tally;
use timeline::Timeline;

/// Which way a press was off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
#[repr(u32)]
pub enum Side {
    /// Before a landing or another chance to jump. The buffer time honours it.
    Early = LEEWAY_SIDE_EARLY,
    /// After a ledge. The coyote time honours it.
    Late = LEEWAY_SIDE_LATE,
}

/// A number that a [`Tuner`] keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr, strum::EnumCount)]
#[repr(u32)]
#[non_exhaustive]
pub enum Count {
    /// Presses that a step saw.
    Presses = LEEWAY_COUNT_PRESSES,
    /// Tries to jump. Mashing is one.
    Attempts = LEEWAY_COUNT_ATTEMPTS,
    /// Attempts that gave no jump.
    Lost = LEEWAY_COUNT_LOST,
    /// Lost attempts that a window of up to 250 ms would have saved.
    Misses = LEEWAY_COUNT_MISSES,
    /// Jumps from the ground.
    GroundJumps = LEEWAY_COUNT_GROUND_JUMPS,
    /// Jumps saved by coyote time.
    CoyoteJumps = LEEWAY_COUNT_COYOTE_JUMPS,
    /// Jumps from a wall.
    WallJumps = LEEWAY_COUNT_WALL_JUMPS,
    /// Jumps in the air.
    AirJumps = LEEWAY_COUNT_AIR_JUMPS,
    /// Jumps of any kind saved by the buffer.
    BufferedJumps = LEEWAY_COUNT_BUFFERED_JUMPS,
}

/// Watches a [`Jump`], and tells which windows would suit its player.
///
/// It never changes a decision, and its memory is fixed. An attempt with no jump is counted
/// 250 ms after its press, once it is clear that the player is not mashing.
///
/// It may watch several jumps, which it tells apart by their addresses.
///
/// ```
/// use leeway::{Delta, Inputs, Jump, Side, Tuner, Window};
///
/// let (mut jump, mut tuner) = (Jump::new(), Tuner::new());
/// jump.set_button(true);
/// for tick in 0..30 {
///     let inputs = if tick < 6 { Inputs::empty() } else { Inputs::GROUND };
///     tuner.step(&mut jump, Delta::new(1.0 / 60.0)?, inputs);
/// }
/// assert_eq!(tuner.predict(Side::Early, Window::new(0.1)?)?, 1);
/// # Ok::<(), leeway::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Tuner {
    tally: Tally,
    roster: Roster,
    timeline: Timeline,
}

impl Tuner {
    /// The size of a snapshot in bytes.
    pub const SNAPSHOT_SIZE: usize = LEEWAY_TUNER_SNAPSHOT_SIZE as usize;

    /// A tuner that has seen nothing.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes [`Jump::step`], and watches it. Use the plain step for ticks that a rollback repeats.
    pub fn step(&mut self, jump: &mut Jump, delta: Delta, inputs: Inputs) -> Events {
        let (id, mut outlook) = (Id::of(jump), None);
        let events = jump.step_watched(delta, inputs, |seen| outlook = Some(seen));
        let pressed = outlook.as_ref().is_some_and(|outlook| outlook.pressed);
        let leads = self.roster.check_in(&mut self.tally, id, delta, pressed);
        let Some(outlook) = outlook else { return events };
        let miss =
            self.roster.with(id, |attempts| attempts.watch(&mut self.tally, &outlook, events));
        if leads {
            self.timeline.record(&outlook, events);
            miss.inspect(|&age| self.timeline.mark_miss(age));
        }
        events
    }

    /// Takes [`Jump::skip`], and watches it.
    pub fn skip(&mut self, jump: &mut Jump, delta: Delta) {
        if delta.is_freeze() {
            return;
        }
        let (id, before) = (Id::of(jump), jump.outlook_before_skip(delta));
        jump.skip(delta);
        let leads = self.roster.check_in(&mut self.tally, id, delta, false);
        let waiting = jump.is_press_waiting();
        let miss =
            self.roster.with(id, |attempts| attempts.skip(&mut self.tally, &before, waiting));
        // The timeline leaves skipped time out, so a miss is marked where it ends.
        if leads && miss.is_some() {
            self.timeline.mark_miss(Age::ZERO);
        }
    }

    /// False while 64 other jumps are in an attempt or blocked. A step is then taken unwatched.
    #[inline]
    pub fn has_room_for(&self, jump: &Jump) -> bool {
        self.roster.has_room_for(Id::of(jump))
    }

    /// Adds what another tuner has counted, so that several playtests give one report.
    pub fn merge(&mut self, other: &Self) {
        self.tally.merge(&other.tally);
    }

    /// All that it has counted. The timeline and the attempts that are still open are left out.
    pub fn save(&self) -> [u8; Self::SNAPSHOT_SIZE] {
        self.tally.save()
    }

    /// Forgets everything, and takes the counts of a snapshot.
    pub fn load(&mut self, bytes: &[u8]) -> Result<()> {
        *self = Self { tally: Tally::load(bytes)?, ..Self::default() };
        Ok(())
    }

    /// One of the counts.
    pub fn count(&self, count: Count) -> u32 {
        self.tally.count(count)
    }

    /// How many honoured or missed presses were off by up to 10 ms, by 10 to 20 ms, and so on.
    pub fn histogram(&self, side: Side, honoured: bool) -> [u32; LEEWAY_HISTOGRAM_BINS as usize] {
        self.tally.side(side).bins(honoured)
    }

    /// How many more or fewer jumps there would have been with a window of up to 250 ms.
    pub fn predict(&self, side: Side, window: Window) -> Result<i64> {
        Error::BeyondHorizon.unless(window.is_at_most(HORIZON))?;
        Ok(self.tally.side(side).predict(window))
    }

    /// The smallest window, in steps of 10 ms, that honours this share of the side's attempts.
    /// `None` until the side has 20 of them.
    pub fn suggest(&self, side: Side, share: f64) -> Result<Option<Window>> {
        Error::Share.unless(share > 0.0 && share <= 1.0)?;
        Ok(self.tally.side(side).suggest(share))
    }

    /// The last four seconds of steps, oldest first: `LEEWAY_MARK_*` bits for each 10 ms.
    pub fn timeline(&self) -> [u32; LEEWAY_TIMELINE_SAMPLES as usize] {
        self.timeline.samples()
    }
}
