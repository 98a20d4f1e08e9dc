use leeway::{
    ArcSetting, Description, Error, Jump, JumpArc, MoveSetting, Preset, Setting, Setting::*,
};

const INF: f64 = f64::INFINITY;

fn all(jump: &Jump) -> Vec<f64> {
    (0..).map_while(Setting::from_repr).map(|setting| jump.get(setting)).collect()
}

#[test]
fn defaults() {
    assert_eq!(all(&Jump::new()), [0.1, 0.08, 0.1, 0.1, 0.0, INF, 0.0, 0.0, 0.0, 1.0]);
    let arc = JumpArc::new(3.0, 0.5).unwrap();
    let values = (0..).map_while(ArcSetting::from_repr).map(|setting| arc.get(setting));
    assert!(values.eq([3.0, 0.5, 0.4, 1.5, 0.0, INF, 1.0, 1.0]));
}

#[test]
fn presets_set_two_times_and_are_recognised() {
    let mut jump = Jump::new();
    for (preset, times) in [
        (Preset::Precise, [0.06, 0.05]),
        (Preset::Action, [0.1, 0.08]),
        (Preset::Casual, [0.13, 0.1]),
    ] {
        jump.apply_preset(preset);
        assert_eq!(all(&jump), [&times, &all(&Jump::new())[2..]].concat());
        assert_eq!(jump.preset(), Some(preset));
    }
    jump.set(BufferTime, 0.2).unwrap();
    assert_eq!(jump.preset(), None);
}

#[test]
fn each_setting_takes_its_range_and_changes_alone() {
    let check = |setting: Setting, good: &[f64], bad: &[f64], error| {
        let mut jump = Jump::new();
        let mut expected = all(&jump);
        for &value in good {
            jump.set(setting, value).unwrap();
            expected[setting as usize] = value;
            assert_eq!(all(&jump), expected);
        }
        for &value in bad.iter().chain(&[-1.0, -INF, f64::NAN]) {
            assert_eq!(jump.set(setting, value), Err(error), "{setting:?} = {value}");
            assert_eq!(all(&jump), expected);
        }
    };
    for setting in [CoyoteTime, WallCoyoteTime, MaxHoldTime] {
        check(setting, &[0.0, 5.0, INF], &[5.001], Error::SettingTime);
    }
    for setting in [BufferTime, TakeoffGuard, MinHoldTime] {
        check(setting, &[0.0, 5.0], &[5.001, INF], Error::SettingTime);
    }
    check(Assist, &[1.0, 5.0], &[0.99, 5.01, INF], Error::SettingRange);
    check(AirJumps, &[0.0, 255.0], &[0.5, 256.0, INF], Error::SettingCount);
    for setting in [RepeatWhileHeld, ReleaseCancels] {
        check(setting, &[0.0, 1.0], &[0.5, 2.0], Error::SettingSwitch);
    }
}

#[test]
fn released_numbers_keep_their_meaning() {
    let names = |all: &[Description]| all.iter().map(|s| s.name).collect::<Vec<_>>().join(" ");
    assert!(names(Setting::ALL).starts_with(
        "coyote_time buffer_time wall_coyote_time takeoff_guard min_hold_time max_hold_time \
         air_jumps repeat_while_held release_cancels assist"
    ));
    assert!(
        names(MoveSetting::ALL)
            .starts_with("buffer_time gap_time chord_time hold_time delay_time assist")
    );
    assert!(names(ArcSetting::ALL).starts_with(
        "height time_to_apex tap_height fall_multiplier apex_hang max_fall_speed air_jump_height \
         wall_jump_height"
    ));
}

#[test]
fn every_description_takes_its_range_and_its_default_and_no_more() {
    for setting in [Setting::ALL, ArcSetting::ALL, MoveSetting::ALL].concat() {
        for good in [setting.min, setting.max, setting.usual_max].into_iter().chain(setting.default)
        {
            assert_eq!(setting.check(good), Ok(()), "{}", setting.name);
        }
        for bad in [setting.min.next_down(), f64::NAN, -INF] {
            assert!(setting.check(bad).is_err(), "{} = {bad}", setting.name);
        }
        assert!(setting.max == f64::MAX || setting.check(setting.max.next_up()).is_err());
        assert_eq!(setting.check(INF).is_ok(), setting.endless);
    }
    assert_eq!(ArcSetting::TimeToApex.description().check(0.0), Err(Error::SettingRange));
}

#[test]
fn an_assist_widens_no_window_past_five_seconds() {
    for (seconds, widened) in [(0.5, 1.5), (2.0, 5.0), (INF, INF)] {
        let mut jump = Jump::new();
        jump.set(Assist, 3.0).unwrap();
        jump.set(WallCoyoteTime, seconds).unwrap();
        jump.step(crate::tick(60), leeway::Inputs::WALL);
        assert_eq!(jump.grace_left(), widened);
    }
}
