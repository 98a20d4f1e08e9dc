extends "suite.gd"
## Ticks without a step, and loading a snapshot.


func test_skipped_steps_leave_no_stale_press():
	for press in [tap, key.bind(true), Input.action_press.bind("jump")]:
		var hero = await spawn()
		hero.stepping = false
		await ticks(1)
		await press.call()
		await ticks(30)
		hero.stepping = true
		await ticks(4)
		expect(hero.jumps.size(), 0)
		key(false)


func test_skipped_steps_leave_no_stale_grace_or_boost():
	var hero = await spawn()
	hero.stepping = false
	hero.grounded = false
	await ticks(30)
	key(true)
	hero.stepping = true
	await ticks(2)
	expect(hero.jumps.size(), 0)
	hero.stepping = false
	await ticks(30)
	expect(hero.jump.launch(), false)


func test_a_press_at_the_end_of_skipped_steps_counts():
	var hero = await spawn()
	hero.stepping = false
	await ticks(30)
	key(true)
	await ticks(3)
	hero.stepping = true
	await ticks(1)
	expect(hero.jumps.size(), 1)


func test_a_snapshot_taken_in_a_hold_leaves_nothing_stuck():
	var hero = await spawn()
	key(true)
	await ticks(2)
	var snapshot = hero.jump.save()
	key(false)
	await ticks(20)
	expect(hero.jump.load(snapshot), true)
	await ticks(1)
	expect(hero.jump.is_cut(), true)


func test_a_release_cuts_a_jump_that_is_not_stepped():
	var hero = await spawn()
	key(true)
	await ticks(2)
	hero.stepping = false
	await ticks(3)
	key(false)
	await ticks(1)
	expect([hero.jump.is_held(), hero.jump.is_cut()], [false, true])


func test_a_press_ages_in_skipped_steps_as_in_blocked_ones():
	for way in ["blocked", "unstepped", "asked"]:
		for wait in [4, 5]:
			var hero = await spawn()
			hero.jump.blocked = way == "blocked"
			hero.stepping = hero.jump.blocked
			key(true)
			key(false)
			for tick in wait:
				await ticks(1)
				if way == "asked":
					hero.jump.is_held()
			hero.jump.blocked = false
			hero.stepping = true
			await ticks(2)
			expect([way, hero.jumps.size()], [way, int(wait == 4)])
			hero.free()


func test_saving_and_loading_revives_no_press():
	var hero = await spawn()
	hero.stepping = false
	await tap()
	await ticks(60)
	hero.jump.load(hero.jump.save())
	expect(hero.jump.step(DELTA, true), 0)


func test_manual_mode_and_back_revives_no_grace():
	for manual_ticks in [0, 60]:
		var hero = await spawn()
		hero.stepping = false
		await ticks(60 - manual_ticks)
		hero.jump.input_mode = LeewayJump.INPUT_MANUAL
		await ticks(manual_ticks)
		hero.jump.input_mode = LeewayJump.INPUT_RESPECT_UI
		key(true)
		expect([hero.jump.is_press_waiting(), hero.jump.step(DELTA, false)], [true, 0])
		key(false)


func test_a_scripts_skip_counts_once():
	for ticks_a_call in [1, 3]:
		var hero = await spawn()
		hero.stepping = false
		for tick in 3:
			await get_tree().physics_frame
			if (tick + 1) % ticks_a_call == 0:
				hero.jump.skip(DELTA * ticks_a_call)
			await get_tree().process_frame
			hero.jump.is_held()
		expect(roundi(hero.jump.get_grace_left() * 60), 3)


func test_a_launch_finds_a_press_of_its_own_tick():
	for in_tick in [true, false]:
		var hero = await spawn()
		hero.stepping = false
		if in_tick:
			await get_tree().physics_frame
		Input.action_press("jump")
		expect(hero.jump.launch(), true)
		hero.stepping = true
		await ticks(12)
		expect(hero.jumps, [])
		Input.action_release("jump")


func test_loading_and_resetting_forget_the_last_step():
	for forget in [func(jump): jump.load(jump.save()), func(jump): jump.reset()]:
		var jump = LeewayJump.new()
		jump.set_button(true)
		jump.step(DELTA, false)
		jump.step(DELTA, true)
		expect([jump.was_buffered(), jump.get_started()], [true, LeewayJump.GROUND_JUMP])
		forget.call(jump)
		expect([jump.was_buffered(), jump.get_started()], [false, 0])
		jump.free()


func test_the_cut_is_an_edge_that_comes_once_for_each_jump():
	for held_ticks in [0, 5]:
		var hero = await spawn()
		var signalled = []
		var asked = []
		hero.jump.cut.connect(func(): signalled.append(asked.size()))
		key(true)
		for tick in 10:
			if tick == held_ticks:
				key(false)
			await ticks(1)
			asked.append(hero.jump.is_just_cut())
		expect([signalled, asked.find(true), asked.count(true)], [[held_ticks], held_ticks, 1])
		hero.free()


func test_the_cut_of_a_bounce_comes_once_after_a_rollback():
	for arc in [null, LeewayArc.new()]:
		var jumps = [LeewayJump.new(), LeewayJump.new(), LeewayJump.new()]
		for jump in jumps:
			jump.arc = arc
		jumps[0].bounce()
		for is_news in [true, false]:
			jumps[1].load(jumps[0].save())
			jumps[2].copy_from(jumps[0])
			for jump in jumps:
				jump.step(DELTA, false)
				expect(jump.is_just_cut(), is_news)
		for jump in jumps:
			jump.free()
