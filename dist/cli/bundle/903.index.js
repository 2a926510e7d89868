"use strict";
exports.id = 903;
exports.ids = [903,8630];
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

/***/ 26799:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ compare),
/* harmony export */   j: () => (/* binding */ comparisonOf)
/* harmony export */ });
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(59144);
/* harmony import */ var _text_once_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8630);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(42761);
/* harmony import */ var _blobs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98260);
/* harmony import */ var _diff_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33985);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28746);
/* harmony import */ var _snapshot_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8800);
/* harmony import */ var _working_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4124);








/** Up to this many changed files are read at once, by one process, while the report is being parsed. */
const MAX_READ_AHEAD = 50;
/** For ends that are already known as object ids, as in a shallow clone, where git cannot find the merge base. */
function comparisonOf(repository, ends) {
    const readBlobs = (0,_blobs_js__WEBPACK_IMPORTED_MODULE_0__/* .blobReader */ .Js)(repository, [ends.base, ends.head, ends.baseTip]);
    const base = (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_3__/* .snapshotOf */ .e)(repository, ends.base, readBlobs);
    const head = (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_3__/* .snapshotOf */ .e)(repository, ends.head, readBlobs);
    const baseTip = ends.baseTip === ends.base ? base : (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_3__/* .snapshotOf */ .e)(repository, ends.baseTip, readBlobs);
    const change = (0,_text_once_js__WEBPACK_IMPORTED_MODULE_5__/* .once */ .O)(async () => {
        const files = await (0,_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .diff */ .Ui)(repository, [base.id, head.id]);
        base.learn(files.flatMap(({ oldPath, before }) => (before ? [[oldPath, before]] : [])));
        head.learn(files.flatMap(({ path, after }) => (after ? [[path, after]] : [])));
        const texts = files.length > MAX_READ_AHEAD ? [] : files.filter(({ content }) => content === 'text');
        // A fault here is met again by whoever needs these files.
        readBlobs(texts.flatMap(_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .blobIds */ .Gw)).catch(() => undefined);
        return { files: files.map(_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .changedFile */ .Ne) };
    });
    const { headCommit, checkedOut } = ends;
    const commits = (0,_text_once_js__WEBPACK_IMPORTED_MODULE_5__/* .once */ .O)(async () => {
        const { readCommits } = await __webpack_require__.e(/* import() */ 7682).then(__webpack_require__.bind(__webpack_require__, 87682));
        return readCommits(repository, {
            tip: headCommit ?? checkedOut,
            bases: [ends.base, ends.baseTip],
            workingTree: headCommit === null ? ends.head : null,
            headers: ends.commits,
        });
    });
    return { repository, baseTip, base, head, headCommit, checkedOut, change, commits };
}
async function resolveEnds(repository, refs) {
    const { git, root } = repository;
    const baseName = refs.base ?? (await (0,_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .defaultBranch */ .OR)(git));
    if (baseName === null) {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .CannotRunError */ .F3('Found no default branch, `main` or `master` to compare with. Name one with --base.');
    }
    const headName = refs.head ?? 'HEAD';
    const range = await (0,_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveRange */ .Ss)(repository, baseName, headName);
    if (range !== null)
        return range;
    const [baseTip, head, checkedOut = null] = await (0,_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveCommits */ .J9)(git, [baseName, headName, 'HEAD']);
    if (!baseTip || !head) {
        const [flag, name] = baseTip ? ['--head', headName] : ['--base', baseName];
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .CannotRunError */ .F3(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(name)} is not a commit in this repository. Fetch it, or give another ${flag}.`);
    }
    const base = await (0,_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .mergeBase */ .wu)(git, baseTip, head);
    if (base === null) {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .CannotRunError */ .F3(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(baseName)} and ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(headName)} have no common ancestor here. ` +
            'In a shallow clone run `git fetch --unshallow`; else give another --base.');
    }
    return { baseTip, base, head, checkedOut: root === null ? null : checkedOut };
}
/** The change from the merge base of the two refs to the head. */
async function compare(repository, refs) {
    if (refs.head !== undefined) {
        const ends = await resolveEnds(repository, refs);
        return comparisonOf(repository, { ...ends, headCommit: ends.head });
    }
    if (repository.root === null) {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .CannotRunError */ .F3('A bare repository has no working tree. Name the commit to check with --head.');
    }
    const [ends, recorded] = await Promise.all([resolveEnds(repository, refs), (0,_working_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .recordWorkingTree */ .hN)(repository)]);
    return comparisonOf(recorded.repository, { ...ends, head: recorded.tree, headCommit: null });
}


/***/ }),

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

/***/ 8800:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ isRepositoryPath),
  e: () => (/* binding */ snapshotOf)
});

// EXTERNAL MODULE: ./build/text/decode-text.js
var decode_text = __webpack_require__(89021);
// EXTERNAL MODULE: ./build/text/once.js
var once = __webpack_require__(8630);
// EXTERNAL MODULE: ./build/change/blobs.js
var blobs = __webpack_require__(98260);
// EXTERNAL MODULE: ./build/change/entry.js
var change_entry = __webpack_require__(47884);
// EXTERNAL MODULE: ./build/change/git.js
var change_git = __webpack_require__(60244);
// EXTERNAL MODULE: ./build/text/literal-pattern.js
var literal_pattern = __webpack_require__(8967);
;// CONCATENATED MODULE: ./build/change/search.js



const MAX_HITS_PER_TERM = 400;
const MAX_HITS_PER_FILE = 8;
const EXCERPT_RADIUS = 200;
// PCRE refuses a pattern that compiles to more than 64 KB.
const MAX_PATTERN_CHARACTERS = 8000;
function alternations(terms) {
    const patterns = [];
    for (const term of terms.map(literal_pattern/* literalPattern */.K)) {
        const last = patterns.at(-1);
        if (last === undefined || last.length + term.length > MAX_PATTERN_CHARACTERS)
            patterns.push(term);
        else
            patterns[patterns.length - 1] = `${last}|${term}`;
    }
    return patterns;
}
/** Finds which terms a line holds in time that does not grow with their number, by indexing their first letters. */
function termFinder(terms) {
    const width = terms.reduce((least, term) => Math.min(least, term.length), 4);
    const byStart = new Map();
    for (const term of terms) {
        const lower = term.toLowerCase();
        byStart.set(lower.slice(0, width), [...(byStart.get(lower.slice(0, width)) ?? []), { term, lower }]);
    }
    return (line) => {
        const text = line.toLowerCase();
        const found = new Map();
        for (let at = 0; at + width <= text.length; at += 1) {
            for (const { term, lower } of byStart.get(text.slice(at, at + width)) ?? []) {
                if (!found.has(term) && text.startsWith(lower, at))
                    found.set(term, at);
            }
        }
        return found;
    };
}
function lineSplitter(onLine) {
    let rest = [];
    return (chunk) => {
        const end = chunk.lastIndexOf('\n');
        if (end >= 0) {
            for (const line of (0,decode_text/* decodeLines */.a9)(Buffer.concat([...rest, chunk.subarray(0, end)])).split('\n'))
                onLine(line);
            rest = [];
        }
        rest.push(chunk.subarray(end + 1));
    };
}
/** Looks for all terms in one pass over a tree, in any letter case. */
async function searchTree(git, tree, asked) {
    const hits = new Map(asked.map((term) => [term, []]));
    const overflowing = new Set();
    const terms = [...hits.keys()].filter((term) => term !== '' && !/[\0\n]/.test(term) && term.length < 1000);
    if (terms.length === 0)
        return { hits, overflowing, unread: [] };
    const termsIn = termFinder(terms);
    const collect = (record) => {
        const [name = '', line, text, binaryRest] = record.split('\0', 4);
        if (text === undefined || binaryRest !== undefined)
            return;
        const path = name.slice(tree.length + 1);
        for (const [term, at] of termsIn(text)) {
            const kept = hits.get(term) ?? [];
            if (kept.length >= MAX_HITS_PER_TERM || kept.at(-MAX_HITS_PER_FILE)?.path === path) {
                overflowing.add(term);
                continue;
            }
            const excerpt = text.slice(Math.max(0, at - EXCERPT_RADIUS), at + term.length + EXCERPT_RADIUS);
            kept.push({ path, line: Number(line), text: excerpt.replace(/\r$/, '') });
        }
    };
    // `--text`, because an attribute could otherwise hide a file from the search.
    const options = ['--text', '--no-textconv', '--no-color', '--no-column', '--no-recurse-submodules', '--full-name'];
    const grep = (syntax, patterns) => (0,change_git/* streamGit */.t1)(git, ['grep', ...options, '-z', '-n', '-i', syntax, '-f', '-', tree], {
        input: `${patterns.join('\n')}\n`,
        onData: lineSplitter(collect),
    });
    let exit = await grep('-P', alternations(terms));
    if (/Perl-compatible/.test(exit.stderr))
        exit = await grep('-F', terms);
    if (exit.code > 1)
        throw (0,change_git/* gitFailure */.tv)('grep', exit);
    const unread = [...exit.stderr.matchAll(/^error: '[0-9a-f]+:(.*)': unable to read/gm)].map(([, path = '']) => path);
    return { hits, overflowing, unread };
}

;// CONCATENATED MODULE: ./build/change/snapshot.js






function isRepositoryPath(path) {
    return !path.includes('\0') && path.split('/').every((part) => part !== '' && part !== '.' && part !== '..');
}
function contentOf(entry, bytes) {
    if (!entry)
        return { state: 'absent' };
    if (entry.mode === change_entry/* MODE */.g.folder)
        return { state: 'folder' };
    if (entry.mode === change_entry/* MODE */.g.submodule)
        return { state: 'submodule' };
    if (bytes === undefined)
        return { state: 'unread' };
    if (entry.mode === change_entry/* MODE */.g.symlink)
        return { state: 'symlink', target: bytes.toString() };
    return (0,decode_text/* isBinary */.Go)(bytes) ? { state: 'binary' } : { state: 'text', text: (0,decode_text/* decodeText */.g7)(bytes) };
}
function snapshotOf(repository, id, read = (0,blobs/* blobReader */.Js)(repository, [id])) {
    const known = new Map();
    const contents = new Map();
    let isListed = false;
    async function list(args) {
        const listing = await (0,change_git/* runGit */.EO)(repository.git, [
            '--literal-pathspecs',
            'ls-tree',
            '-z',
            '-t',
            '--full-tree',
            ...args,
        ]);
        return (0,change_git/* records */.V0)(listing).map((record) => {
            const tab = record.indexOf('\t');
            const path = record.slice(tab + 1);
            known.set(path, { mode: record.slice(0, 6), id: record.slice(record.indexOf(' ', 7) + 1, tab) });
            return path;
        });
    }
    const tree = (0,once/* once */.O)(async () => {
        const paths = (await list(['-r', id])).filter((path) => known.get(path)?.mode !== change_entry/* MODE */.g.folder);
        isListed = true;
        const withMode = (mode) => new Set(paths.filter((path) => known.get(path)?.mode === mode));
        return { paths, symlinks: withMode(change_entry/* MODE */.g.symlink), submodules: withMode(change_entry/* MODE */.g.submodule) };
    });
    async function entries(paths) {
        const unknown = isListed ? [] : [...new Set(paths)].filter((path) => !known.has(path) && isRepositoryPath(path));
        const lines = (0,change_git/* commandLines */.Zm)(unknown.map((path) => [path]));
        if (lines.length > 1 || unknown.some((path) => path.length > 4096))
            await tree();
        else if (lines.length === 1)
            await list([id, '--', ...unknown]);
        for (const path of unknown)
            if (!known.has(path))
                known.set(path, null);
        return new Map(paths.map((path) => [path, known.get(path) ?? null]));
    }
    async function bytes(paths) {
        const found = [...(await entries(paths))].flatMap(([path, entry]) => ((0,change_entry/* isBlob */.q)(entry) ? [{ path, ...entry }] : []));
        const blobs = await read(found.map((entry) => entry.id));
        return new Map(found.flatMap((entry) => {
            const content = blobs.get(entry.id);
            return content === undefined ? [] : [[entry.path, content]];
        }));
    }
    async function files(paths) {
        const found = await bytes(paths.filter((path) => !contents.has(path)));
        return new Map(paths.map((path) => {
            const content = contents.get(path) ?? contentOf(known.get(path), found.get(path));
            contents.set(path, content);
            return [path, content];
        }));
    }
    async function search(terms) {
        const blobPaths = async () => (await tree()).paths.filter((path) => (0,change_entry/* isBlob */.q)(known.get(path)));
        const blobId = (path) => known.get(path)?.id ?? '';
        if (repository.supplyBlobs)
            await repository.supplyBlobs((await blobPaths()).map(blobId));
        try {
            return await searchTree(repository.git, id, terms);
        }
        catch (error) {
            // In a partial clone git dies at the first absent blob, which leaves the whole search open.
            const absent = await (0,blobs/* absentBlobs */.OG)(repository.git, [id]);
            if (absent.size === 0)
                throw error;
            return { hits: new Map(terms.map((term) => [term, []])), overflowing: new Set(), unread: await blobPaths() };
        }
    }
    function learn(learned) {
        for (const [path, entry] of learned)
            known.set(path, entry);
    }
    return { id, tree, entries, bytes, files, search, learn };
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

/***/ 72943:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ DEFAULT_CONTRACT_PATH),
/* harmony export */   g: () => (/* binding */ TASK_CONTRACTS)
/* harmony export */ });
const DEFAULT_CONTRACT_PATH = 'CONTRACT.md';
/** The folder of the contracts that each bind one task. */
const TASK_CONTRACTS = '.github/contracts';


/***/ }),

/***/ 13329:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ loadSettings)
/* harmony export */ });
/* harmony import */ var _model_contract_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72943);
/* harmony import */ var _model_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17932);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59144);
/* harmony import */ var _text_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79163);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55041);





async function storedSettings(baseTip) {
    // Every run also asks whether there is a contract; one look-up answers both.
    await baseTip.entries([..._model_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .SETTINGS_PATHS */ .RJ, _model_contract_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_CONTRACT_PATH */ .F, _model_contract_js__WEBPACK_IMPORTED_MODULE_3__/* .TASK_CONTRACTS */ .g]);
    const files = await baseTip.files(_model_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .SETTINGS_PATHS */ .RJ);
    const [path, file] = [...files].find(([, content]) => content.state !== 'absent') ?? [];
    if (file === undefined)
        return {};
    const place = `${path} on the base branch`;
    if (file.state !== 'text' || file.text.length > _text_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_TEXT_BYTES */ .$D) {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CannotRunError */ .F3(`Cannot read ${place}. It must be a text file of at most ${(0,_text_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .inMegabytes */ .BD)(_text_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_TEXT_BYTES */ .$D)}.`);
    }
    const { parseSettingsFile } = await Promise.all(/* import() */[__webpack_require__.e(2164), __webpack_require__.e(9800), __webpack_require__.e(4343), __webpack_require__.e(673), __webpack_require__.e(8815), __webpack_require__.e(8126), __webpack_require__.e(3547), __webpack_require__.e(8063), __webpack_require__.e(4877), __webpack_require__.e(2544), __webpack_require__.e(3467)]).then(__webpack_require__.bind(__webpack_require__, 45651));
    return parseSettingsFile(file.text, place);
}
/** Reads the tip of the base branch, so that a change cannot loosen its own gate. Flags and inputs override it. */
async function loadSettings(baseTip, overrides) {
    const stored = await storedSettings(baseTip);
    return { ..._table_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_SETTINGS */ .a, ...stored, ...overrides, levels: { ...stored.levels, ...overrides.levels } };
}


/***/ }),

/***/ 8967:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ literalPattern)
/* harmony export */ });
/** A pattern that matches just this text, in JavaScript and in git's regular expressions. */
function literalPattern(text) {
    return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}


/***/ }),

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