"use strict";
exports.id = 8702;
exports.ids = [8702];
exports.modules = {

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

/***/ 49034:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var _contract_form_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60036);
/* harmony import */ var _contract_local_lock_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58717);
/* harmony import */ var _contract_resolve_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6718);
/* harmony import */ var _contract_task_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64751);
/* harmony import */ var _render_inert_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(75392);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(59144);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(42761);
/* harmony import */ var _exit_code_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29052);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89833);
/* harmony import */ var _target_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(53076);










const USAGE = {
    synopsis: 'contract lock [FILE] [options]',
    about: "Checks the contract's form, locks it in this clone and prints its SHA-256. Run it before the work starts.",
    flags: _target_js__WEBPACK_IMPORTED_MODULE_6__/* .TARGET_FLAGS */ .q,
    settings: [],
    takesArguments: true,
};
const BLANK = /^<[^<>]+>$/;
function refuseOverruled({ path, onBase, pinnedHash }, hash) {
    if (pinnedHash !== null && !pinnedHash.toLowerCase().includes(hash)) {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .CannotRunError */ .F3(`The settings lock another contract, which outranks a local lock. Set \`contract-hash\` to ${hash} on the base branch.`);
    }
    if (pinnedHash === null && onBase !== null && onBase.hash !== hash) {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .CannotRunError */ .F3(`The base branch holds another ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_8__/* .code */ .aY)(path)}, which outranks a local lock. Put this one there, or pass --contract-hash ${hash}.`);
    }
}
function remarks(path, { criteria, conditions }) {
    const ids = criteria.map(({ id }) => id);
    return [
        `Locked ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_8__/* .code */ .aY)(path)}: ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_8__/* .counted */ .hS)(ids.length, 'criterion', 'criteria')} (${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_8__/* .codeList */ .E5)(ids, 12)}) and ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_8__/* .counted */ .hS)(conditions.length, 'not-done condition')}.`,
        ...criteria.flatMap(({ id, command }) => (command === null ? [] : `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_8__/* .code */ .aY)(id)} is decided by ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_8__/* .code */ .aY)(command)}.`)),
        `The report must carry the hash, and a line for each criterion, such as ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_8__/* .code */ .aY)(`- ${ids[0]} PASS src/file.js:4`)}.`,
    ];
}
function lockLocally({ path, comparison, workBranch: branch, onBase, isGiven }, current) {
    const locks = (0,_contract_local_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .readLocks */ .nA)(comparison.repository);
    const standing = locks.find((lock) => (lock.branch === branch || lock.branch === null) && (lock.path !== path || lock.hash !== current.hash));
    if (standing) {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .CannotRunError */ .F3(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_8__/* .code */ .aY)(standing.path)} is already locked, with the hash ${standing.hash}. A person who means to change the contract runs \`claimcheck contract unlock\` first.`);
    }
    // The base branch is a lock already, and a local one would outlive it.
    if (onBase !== null && !isGiven)
        return;
    (0,_contract_local_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .writeLocks */ .OS)(comparison.repository, [...locks.filter((lock) => lock.branch !== branch), { path, ...current, branch }]);
}
async function run(args) {
    const line = await (0,_flags_js__WEBPACK_IMPORTED_MODULE_5__/* .parseCommandLine */ .D)(USAGE, args);
    if (line === null)
        return _exit_code_js__WEBPACK_IMPORTED_MODULE_4__/* .EXIT */ .d.pass;
    const target = await (0,_target_js__WEBPACK_IMPORTED_MODULE_6__/* .findTarget */ .F)(line);
    const { path, current, onBase, workBranch } = target;
    if (current === null)
        throw (0,_contract_resolve_js__WEBPACK_IMPORTED_MODULE_2__/* .noContractAt */ .$l)(path);
    const form = (0,_contract_form_js__WEBPACK_IMPORTED_MODULE_0__/* .readForm */ .v)(current.text);
    const blanks = form.criteria
        .filter(({ text }) => BLANK.test(text))
        .map(({ id }) => `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_8__/* .code */ .aY)(id)} is still the template's blank. Fill it in.`);
    (0,_contract_resolve_js__WEBPACK_IMPORTED_MODULE_2__/* .refuseFaults */ .mG)(path, [...form.faults, ...blanks]);
    refuseOverruled(target, current.hash);
    // A local lock that is made on the base branch binds every branch, which a task's contract must not.
    const isLeftToBase = (0,_contract_task_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isTaskPath */ .$6)(path) && (onBase !== null || workBranch === null);
    if (!isLeftToBase)
        lockLocally(target, current);
    const lines = remarks(path, form);
    if (isLeftToBase)
        lines.push(`${onBase ? 'It' : 'Once it is on the base branch, it'} binds ${(0,_contract_task_files_js__WEBPACK_IMPORTED_MODULE_3__/* .bindingPhrase */ .BN)((0,_contract_task_files_js__WEBPACK_IMPORTED_MODULE_3__/* .bindingOf */ .hJ)(path, current.text))}.`);
    else if (!onBase)
        lines.push('This lock holds in this clone only. For CI, put the file on the base branch or set `contract-hash`.');
    process.stdout.write(`${current.hash}\n`);
    process.stderr.write(`${lines.map(_render_inert_js__WEBPACK_IMPORTED_MODULE_9__/* .inertLine */ .Fq).join('\n')}\n`);
    return _exit_code_js__WEBPACK_IMPORTED_MODULE_4__/* .EXIT */ .d.pass;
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

/***/ 86973:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gl: () => (/* binding */ hashesIn),
/* harmony export */   UH: () => (/* binding */ hashBreach),
/* harmony export */   bG: () => (/* binding */ lockBreach),
/* harmony export */   zC: () => (/* binding */ LOCK_PHRASES)
/* harmony export */ });
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42761);

const SHA_256 = /(?<![0-9a-f])[0-9a-f]{64}(?![0-9a-f])/gi;
const LOCK_PHRASES = {
    base: 'on the base branch',
    hash: 'by `contract-hash`',
    local: 'by `claimcheck contract lock`',
    issue: 'in the issue that the pull request closes',
};
function hashesIn(text) {
    return (text.match(SHA_256) ?? []).map((hash) => hash.toLowerCase());
}
/** Why the file is not the locked contract, if it is not. */
function lockBreach({ source, path, lock, fileHash }) {
    if (lock === null) {
        return (`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)} was not locked before the work began, so it is the author's own and cannot approve the change. ` +
            'A person must put it on the base branch, set `contract-hash`, or run `claimcheck contract lock`.');
    }
    // The change that fulfils a task's contract may retire its file. The locked criteria still apply to it.
    if (fileHash === lock.hash || (source === 'task' && fileHash === null))
        return null;
    const locked = `the contract locked ${LOCK_PHRASES[lock.by]}`;
    if (fileHash === null)
        return `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)}, ${locked}, is gone. Restore it.`;
    return `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)} is not ${locked}: its SHA-256 is ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(fileHash)}, not ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(lock.hash)}. Restore it.`;
}
function reportBreach({ source, path, hash, lock }, texts) {
    // GitHub's own record shows which text of an issue the work began with.
    if (source === 'issue')
        return null;
    const wanted = lock?.hash ?? hash;
    const given = texts.flatMap(({ text }) => hashesIn(text));
    if (given.includes(wanted))
        return null;
    const fix = `Check the work against ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)}, then quote its SHA-256, ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(wanted)}.`;
    return given[0] === undefined
        ? `The report does not carry the contract's hash. ${fix}`
        : `The report carries the hash ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(given[0])}, which is not the contract's. ${fix}`;
}
/** What voids any approval: the file is not the locked contract, or the report does not carry its hash. */
function hashBreach(contract, texts) {
    return lockBreach(contract) ?? reportBreach(contract, texts);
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

/***/ 2179:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ anyOf)
/* harmony export */ });
/** One pattern from alternatives that are easier to read apart. It has the flags of the first. */
function anyOf(first, ...others) {
    return new RegExp([first, ...others].map(({ source }) => source).join('|'), first.flags);
}


/***/ }),

/***/ 5453:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ remembered)
/* harmony export */ });
/** Computes the value of a key on first use, and keeps it in `values`. */
function remembered(values, key, compute) {
    if (!values.has(key))
        values.set(key, compute());
    return values.get(key);
}


/***/ })

};
;