extends "demo_stage.gd"
## Lets a simulated player with seeded timing errors play the demo, and saves a picture.


func run(arguments):
	stage = self
	seed(4)
	RenderingServer.render_loop_enabled = false
	await start()
	for attempt in 45:
		await jump_late(maxi(roundi(randfn(3.5, 2.5)), 0))
		await hop_early(maxi(roundi(randfn(3.5, 2.5)), 1))
	await jump_late(6)
	await ticks(16)
	await place(200)
	jump_late(4)
	await ticks(30)
	for press in 2:
		tap_key(KEY_C)
		await ticks(4)
	RenderingServer.render_loop_enabled = true
	await RenderingServer.frame_post_draw
	get_viewport().get_texture().get_image().save_png(arguments[0])


## Drops onto the ledge, which takes 24 ticks, and presses this many ticks before.
func hop_early(early):
	await ticks(16)
	player.respawn(Vector2(120, LEDGE_TOP - 146))
	await ticks(24 - early)
	key(true)
	await ticks(8)
	key(false)
	await ticks(26)
