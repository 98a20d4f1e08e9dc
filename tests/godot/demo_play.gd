extends "suite.gd"
## Plays the demo and its overlay with key and mouse events.

const LEDGE_TOP = 544.0

var demo
var player
var overlay


func start():
	get_tree().root.size = Vector2i(1152, 648)
	for child in stage.get_children():
		child.free()
	demo = load("res://demo/demo.tscn").instantiate()
	stage.add_child(demo)
	player = demo.player
	overlay = demo.get_node("Hud/Overlay")
	await ticks(10)


func tap_key(code):
	key(true, code)
	key(false, code)


func place(x, y = LEDGE_TOP):
	player.respawn(Vector2(x, y))
	await ticks(3)


## Runs off the first ledge and presses this many ticks after it. Says whether the gap was cleared.
func jump_late(late):
	await place(200)
	key(true, KEY_RIGHT)
	while player.is_on_floor():
		await ticks(1)
	await ticks(late)
	key(true)
	while not player.is_on_floor() and player.position.y < LEDGE_TOP + 50:
		await ticks(1)
	key(false)
	key(false, KEY_RIGHT)
	return player.is_on_floor() and player.position.x > 430


func peak(count):
	var highest = player.position.y
	for tick in count:
		await ticks(1)
		highest = min(highest, player.position.y)
	return LEDGE_TOP - highest


func click(title):
	for button in overlay.find_children("*", "Button", true, false):
		if button.text == title:
			for pressed in [true, false]:
				send(mouse_event(pressed, MOUSE_BUTTON_LEFT, button.get_global_rect().get_center()))
	await ticks(2)


func test_a_late_jump_clears_the_gap_only_with_forgiveness():
	await start()
	expect(await jump_late(4), true)
	tap_key(KEY_F)
	expect(await jump_late(4), false)
	tap_key(KEY_F)
	expect(await jump_late(4), true)


func test_a_tap_jumps_lower_than_a_hold():
	await start()
	tap_key(KEY_SPACE)
	var tapped = await peak(60)
	key(true)
	var held = await peak(60)
	key(false)
	expect([tapped > 30, tapped < held * 0.6], [true, true])


func test_a_buffered_press_boosts_the_spring_and_never_cuts_it():
	await start()
	await place(722, 500)
	var plain = await peak(50)
	await place(722, 500)
	await ticks(6)
	tap_key(KEY_SPACE)
	expect([plain > 240, await peak(50) > plain + 30], [true, true])


func test_the_one_way_platform_leads_to_the_double_jump():
	await start()
	await place(560)
	for hop in 2:
		key(true)
		await ticks(50)
		key(false)
		expect([roundi(player.position.y), player.jump.air_jumps], [454, hop])


func test_the_shaft_can_be_climbed():
	await start()
	await place(1060)
	var toward = KEY_RIGHT
	key(true, toward)
	key(true)
	await ticks(12)
	var highest = player.position.y
	for tick in 200:
		if player.is_on_wall():
			key(false, toward)
			toward = KEY_LEFT if toward == KEY_RIGHT else KEY_RIGHT
			key(true, toward)
			key(false)
			key(true)
		await ticks(1)
		highest = min(highest, player.position.y)
	key(false, toward)
	key(false)
	expect(highest < 134, true)


func test_an_early_dash_waits_for_the_cooldown():
	for forgiving in [true, false]:
		await start()
		await place(780)
		if not forgiving:
			tap_key(KEY_F)
		tap_key(KEY_X)
		await ticks(33)
		tap_key(KEY_X)
		await ticks(6)
		expect(player.velocity.x == player.DASH_SPEED, forgiving)


func test_the_key_that_resumes_does_not_jump():
	await start()
	tap_key(KEY_ESCAPE)
	await ticks(5)
	expect(get_tree().paused, true)
	key(true)
	expect([await peak(10) < 1, get_tree().paused], [true, false])
	key(false)


func test_the_overlay_flashes_a_miss():
	await start()
	expect(await jump_late(6), false)
	await ticks(20)
	var tuner = player.jump.tuner
	expect(overlay._timeline.flash, "17 ms too late")
	expect(
		[tuner.histogram(tuner.SIDE_LATE, false)[11], tuner.predict(tuner.SIDE_LATE, 0.12)], [1, 1]
	)
	expect([tuner.suggest(tuner.SIDE_LATE, 0.9), tuner.summary() in tuner.report()], [null, true])
	await click("Clear")
	expect([tuner.count(tuner.COUNT_MISSES), overlay._timeline.flash], [0, ""])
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


func test_the_overlay_outlives_its_jump():
	await start()
	demo.get_node("Hud").set_process(false)
	player.free()
	await ticks(3)
	expect([overlay._rows.visible, overlay._hint.visible], [false, true])
