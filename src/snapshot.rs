//! What all snapshots share: `LW`, a type letter, that type's version, and then little-endian
//! fields.
//!
//! Each state has one encoding, and only that encoding loads.

use crate::time::{Age, Stamp};
use crate::{Delta, Error, Press, Result, Time, Window};

/// Refuses a snapshot unless `condition` holds.
pub(crate) fn possible(condition: bool) -> Result<()> {
    Error::SnapshotState.unless(condition)
}

/// Refuses a snapshot that has a cause without its effect.
pub(crate) fn implies(cause: bool, effect: bool) -> Result<()> {
    possible(!cause || effect)
}

/// One version of one type's snapshot.
#[derive(Clone, Copy)]
pub(crate) struct Format<const SIZE: usize> {
    pub letter: u8,
    pub version: u8,
}

impl<const SIZE: usize> Format<SIZE> {
    const fn header(self) -> [u8; 4] {
        [b'L', b'W', self.letter, self.version]
    }

    /// The snapshot whose fields `fill` writes. Any bytes after them are 0.
    #[inline(always)]
    pub fn write(self, fill: impl FnOnce(&mut Writer<'_>)) -> [u8; SIZE] {
        let mut bytes = [0; SIZE];
        let mut writer = Writer(&mut bytes);
        writer.put(self.header());
        fill(&mut writer);
        bytes
    }

    pub fn heads(self, bytes: &[u8]) -> bool {
        bytes.first_chunk() == Some(&self.header())
    }

    /// Checks the header and the size, and stands before the first field.
    #[inline(always)]
    pub fn open(self, bytes: &[u8]) -> Result<Reader<'_>> {
        let mut reader = Reader(bytes);
        let [tag @ .., version] = reader.take::<4>()?;
        Error::SnapshotType.unless(tag == [b'L', b'W', self.letter])?;
        Error::SnapshotVersion.unless(version == self.version)?;
        Error::SnapshotSize.unless(bytes.len() == SIZE)?;
        Ok(reader)
    }
}

pub(crate) struct Writer<'a>(&'a mut [u8]);

impl Writer<'_> {
    pub fn put<const N: usize>(&mut self, bytes: [u8; N]) {
        if let Some((field, rest)) = core::mem::take(&mut self.0).split_first_chunk_mut() {
            *field = bytes;
            self.0 = rest;
        }
    }

    pub fn byte(&mut self, value: u8) {
        self.put([value]);
    }

    pub fn bool(&mut self, value: bool) {
        self.byte(value.into());
    }

    pub fn u16(&mut self, value: u16) {
        self.put(value.to_le_bytes());
    }

    pub fn u32(&mut self, value: u32) {
        self.put(value.to_le_bytes());
    }

    pub fn u64(&mut self, value: u64) {
        self.put(value.to_le_bytes());
    }

    pub fn number(&mut self, value: f64) {
        self.put(value.to_le_bytes());
    }

    pub fn optional(&mut self, value: Option<f64>) {
        self.bool(value.is_some());
        self.number(value.unwrap_or(0.0));
    }

    pub fn press(&mut self, press: Option<Press>) {
        self.u64(press.map_or(0, Press::get));
    }

    pub fn stamp(&mut self, stamp: Stamp) {
        self.optional(stamp.0.map(Time::seconds));
    }

    pub fn age(&mut self, age: Age) {
        self.optional(age.seconds());
    }
}

pub(crate) struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn take<const N: usize>(&mut self) -> Result<[u8; N]> {
        let (field, rest) = self.0.split_first_chunk().ok_or(Error::SnapshotSize)?;
        self.0 = rest;
        Ok(*field)
    }

    pub fn byte(&mut self) -> Result<u8> {
        self.take().map(u8::from_le_bytes)
    }

    /// An enum that takes one byte.
    pub fn variant<T>(&mut self, from_repr: impl FnOnce(u8) -> Option<T>) -> Result<T> {
        from_repr(self.byte()?).ok_or(Error::SnapshotState)
    }

    pub fn bool(&mut self) -> Result<bool> {
        self.variant(|byte| (byte <= 1).then_some(byte == 1))
    }

    pub fn only_zeros_left(&self) -> Result<()> {
        possible(self.0.iter().fold(0, |bits, byte| bits | byte) == 0)
    }

    pub fn u16(&mut self) -> Result<u16> {
        self.take().map(u16::from_le_bytes)
    }

    pub fn u32(&mut self) -> Result<u32> {
        self.take().map(u32::from_le_bytes)
    }

    pub fn u64(&mut self) -> Result<u64> {
        self.take().map(u64::from_le_bytes)
    }

    pub fn number(&mut self) -> Result<f64> {
        self.take().map(f64::from_le_bytes)
    }

    #[inline(always)]
    pub fn optional(&mut self) -> Result<Option<f64>> {
        let (known, number) = (self.bool()?, self.number()?);
        possible(known || number.to_bits() == 0)?;
        Ok(known.then_some(number))
    }

    pub fn press(&mut self) -> Result<Option<Press>> {
        self.u64().map(Press::new)
    }

    pub fn delta(&mut self) -> Result<Delta> {
        let seconds = self.number()?;
        possible(seconds.is_sign_positive())?;
        Delta::new(seconds).or(Err(Error::SnapshotState))
    }

    pub fn window(&mut self) -> Result<Window> {
        Window::new(self.number()?).or(Err(Error::SnapshotState))
    }

    pub fn stamp(&mut self) -> Result<Stamp> {
        let time = self.optional()?.map(Time::new).transpose();
        time.map(Stamp).or(Err(Error::SnapshotState))
    }

    // Inlined, a loader keeps its fields in registers, which halves its time.
    #[inline(always)]
    pub fn age(&mut self) -> Result<Age> {
        let age = self.optional()?.map_or(Some(Age::NEVER), Age::new);
        age.ok_or(Error::SnapshotState)
    }
}
