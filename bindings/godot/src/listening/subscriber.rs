//! The part of a node that it shares with the hub: its buttons, its clock and its stops.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use godot::prelude::*;
use leeway::Description;

use super::moment::Moment;
use super::route::Route;
use super::source::{ANY_DEVICE, Source};
use crate::game_time::{self, Span};
use crate::handles;
use crate::shared::{self, Follower};

pub type Handle = Arc<Mutex<Subscriber>>;

/// What a node does with its buttons and its time.
pub trait Core: Send + 'static {
    /// Accounts for the time before a button moves.
    fn pass(&mut self, _tick: Span, _in_tick: bool) {}
    /// Accounts for the time before a script reads or writes the state.
    fn catch_up(&mut self, _tick: Span) {}
    /// A tick begins, of so many real seconds and so many of the node's. Says whether it needs
    /// to hear of the next.
    fn tick(&mut self, _real: f64, _own: f64) -> bool {
        false
    }
    fn set_button(&mut self, button: usize, down: bool);
    fn resync_button(&mut self, button: usize, down: bool);
    /// Takes a value of the node's LeewaySettings.
    fn configure(&mut self, setting: &Description, value: f64);
    /// Some resource was edited.
    fn follow_resources(&mut self) {}
    /// Whether it reads its clock in manual mode too.
    fn always_keeps_time(&self) -> bool {
        false
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    RespectUi,
    IgnoreUi,
    Manual,
}

/// The properties that choose what a node hears.
#[derive(Clone, Copy, PartialEq)]
pub struct Wish {
    pub mode: Mode,
    pub device: i64,
    pub enabled: bool,
}

#[derive(Clone, Copy)]
pub enum Place {
    Outside,
    Inside(InstanceId),
    /// A node that returns in the same frame was only moved, as onto a platform.
    Left(Moment),
}

/// How far a press has come on its way to one node.
#[derive(Clone, Copy, Default, PartialEq)]
enum Offer {
    #[default]
    None,
    Made,
    PastGate,
}

#[derive(Clone, Copy, Default)]
struct Button {
    /// A bit for each of the action's sources whose press counted, and is still down.
    held: u32,
    offer: Offer,
}

/// One source's press of an action.
#[derive(Clone, Copy)]
pub struct Press {
    pub source: Source,
    pub bit: u32,
    /// Nothing more can become of its event, or it has none.
    pub settled: bool,
    pub moment: Moment,
    pub in_tick: bool,
}

/// The lengths of one tick.
#[derive(Clone, Copy)]
pub struct Tick {
    pub number: u64,
    pub real: f64,
    /// Times the time scale.
    pub scaled: f64,
    /// That, or 0 while the tree is paused.
    pub game: f64,
}

pub struct Subscriber<C: ?Sized = dyn Core> {
    pub wish: Wish,
    /// The action of each button.
    pub actions: Vec<StringName>,
    pub place: Place,
    pub route: Option<Route>,
    /// Rises when the hub must enlist the node anew. It drops its older entries.
    pub generation: u64,
    /// The tick on which the game last stepped the node, or asked it for a press.
    pub played_on: u64,
    /// The same while the node is `at_ease`, so that the hub can pass it by without locking it.
    pub at_ease_on: Arc<AtomicU64>,
    /// A tick of normal play would change nothing here.
    at_ease: bool,
    pub settings: Follower<handles::Jump>,
    /// The count of edits to resources that it has caught up with.
    pub edits: u64,
    /// The node cannot process.
    pub paused: bool,

    buttons: Vec<Button>,
    /// The node's time less game time.
    lead: Span,
    latest_delta: f64,
    /// The time scale is 0, or the driver is off.
    frozen: bool,
    /// Real seconds since the node's time last ran.
    stopped_for: f64,
    /// The stop is a pause, and no longer hit-stop.
    asleep: bool,
    /// Changes that came while `paused`, and whose press may yet turn out to end the pause.
    backlog: Vec<(Moment, usize, bool)>,
    latest_press: Option<Moment>,
    /// The focus was lost, so a release may be Godot's and not the player's.
    unfocused: bool,
    /// The devices whose presses have come through the gate.
    admitted: Vec<i64>,
    pub core: C,
}

impl<C> Subscriber<C> {
    pub fn new(core: C) -> Self {
        Self {
            wish: Wish { mode: Mode::RespectUi, device: ANY_DEVICE, enabled: true },
            actions: vec![],
            place: Place::Outside,
            route: None,
            generation: 0,
            played_on: 0,
            at_ease_on: Arc::new(u64::MAX.into()),
            at_ease: false,
            settings: Follower::default(),
            edits: 0,
            paused: false,
            buttons: vec![],
            lead: Span::default(),
            latest_delta: 0.0,
            frozen: false,
            stopped_for: 0.0,
            asleep: false,
            backlog: vec![],
            latest_press: None,
            unfocused: false,
            admitted: vec![],
            core,
        }
    }
}

/// Time and stops.
impl<C: Core + ?Sized> Subscriber<C> {
    #[inline]
    pub fn is_listening(&self) -> bool {
        self.wish.mode != Mode::Manual && !matches!(self.place, Place::Outside)
    }

    pub fn is_asleep(&self) -> bool {
        self.asleep
    }

    #[inline]
    pub fn follow_edits(&mut self) {
        let edits = shared::edits();
        if std::mem::replace(&mut self.edits, edits) != edits {
            self.read_resources();
        }
    }

    #[cold]
    fn read_resources(&mut self) {
        self.settings.follow(|setting, value| self.core.configure(setting, value));
        self.core.follow_resources();
    }

    #[inline]
    pub fn play(&mut self) {
        self.played_on = game_time::ticks();
        if self.at_ease {
            self.at_ease_on.store(self.played_on, Relaxed);
        }
    }

    /// Makes the hub look at the node on the next tick.
    pub fn alert(&mut self) -> &mut Self {
        self.at_ease = false;
        self.at_ease_on.store(u64::MAX, Relaxed);
        self
    }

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
        self.frozen = halted || tick.scaled == 0.0;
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
        let stale = self.backlog.iter().take_while(|(moment, ..)| !moment.is_fresh()).count();
        for index in 0..stale {
            let (_, button, down) = self.backlog[index];
            self.apply(button, down, true);
        }
        self.backlog.drain(..stale);
        if !self.asleep && handles::is_pause(self.stopped_for) {
            self.asleep = true;
            self.resync();
        }
    }

    /// For when the time scale and the driver are known to run again.
    pub fn thaw(&mut self) {
        self.frozen = false;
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
        self.lead.start = self.lead.end;
        (self.frozen, self.asleep, self.stopped_for) = (false, false, 0.0);
    }
}

/// Presses and releases.
impl<C: Core + ?Sized> Subscriber<C> {
    /// Drops what waits, and tells the core where the buttons are.
    pub fn resync(&mut self) {
        if self.is_listening() {
            self.core.pass(self.span(), game_time::is_in_tick());
            self.backlog.clear();
            for (index, button) in self.buttons.iter_mut().enumerate() {
                button.offer = Offer::None;
                self.core.resync_button(index, button.held != 0);
            }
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
            if self.is_listening() && self.buttons[index].held == 0 {
                self.core.set_button(index, false);
            }
        }
    }

    /// A press begins its way through the scene.
    pub fn offer(&mut self, button: usize, press: Press) {
        let Wish { mode, device, enabled } = self.wish;
        self.buttons[button].offer = Offer::None;
        if !enabled || self.asleep || ![ANY_DEVICE, press.source.device()].contains(&device) {
            return;
        }
        if press.settled || mode == Mode::IgnoreUi {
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
        let held = &mut self.buttons[button].held;
        if std::mem::replace(held, *held & !bit) != bit {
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

    fn apply(&mut self, button: usize, down: bool, in_tick: bool) {
        self.core.pass(self.span(), in_tick);
        // A snapshot or a script may have left it down.
        self.core.set_button(button, false);
        self.core.set_button(button, down);
    }
}
