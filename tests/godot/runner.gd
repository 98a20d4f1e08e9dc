extends Node
## Replays a tape through the three classes. tests/judge describes the format.

const SETTINGS = [
	"coyote_time",
	"buffer_time",
	"wall_coyote_time",
	"takeoff_guard",
	"min_hold_time",
	"max_hold_time",
	"air_jumps",
	"repeat_while_held",
	"release_cancels"
]

var jump: LeewayJump
var button: LeewayButton
var flag: LeewayFlag
var now = 0.0
var press = 0
var saved = []
var signalled = 0


func run(arguments):
	var results = FileAccess.open(arguments[1], FileAccess.WRITE)
	for line in FileAccess.get_file_as_string(arguments[0]).split("\n", false):
		var words = line.split(" ")
		var real = PackedInt64Array([int(words[2])]).to_byte_array().decode_double(0)
		var result = apply(words[0], int(words[1]), real)
		results.store_line(result if result is String else str(int(result)))


func apply(op, number, real):
	var result = 0
	match op:
		"new":
			renew()
		"time":
			now = real
		"config":
			jump.set(SETTINGS[number], real)
		"set_button":
			jump.set_button(number)
		"resync":
			jump.resync_button(number)
		"step":
			result = step(real, number)
		"skip":
			jump.skip(real)
		"launch":
			result = jump.launch()
		"refill":
			jump.refill_air_jumps()
		"reset":
			jump.reset()
		"button.set":
			button.set_down(number)
		"button.resync":
			button.resync(number)
		"button.peek":
			result = button.peek(real)
		"button.consume":
			press = button.consume(real)
			result = press != 0
		"button.held":
			result = button.is_still_held(press)
		"button.hold_time":
			result = button.hold_time() * 1000
		"flag.set":
			flag.set_value(number)
		"flag.had":
			result = flag.had_value(number, real)
		"flag.kept":
			result = flag.kept_value(number, real)
		"flag.forget":
			flag.forget_history()
		"save":
			saved = [jump.save(), button.save(), flag.save()]
		"saved":
			result = (saved[0] + saved[1] + saved[2]).hex_encode()
		"load":
			result = not (jump.load(saved[0]) and button.load(saved[1]) and flag.load(saved[2]))
	return result


func renew():
	jump = LeewayJump.new()
	jump.input_mode = LeewayJump.INPUT_MANUAL
	jump.coyote_ended.connect(func(): signalled |= 128)
	jump.press_expired.connect(func(): signalled |= 256)
	add_child(jump)
	button = LeewayButton.new()
	flag = LeewayFlag.new()
	button.clock = func(): return now
	flag.clock = button.clock
	now = 0.0
	press = 0


func step(delta, inputs):
	signalled = 0
	var kind = jump.step_with(delta, inputs & 1, inputs & 2, inputs & 4, inputs & 8)
	var state = int(jump.was_buffered()) * 16 + int(jump.is_held()) * 32 + int(jump.is_cut()) * 64
	return kind | state | signalled
