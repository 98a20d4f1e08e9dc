extends RefCounted
## What an overlay has counted and tuned, which outlives the character and the scene, and its files.

const Playtest = preload("overlay_playtest.gd")
const FOLDER: String = "user://leeway"
const EXTENSION: String = "playtest"
## Far above a playtest's size.
const LARGEST_FILE: int = 1 << 20
const META: StringName = &"_leeway_playtests"

var tuner: LeewayTuner = LeewayTuner.new()
## The windows that were changed through the overlay.
var tuned: Dictionary = {}

var _file: String = _new_file_name()
var _others: LeewayTuner


## The playtest of the overlay at this one's path. The tree's root keeps it.
static func of(overlay: Node) -> Playtest:
	var root: Window = overlay.get_tree().root
	var all: Dictionary = root.get_meta(META, {})
	root.set_meta(META, all)
	return all.get_or_add(_path_of(overlay), Playtest.new())


## Starts a new playtest. One that was saved stays.
func clear() -> void:
	tuner.reset()
	_file = _new_file_name()


## Writes this playtest to its file, and says what happened.
func save() -> String:
	DirAccess.make_dir_recursive_absolute(FOLDER)
	var path: String = ProjectSettings.globalize_path(FOLDER.path_join(_file))
	var file: FileAccess = FileAccess.open(path, FileAccess.WRITE)
	var error: Error = FileAccess.get_open_error()
	if file:
		file.store_buffer(tuner.save())
		file.flush()
		error = file.get_error()
	return "Cannot save %s: %s" % [path, error_string(error)] if error else "Saved " + path


func is_merged() -> bool:
	return _others != null


## Starts or stops counting the other playtests in the folder, and says what happened.
func set_merged(on: bool) -> String:
	_others = LeewayTuner.new() if on else null
	if not on:
		return ""
	DirAccess.make_dir_recursive_absolute(FOLDER)
	var merged: int = 0
	var refused: PackedStringArray = []
	for file_name: String in DirAccess.get_files_at(FOLDER):
		if file_name == _file or file_name.get_extension().to_lower() != EXTENSION:
			continue
		var file: FileAccess = FileAccess.open(FOLDER.path_join(file_name), FileAccess.READ)
		var other: LeewayTuner = LeewayTuner.new()
		if file and other.load(file.get_buffer(mini(file.get_length(), LARGEST_FILE))):
			_others.merge(other)
			merged += 1
		else:
			refused.append(file_name)
	var text: String = "Merged %d from %s" % [merged, ProjectSettings.globalize_path(FOLDER)]
	return text + ". Not a playtest: " + ", ".join(refused) if refused else text


## This playtest, with the others if they are merged.
func all_counts() -> LeewayTuner:
	if not _others:
		return tuner
	var all: LeewayTuner = LeewayTuner.new()
	all.merge(tuner)
	all.merge(_others)
	return all


## A node that was given no name gets a new number each time, so its index stands for it.
static func _path_of(node: Node) -> String:
	var own: String = str(node.get_index()) if node.name.begins_with("@") else String(node.name)
	return _path_of(node.get_parent()).path_join(own) if node.get_parent() else ""


static func _new_file_name() -> String:
	var date: String = Time.get_datetime_string_from_system().replace(":", "-")
	return "%s-%08x.%s" % [date, RandomNumberGenerator.new().randi(), EXTENSION]
