//! The choosing: rules 6 and 7, and why a move is not the one chosen.

use core::cmp::Reverse;
use core::ffi::CStr;

use super::list::Entry;
use super::set::Set;
use super::waiting::{Fate, Take, Wait};
use super::{Move, Moves};
use crate::Result;
use crate::codes::*;

/// Why [`Moves::take`] would or would not give a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
#[repr(u32)]
#[non_exhaustive]
#[allow(missing_docs, reason = "`message` describes each variant")]
pub enum Why {
    Unfinished = LEEWAY_WHY_UNFINISHED,
    Ready = LEEWAY_WHY_READY,
    NotAllowed = LEEWAY_WHY_NOT_ALLOWED,
    Delayed = LEEWAY_WHY_DELAYED,
    Rival = LEEWAY_WHY_RIVAL,
    Outranked = LEEWAY_WHY_OUTRANKED,
    Taken = LEEWAY_WHY_TAKEN,
    Dropped = LEEWAY_WHY_DROPPED,
    Expired = LEEWAY_WHY_EXPIRED,
}

impl Why {
    /// A few words to show beside the move's name.
    pub const fn message(self) -> &'static CStr {
        match self {
            Self::Unfinished => c"not entered",
            Self::Ready => c"ready",
            Self::NotAllowed => c"waits: not allowed now",
            Self::Delayed => c"waits: its delay",
            Self::Rival => c"waits: may become a chord",
            Self::Outranked => c"waits: another comes first",
            Self::Taken => c"taken",
            Self::Dropped => c"dropped",
            Self::Expired => c"expired before it was taken",
        }
    }
}

impl Moves {
    /// The move that [`take`](Self::take) would give. Spends nothing.
    #[inline]
    pub fn peek(&self, allowed: Move) -> Option<Move> {
        self.choose(allowed.ranks()).map(Move::of)
    }

    /// Of the allowed moves, the one that the player asked for, which is then spent. With none to
    /// give it changes nothing, so call it on every tick.
    #[inline]
    pub fn take(&mut self, allowed: Move) -> Option<Move> {
        let chosen = self.choose(allowed.ranks())?;
        self.spend(chosen);
        Some(Move::of(chosen))
    }

    /// Why `take(allowed)` would or would not give this move, and any other move that is the cause.
    pub fn why(&self, one: Move, allowed: Move) -> Result<(Why, Option<Move>)> {
        let (rank, allowed) = (self.rank(one)?, allowed.ranks());
        let (why, cause) = match self.records.get(rank).map(|record| record.fate) {
            Some(Fate::Taken) => (Why::Taken, None),
            Some(Fate::Expired) => (Why::Expired, None),
            Some(Fate::Dropped(by)) => (Why::Dropped, by.map(usize::from)),
            _ if !self.waiting.has(rank) => (Why::Unfinished, None),
            _ if !allowed.has(rank) => (Why::NotAllowed, None),
            _ => self.kept_back(rank, allowed).unwrap_or_else(|| match self.choose(allowed) {
                chosen if chosen == Some(rank) => (Why::Ready, None),
                chosen => (Why::Outranked, chosen),
            }),
        };
        Ok((why, cause.map(Move::of)))
    }

    fn wait(&self, rank: usize) -> Option<(&Entry, &Wait)> {
        Some((self.list.moves.get(rank)?, &self.records.get(rank)?.wait))
    }

    fn kept_back(&self, rank: usize, allowed: Set) -> Option<(Why, Option<usize>)> {
        let ((entry, wait), now) = (self.wait(rank)?, self.history.now.at);
        if wait.is_delayed(entry, now) {
            return Some((Why::Delayed, None));
        }
        wait.kept_back_for(&self.list, allowed, now).map(|rival| (Why::Rival, Some(rival)))
    }

    /// 6. The highest, or the newest, of the moves that wait, are allowed and are not kept back.
    #[inline]
    fn choose(&self, allowed: Set) -> Option<usize> {
        if !self.waiting.meets(allowed) {
            return None;
        }
        let mut free =
            (self.waiting & allowed).iter().filter(|&rank| self.kept_back(rank, allowed).is_none());
        let asked = |rank| self.wait(rank).map(|(entry, wait)| wait.asked(entry.pattern.last).step);
        if self.list.newest_wins {
            free.min_by_key(|&rank| Reverse(asked(rank)))
        } else {
            free.next()
        }
    }

    /// 7. Taking a move spends it, and drops the moves that it stands in for.
    fn spend(&mut self, rank: usize) {
        let Some((entry, &wait)) = self.wait(rank) else { return };
        let last = entry.pattern.last;
        let uses_up = last.is_chord || !entry.pattern.earlier.is_empty();
        let is_ours = |press| wait.last_presses(last).any(|ours| ours == press);
        let is_dropped = |(entry, other): (&Entry, &Wait)| {
            let theirs = entry.pattern.last;
            let shares =
                theirs.buttons.meets(last.buttons) && other.last_presses(theirs).any(is_ours);
            let is_stale =
                wait.asked(last).since(other.asked(theirs)).is_beyond(entry.settings.chord());
            (shares && (uses_up || other.finished.step <= wait.finished.step))
                || (is_stale && !other.is_hold_that_goes_on(theirs))
        };
        for other in self.waiting.filter(|other| self.wait(other).is_some_and(is_dropped)).iter() {
            self.end_wait(other, Fate::Dropped(Some(rank as u8)));
        }
        if uses_up {
            for place in self.history.presses.of_buttons(last.buttons).iter() {
                let press = self.history.presses.at_mut(place);
                press.used_up |= is_ours((press.button(), press.number));
            }
        }
        self.history.played_time = self.history.now.at.time;
        self.end_wait(rank, Fate::Taken);
        self.takes.retain(|&mut taken| usize::from(taken) != rank);
        _ = self.takes.try_push(rank as u8);
        if let Some(record) = self.records.get_mut(rank) {
            record.take = Some(Take { finished: wait.finished, grip: wait.grip(last) });
        }
    }

    pub(super) fn end_wait(&mut self, rank: usize, fate: Fate) {
        self.waiting.put(rank, false);
        if let Some(record) = self.records.get_mut(rank) {
            record.fate = fate;
        }
    }
}
