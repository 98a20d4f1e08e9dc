// leeway::Moves
#pragma once

#include <string>
#include <vector>

#include "detail.hpp"
#include "settings.hpp"

namespace leeway {

namespace detail {
template <>
struct Api<LeewayMoves> {
    static constexpr Names names{"Moves", "Moves::save", "Moves::load"};
    static constexpr std::size_t size = LEEWAY_MOVES_SNAPSHOT_SIZE;
    static constexpr auto destroy = leeway_moves_free;
    static constexpr auto copy = leeway_moves_copy;
    static constexpr auto save = leeway_moves_save;
    static constexpr auto load = leeway_moves_load;
    static LeewayStatus create(LeewayMoves** out) { return leeway_moves_new(out); }
};
}  // namespace detail

/// One move, or several combined with `|`. False if it is none.
struct Move {
    LeewayMove bits = 0;

    constexpr explicit operator bool() const { return bits != 0; }
    friend constexpr bool operator==(Move a, Move b) { return a.bits == b.bits; }
    friend constexpr bool operator!=(Move a, Move b) { return a.bits != b.bits; }
    friend constexpr Move operator|(Move a, Move b) { return {a.bits | b.bits}; }
    friend constexpr Move operator&(Move a, Move b) { return {a.bits & b.bits}; }
    friend constexpr Move operator~(Move a) { return {~a.bits & LEEWAY_ALL_MOVES}; }
};

inline constexpr Move all_moves{LEEWAY_ALL_MOVES};

/// One of the buttons of a Moves. They count from 0, in the order in which they were added.
struct MoveButton {
    std::uint32_t number = UINT32_MAX;
};

/// Why a take would or would not give a move.
struct Why {
    /// One of LEEWAY_WHY_*.
    LeewayWhy reason = LEEWAY_WHY_UNFINISHED;
    /// The move that is the cause, if there is one.
    Move other;

    [[nodiscard]] const char* message() const { return leeway_why_message(reason); }
};

/// Whether the pattern would use a button of this name, were it declared.
[[nodiscard]] inline bool pattern_uses(const char* pattern, const char* name) {
    return detail::ask<bool>("pattern_uses", leeway_pattern_uses, pattern, name);
}

/// Of the moves that are allowed now, which did the player ask for?
class Moves : public detail::Object<LeewayMoves> {
  public:
    Moves() : Object(std::in_place, leeway_moves_new) {}

    /// After an error, every call refuses the button that this returns.
    MoveButton add_button(const char* name) {
        std::uint32_t number = 0;
        const LeewayStatus status = leeway_moves_add_button(handle(), name, &number);
        return detail::succeeded("Moves::add_button", status) ? MoveButton{number} : MoveButton{};
    }
    /// Adds a move below all that are there, such as "down, right, light".
    Move add(const char* pattern) {
        Move added;
        const LeewayStatus status = leeway_moves_add(handle(), pattern, &added.bits);
        if (status == LEEWAY_ERROR_NULL_HANDLE || status == LEEWAY_ERROR_NULL_POINTER) {
            detail::report(status, "Moves::add");
        } else if (status != LEEWAY_OK) {
            detail::report(status, "Moves::add", find_fault(pattern).c_str());
        }
        return added;
    }
    /// What add would say against this pattern, with the word at fault. Empty if it is good.
    [[nodiscard]] std::string find_fault(const char* pattern) const {
        LeewayStatus fault = LEEWAY_OK;
        std::size_t start = 0;
        const auto length = detail::ask<std::size_t>("Moves::find_fault", leeway_moves_find_fault,
                                                     handle(), pattern, &fault, &start);
        if (fault == LEEWAY_OK) return {};
        std::string text = leeway_status_message(fault);
        if (length > 0) text += ": \"" + std::string(pattern + start, length) + '"';
        return fault == LEEWAY_ERROR_PATTERN_TOO_LONG ? text : text + " in \"" + pattern + '"';
    }

    /// For one or several moves. all_moves includes those added later.
    template <class T, class Value>
    bool set(Move moves, MoveSetting<T> which, Value value) {
        return detail::change("Moves::set", which, value, leeway_moves_set, handle(), moves.bits);
    }
    [[nodiscard]] double get(Move one, MoveSetting<double> which) const {
        return detail::ask<double>("Moves::get", leeway_moves_get, handle(), one.bits, which.id);
    }
    /// With this on, the move asked for last wins, and rank only breaks ties.
    void set_newest_wins(bool on) {
        detail::succeeded("Moves::set_newest_wins", leeway_moves_set_newest_wins(handle(), on));
    }
    [[nodiscard]] bool newest_wins() const {
        return detail::ask<bool>("Moves::newest_wins", leeway_moves_get_newest_wins, handle());
    }

    /// From events or by polling. It counts from the next step.
    void set_button(MoveButton button, bool down) {
        detail::succeeded("Moves::set_button",
                          leeway_moves_set_button(handle(), button.number, down));
    }
    /// States where a button is, with no press and no release, after focus loss or a pause.
    void resync_button(MoveButton button, bool down) {
        detail::succeeded("Moves::resync_button",
                          leeway_moves_resync_button(handle(), button.number, down));
    }
    /// One tick. `game_delta` is smaller than the real one in slow motion, and 0 in hit-stop.
    void step(double delta, double game_delta) {
        detail::succeeded("Moves::step", leeway_moves_step(handle(), delta, game_delta));
    }
    void step(double delta) { step(delta, delta); }
    /// The move that take would give.
    [[nodiscard]] Move peek(Move allowed = all_moves) const {
        return {detail::ask<LeewayMove>("Moves::peek", leeway_moves_peek, handle(), allowed.bits)};
    }
    /// The allowed move that the player asked for, which is then spent. Call it on every tick.
    Move take(Move allowed = all_moves) {
        return {detail::ask<LeewayMove>("Moves::take", leeway_moves_take, handle(), allowed.bits)};
    }
    /// As new, for a hit or a respawn. Keeps the list, and which buttons are down.
    void clear() { detail::succeeded("Moves::clear", leeway_moves_clear(handle())); }

    /// Whether the last presses of the move's latest take are all still down.
    [[nodiscard]] bool is_held(Move one) const {
        return detail::ask<bool>("Moves::is_held", leeway_moves_is_held, handle(), one.bits);
    }
    /// For how many real seconds they are, or were, all down.
    [[nodiscard]] double held_time(Move one) const {
        return detail::ask<double>("Moves::held_time", leeway_moves_held_time, handle(), one.bits);
    }
    /// Which of these was taken last, if any. For a motion and its mirror image, or the like.
    [[nodiscard]] Move last_taken(Move among = all_moves) const {
        return {detail::ask<LeewayMove>("Moves::last_taken", leeway_moves_last_taken, handle(),
                                        among.bits)};
    }
    /// All moves that wait, whether or not they are kept back.
    [[nodiscard]] Move waiting() const {
        return {detail::ask<LeewayMove>("Moves::waiting", leeway_moves_waiting, handle())};
    }
    [[nodiscard]] Why why(Move one, Move allowed = all_moves) const {
        Why answer;
        answer.other.bits = detail::ask<LeewayMove>("Moves::why", leeway_moves_why, handle(),
                                                    one.bits, allowed.bits, &answer.reason);
        return answer;
    }
    /// Newest first.
    [[nodiscard]] std::vector<LeewayRecentPress> recent_presses() const {
        std::vector<LeewayRecentPress> presses(LEEWAY_MAX_RECENT_PRESSES);
        presses.resize(detail::ask<std::size_t>("Moves::recent_presses",
                                                leeway_moves_recent_presses, handle(),
                                                presses.data(), presses.size()));
        return presses;
    }
};

}  // namespace leeway
