extends "suite.gd"
## The UI, focus and viewports.


func add_text_box():
	var box = LineEdit.new()
	stage.add_child(box)
	box.grab_focus()
	return box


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
	hero.reparent(add_viewport())
	await ticks(2)
	await tap()
	expect(hero.jumps.size(), 1)


func test_a_move_in_the_tree_keeps_a_waiting_press_and_its_hold():
	if not has_classes([CONTAINER]):
		return
	var hero = await spawn()
	key(true)
	for move in 2:
		hero.reparent(add_viewport(ClassDB.instantiate(CONTAINER)))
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
	for parent in [CONTAINER, "Node"].filter(ClassDB.class_exists):
		var hero = await spawn(add_viewport(ClassDB.instantiate(parent)))
		var box = add_text_box()
		await tap()
		expect(hero.jumps.size(), 0)
		box.free()
		await tap()
		expect([hero.jumps.size(), hero.jump.is_cut()], [1, true])
		hero.free()
	await ticks(2)
	expect(get_tree().root.get_child_count(true), 1)


func test_a_press_that_any_node_handles_is_not_ours():
	var dialogue = scripted(
		"Node", "func _unhandled_input(_e): get_viewport().set_input_as_handled()"
	)
	get_tree().root.add_child(dialogue)
	get_tree().root.move_child(dialogue, 0)
	var heroes = [await spawn()]
	for parent in [CONTAINER, "Node"].filter(ClassDB.class_exists):
		heroes.append(await spawn(add_viewport(ClassDB.instantiate(parent))))
	for jumps in [0, 1]:
		await tap()
		expect(heroes.filter(func(hero): return hero.jumps.size() != jumps), [])
		dialogue.set_process_unhandled_input(false)
	dialogue.free()


func test_a_click_in_a_container_jumps():
	if not has_classes([CONTAINER]):
		return
	var hero = await spawn(add_viewport(ClassDB.instantiate(CONTAINER)))
	for pressed in [true, false]:
		send(mouse_event(pressed, MOUSE_BUTTON_LEFT))
		await ticks(2)
		expect([hero.jumps.size(), hero.jump.is_held()], [1, pressed])


func test_a_node_in_an_embedded_window_hears_while_it_has_the_focus():
	var outside = await spawn()
	var window = Window.new()
	stage.add_child(window)
	var inside = await spawn(window)
	await tap()
	expect([outside.jumps.size(), inside.jumps.size(), inside.jump.is_cut()], [0, 1, true])


func test_a_script_on_the_node_may_define_unhandled_input():
	var jump = scripted("LeewayJump", "var heard = 0\nfunc _unhandled_input(_e): heard += 1")
	jump.action = "jump"
	stage.add_child(jump)
	key(true)
	expect([jump.heard, jump.step(DELTA, true)], [1, LeewayJump.GROUND_JUMP])


func test_the_listener_is_hidden_and_unsaved():
	var viewport = Window.new()
	stage.add_child(viewport)
	for index in 3:
		(await spawn(viewport)).owner = viewport
	expect([viewport.get_child_count(), viewport.get_child_count(true)], [3, 4])
	var scene = PackedScene.new()
	scene.pack(viewport)
	expect(scene.get_state().get_node_count(), 4)
