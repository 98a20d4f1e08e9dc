extends Node
## A character whose ticks can be saved, repeated and compared between machines.

const DELTA: float = 1.0 / 60.0

var height: float = 0.0
var speed: float = 0.0

@onready var jump: LeewayJump = $LeewayJump


func _ready() -> void:
	jump.input_mode = LeewayJump.INPUT_MANUAL


func advance(button_down: bool) -> void:
	jump.set_button(button_down)
	speed = jump.step_arc(DELTA, height <= 0.0, speed)
	height = maxf(height + speed * DELTA, 0.0)
	speed = speed if height > 0.0 else 0.0


func save_state() -> Dictionary:
	return {"height": height, "speed": speed, "jump": jump.save()}


func load_state(state: Dictionary) -> void:
	var snapshot: PackedByteArray = state["jump"]
	jump.load(snapshot)
	height = state["height"]
	speed = state["speed"]


func checksum() -> int:
	return hash(var_to_bytes(save_state()))
