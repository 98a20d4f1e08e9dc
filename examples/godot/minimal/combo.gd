extends Node
## Attacks with a buffered button. An attack soon after a swing continues the combo.

var combo: int = 0

var _swing_left: float = 0.0
var _swinging: LeewayFlag = LeewayFlag.new()

@onready var _attack: LeewayAction = $LeewayAction


func _physics_process(delta: float) -> void:
	_swing_left -= delta
	_swinging.set_value(_swing_left > 0.0)
	if not _swinging.get_value() and _attack.consume(0.1):
		combo = combo + 1 if _swinging.had_value(true, 0.25) else 1
		_swing_left = 0.3
