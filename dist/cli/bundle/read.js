"use strict";
let node_fs = require("node:fs");
let node_timers_promises = require("node:timers/promises");
const require_start = require("./start.js");
const require_hook = require("./hook.js");
const require_log = require("./log.js");
const PATIENCE_MS = 3e3;
const POLL_MS = 25;
const NEWLINE = 10;
const TAIL_BYTES = 2 * require_start.MAX_TEXT_BYTES;
async function readLines(file, start, onLine) {
	let open = [];
	let [read, lineStart] = [start, start];
	for await (const chunk of (0, node_fs.createReadStream)(file, {
		start,
		highWaterMark: require_start.MAX_TEXT_BYTES
	})) {
		let from = 0;
		for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, from)) {
			onLine(Buffer.concat([...open, chunk.subarray(from, end)]).toString());
			open = [];
			from = end + 1;
			lineStart = read + from;
		}
		open.push(chunk.subarray(from));
		read += chunk.length;
	}
	return [Buffer.concat(open).toString(), lineStart];
}
async function readLog(source, start, isWhole) {
	const log = new require_log.Log(source.folder);
	const take = source.format.reader(log);
	let isInLine = start > 0;
	const onLine = (line) => {
		if (!isInLine && line.trim() !== "") take(JSON.parse(line.trim()));
		isInLine = false;
	};
	let deadline;
	for (let offset = start;; await (0, node_timers_promises.setTimeout)(POLL_MS)) {
		if (require_hook.transcriptSize(source.file) === null) return "is missing";
		let rest;
		try {
			[rest, offset] = await readLines(source.file, offset, onLine);
		} catch (error) {
			return error instanceof SyntaxError && log.isAtRest !== null ? "is cut off" : "is of an unknown shape";
		}
		try {
			onLine(rest);
			offset += Buffer.byteLength(rest);
			rest = "";
		} catch {}
		if (rest === "" && isWhole(log)) return log;
		deadline ??= Date.now() + PATIENCE_MS;
		if (Date.now() < deadline) continue;
		if (log.isAtRest === null && log.prompts.length === 0) return "is of an unknown shape";
		return rest === "" ? "lags behind" : "is cut off";
	}
}
async function readOwnLog(protocol, event, bytes) {
	const size = require_hook.transcriptSize(event.transcript);
	if (event.transcript === null || size === null) return "is missing";
	if (protocol.transcriptFormat === void 0) return "is of an unknown shape";
	const source = {
		format: await protocol.transcriptFormat(),
		file: event.transcript,
		folder: event.folders[0] ?? "."
	};
	const squeezed = (text) => text?.replace(/\s+/g, "") ?? "";
	const endsWithStop = ({ isAtRest, message }) => isAtRest === true && (!event.text || squeezed(event.text).endsWith(squeezed(message)));
	const log = await readLog(source, Math.max(0, size - bytes), endsWithStop);
	return typeof log === "string" ? log : [log, source];
}
async function finalMessage(protocol, event) {
	const own = await readOwnLog(protocol, event, TAIL_BYTES);
	return typeof own === "string" ? null : own[0].message;
}
async function readTranscript(protocol, event) {
	const own = await readOwnLog(protocol, event, Number.POSITIVE_INFINITY);
	if (typeof own === "string") return own;
	const [{ isHeadless, prompts }, source] = own;
	const logs = new Map([[source.file, own[0]]]);
	let lastUnseen = null;
	for (const [parent, { subagents, unseen }] of logs) {
		for (const at of unseen.values()) lastUnseen = Math.max(lastUnseen ?? at, at);
		for (const id of subagents) {
			const file = source.format.subagentFile?.(parent, id) ?? "";
			const log = logs.get(file) ?? await readLog({
				...source,
				file
			}, 0, ({ isAtRest }) => isAtRest !== null);
			if (typeof log === "string") lastUnseen = Date.now();
			else logs.set(file, log);
		}
	}
	const all = [...logs.values()];
	return {
		isHeadless,
		isSubagent: event.isSubagent,
		prompts,
		commands: all.flatMap((log) => [...log.commands.values()]).sort((one, other) => one.startedAt - other.startedAt),
		edits: all.flatMap((log) => log.edits),
		lastUnseen,
		lastToolEffect: Math.max(...all.map((log) => log.lastToolEffect ?? 0)) || null
	};
}
exports.finalMessage = finalMessage;
exports.readTranscript = readTranscript;
