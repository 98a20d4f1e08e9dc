//! The runner for the Rust API.

use anyhow::{Context, Result, bail};
use leeway::{
    ArcSetting, Button, Delta, Flag, Inputs, Jump, JumpArc, Press, Setting, Time, Window,
};

use crate::{Op, moves};

/// What a right runner prints for these operations.
pub fn replay(ops: &[Op]) -> Result<String> {
    let mut world = World::default();
    ops.iter().map(|op| Ok(world.apply(op)? + "\n")).collect()
}

struct World {
    jump: Jump,
    arc: JumpArc,
    speed: f64,
    button: Button,
    flag: Flag,
    moves: Box<moves::World>,
    now: f64,
    press: Option<Press>,
    saved: [Vec<u8>; 4],
}

impl Default for World {
    fn default() -> Self {
        let arc = JumpArc::new(2.0, 0.5).expect("these settings are in range");
        let (jump, speed, button, flag, moves, now, press, saved) = Default::default();
        Self { jump, arc, speed, button, flag, moves, now, press, saved }
    }
}

impl World {
    fn apply(&mut self, op: &Op) -> Result<String> {
        let Self { jump, arc, button, flag, .. } = self;
        let (now, on, window) = (Time::new(self.now)?, op.number != 0, Window::new(op.real));
        let (inputs, mut result) = (Inputs::from_bits_retain(op.number), 0);
        match op.name {
            "new" => *self = Self::default(),
            "time" => self.now = op.real,
            "config" => jump.set(Setting::from_repr(op.number).context("setting")?, op.real)?,
            "set_button" => jump.set_button(on),
            "resync" => jump.resync_button(on),
            "step" => result = jump.step(Delta::new(op.real)?, inputs).bits(),
            "skip" => jump.skip(Delta::new(op.real)?),
            "launch" => result = jump.launch().into(),
            "refill" => jump.refill_air_jumps(),
            "reset" => {
                jump.reset();
                arc.reset();
            }
            "bounce" => result = jump.bounce().into(),
            "air_jumps_left" => result = jump.air_jumps_left().into(),
            "set_air_jumps_left" => jump.set_air_jumps_left(op.number)?,
            "waiting" => result = jump.is_press_waiting().into(),
            "would_start" => result = jump.would_start(inputs).bits(),
            "grace_left" => result = (jump.grace_left() * 1000.0) as u32,
            "hold" => result = jump.hold().bits(),
            "arc.config" => {
                arc.set(ArcSetting::from_repr(op.number).context("setting")?, op.real)?
            }
            "speed" => self.speed = op.real,
            "fly" => {
                let (events, speed) =
                    arc.step_with(jump, Delta::new(op.real)?, inputs, self.speed)?;
                (result, self.speed) = (events.bits(), speed);
            }
            "spring" | "stomp" => {
                arc.launch(op.real)?;
                result = if op.name == "spring" { jump.launch() } else { jump.bounce() }.into();
            }
            "arc.speed" => return Ok((self.speed.to_bits() as i64).to_string()),
            "button.set" => button.set(now, on),
            "button.resync" => button.resync(on),
            "button.peek" => result = button.peek(now, window?).into(),
            "button.consume" => {
                self.press = button.consume(now, window?);
                result = self.press.is_some().into();
            }
            "button.held" => result = self.press.is_some_and(|p| button.is_still_held(p)).into(),
            "button.hold_time" => result = (button.hold_time(now) * 1000.0) as u32,
            "flag.set" => flag.set(now, on),
            "flag.had" => result = flag.had_value(now, on, window?).into(),
            "flag.kept" => result = flag.kept_value(now, on, window?).into(),
            "flag.forget" => flag.forget_history(),
            "save" => {
                self.saved = [
                    jump.save().into(),
                    button.save().into(),
                    flag.save().into(),
                    arc.save().into(),
                ]
            }
            "saved" => return Ok(hex::encode(self.saved.concat())),
            "load" => {
                jump.load(&self.saved[0])?;
                button.load(&self.saved[1])?;
                flag.load(&self.saved[2])?;
                arc.load(&self.saved[3])?;
            }
            name if name.starts_with("moves.") => return self.moves.apply(op),
            other => bail!("unknown operation {other}"),
        }
        Ok(result.to_string())
    }
}
