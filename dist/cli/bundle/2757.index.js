"use strict";
exports.id = 2757;
exports.ids = [2757,1844];
exports.modules = {

/***/ 16205:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $d: () => (/* binding */ sizeOf),
/* harmony export */   RY: () => (/* binding */ caseList),
/* harmony export */   ht: () => (/* binding */ detached),
/* harmony export */   yx: () => (/* binding */ fullAllowance)
/* harmony export */ });
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42761);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95020);


const CHARACTERS_PER_CASE = 120;
/** Failures are what a reader must see, so they may overdraw the allowance by this many cases. */
const FAILURE_RESERVE = 2000;
function fullAllowance() {
    return { cases: _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_CASES */ .fG, characters: _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_CASES */ .fG * CHARACTERS_PER_CASE };
}
/** A short copy. V8 keeps a substring as a view, which would hold the whole chunk that it was cut from. */
function detached(text) {
    return ` ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .shortened */ .vI)(text, _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_NAME_LENGTH */ .EM)}`.slice(1);
}
function firstLine(text) {
    return /\S[^\r\n]*/.exec(text ?? '')?.[0].trimEnd() ?? null;
}
function sizeOf({ passed, failed, skipped }) {
    return (passed ?? 0) + (failed ?? 0) + (skipped ?? 0);
}
function keyOf({ file, suite, name }) {
    return [file ?? '', suite ?? '', name].map((part) => part.slice(0, _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_NAME_LENGTH */ .EM)).join('\n');
}
function caseList(allowance) {
    const kept = [];
    const tally = { passed: 0, failed: 0, skipped: 0 };
    let places;
    let characters = 0;
    function copy(text, neighbour = null) {
        if (!text)
            return null;
        if (text === neighbour)
            return neighbour;
        const own = detached(text);
        characters += own.length;
        allowance.characters -= own.length;
        return own;
    }
    function copyCase(found) {
        const previous = kept.at(-1);
        return {
            name: copy(found.name) ?? '',
            suite: copy(found.suite, previous?.suite),
            file: copy(found.file, previous?.file),
            line: found.line || null,
            status: found.status,
            message: copy(firstLine(found.message)),
        };
    }
    function keep(found) {
        tally[found.status] += 1;
        if (allowance.characters <= 0)
            allowance.cases = Math.min(allowance.cases, 0);
        if (allowance.cases <= (found.status === 'failed' ? -FAILURE_RESERVE : 0))
            return false;
        allowance.cases -= 1;
        kept.push(copyCase(found));
        return true;
    }
    return {
        kept,
        tally,
        add: (found) => void keep(found),
        put(found, replaces = () => true) {
            places ??= new Map();
            const key = keyOf(found);
            const place = places.get(key) ?? -1;
            const earlier = place < 0 ? undefined : kept[place];
            if (earlier === undefined || !replaces(earlier)) {
                if (keep(found))
                    places.set(key, kept.length - 1);
                return;
            }
            tally[earlier.status] -= 1;
            tally[found.status] += 1;
            earlier.status = found.status;
            earlier.message = found.status === 'passed' ? null : (earlier.message ?? copy(firstLine(found.message)));
        },
        release() {
            allowance.cases += kept.length;
            allowance.characters += characters;
        },
    };
}


/***/ }),

/***/ 95020:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EM: () => (/* binding */ MAX_NAME_LENGTH),
/* harmony export */   LR: () => (/* binding */ refuseLargeResult),
/* harmony export */   Xs: () => (/* binding */ MAX_RESULT_BYTES),
/* harmony export */   Zn: () => (/* binding */ refuseDeepNesting),
/* harmony export */   fG: () => (/* binding */ MAX_CASES),
/* harmony export */   l6: () => (/* binding */ MAX_LINE_LENGTH),
/* harmony export */   wh: () => (/* binding */ refuseManyRuns)
/* harmony export */ });
/* unused harmony export MAX_DEPTH */
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59144);
/* harmony import */ var _text_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79163);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42761);



/** A larger test report or log is refused. */
const MAX_RESULT_BYTES = 512 * 1024 * 1024;
/** XML or JSON that is nested deeper is refused. */
const MAX_DEPTH = 256;
/** Further tests of one input are counted, but not named. */
const MAX_CASES = 50_000;
/** The rest of a longer name or message is dropped. */
const MAX_NAME_LENGTH = 500;
/** The rest of a longer log line is not read. */
const MAX_LINE_LENGTH = 4096;
/** A log with more runs, or with more prefixed streams in one step, is refused. */
const MAX_RUNS = 20_000;
function refuseLargeResult(bytes, source) {
    if (bytes <= MAX_RESULT_BYTES)
        return;
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .CannotRunError */ .F3(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(source)} is larger than ${(0,_text_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .inMegabytes */ .BD)(MAX_RESULT_BYTES)}, the limit for test output. ` +
        'Split it, or leave out the output that the tests print.');
}
function refuseDeepNesting(depth, source) {
    if (depth <= MAX_DEPTH)
        return;
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .CannotRunError */ .F3(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(source)} is nested more than ${MAX_DEPTH} levels deep, the limit for a test report. ` +
        'Give the report as the runner wrote it.');
}
function refuseManyRuns(runs, source) {
    if (runs <= MAX_RUNS)
        return;
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .CannotRunError */ .F3(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(source)} holds more than ${MAX_RUNS} test runs, the limit for one log. Split it.`);
}


/***/ }),

/***/ 63314:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EP: () => (/* binding */ UNKNOWN_RUNNER),
/* harmony export */   Fm: () => (/* binding */ parsedRun),
/* harmony export */   L7: () => (/* binding */ asIncomplete),
/* harmony export */   Ro: () => (/* binding */ NO_RUNNER),
/* harmony export */   Tl: () => (/* binding */ REPLAYED_BY_GRADLE),
/* harmony export */   UM: () => (/* binding */ unseenRun),
/* harmony export */   hW: () => (/* binding */ fromTotal),
/* harmony export */   lZ: () => (/* binding */ NO_COUNTS),
/* harmony export */   q0: () => (/* binding */ NO_TESTS),
/* harmony export */   u7: () => (/* binding */ bareRun)
/* harmony export */ });
/* harmony import */ var _case_list_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16205);

const NO_COUNTS = { passed: null, failed: null, skipped: null };
const NO_TESTS = { passed: 0, failed: 0, skipped: 0 };
/** For a log that lists results as several runners do, and ends before any summary says which one it was. */
const UNKNOWN_RUNNER = 'unknown';
/** For a run that is known only by how its command ended, or by its absence. */
const NO_RUNNER = 'command';
const REPLAYED_BY_GRADLE = 'Gradle took a test task from its cache, and those tests are not counted.';
function outcomeOf({ isBroken, isCutOff, isInterrupted }, { passed, failed }) {
    if (isCutOff || isInterrupted)
        return 'incomplete';
    if (isBroken || failed)
        return 'failed';
    return passed === 0 ? 'empty' : 'passed';
}
function listsEveryTest({ cases, isBroken, omitsTests }, counts) {
    const isAllKept = cases.kept.length === (0,_case_list_js__WEBPACK_IMPORTED_MODULE_0__/* .sizeOf */ .$d)(cases.tally);
    const namesAllThatRan = counts.passed !== null && cases.tally.passed >= counts.passed && cases.tally.failed >= (counts.failed ?? 0);
    return isAllKept && namesAllThatRan && cases.kept.length > 0 && !isBroken && !omitsTests;
}
function parsedRun(medium, observed) {
    const { runner, cases, isCutOff, uncounted } = observed;
    const counts = isCutOff ? NO_COUNTS : (observed.counts ?? cases.tally);
    const outcome = outcomeOf(observed, counts);
    return {
        runner,
        medium,
        outcome,
        passed: counts.passed,
        failed: counts.failed,
        skipped: counts.skipped,
        cases: [...cases.kept],
        listsEveryTest: outcome !== 'incomplete' && listsEveryTest(observed, counts),
        ...(uncounted ? { uncounted } : {}),
        ...(observed.omitsTests && outcome === 'failed' ? { omitsTests: true } : {}),
    };
}
/** For runners that print a total instead of the number that passed. */
function fromTotal(total, failed, skipped, uncounted = 0) {
    return { passed: Math.max(0, total - failed - skipped - uncounted), failed, skipped };
}
/** A run that stands for tests which were not seen. `why` is a sentence without its full stop. */
function unseenRun(why) {
    return { ...bareRun('incomplete'), whyIncomplete: why };
}
function bareRun(outcome) {
    return { runner: NO_RUNNER, outcome, ...NO_COUNTS, cases: [], listsEveryTest: false };
}
function asIncomplete(run, why) {
    return { ...run, outcome: 'incomplete', listsEveryTest: false, whyIncomplete: run.whyIncomplete ?? why };
}


/***/ }),

/***/ 92703:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IQ: () => (/* binding */ rankOf),
/* harmony export */   L_: () => (/* binding */ sumTotals),
/* harmony export */   iB: () => (/* binding */ overallOutcome)
/* harmony export */ });
/** From the outcome that prevails in a sum to the one that yields. */
const PRECEDENCE = ['failed', 'incomplete', 'passed', 'empty'];
function rankOf({ outcome }) {
    return PRECEDENCE.indexOf(outcome);
}
function overallOutcome(runs) {
    return PRECEDENCE.find((outcome) => runs.some((run) => run.outcome === outcome)) ?? 'empty';
}
/** A count that one run lacks is unknown for all: a lower bound would make an honest count look inflated. */
function sumTotals(runs) {
    const sum = (status) => runs.some((run) => run[status] === null) ? null : runs.reduce((total, run) => total + (run[status] ?? 0), 0);
    return { outcome: overallOutcome(runs), passed: sum('passed'), failed: sum('failed'), skipped: sum('skipped') };
}


/***/ }),

/***/ 41844:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W2: () => (/* binding */ retryOf),
/* harmony export */   h2: () => (/* binding */ programsOf),
/* harmony export */   x_: () => (/* binding */ echoedCall)
/* harmony export */ });
/* harmony import */ var _command_line_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98126);
/* harmony import */ var _command_tools_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57385);
/* harmony import */ var _invocation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80546);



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