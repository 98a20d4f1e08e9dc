extends CanvasLayer
## The pause menu, and the key that turns forgiveness off.

const WINDOWS: Array[StringName] = [&"coyote_time", &"buffer_time", &"wall_coyote_time"]

@export var player: DemoPlayer

var _saved: Array = []
var _saved_dash_window: float = 0.0

@onready var _state: Label = $State
@onready var _menu: Control = $Menu
@onready var _resume: Button = $Menu/Resume


func _ready() -> void:
	_resume.pressed.connect(_set_paused.bind(false))


func _process(_delta: float) -> void:
	var forgiving: bool = player.jump.coyote_time > 0.0 or player.jump.buffer_time > 0.0
	_state.text = "Forgiveness: " + ("on" if forgiving else "OFF")


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"pause"):
		_set_paused(not get_tree().paused)
	elif event.is_action_pressed(&"forgive"):
		_toggle_forgiveness()


func _set_paused(paused: bool) -> void:
	get_tree().paused = paused
	_menu.visible = paused
	if paused:
		_resume.grab_focus()


func _toggle_forgiveness() -> void:
	var turn_off: bool = player.dash_window > 0.0
	if turn_off:
		_saved = WINDOWS.map(player.jump.get)
		_saved_dash_window = player.dash_window
	for index: int in WINDOWS.size():
		player.jump.set(WINDOWS[index], 0.0 if turn_off else _saved[index])
	player.dash_window = 0.0 if turn_off else _saved_dash_window
