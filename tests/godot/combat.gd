extends "arena.gd"
## LeewayMoves on real input and time. The runner has its rules.


func test_the_example():
	await add_fighter(true)
	await hit("light", 1, 11)
	expect(fighter.doing, &"slash")
	await hit("right", 2, 2)
	await hit("right", 2, 2)
	expect([fighter.doing, moves.why(&"dash")], [&"slash", LeewayMoves.WHY_NOT_ALLOWED])
	await ticks(8)
	expect(fighter.doing, &"dash")
	key(true, KEYS.heavy)
	await hit("light", 1)
	key(false, KEYS.heavy)
	expect(fighter.doing, &"parry")
	await ticks(30)
	await hit("light", 60, 1)
	expect([fighter.doing, roundi(fighter.charge * 60)], [&"burst", 60])


func test_a_press_is_taken_on_the_next_tick():
	await add_fighter()
	moves.moves = [move(&"slash", "light")]
	for press in [key.bind(true, KEYS.light), Input.action_press.bind("light")]:
		press.call()
		await ticks(1)
		expect([moves.peek(), moves.take(), moves.take()], [&"slash", &"slash", &""])
		expect(moves.is_held(&"slash"), true)
		key(false, KEYS.light)
		await ticks(1)
		expect(moves.is_held(&"slash"), false)


func test_allowed_moves_are_a_name_or_any_array():
	await add_fighter()
	await hit("light", 1, 4)
	var typed: Array[StringName] = [&"dash", &"slash"]
	for allowed in ["slash", &"slash", ["slash"], typed, PackedStringArray(["slash"]), null]:
		expect(moves.peek(allowed), &"slash")
	expect([moves.take([]), moves.take(&"dash"), moves.get_waiting()], [&"", &"", [&"slash"]])
	for case in [[["slash", "slsah"], 'no move "slsah"'], [7, "an array of names"]]:
		expect(moves.take(case[0]), &"")
		expect_one_error(case[1])
	expect(moves.take(), &"slash")


func test_fingers_move_in_real_time_and_a_move_waits_in_game_time():
	for scale in [0.0, 0.1]:
		await add_fighter()
		Engine.time_scale = scale
		await hit("right", 1, 14)
		await hit("right", 1, 12)
		expect(moves.get_waiting(), [])
		moves.clear()
		Engine.time_scale = 1
		await ticks(1)
		Engine.time_scale = scale
		await hit("right", 1, 3)
		await hit("right", 1, 20)
		Engine.time_scale = 1
		await ticks(1)
		expect(moves.take(), &"dash")


func test_a_combo_that_is_entered_in_a_short_tree_pause_comes_out():
	await add_fighter()
	get_tree().paused = true
	await hit("right", 2, 2)
	await hit("right", 2, 15)
	get_tree().paused = false
	await ticks(1)
	expect(moves.take(), &"dash")


func test_a_release_that_is_not_the_players_fires_no_charge():
	for way in ["pause", "disable", "focus"]:
		await add_fighter()
		key(true, KEYS.light)
		await ticks(30)
		get_tree().paused = way == "pause"
		moves.enabled = way != "disable"
		if way == "focus":
			get_tree().notification(NOTIFICATION_APPLICATION_FOCUS_OUT)
			Input.action_release("light")
		await ticks(40 if way == "pause" else 1)
		key(false, KEYS.light)
		get_tree().paused = false
		moves.enabled = true
		await ticks(2)
		expect([way, moves.take()], [way, &""])


func test_the_device_and_the_ui_count():
	await add_fighter()
	moves.device = 1
	for pad in 2:
		send(pad_event(true, pad))
		await ticks(5)
		expect(moves.take(), &"slash" if pad else &"")
	for pad in 2:
		send(pad_event(false, pad))
	moves.device = LeewayMoves.DEVICE_ANY
	stage.add_child(scripted("Node", "func _input(_e): get_viewport().set_input_as_handled()"))
	for mode in [LeewayMoves.INPUT_RESPECT_UI, LeewayMoves.INPUT_IGNORE_UI]:
		moves.input_mode = mode
		await hit("light", 1, 4)
		expect(moves.take(), &"slash" if mode else &"")


func test_times_come_from_the_move_the_node_and_the_assist():
	await add_fighter()
	moves.settings = LeewaySettings.new()
	var dash = moves.moves[2]
	for case in [[0.2, 0.25, 1, &""], [null, 0.35, 1, &"dash"], [0.2, 0.1, 2, &"dash"]]:
		dash.gap_time = case[0]
		moves.gap_time = case[1]
		moves.settings.assist = case[2]
		await hit("right", 1, 17)
		await hit("right", 1)
		expect(moves.take(), case[3])
		await ticks(60)
	dash.gap_time = 9
	expect_one_error("LeewayMove.gap_time")
	expect([dash.gap_time, dash.hold_time], [0.2, null])


func test_the_inspector_shows_only_a_moves_own_times():
	var row = move(&"slash", "light")
	var node = LeewayMoves.new()
	node.moves = [row]
	node.gap_time = 0.4
	node.free()
	for on in [true, false]:
		row.own_times = on
		var shown = row.get_property_list().filter(
			func(it): return it.name.ends_with("_time") and it.usage & PROPERTY_USAGE_EDITOR
		)
		expect([shown.size(), row.gap_time, row.assist], [5, 0.4, null] if on else [0, null, null])


func test_moves_may_share_a_name_and_use_a_scripts_buttons():
	await add_fighter()
	moves.add_button(&"forward")
	moves.moves = [
		move(&"lunge", "light while forward"), move(&"lunge", "heavy"), move(&"", "light")
	]
	expect(moves.get_names(), [&"lunge", &"light"])
	for case in [["light", false, &"light"], ["light", true, &"lunge"], ["heavy", false, &"lunge"]]:
		moves.set_button(&"forward", case[1])
		key(true, KEYS[case[0]])
		await ticks(1)
		expect([moves.take(), moves.is_held(case[2])], [case[2], true])
		expect(moves.why(case[2]), LeewayMoves.WHY_TAKEN)
		key(false, KEYS[case[0]])
		await ticks(2)


func test_it_says_why_a_move_is_kept_back_and_what_was_pressed():
	await add_fighter()
	key(true, KEYS.light)
	await ticks(2)
	expect([moves.take(), moves.explain(&"slash")], [&"", "waits: may become a chord (parry)"])
	var press = moves.get_recent_presses()[0]
	expect([press.button, roundi(press.age * 60), press.down], [&"light", 1, true])
	key(false, KEYS.light)


func test_a_mistake_gives_one_error_that_names_it():
	await add_fighter()
	var before = moves.save()
	for case in [
		[moves.add_move.bind(&"kick", "light, hevy"), '"kick" has a fault at "hevy"'],
		[moves.add_move.bind(&"kick", "light,"), '"kick" has a fault'],
		[moves.add_button.bind(&"a+b"), '"a+b"'],
		[moves.set_button.bind(&"nothing", true), '"nothing"'],
		[moves.is_held.bind(&"kick"), 'no move "kick"'],
		[moves.step.bind(DELTA, DELTA), "INPUT_MANUAL"],
		[moves.load.bind(PackedByteArray()), "LeewayMoves.load"],
		[moves.set.bind("moves", [LeewayArc.new()]), "another class"],
		[moves.set.bind("hold_time", -1), "LeewayMoves.hold_time"]
	]:
		for tick in 3:
			case[0].call()
		expect_one_error(case[1])
		expect([moves.moves.size(), moves.save()], [4, before])


func test_a_stored_list_works_around_its_fault_until_the_action_exists():
	moves = load("res://fighter.tscn").instantiate()
	stage.add_child(moves)
	await hit("light", 1)
	expect([moves.take(), moves.moves[0].buffer_time], [&"slash", 0.3])
	expect_one_error('fault at "kik"')
	InputMap.add_action("kik")
	await ticks(30)
	moves.take()
	Input.action_press("kik")
	await ticks(1)
	expect(moves.take(), &"kick")
	Input.action_release("kik")
	moves.free()
	InputMap.erase_action("kik")


func test_a_list_survives_saving_the_scene_and_follows_edits():
	await add_fighter()
	moves.newest_wins = true
	var scene = PackedScene.new()
	scene.pack(moves)
	ResourceSaver.save(scene, "user://moves.tscn")
	var copy = load("user://moves.tscn").instantiate()
	stage.add_child(copy)
	var times = copy.moves.map(func(row): return row.gap_time)
	expect([times, copy.newest_wins], [[null, null, 0.2, null], true])
	copy.moves[3].pattern = "right"
	copy.take()
	await hit("right")
	expect([copy.take(), moves.take()], [&"slash", &""])


func test_a_manual_node_rolls_back_and_is_copied():
	await add_fighter()
	moves.input_mode = LeewayMoves.INPUT_MANUAL
	var ghost = moves.duplicate()
	stage.add_child(ghost)
	for down in [true, false, true]:
		moves.set_button(&"right", down)
		moves.set_button(&"ui_cancel", down)
		moves.step(DELTA, DELTA)
	var snapshot = moves.save()
	await hit("light", 1, 30)
	expect([moves.save(), ghost.copy_from(moves), ghost.take()], [snapshot, true, &"dash"])
	expect([moves.take(), moves.load(snapshot), moves.take()], [&"dash", true, &"dash"])


func test_a_rollback_keeps_which_move_of_a_name_was_taken_last():
	moves = LeewayMoves.new()
	moves.input_mode = LeewayMoves.INPUT_MANUAL
	moves.moves = [move(&"burst", "light"), move(&"burst", "heavy")]
	var ghost = moves.duplicate()
	for node in [moves, ghost]:
		stage.add_child(node)
	var new = moves.save()
	for case in [[&"light", 3], [&"heavy", 20], [&"light", 9], [&"heavy", 5]]:
		for tick in case[1] + 1:
			moves.set_button(case[0], tick < case[1])
			moves.step(DELTA, DELTA)
			moves.take()
		ghost.copy_from(moves)
		moves.load(moves.save())
		for node in [moves, ghost]:
			expect(roundi(node.held_time(&"burst") * 60), case[1])
	moves.clear()
	expect(moves.save() == new, true)
