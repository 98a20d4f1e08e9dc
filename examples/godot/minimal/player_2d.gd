extends CharacterBody2D

const JUMP_VELOCITY: float = -420.0

@onready var jump: LeewayJump = $LeewayJump


func _physics_process(delta: float) -> void:
	var cut_short: bool = jump.is_cut() and velocity.y < 0.0
	velocity += get_gravity() * (2.5 if cut_short else 1.0) * delta

	if jump.step(delta, is_on_floor()):
		velocity.y = JUMP_VELOCITY
	move_and_slide()
