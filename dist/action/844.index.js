"use strict";
exports.id = 844;
exports.ids = [844];
exports.modules = {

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