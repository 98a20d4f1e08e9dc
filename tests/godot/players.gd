extends "suite.gd"
## Several players, shared settings, and one tuner for several playtests.

const FILTER = "var pad\nfunc _propagate_input_event(event): return event.device == pad"


func states(heroes):
	return heroes.map(func(hero): return [hero.jumps.size(), hero.jump.is_held()])


func expect_each_to_jump_and_cut_alone(heroes, event):
	for move in [
		[true, 0, [[1, true], [0, false]]],
		[true, 1, [[1, true], [1, true]]],
		[false, 0, [[1, false], [1, true]]],
		[true, 0, [[2, true], [1, true]]],
		[false, 1, [[2, true], [1, false]]],
		[false, 0, [[2, false], [1, false]]]
	]:
		send(event.call(move[0], move[1]))
		await ticks(3)
		expect(states(heroes), move[2])


func test_two_pads_on_one_action():
	for event in [pad_event, func(pressed, pad): return trigger_event(float(pressed), pad)]:
		var heroes = [await spawn_flyer(), await spawn_flyer()]
		for pad in 2:
			heroes[pad].jump.device = pad
		await expect_each_to_jump_and_cut_alone(heroes, event)


func test_the_keyboard_is_no_pad():
	var heroes = [await spawn_flyer(), await spawn_flyer()]
	heroes[0].jump.device = LeewayJump.DEVICE_KEYBOARD
	heroes[1].jump.device = 0
	var event = func(pressed, player):
		return pad_event(pressed, 0) if player else key_event(pressed)
	await expect_each_to_jump_and_cut_alone(heroes, event)
	Input.action_press("jump")
	await ticks(2)
	expect(states(heroes), [[2, false], [1, false]])


func test_split_screen_with_a_filter_on_each_container():
	if not has_classes([CONTAINER]):
		return
	var heroes = []
	for pad in 2:
		var container = scripted(CONTAINER, FILTER)
		container.pad = pad
		heroes.append(await spawn_flyer(add_viewport(container)))
	await expect_each_to_jump_and_cut_alone(heroes, pad_event)
	get_tree().paused = true
	send(pad_event(true, 1))
	await ticks(4)
	get_tree().paused = false
	await ticks(2)
	expect(states(heroes), [[2, false], [2, true]])


func test_nodes_follow_shared_settings_and_keep_their_own_changes():
	var settings = LeewaySettings.new()
	settings.preset = LeewayJump.PRESET_CASUAL
	var jumps = [(await spawn()).jump, (await spawn()).jump]
	for jump in jumps:
		jump.settings = settings
	jumps[0].air_jumps = 2
	settings.buffer_time = 0.2
	var values = jumps.map(func(jump): return [jump.coyote_time, jump.buffer_time, jump.air_jumps])
	expect(values, [[0.13, 0.2, 2], [0.13, 0.2, 0]])
	jumps[1].settings = null
	settings.buffer_time = 0.3
	expect(jumps.map(func(jump): return jump.buffer_time), [0.3, 0.2])
	settings.buffer_time = 6
	expect_one_error("LeewaySettings.buffer_time: a time setting must be 0 to 5")
	expect(settings.buffer_time, 0.3)


func test_a_scene_stores_no_copy_of_shared_settings():
	var jump = LeewayJump.new()
	jump.settings = LeewaySettings.new()
	jump.settings.air_jumps = 3
	var scene = PackedScene.new()
	scene.pack(jump)
	jump.settings.air_jumps = 1
	jump.free()
	stage.add_child(scene.instantiate())
	expect(stage.get_child(0).air_jumps, 1)


func test_one_factor_widens_every_window():
	var settings = LeewaySettings.new()
	for assist in [1, 2]:
		var hero = await spawn()
		var action = await add_action()
		for node in [hero.jump, action]:
			node.settings = settings
		settings.assist = assist
		hero.grounded = false
		await ticks(9)
		await tap()
		expect([hero.jumps.size(), action.peek(0.04)], [assist - 1, assist == 2])


func test_a_copy_of_a_jump_plays_the_same():
	var hero = await spawn_flyer()
	await tap()
	var ghost = LeewayJump.new()
	ghost.copy_from(hero.jump)
	ghost.copy_from(ghost)
	expect([ghost.save(), ghost.air_jumps, ghost.is_cut()], [hero.jump.save(), 99, true])
	ghost.free()


func test_playtests_are_saved_and_merged():
	var hero = await spawn_flyer()
	hero.jump.tuner = LeewayTuner.new()
	for press in 3:
		await tap()
		await ticks(30)
	var loaded = LeewayTuner.new()
	expect(loaded.load(hero.jump.tuner.save()), true)
	var total = LeewayTuner.new()
	total.copy_from(loaded)
	total.merge(loaded)
	total.merge(total)
	expect(total.load(PackedByteArray([1, 2])), false)
	expect_one_error("LeewayTuner.load")
	expect(total.count(LeewayTuner.COUNT_PRESSES), 12)


func test_a_jump_that_a_full_tuner_refuses_still_jumps():
	var tuner = LeewayTuner.new()
	var heroes = []
	for index in 65:
		heroes.append(Hero.new())
		heroes[index].jump.tuner = tuner
		stage.add_child(heroes[index])
	await ticks(2)
	await tap()
	expect(heroes.filter(func(hero): return hero.jumps.is_empty()), [])
	expect_one_error("at most 64")
