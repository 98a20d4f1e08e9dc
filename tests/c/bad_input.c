// Tries every function with each kind of bad input. A refused call must give the right status,
// zero its result and change no handle.
#include <leeway.h>
#include <math.h>
#include <string.h>

#include "check.h"

enum { ROOM = 16384, SMALL = 128, NO_SETTING = 99 };

static LeewayJump* jump;
static LeewayArc* arc;
static LeewayButton *button, *clockless_button;
static LeewayFlag *flag, *clockless_flag;
static LeewayTuner* tuner;
static LeewayMoves* moves;
static double now;

static bool yes;
static double real;
static uint32_t bits;
static LeewayPress press;
static uint8_t bytes[ROOM];

typedef struct {
    double settings[3][NO_SETTING];
    uint8_t snapshots[6][SMALL];
    uint8_t moves[LEEWAY_MOVES_SNAPSHOT_SIZE];
    char report[LEEWAY_TEXT_SIZE];
} World;

static double read_clock(void* user_data) { return *(double*)user_data; }

static World observe(void) {
    World world;
    memset(&world, 0, sizeof world);
    for (uint32_t i = 0; !leeway_jump_get(jump, i, &world.settings[0][i]);) i++;
    for (uint32_t i = 0; !leeway_arc_get(arc, i, &world.settings[1][i]);) i++;
    for (uint32_t i = 0; !leeway_moves_get(moves, 1, i, &world.settings[2][i]);) i++;
    CHECK(!leeway_moves_save(moves, world.moves, sizeof world.moves));
    CHECK(!leeway_arc_save(arc, world.snapshots[5], SMALL));
    CHECK(!leeway_jump_save(jump, world.snapshots[0], SMALL));
    CHECK(!leeway_button_save(button, world.snapshots[1], SMALL));
    CHECK(!leeway_button_save(clockless_button, world.snapshots[2], SMALL));
    CHECK(!leeway_flag_save(flag, world.snapshots[3], SMALL));
    CHECK(!leeway_flag_save(clockless_flag, world.snapshots[4], SMALL));
    CHECK(!leeway_tuner_text(tuner, LEEWAY_TEXT_REPORT, world.report, sizeof world.report));
    return world;
}

static bool unchanged(const World* before) {
    const World after = observe();
    return memcmp((const uint8_t*)before, (const uint8_t*)&after, sizeof after) == 0;
}

#define REFUSES(error, call)                   \
    do {                                       \
        const World before = observe();        \
        CHECK((call) == LEEWAY_ERROR_##error); \
        CHECK(unchanged(&before));             \
    } while (0)

#define ZEROES(error, result, call) \
    do {                            \
        (result) = 1;               \
        REFUSES(error, call);       \
        CHECK((result) == 0);       \
    } while (0)

// A function that takes a handle first and a result last: both may be null.
#define NEEDS_BOTH(function, handle, result, ...)                          \
    do {                                                                   \
        ZEROES(NULL_HANDLE, result, function(NULL, __VA_ARGS__&(result))); \
        REFUSES(NULL_POINTER, function(handle, __VA_ARGS__ NULL));         \
    } while (0)

static void null_pointers(void) {
    REFUSES(NULL_POINTER, leeway_button_new(read_clock, &now, NULL));
    REFUSES(NULL_POINTER, leeway_flag_new(true, read_clock, &now, NULL));
    REFUSES(NULL_POINTER, leeway_jump_new(NULL));
    leeway_button_free(NULL);
    leeway_flag_free(NULL);
    leeway_jump_free(NULL);

    REFUSES(NULL_HANDLE, leeway_button_set(NULL, true));
    REFUSES(NULL_HANDLE, leeway_button_set_at(NULL, 1, true));
    REFUSES(NULL_HANDLE, leeway_button_resync(NULL, true));
    NEEDS_BOTH(leeway_button_peek, button, yes, 1, );
    NEEDS_BOTH(leeway_button_peek_at, button, yes, -9, 1, );
    NEEDS_BOTH(leeway_button_consume, button, press, 1, );
    NEEDS_BOTH(leeway_button_consume_at, button, press, 1, 1, );
    NEEDS_BOTH(leeway_button_is_still_held, button, yes, 1, );
    NEEDS_BOTH(leeway_button_hold_time, button, real, );
    NEEDS_BOTH(leeway_button_hold_time_at, button, real, -9, );

    REFUSES(NULL_HANDLE, leeway_flag_set(NULL, true));
    REFUSES(NULL_HANDLE, leeway_flag_set_at(NULL, 1, true));
    REFUSES(NULL_HANDLE, leeway_flag_forget_history(NULL));
    NEEDS_BOTH(leeway_flag_get, flag, yes, );
    NEEDS_BOTH(leeway_flag_had_value, flag, yes, true, 1, );
    NEEDS_BOTH(leeway_flag_had_value_at, flag, yes, -9, true, 1, );
    NEEDS_BOTH(leeway_flag_kept_value, flag, yes, true, 1, );
    NEEDS_BOTH(leeway_flag_kept_value_at, flag, yes, -9, true, 1, );
    NEEDS_BOTH(leeway_flag_last_change, flag, real, &yes, );
    ZEROES(NULL_POINTER, real, leeway_flag_last_change(flag, NULL, &real));
    ZEROES(NULL_POINTER, yes, leeway_flag_last_change(flag, &yes, NULL));

    REFUSES(NULL_HANDLE, leeway_jump_apply_preset(NULL, LEEWAY_PRESET_CASUAL));
    REFUSES(NULL_HANDLE, leeway_jump_set(NULL, LEEWAY_SETTING_AIR_JUMPS, 1));
    REFUSES(NULL_HANDLE, leeway_jump_set_button(NULL, true));
    REFUSES(NULL_HANDLE, leeway_jump_resync_button(NULL, true));
    REFUSES(NULL_HANDLE, leeway_jump_skip(NULL, 1));
    REFUSES(NULL_HANDLE, leeway_jump_refill_air_jumps(NULL));
    REFUSES(NULL_HANDLE, leeway_jump_reset(NULL));
    NEEDS_BOTH(leeway_jump_get_preset, jump, bits, );
    NEEDS_BOTH(leeway_jump_get, jump, real, LEEWAY_SETTING_AIR_JUMPS, );
    NEEDS_BOTH(leeway_jump_step, jump, bits, 0.02, LEEWAY_INPUT_GROUND, );
    NEEDS_BOTH(leeway_jump_launch, jump, yes, );
}

#define CLOCK_FAILS(error, a_button, a_flag)                               \
    do {                                                                   \
        REFUSES(error, leeway_button_set(a_button, false));                \
        ZEROES(error, yes, leeway_button_peek(a_button, 1, &yes));         \
        ZEROES(error, press, leeway_button_consume(a_button, 1, &press));  \
        ZEROES(error, real, leeway_button_hold_time(a_button, &real));     \
        REFUSES(error, leeway_flag_set(a_flag, false));                    \
        ZEROES(error, yes, leeway_flag_had_value(a_flag, true, 1, &yes));  \
        ZEROES(error, yes, leeway_flag_kept_value(a_flag, true, 1, &yes)); \
    } while (0)

static void bad_time(double bad) {
    now = bad;
    CLOCK_FAILS(TIME, button, flag);
    now = 1;
    REFUSES(TIME, leeway_button_set_at(button, bad, false));
    ZEROES(TIME, yes, leeway_button_peek_at(button, bad, 1, &yes));
    ZEROES(TIME, press, leeway_button_consume_at(button, bad, 1, &press));
    ZEROES(TIME, real, leeway_button_hold_time_at(button, bad, &real));
    REFUSES(TIME, leeway_flag_set_at(flag, bad, false));
    ZEROES(TIME, yes, leeway_flag_had_value_at(flag, bad, true, 1, &yes));
    ZEROES(TIME, yes, leeway_flag_kept_value_at(flag, bad, true, 1, &yes));
}

// The time -9 looks like a clock reset, which a refused call must not act on.
static void bad_window(double bad) {
    ZEROES(WINDOW, yes, leeway_button_peek(button, bad, &yes));
    ZEROES(WINDOW, yes, leeway_button_peek_at(button, -9, bad, &yes));
    ZEROES(WINDOW, press, leeway_button_consume(button, bad, &press));
    ZEROES(WINDOW, press, leeway_button_consume_at(button, -9, bad, &press));
    ZEROES(WINDOW, yes, leeway_flag_had_value(flag, true, bad, &yes));
    ZEROES(WINDOW, yes, leeway_flag_had_value_at(flag, -9, true, bad, &yes));
    ZEROES(WINDOW, yes, leeway_flag_kept_value(flag, true, bad, &yes));
    ZEROES(WINDOW, yes, leeway_flag_kept_value_at(flag, -9, true, bad, &yes));
}

static void bad_delta(double bad) {
    ZEROES(DELTA, bits, leeway_jump_step(jump, bad, LEEWAY_INPUT_GROUND, &bits));
    ZEROES(DELTA, bits, leeway_tuner_step(tuner, jump, bad, LEEWAY_INPUT_GROUND, &bits));
    REFUSES(DELTA, leeway_tuner_skip(tuner, jump, bad));
    ZEROES(DELTA, real, leeway_arc_step(arc, bad, 0, 0, &real));
    ZEROES(DELTA, real, leeway_jump_step_arc(jump, arc, bad, 1, 0, &bits, &real));
    REFUSES(DELTA, leeway_moves_step(moves, bad, 1));
    ZEROES(DELTA, press, leeway_moves_advance(moves, 1, bad, &press));
    REFUSES(DELTA, leeway_jump_skip(jump, bad));
}

static void unknown_names_and_ranges(void) {
    ZEROES(UNKNOWN_INPUT, bits, leeway_jump_step(jump, 0.02, 16 | LEEWAY_INPUT_GROUND, &bits));
    ZEROES(UNKNOWN_INPUT, bits, leeway_jump_step(jump, 0, UINT32_MAX, &bits));
    REFUSES(UNKNOWN_PRESET, leeway_jump_apply_preset(jump, LEEWAY_PRESET_CUSTOM));
    REFUSES(UNKNOWN_SETTING, leeway_jump_set(jump, NO_SETTING, 0));
    ZEROES(UNKNOWN_SETTING, real, leeway_jump_get(jump, NO_SETTING, &real));
    REFUSES(SETTING_TIME, leeway_jump_set(jump, LEEWAY_SETTING_COYOTE_TIME, 100));
    REFUSES(SETTING_COUNT, leeway_jump_set(jump, LEEWAY_SETTING_AIR_JUMPS, 1.5));
    REFUSES(SETTING_SWITCH, leeway_jump_set(jump, LEEWAY_SETTING_RELEASE_CANCELS, NAN));
}

static void bad_questions_to_a_tuner(void) {
    static uint32_t numbers[LEEWAY_TIMELINE_SAMPLES];
    static char text[LEEWAY_TEXT_SIZE];
    int64_t change;
    REFUSES(NULL_POINTER, leeway_tuner_new(NULL));
    leeway_tuner_free(NULL);
    REFUSES(NULL_HANDLE, leeway_tuner_skip(NULL, jump, 1));
    REFUSES(NULL_HANDLE, leeway_tuner_skip(tuner, NULL, 1));
    REFUSES(NULL_HANDLE, leeway_tuner_reset(NULL));
    NEEDS_BOTH(leeway_tuner_step, tuner, bits, jump, 0.02, LEEWAY_INPUT_GROUND, );
    ZEROES(NULL_HANDLE, bits, leeway_tuner_step(tuner, NULL, 0.02, 0, &bits));
    ZEROES(UNKNOWN_INPUT, bits, leeway_tuner_step(tuner, jump, 0.02, 16, &bits));
    NEEDS_BOTH(leeway_tuner_count, tuner, bits, LEEWAY_COUNT_LOST, );
    ZEROES(UNKNOWN_QUERY, bits, leeway_tuner_count(tuner, 9, &bits));

    NEEDS_BOTH(leeway_tuner_predict, tuner, change, LEEWAY_SIDE_LATE, 0.1, );
    ZEROES(UNKNOWN_QUERY, change, leeway_tuner_predict(tuner, 2, 0.1, &change));
    ZEROES(WINDOW, change, leeway_tuner_predict(tuner, LEEWAY_SIDE_LATE, NAN, &change));
    ZEROES(BEYOND_HORIZON, change, leeway_tuner_predict(tuner, LEEWAY_SIDE_LATE, 0.26, &change));
    NEEDS_BOTH(leeway_tuner_suggest, tuner, real, LEEWAY_SIDE_LATE, 0.9, &yes, );
    ZEROES(NULL_POINTER, real, leeway_tuner_suggest(tuner, LEEWAY_SIDE_LATE, 0.9, NULL, &real));
    ZEROES(UNKNOWN_QUERY, yes, leeway_tuner_suggest(tuner, 2, 0.9, &yes, &real));
    ZEROES(SHARE, yes, leeway_tuner_suggest(tuner, LEEWAY_SIDE_LATE, NAN, &yes, &real));

    ZEROES(NULL_HANDLE, numbers[24], leeway_tuner_histogram(NULL, 0, true, numbers, 25));
    ZEROES(UNKNOWN_QUERY, numbers[24], leeway_tuner_histogram(tuner, 2, true, numbers, 25));
    ZEROES(BUFFER_TOO_SMALL, numbers[23], leeway_tuner_histogram(tuner, 0, true, numbers, 24));
    REFUSES(NULL_POINTER, leeway_tuner_histogram(tuner, 0, true, NULL, 25));
    ZEROES(NULL_HANDLE, numbers[399], leeway_tuner_timeline(NULL, numbers, 400));
    ZEROES(BUFFER_TOO_SMALL, numbers[398], leeway_tuner_timeline(tuner, numbers, 399));
    REFUSES(NULL_POINTER, leeway_tuner_timeline(tuner, NULL, 400));

    ZEROES(NULL_HANDLE, text[0], leeway_tuner_text(NULL, LEEWAY_TEXT_REPORT, text, sizeof text));
    ZEROES(UNKNOWN_QUERY, text[0], leeway_tuner_text(tuner, 3, text, sizeof text));
    REFUSES(NULL_POINTER, leeway_tuner_text(tuner, LEEWAY_TEXT_REPORT, NULL, sizeof text));
    REFUSES(BUFFER_TOO_SMALL, leeway_tuner_text(tuner, LEEWAY_TEXT_LAST_MISS, text, 0));
    CHECK(leeway_tuner_text(tuner, LEEWAY_TEXT_REPORT, text, sizeof text) == LEEWAY_OK);
    const size_t length = strlen(text);
    CHECK(leeway_tuner_text(tuner, LEEWAY_TEXT_REPORT, text, length + 1) == LEEWAY_OK);
    ZEROES(BUFFER_TOO_SMALL, text[0], leeway_tuner_text(tuner, LEEWAY_TEXT_REPORT, text, length));
}

#define BAD_COPIES(copy, handle)                          \
    do {                                                  \
        REFUSES(NULL_HANDLE, copy(handle, NULL));         \
        REFUSES(NULL_HANDLE, copy(NULL, handle));         \
        const World same = observe();                     \
        CHECK(!copy(handle, handle) && unchanged(&same)); \
    } while (0)

static void bad_copies_and_queries(void) {
    BAD_COPIES(leeway_jump_copy, jump);
    BAD_COPIES(leeway_arc_copy, arc);
    BAD_COPIES(leeway_button_copy, button);
    BAD_COPIES(leeway_flag_copy, flag);
    BAD_COPIES(leeway_tuner_copy, tuner);
    REFUSES(NULL_HANDLE, leeway_tuner_merge(tuner, NULL));
    REFUSES(NULL_HANDLE, leeway_tuner_merge(NULL, tuner));
    REFUSES(MERGE_WITH_ITSELF, leeway_tuner_merge(tuner, tuner));

    NEEDS_BOTH(leeway_jump_bounce, jump, yes, );
    NEEDS_BOTH(leeway_jump_is_press_waiting, jump, yes, );
    NEEDS_BOTH(leeway_jump_would_start, jump, bits, LEEWAY_INPUT_GROUND, );
    NEEDS_BOTH(leeway_jump_grace_left, jump, real, );
    NEEDS_BOTH(leeway_jump_hold, jump, bits, );
    NEEDS_BOTH(leeway_jump_air_jumps_left, jump, bits, );
    ZEROES(UNKNOWN_INPUT, bits, leeway_jump_would_start(jump, 16, &bits));
    REFUSES(NULL_HANDLE, leeway_jump_set_air_jumps_left(NULL, 0));
    REFUSES(AIR_JUMPS_LEFT, leeway_jump_set_air_jumps_left(jump, 1));
    REFUSES(AIR_JUMPS_LEFT, leeway_jump_set_air_jumps_left(jump, 256));
    REFUSES(SETTING_RANGE, leeway_jump_set(jump, LEEWAY_SETTING_ASSIST, 0));
    REFUSES(NULL_POINTER, leeway_stop_is_pause(1, NULL));
    ZEROES(WINDOW, yes, leeway_stop_is_pause(NAN, &yes));
}

static void too_many_jumps_for_a_tuner(void) {
    LeewayJump* crowd[LEEWAY_MAX_WATCHED_JUMPS];
    for (int i = 0; i < LEEWAY_MAX_WATCHED_JUMPS; i++) {
        CHECK(!leeway_jump_new(&crowd[i]) && !leeway_jump_set_button(crowd[i], true));
        CHECK(!leeway_tuner_step(tuner, crowd[i], 0.02, 0, &bits));
    }
    ZEROES(TOO_MANY_JUMPS, bits, leeway_tuner_step(tuner, jump, 0.02, LEEWAY_INPUT_GROUND, &bits));
    REFUSES(TOO_MANY_JUMPS, leeway_tuner_skip(tuner, jump, 1));
    CHECK(!leeway_tuner_step(tuner, crowd[0], 0.02, 0, &bits));
    for (int i = 0; i < LEEWAY_MAX_WATCHED_JUMPS; i++) leeway_jump_free(crowd[i]);
}

static void bad_arcs(void) {
    LeewayArc* made = arc;
    REFUSES(NULL_POINTER, leeway_arc_new(1, 1, NULL));
    REFUSES(ARC_HEIGHT, leeway_arc_new(0, 1, &made));
    REFUSES(ARC_TIME, leeway_arc_new(1, 24, &made));
    CHECK(made == NULL);
    leeway_arc_free(NULL);
    REFUSES(NULL_HANDLE, leeway_arc_set(NULL, LEEWAY_ARC_SETTING_HEIGHT, 1));
    REFUSES(NULL_HANDLE, leeway_arc_launch(NULL, 1));
    REFUSES(NULL_HANDLE, leeway_arc_reset(NULL));
    NEEDS_BOTH(leeway_arc_get, arc, real, LEEWAY_ARC_SETTING_HEIGHT, );
    NEEDS_BOTH(leeway_arc_step, arc, real, 0.02, 0, 1, );
    NEEDS_BOTH(leeway_arc_takeoff_speed, arc, real, );
    NEEDS_BOTH(leeway_arc_gravity, arc, real, );
    NEEDS_BOTH(leeway_arc_air_time, arc, real, );
    NEEDS_BOTH(leeway_jump_step_arc, jump, real, arc, 0.02, 1, 0, &bits, );
    ZEROES(NULL_HANDLE, bits, leeway_jump_step_arc(jump, NULL, 0.02, 1, 0, &bits, &real));
    ZEROES(NULL_POINTER, real, leeway_jump_step_arc(jump, arc, 0.02, 1, 0, NULL, &real));
    ZEROES(UNKNOWN_INPUT, real, leeway_jump_step_arc(jump, arc, 0.02, 16, 0, &bits, &real));
    ZEROES(SPEED, bits, leeway_jump_step_arc(jump, arc, 0.02, 1, NAN, &bits, &real));
    ZEROES(SPEED, real, leeway_arc_step(arc, 0.02, 0, INFINITY, &real));
    ZEROES(SPEED, real, leeway_arc_step(arc, 1e308, 0, 0, &real));
    ZEROES(EVENTS, real, leeway_arc_step(arc, 0.02, LEEWAY_EVENT_JUMPED, 0, &real));
    REFUSES(UNKNOWN_SETTING, leeway_arc_set(arc, NO_SETTING, 1));
    ZEROES(UNKNOWN_SETTING, real, leeway_arc_get(arc, NO_SETTING, &real));
    REFUSES(SETTING_RANGE, leeway_arc_set(arc, LEEWAY_ARC_SETTING_TAP_HEIGHT, 40));
    REFUSES(LAUNCH_HEIGHT, leeway_arc_launch(arc, NAN));
}

#define BAD_SNAPSHOTS(save, load, size, handle)                            \
    do {                                                                   \
        REFUSES(NULL_POINTER, save(handle, NULL, size));                   \
        ZEROES(NULL_HANDLE, bytes[0], save(NULL, bytes, size));            \
        ZEROES(BUFFER_TOO_SMALL, bytes[0], save(handle, bytes, (size)-1)); \
        CHECK(save(handle, bytes, size) == LEEWAY_OK);                     \
        REFUSES(NULL_HANDLE, load(NULL, bytes, size));                     \
        REFUSES(NULL_POINTER, load(handle, NULL, size));                   \
        REFUSES(SNAPSHOT_SIZE, load(handle, bytes, 0));                    \
        REFUSES(SNAPSHOT_SIZE, load(handle, bytes, (size)-1));             \
        REFUSES(SNAPSHOT_SIZE, load(handle, bytes, (size) + 1));           \
        REFUSES(SNAPSHOT_SIZE, load(handle, bytes, SIZE_MAX));             \
        memset(bytes + (size) / 2, 0xff, (size) - (size) / 2);             \
        REFUSES(SNAPSHOT_STATE, load(handle, bytes, size));                \
        bytes[3]++;                                                        \
        REFUSES(SNAPSHOT_VERSION, load(handle, bytes, size));              \
        bytes[2]++;                                                        \
        REFUSES(SNAPSHOT_TYPE, load(handle, bytes, size));                 \
    } while (0)

static void bad_texts(void) {
    // It has no closing zero, so reading past the limit would be noticed.
    char* endless = memset(malloc(LEEWAY_MAX_PATTERN_BYTES + 1), 'a', LEEWAY_MAX_PATTERN_BYTES + 1);
    size_t start, length;
    NEEDS_BOTH(leeway_moves_add_button, moves, bits, "c", );
    ZEROES(NULL_POINTER, bits, leeway_moves_add_button(moves, NULL, &bits));
    ZEROES(NAME_TOO_LONG, bits, leeway_moves_add_button(moves, endless, &bits));
    ZEROES(NOT_UTF8, bits, leeway_moves_add_button(moves, "\xe9", &bits));
    ZEROES(NAME_TAKEN, bits, leeway_moves_add_button(moves, "a", &bits));
    ZEROES(BAD_NAME, bits, leeway_moves_add_button(moves, "a+b", &bits));
    NEEDS_BOTH(leeway_moves_add, moves, press, "a", );
    ZEROES(NULL_POINTER, press, leeway_moves_add(moves, NULL, &press));
    ZEROES(PATTERN_TOO_LONG, press, leeway_moves_add(moves, endless, &press));
    ZEROES(UNKNOWN_NAME, press, leeway_moves_add(moves, "a, xyz", &press));
    NEEDS_BOTH(leeway_moves_find_fault, moves, length, "x", &bits, &start, );
    ZEROES(NULL_POINTER, start, leeway_moves_find_fault(moves, "a, x", NULL, &start, &length));
    ZEROES(NULL_POINTER, bits, leeway_moves_find_fault(moves, "x", &bits, NULL, &length));
    ZEROES(NULL_POINTER, bits, leeway_moves_find_fault(moves, NULL, &bits, &start, &length));
    CHECK(!leeway_moves_find_fault(moves, "a, xy", &bits, &start, &length));
    CHECK(bits == LEEWAY_ERROR_UNKNOWN_NAME && start == 3 && length == 2);
    CHECK(!leeway_moves_find_fault(moves, endless, &bits, &start, &length));
    CHECK(bits == LEEWAY_ERROR_PATTERN_TOO_LONG && length == 0);
    ZEROES(NULL_POINTER, yes, leeway_pattern_uses(NULL, "a", &yes));
    ZEROES(NULL_POINTER, yes, leeway_pattern_uses("a", NULL, &yes));
    REFUSES(NULL_POINTER, leeway_pattern_uses("a", "a", NULL));
    CHECK(!leeway_pattern_uses("a", endless, &yes) && !yes);
    free(endless);
}

static void bad_moves(void) {
    LeewayRecentPress recent[1];
    size_t count;
    REFUSES(NULL_POINTER, leeway_moves_new(NULL));
    leeway_moves_free(NULL);
    BAD_COPIES(leeway_moves_copy, moves);
    REFUSES(NULL_HANDLE, leeway_moves_set(NULL, 1, LEEWAY_MOVE_SETTING_GAP_TIME, 1));
    REFUSES(NULL_HANDLE, leeway_moves_set_newest_wins(NULL, true));
    REFUSES(NULL_HANDLE, leeway_moves_set_button(NULL, 0, true));
    REFUSES(NULL_HANDLE, leeway_moves_resync_button(NULL, 0, true));
    REFUSES(NULL_HANDLE, leeway_moves_step(NULL, 1, 1));
    REFUSES(NULL_HANDLE, leeway_moves_clear(NULL));
    NEEDS_BOTH(leeway_moves_get, moves, real, 1, LEEWAY_MOVE_SETTING_GAP_TIME, );
    NEEDS_BOTH(leeway_moves_get_newest_wins, moves, yes, );
    NEEDS_BOTH(leeway_moves_advance, moves, press, 1, 1, );
    NEEDS_BOTH(leeway_moves_peek, moves, press, LEEWAY_ALL_MOVES, );
    NEEDS_BOTH(leeway_moves_take, moves, press, LEEWAY_ALL_MOVES, );
    NEEDS_BOTH(leeway_moves_is_held, moves, yes, 1, );
    NEEDS_BOTH(leeway_moves_held_time, moves, real, 1, );
    NEEDS_BOTH(leeway_moves_waiting, moves, press, );
    NEEDS_BOTH(leeway_moves_last_taken, moves, press, LEEWAY_ALL_MOVES, );
    NEEDS_BOTH(leeway_moves_why, moves, press, 1, 1, &bits, );
    NEEDS_BOTH(leeway_moves_recent_presses, moves, count, recent, 1, );
    ZEROES(NULL_POINTER, count, leeway_moves_recent_presses(moves, NULL, 1, &count));
    CHECK(!leeway_moves_recent_presses(moves, recent, 1, &count) && count == 1 &&
          recent->button == 1);
    CHECK(strcmp(leeway_why_message(99), "unknown reason") == 0);

    REFUSES(UNKNOWN_BUTTON, leeway_moves_set_button(moves, 2, true));
    REFUSES(UNKNOWN_BUTTON, leeway_moves_resync_button(moves, 256, true));
    REFUSES(UNKNOWN_MOVE, leeway_moves_set(moves, 2, LEEWAY_MOVE_SETTING_GAP_TIME, 1));
    REFUSES(UNKNOWN_SETTING, leeway_moves_set(moves, 1, NO_SETTING, 1));
    REFUSES(SETTING_TIME, leeway_moves_set(moves, LEEWAY_ALL_MOVES, 0, INFINITY));
    ZEROES(SEVERAL_MOVES, real, leeway_moves_get(moves, LEEWAY_ALL_MOVES, 0, &real));
    ZEROES(SEVERAL_MOVES, yes, leeway_moves_is_held(moves, 3, &yes));
    ZEROES(UNKNOWN_MOVE, real, leeway_moves_held_time(moves, 0, &real));
    ZEROES(UNKNOWN_MOVE, bits, leeway_moves_why(moves, 4, 1, &bits, &press));
    BAD_SNAPSHOTS(leeway_moves_save, leeway_moves_load, leeway_moves_snapshot_size(), moves);
}

static void each_status_has_its_own_message(void) {
    const char* unknown = leeway_status_message(UINT32_MAX);
    for (LeewayStatus a = LEEWAY_OK; a <= LEEWAY_ERROR_SNAPSHOT_LIST; a++) {
        CHECK(strcmp(leeway_status_message(a), unknown) != 0);
        for (LeewayStatus b = LEEWAY_OK; b < a; b++) {
            CHECK(strcmp(leeway_status_message(a), leeway_status_message(b)) != 0);
        }
    }
}

static double pressing_clock(void* user_data) {
    CHECK(leeway_button_set_at(*(LeewayButton**)user_data, 5, true) == LEEWAY_OK);
    return 5;
}

static void a_clock_may_call_its_own_handle(void) {
    LeewayButton* own = NULL;
    CHECK(leeway_button_new(pressing_clock, &own, &own) == LEEWAY_OK);
    CHECK(leeway_button_peek(own, 0, &yes) == LEEWAY_OK && yes);
    leeway_button_free(own);
}

int main(void) {
    CHECK(leeway_abi_version() == LEEWAY_ABI_VERSION);
    now = 1;
    CHECK(!leeway_jump_new(&jump) && !leeway_jump_set_button(jump, true));
    CHECK(!leeway_button_new(read_clock, &now, &button) && !leeway_button_set(button, true));
    CHECK(!leeway_flag_new(false, read_clock, &now, &flag) && !leeway_flag_set(flag, true));
    CHECK(!leeway_button_new(NULL, NULL, &clockless_button));
    CHECK(!leeway_flag_new(false, NULL, NULL, &clockless_flag));
    CHECK(!leeway_button_set_at(clockless_button, 1, true));
    CHECK(!leeway_flag_set_at(clockless_flag, 1, true));

    CHECK(!leeway_tuner_new(&tuner) && !leeway_arc_new(2, 0.5, &arc) && !leeway_arc_launch(arc, 3));

    CHECK(!leeway_moves_new(&moves) && !leeway_moves_add_button(moves, "a", &bits));
    CHECK(!leeway_moves_add_button(moves, "b", &bits) && !leeway_moves_add(moves, "a", &press));
    CHECK(!leeway_moves_set_button(moves, 0, true) && !leeway_moves_set_button(moves, 1, true));
    CHECK(!leeway_moves_step(moves, 0.02, 0.02));

    null_pointers();
    bad_questions_to_a_tuner();
    CLOCK_FAILS(NO_CLOCK, clockless_button, clockless_flag);
    const double bad[] = {INFINITY, NAN, -INFINITY, -0.001};
    for (int i = 0; i < 4; i++) {
        if (!isfinite(bad[i])) bad_time(bad[i]);
        if (bad[i] != INFINITY) bad_window(bad[i]);
        bad_delta(bad[i]);
    }
    unknown_names_and_ranges();
    BAD_SNAPSHOTS(leeway_jump_save, leeway_jump_load, leeway_jump_snapshot_size(), jump);
    BAD_SNAPSHOTS(leeway_button_save, leeway_button_load, leeway_button_snapshot_size(), button);
    BAD_SNAPSHOTS(leeway_flag_save, leeway_flag_load, leeway_flag_snapshot_size(), flag);
    BAD_SNAPSHOTS(leeway_arc_save, leeway_arc_load, leeway_arc_snapshot_size(), arc);
    BAD_SNAPSHOTS(leeway_tuner_save, leeway_tuner_load, leeway_tuner_snapshot_size(), tuner);
    bad_copies_and_queries();
    bad_arcs();
    bad_texts();
    bad_moves();
    too_many_jumps_for_a_tuner();
    each_status_has_its_own_message();
    a_clock_may_call_its_own_handle();

    leeway_jump_free(jump);
    leeway_moves_free(moves);
    leeway_arc_free(arc);
    leeway_tuner_free(tuner);
    leeway_button_free(button);
    leeway_button_free(clockless_button);
    leeway_flag_free(flag);
    leeway_flag_free(clockless_flag);
    return 0;
}
