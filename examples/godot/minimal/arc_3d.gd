extends CharacterBody3D

@onready var jump: LeewayJump = $LeewayJump


func _physics_process(delta: float) -> void:
	velocity.y = jump.step_arc(delta, is_on_floor(), velocity.y)
	move_and_slide()
