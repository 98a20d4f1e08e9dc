// leeway::Button
#pragma once

#include "clock.hpp"
#include "detail.hpp"

namespace leeway {

namespace detail {
template <>
struct Api<LeewayButton> {
    static constexpr Names names{"Button", "Button::save", "Button::load"};
    static constexpr std::size_t size = LEEWAY_BUTTON_SNAPSHOT_SIZE;
    static constexpr auto destroy = leeway_button_free;
    static constexpr auto copy = leeway_button_copy;
    static constexpr auto save = leeway_button_save;
    static constexpr auto load = leeway_button_load;
    static LeewayStatus create(LeewayButton** out) {
        return leeway_button_new(nullptr, nullptr, out);
    }
};
}  // namespace detail

/// Names one press of the Button that gave it. False if there was no press.
struct Press {
    LeewayPress token = 0;
    explicit operator bool() const { return token != 0; }
};

/// Was it pressed a moment ago, and is that same press still held?
class Button : public detail::Object<LeewayButton> {
  public:
    Button() = default;
    explicit Button(Clock clock) : clock_(std::move(clock)) {}

    /// Up to down is a press. A repeated value changes nothing.
    void set(bool down) { set_at(clock_.now(), down); }
    /// The same with an event's timestamp, which must be on this button's clock.
    void set_at(double now, bool down) {
        detail::succeeded("Button::set", leeway_button_set_at(handle(), now, down));
    }
    /// States the real position without making a press, after focus loss or a pause.
    void resync(bool down) {
        detail::succeeded("Button::resync", leeway_button_resync(handle(), down));
    }
    /// Whether a press is pending and within the window. Spends nothing.
    [[nodiscard]] bool peek(double window) const { return peek_at(clock_.now(), window); }
    [[nodiscard]] bool peek_at(double now, double window) const {
        return detail::ask<bool>("Button::peek", leeway_button_peek_at, handle(), now, window);
    }
    /// Like peek, and clears the pending press either way. Call it only when the action is
    /// possible.
    Press consume(double window) { return consume_at(clock_.now(), window); }
    Press consume_at(double now, double window) {
        return {detail::ask<LeewayPress>("Button::consume", leeway_button_consume_at, handle(), now,
                                         window)};
    }
    /// True until that very press is released.
    [[nodiscard]] bool is_still_held(Press press) const {
        return detail::ask<bool>("Button::is_still_held", leeway_button_is_still_held, handle(),
                                 press.token);
    }
    /// Seconds for which the latest press has been held; 0 once it is released.
    [[nodiscard]] double hold_time() const { return hold_time_at(clock_.now()); }
    [[nodiscard]] double hold_time_at(double now) const {
        return detail::ask<double>("Button::hold_time", leeway_button_hold_time_at, handle(), now);
    }

  private:
    Clock clock_;
};

}  // namespace leeway
