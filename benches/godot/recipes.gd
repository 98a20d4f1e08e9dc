# Each loop declares the same variables, used or not.
# gdlint: disable=function-variable-name
extends Node
## The contestants. Each decides one tick for every character, and reads the same three values for
## each, so that the empty loop can be taken off.

const COYOTE_TIME: float = 0.1
const BUFFER_TIME: float = 0.08
const GROUND: int = 1
const DOWN: int = 16
const MOVED: int = 32


class Timers:
	var coyote: float
	var buffer: float
	var was_down: bool

	func set_button(down: bool) -> void:
		if down and not was_down:
			buffer = BUFFER_TIME
		was_down = down

	func step(delta: float, grounded: bool) -> bool:
		coyote = COYOTE_TIME if grounded else coyote - delta
		if coyote > 0.0 and buffer > 0.0:
			coyote = 0.0
			buffer = 0.0
			return true
		buffer -= delta
		return false


class Stamped:
	var stamp: float = -INF
	var value: bool

	func set_value(next: bool) -> void:
		if next != value:
			stamp = Time.get_ticks_usec() / 1e6
		value = next

	func had_value(wanted: bool, window: float) -> bool:
		return value == wanted or Time.get_ticks_usec() / 1e6 - stamp <= window

	func set_down(down: bool) -> void:
		if down and not value:
			stamp = Time.get_ticks_usec() / 1e6
		value = down

	func peek(window: float) -> bool:
		return Time.get_ticks_usec() / 1e6 - stamp <= window


var listening: Array[LeewayJump]
var manual: Array[LeewayJump]
var watched: Array[LeewayJump]
var timers: Array[Timers]
var buttons: Array[LeewayButton]
var flags: Array[LeewayFlag]
var stamped: Array[Stamped]
var coyote: float
var buffer: float
var total: int


func _init(characters: int) -> void:
	for index: int in characters:
		listening.append(add_jump(LeewayJump.INPUT_RESPECT_UI))
		manual.append(add_jump(LeewayJump.INPUT_MANUAL))
		timers.append(Timers.new())
		buttons.append(LeewayButton.new())
		flags.append(LeewayFlag.new())
		stamped.append(Stamped.new())
	if characters == 1:
		watched.append(add_jump(LeewayJump.INPUT_RESPECT_UI))
		watched[0].tuner = LeewayTuner.new()


func races() -> Array[Array]:
	var all: Array[Array] = [
		["Jump: listening step", our_listening, inline_timers],
		["Jump: manual step", our_manual, class_timers],
		["Floor: a getter alone", our_getter, class_timers],
		["Button: set, peek", our_button, class_button],
		["Flag: set, had value", our_flag, class_flag],
	]
	if watched:
		all.append(["Jump with a Tuner", our_watched, inline_timers])
		var ticker: Callable = get_tree().physics_frame.get_connections()[0]["callable"]
		all.append(["Game time, once for all nodes", our_clock.bind(ticker), script_clock])
	return all


func add_jump(mode: int) -> LeewayJump:
	var jump: LeewayJump = LeewayJump.new()
	jump.action = &"jump"
	jump.input_mode = mode
	add_child(jump)
	return jump


func empty(_delta: float, inputs: PackedByteArray) -> void:
	for index: int in inputs.size():
		var _on: bool = inputs[index] & GROUND != 0
		var _moved: bool = inputs[index] & MOVED != 0
		var _jump: LeewayJump = listening[index]


func our_listening(delta: float, inputs: PackedByteArray) -> void:
	for index: int in inputs.size():
		var on: bool = inputs[index] & GROUND != 0
		var _moved: bool = inputs[index] & MOVED != 0
		var jump: LeewayJump = listening[index]
		if jump.step(delta, on):
			total += 1


func our_watched(delta: float, inputs: PackedByteArray) -> void:
	for index: int in inputs.size():
		var on: bool = inputs[index] & GROUND != 0
		var _moved: bool = inputs[index] & MOVED != 0
		var jump: LeewayJump = watched[index]
		if jump.step(delta, on):
			total += 1


func our_clock(delta: float, inputs: PackedByteArray, ticker: Callable) -> void:
	empty(delta, inputs)
	ticker.call()


func script_clock(delta: float, inputs: PackedByteArray) -> void:
	empty(delta, inputs)
	sum_delta.call()


func sum_delta() -> void:
	if not get_tree().paused:
		buffer += get_physics_process_delta_time()


func our_getter(_delta: float, inputs: PackedByteArray) -> void:
	for index: int in inputs.size():
		var _on: bool = inputs[index] & GROUND != 0
		var _moved: bool = inputs[index] & MOVED != 0
		var jump: LeewayJump = manual[index]
		if jump.was_buffered():
			total += 1


func inline_timers(delta: float, inputs: PackedByteArray) -> void:
	for index: int in inputs.size():
		var on: bool = inputs[index] & GROUND != 0
		var _moved: bool = inputs[index] & MOVED != 0
		var _jump: LeewayJump = listening[index]
		coyote = COYOTE_TIME if on else coyote - delta
		buffer = BUFFER_TIME if Input.is_action_just_pressed(&"jump") else buffer - delta
		if coyote > 0.0 and buffer > 0.0:
			coyote = 0.0
			buffer = 0.0
			total += 1


func our_manual(delta: float, inputs: PackedByteArray) -> void:
	for index: int in inputs.size():
		var on: bool = inputs[index] & GROUND != 0
		var moved: bool = inputs[index] & MOVED != 0
		var jump: LeewayJump = manual[index]
		if moved:
			jump.set_button(inputs[index] & DOWN != 0)
		if jump.step(delta, on):
			total += 1


func class_timers(delta: float, inputs: PackedByteArray) -> void:
	for index: int in inputs.size():
		var on: bool = inputs[index] & GROUND != 0
		var moved: bool = inputs[index] & MOVED != 0
		var jump: Timers = timers[index]
		if moved:
			jump.set_button(inputs[index] & DOWN != 0)
		if jump.step(delta, on):
			total += 1


func our_button(_delta: float, inputs: PackedByteArray) -> void:
	for index: int in inputs.size():
		var on: bool = inputs[index] & DOWN != 0
		var _moved: bool = inputs[index] & MOVED != 0
		var button: LeewayButton = buttons[index]
		button.set_down(on)
		if button.peek(0.1):
			total += 1


func class_button(_delta: float, inputs: PackedByteArray) -> void:
	for index: int in inputs.size():
		var on: bool = inputs[index] & DOWN != 0
		var _moved: bool = inputs[index] & MOVED != 0
		var button: Stamped = stamped[index]
		button.set_down(on)
		if button.peek(0.1):
			total += 1


func our_flag(_delta: float, inputs: PackedByteArray) -> void:
	for index: int in inputs.size():
		var on: bool = inputs[index] & GROUND != 0
		var _moved: bool = inputs[index] & MOVED != 0
		var flag: LeewayFlag = flags[index]
		flag.set_value(on)
		if flag.had_value(true, 0.1):
			total += 1


func class_flag(_delta: float, inputs: PackedByteArray) -> void:
	for index: int in inputs.size():
		var on: bool = inputs[index] & GROUND != 0
		var _moved: bool = inputs[index] & MOVED != 0
		var flag: Stamped = stamped[index]
		flag.set_value(on)
		if flag.had_value(true, 0.1):
			total += 1
