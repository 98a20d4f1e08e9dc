@tool
extends EditorExportPlugin
## Warns of an export in which Leeway would not load, and says what to change.

const PROCESSORS: Array[String] = [
	"x86_32", "x86_64", "arm32", "arm64", "rv64", "ppc64", "loongarch64", "wasm32"
]
## EditorExportPlatform.EXPORT_MESSAGE_WARNING, which Godot 4.3 lacks.
const WARNING: int = 2


func _get_name() -> String:
	return "Leeway"


func _export_file(path: String, _type: String, features: PackedStringArray) -> void:
	var manifest: ConfigFile = ConfigFile.new()
	if path.get_file() != "leeway.gdextension" or manifest.load(path) != OK:
		return
	if "web" in features and not get_option(&"variant/extensions_support"):
		_warn("Turn on Extensions Support in this export preset.")
	var libraries: PackedStringArray = manifest.get_section_keys("libraries")
	var shared: Array = Array(features).filter(
		func(tag: String) -> bool: return tag not in PROCESSORS
	)
	for processor: String in PROCESSORS:
		if processor in features and not _has_library(libraries, shared + [processor]):
			_warn(_advice(libraries, shared + [processor]))


func _has_library(libraries: PackedStringArray, features: Array) -> bool:
	for tags: String in libraries:
		if Array(tags.split(".")).all(features.has):
			return true
	return false


## The processor is the last of the features.
func _advice(libraries: PackedStringArray, features: Array) -> String:
	if _has_library(libraries, features + ["single"]):
		return "Export from a single-precision Godot, with the feature tag `single`."
	var known: String = ", ".join(libraries).replace(".single", "")
	return (
		(
			"This copy of the addon has no library for this system on %s, only for %s. Choose one"
			+ " of those in the export preset, or install a leeway-godot.zip that has yours."
		)
		% [features.back(), known]
	)


func _warn(advice: String) -> void:
	var message: String = "Leeway will not load in this export. " + advice
	if has_method(&"get_export_platform"):
		var platform: Object = call(&"get_export_platform")
		platform.call(&"add_message", WARNING, "Leeway", message)
	else:
		push_warning(message)
