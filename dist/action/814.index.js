"use strict";
exports.id = 814;
exports.ids = [814];
exports.modules = {

/***/ 6814:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseYaml: () => (/* binding */ parseYaml)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);

/** Helm, Jinja or ERB, which become YAML only once they are rendered. `${{ }}` is a workflow's plain text. */
const TEMPLATE = /(?<!\$)\{\{|\{%|<%/;
const ENDED_BY_INDENTATION = /^Missing closing (["'])quote|must be sufficiently indented and end with a ([\]}])/;
const DEEP_INDENT = ' '.repeat(64);
const MAX_REPAIRS = 20;
function firstError(text) {
    const errors = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseAllDocuments */ .hR)(text, { uniqueKeys: false }).flatMap((document) => document.errors);
    return errors.find(({ code }) => code !== 'RESOURCE_EXHAUSTION' && code !== 'TAG_RESOLVE_FAILED');
}
/**
 * Most readers, GitHub's among them, let a quoted or bracketed value go on with less indentation than the standard
 * asks. This indents such a value up to its closer. Null if the error is of another kind.
 */
function repaired(text, { message, pos }) {
    const [, quote, bracket] = ENDED_BY_INDENTATION.exec(message) ?? [];
    const closer = quote ?? bracket;
    const end = closer === undefined ? -1 : text.indexOf(closer, pos[0]);
    if (end < 0)
        return null;
    const start = Math.max(0, text.lastIndexOf('\n', pos[0]));
    return text.slice(0, start) + text.slice(start, end).replaceAll('\n', `\n${DEEP_INDENT}`) + text.slice(end);
}
function parseOne({ text }) {
    if (TEMPLATE.test(text))
        return { state: 'unchecked' };
    const first = firstError(text);
    let [error, mended] = [first, text];
    for (let repairs = 0; first && error; repairs += 1) {
        if (repairs === MAX_REPAIRS)
            return { state: 'unchecked' };
        mended = repaired(mended, error);
        if (mended === null) {
            return {
                state: 'fails',
                line: first.linePos?.[0].line ?? null,
                message: first.message.split(' at line ')[0] ?? '',
            };
        }
        error = firstError(mended);
    }
    return { state: 'parses' };
}
function parseYaml(scripts) {
    return scripts.map(parseOne);
}


/***/ })

};
;