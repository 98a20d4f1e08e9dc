extends Node
## Runs the script that the first user argument names, and passes it the others.


func _ready():
	var arguments = OS.get_cmdline_user_args()
	var program = load("res://%s.gd" % arguments[0]).new()
	add_child(program)
	await get_tree().process_frame
	await program.run(arguments.slice(1))
	print("finished")
	get_tree().quit()
