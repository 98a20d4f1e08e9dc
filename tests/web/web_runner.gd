extends "runner.gd"
## Replays tape.txt from the page's folder, and prints the results, since a page has no files.

const LINES_AT_ONCE = 100


func run(_arguments):
	var request = HTTPRequest.new()
	add_child(request)
	request.download_chunk_size = 1 << 24
	request.request(JavaScriptBridge.eval("new URL('tape.txt', location).href"))
	var reply = await request.request_completed
	var tape = FileAccess.open("/tmp/tape.txt", FileAccess.WRITE)
	tape.store_buffer(reply[3])
	tape.close()
	await super.run(["/tmp/tape.txt", "/tmp/results.txt"])
	var results = FileAccess.get_file_as_string("/tmp/results.txt").split("\n")
	for start in range(0, results.size(), LINES_AT_ONCE):
		print("results\t", "\t".join(results.slice(start, start + LINES_AT_ONCE)))
