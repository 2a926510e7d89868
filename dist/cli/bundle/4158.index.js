"use strict";
exports.id = 4158;
exports.ids = [4158];
exports.modules = {

/***/ 94158:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59144);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42761);
/* harmony import */ var _exit_code_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29052);
/* harmony import */ var _usage_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96885);




const SUBCOMMANDS = {
    template: { about: 'Print a contract to start from', load: () => __webpack_require__.e(/* import() */ 9122).then(__webpack_require__.bind(__webpack_require__, 9122)) },
    lock: {
        about: "Check the contract's form, lock it here and print its hash",
        load: () => Promise.all(/* import() */[__webpack_require__.e(2164), __webpack_require__.e(4343), __webpack_require__.e(5251), __webpack_require__.e(8942), __webpack_require__.e(4006), __webpack_require__.e(8063), __webpack_require__.e(9618), __webpack_require__.e(903), __webpack_require__.e(1500), __webpack_require__.e(8702)]).then(__webpack_require__.bind(__webpack_require__, 49034)),
    },
    unlock: { about: 'Remove the local lock', load: () => Promise.all(/* import() */[__webpack_require__.e(2164), __webpack_require__.e(4343), __webpack_require__.e(8942), __webpack_require__.e(9618), __webpack_require__.e(903), __webpack_require__.e(8419)]).then(__webpack_require__.bind(__webpack_require__, 93749)) },
    control: { about: 'Test the reviewer on a copy with planted faults', load: () => Promise.all(/* import() */[__webpack_require__.e(2164), __webpack_require__.e(4343), __webpack_require__.e(5251), __webpack_require__.e(8942), __webpack_require__.e(4006), __webpack_require__.e(8063), __webpack_require__.e(9618), __webpack_require__.e(903), __webpack_require__.e(7300), __webpack_require__.e(5769), __webpack_require__.e(1500), __webpack_require__.e(2617), __webpack_require__.e(8568), __webpack_require__.e(3103)]).then(__webpack_require__.bind(__webpack_require__, 4080)) },
};
async function run([name, ...args]) {
    if (name === '--help' || name === '-h') {
        const list = (0,_usage_js__WEBPACK_IMPORTED_MODULE_1__/* .columns */ .Y)(Object.entries(SUBCOMMANDS).map(([subcommand, { about }]) => [subcommand, about]));
        process.stdout.write(`Usage: claimcheck contract COMMAND [options]\n\n${list}\n\nRun \`claimcheck contract COMMAND --help\` for its options.\n`);
        return _exit_code_js__WEBPACK_IMPORTED_MODULE_0__/* .EXIT */ .d.pass;
    }
    const subcommand = name !== undefined && Object.hasOwn(SUBCOMMANDS, name) ? SUBCOMMANDS[name] : undefined;
    if (subcommand === undefined) {
        const fault = name === undefined ? '`contract` needs a command' : `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(name)} is not a command of \`contract\``;
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CannotRunError */ .F3(`${fault}. Give one of ${Object.keys(SUBCOMMANDS).join(', ')}.`);
    }
    return (await subcommand.load()).run(args);
}


/***/ })

};
;