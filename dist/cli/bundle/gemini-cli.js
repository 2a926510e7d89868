"use strict";
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_hook = require("./hook.js");
const require_log = require("./log.js");
const responseSchema = require_hook.object({
	id: require_hook.optionalText,
	response: require_hook.nullish(require_hook.object({ output: require_hook.optional(require_hook.unknown()) }))
});
const partsSchema = require_hook.array(require_hook.object({
	text: require_hook.optionalText,
	functionResponse: require_hook.nullish(responseSchema)
}));
const callSchema = require_hook.object({
	id: require_hook.string(),
	name: require_hook.string(),
	args: require_hook.unknown(),
	status: require_hook.string(),
	timestamp: require_hook.optional(require_log.timeSchema),
	result: require_hook._catch(partsSchema, []),
	resultDisplay: require_hook.optional(require_hook.unknown()),
	agentId: require_hook.optionalText
});
const rowSchema = require_hook.object({
	timestamp: require_log.timeSchema,
	content: require_hook.nullish(require_hook.union([require_hook.string(), partsSchema])),
	toolCalls: require_hook.nullish(require_hook.array(callSchema))
});
const commandSchema = require_hook.object({
	command: require_hook.string(),
	dir_path: require_hook.optionalText
});
const editSchema = require_hook.object({ file_path: require_hook.string() });
const FOOTER = /(?:\nExit Code: (\d+))?(\nSignal: .*)?(?:\nBackground PIDs: .*)?(?:\nProcess Group PGID: \d+)?(?:\n<\/\w+>)?\s*$/;
const UNFINISHED = /^(?:<\w+>\n)?Command (?:(moved to|is running in) (?:the )?background|was (?:automatically )?cancelled)/;
function readCommand(log, { id, args, status, result, resultDisplay }, startedAt, at) {
	const { command, dir_path: folder } = commandSchema.parse(args);
	log.started(id, command, startedAt, folder);
	const told = result[0]?.functionResponse?.response?.output;
	const [unfinished, isInBackground] = UNFINISHED.exec(String(told)) ?? [];
	if (status === "error" && told === void 0) log.commands.delete(id);
	if (typeof told !== "string" || isInBackground) return;
	const [, exit = 0, signal] = FOOTER.exec(told.slice(-500)) ?? [];
	const output = typeof resultDisplay === "string" ? resultDisplay : told.replace(/^(?:<\w+>\n)?Output: /, "");
	log.ended(id, {
		at,
		exit: unfinished || signal ? "stopped" : Number(exit),
		output
	});
}
function readCall(log, call, startedAt) {
	const { id, name, args, status, agentId, timestamp: at = startedAt } = call;
	if (name === "run_shell_command") readCommand(log, call, startedAt, at);
	else if (name === "replace" || name === "write_file") {
		const path = editSchema.safeParse(args).data?.file_path;
		if (path && /^(?:success|error|cancelled)$/.test(status)) log.edited([path], at, status !== "success");
	} else if (agentId) {
		log.subagents.add(agentId);
		log.unseen.delete(id);
	} else if (/agent/.test(name)) log.unseen.set(id, at);
	else log.usedOtherTool(id, name, args, at);
}
function reader(log) {
	const calls = new Set();
	return (row) => {
		if (row.type !== "user" && row.type !== "gemini") return;
		const { timestamp: at, content, toolCalls } = rowSchema.parse(row);
		const parts = typeof content === "string" ? [{
			text: content,
			functionResponse: null
		}] : content ?? [];
		if (row.type === "gemini") {
			log.said(parts.map(({ text }) => text ?? "").join(""), Boolean(toolCalls?.length));
			for (const call of toolCalls ?? []) {
				calls.add(call.id);
				readCall(log, call, at);
			}
			return;
		}
		const answers = parts.flatMap(({ functionResponse }) => functionResponse ?? []);
		if (answers.length === 0) log.prompted(at);
		else if (!answers.some(({ id }) => calls.has(id ?? ""))) log.unseen.set("an answer without a call", at);
	};
}
const format = {
	reader,
	subagentFile: (parent, id) => ["", ...(0, node_fs.readdirSync)((0, node_path.dirname)(parent))].map((name) => (0, node_path.join)((0, node_path.dirname)(parent), name, `${id}.jsonl`)).find(node_fs.existsSync)
};
exports.format = format;
