"use strict";
exports.id = 8048;
exports.ids = [8048];
exports.modules = {

/***/ 18048:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openCheckout: () => (/* binding */ openCheckout)
/* harmony export */ });
/* harmony import */ var _change_git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60244);
/* harmony import */ var _change_working_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4124);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59144);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42761);




const MAY_HOLD_TESTS = /test|spec|\.rs$/i;
const PROSE_OR_RESULTS = /\.(md|markdown|log|trx)$|(junit|results?|report)[^/]*\.(xml|json|txt)$/i;
async function mergeCaveat({ repository, base, baseTip }) {
    if (base.id === baseTip.id)
        return null;
    const listing = await (0,_change_git_js__WEBPACK_IMPORTED_MODULE_0__/* .runGit */ .EO)(repository.git, [
        'diff-tree',
        '-r',
        '-z',
        '--name-only',
        '--no-renames',
        base.id,
        baseTip.id,
    ]);
    return (0,_change_git_js__WEBPACK_IMPORTED_MODULE_0__/* .records */ .V0)(listing).some((path) => MAY_HOLD_TESTS.test(path))
        ? 'The tests ran on the merge with the base branch, whose own tests have changed since this work began.'
        : null;
}
async function uncommittedFiles(root) {
    const flags = ['--porcelain', '-z', '--no-renames', '--untracked-files=no', '--ignore-submodules=dirty'];
    const listing = await (0,_change_git_js__WEBPACK_IMPORTED_MODULE_0__/* .runGit */ .EO)(await (0,_change_working_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutFilters */ .ml)((0,_change_git_js__WEBPACK_IMPORTED_MODULE_0__/* .gitIn */ .uM)(root)), ['status', ...flags]);
    return (0,_change_git_js__WEBPACK_IMPORTED_MODULE_0__/* .records */ .V0)(listing).map((record) => record.slice('XY '.length));
}
/** Refuses a working tree that holds other code than the head, since a command would speak for that code. */
async function openCheckout({ comparison, checkoutIsMerge }) {
    const { headCommit, checkedOut } = comparison;
    const { root } = comparison.repository;
    const head = (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(headCommit?.slice(0, 12) ?? 'HEAD');
    if (root === null || (headCommit !== null && headCommit !== checkedOut && !checkoutIsMerge)) {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CannotRunError */ .F3(`A configured command needs the head ${head} checked out. Check it out, or give test results in place of commands.`);
    }
    if (headCommit !== null && checkoutIsMerge === undefined) {
        const edited = (await uncommittedFiles(root)).filter((path) => !PROSE_OR_RESULTS.test(path));
        if (edited.length > 0) {
            throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CannotRunError */ .F3(`A configured command needs the head ${head} as it was committed, but the working tree has edits to ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .codeList */ .E5)(edited)}. Commit them, or leave out --head.`);
        }
    }
    return { root, countCaveat: checkoutIsMerge ? await mergeCaveat(comparison) : null };
}


/***/ })

};
;