extends Node
## Runs each `test_` method of a subclass on a clean stage. Any unexpected engine error fails it.

const DELTA = 1.0 / 60


class Errors:
	extends Logger

	var messages = []

	func _log_error(_function, _file, _line, code, rationale, _notify, _type, _backtraces):
		messages.append(code + rationale)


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
var errors = Errors.new()
var failures = []
var checks = 0


func run(_arguments):
	process_mode = PROCESS_MODE_ALWAYS
	get_tree().root.size = Vector2i(640, 480)
	OS.add_logger(errors)
	for method in get_script().get_script_method_list():
		if method.name.begins_with("test_"):
			await run_test(method.name)
	OS.remove_logger(errors)


func run_test(test):
	bind_action()
	stage = Node.new()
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


func expect_one_error(text):
	expect(errors.messages.map(func(message): return text if text in message else message), [text])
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


func bind_action():
	InputMap.action_erase_events("jump")
	for event in [
		key_event(true),
		key_event(true, KEY_W),
		mouse_event(true, MOUSE_BUTTON_LEFT),
		mouse_event(true, MOUSE_BUTTON_WHEEL_UP),
		trigger_event(1.0)
	]:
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


func trigger_event(value):
	var event = InputEventJoypadMotion.new()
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
