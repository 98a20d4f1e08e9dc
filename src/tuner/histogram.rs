//! How early or how late the presses were, and what another window would have made of them.

use crate::codes::LEEWAY_HISTOGRAM_BINS;
use crate::snapshot::{Reader, Writer, possible};
use crate::time::{Age, HORIZON};
use crate::{Result, Window};

/// With fewer attempts, a suggestion is mostly chance.
pub(super) const ENOUGH_ATTEMPTS: u32 = 20;

const BINS: usize = LEEWAY_HISTOGRAM_BINS as usize;
const SLOTS_IN_A_BIN: usize = 10;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Outcome {
    Missed,
    /// Without the window there would have been no jump.
    Saved,
    /// Without the window there would have been another kind of jump.
    Improved,
    /// No miss, but a longer window would have spared an air jump.
    Costly,
}

impl Outcome {
    pub fn honoured(would_jump_anyway: bool) -> Self {
        if would_jump_anyway { Self::Improved } else { Self::Saved }
    }
}

/// The presses of one millisecond. At a fixed tick rate they all have one age, which makes a
/// prediction exact for any window.
#[derive(Clone, Copy, Debug)]
struct Slot {
    oldest: Age,
    attempts: u32,
    missed: u32,
    honoured: u32,
    saved: u32,
}

impl Slot {
    fn merge(&mut self, more: &Self) {
        self.oldest = self.oldest.max(more.oldest);
        self.attempts = self.attempts.saturating_add(more.attempts);
        self.missed = self.missed.saturating_add(more.missed);
        self.honoured = self.honoured.saturating_add(more.honoured);
        self.saved = self.saved.saturating_add(more.saved);
    }
}

#[derive(Clone, Debug)]
pub(super) struct Histogram {
    /// The window on the latest step.
    pub window: Window,
    /// The last slot takes everything beyond the horizon.
    slots: [Slot; BINS * SLOTS_IN_A_BIN + 1],
}

impl Default for Histogram {
    fn default() -> Self {
        let empty = Slot { oldest: Age::ZERO, attempts: 0, missed: 0, honoured: 0, saved: 0 };
        Self { window: Window(0.0), slots: [empty; _] }
    }
}

impl Histogram {
    /// The window that just covers each bin.
    pub fn edges() -> impl Iterator<Item = Window> {
        (1..=LEEWAY_HISTOGRAM_BINS).map(|bin| Window(f64::from(bin) / 100.0))
    }

    pub fn add(&mut self, age: Age, outcome: Outcome) {
        let [near @ .., beyond] = &mut self.slots;
        let mut slots = near.iter_mut().zip(1..=u8::MAX);
        let found = slots.find(|&(_, end)| age.is_within(Window(f64::from(end) / 1000.0)));
        let slot = found.map_or(beyond, |(slot, _)| slot);
        slot.merge(&Slot {
            oldest: age,
            attempts: 1,
            missed: (outcome == Outcome::Missed).into(),
            honoured: matches!(outcome, Outcome::Saved | Outcome::Improved).into(),
            saved: (outcome == Outcome::Saved).into(),
        });
    }

    pub fn merge(&mut self, other: &Self) {
        self.slots.iter_mut().zip(&other.slots).for_each(|(slot, more)| slot.merge(more));
    }

    pub fn write(&self, out: &mut Writer<'_>) {
        out.number(self.window.seconds());
        for slot in &self.slots {
            out.age(slot.oldest);
            [slot.attempts, slot.missed, slot.honoured, slot.saved]
                .into_iter()
                .for_each(|count| out.u32(count));
        }
    }

    pub fn read(&mut self, from: &mut Reader<'_>) -> Result<()> {
        self.window = from.window()?;
        for slot in &mut self.slots {
            let (oldest, attempts, missed) = (from.age()?, from.u32()?, from.u32()?);
            let (honoured, saved) = (from.u32()?, from.u32()?);
            possible(
                oldest.is_known() && missed <= attempts && [saved, honoured, attempts].is_sorted(),
            )?;
            *slot = Slot { oldest, attempts, missed, honoured, saved };
        }
        Ok(())
    }

    pub fn bins(&self, honoured: bool) -> [u32; BINS] {
        let mut bins = [0; BINS];
        for (bin, slots) in bins.iter_mut().zip(self.slots.as_chunks::<SLOTS_IN_A_BIN>().0) {
            *bin = total(slots, |slot| if honoured { slot.honoured } else { slot.missed });
        }
        bins
    }

    pub fn attempts_within(&self, window: Window) -> u32 {
        total(&self.slots, |slot| if slot.oldest.is_within(window) { slot.attempts } else { 0 })
    }

    pub fn predict(&self, window: Window) -> i64 {
        let gained =
            total(&self.slots, |slot| if slot.oldest.is_within(window) { slot.missed } else { 0 });
        let lost =
            total(&self.slots, |slot| if slot.oldest.is_within(window) { 0 } else { slot.saved });
        i64::from(gained).saturating_sub(lost.into())
    }

    pub fn suggest(&self, share: f64) -> Option<Window> {
        let all = Some(self.attempts_within(HORIZON)).filter(|&all| all >= ENOUGH_ATTEMPTS)?;
        Self::edges()
            .find(|&window| f64::from(self.attempts_within(window)) / f64::from(all) >= share)
    }
}

fn total(slots: &[Slot], count: impl Fn(&Slot) -> u32) -> u32 {
    slots.iter().map(count).fold(0, u32::saturating_add)
}
