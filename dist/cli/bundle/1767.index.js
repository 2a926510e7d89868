"use strict";
exports.id = 1767;
exports.ids = [1767];
exports.modules = {

/***/ 81767:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fetchByProxyRules: () => (/* binding */ fetchByProxyRules)
/* harmony export */ });
/* harmony import */ var _actions_http_client__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44942);
/* harmony import */ var undici__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24371);


const fetchByProxyRules = (input, init) => {
    const dispatcher = new _actions_http_client__WEBPACK_IMPORTED_MODULE_0__/* .HttpClient */ .Qq().getAgentDispatcher(String(input));
    if (dispatcher === undefined)
        return fetch(input, init);
    // Node's own fetch takes only dispatchers of the undici version that it was built with.
    return (0,undici__WEBPACK_IMPORTED_MODULE_1__/* .fetch */ .hd)(input, { ...init, dispatcher });
};


/***/ })

};
;