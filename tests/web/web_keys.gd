extends "suite.gd"
## Plays the demo with keys that come through the display and the browser.

## Ticks to wait for a key, which another program presses.
const PATIENCE = 3000

var player


func start():
	var demo = load("res://demo/demo.tscn").instantiate()
	stage.add_child(demo)
	player = demo.player
	print("xdotool mousemove 400 300")
	await ticks(60)


## Presses or releases a key, and waits until the game has heard it.
func xdotool(key_name, code, down):
	print("xdotool %s %s" % ["keydown" if down else "keyup", key_name])
	for tick in PATIENCE:
		if Input.is_physical_key_pressed(code) == down:
			break
		await ticks(1)


## Follows the player from the key press to the landing, and returns the height.
func height_of_jump():
	var ground = player.position.y
	var highest = ground
	for tick in PATIENCE:
		await ticks(1)
		highest = minf(highest, player.position.y)
		if highest < ground - 1 and player.is_on_floor():
			break
	return ground - highest


func test_a_hold_jumps_higher_than_a_tap():
	await start()
	print("xdotool key --delay 0 space")
	var tapped = await height_of_jump()
	print("xdotool keydown space")
	var held = await height_of_jump()
	await xdotool("space", KEY_SPACE, false)
	print("heights: ", [tapped, held])
	expect([tapped > 5, held > 1.3 * tapped], [true, true])


func test_an_arrow_key_runs():
	await start()
	var from = player.position.x
	await xdotool("Right", KEY_RIGHT, true)
	await ticks(10)
	expect(player.position.x > from + 10, true)
	await xdotool("Right", KEY_RIGHT, false)
