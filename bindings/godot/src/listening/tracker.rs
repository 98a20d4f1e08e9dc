//! Follows one input action on every device, for all the nodes that listen to it.
//!
//! No one source of news is enough:
//!
//! - A window's `window_input` sees every event before any node does. It gives the releases, and
//!   offers each press.
//! - A viewport's listener then confirms a press that no node handled.
//! - A poll finds what emits no event: `Input.action_press()`, and the release on focus loss.

use godot::classes::{Engine, Input, InputEvent, Window};
use godot::prelude::*;

use super::focus::{self, Regained};
use super::held;
use super::moment::Moment;
use super::source::Source;
use super::subscriber::{Handle, Mode, Press, Subscriber};
use crate::engine::{ask, find};
use crate::game_time;
use crate::shared::lock;

/// An analog press lasts until the axis falls below this share of the dead zone, so that jitter
/// at the dead zone is one press.
const ANALOG_RELEASE: f64 = 0.8;

/// An event that may belong to an action.
pub struct Heard {
    pub event: Gd<InputEvent>,
    pub source: Source,
    /// A script pushed it straight into a viewport.
    pub pushed: bool,
}

/// A source that is down.
#[derive(Clone, Copy)]
struct Down {
    source: Source,
    /// The way in which an axis leans.
    sign: f64,
}

/// One button of one node.
pub struct Hearer {
    pub subscriber: Handle,
    pub generation: u64,
    pub button: usize,
}

pub struct Tracker {
    pub name: StringName,
    pub audience: Vec<Hearer>,
    input: Gd<Input>,
    /// `InputMap.has_action` and its argument. Godot prints an error for any other question about
    /// an action that it lacks.
    has_action: (Callable, VarArray),
    existed: bool,
    reported: bool,
    /// A source's place here is its bit in each hearer's record.
    sources: Vec<Option<Down>>,
    /// What `Input` last said of the action.
    input_down: bool,
    /// The latest press that `Input` knows and that we have seen.
    accounted: Moment,
    /// The press whose event is on its way through the scene.
    offered: Option<Press>,
    released: Option<(Source, Moment)>,
}

impl Tracker {
    pub fn new(name: StringName) -> Self {
        let map = Engine::singleton().get_singleton("InputMap");
        let has_action = map.map_or_else(Callable::invalid, |map| map.callable("has_action"));
        let mut this = Self {
            audience: vec![],
            input: Input::singleton(),
            has_action: (has_action, varray![&name]),
            existed: false,
            reported: false,
            sources: Vec::with_capacity(u32::BITS as usize),
            input_down: false,
            accounted: Moment::now(),
            offered: None,
            released: None,
            name,
        };
        this.poll();
        if this.input_down {
            for (source, sign) in held::sources_of(&this.name) {
                this.hold(Down { source, sign });
            }
        }
        this
    }

    /// Each source that is down, and its bit.
    pub fn held(&self) -> impl Iterator<Item = (Source, u32)> {
        let slots = self.sources.iter().enumerate();
        slots.filter_map(|(slot, down)| Some((down.as_ref()?.source, 1 << slot)))
    }

    /// True once, if the input map lacks the action.
    pub fn is_newly_unknown(&mut self) -> bool {
        !self.existed && !self.exists() && !std::mem::replace(&mut self.reported, true)
    }

    /// Looks for changes that came with no event.
    pub fn poll(&mut self) {
        let (exists, input) = (self.exists(), &*self.input);
        let down = exists && input.is_action_pressed(&self.name);
        // An action that was erased while it was down is still down when it comes back.
        let went_down = down && !self.input_down && self.existed;
        let just_pressed =
            exists && input.is_action_just_pressed(&self.name) && !self.accounted.is_just_now();
        (self.existed, self.input_down) = (exists, down);
        if just_pressed || went_down {
            self.accounted = if just_pressed { Moment::of_just_pressed() } else { Moment::now() };
            self.release_where(|_| true);
            self.press_by_script();
        }
        if !down && self.is_held() {
            let leaning = exists && self.input.get_action_raw_strength(&self.name) > 0.0;
            self.release_where(|source| !(leaning && source.is_axis()));
        }
    }

    /// Takes an event before any node has seen it.
    pub fn track(&mut self, heard: &Heard, focus: Option<Regained>) {
        let (event, source) = (&heard.event, heard.source);
        let slot = self.slot_of(source);
        let is_ours = self.exists() && event.is_action(&self.name);
        if !is_ours && (slot.is_none() || source == Source::Script) {
            return;
        }
        self.offered.take_if(|press| press.source == source);
        let pressed = is_ours && event.is_action_pressed_ex(&self.name).allow_echo(true).done();
        let was_down = self.input_down;
        if is_ours {
            // A release that leaves the action down may hide a script's press, which a poll finds.
            self.input_down = self.input.is_action_pressed(&self.name) && (pressed || was_down);
        }
        if pressed {
            self.accounted = Moment::now();
            let is_new = slot.is_none() && self.is_a_press(heard, was_down, focus);
            let bit = self.hold(Down { source, sign: heard.source.lean(&heard.event).signum() });
            if let Some(bit) = bit.filter(|_| is_new) {
                self.offer(self.press(source, bit, false), heard.pushed);
            }
        } else if slot.is_none_or(|slot| !self.goes_on(slot, heard)) {
            let script_too = !self.input_down;
            self.release_where(|it| it == source || (script_too && it == Source::Script));
        }
    }

    /// Takes an event that no node of the viewport has handled.
    pub fn confirm(&mut self, heard: &Heard, viewport: InstanceId, focus: Option<Regained>) {
        if heard.pushed {
            // A TouchScreenButton presses its action before it pushes an event.
            self.poll();
            self.track(heard, focus);
        }
        if let Some(press) = self.offered.filter(|press| press.source == heard.source) {
            self.tell(|subscriber, button| subscriber.confirm(button, press, viewport));
        }
    }

    fn exists(&self) -> bool {
        self.has_action.0.callv(&self.has_action.1).booleanize()
    }

    fn is_held(&self) -> bool {
        self.sources.iter().any(Option::is_some)
    }

    fn slot_of(&self, source: Source) -> Option<usize> {
        self.sources.iter().position(|down| down.is_some_and(|down| down.source == source))
    }

    fn hold(&mut self, down: Down) -> Option<u32> {
        if self.sources.len() < u32::BITS as usize && self.sources.iter().all(Option::is_some) {
            self.sources.push(None);
        }
        let free = || self.sources.iter().position(Option::is_none);
        let slot = self.slot_of(down.source).or_else(free)?;
        self.sources[slot] = Some(down);
        Some(1 << slot)
    }

    /// Whether a source that we took to be up has just gone down, and was not so all along.
    fn is_a_press(&self, heard: &Heard, was_down: bool, focus: Option<Regained>) -> bool {
        if heard.source.is_axis() {
            return !was_down || self.is_held();
        }
        // On X11, a press in the same frame as its key's release is wrongly marked as an echo.
        let bounced =
            self.released.is_some_and(|(it, at)| it == heard.source && at.is_this_frame());
        (bounced || !heard.event.is_echo()) && !focus.is_some_and(|it| it.explains(&heard.event))
    }

    /// Whether a source stays down through an event that does not press the action.
    fn goes_on(&self, slot: usize, heard: &Heard) -> bool {
        if !heard.source.is_axis() {
            return heard.event.is_pressed();
        }
        let lean =
            heard.source.lean(&heard.event) * self.sources[slot].map_or(0.0, |down| down.sign);
        let dead_zone = || ask("InputMap", "action_get_deadzone", vslice![self.name]).try_to();
        self.exists() && dead_zone().is_ok_and(|zone: f64| lean > zone * ANALOG_RELEASE)
    }

    fn press(&self, source: Source, bit: u32, settled: bool) -> Press {
        Press { source, bit, settled, moment: self.accounted, in_tick: game_time::is_in_tick() }
    }

    fn offer(&mut self, press: Press, pushed: bool) {
        self.tell(|subscriber, button| subscriber.offer(button, press));
        // A container handles each click that it passes on, and a pushed event goes no further.
        let settled = pushed || matches!(press.source, Source::Mouse(_));
        self.offered = Some(Press { settled, ..press });
    }

    fn press_by_script(&mut self) {
        let Some(bit) = self.hold(Down { source: Source::Script, sign: 0.0 }) else { return };
        let press = self.press(Source::Script, bit, true);
        // Events that go to a window with no listener also show only in a poll.
        let mut answer = None;
        let mut is_elsewhere = |window: InstanceId| {
            answer = answer.filter(|&(asked, _)| asked == window).or_else(|| {
                let id = find::<Window>(window)?.get_window_id();
                Some((window, focus::is_in_other_window(id)))
            });
            answer.is_some_and(|(_, elsewhere)| elsewhere)
        };
        self.tell(|subscriber, button| {
            let route = subscriber.route.filter(|_| subscriber.wish.mode == Mode::RespectUi);
            if !route.is_some_and(|route| is_elsewhere(route.native)) {
                subscriber.offer(button, press);
            }
        });
    }

    fn release_where(&mut self, is_up: impl Fn(Source) -> bool) {
        for slot in 0..self.sources.len() {
            let Some(down) = self.sources[slot].take_if(|down| is_up(down.source)) else {
                continue;
            };
            self.offered.take_if(|press| press.source == down.source);
            self.released = Some((down.source, Moment::now()));
            let in_tick = game_time::is_in_tick();
            self.tell(|subscriber, button| subscriber.release(button, 1 << slot, in_tick));
        }
    }

    fn tell(&self, mut news: impl FnMut(&mut Subscriber, usize)) {
        for hearer in &self.audience {
            let mut subscriber = lock(&hearer.subscriber);
            if subscriber.generation == hearer.generation {
                news(&mut subscriber, hearer.button);
            }
        }
    }
}
