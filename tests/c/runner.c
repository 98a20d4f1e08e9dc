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
static LeewayMoves* moves;
static LeewayPress press;
static double now, speed, game_delta;

static double read_clock(void* user_data) { return *(double*)user_data; }

static void free_all(void) {
    leeway_jump_free(jump);
    leeway_moves_free(moves);
    leeway_arc_free(arc);
    leeway_button_free(button);
    leeway_flag_free(flag);
}

static LeewayStatus renew(void) {
    free_all();
    now = speed = 0;
    game_delta = -1;
    press = 0;
    return leeway_jump_new(&jump) | leeway_moves_new(&moves) | leeway_arc_new(2, 0.5, &arc) |
           leeway_button_new(read_clock, &now, &button) |
           leeway_flag_new(false, read_clock, &now, &flag);
}

static void print_bytes(const uint8_t* bytes, size_t size) {
    for (size_t i = 0; i < size; i++) printf("%02x", bytes[i]);
    printf("\n");
}

static void on_moves(const char* name, uint32_t number, double real, const char* text) {
    static uint8_t saved[LEEWAY_MOVES_SNAPSHOT_SIZE];
    const LeewayMove one = (LeewayMove)1 << (number % 64),
                     allowed = number ? number : LEEWAY_ALL_MOVES;
    const LeewayMove which =
        number >> 8 == 63 ? LEEWAY_ALL_MOVES : (LeewayMove)1 << ((number >> 8) % 64);
    LeewayMove result = 0, other;
    uint32_t why = 0, added;
    double seconds = 0;
    bool yes = false;
    ON("moves.button", leeway_moves_add_button(moves, text, &added));
    ON("moves.add", leeway_moves_add(moves, text, &other));
    ON("moves.config", leeway_moves_set(moves, which, number & 255, real));
    ON("moves.newest_wins", leeway_moves_set_newest_wins(moves, number));
    ON("moves.set", leeway_moves_set_button(moves, number / 2, number % 2));
    ON("moves.resync", leeway_moves_resync_button(moves, number / 2, number % 2));
    ON("moves.step", leeway_moves_advance(moves, real, game_delta < 0 ? real : game_delta, &other));
    if (strcmp(name, "moves.step") == 0) game_delta = -1;
    if (strcmp(name, "moves.game_delta") == 0) game_delta = real;
    ON("moves.peek", leeway_moves_peek(moves, allowed, &result));
    ON("moves.take", leeway_moves_take(moves, allowed, &result));
    ON("moves.waiting", leeway_moves_waiting(moves, &result));
    ON("moves.why", leeway_moves_why(moves, one, LEEWAY_ALL_MOVES, &why, &other));
    ON("moves.held", leeway_moves_is_held(moves, one, &yes));
    ON("moves.held_time", leeway_moves_held_time(moves, one, &seconds));
    ON("moves.clear", leeway_moves_clear(moves));
    ON("moves.save", leeway_moves_save(moves, saved, sizeof saved));
    ON("moves.load", leeway_moves_load(moves, saved, sizeof saved));
    if (strcmp(name, "moves.saved") == 0) {
        print_bytes(saved, sizeof saved);
    } else {
        printf("%" PRIu64 "\n", result + why + yes + (uint32_t)(seconds * 2000 + 1) / 2);
    }
}

int main(void) {
    const size_t j = leeway_jump_snapshot_size(), b = leeway_button_snapshot_size(),
                 f = leeway_flag_snapshot_size(), a = leeway_arc_snapshot_size();
    uint8_t saved[256] = {0};
    char name[32], rest[300];
    uint32_t number;
    int64_t bits;
    while (scanf("%31s %" SCNu32 " %" SCNd64, name, &number, &bits) == 3 &&
           fgets(rest, sizeof rest, stdin)) {
        double real, seconds = 0;
        uint32_t events = 0;
        bool yes = false;
        memcpy(&real, &bits, sizeof real);
        if (strncmp(name, "moves.", 6) == 0) {
            rest[strcspn(rest, "\n")] = 0;
            on_moves(name, number, real, rest + (rest[0] == ' '));
            continue;
        }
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
            print_bytes(saved, j + b + f + a);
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
