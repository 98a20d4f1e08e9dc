extends RefCounted
## Finds the node that takes the place of one that was freed: the newest with the same class,
## name and device, from the same scene file.

var _class: String
var _signature: Array = []
var _newcomers: Array[int] = []


func has_followed() -> bool:
	return not _class.is_empty()


## Takes each node that enters the tree. A new character often comes before the old one goes.
func notice(node: Node) -> void:
	if has_followed() and node.is_class(_class):
		_newcomers = _newcomers.filter(is_instance_id_valid)
		_newcomers.push_front(node.get_instance_id())


## The node to watch now: this one while it lives, and then its successor, or else null.
func follow(current: Variant) -> Node:
	if is_instance_valid(current):
		var node: Node = current
		_class = node.get_class()
		_signature = _signature_of(node)
		return node
	for id: int in _newcomers:
		var newcomer: Node = instance_from_id(id)
		if newcomer and _signature_of(newcomer) == _signature:
			_newcomers.clear()
			return newcomer
	return null


func _signature_of(node: Node) -> Array:
	var scene: String = node.owner.scene_file_path if node.owner else ""
	# Godot numbers the name of a node that was given none.
	var given_name: String = "" if node.name.begins_with("@") else String(node.name)
	return [scene, given_name, node.get(&"device")]
