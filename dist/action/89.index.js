"use strict";
exports.id = 89;
exports.ids = [89];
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

/***/ 2089:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openChat: () => (/* binding */ openChat)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8942);
/* harmony import */ var _change_scratch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1578);
/* harmony import */ var _commands_command_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7147);
/* harmony import */ var _text_decode_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9021);
/* harmony import */ var _text_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9163);
/* harmony import */ var _file_view_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7136);
/* harmony import */ var _json_in_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(820);
/* harmony import */ var _material_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(919);








const tokens = zod__WEBPACK_IMPORTED_MODULE_6__/* .int */ .Whr().nonnegative().catch(0);
/** What `claude -p` prints with `--output-format json`, and last with `stream-json`. */
const wrapperSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    type: zod__WEBPACK_IMPORTED_MODULE_6__/* .literal */ .euz('result'),
    is_error: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY().optional(),
    result: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().nullish(),
    structured_output: zod__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5J().optional(),
    usage: zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
        input_tokens: tokens,
        output_tokens: tokens,
        cache_creation_input_tokens: tokens,
        cache_read_input_tokens: tokens,
    })
        .nullish(),
});
function turnOf(output) {
    const wrapper = wrapperSchema.safeParse((0,_json_in_text_js__WEBPACK_IMPORTED_MODULE_7__/* .objectsIn */ .Q)(output).at(-1)).data;
    if (wrapper === undefined)
        return { text: output, calls: [], stop: 'ended', usage: null };
    const { is_error: isError, result, structured_output: structured, usage } = wrapper;
    if (isError)
        throw new Error(`The command reported an error: ${result ?? 'it gave no reason'}`);
    const total = Object.values(usage ?? {}).reduce((sum, count) => sum + count, 0);
    return {
        text: structured ? JSON.stringify(structured) : (result ?? ''),
        calls: [],
        stop: 'ended',
        usage: usage ? { tokens: total, cachedTokens: usage.cache_read_input_tokens } : null,
    };
}
async function ask(command, secrets, { view, deadline }, input) {
    const directory = await view.copy();
    const chunks = [];
    let size = 0;
    try {
        const { exitCode, excerpt } = await (0,_commands_command_js__WEBPACK_IMPORTED_MODULE_1__/* .runCommand */ .d)({
            command,
            directory,
            secrets,
            input,
            timeoutSeconds: Math.max(0, deadline - Date.now()) / 1000,
            onOutput(chunk, stream) {
                if (stream !== 'stdout')
                    return;
                size += chunk.length;
                if (size <= _text_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_FILE_BYTES */ .gZ)
                    chunks.push(chunk);
            },
        });
        if (exitCode !== 0)
            throw new Error(`The command exited with code ${exitCode}${excerpt ? `: ${excerpt}` : '.'}`);
        if (size > _text_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_FILE_BYTES */ .gZ)
            throw new Error(`The command printed more than ${(0,_text_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .inMegabytes */ .BD)(_text_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_FILE_BYTES */ .gZ)}.`);
        return (0,_text_decode_text_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g7)(Buffer.concat(chunks));
    }
    finally {
        (0,_change_scratch_js__WEBPACK_IMPORTED_MODULE_0__/* .removeScratch */ .ZU)(directory);
    }
}
/** A program remembers nothing, so each run gets the conversation so far, and a fresh copy of the files to run in. */
function openChat(command, secrets, setting) {
    const { agentFiles } = setting.view;
    const renamed = `In your directory, these files have ${_file_view_js__WEBPACK_IMPORTED_MODULE_4__/* .INERT_SUFFIX */ .Zi} added to their names. Cite them without it.`;
    const parts = [setting.instructions, ...(agentFiles.length > 0 ? [renamed, (0,_material_js__WEBPACK_IMPORTED_MODULE_5__/* .bullets */ .e5)(agentFiles.map(_material_js__WEBPACK_IMPORTED_MODULE_5__/* .shown */ .SP))] : [])];
    return async (input) => {
        if (typeof input === 'string')
            parts.push(input);
        const turn = turnOf(await ask(command, secrets, setting, `${parts.join('\n\n')}\n`));
        parts.push('# Your previous answer', turn.text.trim(), '# What to correct');
        return turn;
    };
}


/***/ }),

/***/ 7136:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fy: () => (/* binding */ textLines),
/* harmony export */   TK: () => (/* binding */ fileViewOf),
/* harmony export */   Zi: () => (/* binding */ INERT_SUFFIX)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _change_entry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7884);
/* harmony import */ var _change_git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(244);
/* harmony import */ var _change_scratch_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1578);
/* harmony import */ var _change_working_tree_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9593);
/* harmony import */ var _text_decode_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9021);
/* harmony import */ var _text_limits_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9163);
/* harmony import */ var _text_once_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8630);









const EXCERPT_LEAD = 100;
/** In a copy, ends the name of each of the author's files that an agent program would obey. */
const INERT_SUFFIX = '.inert';
function textLines(text) {
    return text === '' ? [] : text.replace(/\r?\n$/, '').split(/\r?\n/);
}
async function checkOut({ repository, head }, folder, index) {
    if (repository.supplyBlobs) {
        const entries = await head.entries((await head.tree()).paths);
        await repository.supplyBlobs([...entries.values()].filter(_change_entry_js__WEBPACK_IMPORTED_MODULE_2__/* .isBlob */ .q).map(({ id }) => id));
    }
    // A symlink becomes a plain file that names its target, so that none leads out of the copy.
    const config = ['core.symlinks=false', 'core.sparseCheckout=false', 'core.splitIndex=false', 'core.autocrlf=false'];
    const env = { GIT_INDEX_FILE: index, GIT_DIR: repository.gitDirectory, GIT_WORK_TREE: folder };
    const git = await (0,_change_working_tree_js__WEBPACK_IMPORTED_MODULE_5__/* .withoutFilters */ .ml)((0,_change_git_js__WEBPACK_IMPORTED_MODULE_3__/* .extended */ .uQ)(repository.git, { directory: folder, config, env }));
    await (0,_change_git_js__WEBPACK_IMPORTED_MODULE_3__/* .runGit */ .EO)(git, ['read-tree', head.id]);
    await (0,_change_git_js__WEBPACK_IMPORTED_MODULE_3__/* .runGit */ .EO)(git, ['checkout-index', '--all', '--force']);
}
function writeOver(folder, path, text) {
    const parents = path.split('/').map((_, end, parts) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, ...parts.slice(0, end + 1)));
    // The head may hold a file where the overlay needs a folder, or the reverse.
    const obstacle = parents.find((place, depth) => depth === parents.length - 1 || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(place, '/')));
    if (obstacle)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(obstacle, { recursive: true, force: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, path)), { recursive: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, path), text);
}
/** What cannot be masked, since it is too large to read or is no text, is taken out of the copy. */
function maskOnDisk(file, mask) {
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file, { throwIfNoEntry: false });
    if (!stats?.isFile())
        return;
    if (stats.size > _text_limits_js__WEBPACK_IMPORTED_MODULE_7__/* .MAX_FILE_BYTES */ .gZ) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(file);
        return;
    }
    const bytes = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file);
    const text = (0,_text_decode_text_js__WEBPACK_IMPORTED_MODULE_6__/* .isBinary */ .Go)(bytes) ? bytes.toString('latin1') : (0,_text_decode_text_js__WEBPACK_IMPORTED_MODULE_6__/* .decodeText */ .g7)(bytes);
    const masked = mask(text);
    if (masked === text)
        return;
    if ((0,_text_decode_text_js__WEBPACK_IMPORTED_MODULE_6__/* .isBinary */ .Go)(bytes))
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(file);
    else
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, masked);
}
function fileViewOf(comparison, redaction, laid) {
    const { head } = comparison;
    const { isWithheld, mask, agentFiles } = redaction;
    const overlay = new Map([...laid].filter(([path]) => !isWithheld(path)));
    async function files(paths) {
        const stored = await head.files(paths.filter((path) => !isWithheld(path)));
        return new Map(paths.map((path) => {
            const content = stored.get(path) ?? { state: 'absent' };
            const text = overlay.get(path) ?? (content.state === 'text' ? content.text : null);
            return [path, text === null ? content : { state: 'text', text: mask(text) }];
        }));
    }
    return {
        isWithheld,
        agentFiles,
        files,
        paths: (0,_text_once_js__WEBPACK_IMPORTED_MODULE_8__/* .once */ .O)(async () => [...new Set([...(await head.tree()).paths, ...overlay.keys()])].filter((path) => !isWithheld(path)).sort()),
        // Git only tells which files to look in. A hit on the unmasked text would give a secret away letter by letter.
        async search(term) {
            const found = await head.search([term]);
            const lower = term.toLowerCase();
            const candidates = await files([...(found.hits.get(term) ?? []).map(({ path }) => path), ...overlay.keys()]);
            const hits = [...candidates].flatMap(([path, content]) => textLines(content.state === 'text' ? content.text : '').flatMap((text, index) => {
                const at = text.toLowerCase().indexOf(lower);
                return at < 0 ? [] : [{ path, line: index + 1, text: text.slice(Math.max(0, at - EXCERPT_LEAD)) }];
            }));
            const hasUnread = found.unread.length > 0 || [...candidates.values()].some(({ state }) => state === 'unread');
            return { hits, hasMore: found.overflowing.has(term) || hasUnread };
        },
        async copy() {
            const folder = (0,_change_scratch_js__WEBPACK_IMPORTED_MODULE_4__/* .makeScratch */ .lP)();
            await checkOut(comparison, folder, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,_change_scratch_js__WEBPACK_IMPORTED_MODULE_4__/* .makeScratch */ .lP)(), 'index'));
            for (const path of (await head.tree()).paths) {
                if (isWithheld(path))
                    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, path), { recursive: true, force: true });
                else
                    maskOnDisk((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, path), mask);
            }
            for (const [path, text] of overlay)
                writeOver(folder, path, mask(text));
            for (const file of agentFiles.map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, path)).filter(node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)) {
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(file + INERT_SUFFIX, { recursive: true, force: true });
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(file, file + INERT_SUFFIX);
            }
            return folder;
        },
        overlaid: (texts) => fileViewOf(comparison, redaction, new Map([...overlay, ...texts])),
    };
}


/***/ }),

/***/ 820:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ objectsIn),
/* harmony export */   U: () => (/* binding */ parsedJson)
/* harmony export */ });
/** Undefined for text that is not JSON. */
function parsedJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
const OBJECT_START = /\{\s*"/g;
const MAX_FALSE_STARTS = 20;
function endOfObject(text, start) {
    let depth = 0;
    let isInString = false;
    for (let at = start; at < text.length; at += 1) {
        const character = text[at];
        if (character === '"')
            isInString = !isInString;
        else if (isInString)
            at += Number(character === '\\');
        else if (character === '{')
            depth += 1;
        else if (character === '}' && --depth === 0)
            return at + 1;
    }
    return text.length;
}
/** The outermost JSON objects in a text, whatever prose or code fences stand around them. */
function objectsIn(text) {
    const objects = [];
    const starts = new RegExp(OBJECT_START);
    let falseStarts = 0;
    for (let start = starts.exec(text); start && falseStarts < MAX_FALSE_STARTS; start = starts.exec(text)) {
        const end = endOfObject(text, start.index);
        const value = parsedJson(text.slice(start.index, end));
        if (value === undefined) {
            falseStarts += 1;
        }
        else {
            objects.push(value);
            starts.lastIndex = end;
        }
    }
    return objects;
}


/***/ }),

/***/ 919:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AK: () => (/* binding */ enclosed),
/* harmony export */   SP: () => (/* binding */ shown),
/* harmony export */   e5: () => (/* binding */ bullets)
/* harmony export */ });
/* harmony import */ var _state_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5661);
// How a prompt sets out what others wrote.

const MAX_LISTED = 500;
/** Sets material apart with a mark that is derived from it, which the material therefore cannot contain. */
function enclosed(name, text) {
    const mark = (0,_state_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .o)(name, text).slice(0, 12);
    return `<<<BEGIN ${name} ${mark}>>>\n${text}\n<<<END ${mark}>>>`;
}
/** A name with a line break in it must not pass for a line of the prompt. */
function shown(path) {
    return /[\p{Cc}<>]/u.test(path) ? JSON.stringify(path) : path;
}
function bullets(items) {
    const rest = items.length > MAX_LISTED ? [`and ${items.length - MAX_LISTED} more`] : [];
    return [...items.slice(0, MAX_LISTED), ...rest].map((item) => `- ${item}`).join('\n') || '(none)';
}


/***/ })

};
;