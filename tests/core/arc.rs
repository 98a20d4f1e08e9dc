use fastrand::Rng;
use leeway::ArcSetting::*;
use leeway::{ArcSetting, Delta, Error, Events, Inputs, Jump, JumpArc};

use crate::{delta, tick};

fn random_arc(rng: &mut Rng) -> JumpArc {
    let mut arc = JumpArc::new(1.0, 1.0).unwrap();
    for setting in ArcSetting::ALL {
        let value = judge::usual_value(setting, rng);
        arc.set(ArcSetting::from_repr(setting.id).unwrap(), value).unwrap();
    }
    arc.set(TimeToApex, 0.1 + rng.f64()).unwrap();
    arc
}

/// The height after each of these steps. The first reports `takeoff`, and the jump is cut from
/// step `cut` on.
fn flight(arc: &JumpArc, takeoff: Events, cut: usize, deltas: &[f64]) -> Vec<f64> {
    let (mut arc, mut height, mut speed) = (arc.clone(), 0.0, 0.0);
    let heights = deltas.iter().enumerate().map(|(index, &seconds)| {
        let hold = if index < cut { Events::HELD } else { Events::CUT };
        let events = if index == 0 { hold | takeoff } else { hold };
        speed = arc.step(delta(seconds), events, speed).unwrap();
        height += speed * seconds;
        height
    });
    heights.collect()
}

fn peak(heights: Vec<f64>) -> f64 {
    heights.into_iter().fold(0.0, f64::max)
}

/// By how much a tick of this length may miss the very top.
fn tolerance(arc: &JumpArc, seconds: f64) -> f64 {
    arc.gravity() * seconds * seconds * arc.get(FallMultiplier).max(1.0 / arc.get(TapHeight)) / 8.0
}

#[track_caller]
fn assert_near(a: f64, b: f64) {
    assert!((a - b).abs() <= 1e-9 * a.abs().max(b.abs()).max(1e3), "{a} is not {b}");
}

#[test]
fn every_position_lies_on_one_curve() {
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let (arc, cut) = (random_arc(rng), if rng.bool() { 0 } else { usize::MAX });
        let deltas: Vec<f64> = (0..150).map(|_| 1.0 / f64::from(rng.u32(10..=120))).collect();
        let mut time = 0.0;
        for (seconds, height) in deltas.iter().zip(flight(&arc, Events::GROUND_JUMP, cut, &deltas))
        {
            time += seconds;
            assert_near(height, flight(&arc, Events::GROUND_JUMP, cut, &[time])[0]);
        }
    }
}

#[test]
fn each_kind_of_jump_peaks_at_its_height_at_every_rate() {
    let rng = &mut Rng::with_seed(1);
    for rate in 10..=1000 {
        let (arc, seconds) = (random_arc(rng), 1.0 / f64::from(rate));
        let (kind, share) = [
            (Events::GROUND_JUMP, 1.0),
            (Events::COYOTE_JUMP, 1.0),
            (Events::AIR_JUMP, arc.get(AirJumpHeight)),
            (Events::WALL_JUMP, arc.get(WallJumpHeight)),
        ][rng.usize(..4)];
        for (cut, share) in [(usize::MAX, share), (0, share * arc.get(TapHeight))] {
            let peak = peak(flight(&arc, kind, cut, &vec![seconds; 3 * rate as usize]));
            let short_by = arc.get(Height) * share - peak;
            assert!((-1e-8..=tolerance(&arc, seconds) + 1e-8).contains(&short_by), "{rate} Hz");
        }
    }
}

#[test]
fn a_held_jump_takes_the_times_that_it_reports() {
    for seed in 0..300 {
        let arc = random_arc(&mut Rng::with_seed(seed));
        let height_after = |time| flight(&arc, Events::GROUND_JUMP, 1, &[time])[0];
        assert_near(height_after(arc.get(TimeToApex)), arc.get(Height));
        assert_near(height_after(arc.air_time()), 0.0);
        assert_near(height_after(1e-12) / 1e-12, arc.takeoff_speed());
    }
    let mut arc = JumpArc::new(4.0, 0.5).unwrap();
    arc.set(FallMultiplier, 4.0).unwrap();
    assert_eq!([arc.takeoff_speed(), arc.gravity(), arc.air_time()], [16.0, 32.0, 0.75]);
    arc.set(MaxFallSpeed, 0.0).unwrap();
    assert_eq!(arc.air_time(), f64::INFINITY);
}

#[test]
fn a_hang_halves_gravity_inside_its_band_and_only_in_a_jump() {
    let mut arc = JumpArc::new(5.0, 1.0).unwrap();
    arc.set(ApexHang, 0.5).unwrap();
    assert_eq!([arc.takeoff_speed(), arc.gravity()], [12.0, 18.0]);
    for (events, speed, gravity) in [
        (Events::HELD, 7.0, 18.0),
        (Events::HELD, 6.0, 9.0),
        (Events::CUT, 6.0, 22.5),
        (Events::CUT, -5.0, 13.5),
        (Events::HELD, -6.0, 27.0),
        (Events::empty(), 5.0, 18.0),
        (Events::empty(), -5.0, 27.0),
    ] {
        assert_near(arc.clone().step(tick(50), events, speed).unwrap(), speed - gravity / 100.0);
    }
}

#[test]
fn a_longer_hold_is_never_lower() {
    for seed in 0..40 {
        let arc = random_arc(&mut Rng::with_seed(seed));
        let heights = |cut| flight(&arc, Events::GROUND_JUMP, cut, &[1.0 / 30.0; 40]);
        assert!((0..40).map(|cut| peak(heights(cut))).is_sorted_by(|a, b| *a <= b + 1e-9));
    }
}

#[test]
fn a_ceiling_starts_the_fall_and_a_floor_keeps_a_small_speed() {
    for seed in 0..100 {
        let mut arc = random_arc(&mut Rng::with_seed(seed));
        let hold = if seed % 2 == 0 { Events::HELD } else { Events::CUT };
        arc.step(tick(1000), Events::GROUND_JUMP | hold, 0.0).unwrap();
        let from_rest = random_arc(&mut Rng::with_seed(seed)).step(tick(60), hold, 0.0).unwrap();
        assert!(from_rest < 0.0 && arc.step(tick(60), hold, 0.0) == Ok(from_rest));

        let resting = arc.step(tick(60), Events::empty(), 0.0).unwrap();
        assert!(resting < 0.0 && resting >= -arc.gravity() * arc.get(FallMultiplier) / 119.0);
        assert!((0..100).all(|_| arc.step(tick(60), Events::empty(), 0.0) == Ok(resting)));
    }
}

#[test]
fn a_result_of_zero_keeps_its_carry_for_a_speed_of_zero_alone() {
    let (mut arc, second) = (JumpArc::new(1.0, 1.0).unwrap(), tick(1));
    arc.set(FallMultiplier, 1.0).unwrap();
    assert_eq!(arc.step(Delta::new(2.0).unwrap(), Events::GROUND_JUMP, 0.0), Ok(0.0));
    let results = [0.0, 4.0, -4.0].map(|speed| arc.clone().step(second, Events::empty(), speed));
    assert_eq!(results, [Ok(-3.0), Ok(3.0), Ok(-5.0)]);
}

#[test]
fn the_speed_is_never_below_the_limit() {
    for seed in 0..100 {
        let rng = &mut Rng::with_seed(seed);
        let (mut arc, limit) = (random_arc(rng), rng.f64() * 5.0);
        arc.set(MaxFallSpeed, limit).unwrap();
        let mut speed = rng.f64() * -10.0;
        for _ in 0..100 {
            speed = arc.step(tick(rng.u32(1..20)), Events::HELD, speed).unwrap();
            assert!(speed >= -limit - 1e-12);
        }
    }
}

#[test]
fn a_launch_peaks_at_its_height_and_no_jump_shortens_it() {
    for seed in 0..100 {
        let rng = &mut Rng::with_seed(seed);
        let mut arc = random_arc(rng);
        let height = arc.get(Height) * (3.0 + rng.f64());
        for (first, later) in [
            (Events::empty(), Events::empty()),
            (Events::HELD, Events::HELD),
            (Events::HELD, Events::AIR_JUMP | Events::HELD),
        ] {
            arc.set(AirJumpHeight, 0.5).unwrap();
            arc.launch(height).unwrap();
            let mut speed = arc.step(tick(500), first, -50.0).unwrap();
            let (mut top, mut events) = (0.0, later);
            while speed > 0.0 {
                top += speed / 500.0;
                speed = arc.step(tick(500), events, speed).unwrap();
                events = first;
            }
            assert!((height - top).abs() <= tolerance(&arc, 0.002) + 1e-8, "{top}, not {height}");
        }
    }
}

#[test]
fn a_jump_spends_a_launch_and_a_freeze_does_not() {
    let (mut arc, takeoff) = (JumpArc::new(4.0, 0.5).unwrap(), Events::GROUND_JUMP | Events::HELD);
    arc.launch(100.0).unwrap();
    let before = arc.save();
    assert_eq!((arc.step(delta(0.0), takeoff, -3.0), arc.save()), (Ok(-3.0), before));
    assert_eq!(arc.step(tick(8), takeoff, 0.0), Ok(14.0));
    assert_eq!(arc.clone().step(tick(8), Events::HELD, 14.0), Ok(10.0));
    // Drag keeps the carry, and a knock-back the other way drops it.
    assert_eq!(arc.clone().step(tick(8), Events::HELD, 7.0), Ok(3.0));
    assert_eq!(arc.clone().step(tick(8), Events::HELD, -1.0), Ok(-4.0));
    arc.reset();
    assert_eq!(arc.save(), JumpArc::new(1.0, 1.0).unwrap().save());
}

#[test]
fn a_refused_step_changes_neither_the_arc_nor_its_jump() {
    let (mut jump, mut arc) = (Jump::new(), JumpArc::new(1e6, 0.01).unwrap());
    jump.set_button(true);
    let before = (jump.save(), arc.save());
    for (seconds, speed) in
        [(0.02, f64::NAN), (0.0, f64::INFINITY), (f64::MAX, 0.0), (0.02, f64::MAX)]
    {
        let result = arc.step_with(&mut jump, Delta::new(seconds).unwrap(), Inputs::GROUND, speed);
        assert_eq!((result, (jump.save(), arc.save())), (Err(Error::Speed), before));
    }
    assert!(arc.step_with(&mut jump, tick(60), Inputs::GROUND, 1e200).unwrap().0.jumped());
    assert_eq!(JumpArc::new(0.0, 1.0).unwrap_err(), Error::ArcHeight);
    assert_eq!(JumpArc::new(1.0, 0.0).unwrap_err(), Error::ArcTime);
    assert_eq!(arc.launch(-1.0), Err(Error::LaunchHeight));
    for bits in [3, 96, 512] {
        assert_eq!(Events::of_a_step(bits), Err(Error::Events));
    }
    assert_eq!(Events::of_a_step(8 | 64 | 256).map(|events| events.bits()), Ok(328));
}
