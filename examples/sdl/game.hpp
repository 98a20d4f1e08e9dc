// The game without its window: events in, one fixed tick at a time.
#ifndef GAME_HPP
#define GAME_HPP

#include <SDL.h>

#include <algorithm>
#include <deque>
#include <leeway.hpp>
#include <vector>

constexpr double TICK = 1.0 / 60;
constexpr auto DT = static_cast<float>(TICK);
constexpr float RUN_SPEED = 300, JUMP_SPEED = 640, DASH_SPEED = 800, GRAVITY = 1800;
constexpr int DASH_TICKS = 9, DASH_COOLDOWN_TICKS = 36, REWIND_TICKS = 600;
constexpr SDL_FRect LEDGES[] = {{0, 400, 260, 80}, {450, 400, 350, 80}, {600, 310, 120, 10}};

// Everything of the game's own that a rewind restores. The position is the feet's.
struct Body {
    float x = 60, y = 400, fall_speed = 0, facing = 1;
    bool on_floor = false;
    int tick = 0, dashed_at = -DASH_COOLDOWN_TICKS;
};

class Game {
  public:
    Body body;
    bool forgiving = true, rewinding = false;
    leeway::Tuner tuner;

    Game() = default;
    Game(Game&&) = delete;  // The dash's clock points at this object.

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
                jump_.set_button(jump_down_ = down);
                break;
            case SDLK_x:
                dash_.set(dash_down_ = down);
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
    struct Frame {
        Body body;
        std::vector<std::uint8_t> jump, dash;
    };

    void advance() {
        remember();
        const bool ready = body.tick - body.dashed_at >= DASH_COOLDOWN_TICKS;
        if (ready && dash_.consume(forgiving ? 0.12 : 0)) body.dashed_at = body.tick;

        leeway::Inputs inputs(body.on_floor && body.fall_speed >= 0);
        inputs.blocked = body.tick - body.dashed_at < DASH_TICKS;
        const leeway::Events events = tuner.step(jump_, TICK, inputs);
        body.fall_speed += GRAVITY * (events.is_cut() && body.fall_speed < 0 ? 2.5F : 1) * DT;
        if (events.jumped()) body.fall_speed = -JUMP_SPEED;

        move(inputs.blocked);
        body.tick++;
    }

    void move(bool dashing) {
        const float direction = static_cast<float>(right_ - left_), from = body.y;
        if (direction != 0 && !dashing) body.facing = direction;
        if (dashing) body.fall_speed = 0;
        body.x += (dashing ? body.facing * DASH_SPEED : direction * RUN_SPEED) * DT;
        body.x = std::clamp(body.x, 12.F, 788.F);
        body.y += body.fall_speed * DT;

        body.on_floor = false;
        for (const SDL_FRect& ledge : LEDGES) {
            const bool above = body.x > ledge.x - 12 && body.x < ledge.x + ledge.w + 12;
            if (above && from <= ledge.y && body.y >= ledge.y) {
                body.y = ledge.y;
                body.fall_speed = 0;
                body.on_floor = true;
            }
        }
        if (body.y > 900) {
            body.x = Body().x;
            body.y = Body().y;
            body.fall_speed = 0;
            jump_.reset();
        }
    }

    void remember() {
        if (history_.size() == REWIND_TICKS) history_.pop_front();
        Frame& frame = history_.emplace_back(Frame{body, {}, {}});
        frame.jump.resize(leeway::Jump::snapshot_size());
        frame.dash.resize(leeway::Button::snapshot_size());
        jump_.save(frame.jump.data(), frame.jump.size());
        dash_.save(frame.dash.data(), frame.dash.size());
    }

    void rewind() {
        if (history_.empty()) return;
        const Frame& frame = history_.back();
        body = frame.body;
        jump_.load(frame.jump.data(), frame.jump.size());
        dash_.load(frame.dash.data(), frame.dash.size());
        history_.pop_back();
        resync();  // The player's fingers did not rewind.
    }

    void resync() {
        jump_.resync_button(jump_down_);
        dash_.resync(dash_down_);
    }

    void forgive(bool on) {
        forgiving = on;
        jump_.apply_preset(leeway::Preset::action);
        if (on) return;
        jump_.set(leeway::setting::coyote_time, 0);
        jump_.set(leeway::setting::buffer_time, 0);
    }

    bool left_ = false, right_ = false, jump_down_ = false, dash_down_ = false;
    leeway::Jump jump_;
    // The time callback is the simulation's own time, so it rewinds with the game.
    leeway::Button dash_{[this] { return body.tick * TICK; }};
    std::deque<Frame> history_;
};

#endif
