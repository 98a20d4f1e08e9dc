use std::ptr::null_mut;

use allocation_counter::measure;
use leeway::ffi::*;

extern "C" fn clock(_: *mut std::ffi::c_void) -> f64 {
    1.0
}

#[test]
fn only_new_allocates() {
    let (mut jump, mut button, mut flag) = (null_mut(), null_mut(), null_mut());
    let (mut yes, mut real, mut bits, mut press) = (false, 0.0, 0, 0);
    let bytes = &mut [0; 128];
    let (mut tuner, mut change, numbers, text) = (null_mut(), 0, &mut [0; 400], &mut [0; 4096]);
    let (mut arc, mut twin, big) = (null_mut(), null_mut(), &mut [0; 16384]);
    let mut moves = null_mut();
    let creation = measure(|| unsafe {
        leeway_jump_new(&mut jump);
        leeway_jump_new(&mut twin);
        leeway_arc_new(2.0, 0.5, &mut arc);
        leeway_moves_new(&mut moves);
        leeway_moves_add_button(moves, c"a".as_ptr(), &mut bits);
        leeway_moves_add(moves, c"a, a".as_ptr(), &mut press);
        leeway_tuner_new(&mut tuner);
        leeway_button_new(Some(clock), null_mut(), &mut button);
        leeway_flag_new(false, Some(clock), null_mut(), &mut flag);
    });
    assert_eq!(creation.count_total, 7);

    let play = measure(|| unsafe {
        for tick in 0..500 {
            let (down, bytes) = (tick % 7 < 3, bytes.as_mut_ptr());
            let statuses = [
                leeway_jump_apply_preset(jump, tick % 3),
                leeway_jump_get_preset(jump, &mut bits),
                leeway_jump_set(jump, LEEWAY_SETTING_AIR_JUMPS, 1.0),
                leeway_jump_get(jump, LEEWAY_SETTING_AIR_JUMPS, &mut real),
                leeway_jump_set_button(jump, down),
                leeway_jump_step(jump, 0.02, tick % 16, &mut bits),
                leeway_tuner_step(tuner, jump, 0.02, tick % 16, &mut bits),
                leeway_tuner_skip(tuner, jump, 0.01),
                leeway_tuner_count(tuner, LEEWAY_COUNT_LOST, &mut bits),
                leeway_tuner_histogram(tuner, tick % 2, down, numbers.as_mut_ptr(), 400),
                leeway_tuner_predict(tuner, tick % 2, 0.1, &mut change),
                leeway_tuner_suggest(tuner, tick % 2, 0.9, &mut yes, &mut real),
                leeway_tuner_timeline(tuner, numbers.as_mut_ptr(), 400),
                leeway_tuner_text(tuner, tick % 3, text.as_mut_ptr(), 4096),
                leeway_tuner_save(tuner, big.as_mut_ptr(), 16384),
                leeway_tuner_load(tuner, big.as_ptr(), leeway_tuner_snapshot_size()),
                leeway_moves_set_button(moves, 0, down),
                leeway_moves_step(moves, 0.02, 0.02),
                leeway_moves_take(moves, LEEWAY_ALL_MOVES, &mut press),
                leeway_moves_save(moves, big.as_mut_ptr(), 16384),
                leeway_moves_load(moves, big.as_ptr(), leeway_moves_snapshot_size()),
                leeway_jump_copy(twin, jump),
                leeway_jump_bounce(twin, &mut yes),
                leeway_jump_would_start(twin, tick % 16, &mut bits),
                leeway_arc_launch(arc, 3.0),
                leeway_jump_step_arc(twin, arc, 0.02, tick % 16, 1.0, &mut bits, &mut real),
                leeway_arc_set(arc, LEEWAY_ARC_SETTING_APEX_HANG, 0.2),
                leeway_arc_save(arc, bytes, 128),
                leeway_arc_load(arc, bytes, leeway_arc_snapshot_size()),
                leeway_jump_save(jump, bytes, 128),
                leeway_jump_skip(jump, 0.1),
                leeway_jump_launch(jump, &mut yes),
                leeway_jump_resync_button(jump, down),
                leeway_jump_refill_air_jumps(jump),
                leeway_jump_reset(jump),
                leeway_jump_load(jump, bytes, leeway_jump_snapshot_size()),
                leeway_button_set(button, down),
                leeway_button_peek(button, 0.1, &mut yes),
                leeway_button_consume(button, 0.1, &mut press),
                leeway_button_is_still_held(button, press, &mut yes),
                leeway_button_hold_time(button, &mut real),
                leeway_button_resync(button, down),
                leeway_button_save(button, bytes, 128),
                leeway_button_load(button, bytes, leeway_button_snapshot_size()),
                leeway_flag_set(flag, down),
                leeway_flag_get(flag, &mut yes),
                leeway_flag_had_value(flag, true, 0.1, &mut yes),
                leeway_flag_kept_value(flag, true, 0.1, &mut yes),
                leeway_flag_last_change(flag, &mut yes, &mut real),
                leeway_flag_forget_history(flag),
                leeway_flag_save(flag, bytes, 128),
                leeway_flag_load(flag, bytes, leeway_flag_snapshot_size()),
            ];
            assert!(statuses.iter().all(|&status| status == LEEWAY_OK));
            assert!(!leeway_status_message(leeway_jump_skip(jump, -1.0)).is_null());
        }
    });
    assert_eq!(play.count_total, 0);

    let freeing = measure(|| unsafe {
        leeway_jump_free(jump);
        leeway_jump_free(twin);
        leeway_moves_free(moves);
        leeway_arc_free(arc);
        leeway_tuner_free(tuner);
        leeway_button_free(button);
        leeway_flag_free(flag);
    });
    assert_eq!(freeing.bytes_current, -creation.bytes_current);
}

#[test]
fn a_jump_is_small() {
    assert!(size_of::<LeewayJump>() <= 192, "{} bytes", size_of::<LeewayJump>());
}
