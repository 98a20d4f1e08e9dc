//! The snapshot format: `LW`, a type letter, a version, and then little-endian fields.
//!
//! Each state has one encoding, and only that encoding loads.

use crate::time::{Age, Stamp};
use crate::{Error, Press, Result, Time};

const VERSION: u8 = 1;

/// Refuses a snapshot unless `condition` holds.
pub(crate) fn possible(condition: bool) -> Result<()> {
    Error::SnapshotState.unless(condition)
}

pub(crate) struct Writer<'a>(&'a mut [u8]);

impl Writer<'_> {
    /// The snapshot of type `kind` whose fields `fill` writes.
    pub fn snapshot<const N: usize>(kind: u8, fill: impl FnOnce(&mut Writer<'_>)) -> [u8; N] {
        let mut bytes = [0; N];
        let mut writer = Writer(&mut bytes);
        writer.put([b'L', b'W', kind, VERSION]);
        fill(&mut writer);
        bytes
    }

    fn put<const N: usize>(&mut self, bytes: [u8; N]) {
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

    pub fn press(&mut self, press: Option<Press>) {
        self.put(press.map_or(0, Press::get).to_le_bytes());
    }

    pub fn stamp(&mut self, stamp: Stamp) {
        self.seconds(stamp.0.map(Time::seconds));
    }

    pub fn age(&mut self, age: Age) {
        self.seconds(age.seconds());
    }

    fn seconds(&mut self, seconds: Option<f64>) {
        self.bool(seconds.is_some());
        self.put(seconds.unwrap_or(0.0).to_le_bytes());
    }
}

pub(crate) struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    /// Checks the header and the size, and stands before the first field.
    pub fn open(bytes: &'a [u8], kind: u8, size: usize) -> Result<Self> {
        let mut reader = Self(bytes);
        let [tag @ .., version] = reader.take::<4>()?;
        Error::SnapshotType.unless(tag == [b'L', b'W', kind])?;
        Error::SnapshotVersion.unless(version == VERSION)?;
        Error::SnapshotSize.unless(bytes.len() == size)?;
        Ok(reader)
    }

    fn take<const N: usize>(&mut self) -> Result<[u8; N]> {
        let (field, rest) = self.0.split_first_chunk().ok_or(Error::SnapshotSize)?;
        self.0 = rest;
        Ok(*field)
    }

    pub fn byte(&mut self) -> Result<u8> {
        self.take().map(u8::from_le_bytes)
    }

    pub fn bool(&mut self) -> Result<bool> {
        let byte = self.byte()?;
        possible(byte <= 1)?;
        Ok(byte == 1)
    }

    pub fn press(&mut self) -> Result<Option<Press>> {
        self.take().map(u64::from_le_bytes).map(Press::new)
    }

    pub fn stamp(&mut self) -> Result<Stamp> {
        let time = self.seconds()?.map(Time::new).transpose();
        time.map(Stamp).or(Err(Error::SnapshotState))
    }

    // Inlined, a loader keeps its fields in registers, which halves its time.
    #[inline(always)]
    pub fn age(&mut self) -> Result<Age> {
        let age = self.seconds()?.map_or(Some(Age::NEVER), Age::new);
        age.ok_or(Error::SnapshotState)
    }

    fn seconds(&mut self) -> Result<Option<f64>> {
        let (known, bytes) = (self.bool()?, self.take()?);
        possible(known || bytes == [0; 8])?;
        Ok(known.then_some(f64::from_le_bytes(bytes)))
    }
}
