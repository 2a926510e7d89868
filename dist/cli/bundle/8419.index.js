"use strict";
exports.id = 8419;
exports.ids = [8419];
exports.modules = {

/***/ 36122:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ shortName),
/* harmony export */   W: () => (/* binding */ branchOf)
/* harmony export */ });
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60244);

async function firstLine(git, args) {
    return (await (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .tryGit */ .Ii)(git, args)).stdout.split('\n')[0] || null;
}
/** The full name of the branch that the head is on; null if it is on none. */
function branchOf({ repository, headCommit, checkedOut }) {
    return headCommit === null || headCommit === checkedOut
        ? firstLine(repository.git, ['symbolic-ref', '--quiet', 'HEAD'])
        : firstLine(repository.git, ['for-each-ref', '--format=%(refname)', `--points-at=${headCommit}`, 'refs/heads']);
}
/** A branch's name without `refs/heads/` or its remote. */
function shortName(ref) {
    return ref.replace(/^refs\/(?:heads|remotes\/[^/]+)\//, '');
}


/***/ }),

/***/ 82587:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GG: () => (/* binding */ walk),
/* harmony export */   LZ: () => (/* binding */ statsOf),
/* harmony export */   U7: () => (/* binding */ treeAsOf),
/* harmony export */   Zs: () => (/* binding */ stampOf),
/* harmony export */   eQ: () => (/* binding */ ignoredFiles),
/* harmony export */   nt: () => (/* binding */ writtenAt)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60244);
/* harmony import */ var _overlay_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10412);




/** Past this, git tells faster than Node which files have changed. */
const MAX_STAMPED_FILES = 10_000;
function statsOf(file) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(file, { throwIfNoEntry: false });
    }
    catch {
        return undefined;
    }
}
/** The file, or the folder and all that is in it, outside git's own folders. */
function* walk(file) {
    const stats = statsOf(file);
    if (stats === undefined)
        return;
    yield [file, stats];
    let names = [];
    try {
        if (stats.isDirectory())
            names = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(file);
    }
    catch {
        // What we may not read, a command of ours may not read either.
    }
    for (const name of names)
        if (name !== '.git')
            yield* walk((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(file, name));
}
/** When a file, or any file of a submodule, was last written. For a deleted one, its nearest folder tells. */
function writtenAt(file) {
    let latest = 0;
    for (const [, { mtimeMs }] of walk(file))
        latest = Math.max(latest, mtimeMs);
    for (let folder = file; latest === 0 && folder !== (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder); folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder)) {
        latest = statsOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder))?.mtimeMs ?? 0;
    }
    return latest;
}
/** The working tree as it was at `time`, as far as its files' times show: `start`, with the edits older than that. */
function treeAsOf(git, start, workingTree, time) {
    return (0,_overlay_js__WEBPACK_IMPORTED_MODULE_3__/* .overlaid */ .Z)(git, start, workingTree, (path) => writtenAt((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(git.directory, path)) < time);
}
/** The ignored files and folders, without what is in those folders. */
async function ignoredFiles(git) {
    return (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .records */ .V0)(await (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .runGit */ .EO)(git, ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory']));
}
/** A text that changes whenever a file of the working tree does, for one git process. Null if that cannot be had. */
async function stampOf(git) {
    const paths = (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .records */ .V0)(await (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .runGit */ .EO)(git, ['ls-files', '-z', '--cached', '--others', '--exclude-standard']));
    if (paths.length > MAX_STAMPED_FILES)
        return null;
    let stamp = '';
    for (const path of paths) {
        const stats = statsOf(`${git.directory}/${path}`);
        // The times of a submodule's folder do not show an edit in it.
        if (stats?.isDirectory())
            return null;
        stamp += `${path}\0${stats?.ino} ${stats?.size} ${stats?.mtimeMs} ${stats?.ctimeMs}\0`;
    }
    return stamp;
}


/***/ }),

/***/ 10412:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ overlaid)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60244);
/* harmony import */ var _scratch_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61578);



/** The tree of `start`, with the chosen ones among the files that differ in `end` taken from there. */
async function overlaid(git, start, end, isChosen) {
    const fields = (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .records */ .V0)(await (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .runGit */ .EO)(git, ['diff-tree', '-r', '-z', '--raw', '--no-renames', start, end]));
    const chosen = [];
    for (let field = 0; field < fields.length; field += 2) {
        const [, mode, , id] = fields[field]?.split(' ') ?? [];
        const path = fields[field + 1] ?? '';
        if (isChosen(path))
            chosen.push(`${mode} ${id}\t${path}\0`);
    }
    if (chosen.length === 0)
        return start;
    const staging = (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .extended */ .uQ)(git, {
        config: ['core.splitIndex=false'],
        env: { GIT_INDEX_FILE: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)((0,_scratch_js__WEBPACK_IMPORTED_MODULE_2__/* .makeScratch */ .lP)(), 'index') },
    });
    await (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .runGit */ .EO)(staging, ['read-tree', start]);
    await (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .runGit */ .EO)(staging, ['update-index', '-z', '--index-info'], chosen.join(''));
    return (await (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .runGit */ .EO)(staging, ['write-tree', '--missing-ok'])).trim();
}


/***/ }),

/***/ 53076:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ findTarget),
/* harmony export */   q: () => (/* binding */ TARGET_FLAGS)
/* harmony export */ });
/* harmony import */ var _change_branch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36122);
/* harmony import */ var _change_comparison_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26799);
/* harmony import */ var _change_repository_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28746);
/* harmony import */ var _contract_versions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76537);
/* harmony import */ var _model_contract_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72943);
/* harmony import */ var _settings_index_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13329);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(59144);
/* harmony import */ var _change_flags_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49530);








const TARGET_FLAGS = {
    repo: _change_flags_js__WEBPACK_IMPORTED_MODULE_5__/* .CHANGE_FLAGS */ .v.repo,
    base: _change_flags_js__WEBPACK_IMPORTED_MODULE_5__/* .CHANGE_FLAGS */ .v.base,
    contract: {
        placeholder: 'FILE',
        about: `The contract (default: the one in the settings, else ${_model_contract_js__WEBPACK_IMPORTED_MODULE_6__/* .DEFAULT_CONTRACT_PATH */ .F}).`,
    },
};
async function findTarget({ flags, positionals }) {
    if (positionals.length > 1)
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .CannotRunError */ .F3('Name one contract.');
    const repository = await (0,_change_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .openRepository */ .h_)(flags.repo ?? '.');
    const [head] = await (0,_change_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveCommits */ .J9)(repository.git, ['HEAD']);
    if (!head)
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .CannotRunError */ .F3('This repository has no commit yet. Make one first.');
    const base = flags.base ?? (await (0,_change_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .defaultBranch */ .OR)(repository.git)) ?? 'HEAD';
    const comparison = await (0,_change_comparison_js__WEBPACK_IMPORTED_MODULE_1__/* .compare */ .U)(repository, { base });
    const settings = await (0,_settings_index_js__WEBPACK_IMPORTED_MODULE_4__/* .loadSettings */ .M)(comparison.baseTip, {});
    const given = positionals[0] ?? flags.contract;
    const branch = await (0,_change_branch_js__WEBPACK_IMPORTED_MODULE_0__/* .branchOf */ .W)(comparison);
    const isBase = branch === null || base === 'HEAD' || (0,_change_branch_js__WEBPACK_IMPORTED_MODULE_0__/* .shortName */ .E)(branch) === (0,_change_branch_js__WEBPACK_IMPORTED_MODULE_0__/* .shortName */ .E)(base);
    return {
        ...(await (0,_contract_versions_js__WEBPACK_IMPORTED_MODULE_3__/* .findVersions */ .tx)(comparison, given ?? settings.contract ?? _model_contract_js__WEBPACK_IMPORTED_MODULE_6__/* .DEFAULT_CONTRACT_PATH */ .F)),
        comparison,
        isGiven: given !== undefined,
        pinnedHash: settings.contractHash,
        workBranch: isBase ? null : branch,
    };
}


/***/ }),

/***/ 93749:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var _contract_local_lock_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58717);
/* harmony import */ var _render_inert_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75392);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(42761);
/* harmony import */ var _exit_code_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29052);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89833);
/* harmony import */ var _target_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53076);






const USAGE = {
    synopsis: 'contract unlock [options]',
    about: 'Removes the local lock that binds this branch. The file itself, and a lock by the base branch or the settings, stay.',
    flags: { repo: _target_js__WEBPACK_IMPORTED_MODULE_3__/* .TARGET_FLAGS */ .q.repo, base: _target_js__WEBPACK_IMPORTED_MODULE_3__/* .TARGET_FLAGS */ .q.base },
    settings: [],
};
async function run(args) {
    const line = await (0,_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .parseCommandLine */ .D)(USAGE, args);
    if (line === null)
        return _exit_code_js__WEBPACK_IMPORTED_MODULE_1__/* .EXIT */ .d.pass;
    const { comparison, workBranch } = await (0,_target_js__WEBPACK_IMPORTED_MODULE_3__/* .findTarget */ .F)(line);
    const locks = (0,_contract_local_lock_js__WEBPACK_IMPORTED_MODULE_0__/* .readLocks */ .nA)(comparison.repository);
    const binding = (0,_contract_local_lock_js__WEBPACK_IMPORTED_MODULE_0__/* .locksOf */ .aZ)(locks, workBranch);
    (0,_contract_local_lock_js__WEBPACK_IMPORTED_MODULE_0__/* .writeLocks */ .OS)(comparison.repository, locks.filter((lock) => !binding.includes(lock)));
    const lines = binding.map(({ path }) => (0,_render_inert_js__WEBPACK_IMPORTED_MODULE_4__/* .inertLine */ .Fq)(`Unlocked ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(path)}.`));
    process.stdout.write(`${lines.join('\n') || 'No local lock binds this branch.'}\n`);
    return _exit_code_js__WEBPACK_IMPORTED_MODULE_1__/* .EXIT */ .d.pass;
}


/***/ }),

/***/ 58717:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OS: () => (/* binding */ writeLocks),
/* harmony export */   aZ: () => (/* binding */ locksOf),
/* harmony export */   nA: () => (/* binding */ readLocks)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28942);
/* harmony import */ var _state_state_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83463);
/* harmony import */ var _lock_path_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37443);




const lockSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    path: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    hash: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** Kept so that the work is still judged by the locked criteria after the file is edited. */
    text: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** The work branch that it was made on. Null if it was made on the default branch, and so binds every branch. */
    branch: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullable(),
});
const locksSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ version: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(1), locks: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(lockSchema) });
function readLocks(repository) {
    return (0,_state_state_file_js__WEBPACK_IMPORTED_MODULE_1__/* .readState */ .un)((0,_lock_path_js__WEBPACK_IMPORTED_MODULE_2__/* .lockPath */ .H)(repository), locksSchema)?.locks ?? [];
}
function writeLocks(repository, locks) {
    const stored = { version: 1, locks };
    // Without the file, a run that has no contract loads none of this.
    if (locks.length === 0)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,_lock_path_js__WEBPACK_IMPORTED_MODULE_2__/* .lockPath */ .H)(repository), { force: true });
    else
        (0,_state_state_file_js__WEBPACK_IMPORTED_MODULE_1__/* .writeState */ .Jq)((0,_lock_path_js__WEBPACK_IMPORTED_MODULE_2__/* .lockPath */ .H)(repository), stored);
}
/** The locks that bind a branch, its own first. */
function locksOf(locks, branch) {
    const own = branch === null ? [] : locks.filter((lock) => lock.branch === branch);
    return [...own, ...locks.filter((lock) => lock.branch === null)];
}


/***/ }),

/***/ 37443:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ lockPath)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** In the directory that all worktrees share, since an agent often gets a worktree of its own. */
function lockPath({ commonDirectory }) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(commonDirectory, 'claimcheck', 'contract-locks.json');
}


/***/ }),

/***/ 76537:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  sr: () => (/* binding */ documentsAt),
  tx: () => (/* binding */ findVersions),
  Lj: () => (/* binding */ versionsAt)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/change/entry.js
var entry = __webpack_require__(47884);
// EXTERNAL MODULE: ./build/change/snapshot.js + 1 modules
var snapshot = __webpack_require__(8800);
// EXTERNAL MODULE: ./build/text/limits.js
var limits = __webpack_require__(79163);
// EXTERNAL MODULE: ./build/state/digest.js
var digest = __webpack_require__(45661);
// EXTERNAL MODULE: ./build/text/decode-text.js
var decode_text = __webpack_require__(89021);
;// CONCATENATED MODULE: ./build/contract/document.js



function withLineFeeds(text) {
    return text.replace(/\r\n?/g, '\n');
}
/** Null for a binary or oversized file. The hash is of the bytes with LF line ends, so it equals `sha256sum`'s. */
function documentOf(bytes) {
    if (bytes.length > limits/* MAX_TEXT_BYTES */.$D || (0,decode_text/* isBinary */.Go)(bytes))
        return null;
    const text = withLineFeeds((0,decode_text/* decodeText */.g7)(bytes));
    // UTF-16 has no single-byte line ends to convert, so its text is hashed as UTF-8.
    const hashed = bytes.includes(0) ? text : Buffer.from(withLineFeeds(bytes.toString('latin1')), 'latin1');
    return { text, hash: (0,digest/* sha256 */.s)(hashed) };
}

;// CONCATENATED MODULE: ./build/contract/versions.js






/** Leaves out what is no plain text file. */
async function documentsAt(snapshot, paths) {
    const entries = await snapshot.entries(paths);
    const files = await snapshot.bytes(paths.filter((path) => entries.get(path)?.mode !== entry/* MODE */.g.symlink));
    return new Map([...files].flatMap(([path, bytes]) => {
        const document = documentOf(bytes);
        return document ? [[path, document]] : [];
    }));
}
async function documentAt(snapshot, path) {
    return (await documentsAt(snapshot, [path])).get(path) ?? null;
}
function documentOnDisk(file) {
    const stats = (0,external_node_fs_.existsSync)(file) ? (0,external_node_fs_.lstatSync)(file) : null;
    return stats?.isFile() && stats.size <= limits/* MAX_TEXT_BYTES */.$D ? documentOf((0,external_node_fs_.readFileSync)(file)) : null;
}
async function versionsAt(comparison, path) {
    const { files } = await comparison.change();
    const isTouched = files.some((file) => file.path === path || file.oldPath === path);
    const onBase = await documentAt(comparison.baseTip, path);
    // A branch that leaves the file alone gets the base branch's version when it is merged, however old its own is.
    if (isTouched)
        return { path, onBase, current: await documentAt(comparison.head, path) };
    const { root } = comparison.repository;
    const mayBeIgnored = onBase === null && root !== null && (await comparison.head.entries([path])).get(path) === null;
    return { path, onBase, current: mayBeIgnored ? documentOnDisk((0,external_node_path_.join)(root, path)) : onBase };
}
function pathFromRoot(root, file) {
    if (root === null || !(0,external_node_fs_.existsSync)((0,external_node_path_.dirname)(file)))
        return null;
    const real = (0,external_node_path_.join)(external_node_fs_.realpathSync.native((0,external_node_path_.dirname)(file)), (0,external_node_path_.basename)(file));
    const path = (0,external_node_path_.relative)(external_node_fs_.realpathSync.native(root), real).split(external_node_path_.sep).join('/');
    return !(0,external_node_path_.isAbsolute)(path) && (0,snapshot/* isRepositoryPath */.o)(path) ? path : null;
}
/** `given` is read from the repository's root first, and then as a path on this machine. */
async function findVersions(comparison, given) {
    const path = external_node_path_.posix.normalize(given.replaceAll('\\', '/'));
    const fromRoot = (0,snapshot/* isRepositoryPath */.o)(path) && !(0,external_node_path_.isAbsolute)(given) ? await versionsAt(comparison, path) : null;
    const file = (0,external_node_path_.resolve)(given);
    if (fromRoot && (fromRoot.onBase || fromRoot.current || !(0,external_node_fs_.existsSync)(file)))
        return fromRoot;
    const inside = pathFromRoot(comparison.repository.root, file);
    return inside === null ? { path: file, onBase: null, current: documentOnDisk(file) } : versionsAt(comparison, inside);
}


/***/ }),

/***/ 45661:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ digestOf),
/* harmony export */   s: () => (/* binding */ sha256)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

function sha256(content) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(content).digest('hex');
}
/** A digest of any JSON value. */
function digestOf(...parts) {
    return sha256(JSON.stringify(parts));
}


/***/ }),

/***/ 83463:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jq: () => (/* binding */ writeState),
/* harmony export */   un: () => (/* binding */ readState),
/* harmony export */   wb: () => (/* binding */ readDisposableState)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94343);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43759);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4196);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59144);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(42761);





const newerSchema = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ version: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().check(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* ._gt */ .Tx(1)) });
/** Undefined if the file is absent, and null if it holds no JSON. */
function readJson(file) {
    try {
        return JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8'));
    }
    catch (error) {
        if ((0,_text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .codeOf */ .$N)(error) === 'ENOENT')
            return undefined;
        if (error instanceof SyntaxError)
            return null;
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CannotRunError */ .F3(`Cannot read ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(file)}: ${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
    }
}
function parsed(file, stored, schema) {
    if (!newerSchema.safeParse(stored).success)
        return zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .safeParse */ .xL(schema, stored).data ?? null;
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CannotRunError */ .F3(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(file)} was written by a newer claimcheck. Upgrade claimcheck, or delete the file.`);
}
/** A versioned JSON file of ours whose loss would loosen the gate, so that damage is an error. Null if there is none. */
function readState(file, schema) {
    const stored = readJson(file);
    const state = parsed(file, stored, schema);
    if (state !== null || stored === undefined)
        return state;
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CannotRunError */ .F3(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(file)} is damaged. Delete it to start afresh.`);
}
/** As `readState`, for a file that can be done without: a damaged one reads as none. */
function readDisposableState(file, schema) {
    return parsed(file, readJson(file), schema);
}
/** Replaces the file in one step, so that a run that is cut off leaves the old content. */
function writeState(file, state) {
    const draft = `${file}.${process.pid}`;
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(draft, `${JSON.stringify(state, null, 2)}\n`);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(draft, file);
    }
    catch (error) {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CannotRunError */ .F3(`Cannot write ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(file)}: ${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}. Make its folder writable.`);
    }
}


/***/ })

};
;