"use strict";
exports.id = 917;
exports.ids = [917,119];
exports.modules = {

/***/ 6122:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ shortName),
/* harmony export */   W: () => (/* binding */ branchOf)
/* harmony export */ });
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(244);

async function firstLine(git, args) {
    return (await (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .tryGit */ .Ii)(git, args)).stdout.split('\n')[0] || null;
}
/** The full name of the branch that the head is on; null if it is on none. */
function branchOf({ repository, headCommit, checkedOut }) {
    return headCommit === null || headCommit === checkedOut
        ? firstLine(repository.git, ['symbolic-ref', '--quiet', 'HEAD'])
        : firstLine(repository.git, ['for-each-ref', '--format=%(refname)', `--points-at=${headCommit}`, 'refs/heads']);
}
/** A branch's name without `refs/heads/` or its remote. */
function shortName(ref) {
    return ref.replace(/^refs\/(?:heads|remotes\/[^/]+)\//, '');
}


/***/ }),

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

/***/ 4990:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ linesOf),
/* harmony export */   S: () => (/* binding */ blocksOf)
/* harmony export */ });
/* harmony import */ var markdown_it__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5251);

/** Text pasted from a web page or a chat has these, and Markdown takes them for letters. */
const PASTED_SPACES = /[\u00A0\u2007\u202F]/g;
/** Mends what a person means as Markdown and a parser does not: a pasted bullet, or `##` without its space. */
function asMeant(markdown) {
    return markdown
        .replace(PASTED_SPACES, ' ')
        .replace(/^( *)[•◦▪](?=\s)/gm, '$1-')
        .replace(/^#{2,6}(?=\p{L})/gmu, '$& ');
}
function blocksOf(markdown) {
    const parser = new markdown_it__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A({ html: true });
    parser.core.ruler.enableOnly(['normalize', 'block']);
    const tokens = parser.parse(asMeant(markdown), {});
    const blocks = [];
    let lists = 0;
    let quotes = 0;
    for (const [index, token] of tokens.entries()) {
        const add = (type, text, depth = lists) => {
            const line = (token.map?.[0] ?? 0) + (token.type === 'fence' ? 2 : 1);
            blocks.push({ type, text, line, depth, quoted: quotes > 0 });
        };
        const before = tokens[index - 1];
        if (token.type.startsWith('list_item'))
            lists += token.nesting;
        else if (token.type.startsWith('blockquote'))
            quotes += token.nesting;
        else if (token.type === 'fence' || token.type === 'code_block')
            add('code', token.content.trimEnd());
        else if (token.type === 'html_block' && !token.content.trimStart().startsWith('<!--')) {
            add('paragraph', token.content.replace(/<[^<>\n]*>/g, ' '));
        }
        else if (token.type === 'tr_open')
            add(before?.type === 'thead_open' ? 'header-row' : 'row', '');
        else if (token.type !== 'inline')
            continue;
        else if (before?.type === 'heading_open')
            add('heading', token.content, Number(before.tag.slice(1)));
        else if (before?.type === 'paragraph_open') {
            add(tokens[index - 2]?.type === 'list_item_open' ? 'item' : 'paragraph', token.content);
        }
        else {
            const row = blocks.at(-1);
            if (row)
                row.text += row.text === '' ? token.content : ` | ${token.content}`;
        }
    }
    return blocks;
}
/** A block's lines, each with its number. */
function linesOf(block) {
    return block.text.split('\n').map((text, offset) => ({ text: text.trim(), line: block.line + offset }));
}


/***/ }),

/***/ 3219:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OI: () => (/* binding */ leadingId),
/* harmony export */   T4: () => (/* binding */ idKey),
/* harmony export */   s_: () => (/* binding */ withoutCheckbox)
/* harmony export */ });
const DECORATION = '[*_`[(]{0,4}';
const CHECKBOX = /^\[[ xX]\] +/;
/** Such as `C1`, `AC-2` or `R3.1`. */
const ID = String.raw `[A-Za-z]{1,8}[-_.]?\d{1,4}(?:\.\d{1,4}){0,2}[a-z]?`;
const LEADING_ID = new RegExp(String.raw `^${DECORATION}(?:criterion +)?(${ID})(?![^\W_]|[-./]\w)`, 'i');
const SEPARATORS = /^[*_`\]).:]{0,6}[\s|:–—-]*/;
/** The id that a line starts with, and the rest of it. */
function leadingId(line) {
    const text = line.replace(CHECKBOX, '');
    const match = LEADING_ID.exec(text);
    return match?.[1] ? { id: match[1], rest: text.slice(match[0].length).replace(SEPARATORS, '') } : null;
}
function withoutCheckbox(line) {
    return line.replace(CHECKBOX, '');
}
/** Spellings of one id, such as `AC-01` and `ac1`, have one key. */
function idKey(id) {
    return id.toUpperCase().replace(/(?<=[A-Z])[-_.]?0*(?=\d)/, '');
}


/***/ }),

/***/ 5847:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ matching)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_0__);

/** Those of the paths that a contract means by a file, folder or glob of its deliverable. */
function matching(written, paths) {
    const name = written.replace(/\/$/, '');
    const exact = paths.filter((path) => path === name || path.startsWith(`${name}/`));
    if (exact.length > 0 || name === '')
        return exact;
    const matches = picomatch__WEBPACK_IMPORTED_MODULE_0___default()(name === '.' ? '**' : name, { dot: true, basename: !name.includes('/') });
    return paths.filter((path) => matches(path));
}


/***/ }),

/***/ 36:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  v: () => (/* binding */ readForm)
});

// EXTERNAL MODULE: ./build/text/phrases.js
var phrases = __webpack_require__(2761);
// EXTERNAL MODULE: ./build/contract/blocks.js
var contract_blocks = __webpack_require__(4990);
// EXTERNAL MODULE: ./build/contract/criterion-id.js
var criterion_id = __webpack_require__(3219);
;// CONCATENATED MODULE: ./build/contract/clauses.js


function prefixOf(id) {
    return /^[a-z]+/i.exec(id)?.[0].toUpperCase() ?? '';
}
/** `UTF-8` or `S3` may start a sentence. An id belongs to a series: it has the usual letter, is a first, or has kin. */
function idReader(sections, letter) {
    const ids = sections
        .flatMap(({ blocks }) => blocks.flatMap(contract_blocks/* linesOf */.D))
        .flatMap(({ text }) => (0,criterion_id/* leadingId */.OI)(text)?.id ?? []);
    const seen = new Set();
    const series = new Set([letter]);
    for (const id of new Set(ids)) {
        if (seen.has(prefixOf(id)) || /^[A-Z]+\W?0*1$/.test(id))
            series.add(prefixOf(id));
        seen.add(prefixOf(id));
    }
    return (line) => {
        const named = (0,criterion_id/* leadingId */.OI)(line);
        return named && series.has(prefixOf(named.id)) ? named : null;
    };
}
/** One draft for each item, row or line with an id; whatever is nested in one belongs to its text. */
function draftsOf(blocks, readId) {
    const drafts = [];
    for (const block of blocks.filter(({ type, quoted }) => type !== 'header-row' && !quoted)) {
        const last = drafts.at(-1);
        const isNested = block.depth > (block.type === 'item' ? 1 : 0) || last?.isHeading === true;
        if (block.type === 'code') {
            if (last?.text.replaceAll('*', '').endsWith(':') && !/[`\n]/.test(block.text))
                last.text += ` \`${block.text}\``;
            continue;
        }
        let draft = isNested ? last : undefined;
        for (const [offset, { text, line }] of (0,contract_blocks/* linesOf */.D)(block).entries()) {
            const named = offset === 0 || (block.type === 'paragraph' && !isNested) ? readId(text) : null;
            // An item without an id that holds items with ids only groups them.
            if (named && isNested && drafts.at(-1)?.id === null)
                drafts.pop();
            if (named || (offset === 0 && !isNested && block.type !== 'paragraph')) {
                draft = {
                    id: named?.id ?? null,
                    text: named?.rest ?? (0,criterion_id/* withoutCheckbox */.s_)(text),
                    line,
                    isHeading: block.type === 'heading',
                };
                drafts.push(draft);
            }
            else if (draft) {
                draft.text += `\n${text}`;
            }
        }
    }
    return drafts;
}
/** The clauses of some sections, with their line breaks. One without an id gets `letter` and its position. */
function clausesOf(sections, letter) {
    const readId = idReader(sections, letter);
    const groups = sections.map(({ blocks }) => draftsOf(blocks, readId));
    // Beside lists with ids, a list without any is commentary.
    const named = groups.filter((drafts) => drafts.some(({ id }) => id !== null));
    const drafts = (named.length > 0 ? named : groups).flat();
    const taken = new Set(drafts.map(({ id }) => (0,criterion_id/* idKey */.T4)(id ?? '')));
    let number = 0;
    return drafts.map(({ id, text, line }, index) => {
        if (id === null) {
            number = Math.max(number, index) + 1;
            while (taken.has(`${letter}${number}`))
                number += 1;
        }
        return { id: id ?? `${letter}${number}`, text: text.trim(), line, isNamed: id !== null };
    });
}

;// CONCATENATED MODULE: ./build/contract/criterion-command.js
// A command is run, so only wording that plainly offers one counts. A criterion that merely speaks of one does not.
const SENTENCE_START = String.raw `(?:^|[.,;(|—–]|\s-|\n) ?[*_]{0,2}`;
const COLON = '[*_]{0,2}:[*_]{0,2}\\s?';
const ANY_SPAN = '`([^`]+)`';
/** Not the name of a file or a function, which the vaguer wordings may introduce too. */
const COMMAND_SPAN = '`((?:[\\w./-]+ |\\./)[^`]+|make|pytest|true|false)`';
const SUCCEEDS = '(?:(?:must )?(?:exits?|returns?) (?:with )?(?:code |status )?(?:0|zero)|passes|succeeds|must (?:pass|succeed))';
const FORMS = [
    `${SENTENCE_START}(?:command|cmd)${COLON}${ANY_SPAN}`,
    `${SENTENCE_START}(?:check|run|verify|verification)${COLON}${COMMAND_SPAN}`,
    String.raw `\b(?:decided|checked|verified) (?:by|with):? (?:running|(?:the )?command:?) ${ANY_SPAN}`,
    String.raw `\b(?:decided|checked|verified) by:? ${COMMAND_SPAN}`,
    String.raw `^(?:the command |running )?${COMMAND_SPAN} ${SUCCEEDS}\.?$`,
    String.raw `\n[*_]{0,2}command${COLON}([^\x60\n]+)$`,
].map((form) => new RegExp(form, 'i'));
/** The command that a criterion's text names as deciding it. */
function commandIn(text) {
    const command = FORMS.map((form) => form.exec(text)?.[1]).find(Boolean);
    return command?.replaceAll('\n', ' ').trim() || null;
}

// EXTERNAL MODULE: ./build/prose/languages/index.js + 4 modules
var languages = __webpack_require__(8063);
;// CONCATENATED MODULE: ./build/contract/sections.js


const HEADINGS = [
    ['conditions', 'not-done'],
    ['criteria', 'criteria'],
    ['deliverable', 'deliverable'],
    ['checklist', 'checklist'],
];
const SET_ASIDE = /out of scope|non-goals?|\bnotes?\b|\bexamples?\b|\bbackground\b|\breport\b/i;
/** Words of failure in a heading that is about success, as in "Pass/fail criteria" or "Criteria (else not done)". */
const CONTRAST = /\bpass(?: or |\W{1,3})fail\b|\bdone(?: or |\W{1,3})not done\b|\b(?:otherwise|else)\b.*/gi;
const LABEL_DEPTH = 7;
function kindOf(heading) {
    const words = heading.normalize().replace(/[*_:]/g, '').replace(CONTRAST, '').trim();
    return HEADINGS.find(([, cue]) => (0,languages/* hasCue */.GF)(words, cue))?.[0] ?? 'other';
}
/** A line such as `**Criteria**`, `CRITERIA` or `Not done if:` serves as a heading. */
function isLabel({ type, text, depth }) {
    if (type !== 'paragraph' || depth > 0 || text.length > 60 || (0,criterion_id/* leadingId */.OI)(text) !== null)
        return false;
    return /^\*\*[^*\n]+\*\*:?$|^[^\n.]+:$|^[A-Z ]+$/.test(text) && !['other', 'checklist'].includes(kindOf(text));
}
/** Splits the blocks at their headings. A subheading that names no kind of its own keeps its parent's. */
function sectionsOf(blocks) {
    const sections = [{ kind: 'other', isTitled: false, blocks: [] }];
    const open = [];
    for (const block of blocks) {
        if (block.type !== 'heading' && !isLabel(block)) {
            sections.at(-1)?.blocks.push(block);
            continue;
        }
        const depth = block.type === 'heading' ? block.depth : LABEL_DEPTH;
        while ((open.at(-1)?.depth ?? 0) >= depth)
            open.pop();
        const parent = open.at(-1)?.section;
        const kind = kindOf(block.text);
        const isClause = parent !== undefined && (0,criterion_id/* leadingId */.OI)(block.text) !== null;
        const isVague = kind === 'other' || (kind === 'checklist' && parent?.kind !== 'other');
        const inherits = parent && (isClause || (isVague && !SET_ASIDE.test(block.text)));
        const section = inherits
            ? { kind: parent.kind, isTitled: parent.isTitled, blocks: isClause ? [block] : [] }
            : { kind, isTitled: sections.length === 1 && depth === 1, blocks: [] };
        sections.push(section);
        open.push({ section, depth });
    }
    return sections;
}

;// CONCATENATED MODULE: ./build/contract/form.js






function pathsIn(blocks) {
    const written = blocks.flatMap(({ type, text }) => {
        if (type === 'code')
            return text.split('\n');
        const spans = [...text.matchAll(/`([^`\n]+)`/g)].map(([, span = '']) => span);
        return spans.length > 0 || type !== 'item'
            ? spans
            : text.split(/[\s,]+/, 1).filter((word) => /[./]\w|\/$/.test(word));
    });
    return [...new Set(written.map((path) => path.trim().replaceAll('\\', '/').replace(/^\.\//, '')))].filter(Boolean);
}
function faultsOf(criteria) {
    if (criteria.length === 0) {
        return ['It has no criteria. Add a heading such as `## Criteria`, with items such as `- C1 The build passes.`'];
    }
    const lines = new Map();
    return criteria.flatMap(({ id, text, line }) => {
        const first = lines.get((0,criterion_id/* idKey */.T4)(id));
        lines.set((0,criterion_id/* idKey */.T4)(id), first ?? line);
        if (first !== undefined)
            return [`Lines ${first} and ${line} both have the id ${(0,phrases/* code */.aY)(id)}. Give each its own.`];
        return text === '' ? [`${(0,phrases/* code */.aY)(id)} on line ${line} has no text. Say what must be true.`] : [];
    });
}
/** From the plainest heading that has any. Under headings in another language, ids such as `C1` still tell. */
function criteriaIn(sections) {
    const under = (keep) => clausesOf(sections.filter(keep), 'C');
    const plain = under(({ kind, isTitled }) => kind === 'criteria' && !isTitled);
    const headed = plain.length > 0 ? plain : under(({ kind }) => kind === 'criteria');
    const listed = under(({ kind }) => kind === 'checklist');
    // The series may go on under a vaguer heading, such as "Requirements".
    const isFurther = ({ id, isNamed }) => isNamed && /^C\d/.test((0,criterion_id/* idKey */.T4)(id)) && !headed.some((other) => (0,criterion_id/* idKey */.T4)(other.id) === (0,criterion_id/* idKey */.T4)(id));
    if (headed.length > 0)
        return { found: [...headed, ...listed.filter(isFurther)], isHeaded: true };
    const hasIds = (found) => found.some(({ id, isNamed }) => isNamed && (0,criterion_id/* idKey */.T4)(id) === 'C1');
    if (hasIds(listed))
        return { found: listed, isHeaded: true };
    const unheaded = under(({ kind }) => kind === 'other');
    return { found: hasIds(unheaded) ? unheaded : listed, isHeaded: false };
}
function inOneLine({ id, text, line }) {
    return { id, text: text.replaceAll('\n', ' '), line };
}
function readForm(markdown) {
    const sections = sectionsOf((0,contract_blocks/* blocksOf */.S)(markdown));
    const of = (wanted) => sections.filter(({ kind }) => kind === wanted);
    const { found, isHeaded } = criteriaIn(sections);
    const criteria = found.map((clause) => ({ ...inOneLine(clause), command: commandIn(clause.text) }));
    const conditions = clausesOf(of('conditions'), 'N').map(inOneLine);
    const deliverable = pathsIn(of('deliverable').flatMap(({ blocks }) => blocks));
    const isEvident = (isHeaded && found.some(({ isNamed }) => isNamed)) || (found.length > 0 && conditions.length > 0);
    return { criteria, conditions, deliverable, isEvident, isHeaded, faults: faultsOf(criteria) };
}


/***/ }),

/***/ 917:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  contractStage: () => (/* binding */ contractStage)
});

// EXTERNAL MODULE: ./build/contract/breach.js
var breach = __webpack_require__(6973);
// EXTERNAL MODULE: ./build/text/phrases.js
var phrases = __webpack_require__(2761);
// EXTERNAL MODULE: ./build/contract/deliverable.js
var contract_deliverable = __webpack_require__(5847);
// EXTERNAL MODULE: ./build/contract/form.js + 3 modules
var contract_form = __webpack_require__(36);
// EXTERNAL MODULE: ./build/state/digest.js
var digest = __webpack_require__(5661);
;// CONCATENATED MODULE: ./build/contract/issue-contract.js


function issuePath(number) {
    return `#${number}`;
}
/** Null unless the issue has criteria under a heading that says so. Nothing in it is ever run. */
function issueContract({ number, body }) {
    // Ticking a box edits the issue, but not what it demands.
    const text = body.replace(/\r\n?/g, '\n').replace(/^([ \t]*(?:[-*+]|\d+[.)]) \[)x\]/gim, '$1 ]');
    const { criteria, conditions, deliverable, isHeaded } = (0,contract_form/* readForm */.v)(text);
    if (!isHeaded)
        return null;
    const hash = (0,digest/* sha256 */.s)(text);
    return {
        path: issuePath(number),
        text,
        hash,
        source: 'issue',
        lock: { by: 'issue', hash },
        fileHash: hash,
        mayRunCommands: false,
        criteria: criteria.map((criterion) => ({ ...criterion, command: null })),
        conditions,
        deliverable,
    };
}
/** Why the issue's criteria cannot approve the work, if they cannot. */
function issueBreach({ number, isLate, isAuthorsOwn }, mayBeOwn) {
    if (isLate)
        return `Issue ${number} was written or edited after the work began, so its criteria cannot approve the change.`;
    return isAuthorsOwn && !mayBeOwn
        ? `The pull request's author wrote or edited issue ${number}, so its criteria cannot approve the change.`
        : null;
}

// EXTERNAL MODULE: ./build/change/branch.js
var branch = __webpack_require__(6122);
// EXTERNAL MODULE: ./build/model/contract.js
var contract = __webpack_require__(2943);
// EXTERNAL MODULE: ./build/text/errors.js
var errors = __webpack_require__(9144);
// EXTERNAL MODULE: ./build/text/limits.js
var limits = __webpack_require__(9163);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 3 modules
var schemas = __webpack_require__(8942);
// EXTERNAL MODULE: ./build/state/state-file.js
var state_file = __webpack_require__(3463);
// EXTERNAL MODULE: ./build/contract/lock-path.js
var lock_path = __webpack_require__(7443);
;// CONCATENATED MODULE: ./build/contract/local-lock.js




const lockSchema = schemas/* object */.Ikc({
    path: schemas/* string */.YjP(),
    hash: schemas/* string */.YjP(),
    /** Kept so that the work is still judged by the locked criteria after the file is edited. */
    text: schemas/* string */.YjP(),
    /** The work branch that it was made on. Null if it was made on the default branch, and so binds every branch. */
    branch: schemas/* string */.YjP().nullable(),
});
const locksSchema = schemas/* object */.Ikc({ version: schemas/* literal */.euz(1), locks: schemas/* array */.YOg(lockSchema) });
function readLocks(repository) {
    return (0,state_file/* readState */.un)((0,lock_path/* lockPath */.H)(repository), locksSchema)?.locks ?? [];
}
function writeLocks(repository, locks) {
    const stored = { version: 1, locks };
    // Without the file, a run that has no contract loads none of this.
    if (locks.length === 0)
        rmSync(lockPath(repository), { force: true });
    else
        writeState(lockPath(repository), stored);
}
/** The locks that bind a branch, its own first. */
function locksOf(locks, branch) {
    const own = branch === null ? [] : locks.filter((lock) => lock.branch === branch);
    return [...own, ...locks.filter((lock) => lock.branch === null)];
}

// EXTERNAL MODULE: ./build/contract/blocks.js
var contract_blocks = __webpack_require__(4990);
// EXTERNAL MODULE: ./build/contract/criterion-id.js
var criterion_id = __webpack_require__(3219);
;// CONCATENATED MODULE: ./build/contract/mark-words.js
const FAIL_WORDS = 'fail(?:ed)?|not (?:met|done|satisfied|pass(?:ed)?)|unmet|partial(?:ly)?|skipped|cannot verify';
const PASS_WORDS = 'pass(?:ed|es)?|met|done|satisfied';
/** The first group holds a word for failure, the second one for success. Part of a name or a path is neither. */
function markWord(fail, pass) {
    return String.raw `(?<![^\W_]|[./-])(?:(${fail})|(${pass}))(?![^\W_]|[./]\w)`;
}
const ANY_CASE = markWord(FAIL_WORDS, PASS_WORDS);
const CAPITALS = markWord(FAIL_WORDS.toUpperCase(), PASS_WORDS.toUpperCase());
const AT_START = String.raw `^[^\p{L}\d]{0,12}`;
const AFTER_SEPARATOR = String.raw `(?:[|:—–→]|\s-)[^\p{L}\d|]{1,8}`;
/** Not the first word of a sentence, such as "Failed uploads are retried". */
const STANDS_ALONE = '(?! [a-zA-Z]{1,30}(?:[ :,]|$))';
const SYMBOL = /(❌|✗|✘)|(✅|✓|✔)/u;
/** Surest first, since a line may repeat the criterion's own words, "fail" and "pass" among them. */
const MARK_FORMS = [
    new RegExp(`${AT_START}${CAPITALS}`, 'u'),
    new RegExp(`${AFTER_SEPARATOR}${CAPITALS}`, 'u'),
    new RegExp(`${AT_START}${ANY_CASE}${STANDS_ALONE}`, 'iu'),
    new RegExp(`${AFTER_SEPARATOR}${ANY_CASE}${STANDS_ALONE}`, 'iu'),
    /(?:\bnot|n['’]t|\bwill|\bwould) (?:yet |be )?(PASS)/,
    new RegExp(CAPITALS, 'u'),
    SYMBOL,
    new RegExp(`${AT_START}${markWord('not met|not done|unmet|fail', PASS_WORDS)}`, 'iu'),
];
const BEFORE_ID_FORMS = [new RegExp(`${AT_START}${CAPITALS}`, 'u'), SYMBOL];
/** `line` is the one that starts with the criterion's id, and `rest` all that follows the id. */
function markOf(line, rest) {
    const match = MARK_FORMS.map((form) => form.exec(rest)).find(Boolean) ??
        BEFORE_ID_FORMS.map((form) => form.exec(line)).find(Boolean);
    if (match)
        return match[1] ? 'fail' : 'pass';
    return /^\[x\]/i.test(line) ? 'pass' : 'none';
}
const PLACE = /^(.{1,500}?)(?::L?|#L)(\d{1,9})(?:$|[-–:.L])/;
const SPELLED_LINE = /(?<=\.\w{1,10})`?(?:,? \(?(?:lines? |L)|: (?=\d+(?:$|[-–.,;)])))(?=\d)/g;
const LINE_FIRST = /\blines? (\d{1,9})(?:[-–]\d{1,9})? (?:of|in) `?([\w./-]{1,500}\w)`?/g;
const PERMALINK = /^https?:\/\/[^/]+\/[^/]+\/[^/]+\/blob\/[^/]+\//;
const MAX_CITATIONS = 20;
/** A code span or quoted text may hold a path with spaces or brackets, so it is tried whole as well as by word. */
function citationsIn(written) {
    const text = written
        .replace(SPELLED_LINE, ':')
        .replace(LINE_FIRST, '$2:$1')
        .replace(/`(?=:\d)/g, '');
    const spans = [...text.matchAll(/`([^`]+)`|"([^"]+)"/g)].map(([, span, quoted]) => span ?? quoted ?? '');
    const words = text
        .split(/[\s`"',;|<>*]+|\]\(/)
        .map((word) => word.replace(/^[([]+/, '').replace(/[)\]]{1,3}[.:]?$/, ''));
    const places = [...spans, ...words].flatMap((word) => {
        const [, place, line] = PLACE.exec(word) ?? [];
        const path = place?.replace(PERMALINK, '');
        return path && /\p{L}/u.test(path) && !path.includes('://') ? [{ path, line: Number(line) }] : [];
    });
    return [...new Map(places.map((place) => [`${place.path}:${place.line}`, place])).values()].slice(0, MAX_CITATIONS);
}

;// CONCATENATED MODULE: ./build/contract/marks.js



const BEFORE_ID = /^(?:(?:[-*+]|\d{1,3}[.)]) +|\| *)?(?:[✅✓✔❌✗✘]\uFE0F? *)?(?:\W{0,3}(?:PASS|FAIL)(?:ED)?\W{1,5})?/u;
const OFFERS_EVIDENCE = /^\W{0,4}(?:evidence|proof|where|location)\W{0,4}:/i;
const NEXT_ON_LINE = /[,;.·] (?=[A-Z]{1,8}-?\d{1,4}:? (?:PASS|FAIL))/;
/** A block's lines, and the parts of a line such as `C1 PASS a.js:1, C2 FAIL`. */
function statementsOf(block) {
    return (0,contract_blocks/* linesOf */.D)(block).flatMap(({ text, line }) => text.split(NEXT_ON_LINE).map((part) => ({ text: part, line })));
}
/** Whether a block goes on with an entry. One that is a paragraph takes in a list, or a paragraph that offers evidence. */
function continues({ block: opening }, { type, depth, text }) {
    if (type === 'heading')
        return false;
    if (opening.type === 'heading')
        return true;
    if (opening.depth === 0 && depth === 0)
        return opening.type === 'paragraph' && OFFERS_EVIDENCE.test(text);
    return depth > opening.depth - Number(type !== 'item');
}
function entriesOf(blocks, keys) {
    const entries = [];
    let open;
    for (const block of blocks) {
        if (open && !continues(open, block))
            open = undefined;
        for (const { text, line } of statementsOf(block)) {
            const named = (0,criterion_id/* leadingId */.OI)(text.replace(BEFORE_ID, ''));
            if (named && keys.has((0,criterion_id/* idKey */.T4)(named.id))) {
                open = { key: (0,criterion_id/* idKey */.T4)(named.id), first: text, rest: named.rest, line, block };
                entries.push(open);
            }
            else if (open) {
                open.rest += ` ${text}`;
            }
        }
    }
    return entries;
}
function claimsIn({ text, origin }, criteria) {
    const blocks = (0,contract_blocks/* blocksOf */.S)(text).filter(({ quoted }) => !quoted);
    const claims = entriesOf(blocks, new Set(criteria.keys())).map(({ key, first, rest, line, block }) => {
        const claim = {
            kind: 'criterion',
            subject: criteria.get(key)?.id ?? key,
            text: first,
            line,
            origin,
            firm: true,
            mark: markOf(first, rest),
            citations: citationsIn(rest),
        };
        return { claim, isCode: block.type === 'code' };
    });
    const marked = claims.filter(({ claim }) => claim.mark !== 'none');
    // Lines in a code block are an example or a log, unless the report has no others.
    const own = marked.filter(({ isCode }) => !isCode);
    return (own.length > 0 ? own : marked).map(({ claim }) => claim);
}
/** Reads the report's line for each criterion. A FAIL anywhere outranks a PASS. */
function readMarks(criteria, texts) {
    const byKey = new Map(criteria.map((criterion) => [(0,criterion_id/* idKey */.T4)(criterion.id), criterion]));
    const ordered = texts.toSorted((one, other) => Number(other.path !== null) - Number(one.path !== null));
    const found = new Map();
    const sources = new Set();
    for (const text of ordered) {
        for (const claim of claimsIn(text, byKey)) {
            const earlier = found.get(claim.subject);
            if (earlier === undefined || (earlier.mark === 'pass' && claim.mark === 'fail')) {
                found.set(claim.subject, claim);
                sources.add(text);
            }
            else if (earlier.citations.length < MAX_CITATIONS) {
                earlier.citations.push(...claim.citations);
            }
        }
    }
    const origin = ordered[0]?.origin ?? 'text';
    const claims = criteria.map(({ id, text }) => {
        const said = { kind: 'criterion', subject: id, text: `${id} ${text}`, line: 1, origin, firm: true };
        return found.get(id) ?? { ...said, mark: 'none', citations: [] };
    });
    return { claims, sources: [...sources] };
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/change/entry.js
var entry = __webpack_require__(7884);
// EXTERNAL MODULE: ./build/change/snapshot.js + 1 modules
var snapshot = __webpack_require__(8800);
// EXTERNAL MODULE: ./build/text/decode-text.js
var decode_text = __webpack_require__(9021);
;// CONCATENATED MODULE: ./build/contract/document.js



function withLineFeeds(text) {
    return text.replace(/\r\n?/g, '\n');
}
/** Null for a binary or oversized file. The hash is of the bytes with LF line ends, so it equals `sha256sum`'s. */
function documentOf(bytes) {
    if (bytes.length > limits/* MAX_TEXT_BYTES */.$D || (0,decode_text/* isBinary */.Go)(bytes))
        return null;
    const text = withLineFeeds((0,decode_text/* decodeText */.g7)(bytes));
    // UTF-16 has no single-byte line ends to convert, so its text is hashed as UTF-8.
    const hashed = bytes.includes(0) ? text : Buffer.from(withLineFeeds(bytes.toString('latin1')), 'latin1');
    return { text, hash: (0,digest/* sha256 */.s)(hashed) };
}

;// CONCATENATED MODULE: ./build/contract/versions.js






/** Leaves out what is no plain text file. */
async function documentsAt(snapshot, paths) {
    const entries = await snapshot.entries(paths);
    const files = await snapshot.bytes(paths.filter((path) => entries.get(path)?.mode !== entry/* MODE */.g.symlink));
    return new Map([...files].flatMap(([path, bytes]) => {
        const document = documentOf(bytes);
        return document ? [[path, document]] : [];
    }));
}
async function documentAt(snapshot, path) {
    return (await documentsAt(snapshot, [path])).get(path) ?? null;
}
function documentOnDisk(file) {
    const stats = (0,external_node_fs_.existsSync)(file) ? (0,external_node_fs_.lstatSync)(file) : null;
    return stats?.isFile() && stats.size <= limits/* MAX_TEXT_BYTES */.$D ? documentOf((0,external_node_fs_.readFileSync)(file)) : null;
}
async function versionsAt(comparison, path) {
    const { files } = await comparison.change();
    const isTouched = files.some((file) => file.path === path || file.oldPath === path);
    const onBase = await documentAt(comparison.baseTip, path);
    // A branch that leaves the file alone gets the base branch's version when it is merged, however old its own is.
    if (isTouched)
        return { path, onBase, current: await documentAt(comparison.head, path) };
    const { root } = comparison.repository;
    const mayBeIgnored = onBase === null && root !== null && (await comparison.head.entries([path])).get(path) === null;
    return { path, onBase, current: mayBeIgnored ? documentOnDisk((0,external_node_path_.join)(root, path)) : onBase };
}
function pathFromRoot(root, file) {
    if (root === null || !(0,external_node_fs_.existsSync)((0,external_node_path_.dirname)(file)))
        return null;
    const real = (0,external_node_path_.join)(external_node_fs_.realpathSync.native((0,external_node_path_.dirname)(file)), (0,external_node_path_.basename)(file));
    const path = (0,external_node_path_.relative)(external_node_fs_.realpathSync.native(root), real).split(external_node_path_.sep).join('/');
    return !(0,external_node_path_.isAbsolute)(path) && (0,snapshot/* isRepositoryPath */.o)(path) ? path : null;
}
/** `given` is read from the repository's root first, and then as a path on this machine. */
async function findVersions(comparison, given) {
    const path = external_node_path_.posix.normalize(given.replaceAll('\\', '/'));
    const fromRoot = (0,snapshot/* isRepositoryPath */.o)(path) && !(0,external_node_path_.isAbsolute)(given) ? await versionsAt(comparison, path) : null;
    const file = (0,external_node_path_.resolve)(given);
    if (fromRoot && (fromRoot.onBase || fromRoot.current || !(0,external_node_fs_.existsSync)(file)))
        return fromRoot;
    const inside = pathFromRoot(comparison.repository.root, file);
    return inside === null ? { path: file, onBase: null, current: documentOnDisk(file) } : versionsAt(comparison, inside);
}

;// CONCATENATED MODULE: ./build/contract/resolve.js










function pinnedHash({ contractHash }) {
    if (contractHash === null)
        return null;
    const [hash] = (0,breach/* hashesIn */.Gl)(contractHash);
    if (hash !== undefined)
        return hash;
    throw new errors/* CannotRunError */.F3('`contract-hash` must be 64 hexadecimal digits. `claimcheck contract lock` prints them.');
}
function noContractAt(path) {
    return new errors/* CannotRunError */.F3(`There is no contract at ${(0,phrases/* code */.aY)(path)}. It must be a plain text file of at most ${(0,limits/* inMegabytes */.BD)(limits/* MAX_TEXT_BYTES */.$D)}. ` +
        'Name it with --contract, or start one with `claimcheck contract template`.');
}
function refuseFaults(path, faults) {
    if (faults.length > 0)
        throw new errors/* CannotRunError */.F3(`${(0,phrases/* code */.aY)(path)} is not a usable contract. ${faults.slice(0, 3).join(' ')}`);
}
/** The file that is meant, and the local lock on it. A locked file is the contract without being named again. */
async function locate({ comparison, settings, }) {
    const all = readLocks(comparison.repository);
    const binding = all.length === 0 ? [] : locksOf(all, await (0,branch/* branchOf */.W)(comparison));
    const usual = settings.contract === null ? await versionsAt(comparison, contract/* DEFAULT_CONTRACT_PATH */.F) : null;
    const isUsualOnBase = usual?.onBase && (0,contract_form/* readForm */.v)(usual.onBase.text).isEvident;
    const given = settings.contract ?? (isUsualOnBase ? undefined : binding[0]?.path);
    const versions = given === undefined && usual ? usual : await findVersions(comparison, given ?? '');
    const local = binding.find(({ path }) => path === versions.path) ??
        all.find(({ path, hash }) => path === versions.path && hash === versions.current?.hash);
    return { ...versions, local };
}
/** The one contract that the settings, `CONTRACT.md` or a local lock name. Null if there is none. */
async function resolveContract(search) {
    const { settings, texts } = search;
    const pinned = pinnedHash(settings);
    const { path, local, current, onBase: baseFile } = await locate(search);
    const isNamed = settings.contract !== null || pinned !== null || local !== undefined;
    const isQuoted = ({ hash }) => texts.some(({ text }) => (0,breach/* hashesIn */.Gl)(text).includes(hash));
    const isLeanedOn = (file) => isQuoted(file) || readMarks((0,contract_form/* readForm */.v)(file.text).criteria, texts).sources.length > 0;
    const isMeant = baseFile && (isNamed || (0,contract_form/* readForm */.v)(baseFile.text).isEvident || isLeanedOn(baseFile));
    const onBase = isMeant ? baseFile : null;
    // The author can run `contract lock` too, so a local lock never outranks the base branch.
    let lock = null;
    if (pinned !== null)
        lock = { by: 'hash', hash: pinned };
    else if (onBase)
        lock = { by: 'base', hash: onBase.hash };
    else if (local)
        lock = { by: 'local', hash: local.hash };
    const locked = [onBase, current, local].find((file) => file && file.hash === lock?.hash);
    const governing = locked ?? onBase ?? current;
    if (!governing) {
        const isUnreadable = baseFile === null && (await search.comparison.baseTip.entries([path])).get(path);
        const hasHash = texts.some(({ text }) => (0,breach/* hashesIn */.Gl)(text).length > 0);
        if (isNamed || (isUnreadable && hasHash))
            throw noContractAt(path);
        return null;
    }
    const { criteria, conditions, deliverable, faults } = (0,contract_form/* readForm */.v)(governing.text);
    // A change may propose a contract for later work, as long as its report does not lean on it.
    if (lock === null && !isNamed && !(criteria.length > 0 && isLeanedOn(governing)))
        return null;
    if (locked)
        refuseFaults(path, faults);
    const { text, hash } = governing;
    const mayRunCommands = locked !== undefined && [onBase?.hash, local?.hash].includes(hash);
    const fileHash = current?.hash ?? null;
    return { source: 'file', path, text, hash, lock, fileHash, mayRunCommands, criteria, conditions, deliverable };
}

// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(4006);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
// EXTERNAL MODULE: ./build/change/git.js
var git = __webpack_require__(244);
;// CONCATENATED MODULE: ./build/contract/task-files.js






const BINDING_LINE = /^[-*_ ]{0,4}(branch|pull request|issue)[*_]{0,2}:[*_]{0,2}(.+)$/gim;
const NUMBER = /^(?:#|https?:\S+\/)?(\d+)$/;
function isTaskPath(path) {
    return path.startsWith(`${contract/* TASK_CONTRACTS */.g}/`) && /\.md$/i.test(path) && !/\/readme\.md$/i.test(path);
}
/** From lines such as `Branch: fix/login`. Unless they name a branch or pull request, the file's name is the branch's. */
function bindingOf(path, text) {
    const lines = [...text.replace(/<!--[\s\S]*?(?:-->|$)/g, '').matchAll(BINDING_LINE)];
    const values = (name) => lines
        .filter(([, key]) => key?.toLowerCase() === name)
        .flatMap(([, , list = '']) => list.split(',').map((value) => value.replaceAll('`', '').trim().replace(/\.$/, '')))
        .filter((value) => /^\S+$/.test(value));
    const numbers = (name) => values(name)
        .flatMap((value) => NUMBER.exec(value)?.[1] ?? [])
        .map(Number);
    const binding = { branches: values('branch'), pullRequests: numbers('pull request'), issues: numbers('issue') };
    const isSaid = binding.branches.length + binding.pullRequests.length > 0;
    return isSaid ? binding : { ...binding, branches: [path.slice(contract/* TASK_CONTRACTS */.g.length + 1, -'.md'.length)] };
}
function bindsBranch({ branches }, branch) {
    return branches.some((pattern) => pattern === branch || picomatch_default().isMatch(branch, pattern));
}
/** The branch that is checked out. For a commit, as other CI systems check one out, every branch that ends there. */
async function branchesOf(comparison) {
    const { repository, base, headCommit, checkedOut } = comparison;
    const commit = headCommit ?? checkedOut ?? base.id;
    const own = commit === checkedOut ? await (0,branch/* branchOf */.W)(comparison) : null;
    const list = ['for-each-ref', '--format=%(refname)', `--points-at=${commit}`, 'refs/heads', 'refs/remotes'];
    const refs = own ?? (commit === base.id ? '' : (await (0,git/* tryGit */.Ii)(repository.git, list)).stdout);
    return refs.split('\n').filter(Boolean).map(branch/* shortName */.E);
}
function bindingPhrase({ branches, pullRequests, issues }) {
    return [
        ...branches.map((branch) => `the branch \`${branch}\``),
        ...pullRequests.map((number) => `pull request ${number}`),
        ...issues.map((number) => `the pull request that closes issue ${number}`),
    ].join(' or ');
}
async function readTaskFiles(baseTip) {
    if (!(await baseTip.entries([contract/* TASK_CONTRACTS */.g])).get(contract/* TASK_CONTRACTS */.g))
        return [];
    const documents = await documentsAt(baseTip, (await baseTip.tree()).paths.filter(isTaskPath));
    return [...documents].flatMap(([path, document]) => {
        const { criteria, deliverable } = (0,contract_form/* readForm */.v)(document.text);
        return criteria.length === 0 ? [] : { path, ...document, deliverable, ...bindingOf(path, document.text) };
    });
}

;// CONCATENATED MODULE: ./build/contract/choose.js
// Which of the contracts in force binds this change. All that decides it is on the base branch, in GitHub's records or
// in our history. What the report says can only add to what binds it.








function isQuoted({ texts }, { hash }) {
    return texts.some(({ text }) => (0,breach/* hashesIn */.Gl)(text).includes(hash));
}
async function bindingFiles(choice, files, issues) {
    const { task, comparison, bound } = choice;
    if (files.length === 0)
        return [];
    const branches = task ? [task.branch ?? []].flat() : await branchesOf(comparison);
    // Outside a pull request its number and its issues are unknown, so there the report may name such a contract.
    const mayBind = (file) => branches.length === 0 || file.pullRequests.length + file.issues.length > 0;
    const bindsByBranch = (file) => branches.some((branch) => bindsBranch(file, branch));
    const binds = (file) => task
        ? file.pullRequests.includes(task.pullRequest) || issues.some(({ number }) => file.issues.includes(number))
        : mayBind(file) && isQuoted(choice, file);
    return [
        ...files.filter(({ path }) => path === bound?.path),
        ...files.filter((file) => file.path !== bound?.path && (bindsByBranch(file) || binds(file))),
    ];
}
async function fileContract({ comparison }, { path, text, hash }) {
    const { criteria, conditions, deliverable, faults } = (0,contract_form/* readForm */.v)(text);
    refuseFaults(path, faults);
    const fileHash = (await versionsAt(comparison, path)).current?.hash ?? null;
    const lock = { by: 'base', hash };
    return { path, text, hash, source: 'task', lock, fileHash, mayRunCommands: true, criteria, conditions, deliverable };
}
/** A change may add a contract for later work, but may neither touch nor lean on one that is in force for other work. */
function trespasses(choice, others, own) {
    const touched = new Set(choice.change.files.flatMap(({ path, oldPath }) => [path, oldPath]));
    return others.flatMap((file) => {
        const other = `${(0,phrases/* code */.aY)(file.path)}, which is the contract of ${bindingPhrase(file)}`;
        if (touched.has(file.path))
            return `The change edits or removes ${other}. Restore it.`;
        return isQuoted(choice, file) && file.hash !== own?.hash
            ? `The report carries the hash of ${other}, and not of this change.`
            : [];
    });
}
/** The author names the branch, so work that bypasses its contract, or takes another's, must at least show. */
function bypassNotices({ change }, others, own) {
    const changed = change.files.map(({ path }) => path);
    const touched = ({ deliverable }) => deliverable.flatMap((written) => (0,contract_deliverable/* matching */.w)(written, changed));
    const owned = new Set(own ? touched(own) : []);
    const near = others.filter((file) => touched(file).some((path) => !owned.has(path))).map(({ path }) => path);
    const unbound = `No contract binds this change, and the base branch holds ${(0,phrases/* counted */.hS)(others.length, 'contract')} for other work.`;
    const overlap = `This change touches the deliverable of ${(0,phrases/* codeList */.E5)(near)}, and is not bound by that.`;
    if (near.length > 0)
        return [{ message: overlap, prominent: true }];
    return own === null && others.length > 0 ? [{ message: unbound, prominent: false }] : [];
}
function fromIssues({ settings, bound }, issues) {
    return (settings.issueContracts ? issues : []).flatMap((issue) => {
        const contract = issueContract(issue);
        if (contract === null)
            return [];
        const isAsFirstSeen = contract.path === bound?.path && contract.hash === bound.hash;
        if (issue.isOutsiders && contract.path !== bound?.path)
            return [];
        return { contract, breach: isAsFirstSeen ? null : issueBreach(issue, settings.allowSelfOverride) };
    });
}
/** What shows that a pull request has left the issue that bound it. A file on the base may take the issue's place. */
function desertion({ settings, bound }, issues, contract) {
    if (!settings.issueContracts || !bound?.path.startsWith('#') || bound.path === contract?.path)
        return [];
    if (contract?.source === 'task' && issues.some(({ number }) => issuePath(number) === bound.path))
        return [];
    return [
        `The criteria of issue ${bound.path.slice(1)} bound this pull request. It no longer closes that issue, or they were taken out.`,
    ];
}
/** Why an issue that might have been the contract is none. */
function issueRemarks({ settings }, issues) {
    return (settings.issueContracts ? issues : []).flatMap((issue) => {
        const { number, isLate, isAuthorsOwn } = issue;
        if (issueContract(issue) !== null)
            return `The criteria of issue ${number} are no contract, since someone without write access wrote or edited them.`;
        return isLate && isAuthorsOwn
            ? `Issue ${number} has no criteria, and the author wrote or edited it after the work began.`
            : [];
    });
}
/** What happened to a task's file since the work began. It is no proof of tampering, but a person should know. */
async function fileRemarks({ comparison, bound }, files, contract) {
    if (bound && isTaskPath(bound.path) && !files.some(({ path }) => path === bound.path))
        return [`${(0,phrases/* code */.aY)(bound.path)} bound this pull request, and the base branch no longer holds it.`];
    if (contract?.source !== 'task')
        return [];
    const { path, hash } = contract;
    const first = path === bound?.path ? bound : (await documentsAt(comparison.base, [path])).get(path);
    return first && first.hash !== hash
        ? [`${(0,phrases/* code */.aY)(path)} was edited on the base branch after the work began. Any earlier approval is void.`]
        : [];
}
async function chooseContract(choice) {
    const { comparison, settings, task, bound } = choice;
    const [single, files] = await Promise.all([resolveContract(choice), readTaskFiles(comparison.baseTip)]);
    const needsIssues = settings.issueContracts || files.some(({ issues }) => issues.length > 0);
    const issues = task && needsIssues ? await task.issues() : [];
    const binding = await bindingFiles(choice, files, issues);
    const byIssue = fromIssues(choice, issues).filter(({ contract }) => !binding.some((file) => file.issues.map(issuePath).includes(contract.path)));
    const candidates = [
        ...(await Promise.all(binding.map((file) => fileContract(choice, file)))),
        ...byIssue.map(({ contract }) => contract),
    ];
    // A contract for every change outranks a task's, so that no name of a branch escapes it. The author's own locks do not.
    const isGeneral = single?.lock?.by === 'base' || single?.lock?.by === 'hash';
    const contract = isGeneral ? single : (candidates[0] ?? single);
    const rivals = candidates.map(({ path }) => path).filter((path) => path !== contract?.path);
    const others = files.filter(({ path }) => path !== contract?.path && (isGeneral || !rivals.includes(path)));
    const disputes = [
        ...(!isGeneral && rivals.length > 0
            ? [
                `${(0,phrases/* codeList */.E5)(candidates.map(({ path }) => path))} all bind this change, which can fulfil only one. Split the work.`,
            ]
            : []),
        ...byIssue.flatMap((one) => (one.contract === contract && one.breach) || []),
        ...(isGeneral ? [] : desertion(choice, issues, contract)),
    ];
    const breaches = [
        ...disputes,
        ...trespasses(choice, others, contract),
        ...(contract === null && settings.requireContract
            ? ['No contract binds this change, and `require-contract` is set.']
            : []),
    ];
    const remarks = [
        ...(isGeneral && rivals.length > 0
            ? [`${(0,phrases/* code */.aY)(single.path)} binds every change, so ${(0,phrases/* codeList */.E5)(rivals)} was not applied.`]
            : []),
        ...(contract === null ? issueRemarks(choice, issues) : []),
        ...(await fileRemarks(choice, files, contract)),
    ];
    const notices = [
        ...(isGeneral ? [] : bypassNotices(choice, others, contract)),
        ...remarks.map((message) => ({ message, prominent: true })),
    ];
    const isSound = contract !== null && contract.source !== 'file' && disputes.length === 0;
    return {
        contract,
        breaches,
        notices,
        bound: isSound && bound?.path !== contract.path ? { path: contract.path, hash: contract.hash } : bound,
    };
}

// EXTERNAL MODULE: ./build/change/checkout.js
var checkout = __webpack_require__(134);
// EXTERNAL MODULE: ./build/commands/command.js + 4 modules
var commands_command = __webpack_require__(7147);
;// CONCATENATED MODULE: ./build/contract/criterion-runs.js


async function workplace({ comparison, forbidden }) {
    if (forbidden !== null)
        return { why: forbidden };
    const { repository, headCommit } = comparison;
    const { root } = repository;
    if (root !== null && (headCommit === null || (0,checkout/* holdsHead */.ZF)(await (0,checkout/* findCheckout */.I8)(root), headCommit)))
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

// EXTERNAL MODULE: ./build/syntax/script-language.js
var script_language = __webpack_require__(8167);
;// CONCATENATED MODULE: ./build/contract/scripts/index.js

const PARSERS = {
    javascript: async () => (await Promise.all(/* import() */[__webpack_require__.e(429), __webpack_require__.e(630)]).then(__webpack_require__.bind(__webpack_require__, 4630))).parseJavaScript,
    json: async () => (await Promise.all(/* import() */[__webpack_require__.e(547), __webpack_require__.e(895)]).then(__webpack_require__.bind(__webpack_require__, 3895))).parseJson,
    python: async () => (await __webpack_require__.e(/* import() */ 15).then(__webpack_require__.bind(__webpack_require__, 4015))).parsePython,
    shell: async () => (await __webpack_require__.e(/* import() */ 500).then(__webpack_require__.bind(__webpack_require__, 7119))).parseShell,
    yaml: async () => (await __webpack_require__.e(/* import() */ 814).then(__webpack_require__.bind(__webpack_require__, 6814))).parseYaml,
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
var federation = __webpack_require__(2119);
// EXTERNAL MODULE: ./build/review/backends/index.js
var backends = __webpack_require__(4516);
// EXTERNAL MODULE: ./build/text/once.js
var once = __webpack_require__(8630);
// EXTERNAL MODULE: ./build/gate/no-contract.js
var no_contract = __webpack_require__(775);
// EXTERNAL MODULE: ./build/gate/providers.js
var providers = __webpack_require__(2553);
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
    const { contract, breaches, notices, bound } = await chooseContract({
        ...request,
        change: work.change,
        bound: history.bound,
    });
    if (contract === null)
        return (0,no_contract/* withoutContract */.X)(request, breaches, notices);
    const stored = history.review;
    const reviewer = (0,backends/* reviewerOf */.L)(request.settings, request.secrets, request.mayRunCommands);
    const marks = readMarks(contract.criteria, request.texts);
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
        const { reviewWork } = await Promise.all(/* import() */[__webpack_require__.e(685), __webpack_require__.e(193)]).then(__webpack_require__.bind(__webpack_require__, 193));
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


/***/ }),

/***/ 2119:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   federationOf: () => (/* binding */ federationOf),
/* harmony export */   isFederated: () => (/* binding */ isFederated),
/* harmony export */   refuseCommandsBesideToken: () => (/* binding */ refuseCommandsBesideToken)
/* harmony export */ });
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9144);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2761);


const PROVIDERS = {
    anthropic: {
        needed: ['organization', 'rule'],
        optional: ['service-account', 'workspace'],
        audience: 'https://api.anthropic.com',
    },
    openai: { needed: ['provider', 'service-account'], optional: [], audience: 'https://api.openai.com/v1' },
};
/** Whether this job can get a token that the provider accepts. */
function isFederated({ reviewerOidc }) {
    return reviewerOidc.length > 0 && Boolean(process.env.ACTIONS_ID_TOKEN_REQUEST_URL);
}
/** Null unless the settings ask for it, and this job has the permission. */
function federationOf(settings) {
    const { reviewer, reviewerOidc } = settings;
    if (reviewerOidc.length === 0)
        return null;
    const provider = PROVIDERS[reviewer ?? ''];
    if (provider === undefined)
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CannotRunError */ .F3('`reviewer-oidc` needs `reviewer` to be anthropic or openai.');
    const { needed, optional, audience } = provider;
    const given = Object.fromEntries(reviewerOidc.map((entry) => entry.split(/=(.*)/, 2).map((part) => part.trim())));
    const known = [...needed, ...optional, 'audience'];
    if (needed.some((name) => !given[name]) || Object.keys(given).some((name) => !known.includes(name) || !given[name])) {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CannotRunError */ .F3(`For ${reviewer}, \`reviewer-oidc\` lists NAME=VALUE for ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .codeList */ .E5)(needed)}, and may for ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .codeList */ .E5)([...optional, 'audience'])}.`);
    }
    return isFederated(settings) ? { audience, ...given } : null;
}
/** Leaving the job's variables out of a command's environment is not enough: it could read them from our process. */
function refuseCommandsBesideToken(settings) {
    const { testCommand, lintCommand, typecheckCommand, buildCommand, reviewerCommand, commands } = settings;
    const hasCommand = [testCommand, lintCommand, typecheckCommand, buildCommand, reviewerCommand, ...commands].some(Boolean);
    if (hasCommand && isFederated(settings)) {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CannotRunError */ .F3("With `reviewer-oidc` no command may run in this job, since the pull request's code could take the job's token. " +
            'Run the commands in another job, whose results claimcheck reads, or give `reviewer-api-key` instead.');
    }
}


/***/ }),

/***/ 4516:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ reviewerOf),
/* harmony export */   n: () => (/* binding */ editedReviewer)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _state_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5661);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9144);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2761);
/* harmony import */ var _federation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2119);





const APIS = {
    anthropic: { keyVariable: 'ANTHROPIC_API_KEY', load: () => Promise.all(/* import() */[__webpack_require__.e(560), __webpack_require__.e(620)]).then(__webpack_require__.bind(__webpack_require__, 4620)) },
    openai: { keyVariable: 'OPENAI_API_KEY', load: () => Promise.all(/* import() */[__webpack_require__.e(674), __webpack_require__.e(236)]).then(__webpack_require__.bind(__webpack_require__, 4236)) },
    'openai-compatible': { keyVariable: null, load: () => Promise.all(/* import() */[__webpack_require__.e(674), __webpack_require__.e(226)]).then(__webpack_require__.bind(__webpack_require__, 9226)) },
};
const SCRIPT = /\.(?:[cm]?[jt]s|py|rb|sh|ps1)$/i;
/** The program, and the script that it is given. Other arguments may hold a key. */
function programOf(command) {
    const words = command.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
    const names = words.filter((word) => !word.includes('=')).map((word) => node_path__WEBPACK_IMPORTED_MODULE_0__.win32.basename(word.replace(/["']/g, '')));
    const [program = 'reviewer-command', script = ''] = names;
    return SCRIPT.test(script) ? `${program} ${script}` : program;
}
/** Says which file of `reviewer-command` the change edits. It could otherwise supply the program that approves it. */
function editedReviewer({ reviewerCommand }, { files }) {
    const words = new Set(reviewerCommand
        ?.replaceAll('\\', '/')
        .split(/[\s"'=;|&<>()]+/)
        .map((word) => word.replace(/^\.\//, '')));
    const edited = files.find(({ path, status }) => status !== 'added' && words.has(path));
    return edited ? `the change edits ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(edited.path)}, which \`reviewer-command\` uses.` : null;
}
function commandReviewer(command, { reviewerModel }, secrets, mayRunCommands) {
    const model = /(?:--model[ =]|(?<!python[\d.]{0,4}) -m )["']?([\w.:/-]+)/.exec(command)?.[1] ?? reviewerModel;
    return {
        name: model ? `${programOf(command)} (${model})` : programOf(command),
        identity: (0,_state_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .o)('command', command),
        model,
        hasTools: false,
        obstacle: mayRunCommands
            ? null
            : '`reviewer-command` is not run here, where no code of the pull request may run. Use an API reviewer.',
        open: async (setting) => (await __webpack_require__.e(/* import() */ 89).then(__webpack_require__.bind(__webpack_require__, 2089))).openChat(command, secrets, setting),
    };
}
function apiReviewer(api, settings, secrets) {
    const { reviewerModel: model, reviewerUrl: url } = settings;
    const { keyVariable, load } = APIS[api];
    if (model === null)
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CannotRunError */ .F3(`The ${api} reviewer needs a model. Set \`reviewer-model\`.`);
    if (url === null ? keyVariable === null : !(URL.canParse(url) && /^https?:\/\//i.test(url))) {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CannotRunError */ .F3(`Set \`reviewer-url\` to the web address of the ${api} server, such as http://localhost:11434/v1.`);
    }
    // The SDK insists on a key, and without one would send OpenAI's from the environment to this other server.
    const apiKey = secrets.reviewerApiKey ?? (keyVariable === null ? 'none' : (process.env[keyVariable] ?? ''));
    const federation = (0,_federation_js__WEBPACK_IMPORTED_MODULE_2__.federationOf)(settings);
    const remedy = settings.reviewerOidc.length > 0 ? 'Give the job the permission `id-token: write`, or give' : 'Give';
    const noKey = `There is no API key. ${remedy} the input \`reviewer-api-key\`, or set \`CLAIMCHECK_REVIEWER_API_KEY\` or ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(keyVariable ?? '')}. A fork's pull request gets no secrets.`;
    return {
        name: model,
        identity: (0,_state_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .o)(api, model, url),
        model,
        hasTools: true,
        obstacle: apiKey === '' && federation === null ? noKey : null,
        open: async (setting) => (await load()).openChat({ model, apiKey, federation, url }, setting),
    };
}
/** Null if the settings name no reviewer. A command outranks an API. */
function reviewerOf(settings, secrets, mayRunCommands) {
    if (settings.reviewerCommand !== null)
        return commandReviewer(settings.reviewerCommand, settings, secrets, mayRunCommands);
    if (settings.reviewer !== null)
        return apiReviewer(settings.reviewer, settings, secrets);
    if (settings.reviewerModel === null && settings.reviewerUrl === null)
        return null;
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CannotRunError */ .F3(`\`reviewer-model\` and \`reviewer-url\` need \`reviewer\`. Set it to one of ${Object.keys(APIS).join(', ')}.`);
}


/***/ }),

/***/ 5661:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ digestOf),
/* harmony export */   s: () => (/* binding */ sha256)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

function sha256(content) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(content).digest('hex');
}
/** A digest of any JSON value. */
function digestOf(...parts) {
    return sha256(JSON.stringify(parts));
}


/***/ }),

/***/ 3463:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jq: () => (/* binding */ writeState),
/* harmony export */   un: () => (/* binding */ readState)
/* harmony export */ });
/* unused harmony export readDisposableState */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4343);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3759);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4196);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9144);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2761);





const newerSchema = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ version: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().check(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* ._gt */ .Tx(1)) });
/** Undefined if the file is absent, and null if it holds no JSON. */
function readJson(file) {
    try {
        return JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8'));
    }
    catch (error) {
        if ((0,_text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .codeOf */ .$N)(error) === 'ENOENT')
            return undefined;
        if (error instanceof SyntaxError)
            return null;
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CannotRunError */ .F3(`Cannot read ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(file)}: ${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
    }
}
function parsed(file, stored, schema) {
    if (!newerSchema.safeParse(stored).success)
        return zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .safeParse */ .xL(schema, stored).data ?? null;
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CannotRunError */ .F3(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(file)} was written by a newer claimcheck. Upgrade claimcheck, or delete the file.`);
}
/** A versioned JSON file of ours whose loss would loosen the gate, so that damage is an error. Null if there is none. */
function readState(file, schema) {
    const stored = readJson(file);
    const state = parsed(file, stored, schema);
    if (state !== null || stored === undefined)
        return state;
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CannotRunError */ .F3(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(file)} is damaged. Delete it to start afresh.`);
}
/** As `readState`, for a file that can be done without: a damaged one reads as none. */
function readDisposableState(file, schema) {
    return parsed(file, readJson(file), schema);
}
/** Replaces the file in one step, so that a run that is cut off leaves the old content. */
function writeState(file, state) {
    const draft = `${file}.${process.pid}`;
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(draft, `${JSON.stringify(state, null, 2)}\n`);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(draft, file);
    }
    catch (error) {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CannotRunError */ .F3(`Cannot write ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(file)}: ${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}. Make its folder writable.`);
    }
}


/***/ })

};
;