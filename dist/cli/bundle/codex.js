"use strict";
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_url = require("node:url");
const require_hook = require("./hook.js");
const require_log = require("./log.js");
const textsSchema = require_hook.nullish(require_hook.array(require_hook.object({ text: require_hook.optionalText })));
const rowSchema = require_hook.object({
	timestamp: require_log.timeSchema,
	payload: require_hook.looseObject({
		type: require_hook.optionalText,
		started_at_ms: require_hook.nullish(require_hook.number())
	})
});
const sessionSchema = require_hook.object({
	cwd: require_hook.optionalText,
	originator: require_hook.optionalText,
	forked_from_id: require_hook.optionalText
});
const messageSchema = require_hook.object({
	role: require_hook.optionalText,
	content: textsSchema
});
const callSchema = require_hook.object({
	call_id: require_hook.optionalText,
	name: require_hook.optionalText,
	arguments: require_hook.optional(require_hook.unknown()),
	input: require_hook.optionalText
});
const outputSchema = require_hook.object({
	call_id: require_hook.string(),
	output: require_hook.unknown()
});
const startSchema = require_hook.object({
	cmd: require_hook.string(),
	workdir: require_hook.optionalText
});
const itemSchema = require_hook.looseObject({
	type: require_hook.string(),
	id: require_hook.optionalText,
	status: require_hook.optionalText
});
const commandSchema = require_hook.object({
	command: require_hook.array(require_hook.string()),
	cwd: require_hook.optionalText,
	exit_code: require_hook.nullish(require_hook.number()),
	aggregated_output: require_hook.optionalText
});
const changeSchema = require_hook.object({ changes: require_hook.record(require_hook.string(), require_hook.unknown()) });
const delegationSchema = require_hook.object({ receiver_thread_ids: require_hook.array(require_hook.string()) });
const PATCHED_FILE = /^\*\*\* (?:Add|Update|Delete) File: (.+)$/gm;
function textOf(message) {
	return (messageSchema.parse(message).content ?? []).map(({ text }) => text ?? "").join("");
}
function readCommand(log, id, item, startedAt, at) {
	const { command, cwd, exit_code: exit, aggregated_output: output } = commandSchema.parse(item);
	const isInShell = /^(?:-l?c|-Command|\/c)$/i.test(command.at(-2) ?? "");
	const line = command.slice(isInShell ? -1 : 0).join(" ");
	log.started(id, line, startedAt, cwd?.startsWith("file:") ? (0, node_url.fileURLToPath)(cwd) : cwd);
	log.ended(id, {
		at,
		exit: (exit ?? 0) < 0 ? "stopped" : exit ?? "unknown",
		output: output ?? ""
	});
}
function readItem(log, given, startedAt, at) {
	const item = itemSchema.parse(given);
	const id = item.id ?? `${at} ${log.commands.size}`;
	const { type, status } = item;
	if (type === "UserMessage") log.prompted(at);
	else if (type === "HookPrompt") log.resumed();
	else if (type === "AgentMessage") log.said(textOf(item), false);
	else if (status === "declined" && type === "CommandExecution") log.commands.delete(id);
	else if (type === "CommandExecution") readCommand(log, id, item, startedAt, at);
	else if (type === "FileChange") log.edited(Object.keys(changeSchema.parse(item).changes), at, status === "failed" || status === "declined");
	else if (type === "CollabAgentToolCall") {
		log.unseen.delete(id);
		for (const thread of delegationSchema.parse(item).receiver_thread_ids) log.subagents.add(thread);
	} else log.usedOtherTool(id, `${type} ${item.tool}`, item, at);
}
function argumentsOf(text) {
	try {
		return JSON.parse(String(text));
	} catch {
		return null;
	}
}
function reader(log) {
	const patching = new Map();
	function readCall(payload, at) {
		const { call_id, name, arguments: text, input } = callSchema.parse(payload);
		const [id, given] = [call_id ?? "", argumentsOf(text)];
		const start = name === "exec_command" ? startSchema.safeParse(given).data : void 0;
		log.said(null, true);
		if (start) log.started(id, start.cmd, at, start.workdir);
		else if (name === "spawn_agent") log.unseen.set(id, at);
		else if (name !== "apply_patch") log.usedOtherTool(id, name ?? String(payload.type), given, at);
		else patching.set(id, [...(input ?? "").matchAll(PATCHED_FILE)].map(([, path = ""]) => path));
	}
	function readResponse(payload, at) {
		const type = String(payload.type);
		if (type === "message" && payload.role === "assistant") log.said(textOf(payload), false);
		if (type.endsWith("_call")) readCall(payload, at);
		if (type !== "custom_tool_call_output") return;
		const { call_id: id, output } = outputSchema.parse(payload);
		if (/^apply_patch .*failed/.test(String(output))) log.edited(patching.get(id) ?? [], at, true);
	}
	return (row) => {
		if (row.type !== "session_meta" && row.type !== "event_msg" && row.type !== "response_item") return;
		const { timestamp: at, payload } = rowSchema.parse(row);
		if (row.type === "response_item") readResponse(payload, at);
		else if (payload.type === "item_completed") readItem(log, payload.item, payload.started_at_ms ?? at, at);
		else if (row.type === "session_meta") {
			const { cwd, originator, forked_from_id: fork } = sessionSchema.parse(payload);
			log.folder = cwd ?? log.folder;
			log.isHeadless = originator === "codex_exec";
			if (fork) log.unseen.set(fork, at);
		}
	};
}
const format = {
	reader,
	subagentFile(parent, id) {
		const folder = parent.replace(/(?:[/\\]\d{4}[/\\]\d\d[/\\]\d\d)?[/\\][^/\\]*$/, "");
		const name = (0, node_fs.readdirSync)(folder, {
			recursive: true,
			encoding: "utf8"
		}).find((path) => path.endsWith(`${id}.jsonl`));
		return name && (0, node_path.join)(folder, name);
	}
};
exports.format = format;
