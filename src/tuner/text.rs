//! All of a tuner's wording.

use core::fmt::{self, Display, Formatter};

use super::histogram::{ENOUGH_ATTEMPTS, Histogram};
use super::{Count, Side, Tuner};
use crate::codes::*;
use crate::time::HORIZON;

/// The share of attempts that the texts suggest windows for.
const PERCENT: u8 = 90;

/// A plain text that a [`Tuner`] writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
#[repr(u32)]
pub enum Text {
    /// Everything, for a console or a bug report.
    Report = LEEWAY_TEXT_REPORT,
    /// Three lines: the losses, and advice on each window.
    Summary = LEEWAY_TEXT_SUMMARY,
    /// Such as "18 ms too late". Empty before the first miss.
    LastMiss = LEEWAY_TEXT_LAST_MISS,
}

impl Tuner {
    /// One of the texts, in English. It does not end with a line break.
    pub fn text(&self, text: Text) -> impl Display + '_ {
        fmt::from_fn(move |f| match text {
            Text::Report => self.write_report(f),
            Text::Summary => self.write_summary(f),
            Text::LastMiss => self.write_last_miss(f),
        })
    }

    fn write_last_miss(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Some((side, offset)) = self.tally.last_miss else { return Ok(()) };
        write!(f, "{} ms too {}", milliseconds(offset.excess()).max(1), words(side).0)
    }

    fn write_summary(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let [lost, attempts, misses] =
            [Count::Lost, Count::Attempts, Count::Misses].map(|count| self.count(count));
        write!(f, "Lost attempts: {lost} of {attempts}. Near misses: {misses}.")?;
        [Side::Early, Side::Late].into_iter().try_for_each(|side| self.write_advice(f, side))
    }

    fn write_advice(&self, f: &mut Formatter<'_>, side: Side) -> fmt::Result {
        let (histogram, (timing, setting)) = (self.tally.side(side), words(side));
        let Some(window) = histogram.suggest(f64::from(PERCENT) / 100.0) else {
            let seen = histogram.attempts_within(HORIZON);
            return write!(
                f,
                "\nToo few {timing} presses to suggest a {setting}: {seen} of {ENOUGH_ATTEMPTS}."
            );
        };
        let length = milliseconds(window.seconds());
        write!(f, "\nA {setting} of {length} ms honours {PERCENT}% of {timing} presses, and ")?;
        match histogram.predict(window) {
            0 => write!(f, "gives as many jumps."),
            change @ 1.. => write!(f, "would have saved {change}."),
            change => write!(f, "would have lost {}.", change.unsigned_abs()),
        }
    }

    fn write_report(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.write_summary(f)?;
        write!(
            f,
            "\n\nPresses: {}\nJumps: {} ground, {} coyote, {} wall, {} air\nSaved: {} by the buffer, {} by coyote time",
            self.count(Count::Presses),
            self.count(Count::GroundJumps),
            self.count(Count::CoyoteJumps),
            self.count(Count::WallJumps),
            self.count(Count::AirJumps),
            self.count(Count::BufferedJumps),
            self.count(Count::CoyoteJumps),
        )?;
        [Side::Early, Side::Late].into_iter().try_for_each(|side| self.write_table(f, side))
    }

    fn write_table(&self, f: &mut Formatter<'_>, side: Side) -> fmt::Result {
        let (histogram, (timing, setting)) = (self.tally.side(side), words(side));
        if histogram.attempts_within(HORIZON) == 0 {
            return Ok(());
        }
        match histogram.window.seconds() {
            f64::INFINITY => write!(f, "\n\nThe {setting} is endless.")?,
            seconds => write!(f, "\n\nThe {setting} is {} ms.", milliseconds(seconds))?,
        }
        write!(f, "\n{timing:>5} by up to  honoured  missed  jumps with that window")?;
        let rows = Histogram::edges().zip(histogram.bins(true)).zip(histogram.bins(false));
        for ((edge, honoured), missed) in
            rows.filter(|&((_, honoured), missed)| honoured > 0 || missed > 0)
        {
            let (length, change) = (milliseconds(edge.seconds()), histogram.predict(edge));
            write!(f, "\n{length:>11} ms{honoured:>10}{missed:>8}{change:>+24}")?;
        }
        Ok(())
    }
}

fn words(side: Side) -> (&'static str, &'static str) {
    match side {
        Side::Early => ("early", "buffer time"),
        Side::Late => ("late", "coyote time"),
    }
}

fn milliseconds(seconds: f64) -> u32 {
    (seconds * 1000.0 + 0.5) as u32
}
