extends "suite.gd"
## Builds real bodies on a real floor. A metre is 100 pixels.

var body
var ground
var jump
var jumps
var rate = 60
## The length of a metre in the body's own unit.
var metre


func add_box(solid, size = Vector2.ONE):
	var collider = ClassDB.instantiate("CollisionShape%dD" % (2 if solid is Node2D else 3))
	collider.shape = ClassDB.instantiate("RectangleShape2D" if solid is Node2D else "BoxShape3D")
	collider.shape.size = size * 100 if solid is Node2D else Vector3(size.x, size.y, 1)
	solid.add_child(collider)
	stage.add_child(solid)
	return solid


## A block whose middle is this many metres above the standing body's.
func add_block(height, size = Vector2.ONE):
	var block = ClassDB.instantiate("StaticBody%dD" % (2 if body is Node2D else 3))
	block.position.y = height * (-100 if body is Node2D else 1)
	return add_box(block, size)


## Stands a new body with this script on the floor. Its arc is a metre high.
func build(script):
	Engine.physics_ticks_per_second = rate
	for child in stage.get_children():
		child.free()
	body = load(script).new()
	metre = 100 if body is Node2D else 1
	jump = LeewayJump.new()
	jump.name = "LeewayJump"
	jump.arc = LeewayArc.new()
	jump.arc.height = metre
	jumps = []
	jump.jumped.connect(jumps.append)
	body.add_child(jump)
	ground = add_block(-1, Vector2(20, 1))
	add_box(body)
	await ticks(rate / 4)


func height():
	return body.position.y * (-0.01 if body is Node2D else 1.0)


## How many metres the body rises from here.
func rise():
	var start = height()
	var peak = start
	await ticks(1)
	while height() > peak:
		peak = height()
		await ticks(1)
	return peak - start


func land():
	while not body.is_on_floor():
		await ticks(1)


func expect_about(actual, expected, tolerance = 0.01):
	expect(expected if absf(actual - expected) <= tolerance * expected else actual, expected)
