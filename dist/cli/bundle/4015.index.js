"use strict";
exports.id = 4015;
exports.ids = [4015];
exports.modules = {

/***/ 12559:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ askInterpreter)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


const TIMEOUT_MS = 60_000;
const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;
const KEPT_VARIABLES = /^(?:PATH|PATHEXT|HOME|SYSTEMROOT|LD_LIBRARY_PATH|(?:PYENV|ASDF|MISE)_\w+)$/i;
/** Starts an interpreter away from the repository, whose files could otherwise choose or configure it. */
function askInterpreter(program, args, input) {
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => KEPT_VARIABLES.test(name)));
    const options = {
        cwd: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(process.execPath),
        env,
        timeout: TIMEOUT_MS,
        maxBuffer: MAX_OUTPUT_BYTES,
        windowsHide: true,
    };
    return new Promise((resolve) => {
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)(program, args, options, (error, stdout, stderr) => resolve({ succeeded: !error, stdout, stderr }));
        child.stdin?.on('error', () => undefined).end(input);
    });
}


/***/ }),

/***/ 94015:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parsePython: () => (/* binding */ parsePython)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28942);
/* harmony import */ var _interpreter_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12559);


const PROGRAM = `
import ast, json, sys
def fault(text):
    try:
        ast.parse(text)
    except SyntaxError as error:
        return [error.lineno, error.msg]
    except (ValueError, RecursionError, MemoryError):
        pass
texts = json.loads(sys.stdin.buffer.read().decode())
print(json.dumps({"minor": sys.version_info[1], "faults": [fault(text) for text in texts]}))
`;
const answerSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    minor: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
    faults: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().nullable(), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()]).nullable()),
});
/** What each version of Python 3 added. An older interpreter's complaint about such a line proves nothing. */
const ADDITIONS = [
    { minor: 10, line: /^\s*(?:match .*:|case |with \()/ },
    { minor: 11, line: /except\s?\*|\[\*/ },
    { minor: 12, line: /^\s*(?:type \w+|(?:async def|def|class) \w+\[)/ },
    // An f-string whose field holds its own quote, a backslash, a comment or a line break.
    { minor: 12, line: /\b(?:f|rf|fr)(?:'''|"{3}|(["'])(?:(?!\1).)*\{(?:(?!\1)[^{}])*(?:\1|[\\#]|$))/i },
    { minor: 13, line: /^\s*(?:type|async def|def|class) \w+\[/ },
    { minor: 14, line: /\b(?:t|rt|tr)["']|^\s*except\*? [\w.]+,/i },
    { minor: 15, line: /^\s*lazy (?:import|from) / },
];
async function ask(scripts) {
    const input = JSON.stringify(scripts.map(({ text }) => text));
    for (const program of ['python3', 'python']) {
        const exit = await (0,_interpreter_js__WEBPACK_IMPORTED_MODULE_0__/* .askInterpreter */ .A)(program, ['-I', '-S', '-W', 'ignore', '-c', PROGRAM], input);
        if (exit.succeeded && exit.stdout.startsWith('{'))
            return answerSchema.parse(JSON.parse(exit.stdout));
    }
    return null;
}
async function parsePython(scripts) {
    const answer = await ask(scripts);
    return scripts.map(({ text }, index) => {
        if (answer === null)
            return { state: 'unchecked' };
        const [line, message] = answer.faults[index] ?? [];
        if (message === undefined)
            return { state: 'parses' };
        const source = text.split('\n')[(line ?? 0) - 1] ?? '';
        const isNewer = (answer.minor < 12 && message.startsWith('f-string')) ||
            ADDITIONS.some((added) => added.minor > answer.minor && added.line.test(source));
        return isNewer ? { state: 'unchecked' } : { state: 'fails', line: line || null, message };
    });
}


/***/ })

};
;