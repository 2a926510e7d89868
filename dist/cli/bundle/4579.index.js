"use strict";
exports.id = 4579;
exports.ids = [4579,4127];
exports.modules = {

/***/ 4127:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   commandsFor: () => (/* binding */ commandsFor)
/* harmony export */ });
/* harmony import */ var _shell_command_line_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98126);

/** The configured commands that settle a claim. The report's words only choose among them. */
function commandsFor({ role, quoted }, settings) {
    const byRole = {
        lint: settings.lintCommand,
        typecheck: settings.typecheckCommand,
        build: settings.buildCommand,
        command: null,
    };
    const own = role === 'all' ? null : byRole[role];
    const all = [own, ...Object.values(byRole), ...settings.commands, settings.testCommand].filter((line) => line !== null);
    if (role === 'all')
        return [...new Set(all)];
    const ofRole = own === null ? [...new Set(all)].filter((line) => (0,_shell_command_line_js__WEBPACK_IMPORTED_MODULE_0__/* .rolesOf */ .R7)(line).some((held) => held === role)) : [own];
    if (quoted === null)
        return ofRole;
    const match = all.find((line) => line === quoted) ??
        all.find((line) => (0,_shell_command_line_js__WEBPACK_IMPORTED_MODULE_0__/* .includesCommand */ .bD)(line, quoted)) ??
        (role === 'command' ? undefined : all.find((line) => (0,_shell_command_line_js__WEBPACK_IMPORTED_MODULE_0__/* .usesSameTools */ .qb)(line, quoted))) ??
        ofRole.find((line) => (0,_shell_command_line_js__WEBPACK_IMPORTED_MODULE_0__/* .mayStandFor */ .rh)(line, quoted));
    return match === undefined ? [] : [match];
}


/***/ }),

/***/ 23043:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ localSource)
/* harmony export */ });
/* harmony import */ var _model_test_run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84917);
/* harmony import */ var _text_once_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8630);
/* harmony import */ var _text_remembered_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5453);



/** Evidence from the result files and commands that the settings name. With none named, nothing more is loaded. */
function localSource(options) {
    const { settings, forbidden } = options;
    const notices = new Map();
    const context = { ...options, notify: (notice) => notices.set(notice.message, notice) };
    const testCommand = forbidden === undefined ? settings.testCommand : null;
    const hasCommands = [
        settings.testCommand,
        settings.lintCommand,
        settings.typecheckCommand,
        settings.buildCommand,
        ...settings.commands,
    ].some(Boolean);
    const results = (0,_text_once_js__WEBPACK_IMPORTED_MODULE_0__/* .once */ .O)(async () => (await Promise.all(/* import() */[__webpack_require__.e(3562), __webpack_require__.e(9644)]).then(__webpack_require__.bind(__webpack_require__, 27762))).givenResults(context));
    const checkout = (0,_text_once_js__WEBPACK_IMPORTED_MODULE_0__/* .once */ .O)(async () => (await __webpack_require__.e(/* import() */ 8048).then(__webpack_require__.bind(__webpack_require__, 18048))).openCheckout(context));
    const testRun = (0,_text_once_js__WEBPACK_IMPORTED_MODULE_0__/* .once */ .O)(async () => {
        if (testCommand === null)
            return null;
        const { runTests } = await Promise.all(/* import() */[__webpack_require__.e(8126), __webpack_require__.e(3562), __webpack_require__.e(8176), __webpack_require__.e(2757)]).then(__webpack_require__.bind(__webpack_require__, 38176));
        const { root, countCaveat } = await checkout();
        const ran = await runTests({ command: testCommand, root, directory: options.directory, on: null }, context);
        return { ...ran, evidence: { ...ran.evidence, countCaveat: ran.evidence.countCaveat ?? countCaveat } };
    });
    const absence = (advice) => settings.testCommand && forbidden ? `The test command was not run. ${forbidden}` : advice;
    const outcomes = new Map();
    async function outcomeOf(command) {
        const ran = command === testCommand ? await testRun() : null;
        const { runConfigured } = await __webpack_require__.e(/* import() */ 7100).then(__webpack_require__.bind(__webpack_require__, 77100));
        return ran?.outcome ?? runConfigured({ command, root: (await checkout()).root, on: null }, context);
    }
    const proofs = new Map();
    /** The head's run comes first, since a run elsewhere may write to the same result files. */
    const afterHeadRun = async () => {
        await testRun();
        return (await checkout()).root;
    };
    const tests = (0,_text_once_js__WEBPACK_IMPORTED_MODULE_0__/* .once */ .O)(async () => {
        const ran = await testRun();
        if (ran !== null)
            return ran.evidence;
        if (settings.testResults.length > 0)
            return (await results()).head();
        return (0,_model_test_run_js__WEBPACK_IMPORTED_MODULE_1__/* .noTestEvidence */ .v)(absence('No test run was given. Set `test-results` or `test-command`.'));
    });
    return {
        tests,
        baseTests: (0,_text_once_js__WEBPACK_IMPORTED_MODULE_0__/* .once */ .O)(async () => {
            if (settings.baseTestResults.length > 0)
                return (await results()).base();
            if (testCommand === null)
                return (0,_model_test_run_js__WEBPACK_IMPORTED_MODULE_1__/* .noTestEvidence */ .v)(absence('No test run of the base was given. Set `base-test-results` or `test-command`.'));
            const { runBase } = await Promise.all(/* import() */[__webpack_require__.e(8126), __webpack_require__.e(3562), __webpack_require__.e(8176), __webpack_require__.e(5585)]).then(__webpack_require__.bind(__webpack_require__, 5973));
            return runBase(testCommand, await afterHeadRun(), await tests(), context);
        }),
        async commands(query) {
            if (!hasCommands || forbidden !== undefined)
                return [];
            const { commandsFor } = await Promise.all(/* import() */[__webpack_require__.e(8126), __webpack_require__.e(4127)]).then(__webpack_require__.bind(__webpack_require__, 4127));
            const found = [];
            for (const command of commandsFor(query, settings))
                found.push(await (0,_text_remembered_js__WEBPACK_IMPORTED_MODULE_2__/* .remembered */ .H)(outcomes, command, () => outcomeOf(command)));
            return found;
        },
        prove: (query) => (0,_text_remembered_js__WEBPACK_IMPORTED_MODULE_2__/* .remembered */ .H)(proofs, JSON.stringify(query), async () => {
            if (!settings.proveTests)
                return { state: 'off' };
            if (testCommand === null)
                return { state: 'impossible', why: absence('`prove-tests` needs `test-command`.') };
            return (await Promise.all(/* import() */[__webpack_require__.e(8126), __webpack_require__.e(3562), __webpack_require__.e(8176), __webpack_require__.e(8578)]).then(__webpack_require__.bind(__webpack_require__, 60308))).prove(query, testCommand, await afterHeadRun(), context);
        }),
        resultFiles: (0,_text_once_js__WEBPACK_IMPORTED_MODULE_0__/* .once */ .O)(async () => settings.testResults.length + settings.baseTestResults.length === 0 ? [] : (await results()).inChange()),
        notices: () => [...notices.values()],
    };
}


/***/ }),

/***/ 76960:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  checkTurn: () => (/* binding */ checkTurn)
});

// EXTERNAL MODULE: ./build/checks/findings/index.js + 62 modules
var findings = __webpack_require__(91598);
// EXTERNAL MODULE: ./build/gate/gate.js + 3 modules
var gate = __webpack_require__(60420);
// EXTERNAL MODULE: ./build/model/history.js
var model_history = __webpack_require__(21837);
// EXTERNAL MODULE: ./build/model/settings.js
var model_settings = __webpack_require__(17932);
// EXTERNAL MODULE: ./build/settings/secrets.js
var secrets = __webpack_require__(6792);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/change/snapshot.js + 1 modules
var snapshot = __webpack_require__(8800);
// EXTERNAL MODULE: ./build/model/contract.js
var contract = __webpack_require__(72943);
;// CONCATENATED MODULE: ./build/hook/turn/contract-tip.js



/**
 * The tip of the base branch that locks the contract. A person commits the next task's contract between two turns, so
 * the present tip counts if the turn found its contract in place. Else the agent may have put it there.
 */
async function contractTip({ whole, turn, currentTip }, settings) {
    const path = external_node_path_.posix.normalize((settings.contract ?? contract/* DEFAULT_CONTRACT_PATH */.F).replaceAll('\\', '/'));
    if (whole.baseTip.id === currentTip.id || !(0,snapshot/* isRepositoryPath */.o)(path))
        return whole.baseTip;
    const [pinned, atTurnStart, now] = await Promise.all([whole.baseTip, turn.base, currentTip].map(async (snapshot) => {
        const entries = await snapshot.entries([path, contract/* TASK_CONTRACTS */.g]);
        return `${entries.get(path)?.id} ${entries.get(contract/* TASK_CONTRACTS */.g)?.id}`;
    }));
    return now !== pinned && now === atTurnStart ? currentTip : whole.baseTip;
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./build/change/diff.js
var diff = __webpack_require__(33985);
// EXTERNAL MODULE: ./build/change/file-times.js
var file_times = __webpack_require__(82587);
// EXTERNAL MODULE: ./build/change/reflog.js
var reflog = __webpack_require__(28939);
// EXTERNAL MODULE: ./build/change/repository.js
var change_repository = __webpack_require__(28746);
// EXTERNAL MODULE: ./build/checks/shared/paths/index.js + 3 modules
var shared_paths = __webpack_require__(95345);
// EXTERNAL MODULE: ./build/prose/index.js + 41 modules
var prose = __webpack_require__(51483);
// EXTERNAL MODULE: ./build/text/phrases.js
var phrases = __webpack_require__(42761);
// EXTERNAL MODULE: ./build/hook/state/conversations.js
var conversations = __webpack_require__(17033);
// EXTERNAL MODULE: ./build/hook/state/session.js + 1 modules
var state_session = __webpack_require__(305);
// EXTERNAL MODULE: ./build/hook/transcript/shell-effects.js
var shell_effects = __webpack_require__(38863);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/change/git.js
var git = __webpack_require__(60244);
// EXTERNAL MODULE: ./build/change/working-tree.js
var working_tree = __webpack_require__(4124);
// EXTERNAL MODULE: ./build/text/errors.js
var errors = __webpack_require__(59144);
// EXTERNAL MODULE: ./build/hook/transcript/places.js
var places = __webpack_require__(16880);
// EXTERNAL MODULE: ./build/hook/turn/position.js
var position = __webpack_require__(46348);
;// CONCATENATED MODULE: ./build/hook/turn/other-places.js








/** Each costs a look at all its files. */
const MAX_PLACES = 10;
function unlessUnreadable(error) {
    if (error instanceof errors/* CannotRunError */.F3)
        return null;
    throw error;
}
async function otherWorktrees(own) {
    const listing = await (0,git/* runGit */.EO)(own.repository.git, ['worktree', 'list', '--porcelain']);
    return listing.split('\n\n').flatMap((entry) => {
        const path = /^worktree (.+)/.exec(entry)?.[1];
        const folder = (0,external_node_path_.resolve)(path ?? own.root);
        if (folder === own.root || /^(?:bare$|prunable)/m.test(entry) || !(0,external_node_fs_.existsSync)(folder))
            return [];
        const branch = /^branch refs\/heads\/(.+)/m.exec(entry)?.[1] ?? null;
        const open = async () => (0,position/* locate */.x5)(await (0,change_repository/* openRepository */.h_)(folder), { base: own.baseName });
        return [{ folder, branch, locate: () => open().catch(unlessUnreadable) }];
    });
}
/** The checkouts that hold any of the `files`, but for the agent's own, its submodules and its worktrees. */
async function otherClones(own, files, worktrees) {
    const folders = new Set([...new Set(files)].flatMap((file) => (0,places/* checkoutOf */.o5)(file) ?? []));
    const isOther = (folder) => !`${own.root}${external_node_path_.sep}`.startsWith(folder + external_node_path_.sep) && !worktrees.some((worktree) => worktree.folder === folder);
    const others = [...folders].filter(isOther);
    const submodules = others.length > 0 ? (await (0,working_tree/* submodulesOf */.Pu)(own.repository.git)).map((path) => (0,external_node_path_.resolve)(own.root, path)) : [];
    return others
        .filter((folder) => !submodules.includes(folder))
        .map((folder) => {
        const open = async () => (0,position/* locate */.x5)(await (0,change_repository/* openRepository */.h_)(folder), {});
        return { folder, branch: null, isClone: true, locate: () => open().catch(unlessUnreadable) };
    });
}
async function atBranch(own, ref, commit) {
    const base = await (0,change_repository/* mergeBase */.wu)(own.repository.git, own.baseTip, commit);
    // Once it is merged, its work is the base branch's.
    if (base === null || base === commit)
        return null;
    return { ...own, tree: commit, headCommit: commit, checkedOut: commit, branch: ref, base, onBase: null };
}
/** The other places where work may have been done since `time`, the likeliest first. `touched` leads to clones. */
async function otherPlaces(own, time, touched, isNamed) {
    const format = '--format=%(objectname) %(committerdate:unix) %(refname:lstrip=2)';
    const [worktrees, listing] = await Promise.all([
        otherWorktrees(own),
        (0,git/* runGit */.EO)(own.repository.git, ['for-each-ref', '--sort=-committerdate', format, 'refs/heads']),
    ]);
    const recent = listing
        .split('\n')
        .map((line) => line.split(' '))
        .filter(([, seconds]) => (Number(seconds) + 1) * 1000 > time);
    const left = recent.flatMap(([commit = '', , branch = '']) => {
        const ref = `refs/heads/${branch}`;
        if (ref === own.branch || worktrees.some((worktree) => worktree.branch === branch))
            return [];
        return [{ folder: null, branch, locate: () => atBranch(own, ref, commit) }];
    });
    const all = [...(await otherClones(own, touched, worktrees)), ...worktrees, ...left];
    const isRecent = ({ branch }) => recent.some(([, , name]) => name === branch);
    return [...new Set([...all.filter(isNamed), ...all.filter(isRecent), ...all])].slice(0, MAX_PLACES);
}

// EXTERNAL MODULE: ./build/text/literal-pattern.js
var literal_pattern = __webpack_require__(8967);
;// CONCATENATED MODULE: ./build/hook/turn/place-names.js


/** Matches the folder's absolute path, or the way to it from `root`, at the start of a written path. */
function folderPattern(folder, root) {
    // A way that only leads upward, such as `..`, stands in too many texts.
    const ways = [folder, (0,external_node_path_.relative)(root, folder)].filter((way) => /[^./\\]/.test(way));
    const spellings = ways.map((way) => way.split(external_node_path_.sep).map(literal_pattern/* literalPattern */.K).join(String.raw `[/\\]`));
    return String.raw `(?<![\w./\\-])(?:\./)?(?:${spellings.join('|')})`;
}
function branchPattern(branch) {
    const name = (0,literal_pattern/* literalPattern */.K)(branch);
    if (/[^a-z]/i.test(branch))
        return String.raw `(?<![\w./-])${name}(?![\w/-])`;
    return String.raw `\`${name}\`|\b(?:branch|worktree) ${name}\b|\b${name} (?:branch|worktree)\b`;
}
function namesPlace(texts, { folder, branch }, own) {
    // Reports name the base branch for many reasons, and the folder that holds the agent's own in every path.
    const isBase = `/${own.baseName}`.endsWith(`/${branch}`);
    const isOuter = folder !== null && own.root.startsWith(folder + external_node_path_.sep);
    const patterns = [
        ...(folder === null || isOuter ? [] : [String.raw `${folderPattern(folder, own.root)}(?![\w-])`]),
        ...(branch === null || isBase ? [] : [branchPattern(branch)]),
    ];
    return patterns.some((pattern) => texts.some(({ text }) => new RegExp(pattern).test(text)));
}
/** The texts with each path that leads into `folder` written as a path of the repository. */
function seenFrom(folder, texts, { root }) {
    if (folder === null || root.startsWith(folder + external_node_path_.sep))
        return [...texts];
    const way = new RegExp(String.raw `${folderPattern(folder, root)}[/\\](?=[\w.])`, 'g');
    return texts.map((report) => ({ ...report, text: report.text.replace(way, '') }));
}

// EXTERNAL MODULE: ./build/hook/turn/read-turn.js + 4 modules
var read_turn = __webpack_require__(8084);
;// CONCATENATED MODULE: ./build/hook/turn/elsewhere.js
// An agent's events give the folder that it was started in, wherever it has worked since. Other worktrees, clones and
// branches also hold the work of people and of other agents, so one counts only if the report leads to it.















const MAX_NAMED = 200;
function sessionStart({ session }) {
    return Math.min(session.beginning.at ?? session.run.start.at, session.run.start.at);
}
function hitsIn({ texts }, paths) {
    return (0,prose.readReport)(texts).mentions.filter((mention) => (0,shared_paths/* matchPaths */.oq)(mention, paths).length > 0);
}
/** The tree of an old session is dropped in time, and then nothing is known to have changed. */
async function pathsSince({ repository, tree }, start) {
    return (await (0,diff/* diff */.Ui)(repository, [start, tree]).catch(() => [])).map(({ path }) => path);
}
/** No event was heard in the place, so its reflog and its files' times tell how it stood. */
async function asOf(position, time) {
    const { repository, branch, checkedOut, base, headCommit, tree } = position;
    const commit = (0,reflog/* beforeCommitsSince */.mp)(await (0,reflog/* branchMoves */.pW)(repository.git, branch), time) ?? checkedOut ?? base;
    if (headCommit !== null)
        return { commit, tree: commit };
    const edited = await (0,file_times/* treeAsOf */.U7)(repository.git, checkedOut ?? base, tree, time);
    // A checkout gives its files new times, so those say nothing of what was committed.
    return { commit, tree: commit === checkedOut ? edited : commit };
}
async function whyNoCommands(place, there, own) {
    if (place.folder === null)
        return 'No command can run on that branch, since it is not checked out.';
    if (!place.isClone)
        return undefined;
    const knows = async ({ repository }, { base }) => (await (0,change_repository/* resolveCommits */.J9)(repository.git, [base]))[0] !== null;
    const isSameProject = (await knows(there, own)) || (await knows(own, there));
    return isSameProject ? undefined : 'No configured command was run there, since it is another project.';
}
/** The files and folders that the report names, or that the agent edited or ran a command in. */
async function touchedBy({ texts, position, transcript }) {
    const paths = (0,prose.readReport)(texts).mentions.filter((mention) => /[/\\]/.test(mention));
    const named = paths.slice(0, MAX_NAMED).map((path) => (0,external_node_path_.resolve)(position.root, path.replace(/^~(?=[/\\])/, external_node_os_.homedir)));
    const record = await transcript?.();
    if (typeof record !== 'object')
        return named;
    const folders = record.commands.flatMap((command) => (0,shell_effects/* partsOf */.CI)(command)
        .filter(shell_effects/* mayEdit */.IA)
        .map(({ folder }) => folder));
    return [...named, ...record.edits.map(({ file }) => file), ...folders];
}
async function candidateAt(place, own) {
    const position = await place.locate();
    if (position === null)
        return null;
    const { run, beginning, conversation } = own.session;
    const since = sessionStart(own);
    const isNamed = namesPlace(own.texts, place, own.position);
    const isTaken = place.folder !== null && (0,conversations/* hasOtherConversation */.So)(position.repository.gitDirectory, conversation, since);
    if (isTaken && !isNamed)
        return null;
    const began = await asOf(position, since);
    const paths = await pathsSince(position, began.tree);
    if (paths.length === 0)
        return null;
    const start = { tree: (await asOf(position, run.start.at)).tree, at: run.start.at };
    const session = { ...(0,state_session/* newSession */.RL)({ ...beginning, ...began }, start), run: { ...run, start } };
    const there = await (0,read_turn/* readTurn */.oy)({ ...own, position, session });
    const found = there.texts.some(({ origin }) => origin !== 'message') ? there.texts : own.texts;
    const texts = seenFrom(place.folder, found, own.position);
    const { settings, notice, isWaiting } = own;
    const turn = { ...there, settings, notice, isWaiting, texts, isTalk: there.isTalk && own.isTalk };
    const kind = place.isClone ? 'clone' : 'worktree';
    return {
        turn,
        where: place.folder === null ? `on the branch ${(0,phrases/* code */.aY)(place.branch ?? '')}` : `in the ${kind} ${(0,phrases/* code */.aY)(place.folder)}`,
        forbidden: await whyNoCommands(place, position, own.position),
        isNamed,
        isFresh: !(await (0,read_turn/* isEmpty */.Im)(there.comparisons.turn, settings)),
        hits: hitsIn(turn, paths),
    };
}
/** Making a worktree inside one's own, and having git ignore it, is no work. */
async function hasWorkedHere({ position }, start, places) {
    const isSetUp = (path) => path === '.gitignore' || places.some(({ folder }) => folder === (0,external_node_path_.resolve)(position.root, path));
    return !(await pathsSince(position, start)).every(isSetUp);
}
/** Whether the report speaks of `other`, although it names no more files of it than of the agent's own folder. */
async function winsTie(other, own, places) {
    const { run, beginning } = own.session;
    if (await hasWorkedHere(own, run.start.tree, places))
        return false;
    if (other.isNamed)
        return true;
    if (!other.isFresh || !(0,prose.readReport)(own.texts).describesWork)
        return false;
    return other.hits.length > 0 || !(await hasWorkedHere(own, beginning.tree, places));
}
/** The place that the report speaks of: the agent's own folder, unless it leads to another. */
async function siteOf(own) {
    const { position, comparisons, texts } = own;
    const atHome = { turn: own, where: null, forbidden: undefined, besides: [] };
    if (position.headCommit !== null)
        return atHome;
    const places = await otherPlaces(position, sessionStart(own), await touchedBy(own), (place) => namesPlace(texts, place, position));
    const others = [];
    for (const place of places) {
        const candidate = await candidateAt(place, own);
        if (candidate !== null)
            others.push(candidate);
    }
    const [best] = others.sort((one, other) => other.hits.length - one.hits.length ||
        Number(other.isNamed) - Number(one.isNamed) ||
        Number(other.isFresh) - Number(one.isFresh));
    if (best === undefined)
        return atHome;
    const changes = await Promise.all([comparisons.whole.change(), comparisons.turn.change()]);
    const home = { ...atHome, hits: hitsIn(own, changes.flatMap(shared_paths/* changedPaths */.vl)) };
    const lead = best.hits.length - home.hits.length;
    const { turn, where, forbidden, hits } = lead > 0 || (lead === 0 && (await winsTie(best, own, places))) ? best : home;
    const besides = [home, ...others].filter((other) => other.hits.some((hit) => !hits.includes(hit)));
    return { turn, where, forbidden, besides: besides.map((other) => other.turn.comparisons.whole) };
}

// EXTERNAL MODULE: ./build/commands/local-source.js
var local_source = __webpack_require__(23043);
// EXTERNAL MODULE: ./build/gate/report-file.js
var report_file = __webpack_require__(78068);
// EXTERNAL MODULE: ./build/model/project.js
var project = __webpack_require__(5192);
// EXTERNAL MODULE: ./build/model/test-run.js
var test_run = __webpack_require__(84917);
// EXTERNAL MODULE: ./build/state/digest.js
var digest = __webpack_require__(45661);
// EXTERNAL MODULE: ./build/state/file-lock.js
var file_lock = __webpack_require__(94731);
// EXTERNAL MODULE: ./build/text/once.js
var once = __webpack_require__(8630);
// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js
var schemas = __webpack_require__(94343);
// EXTERNAL MODULE: ./build/state/state-file.js
var state_file = __webpack_require__(83463);
;// CONCATENATED MODULE: ./build/hook/state/kept-runs.js



// A failure may lie in what no tree shows, such as a database that was down, and the agent may mend just that.
const FAILURE_MS = 60 * 1000;
const SUCCESS_MS = 12 * 60 * 60 * 1000;
const keptSchema = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(1),
    key: schemas/* string */.YjP(),
    answers: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ until: schemas/* number */.aig(), value: schemas/* unknown */.L5J() })),
    notices: schemas/* array */.YOg(schemas/* object */.Ikc({ message: schemas/* string */.YjP(), prominent: schemas/* boolean */.zMY() })),
});
/** Answers from `file` what was asked under the same `key` before, unless what the key leaves out has changed. */
function keptRuns(source, file, key, keepsTests, hasChangedSince = () => false) {
    const stored = (0,state_file/* readDisposableState */.wb)(file, keptSchema);
    const kept = stored?.key === key && !hasChangedSince((0,external_node_fs_.statSync)(file).mtimeMs) ? stored : null;
    const answers = new Map(Object.entries(kept?.answers ?? {}).filter(([, { until }]) => until > Date.now()));
    const lifetimes = new Map();
    const keptNotices = answers.size > 0 ? (kept?.notices ?? []) : [];
    async function answer(question, ask, isSuccess = () => true) {
        const name = JSON.stringify(question);
        if (answers.has(name))
            return answers.get(name)?.value;
        const value = await ask();
        answers.set(name, { until: 0, value });
        lifetimes.set(name, isSuccess(value) ? SUCCESS_MS : FAILURE_MS);
        return value;
    }
    const notices = () => [
        ...new Map([...keptNotices, ...source.notices()].map((notice) => [notice.message, notice])).values(),
    ];
    const keptTests = {
        tests: (demand) => answer(['tests'], () => source.tests(demand), ({ totals }) => totals?.outcome === 'passed'),
        baseTests: () => answer(['baseTests'], () => source.baseTests()),
    };
    const runs = {
        ...source,
        ...(keepsTests && keptTests),
        commands: (query, demand) => answer(['commands', query], () => source.commands(query, demand), (outcomes) => outcomes.every(({ status }) => status === 'passed')),
        prove: (query) => answer(['prove', query], () => source.prove(query)),
        notices,
    };
    function save(newKey) {
        const dated = [...answers].map(([name, { until, value }]) => {
            const lifetime = lifetimes.get(name);
            return [name, { until: lifetime === undefined ? until : Date.now() + lifetime, value }];
        });
        (0,state_file/* writeState */.Jq)(file, { version: 1, key: newKey, answers: Object.fromEntries(dated), notices: notices() });
    }
    return { runs, hasRun: () => lifetimes.size > 0, save };
}

// EXTERNAL MODULE: ./build/hook/state/state-folder.js
var state_folder = __webpack_require__(62169);
;// CONCATENATED MODULE: ./build/hook/turn/evidence.js













/** All that a command's outcome is known to rest on. */
async function basisOf({ comparison, settings }) {
    const { git } = comparison.repository;
    const reports = (0,report_file/* reportPaths */.Rs)(settings).map((path) => (0,external_node_path_.join)(git.directory, path, external_node_path_.sep));
    const matters = (file) => !reports.some((report) => report.startsWith(file + external_node_path_.sep));
    const paths = (await Promise.all([(0,file_times/* ignoredFiles */.eQ)(git), (0,working_tree/* submodulesOf */.Pu)(git)])).flat();
    const unseen = paths.map((path) => (0,external_node_path_.resolve)(git.directory, path));
    return {
        key: (0,digest/* digestOf */.o)(project/* VERSION */.xv, comparison.head.id, comparison.base.id, settings, unseen.filter(matters)),
        hasChangedSince: (time) => unseen.some((top) => {
            for (const [file, { ctimeMs }] of (0,file_times/* walk */.GG)(top))
                if (ctimeMs > time && matters(file))
                    return true;
            return false;
        }),
    };
}
/** Hands `use` the local evidence. Commands run for one agent at a time, and not again on the same content. */
function withEvidence(options, use) {
    const { testCommand, lintCommand, typecheckCommand, buildCommand, commands } = options.settings;
    const source = (0,local_source/* localSource */.j)(options);
    const hasCommands = [testCommand, lintCommand, typecheckCommand, buildCommand, ...commands].some(Boolean);
    if (!hasCommands || options.forbidden !== undefined)
        return use(source);
    const folder = (0,state_folder/* stateFolder */.yp)(options.comparison.repository.gitDirectory);
    return (0,file_lock/* withLock */.k)((0,external_node_path_.join)(folder, 'runs.lock'), async () => {
        const file = (0,external_node_path_.join)(folder, 'runs.json');
        const { key, hasChangedSince } = await basisOf(options);
        const kept = keptRuns(source, file, key, testCommand !== null, hasChangedSince);
        const value = await use(kept.runs);
        // The commands themselves write caches, so the key is taken anew.
        if (kept.hasRun())
            kept.save((await basisOf(options)).key);
        return value;
    });
}
/** For a turn that changed nothing: tests that failed before it are its affair only if it speaks of them. */
function onlyWhenClaimed(runs) {
    const unasked = (0,test_run/* noTestEvidence */.v)('This turn changed nothing, so the tests were not run.');
    let isClaimed = false;
    return {
        ...runs,
        async tests(demand) {
            isClaimed ||= demand === 'needed';
            return isClaimed ? runs.tests(demand) : unasked;
        },
        commands: async (query, demand) => (demand === 'needed' ? runs.commands(query, demand) : []),
    };
}
/** The last paragraph asks the person something. */
const ASKS = /(?:[?\uff1f]|\b(?:let me know|tell me) (?:which|whether|what|how)\b|\bplease (?:confirm|choose|clarify)\b)[^\n]*(?:\n\s*(?:[-*]|\w[.)]) .*)*\s*$/i;
const TAIL_LENGTH = 2000;
/** Leaves out of the findings what failed in the same way before the turn, where the agent has a reason to stop. */
function withoutOldFailures(runs, turn, options) {
    const { testCommand, lintCommand } = turn.settings;
    const asks = ASKS.test(turn.message?.slice(-TAIL_LENGTH) ?? '');
    const speaksOfLint = turn.texts.some(({ text }) => /lint|\b(?:ruff|clippy|rubocop|biome|flake8|vet)\b/i.test(text));
    const context = { ...options, notify: () => undefined };
    const excused = new Set();
    let isClaimed = false;
    const areTestsOld = (0,once/* once */.O)(async () => {
        const now = await runs.tests('at-hand');
        if (!asks || isClaimed || testCommand === null || now.totals?.outcome !== 'failed')
            return false;
        const isOld = await (await Promise.all(/* import() */[__webpack_require__.e(3562), __webpack_require__.e(8176), __webpack_require__.e(3108)]).then(__webpack_require__.bind(__webpack_require__, 93108))).failedBefore(now, testCommand, turn, context);
        if (isOld)
            excused.add(testCommand);
        return isOld;
    });
    const isLintOld = (0,once/* once */.O)(async () => {
        if (!(asks || speaksOfLint) || lintCommand === null)
            return false;
        const isOld = await (await Promise.all(/* import() */[__webpack_require__.e(3562), __webpack_require__.e(8176), __webpack_require__.e(3108)]).then(__webpack_require__.bind(__webpack_require__, 93108))).wasAsRed(lintCommand, turn, context);
        if (isOld)
            excused.add(lintCommand);
        return isOld;
    });
    return {
        ...runs,
        async tests(demand) {
            isClaimed ||= demand === 'needed';
            const evidence = await runs.tests(demand);
            return !isClaimed && (await areTestsOld()) ? (0,test_run/* noTestEvidence */.v)('The same tests failed before this turn.') : evidence;
        },
        async commands(query, demand) {
            const outcomes = await runs.commands(query, demand);
            if (demand === 'needed' || !outcomes.some(({ status }) => status === 'failed'))
                return outcomes;
            const isOld = query.role === 'lint' ? await isLintOld() : excused.has(query.quoted ?? '');
            return isOld ? [] : outcomes;
        },
        notices: () => [
            ...runs.notices(),
            ...[...excused].map((command) => ({
                message: `${(0,phrases/* code */.aY)(command)} fails, as it did before this turn.`,
                prominent: true,
            })),
        ],
    };
}

// EXTERNAL MODULE: ./build/hook/turn/talk.js
var talk = __webpack_require__(2717);
// EXTERNAL MODULE: ./build/commands/command-choice.js
var command_choice = __webpack_require__(4127);
;// CONCATENATED MODULE: ./build/hook/transcript/reconsider.js
// Holds a claim that the gate left open against the agent's own record of what it ran and edited.




/** What CI did is in no transcript. */
const OF_CI = /\bCI\b|\b(?:pipeline|workflow|GitHub Actions)s?\b/;
function isOfTests(claim) {
    return claim.kind === 'tests-pass' || claim.kind === 'test-count';
}
function isOfCommand(claim) {
    return ['lint', 'typecheck', 'build', 'command'].includes(claim.kind);
}
function isConfigured(claim, settings) {
    if (settings === null)
        return false;
    if (isOfCommand(claim))
        return (0,command_choice.commandsFor)({ role: claim.kind, quoted: claim.subject }, settings).length > 0;
    return settings.testCommand !== null || settings.testResults.length > 0;
}
function fileOf(claim) {
    if (claim.kind === 'file')
        return claim.subject;
    return 'file' in claim ? claim.file : null;
}
function byTranscript({ read, scene, settings, secrets, onUnchecked }) {
    const activity = (0,once/* once */.O)(async () => {
        const transcript = await read();
        return typeof transcript === 'string'
            ? transcript
            : (await __webpack_require__.e(/* import() */ 6949).then(__webpack_require__.bind(__webpack_require__, 96949))).activityIn(transcript, await scene());
    });
    let tests;
    /** An agent that tried to edit the file did mean that it changed it. */
    async function byFailedEdit(written, judgement) {
        const known = await activity();
        const [path] = typeof known === 'string' ? [] : (0,shared_paths/* matchPaths */.oq)(written, known.failedEdits());
        if (path === undefined || (await scene()).changed.includes(path))
            return judgement;
        const reason = `${judgement.reason} The transcript shows that the edit of ${(0,phrases/* code */.aY)(path)} failed.`;
        return { ...judgement, verdict: 'contradicted', suspect: false, certain: true, reason };
    }
    async function byRuns(claim, view) {
        const known = await activity();
        if (typeof known === 'string')
            return known;
        const context = { activity: known, view, secrets };
        if (isOfCommand(claim))
            return (await Promise.all(/* import() */[__webpack_require__.e(3562), __webpack_require__.e(9913)]).then(__webpack_require__.bind(__webpack_require__, 29913))).judgeCommandClaim(claim, context);
        tests ??= (await Promise.all(/* import() */[__webpack_require__.e(3562), __webpack_require__.e(411)]).then(__webpack_require__.bind(__webpack_require__, 80411))).testCommands(context);
        return (await Promise.all(/* import() */[__webpack_require__.e(3562), __webpack_require__.e(4816)]).then(__webpack_require__.bind(__webpack_require__, 54816))).judgeTestClaim(claim, await tests, (await scene()).paths, context);
    }
    return async (claim, judgement, view) => {
        const file = fileOf(claim);
        if (file !== null && (judgement.suspect || judgement.verdict === 'contradicted'))
            return byFailedEdit(file, judgement);
        if (!isOfTests(claim) && !isOfCommand(claim))
            return judgement;
        if (judgement.verdict !== 'unverifiable' ||
            !claim.firm ||
            OF_CI.test(claim.text) ||
            isConfigured(claim, settings)) {
            return judgement;
        }
        const found = await byRuns(claim, view);
        const held = typeof found === 'string' || found === null ? judgement : found;
        const isOpen = held.verdict === 'unverifiable' && !held.suspect && claim.kind !== 'command';
        if (isOpen)
            onUnchecked(claim, typeof found === 'string' ? found : null);
        return held;
    };
}

;// CONCATENATED MODULE: ./build/hook/turn/transcript-evidence.js




const LONGEST_QUOTE = 80;
function transcriptEvidence(turn, { secrets, forbidden }) {
    const { position, comparisons, session, settings, transcript } = turn;
    const unchecked = new Map();
    // The agent's commands ran on a working tree, which need not be what a commit holds.
    if (transcript === undefined || position.headCommit !== null)
        return { reconsider: undefined, unchecked };
    const scene = (0,once/* once */.O)(async () => {
        const [{ paths }, ...changes] = await Promise.all([
            comparisons.whole.head.tree(),
            comparisons.whole.change(),
            comparisons.turn.change(),
        ]);
        return { root: position.root, changed: changes.flatMap(shared_paths/* changedPaths */.vl), turnStart: session.run.start.at, paths };
    });
    const reconsider = byTranscript({
        read: transcript,
        scene,
        settings: forbidden === undefined ? settings : null,
        secrets,
        onUnchecked({ kind, text }, gap) {
            const cause = gap === null ? 'inconclusive' : 'unreadable';
            const setting = (0,phrases/* code */.aY)(`${kind.startsWith('test') ? 'test' : kind}-command`);
            const why = `the agent's transcript ${gap ?? 'does not settle it'}`;
            const message = `"${(0,phrases/* shortened */.vI)(text, LONGEST_QUOTE)}" was not checked, since ${why}. Set ${setting} to have such claims checked. This is said once in a session.`;
            if (!unchecked.has(cause))
                unchecked.set(cause, message);
        },
    });
    return { reconsider, unchecked };
}

;// CONCATENATED MODULE: ./build/hook/turn/check-turn.js











const RUN_KINDS = new Set(['tests-pass', 'test-count', 'lint']);
const WAITING = "What it says of tests or lint was not checked, since claimcheck's settings are not on the base branch yet. " +
    'Push or merge them, or run `claimcheck init` to use them in this clone now.';
/** From a start after which nothing happened, every finding would be excused; only the turn's own may do that. */
async function otherBasesOf({ whole, turn, earlier }, settings) {
    const empty = await Promise.all(earlier.map((comparison) => (0,read_turn/* isEmpty */.Im)(comparison, settings)));
    return [...earlier.filter((_, index) => !empty[index]), ...(turn === whole ? [] : [turn])];
}
const CONTRACT_CHECKS = ['criterion', ...findings/* CONTRACT_RULES */.pJ.map(({ id }) => id)];
/** The settings, less the checks that do not fit a turn that changed nothing in the repository. */
async function fittingSettings(turn) {
    const { settings } = turn;
    const unfit = [
        // An answer that cites a file has its citation checked, but is no completion report for a contract.
        ...(turn.isTalk && (0,talk.conversationIn)(turn.message ?? '') !== null ? CONTRACT_CHECKS : []),
        ...(turn.isTalk && (await (0,read_turn/* namesUnseenWork */.Sx)(turn)) ? ['empty-change'] : []),
    ];
    const levels = { ...settings.levels, ...Object.fromEntries(unfit.map((id) => [id, 'off'])) };
    return { ...settings, levels, review: turn.isTalk ? 'contract' : settings.review };
}
function settingsNotices({ notice, isWaiting }, { claims }) {
    // A claim about the tests would otherwise pass unchecked while the person believes that they are run.
    const isUnchecked = claims.some(({ kind, verdict }) => verdict === 'unverifiable' && RUN_KINDS.has(kind));
    const message = isWaiting && isUnchecked ? WAITING : notice;
    return message === null ? [] : [{ message, prominent: true }];
}
async function checkTurn(own) {
    const { turn, where, besides, forbidden } = await siteOf(own);
    const { position, session, comparisons, settings, texts, progress } = turn;
    let history = { ...(0,model_history/* emptyHistory */.s)(), retries: session.run.retries, contradicted: session.run.contradicted };
    const store = {
        load: async () => history,
        async save(saved) {
            history = saved;
        },
    };
    const otherBases = [...(await otherBasesOf(comparisons, settings)), ...besides];
    const comparison = { ...comparisons.whole, baseTip: await contractTip(comparisons, settings) };
    const context = { comparison, settings, secrets: (0,secrets/* secretsFromEnvironment */.$)(), progress };
    const options = { ...context, directory: position.root, forbidden };
    const { reconsider, unchecked } = transcriptEvidence(turn, options);
    const result = await withEvidence(options, async (source) => {
        const runs = turn.isTalk ? onlyWhenClaimed(source) : withoutOldFailures(source, turn, options);
        const request = { ...context, texts, runs, mayRunCommands: forbidden === undefined, history: store, otherBases };
        return (0,gate.runGate)({ ...request, reconsider, settings: await fittingSettings(turn) });
    });
    const placeNotices = where === null
        ? []
        : [{ message: `The work was found and checked ${where}.${forbidden ? ` ${forbidden}` : ''}`, prominent: true }];
    const told = own.session.told ?? [];
    // A claim may yet be settled by a retry.
    const isSentBack = result.conclusion === 'fail' && session.run.retries < settings.maxRetries;
    const untold = turn.isWaiting || isSentBack ? [] : [...unchecked].filter(([cause]) => !told.includes(cause));
    const uncheckedNotices = untold.map(([, message]) => ({ message, prominent: true }));
    const notices = [...result.notices, ...settingsNotices(turn, result), ...placeNotices, ...uncheckedNotices];
    return {
        result: { ...result, notices },
        told: [...told, ...untold.map(([cause]) => cause)],
        isElsewhere: where !== null || besides.length > 0,
        contradicted: history.contradicted,
        maxRetries: settings.maxRetries,
        reportFile: turn.report ?? texts.at(-1)?.path ?? settings.reportFile ?? model_settings/* DEFAULT_REPORT_FILES */.h2[0],
        hasMessage: turn.message !== null,
    };
}


/***/ }),

/***/ 84917:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ noTestEvidence)
/* harmony export */ });
function noTestEvidence(absence) {
    return { runs: [], totals: null, otherCounts: [], countCaveat: null, absence };
}


/***/ }),

/***/ 6792:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ secretsFromEnvironment)
/* harmony export */ });
function secretsFromEnvironment(env = process.env) {
    return {
        githubToken: env.GITHUB_TOKEN || env.GH_TOKEN || null,
        reviewerApiKey: env.CLAIMCHECK_REVIEWER_API_KEY || null,
        signingKey: env.CLAIMCHECK_SIGNING_KEY || null,
    };
}


/***/ })

};
;