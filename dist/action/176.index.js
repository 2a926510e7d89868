"use strict";
exports.id = 176;
exports.ids = [176,100,844];
exports.modules = {

/***/ 7147:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d: () => (/* binding */ runCommand)
});

// EXTERNAL MODULE: ./build/change/scratch.js
var change_scratch = __webpack_require__(1578);
// EXTERNAL MODULE: ./build/runs/limits.js
var limits = __webpack_require__(5020);
// EXTERNAL MODULE: ./build/commands/environment.js
var environment = __webpack_require__(887);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./build/text/phrases.js
var phrases = __webpack_require__(2761);
;// CONCATENATED MODULE: ./build/commands/excerpt.js


const MOST_LINES = 6;
const LONGEST_LINE = 200;
const TROUBLE = /\b(error|fail(ed|ure|s)?|fatal|panic|cannot|not found|not ok)\b|Error\b|[✖✗×]|:\d+:\d+/i;
const PACKAGE_MANAGER_NOISE = /^\s*(npm (ERR!|error|warn|notice)|ELIFECYCLE|info Visit|error Command failed|> )/;
/** The first lines that speak of trouble and the last line, or else the last few lines. */
function excerptOf(output, hasFailed) {
    const all = (0,external_node_util_.stripVTControlCharacters)(output)
        .split(/[\r\n]+/)
        .filter((line) => line.trim() !== '');
    const own = all.filter((line) => !PACKAGE_MANAGER_NOISE.test(line));
    const lines = own.length > 0 ? own : all;
    const troubled = hasFailed ? lines.filter((line) => TROUBLE.test(line)).slice(0, MOST_LINES - 1) : [];
    const telling = troubled.length > 0 ? [...new Set([...troubled, ...lines.slice(-1)])] : lines.slice(-MOST_LINES);
    return telling.map((line) => (0,phrases/* shortened */.vI)(line.trimEnd(), LONGEST_LINE)).join('\n') || null;
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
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
var external_node_child_process_ = __webpack_require__(1421);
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
        const excerpt = excerptOf((0,environment/* outputMask */.a)(secrets)(tail.text()), exitCode !== 0 && limit === null);
        return { exitCode: limit === null ? exitCode : null, timedOut: limit === 'time', excerpt };
    }
    finally {
        clearTimeout(timer);
        process.off('exit', stop);
        (0,change_scratch/* removeScratch */.ZU)(scratch);
    }
}


/***/ }),

/***/ 7100:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runConfigured: () => (/* binding */ runConfigured)
/* harmony export */ });
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6193);
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_string_decoder__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _runs_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5020);
/* harmony import */ var _text_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9163);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2761);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7147);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(887);






/** The shells' codes for a program that is missing or cannot be executed. */
const NOT_STARTED = new Set([126, 127, 9009]);
const MISSING_TOOL = /python[\d.]*(\.exe)?: No module named |is not recognized as an internal or external command|Missing script: |No rule to make target [`'](test|lint|build|check|typecheck)'/;
const LONGEST_LINE = 64 * 1024;
/** A CI log keeps all that it is given, so it gets no more than this of one command. */
const MOST_SHOWN_BYTES = 16 * 1024 * 1024;
/** Secrets are masked by whole lines, since a chunk may end in the middle of one. */
function lineWriter(onLine) {
    const decoder = new node_string_decoder__WEBPACK_IMPORTED_MODULE_0__.StringDecoder();
    let open = '';
    let size = 0;
    return {
        write(chunk) {
            if (size > MOST_SHOWN_BYTES)
                return;
            size += chunk.length;
            const lines = decoder.write(chunk).split('\n');
            lines[0] = open.length > LONGEST_LINE ? open : open + lines[0];
            open = lines.pop() ?? '';
            for (const line of lines)
                onLine(line.replace(/\r$/, ''));
            if (size > MOST_SHOWN_BYTES)
                open = `The output after ${(0,_text_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .inMegabytes */ .BD)(MOST_SHOWN_BYTES)} was read, but is not shown.`;
        },
        end: () => open !== '' && onLine(open),
    };
}
function outcomeOf(name, { exitCode, excerpt, timedOut }, timeoutSeconds) {
    const outcome = { name, from: 'command', exitCode, excerpt, url: null };
    if (exitCode === 0)
        return { ...outcome, status: 'passed' };
    if (exitCode === null) {
        const cause = timedOut
            ? `did not finish within ${timeoutSeconds} s (raise \`command-timeout\` if it needs longer)`
            : `was stopped after it had printed ${(0,_text_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .inMegabytes */ .BD)(_runs_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_RESULT_BYTES */ .Xs)}, the limit`;
        return { ...outcome, status: 'unfinished', cause };
    }
    if (NOT_STARTED.has(exitCode) || MISSING_TOOL.test(excerpt ?? '')) {
        return {
            ...outcome,
            status: 'unfinished',
            cause: 'could not be started (install what it needs, or correct the setting)',
        };
    }
    return { ...outcome, status: 'failed' };
}
/** Runs a command of the settings, with a sign of life. */
async function runConfigured(run, context) {
    const { settings, secrets, launcher, onLine, progress } = context;
    const mask = (0,_environment_js__WEBPACK_IMPORTED_MODULE_4__/* .outputMask */ .a)(secrets);
    const lines = onLine && lineWriter((line) => onLine(mask(line)));
    const name = mask(run.command);
    const exit = await progress(`Running ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(name)}${run.on === null ? '' : ` on ${run.on}`}`, () => (0,_command_js__WEBPACK_IMPORTED_MODULE_3__/* .runCommand */ .d)({
        command: run.line ?? run.command,
        directory: run.root,
        timeoutSeconds: settings.commandTimeout,
        secrets,
        launcher,
        mergeOutput: true,
        env: { TURBO_FORCE: 'true', NX_SKIP_NX_CACHE: 'true', ...run.env },
        onOutput(chunk) {
            lines?.write(chunk);
            run.onChunk?.(chunk);
        },
    }));
    lines?.end();
    return outcomeOf(name, exit, settings.commandTimeout);
}


/***/ }),

/***/ 887:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ commandEnvironment),
/* harmony export */   a: () => (/* binding */ outputMask)
/* harmony export */ });
/* harmony import */ var _text_mask_secrets_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5775);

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

/***/ 9789:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ findFiles)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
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
    const { default: picomatch } = await Promise.resolve(/* import() */).then(__webpack_require__.t.bind(__webpack_require__, 4006, 23));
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

/***/ 1708:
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
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _runs_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1368);
/* harmony import */ var _runs_origin_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8406);
/* harmony import */ var _runs_reading_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3314);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9144);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2761);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(887);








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

/***/ 8176:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runTests: () => (/* binding */ runTests)
});

// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(7075);
// EXTERNAL MODULE: ./build/change/scratch.js
var change_scratch = __webpack_require__(1578);
// EXTERNAL MODULE: ./build/model/test-run.js
var test_run = __webpack_require__(4917);
// EXTERNAL MODULE: ./build/runs/index.js + 5 modules
var build_runs = __webpack_require__(1368);
// EXTERNAL MODULE: ./build/runs/reading.js
var reading = __webpack_require__(3314);
// EXTERNAL MODULE: ./build/text/phrases.js
var phrases = __webpack_require__(2761);
// EXTERNAL MODULE: ./build/commands/configured-command.js
var configured_command = __webpack_require__(7100);
// EXTERNAL MODULE: ./build/commands/environment.js
var environment = __webpack_require__(887);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./build/commands/find-files.js
var find_files = __webpack_require__(9789);
// EXTERNAL MODULE: ./build/commands/result-file.js
var result_file = __webpack_require__(1708);
;// CONCATENATED MODULE: ./build/commands/fresh-results.js




async function stampsOf(pattern, folders) {
    const found = await Promise.all(folders.map((folder) => (0,find_files/* findFiles */.l)(pattern, [folder])));
    return found.flat().flatMap(({ path }) => {
        const stats = (0,external_node_fs_.statSync)(path, { bigint: true, throwIfNoEntry: false });
        return stats ? [[path, [stats.ino, stats.size, stats.mtimeNs, stats.ctimeNs].join()]] : [];
    });
}
/** Notes files as they are before a command, since only what it writes is evidence of its run. */
async function watchFiles(patterns, folders) {
    const look = () => Promise.all(patterns.map((pattern) => stampsOf(pattern, folders)));
    const before = new Map((await look()).flat());
    return async () => {
        const after = await look();
        const written = {
            fresh: [],
            stale: [],
            unmatched: patterns.find((_, index) => after[index]?.length === 0),
        };
        for (const [path, stamp] of new Map(after.flat()))
            written[stamp === before.get(path) ? 'stale' : 'fresh'].push(path);
        return written;
    };
}
async function watchResults({ root, directory, on }, context) {
    const { settings, secrets, notify } = context;
    const folders = [...new Set([directory, root])];
    const written = await watchFiles(settings.testResults, folders);
    const nameOf = (path) => (0,result_file/* pathInRepository */.zB)(path, root) ?? path;
    return async (outcome, originOf) => {
        const { fresh, stale, unmatched } = await written();
        // A command that failed may not have got as far as writing its report.
        if (unmatched !== undefined && on === null && outcome.status === 'passed') {
            throw (0,result_file/* noMatch */.lX)('test-results', unmatched, folders, `Have ${(0,phrases/* code */.aY)(outcome.name)} write it, or correct the path.`);
        }
        const files = [];
        for (const path of fresh) {
            const origin = originOf(nameOf(path));
            files.push({ path, origin, isNamed: false, runs: await (0,result_file/* readResultFile */.kk)(path, origin, secrets) });
        }
        const { runs, foreign } = (0,result_file/* runsIn */.UN)(files);
        const skipped = { stale: stale.map(nameOf), foreign: foreign.map(({ path }) => nameOf(path)) };
        for (const why of ['stale', 'foreign']) {
            if (on === null && skipped[why].length > 0)
                notify({ message: (0,result_file/* skipMessage */.Tf)(skipped[why], why), prominent: runs.length === 0 });
        }
        return runs;
    };
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./build/commands/listing-preload.js
/**
 * Loaded into every Node process of a test command. Where that process is jest or vitest, it adds the flags for a
 * JSON report in the folder `CLAIMCHECK_LISTING`, unless they could displace a report that the user asked for.
 */
const LISTING_PRELOAD = String.raw `
const fs = require('node:fs');
const path = require('node:path');
const { argv, env } = process;
const args = argv.slice(2);
const has = (pattern) => args.some((arg) => pattern.test(arg));
const valuesOf = (pattern) =>
  args.flatMap((arg, index) => (pattern.test(arg) ? [arg.includes('=') ? arg.split('=')[1] : args[index + 1]] : []));

function jestFlags(file) {
  if (has(/^--(json|outputFile|listTests|showConfig|version|help|clearCache|init)\b/)) return [];
  return ['--json', '--outputFile=' + file];
}

function vitestSettings() {
  const folder = valuesOf(/^(--root|-r)(=|$)/)[0] ?? '.';
  const usual = fs.readdirSync(folder).filter((name) => /^vite(st)?\.(config|workspace|shared)\./.test(name));
  const files = [...valuesOf(/^(--config|-c)(=|$)/), ...usual];
  return files.map((name) => fs.readFileSync(path.resolve(folder, name), 'utf8')).join('\n');
}

// A reporter on the command line replaces the configured ones, so those are repeated, if they can be read.
function configuredReporters(settings) {
  const mentions = settings.match(/\breporters\b/g) ?? [];
  if (mentions.length === 0) return ['default'];
  const literal = /\breporters:\s*(\[[\s\w'",-]*\]|['"][\w-]+['"])\s*[,}\n]/.exec(settings);
  const isPlain = literal !== null && !/\w/.test(literal[1].replace(/['"][\w-]+['"]/g, ''));
  return mentions.length === 1 && isPlain ? literal[1].match(/[\w-]+/g) : null;
}

function vitestFlags(file) {
  if (/^(list|bench|init)$/.test(args[0]) || has(/^--(outputFile(\.json)?(=|$)|merge-?[rR]eports|version|help)/)) return [];
  const settings = vitestSettings();
  const given = valuesOf(/^--reporters?(=|$)/);
  const reporters = given.length > 0 ? given : configuredReporters(settings);
  if (reporters === null || reporters.includes('json') || /\boutputFile\b(?!:\s*\{)/.test(settings)) return [];
  const repeated = given.length > 0 ? [] : reporters;
  return [...repeated, 'json'].map((name) => '--reporter=' + name).concat('--outputFile.json=' + file);
}

try {
  const folder = env.CLAIMCHECK_LISTING;
  const script = argv[1] ? fs.realpathSync(argv[1]).replaceAll('\\', '/') : '';
  const isJest = /\/node_modules\/jest(-cli)?\/bin\/jest\.js$/.test(script);
  const isVitest = /\/node_modules\/vitest\/vitest\.mjs$/.test(script);
  // A runner that a test starts is the test's own affair.
  if (folder && (isJest || isVitest) && !env.NODE_TEST_CONTEXT && !env.PYTEST_CURRENT_TEST) {
    delete env.CLAIMCHECK_LISTING;
    const file = path.join(folder, Date.now() + '-' + process.pid + '.json');
    const flags = env.CLAIMCHECK_OWN_REPORT ? [] : isJest ? jestFlags(file) : vitestFlags(file);
    const kept = args.filter((arg) => !isJest || !/^(-f|--onlyFailures|--only-failures)$/.test(arg));
    const end = kept.includes('--') ? kept.indexOf('--') : kept.length;
    argv.splice(2, args.length, ...kept.slice(0, end), ...flags, ...kept.slice(end));
  }
} catch {}
`;

;// CONCATENATED MODULE: ./build/commands/listing.js




/** What pytest says of our options if the plugin that takes them is switched off. */
const PYTEST_REFUSAL = /Unknown config option: cache_dir|unrecognized arguments: --junitxml/;
/** `GOFLAGS` in the environment hides the value that `go env -w` stored, so that one is carried over. */
function goFlags() {
    const { GOFLAGS, GOENV, APPDATA, XDG_CONFIG_HOME } = process.env;
    if (GOFLAGS)
        return GOFLAGS;
    const folders = [
        APPDATA,
        XDG_CONFIG_HOME,
        (0,external_node_path_.join)((0,external_node_os_.homedir)(), '.config'),
        (0,external_node_path_.join)((0,external_node_os_.homedir)(), 'Library', 'Application Support'),
    ];
    const file = [GOENV, ...folders.map((folder) => folder && (0,external_node_path_.join)(folder, 'go', 'env'))].find((path) => path && (0,external_node_fs_.existsSync)(path));
    return (file && /^GOFLAGS=(.*)$/m.exec((0,external_node_fs_.readFileSync)(file, 'utf8'))?.[1]) || '';
}
/**
 * Asks whichever runners a command starts to name their tests and to forget earlier runs. All goes through the
 * environment, where the user's own flags outrank it.
 */
function prepareListing(scratch, { hasOwnReport, movesPytestCache, pytestOption }) {
    const folder = (0,external_node_path_.join)(scratch, 'listing');
    const preload = (0,external_node_path_.join)(scratch, 'listing.cjs');
    (0,external_node_fs_.mkdirSync)(folder);
    (0,external_node_fs_.writeFileSync)(preload, LISTING_PRELOAD);
    const { PYTEST_ADDOPTS = '', NODE_OPTIONS = '' } = process.env;
    const pytestCache = movesPytestCache ? `-o ${JSON.stringify(`cache_dir=${(0,external_node_path_.join)(scratch, 'pytest-cache')}`)}` : '';
    return {
        env: {
            // These letters are `-rA` without the output of passing tests, where a test could print a false summary.
            PYTEST_ADDOPTS: `-rpfEsxX ${pytestOption} ${PYTEST_ADDOPTS} ${pytestCache}`,
            TESTMON_DATAFILE: (0,external_node_path_.join)(scratch, 'testmon'),
            // Otherwise the run would leave untracked folders, which the next check would take for part of the change.
            PYTHONDONTWRITEBYTECODE: '1',
            GOFLAGS: `${goFlags()} -v -count=1`.trim(),
            NODE_OPTIONS: `${NODE_OPTIONS} --require ${JSON.stringify(preload)}`.trim(),
            CLAIMCHECK_LISTING: folder,
            CLAIMCHECK_OWN_REPORT: hasOwnReport ? '1' : '',
        },
        reports: () => (0,external_node_fs_.readdirSync)(folder)
            .sort()
            .map((name) => (0,external_node_path_.join)(folder, name)),
    };
}

// EXTERNAL MODULE: ./build/shell/test-programs.js
var test_programs = __webpack_require__(1844);
;// CONCATENATED MODULE: ./build/commands/quiet-runners.js


/** Where Maven and Gradle leave their reports without being asked. */
const BUILD_REPORTS = {
    mvn: '**/target/*-reports/TEST-*.xml',
    gradle: '**/build/test-results/**/TEST-*.xml',
};
/** Where to see the tests of a command that keeps them to itself, as `mvn -q test` and `pytest > out` do. */
function quietOutput(command, scratch) {
    // A file that is written several times, or added to, holds some other run than this one.
    const tests = (0,test_programs/* programsOf */.h2)(command).filter(({ runsTests, isInLoop }) => runsTests && !isInLoop);
    const files = command.includes('>>') ? [] : tests.flatMap(({ output }) => output ?? []);
    const reports = tests.flatMap(({ name }) => BUILD_REPORTS[name.replace(/ .*/, '')] ?? []);
    const patterns = [...reports, ...files.filter((file) => !/^\/dev\/|^nul$/i.test(file))];
    const [pytest, ...others] = tests.filter(({ name }) => name === 'pytest');
    const isLost = pytest &&
        others.length === 0 &&
        (pytest.output === null ? pytest.joint === '|' && !command.includes('tee') : patterns.length === 0);
    if (!isLost || /junit-?xml/.test(command))
        return { patterns, pytestOption: '' };
    const report = (0,external_node_path_.join)(scratch, 'pytest.xml');
    return { patterns: [...patterns, report], pytestOption: JSON.stringify(`--junitxml=${report}`) };
}

;// CONCATENATED MODULE: ./build/commands/result-caches.js
// Gradle and Bazel replay a test's last result while its declared inputs are the same, though a file or service that
// it reads has changed. Neither takes an order against that from the environment, so it goes into the command.



/** What Gradle says if it cannot use our script, as when its launcher starts it in a container. */
const GRADLE_REFUSAL = /[Ii]nitialization script '[^'\n]*claimcheck\.gradle'/;
/** Bazel's line for a test that it did not run, or a summary of more passes than tests that it ran. */
const BAZEL_REPLAY = /\(cached\) PASSED|Executed (\d+) out of \d+ tests?: (?!\1 )\d+ tests? pass/;
/** Unlike `--rerun-tasks`, this leaves compiled code in its cache. It keeps to what old versions have, or asks first. */
const GRADLE_SCRIPT = `
gradle.beforeProject { project ->
  def type = Test.superclass.simpleName == 'AbstractTestTask' ? Test.superclass : Test
  def tests = project.tasks.withType(type)
  def never = org.gradle.api.specs.Specs.satisfyNone()
  def afresh = { task ->
    task.outputs.upToDateWhen(never)
    if (task.outputs.respondsTo('cacheIf')) task.outputs.cacheIf(never)
  }
  tests.respondsTo('configureEach') ? tests.configureEach(afresh) : tests.all(afresh)
}
`;
/** Where a program's name may stand. After any other word, it may be run elsewhere, as by `docker` or `ssh`. */
const START = String.raw `(?:^|[;&|(\n])\s*(?:(?:\w+=\S*|env|exec|time|sh|bash|call)\s+)*(?:[\w./\\-]*[/\\])?`;
const GRADLE = String.raw `gradlew?(?:\.bat)?`;
const BAZEL = String.raw `bazel(?:isk|w)?(?:\s+--[^\s'"]+)*\s+(?:test|coverage)`;
/** Quoted text, escapes, comments and here-documents are matched too, so that nothing in them is taken for a call. */
const PIECE = new RegExp(String.raw `${START}(?:(${GRADLE})|(${BAZEL}))(?=\s|$)(?!\s*\()|'[^']*'|"(?:\\[^]|[^"\\])*"|\\[^]|(?<!\S)#.*|<<[^]*`, 'g');
/** The command, with each call of Gradle or Bazel that it makes itself told to run the tests. Later flags outrank ours. */
function withoutResultCaches(command, scratch) {
    const variable = process.platform === 'win32' ? '%CLAIMCHECK_GRADLE%' : '$CLAIMCHECK_GRADLE';
    const env = {};
    const line = command.replace(PIECE, (piece, gradle, bazel) => {
        if (gradle === undefined)
            return bazel === undefined ? piece : `${piece} --nocache_test_results`;
        env.CLAIMCHECK_GRADLE = (0,external_node_path_.join)(scratch, 'claimcheck.gradle');
        return `${piece} --init-script "${variable}"`;
    });
    if (env.CLAIMCHECK_GRADLE !== undefined)
        (0,external_node_fs_.writeFileSync)(env.CLAIMCHECK_GRADLE, GRADLE_SCRIPT);
    return { line, env };
}
/** Why a passing run is no evidence, and the way out; null if nothing was replayed. */
function replayIn(runs, sawBazelReplay) {
    const byGradle = runs.some(({ countCaveat }) => countCaveat === reading/* REPLAYED_BY_GRADLE */.Tl);
    if (!byGradle && !sawBazelReplay)
        return null;
    const [tool, flag] = byGradle ? ['Gradle', '--rerun-tasks'] : ['Bazel', '--nocache_test_results'];
    return `${tool} replayed earlier results instead of running the tests. Call it directly in \`test-command\`, or give it \`${flag}\`.`;
}

;// CONCATENATED MODULE: ./build/commands/test-command.js













/** A sign may be cut in two between chunks, so this much of one is read again with the next. */
const OVERLAP = 1024;
/** The output is read as it comes, so it takes neither memory nor disk, and reading it ends with the time limit. */
async function runAndRead(run, origin, context) {
    // Output would pile up while the reader was still being loaded.
    await __webpack_require__.e(/* import() */ 406).then(__webpack_require__.bind(__webpack_require__, 6025));
    const stream = new external_node_stream_.PassThrough({ objectMode: true });
    let refusedOurOptions = false;
    let sawBazelReplay = false;
    let text = '';
    const onChunk = (chunk) => {
        text = text.slice(-OVERLAP) + chunk.toString('latin1');
        refusedOurOptions ||= PYTEST_REFUSAL.test(text) || GRADLE_REFUSAL.test(text);
        sawBazelReplay ||= BAZEL_REPLAY.test(text);
        if (!stream.destroyed)
            stream.write(chunk);
    };
    const running = (0,configured_command.runConfigured)({ ...run, onChunk }, context).finally(() => stream.end());
    const reading = (0,build_runs/* readOutput */.ov)(stream, origin);
    await Promise.allSettled([running, reading]);
    return { outcome: await running, output: await reading, refusedOurOptions, sawBazelReplay };
}
async function readAll(paths, origin, { secrets }) {
    const runs = [];
    for (const path of paths)
        runs.push(await (0,result_file/* readResultFile */.kk)(path, origin, secrets));
    return runs.flat();
}
async function attempt(job, addsOptions, context) {
    const scratch = (0,change_scratch/* makeScratch */.lP)();
    try {
        const given = job.line ?? job.command;
        const hasOwnReport = context.settings.testResults.length > 0;
        const quiet = quietOutput(hasOwnReport ? '' : given, scratch);
        const pytestOption = addsOptions ? quiet.pytestOption : '';
        const listing = prepareListing(scratch, { hasOwnReport, movesPytestCache: addsOptions, pytestOption });
        const { line, env } = addsOptions ? withoutResultCaches(given, scratch) : { line: given, env: {} };
        const [readWritten, quietFiles] = [await watchResults(job, context), await watchFiles(quiet.patterns, [job.root])];
        const command = (0,environment/* outputMask */.a)(context.secrets)(job.command);
        const originOf = (name) => ({ source: job.on === null ? name : `${name} on ${job.on}`, command });
        const origin = originOf(command);
        const watched = await runAndRead({ ...job, line, env: { ...listing.env, ...env, ...job.env } }, origin, context);
        const { outcome, output } = watched;
        const found = [
            ...(0,result_file/* masked */.Iv)(output.runs, context.secrets),
            ...(await readAll(listing.reports(), origin, context)),
            ...(await readWritten(outcome, originOf)),
        ];
        if (found.every(({ passed }) => passed === null))
            found.push(...(await readAll((await quietFiles()).fresh, origin, context)));
        const exit = outcome.exitCode ?? 'stopped';
        const runs = await (0,build_runs/* runsOfCommand */.Le)({ command, exit, isTestCommand: true, output: { ...output, runs: found } }, origin);
        if (outcome.status === 'unfinished' && exit !== 'stopped' && runs.every(({ runner }) => runner === reading/* NO_RUNNER */.Ro)) {
            return { ...watched, evidence: (0,test_run/* noTestEvidence */.v)(`The test command ${(0,phrases/* code */.aY)(outcome.name)} ${outcome.cause}.`) };
        }
        const evidence = (0,build_runs/* mergeRuns */.rV)(runs);
        const replay = evidence.totals?.outcome === 'passed' ? replayIn(runs, watched.sawBazelReplay) : null;
        return { ...watched, evidence: replay === null ? evidence : (0,test_run/* noTestEvidence */.v)(replay) };
    }
    finally {
        (0,change_scratch/* removeScratch */.ZU)(scratch);
    }
}
/** Runs the tests afresh, and reads their output, the reports that we asked for, and the result files written. */
async function runTests(job, context) {
    const first = await attempt(job, true, context);
    const isOurFault = first.refusedOurOptions && first.outcome.status === 'failed' && !first.evidence.totals?.failed;
    const { outcome, evidence } = isOurFault ? await attempt(job, false, context) : first;
    return { outcome, evidence };
}


/***/ }),

/***/ 1844:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W2: () => (/* binding */ retryOf),
/* harmony export */   h2: () => (/* binding */ programsOf),
/* harmony export */   x_: () => (/* binding */ echoedCall)
/* harmony export */ });
/* harmony import */ var _command_line_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8126);
/* harmony import */ var _command_tools_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7385);
/* harmony import */ var _invocation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1877);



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