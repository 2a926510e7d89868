"use strict";
exports.id = 7682;
exports.ids = [7682];
exports.modules = {

/***/ 87682:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readCommits: () => (/* binding */ readCommits)
/* harmony export */ });
/* harmony import */ var _text_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79163);
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33985);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60244);
/* harmony import */ var _patch_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81174);




/** Lines are read of commits with this many files in all, the smallest commits first. */
const MAX_FILES_READ = 2000;
/** None if there are too many, or if the clone is cut off before the base is reached. */
async function headersOf({ git }, tip, bases) {
    const options = ['-z', '--topo-order', '--reverse', '--no-show-signature', '--encoding=UTF-8', '--format=%H %P%n%s'];
    const range = [`--max-count=${_text_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_COMMITS */ .MP + 1}`, tip, ...bases.map((id) => `^${id}`), '--'];
    const headers = (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .records */ .V0)((await (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .tryGit */ .Ii)(git, ['log', ...options, ...range])).stdout).map((record) => {
        const [ids = '', subject = ''] = record.split('\n');
        const [id = '', ...parents] = ids.trim().split(' ');
        return { id, parents, subject };
    });
    return headers.length > _text_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_COMMITS */ .MP || headers.some(({ parents }) => parents.length === 0) ? [] : headers;
}
/** The diffs of many commits from one process. None if git lacks an object. */
async function patchesOf({ git }, args, headers) {
    const input = headers.map(({ id, parents }) => `${id} ${parents[0]}\n`).join('');
    const exit = await (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .tryGit */ .Ii)(git, [...args, '--always', '--stdin'], input).catch(() => null);
    if (exit?.code !== 0)
        return new Map();
    const starts = headers.map(({ id }) => exit.stdout.indexOf(`${id}\0`));
    return new Map(headers.map(({ id }, index) => {
        return [id, (0,_patch_js__WEBPACK_IMPORTED_MODULE_3__/* .parsePatch */ .i)(exit.stdout.slice((starts[index] ?? 0) + id.length + 1, starts[index + 1]))];
    }));
}
function withinLimit(headers, listed) {
    const sizeOf = ({ id }) => listed.get(id)?.length ?? 0;
    let files = 0;
    return headers
        .toSorted((one, other) => sizeOf(one) - sizeOf(other))
        .filter((header) => {
        files += sizeOf(header);
        return files <= MAX_FILES_READ;
    });
}
async function withFiles(repository, headers) {
    if (headers.length === 0)
        return [];
    const listed = await patchesOf(repository, [..._diff_js__WEBPACK_IMPORTED_MODULE_1__/* .LISTING */ .ZV, '--no-renames'], headers);
    const small = withinLimit(headers, listed);
    // The commits only add to what the diff shows, so a blob that cannot be fetched leaves their lines unread.
    await repository.supplyBlobs?.(small.flatMap(({ id }) => listed.get(id) ?? []).flatMap(_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .blobIds */ .Gw)).catch(() => null);
    const read = await patchesOf(repository, _diff_js__WEBPACK_IMPORTED_MODULE_1__/* .PATCH */ .D9, small);
    const fileOf = (file, isRead) => (0,_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .changedFile */ .Ne)({ ...file, content: isRead && !file.isOpaque ? (0,_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .plainContent */ .cD)(file) : 'unread' });
    return headers.map(({ id, subject }) => ({
        id,
        subject,
        files: (read.get(id) ?? listed.get(id) ?? []).map((file) => fileOf(file, read.has(id))),
    }));
}
/**
 * The steps by which a change came about, oldest first; none if there is only one. Merges are left out, since
 * what they bring is the base's work.
 */
async function readCommits(repository, range) {
    const { tip, bases, workingTree } = range;
    if (tip === null || bases.includes(tip))
        return [];
    const headers = range.headers ?? (await headersOf(repository, tip, bases));
    const own = headers.filter(({ parents }) => parents.length === 1);
    const edited = workingTree === null || own.length === 0 ? [] : await (0,_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .diff */ .Ui)(repository, [tip, workingTree]);
    const uncommitted = edited.length > 0 ? [{ id: null, subject: '', files: edited.map(_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .changedFile */ .Ne) }] : [];
    return own.length + uncommitted.length < 2 ? [] : [...(await withFiles(repository, own)), ...uncommitted];
}


/***/ })

};
;