//! The class `LeewayTuner`.

use godot::prelude::*;
use leeway::ffi::*;

use crate::handles::{self, code};
use crate::reporter::Reporter;

/// Shows the jumps that the player missed, and which windows would have saved them.
///
/// Assign it to a [LeewayJump]'s `tuner`, or let a `LeewayOverlay` do that. It never changes a
/// decision. An attempt with no jump is counted 250 ms after its press.
#[derive(GodotClass)]
#[class(tool, init, base = RefCounted)]
pub struct LeewayTuner {
    pub tuner: handles::Tuner,
    reporter: Reporter,
}

#[godot_api]
impl LeewayTuner {
    /// Before a landing or another chance to jump. The buffer time honours it.
    #[constant]
    const SIDE_EARLY: u32 = LEEWAY_SIDE_EARLY;
    /// After a ledge. The coyote time honours it.
    #[constant]
    const SIDE_LATE: u32 = LEEWAY_SIDE_LATE;
    /// Presses that a step saw.
    #[constant]
    const COUNT_PRESSES: u32 = LEEWAY_COUNT_PRESSES;
    /// Tries to jump. Mashing is one.
    #[constant]
    const COUNT_ATTEMPTS: u32 = LEEWAY_COUNT_ATTEMPTS;
    /// Attempts that gave no jump.
    #[constant]
    const COUNT_LOST: u32 = LEEWAY_COUNT_LOST;
    /// Lost attempts that a window of up to 250 ms would have saved.
    #[constant]
    const COUNT_MISSES: u32 = LEEWAY_COUNT_MISSES;
    /// Jumps from the ground.
    #[constant]
    const COUNT_GROUND_JUMPS: u32 = LEEWAY_COUNT_GROUND_JUMPS;
    /// Jumps saved by coyote time.
    #[constant]
    const COUNT_COYOTE_JUMPS: u32 = LEEWAY_COUNT_COYOTE_JUMPS;
    /// Jumps from a wall.
    #[constant]
    const COUNT_WALL_JUMPS: u32 = LEEWAY_COUNT_WALL_JUMPS;
    /// Jumps in the air.
    #[constant]
    const COUNT_AIR_JUMPS: u32 = LEEWAY_COUNT_AIR_JUMPS;
    /// Jumps of any kind saved by the buffer.
    #[constant]
    const COUNT_BUFFERED_JUMPS: u32 = LEEWAY_COUNT_BUFFERED_JUMPS;
    /// The button is down.
    #[constant]
    const MARK_DOWN: u32 = LEEWAY_MARK_DOWN;
    /// On the ground.
    #[constant]
    const MARK_GROUND: u32 = LEEWAY_MARK_GROUND;
    /// On a wall.
    #[constant]
    const MARK_WALL: u32 = LEEWAY_MARK_WALL;
    /// Off the ground, within coyote time.
    #[constant]
    const MARK_GRACE: u32 = LEEWAY_MARK_GRACE;
    /// A press waits in the buffer.
    #[constant]
    const MARK_WAITING: u32 = LEEWAY_MARK_WAITING;
    /// A press is made.
    #[constant]
    const MARK_PRESS: u32 = LEEWAY_MARK_PRESS;
    /// A jump starts.
    #[constant]
    const MARK_JUMP: u32 = LEEWAY_MARK_JUMP;
    /// That jump owes itself to the buffer or to coyote time.
    #[constant]
    const MARK_SAVED: u32 = LEEWAY_MARK_SAVED;
    /// A press here was a near miss.
    #[constant]
    const MARK_MISS: u32 = LEEWAY_MARK_MISS;

    /// Everything, as plain text for a console or a bug report.
    #[func]
    fn report(&self) -> String {
        self.reporter.check("LeewayTuner.report", self.tuner.text(LEEWAY_TEXT_REPORT))
    }

    /// Three lines: the losses, and advice on each window.
    #[func]
    fn summary(&self) -> String {
        self.reporter.check("LeewayTuner.summary", self.tuner.text(LEEWAY_TEXT_SUMMARY))
    }

    /// Such as "18 ms too late". Empty before the first miss.
    #[func]
    fn last_miss(&self) -> String {
        self.reporter.check("LeewayTuner.last_miss", self.tuner.text(LEEWAY_TEXT_LAST_MISS))
    }

    /// One of the `COUNT_` numbers.
    #[func]
    fn count(&self, count: i64) -> u32 {
        self.reporter.check("LeewayTuner.count", self.tuner.count(code(count)))
    }

    /// How many honoured, or missed, presses were off by up to 10 ms, by 10 to 20 ms, and so on up
    /// to 250 ms.
    #[func]
    fn histogram(&self, side: i64, honoured: bool) -> PackedInt64Array {
        packed(
            self.reporter
                .check("LeewayTuner.histogram", self.tuner.histogram(code(side), honoured)),
        )
    }

    /// How many more or fewer jumps there would have been with a window of up to 0.25 seconds.
    #[func]
    fn predict(&self, side: i64, window: f64) -> i64 {
        self.reporter.check("LeewayTuner.predict", self.tuner.predict(code(side), window))
    }

    /// The smallest window that honours `share` (such as 0.9) of the side's attempts, as a float,
    /// or null while there are too few.
    #[func]
    fn suggest(&self, side: i64, share: f64) -> Variant {
        let window =
            self.reporter.check("LeewayTuner.suggest", self.tuner.suggest(code(side), share));
        window.map(Variant::from).unwrap_or_default()
    }

    /// The last four seconds, oldest first: the `MARK_` bits of each 10 ms.
    #[func]
    fn timeline(&self) -> PackedInt64Array {
        packed(self.reporter.check("LeewayTuner.timeline", self.tuner.timeline()))
    }

    /// Forgets everything that it has seen.
    #[func]
    fn reset(&self) {
        self.reporter.check("LeewayTuner.reset", self.tuner.reset());
    }
}

fn packed(numbers: Vec<u32>) -> PackedInt64Array {
    numbers.into_iter().map(i64::from).collect()
}
