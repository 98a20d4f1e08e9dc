// A first jump: held, it is 2.5 m high at any tick rate, and a tap is lower.
#include <algorithm>
#include <cstdio>
#include <leeway.hpp>

struct Player {
    leeway::Jump jump;
    leeway::JumpArc arc{2.5, 0.4};  // 2.5 m high, in 0.4 s
    double height = 0, speed = 0;

    void tick(double delta, bool button_down, bool on_floor) {
        jump.set_button(button_down);
        const leeway::Events events = jump.step(delta, on_floor && speed <= 0);
        speed = arc.step(delta, events, speed);

        height = std::max(0.0, height + speed * delta);
        if (height == 0) speed = 0;
    }
};

// The same with the game's own physics, whose height depends on the tick rate.
struct PlainPlayer : Player {
    void tick(double delta, bool button_down, bool on_floor) {
        jump.set_button(button_down);
        const leeway::Events events = jump.step(delta, on_floor && speed <= 0);
        if (events.jumped()) speed = 18;
        speed -= (events.is_cut() && speed > 0 ? 150 : 60) * delta;
        height = std::max(0.0, height + speed * delta);
    }
};

template <class Kind>
static double peak(int rate, double hold) {
    Kind player;
    player.jump.apply_preset(leeway::Preset::casual);
    player.jump.set(leeway::setting::air_jumps, 1);
    player.arc.set(leeway::arc_setting::apex_hang, 0.2);

    double top = 0;
    for (int tick = 0; tick < rate; tick++) {
        player.tick(1.0 / rate, tick < hold * rate, player.height == 0);
        top = std::max(top, player.height);
    }
    return top;
}

int main() {
    for (const int rate : {30, 120}) {
        std::printf("%d Hz: held %.2f m, tapped %.2f m, without an arc %.2f m\n", rate,
                    peak<Player>(rate, 1), peak<Player>(rate, 0.09), peak<PlainPlayer>(rate, 1));
    }
}
