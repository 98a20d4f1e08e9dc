use leeway::{Error, Jump, Preset, Setting, Setting::*};

const INF: f64 = f64::INFINITY;

fn all(jump: &Jump) -> Vec<f64> {
    (0..).map_while(Setting::from_repr).map(|setting| jump.get(setting)).collect()
}

#[test]
fn defaults() {
    assert_eq!(all(&Jump::new()), [0.1, 0.08, 0.1, 0.1, 0.0, INF, 0.0, 0.0, 0.0]);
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
    check(AirJumps, &[0.0, 255.0], &[0.5, 256.0, INF], Error::SettingCount);
    for setting in [RepeatWhileHeld, ReleaseCancels] {
        check(setting, &[0.0, 1.0], &[0.5, 2.0], Error::SettingSwitch);
    }
}
