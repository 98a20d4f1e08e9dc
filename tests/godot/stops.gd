extends "suite.gd"
## Hit-stop, pauses and dialogues. A stop of up to 30 ticks is hit-stop.

const KINDS = ["time scale", "tree", "disabled", "physics process"]


## Ends a stop when the action is pressed: in `_input`, or by polling.
class Menu:
	extends Node

	var resume: Callable
	var callback: String

	func _init():
		process_mode = PROCESS_MODE_ALWAYS

	func _input(event):
		if callback == "input" and event.is_action_pressed("jump"):
			resume.call()

	func _process(_delta):
		if callback == "process" and Input.is_action_just_pressed("jump"):
			resume.call()

	func _physics_process(_delta):
		if callback == "physics" and Input.is_action_just_pressed("jump"):
			resume.call()


func stop(kind, hero, stopped):
	match kind:
		"time scale":
			Engine.time_scale = 0 if stopped else 1
		"tree":
			get_tree().paused = stopped
		"disabled":
			hero.process_mode = PROCESS_MODE_DISABLED if stopped else PROCESS_MODE_INHERIT
		"physics process":
			hero.set_physics_process(not stopped)


## Whether a tap on that tick of a stop gives a jump after it. Tick 0 is just before the stop.
func jumps_after(kind, length, tap_tick, parent = stage):
	var hero = await spawn(parent)
	hero.jump.buffer_time = 0.02
	for tick in length:
		if tick == tap_tick:
			key(true)
			key(false)
		stop(kind, hero, true)
		await ticks(1)
	var early = hero.jumps.size()
	stop(kind, hero, false)
	await ticks(3)
	var late = hero.jumps.size()
	hero.free()
	return early == 0 and late == 1


func test_a_press_before_or_during_hit_stop_waits():
	for kind in KINDS:
		for case in [[8, 0], [8, 4], [8, 7], [30, 0], [30, 20]]:
			expect([kind, case, await jumps_after(kind, case[0], case[1])], [kind, case, true])


func test_a_press_before_or_during_a_pause_is_dropped():
	for kind in KINDS:
		for case in [[31, 0], [31, 20], [60, 59], [600, 0]]:
			expect([kind, case, await jumps_after(kind, case[0], case[1])], [kind, case, false])


func test_hit_stop_is_counted_in_unscaled_time():
	Engine.physics_ticks_per_second = 120
	Engine.time_scale = 0.1
	expect([await jumps_after("tree", 29, 5), await jumps_after("tree", 31, 5)], [true, false])


func test_a_press_in_hit_stop_waits_behind_a_paused_container():
	if has_classes([CONTAINER]):
		expect(await jumps_after("tree", 8, 4, add_viewport(ClassDB.instantiate(CONTAINER))), true)


func test_the_press_that_ends_a_stop_does_not_jump():
	var menu = Menu.new()
	stage.add_child(menu)
	for case in KINDS.map(func(kind): return [kind, 60]) + [["tree", 5]]:
		for callback in ["input", "process", "physics", "script"]:
			for mode in [LeewayJump.INPUT_RESPECT_UI, LeewayJump.INPUT_IGNORE_UI]:
				var hero = await spawn()
				var action = await add_action(hero)
				hero.jump.input_mode = mode
				menu.callback = "physics" if callback == "script" else callback
				menu.resume = stop.bind(case[0], hero, false)
				stop(case[0], hero, true)
				await ticks(case[1])
				if callback == "script":
					Input.action_press("jump")
				else:
					key(true)
				await ticks(5)
				expect([case, callback, hero.jumps, action.peek(1)], [case, callback, [], false])
				key(false)
				await tap()
				expect([case, callback, hero.jumps.size()], [case, callback, 1])
				menu.callback = ""
				hero.free()


func test_the_press_that_ends_hit_stop_leaves_an_earlier_one_waiting():
	var hero = await spawn()
	get_tree().paused = true
	await tap()
	key(true)
	get_tree().paused = false
	await ticks(2)
	expect([hero.jumps.size(), hero.jump.is_cut()], [1, true])


func test_space_on_a_resume_button_does_not_jump():
	var hero = await spawn()
	var button = Button.new()
	button.pressed.connect(stop.bind("time scale", hero, false))
	stage.add_child(button)
	button.grab_focus()
	Engine.time_scale = 0
	await ticks(60)
	await tap()
	expect([Engine.time_scale, hero.jumps], [1.0, []])


func test_a_pause_keeps_grace_and_a_hold_and_a_press_just_after_it_counts():
	for kind in KINDS:
		var hero = await spawn()
		hero.grounded = false
		for step in 2:
			stop(kind, hero, true)
			await ticks(60)
			stop(kind, hero, false)
			key(true)
			await ticks(2)
			expect([kind, hero.jumps, hero.jump.is_held()], [kind, [LeewayJump.COYOTE_JUMP], true])
		key(false)
		hero.free()


func test_a_script_that_runs_in_a_pause_finds_no_press():
	var action = await add_action()
	Engine.time_scale = 0
	await ticks(40)
	await tap()
	expect(action.consume(0.1), 0)


func test_an_ancestor_that_is_off_for_good_stops_nothing():
	var idle = scripted("Node", "func _physics_process(_delta): pass")
	stage.add_child(idle)
	idle.set_physics_process(false)
	var action = await add_action(idle)
	action.peek(0.1)
	await ticks(60)
	await tap()
	expect([action.peek(0.05), action.peek(0.1)], [false, true])


func test_what_is_pressed_while_disabled_never_counts():
	for press in [key.bind(true), Input.action_press.bind("jump")]:
		var hero = await spawn_flyer()
		hero.jump.repeat_while_held = true
		var action = await add_action()
		for node in [hero.jump, action]:
			node.enabled = false
		await tap()
		press.call()
		for node in [hero.jump, action]:
			node.enabled = true
		await ticks(4)
		expect([hero.jumps, action.peek(INF)], [[], false])
		key(false)
		await tap()
		expect([hero.jumps.size(), action.peek(0.1)], [1, true])


func test_disabling_drops_a_waiting_press():
	var hero = await spawn()
	key(true)
	hero.jump.enabled = false
	await ticks(2)
	expect(hero.jumps, [])


func test_a_disabled_manual_node_takes_no_press():
	var hero = await spawn()
	var action = await add_action()
	for node in [hero.jump, action]:
		node.input_mode = LeewayJump.INPUT_MANUAL
	for case in [[false, true, 0], [true, true, 0], [true, false, 0], [true, true, 1]]:
		for node in [hero.jump, action]:
			node.enabled = case[0]
		hero.jump.set_button(case[1])
		action.set_down(case[1])
		await ticks(1)
		expect([case, hero.jumps.size(), int(action.peek(INF))], [case, case[2], case[2]])


func test_a_move_out_of_a_disabled_branch_ends_the_stop():
	var cage = Node.new()
	stage.add_child(cage)
	var hero = await spawn(cage)
	key(true)
	await ticks(2)
	cage.process_mode = PROCESS_MODE_DISABLED
	key(false)
	hero.reparent(stage)
	await ticks(1)
	expect(hero.jump.is_cut(), true)
