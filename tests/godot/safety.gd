extends "suite.gd"
## Mistakes and hostile handlers: one clear error at most, and no crash.

var doomed


func add_manual_jump():
	var parent = Node.new()
	var jump = LeewayJump.new()
	jump.input_mode = LeewayJump.INPUT_MANUAL
	parent.add_child(jump)
	stage.add_child(parent)
	jump.set_button(true)
	return jump


func test_a_handler_may_call_back_into_the_node():
	var jump = add_manual_jump()
	var seen = []
	jump.jumped.connect(
		func(kind):
			seen.append_array([kind, jump.is_held(), jump.step(DELTA, true), jump.launch()])
			jump.action = "ui_cancel"
	)
	expect(jump.step(DELTA, true), LeewayJump.GROUND_JUMP)
	expect(seen, [LeewayJump.GROUND_JUMP, true, 0, false])


func test_a_handler_may_free_the_node_between_two_signals():
	var jump = add_manual_jump()
	jump.coyote_time = 0
	jump.step_with(DELTA, true, false, true)
	jump.coyote_ended.connect(jump.get_parent().free)
	expect(jump.step_with(DELTA, false, true), LeewayJump.WALL_JUMP)
	expect(is_instance_valid(jump), false)
	errors.messages = errors.messages.filter(func(text): return "signal" not in text)


func test_a_clock_may_call_back_and_drop_its_button():
	doomed = LeewayButton.new()
	doomed.clock = func():
		doomed.set_down_at(1, true)
		doomed.clock = Callable()
		doomed = null
		return 1.0
	expect(doomed.peek(0), true)


func test_a_broken_clock_gives_one_error():
	var holder = Node.new()
	var cases = [
		[holder.get_index, "freed"],
		[func(): return "now", "return seconds"],
		[func(): return NAN, "finite"]
	]
	holder.free()
	for case in cases:
		var flag = LeewayFlag.new()
		flag.clock = case[0]
		for tick in 5:
			flag.set_value(true)
		expect(flag.get_value(), false)
		expect_one_error(case[1])


func test_a_bad_argument_gives_one_error_and_changes_nothing():
	var jump = add_manual_jump()
	var button = LeewayButton.new()
	var state = func(): return [jump.save(), jump.preset, jump.air_jumps, jump.input_mode]
	var before = state.call()
	for case in [
		[jump.step.bind(-1.0, true), "LeewayJump.step: delta"],
		[jump.skip.bind(NAN), "LeewayJump.skip: delta"],
		[jump.set.bind("coyote_time", 100), "coyote_time: a time setting must be 0 to 5 seconds"],
		[jump.set.bind("air_jumps", 1 << 40), "from 0 to 255"],
		[jump.set.bind("preset", -1), "unknown preset"],
		[jump.set.bind("input_mode", 7), "INPUT_MANUAL"],
		[jump.set.bind("device", -3), "DEVICE_ANY"],
		[jump.set.bind("assist", 0.5), "it takes 1 to 5"],
		[jump.set.bind("air_jumps_left", 1), "LeewayJump.air_jumps_left"],
		[jump.spring.bind(1.0), "the node has no arc"],
		[jump.load.bind(PackedByteArray()), "wrong size"],
		[jump.load.bind(button.save()), "not a snapshot of this type"],
		[button.consume.bind(-1.0), "LeewayButton.consume: a window"],
	]:
		for tick in 3:
			case[0].call()
		expect_one_error(case[1])
		expect(state.call(), before)


func test_an_unknown_action_gives_one_error_and_works_once_it_exists():
	var hero = await spawn()
	for round in 2:
		hero.jump.action = "late"
		key(true)
		key(false)
		await ticks(5)
	expect_one_error('no action "late"')
	InputMap.add_action("late")
	await ticks(1)
	Input.action_press("late")
	await ticks(2)
	expect(hero.jumps.size(), 1)
	InputMap.erase_action("late")
	await ticks(5)
	expect(hero.jump.is_cut(), true)


func test_an_action_that_is_erased_while_down_comes_back_up():
	for wait in [0, 3]:
		var hero = await spawn_flyer()
		key(true)
		await ticks(3)
		InputMap.erase_action("jump")
		await ticks(wait)
		key(false)
		InputMap.add_action("jump", 0.5)
		bind_action()
		await ticks(5)
		expect([hero.jumps.size(), hero.jump.is_cut()], [1, true])
		await tap()
		expect(hero.jumps.size(), 2)
		hero.free()
	expect_one_error('no action "jump"')


func test_action_names_leak_nothing():
	var hero = await spawn()
	var counts = []
	for round in 2:
		for index in 200:
			hero.jump.action = "action %d %d" % [round, index]
		hero.jump.action = "jump"
		await ticks(3)
		counts.append(OS.get_static_memory_usage())
	expect(counts[1] - counts[0] < 2000, true)


func test_a_node_outside_the_tree_and_a_null_event_are_harmless():
	var jump = LeewayJump.new()
	await spawn()
	get_tree().root.window_input.emit(null)
	expect(jump.step(DELTA, true), 0)
	jump.free()


func test_a_logger_may_read_or_free_the_node_or_pause_the_tree():
	if not has_classes(["Logger"]):
		return
	var mistakes = [
		func(jump): jump.step(-1.0, true),
		func(jump): jump.step_arc(DELTA, true, 0.0),
		func(jump): jump.coyote_time = -1,
		func(jump): jump.input_mode = 9,
		func(jump): jump.set("tuner", stage),
		func(jump): jump.load(PackedByteArray()),
		func(jump): jump.action = "missing"
	]
	for mistake in mistakes:
		var hero = await spawn()
		hero.stepping = false
		errors.reaction = func():
			errors.reaction = func(): pass
			hero.jump.buffer_time = hero.jump.coyote_time
			get_tree().paused = true
			hero.free()
		mistake.call(hero.jump)
		await ticks(3)
		expect([is_instance_valid(hero), errors.messages.size()], [false, 1])
		errors.messages.clear()
		get_tree().paused = false


func test_a_wrong_object_is_refused():
	var jump: LeewayJump = add_manual_jump()
	var tuner = LeewayTuner.new()
	jump.tuner = tuner
	var freed = Node.new()
	freed.free()
	for wrong in [LeewayButton.new(), stage, freed]:
		jump.set_tuner(wrong)
	expect_one_error("LeewayJump.tuner: the object is of another class")
	for call in [jump.set_arc, jump.set_settings, jump.copy_from, tuner.merge, tuner.copy_from]:
		call.call(LeewayFlag.new())
		expect_one_error("another class")
	expect([jump.tuner, jump.step(DELTA, true)], [tuner, LeewayJump.GROUND_JUMP])


func test_a_clock_that_asks_its_own_button():
	var button = LeewayButton.new()
	button.clock = button.hold_time
	button.set_down(true)
	expect_one_error("its own object")
	button.clock = Callable()
	expect(button.peek(INF), false)


func test_a_clock_that_fails_once_recovers():
	var readings = [null, 1.0, 3.0]
	var button = LeewayButton.new()
	button.clock = func(): return readings.pop_front()
	for attempt in 2:
		button.set_down(true)
	expect_one_error("return seconds")
	expect(button.hold_time(), 2.0)


func test_a_freed_listener_comes_back():
	var hero = await spawn()
	get_tree().root.get_child(0, true).free()
	await tap()
	expect(hero.jumps.size(), 1)


func test_settings_survive_saving_the_scene():
	var values = {
		action = &"jump",
		input_mode = LeewayJump.INPUT_IGNORE_UI,
		preset = LeewayJump.PRESET_CASUAL,
		buffer_time = 0.08,
		wall_coyote_time = INF,
		takeoff_guard = 0.05,
		min_hold_time = 0.02,
		max_hold_time = 0.3,
		air_jumps = 2,
		repeat_while_held = true,
		release_cancels = true
	}
	var jump = add_manual_jump()
	for property in values:
		jump.set(property, values[property])
	values.merge({preset = LeewayJump.PRESET_CUSTOM, coyote_time = 0.13}, true)
	var scene = PackedScene.new()
	scene.pack(jump)
	ResourceSaver.save(scene, "user://saved.tscn")
	# Users have scenes like stored.tscn, so it must open whole in every release.
	for path in ["user://saved.tscn", "res://stored.tscn"]:
		var copy = load(path).instantiate()
		stage.add_child(copy)
		expect(values.keys().map(copy.get), values.values())
