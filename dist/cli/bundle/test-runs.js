"use strict";
let node_fs = require("node:fs");
let node_path = require("node:path");
const require_start = require("./start.js");
const require_gate = require("./gate.js");
const require_configured_command = require("./configured-command.js");
const require_results = require("./results.js");
const require_prose = require("./prose.js");
const require_activity = require("./activity.js");
const require_read_turn = require("./read-turn.js");
const LONGEST_NAME = 120;
function startedAs({ words }) {
	return words.slice(Math.max(0, words.findIndex((word) => !/^\w+=/.test(word)))).join(" ");
}
function shownName(line, { secrets }) {
	return require_start.shortened(require_results.outputMask(secrets)(line), LONGEST_NAME);
}
async function judgedWith(claim, facts, { view }) {
	const [judgement] = await require_gate.pursue([require_gate.judge(claim, view.work)]).finish({
		...view.providers,
		...facts
	});
	return judgement ?? require_gate.unverifiable("The transcript does not settle it.");
}
function neverRan(what) {
	const reason = `The transcript of this conversation shows no run of ${what}. Run it now, or say that it was not run.`;
	return require_gate.contradicted(reason, [{
		path: "transcript",
		line: null,
		at: "run"
	}]);
}
function outdated(name, hasFailed, edited) {
	const ran = `${require_start.code(name)} last ${hasFailed ? "failed, and that was" : "ran"} before the latest edit of ${require_start.codeList(edited)}`;
	return require_gate.contradicted(`${ran}. Run it again, or say that it was not run since.`, [{
		path: name,
		line: null,
		at: "run"
	}, ...edited.slice(0, 1).map((path) => ({
		path,
		line: null
	}))]);
}
function unlessUnseen(judgement, { role, last, known }, { activity }) {
	const since = last === void 0 ? 0 : last.command.ending?.at ?? last.command.startedAt;
	if (judgement.verdict !== "contradicted" || !activity.mayHaveChecked(role, since, known)) return judgement;
	return require_gate.unverifiable("The agent used a script or tool that may have run it, and the transcript does not show the result.");
}
const TRUNCATED = /^\.\.\. .*truncated.* \.\.\.$|^Output too large/m;
const LEAVES_OUT = /--(?:deselect|ignore|exclude|(?:grep-)?invert)|-skip|IgnorePatterns|\bnot /;
const PARTLY_SHOWN = "The transcript holds only a part of the output, which may lack some of the counts.";
function asideOf(command) {
	const [{ folder, output } = {}, ...more] = require_read_turn.partsOf(command).filter((part) => part.program && part.output);
	const isRedirected = folder && output && more.length === 0 && !command.ending?.outputFile;
	const file = isRedirected ? (0, node_path.resolve)(folder, output) : command.ending?.outputFile;
	const stats = file === void 0 ? void 0 : require_start.statsOf(file);
	if (!stats?.isFile() || stats.size > 536870912) return null;
	return isRedirected && !require_read_turn.wasRunningAt(command, stats.mtimeMs) ? null : file ?? null;
}
function didNotStart({ command: { ending } }) {
	const output = ending?.output ?? "";
	return ending?.exit === 127 && /command not found|: not found/.test(output) || require_configured_command.MISSING_TOOL.test(output);
}
function selectionOf({ program, folder }, testFiles) {
	const whole = {
		runner: null,
		ecosystem: null,
		paths: [],
		filtered: false,
		picksTests: false
	};
	const [selection = whole] = require_prose.testSelections(startedAs(program));
	const paths = (selection.paths.length > 0 ? selection.paths : [""]).map((path) => [folder, path].filter(Boolean).join("/"));
	const own = testFiles.filter((file) => [null, require_gate.ecosystemOfPath(file)].some((one) => one === selection.ecosystem));
	const holdsAll = own.length > 0 && own.every((file) => paths.some((path) => require_activity.isUnder(file, path)));
	return {
		...selection,
		paths: holdsAll ? [""] : paths
	};
}
async function read(local, testFiles, context) {
	const { command, programs } = local;
	const { ending } = command;
	const named = programs.filter(({ program }) => program.runsTests);
	const tests = named.length > 0 ? named : programs;
	const line = tests.map(({ program }) => startedAs(program)).join(" && ");
	const isOwnExit = ending?.exit === 0 || ending?.exit === "stopped" || tests.some(({ program }) => program.setsExitCode);
	const aside = asideOf(command);
	const origin = {
		source: shownName(line, context),
		command: line
	};
	const whole = aside === null ? null : await require_results.readOutput((0, node_fs.createReadStream)(aside), origin);
	const output = whole?.runs.length ? whole : ending?.output ?? "";
	const exit = (isOwnExit ? ending?.exit : void 0) ?? "unknown";
	const found = require_results.masked(await require_results.runsOfCommand({
		command: command.line,
		exit,
		output
	}, origin), context.secrets);
	const isPart = output !== whole && TRUNCATED.test(ending?.output ?? "") || require_read_turn.partsOf(command).some(({ words }) => words[0] === "tee");
	const runs = found.map((run) => isPart && isSumOfParts(run) ? {
		...run,
		countCaveat: PARTLY_SHOWN
	} : run);
	const selections = tests.map((one) => selectionOf(one, testFiles));
	const meaning = tests.map(({ program, folder }) => `${folder} ${require_prose.meaningOf(program)}`).join();
	return {
		...local,
		line,
		meaning,
		runs,
		selections
	};
}
function isSumOfParts({ runner }) {
	return /^(?:cargo|go|maven|gradle|dotnet)/.test(runner);
}
async function testCommands(context) {
	const all = [];
	const { commands, paths } = context.activity;
	const testFiles = paths.filter((path) => require_prose.fileRole(path) === "test");
	for (const local of commands) all.push(await read(local, testFiles, context));
	return all.filter(({ runs }) => runs.length > 0);
}
function showsNoTest({ runs }) {
	return runs.every(({ runner }) => runner === require_gate.NO_RUNNER);
}
function ranNothing(one) {
	return one.runs.every(({ outcome }) => outcome === "empty") && Number(one.command.ending?.exit) > 0 || didNotStart(one) && showsNoTest(one);
}
function hasFailed({ runs }) {
	return runs.some(({ outcome }) => outcome === "failed");
}
function takesIn(outer, inner) {
	if (outer.filtered || inner.filtered && inner.runner === null) return false;
	if (outer.ecosystem !== null && inner.ecosystem !== null && outer.ecosystem !== inner.ecosystem) return false;
	return inner.paths.every((path) => outer.paths.some((folder) => require_activity.isUnder(path, folder)));
}
function holds(outer, inner) {
	return inner.selections.every((one) => outer.selections.some((other) => takesIn(other, one)));
}
function countOf({ runs }) {
	return runs.reduce((sum, { passed, failed }) => sum + (passed ?? 0) + (failed ?? 0), 0);
}
function repeats(later, earlier) {
	if (later.meaning === earlier.meaning || holds(later, earlier)) return true;
	return later.selections.every(({ filtered, paths }) => !filtered && !paths.some(node_path.extname)) && holds(earlier, later) && countOf(later) >= Math.max(1, countOf(earlier));
}
function makesGood(later, earlier) {
	if (!later.runs.every(({ outcome }) => outcome === "passed") || LEAVES_OUT.test(later.line)) return false;
	const passed = new Set(later.runs.flatMap(({ cases }) => cases.map(({ name }) => name)));
	const paths = later.selections.flatMap((selection) => selection.paths).filter(Boolean);
	const failures = earlier.runs.flatMap(({ cases }) => cases.filter(({ status }) => status === "failed"));
	return /--(?:lf|last-failed|only-?failures)\b/i.test(later.line) || failures.every(({ name, file }) => passed.has(name) || later.line.includes(name) || paths.some((path) => file?.includes(path)));
}
exports.asideOf = asideOf;
exports.didNotStart = didNotStart;
exports.hasFailed = hasFailed;
exports.judgedWith = judgedWith;
exports.makesGood = makesGood;
exports.neverRan = neverRan;
exports.outdated = outdated;
exports.ranNothing = ranNothing;
exports.repeats = repeats;
exports.shownName = shownName;
exports.showsNoTest = showsNoTest;
exports.startedAs = startedAs;
exports.testCommands = testCommands;
exports.unlessUnseen = unlessUnseen;
