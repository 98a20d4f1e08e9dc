@tool
extends EditorPlugin
## Checks what the real editor shows, when it is started with the user argument "editor".


func _enter_tree():
	if "editor" in OS.get_cmdline_user_args():
		run()


func run():
	await settle()
	while EditorInterface.get_resource_filesystem().is_scanning():
		await settle()
	EditorInterface.open_scene_from_path("res://stored.tscn")
	await settle()
	var jump = EditorInterface.get_edited_scene_root()
	var hints = {}
	for property in jump.get_property_list():
		hints[property.name] = property.hint_string
	report("the action dropdown", hints.action.begins_with("jump,ui_"))
	report("the input modes", hints.input_mode == "Respect UI,Ignore UI,Manual")
	var slider = hints.buffer_time.split(",")
	report("sliders span the usual values", float(slider[1]) == 0.5 and "or_greater" in slider)
	report("units", "suffix:s" in slider)

	report("a warning for the unknown action alone", warnings().size() == 1)
	report("the warning names it", 'no action "dsah"' in "".join(warnings()))
	jump.get_node("Dash").action = "jump"
	await settle()
	report("the warning goes away", warnings().is_empty())

	jump.preset = LeewayJump.PRESET_PRECISE
	EditorInterface.save_scene_as("user://edited.tscn", false)
	report(
		"a preset is saved",
		"buffer_time = 0.05" in FileAccess.get_file_as_string("user://edited.tscn")
	)

	await check_arc_preview()
	await check_move_list()

	EditorInterface.get_script_editor().goto_help("class_name:LeewayJump")
	await settle()
	var help = "".join(find("RichTextLabel").map(func(label): return label.get_parsed_text()))
	report("class help", "A forgiving jump" in help and "Decides one physics tick" in help)
	report("help for generated properties", "It takes 0 to 5 s" in help)
	print("finished")
	get_tree().quit()


func check_arc_preview():
	EditorInterface.open_scene_from_path("res://character.tscn")
	await settle()
	var character = EditorInterface.get_edited_scene_root()
	var jump = character.get_child(0)
	character.position = Vector2(50, 200)
	jump.arc.height = 80
	await settle()
	var lines = jump.find_children("*", "Line2D", true, false)
	var tops = lines.map(
		func(line):
			var heights = Array(line.points).map(func(point): return line.to_global(point).y)
			return roundi(heights.min())
	)
	report("the arc is drawn from a 2D character", tops == [120, 168])
	var body = Node3D.new()
	body.position.y = 3
	character.add_child(body)
	jump.reparent(body)
	await settle()
	var meshes = jump.find_children("*", "MeshInstance3D", true, false)
	tops = meshes.map(func(mesh): return roundi((mesh.global_transform * mesh.get_aabb()).end.y))
	report("the arc is drawn from a 3D character", tops == [83, 35])
	var arc = jump.arc
	jump.arc = LeewayArc.new()
	jump.arc.resource_path = "res://character.tscn::as_the_inspector_names_it"
	await settle()
	report("a new arc in 3D is a metre high", [jump.arc.height, arc.height] == [1.0, 80.0])
	jump.arc = arc
	jump.reparent(character)
	jump.owner = character
	EditorInterface.save_scene_as("user://drawn.tscn", false)
	var stored = FileAccess.get_file_as_string("user://drawn.tscn")
	report("the drawing is not saved", stored.count("[node") == 2 and "height = 80" in stored)


func check_move_list():
	EditorInterface.open_scene_from_path("res://fighter.tscn")
	await settle()
	var list = EditorInterface.get_edited_scene_root().moves
	list[0].pattern = "jump"
	for case in [["jump + kuk", '"kuk"'], ["hold jump", ""]]:
		list[1].pattern = case[0]
		await settle()
		var text = "".join(warnings("In the list"))
		report("the warning for " + case[0], (case[1] in text) if case[1] else text.is_empty())


func settle():
	await get_tree().create_timer(1.2).timeout


func find(type):
	return EditorInterface.get_base_control().find_children("*", type, true, false)


func warnings(about = "input map"):
	var found = []
	for tree in find("Tree"):
		var item = tree.get_root() if tree.is_visible_in_tree() else null
		while item:
			for index in item.get_button_count(0):
				found.append(item.get_button_tooltip_text(0, index).replace("\n", " "))
			item = item.get_next_in_tree()
	return found.filter(func(text): return about in text)


func report(test, passed):
	print("test\t%s\t%s" % [test, "" if passed else "the editor disagrees"])
