# Each loop declares the same variables, used or not.
# gdlint: disable=function-variable-name
extends Node
## The contestants. Each decides one tick for every character, and reads the same three values for
## each, so that the empty loop can be taken off.

## The addon's nodes that a contestant needs in the tree.
enum Nodes { NONE = 0, JUMP = 1, MANUAL = 2, TUNER = 4, MOVES = 8 }
## The keys that are pressed.
enum Keys { NONE = 0, JUMP = 1, MASHED = 2 }

const ByHand = preload("by_hand.gd")
const GROUND: int = 1
const DOWN: int = 16
const MOVED: int = 32
const MOVES: Dictionary = {
	&"parry": "light + heavy",
	&"burst": "hold light, release light",
	&"dash": "right, right",
	&"fireball": "down, right, light",
	&"pogo": "light while down",
	&"roll": "tap dodge",
	&"run": "hold dodge",
	&"slash": "light",
}

var jumps: Array[LeewayJump]
var moves: Array[LeewayMoves]
var buttons: Array[LeewayButton]
var flags: Array[LeewayFlag]
var timers: Array[ByHand.Timers]
var stamped: Array[ByHand.Stamped]
var arcs: Array[ByHand.JumpWithArc]
var combats: Array[ByHand.Combat]
var coyote: float
var buffer: float
var speed: float
var total: int


func _init(characters: int, nodes: int) -> void:
	var tuner: LeewayTuner = LeewayTuner.new() if nodes & Nodes.TUNER else null
	for index: int in characters:
		buttons.append(LeewayButton.new())
		flags.append(LeewayFlag.new())
		timers.append(ByHand.Timers.new())
		stamped.append(ByHand.Stamped.new())
		arcs.append(ByHand.JumpWithArc.new())
		combats.append(ByHand.Combat.new())
		if nodes & Nodes.JUMP:
			_add_jump(nodes & Nodes.MANUAL != 0, tuner)
		if nodes & Nodes.MOVES:
			_add_moves()


## Each race's name, our method, the baseline's, our nodes and the keys.
static func races(characters: int) -> Array[Array]:
	var manual: int = Nodes.JUMP | Nodes.MANUAL
	var both: int = Nodes.JUMP | Nodes.MOVES
	var all: Array[Array] = [
		["Whole character", "our_whole", "class_whole", both, Keys.JUMP | Keys.MASHED],
		["Jump and arc", "our_arc", "class_arc", Nodes.JUMP, Keys.JUMP],
		["Moves: idle", "our_moves", "class_moves", Nodes.MOVES, Keys.NONE],
		["Moves: mashed", "our_moves", "class_moves", Nodes.MOVES, Keys.MASHED],
		["Jump: listening step", "our_listening", "inline_timers", Nodes.JUMP, Keys.JUMP],
		["Jump: manual step", "our_manual", "class_timers", manual, Keys.NONE],
		["Button: set, peek", "our_button", "class_button", Nodes.NONE, Keys.NONE],
		["Flag: set, had value", "our_flag", "class_flag", Nodes.NONE, Keys.NONE],
	]
	if characters == 1:
		var watched: int = Nodes.JUMP | Nodes.TUNER
		all.append(["Jump with a Tuner", "our_listening", "inline_timers", watched, Keys.JUMP])
	return all


func empty(_delta: float, inputs: PackedByteArray) -> void:
	for index: int in inputs.size():
		var _on: bool = inputs[index] & GROUND != 0
		var _moved: bool = inputs[index] & MOVED != 0
		var _jump: ByHand.Timers = timers[index]


## A whole character looks up two objects.
func empty_whole(_delta: float, inputs: PackedByteArray) -> void:
	for index: int in inputs.size():
		var _on: bool = inputs[index] & GROUND != 0
		var _moved: bool = inputs[index] & MOVED != 0
		var _jump: ByHand.JumpWithArc = arcs[index]
		var _list: ByHand.Combat = combats[index]


func our_whole(delta: float, inputs: PackedByteArray) -> void:
	for index: int in inputs.size():
		var on: bool = inputs[index] & GROUND != 0
		var _moved: bool = inputs[index] & MOVED != 0
		var jump: LeewayJump = jumps[index]
		var list: LeewayMoves = moves[index]
		speed = jump.step_arc(delta, on, 0.0 if on else speed)
		if list.take():
			total += 1


func class_whole(delta: float, inputs: PackedByteArray) -> void:
	for index: int in inputs.size():
		var on: bool = inputs[index] & GROUND != 0
		var _moved: bool = inputs[index] & MOVED != 0
		var jump: ByHand.JumpWithArc = arcs[index]
		var list: ByHand.Combat = combats[index]
		speed = jump.step(delta, on, 0.0 if on else speed)
		if list.take(delta):
			total += 1


func our_arc(delta: float, inputs: PackedByteArray) -> void:
	for index: int in inputs.size():
		var on: bool = inputs[index] & GROUND != 0
		var _moved: bool = inputs[index] & MOVED != 0
		var jump: LeewayJump = jumps[index]
		speed = jump.step_arc(delta, on, 0.0 if on else speed)


func class_arc(delta: float, inputs: PackedByteArray) -> void:
	for index: int in inputs.size():
		var on: bool = inputs[index] & GROUND != 0
		var _moved: bool = inputs[index] & MOVED != 0
		var jump: ByHand.JumpWithArc = arcs[index]
		speed = jump.step(delta, on, 0.0 if on else speed)


func our_moves(_delta: float, inputs: PackedByteArray) -> void:
	for index: int in inputs.size():
		var _on: bool = inputs[index] & GROUND != 0
		var _moved: bool = inputs[index] & MOVED != 0
		var list: LeewayMoves = moves[index]
		if list.take():
			total += 1


func class_moves(delta: float, inputs: PackedByteArray) -> void:
	for index: int in inputs.size():
		var _on: bool = inputs[index] & GROUND != 0
		var _moved: bool = inputs[index] & MOVED != 0
		var list: ByHand.Combat = combats[index]
		if list.take(delta):
			total += 1


func our_listening(delta: float, inputs: PackedByteArray) -> void:
	for index: int in inputs.size():
		var on: bool = inputs[index] & GROUND != 0
		var _moved: bool = inputs[index] & MOVED != 0
		var jump: LeewayJump = jumps[index]
		if jump.step(delta, on):
			total += 1


func inline_timers(delta: float, inputs: PackedByteArray) -> void:
	for index: int in inputs.size():
		var on: bool = inputs[index] & GROUND != 0
		var _moved: bool = inputs[index] & MOVED != 0
		var _jump: ByHand.Timers = timers[index]
		coyote = ByHand.COYOTE_TIME if on else coyote - delta
		buffer = ByHand.BUFFER_TIME if Input.is_action_just_pressed(&"jump") else buffer - delta
		if coyote > 0.0 and buffer > 0.0:
			coyote = 0.0
			buffer = 0.0
			total += 1


func our_manual(delta: float, inputs: PackedByteArray) -> void:
	for index: int in inputs.size():
		var on: bool = inputs[index] & GROUND != 0
		var moved: bool = inputs[index] & MOVED != 0
		var jump: LeewayJump = jumps[index]
		if moved:
			jump.set_button(inputs[index] & DOWN != 0)
		if jump.step(delta, on):
			total += 1


func class_timers(delta: float, inputs: PackedByteArray) -> void:
	for index: int in inputs.size():
		var on: bool = inputs[index] & GROUND != 0
		var moved: bool = inputs[index] & MOVED != 0
		var jump: ByHand.Timers = timers[index]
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
		var button: ByHand.Stamped = stamped[index]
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
		var flag: ByHand.Stamped = stamped[index]
		flag.set_value(on)
		if flag.had_value(true, 0.1):
			total += 1


func _add_jump(manual: bool, tuner: LeewayTuner) -> void:
	var jump: LeewayJump = LeewayJump.new()
	jump.action = &"jump"
	jump.arc = LeewayArc.new()
	jump.tuner = tuner
	jump.input_mode = LeewayJump.INPUT_MANUAL if manual else LeewayJump.INPUT_RESPECT_UI
	add_child(jump)
	jumps.append(jump)


func _add_moves() -> void:
	var list: LeewayMoves = LeewayMoves.new()
	if moves:
		list.moves = moves[0].moves
	else:
		for move: StringName in MOVES:
			var pattern: String = MOVES[move]
			list.add_move(move, pattern)
	add_child(list)
	moves.append(list)
