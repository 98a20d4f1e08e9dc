// Leeway for C++17: move-only owners of the handles in leeway.h, whose comments give the rules.
//
// Nothing here throws or needs RTTI. A refused call changes nothing, reports to the error handler
// and returns false, zero or an empty result.
#ifndef LEEWAY_HPP
#define LEEWAY_HPP

#if __cplusplus < 201703L && (!defined(_MSVC_LANG) || _MSVC_LANG < 201703L)
#error "leeway.hpp needs C++17 or later. leeway.h works with any C++."
#endif

#include <leeway.h>

#include <array>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <memory>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>

namespace leeway {

/// A refused call. The strings are static.
struct Error {
    LeewayStatus status;
    const char* call;
    const char* message;
};

/// Receives every error. It may log, assert or throw.
using ErrorHandler = void (*)(const Error&);

namespace detail {

inline std::atomic<ErrorHandler> error_handler{nullptr};

inline void report(LeewayStatus status, const char* call) {
    const Error error{status, call, leeway_status_message(status)};
    if (const ErrorHandler handler = error_handler.load()) {
        handler(error);
    } else {
        std::fprintf(stderr, "leeway::%s: %s\n", error.call, error.message);
    }
}

inline bool check(const char* call, LeewayStatus status) {
    if (status != LEEWAY_OK) report(status, call);
    return status == LEEWAY_OK;
}

/// Calls a C function that writes a T through its last parameter.
template <class T, class Function, class... Args>
T ask(const char* call, Function function, Args... args) {
    T result{};
    check(call, function(args..., &result));
    return result;
}

/// Calls a C function whose last parameters are "known" and a number.
template <class Function, class... Args>
std::optional<double> ask_if_known(const char* call, Function function, Args... args) {
    bool known = false;
    const auto value = ask<double>(call, function, args..., &known);
    return known ? std::optional<double>(value) : std::nullopt;
}

template <class Handle, class Function, class... Args>
Handle* create(const char* call, Function function, Args... args) {
    if (leeway_abi_version() < LEEWAY_ABI_VERSION) report(LEEWAY_ERROR_OLD_LIBRARY, call);
    return ask<Handle*>(call, function, args...);
}

struct Free {
    void operator()(LeewayButton* handle) const { leeway_button_free(handle); }
    void operator()(LeewayFlag* handle) const { leeway_flag_free(handle); }
    void operator()(LeewayJump* handle) const { leeway_jump_free(handle); }
    void operator()(LeewayTuner* handle) const { leeway_tuner_free(handle); }
};

template <class Handle>
using Owner = std::unique_ptr<Handle, Free>;

/// Limits a template to callables that return seconds.
template <class F>
using IfClock = std::enable_if_t<std::is_invocable_r_v<double, F&>, int>;

}  // namespace detail

/// Sends errors to `handler`, and returns the previous one. nullptr, the default, prints them to
/// stderr.
inline ErrorHandler set_error_handler(ErrorHandler handler) {
    return detail::error_handler.exchange(handler);
}

/// Owns any callable that returns seconds, even a move-only one. Without one, or with an empty
/// one, it reads std::chrono::steady_clock. It runs on the C++ side, so it may throw.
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
        source_ = std::make_unique<SourceOf<F>>(std::move(callable));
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

    std::unique_ptr<Source> source_;
};

/// Names one press of the Button that gave it. False if there was no press.
struct Press {
    LeewayPress token = 0;
    explicit operator bool() const { return token != 0; }
};

/// Was it pressed a moment ago, and is that same press still held?
class Button {
  public:
    explicit Button(Clock clock = {})
        : clock_(std::move(clock)),
          handle_(detail::create<LeewayButton>("Button", leeway_button_new, nullptr, nullptr)) {}

    /// Up to down is a press. A repeated value changes nothing.
    void set(bool down) { set_at(clock_.now(), down); }
    /// The same with an event's timestamp, which must be on this button's clock.
    void set_at(double now, bool down) {
        detail::check("Button::set", leeway_button_set_at(handle_.get(), now, down));
    }
    /// States the real position without making a press, after focus loss or a pause.
    void resync(bool down) {
        detail::check("Button::resync", leeway_button_resync(handle_.get(), down));
    }
    /// Whether a press is pending and within the window. Spends nothing.
    [[nodiscard]] bool peek(double window) {
        return detail::ask<bool>("Button::peek", leeway_button_peek_at, handle_.get(), clock_.now(),
                                 window);
    }
    /// Like peek, and clears the pending press either way. Call it only when the action is
    /// possible.
    Press consume(double window) {
        return {detail::ask<LeewayPress>("Button::consume", leeway_button_consume_at, handle_.get(),
                                         clock_.now(), window)};
    }
    /// True until that very press is released.
    [[nodiscard]] bool is_still_held(Press press) const {
        return detail::ask<bool>("Button::is_still_held", leeway_button_is_still_held,
                                 handle_.get(), press.token);
    }
    /// Seconds for which the latest press has been held; 0 once it is released.
    [[nodiscard]] double hold_time() {
        return detail::ask<double>("Button::hold_time", leeway_button_hold_time_at, handle_.get(),
                                   clock_.now());
    }

    [[nodiscard]] static std::size_t snapshot_size() { return leeway_button_snapshot_size(); }
    bool save(std::uint8_t* bytes, std::size_t size) const {
        return detail::check("Button::save", leeway_button_save(handle_.get(), bytes, size));
    }
    bool load(const std::uint8_t* bytes, std::size_t size) {
        return detail::check("Button::load", leeway_button_load(handle_.get(), bytes, size));
    }

  private:
    Clock clock_;
    detail::Owner<LeewayButton> handle_;
};

/// Was this true a moment ago?
class Flag {
  public:
    explicit Flag(bool value = false, Clock clock = {})
        : clock_(std::move(clock)),
          handle_(detail::create<LeewayFlag>("Flag", leeway_flag_new, value, nullptr, nullptr)) {}
    /// A false flag. Without this, a lone function or lambda would convert to the value true.
    template <class F, detail::IfClock<F> = 0>
    explicit Flag(F clock) : Flag(false, std::move(clock)) {}

    /// A change is stamped. A repeated value changes nothing.
    void set(bool value) { set_at(clock_.now(), value); }
    /// The same with an event's timestamp, which must be on this flag's clock.
    void set_at(double now, bool value) {
        detail::check("Flag::set", leeway_flag_set_at(handle_.get(), now, value));
    }
    [[nodiscard]] bool get() const {
        return detail::ask<bool>("Flag::get", leeway_flag_get, handle_.get());
    }
    /// Whether it has that value now, or the last change is within the window.
    [[nodiscard]] bool had_value(bool value, double window) {
        return detail::ask<bool>("Flag::had_value", leeway_flag_had_value_at, handle_.get(),
                                 clock_.now(), value, window);
    }
    /// Whether it has that value now, and has had it for the duration or since before any known
    /// change.
    [[nodiscard]] bool kept_value(bool value, double duration) {
        return detail::ask<bool>("Flag::kept_value", leeway_flag_kept_value_at, handle_.get(),
                                 clock_.now(), value, duration);
    }
    [[nodiscard]] std::optional<double> last_change() const {
        return detail::ask_if_known("Flag::last_change", leeway_flag_last_change, handle_.get());
    }
    /// Forgets the last change and keeps the value.
    void forget_history() {
        detail::check("Flag::forget_history", leeway_flag_forget_history(handle_.get()));
    }

    [[nodiscard]] static std::size_t snapshot_size() { return leeway_flag_snapshot_size(); }
    bool save(std::uint8_t* bytes, std::size_t size) const {
        return detail::check("Flag::save", leeway_flag_save(handle_.get(), bytes, size));
    }
    bool load(const std::uint8_t* bytes, std::size_t size) {
        return detail::check("Flag::load", leeway_flag_load(handle_.get(), bytes, size));
    }

  private:
    Clock clock_;
    detail::Owner<LeewayFlag> handle_;
};

/// A setting of a Jump, with the type of its value.
template <class T>
struct Setting {
    LeewaySetting id;
};

/// Times are seconds. leeway.h gives each meaning, range and default.
namespace setting {
inline constexpr Setting<double> coyote_time{LEEWAY_SETTING_COYOTE_TIME};
inline constexpr Setting<double> buffer_time{LEEWAY_SETTING_BUFFER_TIME};
inline constexpr Setting<double> wall_coyote_time{LEEWAY_SETTING_WALL_COYOTE_TIME};
inline constexpr Setting<double> takeoff_guard{LEEWAY_SETTING_TAKEOFF_GUARD};
inline constexpr Setting<double> min_hold_time{LEEWAY_SETTING_MIN_HOLD_TIME};
inline constexpr Setting<double> max_hold_time{LEEWAY_SETTING_MAX_HOLD_TIME};
inline constexpr Setting<int> air_jumps{LEEWAY_SETTING_AIR_JUMPS};
inline constexpr Setting<bool> repeat_while_held{LEEWAY_SETTING_REPEAT_WHILE_HELD};
inline constexpr Setting<bool> release_cancels{LEEWAY_SETTING_RELEASE_CANCELS};
}  // namespace setting

/// A coyote time and a buffer time. `custom` is only reported, never applied.
enum class Preset : LeewayPreset {
    precise = LEEWAY_PRESET_PRECISE,
    action = LEEWAY_PRESET_ACTION,
    casual = LEEWAY_PRESET_CASUAL,
    custom = LEEWAY_PRESET_CUSTOM,
};

/// What the game knows about the character on this tick.
struct Inputs {
    /// Standing on a surface and not moving away from it.
    bool grounded = false;
    /// Touching a wall that may be jumped from.
    bool wall = false;
    /// No jump may start now (a dash, a stun).
    bool blocked = false;
    /// The ground is close below, so an early press should not cost an air jump.
    bool landing_soon = false;

    Inputs() = default;
    /// A lone bool is `grounded`. Other types are refused, since flag bits would all mean ground.
    template <class Bool, std::enable_if_t<std::is_same_v<Bool, bool>, int> = 0>
    Inputs(Bool on_ground, bool on_wall = false, bool is_blocked = false,
           bool is_landing_soon = false)
        : grounded(on_ground), wall(on_wall), blocked(is_blocked), landing_soon(is_landing_soon) {}

    [[nodiscard]] std::uint32_t bits() const {
        return (grounded ? LEEWAY_INPUT_GROUND : 0U) | (wall ? LEEWAY_INPUT_WALL : 0U) |
               (blocked ? LEEWAY_INPUT_BLOCKED : 0U) |
               (landing_soon ? LEEWAY_INPUT_LANDING_SOON : 0U);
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

/// Should the character jump on this tick, how, and is the jump held or cut?
class Jump {
  public:
    Jump() : handle_(detail::create<LeewayJump>("Jump", leeway_jump_new)) {}
    explicit Jump(Preset preset) : Jump() { apply_preset(preset); }

    bool apply_preset(Preset preset) {
        const auto id = static_cast<LeewayPreset>(preset);
        return detail::check("Jump::apply_preset", leeway_jump_apply_preset(handle_.get(), id));
    }
    [[nodiscard]] Preset preset() const {
        return Preset{
            detail::ask<LeewayPreset>("Jump::preset", leeway_jump_get_preset, handle_.get())};
    }
    template <class T, class Value>
    bool set(Setting<T> which, Value value) {
        static_assert(std::is_same_v<T, bool> == std::is_same_v<Value, bool> &&
                          (std::is_floating_point_v<T> || std::is_integral_v<Value>),
                      "a time takes a number, air_jumps an integer, and a switch a bool");
        const auto number = static_cast<double>(value);
        return detail::check("Jump::set", leeway_jump_set(handle_.get(), which.id, number));
    }
    template <class T>
    [[nodiscard]] T get(Setting<T> which) const {
        return static_cast<T>(
            detail::ask<double>("Jump::get", leeway_jump_get, handle_.get(), which.id));
    }

    /// From events or by polling. A repeated value changes nothing.
    void set_button(bool down) {
        detail::check("Jump::set_button", leeway_jump_set_button(handle_.get(), down));
    }
    /// States the real position without making a press, after focus loss or a pause.
    void resync_button(bool down) {
        detail::check("Jump::resync_button", leeway_jump_resync_button(handle_.get(), down));
    }
    /// Decides one physics tick. A delta of 0 is a freeze.
    [[nodiscard]] Events step(double delta, Inputs inputs) {
        return {detail::ask<std::uint32_t>("Jump::step", leeway_jump_step, handle_.get(), delta,
                                           inputs.bits())};
    }
    /// Lets time pass in which the game took no steps.
    void skip(double delta) { detail::check("Jump::skip", leeway_jump_skip(handle_.get(), delta)); }
    /// For a spring or knock-back. Spends a pending press, and says whether there was one.
    bool launch() { return detail::ask<bool>("Jump::launch", leeway_jump_launch, handle_.get()); }
    void refill_air_jumps() {
        detail::check("Jump::refill_air_jumps", leeway_jump_refill_air_jumps(handle_.get()));
    }
    /// As new, for a respawn. Keeps the settings.
    void reset() { detail::check("Jump::reset", leeway_jump_reset(handle_.get())); }

    [[nodiscard]] static std::size_t snapshot_size() { return leeway_jump_snapshot_size(); }
    bool save(std::uint8_t* bytes, std::size_t size) const {
        return detail::check("Jump::save", leeway_jump_save(handle_.get(), bytes, size));
    }
    bool load(const std::uint8_t* bytes, std::size_t size) {
        return detail::check("Jump::load", leeway_jump_load(handle_.get(), bytes, size));
    }

  private:
    friend class Tuner;
    detail::Owner<LeewayJump> handle_;
};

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

/// Watches a Jump, and tells which windows would suit its player.
class Tuner {
  public:
    Tuner() : handle_(detail::create<LeewayTuner>("Tuner", leeway_tuner_new)) {}

    /// Call this in place of Jump::step: it takes that step, and watches it.
    [[nodiscard]] Events step(Jump& jump, double delta, Inputs inputs) {
        return {detail::ask<std::uint32_t>("Tuner::step", leeway_tuner_step, handle_.get(),
                                           jump.handle_.get(), delta, inputs.bits())};
    }
    /// Call this in place of Jump::skip.
    void skip(Jump& jump, double delta) {
        detail::check("Tuner::skip", leeway_tuner_skip(handle_.get(), jump.handle_.get(), delta));
    }
    void reset() { detail::check("Tuner::reset", leeway_tuner_reset(handle_.get())); }

    [[nodiscard]] std::uint32_t count(Count which) const {
        return detail::ask<std::uint32_t>("Tuner::count", leeway_tuner_count, handle_.get(),
                                          static_cast<LeewayCount>(which));
    }
    /// How many honoured, or missed, presses were off by up to 10 ms, by 10 to 20 ms, and so on.
    [[nodiscard]] std::array<std::uint32_t, LEEWAY_HISTOGRAM_BINS> histogram(Side side,
                                                                             bool honoured) const {
        std::array<std::uint32_t, LEEWAY_HISTOGRAM_BINS> bins{};
        detail::check("Tuner::histogram",
                      leeway_tuner_histogram(handle_.get(), static_cast<LeewaySide>(side), honoured,
                                             bins.data(), bins.size()));
        return bins;
    }
    /// How many more or fewer jumps there would have been with a window of up to 0.25 s.
    [[nodiscard]] std::int64_t predict(Side side, double window) const {
        return detail::ask<std::int64_t>("Tuner::predict", leeway_tuner_predict, handle_.get(),
                                         static_cast<LeewaySide>(side), window);
    }
    /// The smallest window that honours this share of attempts; empty while there are too few.
    [[nodiscard]] std::optional<double> suggest(Side side, double share) const {
        return detail::ask_if_known("Tuner::suggest", leeway_tuner_suggest, handle_.get(),
                                    static_cast<LeewaySide>(side), share);
    }
    /// The LEEWAY_MARK_* bits of each 10 ms, oldest first.
    [[nodiscard]] std::array<std::uint32_t, LEEWAY_TIMELINE_SAMPLES> timeline() const {
        std::array<std::uint32_t, LEEWAY_TIMELINE_SAMPLES> samples{};
        detail::check("Tuner::timeline",
                      leeway_tuner_timeline(handle_.get(), samples.data(), samples.size()));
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
        detail::check(call, leeway_tuner_text(handle_.get(), which, buffer, sizeof buffer));
        return buffer;
    }

    detail::Owner<LeewayTuner> handle_;
};

}  // namespace leeway

#endif
