// Times Moves, and a whole character, through the C ABI.
#include <leeway.h>

#include "fighter.h"
#include "timers.h"

enum { MOST = 1000 };

static LeewayMoves* lists[MOST];
static LeewayJump* jumps[MOST];
static LeewayArc* arcs[MOST];
static Timers* timers[MOST];
static double speeds[MOST];

static LeewayMove our_take(LeewayMoves* moves, unsigned key, unsigned allowed) {
    LeewayMove move = 0;
    if (key) leeway_moves_set_button(moves, (key - 1) / 2, (key - 1) % 2);
    leeway_moves_advance(moves, 1.0 / 60, 1.0 / 60, &move);
    if (move & allowed) leeway_moves_take(moves, allowed, &move);
    return move;
}

FIGHT(our_moves, total += our_take(lists[i], key, allowed);)

FIGHT(our_character, {
    uint32_t events;
    leeway_jump_set_button(jumps[i], input & DOWN);
    leeway_jump_step_arc(jumps[i], arcs[i], 1.0 / 60, input & INPUTS,
                         input & GROUND ? 0 : speeds[i], &events, &speeds[i]);
    total += events + our_take(lists[i], key, allowed);
})

FIGHT(plain_character, {
    uint32_t jumped;
    timers_set_button(timers[i], input & DOWN);
    timers_step(timers[i], 1.0 / 60, input & INPUTS, &jumped);
    const double speed = input & GROUND ? 0 : speeds[i];
    speeds[i] = jumped ? 12 : speed - (speed <= 0 ? 45.0 : input & DOWN ? 30.0 : 75.0) / 60;
    if (key) fighter_set_button(&fighters[i], (int)(key - 1) / 2, (key - 1) % 2);
    total += jumped + fighter_take(&fighters[i], 1.0 / 60, allowed);
})

// The slowest kinds of list that a random search found: 63 moves of eight parts on a few buttons,
// whose windows are wide enough that every remembered press counts. The baseline is a frame at 60
// Hz.
static void race_the_worst(const char* name, const char* pair, uint32_t buttons, uint32_t changes) {
    enum { STEPS = 200 };
    char pattern[LEEWAY_MAX_PATTERN_BYTES];
    LeewayMoves* moves;
    LeewayMove move;
    uint32_t button = 0;
    leeway_moves_new(&moves);
    for (char letter[] = "a"; letter[0] <= 'd'; letter[0]++)
        leeway_moves_add_button(moves, letter, &button);
    snprintf(pattern, sizeof pattern, "%s,%s,%s,%s", pair, pair, pair, pair);
    for (int rank = 0; rank < LEEWAY_MAX_MOVES; rank++) leeway_moves_add(moves, pattern, &move);
    leeway_moves_set(moves, LEEWAY_ALL_MOVES, LEEWAY_MOVE_SETTING_GAP_TIME, 1);
    leeway_moves_set(moves, LEEWAY_ALL_MOVES, LEEWAY_MOVE_SETTING_CHORD_TIME, 1);
    for (int round = 0; round < ROUNDS; round++) {
        const clock_t start = clock();
        for (int step = 0; step < STEPS; step++) {
            for (uint32_t change = 0; change < changes; change++, button++) {
                leeway_moves_set_button(moves, button / 2 % buttons, button % 2);
            }
            leeway_moves_step(moves, 1.0 / 60, 1.0 / 60);
        }
        printf("bench\t%s\t%f\t%f\n", name,
               (double)(clock() - start) * 1e9 / CLOCKS_PER_SEC / STEPS, 1e9 / 60);
    }
    leeway_moves_free(moves);
}

int main(int argc, char** argv) {
    uint32_t button;
    LeewayMove move;
    read_recording(argc, argv);
    for (size_t i = 0; i < characters; i++) {
        leeway_moves_new(&lists[i]);
        for (int b = 0; b < BUTTONS; b++)
            leeway_moves_add_button(lists[i], BUTTON_NAMES[b], &button);
        for (int m = 0; m < MOVES; m++) leeway_moves_add(lists[i], PATTERNS[m], &move);
    }
    for (size_t i = 0; i < characters; i++) leeway_jump_new(&jumps[i]);
    for (size_t i = 0; i < characters; i++) leeway_arc_new(2.5, 0.4, &arcs[i]);
    for (size_t i = 0; i < characters; i++) timers[i] = timers_new();
    race_moves(our_moves);
    record_keys(2);
    race("A whole character", our_character, plain_character);
    if (characters == 1) {
        race_the_worst("Moves: the worst chords, against a frame", "a+b,a+b", 2, 2);
        race_the_worst("Moves: the worst releases, against a frame", "tap a,release a", 1, 2);
        race_the_worst("Moves: 64 changes a step, against a frame", "a+b+c+d,a+b+c+d", 4, 64);
    }
    return 0;
}
