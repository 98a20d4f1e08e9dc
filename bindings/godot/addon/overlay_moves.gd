extends Control
## The overlay's part about a move list: the recent presses, and beside them what became of each
## move.

const Timeline = preload("overlay_timeline.gd")
const ROW_HEIGHT: float = 15.0
const MOST_ROWS: int = 8
const CRAMPED_ROWS: int = 3
const HEADINGS: Array[String] = ["press", "gap", "down for", "move", ""]
const COLUMNS: Array[float] = [0.0, 85.0, 145.0, 215.0, 300.0]
const DIM: Color = Color("9aa5b8")
const WAITING: Color = Color("ffd166")

## Each row is its texts and then their colour.
var press_rows: Array[Array] = []
var move_rows: Array[Array] = []


func display(moves: LeewayMoves, is_cramped: bool) -> void:
	if not moves:
		return
	var names: Array[StringName] = moves.get_names()
	var count: int = CRAMPED_ROWS if is_cramped else clampi(names.size(), CRAMPED_ROWS, MOST_ROWS)
	custom_minimum_size.y = (count + 1) * ROW_HEIGHT
	_list_presses(moves.get_recent_presses(), count)
	_list_moves(moves, names, count)
	queue_redraw()


func _list_presses(presses: Array[Dictionary], count: int) -> void:
	press_rows.clear()
	for index: int in mini(presses.size(), count):
		var press: Dictionary = presses[index]
		var gap: float = presses[index + 1].age - press.age if index + 1 < presses.size() else INF
		var length: float = press.length
		var colour: Color = Color.WHITE if press.down else DIM
		press_rows.append([press.button, _in_words(gap), _in_words(length), colour])


## In a long list, the moves that wait come first, and then those that were entered.
func _list_moves(moves: LeewayMoves, names: Array[StringName], count: int) -> void:
	var waiting: Array[StringName] = moves.get_waiting()
	var groups: Array[Array] = [[], [], []]
	for move: StringName in names:
		var why: int = moves.why(move)
		var colour: Color = DIM
		var group: int = 2
		if move in waiting:
			colour = WAITING
			group = 0
		elif why != LeewayMoves.WHY_UNFINISHED:
			colour = Timeline.HONOURED if why == LeewayMoves.WHY_TAKEN else Timeline.MISSED
			group = 1
		groups[group if names.size() > count else 0].append([move, moves.explain(move), colour])
	move_rows.assign((groups[0] + groups[1] + groups[2]).slice(0, count))


func _in_words(seconds: float) -> String:
	return "%.0f ms" % (seconds * 1000.0) if seconds < 5.0 else "long"


func _draw() -> void:
	draw_rect(Rect2(0.0, 0.0, size.x, ROW_HEIGHT), Color(1.0, 1.0, 1.0, 0.06))
	_draw_row(0, 0, HEADINGS + [Color.WHITE])
	for index: int in press_rows.size():
		_draw_row(index + 1, 0, press_rows[index])
	for index: int in move_rows.size():
		_draw_row(index + 1, HEADINGS.find("move"), move_rows[index])


func _draw_row(row: int, first_column: int, cells: Array) -> void:
	var colour: Color = cells[-1]
	for index: int in cells.size() - 1:
		var column: int = first_column + index
		var end: float = COLUMNS[column + 1] - 4.0 if column + 1 < COLUMNS.size() else size.x
		var at: Vector2 = Vector2(COLUMNS[column], (row + 1) * ROW_HEIGHT - 3.0)
		var font: Font = get_theme_default_font()
		draw_string(font, at, str(cells[index]), HORIZONTAL_ALIGNMENT_LEFT, end - at.x, 12, colour)
