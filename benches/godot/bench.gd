extends Node
## Times the addon against hand-written GDScript, over whole frames of real physics ticks.
##
## Each tick runs one contestant's loop over all characters, and sends real key events. The addon's
## nodes, listener and clock exist only in its own turns. The time of the same frames with an empty
## loop is taken off. xtask/src/bench/mod.rs describes the recording.

signal played

const ROUNDS: int = 7
const MOTIONS: int = 20_000
const CROWD: int = 1000
const KEYS: Dictionary = {
	&"jump": KEY_SPACE,
	&"light": KEY_J,
	&"heavy": KEY_K,
	&"right": KEY_D,
	&"down": KEY_S,
	&"dodge": KEY_L,
}
const Contestants = preload("contestants.gd")

var inputs: Array[PackedByteArray]
var characters: int
var contestant: Callable
var events: Array[Array]
var tick: int
var started: int
var spent: int
var clock: Callable


func run(arguments: PackedStringArray) -> void:
	var recording: PackedByteArray = FileAccess.get_file_as_bytes(arguments[0])
	characters = int(arguments[1])
	for index: int in int(arguments[2]):
		inputs.append(recording.slice(index * characters, (index + 1) * characters))
	prepare()
	for race: Array in Contestants.races(characters):
		var methods: Array[String] = [race[1], race[2]]
		var needs: Array[int] = [race[3], race[4]]
		var harness: String = "empty_whole" if race[1] == "our_whole" else "empty"
		events = key_events(needs[1])
		for turn: int in ROUNDS:
			var empty: float = await play(harness, Contestants.Nodes.NONE)
			var ours: float = await play(methods[0], needs[0])
			var theirs: float = await play(methods[1], Contestants.Nodes.NONE)
			print("bench\t%s\t%f\t%f" % [race[0], ours - empty, theirs - empty])
	for turn: int in ROUNDS if characters == 1 else 0:
		var times: Array[float] = [await move_mouse(CROWD), await move_mouse(1)]
		print("bench\tA mouse motion, with 1,000 nodes and with one\t%f\t%f" % times)


func prepare() -> void:
	for action: StringName in KEYS:
		if not InputMap.has_action(action):
			InputMap.add_action(action)
		InputMap.action_add_event(action, key(action, true))
	# Idle servers would only add noise.
	PhysicsServer2D.set_active(false)
	PhysicsServer3D.set_active(false)
	LeewayButton.new().peek(0.0)
	clock = get_tree().physics_frame.get_connections()[0]["callable"]


## The events after each tick. The jump's key follows the first character of the recording, and
## mashing presses ten of the others a second, each for 2 to 18 ticks.
func key_events(keys: int) -> Array[Array]:
	var random: RandomNumberGenerator = RandomNumberGenerator.new()
	random.seed = 1
	var all: Array[Array] = []
	var ends: Dictionary = {}
	for index: int in inputs.size():
		var now: Array[InputEventKey] = []
		var is_last: bool = index == inputs.size() - 1
		if keys & Contestants.Keys.JUMP and (inputs[index][0] & Contestants.MOVED or is_last):
			now.append(key(&"jump", inputs[index][0] & Contestants.DOWN != 0 and not is_last))
		if keys & Contestants.Keys.MASHED and random.randi() % 6 == 0:
			var up: Array = KEYS.keys().slice(1).filter(
				func(it: StringName) -> bool: return it not in ends
			)
			if up:
				var action: StringName = up[random.randi() % up.size()]
				ends[action] = index + random.randi_range(2, 18)
				now.append(key(action, true))
		for action: StringName in ends.keys():
			if ends[action] == index or is_last:
				ends.erase(action)
				now.append(key(action, false))
		all.append(now)
	return all


func key(action: StringName, pressed: bool) -> InputEventKey:
	var event: InputEventKey = InputEventKey.new()
	event.keycode = KEYS[action]
	event.pressed = pressed
	return event


## Nanoseconds for one character on one tick.
func play(method: String, nodes: int) -> float:
	var field: Contestants = await set_up(characters, nodes)
	var is_ours: bool = method.begins_with("our_")
	if not is_ours:
		get_tree().physics_frame.disconnect(clock)
	contestant = Callable(field, method)
	tick = 0
	await played
	if not is_ours:
		get_tree().physics_frame.connect(clock)
	field.queue_free()
	return spent * 1000.0 / (inputs.size() * characters)


func move_mouse(nodes: int) -> float:
	var field: Contestants = await set_up(nodes, Contestants.Nodes.JUMP)
	var start: int = Time.get_ticks_usec()
	for motion: int in MOTIONS:
		Input.parse_input_event(InputEventMouseMotion.new())
		Input.flush_buffered_events()
	var time: int = Time.get_ticks_usec() - start
	field.queue_free()
	return time * 1000.0 / MOTIONS


## Waits until the listener has come, or has gone.
func set_up(count: int, nodes: int) -> Contestants:
	var field: Contestants = Contestants.new(count, nodes)
	add_child(field)
	for frame: int in 3:
		await get_tree().process_frame
	return field


func _physics_process(delta: float) -> void:
	if not contestant:
		return
	if tick == 0:
		started = Time.get_ticks_usec()
	contestant.call(delta, inputs[tick])
	for event: InputEvent in events[tick]:
		Input.parse_input_event(event)
		Input.flush_buffered_events()
	tick += 1
	if tick == inputs.size():
		spent = Time.get_ticks_usec() - started
		contestant = Callable()
		played.emit()
