extends "physical.gd"
## Plays each of the manual's recipes.


func test_a_state_machine():
	await build("res://recipes/state_machine.gd")
	for case in [
		[body.State.HANGING, 30, 0], [body.State.DASHING, 30, 0], [body.State.DASHING, 3, 1]
	]:
		body.state = case[0]
		key(true)
		key(false)
		await ticks(case[1])
		expect(jumps, [])
		body.state = body.State.FREE
		await ticks(3)
		expect(jumps.size(), case[2])


func test_walls():
	await build("res://recipes/walls.gd")
	jump.air_jumps = 1
	add_block(0, Vector2(1, 10)).position.x = 101
	await tap()
	for tick in 6:
		body.velocity.x = 100
		await ticks(1)
	await tap()
	expect([jumps, body.velocity.x], [[LeewayJump.GROUND_JUMP, LeewayJump.WALL_JUMP], -400.0])
	while body.velocity.y < 0 or height() > 0.15:
		await ticks(1)
	await tap()
	await ticks(3)
	expect(jumps.slice(2), [LeewayJump.GROUND_JUMP])


func test_a_ladder():
	await build("res://recipes/ladder.gd")
	key(true)
	body.grab_ladder()
	key(true, KEY_UP)
	await ticks(30)
	key(false, KEY_UP)
	expect(jumps, [])
	expect_about(height(), 0.6, 0.02)
	key(false)
	key(true)
	expect_about(await rise(), 1.0)
	key(false)


func test_drop_through():
	for one_way in [true, false]:
		await build("res://recipes/drop_through.gd")
		ground.get_child(0).one_way_collision = one_way
		key(true, KEY_DOWN)
		await tap()
		await ticks(8)
		key(false, KEY_DOWN)
		expect([height() < -0.1, jumps.size()], [one_way, int(not one_way)])


func test_a_spring_and_a_pogo():
	await build("res://recipes/pogo.gd")
	body.on_spring()
	expect_about(await rise(), 2.0)
	body.on_enemy_stomped()
	expect_about(await rise(), 0.48)
	key(true)
	body.on_enemy_stomped()
	expect_about(await rise(), 1.2)
	key(false)


func test_a_dialogue():
	await build("res://minimal/arc_2d.gd")
	jump.add_to_group(&"player_input")
	var dialogue = load("res://recipes/dialogue.gd").new()
	stage.add_child(dialogue)
	dialogue.talk()
	for count in 2:
		await tap()
		expect([jump.enabled, jumps.size()], [true, count])


func test_two_players():
	var spawner = load("res://recipes/two_players.gd").new()
	spawner.character = load("res://character.tscn")
	stage.add_child(spawner)
	var nodes = spawner.get_children().map(func(player): return player.get_child(0))
	for case in [[key_event(true), [1, 0]], [pad_event(true, 0), [0, 1]]]:
		send(case[0])
		expect(nodes.map(func(node): return node.step(DELTA, true)), case[1])


func test_rollback():
	var player = load("res://recipes/rollback.gd").new()
	jump = LeewayJump.new()
	jump.name = "LeewayJump"
	jump.arc = LeewayArc.new()
	player.add_child(jump)
	stage.add_child(player)
	for tick in 5:
		player.advance(true)
	var saved = player.save_state()
	var checksums = []
	for release in [3, 9, 3]:
		player.load_state(saved)
		for tick in 15:
			player.advance(tick < release)
		checksums.append(player.checksum())
		await ticks(10)
	expect([checksums[0] == checksums[1], checksums[0] == checksums[2]], [false, true])
