extends Control
## One of the overlay's histograms, with the current window marked.

const Timeline = preload("overlay_timeline.gd")
const BIN_SECONDS: float = 0.01
const TEXT_HEIGHT: float = 16.0

var _side: int
var _setting: StringName
var _title: String
var _window: float
var _honoured: PackedInt64Array
var _missed: PackedInt64Array


func _init(side: int, setting: StringName, title: String) -> void:
	_side = side
	_setting = setting
	_title = title
	custom_minimum_size = Vector2(240.0, 76.0)


func display(tuner: LeewayTuner, jump: LeewayJump) -> void:
	if jump:
		_window = jump.get(_setting)
	_honoured = tuner.histogram(_side, true)
	_missed = tuner.histogram(_side, false)
	queue_redraw()


func _draw() -> void:
	var chart: Rect2 = Rect2(0.0, TEXT_HEIGHT, size.x - 8.0, size.y - TEXT_HEIGHT * 2.0)
	var width: float = chart.size.x / maxi(_honoured.size(), 1)
	var tallest: int = 1
	for bin: int in _honoured.size():
		tallest = maxi(tallest, _honoured[bin] + _missed[bin])
	draw_rect(chart, Color(1.0, 1.0, 1.0, 0.06))
	for bin: int in _honoured.size():
		var lower: float = chart.size.y * _honoured[bin] / tallest
		var upper: float = chart.size.y * _missed[bin] / tallest
		draw_rect(Rect2(bin * width, chart.end.y - lower, width - 1.0, lower), Timeline.HONOURED)
		draw_rect(
			Rect2(bin * width, chart.end.y - lower - upper, width - 1.0, upper), Timeline.MISSED
		)
	var edge: float = minf(_window / BIN_SECONDS * width, chart.size.x)
	draw_line(Vector2(edge, chart.position.y), Vector2(edge, chart.end.y), Color.WHITE, 2.0)

	var off: String = "early" if _side == LeewayTuner.SIDE_EARLY else "late"
	_write(chart, "%s time: %.0f ms" % [_title, _window * 1000.0], 12.0, HORIZONTAL_ALIGNMENT_LEFT)
	_write(chart, "on time", size.y - 3.0, HORIZONTAL_ALIGNMENT_LEFT)
	_write(chart, "250 ms " + off, size.y - 3.0, HORIZONTAL_ALIGNMENT_RIGHT)


func _write(chart: Rect2, text: String, baseline: float, alignment: HorizontalAlignment) -> void:
	draw_string(get_theme_default_font(), Vector2(0.0, baseline), text, alignment, chart.size.x, 12)
