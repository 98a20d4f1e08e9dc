// The window, the fixed-tick loop and the drawing. It prints the tuner's report when it closes.
#include <cstdio>
#include <string>

#include "game.hpp"

static void draw(SDL_Window* window, SDL_Renderer* renderer, const Game& game) {
    const std::string title =
        std::string("Arrows run, Space jumps, X dashes, R rewinds, F: forgiveness ") +
        (game.forgiving ? "on" : "OFF");
    if (title != SDL_GetWindowTitle(window)) SDL_SetWindowTitle(window, title.c_str());

    SDL_SetRenderDrawColor(renderer, game.rewinding ? 70 : 28, 33, 48, 255);
    SDL_RenderClear(renderer);
    SDL_SetRenderDrawColor(renderer, 70, 80, 107, 255);
    for (const SDL_FRect& ledge : LEDGES) SDL_RenderFillRectF(renderer, &ledge);
    const SDL_FRect player{game.body.x - 12, game.body.y - 32, 24, 32};
    SDL_SetRenderDrawColor(renderer, game.forgiving ? 106 : 255, 176, game.forgiving ? 255 : 94,
                           255);
    SDL_RenderFillRectF(renderer, &player);
    SDL_RenderPresent(renderer);
}

int main(int, char**) {
    SDL_Window* window = nullptr;
    SDL_Renderer* renderer = nullptr;
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    if (SDL_Init(SDL_INIT_VIDEO) || SDL_CreateWindowAndRenderer(800, 480, 0, &window, &renderer)) {
        std::fprintf(stderr, "SDL: %s\n", SDL_GetError());
        return 1;
    }
    Game game;
    double simulated = SDL_GetTicks() / 1000.0;
    for (bool running = true; running; SDL_Delay(1)) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            running &= event.type != SDL_QUIT;
            game.handle(event);
        }
        const double now = SDL_GetTicks() / 1000.0;
        simulated = std::max(simulated, now - 0.25);  // Do not catch up on a long stall.
        while (simulated + TICK <= now) {
            game.tick();
            simulated += TICK;
        }
        draw(window, renderer, game);
    }
    std::puts(game.tuner.report().c_str());
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return 0;
}
