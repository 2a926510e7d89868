"use strict";
exports.id = 865;
exports.ids = [865];
exports.modules = {

/***/ 30865:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ CLAIM_KINDS)
/* harmony export */ });
const CLAIM_KINDS = [
    'file',
    'symbol',
    'dependency',
    'value',
    'number',
    'snippet',
    'scope',
    'documentation',
    'compatibility',
    'usage',
    'commit',
    'citation',
    'tests-pass',
    'test-count',
    'tests-added',
    'coverage',
    'pre-existing',
    'lint',
    'typecheck',
    'build',
    'command',
    'criterion',
];


/***/ })

};
;