extends CharacterBody2D
## Each state decides for itself whether the jump is stepped, blocked or left alone.

enum State { FREE, DASHING, HANGING }

var state: State = State.FREE

@onready var jump: LeewayJump = $LeewayJump


func _physics_process(delta: float) -> void:
	match state:
		State.FREE:
			jump.blocked = false
			velocity.y = jump.step_arc(delta, is_on_floor(), velocity.y)
		State.DASHING:
			jump.blocked = true
			jump.step(delta, is_on_floor())
			velocity.y = 0.0
		State.HANGING:
			velocity = Vector2.ZERO
	move_and_slide()
