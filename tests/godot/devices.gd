extends "suite.gd"
## Each way in which a press can arrive.


func test_a_hold_jumps_once_and_its_release_cuts():
	var hero = await spawn_flyer()
	key(true)
	await ticks(1)
	expect(hero.jumps, [LeewayJump.GROUND_JUMP])
	await ticks(20)
	expect([hero.jumps.size(), hero.jump.is_held()], [1, true])
	key(false)
	await ticks(1)
	expect(hero.jump.is_cut(), true)


func test_a_tap_inside_one_frame():
	var hero = await spawn_flyer()
	key(true)
	key(false)
	await ticks(5)
	expect([hero.jumps.size(), hero.jump.is_cut()], [1, true])


func test_a_release_and_a_new_press_inside_one_frame():
	var hero = await spawn_flyer()
	key(true)
	await ticks(10)
	key(false)
	key(true)
	await ticks(5)
	expect(hero.jumps, [LeewayJump.GROUND_JUMP, LeewayJump.AIR_JUMP])
	expect(hero.jump.is_held(), true)


func test_the_mouse_wheel():
	var hero = await spawn_flyer()
	for notch in 2:
		send(mouse_event(true, MOUSE_BUTTON_WHEEL_UP))
		send(mouse_event(false, MOUSE_BUTTON_WHEEL_UP))
		await ticks(5)
	expect([hero.jumps.size(), hero.jump.is_cut()], [2, true])


func test_key_echo():
	var hero = await spawn_flyer()
	for tick in 10:
		key(true, KEY_SPACE, tick > 0)
		await ticks(1)
	expect([hero.jumps.size(), hero.jump.is_held()], [1, true])


func test_two_keys_on_one_action():
	var hero = await spawn_flyer()
	for move in [[true, KEY_SPACE], [true, KEY_W], [false, KEY_SPACE]]:
		key(move[0], move[1])
		await ticks(4)
		expect([hero.jumps.size(), hero.jump.is_held()], [1, true])
	key(false, KEY_W)
	await ticks(1)
	expect(hero.jump.is_cut(), true)


func test_a_trigger_that_jitters_at_its_dead_zone():
	var hero = await spawn_flyer()
	for value in [0.3, 0.48, 0.52, 0.49, 0.51, 0.47, 0.53, 0.9, 0.49, 0.52, 0.48]:
		send(trigger_event(value))
		await ticks(3)
	expect([hero.jumps.size(), hero.jump.is_held()], [1, true])
	send(trigger_event(0.2))
	await ticks(1)
	expect(hero.jump.is_cut(), true)
	send(trigger_event(0.8))
	await ticks(1)
	expect(hero.jumps.size(), 2)


func test_a_trigger_resting_near_its_dead_zone_does_not_hold_a_key():
	var hero = await spawn_flyer()
	send(trigger_event(0.45))
	key(true)
	await ticks(2)
	key(false)
	await ticks(1)
	expect(hero.jump.is_cut(), true)


func test_a_touch_screen_button():
	var hero = await spawn_flyer()
	var pad = TouchScreenButton.new()
	pad.action = "jump"
	pad.shape = RectangleShape2D.new()
	pad.shape.size = Vector2(200, 200)
	stage.add_child(pad)
	InputMap.action_erase_events("jump")
	for move in [
		[true, 5, 1, true], [false, 5, 1, false], [true, 0, 1, false], [false, 5, 2, false]
	]:
		var touch = InputEventScreenTouch.new()
		touch.position = Vector2(20, 20)
		touch.pressed = move[0]
		send(touch)
		await ticks(move[1])
		expect([hero.jumps.size(), hero.jump.is_held()], move.slice(2))


func test_action_press_which_emits_no_event():
	var hero = await spawn_flyer()
	Input.action_press("jump")
	await ticks(10)
	expect([hero.jumps.size(), hero.jump.is_held()], [1, true])
	Input.action_release("jump")
	await ticks(1)
	expect(hero.jump.is_cut(), true)
	Input.action_press("jump")
	Input.action_release("jump")
	await ticks(5)
	expect([hero.jumps.size(), hero.jump.is_cut()], [2, true])


func test_action_press_inside_a_tick_jumps_once_on_that_tick():
	var hero = await spawn_flyer()
	await get_tree().physics_frame
	Input.action_press("jump")
	await get_tree().process_frame
	expect(hero.jumps.size(), 1)
	await ticks(5)
	expect(hero.jumps.size(), 1)


func test_several_steps_in_a_tick_jump_once():
	var hero = await spawn_flyer()
	key(true)
	await get_tree().physics_frame
	expect(range(5).map(func(_step): return hero.jump.step(DELTA, true)), [1, 0, 0, 0, 0])


func test_manual_mode_hears_nothing_and_can_be_left():
	var hero = await spawn_flyer()
	hero.jump.input_mode = LeewayJump.INPUT_MANUAL
	key(true)
	await ticks(3)
	expect(hero.jumps.size(), 0)
	hero.jump.set_button(true)
	await ticks(1)
	expect(hero.jumps.size(), 1)
	hero.jump.input_mode = LeewayJump.INPUT_RESPECT_UI
	await ticks(3)
	expect(hero.jumps.size(), 1)
	key(false)
	key(true)
	await ticks(1)
	expect(hero.jumps.size(), 2)


func test_an_action_event_counts_once_unless_it_is_handled():
	var hero = await spawn_flyer()
	for jumps in [1, 1]:
		for pressed in [true, false]:
			var event = InputEventAction.new()
			event.action = "jump"
			event.pressed = pressed
			send(event)
			await ticks(3)
			expect(hero.jumps.size(), jumps)
		stage.add_child(scripted("Node", "func _input(_e): get_viewport().set_input_as_handled()"))


func test_an_event_pushed_into_the_viewport():
	var hero = await spawn_flyer()
	for pressed in [true, false, true, false]:
		get_viewport().push_input(key_event(pressed))
		await ticks(2)
	expect(hero.jumps.size(), 2)


func test_a_press_in_the_frame_of_the_spawn():
	var hero = Hero.new()
	stage.add_child(hero)
	await tap()
	expect(hero.jumps.size(), 1)


func test_a_trigger_that_is_held_at_the_spawn():
	send(trigger_event(0.8))
	var hero = await spawn()
	for value in [0.9, 0.0]:
		send(trigger_event(value))
		await ticks(2)
	expect(hero.jumps.size(), 0)


func test_two_players_hear_only_their_own_actions():
	var first = await spawn()
	var second = await spawn()
	second.jump.action = "ui_cancel"
	key(true, KEY_ESCAPE)
	key(false, KEY_ESCAPE)
	await ticks(3)
	expect([first.jumps.size(), second.jumps.size()], [0, 1])


func test_windows_of_zero_leave_ordinary_jumps_alone():
	var hero = await spawn()
	hero.jump.coyote_time = 0
	hero.jump.buffer_time = 0
	key(true)
	await ticks(1)
	expect(hero.jumps.size(), 1)
