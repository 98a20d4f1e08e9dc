//! Sets of up to 64 buttons, moves or presses, one bit each.

use core::ops::{BitAnd, BitOr};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Set(pub u64);

impl Set {
    pub const EMPTY: Self = Self(0);

    pub fn of(member: usize) -> Self {
        Self(1_u64.wrapping_shl(member as u32))
    }

    pub fn of_if(member: usize, present: bool) -> Self {
        Self(u64::from(present).wrapping_shl(member as u32))
    }

    /// Everything below `end`.
    pub fn below(end: usize) -> Self {
        Self(!u64::MAX.unbounded_shl(end as u32))
    }

    /// Everything up to `last`, and that too.
    pub fn through(last: usize) -> Self {
        Self::below(last) | Self::of(last)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn has(self, member: usize) -> bool {
        self.meets(Self::of(member))
    }

    pub fn has_all(self, other: Self) -> bool {
        other.without(self).is_empty()
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn put(&mut self, member: usize, present: bool) {
        *self = if present { *self | Self::of(member) } else { self.without(Self::of(member)) };
    }

    pub fn first(self) -> Option<usize> {
        (!self.is_empty()).then(|| self.0.trailing_zeros() as usize)
    }

    /// Everything below its first member; with none, everything.
    pub fn before_first(self) -> Self {
        Self(self.0.wrapping_sub(1) & !self.0)
    }

    pub fn last(self) -> Option<usize> {
        self.0.checked_ilog2().map(|member| member as usize)
    }

    /// Its members, lowest first.
    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        core::iter::from_fn(move || self.first().inspect(|_| self.0 &= self.0.wrapping_sub(1)))
    }

    /// Its members, highest first.
    pub fn rev(mut self) -> impl Iterator<Item = usize> {
        core::iter::from_fn(move || self.last().inspect(|&member| self.put(member, false)))
    }

    #[inline(always)]
    pub fn filter(self, mut keep: impl FnMut(usize) -> bool) -> Self {
        let mut kept = Self::EMPTY;
        for member in self.iter() {
            kept = kept | Self::of_if(member, keep(member));
        }
        kept
    }
}

impl BitOr for Set {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Set {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}
