extends "suite.gd"
## The example players as real bodies on a real floor, at each tick rate.

var body
var ground
var jumps
var rate


func run(arguments):
	rate = int(arguments[0])
	await super(arguments)


## Stands a new player on the floor. A metre is 100 pixels.
func build(dimensions):
	Engine.physics_ticks_per_second = rate
	for child in stage.get_children():
		child.free()
	body = load("res://minimal/player_%dd.gd" % dimensions).new()
	ground = ClassDB.instantiate("StaticBody%dD" % dimensions)
	for solid in [body, ground]:
		var collider = ClassDB.instantiate("CollisionShape%dD" % dimensions)
		collider.shape = RectangleShape2D.new() if dimensions == 2 else BoxShape3D.new()
		collider.shape.size = Vector2(100, 100) if dimensions == 2 else Vector3.ONE
		solid.add_child(collider)
	ground.position.y = 100 if dimensions == 2 else -1
	var jump = LeewayJump.new()
	jump.name = "LeewayJump"
	jumps = []
	jump.jumped.connect(jumps.append)
	body.add_child(jump)
	stage.add_child(ground)
	stage.add_child(body)
	await ticks(rate / 4)


## Jumps with a press of this many ticks. Returns the peak in metres and the ticks in the air.
func fly(held_ticks, press_again_at = -1):
	var peak = 0.0
	var tick = 0
	key(true)
	while tick < 2 or not body.is_on_floor():
		await ticks(1)
		tick += 1
		peak = max(peak, body.position.y * (-0.01 if body is Node2D else 1.0))
		if tick == held_ticks:
			key(false)
		if tick == press_again_at:
			key(true)
	await ticks(2)
	key(false)
	return {peak = peak, ticks = tick}


func test_coyote_time_ends_on_the_exact_tick():
	var fit = rate / 10
	for dimensions in [2, 3]:
		for late in [fit, fit + 1]:
			await build(dimensions)
			ground.free()
			await ticks(late)
			key(true)
			key(false)
			await ticks(2)
			expect(jumps, [LeewayJump.COYOTE_JUMP] if late == fit else [])


func test_the_buffer_ends_on_the_exact_tick():
	var fit = rate * 8 / 100
	for dimensions in [2, 3]:
		await build(dimensions)
		var flight = await fly(1)
		for early in [fit, fit + 1]:
			await build(dimensions)
			await fly(1, flight.ticks - early)
			expect(jumps.size(), 2 if early == fit else 1)


func test_a_tap_jumps_lower_than_a_hold():
	for dimensions in [2, 3]:
		await build(dimensions)
		var tap = await fly(1)
		var hold = await fly(-1)
		expect([absf(hold.peak - 0.93) < 0.06, tap.peak < hold.peak * 0.7], [true, true])
