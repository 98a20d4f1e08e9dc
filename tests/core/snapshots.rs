//! Users store these bytes. A change here needs a new format version and a migration.

use fastrand::Rng;
use leeway::{Button, Error, Events, Flag, Inputs, Jump, JumpArc, Setting};

use crate::{at, tick};

const BUTTON: &str = "4c574201 0100000000000000 010101 01000000000000f83f";
const FLAG: &str = "4c574601 01 0100000000000004c0";
const ARC: &str = "4c574101 00000000000000c0 0000000000002c40 010000000000000840";
const JUMP: &str = "4c574a02 0200000000000000 010101 \
                    010000000000000000 000000000000000000 000000000000000000 \
                    01000000000000a03f 01000000000000a03f 000000000000a03f \
                    0100000000000000 20 01 00 01 00 00 00";
const JUMP_FORMAT_1: &str = "4c574a01 0200000000000000 010101 \
                    010000000000000000 000000000000000000 010000000000000000 \
                    01000000000000a03f 000000000000000000 01000000000000a03f \
                    0100000000000000 20 01 00 00 00 00";

fn bytes(text: &str) -> Vec<u8> {
    hex::decode(text.replace(' ', "")).unwrap()
}

#[test]
fn button_bytes_are_pinned() {
    let mut button = Button::new();
    button.set(at(1.5), true);
    assert_eq!(button.save()[..], bytes(BUTTON));
}

#[test]
fn flag_bytes_are_pinned() {
    let mut flag = Flag::new(false);
    flag.set(at(-2.5), true);
    assert_eq!(flag.save()[..], bytes(FLAG));
}

#[test]
fn jump_bytes_are_pinned() {
    let mut jump = Jump::new();
    jump.set(Setting::AirJumps, 1.0).unwrap();
    jump.set(Setting::MinHoldTime, 1.0).unwrap();
    jump.set_button(true);
    jump.step(tick(32), Inputs::empty());
    jump.set_button(false);
    jump.set_button(true);
    jump.step(tick(32), Inputs::WALL | Inputs::BLOCKED);
    assert_eq!(jump.save()[..], bytes(JUMP));
}

#[test]
fn arc_bytes_are_pinned() {
    let mut arc = JumpArc::new(4.0, 0.5).unwrap();
    arc.step(tick(8), Events::GROUND_JUMP | Events::HELD, 0.0).unwrap();
    arc.launch(3.0).unwrap();
    assert_eq!(arc.save()[..], bytes(ARC));
    for (offset, damage) in [(10, [0xf0, 0x7f]), (18, [0xf8, 0x7f]), (27, [0x08, 0xc0])] {
        let mut damaged = bytes(ARC);
        damaged[offset..][..2].copy_from_slice(&damage);
        assert_eq!(arc.load(&damaged), Err(Error::SnapshotState));
    }
}

/// The file holds snapshots that release 0.1.0 wrote in random play, with every pair of states.
#[test]
fn a_jump_of_format_1_loads_whole() {
    for old in include_str!("jump_format_1.txt").lines().chain([JUMP_FORMAT_1]).map(bytes) {
        let mut jump = Jump::new();
        jump.load(&old).unwrap();
        let wall_guarded = old[51];
        let fields = [
            b"LWJ\x02",
            &old[4..51],
            &old[60..69],
            &[0; 8],
            &old[69..80],
            &[wall_guarded],
            &old[80..],
        ];
        assert_eq!(jump.save()[..], fields.concat());
        assert!(judge::check_loaders(&old));
    }

    // Its press still waits, and its wall is still there.
    let mut jump = Jump::new();
    jump.load(&bytes(JUMP_FORMAT_1)).unwrap();
    let events = jump.step(tick(32), Inputs::empty());
    assert_eq!(events, Events::WALL_JUMP | Events::BUFFERED | Events::HELD);
}

#[test]
fn impossible_states_are_refused() {
    let (latest, pending, delta, jump_press) = (4, 14, 60, 68);
    let [press, ground, wall, guard, held_for] = [15, 24, 33, 42, 51];
    let [hold, _, grace, wall_guarded, takeoff, barred, held_back] = [76, 77, 78, 79, 80, 81, 82];
    let cases: &[&[(usize, u8)]] = &[
        &[(delta + 7, 0x80)],
        &[(delta + 6, 0xf0), (delta + 7, 0x7f)],
        &[(press, 1)],
        &[(barred, 2)],
        &[(latest, 1), (press, 1), (barred, 3)],
        &[(latest, 1), (pending, 1), (held_back, 1)],
        &[(latest, 1), (press, 1), (held_back, 1)],
        &[(grace, 1)],
        &[(ground, 1), (hold, 64)],
        &[(ground, 1), (guard, 1)],
        &[(wall_guarded, 1)],
        &[(wall_guarded, 1), (guard, 1), (wall, 1)],
        &[(takeoff, 2)],
        &[(takeoff, 4), (guard, 1)],
        &[(takeoff, 1), (guard, 1), (hold, 64)],
        &[(takeoff, 3), (guard, 1), (hold, 64)],
        &[(jump_press, 1)],
        &[(held_for, 1)],
        &[(hold, 32)],
    ];
    for case in cases {
        let mut bytes = Jump::new().save();
        case.iter().for_each(|&(offset, value)| bytes[offset] = value);
        assert_eq!(Jump::new().load(&bytes), Err(Error::SnapshotState), "{case:?}");
    }
}

#[test]
fn a_loader_names_what_is_wrong() {
    let good = bytes(JUMP);
    let load = |bytes: &[u8]| Jump::new().load(bytes);
    assert_eq!(load(&good), Ok(()));
    assert_eq!(load(&bytes(FLAG)), Err(Error::SnapshotType));
    assert_eq!(load(&[b"LWJ\x03", &good[4..]].concat()), Err(Error::SnapshotVersion));
    assert_eq!(load(&good[..good.len() - 1]), Err(Error::SnapshotSize));
    assert_eq!(load(&[&good[..], &[0]].concat()), Err(Error::SnapshotSize));
    assert_eq!(load(&[]), Err(Error::SnapshotSize));
}

#[test]
fn impossible_states_of_format_1_are_refused() {
    // Offsets of a jump's fields. An age starts with its "known" byte.
    let (latest, down, held, pending, jump_press) = (4, 12, 13, 14, 69);
    let [press, ground, wall, ground_guard, wall_guard, held_for] = [15, 24, 33, 42, 51, 60];
    let [hold, air_jumps, grace, launched, barred, held_back] = [77, 78, 79, 80, 81, 82];
    let cut = (hold, 64);
    let cases: &[&[(usize, u8)]] = &[
        &[(down, 2)],
        &[(hold, 1)],
        &[(ground + 1, 1)],
        &[(ground, 1), (ground + 8, 0x80)],
        &[(ground, 1), (ground + 7, 0xf8), (ground + 8, 0x7f)],
        &[(pending, 1)],
        &[(down, 1), (held, 1)],
        &[(latest, 1), (held, 1)],
        &[(latest, 1), (down, 1), (pending, 1)],
        &[(press, 1)],
        &[cut],
        &[(barred, 1)],
        &[(latest, 1), (pending, 1), (held_back, 1)],
        &[(latest, 1), (press, 1), (held_back, 1)],
        &[(latest, 1), (pending, 1), (press, 1), (held_back, 1), (barred, 1)],
        &[(grace, 1)],
        &[(latest, 1), (ground, 1), cut],
        &[(ground, 1), (ground_guard, 1)],
        &[(ground, 1), (air_jumps, 1)],
        &[(wall, 1), (wall_guard, 1)],
        &[(launched, 1)],
        &[(latest, 1), (launched, 1), (ground_guard, 1), cut],
        &[(held_for, 1)],
        &[(jump_press, 1)],
        &[(latest, 1), (hold, 32), (held_for, 1)],
    ];
    for case in cases {
        let mut bytes = [b"LWJ\x01", &[0; 79][..]].concat();
        case.iter().for_each(|&(offset, value)| bytes[offset] = value);
        assert_eq!(Jump::new().load(&bytes), Err(Error::SnapshotState), "{case:?}");
    }
    let stamp_without_press = bytes("4c574201 0000000000000000 000000 01000000000000f83f");
    assert_eq!(Button::new().load(&stamp_without_press), Err(Error::SnapshotState));
    let endless_stamp = bytes("4c574601 01 01000000000000f07f");
    assert_eq!(Flag::new(true).load(&endless_stamp), Err(Error::SnapshotState));
}

#[test]
fn the_press_counter_wraps_past_zero() {
    let mut button = Button::new();
    button.load(&bytes("4c574201 ffffffffffffffff 000000 000000000000000000")).unwrap();
    button.set(at(1.5), true);
    assert_eq!(button.save()[..], bytes(BUTTON));
}

#[test]
fn whatever_loads_after_damage_behaves() {
    let mut rng = Rng::with_seed(3);
    let originals = [
        bytes(BUTTON),
        bytes(FLAG),
        bytes(JUMP),
        bytes(JUMP_FORMAT_1),
        bytes(ARC),
        Jump::new().save().into(),
    ];
    let loaded = (0..8000).filter(|index| {
        let mut damaged = originals[index % originals.len()].clone();
        for _ in 0..rng.u32(1..4) {
            let offset = rng.usize(..damaged.len());
            damaged[offset] = [0, 1, 0x7f, 0xff, rng.u8(..)][rng.usize(..5)];
        }
        judge::check_loaders(&damaged)
    });
    assert!(loaded.count() > 1000);
}
