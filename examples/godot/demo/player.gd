class_name DemoPlayer
extends CharacterBody2D
## Runs, jumps, wall-jumps and dashes. The timing is Leeway's; the physics are all here.

const SIZE: Vector2 = Vector2(24.0, 32.0)
const RUN_SPEED: float = 300.0
const JUMP_VELOCITY: float = -640.0
const SPRING_VELOCITY: float = -950.0
const DASH_SPEED: float = 800.0
const DASH_TIME: float = 0.15
const DASH_COOLDOWN: float = 0.6

var dash_window: float = 0.12

var _facing: float = 1.0
var _since_dash: float = DASH_COOLDOWN
var _wall_side: float = 0.0

@onready var jump: LeewayJump = $LeewayJump
@onready var dash: LeewayAction = $Dash


func _physics_process(delta: float) -> void:
	_since_dash += delta
	if _since_dash >= DASH_COOLDOWN and dash.consume(dash_window):
		_since_dash = 0.0
	var dashing: bool = _since_dash < DASH_TIME
	_move(delta, dashing)

	if is_on_wall():
		_wall_side = get_wall_normal().x
	var landing_soon: bool = (
		velocity.y > 0.0 and test_move(transform, velocity * jump.buffer_time * Vector2.DOWN)
	)
	var kind: int = jump.step_with(delta, is_on_floor(), is_on_wall(), dashing, landing_soon)
	if kind:
		velocity.y = JUMP_VELOCITY
	if kind == LeewayJump.WALL_JUMP:
		velocity.x = _wall_side * RUN_SPEED * 1.5
	move_and_slide()


func bounce() -> void:
	var boosted: bool = jump.launch()
	jump.refill_air_jumps()
	velocity.y = SPRING_VELOCITY * (1.1 if boosted else 1.0)


func respawn(at: Vector2) -> void:
	position = at
	velocity = Vector2.ZERO
	jump.reset()


func _move(delta: float, dashing: bool) -> void:
	if dashing:
		velocity = Vector2(_facing * DASH_SPEED, 0.0)
		return
	var direction: float = Input.get_axis(&"left", &"right")
	_facing = signf(direction) if direction else _facing
	var grip: float = 4000.0 if is_on_floor() or absf(velocity.x) > RUN_SPEED * 1.5 else 1600.0
	velocity.x = move_toward(velocity.x, direction * RUN_SPEED, grip * delta)
	var cut_short: bool = jump.is_cut() and velocity.y < 0.0
	velocity += get_gravity() * (2.5 if cut_short else 1.0) * delta


func _draw() -> void:
	draw_rect(Rect2(-SIZE / 2.0, SIZE), Color("6ab0ff"))
