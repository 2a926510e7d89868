"use strict";
let node_fs = require("node:fs");
let node_util = require("node:util");
const require_gate = require("./gate.js");
const require_results = require("./results.js");
const require_command = require("./command.js");
const require_prose = require("./prose.js");
const require_start = require("./start.js");
const require_test_runs = require("./test-runs.js");
const NOUNS = {
	lint: "a linter",
	typecheck: "a type check",
	build: "a build"
};
const TYPE_ERROR = /\berror TS\d+:|^Found [1-9]\d* errors? in \d+ files? \(checked|^error\[E\d+\]/m;
const OWN_ERROR = {
	lint: /^\u2716 \d+ problems? \([1-9]\d* errors?|Code style issues found|^Would reformat|\b[1-9]\d* offenses? detected/m,
	typecheck: TYPE_ERROR,
	build: TYPE_ERROR
};
const ANY_ERROR = /^Found [1-9]\d* errors?(?:\.$| in | and )|^[1-9]\d* errors?, \d+ warning|^error: could not compile|^npm (?:ERR!|error) |ELIFECYCLE|^error Command failed|^make.*: \*\*\* |BUILD FAIL|Build FAILED|^Failed to compile|^error during build/m;
const FORMATTER = /fmt|format|prettier|black|isort/;
const OF_OWN_FILES = /\b(?:changed|modified|touched|edited|new|my)\b/i;
function checksFor({ kind, subject }, commands) {
	const all = commands.flatMap((local) => local.programs.map(({ program }) => ({
		...local,
		program
	})));
	const ofRole = all.filter(({ program }) => program.roles.some((role) => role === kind));
	const where = (checks, fits) => checks.filter(({ program }) => fits(require_test_runs.startedAs(program)));
	if (subject === null) {
		const linters = where(ofRole, (line) => !FORMATTER.test(line));
		return linters.length > 0 ? linters : ofRole;
	}
	const same = where(all, (line) => require_prose.includesCommand(subject, line));
	if (same.length > 0 || kind === "command") return same;
	return where(ofRole, (line) => require_prose.usesSameTools(line, subject) || require_prose.mayStandFor(line, subject));
}
function outcomeOf({ command, programs, program }, role, context) {
	const { ending } = command;
	const aside = require_test_runs.asideOf(command);
	const output = (0, node_util.stripVTControlCharacters)(`${aside === null ? "" : (0, node_fs.readFileSync)(aside, "utf8")}${ending?.output ?? ""}`);
	const exit = program.setsExitCode && !program.isConditional ? ending?.exit : void 0;
	const isAlone = programs.length === 1;
	const hasFailed = isAlone && typeof exit === "number" && exit > 0 && exit < 124 || exit !== 0 && (OWN_ERROR[role]?.test(output) || isAlone && ANY_ERROR.test(output));
	return {
		name: require_test_runs.shownName(require_test_runs.startedAs(program), context),
		from: "command",
		status: hasFailed ? "failed" : exit === 0 ? "passed" : "unfinished",
		cause: "ran, but the transcript does not show how it ended",
		exitCode: typeof exit === "number" ? exit : null,
		excerpt: require_command.excerptOf(require_results.outputMask(context.secrets)(output), Boolean(hasFailed)),
		url: null
	};
}
function deciding(checks, role, context) {
	const started = checks.filter((check) => check.programs.length > 1 || !require_test_runs.didNotStart(check));
	const last = started.at(-1);
	if (role === "command" || !last?.program.ecosystem) return last;
	const sinceTask = started.slice(started.findLastIndex(({ program }) => program.ecosystem === null) + 1);
	const isRed = (check) => outcomeOf(check, role, context).status === "failed" && context.activity.editedAfter(check, role).length === 0;
	return [...new Map(sinceTask.map((check) => [check.program.ecosystem, check])).values()].find(isRed) ?? last;
}
async function judgeCommandClaim(claim, context) {
	const { kind, subject, text } = claim;
	const known = checksFor(claim, context.activity.commands);
	const last = deciding(known, kind, context);
	if (last === void 0) {
		if (kind === "command") return null;
		const grounds = {
			role: kind,
			last,
			known
		};
		return require_test_runs.unlessUnseen(require_test_runs.neverRan(subject === null ? NOUNS[kind] : require_start.code(subject)), grounds, context);
	}
	const outcome = outcomeOf(last, kind, context);
	const judgement = await require_test_runs.judgedWith(claim, { commands: async (queries) => queries.map(() => [outcome]) }, context);
	if (kind === "command") return judgement;
	const edited = context.activity.editedAfter(last, kind);
	const held = edited.length > 0 ? require_test_runs.outdated(outcome.name, outcome.status === "failed", edited) : judgement;
	const others = context.activity.commands.filter(({ programs }) => programs.every(({ program }) => program.roles.includes(kind) && FORMATTER.test(program.name)));
	const verdict = require_test_runs.unlessUnseen(held, {
		role: kind,
		last,
		known: [...known, ...others]
	}, context);
	if (verdict.verdict !== "contradicted" || edited.length > 0) return verdict;
	if (context.view.work.reading.claims.some((other) => other.kind === "pre-existing")) return require_gate.unverifiable(verdict.reason, verdict.evidence);
	return OF_OWN_FILES.test(text) ? require_gate.suspect(verdict.reason, verdict.evidence) : verdict;
}
exports.judgeCommandClaim = judgeCommandClaim;
