// leeway::Jump
#pragma once

#include "detail.hpp"
#include "settings.hpp"
#include "step.hpp"

namespace leeway {

namespace detail {
template <>
struct Api<LeewayJump> {
    static constexpr Names names{"Jump", "Jump::save", "Jump::load"};
    static constexpr std::size_t size = LEEWAY_JUMP_SNAPSHOT_SIZE;
    static constexpr auto destroy = leeway_jump_free;
    static constexpr auto copy = leeway_jump_copy;
    static constexpr auto save = leeway_jump_save;
    static constexpr auto load = leeway_jump_load;
    static LeewayStatus create(LeewayJump** out) { return leeway_jump_new(out); }
};
}  // namespace detail

/// Whether a stop of the game that lasted this long was a pause, which should end with a resync.
/// A shorter one is hit-stop, through which presses wait.
[[nodiscard]] inline bool stop_is_pause(double seconds) {
    return detail::ask<bool>("stop_is_pause", leeway_stop_is_pause, seconds);
}

/// Should the character jump on this tick, how, and is the jump held or cut?
class Jump : public detail::Object<LeewayJump> {
  public:
    Jump() = default;
    explicit Jump(Preset preset) : Jump() { apply_preset(preset); }

    bool apply_preset(Preset preset) {
        const auto id = static_cast<LeewayPreset>(preset);
        return detail::succeeded("Jump::apply_preset", leeway_jump_apply_preset(handle(), id));
    }
    [[nodiscard]] Preset preset() const {
        return Preset{detail::ask<LeewayPreset>("Jump::preset", leeway_jump_get_preset, handle())};
    }
    template <class T, class Value>
    bool set(Setting<T> which, Value value) {
        return detail::change("Jump::set", which, value, leeway_jump_set, handle());
    }
    template <class T>
    [[nodiscard]] T get(Setting<T> which) const {
        return static_cast<T>(
            detail::ask<double>("Jump::get", leeway_jump_get, handle(), which.id));
    }

    /// From events or by polling. A repeated value changes nothing.
    void set_button(bool down) {
        detail::succeeded("Jump::set_button", leeway_jump_set_button(handle(), down));
    }
    /// States the real position without making a press, after focus loss or a pause.
    void resync_button(bool down) {
        detail::succeeded("Jump::resync_button", leeway_jump_resync_button(handle(), down));
    }
    /// Decides one physics tick. A delta of 0 is a freeze.
    [[nodiscard]] Events step(double delta, Inputs inputs) {
        return {detail::ask<std::uint32_t>("Jump::step", leeway_jump_step, handle(), delta,
                                           inputs.bits())};
    }
    template <class T, detail::IfInteger<T> = 0>
    [[nodiscard]] Events step(double delta, T grounded) {
        return step(delta, Inputs{grounded});
    }
    /// Lets time pass in which the game took no steps.
    void skip(double delta) { detail::succeeded("Jump::skip", leeway_jump_skip(handle(), delta)); }
    /// For a spring or knock-back. Spends a pending press, and says whether there was one.
    bool launch() { return detail::ask<bool>("Jump::launch", leeway_jump_launch, handle()); }
    /// A launch that goes on as a jump, held while the button is. For a pogo or a stomp.
    bool bounce() { return detail::ask<bool>("Jump::bounce", leeway_jump_bounce, handle()); }
    void refill_air_jumps() {
        detail::succeeded("Jump::refill_air_jumps", leeway_jump_refill_air_jumps(handle()));
    }
    /// Up to setting::air_jumps, until the next landing.
    bool set_air_jumps_left(int count) {
        return detail::succeeded(
            "Jump::set_air_jumps_left",
            leeway_jump_set_air_jumps_left(handle(), static_cast<std::uint32_t>(count)));
    }
    /// As new, for a respawn. Keeps the settings.
    void reset() { detail::succeeded("Jump::reset", leeway_jump_reset(handle())); }

    [[nodiscard]] int air_jumps_left() const {
        return static_cast<int>(detail::ask<std::uint32_t>("Jump::air_jumps_left",
                                                           leeway_jump_air_jumps_left, handle()));
    }
    [[nodiscard]] bool is_press_waiting() const {
        return detail::ask<bool>("Jump::is_press_waiting", leeway_jump_is_press_waiting, handle());
    }
    /// The kind of jump that a new press would start on a next step with these inputs.
    [[nodiscard]] JumpKind would_start(Inputs inputs) const {
        return JumpKind{detail::ask<std::uint32_t>("Jump::would_start", leeway_jump_would_start,
                                                   handle(), inputs.bits())};
    }
    template <class T, detail::IfInteger<T> = 0>
    [[nodiscard]] JumpKind would_start(T grounded) const {
        return would_start(Inputs{grounded});
    }
    /// The seconds of ground or wall grace that are left, whichever is more.
    [[nodiscard]] double grace_left() const {
        return detail::ask<double>("Jump::grace_left", leeway_jump_grace_left, handle());
    }
    /// The current jump: is_held(), is_cut(), or neither.
    [[nodiscard]] Events hold() const {
        return {detail::ask<std::uint32_t>("Jump::hold", leeway_jump_hold, handle())};
    }

  private:
    friend class JumpArc;
    friend class Tuner;
};

}  // namespace leeway
