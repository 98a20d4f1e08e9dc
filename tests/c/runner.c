// Replays a tape from standard input through the C ABI. tests/judge describes the format.
#include <inttypes.h>
#include <leeway.h>
#include <string.h>

#include "check.h"

#define ON(op, call) \
    if (strcmp(name, op) == 0) CHECK((call) == LEEWAY_OK)

static LeewayJump* jump;
static LeewayArc* arc;
static LeewayButton* button;
static LeewayFlag* flag;
static LeewayPress press;
static double now, speed;

static double read_clock(void* user_data) { return *(double*)user_data; }

static void free_all(void) {
    leeway_jump_free(jump);
    leeway_arc_free(arc);
    leeway_button_free(button);
    leeway_flag_free(flag);
}

static LeewayStatus renew(void) {
    free_all();
    now = speed = 0;
    press = 0;
    return leeway_jump_new(&jump) | leeway_arc_new(2, 0.5, &arc) |
           leeway_button_new(read_clock, &now, &button) |
           leeway_flag_new(false, read_clock, &now, &flag);
}

int main(void) {
    const size_t j = leeway_jump_snapshot_size(), b = leeway_button_snapshot_size(),
                 f = leeway_flag_snapshot_size(), a = leeway_arc_snapshot_size();
    uint8_t saved[256] = {0};
    char name[32];
    uint32_t number;
    int64_t bits;
    while (scanf("%31s %" SCNu32 " %" SCNd64, name, &number, &bits) == 3) {
        double real, seconds = 0;
        uint32_t events = 0;
        bool yes = false;
        memcpy(&real, &bits, sizeof real);
        if (strcmp(name, "time") == 0) now = real;
        ON("new", renew());
        ON("config", leeway_jump_set(jump, number, real));
        ON("set_button", leeway_jump_set_button(jump, number));
        ON("resync", leeway_jump_resync_button(jump, number));
        ON("step", leeway_jump_step(jump, real, number, &events));
        ON("skip", leeway_jump_skip(jump, real));
        ON("launch", leeway_jump_launch(jump, &yes));
        ON("refill", leeway_jump_refill_air_jumps(jump));
        ON("reset", leeway_jump_reset(jump) | leeway_arc_reset(arc));
        ON("bounce", leeway_jump_bounce(jump, &yes));
        ON("air_jumps_left", leeway_jump_air_jumps_left(jump, &events));
        ON("set_air_jumps_left", leeway_jump_set_air_jumps_left(jump, number));
        ON("waiting", leeway_jump_is_press_waiting(jump, &yes));
        ON("would_start", leeway_jump_would_start(jump, number, &events));
        ON("grace_left", leeway_jump_grace_left(jump, &seconds));
        ON("hold", leeway_jump_hold(jump, &events));
        ON("arc.config", leeway_arc_set(arc, number, real));
        if (strcmp(name, "speed") == 0) speed = real;
        ON("fly", leeway_jump_step_arc(jump, arc, real, number, speed, &events, &speed));
        ON("spring", leeway_jump_launch(jump, &yes) | leeway_arc_launch(arc, real));
        ON("stomp", leeway_jump_bounce(jump, &yes) | leeway_arc_launch(arc, real));
        ON("button.set", leeway_button_set(button, number));
        ON("button.resync", leeway_button_resync(button, number));
        ON("button.peek", leeway_button_peek(button, real, &yes));
        ON("button.consume", leeway_button_consume(button, real, &press));
        if (strcmp(name, "button.consume") == 0) yes = press != 0;
        ON("button.held", leeway_button_is_still_held(button, press, &yes));
        ON("button.hold_time", leeway_button_hold_time(button, &seconds));
        ON("flag.set", leeway_flag_set(flag, number));
        ON("flag.had", leeway_flag_had_value(flag, number, real, &yes));
        ON("flag.kept", leeway_flag_kept_value(flag, number, real, &yes));
        ON("flag.forget", leeway_flag_forget_history(flag));
        ON("save", leeway_jump_save(jump, saved, j) | leeway_button_save(button, saved + j, b) |
                       leeway_flag_save(flag, saved + j + b, f) |
                       leeway_arc_save(arc, saved + j + b + f, a));
        ON("load", leeway_jump_load(jump, saved, j) | leeway_button_load(button, saved + j, b) |
                       leeway_flag_load(flag, saved + j + b, f) |
                       leeway_arc_load(arc, saved + j + b + f, a));
        if (strcmp(name, "saved") == 0) {
            for (size_t i = 0; i < j + b + f + a; i++) printf("%02x", saved[i]);
            printf("\n");
        } else if (strcmp(name, "arc.speed") == 0) {
            memcpy(&bits, &speed, sizeof bits);
            printf("%" PRId64 "\n", bits);
        } else {
            printf("%" PRIu32 "\n", events + yes + (uint32_t)(seconds * 1000));
        }
    }
    free_all();
    return 0;
}
