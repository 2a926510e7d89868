"use strict";
let node_path = require("node:path");
const require_hook = require("./hook.js");
const require_log = require("./log.js");
const textsSchema = require_hook.union([require_hook.string(), require_hook.array(require_hook.object({ text: require_hook.optionalText }))]);
const blockSchema = require_hook.object({
	type: require_hook.string(),
	text: require_hook.optionalText,
	id: require_hook.optionalText,
	name: require_hook.optionalText,
	input: require_hook.optional(require_hook.unknown()),
	tool_use_id: require_hook.optionalText,
	is_error: require_hook.nullish(require_hook.boolean()),
	content: require_hook._catch(textsSchema, "")
});
const resultSchema = require_hook.object({
	stdout: require_hook.optionalText,
	stderr: require_hook.optionalText,
	interrupted: require_hook.nullish(require_hook.boolean()),
	returnCodeInterpretation: require_hook.optionalText,
	persistedOutputPath: require_hook.optionalText,
	backgroundTaskId: require_hook.optionalText,
	agentId: require_hook.optionalText
});
const rowSchema = require_hook.object({
	timestamp: require_log.timeSchema,
	cwd: require_hook.optionalText,
	entrypoint: require_hook.optionalText,
	isMeta: require_hook.nullish(require_hook.boolean()),
	isCompactSummary: require_hook.nullish(require_hook.boolean()),
	message: require_hook.object({ content: require_hook.union([require_hook.string(), require_hook.array(blockSchema)]) }),
	toolUseResult: require_hook._catch(resultSchema, {})
});
const commandSchema = require_hook.object({ command: require_hook.string() });
const editSchema = require_hook.object({
	file_path: require_hook.optionalText,
	notebook_path: require_hook.optionalText
});
const SHELLS = new Set(["Bash", "PowerShell"]);
const EDITORS = new Set([
	"Edit",
	"MultiEdit",
	"Write",
	"NotebookEdit"
]);
const DELEGATORS = new Set(["Agent", "Task"]);
const KNOWN_BLOCKS = /^(?:text|tool_use|(?:redacted_)?thinking|server_tool_use|web_\w+)$/;
function textOf(content) {
	return typeof content === "string" ? content : content.flatMap(({ text }) => text ?? []).join("\n");
}
function readNotice(log, notice, at) {
	const field = (name) => new RegExp(`<${name}>(.*)</${name}>`).exec(notice)?.[1];
	const id = field("tool-use-id") ?? "";
	const exit = /exit code (\d+)\)?$/.exec(field("summary") ?? "")?.[1];
	if (log.commands.get(id)?.ending !== null) return;
	log.ended(id, {
		at,
		exit: exit === void 0 ? "unknown" : Number(exit),
		output: "",
		outputFile: field("output-file")
	});
}
function readEnding(log, id, block, { timestamp: at, toolUseResult: result }) {
	const text = textOf(block.content);
	if (!block.is_error) {
		if (result.backgroundTaskId) return;
		const output = typeof result.stdout === "string" ? `${result.stdout}\n${result.stderr ?? ""}` : text;
		const exit = result.interrupted ? "stopped" : result.returnCodeInterpretation ? "unknown" : 0;
		log.ended(id, {
			at,
			exit,
			output,
			outputFile: result.persistedOutputPath ?? void 0
		});
		return;
	}
	const [heading, exit] = /^(?:Error: )?Exit code (\d+)\n?/.exec(text) ?? [];
	if (heading !== void 0) log.ended(id, {
		at,
		exit: Number(exit),
		output: text.slice(heading.length)
	});
	else if (/timed out|interrupted|aborted/i.test(text)) log.ended(id, {
		at,
		exit: "stopped",
		output: text
	});
	else log.commands.delete(id);
}
function reader(log) {
	const editing = new Map();
	function readCall({ type, id: given, name, input }, at) {
		const id = given ?? "";
		if (!KNOWN_BLOCKS.test(type) || DELEGATORS.has(name ?? "")) log.unseen.set(id, at);
		else if (type !== "tool_use") return;
		else if (SHELLS.has(name ?? "")) log.started(id, commandSchema.parse(input).command, at);
		else if (EDITORS.has(name ?? "")) editing.set(id, Object.values(editSchema.parse(input)).find(Boolean) ?? "");
		else log.usedOtherTool(id, name ?? "", input, at);
	}
	function readResult(block, row) {
		const id = block.tool_use_id ?? "";
		const [path, { agentId }] = [editing.get(id), row.toolUseResult];
		if (path !== void 0) log.edited([path], row.timestamp, block.is_error === true);
		if (log.commands.has(id)) readEnding(log, id, block, row);
		if (!agentId) return;
		log.subagents.add(agentId);
		log.unseen.delete(id);
	}
	function readUser(row, blocks) {
		const results = blocks.filter(({ type }) => type === "tool_result");
		for (const block of results) readResult(block, row);
		if (results.length > 0) return;
		const text = textOf(row.message.content);
		if (text.startsWith("<bash-") || row.isCompactSummary && log.isAtRest === null) log.unseen.set("user", row.timestamp);
		if (text.startsWith("<task-notification>")) readNotice(log, text, row.timestamp);
		if (row.isMeta || row.isCompactSummary || text.startsWith("<task-notification>")) log.resumed();
		else log.prompted(row.timestamp);
	}
	function readAssistant({ message, timestamp }, blocks) {
		const callsTools = blocks.some(({ type }) => type === "tool_use");
		log.said(textOf(message.content), callsTools);
		for (const block of blocks) readCall(block, timestamp);
	}
	return (given) => {
		if (given.type === "queue-operation" && typeof given.content === "string") readNotice(log, given.content, require_log.timeSchema.parse(given.timestamp));
		if (given.type !== "user" && given.type !== "assistant") return;
		const row = rowSchema.parse(given);
		const { content } = row.message;
		const blocks = typeof content === "string" ? [] : content;
		log.folder = row.cwd ?? log.folder;
		if (row.entrypoint) log.isHeadless = row.entrypoint.startsWith("sdk-");
		if (given.type === "user") readUser(row, blocks);
		else readAssistant(row, blocks);
	};
}
const format = {
	reader,
	subagentFile(parent, id) {
		const isNested = (0, node_path.basename)((0, node_path.dirname)(parent)) === "subagents";
		return (0, node_path.join)(isNested ? (0, node_path.dirname)(parent) : (0, node_path.join)(parent.replace(/\.jsonl$/, ""), "subagents"), `agent-${id}.jsonl`);
	}
};
exports.format = format;
