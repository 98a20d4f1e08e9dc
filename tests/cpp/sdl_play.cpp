// Plays the SDL demo with scripted key events.
#define SDL_MAIN_HANDLED
#include "../../examples/sdl/game.hpp"
#include "../c/check.h"

static void key(Game& game, SDL_Keycode code, bool down) {
    SDL_Event event{};
    event.type = down ? SDL_KEYDOWN : SDL_KEYUP;
    event.key.keysym.sym = code;
    game.handle(event);
}

static void tap(Game& game, SDL_Keycode code) {
    key(game, code, true);
    key(game, code, false);
}

// Returns the greatest height above the ledge.
static float run(Game& game, int ticks) {
    float peak = 0;
    for (int tick = 0; tick < ticks; tick++) {
        game.tick();
        peak = std::max(peak, 400 - game.body.y);
    }
    return peak;
}

static void run_off_the_ledge(Game& game, int ticks_after) {
    key(game, SDLK_RIGHT, true);
    do game.tick();
    while (game.body.on_floor);
    run(game, ticks_after);
}

static bool a_jump_clears_the_gap(Game& game) {
    key(game, SDLK_SPACE, true);
    run(game, 45);
    key(game, SDLK_SPACE, false);
    return game.body.on_floor && game.body.x > 450;
}

int main() {
    for (const bool forgiving : {true, false}) {
        Game game;
        if (!forgiving) tap(game, SDLK_f);
        run_off_the_ledge(game, 4);
        CHECK(a_jump_clears_the_gap(game) == forgiving);
        CHECK(game.tuner.last_miss() == (forgiving ? "" : "83 ms too late"));
    }

    Game hopper;
    run(hopper, 2);
    tap(hopper, SDLK_SPACE);
    const float tapped = run(hopper, 60);
    key(hopper, SDLK_SPACE, true);
    CHECK(std::abs(tapped / JUMP_HEIGHT - 0.4) < 0.01);

    // A rewind in mid-air goes on along the same arc.
    run(hopper, 10);
    const float then = hopper.body.y;
    key(hopper, SDLK_r, true);
    run(hopper, 5);
    key(hopper, SDLK_r, false);
    run(hopper, 5);
    CHECK(hopper.body.y == then && std::abs(run(hopper, 60) / JUMP_HEIGHT - 1) < 0.01);

    // Far too late, until a rewind brings back the coyote time.
    Game traveller;
    run_off_the_ledge(traveller, 20);
    key(traveller, SDLK_r, true);
    run(traveller, 17);
    key(traveller, SDLK_r, false);
    CHECK(!traveller.body.on_floor && a_jump_clears_the_gap(traveller));

    Game dasher;
    tap(dasher, SDLK_x);
    run(dasher, DASH_COOLDOWN_TICKS - 4);
    tap(dasher, SDLK_x);
    run(dasher, 6);
    CHECK(dasher.body.dashed_at == DASH_COOLDOWN_TICKS);
}
