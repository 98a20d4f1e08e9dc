//! Knows every listening node and every action that they listen to. It lives on the main thread,
//! and never runs a script or borrows a node.

use std::cell::RefCell;
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use godot::classes::{Engine, InputEvent};
use godot::prelude::*;

use super::driver::Driver;
use super::focus::Regained;
use super::posts::Posts;
use super::route::Route;
use super::source::Source;
use super::subscriber::{Handle, Place, Tick};
use super::ticker;
use super::tracker::{Heard, Hearer, Tracker};
use crate::engine::find;
use crate::game_time;
use crate::shared::lock;

thread_local! {
    /// It has no destructor, which would run after the engine is gone.
    static HUB: ManuallyDrop<RefCell<Hub>> = ManuallyDrop::default();
}

/// Nodes that wait to be enlisted, each with the generation that asked.
static APPLICANTS: Mutex<Vec<(Handle, u64)>> = Mutex::new(vec![]);
static HAS_APPLICANTS: AtomicBool = AtomicBool::new(false);

/// For Godot's callbacks, which come on the main thread.
#[inline]
pub fn with<R>(call: impl FnOnce(&mut Hub) -> R) -> Option<R> {
    HUB.with(|hub| {
        let mut hub = hub.try_borrow_mut().ok()?;
        if HAS_APPLICANTS.load(Ordering::Acquire) {
            hub.enlist_applicants();
        }
        Some(call(&mut hub))
    })
}

/// Delivers what a script has pressed since the last poll. Other threads wait for the next tick.
pub fn poll() {
    if godot::init::is_main_thread() {
        with(Hub::poll);
    }
}

/// Enlists a node: at once on the main thread, and otherwise before the next event or tick.
pub fn apply(subscriber: Handle, generation: u64) {
    ticker::start();
    lock(&APPLICANTS).push((subscriber, generation));
    HAS_APPLICANTS.store(true, Ordering::Release);
    if godot::init::is_main_thread() {
        with(|_| ());
    }
}

pub fn shut_down() {
    lock(&APPLICANTS).clear();
    with(std::mem::take);
    ticker::stop();
}

struct Member {
    subscriber: Handle,
    at_ease_on: Arc<AtomicU64>,
    generation: u64,
    driver: Driver,
}

#[derive(Default)]
pub struct Hub {
    pub posts: Posts,
    members: Vec<Member>,
    trackers: Vec<Tracker>,
    polled_on: u64,
    /// Real seconds since game time last ran.
    stopped_for: f64,
    /// Some member is in a pause.
    has_sleepers: bool,
    focus: Option<Regained>,
    /// The latest event that a window got: its id, its source, and the window.
    latest: Option<(InstanceId, Source, InstanceId)>,
}

impl Hub {
    /// Advances all time. Gives the actions that have turned out to be unknown.
    pub fn tick(&mut self, tick: Tick) -> Vec<StringName> {
        if std::mem::take(&mut self.has_sleepers) {
            // A script's press that ended a pause must find the nodes still asleep.
            self.poll();
        }
        let (last_tick, count) = (game_time::ticks(), self.members.len());
        game_time::advance(tick.number, tick.game);
        self.stopped_for = if tick.game > 0.0 { 0.0 } else { self.stopped_for + tick.real };
        self.members.retain_mut(|member| {
            if tick.game > 0.0 && member.at_ease_on.load(Ordering::Relaxed) == last_tick {
                return true;
            }
            let mut subscriber = lock(&member.subscriber);
            if matches!(subscriber.place, Place::Left(moment) if !moment.is_this_frame()) {
                subscriber.let_go();
                subscriber.place = Place::Outside;
                subscriber.generation += 1;
                subscriber.retire();
            }
            if subscriber.generation != member.generation {
                return false;
            }
            let halted = member.driver.is_halted(subscriber.played_on >= last_tick);
            subscriber.tick(tick, halted);
            self.has_sleepers |= subscriber.is_asleep();
            true
        });
        if self.members.len() < count {
            self.prune();
        }
        let unknown = |it: &mut Tracker| it.is_newly_unknown().then(|| it.name.clone());
        self.trackers.iter_mut().filter_map(unknown).collect()
    }

    pub fn poll_once(&mut self) {
        if std::mem::replace(&mut self.polled_on, game_time::ticks()) != game_time::ticks() {
            self.poll();
        }
    }

    pub fn hear_window(&mut self, event: Gd<InputEvent>, window: InstanceId) {
        let heard = Heard { source: Source::of(&event), event, pushed: false };
        let id = heard.event.instance_id();
        let previous = self.latest.replace((id, heard.source, window));
        // Every window gets a pad's events.
        if previous.is_some_and(|previous| previous.0 == id && previous.2 != window) {
            return;
        }
        if self.has_sleepers {
            self.wake_the_running();
        }
        self.trackers.iter_mut().for_each(|tracker| tracker.track(&heard, self.focus));
    }

    pub fn hear_unhandled(&mut self, event: Gd<InputEvent>, viewport: InstanceId) {
        let known = self.latest.filter(|latest| latest.0 == event.instance_id()).map(|it| it.1);
        let source = known.unwrap_or_else(|| Source::of(&event));
        // A viewport copies an event that has a position.
        let is_copy =
            matches!(source, Source::Mouse(_)) && self.latest.is_some_and(|it| it.1 == source);
        let heard = Heard { event, source, pushed: known.is_none() && !is_copy };
        self.trackers.iter_mut().for_each(|it| it.confirm(&heard, viewport, self.focus));
    }

    pub fn change_focus(&mut self, window: InstanceId, focused: bool) {
        self.focus = focused.then(Regained::now).or(self.focus);
        self.poll();
        for member in &self.members {
            let mut subscriber = lock(&member.subscriber);
            match subscriber.route {
                Some(route) if route.window == window && focused => subscriber.gain_focus(),
                Some(route) if route.window == window => subscriber.lose_focus(),
                _ => {}
            }
        }
    }

    fn poll(&mut self) {
        self.trackers.iter_mut().for_each(Tracker::poll);
    }

    /// A pause may have ended since the last tick.
    fn wake_the_running(&mut self) {
        if game_time::usable(Engine::singleton().get_time_scale()) == 0.0 {
            return;
        }
        for member in &mut self.members {
            let mut subscriber = lock(&member.subscriber);
            if subscriber.is_asleep() && !member.driver.is_halted(false) {
                subscriber.thaw();
            }
        }
    }

    #[cold]
    fn enlist_applicants(&mut self) {
        HAS_APPLICANTS.store(false, Ordering::Release);
        let applicants = std::mem::take(&mut *lock(&APPLICANTS));
        for (subscriber, generation) in applicants {
            self.enlist(subscriber, generation);
        }
    }

    fn enlist(&mut self, handle: Handle, generation: u64) -> Option<()> {
        let mut subscriber = lock(&handle);
        let Place::Inside(id) = subscriber.place else { return None };
        let node = find::<Node>(id).filter(|_| subscriber.generation == generation)?;
        let listens = subscriber.is_listening();
        if !node.can_process() {
            subscriber.paused = true;
        } else if subscriber.paused {
            // Godot sends no notification to a node that is moved out of a paused branch.
            subscriber.unpause();
        }
        subscriber.route = Route::to(&node).filter(|_| listens);
        let driver = if listens { Driver::of(&node) } else { Driver::default() };
        subscriber.route.inspect(|&route| self.posts.cover(route));
        subscriber.join_stop(self.stopped_for);
        for (button, name) in subscriber.actions.clone().iter().enumerate().filter(|_| listens) {
            let known = self.trackers.iter().position(|tracker| tracker.name == *name);
            let index = known.unwrap_or_else(|| {
                self.trackers.push(Tracker::new(name.clone()));
                self.trackers.len() - 1
            });
            for (source, bit) in self.trackers[index].held() {
                subscriber.find_down(button, source, bit);
            }
            let hearer = Hearer { subscriber: handle.clone(), generation, button };
            self.trackers[index].audience.push(hearer);
        }
        let at_ease_on = subscriber.at_ease_on.clone();
        self.members.push(Member { subscriber: handle.clone(), at_ease_on, generation, driver });
        Some(())
    }

    /// Drops what only former members needed.
    #[cold]
    fn prune(&mut self) {
        self.trackers.retain_mut(|tracker| {
            tracker.audience.retain(|it| lock(&it.subscriber).generation == it.generation);
            !tracker.audience.is_empty()
        });
        let routes = self.members.iter().filter_map(|member| lock(&member.subscriber).route);
        self.posts.keep_only(&routes.collect::<Vec<_>>());
    }
}
