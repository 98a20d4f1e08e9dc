#include "timers.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

struct Timers {
    double coyote_time, buffer_time, coyote, buffer;
    bool down;
};

Timers* timers_new(void) {
    Timers* timers = malloc(sizeof *timers);
    if (timers) *timers = (Timers){0.1, 0.08, 0, 0, false};
    return timers;
}

uint32_t timers_set_button(Timers* timers, bool down) {
    if (!timers) return 1;
    if (down && !timers->down) timers->buffer = timers->buffer_time;
    timers->down = down;
    return 0;
}

uint32_t timers_step(Timers* timers, double delta, uint32_t inputs, uint32_t* events) {
    if (!timers || !events) return 1;
    timers->coyote = inputs & 1 ? timers->coyote_time : timers->coyote - delta;
    *events = timers->buffer > 0 && timers->coyote > 0;
    timers->buffer -= delta;
    if (*events) timers->buffer = timers->coyote = 0;
    return 0;
}

uint32_t timers_save(const Timers* timers, uint8_t* bytes, size_t size) {
    if (!timers || !bytes || size < sizeof *timers) return 1;
    memcpy(bytes, timers, sizeof *timers);
    return 0;
}

uint32_t timers_load(Timers* timers, const uint8_t* bytes, size_t size) {
    if (!timers || !bytes || size < sizeof *timers) return 1;
    memcpy(timers, bytes, sizeof *timers);
    return 0;
}

struct Stamped {
    double (*clock)(void*);
    void* user_data;
    double stamp;
    bool value;
};

Stamped* stamped_new(double (*clock)(void*), void* user_data) {
    Stamped* stamped = malloc(sizeof *stamped);
    if (stamped) *stamped = (Stamped){clock, user_data, -INFINITY, false};
    return stamped;
}

uint32_t stamped_press(Stamped* button, bool down) {
    if (!button) return 1;
    if (down && !button->value) button->stamp = button->clock(button->user_data);
    button->value = down;
    return 0;
}

uint32_t stamped_consume(Stamped* button, double window, uint64_t* pressed) {
    if (!button || !pressed) return 1;
    *pressed = button->clock(button->user_data) - button->stamp <= window;
    button->stamp = -INFINITY;
    return 0;
}

uint32_t stamped_set(Stamped* flag, bool value) {
    if (!flag) return 1;
    if (value != flag->value) flag->stamp = flag->clock(flag->user_data);
    flag->value = value;
    return 0;
}

uint32_t stamped_had_value(Stamped* flag, bool value, double window, bool* had) {
    if (!flag || !had) return 1;
    *had = flag->value == value || flag->clock(flag->user_data) - flag->stamp <= window;
    return 0;
}
