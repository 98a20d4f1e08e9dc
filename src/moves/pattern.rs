//! The parser: from a pattern's text to its parts.

use core::fmt;
use core::ops::Range;

use arrayvec::ArrayVec;

use super::names::{Names, same_words};
use super::set::Set;
use super::{MAX_CHORD, MAX_PARTS, MAX_PATTERN};
use crate::Error;

/// What a part asks of its buttons. A chord is a press of several.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Gesture {
    #[default]
    Press,
    Tap,
    Hold,
    Release,
}

const GESTURES: [(&str, Gesture); 3] =
    [("tap", Gesture::Tap), ("hold", Gesture::Hold), ("release", Gesture::Release)];

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Part {
    pub gesture: Gesture,
    pub is_chord: bool,
    pub buttons: Set,
}

impl Part {
    /// Whether `self` and then `second` are a double tap, or the like, of one button.
    pub fn is_doubled_by(self, second: Self) -> bool {
        self.buttons == second.buttons && !self.is_chord && second.gesture != Gesture::Release
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Pattern {
    pub last: Part,
    /// The buttons after `while`.
    pub modifiers: Set,
    pub earlier: ArrayVec<Part, { MAX_PARTS - 1 }>,
}

impl Pattern {
    pub fn parts(&self) -> impl Iterator<Item = Part> + Clone {
        self.earlier.iter().copied().chain([self.last])
    }
}

/// Why a pattern was refused, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The cause.
    pub error: Error,
    /// The bytes of the word at fault. It is empty where something is missing.
    pub place: Range<usize>,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, at byte {}", self.error, self.place.start)
    }
}

impl core::error::Error for Fault {}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        fault.error
    }
}

/// An error, with the piece of the pattern that it is about.
type Parsed<'a, T> = Result<T, (Error, &'a str)>;

pub(super) fn parse(text: &str, names: &Names) -> Result<Pattern, Fault> {
    pattern(text, names).map_err(|(error, word)| {
        let start = offset(text, word);
        Fault { error, place: start..start.saturating_add(word.len()) }
    })
}

fn pattern<'a>(text: &'a str, names: &Names) -> Parsed<'a, Pattern> {
    if text.len() > MAX_PATTERN {
        return Err((Error::PatternTooLong, text.get(..0).unwrap_or(text)));
    }
    let (mut pattern, mut pieces) = (Pattern::default(), split(text, ',').peekable());
    while let Some(piece) = pieces.next() {
        match pieces.peek() {
            None => (pattern.last, pattern.modifiers) = last_part(piece, names)?,
            Some(&next) => pattern
                .earlier
                .try_push(part(piece, names)?)
                .or(Err((Error::TooManyParts, next)))?,
        }
    }
    Ok(pattern)
}

/// A part that may go on with `while`. A declared name wins over that keyword.
fn last_part<'a>(text: &'a str, names: &Names) -> Parsed<'a, (Part, Set)> {
    let mut result = part(text, names).map(|part| (part, Set::EMPTY));
    for word in text.split_whitespace().filter(|word| is_while(word)) {
        let (before, after) = around(text, word);
        result = result.or_else(|_| Ok((part(before, names)?, buttons(after, names)?)));
    }
    result
}

fn part<'a>(text: &'a str, names: &Names) -> Parsed<'a, Part> {
    let plain = buttons(text, names);
    let keyword = text.split_whitespace().next().and_then(|word| Some((word, gesture(word)?)));
    let (gesture, buttons) = match (plain, keyword) {
        (Err((_, at)), Some((word, gesture))) if offset(text, at) == 0 => {
            let buttons = buttons(around(text, word).1, names)?;
            Error::KeywordInChord.unless(buttons.len() == 1).map_err(|error| (error, word))?;
            (gesture, buttons)
        }
        _ => (Gesture::Press, plain?),
    };
    Ok(Part { gesture, is_chord: buttons.len() > 1, buttons })
}

/// One name, or several with `+` between them.
fn buttons<'a>(text: &'a str, names: &Names) -> Parsed<'a, Set> {
    split(text, '+').try_fold(Set::EMPTY, |set, name| match names.find(name) {
        None => Err(unknown(name)),
        Some(button) if set.has(button) => Err((Error::ButtonTwice, name)),
        Some(_) if set.len() == MAX_CHORD => Err((Error::ChordTooLarge, name)),
        Some(button) => Ok(set | Set::of(button)),
    })
}

fn unknown(name: &str) -> (Error, &str) {
    let error = match name.split_whitespace().next() {
        None => Error::EmptyPart,
        Some(word) if word.len() < name.len() && gesture(word).is_some() => Error::KeywordInChord,
        Some(_) if name.split_whitespace().any(is_while) => Error::MisplacedWhile,
        Some(_) => Error::UnknownName,
    };
    (error, name)
}

/// Whether `pattern` would use a button of this name, were it declared. An engine can ask this of
/// each of its input actions, to find the buttons of a list.
pub fn pattern_uses(pattern: &str, name: &str) -> bool {
    let is_keyword = |word: &&str| is_while(word) || gesture(word).is_some();
    let mut pieces = split(pattern, ',').flat_map(|part| split(part, '+'));
    pattern.len() <= MAX_PATTERN
        && !name.trim().is_empty()
        && pieces.any(|piece| {
            let after =
                piece.split_whitespace().filter(is_keyword).map(|word| around(piece, word).1);
            after.chain([piece]).any(|rest| {
                let before = rest.split_whitespace().filter(|word| is_while(word));
                let mut spans = before.map(|word| around(rest, word).0).chain([rest]);
                spans.any(|span| same_words(span, name, str::eq_ignore_ascii_case))
            })
        })
}

fn gesture(word: &str) -> Option<Gesture> {
    GESTURES.iter().find(|(keyword, _)| word.eq_ignore_ascii_case(keyword)).map(|found| found.1)
}

fn is_while(word: &str) -> bool {
    word.eq_ignore_ascii_case("while")
}

/// The trimmed pieces between signs.
fn split(text: &str, sign: char) -> impl Iterator<Item = &str> {
    text.split([sign]).map(str::trim)
}

/// Where `piece`, a slice of `text`, starts.
fn offset(text: &str, piece: &str) -> usize {
    piece.as_ptr().addr().saturating_sub(text.as_ptr().addr())
}

/// The text before and after `word`, which is a slice of it.
fn around<'a>(text: &'a str, word: &str) -> (&'a str, &'a str) {
    let start = offset(text, word);
    let (before, after) = (text.get(..start), text.get(start.saturating_add(word.len())..));
    (before.unwrap_or(text).trim(), after.unwrap_or(text).trim())
}
