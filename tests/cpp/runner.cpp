// Replays a tape from standard input through the C++ wrapper. tests/judge describes the format.
#include <cstring>
#include <iostream>
#include <leeway.hpp>
#include <string>

#include "../c/check.h"

static double now = 0;

struct World {
    leeway::Jump jump;
    leeway::Button button{[] { return now; }};
    leeway::Flag flag{[] { return now; }};
    leeway::Press press;
};

int main() {
    leeway::set_error_handler([](const leeway::Error& error) { CHECK(!error.message); });
    const size_t j = leeway::Jump::snapshot_size(), b = leeway::Button::snapshot_size(),
                 f = leeway::Flag::snapshot_size();
    uint8_t saved[256] = {};
    World world;
    auto& [jump, button, flag, press] = world;
    std::string op;
    uint32_t number = 0;
    for (int64_t bits = 0; std::cin >> op >> number >> bits;) {
        double real = 0;
        std::memcpy(&real, &bits, sizeof real);
        uint32_t result = 0;
        const leeway::Inputs inputs{(number & 1) != 0, (number & 2) != 0, (number & 4) != 0,
                                    (number & 8) != 0};
        if (op == "new") world = World();
        if (op == "new" || op == "time") now = real;
        if (op == "config") jump.set(leeway::Setting<double>{number}, real);
        if (op == "set_button") jump.set_button(number != 0);
        if (op == "resync") jump.resync_button(number != 0);
        if (op == "step") result = jump.step(real, inputs).bits;
        if (op == "skip") jump.skip(real);
        if (op == "launch") result = jump.launch();
        if (op == "refill") jump.refill_air_jumps();
        if (op == "reset") jump.reset();
        if (op == "button.set") button.set(number != 0);
        if (op == "button.resync") button.resync(number != 0);
        if (op == "button.peek") result = button.peek(real);
        if (op == "button.consume") result = static_cast<bool>(press = button.consume(real));
        if (op == "button.held") result = button.is_still_held(press);
        if (op == "button.hold_time") result = static_cast<uint32_t>(button.hold_time() * 1000);
        if (op == "flag.set") flag.set(number != 0);
        if (op == "flag.had") result = flag.had_value(number != 0, real);
        if (op == "flag.kept") result = flag.kept_value(number != 0, real);
        if (op == "flag.forget") flag.forget_history();
        if (op == "save") {
            CHECK(jump.save(saved, j) && button.save(saved + j, b) && flag.save(saved + j + b, f));
        }
        if (op == "load") {
            CHECK(jump.load(saved, j) && button.load(saved + j, b) && flag.load(saved + j + b, f));
        }
        if (op == "saved") {
            for (size_t i = 0; i < j + b + f; i++) std::printf("%02x", saved[i]);
            std::printf("\n");
        } else {
            std::printf("%u\n", result);
        }
    }
}
