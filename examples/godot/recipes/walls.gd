extends CharacterBody2D
## Jumps from walls, and keeps an early press from costing the air jump.

const PUSH_SPEED: float = 400.0

var _wall_side: float = 0.0

@onready var jump: LeewayJump = $LeewayJump


func _physics_process(delta: float) -> void:
	if is_on_wall():
		_wall_side = get_wall_normal().x
	var fall: Vector2 = Vector2(0.0, velocity.y * jump.buffer_time)
	jump.on_wall = is_on_wall()
	jump.landing_soon = velocity.y > 0.0 and test_move(global_transform, fall)
	velocity.y = jump.step_arc(delta, is_on_floor(), velocity.y)
	if jump.get_started() == LeewayJump.WALL_JUMP:
		velocity.x = _wall_side * PUSH_SPEED
	move_and_slide()
