// Replays a tape from standard input through the C++ wrapper. tests/judge describes the format.
#include <cmath>
#include <cstring>
#include <iostream>
#include <leeway.hpp>
#include <string>

#include "../c/check.h"

static double now = 0;

struct World {
    leeway::Jump jump;
    leeway::JumpArc arc{2, 0.5};
    double speed = 0;
    leeway::Button button{[] { return now; }};
    leeway::Flag flag{[] { return now; }};
    leeway::Press press;
    leeway::Moves moves;
    std::optional<double> game_delta;
};

struct Saved {
    leeway::Jump::Snapshot jump;
    leeway::Button::Snapshot button;
    leeway::Flag::Snapshot flag;
    leeway::JumpArc::Snapshot arc;
};

template <class Bytes>
static void print_bytes(const Bytes& bytes) {
    for (size_t i = 0; i < sizeof bytes; i++)
        std::printf("%02x", reinterpret_cast<const uint8_t*>(&bytes)[i]);
    std::printf("\n");
}

int main() {
    leeway::set_error_handler([](const leeway::Error& error) { CHECK(!error.message); });
    Saved saved{};
    leeway::Moves::Snapshot saved_moves{};
    World world;
    auto& [jump, arc, speed, button, flag, press, moves, game_delta] = world;
    std::string op, text;
    uint32_t number = 0;
    for (int64_t bits = 0; std::cin >> op >> number >> bits && std::getline(std::cin, text);) {
        double real = 0;
        std::memcpy(&real, &bits, sizeof real);
        int64_t result = 0;
        const leeway::Inputs inputs{(number & 1) != 0, (number & 2) != 0, (number & 4) != 0,
                                    (number & 8) != 0};
        if (op == "new") world = World();
        if (op == "new" || op == "time") now = real;
        if (op == "config") jump.set(leeway::Setting<double>{{number}}, real);
        if (op == "set_button") jump.set_button(number != 0);
        if (op == "resync") jump.resync_button(number != 0);
        if (op == "step") result = jump.step(real, inputs).bits;
        if (op == "skip") jump.skip(real);
        if (op == "launch") result = jump.launch();
        if (op == "refill") jump.refill_air_jumps();
        if (op == "reset") jump.reset(), arc.reset();
        if (op == "bounce") result = jump.bounce();
        if (op == "air_jumps_left") result = jump.air_jumps_left();
        if (op == "set_air_jumps_left") jump.set_air_jumps_left(static_cast<int>(number));
        if (op == "waiting") result = jump.is_press_waiting();
        if (op == "would_start") result = static_cast<int64_t>(jump.would_start(inputs));
        if (op == "grace_left") result = static_cast<int64_t>(jump.grace_left() * 1000);
        if (op == "hold") result = jump.hold().bits;
        if (op == "arc.config") arc.set(leeway::ArcSetting<double>{{number}}, real);
        if (op == "speed") speed = real;
        if (op == "fly") {
            const leeway::Events events = jump.step(real, inputs);
            speed = arc.step(real, events, speed);
            result = events.bits;
        }
        if (op == "spring") result = arc.launch(real) && jump.launch();
        if (op == "stomp") result = arc.launch(real) && jump.bounce();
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
        const leeway::Move one{LeewayMove{1} << (number % 64)},
            allowed{number ? number : LEEWAY_ALL_MOVES};
        const leeway::Move which{number >> 8 == 63 ? LEEWAY_ALL_MOVES
                                                   : LeewayMove{1} << ((number >> 8) % 64)};
        if (op == "moves.button") moves.add_button(text.substr(1).c_str());
        if (op == "moves.add") moves.add(text.substr(1).c_str());
        if (op == "moves.config")
            moves.set(which, leeway::MoveSetting<double>{{number & 255}}, real);
        if (op == "moves.newest_wins") moves.set_newest_wins(number != 0);
        if (op == "moves.set") moves.set_button({number / 2}, number % 2 == 1);
        if (op == "moves.resync") moves.resync_button({number / 2}, number % 2 == 1);
        if (op == "moves.game_delta") game_delta = real;
        if (op == "moves.step") moves.step(real, std::exchange(game_delta, {}).value_or(real));
        if (op == "moves.peek") result = static_cast<int64_t>(moves.peek(allowed).bits);
        if (op == "moves.take") result = static_cast<int64_t>(moves.take(allowed).bits);
        if (op == "moves.waiting") result = static_cast<int64_t>(moves.waiting().bits);
        if (op == "moves.why") result = moves.why(one).reason;
        if (op == "moves.held") result = moves.is_held(one);
        if (op == "moves.held_time") result = std::lround(moves.held_time(one) * 1000);
        if (op == "moves.clear") moves.clear();
        if (op == "moves.save") saved_moves = moves.save();
        if (op == "moves.load") moves.load(saved_moves);
        if (op == "save") saved = {jump.save(), button.save(), flag.save(), arc.save()};
        if (op == "load") {
            CHECK(jump.load(saved.jump) && button.load(saved.button) && flag.load(saved.flag) &&
                  arc.load(saved.arc));
        }
        if (op == "arc.speed") std::memcpy(&result, &speed, sizeof result);
        if (op == "saved") {
            print_bytes(saved);
        } else if (op == "moves.saved") {
            print_bytes(saved_moves);
        } else {
            std::cout << result << '\n';
        }
    }
}
