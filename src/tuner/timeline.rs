//! The last few seconds of play, in samples of equal length, which a host can draw as they are.

use crate::codes::*;
use crate::jump::Outlook;
use crate::time::Age;
use crate::{Events, Inputs};

const SAMPLES: usize = LEEWAY_TIMELINE_SAMPLES as usize;
const SAMPLES_A_SECOND: f64 = 100.0;

#[derive(Clone, Debug)]
pub(super) struct Timeline {
    ring: [u32; SAMPLES],
    /// Where the oldest sample is.
    next: usize,
    /// Time that has not yet made a whole sample, in samples.
    remainder: f64,
}

impl Default for Timeline {
    fn default() -> Self {
        Self { ring: [0; SAMPLES], next: 0, remainder: 0.0 }
    }
}

#[expect(clippy::indexing_slicing, reason = "each index is a remainder of the length")]
impl Timeline {
    pub fn record(&mut self, outlook: &Outlook, events: Events) {
        let mark = |condition: bool, mark: u32| if condition { mark } else { 0 };
        let grounded = outlook.inputs.contains(Inputs::GROUND);
        let lasting = mark(outlook.down, LEEWAY_MARK_DOWN)
            | mark(grounded, LEEWAY_MARK_GROUND)
            | mark(outlook.inputs.contains(Inputs::WALL), LEEWAY_MARK_WALL)
            | mark(outlook.ground_grace & !grounded, LEEWAY_MARK_GRACE)
            | mark(outlook.waiting & !events.jumped(), LEEWAY_MARK_WAITING);
        let instant = mark(outlook.pressed, LEEWAY_MARK_PRESS)
            | mark(events.jumped(), LEEWAY_MARK_JUMP)
            | mark(events.intersects(Events::BUFFERED | Events::COYOTE_JUMP), LEEWAY_MARK_SAVED);

        self.remainder += (outlook.delta.seconds() * SAMPLES_A_SECOND).min(SAMPLES as f64);
        while self.remainder >= 1.0 {
            self.remainder -= 1.0;
            self.next = self.next.wrapping_add(1) % SAMPLES;
            *self.sample(0) = lasting;
        }
        *self.sample(0) |= lasting | instant;
    }

    pub fn mark_miss(&mut self, since_press: Age) {
        let back = (since_press.seconds().unwrap_or(0.0) * SAMPLES_A_SECOND + 0.5) as usize;
        *self.sample(back.min(SAMPLES - 1)) |= LEEWAY_MARK_MISS;
    }

    pub fn samples(&self) -> [u32; SAMPLES] {
        core::array::from_fn(|index| self.ring[self.next.wrapping_add(index) % SAMPLES])
    }

    /// The sample that is `back` before the newest.
    fn sample(&mut self, back: usize) -> &mut u32 {
        &mut self.ring[self.next.wrapping_add(SAMPLES - 1).wrapping_sub(back) % SAMPLES]
    }
}
