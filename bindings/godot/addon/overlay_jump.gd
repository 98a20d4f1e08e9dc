extends VBoxContainer
## The overlay's part about a jump: the timeline, the histograms, the buttons and the advice.

const Histogram = preload("overlay_histogram.gd")
const Playtest = preload("overlay_playtest.gd")
const Timeline = preload("overlay_timeline.gd")
const PRESETS: Array[String] = ["Precise", "Action", "Casual"]
const STEP: float = 0.01

var _playtest: Playtest
var _jump: LeewayJump
var _timeline: Timeline = Timeline.new()
var _charts: HBoxContainer = HBoxContainer.new()
var _summary: Label = Label.new()
var _status: Label = Label.new()
var _histograms: Array[Histogram] = []
var _presets: Array[Button] = []
var _merge: Button


func _init(playtest: Playtest) -> void:
	_playtest = playtest
	_add(self, _timeline)
	_add(self, _charts)
	var windows: Control = _add(self, HBoxContainer.new())
	_add_window(windows, LeewayTuner.SIDE_EARLY, &"buffer_time", "Buffer")
	for preset: int in PRESETS.size():
		_presets.append(_add_button(windows, PRESETS[preset], _choose.bind(preset)))
		_presets[preset].toggle_mode = true
	_add_window(windows, LeewayTuner.SIDE_LATE, &"coyote_time", "Coyote")
	_add(self, _summary)

	var files: Control = _add(self, HBoxContainer.new())
	_add_button(files, "Clear", _clear)
	_add_button(files, "Save", _save)
	_merge = _add_button(files, "Merge", _toggle_merged)
	_merge.toggle_mode = true
	_add(self, _status)
	_status.autowrap_mode = TextServer.AUTOWRAP_ARBITRARY


## Gives a jump that is new to the overlay the tuner and the tuned windows.
func watch(jump: LeewayJump) -> void:
	if jump and not (is_instance_valid(_jump) and jump == _jump):
		for setting: StringName in _playtest.tuned:
			jump.set(setting, _playtest.tuned[setting])
	_jump = jump
	if jump:
		_playtest.tuner = jump.tuner if jump.tuner else _playtest.tuner
		jump.tuner = _playtest.tuner


func display(is_cramped: bool) -> void:
	var counts: LeewayTuner = _playtest.all_counts()
	_timeline.display(_playtest.tuner)
	_charts.visible = not is_cramped
	_summary.visible = not is_cramped
	_summary.text = counts.summary()
	_status.visible = not _status.text.is_empty()
	_merge.set_pressed_no_signal(_playtest.is_merged())
	for histogram: Histogram in _histograms:
		histogram.display(counts, _jump)
	for preset: int in _presets.size():
		_presets[preset].set_pressed_no_signal(_jump != null and _jump.preset == preset)


func _add_window(buttons: Control, side: int, setting: StringName, title: String) -> void:
	_histograms.append(Histogram.new(side, setting, title))
	_add(_charts, _histograms[-1])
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
	if is_instance_valid(_jump):
		_jump.preset = preset
		for setting: StringName in [&"coyote_time", &"buffer_time"]:
			_playtest.tuned[setting] = _jump.get(setting)


func _nudge(setting: StringName, change: float) -> void:
	if is_instance_valid(_jump):
		var seconds: float = _jump.get(setting)
		_jump.set(setting, clampf(roundf((seconds + change) * 1000.0) / 1000.0, 0.0, 5.0))
		_playtest.tuned[setting] = _jump.get(setting)


func _clear() -> void:
	_playtest.clear()
	_status.text = _playtest.set_merged(false)


func _save() -> void:
	_status.text = _playtest.save()


func _toggle_merged() -> void:
	_status.text = _playtest.set_merged(not _playtest.is_merged())
