// A move list: one buffer for all of a fighter's buttons.
#include <cstdio>
#include <leeway.hpp>

struct Fighter {
    leeway::Moves moves;
    leeway::MoveButton light = moves.add_button("light"), heavy = moves.add_button("heavy");
    leeway::Move parry = moves.add("light + heavy");
    leeway::Move burst = moves.add("hold light, release light");
    leeway::Move slash = moves.add("light");
    int busy_ticks = 0;

    void tick(double delta, bool light_down, bool heavy_down) {
        moves.set_button(light, light_down);
        moves.set_button(heavy, heavy_down);
        moves.step(delta);

        // Only a parry may interrupt an attack. Other moves wait.
        const leeway::Move move = moves.take(busy_ticks-- > 0 ? parry : leeway::all_moves);
        if (move) busy_ticks = 20;
        if (move == parry) std::puts("parry");
        if (move == burst) std::printf("burst, charged for %.1f s\n", moves.held_time(burst));
        if (move == slash) std::puts("slash");
    }
};

int main() {
    Fighter fighter;
    for (int tick = 0; tick < 120; tick++) {
        fighter.tick(1.0 / 60, tick < 48 || (tick >= 55 && tick < 60), tick >= 57);
    }
}
