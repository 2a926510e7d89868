"use strict";
exports.id = 100;
exports.ids = [100];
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


/***/ })

};
;