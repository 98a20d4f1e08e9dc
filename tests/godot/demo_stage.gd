extends "suite.gd"
## Starts the demo, and plays pieces of it with key events.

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
