extends CharacterBody2D
## Down and jump drops through a one-way platform.

## More than the platform's one-way margin.
const DROP: float = 2.0

@onready var jump: LeewayJump = $LeewayJump


func _physics_process(delta: float) -> void:
	var asked: bool = Input.is_action_pressed(&"ui_down") and jump.is_press_waiting()
	var below: Transform2D = global_transform.translated(Vector2(0.0, DROP))
	if asked and is_on_floor() and not test_move(below, Vector2.DOWN):
		jump.launch()
		global_transform = below
	velocity.y = jump.step_arc(delta, is_on_floor(), velocity.y)
	move_and_slide()
