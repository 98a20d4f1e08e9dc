extends LeewayMoves
## The tape's operations on Moves. A move's name is its rank.

const SETTINGS = ["buffer_time", "gap_time", "chord_time", "hold_time", "delay_time", "assist"]
const ALL_RANKS = 63

var button_names = []
var game_delta = null
var saved


func _init():
	input_mode = INPUT_MANUAL


func apply(op, number, real, text):
	var result = 0
	match op:
		"moves.button":
			button_names.append(text)
			add_button(text)
		"moves.add":
			add_move(str(moves.size()), text)
		"moves.config":
			configure(number >> 8, SETTINGS[number & 255], real)
		"moves.newest_wins":
			newest_wins = number
		"moves.set":
			set_button(button_names[number / 2], number % 2)
		"moves.resync":
			resync_button(button_names[number / 2], number % 2)
		"moves.game_delta":
			game_delta = real
		"moves.step":
			step(real, real if game_delta == null else game_delta)
			game_delta = null
		"moves.peek":
			result = bits([peek(names(number))])
		"moves.take":
			result = bits([take(names(number))])
		"moves.waiting":
			result = bits(get_waiting())
		"moves.why":
			result = why(str(number), get_names())
		"moves.held":
			result = is_held(str(number))
		"moves.held_time":
			result = held_time(str(number)) * 1000 + 0.5
		"moves.clear":
			clear()
		"moves.save":
			saved = save()
		"moves.saved":
			result = saved.hex_encode()
		"moves.load":
			self.load(saved)
	return result


func configure(rank, setting, value):
	if rank != ALL_RANKS:
		moves[rank].set(setting, value)
		return
	set(setting, value)
	for move in moves:
		move.set(setting, null)


func names(ranks):
	var chosen = range(moves.size()).filter(func(rank): return ranks & (1 << rank))
	return chosen.map(func(rank): return str(rank)) if ranks else null


func bits(of_names):
	return of_names.reduce(func(all, it): return all | (1 << int(str(it))) if it else all, 0)
