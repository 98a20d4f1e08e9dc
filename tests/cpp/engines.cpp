// The header among other people's macros, and in the forms that engines use. Built as C++17 and
// C++20, with -pedantic-errors.
#include <X11/Xlib.h>

#include <array>
#include <atomic>
#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "../c/check.h"

// Each of these breaks any code that uses its name.
// clang-format off
// Unreal's, and Apple's assertions:
#define check(condition) @
#define checkf(...) @
#define verify(condition) @
#define ensure(condition) @
#define require(...) @
#define TEXT(text) @
#define PI @
#define FORCEINLINE @
#define INDEX_NONE @
// Those of windows.h:
#define min(a, b) @
#define max(a, b) @
#define Yield() @
#define near @
#define far @
#define small @
#define interface @
#define ERROR @
#define DELETE @
#define IN @
#define OUT @
#define OPTIONAL @
#define CONST @
#define GetObject @
#define GetMessage @
// Qt's:
#define signals @
#define slots @
#define emit @
// clang-format on

#include <leeway.hpp>

struct Player {
    leeway::Jump jump;
    leeway::Button dash;
    leeway::Flag swinging;
    leeway::Tuner tuner;
    leeway::Moves moves;
    leeway::JumpArc arc{2, 0.5};
};

struct Movement {
    std::uint8_t on_ground : 1;
    std::uint32_t on_wall : 1;
};

static leeway::Jump pressed() {
    leeway::Jump jump;
    jump.set_button(true);
    return jump;
}

int main() {
    Player player{};
    Movement standing{1, 0}, sliding{0, 1};
    CHECK(pressed().step(0.02, standing.on_ground).jumped());
    CHECK(!pressed().step(0.02, sliding.on_ground).jumped());
    CHECK(pressed().step(0.02, {sliding.on_ground, sliding.on_wall}).kind() ==
          leeway::JumpKind::wall);
    CHECK(player.jump.would_start(standing.on_ground) == leeway::JumpKind::ground);
    CHECK(!player.tuner.step(player.jump, 0.02, standing.on_ground).jumped());
    CHECK(player.arc.step(player.jump, 0.02, standing.on_ground, 0).speed < 0);
#if __cplusplus >= 202002L
    CHECK(pressed().step(0.02, {.grounded = true}).jumped());
    CHECK(!pressed().step(0.02, {.grounded = standing.on_ground, .blocked = true}).jumped());
#endif
}
