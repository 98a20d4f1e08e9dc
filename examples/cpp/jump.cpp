// A first jump: the same press, tapped and held.
#include <algorithm>
#include <cstdio>
#include <leeway.hpp>

struct Player {
    leeway::Jump jump;
    double height = 0, speed = 0;

    void tick(double delta, bool button_down, bool on_floor) {
        jump.set_button(button_down);
        const leeway::Events events = jump.step(delta, on_floor && speed <= 0);
        if (events.jumped()) speed = 18;
        speed -= (events.is_cut() && speed > 0 ? 150 : 60) * delta;

        height = std::max(0.0, height + speed * delta);
        if (height == 0) speed = 0;
    }
};

int main() {
    for (const int held_ticks : {3, 30}) {
        Player player;
        player.jump.apply_preset(leeway::Preset::casual);
        player.jump.set(leeway::setting::air_jumps, 1);

        double peak = 0;
        for (int tick = 0; tick < 60; tick++) {
            player.tick(1.0 / 60, tick < held_ticks, player.height == 0);
            peak = std::max(peak, player.height);
        }
        std::printf("held for %d ticks: %.1f m\n", held_ticks, peak);
    }
}
