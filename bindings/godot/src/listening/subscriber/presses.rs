//! Decides which presses count for a node, and moves its buttons.

use godot::prelude::*;

use super::{ANY_DEVICE, Button, Core, Mode, Moment, Offer, Press, Source, Subscriber};
use crate::game_time;

impl<C: Core + ?Sized> Subscriber<C> {
    /// Drops what waits, and tells the core where the buttons are.
    pub fn resync(&mut self) {
        if self.is_listening() {
            self.core.pass(self.span(), game_time::is_in_tick());
            self.backlog.clear();
            for (index, button) in self.buttons.iter_mut().enumerate() {
                button.offer = Offer::None;
                self.core.resync_button(index, button.is_down());
            }
            self.core.resync_fed();
        }
    }

    /// Drops what waits, and takes every button to be up.
    pub fn let_go(&mut self) {
        self.buttons.clear();
        self.buttons.resize(self.actions.len(), Button::default());
        self.resync();
    }

    pub fn lose_focus(&mut self) {
        self.unfocused = true;
        self.resync();
    }

    pub fn gain_focus(&mut self) {
        self.unfocused = false;
    }

    /// A snapshot may have been taken with a button down whose release is long past.
    pub fn after_load(&mut self) {
        for index in 0..self.buttons.len() {
            if self.is_listening() && !self.buttons[index].is_down() {
                self.core.set_button(index, false);
            }
        }
    }

    /// A script moves a button. That is no press while the node is disabled or in a pause.
    #[inline]
    pub fn feed(&mut self, button: usize, down: bool) {
        if self.wish.enabled && !(self.asleep && self.is_listening()) {
            self.core.set_button(button, down);
        } else {
            self.core.resync_button(button, down);
        }
    }

    fn hears(&self, source: Source) -> bool {
        self.wish.enabled && [ANY_DEVICE, source.device()].contains(&self.wish.device)
    }

    /// A source is down, and that is no press.
    pub fn find_down(&mut self, button: usize, source: Source, bit: u32) {
        let before = self.buttons[button];
        if self.hears(source) && before.held & bit == 0 {
            self.buttons[button].unheard |= bit;
            if !before.is_down() {
                self.core.resync_button(button, true);
            }
        }
    }

    /// A press begins its way through the scene.
    pub fn offer(&mut self, button: usize, press: Press) {
        self.buttons[button].offer = Offer::None;
        if self.asleep || !self.hears(press.source) {
            return self.find_down(button, press.source, press.bit);
        }
        if press.settled || self.wish.mode == Mode::IgnoreUi {
            return self.accept(button, press);
        }
        // A paused container passes nothing on, so hit-stop goes by what it did before.
        let admitted = self.admitted.contains(&press.source.device());
        let presumed = self.paused && self.route.is_some_and(|route| admitted || !route.filtered);
        self.buttons[button].offer = if presumed { Offer::PastGate } else { Offer::Made };
    }

    /// No node of that viewport has handled the press.
    pub fn confirm(&mut self, button: usize, press: Press, viewport: InstanceId) {
        let (Some(route), offer) = (self.route, &mut self.buttons[button].offer) else { return };
        if *offer != Offer::None && viewport == route.gate {
            *offer = Offer::PastGate;
            if route.filtered && !self.admitted.contains(&press.source.device()) {
                self.admitted.push(press.source.device());
            }
        }
        let is_last = viewport == route.window || (viewport == route.gate && press.settled);
        if *offer == Offer::PastGate && is_last {
            *offer = Offer::None;
            self.accept(button, press);
        }
    }

    fn accept(&mut self, button: usize, press: Press) {
        let held = &mut self.buttons[button].held;
        if std::mem::replace(held, *held | press.bit) == 0 {
            self.unfocused = false;
            self.latest_press = (!self.paused).then_some(press.moment);
            self.change(button, true, press.in_tick);
        }
    }

    pub fn release(&mut self, button: usize, bit: u32, in_tick: bool) {
        let Button { held, unheard, .. } = &mut self.buttons[button];
        let was_last = *held == bit || (*held == 0 && *unheard == bit);
        (*held, *unheard) = (*held & !bit, *unheard & !bit);
        if !was_last {
            return;
        }
        if self.asleep || self.unfocused {
            self.core.pass(self.span(), in_tick);
            self.core.resync_button(button, false);
        } else {
            self.change(button, false, in_tick);
        }
    }

    fn change(&mut self, button: usize, down: bool, in_tick: bool) {
        if self.paused {
            return self.backlog.push((Moment::now(), button, down));
        }
        self.apply(button, down, in_tick);
    }

    pub(super) fn apply(&mut self, button: usize, down: bool, in_tick: bool) {
        self.core.pass(self.span(), in_tick);
        // A snapshot or a script may have left it down.
        self.core.set_button(button, false);
        self.core.set_button(button, down);
    }
}
