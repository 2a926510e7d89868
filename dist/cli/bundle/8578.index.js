"use strict";
exports.id = 8578;
exports.ids = [8578,2757,1844];
exports.modules = {

/***/ 10182:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  vl: () => (/* binding */ changedPaths),
  QZ: () => (/* binding */ inScratch),
  PP: () => (/* binding */ runInScratch)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/change/scratch.js
var scratch = __webpack_require__(61578);
// EXTERNAL MODULE: ./build/model/test-run.js
var test_run = __webpack_require__(84917);
// EXTERNAL MODULE: ./build/text/errors.js
var errors = __webpack_require__(59144);
// EXTERNAL MODULE: ./build/text/phrases.js
var phrases = __webpack_require__(42761);
// EXTERNAL MODULE: ./build/commands/configured-command.js
var configured_command = __webpack_require__(77100);
// EXTERNAL MODULE: ./build/commands/result-file.js
var result_file = __webpack_require__(11708);
;// CONCATENATED MODULE: ./build/commands/import-paths.js



// Python loads this at start-up. Whatever would import a module from the user's checkout (an editable install of
// any make, a path file) is sent to the same place in the scratch worktree. The environment's own hook runs after.
const SITE_CUSTOMIZE = `
import os
import sys
from importlib.machinery import PathFinder

USER, SCRATCH = os.environ["CLAIMCHECK_USER_ROOT"], os.environ["CLAIMCHECK_SCRATCH_ROOT"]


def moved(path):
    real = os.path.realpath(path)
    installed = any(part in ("site-packages", "dist-packages") for part in real.split(os.sep))
    in_interpreter = os.path.realpath(sys.base_prefix).startswith(USER + os.sep) and real.startswith(os.path.realpath(sys.base_prefix))
    if installed or in_interpreter or not (real + os.sep).startswith(USER + os.sep):
        return path
    return SCRATCH + real[len(USER):]


class Redirect:
    def __init__(self, finders):
        self.finders = finders

    def find_spec(self, name, path=None, target=None):
        for finder in self.finders:
            spec = finder.find_spec(name, path, target)
            if spec is not None and spec.origin and moved(spec.origin) != spec.origin:
                folder = os.path.dirname(moved(spec.origin))
                found = PathFinder.find_spec(name, [os.path.dirname(folder) if spec.submodule_search_locations else folder])
                if found is None:
                    raise ModuleNotFoundError("No module named %r" % name, name=name)
                return found
        return None


sys.path[:] = [moved(path) if path else path for path in sys.path]
editable = [
    finder
    for finder in sys.meta_path
    if hasattr(finder, "find_spec") and any(word in repr(finder).lower() for word in ("editable", "redirect"))
]
if editable:
    sys.meta_path.insert(min(map(sys.meta_path.index, editable)), Redirect(editable))

following = PathFinder.find_spec("sitecustomize", [path for path in sys.path if path != os.path.dirname(__file__)])
if following is not None and following.origin and following.origin != __file__:
    with open(following.origin, "rb") as source:
        exec(compile(source.read(), following.origin, "exec"), {"__name__": "sitecustomize", "__file__": following.origin})
`;
const SEARCH_PATHS = ['PYTHONPATH', 'NODE_PATH', 'RUBYLIB', 'PERL5LIB', 'CLASSPATH'];
/** The environment in which tests import the scratch worktree's code, not the user's. */
function importEnvironment(folder, roots) {
    const hooks = (0,external_node_path_.join)(folder, 'python');
    (0,external_node_fs_.mkdirSync)(hooks);
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(hooks, 'sitecustomize.py'), SITE_CUSTOMIZE);
    const moved = (path) => {
        const inner = (0,external_node_path_.isAbsolute)(path) ? (0,result_file/* pathInRepository */.zB)(path, roots.user) : null;
        return inner === null ? path : (0,external_node_path_.join)(roots.scratch, inner);
    };
    const env = {};
    for (const name of SEARCH_PATHS) {
        const value = process.env[name];
        if (value)
            env[name] = value.split(external_node_path_.delimiter).map(moved).join(external_node_path_.delimiter);
    }
    return {
        ...env,
        PYTHONPATH: [hooks, env.PYTHONPATH].filter(Boolean).join(external_node_path_.delimiter),
        CLAIMCHECK_USER_ROOT: roots.user,
        CLAIMCHECK_SCRATCH_ROOT: roots.scratch,
        // The installed packages are the user's own, so nothing may bring them into line with the base.
        UV_NO_SYNC: '1',
        pnpm_config_verify_deps_before_run: 'false',
    };
}

// EXTERNAL MODULE: ./build/change/git.js
var change_git = __webpack_require__(60244);
;// CONCATENATED MODULE: ./build/commands/installed-files.js




const DEPENDENCY_FOLDERS = new Set(['vendor', '.bundle', '.yarn', 'deps', 'Pods', '.pixi', '.tools']);
/** Runners write into these, which through a link would be the user's. */
const CACHES = /^\.(cache|vite|vite-temp|vitest|tmp)$/;
const LEFT_BY_RUNS = /\.(pyc|log|tsbuildinfo)$|^\.(coverage|testmondata|eslintcache)/;
const LARGEST_COPY_BYTES = 64 * 1024 * 1024;
const BUILT_FOLDER = /^(?:\..*|_*(?:build|pycache)_*|dist|out|target|bin|obj|coverage|htmlcov|reports?|test-results|.*\.egg-info)$/;
const CODE = /\.(?:[cm]?[jt]sx?|py[cd]?|rb|php|go|rs|java|class|jar|dll|so|dylib|node|wasm|[oach]|exe|html|css|map)$/;
const MOST_DATA_BYTES = 256 * 1024 * 1024;
const MOST_DATA_FILES = 5000;
/** A small folder without code was not built from the head, so the base's tests may as well read it. */
function holdsOnlyData(folder) {
    if (BUILT_FOLDER.test((0,external_node_path_.basename)(folder)))
        return false;
    const paths = [folder];
    let bytes = 0;
    for (const path of paths) {
        const stats = (0,external_node_fs_.lstatSync)(path);
        bytes += stats.size;
        if (stats.isDirectory())
            paths.push(...(0,external_node_fs_.readdirSync)(path)
                .slice(0, MOST_DATA_FILES)
                .map((name) => (0,external_node_path_.join)(path, name)));
        else if (!stats.isFile() || CODE.test(path))
            return false;
        if (bytes > MOST_DATA_BYTES || paths.length > MOST_DATA_FILES)
            return false;
    }
    return true;
}
function installed_files_link(target, path) {
    const isFolder = (0,external_node_fs_.statSync)(target, { throwIfNoEntry: false })?.isDirectory() ?? true;
    // Windows lets anyone make a junction, but not a link to a file.
    if (!isFolder && process.platform === 'win32')
        (0,external_node_fs_.copyFileSync)(target, path);
    else
        (0,external_node_fs_.symlinkSync)(target, path, isFolder ? 'junction' : 'file');
}
/** Links each package on its own, so that a workspace package can lead to the scratch worktree's copy of it. */
function mirrorPackages(from, to, roots) {
    (0,external_node_fs_.mkdirSync)(to, { recursive: true });
    for (const entry of (0,external_node_fs_.readdirSync)(from, { withFileTypes: true })) {
        const [source, mirror] = [(0,external_node_path_.join)(from, entry.name), (0,external_node_path_.join)(to, entry.name)];
        if (CACHES.test(entry.name) || !(0,external_node_fs_.existsSync)(source) || (0,external_node_fs_.existsSync)(mirror))
            continue;
        if (entry.name.startsWith('@') || entry.name === '.bin') {
            mirrorPackages(source, mirror, roots);
            continue;
        }
        const own = entry.isSymbolicLink() ? (0,result_file/* pathInRepository */.zB)(external_node_fs_.realpathSync.native(source), roots.user) : null;
        installed_files_link(own === null || own.split('/').includes('node_modules') ? source : (0,external_node_path_.join)(roots.scratch, own), mirror);
    }
}
function lend(path, isIgnored, roots) {
    const [from, to] = [(0,external_node_path_.join)(roots.user, path), (0,external_node_path_.join)(roots.scratch, path)];
    const stats = (0,external_node_fs_.statSync)(from, { throwIfNoEntry: false });
    if (stats === undefined || !(0,external_node_fs_.existsSync)((0,external_node_path_.dirname)(to)) || (0,external_node_fs_.lstatSync)(to, { throwIfNoEntry: false }))
        return;
    if ((0,external_node_path_.basename)(path) === 'node_modules') {
        mirrorPackages(from, to, roots);
    }
    else if (stats.isDirectory()) {
        const isEnvironment = ['pyvenv.cfg', 'conda-meta'].some((sign) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(from, sign)));
        if (isEnvironment || (isIgnored && DEPENDENCY_FOLDERS.has((0,external_node_path_.basename)(path))))
            installed_files_link(from, to);
        else if (isIgnored && holdsOnlyData(from))
            (0,external_node_fs_.cpSync)(from, to, { recursive: true, mode: external_node_fs_.constants.COPYFILE_FICLONE });
    }
    else if (isIgnored && stats.isFile() && stats.size <= LARGEST_COPY_BYTES && !LEFT_BY_RUNS.test((0,external_node_path_.basename)(path))) {
        (0,external_node_fs_.copyFileSync)(from, to);
    }
}
/**
 * Gives a scratch worktree what git does not hold and tests need: installed packages, submodules, and ignored
 * files such as `.env` and data. Other ignored folders stay out, since they may hold what was built from the head.
 */
async function lendInstalledFiles(roots, submodules) {
    const list = async (...flags) => (0,change_git/* records */.V0)(await (0,change_git/* runGit */.EO)((0,change_git/* gitIn */.uM)(roots.user), ['ls-files', '-z', '--others', '--directory', '--exclude-standard', ...flags]));
    const [ignored, untracked] = await Promise.all([list('--ignored'), list()]);
    for (const path of ignored)
        lend(path, true, roots);
    for (const path of untracked)
        lend(path, false, roots);
    for (const path of submodules) {
        if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(roots.user, path)) || !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(roots.scratch, path)))
            continue;
        (0,external_node_fs_.rmdirSync)((0,external_node_path_.join)(roots.scratch, path));
        installed_files_link((0,external_node_path_.join)(roots.user, path), (0,external_node_path_.join)(roots.scratch, path));
    }
}

// EXTERNAL MODULE: ./build/commands/test-command.js + 5 modules
var test_command = __webpack_require__(38176);
// EXTERNAL MODULE: ./build/change/entry.js
var change_entry = __webpack_require__(47884);
// EXTERNAL MODULE: ./build/change/working-tree.js
var working_tree = __webpack_require__(4124);
;// CONCATENATED MODULE: ./build/commands/worktree.js





const SHA1_LENGTH = 40;
/** A repository of its own that borrows the objects, since `git worktree` would write to the user's. */
async function borrowingRepository(root, { git, commonDirectory }, head) {
    const own = (0,change_git/* extended */.uQ)((0,change_git/* gitIn */.uM)(root), { config: ['core.longpaths=true'] });
    await (0,change_git/* runGit */.EO)(own, [
        'init',
        '--quiet',
        '--template=',
        `--object-format=${head.length === SHA1_LENGTH ? 'sha1' : 'sha256'}`,
    ]);
    const directory = (0,external_node_path_.join)(root, '.git');
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(directory, 'objects', 'info'), { recursive: true });
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(directory, 'objects', 'info', 'alternates'), `${git.env.GIT_OBJECT_DIRECTORY ?? (0,external_node_path_.join)(commonDirectory, 'objects')}\n`);
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(directory, 'HEAD'), `${head}\n`);
    if ((0,external_node_fs_.existsSync)((0,external_node_path_.join)(commonDirectory, 'shallow')))
        (0,external_node_fs_.copyFileSync)((0,external_node_path_.join)(commonDirectory, 'shallow'), (0,external_node_path_.join)(directory, 'shallow'));
    return (0,working_tree/* withoutFilters */.ml)(own);
}
/** Writes the files into a new folder in `scratch`, named like the user's checkout, and gives that folder. */
async function writeWorktree(scratch, repository, { commit, overlay }) {
    const root = (0,external_node_path_.join)(external_node_fs_.realpathSync.native(scratch), 'tree', (0,external_node_path_.basename)(repository.root ?? '') || 'repository');
    (0,external_node_fs_.mkdirSync)(root, { recursive: true });
    const replacements = overlay === null ? [] : [...(await overlay.from.entries(overlay.paths))];
    if (repository.supplyBlobs) {
        const entries = [...(await commit.entries((await commit.tree()).paths)), ...replacements];
        await repository.supplyBlobs(entries.flatMap(([, entry]) => ((0,change_entry/* isBlob */.q)(entry) ? [entry.id] : [])));
    }
    const git = await borrowingRepository(root, repository, commit.id);
    await (0,change_git/* runGit */.EO)(git, ['read-tree', commit.id]);
    const removed = { mode: '0', id: '0'.repeat(commit.id.length) };
    const lines = replacements.map(([path, entry]) => `${(entry ?? removed).mode} ${(entry ?? removed).id}\t${path}\0`);
    await (0,change_git/* runGit */.EO)(git, ['update-index', '--add', '--replace', '-z', '--index-info'], lines.join(''));
    await (0,change_git/* runGit */.EO)(git, ['checkout-index', '--all', '--force']);
    return root;
}

;// CONCATENATED MODULE: ./build/commands/base-run.js











const INSTALLS_INTO_ENVIRONMENT = /\b(pip3?|poetry|pdm|pipenv|composer) (install|sync)\b|\buv sync\b|setup\.py (develop|install)/;
const UNLOADABLE = ')]} this file must not load {[(\n';
function makeUnloadable(path) {
    // Through a link, the write could land outside the worktree.
    const isOwnFile = (0,external_node_fs_.statSync)(path, { throwIfNoEntry: false })?.isFile() && external_node_fs_.realpathSync.native(path) === path;
    if (isOwnFile)
        (0,external_node_fs_.writeFileSync)(path, UNLOADABLE);
}
/** Has `start` run the command in a scratch worktree, after the build command if there is one. Else says why not. */
async function inScratch(run, context, start) {
    const { command, userRoot, on } = run;
    const { buildCommand } = context.settings;
    const installing = [command, buildCommand].find((line) => line !== null && INSTALLS_INTO_ENVIRONMENT.test(line));
    if (installing) {
        return `${(0,phrases/* code */.aY)(installing)} installs packages, so a run on ${on} would alter your environment. Install them in a step of their own.`;
    }
    const folder = (0,scratch/* makeScratch */.lP)();
    try {
        const root = await writeWorktree(folder, context.comparison.repository, run);
        const roots = { user: userRoot, scratch: root };
        for (const path of run.broken ?? [])
            makeUnloadable((0,external_node_path_.join)(root, path));
        await lendInstalledFiles(roots, (await run.commit.tree()).submodules);
        const place = { root, on, env: importEnvironment(folder, roots) };
        const moved = (line) => line.replace(pathPattern(userRoot), () => root);
        // A failed build need not end it: the tests may not depend on it, and if they do, they will say so.
        if (buildCommand !== null)
            await (0,configured_command.runConfigured)({ ...place, command: buildCommand, line: moved(buildCommand) }, context);
        return await start({ ...place, command, line: moved(command), directory: root });
    }
    catch (error) {
        return `A scratch worktree for ${on} could not be set up: ${(0,errors/* messageOf */.bD)(error)}`;
    }
    finally {
        (0,scratch/* removeScratch */.ZU)(folder);
    }
}
async function runInScratch(run, context) {
    const ran = await inScratch(run, context, (job) => (0,test_command.runTests)(job, context));
    return typeof ran === 'string' ? (0,test_run/* noTestEvidence */.v)(ran) : ran.evidence;
}
function pathPattern(path) {
    return new RegExp(`(?<![\\w./-])${path.replace(/[^\w]/g, '\\$&')}(?![\\w.-])`, 'g');
}
/** What has to be laid over the base to make it the head. */
async function changedPaths({ comparison }) {
    return (await comparison.change()).files.flatMap(({ path, oldPath }) => oldPath === null ? [path] : [oldPath, path]);
}


/***/ }),

/***/ 60308:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   prove: () => (/* binding */ prove)
/* harmony export */ });
/* harmony import */ var _base_run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10182);

/** Runs the change's tests in a scratch worktree, on the code that the query names. */
async function prove({ testFiles, code }, command, userRoot, context) {
    const { base, head } = context.comparison;
    const run = { command, userRoot, commit: base, overlay: { from: head, paths: testFiles } };
    const broken = code.type === 'broken' ? code.sourceFiles : [];
    const variants = {
        base: { ...run, on: 'the base code' },
        head: { ...run, on: 'a copy of the head', overlay: { from: head, paths: await (0,_base_run_js__WEBPACK_IMPORTED_MODULE_0__/* .changedPaths */ .vl)(context) } },
        broken: { ...run, on: 'broken base code', broken },
    };
    const tests = await (0,_base_run_js__WEBPACK_IMPORTED_MODULE_0__/* .runInScratch */ .PP)(variants[code.type], context);
    return tests.totals === null
        ? { state: 'impossible', why: tests.absence ?? 'No test ran.' }
        : { state: 'ran', tests };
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


/***/ }),

/***/ 41844:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W2: () => (/* binding */ retryOf),
/* harmony export */   h2: () => (/* binding */ programsOf),
/* harmony export */   x_: () => (/* binding */ echoedCall)
/* harmony export */ });
/* harmony import */ var _command_line_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98126);
/* harmony import */ var _command_tools_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57385);
/* harmony import */ var _invocation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80546);



const TEST_KINDS = /^(?:unit|integration|e2e|unittests?|runtests?)$/;
const LAST_FAILED = /^--(?:lf|last-failed|onlyFailures|only-failures)$/;
const TOOL_NAMES = [...new Set([..._command_tools_js__WEBPACK_IMPORTED_MODULE_1__/* .TOOLS */ .It.map(({ words }) => words[0]), ..._command_tools_js__WEBPACK_IMPORTED_MODULE_1__/* .BUILD_TOOLS */ .Li, 'mvnw', 'gradlew'])];
/** npm, Yarn, tox, `set -x` and make print the command that they are about to run. */
const ECHOED_CALL = new RegExp(String.raw `^(?:[>$+] |\S+: commands\[\d+\]> )?((?:npx |python3? -m |uv run |\./)?(?:${TOOL_NAMES.join('|')})(?: .*)?)$`);
function isPlainTask(task) {
    const words = (0,_command_line_js__WEBPACK_IMPORTED_MODULE_0__/* .nameWords */ .Lo)(task);
    const isPlain = (word) => _command_tools_js__WEBPACK_IMPORTED_MODULE_1__/* .WHOLE_SUITE_WORDS */ .RU.has(word) || TEST_KINDS.test(word);
    return words.every(isPlain) && words.some((word) => /test|spec|e2e/.test(word));
}
function programsOf(line, shellOptions = '') {
    return (0,_invocation_js__WEBPACK_IMPORTED_MODULE_2__/* .invocationsOf */ .Z)(line, shellOptions).map(({ command, ...invocation }) => {
        const step = (0,_command_line_js__WEBPACK_IMPORTED_MODULE_0__/* .stepOf */ .cg)(invocation);
        const runner = _command_tools_js__WEBPACK_IMPORTED_MODULE_1__/* .TOOLS */ .It.some(({ role, words }) => role === 'test' && words.join(' ') === step.name);
        const runsTests = step.roles.includes('test');
        return {
            ...step,
            ...command,
            runsTests,
            showsTests: (runner && !_command_tools_js__WEBPACK_IMPORTED_MODULE_1__/* .UNREAD_RUNNERS */ .cc.has(step.name)) || _command_tools_js__WEBPACK_IMPORTED_MODULE_1__/* .BUILD_TOOLS */ .Li.has(invocation.tool),
            isPlainlyTests: runsTests && (runner || step.tasks.some(isPlainTask)),
            launch: [command.exports, ...command.words.slice(0, command.words.length - invocation.args.length)].join(' '),
        };
    });
}
/** The command that a line of output says is being run, if it starts a tool that we know. */
function echoedCall(line) {
    return ECHOED_CALL.exec(line)?.[1] ?? null;
}
function retryBetween(first, second) {
    if (second?.launch !== first.launch || second.name !== first.name || first.setsExitCode)
        return null;
    if (second.options.some(({ name }) => LAST_FAILED.test(name)))
        return 'failed';
    if ((0,_command_line_js__WEBPACK_IMPORTED_MODULE_0__/* .meaningOf */ .Pr)(first) === (0,_command_line_js__WEBPACK_IMPORTED_MODULE_0__/* .meaningOf */ .Pr)(second))
        return 'same';
    return first.joint === '||' && second.isConditional ? 'chosen' : null;
}
/**
 * How a line tries failing tests again. Null unless the run after a failing one can only be such a try: each program
 * that runs tests is tried again, or ends the line if it fails, or is the last and in no loop over other tests.
 */
function retryOf(programs) {
    const last = programs.findLast(({ runsTests }) => runsTests);
    const retries = programs.flatMap((program, index) => {
        if (!program.runsTests)
            return [];
        if (program.loopsUntilSuccess || program.launch.split(' ').some((word) => _invocation_js__WEBPACK_IMPORTED_MODULE_2__/* .RETRY_SCRIPT */ .l.test(word)))
            return ['same'];
        const retry = retryBetween(program, programs[index + 1]);
        const isFinal = program.setsExitCode || (program === last && !program.isInLoop);
        return retry === null && isFinal ? [] : [retry];
    });
    if (retries.includes(null))
        return null;
    return ['chosen', 'failed', 'same'].find((kind) => retries.includes(kind)) ?? null;
}


/***/ })

};
;