// leeway::Flag
#pragma once

#include "clock.hpp"
#include "detail.hpp"

namespace leeway {

namespace detail {
template <>
struct Api<LeewayFlag> {
    static constexpr Names names{"Flag", "Flag::save", "Flag::load"};
    static constexpr std::size_t size = LEEWAY_FLAG_SNAPSHOT_SIZE;
    static constexpr auto destroy = leeway_flag_free;
    static constexpr auto copy = leeway_flag_copy;
    static constexpr auto save = leeway_flag_save;
    static constexpr auto load = leeway_flag_load;
    static LeewayStatus create(LeewayFlag** out) {
        return leeway_flag_new(false, nullptr, nullptr, out);
    }
};
}  // namespace detail

/// Was this true a moment ago?
class Flag : public detail::Object<LeewayFlag> {
  public:
    Flag() = default;
    explicit Flag(bool value, Clock clock = {})
        : Object(std::in_place, leeway_flag_new, value, nullptr, nullptr),
          clock_(std::move(clock)) {}
    /// A false flag. Without this, a lone function or lambda would convert to the value true.
    template <class F, detail::IfClock<F> = 0>
    explicit Flag(F clock) : Flag(false, std::move(clock)) {}

    /// A change is stamped. A repeated value changes nothing.
    void set(bool value) { set_at(clock_.now(), value); }
    /// The same with an event's timestamp, which must be on this flag's clock.
    void set_at(double now, bool value) {
        detail::succeeded("Flag::set", leeway_flag_set_at(handle(), now, value));
    }
    [[nodiscard]] bool get() const {
        return detail::ask<bool>("Flag::get", leeway_flag_get, handle());
    }
    /// Whether it has that value now, or the last change is within the window.
    [[nodiscard]] bool had_value(bool value, double window) const {
        return had_value_at(clock_.now(), value, window);
    }
    [[nodiscard]] bool had_value_at(double now, bool value, double window) const {
        return detail::ask<bool>("Flag::had_value", leeway_flag_had_value_at, handle(), now, value,
                                 window);
    }
    /// Whether it has that value now, and has had it for the duration or since before any known
    /// change.
    [[nodiscard]] bool kept_value(bool value, double duration) const {
        return kept_value_at(clock_.now(), value, duration);
    }
    [[nodiscard]] bool kept_value_at(double now, bool value, double duration) const {
        return detail::ask<bool>("Flag::kept_value", leeway_flag_kept_value_at, handle(), now,
                                 value, duration);
    }
    [[nodiscard]] std::optional<double> last_change() const {
        return detail::ask_if_known("Flag::last_change", leeway_flag_last_change, handle());
    }
    /// Forgets the last change and keeps the value.
    void forget_history() {
        detail::succeeded("Flag::forget_history", leeway_flag_forget_history(handle()));
    }

  private:
    Clock clock_;
};

}  // namespace leeway
