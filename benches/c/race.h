// The harness of the C and C++ benchmarks. xtask/src/bench describes their input and output.
#ifndef RACE_H
#define RACE_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { GROUND = 1, INPUTS = 15, DOWN = 16, MOVED = 32, ROUNDS = 9 };

static size_t characters, ticks;
static uint8_t* recording;
static double now;
static volatile uint64_t sink;

static inline double read_clock(void* user_data) { return *(double*)user_data; }

static void read_recording(int argc, char** argv) {
    FILE* file = argc == 4 ? fopen(argv[1], "rb") : NULL;
    if (!file) exit(1);
    characters = strtoul(argv[2], NULL, 10);
    ticks = strtoul(argv[3], NULL, 10);
    recording = (uint8_t*)malloc(characters * ticks);
    if (fread(recording, characters, ticks, file) != ticks) exit(1);
    fclose(file);
}

// Defines a function that runs its body once for each character `i` and tick, with `input`.
#define CONTESTANT(name, ...)                            \
    static void name(void) {                             \
        uint64_t total = 0;                              \
        const uint8_t* next = recording;                 \
        const size_t count = characters, length = ticks; \
        const double start = now;                        \
        for (size_t tick = 0; tick < length; tick++) {   \
            now = start + (double)tick * (1.0 / 60);     \
            for (size_t i = 0; i < count; i++) {         \
                const uint8_t input = *next++;           \
                __VA_ARGS__                              \
            }                                            \
        }                                                \
        sink = total;                                    \
    }

static double nanoseconds_each(void (*contestant)(void)) {
    const clock_t start = clock();
    contestant();
    return (double)(clock() - start) * 1e9 / CLOCKS_PER_SEC / (double)(characters * ticks);
}

static void race(const char* name, void (*leeway)(void), void (*baseline)(void)) {
    for (int round = 0; round < ROUNDS; round++) {
        const double ours = nanoseconds_each(leeway);
        printf("bench\t%s\t%f\t%f\n", name, ours, nanoseconds_each(baseline));
    }
}

#endif
