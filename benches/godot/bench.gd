extends Node
## Times the addon against hand-written GDScript, over real physics ticks.
##
## Each tick runs one contestant's loop over all characters, and the cost of an empty loop is taken
## off. Listening contestants hear real key events. xtask/src/bench.rs describes the recording.

signal played

const ROUNDS: int = 7
const Recipes = preload("recipes.gd")

var recording: PackedByteArray
var ticks: int
var characters: int
var contestant: Callable
var tick: int
var spent: int
var key_is_down: bool


func run(arguments: PackedStringArray) -> void:
	recording = FileAccess.get_file_as_bytes(arguments[0])
	characters = int(arguments[1])
	ticks = int(arguments[2])
	InputMap.action_add_event("jump", key(true))
	var recipes: Recipes = Recipes.new(characters)
	add_child(recipes)
	for race: Array in recipes.races():
		var ours: Callable = race[1]
		var theirs: Callable = race[2]
		for turn: int in ROUNDS:
			var empty: float = await play(recipes.empty)
			var our_time: float = await play(ours) - empty
			print("bench\t%s\t%f\t%f" % [race[0], our_time, await play(theirs) - empty])


func play(next: Callable) -> float:
	contestant = next
	tick = 0
	spent = 0
	await played
	return spent * 1000.0 / (ticks * characters)


func key(pressed: bool) -> InputEventKey:
	var event: InputEventKey = InputEventKey.new()
	event.keycode = KEY_SPACE
	event.pressed = pressed
	return event


func _physics_process(delta: float) -> void:
	if not contestant:
		return
	var inputs: PackedByteArray = recording.slice(tick * characters, (tick + 1) * characters)
	var start: int = Time.get_ticks_usec()
	contestant.call(delta, inputs)
	spent += Time.get_ticks_usec() - start
	if key_is_down != (inputs[0] & Recipes.DOWN != 0):
		key_is_down = not key_is_down
		Input.parse_input_event(key(key_is_down))
	tick += 1
	if tick == ticks:
		contestant = Callable()
		played.emit()
