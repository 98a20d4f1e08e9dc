class_name DemoSword
extends Node2D
## Turns the player's moves into attacks and dashes. The list is on the LeewayMoves node.

const REACH: float = 70.0
const RECOVERY: float = 0.2
const ATTACKS: Array[StringName] = [&"burst", &"finisher", &"jab"]

@export var dummy: DemoDummy

var _busy_for: float = 0.0

@onready var moves: LeewayMoves = $LeewayMoves
@onready var _player: DemoPlayer = get_parent()


func _physics_process(delta: float) -> void:
	_busy_for -= delta
	var allowed: Array[StringName] = []
	if _busy_for <= 0.0:
		allowed.append_array(ATTACKS)
	if _player.can_dash():
		allowed.append_array([&"dash left", &"dash right"])

	var move: StringName = moves.take(allowed)
	match move:
		&"dash left":
			_player.start_dash(-1.0)
		&"dash right":
			_player.start_dash(1.0)
		&"jab":
			_swing(move, 1)
		&"finisher":
			_swing(move, 5)
		&"burst":
			_swing(move, mini(roundi(moves.held_time(move) * 10.0), 20))
	queue_redraw()


func _swing(move: StringName, damage: int) -> void:
	_busy_for = RECOVERY
	var offset: Vector2 = dummy.global_position - global_position
	if offset.length() <= REACH and offset.x * _player.facing >= 0.0:
		dummy.hit(move, damage)


func _draw() -> void:
	if _busy_for > RECOVERY / 2.0:
		var forward: Vector2 = Vector2(_player.facing, 0.0)
		draw_line(forward * 12.0, forward * (REACH - 10.0), Color.WHITE, 4.0)
