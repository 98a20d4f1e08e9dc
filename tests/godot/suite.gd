extends Node
## Runs each `test_` method of a subclass on a clean stage. Any unexpected engine error fails it.

const DELTA = 1.0 / 60
const CONTAINER = "SubViewportContainer"


## Steps a jump on each tick, as a character would, and notes the kinds of jump.
class Hero:
	extends Node

	var jump = LeewayJump.new()
	var grounded = true
	var stepping = true
	var jumps = []

	func _init():
		jump.action = "jump"
		add_child(jump)

	func _physics_process(delta):
		var kind = jump.step(delta, grounded) if stepping else 0
		if kind:
			jumps.append(kind)
			grounded = false


var stage: Node
## Godot has a Logger from 4.5 on. Before that, errors go unchecked.
var has_logger = ClassDB.class_exists("Logger")
var errors = load("res://errors.gd").new() if has_logger else {messages = []}
var failures = []
var checks = 0


func run(_arguments):
	process_mode = PROCESS_MODE_ALWAYS
	get_tree().root.size = Vector2i(640, 480)
	if has_logger:
		OS.call("add_logger", errors)
	for method in get_script().get_script_method_list():
		if method.name.begins_with("test_"):
			await run_test(method.name)
	if has_logger:
		OS.call("remove_logger", errors)


func run_test(test):
	bind_action()
	stage = Node.new()
	stage.name = test
	stage.process_mode = PROCESS_MODE_PAUSABLE
	add_child(stage)
	failures = []
	checks = 0
	await call(test)
	stage.free()
	get_tree().paused = false
	Engine.time_scale = 1
	Engine.physics_ticks_per_second = 60
	Input.action_release("jump")
	await ticks(3)
	failures.append_array(errors.messages)
	errors.messages.clear()
	if checks == 0:
		failures.append("nothing was checked")
	print("test\t%s\t%s" % [test, "; ".join(failures).replace("\n", " ")])


func expect(actual, expected):
	checks += 1
	if actual != expected:
		failures.append("check %d gave %s, not %s" % [checks, actual, expected])


## Whether this Godot has all of these classes. A test that lacks one passes without running.
func has_classes(classes):
	checks += 1
	return classes.all(ClassDB.class_exists)


func has_threads():
	checks += 1
	return OS.has_feature("threads")


func expect_one_error(text):
	var found = errors.messages.map(func(message): return text if text in message else message)
	expect(found, [text] if has_logger else [])
	errors.messages.clear()


## Waits for whole physics ticks, and resumes outside them, where input arrives.
func ticks(count):
	var end = Engine.get_physics_frames() + count
	while Engine.get_physics_frames() < end:
		await get_tree().process_frame


func spawn(parent = stage):
	var hero = Hero.new()
	parent.add_child(hero)
	await ticks(2)
	return hero


## Each of this hero's presses would start an air jump, so none can hide.
func spawn_flyer(parent = stage):
	var hero = await spawn(parent)
	hero.jump.air_jumps = 99
	return hero


func add_action(parent = stage):
	var action = LeewayAction.new()
	action.action = "jump"
	parent.add_child(action)
	await ticks(2)
	return action


## A SubViewport, under a container if one is given.
func add_viewport(container = Node.new()):
	var viewport = SubViewport.new()
	container.add_child(viewport)
	stage.add_child(container)
	return viewport


## A node that runs this source. A class that Godot may lack cannot be named in a test's own.
func scripted(base, source):
	var script = GDScript.new()
	script.source_code = "extends %s\n%s" % [base, source]
	script.reload()
	return script.new()


func bind_action():
	InputMap.action_erase_events("jump")
	for event in [
		key_event(true),
		key_event(true, KEY_W),
		mouse_event(true, MOUSE_BUTTON_LEFT),
		mouse_event(true, MOUSE_BUTTON_WHEEL_UP),
		trigger_event(1.0),
		pad_event(true, 0)
	]:
		event.device = -1
		InputMap.action_add_event("jump", event)


func key_event(pressed, code = KEY_SPACE, echo = false):
	var event = InputEventKey.new()
	event.keycode = code
	event.physical_keycode = code
	event.unicode = code
	event.pressed = pressed
	event.echo = echo
	return event


func mouse_event(pressed, index, at = Vector2(20, 20)):
	var event = InputEventMouseButton.new()
	event.button_index = index
	event.pressed = pressed
	event.position = at
	event.global_position = at
	return event


func pad_event(pressed, pad):
	var event = InputEventJoypadButton.new()
	event.device = pad
	event.button_index = JOY_BUTTON_A
	event.pressed = pressed
	return event


func trigger_event(value, pad = 0):
	var event = InputEventJoypadMotion.new()
	event.device = pad
	event.axis = JOY_AXIS_TRIGGER_RIGHT
	event.axis_value = value
	return event


func key(pressed, code = KEY_SPACE, echo = false):
	send(key_event(pressed, code, echo))


func tap():
	key(true)
	key(false)
	await ticks(4)


func send(event):
	Input.parse_input_event(event)
	Input.flush_buffered_events()
