//! The runner for the Rust API.

use anyhow::{Context, Result, bail};
use leeway::{Button, Delta, Flag, Inputs, Jump, Press, Setting, Time, Window};

use crate::Op;

/// What a right runner prints for these operations.
pub fn replay(ops: &[Op]) -> Result<String> {
    let mut world = World::default();
    ops.iter().map(|op| Ok(world.apply(op)? + "\n")).collect()
}

#[derive(Default)]
struct World {
    jump: Jump,
    button: Button,
    flag: Flag,
    now: f64,
    press: Option<Press>,
    saved: [Vec<u8>; 3],
}

impl World {
    fn apply(&mut self, op: &Op) -> Result<String> {
        let Self { jump, button, flag, .. } = self;
        let (now, on, window) = (Time::new(self.now)?, op.number != 0, Window::new(op.real));
        let mut result = 0;
        match op.name {
            "new" => *self = Self::default(),
            "time" => self.now = op.real,
            "config" => jump.set(Setting::from_repr(op.number).context("setting")?, op.real)?,
            "set_button" => jump.set_button(on),
            "resync" => jump.resync_button(on),
            "step" => {
                let inputs = Inputs::from_bits_retain(op.number);
                result = jump.step(Delta::new(op.real)?, inputs).bits();
            }
            "skip" => jump.skip(Delta::new(op.real)?),
            "launch" => result = jump.launch().into(),
            "refill" => jump.refill_air_jumps(),
            "reset" => jump.reset(),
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
            "save" => self.saved = [jump.save().into(), button.save().into(), flag.save().into()],
            "saved" => return Ok(hex::encode(self.saved.concat())),
            "load" => {
                jump.load(&self.saved[0])?;
                button.load(&self.saved[1])?;
                flag.load(&self.saved[2])?;
            }
            other => bail!("unknown operation {other}"),
        }
        Ok(result.to_string())
    }
}
