// Times the C++ wrapper's Moves against the same moves written by hand.
#include <leeway.hpp>
#include <vector>

#include "fighter.h"

static std::vector<leeway::Moves> lists;

FIGHT(our_moves, {
    if (key) lists[i].set_button({(key - 1) / 2}, (key - 1) % 2);
    lists[i].step(1.0 / 60);
    total += lists[i].take({allowed}).bits;
})

int main(int argc, char** argv) {
    read_recording(argc, argv);
    leeway::Moves moves;
    for (const char* name : BUTTON_NAMES) moves.add_button(name);
    for (const char* pattern : PATTERNS) moves.add(pattern);
    lists.assign(characters, moves);
    race_moves(our_moves);
}
