extends Node2D
## Builds the level from rectangles.

const START: Vector2 = Vector2(60.0, 544.0)
const SOLIDS: Array[Rect2] = [
	Rect2(-20, -400, 20, 1100),
	Rect2(0, 560, 260, 90),
	Rect2(450, 560, 710, 90),
	Rect2(780, 340, 100, 20),
	Rect2(870, 150, 110, 20),
	Rect2(960, 170, 20, 310),
	Rect2(1090, -400, 70, 960),
]
const ONE_WAY: Rect2 = Rect2(500, 470, 120, 8)
const SPRING: Rect2 = Rect2(700, 550, 44, 10)
const PICKUP: Rect2 = Rect2(550, 380, 20, 20)
const PIT: Rect2 = Rect2(-2000, 760, 5000, 400)
const CAPTIONS: Dictionary = {
	"one-way": Vector2(530, 498),
	"double jump": Vector2(535, 370),
	"spring": Vector2(699, 540),
	"wall jumps": Vector2(995, 520),
}

@export var player: DemoPlayer


func _ready() -> void:
	for solid: Rect2 in SOLIDS:
		_place(StaticBody2D.new(), solid, Color("46506b"))
	_place(StaticBody2D.new(), ONE_WAY, Color("9aa5b8")).one_way_collision = true
	_add_trigger(SPRING, Color("5fd38d"), func(_area: Area2D) -> void: player.bounce())
	_add_trigger(PICKUP, Color("ffd166"), _take_pickup)
	_add_trigger(PIT, Color.TRANSPARENT, func(_area: Area2D) -> void: player.respawn(START))
	player.respawn(START)


func _draw() -> void:
	for caption: String in CAPTIONS:
		var at: Vector2 = CAPTIONS[caption]
		draw_string(ThemeDB.fallback_font, at, caption)


func _take_pickup(area: Area2D) -> void:
	player.jump.air_jumps = 1
	area.queue_free()


func _add_trigger(rect: Rect2, colour: Color, action: Callable) -> void:
	var area: Area2D = Area2D.new()
	area.collision_mask = player.collision_layer
	area.body_entered.connect(action.bind(area).unbind(1))
	_place(area, rect, colour)


func _place(body: CollisionObject2D, rect: Rect2, colour: Color) -> CollisionShape2D:
	var box: RectangleShape2D = RectangleShape2D.new()
	box.size = rect.size
	var collider: CollisionShape2D = CollisionShape2D.new()
	collider.shape = box
	body.position = rect.get_center()
	body.draw.connect(body.draw_rect.bind(Rect2(-rect.size / 2.0, rect.size), colour))
	body.add_child(collider)
	add_child(body)
	return collider
