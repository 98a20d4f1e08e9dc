extends Logger
## Collects the engine's errors, and may react to each as a game's own logger would.

var messages = []
var reaction = func(): pass


func _log_error(_function, _file, _line, code, rationale, _notify, _type, _backtraces):
	messages.append(code + rationale)
	reaction.call()
