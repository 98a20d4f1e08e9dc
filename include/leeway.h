// Leeway: input buffering, coyote time, jump arcs and combos. MIT licence.
//
//   LeewayJump    Should the character jump on this tick, how, and is the jump held or cut?
//   LeewayArc     How fast should it move on this tick, to jump exactly this high?
//   LeewayMoves   Of the moves that are allowed now, which did the player ask for?
//   LeewayButton  Was it pressed a moment ago, and is that same press still held?
//   LeewayFlag    Was this true a moment ago?
//   LeewayTuner   Which jumps did the player miss, and what window would have saved them?
//
// A jump takes one leeway_jump_new, and then on each physics tick:
//
//   uint32_t events;
//   leeway_jump_set_button(jump, button_is_down);
//   leeway_jump_step(jump, delta, on_ground ? LEEWAY_INPUT_GROUND : 0, &events);
//   if (events & LEEWAY_EVENT_JUMPED) velocity_y = JUMP_SPEED;
//
// These rules hold for every function:
//
// Errors     A call returns LEEWAY_OK or an error, which leeway_status_message explains. After
//            an error no handle has changed, and the results are zeroed.
// Pointers   Results are written through the last parameters. NULL is an error unless a comment
//            allows it. Any other pointer must be valid: a live handle, or the stated size.
// Ownership  A handle comes from its _new and goes to its _free. Only _new allocates. _copy
//            makes one handle the same as another, settings included.
// Threads    Use a handle from one thread at a time, and free it on any. Nothing is global.
// Time       Times are seconds. An age is within a window when age <= window + 0.0001, and a
//            duration has passed when age >= duration - 0.0001. Both may be 0 or INFINITY.
// Clocks     A call that reads the clock has an _at twin that is given the time instead. A stamp
//            up to 0.5 s ahead of the time has age 0. One further ahead means that the clock was
//            reset: a query that needs the stamp, and finds it so, forgets it.
// Snapshots  A snapshot is a handle's whole state without its clock or settings. Equal histories
//            give equal bytes on every platform. _save needs at least _snapshot_size bytes and
//            writes that many; _load needs exactly that many.

#ifndef LEEWAY_H
#define LEEWAY_H

// Generated from the Rust source by `cargo xtask generate`. Do not edit.

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// The ABI that this header describes. `leeway_abi_version` must return at least this.
#define LEEWAY_ABI_VERSION 2

// Step input: standing on a surface and not moving away from it. A ray that hits a one-way
// platform on the way up is not ground.
#define LEEWAY_INPUT_GROUND 1

// Step input: touching a wall that may be jumped from.
#define LEEWAY_INPUT_WALL 2

// Step input: no jump may start now (a dash, a stun). A press waits as usual.
#define LEEWAY_INPUT_BLOCKED 4

// Step input: the ground is close below, so an early press should not cost an air jump.
#define LEEWAY_INPUT_LANDING_SOON 8

// Step event: a jump starts from the ground.
#define LEEWAY_EVENT_GROUND_JUMP 1

// Step event: a jump starts just after leaving the ground.
#define LEEWAY_EVENT_COYOTE_JUMP 2

// Step event: a jump starts from a wall, or just after leaving it.
#define LEEWAY_EVENT_WALL_JUMP 4

// Step event: a jump starts in the air.
#define LEEWAY_EVENT_AIR_JUMP 8

// Masks the four kinds of jump. A step reports at most one.
#define LEEWAY_EVENT_JUMPED 15

// Step event: the press behind this jump had been waiting since an earlier step.
#define LEEWAY_EVENT_BUFFERED 16

// Step event: the current jump is held. With a max hold time, add lift while rising.
#define LEEWAY_EVENT_HELD 32

// Step event: the current jump was let go. Multiply gravity by 2 to 3 while rising.
#define LEEWAY_EVENT_CUT 64

// Step event: the grace after leaving the ground ran out unused.
#define LEEWAY_EVENT_COYOTE_ENDED 128

// Step event: a waiting press was dropped.
#define LEEWAY_EVENT_PRESS_EXPIRED 256

// A stop of the game up to this many seconds is hit-stop. See `leeway_stop_is_pause`.
#define LEEWAY_MAX_HIT_STOP 0.5

// The bytes of a jump's snapshot.
#define LEEWAY_JUMP_SNAPSHOT_SIZE 83

// The bytes of an arc's snapshot.
#define LEEWAY_ARC_SNAPSHOT_SIZE 29

// The bytes of a snapshot of moves.
#define LEEWAY_MOVES_SNAPSHOT_SIZE 8192

// The bytes of a button's snapshot.
#define LEEWAY_BUTTON_SNAPSHOT_SIZE 24

// The bytes of a flag's snapshot.
#define LEEWAY_FLAG_SNAPSHOT_SIZE 14

// The bytes of a tuner's snapshot.
#define LEEWAY_TUNER_SNAPSHOT_SIZE 12627

// The most buttons that a `LeewayMoves` can have.
#define LEEWAY_MAX_BUTTONS 32

// The most moves that it can have.
#define LEEWAY_MAX_MOVES 63

// The longest name of a button, without its closing zero.
#define LEEWAY_MAX_NAME_BYTES 64

// The longest pattern, without its closing zero.
#define LEEWAY_MAX_PATTERN_BYTES 256

// The most presses that it remembers: all that are down, and the 32 that were released last.
#define LEEWAY_MAX_RECENT_PRESSES 64

// How many jumps a tuner can watch at once.
#define LEEWAY_MAX_WATCHED_JUMPS 64

// Enough bytes for any of a tuner's texts.
#define LEEWAY_TEXT_SIZE 4096

// The bins of a tuner's histogram, 10 ms each.
#define LEEWAY_HISTOGRAM_BINS 25

// The samples of a tuner's timeline, 10 ms each.
#define LEEWAY_TIMELINE_SAMPLES 400

// Timeline mark: the button is down.
#define LEEWAY_MARK_DOWN 1

// Timeline mark: on the ground.
#define LEEWAY_MARK_GROUND 2

// Timeline mark: on a wall.
#define LEEWAY_MARK_WALL 4

// Timeline mark: off the ground, within coyote time.
#define LEEWAY_MARK_GRACE 8

// Timeline mark: a press waits in the buffer.
#define LEEWAY_MARK_WAITING 16

// Timeline mark: a press is made.
#define LEEWAY_MARK_PRESS 32

// Timeline mark: a jump starts.
#define LEEWAY_MARK_JUMP 64

// Timeline mark: that jump owes itself to the buffer or to coyote time.
#define LEEWAY_MARK_SAVED 128

// Timeline mark: a press here was a near miss.
#define LEEWAY_MARK_MISS 256

// Turns a height and a time into the vertical speed for each tick, so that a jump is that high at
// every tick rate. Up is positive, and lengths are in the game's own unit.
typedef struct LeewayArc LeewayArc;

// Was it pressed a moment ago, and is that same press still held? For a dash, an attack or a
// parry.
typedef struct LeewayButton LeewayButton;

// Was this true a moment ago? For the ground, a wall or a combo window.
typedef struct LeewayFlag LeewayFlag;

// Should the character jump on this tick, how, and is the jump held or cut? It needs no clock:
// equal inputs give equal results on every platform.
typedef struct LeewayJump LeewayJump;

// Buffers all of a character's buttons, and answers one question: of the moves that are allowed
// now, which did the player ask for?
typedef struct LeewayMoves LeewayMoves;

// Watches jumps, and tells which windows would suit their players. It never changes a decision,
// and has a fixed size. An attempt with no jump is counted 250 ms after its press, once it is
// clear that the player is not mashing.
typedef struct LeewayTuner LeewayTuner;

// `LEEWAY_OK`, or one of `LEEWAY_ERROR_*`.
typedef uint32_t LeewayStatus;

// One of `LEEWAY_ARC_SETTING_*`.
typedef uint32_t LeewayArcSetting;

// Returns the time in seconds, from any starting point. It runs before the handle is borrowed,
// so it may call the library, but it must not free that handle, throw or longjmp.
typedef double (*LeewayClock)(void *user_data);

// Names one press; 0 is no press. It means something only to its own handle, and rolls back
// with it.
typedef uint64_t LeewayPress;

// One of `LEEWAY_PRESET_*`: a coyote time and a buffer time.
typedef uint32_t LeewayPreset;

// One of `LEEWAY_SETTING_*`.
typedef uint32_t LeewaySetting;

// A move is one bit, so that moves combine with `|`. The one added first is 1, and 0 is none.
typedef uint64_t LeewayMove;

// One of `LEEWAY_MOVE_SETTING_*`.
typedef uint32_t LeewayMoveSetting;

// Why a take would or would not give a move: one of `LEEWAY_WHY_*`.
typedef uint32_t LeewayWhy;

// A press that a `LeewayMoves` remembers. Times are real seconds, as of the last step. They stop
// once nothing has happened for six seconds.
typedef struct LeewayRecentPress {
  // How long ago it was made.
  double age;
  // For how long it is, or was, down.
  double length;
  // The number of its button.
  uint32_t button;
  // 1 while it is down, and then 0.
  uint32_t down;
} LeewayRecentPress;

// A number that a tuner keeps: one of `LEEWAY_COUNT_*`.
typedef uint32_t LeewayCount;

// Which way a press was off: one of `LEEWAY_SIDE_*`.
typedef uint32_t LeewaySide;

// A text that a tuner writes: one of `LEEWAY_TEXT_REPORT`, `_SUMMARY` and `_LAST_MISS`.
typedef uint32_t LeewayText;

// The call succeeded.
#define LEEWAY_OK 0

// The handle is NULL.
#define LEEWAY_ERROR_NULL_HANDLE 1

// A pointer to a result or a buffer is NULL.
#define LEEWAY_ERROR_NULL_POINTER 2

// There is no memory for a new handle.
#define LEEWAY_ERROR_OUT_OF_MEMORY 3

// The call needs a clock, and the handle has none.
#define LEEWAY_ERROR_NO_CLOCK 4

// The time, given or read from the clock, is not finite.
#define LEEWAY_ERROR_TIME 5

// A window or a duration is negative or NaN.
#define LEEWAY_ERROR_WINDOW 6

// A delta is negative or not finite.
#define LEEWAY_ERROR_DELTA 7

// The inputs have a bit that is none of `LEEWAY_INPUT_*`.
#define LEEWAY_ERROR_UNKNOWN_INPUT 8

// The handle has no setting of that number.
#define LEEWAY_ERROR_UNKNOWN_SETTING 9

// The preset is not PRECISE, ACTION or CASUAL.
#define LEEWAY_ERROR_UNKNOWN_PRESET 10

// A time setting is out of its range.
#define LEEWAY_ERROR_SETTING_TIME 11

// The number of air jumps is not a whole number from 0 to 255.
#define LEEWAY_ERROR_SETTING_COUNT 12

// An on/off setting is neither 0 nor 1.
#define LEEWAY_ERROR_SETTING_SWITCH 13

// The buffer cannot hold the result.
#define LEEWAY_ERROR_BUFFER_TOO_SMALL 14

// The bytes are not a snapshot of this type of handle.
#define LEEWAY_ERROR_SNAPSHOT_TYPE 15

// The snapshot has a format version that this library does not know.
#define LEEWAY_ERROR_SNAPSHOT_VERSION 16

// The snapshot is too short or too long.
#define LEEWAY_ERROR_SNAPSHOT_SIZE 17

// The snapshot holds an impossible state.
#define LEEWAY_ERROR_SNAPSHOT_STATE 18

// A tuner was asked for an unknown count, side or text.
#define LEEWAY_ERROR_UNKNOWN_QUERY 19

// A tuner was asked about a window above 0.25 s.
#define LEEWAY_ERROR_BEYOND_HORIZON 20

// A share is not above 0 and at most 1.
#define LEEWAY_ERROR_SHARE 21

// For wrappers to report when `leeway_abi_version` is below their own.
#define LEEWAY_ERROR_OLD_LIBRARY 22

// A setting's value is outside its range.
#define LEEWAY_ERROR_SETTING_RANGE 23

// The air jumps left are more than the air jumps allowed.
#define LEEWAY_ERROR_AIR_JUMPS_LEFT 24

// A tuner is asked to watch more than `LEEWAY_MAX_WATCHED_JUMPS` at once.
#define LEEWAY_ERROR_TOO_MANY_JUMPS 25

// A tuner is merged with itself.
#define LEEWAY_ERROR_MERGE_WITH_ITSELF 26

// The height of a new arc is out of its range.
#define LEEWAY_ERROR_ARC_HEIGHT 27

// The time to apex of a new arc is out of its range.
#define LEEWAY_ERROR_ARC_TIME 28

// The height of a launch is out of its range.
#define LEEWAY_ERROR_LAUNCH_HEIGHT 29

// The speed given to an arc, or its result, is not finite.
#define LEEWAY_ERROR_SPEED 30

// The events given to an arc are none that a jump's step gives.
#define LEEWAY_ERROR_EVENTS 31

// A name or a pattern is not UTF-8.
#define LEEWAY_ERROR_NOT_UTF8 32

// A button's name is blank, or holds `,` or `+`.
#define LEEWAY_ERROR_BAD_NAME 33

// A button's name is longer than `LEEWAY_MAX_NAME_BYTES`.
#define LEEWAY_ERROR_NAME_TOO_LONG 34

// There is already a button of that name.
#define LEEWAY_ERROR_NAME_TAKEN 35

// There are already `LEEWAY_MAX_BUTTONS` buttons.
#define LEEWAY_ERROR_TOO_MANY_BUTTONS 36

// There are already `LEEWAY_MAX_MOVES` moves.
#define LEEWAY_ERROR_TOO_MANY_MOVES 37

// A pattern is longer than `LEEWAY_MAX_PATTERN_BYTES`.
#define LEEWAY_ERROR_PATTERN_TOO_LONG 38

// A pattern has more than eight parts.
#define LEEWAY_ERROR_TOO_MANY_PARTS 39

// A pattern lacks a name beside a sign or a keyword.
#define LEEWAY_ERROR_EMPTY_PART 40

// A pattern names a button that was not declared.
#define LEEWAY_ERROR_UNKNOWN_NAME 41

// A chord names a button twice.
#define LEEWAY_ERROR_BUTTON_TWICE 42

// A chord has more than four buttons.
#define LEEWAY_ERROR_CHORD_TOO_LARGE 43

// `tap`, `hold` or `release` stands in a chord or after `while`.
#define LEEWAY_ERROR_KEYWORD_IN_CHORD 44

// `while` stands before the last part, or twice.
#define LEEWAY_ERROR_MISPLACED_WHILE 45

// No button has that number.
#define LEEWAY_ERROR_UNKNOWN_BUTTON 46

// No such move was added.
#define LEEWAY_ERROR_UNKNOWN_MOVE 47

// A call about one move was given several.
#define LEEWAY_ERROR_SEVERAL_MOVES 48

// The snapshot is of other buttons or patterns.
#define LEEWAY_ERROR_SNAPSHOT_LIST 49

// Reported when the two times match no preset. It cannot be applied.
#define LEEWAY_PRESET_CUSTOM 3

// Every move, also those added later: every bit but the top one.
#define LEEWAY_ALL_MOVES 9223372036854775807ull

// Its pattern has not been entered.
#define LEEWAY_WHY_UNFINISHED 0

// A take would give it.
#define LEEWAY_WHY_READY 1

// It waits, and is not among the allowed moves.
#define LEEWAY_WHY_NOT_ALLOWED 2

// It waits for its delay time to pass.
#define LEEWAY_WHY_DELAYED 3

// It waits to see whether it becomes the chord of the other move.
#define LEEWAY_WHY_RIVAL 4

// It waits, and a take would give the other move.
#define LEEWAY_WHY_OUTRANKED 5

// Its latest wait ended with its take.
#define LEEWAY_WHY_TAKEN 6

// Its latest wait was dropped by the take of the other move, or else by a resync.
#define LEEWAY_WHY_DROPPED 7

// Its latest wait outlasted its buffer time.
#define LEEWAY_WHY_EXPIRED 8

// Before a landing or another chance to jump. The buffer time honours it.
#define LEEWAY_SIDE_EARLY 0

// After a ledge. The coyote time honours it.
#define LEEWAY_SIDE_LATE 1

// Presses that a step saw.
#define LEEWAY_COUNT_PRESSES 0

// Tries to jump. Mashing is one.
#define LEEWAY_COUNT_ATTEMPTS 1

// Attempts that gave no jump.
#define LEEWAY_COUNT_LOST 2

// Lost attempts that a window of up to 250 ms would have saved.
#define LEEWAY_COUNT_MISSES 3

// Jumps from the ground.
#define LEEWAY_COUNT_GROUND_JUMPS 4

// Jumps saved by coyote time.
#define LEEWAY_COUNT_COYOTE_JUMPS 5

// Jumps from a wall.
#define LEEWAY_COUNT_WALL_JUMPS 6

// Jumps in the air.
#define LEEWAY_COUNT_AIR_JUMPS 7

// Jumps of any kind saved by the buffer.
#define LEEWAY_COUNT_BUFFERED_JUMPS 8

// Everything, for a console or a bug report.
#define LEEWAY_TEXT_REPORT 0

// Three lines: the losses, and advice on each window.
#define LEEWAY_TEXT_SUMMARY 1

// Such as "18 ms too late". Empty before the first miss.
#define LEEWAY_TEXT_LAST_MISS 2

// Grace after the last step on the ground. With 0, jumps from the ground still work.
// Range: 0 to 5 s, or infinity. Default: 0.1.
#define LEEWAY_SETTING_COYOTE_TIME 0

// How long a press waits for a chance to jump. With 0, a press on the ground still jumps.
// Range: 0 to 5 s. Default: 0.08.
#define LEEWAY_SETTING_BUFFER_TIME 1

// Grace after the last step on a wall.
// Range: 0 to 5 s, or infinity. Default: 0.1.
#define LEEWAY_SETTING_WALL_COYOTE_TIME 2

// How long a lagging contact is ignored after takeoff.
// Range: 0 to 5 s. Default: 0.1.
#define LEEWAY_SETTING_TAKEOFF_GUARD 3

// A tap counts as held this long.
// Range: 0 to 5 s. Default: 0.
#define LEEWAY_SETTING_MIN_HOLD_TIME 4

// After this, holding or releasing no longer matters.
// Range: 0 to 5 s, or infinity. Default: infinity.
#define LEEWAY_SETTING_MAX_HOLD_TIME 5

// Jumps allowed in the air between landings.
// Range: 0 to 255. Default: 0.
#define LEEWAY_SETTING_AIR_JUMPS 6

// Holding the button jumps again on each landing.
// Range: off or on. Default: off.
#define LEEWAY_SETTING_REPEAT_WHILE_HELD 7

// Releasing the button drops a waiting press.
// Range: off or on. Default: off.
#define LEEWAY_SETTING_RELEASE_CANCELS 8

// Multiplies the buffer time and both coyote times, for an assist mode.
// Range: 1 to 5. Default: 1.
#define LEEWAY_SETTING_ASSIST 9

// How high a held jump goes, in the game's own unit.
// Range: above 0, up to 1000000. Default: none.
#define LEEWAY_ARC_SETTING_HEIGHT 0

// How long a held jump takes to get there.
// Range: 0.01 to 5 s. Default: none.
#define LEEWAY_ARC_SETTING_TIME_TO_APEX 1

// The height of a jump that is cut at once, as a share of the full one.
// Range: 0.01 to 1. Default: 0.4.
#define LEEWAY_ARC_SETTING_TAP_HEIGHT 2

// Multiplies gravity on the way down.
// Range: 0.01 to 100. Default: 1.5.
#define LEEWAY_ARC_SETTING_FALL_MULTIPLIER 3

// Gravity is halved while a jump is slower than this share of the takeoff speed.
// Range: 0 to 1. Default: 0.
#define LEEWAY_ARC_SETTING_APEX_HANG 4

// The fastest fall. Lower it for a glide or a wall slide.
// Range: 0 or more, or infinity. Default: infinity.
#define LEEWAY_ARC_SETTING_MAX_FALL_SPEED 5

// The height of an air jump, as a share of the full one.
// Range: 0.01 to 100. Default: 1.
#define LEEWAY_ARC_SETTING_AIR_JUMP_HEIGHT 6

// The height of a wall jump, as a share of the full one.
// Range: 0.01 to 100. Default: 1.
#define LEEWAY_ARC_SETTING_WALL_JUMP_HEIGHT 7

// How long a finished move waits to be taken. Only this one is game time.
// Range: 0 to 5 s. Default: 0.15.
#define LEEWAY_MOVE_SETTING_BUFFER_TIME 0

// The longest gap between two parts.
// Range: 0 to 5 s. Default: 0.25.
#define LEEWAY_MOVE_SETTING_GAP_TIME 1

// How far apart the presses of a chord may be.
// Range: 0 to 5 s. Default: 0.05.
#define LEEWAY_MOVE_SETTING_CHORD_TIME 2

// Where a tap becomes a hold.
// Range: 0 to 5 s. Default: 0.2.
#define LEEWAY_MOVE_SETTING_HOLD_TIME 3

// How long a move is kept back, so that a single tap can turn out to be a double.
// Range: 0 to 5 s. Default: 0.
#define LEEWAY_MOVE_SETTING_DELAY_TIME 4

// Multiplies the buffer, gap and chord times, for an assist mode.
// Range: 1 to 5. Default: 1.
#define LEEWAY_MOVE_SETTING_ASSIST 5

// Coyote time 0.06 s, buffer time 0.05 s.
#define LEEWAY_PRESET_PRECISE 0

// Coyote time 0.1 s, buffer time 0.08 s.
#define LEEWAY_PRESET_ACTION 1

// Coyote time 0.13 s, buffer time 0.1 s.
#define LEEWAY_PRESET_CASUAL 2

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Names the cause of a status, in English. Never NULL; the text is static, so do not free it.
const char *leeway_status_message(LeewayStatus status);

// The ABI of the loaded library. It rises when calls are added, and older callers keep working.
uint32_t leeway_abi_version(void);

// Whether a stop of the game that lasted `seconds` of real time was a pause, which should end with
// a resync. A shorter one is hit-stop, through which presses wait.
LeewayStatus leeway_stop_is_pause(double seconds, bool *pause);

// Makes an arc whose held jump reaches `height` after `time_to_apex` seconds (usually 0.3 to 0.5).
LeewayStatus leeway_arc_new(double height, double time_to_apex, struct LeewayArc **arc);

// Frees an arc. NULL is allowed.
void leeway_arc_free(struct LeewayArc *arc);

// Gives `to` the state and the settings of `from`.
LeewayStatus leeway_arc_copy(struct LeewayArc *to, const struct LeewayArc *from);

// Changes one of `LEEWAY_ARC_SETTING_*`, also in mid-air.
LeewayStatus leeway_arc_set(struct LeewayArc *arc, LeewayArcSetting setting, double value);

// Reads one of `LEEWAY_ARC_SETTING_*`.
LeewayStatus leeway_arc_get(const struct LeewayArc *arc, LeewayArcSetting setting, double *value);

// Gives the speed that moves a body to the right place in this tick: `y += speed_out * delta`.
// `events` are what the jump's step just gave. `speed` is the body's, after whatever a floor, a
// ceiling or the game did to it. A `delta` of 0 returns it, and changes nothing.
LeewayStatus leeway_arc_step(struct LeewayArc *arc,
                             double delta,
                             uint32_t events,
                             double speed,
                             double *speed_out);

// `leeway_jump_step` and then `leeway_arc_step`, in one call. After an error neither has changed.
LeewayStatus leeway_jump_step_arc(struct LeewayJump *jump,
                                  struct LeewayArc *arc,
                                  double delta,
                                  uint32_t inputs,
                                  double speed,
                                  uint32_t *events,
                                  double *speed_out);

// Makes the next step leave at the speed that peaks at `height`, 0 to 1e6, for a spring or a
// stomp. Call `leeway_jump_launch` or `leeway_jump_bounce` too, or an old cut shortens it.
LeewayStatus leeway_arc_launch(struct LeewayArc *arc, double height);

// As new, for a respawn. Keeps the settings.
LeewayStatus leeway_arc_reset(struct LeewayArc *arc);

// The true speed at the start of a full jump.
LeewayStatus leeway_arc_takeoff_speed(const struct LeewayArc *arc, double *speed);

// Gravity on the way up, outside the hang. It is positive.
LeewayStatus leeway_arc_gravity(const struct LeewayArc *arc, double *gravity);

// The seconds from takeoff to landing, of a held jump on flat ground. INFINITY if it never falls.
LeewayStatus leeway_arc_air_time(const struct LeewayArc *arc, double *seconds);

// `LEEWAY_ARC_SNAPSHOT_SIZE`, of the loaded library.
size_t leeway_arc_snapshot_size(void);

// Writes a snapshot, for rollback or a saved game.
LeewayStatus leeway_arc_save(const struct LeewayArc *arc, uint8_t *bytes, size_t size);

// Returns to a snapshot, and keeps the settings.
LeewayStatus leeway_arc_load(struct LeewayArc *arc, const uint8_t *bytes, size_t size);

// Makes a button that is up. `clock` may be NULL if only the `_at` calls are used. `user_data`
// is passed to it, and may be NULL.
LeewayStatus leeway_button_new(LeewayClock clock, void *user_data, struct LeewayButton **button);

// Frees a button. NULL is allowed.
void leeway_button_free(struct LeewayButton *button);

// Gives `to` the state of `from`. It keeps its own clock.
LeewayStatus leeway_button_copy(struct LeewayButton *to, const struct LeewayButton *from);

// Moves the button. Up to down is a press, which replaces any pending one and stays pending
// after its release. A repeated value changes nothing, so polling and key repeat are safe.
LeewayStatus leeway_button_set(struct LeewayButton *button, bool down);

// `leeway_button_set` at a given time, such as an event's timestamp.
LeewayStatus leeway_button_set_at(struct LeewayButton *button, double now, bool down);

// States the real position without making a press, for focus loss and the end of a pause. A
// pending press is dropped and counts as released. An earlier, spent press stays held if `down`
// is true and it was never released.
LeewayStatus leeway_button_resync(struct LeewayButton *button, bool down);

// Whether a press is pending and within `window` seconds (usually 0.05 to 0.15). Spends nothing.
LeewayStatus leeway_button_peek(struct LeewayButton *button, double window, bool *pressed);

// `leeway_button_peek` at a given time.
LeewayStatus leeway_button_peek_at(struct LeewayButton *button,
                                   double now,
                                   double window,
                                   bool *pressed);

// The same test as `leeway_button_peek`, and clears the pending press either way. Gives the
// press, or 0. Call it only when the action is possible: called on every tick, it throws early
// presses away.
LeewayStatus leeway_button_consume(struct LeewayButton *button, double window, LeewayPress *press);

// `leeway_button_consume` at a given time.
LeewayStatus leeway_button_consume_at(struct LeewayButton *button,
                                      double now,
                                      double window,
                                      LeewayPress *press);

// True until that very press is released. False for 0, and after a release and a new press.
LeewayStatus leeway_button_is_still_held(const struct LeewayButton *button,
                                         LeewayPress press,
                                         bool *held);

// Seconds for which the latest press has been held; 0 once it is released.
LeewayStatus leeway_button_hold_time(struct LeewayButton *button, double *seconds);

// `leeway_button_hold_time` at a given time.
LeewayStatus leeway_button_hold_time_at(struct LeewayButton *button, double now, double *seconds);

// `LEEWAY_BUTTON_SNAPSHOT_SIZE`, of the loaded library.
size_t leeway_button_snapshot_size(void);

// Writes a snapshot. It holds a reading of the clock, so roll the clock back with it.
LeewayStatus leeway_button_save(const struct LeewayButton *button, uint8_t *bytes, size_t size);

// Returns to a snapshot, and keeps the clock.
LeewayStatus leeway_button_load(struct LeewayButton *button, const uint8_t *bytes, size_t size);

// Makes a flag with no known change. `clock` may be NULL if only the `_at` calls are used.
// `user_data` is passed to it, and may be NULL.
LeewayStatus leeway_flag_new(bool value,
                             LeewayClock clock,
                             void *user_data,
                             struct LeewayFlag **flag);

// Frees a flag. NULL is allowed.
void leeway_flag_free(struct LeewayFlag *flag);

// Gives `to` the state of `from`. It keeps its own clock.
LeewayStatus leeway_flag_copy(struct LeewayFlag *to, const struct LeewayFlag *from);

// Sets the value and stamps a change. A repeated value changes nothing.
LeewayStatus leeway_flag_set(struct LeewayFlag *flag, bool value);

// `leeway_flag_set` at a given time.
LeewayStatus leeway_flag_set_at(struct LeewayFlag *flag, double now, bool value);

// The value now.
LeewayStatus leeway_flag_get(const struct LeewayFlag *flag, bool *value);

// Whether it has `value` now, or the last change is within `window` seconds.
LeewayStatus leeway_flag_had_value(struct LeewayFlag *flag, bool value, double window, bool *had);

// `leeway_flag_had_value` at a given time.
LeewayStatus leeway_flag_had_value_at(struct LeewayFlag *flag,
                                      double now,
                                      bool value,
                                      double window,
                                      bool *had);

// Whether it has `value` now, and `duration` seconds have passed since the last change or no
// change is known. For debouncing.
LeewayStatus leeway_flag_kept_value(struct LeewayFlag *flag,
                                    bool value,
                                    double duration,
                                    bool *kept);

// `leeway_flag_kept_value` at a given time.
LeewayStatus leeway_flag_kept_value_at(struct LeewayFlag *flag,
                                       double now,
                                       bool value,
                                       double duration,
                                       bool *kept);

// When the value last changed. `known` is false, and `time` 0, before any change and after
// `leeway_flag_forget_history`.
LeewayStatus leeway_flag_last_change(const struct LeewayFlag *flag, bool *known, double *time);

// Forgets the last change and keeps the value, so that a window is used only once.
LeewayStatus leeway_flag_forget_history(struct LeewayFlag *flag);

// `LEEWAY_FLAG_SNAPSHOT_SIZE`, of the loaded library.
size_t leeway_flag_snapshot_size(void);

// Writes a snapshot. It holds a reading of the clock, so roll the clock back with it.
LeewayStatus leeway_flag_save(const struct LeewayFlag *flag, uint8_t *bytes, size_t size);

// Returns to a snapshot, and keeps the clock.
LeewayStatus leeway_flag_load(struct LeewayFlag *flag, const uint8_t *bytes, size_t size);

// Makes a jump with default settings: airborne, with no grace and no press.
LeewayStatus leeway_jump_new(struct LeewayJump **jump);

// Frees a jump. NULL is allowed.
void leeway_jump_free(struct LeewayJump *jump);

// Gives `to` the state and the settings of `from`.
LeewayStatus leeway_jump_copy(struct LeewayJump *to, const struct LeewayJump *from);

// Sets the coyote time and the buffer time from one of `LEEWAY_PRESET_*`.
LeewayStatus leeway_jump_apply_preset(struct LeewayJump *jump, LeewayPreset preset);

// The preset that the coyote time and the buffer time match, or `LEEWAY_PRESET_CUSTOM`.
LeewayStatus leeway_jump_get_preset(const struct LeewayJump *jump, LeewayPreset *preset);

// Changes one of `LEEWAY_SETTING_*`, also in mid-play. Air jumps already used stay used.
LeewayStatus leeway_jump_set(struct LeewayJump *jump, LeewaySetting setting, double value);

// Reads one of `LEEWAY_SETTING_*`.
LeewayStatus leeway_jump_get(const struct LeewayJump *jump, LeewaySetting setting, double *value);

// Moves the button. A repeated value changes nothing, so polling and key repeat are safe.
// Feeding it from events also catches a tap between two ticks.
LeewayStatus leeway_jump_set_button(struct LeewayJump *jump, bool down);

// States the button's real position without making a press, and drops a pending one. Call it
// when a pause ends and when focus is lost.
LeewayStatus leeway_jump_resync_button(struct LeewayJump *jump, bool down);

// Decides one physics tick. `inputs` combines `LEEWAY_INPUT_*`, and `events` `LEEWAY_EVENT_*`.
//
// `delta` is the tick's length in seconds, usually 1/60. A hitch cannot eat a window, and a slow
// tick rate stretches none. 0 is a freeze (hit-stop): nothing changes, and presses wait.
LeewayStatus leeway_jump_step(struct LeewayJump *jump,
                              double delta,
                              uint32_t inputs,
                              uint32_t *events);

// Lets `delta` seconds pass in which the game took no steps (a ladder, a cutscene), so that a
// press or grace from before goes stale. All of `delta` counts.
LeewayStatus leeway_jump_skip(struct LeewayJump *jump, double delta);

// For springs, knock-back, dropping through a platform, and entering a ladder or water. Forgets
// all grace, guards the ground and the wall, and ends the current jump. Call it before the step
// that would see the spring as ground. Spends a pending press and says whether there was one,
// which the game may turn into a boost.
LeewayStatus leeway_jump_launch(struct LeewayJump *jump, bool *had_press);

// A launch that also becomes the current jump, held while the button's latest press is. A press
// just after it is spent, and holds it again. For a pogo or a stomp, which goes higher when the
// button is held.
LeewayStatus leeway_jump_bounce(struct LeewayJump *jump, bool *had_press);

// Whether a press waits for its chance.
LeewayStatus leeway_jump_is_press_waiting(const struct LeewayJump *jump, bool *waiting);

// The kind of jump, within `LEEWAY_EVENT_JUMPED`, that a new press would start on a next step
// with these inputs; 0 for none. It takes that step to be as long as the previous one.
LeewayStatus leeway_jump_would_start(const struct LeewayJump *jump,
                                     uint32_t inputs,
                                     uint32_t *kind);

// The seconds of ground or wall grace that are left, whichever is more. On the ground it is the
// whole coyote time.
LeewayStatus leeway_jump_grace_left(const struct LeewayJump *jump, double *seconds);

// `LEEWAY_EVENT_HELD` or `LEEWAY_EVENT_CUT` for the current jump, or 0 if there is none.
LeewayStatus leeway_jump_hold(const struct LeewayJump *jump, uint32_t *hold);

// How many more air jumps are allowed before the next landing.
LeewayStatus leeway_jump_air_jumps_left(const struct LeewayJump *jump, uint32_t *count);

// Sets the air jumps that are left until the next landing, up to `LEEWAY_SETTING_AIR_JUMPS`. For a
// respawn with none, or a ledge that costs one.
LeewayStatus leeway_jump_set_air_jumps_left(struct LeewayJump *jump, uint32_t count);

// Restores the air jumps, for a spring or a pickup.
LeewayStatus leeway_jump_refill_air_jumps(struct LeewayJump *jump);

// As new, for a respawn. Keeps the settings, and whether the button is down.
LeewayStatus leeway_jump_reset(struct LeewayJump *jump);

// `LEEWAY_JUMP_SNAPSHOT_SIZE`, of the loaded library.
size_t leeway_jump_snapshot_size(void);

// Writes a snapshot, for rollback or a saved game.
LeewayStatus leeway_jump_save(const struct LeewayJump *jump, uint8_t *bytes, size_t size);

// Returns to a snapshot, and keeps the settings.
LeewayStatus leeway_jump_load(struct LeewayJump *jump, const uint8_t *bytes, size_t size);

// Makes a list with no buttons and no moves.
LeewayStatus leeway_moves_new(struct LeewayMoves **moves);

// Frees it. NULL is allowed.
void leeway_moves_free(struct LeewayMoves *moves);

// Gives `to` the buttons, the moves, the settings and the state of `from`.
LeewayStatus leeway_moves_copy(struct LeewayMoves *to, const struct LeewayMoves *from);

// Declares a button, which is up, and gives its number. They count from 0. The name is UTF-8, and
// may hold spaces.
LeewayStatus leeway_moves_add_button(struct LeewayMoves *moves, const char *name, uint32_t *button);

// Adds a move below all that are there. A pattern is one to eight parts with commas between them,
// and may end in `while A` or `while A + B`. A part is `A`, `A + B`, `tap A`, `hold A` or
// `release A`.
LeewayStatus leeway_moves_add(struct LeewayMoves *moves, const char *pattern, LeewayMove *added);

// The status that `leeway_moves_add` would return for this pattern, and the bytes of the word at
// fault. `length` is 0 where something is missing, or no one word is the cause.
LeewayStatus leeway_moves_find_fault(const struct LeewayMoves *moves,
                                     const char *pattern,
                                     LeewayStatus *fault,
                                     size_t *start,
                                     size_t *length);

// Whether the pattern would use a button of this name, were it declared. Ask it of each of an
// engine's input actions, to find the buttons of a list. A text that is too long uses nothing.
LeewayStatus leeway_pattern_uses(const char *pattern, const char *name, bool *uses);

// Changes one of `LEEWAY_MOVE_SETTING_*` for one or several moves. `LEEWAY_ALL_MOVES` includes
// those added later.
LeewayStatus leeway_moves_set(struct LeewayMoves *moves,
                              LeewayMove which,
                              LeewayMoveSetting setting,
                              double value);

// Reads one of `LEEWAY_MOVE_SETTING_*` of one move.
LeewayStatus leeway_moves_get(const struct LeewayMoves *moves,
                              LeewayMove one,
                              LeewayMoveSetting setting,
                              double *value);

// With this on, the move asked for last wins, and rank only breaks ties. It is off by default.
LeewayStatus leeway_moves_set_newest_wins(struct LeewayMoves *moves, bool on);

// Whether the move asked for last wins.
LeewayStatus leeway_moves_get_newest_wins(const struct LeewayMoves *moves, bool *on);

// Moves a button, from events or by polling. It counts from the next step, and a repeated value
// changes nothing.
LeewayStatus leeway_moves_set_button(struct LeewayMoves *moves, uint32_t button, bool down);

// States where a button is, with no press and no release, and drops every waiting move. Call it
// for each button when a pause ends and when focus is lost. The real time since game time last
// ran is taken back, so that a pause lengthens no hold.
LeewayStatus leeway_moves_resync_button(struct LeewayMoves *moves, uint32_t button, bool down);

// Lets one tick pass. Fingers move in real time, `delta`, and a move waits in game time. The two
// are equal in normal play; `game_delta` is smaller in slow motion, and 0 in hit-stop.
LeewayStatus leeway_moves_step(struct LeewayMoves *moves, double delta, double game_delta);

// `leeway_moves_step` and `leeway_moves_waiting` in one call. If no allowed move waits, a take
// would give none, and may be left out.
LeewayStatus leeway_moves_advance(struct LeewayMoves *moves,
                                  double delta,
                                  double game_delta,
                                  LeewayMove *waiting);

// The move that `leeway_moves_take` would give, or 0. Spends nothing.
LeewayStatus leeway_moves_peek(const struct LeewayMoves *moves,
                               LeewayMove allowed,
                               LeewayMove *found);

// Of the allowed moves, the one that the player asked for, which is then spent; or 0. With none
// to give it changes nothing, so call it on every tick.
LeewayStatus leeway_moves_take(struct LeewayMoves *moves, LeewayMove allowed, LeewayMove *taken);

// Which of these moves was taken last, or 0. For patterns that are one move to the game, such as
// a motion and its mirror image.
LeewayStatus leeway_moves_last_taken(const struct LeewayMoves *moves,
                                     LeewayMove among,
                                     LeewayMove *found);

// Whether the last presses of the move's latest take are all still down, as of the last step.
LeewayStatus leeway_moves_is_held(const struct LeewayMoves *moves, LeewayMove one, bool *held);

// For how many real seconds they are, or were, all down. 0 before any take. For a charge's
// strength.
LeewayStatus leeway_moves_held_time(const struct LeewayMoves *moves,
                                    LeewayMove one,
                                    double *seconds);

// All moves that wait, whether or not they are kept back.
LeewayStatus leeway_moves_waiting(const struct LeewayMoves *moves, LeewayMove *waiting);

// Why a take of `allowed` would or would not give one move. `other` is the move that is the
// cause, or 0.
LeewayStatus leeway_moves_why(const struct LeewayMoves *moves,
                              LeewayMove one,
                              LeewayMove allowed,
                              LeewayWhy *why,
                              LeewayMove *other);

// A few English words to show beside a move's name. Never NULL; the text is static.
const char *leeway_why_message(LeewayWhy why);

// Writes up to `length` of the presses that it remembers, newest first, and says how many.
LeewayStatus leeway_moves_recent_presses(const struct LeewayMoves *moves,
                                         struct LeewayRecentPress *presses,
                                         size_t length,
                                         size_t *count);

// As new, for a hit or a respawn. Keeps the buttons, the moves, the settings, and which buttons
// are down.
LeewayStatus leeway_moves_clear(struct LeewayMoves *moves);

// `LEEWAY_MOVES_SNAPSHOT_SIZE`, of the loaded library.
size_t leeway_moves_snapshot_size(void);

// Writes a snapshot. Most of it is zeros, which compress well.
LeewayStatus leeway_moves_save(const struct LeewayMoves *moves, uint8_t *bytes, size_t size);

// Returns to a snapshot of the same buttons and patterns, and keeps the settings.
LeewayStatus leeway_moves_load(struct LeewayMoves *moves, const uint8_t *bytes, size_t size);

// Makes a tuner that has seen nothing.
LeewayStatus leeway_tuner_new(struct LeewayTuner **tuner);

// Frees a tuner. NULL is allowed.
void leeway_tuner_free(struct LeewayTuner *tuner);

// Call this in place of `leeway_jump_step`: it takes that step, and watches it. Several jumps
// may share a tuner. Use the plain step for ticks that a rollback repeats.
LeewayStatus leeway_tuner_step(struct LeewayTuner *tuner,
                               struct LeewayJump *jump,
                               double delta,
                               uint32_t inputs,
                               uint32_t *events);

// Call this in place of `leeway_jump_skip`.
LeewayStatus leeway_tuner_skip(struct LeewayTuner *tuner, struct LeewayJump *jump, double delta);

// Forgets everything that it has seen.
LeewayStatus leeway_tuner_reset(struct LeewayTuner *tuner);

// Makes `to` the same as `from`.
LeewayStatus leeway_tuner_copy(struct LeewayTuner *to, const struct LeewayTuner *from);

// Adds what `other` has counted, so that several playtests give one report.
LeewayStatus leeway_tuner_merge(struct LeewayTuner *tuner, const struct LeewayTuner *other);

// `LEEWAY_TUNER_SNAPSHOT_SIZE`, of the loaded library.
size_t leeway_tuner_snapshot_size(void);

// Writes all that it has counted. The timeline and the attempts that are still open are left out.
LeewayStatus leeway_tuner_save(const struct LeewayTuner *tuner, uint8_t *bytes, size_t size);

// Forgets everything, and takes the counts of a snapshot.
LeewayStatus leeway_tuner_load(struct LeewayTuner *tuner, const uint8_t *bytes, size_t size);

// Reads one of `LEEWAY_COUNT_*`.
LeewayStatus leeway_tuner_count(const struct LeewayTuner *tuner,
                                LeewayCount count,
                                uint32_t *value);

// Writes `LEEWAY_HISTOGRAM_BINS` numbers: how many honoured, or missed, presses were off by up to
// 10 ms, by 10 to 20 ms, and so on. `length` is how many numbers `bins` can hold.
LeewayStatus leeway_tuner_histogram(const struct LeewayTuner *tuner,
                                    LeewaySide side,
                                    bool honoured,
                                    uint32_t *bins,
                                    size_t length);

// How many more (positive) or fewer jumps there would have been with a buffer time (early) or a
// coyote time (late) of `window` seconds, at most 0.25.
LeewayStatus leeway_tuner_predict(const struct LeewayTuner *tuner,
                                  LeewaySide side,
                                  double window,
                                  int64_t *change);

// The smallest window, in steps of 10 ms, that honours `share` (usually 0.9) of the side's
// attempts. `enough` is false, and `window` 0, until the side has 20 attempts.
LeewayStatus leeway_tuner_suggest(const struct LeewayTuner *tuner,
                                  LeewaySide side,
                                  double share,
                                  bool *enough,
                                  double *window);

// Writes `LEEWAY_TIMELINE_SAMPLES` numbers, oldest first: the `LEEWAY_MARK_*` bits of each 10 ms.
// `length` is how many numbers `samples` can hold.
LeewayStatus leeway_tuner_timeline(const struct LeewayTuner *tuner,
                                   uint32_t *samples,
                                   size_t length);

// Writes one of `LEEWAY_TEXT_*` in ASCII, with a closing zero. `LEEWAY_TEXT_SIZE` bytes are
// always enough.
LeewayStatus leeway_tuner_text(const struct LeewayTuner *tuner,
                               LeewayText which,
                               char *text,
                               size_t size);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* LEEWAY_H */
