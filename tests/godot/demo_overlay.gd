extends "demo_stage.gd"
## Uses the demo's overlay with key and mouse events.

const FOLDER = "user://leeway"


func buttons():
	return overlay.find_children("*", "Button", true, false)


func mouse(title, pressed):
	var button = buttons().filter(func(it): return it.text == title)[0]
	var at = get_viewport().get_final_transform() * button.get_global_rect().get_center()
	send(mouse_event(pressed, MOUSE_BUTTON_LEFT, at))


func click(title):
	mouse(title, true)
	mouse(title, false)
	await ticks(2)


func miss():
	await jump_late(6)
	await ticks(20)


func misses():
	return player.jump.tuner.count(LeewayTuner.COUNT_MISSES)


func test_the_overlay_flashes_a_miss():
	await start()
	expect(await jump_late(6), false)
	await ticks(20)
	var tuner = player.jump.tuner
	expect(overlay._jump_panel._timeline.flash, "17 ms too late")
	expect(
		[tuner.histogram(tuner.SIDE_LATE, false)[11], tuner.predict(tuner.SIDE_LATE, 0.12)], [1, 1]
	)
	expect([tuner.suggest(tuner.SIDE_LATE, 0.9), tuner.summary() in tuner.report()], [null, true])
	await click("Clear")
	expect([tuner.count(tuner.COUNT_MISSES), overlay._jump_panel._timeline.flash], [0, ""])
	tuner.count(-1)
	expect_one_error("unknown count")


func test_the_overlay_changes_windows_and_takes_no_other_input():
	await start()
	await click("Coyote +")
	await click("Buffer -")
	expect([player.jump.coyote_time, player.jump.buffer_time], [0.11, 0.07])
	await click("Casual")
	expect(
		[player.jump.preset, get_viewport().gui_get_focus_owner() == null],
		[LeewayJump.PRESET_CASUAL, true]
	)
	expect(player.jump.tuner.count(LeewayTuner.COUNT_PRESSES), 0)
	for pressed in [true, false]:
		send(mouse_event(pressed, MOUSE_BUTTON_LEFT, Vector2(200, 40)))
	expect(await peak(20) > 30, true)


func test_a_click_may_end_after_the_character_or_its_tuner_has_gone():
	for title in ["Clear", "Buffer +", "Casual", "Save", "Merge"]:
		for frees in [true, false]:
			await start()
			demo.get_node("Hud").set_process(false)
			mouse(title, true)
			await ticks(1)
			if frees:
				player.free()
			else:
				player.jump.tuner = null
			mouse(title, false)
			await ticks(2)
			expect(overlay.jump == null, frees)


func test_a_reloaded_scene_keeps_the_counts_and_the_tuned_windows():
	await start()
	await miss()
	await click("Buffer +")
	await start()
	expect([misses(), player.jump.buffer_time, player.jump.coyote_time], [1, 0.09, 0.1])


func test_overlays_with_no_name_keep_their_own_counts_through_a_reload():
	var tuners = []
	for life in 2:
		var layer = CanvasLayer.new()
		stage.add_child(layer)
		for index in 2:
			overlay = LeewayOverlay.new()
			overlay.jump = (await spawn(layer)).jump
			layer.add_child(overlay)
			tuners.append(overlay.jump.tuner)
		layer.free()
	expect([tuners.slice(2), tuners[0] == tuners[1]], [tuners.slice(0, 2), false])


func test_it_follows_a_respawn_and_no_other_player():
	await start()
	demo.get_node("Hud").set_process(false)
	var scene = PackedScene.new()
	var prototype = Node.new()
	for node in [player.jump.duplicate(), overlay.moves.duplicate()]:
		prototype.add_child(node)
		node.owner = prototype
	scene.pack(prototype)
	prototype.free()
	var lives = [scene.instantiate(), scene.instantiate(), scene.instantiate()]
	stage.add_child(lives[0])
	overlay.jump = lives[0].get_child(0)
	overlay.moves = lives[0].get_child(1)
	await click("Casual")
	var tuner = overlay.jump.tuner

	lives[0].queue_free()
	stage.add_child(lives[1])
	lives[2].get_child(0).device = 1
	lives[2].get_child(1).device = 1
	stage.add_child(lives[2])
	await ticks(3)
	expect([overlay.jump, overlay.moves], lives[1].get_children())
	expect([overlay.jump.tuner, overlay.jump.preset], [tuner, LeewayJump.PRESET_CASUAL])


func test_saved_playtests_merge_once_each():
	DirAccess.make_dir_recursive_absolute(FOLDER)
	for file in DirAccess.get_files_at(FOLDER):
		DirAccess.remove_absolute(FOLDER.path_join(file))
	await start()
	for playtest in 3:
		await click("Clear")
		await miss()
		await click("Save")
		await click("Save")
	FileAccess.open(FOLDER + "/notes.PLAYTEST", FileAccess.WRITE).store_string("not one")
	await click("Merge")
	expect_one_error("not a snapshot")
	var panel = overlay._jump_panel
	expect([panel._summary.text.left(22), misses()], ["Lost attempts: 3 of 3.", 1])
	expect(panel._status.text.match("Merged 2 from *. Not a playtest: notes.PLAYTEST"), true)
	await click("Merge")
	expect(panel._summary.text.left(22), "Lost attempts: 1 of 1.")
	DirAccess.remove_absolute(FOLDER + "/notes.PLAYTEST")


func test_it_says_why_a_move_waits_beside_the_presses():
	await start()
	tap_key(KEY_C)
	await ticks(6)
	key(true, KEY_C)
	await ticks(2)
	var panel = overlay._moves_panel
	expect(panel.press_rows[0].slice(0, 2), [&"attack", "100 ms"])
	expect(panel.move_rows[0].slice(0, 2), [&"burst", "not entered"])
	expect(panel.move_rows[4].slice(0, 2), [&"jab", "waits: not allowed now"])
	key(false, KEY_C)


func test_it_takes_the_same_share_of_any_window():
	await start()
	var root = get_tree().root
	var shares = []
	for sizes in [[1152, 1152], [320, 1280], [0, 3840], [320, 320]]:
		var mode = Window.CONTENT_SCALE_MODE_VIEWPORT if sizes[0] else 0
		overlay.hide()
		await ticks(2)
		root.content_scale_mode = mode
		root.content_scale_size = Vector2i(sizes[0], sizes[0] * 9 / 16)
		root.size = Vector2i(sizes[1], sizes[1] * 9 / 16)
		overlay.show()
		await ticks(3)
		expect(root.get_visible_rect().encloses(overlay.get_global_rect()), true)
		shares.append(
			roundi(100 * overlay.get_global_rect().size.x / root.get_visible_rect().size.x)
		)
		await click("Precise")
		expect(player.jump.preset, LeewayJump.PRESET_PRECISE)
		player.jump.preset = LeewayJump.PRESET_ACTION
		overlay.hide()
		await ticks(2)
		expect(root.content_scale_mode, mode)
	expect(shares, [45, 45, 45, 96])
	root.content_scale_mode = Window.CONTENT_SCALE_MODE_CANVAS_ITEMS
	root.content_scale_size = Vector2i(1152, 648)


func test_it_can_be_duplicated_moved_and_freed_unused():
	await start()
	var nodes = Performance.get_monitor(Performance.OBJECT_NODE_COUNT)
	LeewayOverlay.new().free()
	expect(Performance.get_monitor(Performance.OBJECT_NODE_COUNT), nodes)
	var count = buttons().size()
	overlay = overlay.duplicate()
	stage.add_child(overlay)
	overlay.request_ready()
	overlay.reparent(demo)
	await ticks(2)
	expect([buttons().size(), count], [10, 10])
