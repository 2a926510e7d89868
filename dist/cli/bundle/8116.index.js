"use strict";
exports.id = 8116;
exports.ids = [8116];
exports.modules = {

/***/ 28116:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   inertJson: () => (/* binding */ inertJson),
/* harmony export */   renderJson: () => (/* binding */ renderJson)
/* harmony export */ });
// JSON.stringify leaves C1 controls and `##[` as they are, and a terminal or a workflow's log would obey them.
const ACTIVE = /[\u007F-\u009F\u2028\u2029\u202A-\u202E\u2066-\u2069]|(?<=##)\[/g;
function inertJson(value) {
    const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
    return `${JSON.stringify(value, null, 2).replace(ACTIVE, escaped)}\n`;
}
function renderJson(result) {
    return inertJson(result);
}


/***/ })

};
;