"use strict";
exports.id = 1492;
exports.ids = [1492];
exports.modules = {

/***/ 33985:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D9: () => (/* binding */ PATCH),
/* harmony export */   Gw: () => (/* binding */ blobIds),
/* harmony export */   Ne: () => (/* binding */ changedFile),
/* harmony export */   PE: () => (/* binding */ listChanged),
/* harmony export */   Ui: () => (/* binding */ diff),
/* harmony export */   ZV: () => (/* binding */ LISTING),
/* harmony export */   cD: () => (/* binding */ plainContent)
/* harmony export */ });
/* harmony import */ var _blobs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98260);
/* harmony import */ var _entry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47884);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60244);
/* harmony import */ var _patch_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81174);




// The plumbing command reads none of the user's diff preferences.
const LISTING = ['diff-tree', '-r', '-z', '--raw', '--ignore-submodules=none'];
const PATCH = [
    ...LISTING,
    '-p',
    '-U0',
    '-M',
    '-l5000',
    '--no-ext-diff',
    '--no-textconv',
    '--submodule=short',
];
function blobIds(file) {
    return [file.before, file.after].filter(_entry_js__WEBPACK_IMPORTED_MODULE_1__/* .isBlob */ .q).map((entry) => entry.id);
}
async function listChanged(repository, range) {
    return (0,_patch_js__WEBPACK_IMPORTED_MODULE_3__/* .parsePatch */ .i)(await (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .runGit */ .EO)(repository.git, [...LISTING, '--no-renames', ...range]));
}
async function patchesOf(repository, args, files) {
    const pathspecs = files.map((file) => [...new Set([file.oldPath, file.path])].map((path) => `:(literal)${path}`));
    const patches = [];
    for (const paths of (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .commandLines */ .Zm)(pathspecs)) {
        patches.push((0,_patch_js__WEBPACK_IMPORTED_MODULE_3__/* .parsePatch */ .i)(await (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .runGit */ .EO)(repository.git, [...args, '--', ...paths])));
    }
    return patches.flat();
}
async function readPatches(repository, range) {
    if (repository.supplyBlobs)
        await repository.supplyBlobs((await listChanged(repository, range)).flatMap(blobIds));
    const whole = await (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .tryGit */ .Ii)(repository.git, [...PATCH, ...range]);
    if (whole.code === 0)
        return (0,_patch_js__WEBPACK_IMPORTED_MODULE_3__/* .parsePatch */ .i)(whole.stdout);
    // One absent blob stops the whole diff, so go round such files.
    const [listed, absent] = await Promise.all([listChanged(repository, range), (0,_blobs_js__WEBPACK_IMPORTED_MODULE_0__/* .absentBlobs */ .OG)(repository.git, range)]);
    const isUnread = (file) => blobIds(file).some((id) => absent.has(id));
    const readable = listed.filter((file) => !isUnread(file));
    const unread = listed.filter(isUnread).map((file) => ({ ...file, isOpaque: true }));
    return [...(await patchesOf(repository, [...PATCH, ...range], readable)), ...unread];
}
function plainContent({ before, after }) {
    const mode = (after ?? before)?.mode;
    if (mode === _entry_js__WEBPACK_IMPORTED_MODULE_1__/* .MODE */ .g.submodule)
        return 'submodule';
    return mode === _entry_js__WEBPACK_IMPORTED_MODULE_1__/* .MODE */ .g.symlink ? 'symlink' : 'text';
}
async function diff(repository, range) {
    const patches = await readPatches(repository, range);
    // An attribute can make git call any file binary, so the content decides.
    const opaque = patches.filter((file) => file.isOpaque);
    const blobs = await (0,_blobs_js__WEBPACK_IMPORTED_MODULE_0__/* .readBlobs */ .b4)(repository, opaque.flatMap(blobIds), range);
    const contentOf = (file) => {
        if (!file.isOpaque)
            return plainContent(file);
        const sides = blobIds(file).map((id) => blobs.get(id));
        if (sides.includes(undefined))
            return 'unread';
        return sides.some((bytes) => bytes?.subarray(0, 8000).includes(0)) ? 'binary' : plainContent(file);
    };
    const disguised = opaque.filter((file) => contentOf(file) === 'text');
    const revealed = await patchesOf(repository, [...PATCH, '--text', ...range], disguised);
    const revealedHunks = new Map(revealed.map((file) => [file.path, file.hunks]));
    return patches.map((file) => {
        const content = contentOf(file);
        return { ...file, content, hunks: content === 'submodule' ? [] : (revealedHunks.get(file.path) ?? file.hunks) };
    });
}
function changedFile({ path, oldPath, before, after, content, hunks }) {
    if (path !== oldPath)
        return { path, oldPath, status: 'renamed', content, hunks };
    const status = before === null ? 'added' : after === null ? 'deleted' : 'modified';
    return { path, oldPath: null, status, content, hunks };
}


/***/ }),

/***/ 28939:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $l: () => (/* binding */ isSince),
/* harmony export */   mp: () => (/* binding */ beforeCommitsSince),
/* harmony export */   pW: () => (/* binding */ branchMoves)
/* harmony export */ });
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60244);

const MAX_ENTRIES = 500;
/** Moves of a branch that bring in what was there before, or someone else's work. */
const STARTING_POINT = /^(commit \(initial\)|clone|branch|checkout|reset|fetch|initial pull)\b|^pull\b.*: Fast-forward$/;
/** Where a branch has stood in this clone, the latest first. Empty if git keeps no log of it. */
async function branchMoves(git, ref) {
    const options = ['--walk-reflogs', '--no-show-signature', '--date=unix', '--format=%H %gd %gs', `-${MAX_ENTRIES}`];
    const { stdout } = await (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .tryGit */ .Ii)(git, ['log', ...options, ref, '--']);
    return stdout.split('\n').flatMap((line) => {
        const [, commit, seconds, action = ''] = /^([0-9a-f]+) \S*@\{(\d+)\} (.*)$/.exec(line) ?? [];
        return commit === undefined ? [] : [{ commit, at: Number(seconds) * 1000, action }];
    });
}
/** The log counts whole seconds, so a move may have been made up to a second after its time. */
function isSince({ at }, time) {
    return at + 1000 > time;
}
/** Where the branch stood before the commits that were made on it here since `time`. */
function beforeCommitsSince(moves, time) {
    const isEarlier = (move) => !isSince(move, time) || STARTING_POINT.test(move.action);
    return (moves.find(isEarlier) ?? moves.at(-1))?.commit ?? null;
}


/***/ }),

/***/ 81492:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  inferSession: () => (/* binding */ inferSession)
});

// EXTERNAL MODULE: ./build/change/file-times.js
var file_times = __webpack_require__(82587);
// EXTERNAL MODULE: ./build/change/git.js
var git = __webpack_require__(60244);
// EXTERNAL MODULE: ./build/change/reflog.js
var reflog = __webpack_require__(28939);
// EXTERNAL MODULE: ./build/change/repository.js
var change_repository = __webpack_require__(28746);
// EXTERNAL MODULE: ./build/hook/state/session.js + 1 modules
var state_session = __webpack_require__(305);
// EXTERNAL MODULE: ./build/hook/turn/position.js
var turn_position = __webpack_require__(46348);
// EXTERNAL MODULE: ./build/change/diff.js
var diff = __webpack_require__(33985);
// EXTERNAL MODULE: ./build/model/contract.js
var model_contract = __webpack_require__(72943);
// EXTERNAL MODULE: ./build/model/settings.js
var settings = __webpack_require__(17932);
;// CONCATENATED MODULE: ./build/hook/turn/set-up-commits.js



const SETTINGS = new Set(settings/* SETTINGS_PATHS */.RJ);
async function onlySetsUp(repository, from, to) {
    const files = await (0,diff/* diff */.Ui)(repository, [from, to]);
    const contract = files.find(({ path, oldPath }) => [path, oldPath].includes(model_contract/* DEFAULT_CONTRACT_PATH */.F));
    // Rewriting a contract is just what an agent must not get away with.
    if (contract ? contract.before : !files.some(({ path }) => SETTINGS.has(path)))
        return false;
    const { fileRole } = await Promise.all(/* import() */[__webpack_require__.e(3547), __webpack_require__.e(8630)]).then(__webpack_require__.bind(__webpack_require__, 43547));
    return files.every(({ path }) => !['source', 'test'].includes(fileRole(path)));
}
/** Of the `commits` after `start`, the latest first, the last of the opening ones that only set the gate up. */
async function endOfSetUp(repository, start, commits) {
    let end = null;
    for (const commit of commits.toReversed()) {
        if (!(await onlySetsUp(repository, end ?? start, commit)))
            break;
        end = commit;
    }
    return end;
}

;// CONCATENATED MODULE: ./build/hook/turn/first-stop.js







const HOUR_MS = 60 * 60 * 1000;
/** Commits as recent as this may be the agent's. */
const RECENT_COMMITS_MS = 4 * HOUR_MS;
/** A report is written at the end of the work, so an older one is of another task. */
const RECENT_REPORT_MS = HOUR_MS;
/** The base branch's tip before the agent's own commits, which began at `commit`, could move it. */
async function tipBefore(position, commit) {
    const { repository, baseTip, checkedOut, onBase } = position;
    if (onBase === null || commit === null || commit === checkedOut)
        return baseTip;
    return (await (0,change_repository/* mergeBase */.wu)(repository.git, baseTip, commit)) === commit ? commit : baseTip;
}
async function oldestReportTime({ repository }, commit) {
    const format = ['-1', '--no-show-signature', '--format=%ct'];
    const committed = commit === null ? 0 : Number(await (0,git/* runGit */.EO)(repository.git, ['log', ...format, commit, '--'])) * 1000;
    return Math.max(Date.now() - RECENT_REPORT_MS, committed <= Date.now() ? committed : 0);
}
function turnStart({ tree }, own, last) {
    if (last === null)
        return own;
    if (!last.isOpen)
        return last.mark;
    // Another agent was sent back here. Its work is not settled, but once that has changed, its report is old.
    return last.mark.tree === tree ? own : { ...own, at: Math.max(own.at, last.mark.at) };
}
/**
 * The session of an agent that is first heard of when it stops. What was there before it is told from the time
 * at which it `began`, from the last stop in this worktree, and from the branch's reflog, as far as each is known.
 */
async function inferSession(position, began, last) {
    const { git } = position.repository;
    const moves = await (0,reflog/* branchMoves */.pW)(git, position.branch);
    const commitAt = (time) => (0,reflog/* beforeCommitsSince */.mp)(moves, time) ?? position.checkedOut;
    const recently = Date.now() - RECENT_COMMITS_MS;
    const commit = commitAt(began ?? recently);
    const committed = commit ?? (await (0,turn_position/* emptyTree */["in"])(git));
    const tree = began === null ? committed : await (0,file_times/* treeAsOf */.U7)(git, committed, position.tree, began);
    // A resumed conversation may have a new transcript, and still speak of the commits before it.
    const earliest = commitAt(Math.min(began ?? recently, recently));
    const beginning = { commit: earliest, baseTip: await tipBefore(position, commit), tree, at: began ?? recently };
    // Where nothing tells when the session began, any of the recent commits may be the person's last one.
    const count = began === null ? moves.findIndex((move) => move.commit === commit) : 0;
    const recent = moves.filter((_, index) => index < count).map((move) => move.commit);
    const own = {
        tree: (await endOfSetUp(position.repository, committed, recent)) ?? tree,
        at: began ?? (await oldestReportTime(position, earliest)),
    };
    const isLastEarlier = began !== null && last !== null && last.mark.at < began;
    const session = (0,state_session/* newSession */.RL)(beginning, turnStart(position, own, isLastEarlier ? null : last));
    return position.onBase === 'local' ? { ...session, earlierStarts: recent.slice(0, state_session/* KEPT_STARTS */.n2) } : session;
}


/***/ }),

/***/ 72943:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ DEFAULT_CONTRACT_PATH),
/* harmony export */   g: () => (/* binding */ TASK_CONTRACTS)
/* harmony export */ });
const DEFAULT_CONTRACT_PATH = 'CONTRACT.md';
/** The folder of the contracts that each bind one task. */
const TASK_CONTRACTS = '.github/contracts';


/***/ })

};
;