extends "suite.gd"
## Sets up a LeewayMoves, and presses its actions.

const KEYS = {light = KEY_J, heavy = KEY_K, right = KEY_L}

var fighter
var moves


func bind_action():
	super()
	for action in KEYS:
		if InputMap.has_action(action):
			Input.action_release(action)
			InputMap.erase_action(action)
		InputMap.add_action(action)
		InputMap.action_add_event(action, key_event(true, KEYS[action]))
	var pad = pad_event(true, -1)
	InputMap.action_add_event("light", pad)
	InputMap.action_add_event("right", trigger_event(1.0, -1))


## The example, with its list. Unless it `plays`, the test takes the moves.
func add_fighter(plays = false):
	fighter = load("res://minimal/fighter.gd").new()
	moves = LeewayMoves.new()
	moves.name = "LeewayMoves"
	fighter.add_child(moves)
	stage.add_child(fighter)
	if not plays:
		fighter.set_script(null)
		fighter.remove_child(moves)
		stage.add_child(moves)
	await ticks(2)


func move(move_name, pattern):
	var row = LeewayMove.new()
	row.move_name = move_name
	row.pattern = pattern
	return row


## Presses an action for so many ticks, and then waits.
func hit(action, held = 1, wait = 0):
	key(true, KEYS[action])
	await ticks(held)
	key(false, KEYS[action])
	await ticks(wait)
