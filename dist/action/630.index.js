"use strict";
exports.id = 630;
exports.ids = [630];
exports.modules = {

/***/ 4630:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseJavaScript: () => (/* binding */ parseJavaScript)
/* harmony export */ });
/* harmony import */ var _babel_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5429);

const LENIENT = {
    sourceType: 'unambiguous',
    allowAwaitOutsideFunction: true,
    allowReturnOutsideFunction: true,
    allowUndeclaredExports: true,
    attachComment: false,
};
const PROPOSALS = ['decoratorAutoAccessors', 'deprecatedImportAssert', 'explicitResourceManagement'];
const DECORATORS = ['decorators-legacy', 'decorators'];
/** The file's name does not tell which dialect its toolchain reads, so one that accepts it is enough. */
function dialects(path) {
    const typed = [['typescript', { dts: /\.d\.[cm]?ts$/i.test(path) }]];
    let languages = [['jsx'], ['jsx', 'flow']];
    if (/\.[cm]?ts$/i.test(path))
        languages = [typed];
    if (/\.tsx$/i.test(path))
        languages = [[...typed, 'jsx']];
    return DECORATORS.flatMap((decorators) => languages.map((language) => [...language, decorators, ...PROPOSALS]));
}
function attempt(text, plugins) {
    try {
        (0,_babel_parser__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text, { ...LENIENT, plugins });
        return { state: 'parses' };
    }
    catch (error) {
        // A stack overflow, or syntax that wants another plugin, says nothing against the file.
        if (!(error instanceof SyntaxError) || /experimental syntax/.test(error.message))
            return { state: 'unchecked' };
        const [position = '', line] = / \((\d+):\d+\)$/.exec(error.message) ?? [];
        return { state: 'fails', line: line ? Number(line) : null, message: error.message.replace(position, '') };
    }
}
function parseOne({ path, text }) {
    // Qt keeps its translations in XML files that end in `.ts`.
    if (text.startsWith('<?xml'))
        return { state: 'unchecked' };
    let first;
    for (const plugins of dialects(path)) {
        const parsed = attempt(text, plugins);
        if (parsed.state !== 'fails')
            return parsed;
        first ??= parsed;
    }
    return first ?? { state: 'unchecked' };
}
function parseJavaScript(scripts) {
    return scripts.map(parseOne);
}


/***/ })

};
;