//! What must hold for any bytes given to a loader. The fuzzer and a seeded test share it.

use leeway::{Button, Delta, Events, Flag, Inputs, Jump, Setting, Time, Window};

/// Panics unless each loader refuses `bytes` unchanged, or loads them whole and then behaves.
/// Says whether any loader took them.
pub fn check_loaders(bytes: &[u8]) -> bool {
    let (mut jump, mut button, mut flag) = (Jump::new(), Button::new(), Flag::new(false));
    let loaded = [jump.load(bytes), button.load(bytes), flag.load(bytes)].map(|r| r.is_ok());
    let saved: [&[u8]; 3] = [&jump.save(), &button.save(), &flag.save()];
    let fresh: [&[u8]; 3] = [&Jump::new().save(), &Button::new().save(), &Flag::new(false).save()];
    for index in 0..3 {
        assert_eq!(saved[index], if loaded[index] { bytes } else { fresh[index] });
    }
    match loaded {
        [true, ..] => (0..16).for_each(|bits| check_jump(jump.clone(), bits)),
        [_, true, _] => check_button(button),
        [.., true] => check_flag(flag),
        _ => return false,
    }
    true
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
