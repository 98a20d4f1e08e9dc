//! Installs export_check.gd in the editor. A plugin from an extension needs no enabling.

use godot::classes::{EditorExportPlugin, EditorPlugin, GDScript, IEditorPlugin};
use godot::prelude::*;

#[derive(GodotClass)]
#[class(tool, init, internal, base = EditorPlugin)]
struct LeewayExportCheck {
    check: Option<Gd<EditorExportPlugin>>,
    base: Base<EditorPlugin>,
}

#[godot_api]
impl IEditorPlugin for LeewayExportCheck {
    fn enter_tree(&mut self) {
        let mut script = GDScript::new_gd();
        script.set_source_code(include_str!("export_check.gd"));
        script.reload();
        if let Ok(check) = script.instantiate(&[]).try_to::<Gd<EditorExportPlugin>>() {
            self.base_mut().add_export_plugin(&check);
            self.check = Some(check);
        }
    }

    fn exit_tree(&mut self) {
        if let Some(check) = self.check.take() {
            self.base_mut().remove_export_plugin(&check);
        }
    }
}
