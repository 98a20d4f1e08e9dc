extends "demo_stage.gd"
## Plays the demo with key events.


func test_a_late_jump_clears_the_gap_only_with_forgiveness():
	await start()
	expect(await jump_late(4), true)
	tap_key(KEY_F)
	expect(await jump_late(4), false)
	tap_key(KEY_F)
	expect(await jump_late(4), true)


func test_a_tap_jumps_lower_than_a_hold():
	await start()
	tap_key(KEY_SPACE)
	var tapped = await peak(60)
	key(true)
	var held = await peak(60)
	key(false)
	expect([roundi(tapped), roundi(held)], [48, 120])


func test_a_buffered_press_boosts_the_spring_and_never_cuts_it():
	await start()
	await place(722, 500)
	var plain = await peak(50)
	await place(722, 500)
	await ticks(6)
	tap_key(KEY_SPACE)
	expect(roundi(await peak(50) - plain), 52)


func test_the_one_way_platform_leads_to_the_double_jump():
	await start()
	await place(560)
	for hop in 2:
		key(true)
		await ticks(50)
		key(false)
		expect([roundi(player.position.y), player.jump.air_jumps], [454, hop])


func test_the_shaft_can_be_climbed():
	await start()
	await place(1060)
	var toward = KEY_RIGHT
	key(true, toward)
	key(true)
	await ticks(12)
	var highest = player.position.y
	for tick in 200:
		if player.is_on_wall():
			key(false, toward)
			toward = KEY_LEFT if toward == KEY_RIGHT else KEY_RIGHT
			key(true, toward)
			key(false)
			key(true)
		await ticks(1)
		highest = min(highest, player.position.y)
	key(false, toward)
	key(false)
	expect(highest < 134, true)


func test_an_early_dash_waits_for_the_cooldown():
	for forgiving in [true, false]:
		await start()
		await place(780)
		if not forgiving:
			tap_key(KEY_F)
		tap_key(KEY_X)
		await ticks(33)
		tap_key(KEY_X)
		await ticks(6)
		expect(player.velocity.x == player.DASH_SPEED, forgiving)


func test_the_key_that_resumes_does_not_jump():
	await start()
	tap_key(KEY_ESCAPE)
	await ticks(5)
	expect(get_tree().paused, true)
	key(true)
	expect([await peak(10) < 1, get_tree().paused], [true, false])
	key(false)


func face_the_dummy():
	await start()
	await place(810)
	return demo.get_node("Dummy")


func test_a_combo_comes_out_through_hit_stop():
	var dummy = await face_the_dummy()
	for press in 3:
		tap_key(KEY_C)
		await ticks(13)
	await ticks(60)
	expect([dummy.hits, Engine.time_scale], [["jab 1", "jab 1", "finisher 5"], 1.0])


func test_a_jump_pressed_in_hit_stop_waits():
	await face_the_dummy()
	tap_key(KEY_C)
	await ticks(3)
	expect(Engine.time_scale, 0.0)
	key(true)
	expect(await peak(40) > 100, true)
	key(false)


func test_a_longer_charge_hits_harder():
	var dummy = await face_the_dummy()
	for held in [12, 60]:
		key(true, KEY_C)
		await ticks(held)
		key(false, KEY_C)
		await ticks(60)
	expect(dummy.hits, ["jab 1", "jab 1", "burst 10"])


func test_a_double_tap_dashes_and_a_wiggle_does_not():
	for between in [[], [KEY_LEFT]]:
		await start()
		await place(780)
		for code in [KEY_RIGHT] + between + [KEY_RIGHT]:
			tap_key(code)
			await ticks(3)
		expect(player.velocity.x == player.DASH_SPEED, between.is_empty())
