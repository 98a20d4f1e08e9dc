extends "suite.gd"
## LeewayArc as a resource. bodies.gd has it on real bodies.


func add_jump(arc, parent = stage):
	var jump = LeewayJump.new()
	jump.input_mode = LeewayJump.INPUT_MANUAL
	jump.arc = arc
	parent.add_child(jump)
	jump.set_button(true)
	return jump


func test_up_is_negative_only_in_2d():
	var body = Node2D.new()
	body.add_child(Node.new())
	stage.add_child(body)
	var arc = LeewayArc.new()
	var speeds = [stage, body, body.get_child(0)].map(
		func(parent): return add_jump(arc, parent).step_arc(DELTA, true, 0)
	)
	expect([speeds[0] > 0, speeds[1], speeds[2]], [true, -speeds[0], -speeds[0]])


func test_characters_share_an_arc_and_follow_its_changes():
	var arc = LeewayArc.new()
	var jumps = [add_jump(arc), add_jump(arc)]
	var changes = []
	arc.changed.connect(func(): changes.append(jumps[0].arc.height))
	var first = jumps[0].step_arc(DELTA, true, 0)
	arc.height *= 2
	expect([jumps[1].step_arc(DELTA, true, 0), changes], [first * 2, [200.0]])


func test_figures_and_curves_for_level_design():
	var arc = LeewayArc.new()
	arc.fall_multiplier = 1
	var figures = [arc.get_takeoff_speed(), arc.get_gravity(), arc.get_air_time() * 1000]
	expect(figures.map(roundi), [500, 1250, 800])
	for case in [[true, 100], [false, 40]]:
		var heights = Array(arc.get_curve(300, case[0])).map(func(point): return point.y)
		expect([roundi(heights.max()), heights[0], heights[-1]], [case[1], 0.0, 0.0])
	expect(roundi(arc.get_curve(300, true)[-1].x), 240)
	arc.max_fall_speed = 0
	expect(arc.get_curve(300, true).size() < 5000, true)


func test_a_snapshot_holds_the_arc_and_a_bad_one_changes_nothing():
	var jump = add_jump(LeewayArc.new())
	var before = add_jump(null).save()
	jump.spring(50)
	var snapshot = jump.save()
	var speed = jump.step_arc(DELTA, false, 0)
	var after = jump.save()
	var broken = snapshot.duplicate()
	broken[before.size()] = 0
	expect([jump.load(broken), jump.save()], [false, after])
	expect_one_error("LeewayJump.load")
	expect([jump.load(snapshot), jump.step_arc(DELTA, false, 0)], [true, speed])
	expect([before.size(), jump.load(before), jump.is_press_waiting()], [83, true, true])


func test_a_mistake_gives_one_error_and_changes_nothing():
	var jump = add_jump(LeewayArc.new())
	jump.tuner = LeewayTuner.new()
	var before = [jump.save(), jump.arc.height]
	for case in [
		[jump.step_arc.bind(DELTA, true, NAN), "LeewayJump.step_arc"],
		[jump.spring.bind(-1), "LeewayJump.spring"],
		[jump.arc.set.bind("height", 0), "LeewayArc.height"]
	]:
		for tick in 3:
			case[0].call()
		expect_one_error(case[1])
		expect([jump.save(), jump.arc.height], before)
	expect(add_jump(null).step_arc(DELTA, true, 7), 7.0)
	expect_one_error("the node has no arc")
