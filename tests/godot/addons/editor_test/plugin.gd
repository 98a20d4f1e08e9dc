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
	report("ranges and units", hints.buffer_time.ends_with("suffix:s"))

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

	EditorInterface.get_script_editor().goto_help("class_name:LeewayJump")
	await settle()
	var help = "".join(find("RichTextLabel").map(func(label): return label.get_parsed_text()))
	report("class help", "A forgiving jump" in help and "Decides one physics tick" in help)
	print("finished")
	get_tree().quit()


func settle():
	await get_tree().create_timer(1.0).timeout


func find(type):
	return EditorInterface.get_base_control().find_children("*", type, true, false)


func warnings():
	var found = []
	for tree in find("Tree"):
		var item = tree.get_root() if tree.is_visible_in_tree() else null
		while item:
			for index in item.get_button_count(0):
				found.append(item.get_button_tooltip_text(0, index).replace("\n", " "))
			item = item.get_next_in_tree()
	return found.filter(func(text): return "input map" in text)


func report(test, passed):
	print("test\t%s\t%s" % [test, "" if passed else "the editor disagrees"])
