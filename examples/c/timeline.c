// Plays four timelines with and without Leeway, and draws them. `cargo xtask demo` runs it.
#include <leeway.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TICKS = 60 };
static const double DELTA = 1.0 / 60, GRAVITY = 60, JUMP_SPEED = 18;

typedef struct {
    const char* title;
    double start_height;
    int ledge_tick;      // the floor ends here
    const char* button;  // one character a tick; '#' is down
} Story;

static void check(LeewayStatus status) {
    if (status == LEEWAY_OK) return;
    fprintf(stderr, "leeway: %s\n", leeway_status_message(status));
    exit(1);
}

static bool is_down(const Story* story, int tick) {
    return tick >= 0 && (size_t)tick < strlen(story->button) && story->button[tick] == '#';
}

static char draw(uint32_t events, bool grounded, double speed) {
    if (events & LEEWAY_EVENT_JUMPED) return 'J';
    if (grounded) return '_';
    return speed > 0 ? '/' : '\\';
}

// Without a LeewayJump, a press counts only on the ground and on its own tick.
static void play(const Story* story, LeewayJump* jump) {
    double height = story->start_height, speed = 0, peak = 0;
    int jumps = 0;
    printf("  %-8s", jump ? "Leeway" : "without");
    for (int tick = 0; tick < TICKS; tick++) {
        const bool has_floor = tick < story->ledge_tick, down = is_down(story, tick);
        if (has_floor && height <= 0) height = speed = 0;
        const bool on_floor = has_floor && height == 0;

        uint32_t events = 0;
        if (jump) {
            const bool grounded = on_floor && speed <= 0;
            check(leeway_jump_set_button(jump, down));
            check(leeway_jump_step(jump, DELTA, grounded ? LEEWAY_INPUT_GROUND : 0, &events));
        } else if (on_floor && down && !is_down(story, tick - 1)) {
            events = LEEWAY_EVENT_GROUND_JUMP;
        }
        if (events & LEEWAY_EVENT_JUMPED) speed = JUMP_SPEED;
        const bool cut_short = (events & LEEWAY_EVENT_CUT) && speed > 0;
        speed -= GRAVITY * (cut_short ? 3 : 1) * DELTA;

        height += speed * DELTA;
        if (events & LEEWAY_EVENT_JUMPED) jumps++;
        if (jumps && height > peak) peak = height;
        putchar(draw(events, on_floor, speed));
    }
    if (jumps) {
        printf("  %d jump%s, %.1f m\n", jumps, jumps == 1 ? "" : "s", peak);
    } else {
        printf("  no jump\n");
    }
}

int main(void) {
    const Story stories[] = {
        {"An early press, 3 ticks before landing", 1.2, TICKS, ".........######################"},
        {"A late press, 4 ticks after the ledge", 0, 12, "...............######################"},
        {"A tap", 0, TICKS, "....###"},
        {"A mash: each landing jumps at once, and each tap is a short hop", 0, TICKS,
         "....##...##...##...##...##...##...##...##...##...##...##"},
    };
    printf("One column is a 60 Hz tick.  # button down  _ ground  J jump  / rising  \\ falling\n");
    for (size_t i = 0; i < sizeof stories / sizeof *stories; i++) {
        printf("\n%s\n  %-8s", stories[i].title, "button");
        for (int tick = 0; tick < TICKS; tick++) putchar(is_down(&stories[i], tick) ? '#' : '.');
        putchar('\n');
        play(&stories[i], NULL);

        LeewayJump* jump = NULL;
        check(leeway_jump_new(&jump));
        play(&stories[i], jump);
        leeway_jump_free(jump);
    }
    return 0;
}
