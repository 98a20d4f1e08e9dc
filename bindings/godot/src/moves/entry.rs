//! The class `LeewayMove`.

use std::ffi::CString;

use godot::prelude::*;
use godot::register::info::{PropertyInfo, PropertyUsageFlags};
use leeway::ffi::*;
use leeway::{Kind, MoveSetting};

use crate::shared::{self, Contents, Shared, lock};
use crate::{handles, properties};

/// What a LeewayMove holds.
#[derive(Clone, Default)]
pub struct Entry {
    pub name: StringName,
    pub pattern: CString,
    /// The settings in which it differs from its node.
    pub settings: [Option<f64>; MoveSetting::ALL.len()],
    /// Those of the node that last had it, from which its own times start.
    pub inherited: Option<[f64; MoveSetting::ALL.len()]>,
}

macro_rules! declare {
    (settings {$(
        #[doc = $help:literal] #[export $range:tt]
        $name:ident, $get:ident, $set:ident, $read:ident: $Type:ident = $id:ident;
    )*}) => {
        /// One row of a [LeewayMoves]' list: a name and a pattern.
        ///
        /// Each setting is null unless this move has its own. While it is null, the node's counts.
        #[derive(GodotClass)]
        #[class(tool, init, base = Resource)]
        pub struct LeewayMove {
            /// What `take()` returns for this move. Several moves may have one name. If it is
            /// empty, the pattern is the name.
            #[export]
            #[var(get = read_move_name, set = move_name)]
            move_name: PhantomVar<StringName>,
            /// Input actions, such as `light + heavy`, `right, right`, `tap dodge`,
            /// `hold light, release light` or `light while down`.
            #[export]
            #[var(get = read_pattern, set = pattern)]
            pattern: PhantomVar<GString>,
            /// Turning it on gives this move its own times, and turning it off takes them away.
            #[var(get = read_own_times, set = own_times, usage_flags = [EDITOR])]
            own_times: PhantomVar<bool>,
            $(
                #[doc = $help]
                #[export $range]
                #[var(get = $read, set = $name)]
                $name: PhantomVar<$Type>,
            )*
            contents: Contents<Entry>,
            base: Base<Resource>,
        }

        stand_ins!(LeewayMove, __godot_LeewayMove_Funcs: $($name, $read: $Type;)*);

        #[godot_api]
        impl LeewayMove {
            $(
                #[func(gd_self)]
                fn $get(this: Gd<Self>) -> Variant {
                    let value = Self::read(this).settings[$id as usize];
                    value.map(Variant::from).unwrap_or_default()
                }

                #[func(gd_self)]
                fn $set(this: Gd<Self>, value: Variant) {
                    Self::change(this, $id as usize, &value);
                }
            )*
        }
    };
}

with_move_settings!(declare! {});

stand_ins! {
    LeewayMove, __godot_LeewayMove_Funcs:
    move_name, read_move_name: StringName;
    pattern, read_pattern: GString;
    own_times, read_own_times: bool;
}

#[godot_api(secondary)]
impl LeewayMove {
    #[func(gd_self)]
    fn get_move_name(this: Gd<Self>) -> StringName {
        Self::read(this).name
    }

    #[func(gd_self)]
    pub fn set_move_name(this: Gd<Self>, name: StringName) {
        lock(&Self::entry(&this)).name = name.clone();
        // The inspector shows this in the list.
        this.clone().upcast::<Resource>().set_name(&GString::from(&name));
        shared::announce(this);
    }

    #[func(gd_self)]
    fn get_pattern(this: Gd<Self>) -> GString {
        Self::read(this).pattern.to_string_lossy().as_ref().into()
    }

    #[func(gd_self)]
    pub fn set_pattern(this: Gd<Self>, pattern: GString) {
        lock(&Self::entry(&this)).pattern = handles::text(&pattern);
        shared::announce(this);
    }

    #[func(gd_self)]
    fn get_own_times(this: Gd<Self>) -> bool {
        Self::read(this).settings.iter().any(Option::is_some)
    }

    #[func(gd_self)]
    fn set_own_times(mut this: Gd<Self>, on: bool) {
        let shared = Self::entry(&this);
        let mut entry = lock(&shared);
        for (id, setting) in MoveSetting::ALL.iter().enumerate() {
            let start = entry.inherited.map_or(setting.default, |values| Some(values[id]));
            entry.settings[id] =
                entry.settings[id].or(start.filter(|_| setting.kind == Kind::Time)).filter(|_| on);
        }
        drop(entry);
        this.notify_property_list_changed();
        shared::announce(this);
    }

    // The inspector asks this, so that an undo brings the times back.
    #[func]
    fn _get_linked_undo_properties(property: GString, _value: Variant) -> PackedStringArray {
        let names = MoveSetting::ALL.iter().map(|setting| GString::from(setting.name));
        names.filter(|_| property == "own_times").collect()
    }
}

impl LeewayMove {
    pub fn entry(this: &Gd<Self>) -> Shared<Entry> {
        shared::open(this, |it| it.contents.values.clone())
    }

    fn read(this: Gd<Self>) -> Entry {
        shared::read(this, |it| lock(&it.contents.values).clone())
    }

    fn change(mut this: Gd<Self>, id: usize, value: &Variant) {
        let setting = &MoveSetting::ALL[id];
        let value = (!value.is_nil()).then(|| value.try_to_relaxed().unwrap_or(f64::NAN));
        let _complaint = shared::open(&this, |it| {
            let checked = value.map_or(Ok(()), |value| setting.check(value));
            let changed = checked.map(|()| lock(&it.contents.values).settings[id] = value);
            properties::check(&it.contents.reporter, "LeewayMove", setting, changed)
        });
        if value.is_none() {
            this.notify_property_list_changed();
        }
        shared::announce(this);
    }
}

#[godot_api]
impl IResource for LeewayMove {
    fn on_validate_property(&self, property: &mut PropertyInfo) {
        let entry = lock(&self.contents.values);
        let mut settings = MoveSetting::ALL.iter().zip(entry.settings);
        if settings.any(|(it, value)| value.is_none() && property.property_name == it.name) {
            property.usage = PropertyUsageFlags::STORAGE;
        }
    }
}
