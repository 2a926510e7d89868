"use strict";
exports.id = 3108;
exports.ids = [3108];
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

/***/ 93108:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   failedBefore: () => (/* binding */ failedBefore),
/* harmony export */   wasAsRed: () => (/* binding */ wasAsRed)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _change_diff_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33985);
/* harmony import */ var _checks_shared_runs_base_failures_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81173);
/* harmony import */ var _checks_shared_runs_survey_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39907);
/* harmony import */ var _commands_base_run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10182);
/* harmony import */ var _commands_configured_command_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(77100);
/* harmony import */ var _gate_providers_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(22553);
/* harmony import */ var _gate_pursue_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(99657);
/* harmony import */ var _prose_index_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(51483);
/* harmony import */ var _text_limits_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(79163);
// A failure that the turn found is not the agent's to mend, if it stops to ask something or says that lint is red.










/** A line of the code that a linter quotes, which moves with any edit near it. */
const QUOTED_CODE = /^[\s>]*\d*\s*[|\u2502]|^[\s^~-]*$/;
async function atTurnStart(command, { position, comparisons }) {
    const [commit, from] = [comparisons.whole.base, comparisons.turn.base];
    const paths = (await (0,_change_diff_js__WEBPACK_IMPORTED_MODULE_1__/* .listChanged */ .PE)(position.repository, [commit.id, from.id])).map(({ path }) => path);
    return { command, userRoot: position.root, on: 'the code before this turn', commit, overlay: { from, paths } };
}
async function failedBefore(now, command, turn, context) {
    const before = await (0,_commands_base_run_js__WEBPACK_IMPORTED_MODULE_4__/* .runInScratch */ .PP)(await atTurnStart(command, turn), context);
    const { comparisons, texts, settings } = turn;
    const [head, start] = await (0,_gate_pursue_js__WEBPACK_IMPORTED_MODULE_9__/* .pursue */ .l)([(0,_checks_shared_runs_survey_js__WEBPACK_IMPORTED_MODULE_3__/* .surveyOf */ .yj)(now), (0,_checks_shared_runs_survey_js__WEBPACK_IMPORTED_MODULE_3__/* .surveyOf */ .yj)(before)]).finish((0,_gate_providers_js__WEBPACK_IMPORTED_MODULE_6__/* .gitProviders */ .Bj)(comparisons.whole));
    if (!head || !start || before.totals?.outcome !== 'failed')
        return false;
    const work = { change: await comparisons.turn.change(), texts, reading: (0,_prose_index_js__WEBPACK_IMPORTED_MODULE_7__.readReport)(texts), settings };
    const { old } = (0,_checks_shared_runs_base_failures_js__WEBPACK_IMPORTED_MODULE_2__/* .sortFailures */ .K)(head.failures, start, work);
    return old.length === head.failures.length && old.length >= (now.totals?.failed || 1);
}
/** What a failing linter prints, without the folders, places and counts that differ between two runs. */
async function complaintsOf(run, context) {
    const chunks = [];
    let size = 0;
    const onChunk = (chunk) => {
        size += chunk.length;
        if (size <= _text_limits_js__WEBPACK_IMPORTED_MODULE_8__/* .MAX_FILE_BYTES */ .gZ)
            chunks.push(chunk);
    };
    const { status } = await (0,_commands_configured_command_js__WEBPACK_IMPORTED_MODULE_5__.runConfigured)({ ...run, onChunk }, context);
    if (status !== 'failed' || size > _text_limits_js__WEBPACK_IMPORTED_MODULE_8__/* .MAX_FILE_BYTES */ .gZ)
        return [];
    const lines = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(Buffer.concat(chunks).toString()).replaceAll(run.root, '').split('\n');
    const telling = lines.filter((line) => !QUOTED_CODE.test(line));
    return ['It fails.', ...telling.map((line) => line.replace(/[\d.]*\d[\u00b5m]?s?|s\b|\s/g, ''))];
}
/** Whether the linter failed before the turn, and has no complaint now that it did not have then. */
async function wasAsRed(command, turn, context) {
    const before = await (0,_commands_base_run_js__WEBPACK_IMPORTED_MODULE_4__/* .inScratch */ .QZ)(await atTurnStart(command, turn), context, (job) => complaintsOf(job, context));
    if (typeof before === 'string' || before.length === 0)
        return false;
    const left = new Map();
    for (const line of before)
        left.set(line, (left.get(line) ?? 0) + 1);
    const now = await complaintsOf({ command, root: turn.position.root, on: null }, context);
    for (const line of now)
        left.set(line, (left.get(line) ?? 0) - 1);
    return now.length > 0 && [...left.values()].every((count) => count >= 0);
}


/***/ })

};
;