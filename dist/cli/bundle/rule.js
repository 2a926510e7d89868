"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_test_programs = require("./test-programs.js");
const require_gate = require("./gate.js");
function keyOf({ file, suite, name }) {
	return `${file}\n${suite}\n${name}`;
}
function failuresOf({ cases }) {
	return cases.filter(({ status }) => status === "failed");
}
function ranAgain(first, second, retry) {
	const failures = failuresOf(first);
	if (second.listsEveryTest && failures.length > 0) {
		const ran = new Set(second.cases.filter(({ status }) => status !== "skipped").map(keyOf));
		return first.passed === 0 && retry === "same" || failures.length >= (first.failed ?? 0) && failures.every((test) => ran.has(keyOf(test)));
	}
	if (retry === "failed") return Boolean(first.failed) && require_gate.sizeOf(second) >= (first.failed ?? 0);
	return retry === "same" && second.outcome !== "empty" && require_gate.sizeOf(second) >= require_gate.sizeOf(first);
}
function retried(first, second, retry) {
	if (first.outcome === "incomplete") return retry === "same" ? second : null;
	if (first.outcome !== "failed") return null;
	if (second.outcome === "incomplete" || !ranAgain(first, second, retry)) return null;
	if (require_gate.sizeOf(second) >= require_gate.sizeOf(first)) return second;
	const stillFailing = new Set(failuresOf(second).map(keyOf));
	const failed = second.failed ?? 0;
	return {
		...first,
		outcome: second.outcome,
		passed: first.passed === null ? null : first.passed + Math.max(0, (first.failed ?? 0) - failed),
		failed,
		cases: first.cases.map((test) => test.status === "failed" && !stillFailing.has(keyOf(test)) ? {
			...test,
			status: "passed",
			message: null
		} : test)
	};
}
function withoutRetries(runs, retry) {
	const joined = [];
	const latest = new Map();
	for (const run of runs) {
		const format = `${run.runner} ${run.medium}`;
		const place = latest.get(format) ?? -1;
		const earlier = joined[place];
		const both = earlier && retry && retried(earlier, run, retry);
		if (both) joined[place] = both;
		else latest.set(format, joined.push(run) - 1);
	}
	return joined;
}
var rule_exports = require_rolldown_runtime.__exportAll({ applyRule: () => applyRule });
const NOT_ITS_OWN_END = new Set([
	124,
	126,
	127,
	129,
	130,
	137,
	141,
	143,
	9009
]);
const CRASHES = new Set([
	132,
	134,
	135,
	136,
	139
]);
const COMPILERS = new Set([
	"cargo",
	"dotnet",
	"gradle",
	"maven",
	"sbt"
]);
const COME_IN_PARTS = new Set([
	"go",
	"rust",
	"jvm",
	"dotnet"
]);
function howItEnded(exit) {
	return exit === "stopped" ? "was stopped" : `ended with exit code ${exit}`;
}
function isBuildFailure({ runner, outcome, passed, failed, cases }) {
	return COMPILERS.has(runner) && outcome === "failed" && passed === null && failed === null && cases.length === 0;
}
function withoutIntended(runs, programs, exit) {
	const tests = programs.filter(({ runsTests }) => runsTests);
	const meant = tests.filter(({ isMeantToFail }) => isMeantToFail);
	if (meant.length === 0) return runs;
	if (meant.length === tests.length) return [];
	const othersPassed = exit === 0 && tests.every(({ isMeantToFail, setsExitCode }) => isMeantToFail || setsExitCode);
	const paths = meant.flatMap(({ operands }) => operands.map((operand) => operand.replace(/::.*/, "")));
	const isIntended = ({ cases }) => {
		const failures = cases.filter(({ status }) => status === "failed");
		return failures.length > 0 && failures.every(({ file }) => paths.some((path) => file?.includes(path)));
	};
	return runs.filter((run) => run.outcome !== "failed" || !(othersPassed || isIntended(run)));
}
function heldAgainstExit(runs, exit) {
	if (exit === 0 || exit === "unknown" || runs.some(({ outcome }) => outcome === "failed")) return [...runs];
	const cutOff = runs.findLast(({ outcome }) => outcome === "incomplete");
	if (cutOff && exit !== "stopped" && !NOT_ITS_OWN_END.has(exit)) {
		const hasFailed = CRASHES.has(exit) || cutOff.cases.some(({ status }) => status === "failed");
		return runs.map((run) => run === cutOff && hasFailed ? {
			...run,
			outcome: "failed"
		} : run);
	}
	const blamed = cutOff ?? runs.findLast(({ outcome }) => outcome === "passed");
	const why = `${cutOff ? "Before its tests were done," : "No test failed, but"} the command ${howItEnded(exit)}`;
	return runs.map((run) => run === blamed ? require_gate.asIncomplete(run, why) : run);
}
function withoutOutput({ exit, isTestCommand, calls = [] }, programs) {
	const tests = programs.filter(({ runsTests, isMeantToFail }) => runsTests && !isMeantToFail);
	const isExpected = ({ isPlainlyTests, isConditional, showsTests }) => exit === 0 ? isPlainlyTests && !isConditional : isPlainlyTests || showsTests;
	if (!isTestCommand && !tests.some(isExpected)) return [];
	const called = calls.flatMap((call) => require_test_programs.programsOf(call));
	const deciding = tests.length > 0 ? tests : programs;
	if (typeof exit !== "number" || NOT_ITS_OWN_END.has(exit) || [...deciding, ...called].some((one) => one.showsTests)) return [require_gate.unseenRun(exit === "unknown" ? "The command shows no tests" : `The command ${howItEnded(exit)} and shows no tests`)];
	if (exit === 0) return [deciding.some(({ setsExitCode }) => !setsExitCode) ? require_gate.unseenRun("The command shows no tests, and hides their exit code") : require_gate.bareRun("passed")];
	return [deciding.length < programs.length || [...programs, ...called].some((one) => one.roles.some((role) => role !== "test")) ? require_gate.unseenRun(`The command ${howItEnded(exit)} before it showed any test`) : require_gate.bareRun("failed")];
}
function silentRunners(runs, programs, exit) {
	const owing = programs.filter((one) => one.showsTests && one.isPlainlyTests && !one.isConditional && !one.isMeantToFail);
	const owed = owing.length > 1 && owing.some(({ ecosystem }) => COME_IN_PARTS.has(ecosystem)) ? 1 : owing.length;
	return exit === 0 && runs.length < owed && runs.every(({ outcome }) => outcome === "passed") ? [require_gate.unseenRun(`The command starts ${owed} test runs, and shows ${runs.length}`)] : [];
}
function applyRule(found, execution) {
	const { command, exit, shellOptions, isTestCommand, isRetried } = execution;
	const programs = require_test_programs.programsOf(command, shellOptions);
	const isForTests = isTestCommand || programs.some(({ runsTests }) => runsTests);
	const known = found.filter(({ runner }) => runner !== require_gate.UNKNOWN_RUNNER);
	const shown = isForTests || known.some((run) => run.medium === "log" && !isBuildFailure(run)) ? known.filter((run) => isForTests || !isBuildFailure(run)) : [];
	if (shown.length === 0) return withoutOutput(execution, programs);
	return [...heldAgainstExit(withoutRetries(withoutIntended(shown, programs, exit), require_test_programs.retryOf(programs) ?? (isRetried ? "same" : null)), exit), ...silentRunners(shown, programs, exit)];
}
Object.defineProperty(exports, "applyRule", {
	enumerable: true,
	get: function() {
		return applyRule;
	}
});
Object.defineProperty(exports, "retried", {
	enumerable: true,
	get: function() {
		return retried;
	}
});
Object.defineProperty(exports, "rule_exports", {
	enumerable: true,
	get: function() {
		return rule_exports;
	}
});
