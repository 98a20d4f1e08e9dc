extends Node
## Spawns one character for the keyboard, and one for the first pad.

@export var character: PackedScene


func _ready() -> void:
	for device: int in [LeewayJump.DEVICE_KEYBOARD, 0]:
		var player: Node = character.instantiate()
		for node: Node in player.find_children("Leeway*"):
			node.set(&"device", device)
		add_child(player)
