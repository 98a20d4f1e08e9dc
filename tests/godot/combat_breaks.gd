extends "arena.gd"
## LeewayMoves through stops, new scenes and duplicates.


func stop(way, on):
	get_tree().paused = on and way == "tree"
	Engine.time_scale = 0 if on and way == "scale" else 1


func test_nothing_comes_out_in_a_stop():
	for way in ["scale", "tree"]:
		await add_fighter()
		var action = LeewayAction.new()
		action.action = "light"
		stage.add_child(action)
		await ticks(2)
		stop(way, true)
		await hit("light", 2, 8)
		expect([moves.peek(), moves.take(), action.consume(0.1)], [&"", &"", 0])
		stop(way, false)
		await ticks(1)
		expect([moves.take(), action.consume(0.1) != 0], [&"slash", true])


func test_a_pause_lengthens_no_hold():
	for way in ["scale", "tree"]:
		await add_fighter()
		key(true, KEYS.light)
		await ticks(30)
		stop(way, true)
		await ticks(90)
		stop(way, false)
		await ticks(6)
		key(false, KEYS.light)
		await ticks(1)
		expect([moves.take(), roundi(moves.held_time(&"burst") * 60)], [&"burst", 36])


func test_while_sees_a_direction_whose_press_did_not_count():
	for way in ["tree", "scale", "enabled", "new node", "new action"]:
		for direction in [key_event.bind(KEYS.right), func(on): return trigger_event(int(on), 2)]:
			moves = LeewayMoves.new()
			moves.add_move(&"bash", "heavy while light")
			if way != "new action":
				moves.add_move(&"lunge", "heavy while right")
			if way != "new node":
				stage.add_child(moves)
			moves.enabled = way != "enabled"
			stop(way, true)
			await ticks(40)
			send(direction.call(true))
			await ticks(2)
			stop(way, false)
			moves.enabled = true
			moves.add_move(&"lunge", "heavy while right")
			if way == "new node":
				stage.add_child(moves)
			await ticks(3)
			for expected in [&"lunge", &""]:
				await hit("heavy")
				expect([way, moves.take()], [way, expected])
				send(direction.call(false))
				await ticks(2)
			moves.free()
			await ticks(3)


func test_a_stick_that_was_held_all_along_hides_no_other_pads():
	send(trigger_event(1.0, 0))
	await add_fighter()
	for value in [1.0, 0.0, 1.0, 0.0]:
		send(trigger_event(0.9, 0))
		send(trigger_event(value, 1))
		await ticks(2)
	expect(moves.get_recent_presses().size(), 2)
	expect(moves.take(), &"dash")
	send(trigger_event(0.0, 0))


func test_a_node_that_spawns_in_a_pause_is_in_that_pause():
	for way in ["scale", "tree"]:
		await add_fighter()
		stop(way, true)
		await ticks(40)
		await add_fighter()
		await hit("light", 2, 5)
		stop(way, false)
		await ticks(1)
		expect(moves.get_waiting(), [])


func test_a_duplicate_keeps_its_buttons_and_gains_no_rows():
	await add_fighter(true)
	moves.add_button(&"forward")
	moves.add_move(&"step", "forward")
	var copy = fighter.duplicate()
	stage.add_child(copy)
	copy.moves.add_button(&"forward")
	copy.moves.set_button(&"forward", true)
	await ticks(2)
	expect([copy.moves.moves.size(), copy.moves.why(&"step")], [5, LeewayMoves.WHY_TAKEN])


func test_a_disabled_node_takes_no_fed_press():
	await add_fighter()
	moves.buttons = ["forward"]
	moves.add_move(&"step", "forward")
	moves.enabled = false
	moves.set_button(&"forward", true)
	await ticks(2)
	expect(moves.take(), &"")


func test_a_typo_is_reported_before_any_move_waits():
	await add_fighter()
	moves.take(["pary"])
	expect_one_error('no move "pary"')
	moves.add_move(&"back", "left_, left_")
	expect_one_error("add it to the Input Map")


func test_a_fed_press_waits_in_hit_stop_and_not_in_a_pause():
	for pattern in ["light while forward", "forward"]:
		for case in [[5, 20, &"step"], [5, 60, &""], [50, 60, &""]]:
			moves = LeewayMoves.new()
			moves.add_button(&"forward")
			moves.add_move(&"step", "forward")
			moves.add_move(&"lunge", pattern)
			stage.add_child(moves)
			stop("scale", true)
			for tick in case[1]:
				await ticks(1)
				moves.set_button(&"forward", tick >= case[0])
			stop("scale", false)
			for tick in 2:
				await ticks(1)
				moves.set_button(&"forward", true)
			expect([pattern, case, moves.take()], [pattern, case, case[2]])


func test_a_move_that_is_added_in_play_finds_the_buttons_down():
	await add_fighter()
	moves.add_button(&"forward")
	moves.set_button(&"forward", true)
	key(true, KEYS.right)
	await ticks(2)
	moves.add_move(&"lunge", "heavy while right + forward")
	await hit("heavy", 1, 4)
	expect(moves.take(), &"lunge")
	key(false, KEYS.right)


func test_a_node_that_turns_manual_in_a_tick_takes_no_step_of_its_own():
	await add_fighter()
	await get_tree().physics_frame
	moves.input_mode = LeewayMoves.INPUT_MANUAL
	moves.set_button(&"light", true)
	var snapshot = moves.save()
	moves.peek()
	expect(moves.save() == snapshot, true)


func test_a_respawn_in_hit_stop_drops_the_presses_of_its_own_frame():
	for way in ["scale", "tree"]:
		await add_fighter()
		var hero = await spawn()
		var action = await add_action()
		stop(way, true)
		await ticks(2)
		key(true)
		key(true, KEYS.light)
		moves.clear()
		hero.jump.reset()
		action.resync(true)
		await ticks(3)
		stop(way, false)
		await ticks(4)
		expect([way, moves.take(), hero.jumps, action.peek(INF)], [way, &"", [], false])
		key(false)
		key(false, KEYS.light)
