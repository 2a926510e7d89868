"use strict";
let node_child_process = require("node:child_process");
let node_path = require("node:path");
const TIMEOUT_MS = 6e4;
const MAX_OUTPUT_BYTES = 67108864;
const KEPT_VARIABLES = /^(?:PATH|PATHEXT|HOME|SYSTEMROOT|LD_LIBRARY_PATH|(?:PYENV|ASDF|MISE)_\w+)$/i;
function askInterpreter(program, args, input) {
	const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => KEPT_VARIABLES.test(name)));
	const options = {
		cwd: (0, node_path.dirname)(process.execPath),
		env,
		timeout: TIMEOUT_MS,
		maxBuffer: MAX_OUTPUT_BYTES,
		windowsHide: true
	};
	return new Promise((resolve) => {
		(0, node_child_process.execFile)(program, args, options, (error, stdout, stderr) => resolve({
			succeeded: !error,
			stdout,
			stderr
		})).stdin?.on("error", () => void 0).end(input);
	});
}
Object.defineProperty(exports, "askInterpreter", {
	enumerable: true,
	get: function() {
		return askInterpreter;
	}
});
