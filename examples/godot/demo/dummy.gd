class_name DemoDummy
extends Node2D
## A training dummy. Each hit stops the game for a moment, and no press made meanwhile is lost.

const SIZE: Vector2 = Vector2(24.0, 40.0)
const STOP_TICKS: int = 6

var hits: Array[String] = []

var _stopped_for: int = 0


func _physics_process(_delta: float) -> void:
	if _stopped_for > 0:
		_stopped_for -= 1
		Engine.time_scale = 0.0 if _stopped_for > 0 else 1.0
		queue_redraw()


func _exit_tree() -> void:
	Engine.time_scale = 1.0


func hit(move: StringName, damage: int) -> void:
	hits = hits.slice(-2)
	hits.append("%s %d" % [move, damage])
	_stopped_for = STOP_TICKS + damage


func _draw() -> void:
	draw_rect(Rect2(-SIZE / 2.0, SIZE), Color.WHITE if _stopped_for > 0 else Color("ff6b5e"))
	var caption: String = ", ".join(hits) if hits else "dummy"
	var at: Vector2 = Vector2(-100.0, -30.0)
	draw_string(ThemeDB.fallback_font, at, caption, HORIZONTAL_ALIGNMENT_CENTER, 200.0)
