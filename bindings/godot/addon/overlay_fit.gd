extends RefCounted
## Keeps the overlay sharp, and at the same share of any window.

## The window in which the overlay is not scaled.
const DESIGN_SIZE: Vector2 = Vector2(1152.0, 648.0)
const FONT_SIZE: int = 13
## With fewer of the screen's pixels to one of the design's, the text cannot be read.
const SMALLEST_SCALE: float = 0.6

## The window is so small that the overlay takes more than its share, and should show less.
var is_cramped: bool = false

var _switched: Window


## Gives a control a font that is sharp at any scale.
static func make_scalable(control: Control) -> void:
	control.texture_filter = CanvasItem.TEXTURE_FILTER_LINEAR
	control.theme = Theme.new()
	control.theme.default_font_size = FONT_SIZE
	var font: FontFile = ThemeDB.fallback_font as FontFile
	if font and font.data:
		var scalable: FontFile = FontFile.new()
		scalable.data = font.data
		scalable.multichannel_signed_distance_field = true
		control.theme.default_font = scalable


func apply(overlay: Control, zoom: float) -> void:
	if not overlay.is_visible_in_tree():
		release()
		return
	# This stretch mode draws everything at the game's own resolution, text too.
	var window: Window = overlay.get_viewport() as Window
	if window and window.content_scale_mode == Window.CONTENT_SCALE_MODE_VIEWPORT:
		window.content_scale_mode = Window.CONTENT_SCALE_MODE_CANVAS_ITEMS
		_switched = window

	var room: Vector2 = overlay.get_viewport_rect().size
	var stretch: float = overlay.get_viewport().get_final_transform().get_scale().y
	var share: float = minf(room.x / DESIGN_SIZE.x, room.y / DESIGN_SIZE.y) * zoom
	is_cramped = share * stretch < SMALLEST_SCALE
	var anchor: Vector2 = Vector2(overlay.anchor_left, overlay.anchor_top)
	if anchor == Vector2.ZERO:
		overlay.reset_size()
	overlay.pivot_offset = anchor * overlay.size
	var corner: Vector2 = overlay.position + overlay.pivot_offset
	var free: Vector2 = (room - corner).lerp(corner, anchor.x) / overlay.size.max(Vector2.ONE)
	overlay.scale = Vector2.ONE * clampf(free.x, share / 2.0, maxf(share, SMALLEST_SCALE / stretch))


## Gives the game its own stretch mode back.
func release() -> void:
	if is_instance_valid(_switched):
		_switched.content_scale_mode = Window.CONTENT_SCALE_MODE_VIEWPORT
	_switched = null
