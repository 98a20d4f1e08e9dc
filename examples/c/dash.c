// A buffered dash: a press just before the cooldown ends still dashes.
#include <leeway.h>
#include <stdio.h>

static double game_time(void* user_data) { return *(const double*)user_data; }

int main(void) {
    double now = 0, ready_at = 0;
    LeewayButton* dash = NULL;
    LeewayStatus status = leeway_button_new(game_time, &now, &dash);

    for (int tick = 0; tick < 90 && status == LEEWAY_OK; tick++) {
        now = tick / 60.0;
        status = leeway_button_set(dash, tick == 0 || tick == 26 || tick == 40);
        if (status != LEEWAY_OK || now < ready_at) continue;

        // Consume only when a dash is possible, so that an early press can wait.
        LeewayPress press = 0;
        status = leeway_button_consume(dash, 0.1, &press);
        if (press) {
            printf("dash on tick %d\n", tick);
            ready_at = now + 0.5;
        }
    }

    if (status != LEEWAY_OK) fprintf(stderr, "%s\n", leeway_status_message(status));
    leeway_button_free(dash);
    return status != LEEWAY_OK;
}
