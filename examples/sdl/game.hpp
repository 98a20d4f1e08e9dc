// The game without its window: events in, one fixed tick at a time.
#ifndef GAME_HPP
#define GAME_HPP

#include <SDL.h>

#include <algorithm>
#include <leeway.hpp>
#include <vector>

constexpr double TICK = 1.0 / 60;
constexpr auto DT = static_cast<float>(TICK);
constexpr float RUN_SPEED = 300, DASH_SPEED = 800, JUMP_HEIGHT = 115;
constexpr int DASH_TICKS = 9, DASH_COOLDOWN_TICKS = 36, REWIND_TICKS = 600;
constexpr SDL_FPoint START{60, 400};
constexpr SDL_FRect LEDGES[] = {{0, 400, 260, 80}, {450, 400, 350, 80}, {600, 310, 120, 10}};

// Everything that a rewind restores. It is a plain value, Leeway's objects included. The position
// is the feet's, with y down; the speed is the arc's, with up positive.
struct Body {
    float x = START.x, y = START.y, facing = 1;
    double speed = 0;
    bool on_floor = false;
    int tick = 0, dashed_at = -DASH_COOLDOWN_TICKS;
    leeway::Jump jump;
    leeway::JumpArc arc{JUMP_HEIGHT, 0.38};
    leeway::Button dash;

    // The simulation's own time, which rewinds with it.
    [[nodiscard]] double now() const { return tick * TICK; }
};

class Game {
  public:
    Body body;
    bool forgiving = true, rewinding = false;
    leeway::Tuner tuner;

    // Events, unlike polling, catch a tap between two ticks.
    void handle(const SDL_Event& event) {
        if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            resync();
        }
        if ((event.type != SDL_KEYDOWN && event.type != SDL_KEYUP) || event.key.repeat) return;
        const bool down = event.type == SDL_KEYDOWN;
        switch (event.key.keysym.sym) {
            case SDLK_LEFT:
                left_ = down;
                break;
            case SDLK_RIGHT:
                right_ = down;
                break;
            case SDLK_SPACE:
                body.jump.set_button(jump_down_ = down);
                break;
            case SDLK_x:
                body.dash.set_at(body.now(), dash_down_ = down);
                break;
            case SDLK_r:
                rewinding = down;
                break;
            case SDLK_f:
                forgive(forgiving != down);
                break;
            default:
                break;
        }
    }

    void tick() { rewinding ? rewind() : advance(); }

  private:
    void advance() {
        history_[static_cast<size_t>(body.tick % REWIND_TICKS)] = body;
        remembered_ = std::min(remembered_ + 1, REWIND_TICKS);
        const bool ready = body.tick - body.dashed_at >= DASH_COOLDOWN_TICKS;
        if (ready && body.dash.consume_at(body.now(), forgiving ? 0.12 : 0))
            body.dashed_at = body.tick;

        const bool dashing = body.tick - body.dashed_at < DASH_TICKS;
        leeway::Inputs inputs{body.on_floor && body.speed <= 0};
        inputs.blocked = dashing;
        const leeway::Events events = tuner.step(body.jump, TICK, inputs);
        body.speed = dashing ? 0 : body.arc.step(TICK, events, body.speed);

        move(dashing);
        body.tick++;
    }

    void move(bool dashing) {
        const float direction = static_cast<float>(right_ - left_), from = body.y;
        if (direction != 0 && !dashing) body.facing = direction;
        body.x += (dashing ? body.facing * DASH_SPEED : direction * RUN_SPEED) * DT;
        body.x = std::clamp(body.x, 12.F, 788.F);
        body.y -= static_cast<float>(body.speed * TICK);

        body.on_floor = false;
        for (const SDL_FRect& ledge : LEDGES) {
            const bool above = body.x > ledge.x - 12 && body.x < ledge.x + ledge.w + 12;
            if (above && from <= ledge.y && body.y >= ledge.y) {
                body.y = ledge.y;
                body.speed = 0;
                body.on_floor = true;
            }
        }
        if (body.y > 900) {
            body.x = START.x;
            body.y = START.y;
            body.speed = 0;
            body.jump.reset();
            body.arc.reset();
        }
    }

    void rewind() {
        if (remembered_ == 0) return;
        remembered_--;
        body = history_[static_cast<size_t>((body.tick - 1) % REWIND_TICKS)];
        // The player's fingers and choices did not rewind.
        resync();
        forgive(forgiving);
    }

    void resync() {
        body.jump.resync_button(jump_down_);
        body.dash.resync(dash_down_);
    }

    void forgive(bool on) {
        forgiving = on;
        body.jump.apply_preset(leeway::Preset::action);
        if (on) return;
        body.jump.set(leeway::setting::coyote_time, 0);
        body.jump.set(leeway::setting::buffer_time, 0);
    }

    bool left_ = false, right_ = false, jump_down_ = false, dash_down_ = false;
    std::vector<Body> history_{REWIND_TICKS};
    int remembered_ = 0;
};

#endif
