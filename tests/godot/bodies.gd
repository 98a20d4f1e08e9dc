extends "physical.gd"
## The example players as real bodies, at each tick rate.

const OWN_PHYSICS = ["res://minimal/player_2d.gd", "res://minimal/player_3d.gd"]
const ON_AN_ARC = ["res://minimal/arc_2d.gd", "res://minimal/arc_3d.gd"]


func run(arguments):
	rate = int(arguments[0])
	await super(arguments)


## Jumps with a press of this many ticks. Returns the peak in metres and the ticks in the air.
func fly(held_ticks, press_again_at = -1):
	var peak = 0.0
	var tick = 0
	key(true)
	while tick < 2 or not body.is_on_floor():
		await ticks(1)
		tick += 1
		peak = max(peak, height())
		if tick == held_ticks:
			key(false)
		if tick == press_again_at:
			key(true)
	await ticks(2)
	key(false)
	return {peak = peak, ticks = tick}


func test_coyote_time_ends_on_the_exact_tick():
	var fit = rate / 10
	for script in OWN_PHYSICS:
		for late in [fit, fit + 1]:
			await build(script)
			ground.free()
			await ticks(late)
			key(true)
			key(false)
			await ticks(2)
			expect(jumps, [LeewayJump.COYOTE_JUMP] if late == fit else [])


func test_the_buffer_ends_on_the_exact_tick():
	var fit = rate * 8 / 100
	for script in OWN_PHYSICS:
		await build(script)
		var flight = await fly(1)
		for early in [fit, fit + 1]:
			await build(script)
			await fly(1, flight.ticks - early)
			expect(jumps.size(), 2 if early == fit else 1)


func test_a_tap_jumps_lower_than_a_hold():
	for script in OWN_PHYSICS:
		await build(script)
		var tap = await fly(1)
		var hold = await fly(-1)
		expect([absf(hold.peak - 0.93) < 0.06, tap.peak < hold.peak * 0.7], [true, true])


func test_an_arc_reaches_its_height_and_a_tap_its_share():
	for script in ON_AN_ARC:
		for hang in [0, 0.3]:
			await build(script)
			jump.arc.apex_hang = hang
			key(true)
			expect_about(await rise(), 1.0)
			key(false)
			await land()
			key(true)
			key(false)
			expect_about(await rise(), 0.4, 0.02)


func test_an_arc_reaches_its_height_off_a_slope():
	for script in ON_AN_ARC:
		for way in [-1, 1]:
			await build(script)
			ground.rotation = 0.4 if body is Node2D else Vector3(0, 0, 0.4)
			body.position.y += 0.4 * (-100 if body is Node2D else 1)
			await ticks(1)
			await land()
			for tick in rate / 4:
				body.velocity.x = way * metre
				await ticks(1)
			key(true)
			expect_about(await rise(), 1.0)
			expect(jumps, [LeewayJump.GROUND_JUMP])
			key(false)


func test_an_air_jump_reaches_its_height():
	for script in ON_AN_ARC:
		await build(script)
		jump.air_jumps = 1
		jump.arc.air_jump_height = 0.8
		key(true)
		await ticks(rate / 2)
		key(false)
		key(true)
		expect_about(await rise(), 0.8)
		key(false)


func test_a_spring_reaches_its_height_after_a_tap_and_a_stomp_while_held():
	for script in ON_AN_ARC:
		await build(script)
		key(true)
		key(false)
		await rise()
		jump.spring(2.5 * metre)
		expect_about(await rise(), 2.5)
		jump.stomp(2 * metre)
		expect_about(await rise(), 0.8)
		key(true)
		expect(jump.stomp(2 * metre), true)
		expect_about(await rise(), 2.0)
		key(false)


func test_a_ceiling_starts_the_fall_at_once():
	for script in ON_AN_ARC:
		await build(script)
		add_block(1.5)
		key(true)
		while not body.is_on_ceiling():
			await ticks(1)
		var top = height()
		await ticks(1)
		expect([absf(top - 0.5) < 0.02, height() < top, jump.is_held()], [true, true, true])
		key(false)


func test_a_knock_back_that_the_script_sets_is_kept():
	for script in ON_AN_ARC:
		await build(script)
		jump.launch()
		body.velocity.y = jump.arc.get_takeoff_speed() * (-2 if body is Node2D else 2)
		expect_about(await rise(), 4.0)


func test_a_dash_that_skips_the_arc_ends_in_a_fall_from_rest():
	for script in ON_AN_ARC:
		await build(script)
		key(true)
		await ticks(rate / 6)
		body.set_physics_process(false)
		for tick in rate / 6:
			await get_tree().physics_frame
			jump.step_with(1.0 / rate, false, false, true)
			body.velocity.y = 0
		await get_tree().process_frame
		body.set_physics_process(true)
		var top = height()
		await ticks(rate / 6)
		var time = float(rate / 6) / rate
		expect_about(top - height(), 1.5 * jump.arc.get_gravity() / metre * time * time / 2)
		key(false)
