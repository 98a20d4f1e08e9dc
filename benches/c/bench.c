// Times the C ABI through the shared library.
#include <leeway.h>

#include "race.h"
#include "timers.h"

enum { MOST = 100000, ROOM = 128 };

static LeewayJump* jumps[MOST];
static LeewayButton* buttons[MOST];
static LeewayFlag* flags[MOST];
static LeewayArc* arcs[MOST];
static double speeds[MOST];
static Timers* timers[MOST];
static Stamped *plain_buttons[MOST], *plain_flags[MOST];
static uint8_t snapshots[MOST][ROOM];
static size_t snapshot_size;

#define JUMP(name, set_button, step, handles)                  \
    CONTESTANT(name, {                                         \
        uint32_t events;                                       \
        set_button((handles)[i], input& DOWN);                 \
        step((handles)[i], 1.0 / 60, input & INPUTS, &events); \
        total += events;                                       \
    })
JUMP(our_jump, leeway_jump_set_button, leeway_jump_step, jumps)
JUMP(plain_jump, timers_set_button, timers_step, timers)

// The arc is given a jump on each press, and a floor stops the body.
CONTESTANT(our_arc, {
    const uint32_t hold = input & DOWN ? LEEWAY_EVENT_HELD : LEEWAY_EVENT_CUT;
    const uint32_t jumped = (input & (DOWN | MOVED)) == (DOWN | MOVED);
    total += leeway_arc_step(arcs[i], 1.0 / 60, hold | jumped, input & GROUND ? 0 : speeds[i],
                             &speeds[i]);
})
#define ARC_STEP(jump, delta, inputs, events)                                                 \
    leeway_jump_step_arc(jump, arcs[i], delta, inputs, input& GROUND ? 0 : speeds[i], events, \
                         &speeds[i])
JUMP(our_jump_and_arc, leeway_jump_set_button, ARC_STEP, jumps)

// A tuner is for the player, so it is timed with one character only.
static LeewayTuner* tuner;
#define WATCHED_STEP(...) leeway_tuner_step(tuner, __VA_ARGS__)
JUMP(our_watched_jump, leeway_jump_set_button, WATCHED_STEP, jumps)

#define BUTTON(name, set, consume, handles)                     \
    CONTESTANT(name, {                                          \
        uint64_t press = 0;                                     \
        set((handles)[i], input& DOWN);                         \
        if (input & GROUND) consume((handles)[i], 0.1, &press); \
        total += press;                                         \
    })
BUTTON(our_button, leeway_button_set, leeway_button_consume, buttons)
BUTTON(plain_button, stamped_press, stamped_consume, plain_buttons)

#define FLAG(name, set, had_value, handles)       \
    CONTESTANT(name, {                            \
        bool had;                                 \
        set((handles)[i], input& GROUND);         \
        had_value((handles)[i], true, 0.1, &had); \
        total += had;                             \
    })
FLAG(our_flag, leeway_flag_set, leeway_flag_had_value, flags)
FLAG(plain_flag, stamped_set, stamped_had_value, plain_flags)

CONTESTANT(our_save, total += input + leeway_jump_save(jumps[i], snapshots[i], snapshot_size);)
CONTESTANT(our_load, total += input + leeway_jump_load(jumps[i], snapshots[i], snapshot_size);)
CONTESTANT(plain_save, total += input + timers_save(timers[i], snapshots[i] + 88, 40);)
CONTESTANT(plain_load, total += input + timers_load(timers[i], snapshots[i] + 88, 40);)

int main(int argc, char** argv) {
    read_recording(argc, argv);
    snapshot_size = leeway_jump_snapshot_size();
    for (size_t i = 0; i < characters; i++) leeway_jump_new(&jumps[i]);
    for (size_t i = 0; i < characters; i++) leeway_button_new(read_clock, &now, &buttons[i]);
    for (size_t i = 0; i < characters; i++) leeway_flag_new(false, read_clock, &now, &flags[i]);
    for (size_t i = 0; i < characters; i++) leeway_arc_new(2.5, 0.4, &arcs[i]);
    for (size_t i = 0; i < characters; i++) timers[i] = timers_new();
    for (size_t i = 0; i < characters; i++) plain_buttons[i] = stamped_new(read_clock, &now);
    for (size_t i = 0; i < characters; i++) plain_flags[i] = stamped_new(read_clock, &now);
    race("Jump: set the button, step", our_jump, plain_jump);
    race("Arc: step", our_arc, plain_jump);
    race("Jump and Arc", our_jump_and_arc, plain_jump);
    if (characters == 1 && leeway_tuner_new(&tuner) == LEEWAY_OK) {
        race("Jump with a Tuner", our_watched_jump, plain_jump);
    }
    race("Button: set, consume", our_button, plain_button);
    race("Flag: set, had value", our_flag, plain_flag);
    race("Jump: save", our_save, plain_save);
    race("Jump: load", our_load, plain_load);
    return 0;
}
