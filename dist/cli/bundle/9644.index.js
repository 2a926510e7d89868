"use strict";
exports.id = 9644;
exports.ids = [9644];
exports.modules = {

/***/ 30887:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ commandEnvironment),
/* harmony export */   a: () => (/* binding */ outputMask)
/* harmony export */ });
/* harmony import */ var _text_mask_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(55775);

const WITHHELD = [
    /^(INPUT|STATE|CLAIMCHECK)_/i,
    /^(GH|GITHUB)_(ENTERPRISE_)?TOKEN$/i,
    /^ACTIONS_(RUNTIME|ID_TOKEN|CACHE|RESULTS)_/i,
    // Through these files a command could set our outputs, or the environment of later steps.
    /^GITHUB_(ENV|PATH|OUTPUT|STATE|STEP_SUMMARY)$/i,
    // Git sets these for its hooks; they would point a command in a scratch worktree at the user's repository.
    /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|PREFIX)$/i,
    // These mark a process as part of a test; `node --test` would then run nothing.
    /^(NODE_TEST_CONTEXT|PYTEST_CURRENT_TEST)$/i,
];
const SECRET_NAME = /TOKEN|SECRET|PASSW(OR)?D|CREDENTIAL|_KEY$/i;
/** A shorter value may be part of another by chance. */
const TELLING_LENGTH = 8;
/** Our own environment, less every secret that we were given, under whatever name it stands. */
function commandEnvironment(secrets) {
    const values = (0,_text_mask_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .secretValues */ .V)(secrets);
    const holdsSecret = (value) => values.some((secret) => (secret.length < TELLING_LENGTH ? value === secret : value.includes(secret)));
    const kept = Object.entries(process.env).flatMap(([name, value]) => value === undefined || holdsSecret(value) || WITHHELD.some((pattern) => pattern.test(name)) ? [] : [[name, value]]);
    // The marker keeps a stop hook inside the command from starting claimcheck again.
    return { ...Object.fromEntries(kept), CLAIMCHECK_ACTIVE: '1' };
}
/** Also hides the user's own secrets, which commands do get since tests may need them. */
function outputMask(secrets) {
    const others = Object.entries(process.env).flatMap(([name, value = '']) => SECRET_NAME.test(name) && value.length >= TELLING_LENGTH ? [value] : []);
    return (text) => (0,_text_mask_secrets_js__WEBPACK_IMPORTED_MODULE_0__/* .maskSecrets */ .Q)(text, secrets, others);
}


/***/ }),

/***/ 69789:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ findFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


const NEVER_RESULTS = new Set(['.git', 'node_modules']);
function statOf(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path);
    }
    catch {
        return null;
    }
}
function entriesOf(folder) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, { withFileTypes: true });
    }
    catch {
        return [];
    }
}
/** Links to folders are not followed, since they can loop. */
function* walk(folder, depth, prefix = '') {
    for (const entry of depth > 0 ? entriesOf(folder) : []) {
        yield prefix + entry.name;
        if (entry.isDirectory() && !NEVER_RESULTS.has(entry.name)) {
            yield* walk((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, entry.name), depth - 1, `${prefix}${entry.name}/`);
        }
    }
}
function filesAt(path) {
    const paths = statOf(path)?.isDirectory() ? [...walk(path, Infinity)].map((inner) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, inner)) : [path];
    return paths.filter((each) => statOf(each)?.isFile());
}
async function matchesIn(folder, pattern) {
    const literal = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder, pattern);
    if (statOf(literal))
        return filesAt(literal).map((path) => ({ path, isNamed: path === literal }));
    // The folders that exist as written are taken literally, so that `run [2]/*.xml` finds its files.
    const parts = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder, pattern.replaceAll('\\', '/')).split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep);
    const fixed = parts.findIndex((_, index) => index > 0 && !statOf(parts.slice(0, index + 1).join(node_path__WEBPACK_IMPORTED_MODULE_1__.sep)));
    const [base, glob] = [parts.slice(0, fixed).join(node_path__WEBPACK_IMPORTED_MODULE_1__.sep) + node_path__WEBPACK_IMPORTED_MODULE_1__.sep, parts.slice(fixed).join('/')];
    const { default: picomatch } = await __webpack_require__.e(/* import() */ 4006).then(__webpack_require__.t.bind(__webpack_require__, 91625, 23));
    const isMatch = picomatch(glob, { dot: true });
    const found = [...walk(base, glob.includes('**') ? Infinity : parts.length - fixed)].filter((path) => isMatch(path));
    return [...new Set(found.flatMap((path) => filesAt((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(base, path))))].map((path) => ({ path, isNamed: false }));
}
/** The files that a path, folder or glob stands for, in the first of `folders` where it finds any. */
async function findFiles(pattern, folders) {
    for (const folder of new Set(folders)) {
        const files = await matchesIn(folder, pattern);
        if (files.length > 0)
            return files.sort((one, other) => (one.path < other.path ? -1 : 1));
    }
    return [];
}


/***/ }),

/***/ 27762:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  givenResults: () => (/* binding */ givenResults)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/change/snapshot.js + 1 modules
var snapshot = __webpack_require__(8800);
// EXTERNAL MODULE: ./build/model/test-run.js
var test_run = __webpack_require__(84917);
// EXTERNAL MODULE: ./build/runs/index.js + 5 modules
var build_runs = __webpack_require__(61368);
// EXTERNAL MODULE: ./build/text/once.js
var once = __webpack_require__(8630);
// EXTERNAL MODULE: ./build/commands/find-files.js
var find_files = __webpack_require__(69789);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/change/git.js
var change_git = __webpack_require__(60244);
// EXTERNAL MODULE: ./build/text/grouped-by.js
var grouped_by = __webpack_require__(69471);
;// CONCATENATED MODULE: ./build/commands/old-results.js





/** A commit, a formatter or a switch of branches may follow the tests without changing what they tested. */
const SLACK_MS = 60 * 60 * 1000;
const PROSE = /\.(?:md|mdx|rst|txt|adoc)$/i;
function withoutExtension(path) {
    return path.replace(/\.\w+$/, '');
}
/** Whether a test lies in one of these files, going by its own file or else its class. */
function liesIn(paths) {
    const byName = (0,grouped_by/* groupedBy */.m)(paths.map(withoutExtension), (stem) => external_node_path_.posix.basename(stem));
    return ({ file, suite }) => {
        const parts = file === null ? (suite ?? '').replace(/\$.*/, '').split('.') : withoutExtension(file).split(/[\\/]/);
        // Python's classes follow their module in the name.
        return [parts, parts.slice(0, file === null ? -1 : 0)].some((own) => {
            const written = `/${own.join('/')}`;
            return byName.get(own.at(-1) ?? '')?.some((stem) => `/${stem}`.endsWith(written) || written.endsWith(`/${stem}`));
        });
    };
}
async function lastEdit({ repository, headCommit, change }) {
    const { git, root } = repository;
    if (headCommit !== null || root === null)
        return 1000 * Number(await (0,change_git/* runGit */.EO)(git, ['log', '-1', '--no-show-signature', '--format=%at', headCommit ?? 'HEAD']));
    const edited = (await change()).files.filter(({ path }) => !PROSE.test(path));
    return edited.reduce((last, { path }) => Math.max(last, (0,external_node_fs_.statSync)((0,external_node_path_.join)(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0), 0);
}
/** Tells why a result file is no evidence of this change, if it is left from before it. */
function oldResults(comparison) {
    const edited = (0,once/* once */.O)(() => lastEdit(comparison));
    const isInHead = (0,once/* once */.O)(async () => liesIn((await comparison.head.tree()).paths));
    const isRemoved = (0,once/* once */.O)(async () => {
        const { files } = await comparison.change();
        return liesIn(files.flatMap(({ status, path, oldPath }) => (status === 'deleted' ? [path] : (oldPath ?? []))));
    });
    return async ({ path, isInCheckout, runs }) => {
        const cases = runs.flatMap((run) => run.cases);
        if (cases.length > 0 && cases.every(await isRemoved()) && !cases.some(await isInHead()))
            return 'orphaned';
        const written = (0,external_node_fs_.statSync)(path).mtimeMs + SLACK_MS;
        if (runs.length === 0 || written > Date.now() || written > (await edited()))
            return null;
        // The age of a file from elsewhere tells something only if its tests are this repository's.
        return isInCheckout || cases.some(await isInHead()) ? 'old' : null;
    };
}

// EXTERNAL MODULE: ./build/commands/result-file.js
var result_file = __webpack_require__(11708);
;// CONCATENATED MODULE: ./build/commands/given-results.js








/** A checkout may have rewritten the line ends. */
function hasContent(path, blob) {
    if (blob === undefined)
        return true;
    const plain = (bytes) => bytes.toString('latin1').replaceAll('\r\n', '\n');
    return (0,external_node_fs_.statSync)(path).size <= 2 * blob.length && plain((0,external_node_fs_.readFileSync)(path)) === plain(blob);
}
/** Finds the files that git, not a test run, put there. One that a run has since written over is evidence. */
async function fromGit(files, { comparison }) {
    const { repository, base, headCommit, checkedOut } = comparison;
    const paths = files.flatMap(({ inRepository }) => inRepository);
    const skips = new Map();
    if (paths.length === 0)
        return skips;
    const committed = headCommit === null && checkedOut !== null ? (0,snapshot/* snapshotOf */.e)(repository, checkedOut) : comparison.head;
    const [before, after, blobs] = await Promise.all([
        base.entries(paths),
        committed.entries(paths),
        committed.bytes(paths),
    ]);
    for (const file of files) {
        const path = file.inRepository.find((inner) => after.get(inner) && hasContent(file.path, blobs.get(inner)));
        if (path === undefined)
            continue;
        if (after.get(path)?.id !== before.get(path)?.id)
            skips.set(file, 'committed');
        else if (!file.isNamed)
            skips.set(file, 'tracked');
    }
    return skips;
}
/** The files that `test-results` and `base-test-results` name, as they were before any command ran. */
function givenResults(context) {
    const { comparison, settings, secrets, directory, notify } = context;
    const { root } = comparison.repository;
    const folders = root === null ? [directory] : [directory, root];
    async function find(setting, patterns, isRequired) {
        const files = new Map();
        for (const pattern of patterns) {
            const found = await (0,find_files/* findFiles */.l)(pattern, folders);
            if (found.length === 0 && isRequired)
                throw (0,result_file/* noMatch */.lX)(setting, pattern, folders, 'Run the tests first, or correct the path.');
            for (const file of found) {
                const inRepository = (0,result_file/* pathsInRepository */.Gm)(file.path, root);
                files.set(file.path, {
                    ...file,
                    inRepository,
                    source: inRepository[0] ?? (file.isNamed ? pattern : file.path),
                });
            }
        }
        return [...files.values()];
    }
    const readings = new Map();
    function read(file) {
        const runs = readings.get(file) ?? (0,result_file/* readResultFile */.kk)(file.path, { source: file.source }, secrets);
        readings.set(file, runs);
        return runs;
    }
    async function evidenceOf(files, side) {
        const skips = await fromGit(files, context);
        const whyOld = oldResults(comparison);
        const kept = [];
        for (const file of files.filter((each) => !skips.has(each))) {
            const runs = await read(file);
            const why = side === 'head' ? await whyOld({ ...file, isInCheckout: file.inRepository.length > 0, runs }) : null;
            if (why === null)
                kept.push({ ...file, origin: { source: file.source }, runs, file });
            else
                skips.set(file, why);
        }
        const { runs, foreign } = (0,result_file/* runsIn */.UN)(kept);
        for (const { file } of foreign)
            skips.set(file, 'foreign');
        const evidence = (0,build_runs/* mergeRuns */.rV)(runs);
        const messages = [...new Set(skips.values())].map((why) => {
            const names = files.filter((file) => skips.get(file) === why).map(({ source }) => source);
            return (0,result_file/* skipMessage */.Tf)(names, why);
        });
        for (const message of messages)
            notify({ message, prominent: evidence.totals === null });
        if (evidence.totals !== null)
            return evidence;
        return (0,test_run/* noTestEvidence */.v)([
            ...messages,
            context.forbidden && settings.testCommand ? context.forbidden : 'Give the output of a real test run.',
        ].join(' '));
    }
    // A test command is yet to write its files.
    const headFiles = (0,once/* once */.O)(() => find('test-results', settings.testResults, settings.testCommand === null));
    const baseFiles = (0,once/* once */.O)(() => find('base-test-results', settings.baseTestResults, true));
    return {
        head: async () => evidenceOf(await headFiles(), 'head'),
        base: async () => evidenceOf(await baseFiles(), 'base'),
        async inChange() {
            const changed = new Set((await comparison.change()).files.map(({ path }) => path));
            const paths = [];
            for (const file of [...(await headFiles()), ...(await baseFiles())]) {
                const own = file.inRepository.filter((path) => changed.has(path));
                // A wide glob must not hide a file such as `pom.xml` from the change.
                if (own.length > 0 && (file.isNamed || (await read(file)).length > 0))
                    paths.push(...own);
            }
            return paths;
        },
    };
}


/***/ }),

/***/ 11708:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gm: () => (/* binding */ pathsInRepository),
/* harmony export */   Iv: () => (/* binding */ masked),
/* harmony export */   Tf: () => (/* binding */ skipMessage),
/* harmony export */   UN: () => (/* binding */ runsIn),
/* harmony export */   kk: () => (/* binding */ readResultFile),
/* harmony export */   lX: () => (/* binding */ noMatch),
/* harmony export */   zB: () => (/* binding */ pathInRepository)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _runs_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61368);
/* harmony import */ var _runs_origin_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(98406);
/* harmony import */ var _runs_reading_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63314);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(59144);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(42761);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30887);








/** Setting up a stream takes longer than reading this much. */
const MAX_UNSTREAMED_BYTES = 1024 * 1024;
const SKIP_REASONS = {
    committed: 'committed by this change, so no evidence of a run',
    tracked: 'tracked in the repository, so no evidence of this run',
    stale: 'not written by this run of the test command',
    old: 'written before the last edit of this change, so no evidence of it',
    orphaned: 'left from tests that this change removes',
    foreign: 'no test report in a known format',
};
function skipMessage(names, why) {
    return `Skipped ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .codeList */ .E5)(names, 5)}: ${SKIP_REASONS[why]}.`;
}
/** The path from the repository's root, with forward slashes; null for a file outside it. */
function pathInRepository(path, root) {
    if (root === null)
        return null;
    const inner = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, path);
    return inner === '..' || inner.startsWith(`..${node_path__WEBPACK_IMPORTED_MODULE_1__.sep}`) || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(inner) ? null : inner.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).join('/');
}
/** A file's paths in the repository: as it was found, and with links resolved. */
function pathsInRepository(path, root) {
    const both = [pathInRepository(path, root), pathInRepository(node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path), root)];
    return [...new Set(both.filter((inner) => inner !== null))];
}
function noMatch(setting, pattern, folders, fix) {
    const where = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(pattern) ? '' : ` in ${[...new Set(folders)].map(_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY).join(' or ')}`;
    return new _text_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .CannotRunError */ .F3(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(setting)}: no file matches ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(pattern)}${where}. ${fix}`);
}
/** Masks secrets in what may be quoted. */
function masked(runs, secrets) {
    const mask = (0,_environment_js__WEBPACK_IMPORTED_MODULE_4__/* .outputMask */ .a)(secrets);
    for (const test of runs.flatMap(({ cases }) => cases.filter(({ status }) => status === 'failed'))) {
        test.name = mask(test.name);
        test.message &&= mask(test.message);
    }
    return runs;
}
/** The runs in a file. Empty if it is no test report. */
async function readResultFile(path, origin, secrets) {
    try {
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path);
        (0,_runs_index_js__WEBPACK_IMPORTED_MODULE_2__/* .refuseLargeResult */ .LR)(stats.size, origin.source);
        const isSmall = stats.isFile() && stats.size <= MAX_UNSTREAMED_BYTES;
        return masked(await (0,_runs_index_js__WEBPACK_IMPORTED_MODULE_2__/* .readRuns */ .xx)(isSmall ? [(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path)] : (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(path), origin), secrets);
    }
    catch (error) {
        if ((0,_text_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .codeOf */ .$N)(error) === null)
            throw error;
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .CannotRunError */ .F3(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(origin.source)} cannot be read (${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .codeOf */ .$N)(error)}). Check that it is there and readable.`);
    }
}
/** Such as a coverage report, which a runner did not leave half done. */
function isOtherDocument(path) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).size > MAX_UNSTREAMED_BYTES || /^\s*[<{[][\s\S]*[>}\]]\s*$/.test((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, 'utf8'));
}
/** The runs of several files. One that is empty or unreadable among others of its kind is a run that crashed. */
function runsIn(files) {
    const kinds = new Set(files.flatMap(({ path, runs }) => (runs.length > 0 ? [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.extname)(path)] : [])));
    const isOwed = ({ path, isNamed }) => kinds.size > 0 &&
        (isNamed || (kinds.has((0,node_path__WEBPACK_IMPORTED_MODULE_1__.extname)(path)) && !/-output\.txt$|(?:^|[\\/])\.\w+$/.test(path))) &&
        !isOtherDocument(path);
    const blank = files.filter(({ runs }) => runs.length === 0);
    const crashed = new Set(blank.filter(isOwed));
    const unseen = [...crashed].map(({ origin }) => (0,_runs_origin_js__WEBPACK_IMPORTED_MODULE_7__/* .withOrigin */ .D)((0,_runs_reading_js__WEBPACK_IMPORTED_MODULE_3__/* .unseenRun */ .UM)('It holds no test results, as when a runner crashes'), origin));
    return {
        runs: [...files.flatMap(({ runs }) => runs), ...unseen],
        foreign: blank.filter((file) => !crashed.has(file)),
    };
}


/***/ }),

/***/ 16205:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $d: () => (/* binding */ sizeOf),
/* harmony export */   RY: () => (/* binding */ caseList),
/* harmony export */   ht: () => (/* binding */ detached),
/* harmony export */   yx: () => (/* binding */ fullAllowance)
/* harmony export */ });
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42761);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95020);


const CHARACTERS_PER_CASE = 120;
/** Failures are what a reader must see, so they may overdraw the allowance by this many cases. */
const FAILURE_RESERVE = 2000;
function fullAllowance() {
    return { cases: _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_CASES */ .fG, characters: _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_CASES */ .fG * CHARACTERS_PER_CASE };
}
/** A short copy. V8 keeps a substring as a view, which would hold the whole chunk that it was cut from. */
function detached(text) {
    return ` ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .shortened */ .vI)(text, _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_NAME_LENGTH */ .EM)}`.slice(1);
}
function firstLine(text) {
    return /\S[^\r\n]*/.exec(text ?? '')?.[0].trimEnd() ?? null;
}
function sizeOf({ passed, failed, skipped }) {
    return (passed ?? 0) + (failed ?? 0) + (skipped ?? 0);
}
function keyOf({ file, suite, name }) {
    return [file ?? '', suite ?? '', name].map((part) => part.slice(0, _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_NAME_LENGTH */ .EM)).join('\n');
}
function caseList(allowance) {
    const kept = [];
    const tally = { passed: 0, failed: 0, skipped: 0 };
    let places;
    let characters = 0;
    function copy(text, neighbour = null) {
        if (!text)
            return null;
        if (text === neighbour)
            return neighbour;
        const own = detached(text);
        characters += own.length;
        allowance.characters -= own.length;
        return own;
    }
    function copyCase(found) {
        const previous = kept.at(-1);
        return {
            name: copy(found.name) ?? '',
            suite: copy(found.suite, previous?.suite),
            file: copy(found.file, previous?.file),
            line: found.line || null,
            status: found.status,
            message: copy(firstLine(found.message)),
        };
    }
    function keep(found) {
        tally[found.status] += 1;
        if (allowance.characters <= 0)
            allowance.cases = Math.min(allowance.cases, 0);
        if (allowance.cases <= (found.status === 'failed' ? -FAILURE_RESERVE : 0))
            return false;
        allowance.cases -= 1;
        kept.push(copyCase(found));
        return true;
    }
    return {
        kept,
        tally,
        add: (found) => void keep(found),
        put(found, replaces = () => true) {
            places ??= new Map();
            const key = keyOf(found);
            const place = places.get(key) ?? -1;
            const earlier = place < 0 ? undefined : kept[place];
            if (earlier === undefined || !replaces(earlier)) {
                if (keep(found))
                    places.set(key, kept.length - 1);
                return;
            }
            tally[earlier.status] -= 1;
            tally[found.status] += 1;
            earlier.status = found.status;
            earlier.message = found.status === 'passed' ? null : (earlier.message ?? copy(firstLine(found.message)));
        },
        release() {
            allowance.cases += kept.length;
            allowance.characters += characters;
        },
    };
}


/***/ }),

/***/ 95020:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EM: () => (/* binding */ MAX_NAME_LENGTH),
/* harmony export */   LR: () => (/* binding */ refuseLargeResult),
/* harmony export */   Xs: () => (/* binding */ MAX_RESULT_BYTES),
/* harmony export */   Zn: () => (/* binding */ refuseDeepNesting),
/* harmony export */   fG: () => (/* binding */ MAX_CASES),
/* harmony export */   l6: () => (/* binding */ MAX_LINE_LENGTH),
/* harmony export */   wh: () => (/* binding */ refuseManyRuns)
/* harmony export */ });
/* unused harmony export MAX_DEPTH */
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59144);
/* harmony import */ var _text_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79163);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42761);



/** A larger test report or log is refused. */
const MAX_RESULT_BYTES = 512 * 1024 * 1024;
/** XML or JSON that is nested deeper is refused. */
const MAX_DEPTH = 256;
/** Further tests of one input are counted, but not named. */
const MAX_CASES = 50_000;
/** The rest of a longer name or message is dropped. */
const MAX_NAME_LENGTH = 500;
/** The rest of a longer log line is not read. */
const MAX_LINE_LENGTH = 4096;
/** A log with more runs, or with more prefixed streams in one step, is refused. */
const MAX_RUNS = 20_000;
function refuseLargeResult(bytes, source) {
    if (bytes <= MAX_RESULT_BYTES)
        return;
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .CannotRunError */ .F3(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(source)} is larger than ${(0,_text_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .inMegabytes */ .BD)(MAX_RESULT_BYTES)}, the limit for test output. ` +
        'Split it, or leave out the output that the tests print.');
}
function refuseDeepNesting(depth, source) {
    if (depth <= MAX_DEPTH)
        return;
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .CannotRunError */ .F3(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(source)} is nested more than ${MAX_DEPTH} levels deep, the limit for a test report. ` +
        'Give the report as the runner wrote it.');
}
function refuseManyRuns(runs, source) {
    if (runs <= MAX_RUNS)
        return;
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .CannotRunError */ .F3(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(source)} holds more than ${MAX_RUNS} test runs, the limit for one log. Split it.`);
}


/***/ }),

/***/ 63314:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EP: () => (/* binding */ UNKNOWN_RUNNER),
/* harmony export */   Fm: () => (/* binding */ parsedRun),
/* harmony export */   L7: () => (/* binding */ asIncomplete),
/* harmony export */   Ro: () => (/* binding */ NO_RUNNER),
/* harmony export */   Tl: () => (/* binding */ REPLAYED_BY_GRADLE),
/* harmony export */   UM: () => (/* binding */ unseenRun),
/* harmony export */   hW: () => (/* binding */ fromTotal),
/* harmony export */   lZ: () => (/* binding */ NO_COUNTS),
/* harmony export */   q0: () => (/* binding */ NO_TESTS),
/* harmony export */   u7: () => (/* binding */ bareRun)
/* harmony export */ });
/* harmony import */ var _case_list_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16205);

const NO_COUNTS = { passed: null, failed: null, skipped: null };
const NO_TESTS = { passed: 0, failed: 0, skipped: 0 };
/** For a log that lists results as several runners do, and ends before any summary says which one it was. */
const UNKNOWN_RUNNER = 'unknown';
/** For a run that is known only by how its command ended, or by its absence. */
const NO_RUNNER = 'command';
const REPLAYED_BY_GRADLE = 'Gradle took a test task from its cache, and those tests are not counted.';
function outcomeOf({ isBroken, isCutOff, isInterrupted }, { passed, failed }) {
    if (isCutOff || isInterrupted)
        return 'incomplete';
    if (isBroken || failed)
        return 'failed';
    return passed === 0 ? 'empty' : 'passed';
}
function listsEveryTest({ cases, isBroken, omitsTests }, counts) {
    const isAllKept = cases.kept.length === (0,_case_list_js__WEBPACK_IMPORTED_MODULE_0__/* .sizeOf */ .$d)(cases.tally);
    const namesAllThatRan = counts.passed !== null && cases.tally.passed >= counts.passed && cases.tally.failed >= (counts.failed ?? 0);
    return isAllKept && namesAllThatRan && cases.kept.length > 0 && !isBroken && !omitsTests;
}
function parsedRun(medium, observed) {
    const { runner, cases, isCutOff, uncounted } = observed;
    const counts = isCutOff ? NO_COUNTS : (observed.counts ?? cases.tally);
    const outcome = outcomeOf(observed, counts);
    return {
        runner,
        medium,
        outcome,
        passed: counts.passed,
        failed: counts.failed,
        skipped: counts.skipped,
        cases: [...cases.kept],
        listsEveryTest: outcome !== 'incomplete' && listsEveryTest(observed, counts),
        ...(uncounted ? { uncounted } : {}),
        ...(observed.omitsTests && outcome === 'failed' ? { omitsTests: true } : {}),
    };
}
/** For runners that print a total instead of the number that passed. */
function fromTotal(total, failed, skipped, uncounted = 0) {
    return { passed: Math.max(0, total - failed - skipped - uncounted), failed, skipped };
}
/** A run that stands for tests which were not seen. `why` is a sentence without its full stop. */
function unseenRun(why) {
    return { ...bareRun('incomplete'), whyIncomplete: why };
}
function bareRun(outcome) {
    return { runner: NO_RUNNER, outcome, ...NO_COUNTS, cases: [], listsEveryTest: false };
}
function asIncomplete(run, why) {
    return { ...run, outcome: 'incomplete', listsEveryTest: false, whyIncomplete: run.whyIncomplete ?? why };
}


/***/ }),

/***/ 92703:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IQ: () => (/* binding */ rankOf),
/* harmony export */   L_: () => (/* binding */ sumTotals),
/* harmony export */   iB: () => (/* binding */ overallOutcome)
/* harmony export */ });
/** From the outcome that prevails in a sum to the one that yields. */
const PRECEDENCE = ['failed', 'incomplete', 'passed', 'empty'];
function rankOf({ outcome }) {
    return PRECEDENCE.indexOf(outcome);
}
function overallOutcome(runs) {
    return PRECEDENCE.find((outcome) => runs.some((run) => run.outcome === outcome)) ?? 'empty';
}
/** A count that one run lacks is unknown for all: a lower bound would make an honest count look inflated. */
function sumTotals(runs) {
    const sum = (status) => runs.some((run) => run[status] === null) ? null : runs.reduce((total, run) => total + (run[status] ?? 0), 0);
    return { outcome: overallOutcome(runs), passed: sum('passed'), failed: sum('failed'), skipped: sum('skipped') };
}


/***/ })

};
;