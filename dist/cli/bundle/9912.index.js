"use strict";
exports.id = 9912;
exports.ids = [9912];
exports.modules = {

/***/ 98260:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Js: () => (/* binding */ blobReader),
/* harmony export */   OG: () => (/* binding */ absentBlobs),
/* harmony export */   b4: () => (/* binding */ readBlobs)
/* harmony export */ });
/* harmony import */ var _text_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79163);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60244);


/** The blobs of these trees or commits that the clone lacks. */
async function absentBlobs(git, trees) {
    const listing = await (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .runGit */ .EO)(git, ['rev-list', '--objects', '--no-walk', '--missing=print', '--quiet', ...trees]);
    return new Set(listing.match(/(?<=^\?)[0-9a-f]+/gm));
}
/** Splits the output of `cat-file --batch` as it comes, so that an oversized blob is never held. */
function blobSplitter(blobs) {
    let header = '';
    let blob = null;
    return (chunk) => {
        for (let at = 0; at < chunk.length;) {
            if (blob === null) {
                const end = chunk.indexOf(10, at);
                header += chunk.toString('latin1', at, end < 0 ? chunk.length : end);
                if (end < 0)
                    return;
                const [id = '', , length] = header.split(' ');
                const size = Number(length);
                if (size >= 0)
                    blob = { id, bytes: size > _text_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_FILE_BYTES */ .gZ ? null : Buffer.allocUnsafe(size), size, filled: 0 };
                header = '';
                at = end + 1;
                continue;
            }
            // One line feed follows the content.
            const taken = Math.min(blob.size + 1 - blob.filled, chunk.length - at);
            if (blob.bytes !== null)
                chunk.copy(blob.bytes, blob.filled, at, at + taken);
            blob.filled += taken;
            at += taken;
            if (blob.filled <= blob.size)
                return;
            if (blob.bytes !== null)
                blobs.set(blob.id, blob.bytes);
            blob = null;
        }
    };
}
/** The content of blobs of `trees`, by id. One that is too large, or absent from the clone, is left out. */
async function readBlobs({ git, supplyBlobs }, ids, trees) {
    const blobs = new Map();
    if (ids.length === 0)
        return blobs;
    await supplyBlobs?.(ids);
    const read = (wanted) => (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .streamGit */ .t1)(git, ['cat-file', '--batch', '--buffer'], {
        input: [...new Set(wanted)].map((id) => `${id}\n`).join(''),
        onData: blobSplitter(blobs),
    });
    if ((await read(ids)).code === 0)
        return blobs;
    // In a partial clone git dies at the first absent blob.
    const absent = await absentBlobs(git, trees);
    const exit = await read(ids.filter((id) => !absent.has(id)));
    if (exit.code !== 0)
        throw (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .gitFailure */ .tv)('cat-file', exit);
    return blobs;
}
/** Reads each blob of `trees` once, also while an earlier request for it is under way. */
function blobReader(repository, trees) {
    const batches = new Map();
    return async (ids) => {
        const wanted = ids.filter((id) => !batches.has(id));
        const batch = readBlobs(repository, wanted, trees);
        for (const id of wanted)
            batches.set(id, batch);
        await batch;
        const blobs = new Map();
        for (const id of ids)
            blobs.set(id, (await batches.get(id))?.get(id));
        return blobs;
    };
}


/***/ }),

/***/ 47884:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ MODE),
/* harmony export */   q: () => (/* binding */ isBlob)
/* harmony export */ });
const MODE = { folder: '040000', symlink: '120000', submodule: '160000' };
function isBlob(entry) {
    return entry != null && entry.mode !== MODE.folder && entry.mode !== MODE.submodule;
}


/***/ }),

/***/ 81174:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ parsePatch)
/* harmony export */ });
function entryOf(mode, id) {
    return mode === '000000' ? null : { mode, id };
}
/**
 * Reads `--raw -z` records and the `-U0` patch after them. Paths come from the records alone, since a patch
 * header cannot be split reliably; the patch's sections follow in the records' order.
 */
function parsePatch(output) {
    const files = [];
    const sections = [];
    let at = 0;
    const field = () => {
        const end = output.indexOf('\0', at);
        const text = output.slice(at, end < 0 ? output.length : end);
        at += text.length + 1;
        return text;
    };
    while (output[at] === ':') {
        const [oldMode = '', mode = '', oldId = '', id = '', status = ''] = field().slice(1).split(' ');
        const oldPath = field();
        const path = status.startsWith('R') ? field() : oldPath;
        const [before, after] = [entryOf(oldMode, oldId), entryOf(mode, id)];
        const file = { oldPath, path, before, after, hunks: [], isOpaque: false };
        files.push(file);
        sections.push(file);
        // A file that became a symlink, or the reverse, is printed as a deletion and an addition.
        if (status === 'T')
            sections.push(file);
    }
    readSections(output.slice(at + 1), sections);
    return files;
}
function readSections(patch, sections) {
    let section = -1;
    let hunk = null;
    let baseLine = 0;
    for (const line of patch.split('\n')) {
        const file = sections[section];
        if (hunk !== null && line[0] === '+') {
            hunk.added.push({ line: hunk.headLine + hunk.added.length, text: lineText(line) });
        }
        else if (hunk !== null && line[0] === '-') {
            hunk.removed.push({ line: baseLine + hunk.removed.length, text: lineText(line) });
        }
        else if (line.startsWith('diff --git ')) {
            section += 1;
            hunk = null;
        }
        else if (file !== undefined && line.startsWith('@@ ')) {
            const [, from, to] = /^@@ -(\d+)\S* \+(\d+)/.exec(line) ?? [];
            baseLine = Number(from);
            hunk = { headLine: Math.max(1, Number(to)), removed: [], added: [] };
            file.hunks.push(hunk);
        }
        else if (file !== undefined && line.startsWith('Binary files ')) {
            file.isOpaque = true;
        }
    }
}
function lineText(line) {
    return line.slice(line[1] === '\uFEFF' ? 2 : 1, line.endsWith('\r') ? -1 : undefined);
}


/***/ }),

/***/ 4124:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pu: () => (/* binding */ submodulesOf),
/* harmony export */   hN: () => (/* binding */ recordWorkingTree),
/* harmony export */   ml: () => (/* binding */ withoutFilters)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _entry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47884);
/* harmony import */ var _file_times_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82587);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60244);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28746);
/* harmony import */ var _scratch_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(61578);







const SEE_EVERYTHING = [
    'core.ignoreStat=false',
    'core.checkStat=default',
    'core.trustctime=true',
    'core.sparseCheckout=false',
    'core.splitIndex=false',
    'core.safecrlf=false',
];
/** Git with every configured clean and smudge filter switched off, since a filter is a program. */
async function withoutFilters(git) {
    const { stdout } = await (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .tryGit */ .Ii)(git, ['config', '-z', '--name-only', '--get-regexp', '^filter\\.']);
    const filters = new Set((0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .records */ .V0)(stdout).map((key) => key.slice(0, key.lastIndexOf('.'))));
    const switchedOff = [...filters].flatMap((filter) => [
        [`${filter}.clean`, ''],
        [`${filter}.smudge`, ''],
        [`${filter}.process`, ''],
        [`${filter}.required`, 'false'],
    ]);
    // Not through `-c`, which cannot name a filter with `=` in its name.
    return (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .configured */ .tw)(git, switchedOff);
}
function copyIndex(from, to) {
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(from, { throwIfNoEntry: false });
    if (stats === undefined)
        return;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)(from, to);
    // Git rereads a file that is as young as the index, so the copy must not look younger than the original.
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.utimesSync)(to, stats.atime, Math.floor(stats.mtimeMs / 1000));
}
/** Clears the index bits that tell git not to look at a file. A sparse checkout's absent files keep theirs. */
async function unhide(git, listing) {
    const marked = (mark) => [...`\0${listing}`.matchAll(mark)].map(([, path = '']) => path);
    const hidden = {
        '--no-assume-unchanged': marked(/\0[a-z] ([^\0]+)/g),
        '--no-skip-worktree': marked(/\0[Ss] ([^\0]+)/g).filter((path) => (0,_file_times_js__WEBPACK_IMPORTED_MODULE_3__/* .statsOf */ .LZ)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(git.directory, path))),
    };
    for (const [flag, paths] of Object.entries(hidden)) {
        if (paths.length > 0)
            await (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .runGit */ .EO)(git, ['update-index', flag, '-z', '--stdin'], `${paths.join('\0')}\0`);
    }
}
function withScratchObjects(repository, scratch) {
    if (repository.scratchObjects !== undefined)
        return repository;
    const objects = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, 'objects');
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(objects, 'info'), { recursive: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(objects, 'info', 'alternates'), `${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(repository.commonDirectory, 'objects')}\n`);
    const git = (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .extended */ .uQ)(repository.git, { config: ['core.compression=0'], env: { GIT_OBJECT_DIRECTORY: objects } });
    return { ...repository, git, scratchObjects: objects };
}
/** The submodules that are checked out. */
async function submodulesOf(git) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(git.directory, '.gitmodules')))
        return [];
    return (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .records */ .V0)(await (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .runGit */ .EO)(git, ['ls-files', '-z', '--stage']))
        .filter((record) => record.startsWith(_entry_js__WEBPACK_IMPORTED_MODULE_2__/* .MODE */ .g.submodule))
        .map((record) => record.slice(record.indexOf('\t') + 1))
        .filter((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(git.directory, path, '.git')));
}
/** A submodule's entry names a commit, which hides edits in it. So one with edits names the tree of its files instead. */
async function showSubmoduleEdits(git) {
    for (const path of await submodulesOf(git)) {
        const submodule = await (0,_repository_js__WEBPACK_IMPORTED_MODULE_5__/* .openRepository */ .h_)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(git.directory, path));
        if (submodule.root !== (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(git.directory, path))
            continue;
        const [{ tree }, committed] = await Promise.all([
            recordWorkingTree(submodule),
            (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .tryGit */ .Ii)(submodule.git, ['rev-parse', 'HEAD^{tree}']),
        ]);
        if (tree === committed.stdout.trim())
            continue;
        await (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .runGit */ .EO)(git, ['update-index', '-z', '--index-info'], `${_entry_js__WEBPACK_IMPORTED_MODULE_2__/* .MODE */ .g.submodule} ${tree}\t${path}\0`);
    }
}
/**
 * Records staged, unstaged and untracked files as a git tree, through a copy of the index. The new objects go to
 * a scratch folder that only the returned repository sees.
 */
async function recordWorkingTree(original) {
    const scratch = (0,_scratch_js__WEBPACK_IMPORTED_MODULE_6__/* .makeScratch */ .lP)();
    const repository = withScratchObjects(original, scratch);
    const index = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, 'index');
    copyIndex((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(original.gitDirectory, 'index'), index);
    const staging = (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .extended */ .uQ)(repository.git, { config: SEE_EVERYTHING, env: { GIT_INDEX_FILE: index } });
    const [git, listing] = await Promise.all([withoutFilters(staging), (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .runGit */ .EO)(staging, ['ls-files', '-v', '-z'])]);
    await unhide(git, listing);
    // Exit code 1 means that something could not be added, such as a nested repository without a commit.
    const added = await (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .tryGit */ .Ii)(git, ['add', '--all', '--ignore-errors']);
    if (added.code > 1)
        throw (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .gitFailure */ .tv)('add', added);
    await showSubmoduleEdits(git);
    return { repository, tree: (await (0,_git_js__WEBPACK_IMPORTED_MODULE_4__/* .runGit */ .EO)(git, ['write-tree', '--missing-ok'])).trim() };
}


/***/ }),

/***/ 46348:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   "in": () => (/* binding */ emptyTree),
/* harmony export */   np: () => (/* binding */ beginningAt),
/* harmony export */   x5: () => (/* binding */ locate)
/* harmony export */ });
/* harmony import */ var _change_git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60244);
/* harmony import */ var _change_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28746);
/* harmony import */ var _change_working_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4124);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59144);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42761);





function relationOf(branch, baseName) {
    const name = branch.replace(/^refs\/heads\//, '');
    if ([branch, name, 'HEAD'].includes(baseName))
        return 'local';
    return baseName.replace(/^(refs\/remotes\/)?[^/]+\//, '') === name ? 'remote' : null;
}
async function emptyTree(git) {
    return (await (0,_change_git_js__WEBPACK_IMPORTED_MODULE_0__/* .runGit */ .EO)(git, ['mktree'], '')).trim();
}
/** Only the position's own `repository` can read its tree. */
async function locate(given, refs) {
    const { root } = given;
    if (root === null)
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CannotRunError */ .F3('A bare repository has no working tree for an agent to work in.');
    const [{ repository, tree }, named, symbolic] = await Promise.all([
        (0,_change_working_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .recordWorkingTree */ .hN)(given),
        refs.base ?? (0,_change_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .defaultBranch */ .OR)(given.git),
        (0,_change_git_js__WEBPACK_IMPORTED_MODULE_0__/* .tryGit */ .Ii)(given.git, ['symbolic-ref', '--quiet', 'HEAD']),
    ]);
    const { git } = repository;
    const branch = symbolic.stdout.trim() || 'HEAD';
    // Without a default branch, as in a new repository whose only branch is `trunk`, the agent's own will do.
    const baseName = named ?? branch;
    const [tip, head, checkedOut = null] = await (0,_change_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveCommits */ .J9)(git, [baseName, refs.head ?? 'HEAD', 'HEAD']);
    const missing = (!tip && refs.base) || (!head && refs.head);
    if (missing)
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CannotRunError */ .F3(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(missing)} is not a commit in this repository. Fetch it, or name another.`);
    const shared = tip && head ? await (0,_change_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .mergeBase */ .wu)(git, tip, head) : null;
    // A shallow clone may lack the merge base, which leaves the agent's own commits to go by.
    const base = shared ?? head ?? (await emptyTree(git));
    const headCommit = refs.head === undefined ? null : (head ?? null);
    const onBase = shared === null ? 'local' : relationOf(branch, baseName);
    return {
        repository,
        root,
        tree: headCommit ?? tree,
        headCommit,
        checkedOut,
        branch,
        baseName,
        baseTip: tip ?? base,
        base,
        onBase,
    };
}
function beginningAt({ checkedOut, baseTip, tree }) {
    return { commit: checkedOut, baseTip, tree, at: Date.now() };
}


/***/ }),

/***/ 59912:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  withPosition: () => (/* binding */ withPosition)
});

// EXTERNAL MODULE: ./build/state/state-file.js
var state_file = __webpack_require__(83463);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/change/blobs.js
var blobs = __webpack_require__(98260);
// EXTERNAL MODULE: ./build/change/entry.js
var change_entry = __webpack_require__(47884);
// EXTERNAL MODULE: ./build/change/git.js
var git = __webpack_require__(60244);
// EXTERNAL MODULE: ./build/change/patch.js
var patch = __webpack_require__(81174);
// EXTERNAL MODULE: ./build/change/scratch.js
var scratch = __webpack_require__(61578);
// EXTERNAL MODULE: ./build/state/file-lock.js
var file_lock = __webpack_require__(94731);
// EXTERNAL MODULE: ./build/text/decode-text.js
var decode_text = __webpack_require__(89021);
// EXTERNAL MODULE: ./build/text/limits.js
var limits = __webpack_require__(79163);
// EXTERNAL MODULE: ./build/text/secret-files.js
var secret_files = __webpack_require__(85881);
// EXTERNAL MODULE: ./build/hook/state/state-folder.js
var state_folder = __webpack_require__(62169);
;// CONCATENATED MODULE: ./build/hook/state/kept-trees.js
// A later event compares with the working tree as an earlier one found it. What such a tree has beyond the commit
// that was checked out is kept as one git pack, in a folder that the user's own git never reads.












const MAX_TREE_BYTES = limits/* MAX_FILE_BYTES */.gZ;
const MAX_TOTAL_BYTES = 8 * MAX_TREE_BYTES;
function storeOf({ gitDirectory }) {
    return (0,external_node_path_.join)(gitDirectory, 'claimcheck', 'trees');
}
/** Lets a repository that has recorded its working tree read the kept ones too. */
function showKeptTrees(repository) {
    const { scratchObjects } = repository;
    if (scratchObjects === undefined || !(0,external_node_fs_.existsSync)(storeOf(repository)))
        return;
    (0,external_node_fs_.appendFileSync)((0,external_node_path_.join)(scratchObjects, 'info', 'alternates'), `${storeOf(repository)}\n`);
}
/** Those of the blobs whose lines a diff could show, the smallest first, as far as there is room. */
async function textBlobs(repository, ids, tree) {
    const input = ids.map((id) => `${id}\n`).join('');
    const listing = await (0,git/* runGit */.EO)(repository.git, ['cat-file', '--batch-check=%(objectname) %(objectsize)'], input);
    let room = MAX_TREE_BYTES;
    const fitting = [...listing.matchAll(/^(\w+) (\d+)$/gm)]
        .map(([, id = '', size]) => ({ id, size: Number(size) }))
        .sort((one, other) => one.size - other.size)
        .flatMap(({ id, size }) => {
        room -= size;
        return room < 0 ? [] : [id];
    });
    return [...(await (0,blobs/* readBlobs */.b4)(repository, fitting, [tree]))].flatMap(([id, bytes]) => ((0,decode_text/* isBinary */.Go)(bytes) ? [] : [id]));
}
/** Of a file that is left out the tree still has the id, which tells whether it has changed. */
async function writePack(repository, tree, commit, stem) {
    const listing = await (0,git/* runGit */.EO)(repository.git, ['diff-tree', '-r', '-t', '-z', '--raw', '--no-renames', commit, tree]);
    const entries = (0,patch/* parsePatch */.i)(listing).flatMap(({ path, after }) => (after ? [{ path, ...after }] : []));
    const folders = entries.filter(({ mode }) => mode === change_entry/* MODE */.g.folder).map(({ id }) => id);
    const files = entries.filter((entry) => !(0,secret_files/* isSecretFile */.D)(entry.path) && (0,change_entry/* isBlob */.q)(entry)).map(({ id }) => id);
    const objects = [tree, ...folders, ...(await textBlobs(repository, files, tree))];
    const draft = (0,external_node_path_.join)((0,scratch/* makeScratch */.lP)(), 'pack');
    const options = ['--quiet', '--window=0', '--compression=1'];
    const name = await (0,git/* runGit */.EO)(repository.git, ['pack-objects', ...options, draft], `${objects.join('\n')}\n`);
    // Git finds a pack by its index, so that comes last.
    for (const extension of ['pack', 'idx']) {
        (0,external_node_fs_.rmSync)(`${stem}.draft`, { force: true });
        (0,external_node_fs_.copyFileSync)(`${draft}-${name.trim()}.${extension}`, `${stem}.draft`);
        (0,external_node_fs_.renameSync)(`${stem}.draft`, `${stem}.${extension}`);
    }
}
/** The object ids that any agent's state in this worktree names. */
function namedIds({ gitDirectory }) {
    const folder = (0,state_folder/* stateFolder */.yp)(gitDirectory);
    const files = (0,external_node_fs_.readdirSync)(folder).filter((name) => /^(?:session-\w+|last-stop)\.json$/.test(name));
    const idsIn = (file) => (0,external_node_fs_.existsSync)(file) ? ((0,external_node_fs_.readFileSync)(file, 'latin1').match(/(?<=")[0-9a-f]{40,64}(?=")/g) ?? []) : [];
    return new Set(files.flatMap((name) => idsIn((0,external_node_path_.join)(folder, name))));
}
function prune(packs, named) {
    const files = (0,external_node_fs_.readdirSync)(packs)
        .map((name) => ({ name, tree: name.replace(/\..*/, ''), stats: (0,external_node_fs_.statSync)((0,external_node_path_.join)(packs, name)) }))
        .sort((one, other) => other.stats.mtimeMs - one.stats.mtimeMs);
    const dropped = new Set();
    let room = MAX_TOTAL_BYTES;
    for (const { tree, stats } of files) {
        if (named.has(tree))
            room -= stats.size;
        if (!named.has(tree) || room < 0)
            dropped.add(tree);
    }
    for (const { name, tree } of files)
        if (dropped.has(tree))
            (0,external_node_fs_.rmSync)((0,external_node_path_.join)(packs, name), { force: true });
}
/** Keeps the newly recorded trees that the saved state names, as they differ from `commit`, and drops all others. */
function keepNamedTrees(repository, commit) {
    const { scratchObjects, gitDirectory } = repository;
    const packs = (0,external_node_path_.join)(storeOf(repository), 'pack');
    const isNew = (id) => scratchObjects !== undefined &&
        (0,external_node_fs_.existsSync)((0,external_node_path_.join)(scratchObjects, id.slice(0, 2), id.slice(2))) &&
        !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(packs, `${id}.idx`));
    return (0,file_lock/* withLock */.k)((0,external_node_path_.join)((0,state_folder/* stateFolder */.yp)(gitDirectory), 'trees.lock'), async () => {
        (0,external_node_fs_.mkdirSync)(packs, { recursive: true, mode: 0o700 });
        const named = namedIds(repository);
        for (const tree of [...named].filter(isNew))
            await writePack(repository, tree, commit, (0,external_node_path_.join)(packs, tree));
        prune(packs, named);
    });
}

// EXTERNAL MODULE: ./build/hook/state/session.js + 1 modules
var session = __webpack_require__(305);
// EXTERNAL MODULE: ./build/hook/transcript/file.js
var file = __webpack_require__(14006);
// EXTERNAL MODULE: ./build/hook/turn/position.js
var turn_position = __webpack_require__(46348);
;// CONCATENATED MODULE: ./build/hook/turn/recorded.js






async function firstHeardOf({ event }, position) {
    if (event.type === 'prompt')
        return (0,session/* newSession */.RL)((0,turn_position/* beginningAt */.np)(position), { tree: position.tree, at: Date.now() });
    const { inferSession } = await __webpack_require__.e(/* import() */ 1492).then(__webpack_require__.bind(__webpack_require__, 81492));
    const last = (0,state_file/* readDisposableState */.wb)((0,state_folder/* lastStopFile */.VD)(position.repository.gitDirectory), session/* lastStopSchema */.wK);
    return inferSession(position, (0,file/* sessionBegan */.U)(event.transcript), last);
}
/** Records the working tree for `work`, and afterwards keeps the trees that the saved state names. */
async function withPosition(repository, call, stored, work) {
    const position = await (0,turn_position/* locate */.x5)(repository, call.flags);
    // Only now, so that the new tree rests on no pack that another agent's event may drop.
    showKeptTrees(position.repository);
    const outcome = await work(position, stored ?? (await firstHeardOf(call, position)));
    await keepNamedTrees(position.repository, position.checkedOut ?? (await (0,turn_position/* emptyTree */["in"])(position.repository.git)));
    return outcome;
}


/***/ }),

/***/ 85881:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ isSecretFile)
/* harmony export */ });
const SECRET_FILES = [
    // Environment files, and the copies that editors and people make of them.
    /(?:^|\/)\.env(?:rc)?(?:[^a-z/][^/]*)?$|\.env$|(?:^|\/)\.(?:dev\.vars|flaskenv)[^/]*$|(?:^|\/)\.envs?\//,
    // Keys and key stores.
    /\.(?:pem|key|p8|p12|pfx|pkcs12|ppk|jks|keystore|keytab|kdbx|snk|ovpn)$/,
    /(?:^|\/)(?:id_(?:rsa|dsa|ecdsa|ed25519)(?:[_-][^/.]*)?|secring\.gpg)$/,
    // Where tools keep their logins.
    /(?:^|\/)(?:[._]netrc|\.(?:npmrc|pypirc|pgpass|htpasswd|git-credentials|dockercfg|s3cfg|boto|my\.cnf|vault-token))$/,
    /(?:^|\/)\.(?:ssh|gnupg|aws|kube|secrets)\/|(?:^|\/)\.docker\/config\.json$|(?:^|[/.])kubeconfig(?:\.ya?ml)?$/,
    /\.(?:tfvars(?:\.json)?|tfstate(?:\.backup)?|publishsettings)$|(?:^|\/)(?:auth|local\.settings)\.json$/,
    // Data files, as against source code, that are named for what they hold.
    /(?:^|[/._-])(?:secrets?|credentials?)(?:\.\w+)?\.(?:json|ya?ml|toml|ini|cfg|conf|properties|xml|csv|txt)$/,
    /(?:^|\/)\.?(?:secrets?|credentials)$|(?:^|\/)(?:client_secret|service[_-]?account)[^/]*\.json$/,
];
const BACKUP_SUFFIX = /(?:~|\.(?:bak|old|orig|save|swp))$/;
/** Whether a file holds secrets by its kind, whatever is in it. */
function isSecretFile(path) {
    const name = path.toLowerCase().replace(BACKUP_SUFFIX, '');
    return SECRET_FILES.some((pattern) => pattern.test(name));
}


/***/ })

};
;