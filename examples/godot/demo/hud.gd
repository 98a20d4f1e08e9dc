extends CanvasLayer
## The pause menu, and the key that turns forgiveness off.

const WINDOWS: Array[StringName] = [&"coyote_time", &"buffer_time", &"wall_coyote_time"]

@export var player: DemoPlayer

## The windows that are not in use: zeros, or the real ones while forgiveness is off.
var _spare: Array[float] = [0.0, 0.0, 0.0]
var _spare_dash_window: float = 0.0

@onready var _state: Label = $State
@onready var _menu: Control = $Menu
@onready var _resume: Button = $Menu/Resume


func _ready() -> void:
	_resume.pressed.connect(_set_paused.bind(false))


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"pause"):
		_set_paused(not get_tree().paused)
	elif event.is_action_pressed(&"forgive"):
		_swap_windows()


func _set_paused(paused: bool) -> void:
	get_tree().paused = paused
	_menu.visible = paused
	if paused:
		_resume.grab_focus()


func _swap_windows() -> void:
	for index: int in WINDOWS.size():
		var in_use: float = player.jump.get(WINDOWS[index])
		player.jump.set(WINDOWS[index], _spare[index])
		_spare[index] = in_use
	var dash_window: float = player.dash_window
	player.dash_window = _spare_dash_window
	_spare_dash_window = dash_window
	_state.text = "Forgiveness: " + ("on" if player.dash_window else "OFF")
