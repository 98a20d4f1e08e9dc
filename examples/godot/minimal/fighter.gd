extends Node
## Takes whichever move the player asked for, and lets only a parry interrupt one.

const RECOVERY: float = 0.3

var doing: StringName
var charge: float = 0.0

var _busy_for: float = 0.0

@onready var moves: LeewayMoves = $LeewayMoves


func _ready() -> void:
	moves.add_move(&"parry", "light + heavy")
	moves.add_move(&"burst", "hold light, release light")
	moves.add_move(&"dash", "right, right").gap_time = 0.2
	moves.add_move(&"slash", "light")


func _physics_process(delta: float) -> void:
	_busy_for -= delta
	var move: StringName = moves.take() if _busy_for <= 0.0 else moves.take([&"parry"])
	match move:
		&"burst":
			charge = moves.held_time(&"burst")
			_start(move)
		&"parry", &"dash", &"slash":
			_start(move)


func _start(move: StringName) -> void:
	doing = move
	_busy_for = RECOVERY
