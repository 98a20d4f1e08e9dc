extends Node
## Replays a tape through the classes. tests/judge describes the format.

const SETTINGS = [
	"coyote_time",
	"buffer_time",
	"wall_coyote_time",
	"takeoff_guard",
	"min_hold_time",
	"max_hold_time",
	"air_jumps",
	"repeat_while_held",
	"release_cancels",
	"assist"
]
const ARC_SETTINGS = [
	"height",
	"time_to_apex",
	"tap_height",
	"fall_multiplier",
	"apex_hang",
	"max_fall_speed",
	"air_jump_height",
	"wall_jump_height"
]
const JUMP_BYTES = 83
const ARC_BYTES = 29

var jump: LeewayJump
var button: LeewayButton
var flag: LeewayFlag
var moves
var now = 0.0
var speed = 0.0
var press = 0
var saved = []
var signalled = 0


func run(arguments):
	var results = FileAccess.open(arguments[1], FileAccess.WRITE)
	for line in FileAccess.get_file_as_string(arguments[0]).split("\n", false):
		var words = line.split(" ")
		var real = PackedInt64Array([int(words[2])]).to_byte_array().decode_double(0)
		var result
		if words[0].begins_with("moves."):
			result = moves.apply(words[0], int(words[1]), real, " ".join(words.slice(3)))
		else:
			result = apply(words[0], int(words[1]), real)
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
			result = jump.step_with(real, number & 1, number & 2, number & 4, number & 8) | events()
		"skip":
			jump.skip(real)
		"launch":
			result = jump.launch()
		"refill":
			jump.refill_air_jumps()
		"reset":
			jump.reset()
		"bounce":
			result = jump.bounce()
		"air_jumps_left":
			result = jump.air_jumps_left
		"set_air_jumps_left":
			jump.air_jumps_left = number
		"waiting":
			result = jump.is_press_waiting()
		"would_start":
			result = jump.would_start(sense(number))
			sense(0)
		"grace_left":
			result = minf(jump.get_grace_left() * 1000, 0xFFFFFFFF)
		"hold":
			result = hold()
		"arc.config":
			jump.arc.set(ARC_SETTINGS[number], real)
		"speed":
			speed = real
		"fly":
			speed = jump.step_arc(real, sense(number), speed)
			result = jump.get_started() | events()
			sense(0)
		"spring":
			result = jump.spring(real)
		"stomp":
			result = jump.stomp(real)
		"arc.speed":
			result = PackedFloat64Array([speed]).to_byte_array().decode_s64(0)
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
			var own = saved[0].slice(0, JUMP_BYTES)
			var arc = saved[0].slice(JUMP_BYTES, JUMP_BYTES + ARC_BYTES)
			result = (own + saved[1] + saved[2] + arc).hex_encode()
		"load":
			result = not (jump.load(saved[0]) and button.load(saved[1]) and flag.load(saved[2]))
	return result


func renew():
	jump = LeewayJump.new()
	jump.input_mode = LeewayJump.INPUT_MANUAL
	jump.coyote_ended.connect(func(): signalled |= 128)
	jump.press_expired.connect(func(): signalled |= 256)
	jump.arc = LeewayArc.new()
	jump.arc.height = 2
	jump.arc.time_to_apex = 0.5
	add_child(jump)
	moves = load("res://moves_runner.gd").new()
	add_child(moves)
	button = LeewayButton.new()
	flag = LeewayFlag.new()
	button.clock = func(): return now
	flag.clock = button.clock
	now = 0.0
	speed = 0.0
	press = 0


## Sets a step's inputs on the node, and gives the ground.
func sense(inputs):
	jump.on_wall = inputs & 2
	jump.blocked = inputs & 4
	jump.landing_soon = inputs & 8
	return inputs & 1


func hold():
	return int(jump.is_held()) * 32 + int(jump.is_cut()) * 64


func events():
	var all = int(jump.was_buffered()) * 16 | hold() | signalled
	signalled = 0
	return all
