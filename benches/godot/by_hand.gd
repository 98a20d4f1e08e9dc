## The baselines: what a game would write in GDScript for the same jobs.

const COYOTE_TIME: float = 0.1
const BUFFER_TIME: float = 0.08


class Timers:
	var coyote: float
	var buffer: float
	var was_down: bool

	func set_button(down: bool) -> void:
		if down and not was_down:
			buffer = BUFFER_TIME
		was_down = down

	func step(delta: float, grounded: bool) -> bool:
		coyote = COYOTE_TIME if grounded else coyote - delta
		if coyote > 0.0 and buffer > 0.0:
			coyote = 0.0
			buffer = 0.0
			return true
		buffer -= delta
		return false


class Stamped:
	var stamp: float = -INF
	var value: bool

	func set_value(next: bool) -> void:
		if next != value:
			stamp = Time.get_ticks_usec() / 1e6
		value = next

	func had_value(wanted: bool, window: float) -> bool:
		return value == wanted or Time.get_ticks_usec() / 1e6 - stamp <= window

	func set_down(down: bool) -> void:
		if down and not value:
			stamp = Time.get_ticks_usec() / 1e6
		value = down

	func peek(window: float) -> bool:
		return Time.get_ticks_usec() / 1e6 - stamp <= window


## A buffered jump of an exact height, with a lower tap and a faster fall.
class JumpWithArc:
	var height: float = 100.0
	var time_to_apex: float = 0.4
	var tap_height: float = 0.4
	var fall_multiplier: float = 1.5
	var max_fall_speed: float = INF

	var _coyote: float
	var _buffer: float
	var _jumping: bool
	var _carry: float
	var _result: float

	func step(delta: float, grounded: bool, speed: float) -> float:
		_coyote = COYOTE_TIME if grounded else _coyote - delta
		_buffer = BUFFER_TIME if Input.is_action_just_pressed(&"jump") else _buffer - delta
		if speed * _result > 0.0:
			speed += _carry
		var takeoff: float = 2.0 * height / time_to_apex
		if _coyote > 0.0 and _buffer > 0.0:
			_coyote = 0.0
			_buffer = 0.0
			_jumping = true
			speed = maxf(speed, takeoff)
		elif grounded:
			_jumping = false
		var gravity: float = takeoff / time_to_apex
		var distance: float = 0.0
		var left: float = delta
		if speed > 0.0:
			var cut: bool = _jumping and not Input.is_action_pressed(&"jump")
			var pull: float = gravity / tap_height if cut else gravity
			var time: float = minf(left, speed / pull)
			distance = (speed - pull * time / 2.0) * time
			speed -= pull * time
			left -= time
		if left > 0.0:
			var end: float = maxf(speed - gravity * fall_multiplier * left, -max_fall_speed)
			distance += (speed + end) / 2.0 * left
			speed = end
		_result = distance / delta
		_carry = speed - _result
		return _result


## The eight moves of contestants.gd, buffered, with the time of each button's latest press.
class Combat:
	enum { PARRY, BURST, DASH, FIREBALL, POGO, ROLL, RUN, SLASH }

	const NAMES: Array[StringName] = [
		&"parry", &"burst", &"dash", &"fireball", &"pogo", &"roll", &"run", &"slash"
	]
	const WAIT_TIME: float = 0.15
	const GAP_TIME: float = 0.25
	const CHORD_TIME: float = 0.05
	const HOLD_TIME: float = 0.2

	var _now: float
	var _light: float = -INF
	var _heavy: float = -INF
	var _right: float = -INF
	var _down: float = -INF
	var _dodge: float = -INF
	var _motion: float = -INF
	var _running: bool
	var _waiting: int
	var _finished: PackedFloat64Array = [0, 0, 0, 0, 0, 0, 0, 0]

	func take(delta: float) -> StringName:
		_now += delta
		_read_directions()
		_read_attacks()
		_read_dodge()
		return _choose() if _waiting else &""

	func _read_directions() -> void:
		if Input.is_action_pressed(&"down"):
			_down = _now
		if Input.is_action_just_pressed(&"right"):
			if _now - _down <= GAP_TIME:
				_motion = _now
			if _now - _right <= GAP_TIME:
				_finish(DASH)
				_right = -INF
			else:
				_right = _now

	func _read_attacks() -> void:
		var pressed: bool = Input.is_action_just_pressed(&"heavy")
		if pressed:
			_heavy = _now
		if Input.is_action_just_pressed(&"light"):
			pressed = true
			_light = _now
			_finish(SLASH)
			if _now - _motion <= GAP_TIME:
				_finish(FIREBALL)
			if _down == _now:
				_finish(POGO)
		if pressed and absf(_light - _heavy) <= CHORD_TIME:
			_finish(PARRY)
		if Input.is_action_just_released(&"light") and _now - _light >= HOLD_TIME:
			_finish(BURST)

	func _read_dodge() -> void:
		if Input.is_action_just_pressed(&"dodge"):
			_dodge = _now
			_running = false
		if Input.is_action_just_released(&"dodge"):
			if not _running:
				_finish(ROLL)
			_dodge = -INF
		elif not _running and _dodge > -INF and _now - _dodge >= HOLD_TIME:
			_running = true
			_finish(RUN)

	func _finish(move: int) -> void:
		_waiting |= 1 << move
		_finished[move] = _now

	func _choose() -> StringName:
		for move: int in NAMES.size():
			if _waiting & (1 << move) == 0:
				continue
			var age: float = _now - _finished[move]
			var may_be_a_parry: bool = move in [FIREBALL, POGO, SLASH] and age < CHORD_TIME
			if age > WAIT_TIME:
				_waiting &= ~(1 << move)
			elif not may_be_a_parry:
				_waiting = 0
				return NAMES[move]
		return &""
