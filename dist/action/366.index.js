"use strict";
exports.id = 366;
exports.ids = [366,844];
exports.modules = {

/***/ 6064:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ retried),
/* harmony export */   v: () => (/* binding */ withoutRetries)
/* harmony export */ });
/* harmony import */ var _case_list_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6205);

function keyOf({ file, suite, name }) {
    return `${file}\n${suite}\n${name}`;
}
function failuresOf({ cases }) {
    return cases.filter(({ status }) => status === 'failed');
}
/** Whether each test that failed in `first` ran again. Where `second` names no passing tests, the command must tell. */
function ranAgain(first, second, retry) {
    const failures = failuresOf(first);
    if (second.listsEveryTest && failures.length > 0) {
        const ran = new Set(second.cases.filter(({ status }) => status !== 'skipped').map(keyOf));
        const isLoadFailure = first.passed === 0 && retry === 'same';
        return isLoadFailure || (failures.length >= (first.failed ?? 0) && failures.every((test) => ran.has(keyOf(test))));
    }
    if (retry === 'failed')
        return Boolean(first.failed) && (0,_case_list_js__WEBPACK_IMPORTED_MODULE_0__/* .sizeOf */ .$d)(second) >= (first.failed ?? 0);
    return retry === 'same' && second.outcome !== 'empty' && (0,_case_list_js__WEBPACK_IMPORTED_MODULE_0__/* .sizeOf */ .$d)(second) >= (0,_case_list_js__WEBPACK_IMPORTED_MODULE_0__/* .sizeOf */ .$d)(first);
}
/** Both tries as one run, in which each test has its later result. Null if `second` is no try of the same tests. */
function retried(first, second, retry) {
    if (first.outcome === 'incomplete')
        return retry === 'same' ? second : null;
    if (first.outcome !== 'failed')
        return null;
    if (second.outcome === 'incomplete' || !ranAgain(first, second, retry))
        return null;
    if ((0,_case_list_js__WEBPACK_IMPORTED_MODULE_0__/* .sizeOf */ .$d)(second) >= (0,_case_list_js__WEBPACK_IMPORTED_MODULE_0__/* .sizeOf */ .$d)(first))
        return second;
    const stillFailing = new Set(failuresOf(second).map(keyOf));
    const failed = second.failed ?? 0;
    return {
        ...first,
        outcome: second.outcome,
        passed: first.passed === null ? null : first.passed + Math.max(0, (first.failed ?? 0) - failed),
        failed,
        cases: first.cases.map((test) => test.status === 'failed' && !stillFailing.has(keyOf(test)) ? { ...test, status: 'passed', message: null } : test),
    };
}
/** Joins each run that did not pass with the next one in the same format, if that tried its tests again. */
function withoutRetries(runs, retry) {
    const joined = [];
    const latest = new Map();
    for (const run of runs) {
        const format = `${run.runner} ${run.medium}`;
        const place = latest.get(format) ?? -1;
        const earlier = joined[place];
        const both = earlier && retry && retried(earlier, run, retry);
        if (both)
            joined[place] = both;
        else
            latest.set(format, joined.push(run) - 1);
    }
    return joined;
}


/***/ }),

/***/ 5366:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   applyRule: () => (/* binding */ applyRule)
/* harmony export */ });
/* harmony import */ var _shell_test_programs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1844);
/* harmony import */ var _reading_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3314);
/* harmony import */ var _retries_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6064);
// The one rule for test evidence, whether it comes from a file, a command, a CI step or an agent's transcript.
//
// Tests pass only in a complete run in which they are seen to pass. They fail only if a test failed or could not load.
// All else is `incomplete` or `empty`. Only a script of the project's own that shows no tests is taken at its exit code.



/** A time limit, a shell that could not start the program, or a signal from outside, as when memory runs out. */
const NOT_ITS_OWN_END = new Set([124, 126, 127, 129, 130, 137, 141, 143, 9009]);
/** An illegal instruction, an abort, or a fault in arithmetic or memory. */
const CRASHES = new Set([132, 134, 135, 136, 139]);
const COMPILERS = new Set(['cargo', 'dotnet', 'gradle', 'maven', 'sbt']);
/** Their runners print a summary for each package, so that two calls read as one run. */
const COME_IN_PARTS = new Set(['go', 'rust', 'jvm', 'dotnet']);
function howItEnded(exit) {
    return exit === 'stopped' ? 'was stopped' : `ended with exit code ${exit}`;
}
/** A compiler says the same when a linter or a plain build started it. */
function isBuildFailure({ runner, outcome, passed, failed, cases }) {
    return COMPILERS.has(runner) && outcome === 'failed' && passed === null && failed === null && cases.length === 0;
}
/** Leaves out the failures that the line asks for, as `! pytest demo.py` does. */
function withoutIntended(runs, programs, exit) {
    const tests = programs.filter(({ runsTests }) => runsTests);
    const meant = tests.filter(({ isMeantToFail }) => isMeantToFail);
    if (meant.length === 0)
        return runs;
    if (meant.length === tests.length)
        return [];
    const othersPassed = exit === 0 && tests.every(({ isMeantToFail, setsExitCode }) => isMeantToFail || setsExitCode);
    const paths = meant.flatMap(({ operands }) => operands.map((operand) => operand.replace(/::.*/, '')));
    const isIntended = ({ cases }) => {
        const failures = cases.filter(({ status }) => status === 'failed');
        return failures.length > 0 && failures.every(({ file }) => paths.some((path) => file?.includes(path)));
    };
    return runs.filter((run) => run.outcome !== 'failed' || !(othersPassed || isIntended(run)));
}
/** An error that no failing test explains means that something is missing, but not that a test failed. */
function heldAgainstExit(runs, exit) {
    if (exit === 0 || exit === 'unknown' || runs.some(({ outcome }) => outcome === 'failed'))
        return [...runs];
    const cutOff = runs.findLast(({ outcome }) => outcome === 'incomplete');
    if (cutOff && exit !== 'stopped' && !NOT_ITS_OWN_END.has(exit)) {
        const hasFailed = CRASHES.has(exit) || cutOff.cases.some(({ status }) => status === 'failed');
        return runs.map((run) => (run === cutOff && hasFailed ? { ...run, outcome: 'failed' } : run));
    }
    // Most runners exit with an error when they find no test.
    const blamed = cutOff ?? runs.findLast(({ outcome }) => outcome === 'passed');
    const why = `${cutOff ? 'Before its tests were done,' : 'No test failed, but'} the command ${howItEnded(exit)}`;
    return runs.map((run) => (run === blamed ? (0,_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .asIncomplete */ .L7)(run, why) : run));
}
/** What a command that shows no tests says of them. */
function withoutOutput({ exit, isTestCommand, calls = [] }, programs) {
    const tests = programs.filter(({ runsTests, isMeantToFail }) => runsTests && !isMeantToFail);
    const isExpected = ({ isPlainlyTests, isConditional, showsTests }) => exit === 0 ? isPlainlyTests && !isConditional : isPlainlyTests || showsTests;
    if (!isTestCommand && !tests.some(isExpected))
        return [];
    const called = calls.flatMap((call) => (0,_shell_test_programs_js__WEBPACK_IMPORTED_MODULE_0__/* .programsOf */ .h2)(call));
    const deciding = tests.length > 0 ? tests : programs;
    if (typeof exit !== 'number' || NOT_ITS_OWN_END.has(exit) || [...deciding, ...called].some((one) => one.showsTests)) {
        return [
            (0,_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .unseenRun */ .UM)(exit === 'unknown' ? 'The command shows no tests' : `The command ${howItEnded(exit)} and shows no tests`),
        ];
    }
    if (exit === 0) {
        const isHidden = deciding.some(({ setsExitCode }) => !setsExitCode);
        return [isHidden ? (0,_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .unseenRun */ .UM)('The command shows no tests, and hides their exit code') : (0,_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .bareRun */ .u7)('passed')];
    }
    const doesOtherWork = deciding.length < programs.length ||
        [...programs, ...called].some((one) => one.roles.some((role) => role !== 'test'));
    return [doesOtherWork ? (0,_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .unseenRun */ .UM)(`The command ${howItEnded(exit)} before it showed any test`) : (0,_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .bareRun */ .u7)('failed')];
}
/** Each runner that the line surely started owes a run of its own. */
function silentRunners(runs, programs, exit) {
    const owing = programs.filter((one) => one.showsTests && one.isPlainlyTests && !one.isConditional && !one.isMeantToFail);
    const owed = owing.length > 1 && owing.some(({ ecosystem }) => COME_IN_PARTS.has(ecosystem)) ? 1 : owing.length;
    const isShort = exit === 0 && runs.length < owed && runs.every(({ outcome }) => outcome === 'passed');
    return isShort ? [(0,_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .unseenRun */ .UM)(`The command starts ${owed} test runs, and shows ${runs.length}`)] : [];
}
/** The test runs of a command, given those that it printed or wrote. Empty if it has no bearing on the tests. */
function applyRule(found, execution) {
    const { command, exit, shellOptions, isTestCommand, isRetried } = execution;
    const programs = (0,_shell_test_programs_js__WEBPACK_IMPORTED_MODULE_0__/* .programsOf */ .h2)(command, shellOptions);
    const isForTests = isTestCommand || programs.some(({ runsTests }) => runsTests);
    const known = found.filter(({ runner }) => runner !== _reading_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN_RUNNER */ .EP);
    // A step that is not for tests may print an old report, or a compiler's errors.
    const isOwn = isForTests || known.some((run) => run.medium === 'log' && !isBuildFailure(run));
    const shown = isOwn ? known.filter((run) => isForTests || !isBuildFailure(run)) : [];
    if (shown.length === 0)
        return withoutOutput(execution, programs);
    const runs = (0,_retries_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutRetries */ .v)(withoutIntended(shown, programs, exit), (0,_shell_test_programs_js__WEBPACK_IMPORTED_MODULE_0__/* .retryOf */ .W2)(programs) ?? (isRetried ? 'same' : null));
    return [...heldAgainstExit(runs, exit), ...silentRunners(shown, programs, exit)];
}


/***/ }),

/***/ 1844:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W2: () => (/* binding */ retryOf),
/* harmony export */   h2: () => (/* binding */ programsOf),
/* harmony export */   x_: () => (/* binding */ echoedCall)
/* harmony export */ });
/* harmony import */ var _command_line_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8126);
/* harmony import */ var _command_tools_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7385);
/* harmony import */ var _invocation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1877);



const TEST_KINDS = /^(?:unit|integration|e2e|unittests?|runtests?)$/;
const LAST_FAILED = /^--(?:lf|last-failed|onlyFailures|only-failures)$/;
const TOOL_NAMES = [...new Set([..._command_tools_js__WEBPACK_IMPORTED_MODULE_1__/* .TOOLS */ .It.map(({ words }) => words[0]), ..._command_tools_js__WEBPACK_IMPORTED_MODULE_1__/* .BUILD_TOOLS */ .Li, 'mvnw', 'gradlew'])];
/** npm, Yarn, tox, `set -x` and make print the command that they are about to run. */
const ECHOED_CALL = new RegExp(String.raw `^(?:[>$+] |\S+: commands\[\d+\]> )?((?:npx |python3? -m |uv run |\./)?(?:${TOOL_NAMES.join('|')})(?: .*)?)$`);
function isPlainTask(task) {
    const words = (0,_command_line_js__WEBPACK_IMPORTED_MODULE_0__/* .nameWords */ .Lo)(task);
    const isPlain = (word) => _command_tools_js__WEBPACK_IMPORTED_MODULE_1__/* .WHOLE_SUITE_WORDS */ .RU.has(word) || TEST_KINDS.test(word);
    return words.every(isPlain) && words.some((word) => /test|spec|e2e/.test(word));
}
function programsOf(line, shellOptions = '') {
    return (0,_invocation_js__WEBPACK_IMPORTED_MODULE_2__/* .invocationsOf */ .Z)(line, shellOptions).map(({ command, ...invocation }) => {
        const step = (0,_command_line_js__WEBPACK_IMPORTED_MODULE_0__/* .stepOf */ .cg)(invocation);
        const runner = _command_tools_js__WEBPACK_IMPORTED_MODULE_1__/* .TOOLS */ .It.some(({ role, words }) => role === 'test' && words.join(' ') === step.name);
        const runsTests = step.roles.includes('test');
        return {
            ...step,
            ...command,
            runsTests,
            showsTests: (runner && !_command_tools_js__WEBPACK_IMPORTED_MODULE_1__/* .UNREAD_RUNNERS */ .cc.has(step.name)) || _command_tools_js__WEBPACK_IMPORTED_MODULE_1__/* .BUILD_TOOLS */ .Li.has(invocation.tool),
            isPlainlyTests: runsTests && (runner || step.tasks.some(isPlainTask)),
            launch: [command.exports, ...command.words.slice(0, command.words.length - invocation.args.length)].join(' '),
        };
    });
}
/** The command that a line of output says is being run, if it starts a tool that we know. */
function echoedCall(line) {
    return ECHOED_CALL.exec(line)?.[1] ?? null;
}
function retryBetween(first, second) {
    if (second?.launch !== first.launch || second.name !== first.name || first.setsExitCode)
        return null;
    if (second.options.some(({ name }) => LAST_FAILED.test(name)))
        return 'failed';
    if ((0,_command_line_js__WEBPACK_IMPORTED_MODULE_0__/* .meaningOf */ .Pr)(first) === (0,_command_line_js__WEBPACK_IMPORTED_MODULE_0__/* .meaningOf */ .Pr)(second))
        return 'same';
    return first.joint === '||' && second.isConditional ? 'chosen' : null;
}
/**
 * How a line tries failing tests again. Null unless the run after a failing one can only be such a try: each program
 * that runs tests is tried again, or ends the line if it fails, or is the last and in no loop over other tests.
 */
function retryOf(programs) {
    const last = programs.findLast(({ runsTests }) => runsTests);
    const retries = programs.flatMap((program, index) => {
        if (!program.runsTests)
            return [];
        if (program.loopsUntilSuccess || program.launch.split(' ').some((word) => _invocation_js__WEBPACK_IMPORTED_MODULE_2__/* .RETRY_SCRIPT */ .l.test(word)))
            return ['same'];
        const retry = retryBetween(program, programs[index + 1]);
        const isFinal = program.setsExitCode || (program === last && !program.isInLoop);
        return retry === null && isFinal ? [] : [retry];
    });
    if (retries.includes(null))
        return null;
    return ['chosen', 'failed', 'same'].find((kind) => retries.includes(kind)) ?? null;
}


/***/ })

};
;