// What the C++ wrapper adds to the C ABI. Built both with and without exceptions.
#include <cmath>
#include <functional>
#include <leeway.hpp>
#include <string>
#include <vector>

#include "../c/check.h"

template <class T>
constexpr bool is_value =
    std::is_nothrow_move_constructible_v<T>&& std::is_nothrow_move_assignable_v<T>&&
        std::is_copy_constructible_v<T>&& std::is_copy_assignable_v<T>;
static_assert(is_value<leeway::Button> && is_value<leeway::Flag> && is_value<leeway::Jump> &&
              is_value<leeway::JumpArc> && is_value<leeway::Tuner>);
static_assert(leeway::Jump::snapshot_size() == 83);
static_assert(!std::is_convertible_v<int, leeway::Inputs>);

static std::vector<leeway::Error> errors;

static bool reported(LeewayStatus status, const std::string& call) {
    const auto seen = std::exchange(errors, {});
    return seen.size() == 1 && seen[0].status == status && seen[0].call == call;
}

// This takes the place of the library's own function.
static std::uint32_t abi_version = LEEWAY_ABI_VERSION;
extern "C" std::uint32_t leeway_abi_version() { return abi_version; }

static double seven() { return 7; }

static void a_moved_objects_clock_keeps_working() {
    auto owned = std::make_unique<double>(1);
    double& now = *owned;
    std::vector<leeway::Button> buttons;
    buttons.emplace_back([time = std::move(owned)] { return *time; });
    buttons[0].set(true);
    buttons.resize(100);
    leeway::Button last;
    last = std::move(buttons[0]);
    now = 3;
    CHECK(last.hold_time() == 2);
    CHECK(!buttons[0].peek(1) && reported(LEEWAY_ERROR_NULL_HANDLE, "Button::peek"));
}

static void any_callable_is_a_clock() {
    const auto stamp = [](leeway::Flag flag) {
        CHECK(!flag.get() && !flag.last_change());
        flag.set(true);
        return flag.last_change().value_or(NAN);
    };
    CHECK(stamp(leeway::Flag(seven)) == 7);
    CHECK(stamp(leeway::Flag([calls = 0]() mutable { return ++calls; })) == 1);
    CHECK(stamp(leeway::Flag(false, std::function<float()>([] { return 2.5F; }))) == 2.5);

    const double before = leeway::Clock().now();
    CHECK(stamp(leeway::Flag()) >= before);
    CHECK(stamp(leeway::Flag(false, std::function<double()>())) >= before);
    CHECK(stamp(leeway::Flag(false, static_cast<double (*)()>(nullptr))) >= before);
}

static void settings_and_events_are_typed() {
    leeway::Jump jump(leeway::Preset::casual);
    CHECK(jump.preset() == leeway::Preset::casual);
    CHECK(jump.get(leeway::setting::coyote_time) == 0.13);
    CHECK(jump.set(leeway::setting::coyote_time, 0) && jump.preset() == leeway::Preset::custom);
    CHECK(jump.set(leeway::setting::air_jumps, 2) && jump.get(leeway::setting::air_jumps) == 2);
    CHECK(jump.set(leeway::setting::release_cancels, true));
    CHECK(jump.get(leeway::setting::release_cancels));

    leeway::Inputs stunned{true};
    stunned.blocked = true;
    jump.set_button(true);
    CHECK(jump.step(0.02, stunned).kind() == leeway::JumpKind::none);
    const leeway::Events events = jump.step(0.02, {false, true});
    CHECK(events.jumped() && events.kind() == leeway::JumpKind::wall && events.buffered());
    CHECK(events.is_held() && events.coyote_ended() && !events.is_cut() && !events.press_expired());
}

static void a_game_is_a_value() {
    struct Game {
        leeway::Jump jump;
        leeway::JumpArc arc{2, 0.5};
        leeway::Button button{seven};
        leeway::Flag flag{seven};
    };
    Game game, saved;
    game.jump.set(leeway::setting::air_jumps, 3);
    game.arc.set(leeway::arc_setting::height, 9);
    game.jump.set_button(true);
    game.button.set_at(5, true);
    game.flag.set(true);

    const Game copy = game;
    saved = game;
    CHECK(game.arc.step(game.jump, 0.02, false, 0).speed > 0 && game.button.consume(2));
    game.flag.set(false);
    for (const Game* kept : {&copy, &std::as_const(saved)}) {
        CHECK(kept->jump.is_press_waiting() && kept->jump.air_jumps_left() == 3);
        CHECK(kept->arc.get(leeway::arc_setting::height) == 9 && kept->arc.takeoff_speed() == 36);
        CHECK(kept->arc.gravity() == 72 && kept->arc.air_time() > 0.9);
        CHECK(kept->button.peek(2) && kept->button.hold_time() == 2 &&
              kept->flag.kept_value(true, 0));
    }

    // A moved-from object takes a new value.
    const Game moved = std::move(saved);
    saved = moved;
    CHECK(saved.jump.save() == copy.jump.save() && saved.jump.save() != game.jump.save());
}

static void a_move_list_is_a_value_and_explains_itself() {
    leeway::Moves moves;
    const leeway::MoveButton a = moves.add_button("a"), b = moves.add_button("b");
    const leeway::Move chord = moves.add("a + b"), single = moves.add("a");
    CHECK(moves.set(~chord, leeway::move_setting::gap_time, 1) && !moves.newest_wins());
    moves.set_button(a, true);
    moves.step(0.02);

    const leeway::Moves copy = moves;
    moves.set_button(b, true);
    moves.step(0.02);
    CHECK(moves.waiting() == (chord | single) && moves.take() == chord && !moves.take());
    CHECK(moves.last_taken() == chord && !moves.last_taken(single));
    CHECK(copy.peek(single) == single && copy.get(single, leeway::move_setting::gap_time) == 1);
    CHECK(copy.why(single).other == chord && copy.recent_presses().size() == 1);
    CHECK(copy.why(single).message() == std::string("waits: may become a chord"));

    CHECK(moves.find_fault("a, x") == R"(the pattern names an unknown button: "x" in "a, x")");
    CHECK(moves.find_fault("a").empty() && leeway::pattern_uses("hold x", "x"));
    CHECK(!moves.add("a,") && reported(LEEWAY_ERROR_EMPTY_PART, "Moves::add"));
    const leeway::MoveButton twice = moves.add_button("a");
    CHECK(reported(LEEWAY_ERROR_NAME_TAKEN, "Moves::add_button"));
    moves.set_button(twice, true);
    CHECK(reported(LEEWAY_ERROR_UNKNOWN_BUTTON, "Moves::set_button"));
}

static void an_error_reaches_the_handler() {
    leeway::Jump jump;
    CHECK(!jump.set(leeway::setting::buffer_time, 80));
    CHECK(reported(LEEWAY_ERROR_SETTING_TIME, "Jump::set"));
    CHECK(jump.step(-1, true).bits == 0 && reported(LEEWAY_ERROR_DELTA, "Jump::step"));
    CHECK(!jump.step(0.02, LEEWAY_INPUT_WALL).jumped() &&
          reported(LEEWAY_ERROR_UNKNOWN_INPUT, "Jump::step"));
    CHECK(!leeway::JumpArc(2, 0.5).set(leeway::arc_setting::tap_height, 40));
    CHECK(errors.at(0).message == std::string("tap_height must be 0.01 to 1"));
    CHECK(reported(LEEWAY_ERROR_SETTING_RANGE, "JumpArc::set"));
    CHECK(leeway::stop_is_pause(0.51) && !leeway::stop_is_pause(0.5));
    const std::uint8_t junk[8] = {};
    CHECK(!jump.load(junk, sizeof junk) && reported(LEEWAY_ERROR_SNAPSHOT_TYPE, "Jump::load"));
    leeway::Button([] { return NAN; }).set(true);
    CHECK(reported(LEEWAY_ERROR_TIME, "Button::set"));
    abi_version--;
    leeway::Tuner().skip(jump, 1);
    abi_version++;
    CHECK(reported(LEEWAY_ERROR_OLD_LIBRARY, "Tuner"));
}

static void a_tuner_sees_a_miss() {
    leeway::Jump jump;
    leeway::Tuner tuner;
    jump.set_button(true);
    for (int tick = 0; tick < 30; tick++) CHECK(!tuner.step(jump, 0.02, tick >= 6).jumped());
    CHECK(tuner.count(leeway::Count::misses) == 1 && tuner.last_miss() == "40 ms too early");
    CHECK(tuner.histogram(leeway::Side::early, false)[11] == 1);
    CHECK(tuner.predict(leeway::Side::early, 0.12) == 1 && !tuner.suggest(leeway::Side::late, 0.9));
    CHECK(tuner.timeline().back() == (LEEWAY_MARK_DOWN | LEEWAY_MARK_GROUND));
    CHECK(tuner.report().find(tuner.summary() + "\n\nPresses: 1") == 0);
    leeway::Tuner both;
    CHECK(both.load(tuner.save()) && both.merge(tuner) && both.count(leeway::Count::misses) == 2);
    tuner.reset();
    CHECK(tuner.count(leeway::Count::presses) == 0);
}

#ifdef __cpp_exceptions
static void exceptions_reach_the_caller() {
    leeway::Button button([]() -> double { throw 1; });
    button.set_at(0, true);
    const auto previous = leeway::set_error_handler([](const leeway::Error&) { throw 10; });
    int caught = 0;
    for (const auto& call : std::vector<std::function<void()>>{
             [&] { button.consume(1); }, [&] { button.set_at(NAN, false); }}) {
        try {
            call();
        } catch (int code) {
            caught += code;
        }
    }
    leeway::set_error_handler(previous);
    CHECK(caught == 11 && button.is_still_held(leeway::Press{1}));
}
#endif

int main() {
    // With no handler this goes to stderr, where the test suite looks for it.
    leeway::Jump().skip(-1);

    leeway::set_error_handler([](const leeway::Error& error) { errors.push_back(error); });
    a_moved_objects_clock_keeps_working();
    any_callable_is_a_clock();
    settings_and_events_are_typed();
    a_game_is_a_value();
    a_move_list_is_a_value_and_explains_itself();
    an_error_reaches_the_handler();
    a_tuner_sees_a_miss();
#ifdef __cpp_exceptions
    exceptions_reach_the_caller();
#endif
    CHECK(errors.empty());
}
