//! What several nodes share, perhaps across threads: resources and tuners.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use godot::obj::{Bounds, bounds::DeclUser};
use godot::prelude::*;
use leeway::Description;

use crate::handles::{Refusal, Result, Tunable};
use crate::reporter::Reporter;

pub type Shared<T> = Arc<Mutex<T>>;

/// Rises when any of our resources is edited, so that a node finds that out without the engine.
static EDITS: AtomicU64 = AtomicU64::new(1);

#[inline]
pub fn edits() -> u64 {
    EDITS.load(Ordering::Acquire)
}

#[inline]
pub fn lock<T: ?Sized>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Borrows an object that other threads may borrow too. `read` must open no other.
pub fn open<T, R>(object: &Gd<T>, read: impl FnOnce(&T) -> R) -> R
where
    T: GodotClass + Bounds<Declarer = DeclUser>,
{
    static BORROWS: Mutex<()> = Mutex::new(());
    let _alone = lock(&BORROWS);
    read(&object.bind())
}

/// [`open`] for a `gd_self` getter.
pub fn read<T, R>(this: Gd<T>, read: impl FnOnce(&T) -> R) -> R
where
    T: Inherits<RefCounted> + Bounds<Declarer = DeclUser>,
{
    let value = open(&this, read);
    // Godot reads a class's defaults from an object that nothing refers to, and then deletes it.
    // Dropping the first reference would delete it too.
    if this.upcast_ref::<RefCounted>().get_reference_count() == 1 {
        std::mem::forget(this);
    }
    value
}

/// Tells the nodes, the inspector and scripts that a resource has changed.
pub fn announce(resource: Gd<impl Inherits<Resource>>) {
    EDITS.fetch_add(1, Ordering::Release);
    resource.upcast().emit_changed();
}

/// A script's argument as an object of that class, or none for null.
pub fn object<T: GodotClass>(argument: &Variant) -> Result<Option<Gd<T>>> {
    argument.try_to().map_err(|_| Refusal(c"the object is of another class, or was freed"))
}

/// Like [`object`], and refuses null.
pub fn required<T: GodotClass>(argument: &Variant) -> Result<Gd<T>> {
    object(argument)?.ok_or(Refusal(c"the object is null"))
}

/// The inside of a resource.
#[derive(Default)]
pub struct Contents<T> {
    pub values: Shared<T>,
    pub reporter: Reporter,
}

/// Notices which of a resource's settings have changed.
pub struct Follower<T> {
    leader: Option<Shared<T>>,
    known: Vec<f64>,
}

impl<T> Default for Follower<T> {
    fn default() -> Self {
        Self { leader: None, known: vec![] }
    }
}

impl<T: Tunable> Follower<T> {
    pub fn new(leader: Option<Shared<T>>) -> Self {
        Self { leader, known: vec![f64::NAN; T::SETTINGS.len()] }
    }

    #[inline]
    pub fn has_leader(&self) -> bool {
        self.leader.is_some()
    }

    /// Gives all settings the first time, and then those that have changed.
    pub fn follow(&mut self, mut apply: impl FnMut(&Description, f64)) {
        let Some(leader) = self.leader.as_deref().map(lock) else { return };
        for (setting, known) in T::SETTINGS.iter().zip(&mut self.known) {
            let value = leader.get(setting.id).unwrap_or(*known);
            if std::mem::replace(known, value) != value {
                apply(setting, value);
            }
        }
    }
}
