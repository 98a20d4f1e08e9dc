extends "suite.gd"
## Games that ask in `_process`, at frame rates above and below the tick rate.


func test_each_press_counts_once():
	var hero = await spawn()
	hero.stepping = false
	hero.jump.air_jumps = 99
	var action = LeewayAction.new()
	action.action = "jump"
	stage.add_child(action)
	var counts = [0, 0]
	for frame in 240:
		await get_tree().process_frame
		if frame % 10 == 5 and frame < 120:
			key(frame % 20 == 5)
		elif frame % 20 == 5:
			Input.action_press("jump")
		elif frame % 20 == 15:
			Input.action_release("jump")
		counts[0] += signi(hero.jump.step(get_process_delta_time(), false))
		counts[1] += signi(action.consume(0.1))
	expect(counts, [12, 12])
