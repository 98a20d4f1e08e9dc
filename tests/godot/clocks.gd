extends "suite.gd"
## Game time, and LeewayAction.


func test_game_time_sums_physics_delta():
	var button = LeewayButton.new()
	button.set_down(true)
	await ticks(6)
	expect([button.peek(0.1), button.peek(0.099)], [true, false])
	Engine.physics_ticks_per_second = 30
	await ticks(3)
	expect(roundi(button.hold_time() * 1000), 200)


func test_game_time_ignores_pause_hit_stop_and_hitches():
	var flag = LeewayFlag.create(true)
	expect([flag.get_value(), flag.last_change()], [true, null])
	flag.set_value(false)
	get_tree().paused = true
	await ticks(20)
	get_tree().paused = false
	Engine.time_scale = 0
	await ticks(20)
	OS.delay_msec(120)
	expect([flag.had_value(true, 0.02), flag.last_change() is float], [true, true])
	Engine.time_scale = 1
	await ticks(4)
	expect(flag.had_value(true, 0.02), false)


func test_game_time_survives_a_wild_time_scale():
	var hero = await spawn()
	hero.stepping = false
	for scale in [INF, NAN, 1e18, -1.0]:
		Engine.time_scale = scale
		await ticks(1)
		Engine.time_scale = 1
		await ticks(1)
		var button = LeewayButton.new()
		button.set_down(true)
		await ticks(6)
		expect([button.peek(0.1), button.peek(0.099)], [true, false])
	hero.stepping = true
	await tap()
	expect(hero.jumps.size(), 1)


func test_each_query_has_a_twin_that_is_given_the_time():
	var button = LeewayButton.new()
	button.set_down_at(10, true)
	expect(
		[button.peek_at(11, 1), button.peek_at(12, 1), button.hold_time_at(13)], [true, false, 3.0]
	)
	var copy = LeewayButton.new()
	copy.copy_from(button)
	expect([button.consume_at(11, 1), button.peek_at(11, 1), copy.peek_at(11, 1)], [1, false, true])
	var flag = LeewayFlag.new()
	flag.set_value_at(10, true)
	var twin = LeewayFlag.new()
	twin.copy_from(flag)
	expect([twin.had_value_at(11, false, 1), twin.had_value_at(12, false, 1)], [true, false])
	expect([twin.kept_value_at(11, true, 2), twin.kept_value_at(12, true, 2)], [false, true])


func test_an_actions_time_runs_while_it_can_process():
	var always = await add_action()
	always.process_mode = PROCESS_MODE_ALWAYS
	var disabled = await add_action()
	key(true)
	await ticks(1)
	disabled.process_mode = PROCESS_MODE_DISABLED
	await ticks(10)
	get_tree().paused = true
	await ticks(10)
	expect([roundi(always.hold_time() * 60), roundi(disabled.hold_time() * 60)], [21, 1])
	key(false)
	key(true)
	await ticks(300)
	expect([always.peek(5.1), always.consume(0.1)], [true, 0])


func test_a_timestamp_or_a_callable_replaces_game_time():
	var button = LeewayButton.new()
	button.clock = func(): return 5
	button.set_down_at(4.5, true)
	expect(button.hold_time(), 0.5)
	button.clock = Callable()
	expect(button.clock.is_null(), true)


func test_an_action_buffers_a_press_and_follows_its_hold():
	var action = await add_action()
	key(true)
	await ticks(6)
	var press = action.consume(0.1)
	expect([press != 0, action.is_still_held(press), action.consume(0.1)], [true, true, 0])
	expect(roundi(action.hold_time() * 1000), 100)
	key(false)
	key(true)
	expect(action.is_still_held(press), false)


func test_an_action_is_within_a_window_of_zero_on_the_next_tick():
	var action = await add_action()
	key(true)
	await get_tree().physics_frame
	expect(action.peek(0), true)
	await get_tree().physics_frame
	expect(action.peek(0), false)


func test_an_action_stamps_a_press_with_no_event_when_it_happens():
	var action = await add_action()
	Input.action_press("jump")
	await ticks(12)
	expect([action.peek(0.1), action.peek(0.2)], [false, true])


func test_an_action_respects_the_ui_and_pauses():
	var action = await add_action()
	key(true)
	get_tree().paused = true
	get_tree().paused = false
	expect(action.peek(INF), false)
	var box = LineEdit.new()
	stage.add_child(box)
	box.grab_focus()
	key(false)
	key(true)
	await ticks(3)
	expect(action.peek(INF), false)


func test_a_manual_action_rolls_back():
	var action = await add_action()
	action.input_mode = LeewayAction.INPUT_MANUAL
	action.set_down(true)
	var snapshot = action.save()
	action.resync(false)
	expect([action.peek(1), action.load(snapshot), action.peek(1)], [false, true, true])


func test_asking_many_times_a_tick_makes_no_second_press():
	var action = await add_action()
	for press in [key.bind(true), Input.action_press.bind("jump")]:
		press.call()
		var tokens = []
		for tick in 4:
			for moment in [get_tree().physics_frame, get_tree().process_frame]:
				await moment
				for question in 5:
					tokens.append(action.consume(0.1))
		tokens = tokens.filter(func(token): return token != 0)
		expect([tokens.size(), action.is_still_held(tokens[0])], [1, true])
		key(false)
		await ticks(3)


func test_an_action_that_was_not_polled_finds_no_stale_press():
	var action = await add_action()
	action.set_physics_process(false)
	Input.action_press("jump")
	await ticks(30)
	expect(action.consume(0.1), 0)


func test_an_areas_signal_has_the_time_of_its_tick():
	var flag = LeewayFlag.new()
	flag.had_value(true, 0)
	var area = Area2D.new()
	for solid in [area, Area2D.new()]:
		var collider = CollisionShape2D.new()
		collider.shape = CircleShape2D.new()
		solid.add_child(collider)
		stage.add_child(solid)
	await area.area_entered
	flag.set_value(true)
	await get_tree().physics_frame
	expect(flag.had_value(false, 0), true)


func test_the_combo_example():
	var fighter = load("res://minimal/combo.gd").new()
	var action = LeewayAction.new()
	action.name = "LeewayAction"
	action.action = "jump"
	fighter.add_child(action)
	stage.add_child(fighter)
	var combos = []
	for wait in [2, 10, 24, 60]:
		await ticks(wait)
		key(true)
		key(false)
		await ticks(6)
		combos.append(fighter.combo)
	expect(combos, [1, 2, 3, 1])
