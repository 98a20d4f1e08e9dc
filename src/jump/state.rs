//! What a jump remembers between steps, and its snapshot.

use crate::presses::Presses;
use crate::snapshot::{Reader, Writer, possible};
use crate::time::Age;
use crate::{Error, Events, Press, Result};

pub(super) const SNAPSHOT_SIZE: usize = 83;

/// The current jump. The values are the events that report it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
#[repr(u8)]
pub(crate) enum Hold {
    None = 0,
    Held = Events::HELD.bits() as u8,
    Cut = Events::CUT.bits() as u8,
}

impl Hold {
    pub fn events(self) -> Events {
        Events::from_bits_retain(self as u32)
    }
}

/// Ages stand in for a clock, so that uptime costs no precision.
#[derive(Clone, Copy, Debug)]
pub(crate) struct State {
    pub presses: Presses,
    /// Since the last step on the ground, unless a jump or a launch came after it.
    pub since_ground: Age,
    /// Since the last step on a wall, unless the ground, a jump or a launch came after it.
    pub since_wall: Age,
    /// Since a step first saw the latest press. It runs on after that press expires.
    pub since_press: Age,
    /// Known while the ground is guarded.
    pub ground_guard: Age,
    /// Known while the wall is guarded.
    pub wall_guard: Age,
    /// Known while the current jump is held.
    pub held_for: Age,
    /// The press behind the current jump, while that jump is held.
    pub jump_press: Option<Press>,
    pub hold: Hold,
    pub air_jumps_used: u8,
    /// On the ground, or within coyote time of it.
    pub ground_grace: bool,
    /// A launch began the ground guard.
    pub launched: bool,
    /// The press was first seen during a launch's guard.
    pub press_barred: bool,
    /// The previous step held the press back from an air jump.
    pub press_held_back: bool,
}

impl Default for State {
    fn default() -> Self {
        Self {
            presses: Presses::default(),
            since_press: Age::NEVER,
            since_ground: Age::NEVER,
            since_wall: Age::NEVER,
            ground_guard: Age::NEVER,
            wall_guard: Age::NEVER,
            held_for: Age::NEVER,
            jump_press: None,
            hold: Hold::None,
            air_jumps_used: 0,
            ground_grace: false,
            launched: false,
            press_barred: false,
            press_held_back: false,
        }
    }
}

impl State {
    /// Forgets what the steps have learnt about the latest press.
    pub fn forget_press(&mut self) {
        self.since_press = Age::NEVER;
        self.press_barred = false;
        self.press_held_back = false;
    }

    /// Spends the pending press, forgets all grace and guards the ground. Says whether a press
    /// was pending.
    pub fn leave_ground(&mut self) -> bool {
        self.since_ground = Age::NEVER;
        self.ground_grace = false;
        self.since_wall = Age::NEVER;
        self.ground_guard = Age::ZERO;
        self.forget_press();
        self.presses.spend()
    }

    /// Stops holding the current jump, and leaves it cut or ended.
    pub fn end_hold(&mut self, hold: Hold) {
        self.hold = hold;
        self.held_for = Age::NEVER;
        self.jump_press = None;
    }

    pub fn save(&self) -> [u8; SNAPSHOT_SIZE] {
        Writer::snapshot(b'J', |out| {
            self.presses.write(out);
            out.age(self.since_press);
            out.age(self.since_ground);
            out.age(self.since_wall);
            out.age(self.ground_guard);
            out.age(self.wall_guard);
            out.age(self.held_for);
            out.press(self.jump_press);
            out.byte(self.hold as u8);
            out.byte(self.air_jumps_used);
            out.bool(self.ground_grace);
            out.bool(self.launched);
            out.bool(self.press_barred);
            out.bool(self.press_held_back);
        })
    }

    #[inline(always)]
    pub fn load(bytes: &[u8]) -> Result<Self> {
        let mut from = Reader::open(bytes, b'J', SNAPSHOT_SIZE)?;
        let state = Self {
            presses: Presses::read(&mut from)?,
            since_press: from.age()?,
            since_ground: from.age()?,
            since_wall: from.age()?,
            ground_guard: from.age()?,
            wall_guard: from.age()?,
            held_for: from.age()?,
            jump_press: from.press()?,
            hold: Hold::from_repr(from.byte()?).ok_or(Error::SnapshotState)?,
            air_jumps_used: from.byte()?,
            ground_grace: from.bool()?,
            launched: from.bool()?,
            press_barred: from.bool()?,
            press_held_back: from.bool()?,
        };
        state.check()?;
        Ok(state)
    }

    /// Refuses combinations that no history leads to.
    #[inline(always)]
    fn check(&self) -> Result<()> {
        let implies = |cause: bool, effect: bool| possible(!cause || effect);
        let (seen, jumping) = (self.since_press.is_known(), self.hold != Hold::None);
        let held = self.hold == Hold::Held;
        implies(seen || jumping, self.presses.latest().is_some())?;
        implies(self.press_barred, seen)?;
        implies(self.press_held_back, seen && self.presses.is_pending() && !self.press_barred)?;
        implies(self.ground_grace, self.since_ground.is_known())?;
        implies(self.since_ground.is_known(), !jumping && !self.ground_guard.is_known())?;
        implies(self.since_ground.is_known(), self.air_jumps_used == 0)?;
        implies(self.since_wall.is_known(), !self.wall_guard.is_known())?;
        implies(self.launched, self.ground_guard.is_known() && !jumping)?;
        possible(held == self.held_for.is_known() && held == self.jump_press.is_some())
    }
}
