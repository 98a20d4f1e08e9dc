extends Node
## Keeps the player's nodes from hearing the presses that page through a dialogue.

signal closed


func talk() -> void:
	get_tree().set_group(&"player_input", "enabled", false)
	await closed
	get_tree().set_group(&"player_input", "enabled", true)


func _process(_delta: float) -> void:
	if Input.is_action_just_pressed(&"ui_accept"):
		closed.emit()
