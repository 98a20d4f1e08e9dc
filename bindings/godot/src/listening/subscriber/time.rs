//! A node's own time, and its stops: hit-stop while they are short, and then a pause.

use super::{Core, Moment, Offer, Place, Subscriber, Tick};
use crate::game_time::{self, Span};
use crate::handles;

impl<C: Core + ?Sized> Subscriber<C> {
    /// The latest tick, in the node's own time.
    #[inline]
    pub fn span(&self) -> Span {
        let game = game_time::latest_tick();
        Span { start: game.start + self.lead.start, end: game.end + self.lead.end }
    }

    #[inline]
    pub fn tick(&mut self, tick: Tick, halted: bool) {
        self.follow_edits();
        if halted && !self.frozen && self.played_on + 2 == tick.number {
            // A driver is found to be off one tick late.
            self.lead.end -= if self.at_ease { tick.game } else { self.latest_delta };
            self.stopped_for += tick.real;
        }
        self.timeless = tick.scaled == 0.0;
        self.frozen = halted || self.timeless;
        self.latest_delta = if self.frozen || self.paused { 0.0 } else { tick.scaled };
        self.lead =
            Span { start: self.lead.end, end: self.lead.end + (self.latest_delta - tick.game) };
        if self.latest_delta == 0.0 {
            self.stay_stopped(tick.real);
        } else if self.stopped_for > 0.0 {
            self.end_stop();
        }
        let is_busy = !self.asleep && self.core.tick(tick.real, self.latest_delta);
        let keeps_pace = self.latest_delta > 0.0 && self.latest_delta == tick.game;
        self.at_ease = keeps_pace && !is_busy && matches!(self.place, Place::Inside(_));
    }

    #[cold]
    fn stay_stopped(&mut self, seconds: f64) {
        self.stopped_for += seconds;
        self.apply_backlog(|moment| !moment.is_fresh());
        if !self.asleep && handles::is_pause(self.stopped_for) {
            self.asleep = true;
            self.resync();
        }
    }

    pub fn apply_backlog(&mut self, is_due: impl Fn(Moment) -> bool) {
        let due = self.backlog.iter().take_while(|&&(moment, ..)| is_due(moment)).count();
        for index in 0..due {
            let (_, button, down) = self.backlog[index];
            self.apply(button, down, true);
        }
        self.backlog.drain(..due);
    }

    /// A node that comes in the middle of a stop shares its length.
    pub fn join_stop(&mut self, seconds: f64) {
        self.stopped_for = self.stopped_for.max(seconds);
    }

    /// For when the time scale and the driver are known to run again.
    pub fn thaw(&mut self) {
        (self.frozen, self.timeless) = (false, false);
        if !self.paused {
            self.end_stop();
        }
    }

    #[cold]
    fn end_stop(&mut self) {
        self.stopped_for = 0.0;
        if std::mem::take(&mut self.asleep) {
            self.resync();
        }
    }

    /// The press that ended the pause is not ours.
    pub fn unpause(&mut self) {
        self.paused = false;
        self.buttons.iter_mut().for_each(|button| button.offer = Offer::None);
        let in_tick = game_time::is_in_tick();
        for (moment, button, down) in std::mem::take(&mut self.backlog) {
            if down && moment.is_fresh() {
                self.buttons[button].held = 0;
            } else {
                self.apply(button, down, in_tick);
            }
        }
        if self.latest_press.is_some_and(Moment::is_this_frame) {
            self.resync();
        }
        if !self.frozen {
            self.end_stop();
        }
    }

    /// The hub no longer keeps its time.
    pub fn retire(&mut self) {
        self.core.catch_up(self.span());
        self.lead.start = self.lead.end;
        (self.frozen, self.asleep, self.stopped_for) = (false, false, 0.0);
    }
}
