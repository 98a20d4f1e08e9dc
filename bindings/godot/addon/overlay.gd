@icon("icons/LeewayTuner.svg")
class_name LeewayOverlay
extends PanelContainer
## Shows the jumps that the player missed, and why a move did or did not come out.
##
## Put it under a [CanvasLayer], and set [member jump], [member moves] or both. It takes no keyboard
## focus, and only its buttons take clicks. It follows a character through a respawn or a reload of
## the scene, and takes about the same share of any window.

const Fit = preload("overlay_fit.gd")
const Follower = preload("overlay_follower.gd")
const JumpPanel = preload("overlay_jump.gd")
const MovesPanel = preload("overlay_moves.gd")
const Playtest = preload("overlay_playtest.gd")
const WIDTH: float = 500.0

## The jump to watch. It is given a [LeewayTuner] if it has none.
@export var jump: LeewayJump
## The move list to watch.
@export var moves: LeewayMoves
## Makes the overlay larger or smaller.
@export_range(0.5, 2.0, 0.05) var zoom: float = 1.0

var _fit: Fit = Fit.new()
var _jumps: Follower = Follower.new()
var _lists: Follower = Follower.new()
var _hint: Label
var _jump_panel: JumpPanel
var _moves_panel: MovesPanel


func _ready() -> void:
	if _hint:
		return
	process_mode = PROCESS_MODE_ALWAYS
	mouse_filter = MOUSE_FILTER_IGNORE
	var background: StyleBoxFlat = StyleBoxFlat.new()
	background.bg_color = Color(0.05, 0.06, 0.09, 0.85)
	background.set_content_margin_all(8.0)
	add_theme_stylebox_override(&"panel", background)

	# An internal child is neither saved nor duplicated.
	var rows: VBoxContainer = VBoxContainer.new()
	add_child(rows, false, INTERNAL_MODE_BACK)
	rows.mouse_filter = MOUSE_FILTER_IGNORE
	rows.custom_minimum_size.x = WIDTH
	Fit.make_scalable(rows)
	_hint = Label.new()
	_hint.text = "Set this overlay's Jump or Moves in the inspector."
	_jump_panel = JumpPanel.new(Playtest.of(self))
	_moves_panel = MovesPanel.new()
	for row: Control in [_hint, _jump_panel, _moves_panel]:
		row.mouse_filter = MOUSE_FILTER_IGNORE
		rows.add_child(row)
	get_tree().node_added.connect(_notice)
	_process(0.0)


func _exit_tree() -> void:
	_fit.release()


func _process(_delta: float) -> void:
	jump = _jumps.follow(jump)
	moves = _lists.follow(moves)
	_jump_panel.watch(jump)
	_fit.apply(self, zoom)
	if not is_visible_in_tree():
		return
	_hint.visible = not _jumps.has_followed() and not _lists.has_followed()
	_jump_panel.visible = _jumps.has_followed()
	_moves_panel.visible = _lists.has_followed()
	_jump_panel.display(_fit.is_cramped)
	_moves_panel.display(moves, _fit.is_cramped)


func _notice(node: Node) -> void:
	_jumps.notice(node)
	_lists.notice(node)
