extends "suite.gd"
## The UI, pauses, focus and viewports.


class Menu:
	extends Node

	func _init():
		process_mode = PROCESS_MODE_ALWAYS

	func _input(event):
		if event.is_action_pressed("jump"):
			get_tree().paused = false


func add_text_box():
	var box = LineEdit.new()
	stage.add_child(box)
	box.grab_focus()
	return box


func add_viewport(contained):
	var viewport = SubViewport.new()
	var parent = SubViewportContainer.new() if contained else Node.new()
	parent.add_child(viewport)
	stage.add_child(parent)
	return viewport


func test_a_click_on_a_button_does_not_jump():
	var hero = await spawn()
	var button = Button.new()
	button.size = Vector2(100, 100)
	button.toggle_mode = true
	stage.add_child(button)
	for at in [Vector2(20, 20), Vector2(300, 300)]:
		for pressed in [true, false]:
			send(mouse_event(pressed, MOUSE_BUTTON_LEFT, at))
			await ticks(4)
		expect([button.button_pressed, hero.jumps.size()], [true, int(at.x > 100)])


func test_a_typed_space_jumps_only_when_the_ui_is_ignored():
	var polite = await spawn()
	var rude = await spawn()
	rude.jump.input_mode = LeewayJump.INPUT_IGNORE_UI
	rude.jump.air_jumps = 9
	var box = add_text_box()
	await tap()
	key(true)
	await ticks(8)
	expect([box.text, polite.jumps.size(), rude.jumps.size()], ["  ", 0, 2])


func test_a_release_that_the_ui_consumed_still_releases():
	var hero = await spawn()
	key(true)
	await ticks(3)
	var box = add_text_box()
	box.gui_input.connect(func(_event): box.accept_event())
	key(false)
	key(true)
	await ticks(1)
	expect(hero.jump.is_cut(), true)


func test_a_dialog_takes_presses_and_still_releases():
	var hero = await spawn()
	hero.jump.air_jumps = 1
	key(true)
	await ticks(3)
	var dialog = Window.new()
	dialog.transient = true
	dialog.exclusive = true
	stage.add_child(dialog)
	expect(dialog.has_focus(), true)
	key(false)
	key(true)
	await ticks(4)
	expect([hero.jumps.size(), hero.jump.is_cut()], [1, true])


func test_a_pause_drops_a_waiting_press_and_hears_no_new_one():
	for mode in [LeewayJump.INPUT_RESPECT_UI, LeewayJump.INPUT_IGNORE_UI]:
		var hero = await spawn()
		hero.jump.input_mode = mode
		key(true)
		key(false)
		get_tree().paused = true
		await tap()
		get_tree().paused = false
		await ticks(4)
		expect(hero.jumps.size(), 0)


func test_a_pause_keeps_grace_and_a_hold():
	var hero = await spawn()
	hero.grounded = false
	for step in 2:
		get_tree().paused = true
		await ticks(30)
		get_tree().paused = false
		key(true)
		await ticks(2)
		expect([hero.jumps, hero.jump.is_held()], [[LeewayJump.COYOTE_JUMP], true])


func test_the_key_that_ends_a_pause_does_not_jump():
	stage.add_child(Menu.new())
	for mode in [LeewayJump.INPUT_RESPECT_UI, LeewayJump.INPUT_IGNORE_UI]:
		var hero = await spawn()
		hero.jump.input_mode = mode
		get_tree().paused = true
		await ticks(5)
		key(true)
		await ticks(5)
		expect([get_tree().paused, hero.jumps.size()], [false, 0])
		key(false)
		await tap()
		expect(hero.jumps.size(), 1)


func test_focus_lost_and_regained_with_the_key_held():
	var hero = await spawn()
	hero.jump.air_jumps = 9
	key(true)
	await ticks(3)
	# This is what Godot does on focus loss. On return, the key sends only echoes.
	get_tree().notification(NOTIFICATION_APPLICATION_FOCUS_OUT)
	Input.action_release("jump")
	await ticks(3)
	expect(hero.jump.is_cut(), true)
	get_tree().notification(NOTIFICATION_APPLICATION_FOCUS_IN)
	for echo in 3:
		key(true, KEY_SPACE, true)
		await ticks(2)
	expect(hero.jumps.size(), 1)
	key(false)
	await tap()
	expect(hero.jumps.size(), 2)


func test_spawning_with_the_key_held_or_just_tapped():
	for held in [false, true]:
		key(true)
		key(held)
		var hero = await spawn()
		await ticks(4)
		expect(hero.jumps.size(), 0)
		key(false)
		await tap()
		expect(hero.jumps.size(), 1)


func test_a_node_that_moves_in_the_tree_keeps_listening():
	var hero = await spawn()
	hero.reparent(add_viewport(false))
	await ticks(2)
	await tap()
	expect(hero.jumps.size(), 1)


func test_a_move_in_the_tree_keeps_a_waiting_press_and_its_hold():
	var hero = await spawn()
	key(true)
	for move in 2:
		hero.reparent(add_viewport(true))
		await ticks(2)
		expect([hero.jumps.size(), hero.jump.is_held()], [1, true])


func test_a_node_that_was_out_of_the_tree_has_no_stale_press():
	var hero = await spawn()
	key(true)
	stage.remove_child(hero)
	await ticks(2)
	stage.add_child(hero)
	await ticks(2)
	expect(hero.jumps.size(), 0)


func test_a_sub_viewport_with_and_without_a_container():
	for contained in [true, false]:
		var hero = await spawn(add_viewport(contained))
		var box = add_text_box()
		await tap()
		expect(hero.jumps.size(), 0)
		box.free()
		await tap()
		expect([hero.jumps.size(), hero.jump.is_cut()], [1, true])
		hero.free()
	await ticks(2)
	expect(get_tree().root.get_child_count(true), 1)
