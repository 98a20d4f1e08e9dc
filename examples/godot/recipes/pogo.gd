extends "../minimal/arc_2d.gd"
## Springs, and a pogo that goes higher while the button is held.


func on_spring() -> void:
	jump.spring(200.0)
	jump.refill_air_jumps()


func on_enemy_stomped() -> void:
	jump.stomp(120.0)
