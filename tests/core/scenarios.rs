use leeway::{Button, Delta, Error, Flag, Time, Window};

use crate::{at, window};

#[test]
fn the_scenario_file_passes() {
    let tape = judge::scenarios().unwrap();
    tape.judge(&judge::replay(&tape.ops).unwrap()).unwrap();
}

#[test]
fn the_judge_notices_a_wrong_or_missing_result() {
    let tape = judge::scenarios().unwrap();
    let right = judge::replay(&tape.ops).unwrap();
    let wrong = tape.judge(&right.replacen("1\n", "0\n", 1)).unwrap_err().to_string();
    assert!(wrong.contains("a press is consumed once"), "{wrong}");
    assert!(tape.judge(&right[..right.len() - 2]).is_err());
}

#[test]
fn a_stamp_may_lead_the_clock_by_half_a_second_and_no_more() {
    for (now, fresh) in [(9.5, true), (9.499, false)] {
        let mut button = Button::new();
        button.set(at(10.0), true);
        assert_eq!(button.peek(at(now), window(0.0)), fresh);
        assert_eq!(button.hold_time(at(now)).to_bits(), 0.0_f64.to_bits());
    }
}

#[test]
fn a_flag_tells_its_value_and_last_change() {
    let mut flag = Flag::new(true);
    flag.set(at(1.0), true);
    assert_eq!((flag.get(), flag.last_change()), (true, None));
    flag.set(at(-2.0), false);
    assert_eq!((flag.get(), flag.last_change()), (false, Some(at(-2.0))));
}

#[test]
fn bad_numbers_are_refused_with_their_cause() {
    for bad in [f64::NAN, f64::NEG_INFINITY] {
        assert_eq!(Time::new(bad), Err(Error::Time));
        assert_eq!(Window::new(bad), Err(Error::Window));
        assert_eq!(Delta::new(bad), Err(Error::Delta));
    }
    assert_eq!(Error::Delta.to_string(), "delta must be a finite number of seconds, 0 or more");
}
