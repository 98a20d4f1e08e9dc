//! The part of a node that it shares with the hub: its buttons, its clock and its stops.

mod presses;
mod time;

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
    /// Resyncs the buttons that are no actions, to where a script last put them.
    fn resync_fed(&mut self) {}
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
    /// And for each that is down though its press did not count. A move's `while` sees those.
    unheard: u32,
    offer: Offer,
}

impl Button {
    fn is_down(self) -> bool {
        self.held | self.unheard != 0
    }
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
    /// The time scale is 0.
    timeless: bool,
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
            timeless: false,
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

impl<C: Core + ?Sized> Subscriber<C> {
    #[inline]
    pub fn is_listening(&self) -> bool {
        self.wish.mode != Mode::Manual && !matches!(self.place, Place::Outside)
    }

    /// In hit-stop or a pause nothing is given out, so that presses wait.
    #[inline]
    pub fn is_stopped(&self) -> bool {
        (self.timeless || self.paused) && self.is_listening()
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
}
