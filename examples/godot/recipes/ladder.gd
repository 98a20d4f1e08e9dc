extends CharacterBody2D
## Climbs a ladder, and may jump off it.

const CLIMB_SPEED: float = 120.0

var climbing: bool = false

@onready var jump: LeewayJump = $LeewayJump


func grab_ladder() -> void:
	climbing = true
	jump.launch()


func _physics_process(delta: float) -> void:
	velocity.y = jump.step_arc(delta, is_on_floor() or climbing, velocity.y)
	if jump.get_started():
		climbing = false
	if climbing:
		velocity.y = Input.get_axis(&"ui_up", &"ui_down") * CLIMB_SPEED
	move_and_slide()
