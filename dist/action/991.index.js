"use strict";
exports.id = 991;
exports.ids = [991];
exports.modules = {

/***/ 8991:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   commitStates: () => (/* binding */ commitStates)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3985);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(244);




/** Older commits are not the ones that a report has just made. */
const MAX_HISTORY = 1000;
/** For each id, whether it is a commit of the head's history; and what the working tree has beyond its commit. */
async function commitStates(comparison, ids) {
    const { repository, head, headCommit, checkedOut } = comparison;
    const tip = headCommit ?? checkedOut;
    const [history, objects, edited] = await Promise.all([
        tip === null ? '' : (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .runGit */ .EO)(repository.git, ['rev-list', `--max-count=${MAX_HISTORY}`, tip, '--']).catch(() => ''),
        (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .runGit */ .EO)(repository.git, ['cat-file', '--batch-check'], ids.map((id) => `${id ?? ''}\n`).join('')).catch(() => ''),
        headCommit === null ? (0,_diff_js__WEBPACK_IMPORTED_MODULE_2__/* .listChanged */ .PE)(repository, [checkedOut ?? comparison.base.id, head.id]) : [],
    ]);
    const isPartial = repository.supplyBlobs !== undefined || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(repository.commonDirectory, 'shallow'));
    const known = [
        ...history.split('\n'),
        ...(isPartial ? await comparison.commits() : []).flatMap(({ id }) => id ?? []),
    ];
    const answers = objects.split('\n');
    const uncommitted = edited.map(({ path }) => path);
    return ids.map((id, index) => {
        if (id !== null && known.some((commit) => commit.startsWith(id)))
            return { named: 'in-history', uncommitted };
        if (answers[index]?.includes(' commit '))
            return { named: 'elsewhere', uncommitted };
        return { named: !isPartial && answers[index]?.endsWith(' missing') ? 'absent' : 'unknown', uncommitted };
    });
}


/***/ })

};
;