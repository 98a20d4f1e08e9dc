// Rollback: the game is a value. A late input is put right by going back and playing again.
#include <cstdio>
#include <leeway.hpp>
#include <vector>

constexpr double TICK = 1.0 / 60;

struct Game {
    int tick = 0, dashes = 0;
    leeway::Jump jump;
    leeway::Button dash;

    void step(bool jump_down, bool dash_down) {
        jump.set_button(jump_down);
        const bool jumped = jump.step(TICK, tick >= 6).jumped();

        // The game's own time, given to each call, is copied and rolled back with it.
        const double now = tick++ * TICK;
        dash.set_at(now, dash_down);
        if (jumped && dash.consume_at(now, 0.1)) dashes++;
    }

    [[nodiscard]] std::uint32_t checksum() const {
        std::uint32_t sum = 0;
        for (const std::uint8_t byte : jump.save()) sum = sum * 31 + byte;
        for (const std::uint8_t byte : dash.save()) sum = sum * 31 + byte;
        return sum;
    }
};

int main() {
    Game server;
    while (server.tick < 10) server.step(server.tick >= 4, server.tick >= 5);

    // This client guesses that the other player pressed nothing...
    Game game;
    std::vector<Game> history(10);
    while (game.tick < 10) {
        history[static_cast<size_t>(game.tick)] = game;
        game.step(false, false);
    }
    std::printf("guessed: %s\n", game.checksum() == server.checksum() ? "in sync" : "out of sync");

    // ...and then hears of presses on ticks 4 and 5.
    game = history[4];
    while (game.tick < 10) game.step(true, game.tick >= 5);
    std::printf("replayed: %s, %d dash\n",
                game.checksum() == server.checksum() ? "in sync" : "out of sync", game.dashes);
}
