"use strict";
const require_hook = require("./hook.js");
const require_log = require("./log.js");
const rowSchema = require_hook.object({
	timestamp: require_log.timeSchema,
	agentId: require_hook.optionalText,
	data: require_hook.looseObject({})
});
const sessionSchema = require_hook.object({ context: require_hook.nullish(require_hook.object({ cwd: require_hook.optionalText })) });
const messageSchema = require_hook.object({
	content: require_hook.optionalText,
	toolRequests: require_hook.nullish(require_hook.array(require_hook.object({ toolCallId: require_hook.string() })))
});
const startSchema = require_hook.object({
	toolCallId: require_hook.string(),
	toolName: require_hook.string(),
	arguments: require_hook._catch(require_hook.looseObject({
		command: require_hook.optionalText,
		path: require_hook.optionalText,
		shellId: require_hook.optionalText
	}), {})
});
const endSchema = require_hook.object({
	toolCallId: require_hook.string(),
	success: require_hook.nullish(require_hook.boolean()),
	shellExecution: require_hook.nullish(require_hook.object({ exitCode: require_hook.nullish(require_hook.number()) })),
	fileEdits: require_hook.nullish(require_hook.array(require_hook.object({ path: require_hook.string() }))),
	result: require_hook.nullish(require_hook.object({ content: require_hook.optionalText }))
});
const SHELL_TOOL = /^(?:(read|stop|list|write)_)?(?:bash|powershell)$/;
const EXITED = /\n?<shellId: (\S+) completed with exit code (\d+)>\s*$/;
const STILL_RUNS = /shellId: ([^\s>]+)[^<>]*>\s*$/;
const PUT_ASIDE = /^Output too large.*? Saved to: (.+)/;
function reader(log) {
	const editing = new Map();
	const reading = new Set();
	const shells = new Map();
	function readStart(data, at) {
		const { toolCallId: id, toolName: name, arguments: input } = startSchema.parse(data);
		const [isShell, action] = SHELL_TOOL.exec(name) ?? [];
		log.unseen.delete(id);
		if (action) reading.add(id);
		else if (isShell) log.started(id, require_hook.string().parse(input.command), at);
		else if (/^(?:edit|create|str_replace\w*)$/.test(name)) editing.set(id, input.path ?? "");
		else log.usedOtherTool(id, name, input, at);
	}
	function readEnd(data, at) {
		const { toolCallId: id, success, shellExecution, fileEdits, result } = endSchema.parse(data);
		const path = editing.get(id);
		log.edited(fileEdits?.map((edit) => edit.path) ?? (path && !success ? [path] : []), at, success === false);
		if (!log.commands.has(id) && !reading.has(id)) return;
		const content = result?.content ?? "";
		const [footer = "", shell = "", shown] = EXITED.exec(content) ?? [];
		const exit = shellExecution?.exitCode ?? shown;
		if (exit !== void 0) {
			const output = content.slice(0, content.length - footer.length);
			const ending = {
				at,
				exit: Number(exit),
				output,
				outputFile: PUT_ASIDE.exec(output)?.[1]
			};
			log.ended(reading.has(id) ? shells.get(shell) ?? "" : id, ending);
			shells.delete(shell);
		} else if (success === false) log.commands.delete(id);
		else if (!reading.has(id)) shells.set(STILL_RUNS.exec(content)?.[1] ?? "", id);
	}
	function readMessage(data, at, isOwn) {
		const { content, toolRequests } = messageSchema.parse(data);
		if (isOwn) log.said(content, Boolean(toolRequests?.length));
		for (const { toolCallId } of toolRequests ?? []) log.unseen.set(toolCallId, at);
	}
	return (row) => {
		if (!/^(?:session\.start|(?:user|assistant)\.message|tool\.execution_\w+|hook\.end)$/.test(String(row.type))) return;
		const { timestamp: at, agentId, data } = rowSchema.parse(row);
		if (row.type === "session.start") log.folder = sessionSchema.parse(data).context?.cwd ?? log.folder;
		if (row.type === "tool.execution_start") readStart(data, at);
		if (row.type === "tool.execution_complete") readEnd(data, at);
		if (row.type === "assistant.message") readMessage(data, at, !agentId);
		if (row.type === "user.message" && !agentId) log.prompted(at);
		if (row.type === "hook.end" && data.hookType === "agentStop" && !agentId) log.resumed();
	};
}
const format = { reader };
exports.format = format;
