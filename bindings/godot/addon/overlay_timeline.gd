extends Control
## The overlay's scrolling timeline, and its flash for a miss.

const LABEL_WIDTH: float = 52.0
const LANE_HEIGHT: float = 15.0
const FLASH_MSEC: int = 1500
const LANES: Array[String] = ["button", "ground", "grace", "jump"]
const HONOURED: Color = Color("5fd38d")
const MISSED: Color = Color("ff6b5e")

var flash: String = ""

var _samples: PackedInt64Array
var _misses: int = 0
var _flash_ends: int = 0


func _init() -> void:
	custom_minimum_size = Vector2(LABEL_WIDTH + 400.0, LANE_HEIGHT * LANES.size())


func display(tuner: LeewayTuner) -> void:
	_samples = tuner.timeline()
	var misses: int = tuner.count(LeewayTuner.COUNT_MISSES)
	if misses != _misses:
		_misses = misses
		_flash_ends = Time.get_ticks_msec() + FLASH_MSEC
	flash = tuner.last_miss() if Time.get_ticks_msec() < _flash_ends else ""
	queue_redraw()


func _draw() -> void:
	var font: Font = get_theme_default_font()
	for lane: int in LANES.size():
		var baseline: Vector2 = Vector2(0.0, (lane + 1) * LANE_HEIGHT - 4.0)
		draw_string(font, baseline, LANES[lane], HORIZONTAL_ALIGNMENT_LEFT, -1, 12)
		_draw_run(lane, 0, _samples.size(), Color(1.0, 1.0, 1.0, 0.06))
	_draw_mark(0, LeewayTuner.MARK_DOWN | LeewayTuner.MARK_PRESS, Color("6ab0ff"))
	_draw_mark(1, LeewayTuner.MARK_WALL, Color("b48ead"))
	_draw_mark(1, LeewayTuner.MARK_GROUND, Color("9aa5b8"))
	_draw_mark(2, LeewayTuner.MARK_GRACE, Color("ffd166"))
	_draw_mark(2, LeewayTuner.MARK_WAITING, Color("6ab0ff"))
	_draw_mark(3, LeewayTuner.MARK_JUMP, Color.WHITE)
	_draw_mark(3, LeewayTuner.MARK_SAVED, HONOURED)
	_draw_mark(3, LeewayTuner.MARK_MISS, MISSED)
	if flash:
		var box: Rect2 = Rect2(LABEL_WIDTH, LANE_HEIGHT - 2.0, 190.0, LANE_HEIGHT * 2.0 + 2.0)
		draw_rect(box, MISSED)
		var baseline: Vector2 = box.position + Vector2(0.0, 23.0)
		draw_string(font, baseline, flash, HORIZONTAL_ALIGNMENT_CENTER, box.size.x, 20, Color.BLACK)


func _draw_mark(lane: int, mark: int, colour: Color) -> void:
	var start: int = -1
	for index: int in _samples.size() + 1:
		var marked: bool = index < _samples.size() and _samples[index] & mark != 0
		if marked and start < 0:
			start = index
		elif not marked and start >= 0:
			_draw_run(lane, start, index, colour)
			start = -1


func _draw_run(lane: int, start: int, end: int, colour: Color) -> void:
	var width: float = (size.x - LABEL_WIDTH) / maxi(_samples.size(), 1)
	var corner: Vector2 = Vector2(LABEL_WIDTH + start * width, lane * LANE_HEIGHT)
	draw_rect(Rect2(corner, Vector2(maxf((end - start) * width, 3.0), LANE_HEIGHT - 2.0)), colour)
