"use strict";
let node_path = require("node:path");
const require_prose = require("./prose.js");
const require_hook = require("./hook.js");
const MAX_OUTPUT = 4e6;
const MAX_COMMANDS = 1e3;
const RUNNING_WORDS = /\b(?:tests?|run|exec(?:ute)?|bash|sh|shell|terminal|command|checks?|lint|build|diagnostics?|ci|pipelines?|workflows?|monitor|repl|script)\b/;
const CHANGING_WORDS = /\b(?:create|write|edit|update|replace|insert|add|delete|remove|rename|move|apply|post|merge)\b/;
const PLANNING_WORDS = /\b(?:todos?|tasks?|plan|topic)\b/;
var Log = class {
	folder;
	isHeadless = false;
	prompts = [];
	commands = new Map();
	edits = [];
	unseen = new Map();
	lastToolEffect = null;
	subagents = new Set();
	message = null;
	isAtRest = null;
	withOutput = new Set();
	outputLength = 0;
	constructor(folder) {
		this.folder = folder;
	}
	prompted(at) {
		this.prompts.push(at);
		this.resumed();
	}
	resumed() {
		this.message = null;
		this.isAtRest &&= false;
	}
	said(text, callsTools) {
		if (this.isAtRest === null && this.prompts.length === 0) this.unseen.set("the beginning", 0);
		if (text?.trim()) this.message = text;
		this.isAtRest = !callsTools;
	}
	started(id, line, at, folder) {
		this.commands.set(id, {
			line,
			folder: (0, node_path.resolve)(this.folder, folder ?? ""),
			startedAt: at,
			ending: null
		});
		for (const [oldest, { startedAt }] of this.commands) {
			if (this.commands.size <= MAX_COMMANDS) break;
			this.commands.delete(oldest);
			this.unseen.set("forgotten commands", startedAt);
		}
	}
	ended(id, ending) {
		const command = this.commands.get(id);
		if (command === void 0) return;
		command.ending = ending;
		this.withOutput.add(ending);
		this.outputLength += ending.output.length;
		for (const oldest of this.withOutput) {
			if (this.outputLength <= MAX_OUTPUT) break;
			this.outputLength -= oldest.output.length;
			this.withOutput.delete(oldest);
			Object.assign(oldest, {
				exit: "unknown",
				output: ""
			});
		}
	}
	edited(paths, at, hasFailed) {
		for (const path of paths) this.edits.push({
			file: (0, node_path.resolve)(this.folder, path),
			at,
			hasFailed
		});
	}
	usedOtherTool(id, name, input, at) {
		const takesCode = typeof input === "object" && [
			"command",
			"cmd",
			"code"
		].some((key) => key in (input ?? {}));
		const words = require_prose.nameWords(name).join(" ");
		if (takesCode || RUNNING_WORDS.test(words)) this.unseen.set(id, at);
		if (CHANGING_WORDS.test(words) && !PLANNING_WORDS.test(words)) this.lastToolEffect = at;
	}
};
const timeSchema = require_hook.pipe(require_hook.pipe(require_hook.string(), require_hook.transform((text) => Date.parse(text))), require_hook.number());
Object.defineProperty(exports, "Log", {
	enumerable: true,
	get: function() {
		return Log;
	}
});
Object.defineProperty(exports, "timeSchema", {
	enumerable: true,
	get: function() {
		return timeSchema;
	}
});
