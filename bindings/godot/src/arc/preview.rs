//! Draws a LeewayJump's arc in the editor.

use godot::classes::ClassDb;
use godot::classes::node::InternalMode;
use godot::prelude::*;

use super::{LeewayArc, body_of};
use crate::shared;

/// Whether the jump is held, and its colour.
const CURVES: [(bool, Color); 2] =
    [(true, Color::from_rgb(0.42, 0.69, 1.0)), (false, Color::from_rgb(1.0, 0.72, 0.3))];
/// `Mesh.PRIMITIVE_LINE_STRIP` and `BaseMaterial3D.SHADING_MODE_UNSHADED`.
const LINE_STRIP: i64 = 2;
const UNSHADED: i64 = 0;

/// A hidden child of the jump. It has no owner, so no scene stores it.
#[derive(GodotClass)]
#[class(tool, internal, init, base = Node)]
pub struct LeewayArcPreview {
    /// The arc, the body, and the count of edits that the lines show.
    drawn: Option<(InstanceId, InstanceId, u64)>,
    /// An arc that comes after the first frame was not loaded with the scene.
    has_begun: bool,
}

impl LeewayArcPreview {
    pub fn add_to(jump: &mut Gd<Node>) {
        let is_preview = |child: Gd<Node>| child.try_cast::<Self>().is_ok();
        if !jump.get_children_ex().include_internal(true).done().iter_shared().any(is_preview) {
            jump.add_child_ex(&Self::new_alloc()).internal(InternalMode::BACK).done();
        }
    }
}

#[godot_api]
impl INode for LeewayArcPreview {
    #[func(gd_self)]
    fn process(mut this: Gd<Self>, _delta: f64) {
        let mut node = this.clone().upcast::<Node>();
        let arc = node.get_parent().and_then(|jump| shared::object(&jump.get("arc")).ok()?);
        let subject: Option<(Gd<LeewayArc>, Gd<Node>)> = arc.zip(body_of(&node));
        let wanted =
            subject.as_ref().map(|it| (it.0.instance_id(), it.1.instance_id(), shared::edits()));
        let drawn = std::mem::replace(&mut this.bind_mut().drawn, wanted);
        let has_begun = std::mem::replace(&mut this.bind_mut().has_begun, true);
        if drawn != wanted {
            node.get_children().iter_shared().for_each(Gd::free);
            if let Some((arc, body)) = &subject {
                let is_new = has_begun && drawn.is_none_or(|drawn| drawn.0 != arc.instance_id());
                if is_new && body.is_class("Node3D") {
                    LeewayArc::fit_to_3d(arc);
                }
                let lines = CURVES.into_iter().filter_map(|curve| draw(arc, body, curve));
                lines.for_each(|line| node.add_child(&line));
            }
        }
        if let Some((_, body)) = &subject {
            for mut line in node.get_children().iter_shared() {
                line.set("position", &body.get("global_position"));
                line.set("visible", &body.clone().call("is_visible_in_tree", &[]));
                if body.is_class("Node3D") {
                    line.set("rotation", &body.get("global_rotation"));
                }
            }
        }
    }
}

/// A 2D curve runs to the right, and a 3D one forwards.
fn draw(arc: &Gd<LeewayArc>, body: &Gd<Node>, (held, colour): (bool, Color)) -> Option<Gd<Node>> {
    let run_speed = LeewayArc::get_preview_run_speed(arc.clone());
    let points = LeewayArc::get_curve(arc.clone(), run_speed, held).to_vec();
    if !body.is_class("Node3D") {
        let points: PackedVector2Array =
            points.iter().map(|it| Vector2::new(it.x, -it.y)).collect();
        let properties = vdict! {
            "points" => &points, "width" => 2.0, "default_color" => colour, "z_index" => 100,
        };
        return create("Line2D", &properties).try_to().ok();
    }
    let material = vdict! { "shading_mode" => UNSHADED, "albedo_color" => colour };
    let mesh = create("ImmediateMesh", &VarDictionary::new());
    mesh.call("surface_begin", vslice![LINE_STRIP, create("StandardMaterial3D", &material)]);
    for point in points {
        mesh.call("surface_add_vertex", vslice![Vector3::new(0.0, point.y, -point.x)]);
    }
    mesh.call("surface_end", &[]);
    create("MeshInstance3D", &vdict! { "mesh" => &mesh }).try_to().ok()
}

fn create(class: &str, properties: &VarDictionary) -> Variant {
    let object = ClassDb::singleton().instantiate(class);
    for (name, value) in properties.iter_shared() {
        object.call("set", &[name, value]);
    }
    object
}
