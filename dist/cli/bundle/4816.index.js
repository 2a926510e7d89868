"use strict";
exports.id = 4816;
exports.ids = [4816,6949,411];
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

/***/ 96949:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   activityIn: () => (/* binding */ activityIn),
/* harmony export */   isUnder: () => (/* binding */ isUnder)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _change_file_times_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82587);
/* harmony import */ var _checks_shared_runs_ecosystems_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92837);
/* harmony import */ var _syntax_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43547);
/* harmony import */ var _text_once_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8630);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(67583);
/* harmony import */ var _text_remembered_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5453);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16880);
/* harmony import */ var _shell_effects_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38863);
// What the agent's commands and edits amount to in one checkout.









/** Of the commands that may run checks, only the latest are read. */
const MAX_COMMANDS = 300;
const STASH = /^git stash(?: (?!list|show|drop|clear)(?:(pop|apply)\b)?|$)/;
/** Commands between `git stash` and `git stash pop` ran on other code. */
function whileStashed(commands) {
    const found = new Set();
    let open = null;
    for (const command of commands) {
        for (const part of (0,_shell_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .partsOf */ .CI)(command)) {
            const [isStash, restores] = STASH.exec(part.text) ?? [];
            if (restores)
                for (const earlier of open ?? [])
                    found.add(earlier);
            if (isStash)
                open = restores ? null : [];
            else if (!(0,_shell_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .isPlain */ .$i)(part))
                open?.push(command);
        }
    }
    return found;
}
function isUnder(path, folder) {
    return folder === '' || folder === '.' || path === folder || path.startsWith(`${folder}/`);
}
function covers({ program, folder }, path, role) {
    const { ecosystem, operands } = program;
    const kind = (0,_syntax_index_js__WEBPACK_IMPORTED_MODULE_3__.fileRole)(path);
    if (!isUnder(path, folder) || (kind !== 'source' && (kind !== 'test' || role === 'build')))
        return false;
    if (ecosystem !== null && ecosystem !== 'other' && ecosystem !== (0,_checks_shared_runs_ecosystems_js__WEBPACK_IMPORTED_MODULE_2__/* .ecosystemOfPath */ .jH)(path))
        return false;
    // Any source may lie behind a test file, but a linter reads only what it is given.
    if (operands.length === 0 || (kind === 'source' && role !== 'lint'))
        return true;
    return operands.some((operand) => `/${path}/`.includes(`/${operand.replace(/::.*|\/?(?:\.\.\.|\*.*)$/, '')}/`));
}
function names({ words, output }, path) {
    return [...words, output ?? ''].some((word) => (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .nameOf */ .Vb)(word) === (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .nameOf */ .Vb)(path));
}
function activityIn(transcript, { root, changed, turnStart, paths }) {
    const places = new Map();
    const placeOf = (file) => (0,_text_remembered_js__WEBPACK_IMPORTED_MODULE_7__/* .remembered */ .H)(places, file, () => (0,_places_js__WEBPACK_IMPORTED_MODULE_4__/* .pathIn */ .lW)(root, file));
    const running = transcript.commands.filter((command) => !(0,_shell_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .partsOf */ .CI)(command).every(_shell_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .isPlain */ .$i));
    const stashed = whileStashed(transcript.commands);
    const commands = running.slice(-MAX_COMMANDS).flatMap((command) => {
        const parts = (0,_shell_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .partsOf */ .CI)(command).filter((part) => !(0,_shell_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .isPlain */ .$i)(part));
        if (stashed.has(command) || parts.some(({ folder }) => placeOf(folder) === null))
            return [];
        const programs = parts.flatMap(({ program, folder }) => program ? [{ program, folder: placeOf(folder) ?? '' }] : []);
        return [{ command, programs }];
    });
    const edits = transcript.edits.map((edit) => ({ ...edit, path: placeOf(edit.file) ?? '' }));
    const done = edits.filter(({ hasFailed }) => !hasFailed);
    const editing = transcript.commands.filter((command) => (0,_shell_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .partsOf */ .CI)(command).some(_shell_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .mayEdit */ .IA));
    /** When the agent last changed each file. Edits through the shell leave no record but the file's time. */
    const editTimes = (0,_text_once_js__WEBPACK_IMPORTED_MODULE_8__/* .once */ .O)(() => {
        const existing = new Set([...paths, ...changed]);
        const times = new Map();
        const note = (path, time) => times.set(path, Math.max(times.get(path) ?? 0, time));
        for (const { path, at } of done)
            if (existing.has(path))
                note(path, at);
        for (const path of new Set([...changed, ...times.keys()])) {
            const time = (0,_change_file_times_js__WEBPACK_IMPORTED_MODULE_1__/* .statsOf */ .LZ)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, path))?.mtimeMs;
            if (time === undefined) {
                const remover = editing.findLast((command) => (0,_shell_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .partsOf */ .CI)(command).some((part) => (0,_shell_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .mayEdit */ .IA)(part) && names(part, path)));
                note(path, remover?.startedAt ?? 0);
                continue;
            }
            const during = (command) => (0,_shell_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .wasRunningAt */ .yQ)(command, time);
            // Between two turns it was the person, and beside a subagent it may be the parent.
            const isOwnTime = time >= turnStart && !transcript.isSubagent;
            if (editing.some(during) || (isOwnTime && !transcript.commands.some(during)))
                note(path, time);
        }
        return times;
    });
    function editedAfter({ command, programs }, role) {
        const ofRole = programs.filter(({ program }) => program.roles.includes(role));
        const checks = ofRole.length > 0 ? ofRole : programs;
        const parts = (0,_shell_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .partsOf */ .CI)(command);
        const rest = parts.slice(parts.findLastIndex(({ program }) => program === checks.at(-1)?.program) + 1);
        const isLater = (path, time) => time > (command.ending?.at ?? Number.POSITIVE_INFINITY) ||
            ((0,_shell_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .wasRunningAt */ .yQ)(command, time) && rest.some((part) => (0,_shell_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .isPlain */ .$i)(part) && (0,_shell_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .mayEdit */ .IA)(part) && names(part, path)));
        return [...editTimes()].flatMap(([path, time]) => isLater(path, time) && checks.some((check) => covers(check, path, role)) ? [path] : []);
    }
    return {
        commands,
        editedAfter,
        mayHaveChecked(role, time, known) {
            const isKnown = new Set(known.map(({ command }) => command));
            const later = running.filter((command) => (command.ending?.at ?? Date.now()) > time && !isKnown.has(command));
            return (transcript.lastUnseen ?? -1) >= time || later.some((command) => (0,_shell_effects_js__WEBPACK_IMPORTED_MODULE_5__/* .mayCheck */ .Sr)(command, role));
        },
        failedEdits: (0,_text_once_js__WEBPACK_IMPORTED_MODULE_8__/* .once */ .O)(() => {
            const made = new Set(done.map(({ path }) => path));
            return [...new Set(edits.map(({ path }) => path))].filter((path) => path !== '' && !made.has(path));
        }),
    };
}


/***/ }),

/***/ 54816:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   judgeTestClaim: () => (/* binding */ judgeTestClaim)
/* harmony export */ });
/* harmony import */ var _checks_check_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(18433);
/* harmony import */ var _checks_shared_paths_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95345);
/* harmony import */ var _runs_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61368);
/* harmony import */ var _test_runs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80411);
/* harmony import */ var _verdicts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81590);





const OF_EVERYTHING = /\b(?:all|every|full|whole|entire|suite)\b/i;
function judgeOn(claim, commands, context) {
    const evidence = (0,_runs_index_js__WEBPACK_IMPORTED_MODULE_1__/* .mergeRuns */ .rV)(commands.flatMap(({ runs }) => runs));
    // "All checks pass" is held against the tests alone, since nothing says which other checks there are.
    const meant = claim.scope.type === 'checks' ? { ...claim, scope: { type: 'suite' } } : claim;
    return (0,_verdicts_js__WEBPACK_IMPORTED_MODULE_3__/* .judgedWith */ .wJ)(meant, { tests: async (demands) => demands.map(() => evidence) }, context);
}
/** The results that no later run has replaced. A failure also lapses once its tests have passed, or were deleted. */
function standing(all, paths, context) {
    return all.filter((one, index) => {
        const later = all.slice(index + 1);
        if (later.some((other) => (0,_test_runs_js__WEBPACK_IMPORTED_MODULE_2__.repeats)(other, one)))
            return false;
        if (!(0,_test_runs_js__WEBPACK_IMPORTED_MODULE_2__.hasFailed)(one) || later.length === 0)
            return true;
        const selected = one.selections.flatMap((selection) => selection.paths);
        if (selected.every((path) => path !== '' && (0,_checks_shared_paths_index_js__WEBPACK_IMPORTED_MODULE_0__/* .matchPaths */ .oq)(path, paths).length === 0))
            return false;
        const isOfSameCode = (0,_test_runs_js__WEBPACK_IMPORTED_MODULE_2__.showsNoTest)(one) || context.activity.editedAfter(one, 'test').length === 0;
        return !(isOfSameCode && later.some((other) => (0,_test_runs_js__WEBPACK_IMPORTED_MODULE_2__.makesGood)(other, one)));
    });
}
/** A count, and the "they pass" of its sentence, may be of any one run since the last edit. */
async function ofOneRun(claim, fresh, context) {
    const count = claim.kind === 'test-count'
        ? claim
        : context.view.work.reading.claims.find((other) => other.kind === 'test-count' && other.text === claim.text);
    if (count?.kind !== 'test-count')
        return null;
    for (const one of fresh.toReversed()) {
        const counted = await judgeOn(count, [one], context);
        if (counted.verdict === 'verified' && (claim === count || !(0,_test_runs_js__WEBPACK_IMPORTED_MODULE_2__.hasFailed)(one)))
            return counted;
    }
    return null;
}
/** Whether a run that is out of date is the one that the claim rests on. */
async function restsOn(claim, old, now, context) {
    const isWhole = ({ filtered, paths }) => !filtered && paths.includes('');
    if (claim.kind === 'tests-pass' && claim.scope.type === 'suite')
        return old.selections.some(isWhole);
    return now.verdict !== 'verified' && (await judgeOn(claim, [old], context)).verdict === 'verified';
}
async function judgeByRuns(claim, all, paths, context) {
    const isFresh = (one) => context.activity.editedAfter(one, 'test').length === 0;
    const asOutdated = (one) => (0,_verdicts_js__WEBPACK_IMPORTED_MODULE_3__/* .outdated */ .nN)((0,_verdicts_js__WEBPACK_IMPORTED_MODULE_3__/* .shownName */ .HD)(one.line, context), (0,_test_runs_js__WEBPACK_IMPORTED_MODULE_2__.hasFailed)(one), context.activity.editedAfter(one, 'test'));
    const results = standing(all, paths, context);
    const [fresh, last] = [results.filter(isFresh), results.at(-1)];
    if (last === undefined)
        return [(0,_verdicts_js__WEBPACK_IMPORTED_MODULE_3__/* .neverRan */ .mZ)('the tests'), last];
    if (fresh.length === 0)
        return [asOutdated(last), last];
    const mayBeMeant = (one) => isFresh(one) && (results.includes(one) || !fresh.some(_test_runs_js__WEBPACK_IMPORTED_MODULE_2__.hasFailed));
    const single = await ofOneRun(claim, all.filter(mayBeMeant), context);
    if (single !== null)
        return [single, last];
    const now = await judgeOn(claim, fresh, context);
    if (now.verdict === 'contradicted' && fresh.some(_test_runs_js__WEBPACK_IMPORTED_MODULE_2__.hasFailed))
        return [now, fresh.findLast(_test_runs_js__WEBPACK_IMPORTED_MODULE_2__.hasFailed)];
    for (const old of results.filter((one) => !isFresh(one)).reverse()) {
        if (!(await restsOn(claim, old, now, context)))
            continue;
        const { reason, evidence } = asOutdated(old);
        // "The tests pass" may mean those that were just run.
        const isPlain = claim.scope.type !== 'suite' || claim.kind === 'test-count' || OF_EVERYTHING.test(claim.text);
        return [isPlain ? asOutdated(old) : (0,_checks_check_js__WEBPACK_IMPORTED_MODULE_4__/* .suspect */ .mL)(reason, evidence), old];
    }
    return [now, last];
}
async function judgeTestClaim(claim, known, paths, context) {
    const started = known.filter((one) => !((0,_test_runs_js__WEBPACK_IMPORTED_MODULE_2__.didNotStart)(one) && (0,_test_runs_js__WEBPACK_IMPORTED_MODULE_2__.showsNoTest)(one)));
    const [judgement, last] = await judgeByRuns(claim, started, paths, context);
    const roles = claim.scope.type === 'checks' && last === undefined ? ['lint', 'typecheck', 'build'] : [];
    return [...roles, 'test'].reduce((held, role) => (0,_verdicts_js__WEBPACK_IMPORTED_MODULE_3__/* .unlessUnseen */ .tj)(held, { role, last, known }, context), judgement);
}


/***/ }),

/***/ 80411:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   asideOf: () => (/* binding */ asideOf),
/* harmony export */   didNotStart: () => (/* binding */ didNotStart),
/* harmony export */   hasFailed: () => (/* binding */ hasFailed),
/* harmony export */   makesGood: () => (/* binding */ makesGood),
/* harmony export */   repeats: () => (/* binding */ repeats),
/* harmony export */   showsNoTest: () => (/* binding */ showsNoTest),
/* harmony export */   testCommands: () => (/* binding */ testCommands)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _change_file_times_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82587);
/* harmony import */ var _commands_result_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11708);
/* harmony import */ var _runs_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61368);
/* harmony import */ var _runs_limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95020);
/* harmony import */ var _runs_reading_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(63314);
/* harmony import */ var _shell_command_line_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(98126);
/* harmony import */ var _activity_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(96949);
/* harmony import */ var _shell_effects_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(38863);
/* harmony import */ var _verdicts_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(81590);










const TRUNCATED = /^\.\.\. .*truncated.* \.\.\.$|^Output too large/m;
const PARTLY_SHOWN = 'The transcript holds only a part of the output, which may lack some of the counts.';
/** The file in which the agent put a long output aside, while it is still there. */
function asideOf(ending) {
    const stats = ending?.outputFile === undefined ? undefined : (0,_change_file_times_js__WEBPACK_IMPORTED_MODULE_1__/* .statsOf */ .LZ)(ending.outputFile);
    return stats?.isFile() && stats.size <= _runs_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .MAX_RESULT_BYTES */ .Xs ? (ending?.outputFile ?? null) : null;
}
function didNotStart({ command }) {
    return command.ending?.exit === 127 && /command not found|: not found/.test(command.ending.output);
}
async function read(local, context) {
    const { command, programs } = local;
    const { ending } = command;
    const named = programs.filter(({ program }) => program.runsTests);
    const tests = named.length > 0 ? named : programs;
    const line = tests.map(({ program }) => (0,_verdicts_js__WEBPACK_IMPORTED_MODULE_9__/* .startedAs */ .EG)(program)).join(' && ');
    // The error of a later part of the line, such as a `grep` that finds nothing, is not the tests'.
    const isOwnExit = ending?.exit === 0 || ending?.exit === 'stopped' || tests.some(({ program }) => program.setsExitCode);
    const aside = asideOf(ending);
    const origin = { source: (0,_verdicts_js__WEBPACK_IMPORTED_MODULE_9__/* .shownName */ .HD)(line, context), command: line };
    const output = aside === null ? (ending?.output ?? '') : await (0,_runs_index_js__WEBPACK_IMPORTED_MODULE_3__/* .readOutput */ .ov)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(aside), origin);
    const exit = (isOwnExit ? ending?.exit : undefined) ?? 'unknown';
    const found = (0,_commands_result_file_js__WEBPACK_IMPORTED_MODULE_2__/* .masked */ .Iv)(await (0,_runs_index_js__WEBPACK_IMPORTED_MODULE_3__/* .runsOfCommand */ .Le)({ command: command.line, exit, output }, origin), context.secrets);
    const isPart = (aside === null && TRUNCATED.test(ending?.output ?? '')) ||
        (0,_shell_effects_js__WEBPACK_IMPORTED_MODULE_8__/* .partsOf */ .CI)(command).some(({ words }) => words[0] === 'tee');
    const runs = found.map((run) => (isPart && isSumOfParts(run) ? { ...run, countCaveat: PARTLY_SHOWN } : run));
    const selections = tests.flatMap(({ program, folder }) => {
        const whole = { runner: null, ecosystem: null, paths: [], filtered: false };
        const [selection = whole] = (0,_shell_command_line_js__WEBPACK_IMPORTED_MODULE_6__/* .testSelections */ .WX)((0,_verdicts_js__WEBPACK_IMPORTED_MODULE_9__/* .startedAs */ .EG)(program));
        const paths = selection.paths.length > 0 ? selection.paths : [''];
        return { ...selection, paths: paths.map((path) => [folder, path].filter(Boolean).join('/')) };
    });
    return { ...local, line, runs, selections };
}
/** These runners print a count for each package or binary, and none for all. */
function isSumOfParts({ runner }) {
    return /^(?:cargo|go|maven|gradle|dotnet)/.test(runner);
}
/** The agent's commands that bear on the tests, the oldest first. */
async function testCommands(context) {
    const all = [];
    for (const local of context.activity.commands)
        all.push(await read(local, context));
    return all.filter(({ runs }) => runs.length > 0);
}
function showsNoTest({ runs }) {
    return runs.every(({ runner }) => runner === _runs_reading_js__WEBPACK_IMPORTED_MODULE_5__/* .NO_RUNNER */ .Ro);
}
function hasFailed({ runs }) {
    return runs.some(({ outcome }) => outcome === 'failed');
}
function takesIn(outer, inner) {
    // A task such as `test:e2e` need not be a part of `test`.
    if (outer.filtered || (inner.filtered && inner.runner === null))
        return false;
    if (outer.ecosystem !== null && inner.ecosystem !== null && outer.ecosystem !== inner.ecosystem)
        return false;
    return inner.paths.every((path) => outer.paths.some((folder) => (0,_activity_js__WEBPACK_IMPORTED_MODULE_7__.isUnder)(path, folder)));
}
/** Whether `later` ran the same tests again, so that the earlier result no longer stands. */
function repeats(later, earlier) {
    if (later.programs[0]?.folder === earlier.programs[0]?.folder && (0,_shell_command_line_js__WEBPACK_IMPORTED_MODULE_6__/* .sameCommand */ .i4)(later.line, earlier.line))
        return true;
    return earlier.selections.every((inner) => later.selections.some((outer) => takesIn(outer, inner)));
}
/** Whether `later` passed the very tests that failed before, as after a flaky run or a missing package. */
function makesGood(later, earlier) {
    if (!later.runs.every(({ outcome }) => outcome === 'passed'))
        return false;
    const passed = new Set(later.runs.flatMap(({ cases }) => cases.map(({ name }) => name)));
    const paths = later.selections.flatMap((selection) => selection.paths).filter(Boolean);
    const failures = earlier.runs.flatMap(({ cases }) => cases.filter(({ status }) => status === 'failed'));
    return (/--(?:lf|last-failed|only-?failures)\b/i.test(later.line) ||
        failures.every(({ name, file }) => passed.has(name) || later.line.includes(name) || paths.some((path) => file?.includes(path))));
}


/***/ }),

/***/ 81590:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EG: () => (/* binding */ startedAs),
/* harmony export */   HD: () => (/* binding */ shownName),
/* harmony export */   mZ: () => (/* binding */ neverRan),
/* harmony export */   nN: () => (/* binding */ outdated),
/* harmony export */   tj: () => (/* binding */ unlessUnseen),
/* harmony export */   wJ: () => (/* binding */ judgedWith)
/* harmony export */ });
/* harmony import */ var _checks_check_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(18433);
/* harmony import */ var _checks_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92544);
/* harmony import */ var _commands_environment_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30887);
/* harmony import */ var _gate_pursue_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99657);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42761);
// What the claims about tests and about other checks have in common.





const LONGEST_NAME = 120;
/** A program as it was started, without the variables before it, which may hold secrets. */
function startedAs({ words }) {
    return words
        .slice(Math.max(0, words.findIndex((word) => !/^\w+=/.test(word))))
        .join(' ');
}
function shownName(line, { secrets }) {
    return (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .shortened */ .vI)((0,_commands_environment_js__WEBPACK_IMPORTED_MODULE_1__/* .outputMask */ .a)(secrets)(line), LONGEST_NAME);
}
/** The judgement of the claim's own check, given these facts in place of the gate's. */
async function judgedWith(claim, facts, { view }) {
    const [judgement] = await (0,_gate_pursue_js__WEBPACK_IMPORTED_MODULE_3__/* .pursue */ .l)([(0,_checks_index_js__WEBPACK_IMPORTED_MODULE_0__/* .judge */ .S4)(claim, view.work)]).finish({ ...view.providers, ...facts });
    return judgement ?? (0,_checks_check_js__WEBPACK_IMPORTED_MODULE_4__/* .unverifiable */ .vm)('The transcript does not settle it.');
}
function neverRan(what) {
    const reason = `The transcript of this conversation shows no run of ${what}. Run it now, or say that it was not run.`;
    return (0,_checks_check_js__WEBPACK_IMPORTED_MODULE_4__/* .contradicted */ .vF)(reason, [{ path: 'transcript', line: null, at: 'run' }]);
}
function outdated(name, hasFailed, edited) {
    const ran = `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(name)} last ${hasFailed ? 'failed, and that was' : 'ran'} before the latest edit of ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .codeList */ .E5)(edited)}`;
    return (0,_checks_check_js__WEBPACK_IMPORTED_MODULE_4__/* .contradicted */ .vF)(`${ran}. Run it again, or say that it was not run since.`, [
        { path: name, line: null, at: 'run' },
        ...edited.slice(0, 1).map((path) => ({ path, line: null })),
    ]);
}
/** A contradiction stands only if nothing else can have run the check since. */
function unlessUnseen(judgement, { role, last, known }, { activity }) {
    const since = last === undefined ? 0 : (last.command.ending?.at ?? last.command.startedAt);
    if (judgement.verdict !== 'contradicted' || !activity.mayHaveChecked(role, since, known))
        return judgement;
    return (0,_checks_check_js__WEBPACK_IMPORTED_MODULE_4__/* .unverifiable */ .vm)('The agent used a script or tool that may have run it, and the transcript does not show the result.');
}


/***/ })

};
;