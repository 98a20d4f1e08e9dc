// The baseline for Moves: eight moves written by hand, in C that is also C++. It has their taps,
// holds, chord, buffer and priorities, and none of the finer rules.
#ifndef FIGHTER_H
#define FIGHTER_H

#include <stdbool.h>

#include "race.h"

enum { LIGHT, HEAVY, RIGHT, CROUCH, DODGE, BUTTONS };
enum { PARRY, BURST, DASH, FIREBALL, POGO, ROLL, RUN, SLASH, MOVES };

static const char* const BUTTON_NAMES[BUTTONS] = {"light", "heavy", "right", "down", "dodge"};
static const char* const PATTERNS[MOVES] = {"light + heavy",    "hold light, release light",
                                            "right, right",     "down, right, light",
                                            "light while down", "tap dodge",
                                            "hold dodge",       "light"};

typedef struct {
    double time, pressed[BUTTONS], released[BUTTONS], buffer[MOVES];
    bool down[BUTTONS], ran;
} Fighter;

static void fighter_set_button(Fighter* f, int button, bool down) {
    const double time = f->time, since_press = time - f->pressed[button];
    f->down[button] = down;
    (down ? f->pressed : f->released)[button] = time;
    if (!down) {
        if (button == LIGHT && since_press >= 0.2) f->buffer[BURST] = 0.15;
        if (button == DODGE && since_press < 0.2) f->buffer[ROLL] = 0.15;
        return;
    }
    if (button <= HEAVY && time - f->pressed[LIGHT + HEAVY - button] <= 0.05)
        f->buffer[PARRY] = 0.15;
    if (button == RIGHT && since_press <= 0.25) f->buffer[DASH] = 0.15;
    if (button == DODGE) f->ran = false;
    if (button != LIGHT) return;
    const bool crouched = f->pressed[CROUCH] < f->pressed[RIGHT] &&
                          (f->down[CROUCH] || f->pressed[RIGHT] - f->released[CROUCH] <= 0.25);
    if (crouched && time - f->pressed[RIGHT] <= 0.25) f->buffer[FIREBALL] = 0.15;
    f->buffer[f->down[CROUCH] ? POGO : SLASH] = 0.2;
}

// Steps, and takes a move. Gives its bit, or 0.
static unsigned fighter_take(Fighter* f, double delta, unsigned allowed) {
    f->time += delta;
    if (f->down[DODGE] && !f->ran && f->time - f->pressed[DODGE] >= 0.2) {
        f->ran = true;
        f->buffer[RUN] = 0.15;
    }
    for (int move = 0; move < MOVES; move++) f->buffer[move] -= delta;
    for (int move = 0; move < MOVES; move++) {
        const bool may_be_chord = (move == POGO || move == SLASH) && f->buffer[move] > 0.15;
        if (f->buffer[move] <= 0 || may_be_chord || !(allowed >> move & 1)) continue;
        for (int other = 0; other < MOVES; other++) f->buffer[other] = 0;
        return 1U << move;
    }
    return 0;
}

// For each character and tick: 0, or 1 + 2 * a button + whether it goes down.
static uint8_t* keys;

// Seeded play, with this many presses a second.
static void record_keys(unsigned presses) {
    uint8_t* down = (uint8_t*)calloc(characters, 1);
    uint64_t seed = 1;
    if (!keys) keys = (uint8_t*)malloc(characters * ticks);
    for (size_t at = 0; at < characters * ticks; at++) {
        seed = seed * 6364136223846793005U + 1442695040888963407U;
        const unsigned button = (unsigned)(seed >> 33) % BUTTONS,
                       moves = (seed >> 50) % 60 < 2 * (uint64_t)presses;
        down[at % characters] ^= (uint8_t)(moves << button);
        keys[at] =
            (uint8_t)(moves * (1 + 2 * button + ((unsigned)down[at % characters] >> button & 1)));
    }
    free(down);
}

// A contestant whose body also has `key`, and the moves that are `allowed`.
#define FIGHT(name, ...)                                                        \
    CONTESTANT(name, {                                                          \
        const unsigned key = keys[tick * count + i];                            \
        const unsigned allowed = input & GROUND ? 255 : 1 << POGO | 1 << SLASH; \
        __VA_ARGS__                                                             \
    })

static Fighter* fighters;

FIGHT(plain_moves, {
    if (key) fighter_set_button(&fighters[i], (int)(key - 1) / 2, (key - 1) % 2);
    total += fighter_take(&fighters[i], 1.0 / 60, allowed);
})

static void race_moves(void (*leeway)(void)) {
    fighters = (Fighter*)calloc(characters, sizeof *fighters);
    record_keys(0);
    race("Moves: eight, idle", leeway, plain_moves);
    record_keys(10);
    race("Moves: eight, mashed", leeway, plain_moves);
}

#endif
