// What goes into a step of a Jump, and what comes out.
#pragma once

#include "detail.hpp"

namespace leeway {

namespace detail {
template <class T>
using IfInteger = std::enable_if_t<std::is_integral_v<T>, int>;
}  // namespace detail

/// A bool that braces also accept from a bit-field. A step refuses a number other than 0 and 1,
/// since that is most likely a set of LEEWAY_INPUT_* bits.
class YesNo {
  public:
    constexpr YesNo() = default;
    template <class T, std::enable_if_t<std::is_convertible_v<T, bool>, int> = 0>
    constexpr YesNo(T value) : value_(static_cast<bool>(value)) {
        if constexpr (std::is_integral_v<T>) refused_ = value != static_cast<T>(value_);
    }
    constexpr operator bool() const { return value_; }

  private:
    friend struct Inputs;
    [[nodiscard]] constexpr std::uint32_t as(std::uint32_t bit) const {
        return refused_ ? UINT32_MAX : value_ * bit;
    }

    bool value_ = false, refused_ = false;
};

/// What the game knows about the character on this tick.
struct Inputs {
    /// Standing on a surface and not moving away from it.
    YesNo grounded{};
    /// Touching a wall that may be jumped from.
    YesNo wall{};
    /// No jump may start now (a dash, a stun).
    YesNo blocked{};
    /// The ground is close below, so an early press should not cost an air jump.
    YesNo landing_soon{};

    [[nodiscard]] constexpr std::uint32_t bits() const {
        return grounded.as(LEEWAY_INPUT_GROUND) | wall.as(LEEWAY_INPUT_WALL) |
               blocked.as(LEEWAY_INPUT_BLOCKED) | landing_soon.as(LEEWAY_INPUT_LANDING_SOON);
    }
};

enum class JumpKind : std::uint32_t {
    none = 0,
    ground = LEEWAY_EVENT_GROUND_JUMP,
    coyote = LEEWAY_EVENT_COYOTE_JUMP,
    wall = LEEWAY_EVENT_WALL_JUMP,
    air = LEEWAY_EVENT_AIR_JUMP,
};

/// What a step decided.
struct Events {
    std::uint32_t bits = 0;

    [[nodiscard]] bool jumped() const { return (bits & LEEWAY_EVENT_JUMPED) != 0; }
    [[nodiscard]] JumpKind kind() const { return JumpKind{bits & LEEWAY_EVENT_JUMPED}; }
    /// The press behind this jump had been waiting.
    [[nodiscard]] bool buffered() const { return (bits & LEEWAY_EVENT_BUFFERED) != 0; }
    [[nodiscard]] bool is_held() const { return (bits & LEEWAY_EVENT_HELD) != 0; }
    /// The current jump was let go: multiply gravity by 2 to 3 while rising.
    [[nodiscard]] bool is_cut() const { return (bits & LEEWAY_EVENT_CUT) != 0; }
    [[nodiscard]] bool coyote_ended() const { return (bits & LEEWAY_EVENT_COYOTE_ENDED) != 0; }
    [[nodiscard]] bool press_expired() const { return (bits & LEEWAY_EVENT_PRESS_EXPIRED) != 0; }
};

}  // namespace leeway
