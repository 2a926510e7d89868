"use strict";
exports.id = 7119;
exports.ids = [7119];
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

/***/ 67119:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseShell: () => (/* binding */ parseShell)
/* harmony export */ });
/* harmony import */ var _interpreter_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12559);

const OTHER_SHELL = /^#!.*\b(?:zsh|fish|t?csh|ksh|bats|expect)\b/;
const SYNTAX_ERROR = /line (\d+): ((?:syntax error|unexpected EOF).*)/;
/** Bash 4 syntax, which the bash 3.2 of macOS rejects. */
const NEWER_SYNTAX = /;;&|;&|\|&|&>>|\[\[ -v |\bcoproc\b/;
async function parseOne({ text }) {
    if (OTHER_SHELL.test(text))
        return { state: 'unchecked' };
    const exit = await (0,_interpreter_js__WEBPACK_IMPORTED_MODULE_0__/* .askInterpreter */ .A)('bash', ['--norc', '-O', 'extglob', '-n'], text.replaceAll('\r\n', '\n'));
    if (exit.succeeded)
        return { state: 'parses' };
    const [, line, message] = SYNTAX_ERROR.exec(exit.stderr) ?? [];
    if (message === undefined || (process.platform === 'darwin' && NEWER_SYNTAX.test(text)))
        return { state: 'unchecked' };
    return { state: 'fails', line: Number(line), message };
}
async function parseShell(scripts) {
    const parses = [];
    for (const script of scripts)
        parses.push(await parseOne(script));
    return parses;
}


/***/ })

};
;