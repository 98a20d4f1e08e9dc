//! The class `LeewayTuner`.

use godot::prelude::*;
use leeway::ffi::*;

use crate::handles::{self, code};
use crate::reporter::{Checked, Reporter};
use crate::shared::{self, Shared, lock};

/// Shows the jumps that the player missed, and which windows would have saved them.
///
/// Assign it to a [LeewayJump]'s `tuner`, or let a `LeewayOverlay` do that. It never changes a
/// decision. An attempt with no jump is counted 250 ms after its press.
#[derive(GodotClass)]
#[class(tool, init, base = RefCounted)]
pub struct LeewayTuner {
    tuner: Shared<handles::Tuner>,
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
    fn report(&self) -> Checked<GString> {
        self.text("LeewayTuner.report", LEEWAY_TEXT_REPORT)
    }

    /// Three lines: the losses, and advice on each window.
    #[func]
    fn summary(&self) -> Checked<GString> {
        self.text("LeewayTuner.summary", LEEWAY_TEXT_SUMMARY)
    }

    /// Such as "18 ms too late". Empty before the first miss.
    #[func]
    fn last_miss(&self) -> Checked<GString> {
        self.text("LeewayTuner.last_miss", LEEWAY_TEXT_LAST_MISS)
    }

    /// One of the `COUNT_` numbers.
    #[func]
    fn count(&self, count: i64) -> Checked<u32> {
        self.reporter.check("LeewayTuner.count", lock(&self.tuner).count(code(count)))
    }

    /// How many honoured, or missed, presses were off by up to 10 ms, by 10 to 20 ms, and so on up
    /// to 250 ms.
    #[func]
    fn histogram(&self, side: i64, honoured: bool) -> Checked<PackedInt64Array> {
        let bins = lock(&self.tuner).histogram(code(side), honoured);
        self.reporter.check("LeewayTuner.histogram", bins.map(packed))
    }

    /// How many more or fewer jumps there would have been with a window of up to 0.25 seconds.
    #[func]
    fn predict(&self, side: i64, window: f64) -> Checked<i64> {
        self.reporter.check("LeewayTuner.predict", lock(&self.tuner).predict(code(side), window))
    }

    /// The smallest window that honours `share` (such as 0.9) of the side's attempts, as a float,
    /// or null while there are too few.
    #[func]
    fn suggest(&self, side: i64, share: f64) -> Checked<Variant> {
        let window = lock(&self.tuner).suggest(code(side), share);
        let window = self.reporter.check("LeewayTuner.suggest", window);
        window.map(|window| window.map(Variant::from).unwrap_or_default())
    }

    /// The last four seconds, oldest first: the `MARK_` bits of each 10 ms.
    #[func]
    fn timeline(&self) -> Checked<PackedInt64Array> {
        self.reporter.check("LeewayTuner.timeline", lock(&self.tuner).timeline().map(packed))
    }

    /// Forgets everything that it has seen.
    #[func]
    fn reset(&self) -> Checked<()> {
        self.reporter.check("LeewayTuner.reset", lock(&self.tuner).reset())
    }

    /// What it has counted, as bytes to keep in a file.
    #[func]
    fn save(&self) -> Checked<PackedByteArray> {
        self.reporter.check("LeewayTuner.save", lock(&self.tuner).save())
    }

    /// Replaces what it has counted with a saved playtest. Bad bytes change nothing, and give
    /// false.
    #[func]
    fn load(&self, snapshot: PackedByteArray) -> Checked<bool> {
        self.reporter.check("LeewayTuner.load", lock(&self.tuner).load(snapshot.as_slice()))
    }

    /// Adds what another LeewayTuner has counted, so that several playtests give one report.
    #[func]
    fn merge(&self, other: Variant) -> Checked<()> {
        let result = Self::copy_of(&other).and_then(|other| lock(&self.tuner).merge(&other));
        self.reporter.check("LeewayTuner.merge", result)
    }

    /// Becomes equal to another LeewayTuner.
    #[func]
    fn copy_from(&self, other: Variant) -> Checked<()> {
        let result = Self::copy_of(&other).and_then(|other| lock(&self.tuner).copy(&other));
        self.reporter.check("LeewayTuner.copy_from", result)
    }
}

impl LeewayTuner {
    pub fn handle(this: &Gd<Self>) -> Shared<handles::Tuner> {
        shared::open(this, |it| it.tuner.clone())
    }

    /// A copy, so that two tuners are never locked at once.
    fn copy_of(tuner: &Variant) -> handles::Result<handles::Tuner> {
        let copy = handles::Tuner::default();
        copy.copy(&lock(&Self::handle(&shared::required(tuner)?)))?;
        Ok(copy)
    }

    fn text(&self, call: &str, which: LeewayText) -> Checked<GString> {
        self.reporter.check(call, lock(&self.tuner).text(which)).map(|text| GString::from(&text))
    }
}

fn packed(numbers: Vec<u32>) -> PackedInt64Array {
    numbers.into_iter().map(i64::from).collect()
}
