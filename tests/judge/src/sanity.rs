//! What must hold for any bytes given to a loader, and any text given to the parser. The fuzzer
//! and seeded tests share it.

use leeway::{
    Button, Delta, Events, Flag, Inputs, Jump, JumpArc, Move, Moves, Setting, Text, Time, Tuner,
    Window,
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
        | (bytes.starts_with(b"LWM") && check_loader!(sample_moves(), bytes, check_moves))
}

/// The list whose snapshots `check_loaders` knows.
pub fn sample_moves() -> Moves {
    let mut moves = Moves::new();
    ["a", "b", "c"].into_iter().for_each(|name| _ = moves.add_button(name).unwrap());
    for pattern in ["a + b", "tap c", "a", "hold a, release a", "b, b while c"] {
        moves.add(pattern).unwrap();
    }
    moves
}

/// A good snapshot of a Tuner or of Moves.
pub fn large_snapshot(kind: u8) -> Vec<u8> {
    if kind == 0 {
        return Tuner::new().save().into();
    }
    let mut moves = sample_moves();
    for change in 0..kind % 8 {
        moves.take(Move::ALL);
        moves.set_button((change % 3).into(), change < 4).unwrap();
        moves.step(Delta::new(0.04).unwrap(), Delta::new(0.04).unwrap());
    }
    moves.save().into()
}

fn check_moves(mut moves: Moves) {
    let tick = Delta::new(0.02).unwrap();
    for change in 0..12 {
        assert!((0..6).any(|_| moves.take(Move::ALL).is_none()), "a move waits at most once");
        moves.set_button(change % 3, change % 6 < 3).unwrap();
        moves.step(tick, tick);
        assert!(moves.held_time(Move::from_bits_retain(1 << (change % 5))).unwrap().is_finite());
        sample_moves().load(&moves.save()).expect("a step leads to a possible state");
    }
}

/// Panics unless the text is a pattern that plays, or is refused with a place inside it. The
/// buttons that `pattern_uses` finds must be enough for it. Says whether it is a pattern.
pub fn check_parser(text: &str) -> bool {
    let (mut all, mut used) = (Moves::new(), Moves::new());
    for name in ["a", "b", "É", "on", "hold on", "a while", "Tap"] {
        all.add_button(name).unwrap();
        if leeway::pattern_uses(text, name) {
            used.add_button(name).unwrap();
        }
    }
    let fault = all.add(text).err();
    assert_eq!(used.find_fault(text), fault);
    assert!(fault.as_ref().is_none_or(|fault| text.get(fault.place.clone()).is_some()));
    for change in 0..14 {
        all.set_button(change % 7, change < 7).unwrap();
        all.step(Delta::new(0.02).unwrap(), Delta::new(0.0).unwrap());
    }
    assert!(all.take(Move::ALL).is_none() || fault.is_none());
    fault.is_none()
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
