// A combo window: an attack soon after a swing continues the combo.
#include <cstdio>
#include <leeway.hpp>

int main() {
    double now = 0;
    leeway::Button attack([&now] { return now; });
    leeway::Flag swinging(false, [&now] { return now; });

    int combo = 0, swing_ends = 0;
    for (int tick = 0; tick < 150; tick++) {
        now = tick / 60.0;
        attack.set(tick == 0 || tick == 17 || tick == 50 || tick == 120);
        swinging.set(tick < swing_ends);

        if (!swinging.get() && attack.consume(0.1)) {
            combo = swinging.had_value(true, 0.25) ? combo + 1 : 1;
            swing_ends = tick + 20;
            std::printf("hit %d on tick %d\n", combo, tick);
        }
    }
}
