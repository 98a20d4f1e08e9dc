// leeway::Tuner
#pragma once

#include <string>

#include "jump.hpp"

namespace leeway {

namespace detail {
template <>
struct Api<LeewayTuner> {
    static constexpr Names names{"Tuner", "Tuner::save", "Tuner::load"};
    static constexpr std::size_t size = LEEWAY_TUNER_SNAPSHOT_SIZE;
    static constexpr auto destroy = leeway_tuner_free;
    static constexpr auto copy = leeway_tuner_copy;
    static constexpr auto save = leeway_tuner_save;
    static constexpr auto load = leeway_tuner_load;
    static LeewayStatus create(LeewayTuner** out) { return leeway_tuner_new(out); }
};
}  // namespace detail

/// Early presses are the buffer time's, and late ones the coyote time's.
enum class Side : LeewaySide { early = LEEWAY_SIDE_EARLY, late = LEEWAY_SIDE_LATE };

enum class Count : LeewayCount {
    presses = LEEWAY_COUNT_PRESSES,
    attempts = LEEWAY_COUNT_ATTEMPTS,
    lost = LEEWAY_COUNT_LOST,
    misses = LEEWAY_COUNT_MISSES,
    ground_jumps = LEEWAY_COUNT_GROUND_JUMPS,
    coyote_jumps = LEEWAY_COUNT_COYOTE_JUMPS,
    wall_jumps = LEEWAY_COUNT_WALL_JUMPS,
    air_jumps = LEEWAY_COUNT_AIR_JUMPS,
    buffered_jumps = LEEWAY_COUNT_BUFFERED_JUMPS,
};

/// Watches Jumps, and tells which windows would suit their players.
class Tuner : public detail::Object<LeewayTuner> {
  public:
    Tuner() : Object(std::in_place, leeway_tuner_new) {}

    /// Call this in place of Jump::step: it takes that step, and watches it.
    [[nodiscard]] Events step(Jump& jump, double delta, Inputs inputs) {
        return {detail::ask<std::uint32_t>("Tuner::step", leeway_tuner_step, handle(),
                                           jump.handle(), delta, inputs.bits())};
    }
    template <class T, detail::IfInteger<T> = 0>
    [[nodiscard]] Events step(Jump& jump, double delta, T grounded) {
        return step(jump, delta, Inputs{grounded});
    }
    /// Call this in place of Jump::skip.
    void skip(Jump& jump, double delta) {
        detail::succeeded("Tuner::skip", leeway_tuner_skip(handle(), jump.handle(), delta));
    }
    /// Adds what another has counted, so that several playtests give one report.
    bool merge(const Tuner& other) {
        return detail::succeeded("Tuner::merge", leeway_tuner_merge(handle(), other.handle()));
    }
    void reset() { detail::succeeded("Tuner::reset", leeway_tuner_reset(handle())); }

    [[nodiscard]] std::uint32_t count(Count which) const {
        return detail::ask<std::uint32_t>("Tuner::count", leeway_tuner_count, handle(),
                                          static_cast<LeewayCount>(which));
    }
    /// How many honoured, or missed, presses were off by up to 10 ms, by 10 to 20 ms, and so on.
    [[nodiscard]] std::array<std::uint32_t, LEEWAY_HISTOGRAM_BINS> histogram(Side side,
                                                                             bool honoured) const {
        std::array<std::uint32_t, LEEWAY_HISTOGRAM_BINS> bins{};
        detail::succeeded("Tuner::histogram",
                          leeway_tuner_histogram(handle(), static_cast<LeewaySide>(side), honoured,
                                                 bins.data(), bins.size()));
        return bins;
    }
    /// How many more or fewer jumps there would have been with a window of up to 0.25 s.
    [[nodiscard]] std::int64_t predict(Side side, double window) const {
        return detail::ask<std::int64_t>("Tuner::predict", leeway_tuner_predict, handle(),
                                         static_cast<LeewaySide>(side), window);
    }
    /// The smallest window that honours this share of attempts; empty while there are too few.
    [[nodiscard]] std::optional<double> suggest(Side side, double share) const {
        return detail::ask_if_known("Tuner::suggest", leeway_tuner_suggest, handle(),
                                    static_cast<LeewaySide>(side), share);
    }
    /// The LEEWAY_MARK_* bits of each 10 ms, oldest first.
    [[nodiscard]] std::array<std::uint32_t, LEEWAY_TIMELINE_SAMPLES> timeline() const {
        std::array<std::uint32_t, LEEWAY_TIMELINE_SAMPLES> samples{};
        detail::succeeded("Tuner::timeline",
                          leeway_tuner_timeline(handle(), samples.data(), samples.size()));
        return samples;
    }
    [[nodiscard]] std::string report() const { return text("Tuner::report", LEEWAY_TEXT_REPORT); }
    [[nodiscard]] std::string summary() const {
        return text("Tuner::summary", LEEWAY_TEXT_SUMMARY);
    }
    [[nodiscard]] std::string last_miss() const {
        return text("Tuner::last_miss", LEEWAY_TEXT_LAST_MISS);
    }

  private:
    std::string text(const char* call, LeewayText which) const {
        char buffer[LEEWAY_TEXT_SIZE];
        detail::succeeded(call, leeway_tuner_text(handle(), which, buffer, sizeof buffer));
        return buffer;
    }
};

}  // namespace leeway
