class_name LeewayOverlay
extends PanelContainer
## Shows the jumps that the player missed, and changes a [LeewayJump]'s windows live.
##
## Put it under a [CanvasLayer], and set [member jump]. It takes no keyboard focus, and only its
## buttons take clicks.

const Timeline = preload("overlay_timeline.gd")
const Histogram = preload("overlay_histogram.gd")
const PRESETS: Array[String] = ["Precise", "Action", "Casual"]
const STEP: float = 0.01
const FONT_SIZE: int = 13

## The jump to watch. It is given a [LeewayTuner] if it has none.
@export var jump: LeewayJump

var _rows: VBoxContainer = VBoxContainer.new()
var _timeline: Timeline = Timeline.new()
var _hint: Label = Label.new()
var _summary: Label = Label.new()
var _histograms: Array[Histogram] = []
var _presets: Array[Button] = []


func _ready() -> void:
	process_mode = PROCESS_MODE_ALWAYS
	var background: StyleBoxFlat = StyleBoxFlat.new()
	background.bg_color = Color(0.05, 0.06, 0.09, 0.85)
	background.set_content_margin_all(8.0)
	theme = Theme.new()
	theme.default_font_size = FONT_SIZE
	add_theme_stylebox_override(&"panel", background)
	mouse_filter = MOUSE_FILTER_IGNORE

	_hint.text = "Set this overlay's Jump in the inspector."
	_add(self, _hint)
	_add(self, _rows)
	_add(_rows, _timeline)
	var charts: Control = _add(_rows, HBoxContainer.new())
	var buttons: Control = _add(_rows, HBoxContainer.new())
	_add_window(charts, buttons, LeewayTuner.SIDE_EARLY, &"buffer_time", "Buffer")
	for preset: int in PRESETS.size():
		_presets.append(_add_button(buttons, PRESETS[preset], _choose.bind(preset)))
		_presets[preset].toggle_mode = true
	_add_button(buttons, "Clear", _clear)
	_add_window(charts, buttons, LeewayTuner.SIDE_LATE, &"coyote_time", "Coyote")
	_add(_rows, _summary)
	_process(0.0)


func _process(_delta: float) -> void:
	_rows.visible = is_instance_valid(jump)
	_hint.visible = not _rows.visible
	if not _rows.visible:
		return
	if not jump.tuner:
		jump.tuner = LeewayTuner.new()
	if not is_visible_in_tree():
		return
	_timeline.display(jump.tuner)
	for histogram: Histogram in _histograms:
		histogram.display(jump)
	for preset: int in _presets.size():
		_presets[preset].set_pressed_no_signal(jump.preset == preset)
	_summary.text = jump.tuner.summary()


func _add_window(
	charts: Control, buttons: Control, side: int, setting: StringName, title: String
) -> void:
	_histograms.append(Histogram.new(side, setting, title))
	_add(charts, _histograms[-1])
	_add_button(buttons, title + " -", _nudge.bind(setting, -STEP))
	_add_button(buttons, title + " +", _nudge.bind(setting, STEP))


func _add(parent: Control, child: Control) -> Control:
	child.mouse_filter = MOUSE_FILTER_IGNORE
	child.size_flags_horizontal = SIZE_EXPAND_FILL
	parent.add_child(child)
	return child


func _add_button(parent: Control, title: String, action: Callable) -> Button:
	var button: Button = Button.new()
	_add(parent, button)
	button.text = title
	button.mouse_filter = MOUSE_FILTER_STOP
	button.focus_mode = FOCUS_NONE
	button.pressed.connect(action)
	return button


func _choose(preset: int) -> void:
	jump.preset = preset


func _nudge(setting: StringName, change: float) -> void:
	var seconds: float = jump.get(setting)
	jump.set(setting, clampf(roundf((seconds + change) * 1000.0) / 1000.0, 0.0, 5.0))


func _clear() -> void:
	jump.tuner.reset()
