//! What a tuner has counted: the part of it that is saved, loaded and merged.

use strum::EnumCount;

use super::histogram::Histogram;
use super::{Count, Side, Tuner};
use crate::snapshot::{Format, possible};
use crate::time::Age;
use crate::{Error, Result, Window};

const FORMAT: Format<{ Tuner::SNAPSHOT_SIZE }> = Format { letter: b'T', version: 1 };

/// How far off a press was, and the window that it missed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Offset {
    pub age: Age,
    pub window: Window,
}

impl Offset {
    pub fn excess(self) -> f64 {
        self.age.seconds().unwrap_or(0.0) - self.window.seconds()
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Tally {
    counts: [u32; Count::COUNT],
    pub early: Histogram,
    pub late: Histogram,
    pub last_miss: Option<(Side, Offset)>,
}

impl Tally {
    pub fn count(&self, count: Count) -> u32 {
        self.counts.get(count as usize).copied().unwrap_or(0)
    }

    pub fn add(&mut self, count: Count) {
        if let Some(count) = self.counts.get_mut(count as usize) {
            *count = count.saturating_add(1);
        }
    }

    pub fn side(&self, side: Side) -> &Histogram {
        match side {
            Side::Early => &self.early,
            Side::Late => &self.late,
        }
    }

    pub fn merge(&mut self, other: &Self) {
        if self.count(Count::Presses) == 0 && other.count(Count::Presses) > 0 {
            (self.early.window, self.late.window) = (other.early.window, other.late.window);
        }
        for (count, more) in self.counts.iter_mut().zip(other.counts) {
            *count = count.saturating_add(more);
        }
        self.early.merge(&other.early);
        self.late.merge(&other.late);
        self.last_miss = other.last_miss.or(self.last_miss);
    }

    pub fn save(&self) -> [u8; Tuner::SNAPSHOT_SIZE] {
        FORMAT.write(|out| {
            self.counts.iter().for_each(|&count| out.u32(count));
            self.early.write(out);
            self.late.write(out);
            if let Some((side, offset)) = self.last_miss {
                out.age(offset.age);
                out.number(offset.window.seconds());
                out.u32(side as u32);
            }
        })
    }

    pub fn load(bytes: &[u8]) -> Result<Self> {
        let (mut from, mut tally) = (FORMAT.open(bytes)?, Self::default());
        for count in &mut tally.counts {
            *count = from.u32()?;
        }
        tally.early.read(&mut from)?;
        tally.late.read(&mut from)?;
        let offset = Offset { age: from.age()?, window: from.window()? };
        let side = Side::from_repr(from.u32()?).ok_or(Error::SnapshotState)?;
        tally.last_miss = offset.age.is_known().then_some((side, offset));

        let blank = side == Side::Early && offset.window.seconds().to_bits() == 0;
        possible(offset.age.is_known() || blank)?;
        possible(
            [Count::Misses, Count::Lost, Count::Attempts].map(|c| tally.count(c)).is_sorted(),
        )?;
        Ok(tally)
    }
}
