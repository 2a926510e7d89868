"use strict";
exports.id = 6784;
exports.ids = [6784];
exports.modules = {

/***/ 94328:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d: () => (/* binding */ runCommand)
});

// EXTERNAL MODULE: ./build/change/scratch.js
var change_scratch = __webpack_require__(61578);
// EXTERNAL MODULE: ./build/runs/limits.js
var limits = __webpack_require__(95020);
// EXTERNAL MODULE: ./build/commands/environment.js
var environment = __webpack_require__(30887);
// EXTERNAL MODULE: ./build/commands/excerpt.js
var commands_excerpt = __webpack_require__(65875);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./build/commands/keeper.js


// A launcher may give no process id (@actions/exec does not), so this small program stands between us and the
// shell. It starts the shell in a process group of its own, notes its id, and ends the group when the shell has
// finished or when claimcheck is gone, even by a signal that allowed no clean-up.
const PROGRAM = `
const { spawn, spawnSync } = require('node:child_process');
const fs = require('node:fs');
const { CLAIMCHECK_JOB, ...inherited } = process.env;
const job = JSON.parse(CLAIMCHECK_JOB);
const isWindows = process.platform === 'win32';
// Node's pipes are sockets, which a command cannot open as /dev/stdout or /dev/stderr, so it gets a real one.
function realPipe() {
  const path = job.idFile + '.pipe';
  if (isWindows || spawnSync('mkfifo', [path]).status !== 0) return 1;
  const reader = fs.openSync(path, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
  const writer = fs.openSync(path, 'w');
  spawn('cat', { stdio: [reader, 1, 2], detached: true });
  return writer;
}
const output = job.mergeOutput ? realPipe() : 1;
const shell = spawn(job.command, {
  shell: true,
  detached: !isWindows,
  windowsHide: true,
  env: { ...inherited, ...job.env },
  stdio: [0, output, job.mergeOutput ? output : 2],
});
function finish(code) {
  try {
    if (!isWindows) process.kill(-shell.pid, 'SIGKILL');
    else if (shell.exitCode === null) spawnSync('taskkill', ['/pid', String(shell.pid), '/t', '/f']);
  } catch {}
  process.exit(code);
}
shell.on('error', (error) => {
  console.error(error.message);
  process.exit(127);
});
shell.on('exit', (code, signal) => finish(code ?? 128 + require('node:os').constants.signals[signal]));
for (const signal of ['SIGHUP', 'SIGINT', 'SIGTERM']) process.on(signal, () => finish(130));
const parent = process.ppid;
setInterval(() => {
  try {
    process.kill(parent, 0);
    if (process.ppid !== parent) finish(130);
  } catch {
    finish(130);
  }
}, 250);
try {
  fs.writeFileSync(job.idFile, String(shell.pid));
} catch {
  finish(130);
}
`;
/** How to start the keeper of one command with Node. */
function prepareKeeper(scratch, job) {
    const program = (0,external_node_path_.join)(scratch, 'keeper.cjs');
    const idFile = (0,external_node_path_.join)(scratch, 'shell-id');
    (0,external_node_fs_.writeFileSync)(program, PROGRAM);
    return {
        args: [program],
        env: { CLAIMCHECK_JOB: JSON.stringify({ ...job, idFile }) },
        shell: () => ((0,external_node_fs_.existsSync)(idFile) && Number((0,external_node_fs_.readFileSync)(idFile, 'utf8'))) || null,
    };
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
;// CONCATENATED MODULE: ./build/commands/launcher.js

/** How long output may still arrive after the exit; a daemon that the command left can hold the pipes for ever. */
const DRAIN_MS = 2000;
const spawnLauncher = ({ program, args, directory, env, input, onStdout, onStderr }) => new Promise((resolve, reject) => {
    // In a group of its own, the program outlives a kill of our whole group for long enough to clean up.
    const child = (0,external_node_child_process_.spawn)(program, args, {
        cwd: directory,
        env,
        detached: process.platform !== 'win32',
        windowsHide: true,
    });
    child.stdout.on('data', onStdout);
    child.stderr.on('data', onStderr);
    child.stdin.on('error', () => undefined).end(input);
    child.on('error', reject);
    child.on('exit', () => {
        const timer = setTimeout(() => {
            child.stdout.destroy();
            child.stderr.destroy();
        }, DRAIN_MS);
        child.on('close', () => clearTimeout(timer));
    });
    child.on('close', (code) => resolve(code ?? 1));
});

;// CONCATENATED MODULE: ./build/commands/process-tree.js


function parentageFromProc() {
    return (0,external_node_fs_.readdirSync)('/proc').flatMap((name) => {
        if (!/^\d+$/.test(name))
            return [];
        try {
            const stat = (0,external_node_fs_.readFileSync)(`/proc/${name}/stat`, 'utf8');
            const [, parent] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
            return [[Number(name), Number(parent)]];
        }
        catch {
            return [];
        }
    });
}
function parentageFromPs() {
    const listing = (0,external_node_child_process_.spawnSync)('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' }).stdout ?? '';
    return [...listing.matchAll(/(\d+) +(\d+)/g)].map(([, child, parent]) => [Number(child), Number(parent)]);
}
function withDescendants(root) {
    const parentage = process.platform === 'linux' ? parentageFromProc() : parentageFromPs();
    const family = new Set([root]);
    for (const member of family) {
        for (const [child, parent] of parentage)
            if (parent === member)
                family.add(child);
    }
    return family;
}
function kill(target) {
    try {
        process.kill(target, 'SIGKILL');
    }
    catch {
        // It has ended already, or leads no group.
    }
}
/** Ends a process, all that descend from it, and the groups that they lead. Synchronous, so that it works on exit. */
function killTree(root) {
    if (process.platform === 'win32') {
        (0,external_node_child_process_.spawnSync)('taskkill', ['/pid', String(root), '/t', '/f'], { windowsHide: true });
        return;
    }
    for (const member of withDescendants(root)) {
        kill(-member);
        kill(member);
    }
}

;// CONCATENATED MODULE: ./build/commands/command.js







const KEPT_BYTES = 64 * 1024;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const RETRY_MS = 100;
/** Keeps the end of a stream. */
function outputTail() {
    const chunks = [];
    let size = 0;
    let isCut = false;
    return {
        add(chunk) {
            chunks.push(chunk);
            size += chunk.length;
            while (size - (chunks[0]?.length ?? 0) >= KEPT_BYTES) {
                size -= chunks.shift()?.length ?? 0;
                isCut = true;
            }
        },
        text() {
            const text = Buffer.concat(chunks).toString();
            // A line that was cut may start in the middle of a secret, which no mask would know.
            return isCut ? text.replace(/^.*/, '') : text;
        },
    };
}
/** Runs a command to its end, or to its limit of time or output. Nothing that it started outlives it, or us. */
async function runCommand(request) {
    const { command, directory, secrets, mergeOutput = false, launcher = spawnLauncher } = request;
    const scratch = (0,change_scratch/* makeScratch */.lP)();
    const { NODE_OPTIONS, ...env } = (0,environment/* commandEnvironment */.J)(secrets);
    const keeper = prepareKeeper(scratch, { command, mergeOutput, env: { NODE_OPTIONS, ...request.env } });
    const tail = outputTail();
    const stop = () => {
        const shell = keeper.shell();
        if (shell !== null)
            killTree(shell);
        return shell !== null;
    };
    let limit = null;
    const stopAt = (reached) => {
        limit ??= reached;
        clearTimeout(timer);
        if (!stop())
            timer = setTimeout(stopAt, RETRY_MS, reached);
    };
    const deadline = performance.now() + request.timeoutSeconds * 1000;
    let timer = setTimeout(stopAt, Math.min(request.timeoutSeconds * 1000, LONGEST_TIMER_MS), 'time');
    let size = 0;
    const listener = (stream) => (chunk) => {
        size += chunk.length;
        // A flood of output keeps the timer from its turn.
        if (limit === null && performance.now() > deadline)
            stopAt('time');
        if (limit === null && size > limits/* MAX_RESULT_BYTES */.Xs)
            stopAt('output');
        if (limit !== null)
            return;
        tail.add(chunk);
        request.onOutput?.(chunk, stream);
    };
    // Ahead of the listener that removes scratch folders, in which the command may be writing.
    process.prependListener('exit', stop);
    try {
        const exitCode = await launcher({
            program: process.execPath,
            args: keeper.args,
            directory,
            env: { ...env, ...keeper.env },
            input: Buffer.from(request.input ?? ''),
            onStdout: listener('stdout'),
            onStderr: listener('stderr'),
        });
        const excerpt = (0,commands_excerpt/* excerptOf */.z)((0,environment/* outputMask */.a)(secrets)(tail.text()), exitCode !== 0 && limit === null);
        return { exitCode: limit === null ? exitCode : null, timedOut: limit === 'time', excerpt };
    }
    finally {
        clearTimeout(timer);
        process.off('exit', stop);
        (0,change_scratch/* removeScratch */.ZU)(scratch);
    }
}


/***/ }),

/***/ 65875:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ excerptOf)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42761);


const MOST_LINES = 6;
const LONGEST_LINE = 200;
const TROUBLE = /\b(error|fail(ed|ure|s)?|fatal|panic|cannot|not found|not ok)\b|Error\b|[\u2716\u2717\u00d7]|:\d+:\d+/i;
const PACKAGE_MANAGER_NOISE = /^\s*(npm (ERR!|error|warn|notice)|ELIFECYCLE|info Visit|error Command failed|> )/;
/** The first lines that speak of trouble and the last line, or else the last few lines. */
function excerptOf(output, hasFailed) {
    const all = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(output)
        .split(/[\r\n]+/)
        .filter((line) => line.trim() !== '');
    const own = all.filter((line) => !PACKAGE_MANAGER_NOISE.test(line));
    const lines = own.length > 0 ? own : all;
    const troubled = hasFailed ? lines.filter((line) => TROUBLE.test(line)).slice(0, MOST_LINES - 1) : [];
    const telling = troubled.length > 0 ? [...new Set([...troubled, ...lines.slice(-1)])] : lines.slice(-MOST_LINES);
    return telling.map((line) => (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .shortened */ .vI)(line.trimEnd(), LONGEST_LINE)).join('\n') || null;
}


/***/ }),

/***/ 46784:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  contractStage: () => (/* binding */ contractStage)
});

// EXTERNAL MODULE: ./build/contract/breach.js
var breach = __webpack_require__(86973);
// EXTERNAL MODULE: ./build/contract/choose.js + 1 modules
var choose = __webpack_require__(43894);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/change/git.js
var change_git = __webpack_require__(60244);
;// CONCATENATED MODULE: ./build/change/checkout.js



/** Null unless `directory` is the root of a clone with a commit checked out. */
async function findCheckout(directory) {
    const root = (0,external_node_path_.resolve)(directory);
    if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, '.git')))
        return null;
    // In a container job the checkout belongs to another user, and git would refuse to read it.
    const git = (0,change_git/* extended */.uQ)((0,change_git/* gitIn */.uM)(root), { config: [`safe.directory=${root.replaceAll('\\', '/')}`] });
    // The commit's own text, because in a shallow clone every other command hides its parents.
    const [located, object] = await Promise.all([
        (0,change_git/* tryGit */.Ii)(git, ['rev-parse', '--git-common-dir', 'HEAD']),
        (0,change_git/* tryGit */.Ii)(git, ['cat-file', 'commit', 'HEAD']),
    ]);
    const [commonDirectory, commit] = located.stdout.split('\n');
    if (located.code !== 0 || !commonDirectory || !commit)
        return null;
    const parents = object.stdout.split('\n\n', 1)[0]?.match(/(?<=^parent )[0-9a-f]+/gm) ?? [];
    return { git, root, commonDirectory: (0,external_node_path_.resolve)(root, commonDirectory), commit, parents };
}
/** Whether the checkout is GitHub's test merge of this head, as actions/checkout leaves it by default. */
function isMergeOf({ parents }, head) {
    return parents.length === 2 && parents[1] === head;
}
function holdsHead(checkout, head) {
    return checkout !== null && (checkout.commit === head || isMergeOf(checkout, head));
}

// EXTERNAL MODULE: ./build/commands/command.js + 3 modules
var commands_command = __webpack_require__(94328);
;// CONCATENATED MODULE: ./build/contract/criterion-runs.js


async function workplace({ comparison, forbidden }) {
    if (forbidden !== null)
        return { why: forbidden };
    const { repository, headCommit } = comparison;
    const { root } = repository;
    if (root !== null && (headCommit === null || holdsHead(await findCheckout(root), headCommit)))
        return { directory: root };
    return { why: 'The commit is not checked out. Check it out first; in a workflow, add actions/checkout.' };
}
async function run(command, directory, { settings, secrets, progress }) {
    const { exitCode, timedOut, excerpt } = await progress(`Running ${command}`, () => (0,commands_command/* runCommand */.d)({ command, directory, secrets, timeoutSeconds: settings.commandTimeout, mergeOutput: true }));
    const status = timedOut ? 'unfinished' : exitCode === 0 ? 'passed' : 'failed';
    return { name: command, from: 'command', status, exitCode, excerpt, url: null };
}
/** Runs the commands of these criteria, each distinct one once, in the repository's root. */
async function runCriteria(criteria, context) {
    const place = await workplace(context);
    const byCommand = new Map();
    const runs = new Map();
    for (const { id, command } of criteria) {
        if (command === null)
            continue;
        const outcome = byCommand.get(command) ??
            ('why' in place ? { status: 'not-run', ...place } : await run(command, place.directory, context));
        byCommand.set(command, outcome);
        runs.set(id, outcome);
    }
    return runs;
}

// EXTERNAL MODULE: ./build/contract/marks.js + 1 modules
var contract_marks = __webpack_require__(99363);
// EXTERNAL MODULE: ./build/syntax/script-language.js
var script_language = __webpack_require__(78167);
;// CONCATENATED MODULE: ./build/contract/scripts/index.js

const PARSERS = {
    javascript: async () => (await Promise.all(/* import() */[__webpack_require__.e(5429), __webpack_require__.e(4630)]).then(__webpack_require__.bind(__webpack_require__, 24630))).parseJavaScript,
    json: async () => (await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(3895)]).then(__webpack_require__.bind(__webpack_require__, 73895))).parseJson,
    python: async () => (await __webpack_require__.e(/* import() */ 4015).then(__webpack_require__.bind(__webpack_require__, 94015))).parsePython,
    shell: async () => (await __webpack_require__.e(/* import() */ 7119).then(__webpack_require__.bind(__webpack_require__, 67119))).parseShell,
    yaml: async () => (await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(6814)]).then(__webpack_require__.bind(__webpack_require__, 86814))).parseYaml,
};
async function parseScripts(scripts) {
    const parses = new Map();
    for (const [language, load] of Object.entries(PARSERS)) {
        const own = scripts.filter(({ path, text }) => (0,script_language/* scriptLanguage */.G)(path, text) === language);
        const parsed = own.length === 0 ? [] : await (await load())(own);
        for (const [index, script] of own.entries())
            parses.set(script, parsed[index]);
    }
    return scripts.map((script) => parses.get(script) ?? { state: 'unchecked' });
}

// EXTERNAL MODULE: ./build/review/backends/federation.js
var federation = __webpack_require__(32119);
// EXTERNAL MODULE: ./build/review/backends/index.js
var backends = __webpack_require__(34516);
// EXTERNAL MODULE: ./build/text/once.js
var once = __webpack_require__(8630);
// EXTERNAL MODULE: ./build/text/phrases.js
var phrases = __webpack_require__(42761);
// EXTERNAL MODULE: ./build/gate/no-contract.js
var no_contract = __webpack_require__(80775);
// EXTERNAL MODULE: ./build/gate/providers.js
var providers = __webpack_require__(22553);
;// CONCATENATED MODULE: ./build/gate/contract-stage.js











function whyForbidden({ mayRunCommands, settings }) {
    if (!mayRunCommands)
        return 'No code of the pull request may run here.';
    return (0,federation.isFederated)(settings) ? 'With `reviewer-oidc`, no code of the pull request may run in this job.' : null;
}
function uncheckedNotices(paths) {
    if (paths.size === 0)
        return [];
    const message = `The syntax of ${(0,phrases/* codeList */.E5)([...paths])} was not checked: it is a template, or no fitting interpreter is installed.`;
    return [{ message, prominent: false }];
}
async function contractStage(request, work, history) {
    const { contract, breaches, notices, bound } = await (0,choose/* chooseContract */.c)({
        ...request,
        change: work.change,
        bound: history.bound,
    });
    if (contract === null)
        return (0,no_contract/* withoutContract */.X)(request, breaches, notices);
    const stored = history.review;
    const reviewer = (0,backends/* reviewerOf */.L)(request.settings, request.secrets, request.mayRunCommands);
    const marks = (0,contract_marks/* readMarks */.p)(contract.criteria, request.texts);
    const markOf = new Map(marks.claims.map(({ subject, mark }) => [subject, mark]));
    const criterionRuns = (0,once/* once */.O)(async () => {
        const decided = contract.criteria.filter(({ id, command }) => command !== null && markOf.get(id) === 'pass');
        return contract.mayRunCommands && decided.length > 0
            ? runCriteria(decided, { ...request, forbidden: whyForbidden(request) })
            : new Map();
    });
    const unchecked = new Set();
    async function parses(scripts) {
        const parsed = await parseScripts(scripts);
        for (const [index, { path }] of scripts.entries())
            if (parsed[index]?.state === 'unchecked')
                unchecked.add(path);
        return parsed;
    }
    let reviewed = null;
    const review = (0,once/* once */.O)(async () => {
        if (reviewer === null)
            return null;
        const { reviewWork } = await Promise.all(/* import() */[__webpack_require__.e(5769), __webpack_require__.e(8568), __webpack_require__.e(705)]).then(__webpack_require__.bind(__webpack_require__, 10705));
        reviewed = await reviewWork({
            request,
            change: work.change,
            contract,
            breaches,
            marks,
            runs: await criterionRuns(),
            reviewer,
            stored,
        });
        return reviewed;
    });
    return {
        claims: marks.claims,
        providers: {
            contract: (0,providers/* inTurn */.lo)(async () => contract),
            breaches: (0,providers/* inTurn */.lo)(async () => breaches),
            marks: (0,providers/* inTurn */.lo)(async () => markOf),
            parses: (0,providers/* inTurn */.lo)(parses),
            criterionRuns: (0,providers/* inTurn */.lo)(criterionRuns),
            review: (0,providers/* inTurn */.lo)(async () => (await review())?.summary ?? null),
        },
        close() {
            const { path, hash, criteria } = contract;
            const lock = (0,breach/* lockBreach */.bG)(contract) === null && breaches.length === 0 ? (contract.lock?.by ?? null) : null;
            return {
                summary: { path, hash, lock, criteria: criteria.length, review: reviewed?.summary ?? null },
                remembered: { review: reviewed?.history ?? stored, ...(bound && { bound }) },
                notices: [...notices, ...(reviewed?.notices ?? []), ...uncheckedNotices(unchecked)],
            };
        },
    };
}


/***/ })

};
;