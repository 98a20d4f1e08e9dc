//! The names of the buttons, and how a pattern's words find them.

use arrayvec::{ArrayString, ArrayVec};

use super::{MAX_BUTTONS, MAX_NAME};
use crate::{Error, Result};

#[derive(Clone, Debug, Default)]
pub(super) struct Names(ArrayVec<ArrayString<MAX_NAME>, MAX_BUTTONS>);

impl Names {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn add(&mut self, name: &str) -> Result<usize> {
        let stored = ArrayString::from(name).or(Err(Error::NameTooLong))?;
        Error::BadName.unless(!name.trim().is_empty() && !name.bytes().any(is_sign))?;
        Error::NameTaken.unless(self.matching(name, str::eq).next().is_none())?;
        let button = self.len();
        self.0.try_push(stored).or(Err(Error::TooManyButtons))?;
        Ok(button)
    }

    /// Spacing never counts. Letter case counts only between names that differ in nothing else.
    pub fn find(&self, text: &str) -> Option<usize> {
        let mut alike = self.matching(text, str::eq_ignore_ascii_case);
        match (alike.next(), alike.next()) {
            (only, None) => only,
            _ => self.matching(text, str::eq).next(),
        }
    }

    fn matching(&self, text: &str, same: fn(&str, &str) -> bool) -> impl Iterator<Item = usize> {
        let names = self.0.iter().enumerate();
        names.filter(move |(_, name)| same_words(name, text, same)).map(|(button, _)| button)
    }
}

pub(super) fn is_sign(byte: u8) -> bool {
    matches!(byte, b',' | b'+')
}

pub(super) fn same_words(a: &str, b: &str, same: fn(&str, &str) -> bool) -> bool {
    let mut others = b.split_whitespace();
    a.split_whitespace().all(|word| others.next().is_some_and(|other| same(word, other)))
        && others.next().is_none()
}
