// The time source of a Button or a Flag.
#pragma once

#include <chrono>
#include <memory>
#include <type_traits>
#include <utility>

namespace leeway {

namespace detail {
/// Limits a template to callables that return seconds.
template <class F>
using IfClock = std::enable_if_t<std::is_invocable_r_v<double, F&>, int>;

}  // namespace detail

/// Owns any callable that returns seconds, even a move-only one. Without one, or with an empty
/// one, it reads std::chrono::steady_clock. It runs on the C++ side, so it may throw.
///
/// Copies share the callable. One that captures `this` therefore dangles once its owner is moved,
/// as in a growing vector, or outlived by a copy: give such an owner's time to the `_at` calls.
class Clock {
  public:
    Clock() = default;

    template <class F, detail::IfClock<F> = 0>
    Clock(F callable) {
        constexpr bool nullable = std::is_pointer_v<F> || (std::is_constructible_v<bool, F&> &&
                                                           !std::is_convertible_v<F&, bool>);
        if constexpr (nullable) {
            if (!callable) return;
        }
        source_ = std::make_shared<SourceOf<F>>(std::move(callable));
    }

    double now() const {
        if (source_) return source_->now();
        const auto time = std::chrono::steady_clock::now().time_since_epoch();
        return std::chrono::duration<double>(time).count();
    }

  private:
    struct Source {
        virtual ~Source() = default;
        virtual double now() = 0;
    };

    template <class F>
    struct SourceOf final : Source {
        explicit SourceOf(F&& from) : callable(std::move(from)) {}
        double now() override { return static_cast<double>(callable()); }
        F callable;
    };

    std::shared_ptr<Source> source_;
};

}  // namespace leeway
