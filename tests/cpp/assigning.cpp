// Assigns a game as often as the argument says. Valgrind counts the allocations.
#include <cstdlib>
#include <leeway.hpp>

struct Game {
    leeway::Jump jump;
    leeway::JumpArc arc{2, 0.5};
    leeway::Button button{[] { return 1.0; }};
    leeway::Flag flag{[] { return 1.0; }};
    leeway::Tuner tuner;
    leeway::Moves moves;
};

int main(int, char** argv) {
    Game game, saved;
    for (long left = std::strtol(argv[1], nullptr, 10); left > 0; left--) {
        saved = game;
        game = saved;
    }
}
