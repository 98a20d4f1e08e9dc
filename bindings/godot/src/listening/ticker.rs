//! The one object that Godot tells of each tick, and of each event that a window gets.

use std::sync::atomic::{AtomicI64, Ordering::Relaxed};

use godot::classes::{Engine, InputEvent, Window};
use godot::prelude::*;

use super::hub;
use super::listener::LeewayListener;
use super::subscriber::Tick;
use crate::engine::find;
use crate::game_time;

/// The instance id of the `LeewayTicker`, or 0.
static TICKER: AtomicI64 = AtomicI64::new(0);

/// Starts game time, once there is a scene tree.
#[inline]
pub fn start() {
    if TICKER.load(Relaxed) == 0 {
        create();
    }
}

#[cold]
fn create() -> Option<()> {
    let tree = Engine::singleton().get_main_loop()?.try_cast::<SceneTree>().ok()?;
    let ticker = Gd::from_object(LeewayTicker { tree });
    if TICKER.compare_exchange(0, ticker.instance_id().to_i64(), Relaxed, Relaxed).is_err() {
        ticker.free();
        return None;
    }
    let connect = ticker.callable("_connect");
    if godot::init::is_main_thread() {
        connect.call(&[]);
    } else {
        connect.call_deferred(&[]);
    }
    Some(())
}

pub fn get() -> Option<Gd<Object>> {
    find(InstanceId::try_from_i64(TICKER.load(Relaxed))?)
}

pub fn stop() {
    if let Some(ticker) = get() {
        ticker.free();
    }
    TICKER.store(0, Relaxed);
}

#[derive(GodotClass)]
#[class(tool, internal, no_init, base = Object)]
struct LeewayTicker {
    tree: Gd<SceneTree>,
}

#[godot_api]
impl LeewayTicker {
    /// A closure is quicker to call than a method. It belongs to the thread that makes it, and ends
    /// with the ticker.
    #[func(gd_self)]
    fn _connect(this: Gd<Self>) {
        let mut tree = this.bind().tree.clone();
        let Some(root) = tree.is_instance_valid().then(|| tree.get_root()).flatten() else {
            return;
        };
        let (own_tree, engine) = (tree.clone(), Engine::singleton());
        let on_tick = this.linked_callable("tick", move |_| tick(&own_tree, &root, &engine));
        tree.connect("physics_frame", &on_tick);
    }

    #[func]
    fn _hear(&self, event: Option<Gd<InputEvent>>, window: InstanceId) {
        if let Some(event) = event.filter(|event| event.is_action_type()) {
            hub::with(|hub| hub.hear_window(event, window));
            attach_listeners();
        }
    }
}

fn tick(tree: &SceneTree, root: &Window, engine: &Engine) {
    let scaled = game_time::usable(root.get_physics_process_delta_time());
    let tick = Tick {
        number: engine.get_physics_frames(),
        real: 1.0 / f64::from(engine.get_physics_ticks_per_second()),
        scaled,
        game: if tree.is_paused() { 0.0 } else { scaled },
    };
    let unknown = hub::with(|hub| hub.tick(tick));
    attach_listeners();
    for action in unknown.unwrap_or_default() {
        godot_error!("Leeway: {}", super::unknown_action(&action));
    }
}

/// A node enters the tree while its viewport is busy, so a listener is added when it is first
/// needed.
fn attach_listeners() {
    for (listener, mut viewport) in hub::with(|hub| hub.posts.fill()).unwrap_or_default() {
        if viewport.is_instance_valid() {
            LeewayListener::attach(&listener, &mut viewport);
        } else {
            listener.free();
        }
    }
}
