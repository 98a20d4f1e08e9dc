extends "suite.gd"
## What only a real display shows: key repeat, focus and native windows. xdotool sends the keys.


func xdotool(arguments):
	OS.execute("xdotool", arguments)
	await ticks(30)


func focus(window):
	var id = window.get_window_id()
	await xdotool(
		["windowfocus", DisplayServer.window_get_native_handle(DisplayServer.WINDOW_HANDLE, id)]
	)


func spawn_beside(dialog):
	get_tree().root.gui_embed_subwindows = false
	stage.add_child(dialog)
	var hero = await spawn()
	hero.jump.air_jumps = 99
	await ticks(30)
	await focus(get_tree().root)
	return hero


func test_focus_lost_and_regained_with_the_key_held():
	var other = Window.new()
	var hero = await spawn_beside(other)
	await xdotool(["keydown", "space", "sleep", "1"])
	expect([hero.jumps.size(), hero.jump.is_held()], [1, true])
	await focus(other)
	await focus(get_tree().root)
	expect([hero.jumps.size(), hero.jump.is_cut()], [1, true])
	# Godot waits while xdotool runs, so the release and the press fall into one frame.
	await xdotool(["keyup", "space", "sleep", "0.1", "key", "space"])
	expect(hero.jumps.size(), 2)


func test_a_space_typed_in_a_native_dialog_does_not_jump():
	var dialog = Window.new()
	var box = LineEdit.new()
	dialog.add_child(box)
	var hero = await spawn_beside(dialog)
	await focus(dialog)
	box.grab_focus()
	await xdotool(["key", "space"])
	expect([box.text, hero.jumps.size()], [" ", 0])
