"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_string_decoder = require("node:string_decoder");
const require_gate = require("./gate.js");
const require_start = require("./start.js");
const require_command = require("./command.js");
const require_results = require("./results.js");
var configured_command_exports = require_rolldown_runtime.__exportAll({ runConfigured: () => runConfigured });
const NOT_STARTED = new Set([
	126,
	127,
	9009
]);
const MISSING_TOOL = /python[\d.]*(\.exe)?: No module named |is not recognized as an internal or external command|Missing script: |No rule to make target [`'](test|lint|build|check|typecheck)'/;
const LONGEST_LINE = 65536;
const MOST_SHOWN_BYTES = 16777216;
function lineWriter(onLine) {
	const decoder = new node_string_decoder.StringDecoder();
	let open = "";
	let size = 0;
	return {
		write(chunk) {
			if (size > MOST_SHOWN_BYTES) return;
			size += chunk.length;
			const lines = decoder.write(chunk).split("\n");
			lines[0] = open.length > LONGEST_LINE ? open : open + lines[0];
			open = lines.pop() ?? "";
			for (const line of lines) onLine(line.replace(/\r$/, ""));
			if (size > MOST_SHOWN_BYTES) open = `The output after ${require_start.inMegabytes(MOST_SHOWN_BYTES)} was read, but is not shown.`;
		},
		end: () => open !== "" && onLine(open)
	};
}
function outcomeOf(name, { exitCode, excerpt, timedOut }, timeoutSeconds) {
	const outcome = {
		name,
		from: "command",
		exitCode,
		excerpt,
		url: null
	};
	if (exitCode === 0) return {
		...outcome,
		status: "passed"
	};
	if (exitCode === null) {
		const cause = timedOut ? `did not finish within ${timeoutSeconds} s (raise \`command-timeout\` if it needs longer)` : `was stopped after it had printed ${require_start.inMegabytes(require_gate.MAX_RESULT_BYTES)}, the limit`;
		return {
			...outcome,
			status: "unfinished",
			cause
		};
	}
	if (NOT_STARTED.has(exitCode) || MISSING_TOOL.test(excerpt ?? "")) return {
		...outcome,
		status: "unfinished",
		cause: "could not be started (install what it needs, or correct the setting)"
	};
	return {
		...outcome,
		status: "failed"
	};
}
async function runConfigured(run, context) {
	const { settings, secrets, launcher, onLine, progress } = context;
	const mask = require_results.outputMask(secrets);
	const lines = onLine && lineWriter((line) => onLine(mask(line)));
	const name = mask(run.command);
	const exit = await progress(`Running ${require_start.code(name)}${run.on === null ? "" : ` on ${run.on}`}`, () => require_command.runCommand({
		command: run.line ?? run.command,
		directory: run.root,
		timeoutSeconds: settings.commandTimeout,
		secrets,
		launcher,
		mergeOutput: true,
		env: {
			TURBO_FORCE: "true",
			NX_SKIP_NX_CACHE: "true",
			...run.env
		},
		onOutput(chunk) {
			lines?.write(chunk);
			run.onChunk?.(chunk);
		}
	}));
	lines?.end();
	return outcomeOf(name, exit, settings.commandTimeout);
}
Object.defineProperty(exports, "MISSING_TOOL", {
	enumerable: true,
	get: function() {
		return MISSING_TOOL;
	}
});
Object.defineProperty(exports, "configured_command_exports", {
	enumerable: true,
	get: function() {
		return configured_command_exports;
	}
});
Object.defineProperty(exports, "runConfigured", {
	enumerable: true,
	get: function() {
		return runConfigured;
	}
});
