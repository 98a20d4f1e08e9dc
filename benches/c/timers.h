// The baselines: what a game maker would write, behind the same kind of call as Leeway. They are
// built as a shared library, check their pointers and return a status.
#ifndef TIMERS_H
#define TIMERS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// Two countdown timers.
typedef struct Timers Timers;
Timers* timers_new(void);
uint32_t timers_set_button(Timers* timers, bool down);
uint32_t timers_step(Timers* timers, double delta, uint32_t inputs, uint32_t* events);
uint32_t timers_save(const Timers* timers, uint8_t* bytes, size_t size);
uint32_t timers_load(Timers* timers, const uint8_t* bytes, size_t size);

// A value with a timestamp, used as a button or as a flag.
typedef struct Stamped Stamped;
Stamped* stamped_new(double (*clock)(void*), void* user_data);
uint32_t stamped_press(Stamped* button, bool down);
uint32_t stamped_consume(Stamped* button, double window, uint64_t* pressed);
uint32_t stamped_set(Stamped* flag, bool value);
uint32_t stamped_had_value(Stamped* flag, bool value, double window, bool* had);

#ifdef __cplusplus
}
#endif

#endif
