//! Macros that declare classes. generated.rs hands them the settings, as the core describes them.

/// Lets a property's setter `set_x` return a `Reply`, take a `Variant`, or be `gd_self`.
///
/// godot-rust only accepts a setter that keeps `self` borrowed to its end, where no error can be
/// printed safely. So `#[var(set = x)]` names a stand-in of that type, and godot-rust's table of
/// method names leads from it to the real one. `x, read_x` does the same for `get_x`. The
/// table also lacks the methods of a secondary block, so those need stand-ins too.
macro_rules! stand_ins {
    ($Class:ident, $Names:ident: $($name:ident $(, $read:ident)?: $Type:ty;)*) => {
        impl $Class {$(
            fn $name(&mut self, _: $Type) {}
            stand_ins!(@getter $($read)?: $Type);
        )*}

        #[allow(non_upper_case_globals)]
        impl $Names {$(
            const $name: &str = concat!("set_", stringify!($name));
            $(const $read: &str = concat!("get_", stringify!($name));)?
        )*}
    };
    (@getter: $Type:ty) => {};
    (@getter $read:ident: $Type:ty) => {
        fn $read(&self) -> $Type {
            Default::default()
        }
    };
}

/// Declares a Resource that holds the settings of a handle, and that threads may share.
macro_rules! settings_resource {
    (
        $(#[doc = $doc:literal])*
        $Class:ident($Handle:ty), $Names:ident { $($fields:tt)* }
        settings {$(
            #[doc = $help:literal] #[export $($range:tt)?]
            $name:ident, $get:ident, $set:ident, $read:ident: $Type:ident = $id:ident;
        )*}
    ) => {
        $(#[doc = $doc])*
        #[derive(GodotClass)]
        #[class(tool, init, base = Resource)]
        pub struct $Class {
            $(
                #[doc = $help]
                #[export $($range)?]
                #[var(get = $read, set = $name)]
                $name: PhantomVar<$Type>,
            )*
            $($fields)*
            contents: $crate::shared::Contents<$Handle>,
            base: Base<Resource>,
        }

        stand_ins!($Class, $Names: $($name, $read: $Type;)*);

        #[godot_api]
        impl $Class {
            $(
                #[func(gd_self)]
                fn $get(this: Gd<Self>) -> $Type {
                    let value = Self::read(this, |it| $crate::handles::Tunable::get(it, $id));
                    $crate::properties::Value::from_core(value)
                }

                #[func(gd_self)]
                fn $set(this: Gd<Self>, value: $Type) {
                    Self::edit(this, |reporter, it| {
                        $crate::properties::change(reporter, stringify!($Class), it, $id, value)
                    });
                }
            )*
        }

        impl $Class {
            pub fn values(this: &Gd<Self>) -> $crate::shared::Shared<$Handle> {
                $crate::shared::open(this, |it| it.contents.values.clone())
            }

            fn read<T: Default>(
                this: Gd<Self>,
                call: impl FnOnce(&$Handle) -> $crate::handles::Result<T>,
            ) -> T {
                let values = $crate::shared::read(this, |it| it.contents.values.clone());
                call(&$crate::shared::lock(&values)).unwrap_or_default()
            }

            fn edit(
                this: Gd<Self>,
                call: impl FnOnce(
                    &$crate::reporter::Reporter,
                    &$Handle,
                ) -> $crate::reporter::Checked<()>,
            ) {
                let _complaint = $crate::shared::open(&this, |it| {
                    call(&it.contents.reporter, &$crate::shared::lock(&it.contents.values))
                });
                $crate::shared::announce(this);
            }
        }
    };
}

/// Declares a node that listens to input, with all that such nodes have in common. It must
/// implement [`ListeningNode`](crate::listening::ListeningNode).
macro_rules! listening_node {
    (
        $(#[doc = $doc:literal])*
        $Class:ident($Core:ty), $Names:ident {
            first { $($first:tt)* }
            then { $($then:tt)* }
            last { $($last:tt)* }
            signals { $($signals:tt)* }
        }
        settings {$(
            #[doc = $help:literal] #[export $($range:tt)?]
            $name:ident, $get:ident, $set:ident, $read:ident: $Type:ident = $id:ident;
        )*}
    ) => {
        $(#[doc = $doc])*
        #[derive(GodotClass)]
        #[class(tool, init, base = Node)]
        pub struct $Class {
            $($first)*
            /// Whether a press that the UI or another node handled counts. In manual mode, the
            /// script moves the buttons itself.
            #[export]
            #[var(get, set = input_mode, hint = ENUM, hint_string = $crate::listening::MODES)]
            input_mode: PhantomVar<i64>,
            /// Whose presses count: `DEVICE_ANY`, `DEVICE_KEYBOARD`, or a pad's number. Bind the
            /// pad's buttons to All Devices in the input map.
            #[export]
            #[var(get, set = device, hint = ENUM, hint_string = $crate::listening::DEVICES)]
            device: PhantomVar<i64>,
            /// Turn it off for a dialogue or a cutscene. What is pressed meanwhile never counts.
            #[export]
            #[var(get, set)]
            enabled: PhantomVar<bool>,
            /// Settings that scenes share. Their values are copied to this node now, and whenever
            /// they change. A LeewayAction or a LeewayMoves takes only `assist` from them.
            #[export]
            #[var(get, set = settings)]
            settings: Option<Gd<$crate::settings::LeewaySettings>>,
            $($then)*
            $(
                #[doc = $help]
                #[export $($range)?]
                #[var(get, set = $name)]
                $name: PhantomVar<$Type>,
            )*
            $($last)*
            listening: $crate::listening::Listening<$Core>,
            reporter: $crate::reporter::Reporter,
            base: Base<Node>,
        }

        stand_ins! {
            $Class, $Names:
            input_mode: i64;
            device: i64;
            settings: Option<Gd<$crate::settings::LeewaySettings>>;
            $($name: $Type;)*
        }

        #[godot_api]
        impl $Class {
            /// A press that the UI or another node handled does not count.
            #[constant]
            const INPUT_RESPECT_UI: i64 = $crate::listening::Mode::RespectUi as i64;
            /// Every press counts.
            #[constant]
            const INPUT_IGNORE_UI: i64 = $crate::listening::Mode::IgnoreUi as i64;
            /// Nothing is heard: for AI, replays and netcode.
            #[constant]
            const INPUT_MANUAL: i64 = $crate::listening::Mode::Manual as i64;
            /// Every device, and actions that a script or a touch button presses.
            #[constant]
            const DEVICE_ANY: i64 = $crate::listening::ANY_DEVICE;
            /// The keyboard and the mouse.
            #[constant]
            const DEVICE_KEYBOARD: i64 = $crate::listening::KEYBOARD;

            $($signals)*

            #[func]
            fn get_input_mode(&self) -> i64 {
                self.listening.wish().mode as i64
            }

            #[func]
            fn set_input_mode(&self, mode: i64) -> $crate::reporter::Checked<()> {
                let result = self.listening.set_mode(mode);
                $crate::listening::update_warnings(&self.base());
                self.reporter.check(concat!(stringify!($Class), ".input_mode"), result)
            }

            #[func]
            fn get_device(&self) -> i64 {
                self.listening.wish().device
            }

            #[func]
            fn set_device(&self, device: i64) -> $crate::reporter::Checked<()> {
                let result = self.listening.set_device(device);
                self.reporter.check(concat!(stringify!($Class), ".device"), result)
            }

            #[func]
            fn get_enabled(&self) -> bool {
                self.listening.wish().enabled
            }

            #[func]
            fn set_enabled(&self, enabled: bool) {
                self.listening.set_enabled(enabled);
            }

            #[func]
            fn get_settings(&self) -> Option<Gd<$crate::settings::LeewaySettings>> {
                self.settings.clone()
            }

            #[func]
            fn set_settings(
                &mut self,
                settings: Variant,
            ) -> $crate::properties::Replaced<$crate::settings::LeewaySettings> {
                let call = concat!(stringify!($Class), ".settings");
                let reply =
                    $crate::properties::replace(&self.reporter, call, &mut self.settings, &settings);
                self.listening.follow(self.settings.as_ref());
                $crate::listening::update_inspector(&self.base());
                reply
            }

            $(
                #[func]
                fn $get(&self) -> $Type {
                    let node = self.listening.caught_up();
                    let value = $crate::handles::Tunable::get(&node.core, $id);
                    $crate::properties::Value::from_core(value.unwrap_or_default())
                }

                #[func]
                fn $set(&self, value: $Type) -> $crate::reporter::Checked<()> {
                    let node = self.listening.caught_up();
                    let class = stringify!($Class);
                    $crate::properties::change(&self.reporter, class, &node.core, $id, value)
                }
            )*
        }

        #[godot_api]
        impl INode for $Class {
            fn on_notification(&mut self, what: ::godot::classes::notify::NodeNotification) {
                if let Some(notice) = $crate::listening::Notice::of(what) {
                    $crate::listening::ListeningNode::notice(self, notice);
                    self.listening.notice(&self.base(), notice);
                }
            }

            fn on_validate_property(&self, property: &mut ::godot::register::info::PropertyInfo) {
                $crate::listening::describe::<$Core>(property, self.settings.is_some());
            }

            fn get_configuration_warnings(&self) -> PackedStringArray {
                let warnings = $crate::listening::ListeningNode::warnings(self);
                warnings.iter().map(GString::from).collect()
            }
        }
    };
}
