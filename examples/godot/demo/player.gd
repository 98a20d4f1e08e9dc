class_name DemoPlayer
extends CharacterBody2D
## Runs, jumps, wall-jumps and dashes. The timing and the vertical motion are Leeway's.

const SIZE: Vector2 = Vector2(24.0, 32.0)
const RUN_SPEED: float = 300.0
const SPRING_HEIGHT: float = 260.0
const DASH_SPEED: float = 800.0
const DASH_TIME: float = 0.15
const DASH_COOLDOWN: float = 0.6

var dash_window: float = 0.12
var facing: float = 1.0

var _since_dash: float = DASH_COOLDOWN
var _wall_side: float = 0.0

@onready var jump: LeewayJump = $LeewayJump
@onready var dash: LeewayAction = $Dash


func _physics_process(delta: float) -> void:
	_since_dash += delta
	if can_dash() and dash.consume(dash_window):
		start_dash(facing)
	if is_on_wall():
		_wall_side = get_wall_normal().x
	jump.on_wall = is_on_wall()
	jump.blocked = _since_dash < DASH_TIME
	jump.landing_soon = (
		velocity.y > 0.0 and test_move(transform, velocity * jump.buffer_time * Vector2.DOWN)
	)

	if jump.blocked:
		# A dash is level, so it steps the jump without its arc.
		jump.step(delta, is_on_floor())
		velocity = Vector2(facing * DASH_SPEED, 0.0)
	else:
		_run(delta)
		velocity.y = jump.step_arc(delta, is_on_floor(), velocity.y)
	if jump.get_started() == LeewayJump.WALL_JUMP:
		velocity.x = _wall_side * RUN_SPEED * 1.5
	move_and_slide()


func can_dash() -> bool:
	return _since_dash >= DASH_COOLDOWN


func start_dash(direction: float) -> void:
	facing = direction
	_since_dash = 0.0


## A press just before the spring boosts it.
func bounce() -> void:
	jump.spring(SPRING_HEIGHT * (1.2 if jump.is_press_waiting() else 1.0))
	jump.refill_air_jumps()


func respawn(at: Vector2) -> void:
	position = at
	velocity = Vector2.ZERO
	jump.reset()


func _run(delta: float) -> void:
	var direction: float = Input.get_axis(&"left", &"right")
	facing = signf(direction) if direction else facing
	var grip: float = 4000.0 if is_on_floor() or absf(velocity.x) > RUN_SPEED * 1.5 else 1600.0
	velocity.x = move_toward(velocity.x, direction * RUN_SPEED, grip * delta)


func _draw() -> void:
	draw_rect(Rect2(-SIZE / 2.0, SIZE), Color("6ab0ff"))
