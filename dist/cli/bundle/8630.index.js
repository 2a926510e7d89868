"use strict";
exports.id = 8630;
exports.ids = [8630];
exports.modules = {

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


/***/ })

};
;