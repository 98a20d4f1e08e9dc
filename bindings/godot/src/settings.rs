//! The class `LeewaySettings`.

use godot::prelude::*;
use leeway::ffi::*;

use crate::generated::PRESETS;
use crate::handles::{self, Result};

with_jump_settings!(settings_resource! {
    /// A jump's settings, for several scenes to share.
    ///
    /// Give it to each node's `settings`. Its `assist` also widens the windows of a [LeewayAction]
    /// and a [LeewayMoves], so one change turns an assist mode on for a whole game.
    LeewaySettings(handles::Jump), __godot_LeewaySettings_Funcs {
        /// Sets the coyote time and the buffer time: one of [LeewayJump]'s `PRESET_` numbers.
        #[var(
            get = read_preset, set = preset,
            hint = ENUM, hint_string = PRESETS, usage_flags = [EDITOR]
        )]
        preset: PhantomVar<i64>,
    }
});

stand_ins!(LeewaySettings, __godot_LeewaySettings_Funcs: preset, read_preset: i64;);

#[godot_api(secondary)]
impl LeewaySettings {
    #[func(gd_self)]
    fn get_preset(this: Gd<Self>) -> i64 {
        Self::read(this, handles::Jump::preset).into()
    }

    #[func(gd_self)]
    fn set_preset(this: Gd<Self>, preset: i64) {
        Self::edit(this, |reporter, it| {
            reporter.check("LeewaySettings.preset", choose(it, preset))
        });
    }

    #[func]
    fn _get_linked_undo_properties(property: GString, _value: Variant) -> PackedStringArray {
        linked_to(&property)
    }
}

/// Choosing Custom changes nothing.
pub fn choose(jump: &handles::Jump, preset: i64) -> Result<()> {
    match handles::code(preset) {
        LEEWAY_PRESET_CUSTOM => Ok(()),
        preset => jump.apply_preset(preset),
    }
}

/// The inspector asks this, so that undoing a preset brings back custom times.
pub fn linked_to(property: &GString) -> PackedStringArray {
    let linked = ["coyote_time", "buffer_time"].map(GString::from);
    linked.into_iter().filter(|_| *property == "preset").collect()
}
