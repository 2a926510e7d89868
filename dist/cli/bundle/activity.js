"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_path = require("node:path");
const require_start = require("./start.js");
const require_gate = require("./gate.js");
const require_prose = require("./prose.js");
const require_read_turn = require("./read-turn.js");
var activity_exports = require_rolldown_runtime.__exportAll({ activityIn: () => activityIn });
const STASH = /^git stash(?: (?!list|show|drop|clear)(?:(pop|apply)\b)?|$)/;
const SWITCH = /^git (?:checkout|switch) (?:-q |--quiet |--detach )*(?:-|\w\S*)$/;
function onOtherCode(commands) {
	const found = new Set();
	let open = null;
	for (const command of commands) for (const part of require_read_turn.partsOf(command)) {
		const [isStash, restores] = STASH.exec(part.text) ?? [];
		const switches = SWITCH.test(part.text);
		if (restores || switches) for (const earlier of open ?? []) found.add(earlier);
		if (isStash || switches) open = restores ? null : [];
		else if (!require_read_turn.isPlain(part)) open?.push(command);
	}
	return found;
}
function isUnder(path, folder) {
	return folder === "" || folder === "." || path === folder || path.startsWith(`${folder}/`);
}
function covers({ program, folder }, path, role) {
	const { ecosystem, operands } = program;
	const kind = require_prose.fileRole(path);
	if (!isUnder(path, folder) || kind !== "source" && (kind !== "test" || role === "build")) return false;
	if (ecosystem !== null && ecosystem !== "other" && ecosystem !== require_gate.ecosystemOfPath(path)) return false;
	if (operands.length === 0 || kind === "source" && role !== "lint") return true;
	return operands.some((operand) => `/${path}/`.includes(`/${operand.replace(/::.*|\/?(?:\.\.\.|\*.*)$/, "")}/`));
}
function activityIn(transcript, scene) {
	const { root, changed, turnStart, paths } = scene;
	const places = new Map();
	const placeOf = (file) => require_start.remembered(places, file, () => require_read_turn.pathIn(root, file));
	const running = transcript.commands.filter((command) => !require_read_turn.partsOf(command).every(require_read_turn.isPlain));
	const elsewhere = onOtherCode(transcript.commands);
	const commands = running.slice(-100).flatMap((command) => {
		const parts = require_read_turn.partsOf(command).filter((part) => !require_read_turn.isPlain(part));
		if (elsewhere.has(command) || parts.every(require_read_turn.showsLog) || parts.some(({ folder }) => placeOf(folder) === null)) return [];
		return [{
			command,
			programs: parts.flatMap(({ program, folder }) => program ? [{
				program,
				folder: placeOf(folder) ?? ""
			}] : [])
		}];
	});
	const edits = transcript.edits.map((edit) => ({
		...edit,
		path: placeOf(edit.file) ?? ""
	}));
	const done = edits.filter(({ hasFailed }) => !hasFailed);
	const editing = transcript.commands.filter((command) => require_read_turn.partsOf(command).some(require_read_turn.mayEdit));
	const editTimes = require_start.once(() => {
		const existing = new Set([...paths, ...changed]);
		const times = new Map();
		const note = (path, time) => times.set(path, Math.max(times.get(path) ?? 0, time));
		for (const { path, at } of done) if (existing.has(path)) note(path, at);
		for (const path of new Set([...changed, ...times.keys()])) {
			const time = require_start.statsOf((0, node_path.join)(root, path))?.mtimeMs;
			if (time === void 0) {
				note(path, editing.findLast((command) => require_read_turn.partsOf(command).some((part) => require_read_turn.mayEdit(part) && require_read_turn.namesFile(part, path)))?.startedAt ?? 0);
				continue;
			}
			const during = (command) => require_read_turn.wasRunningAt(command, time);
			const isOwnTime = time >= turnStart && !transcript.isSubagent;
			if (editing.some(during) || isOwnTime && !transcript.commands.some(during)) note(path, time);
		}
		return times;
	});
	function editedAfter({ command, programs }, role) {
		const ofRole = programs.filter(({ program }) => program.roles.includes(role));
		const checks = ofRole.length > 0 ? ofRole : programs;
		const parts = require_read_turn.partsOf(command);
		const rest = parts.slice(parts.findLastIndex(({ program }) => program === checks.at(-1)?.program) + 1);
		const isLater = (path, time) => time > (command.ending?.at ?? Number.POSITIVE_INFINITY) || require_read_turn.wasRunningAt(command, time) && rest.some((part) => require_read_turn.isPlain(part) && require_read_turn.mayEdit(part) && require_read_turn.namesFile(part, path));
		return [...editTimes()].flatMap(([path, time]) => isLater(path, time) && checks.some((check) => covers(check, path, role)) ? [path] : []);
	}
	return {
		...scene,
		commands,
		editedAfter,
		mayHaveChecked(role, time, known) {
			const isKnown = new Set(known.map(({ command }) => command));
			const later = running.filter((command) => (command.ending?.at ?? Date.now()) > time && !isKnown.has(command));
			return (transcript.lastUnseen ?? -1) >= time || later.some((command) => require_read_turn.mayCheck(command, role));
		},
		failedEdits: require_start.once(() => {
			const made = new Set(done.map(({ path }) => path));
			return [...new Set(edits.map(({ path }) => path))].filter((path) => path !== "" && !made.has(path));
		})
	};
}
Object.defineProperty(exports, "activity_exports", {
	enumerable: true,
	get: function() {
		return activity_exports;
	}
});
Object.defineProperty(exports, "isUnder", {
	enumerable: true,
	get: function() {
		return isUnder;
	}
});
