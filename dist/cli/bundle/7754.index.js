"use strict";
exports.id = 7754;
exports.ids = [7754];
exports.modules = {

/***/ 17754:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ignoredPaths: () => (/* binding */ ignoredPaths)
/* harmony export */ });
/* harmony import */ var ignore__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70298);
/* harmony import */ var ignore__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(ignore__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _snapshot_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8800);


function foldersAbove(path) {
    return ['', ...[...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1))];
}
/** Which paths the snapshot's `.gitignore` files cover. `git check-ignore` would need a working tree. */
async function ignoredPaths(snapshot, asked) {
    const paths = asked.filter((path) => (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_1__/* .isRepositoryPath */ .o)(path.replace(/\/$/, '')) && ignore__WEBPACK_IMPORTED_MODULE_0___default().isPathValid(path));
    const folders = [...new Set(paths.flatMap(foldersAbove))];
    const files = await snapshot.files(folders.map((folder) => `${folder}.gitignore`));
    const rules = new Map(folders.map((folder) => {
        const file = files.get(`${folder}.gitignore`);
        return [folder, file?.state === 'text' ? ignore__WEBPACK_IMPORTED_MODULE_0___default()({ allowRelativePaths: true }).add(file.text) : null];
    }));
    const isIgnored = (path) => foldersAbove(path).reduce((covered, folder) => {
        const match = folder === path ? undefined : rules.get(folder)?.test(path.slice(folder.length));
        return match?.ignored === true || (covered && !match?.unignored);
    }, false);
    return new Set(paths.filter(isIgnored));
}


/***/ })

};
;