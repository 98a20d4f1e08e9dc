// Errors, and the ownership of handles that all classes share.
//
// No name in these headers is a macro of Unreal, X11, windows.h, Qt or Apple's SDKs.
#pragma once

#include <leeway.h>

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <optional>
#include <type_traits>
#include <utility>

namespace leeway {

/// A refused call. The strings are static, except that the message about a pattern ends with
/// the handler's call.
struct Error {
    LeewayStatus status;
    const char* call;
    const char* message;
};

/// Receives every error. It may log, assert or throw.
using ErrorHandler = void (*)(const Error&);

namespace detail {

inline std::atomic<ErrorHandler> error_handler{nullptr};

inline void report(LeewayStatus status, const char* call, const char* message = nullptr) {
    const Error error{status, call, message ? message : leeway_status_message(status)};
    if (const ErrorHandler handler = error_handler.load()) {
        handler(error);
    } else {
        std::fprintf(stderr, "leeway::%s: %s\n", error.call, error.message);
    }
}

inline bool succeeded(const char* call, LeewayStatus status) {
    if (status != LEEWAY_OK) report(status, call);
    return status == LEEWAY_OK;
}

/// Calls a C function that writes a T through its last parameter.
template <class T, class Function, class... Args>
T ask(const char* call, Function function, Args... args) {
    T result{};
    succeeded(call, function(args..., &result));
    return result;
}

/// Calls a C function whose last parameters are "known" and a number.
template <class Function, class... Args>
std::optional<double> ask_if_known(const char* call, Function function, Args... args) {
    bool known = false;
    const auto value = ask<double>(call, function, args..., &known);
    return known ? std::optional<double>(value) : std::nullopt;
}

/// A setting whose values are of type T.
template <class T>
struct SettingOf {
    LeewaySetting id = 0;
    /// The message for a value outside its range.
    const char* range = nullptr;
};

/// Calls a C function whose last parameters are a setting and its value.
template <class T, class Value, class Function, class... Args>
bool change(const char* call, SettingOf<T> which, Value value, Function function, Args... args) {
    static_assert(std::is_same_v<T, bool> == std::is_same_v<Value, bool> &&
                      (std::is_floating_point_v<T> || std::is_integral_v<Value>),
                  "a time or a length takes a number, a count an integer, and a switch a bool");
    const LeewayStatus status = function(args..., which.id, static_cast<double>(value));
    if (status != LEEWAY_OK) {
        report(status, call, status == LEEWAY_ERROR_SETTING_RANGE ? which.range : nullptr);
    }
    return status == LEEWAY_OK;
}

struct Names {
    const char *type, *save, *load;
};

/// The C functions that every type of handle has.
template <class Handle>
struct Api;

/// A handle as a value. Assigning allocates nothing, unless the target was moved from.
template <class Handle>
class Object {
    using C = Api<Handle>;

  public:
    /// The whole state without the settings or the clock, the same on every platform.
    using Snapshot = std::array<std::uint8_t, C::size>;

    Object(const Object& other) : handle_(other.handle_ ? create(C::create) : nullptr) {
        if (handle_) C::copy(handle_, other.handle_);
    }
    Object(Object&& other) noexcept : handle_(std::exchange(other.handle_, nullptr)) {}
    Object& operator=(const Object& other) {
        if (this == &other) return *this;
        if (handle_ && other.handle_) {
            C::copy(handle_, other.handle_);
        } else {
            *this = Object(other);
        }
        return *this;
    }
    Object& operator=(Object&& other) noexcept {
        if (this != &other)
            C::destroy(std::exchange(handle_, std::exchange(other.handle_, nullptr)));
        return *this;
    }

    [[nodiscard]] static constexpr std::size_t snapshot_size() { return C::size; }
    bool save(std::uint8_t* bytes, std::size_t size) const {
        return succeeded(C::names.save, C::save(handle_, bytes, size));
    }
    [[nodiscard]] Snapshot save() const {
        Snapshot snapshot{};
        save(snapshot.data(), snapshot.size());
        return snapshot;
    }
    bool load(const std::uint8_t* bytes, std::size_t size) {
        return succeeded(C::names.load, C::load(handle_, bytes, size));
    }
    bool load(const Snapshot& snapshot) { return load(snapshot.data(), snapshot.size()); }

    ~Object() { C::destroy(handle_); }

  protected:
    Object() : handle_(create(C::create)) {}
    template <class Function, class... Args>
    Object(std::in_place_t, Function function, Args... args) : handle_(create(function, args...)) {}

    [[nodiscard]] Handle* handle() const { return handle_; }

  private:
    template <class Function, class... Args>
    static Handle* create(Function function, Args... args) {
        const char* call = C::names.type;
        if (leeway_abi_version() < LEEWAY_ABI_VERSION) report(LEEWAY_ERROR_OLD_LIBRARY, call);
        return ask<Handle*>(call, function, args...);
    }

    Handle* handle_;
};

}  // namespace detail

/// Sends errors to `handler`, and returns the previous one. nullptr, the default, prints them to
/// stderr.
inline ErrorHandler set_error_handler(ErrorHandler handler) {
    return detail::error_handler.exchange(handler);
}

}  // namespace leeway
