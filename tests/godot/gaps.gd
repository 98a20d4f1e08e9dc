extends "suite.gd"
## Hit-stop, skipped steps and loading a snapshot.


func test_a_press_in_hit_stop_waits_with_or_without_steps():
	for stepping in [true, false]:
		var hero = await spawn()
		hero.stepping = stepping
		Engine.time_scale = 0
		await ticks(2)
		await tap()
		await ticks(30)
		expect(hero.jumps.size(), 0)
		Engine.time_scale = 1
		hero.stepping = true
		await ticks(2)
		expect(hero.jumps.size(), 1)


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
