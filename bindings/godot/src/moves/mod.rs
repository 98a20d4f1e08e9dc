//! The class `LeewayMoves`: its properties and its list. `play` has the methods of play.

mod allowed;
mod entry;
mod list;
mod play;
mod state;

use std::sync::MutexGuard;

use godot::classes::Engine;
use godot::prelude::*;
use leeway::ffi::*;

use crate::listening::{self, ListeningNode, Notice, Subscriber};
use crate::reply::Reply;
use crate::reporter::{Checked, Complaint};
use crate::{game_time, handles, shared};
use entry::{Entry, LeewayMove};
use list::List;
use state::MovesCore;

/// A list with a fault is tried again after so many ticks, since a game may add actions in play.
const RETRY_TICKS: u64 = 30;

type Guard<'a> = MutexGuard<'a, Subscriber<MovesCore>>;
type Rows = Array<Option<Gd<LeewayMove>>>;

with_move_settings!(listening_node! {
    /// One buffer for all of a character's buttons, with taps, holds, chords and combos.
    ///
    /// List the moves, highest first, and ask on each tick on which the character can act:
    ///
    /// ```gdscript
    /// match moves.take():
    ///     &"dash": dash()
    ///     &"slash": slash()
    /// ```
    ///
    /// Its buttons are the input actions that the patterns name. It keeps its own time, through
    /// slow motion and hit-stop.
    LeewayMoves(MovesCore), __godot_LeewayMoves_Funcs {
        first {
            /// The moves, highest first. In a game this array is read-only: assign a new one, or
            /// call `add_move()`. A change of the patterns drops the presses so far.
            #[export]
            #[var(get = read_moves, set = moves)]
            moves: Rows,
        }
        then {
            /// Buttons that are no input actions, such as "forward". Feed them with `set_button()`.
            #[export]
            #[var(get = read_buttons, set = buttons)]
            buttons: PhantomVar<PackedStringArray>,
            /// The move that was asked for last wins, and the list's order only breaks ties.
            #[export]
            #[var(get = read_newest_wins, set = newest_wins)]
            newest_wins: PhantomVar<bool>,
        }
        last {
            /// The count of edits that the editor's warnings reflect.
            warned_at: u64,
        }
        signals {}
    }
});

stand_ins! {
    LeewayMoves, __godot_LeewayMoves_Funcs:
    moves, read_moves: Rows;
    buttons, read_buttons: PackedStringArray;
    newest_wins, read_newest_wins: bool;
}

#[godot_api(secondary)]
impl LeewayMoves {
    /// Adds a move below all that are there, and returns it so that its times can be set. A bad
    /// pattern or an unknown action adds nothing, and gives null. If the list already has this
    /// name with this pattern, as in a duplicate whose `_ready` runs again, it gives that move.
    #[func]
    fn add_move(&mut self, name: StringName, pattern: GString) -> Checked<Option<Gd<LeewayMove>>> {
        let entry = Entry { name, pattern: handles::text(&pattern), ..Entry::default() };
        let is_same = |row: &Gd<LeewayMove>| {
            let known = shared::lock(&LeewayMove::entry(row)).clone();
            (&known.name, &known.pattern) == (&entry.name, &entry.pattern)
        };
        if let Some(known) = self.moves.iter_shared().flatten().find(is_same) {
            return Reply { value: Some(known), afterwards: None };
        }
        let list = self.listening.caught_up().core.plan(Some(entry.clone()));
        if let Some(fault) = list.rows.last().and_then(|row| row.fault.as_ref()) {
            return self.reporter.check("LeewayMoves.add_move", Err(fault));
        }
        let added = LeewayMove::new_gd();
        LeewayMove::set_move_name(added.clone(), entry.name);
        LeewayMove::set_pattern(added.clone(), pattern);
        self.moves.push(Some(&added));
        let entry = LeewayMove::entry(&added);
        self.listening.caught_up().core.entries.push(entry);
        self.adopt(list);
        Reply { value: Some(added), afterwards: None }
    }

    /// Adds a name to `buttons`, unless it is there.
    #[func]
    fn add_button(&self, name: StringName) -> Checked<()> {
        let mut names = self.listening.caught_up().core.fed.clone();
        if !names.contains(&name) {
            names.push(name);
        }
        self.declare("LeewayMoves.add_button", names)
    }

    #[func]
    fn get_buttons(&self) -> PackedStringArray {
        self.listening.caught_up().core.fed.iter().map(GString::from).collect()
    }

    #[func]
    fn set_buttons(&self, names: PackedStringArray) -> Checked<()> {
        self.declare("LeewayMoves.buttons", names.as_slice().iter().map(StringName::from).collect())
    }

    #[func]
    fn get_moves(&self) -> Rows {
        let copy = self.moves.duplicate_shallow();
        if Engine::singleton().is_editor_hint() { copy } else { copy.into_read_only() }
    }

    #[func]
    fn set_moves(&mut self, moves: Variant) -> Reply<(), (Option<Complaint>, Rows)> {
        let array =
            moves.try_to::<AnyArray>().map_err(|_| handles::Refusal(c"it must be an array"));
        let rows = array.and_then(|it| it.iter_shared().map(|row| shared::object(&row)).collect());
        let old = rows.map(|rows| std::mem::replace(&mut self.moves, rows));
        let entries =
            self.moves.iter_shared().flatten().map(|row| LeewayMove::entry(&row)).collect();
        self.listening.caught_up().core.entries = entries;
        self.listening.caught_up().core.apply_settings();
        self.list_changed();
        let Reply { value: old, afterwards } = self.reporter.check("LeewayMoves.moves", old);
        Reply { value: (), afterwards }.keeping(old)
    }

    #[func]
    fn get_newest_wins(&self) -> bool {
        self.listening.caught_up().core.list.moves.newest_wins().unwrap_or_default()
    }

    #[func]
    fn set_newest_wins(&self, on: bool) {
        self.listening.caught_up().core.list.moves.set_newest_wins(on).ok();
    }
}

impl LeewayMoves {
    /// The inspector makes a name empty at first.
    fn declare(&self, call: &'static str, names: Vec<StringName>) -> Checked<()> {
        let (mut trial, in_editor) = (List::default(), Engine::singleton().is_editor_hint());
        let tried = names.iter().filter(|_| !in_editor).try_for_each(|name| {
            trial.add_button(name.clone()).map_err(|cause| format!("\"{name}\": {cause}"))
        });
        if tried.is_ok() {
            self.listening.caught_up().core.set_fed(names);
            self.list_changed();
        }
        self.reporter.check(call, tried)
    }

    /// A node outside the tree, as while its scene loads, waits until it is needed.
    fn list_changed(&self) {
        self.listening.caught_up().core.stale_from = 0;
        if self.base().is_inside_tree() {
            self.remake();
        }
        listening::update_warnings(&self.base());
    }

    fn remake(&self) {
        let list = self.listening.caught_up().core.plan(None);
        self.adopt(list);
    }

    fn adopt(&self, list: List) {
        let actions = list.buttons[..list.action_count].to_vec();
        let is_kept = self.listening.caught_up().core.adopt(list);
        self.listening.set_actions(actions);
        if !is_kept {
            self.listening.caught_up().resync();
        }
    }

    /// Makes the call `name` on the state that `open` gives, with the list up to date.
    #[inline]
    fn with_list<'a, T: Default>(
        &'a self,
        name: &'static str,
        open: impl Fn(&'a listening::Listening<MovesCore>) -> Guard<'a>,
        call: impl FnOnce(&mut Subscriber<MovesCore>) -> Result<T, String>,
    ) -> Checked<T> {
        let (mut node, mut complaint) = (open(&self.listening), None);
        if node.core.is_stale() {
            drop(node);
            complaint = self.remake_and_complain();
            node = open(&self.listening);
        }
        let mut reply = self.reporter.check(name, call(&mut node));
        reply.afterwards = reply.afterwards.or(complaint);
        reply
    }

    #[cold]
    fn remake_and_complain(&self) -> Option<Complaint> {
        self.remake();
        let core = &mut self.listening.caught_up().core;
        let faults: Vec<_> = core.list.faults().cloned().collect();
        if faults.is_empty() {
            return None;
        }
        core.stale_from = game_time::ticks() + RETRY_TICKS;
        self.reporter.complain(&"LeewayMoves", &faults.join("; "))
    }
}

impl ListeningNode for LeewayMoves {
    fn warnings(&self) -> Vec<String> {
        let core = &self.listening.caught_up().core;
        let entries = core.entries.iter().map(|entry| shared::lock(entry).clone()).collect();
        let list = List::new(entries, &core.fed, &List::default());
        list.faults().map(|fault| format!("In the list, {fault}.")).collect()
    }

    fn notice(&mut self, notice: Notice) {
        let in_editor = Engine::singleton().is_editor_hint();
        match notice {
            Notice::Entered if in_editor => self.base_mut().set_process_internal(true),
            Notice::Entered => self.remake(),
            Notice::Edited if self.warned_at != shared::edits() => {
                self.warned_at = shared::edits();
                listening::update_warnings(&self.base());
            }
            _ => {}
        }
    }
}
