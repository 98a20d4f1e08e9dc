//! Reaches the engine's singletons that godot-rust's small set of classes lacks.

use godot::classes::Engine;
use godot::prelude::*;

/// Calls a singleton by name. It is slow, so keep it off the path of an ordinary tick.
pub fn ask(singleton: &str, method: &str, arguments: &[Variant]) -> Variant {
    let singleton = Engine::singleton().get_singleton(singleton);
    singleton.map(|mut singleton| singleton.call(method, arguments)).unwrap_or_default()
}

/// The project's input actions, with Godot's own `ui_` ones last.
pub fn actions() -> Vec<String> {
    let mut names: Vec<String> = if Engine::singleton().is_editor_hint() {
        // The editor's input map is its own. The project's is in the project settings.
        let settings = ask("ProjectSettings", "get_property_list", &[]);
        let settings: Array<VarDictionary> = settings.try_to().unwrap_or_default();
        let names = settings.iter_shared().filter_map(|setting| setting.get("name"));
        let actions =
            names.filter_map(|name| Some(name.to_string().strip_prefix("input/")?.into()));
        actions.filter(|name: &String| !name.starts_with("ui_") || !name.contains('.')).collect()
    } else {
        let names = ask("InputMap", "get_actions", &[]).try_to::<Array<StringName>>();
        names.unwrap_or_default().iter_shared().map(String::from).collect()
    };
    names.sort_by_key(|name| name.starts_with("ui_"));
    names
}

/// A node's ancestors, nearest first.
pub fn ancestors(node: &Gd<Node>) -> impl Iterator<Item = Gd<Node>> + use<> {
    std::iter::successors(node.get_parent(), |node| node.get_parent())
}

/// The object with that id, unless it was freed.
pub fn find<T: GodotClass>(id: InstanceId) -> Option<Gd<T>> {
    Gd::try_from_instance_id(id).ok()
}
