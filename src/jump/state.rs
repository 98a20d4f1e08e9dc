//! What a jump remembers between steps.

use crate::presses::Presses;
use crate::time::{Age, Delta};
use crate::{Events, Press};

/// The current jump. The values are the events that report it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::FromRepr)]
#[repr(u8)]
pub(crate) enum Hold {
    #[default]
    None = 0,
    Held = Events::HELD.bits() as u8,
    Cut = Events::CUT.bits() as u8,
}

impl Hold {
    pub fn events(self) -> Events {
        Events::from_bits_retain(self as u32)
    }
}

/// What began the guard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::FromRepr)]
#[repr(u8)]
pub(crate) enum Takeoff {
    /// A wall or air jump, or nothing is guarded.
    #[default]
    Other,
    Launch,
    /// A ground or coyote jump.
    Ground,
    Bounce,
}

/// The jumps that a press cannot start, because of the guard in which it was first seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::FromRepr)]
#[repr(u8)]
pub(crate) enum Barred {
    #[default]
    Nothing,
    WallAndAir,
    Wall,
}

/// Ages stand in for a clock, so that uptime costs no precision. Each one ends or stops, so that
/// an idle jump does not change.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct State {
    pub presses: Presses,
    /// Since the last step on the ground, unless a jump or a launch came after it.
    pub since_ground: Age,
    /// Known during wall grace.
    pub since_wall: Age,
    /// Since a step first saw the latest press. It is still known after that press expires.
    pub since_press: Age,
    /// Known while the ground is guarded.
    pub guard: Age,
    /// Known while the current jump is held, or is a bounce that a press may hold again.
    pub held_for: Age,
    /// The latest step's, freezes aside.
    pub previous_delta: Delta,
    /// The press behind the current jump, while that jump is held.
    pub jump_press: Option<Press>,
    pub hold: Hold,
    pub air_jumps_used: u8,
    /// On the ground, or within coyote time of it.
    pub ground_grace: bool,
    /// The guard covers the wall too.
    pub wall_guarded: bool,
    pub takeoff: Takeoff,
    pub press_barred: Barred,
    /// The previous step held the press back.
    pub press_held_back: bool,
}

impl State {
    /// Forgets what the steps have learnt about the latest press.
    pub fn forget_press(&mut self) {
        self.since_press = Age::NEVER;
        self.press_barred = Barred::Nothing;
        self.press_held_back = false;
    }

    /// Spends the pending press, forgets all grace, and guards the ground and the wall. Says
    /// whether a press was pending.
    pub fn take_off(&mut self, takeoff: Takeoff) -> bool {
        self.since_ground = Age::NEVER;
        self.ground_grace = false;
        self.since_wall = Age::NEVER;
        (self.guard, self.wall_guarded, self.takeoff) = (Age::ZERO, true, takeoff);
        self.forget_press();
        self.presses.spend()
    }

    /// The latest press holds the current jump, which began `age` ago.
    pub fn hold(&mut self, age: Age) {
        (self.hold, self.held_for, self.jump_press) = (Hold::Held, age, self.presses.latest());
    }

    /// Stops holding the current jump, and leaves it cut or ended.
    pub fn end_hold(&mut self, hold: Hold) {
        (self.hold, self.jump_press) = (hold, None);
        self.held_for.set_if(self.takeoff != Takeoff::Bounce, Age::NEVER);
    }
}
