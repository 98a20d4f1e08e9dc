//! The class `LeewayArc`.

mod preview;

use std::cell::Cell;

use godot::prelude::*;
use leeway::ffi::*;

use crate::engine::ancestors;
use crate::handles::{self, Result};
use crate::shared;
pub use preview::LeewayArcPreview;

/// The most points of a curve, and the share of the air time between two.
const MOST_POINTS: usize = 4096;
const POINT_SPACING: f64 = 1.0 / 64.0;

/// The run speed of Godot's own 2D character script.
const RUN_SPEED: f64 = 300.0;
/// That and the jump of its 3D one.
const RUN_SPEED_3D: f64 = 5.0;
const HEIGHT_3D: f64 = 1.0;

with_arc_settings!(settings_resource! {
    /// The shape of a jump: a height and a time, reached exactly at every tick rate.
    ///
    /// Give it to a [LeewayJump]'s `arc`, and call `step_arc()`. Lengths are pixels in 2D and
    /// metres in 3D. It holds no state, so any number of characters can share it.
    LeewayArc(handles::Arc), __godot_LeewayArc_Funcs {
        /// The editor draws the held and the tapped jump at this run speed. It changes nothing in
        /// play.
        #[export]
        #[var(get = read_preview_run_speed, set = preview_run_speed)]
        preview_run_speed: PhantomVar<f64>,
        #[init(val = Cell::new(RUN_SPEED))]
        run_speed: Cell<f64>,
    }
});

stand_ins!(LeewayArc, __godot_LeewayArc_Funcs: preview_run_speed, read_preview_run_speed: f64;);

#[godot_api(secondary)]
impl LeewayArc {
    /// The upward speed with which a jump from the ground starts.
    #[func(gd_self)]
    fn get_takeoff_speed(this: Gd<Self>) -> f64 {
        Self::read(this, handles::Arc::takeoff_speed)
    }

    /// The downward acceleration while a held jump rises.
    #[func(gd_self)]
    fn get_gravity(this: Gd<Self>) -> f64 {
        Self::read(this, handles::Arc::gravity)
    }

    /// The seconds from takeoff to landing of a held jump on flat ground.
    #[func(gd_self)]
    fn get_air_time(this: Gd<Self>) -> f64 {
        Self::read(this, handles::Arc::air_time)
    }

    /// Points of a jump on flat ground, held or cut at once: the distance run, and the height.
    #[func(gd_self)]
    pub fn get_curve(this: Gd<Self>, run_speed: f64, held: bool) -> PackedVector2Array {
        Self::read(this, |arc| curve(arc, run_speed, held))
    }

    #[func(gd_self)]
    pub fn get_preview_run_speed(this: Gd<Self>) -> f64 {
        shared::read(this, |it| it.run_speed.get())
    }

    #[func(gd_self)]
    fn set_preview_run_speed(this: Gd<Self>, speed: f64) {
        shared::open(&this, |it| it.run_speed.set(speed));
        shared::announce(this);
    }
}

impl LeewayArc {
    /// Gives metres to an arc that was just made in the inspector, and still has its pixels.
    fn fit_to_3d(this: &Gd<Self>) {
        let sizes = (Self::get_height(this.clone()), Self::get_preview_run_speed(this.clone()));
        let has_own_file = !this.get_path().is_empty() && !this.get_path().contains("::");
        if sizes == (handles::ARC_HEIGHT, RUN_SPEED) && !has_own_file {
            Self::set_height(this.clone(), HEIGHT_3D);
            Self::set_preview_run_speed(this.clone(), RUN_SPEED_3D);
        }
    }
}

fn curve(settings: &handles::Arc, run_speed: f64, held: bool) -> Result<PackedVector2Array> {
    let arc = handles::Arc::default();
    arc.copy(settings)?;
    let hold = if held { LEEWAY_EVENT_HELD } else { LEEWAY_EVENT_CUT };
    // With no fall speed, the air time is infinite.
    let time_to_apex = handles::Tunable::get(&arc, LEEWAY_ARC_SETTING_TIME_TO_APEX)?;
    let delta = arc.air_time()?.min(time_to_apex * 8.0) * POINT_SPACING;
    let (mut points, mut height, mut speed) = (vec![Vector2::ZERO], 0.0, 0.0);
    while points.len() < MOST_POINTS && height >= 0.0 {
        let takeoff = if points.len() == 1 { LEEWAY_EVENT_GROUND_JUMP } else { 0 };
        speed = arc.step(delta, takeoff | hold, speed)?;
        height += speed * delta;
        // The last point is where the curve meets the ground.
        let overshoot = if height < 0.0 { height / speed } else { 0.0 };
        let time = points.len() as f64 * delta - overshoot;
        points.push(Vector2::new((time * run_speed) as real, height.max(0.0) as real));
    }
    Ok(points.into())
}

/// The nearest ancestor that has a place in 2D or 3D.
pub fn body_of(node: &Gd<Node>) -> Option<Gd<Node>> {
    ancestors(node).find(|it| it.is_class("Node3D") || it.is_class("CanvasItem"))
}
