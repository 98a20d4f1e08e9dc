// Times the C++ wrapper against the same calls made directly, so the ratio is the wrapper's cost.
#include <leeway.hpp>
#include <vector>

#include "race.h"

static std::vector<leeway::Jump> jumps;
static std::vector<leeway::Button> buttons;
static std::vector<leeway::Flag> flags;
static std::vector<leeway::JumpArc> arcs;
static std::vector<double> speeds;
static std::vector<LeewayArc*> c_arcs;
static std::vector<LeewayJump*> c_jumps;
static std::vector<LeewayButton*> c_buttons;
static std::vector<LeewayFlag*> c_flags;

CONTESTANT(cpp_jump, {
    jumps[i].set_button(input & DOWN);
    total += jumps[i].step(1.0 / 60, (input & GROUND) != 0).bits;
})
CONTESTANT(c_jump, {
    uint32_t events;
    leeway_jump_set_button(c_jumps[i], input & DOWN);
    leeway_jump_step(c_jumps[i], 1.0 / 60, input & GROUND, &events);
    total += events;
})

CONTESTANT(cpp_arc, {
    jumps[i].set_button(input & DOWN);
    speeds[i] = arcs[i]
                    .step(jumps[i], 1.0 / 60, (input & GROUND) != 0, input & GROUND ? 0 : speeds[i])
                    .speed;
})
CONTESTANT(c_arc, {
    uint32_t events;
    leeway_jump_set_button(c_jumps[i], input & DOWN);
    leeway_jump_step_arc(c_jumps[i], c_arcs[i], 1.0 / 60, input & GROUND,
                         input & GROUND ? 0 : speeds[i], &events, &speeds[i]);
})

CONTESTANT(cpp_button_and_flag, {
    buttons[i].set(input & DOWN);
    flags[i].set(input & GROUND);
    if (flags[i].had_value(true, 0.1)) total += buttons[i].consume(0.1).token;
})
CONTESTANT(c_button_and_flag, {
    bool had;
    LeewayPress press = 0;
    leeway_button_set(c_buttons[i], input & DOWN);
    leeway_flag_set(c_flags[i], input & GROUND);
    leeway_flag_had_value(c_flags[i], true, 0.1, &had);
    if (had) leeway_button_consume(c_buttons[i], 0.1, &press);
    total += press;
})

int main(int argc, char** argv) {
    read_recording(argc, argv);
    jumps.resize(characters);
    for (size_t i = 0; i < characters; i++) {
        buttons.emplace_back([] { return now; });
        flags.emplace_back([] { return now; });
    }
    for (size_t i = 0; i < characters; i++) leeway_jump_new(&c_jumps.emplace_back());
    for (size_t i = 0; i < characters; i++) {
        leeway_button_new(read_clock, &now, &c_buttons.emplace_back());
        leeway_flag_new(false, read_clock, &now, &c_flags.emplace_back());
    }
    speeds.resize(characters);
    arcs.assign(characters, {2.5, 0.4});
    for (size_t i = 0; i < characters; i++) leeway_arc_new(2.5, 0.4, &c_arcs.emplace_back());
    race("Jump: set the button, step", cpp_jump, c_jump);
    race("Jump and Arc", cpp_arc, c_arc);
    race("Button and Flag", cpp_button_and_flag, c_button_and_flag);
}
