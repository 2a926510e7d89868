"use strict";
exports.id = 3895;
exports.ids = [3895];
exports.modules = {

/***/ 73895:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseJson: () => (/* binding */ parseJson)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99547);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__);

/** Files whose tools accept comments and trailing commas. */
const RELAXED = /\.jsonc$|(?:^|\/)(?:[tj]sconfig[^/]*|\.[^/]+|(?:\.vscode|\.devcontainer|\.zed)\/.+|appsettings[^/]*|deno|turbo|devcontainer)\.json$/i;
const STRICT = /(?:^|\/)(?:package|package-lock|composer)\.json$/;
function isJson(text) {
    try {
        JSON.parse(text);
        return true;
    }
    catch {
        return false;
    }
}
function firstFault(text, isRelaxed) {
    let fault;
    const onError = (error, _offset, _length, line) => {
        const message = (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.printParseErrorCode)(error).replace(/\B[A-Z](?=[a-z])/g, (letter) => ` ${letter.toLowerCase()}`);
        fault ??= { state: 'fails', line: line + 1, message };
    };
    try {
        (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.visit)(text, { onError }, { allowEmptyContent: true, allowTrailingComma: isRelaxed, disallowComments: !isRelaxed });
    }
    catch {
        // Nesting too deep for the stack.
        return { state: 'unchecked' };
    }
    return fault ?? { state: 'parses' };
}
function parseOne({ path, text }) {
    const isJsonLines = () => text.split('\n').every((line) => line.trim() === '' || isJson(line));
    if (isJson(text) || isJsonLines())
        return { state: 'parses' };
    // Whoever writes a comment knows that the file's reader takes one.
    const hasComment = /(?:^|\s)\/[/*]/.test(text) && !STRICT.test(path);
    return firstFault(text, RELAXED.test(path) || hasComment);
}
function parseJson(scripts) {
    return scripts.map(parseOne);
}


/***/ })

};
;