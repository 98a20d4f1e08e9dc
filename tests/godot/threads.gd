extends "suite.gd"
## Loading threads, a script's own threads, and sub-thread groups.


## Changes what it listens to on every tick, and reads what it shares with the others.
class Fidget:
	extends Node

	var jump = LeewayJump.new()
	var fidgeting = true
	var jumps = 0
	var heights = 0.0

	func _physics_process(delta):
		if fidgeting:
			jump.input_mode = randi() % 3
			jump.action = [&"jump", &"ui_accept", &"ui_cancel"].pick_random()
			jump.enabled = randi() % 2
			jump.tuner = jump.tuner
		heights += jump.arc.height * jump.settings.assist
		jump.step_arc(delta, true, 0.0)
		jumps += signi(jump.get_started())


func test_threads_may_build_and_step_their_own_nodes():
	if not has_threads():
		return
	var work = func():
		var jumps = 0
		for round in 300:
			var jump = LeewayJump.new()
			jump.action = "jump"
			jump.set_button(true)
			jumps += jump.step(DELTA, true)
			LeewayFlag.new().set_value(true)
			jump.free()
		return jumps
	var threads = [Thread.new(), Thread.new()]
	for thread in threads:
		thread.start(work)
	expect(
		[work.call()] + threads.map(func(thread): return thread.wait_to_finish()), [300, 300, 300]
	)


func test_a_scene_loads_and_is_instantiated_on_a_thread():
	if not has_threads():
		return
	var thread = Thread.new()
	thread.start(func(): return load("res://character.tscn").instantiate())
	while thread.is_alive():
		await ticks(1)
	var character = thread.wait_to_finish()
	stage.add_child(character)
	key(true)
	var jump = character.get_node("LeewayJump")
	expect([jump.arc.height, jump.air_jumps, jump.step(DELTA, true)], [64.0, 1, 1])


func test_characters_in_sub_thread_groups():
	var shared = {arc = LeewayArc.new(), settings = LeewaySettings.new(), tuner = LeewayTuner.new()}
	var fidgets = []
	for index in 200:
		var fidget = Fidget.new()
		fidget.process_thread_group = PROCESS_THREAD_GROUP_SUB_THREAD
		for property in shared:
			if property != "tuner" or index < 50:
				fidget.jump.set(property, shared[property])
		fidget.add_child(fidget.jump)
		stage.add_child(fidget)
		fidgets.append(fidget)
	for round in 15:
		await tap()
	for fidget in fidgets:
		fidget.fidgeting = false
		fidget.jump.input_mode = LeewayJump.INPUT_RESPECT_UI
		fidget.jump.action = "jump"
		fidget.jump.enabled = true
		fidget.jump.reset()
		fidget.jumps = 0
	Input.action_press("jump")
	await ticks(1)
	expect(fidgets.filter(func(it): return it.jumps != 1 or it.heights != 6100.0), [])
