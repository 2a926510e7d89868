"use strict";
exports.id = 8598;
exports.ids = [8598,8630];
exports.modules = {

/***/ 2717:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   claimsNothing: () => (/* binding */ claimsNothing),
/* harmony export */   conversationIn: () => (/* binding */ conversationIn)
/* harmony export */ });
/* harmony import */ var _prose_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51483);
/* harmony import */ var _text_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79163);


const CONTRACT_HASH = /\b[0-9a-f]{64}\b/i;
/** What a message says, if it is mere conversation and reports no work. */
function conversationIn(message) {
    if (CONTRACT_HASH.test(message) || message.length > _text_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_TEXT_BYTES */ .$D)
        return null;
    const reading = (0,_prose_index_js__WEBPACK_IMPORTED_MODULE_0__.readReport)([{ origin: 'message', path: null, text: message }]);
    return reading.describesWork ? null : reading;
}
/** Like an answer to a question. */
function claimsNothing(message) {
    return conversationIn(message)?.claims.some(({ firm }) => firm) === false;
}


/***/ }),

/***/ 8630:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ once)
/* harmony export */ });
/** Computes a value on first use, and keeps it. */
function once(compute) {
    let kept;
    return () => {
        kept ??= { value: compute() };
        return kept.value;
    };
}


/***/ }),

/***/ 5453:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ remembered)
/* harmony export */ });
/** Computes the value of a key on first use, and keeps it in `values`. */
function remembered(values, key, compute) {
    if (!values.has(key))
        values.set(key, compute());
    return values.get(key);
}


/***/ })

};
;