//! Keeps the attempts of several jumps apart. A jump is known by its address, and has an entry
//! only while there is something to remember.

use super::attempts::Attempts;
use super::tally::Tally;
use crate::codes::LEEWAY_MAX_WATCHED_JUMPS;
use crate::time::{Age, HORIZON};
use crate::{Delta, Jump};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Id(usize);

impl Id {
    pub fn of(jump: &Jump) -> Self {
        Self(core::ptr::from_ref(jump).addr())
    }
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    id: Id,
    /// For how long the leader has gone on without this jump.
    unseen: Age,
    attempts: Attempts,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Roster {
    entries: arrayvec::ArrayVec<Entry, { LEEWAY_MAX_WATCHED_JUMPS as usize }>,
    /// The jump that the timeline shows, and whose steps are the roster's clock.
    leader: Option<Id>,
    /// The first other jump to step since the leader did. If it steps again, the leader is gone.
    heir: Option<Id>,
}

impl Roster {
    /// Notes a step of this jump, and says whether it leads.
    pub fn check_in(&mut self, tally: &mut Tally, id: Id, delta: Delta, pressed: bool) -> bool {
        let leads =
            pressed || self.leader.is_none_or(|leader| leader == id) || self.heir == Some(id);
        if leads {
            (self.leader, self.heir) = (Some(id), None);
        } else {
            self.heir.get_or_insert(id);
        }
        for entry in &mut self.entries {
            if entry.id == id {
                entry.unseen = Age::ZERO;
            } else if leads && !pressed {
                entry.unseen.advance(delta.capped());
            }
        }
        while let Some(index) = self.entries.iter().position(|one| one.unseen.is_beyond(HORIZON)) {
            self.entries.swap_pop(index).inspect(|gone| gone.attempts.abandon(tally));
        }
        leads
    }

    pub fn has_room_for(&self, id: Id) -> bool {
        !self.entries.is_full() || self.knows(id)
    }

    // Inlined, all 64 comparisons are made whether or not it is full.
    #[cold]
    #[inline(never)]
    fn knows(&self, id: Id) -> bool {
        self.entries.iter().any(|entry| entry.id == id)
    }

    /// Runs `watch` on this jump's attempts, unless there is no room for them.
    pub fn with(
        &mut self,
        id: Id,
        watch: impl FnOnce(&mut Attempts) -> Option<Age>,
    ) -> Option<Age> {
        if let Some((index, entry)) = self.entries.iter_mut().enumerate().find(|(_, e)| e.id == id)
        {
            let result = watch(&mut entry.attempts);
            if entry.attempts.is_idle() {
                self.entries.swap_pop(index);
            }
            return result;
        }
        let mut attempts = (!self.entries.is_full()).then(Attempts::default)?;
        let result = watch(&mut attempts);
        if !attempts.is_idle() {
            _ = self.entries.try_push(Entry { id, unseen: Age::ZERO, attempts });
        }
        result
    }
}
