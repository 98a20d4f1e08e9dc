//! The settings that each move has.

use crate::settings::settings;
use crate::{Description, Window};

settings! {
    /// One setting of a move in [`Moves`](crate::Moves).
    MoveSetting {
        /// How long a finished move waits to be taken. Only this one is game time.
        BufferTime, buffer_time: Window = Description::time(0.15);
        /// The longest gap between two parts.
        GapTime, gap_time: Window = Description::time(0.25).usually_up_to(1.0);
        /// How far apart the presses of a chord may be.
        ChordTime, chord_time: Window = Description::time(0.05).usually_up_to(0.25);
        /// Where a tap becomes a hold.
        HoldTime, hold_time: Window = Description::time(0.2).usually_up_to(2.0);
        /// How long a move is kept back, so that a single tap can turn out to be a double.
        DelayTime, delay_time: Window = Description::time(0.0);
        /// Multiplies the buffer, gap and chord times, for an assist mode.
        Assist, assist: f64 = Description::assist();
    }
}

impl Settings {
    pub fn buffer(&self) -> Window {
        self.buffer_time.widened(self.assist)
    }

    pub fn gap(&self) -> Window {
        self.gap_time.widened(self.assist)
    }

    pub fn chord(&self) -> Window {
        self.chord_time.widened(self.assist)
    }
}
