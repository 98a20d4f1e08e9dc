//! Turns a node's list of moves into the core's, with the input actions that its patterns use.

use std::ffi::{CStr, CString};

use godot::prelude::*;
use leeway::ffi::LeewayMove as Bits;

use super::entry::Entry;
use crate::{engine, handles};

pub struct Row {
    pub entry: Entry,
    /// What `take()` returns.
    pub name: StringName,
    /// 0 if the core refused it.
    pub bit: Bits,
    pub fault: Option<String>,
    actions: Vec<CString>,
}

#[derive(Default)]
pub struct List {
    pub moves: handles::Moves,
    pub rows: Vec<Row>,
    /// In the core's order: the input actions, and then the buttons that a script feeds.
    pub buttons: Vec<StringName>,
    pub action_count: usize,
}

impl List {
    /// `earlier` saves searching the input map again for a pattern that it has.
    pub fn new(entries: Vec<Entry>, fed: &[StringName], earlier: &Self) -> Self {
        let mut map = None;
        let mut actions_of = |pattern: &CStr| {
            let same = |row: &&Row| *row.entry.pattern == *pattern && row.fault.is_none();
            earlier.rows.iter().find(same).map(|row| row.actions.clone()).unwrap_or_else(|| {
                let map = map.get_or_insert_with(|| {
                    engine::actions().iter().map(handles::text).collect::<Vec<_>>()
                });
                map.iter().filter(|name| handles::pattern_uses(pattern, name)).cloned().collect()
            })
        };
        let uses: Vec<Vec<CString>> = entries.iter().map(|it| actions_of(&it.pattern)).collect();

        let mut this = Self::default();
        let mut refusals = vec![];
        for action in uses.iter().flatten() {
            let name = StringName::from(action.to_string_lossy().as_ref());
            if !fed.contains(&name) && !this.buttons.contains(&name) {
                refusals
                    .extend(this.add_button(name).err().map(|refusal| (action.clone(), refusal)));
            }
        }
        this.action_count = this.buttons.len();
        for name in fed {
            let refusal = this.add_button(name.clone()).err();
            refusals.extend(refusal.map(|refusal| (handles::text(name), refusal)));
        }
        for (entry, actions) in entries.into_iter().zip(uses) {
            this.add(entry, actions, &refusals);
        }
        this
    }

    pub fn add_button(&mut self, name: StringName) -> handles::Result<()> {
        self.moves.add_button(&handles::text(&name)).map(|_| self.buttons.push(name))
    }

    fn add(
        &mut self,
        entry: Entry,
        actions: Vec<CString>,
        refused: &[(CString, handles::Refusal)],
    ) {
        let pattern = entry.pattern.to_string_lossy();
        let name = if entry.name.is_empty() { pattern.as_ref().into() } else { entry.name.clone() };
        let added = self.moves.add(&entry.pattern);
        let fault = added.err().map(|cause| {
            // A button that the core refused is the real cause of an unknown name.
            let button =
                refused.iter().find(|(name, _)| handles::pattern_uses(&entry.pattern, name));
            let cause = button.map_or(cause, |&(_, cause)| cause);
            let word = self.moves.find_fault(&entry.pattern).ok().and_then(|at| pattern.get(at));
            let is_unknown = cause == handles::Refusal(leeway::Error::UnknownName.message());
            let hint = if is_unknown && button.is_none() {
                ", so add it to the Input Map or to `buttons`"
            } else {
                ""
            };
            match word.filter(|word| !word.is_empty()) {
                Some(word) => {
                    format!("the move \"{name}\" has a fault at \"{word}\": {cause}{hint}")
                }
                None => format!("the move \"{name}\" has a fault: {cause}"),
            }
        });
        self.rows.push(Row { name, bit: added.unwrap_or(0), fault, actions, entry });
    }

    /// Whether a state of one list is a state of the other.
    pub fn plays_like(&self, other: &Self) -> bool {
        self.buttons == other.buttons && self.patterns().eq(other.patterns())
    }

    fn patterns(&self) -> impl Iterator<Item = &CString> {
        self.rows.iter().filter(|row| row.bit != 0).map(|row| &row.entry.pattern)
    }

    pub fn faults(&self) -> impl Iterator<Item = &String> {
        self.rows.iter().filter_map(|row| row.fault.as_ref())
    }

    #[inline]
    pub fn name_of(&self, bit: Bits) -> StringName {
        let row = (bit != 0).then(|| self.rows.iter().find(|row| row.bit == bit));
        row.flatten().map(|row| row.name.clone()).unwrap_or_default()
    }

    /// The moves of that name.
    pub fn bits_of(&self, name: &StringName) -> Result<Bits, String> {
        let bits = self.rows.iter().filter(|row| row.name == *name).map(|row| row.bit);
        bits.reduce(|all, bit| all | bit).ok_or_else(|| format!("there is no move \"{name}\""))
    }

    /// A script's name, or list of names.
    pub fn bits_of_all(&self, names: &Variant) -> Result<Bits, String> {
        let wrong = || "the allowed moves must be a name or an array of names".to_string();
        let one = |name: &Variant| self.bits_of(&name.try_to_relaxed().map_err(|_| wrong())?);
        let array: AnyArray = match names.get_type() {
            VariantType::STRING | VariantType::STRING_NAME => return one(names),
            _ => names.try_to_relaxed().map_err(|_| wrong())?,
        };
        array.iter_shared().try_fold(0, |all, name| Ok(all | one(&name)?))
    }
}
