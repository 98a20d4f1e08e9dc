//! What must hold for any bytes given to a loader. The fuzzer and a seeded test share it.

use leeway::{
    Button, Delta, Events, Flag, Inputs, Jump, JumpArc, Setting, Text, Time, Tuner, Window,
};

/// Loads `bytes` into a new object, checks what it then holds, and hands it to `behaves`.
macro_rules! check_loader {
    ($new:expr, $bytes:expr, $behaves:expr) => {{
        let mut object = $new;
        let loaded = object.load($bytes).is_ok();
        if !loaded {
            assert_eq!(object.save(), $new.save());
        } else {
            // An older format is saved again in the present one.
            assert!(object.save()[..] == *$bytes || object.save()[3] > $bytes[3]);
            $behaves(object);
        }
        loaded
    }};
}

/// Panics unless each loader refuses `bytes` unchanged, or loads them whole and then behaves.
/// Says whether any loader took them.
pub fn check_loaders(bytes: &[u8]) -> bool {
    let with_any_inputs = |jump: Jump| (0..16).for_each(|bits| check_jump(jump.clone(), bits));
    check_loader!(Jump::new(), bytes, with_any_inputs)
        | check_loader!(JumpArc::new(2.0, 0.5).unwrap(), bytes, check_arc)
        | check_loader!(Button::new(), bytes, check_button)
        | check_loader!(Flag::new(false), bytes, check_flag)
        | (bytes.starts_with(b"LWT") && check_loader!(Tuner::new(), bytes, check_tuner))
}

fn check_arc(mut arc: JumpArc) {
    let before = arc.save();
    match arc.step(Delta::new(0.02).unwrap(), Events::empty(), 1.0) {
        Ok(speed) => assert!(speed.is_finite() && arc.clone().load(&arc.save()).is_ok()),
        Err(_) => assert_eq!(arc.save(), before),
    }
}

fn check_tuner(mut tuner: Tuner) {
    tuner.merge(&tuner.clone());
    assert!(tuner.text(Text::Report).to_string().len() < leeway::ffi::LEEWAY_TEXT_SIZE as usize);
    Tuner::new().load(&tuner.save()).unwrap();
}

fn check_jump(mut jump: Jump, first_inputs: u32) {
    jump.set(Setting::AirJumps, 1.0).unwrap();
    let step = |jump: &mut Jump, inputs| {
        let events = jump.step(Delta::new(0.05).unwrap(), inputs);
        assert!(!events.contains(Events::HELD | Events::CUT));
        Jump::new().load(&jump.save()).expect("a step leads to a possible state");
        events
    };
    let mut jumps = u32::from(step(&mut jump, Inputs::from_bits_retain(first_inputs)).jumped());
    jumps += (0..8).map(|_| u32::from(step(&mut jump, Inputs::GROUND).jumped())).sum::<u32>();
    assert!(jumps <= 1, "a snapshot holds at most one press");
    jump.set_button(false);
    jump.set_button(true);
    assert_eq!(step(&mut jump, Inputs::GROUND), Events::GROUND_JUMP | Events::HELD);
}

fn check_button(mut button: Button) {
    let (now, window) = (Time::new(1.0).unwrap(), Window::new(0.1).unwrap());
    assert!(button.hold_time(now) >= 0.0);
    button.consume(now, window);
    assert!(!button.peek(now, window));
    button.set(now, false);
    button.set(now, true);
    assert!(button.consume(now, window).is_some_and(|press| button.is_still_held(press)));
    Button::new().load(&button.save()).unwrap();
}

fn check_flag(mut flag: Flag) {
    let (now, window) = (Time::new(1.0).unwrap(), Window::new(0.1).unwrap());
    let value = flag.get();
    assert!(flag.had_value(now, value, window) && !flag.kept_value(now, !value, window));
    flag.set(now, !value);
    assert!(flag.had_value(now, value, window) && !flag.kept_value(now, !value, window));
}
