// leeway::JumpArc
#pragma once

#include "jump.hpp"

namespace leeway {

namespace detail {
template <>
struct Api<LeewayArc> {
    static constexpr Names names{"JumpArc", "JumpArc::save", "JumpArc::load"};
    static constexpr std::size_t size = LEEWAY_ARC_SNAPSHOT_SIZE;
    static constexpr auto destroy = leeway_arc_free;
    static constexpr auto copy = leeway_arc_copy;
    static constexpr auto save = leeway_arc_save;
    static constexpr auto load = leeway_arc_load;
    static LeewayStatus create(LeewayArc** out) { return leeway_arc_new(1, 1, out); }
};
}  // namespace detail

/// What a Jump and its JumpArc made of one tick.
struct Motion {
    Events events;
    double speed = 0;
};

/// Turns a height and a time into the vertical speed for each tick. Up is positive.
class JumpArc : public detail::Object<LeewayArc> {
  public:
    JumpArc(double height, double time_to_apex)
        : Object(std::in_place, leeway_arc_new, height, time_to_apex) {}

    template <class T, class Value>
    bool set(ArcSetting<T> which, Value value) {
        return detail::change("JumpArc::set", which, value, leeway_arc_set, handle());
    }
    [[nodiscard]] double get(ArcSetting<double> which) const {
        return detail::ask<double>("JumpArc::get", leeway_arc_get, handle(), which.id);
    }

    /// The speed to move by on this tick, from the Jump's events and the body's present speed.
    [[nodiscard]] double step(double delta, Events events, double speed) {
        return detail::ask<double>("JumpArc::step", leeway_arc_step, handle(), delta, events.bits,
                                   speed);
    }
    /// Steps the jump and then this arc, in one call.
    [[nodiscard]] Motion step(Jump& jump, double delta, Inputs inputs, double speed) {
        Motion motion;
        motion.speed =
            detail::ask<double>("JumpArc::step", leeway_jump_step_arc, jump.handle(), handle(),
                                delta, inputs.bits(), speed, &motion.events.bits);
        return motion;
    }
    template <class T, detail::IfInteger<T> = 0>
    [[nodiscard]] Motion step(Jump& jump, double delta, T grounded, double speed) {
        return step(jump, delta, Inputs{grounded}, speed);
    }
    /// The next step leaves at the speed that peaks at this height. Call the Jump's launch or
    /// bounce too.
    bool launch(double height) {
        return detail::succeeded("JumpArc::launch", leeway_arc_launch(handle(), height));
    }
    /// As new, for a respawn. Keeps the settings.
    void reset() { detail::succeeded("JumpArc::reset", leeway_arc_reset(handle())); }

    [[nodiscard]] double takeoff_speed() const {
        return detail::ask<double>("JumpArc::takeoff_speed", leeway_arc_takeoff_speed, handle());
    }
    [[nodiscard]] double gravity() const {
        return detail::ask<double>("JumpArc::gravity", leeway_arc_gravity, handle());
    }
    /// Of a held jump on flat ground.
    [[nodiscard]] double air_time() const {
        return detail::ask<double>("JumpArc::air_time", leeway_arc_air_time, handle());
    }
};

}  // namespace leeway
