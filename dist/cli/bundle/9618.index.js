"use strict";
exports.id = 9618;
exports.ids = [9618];
exports.modules = {

/***/ 60244:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EO: () => (/* binding */ runGit),
/* harmony export */   Ii: () => (/* binding */ tryGit),
/* harmony export */   V0: () => (/* binding */ records),
/* harmony export */   Zm: () => (/* binding */ commandLines),
/* harmony export */   t1: () => (/* binding */ streamGit),
/* harmony export */   tv: () => (/* binding */ gitFailure),
/* harmony export */   tw: () => (/* binding */ configured),
/* harmony export */   uM: () => (/* binding */ gitIn),
/* harmony export */   uQ: () => (/* binding */ extended)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _text_decode_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89021);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59144);
/* harmony import */ var _text_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79163);





// The repository under test must not be able to start a program or hide a change through its configuration.
const INERT_CONFIG = [
    `core.hooksPath=${node_os__WEBPACK_IMPORTED_MODULE_1__.devNull}`,
    'core.fsmonitor=false',
    'core.quotePath=false',
    `core.bigFileThreshold=${_text_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_FILE_BYTES */ .gZ}`,
    'gc.auto=0',
    'maintenance.auto=false',
];
// Git sets these for its own hooks; inherited, they would point us at another repository or reshape the output.
const INHERITED = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|PREFIX|EXTERNAL_DIFF|DIFF_OPTS|\w+_PATHSPECS)$|^INPUT_/;
function gitIn(directory) {
    const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name)));
    return {
        directory,
        config: INERT_CONFIG,
        env: {
            ...env,
            LC_ALL: 'C',
            GIT_ALLOW_PROTOCOL: '',
            GIT_GRAFT_FILE: '',
            GIT_NO_LAZY_FETCH: '1',
            GIT_NO_REPLACE_OBJECTS: '1',
            GIT_OPTIONAL_LOCKS: '0',
            GIT_TERMINAL_PROMPT: '0',
        },
    };
}
function extended(git, more) {
    return {
        directory: more.directory ?? git.directory,
        config: [...git.config, ...(more.config ?? [])],
        env: { ...git.env, ...more.env },
    };
}
/** Configures git through its environment, which no process list shows and which takes any key. */
function configured(git, entries) {
    const first = Number(git.env.GIT_CONFIG_COUNT ?? 0);
    const env = { GIT_CONFIG_COUNT: String(first + entries.length) };
    for (const [index, [key, value]] of entries.entries()) {
        env[`GIT_CONFIG_KEY_${first + index}`] = key;
        env[`GIT_CONFIG_VALUE_${first + index}`] = value;
    }
    return extended(git, { env });
}
/** Runs git and hands over its output as it comes. If `onData` throws, git is stopped and the error passed on. */
function streamGit(git, args, { input, onData }) {
    return new Promise((resolve, reject) => {
        const config = git.config.flatMap((pair) => ['-c', pair]);
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('git', ['-C', git.directory, ...config, ...args], {
            env: git.env,
            stdio: [input === undefined ? 'ignore' : 'pipe', 'pipe', 'pipe'],
            windowsHide: true,
        });
        let stderr = '';
        child.stdout?.on('data', (chunk) => {
            try {
                onData(chunk);
            }
            catch (error) {
                child.kill();
                reject(error);
            }
        });
        child.stderr?.on('data', (chunk) => {
            stderr += chunk.toString();
        });
        child.on('error', (error) => {
            const isMissing = (0,_text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .codeOf */ .$N)(error) === 'ENOENT';
            reject(isMissing ? new _text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CannotRunError */ .F3('git was not found. Install git and put it on PATH.') : error);
        });
        child.on('close', (code) => resolve({ code: code ?? 128, stderr }));
        // Git may exit before it has read its input; the exit code then tells why.
        child.stdin?.on('error', () => undefined).end(input);
    });
}
async function tryGit(git, args, input) {
    const chunks = [];
    let size = 0;
    const exit = await streamGit(git, args, {
        input,
        onData(chunk) {
            size += chunk.length;
            if (size > _text_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_PATCH_BYTES */ .QB) {
                throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CannotRunError */ .F3(`The change is larger than ${(0,_text_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .inMegabytes */ .BD)(_text_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_PATCH_BYTES */ .QB)}. Split it up.`);
            }
            chunks.push(chunk);
        },
    });
    return { ...exit, stdout: (0,_text_decode_text_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeLines */ .a9)(Buffer.concat(chunks)) };
}
function gitFailure(command, { stderr, code }) {
    const lines = stderr.trim().split('\n');
    const cause = lines.find((line) => line.startsWith('fatal: ')) ?? lines.at(-1);
    return new _text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CannotRunError */ .F3(`git ${command} failed: ${cause?.replace(/^fatal: /, '') || `exit code ${code}`}`);
}
async function runGit(git, args, input) {
    const exit = await tryGit(git, args, input);
    if (exit.code !== 0)
        throw gitFailure(args[0], exit);
    return exit.stdout;
}
/** The records of `-z` output. */
function records(output) {
    return output === '' ? [] : output.replace(/\0$/, '').split('\0');
}
// Windows allows 32,767 characters for a whole command line.
const MAX_ARGUMENT_CHARACTERS = 24_000;
/** Packs groups of arguments into as few command lines as fit, keeping each group together. */
function commandLines(groups) {
    const lines = [];
    let room = 0;
    for (const group of groups) {
        const size = group.reduce((sum, argument) => sum + argument.length + 3, 0);
        if (size > room) {
            lines.push([]);
            room = MAX_ARGUMENT_CHARACTERS;
        }
        lines.at(-1)?.push(...group);
        room -= size;
    }
    return lines;
}


/***/ }),

/***/ 28746:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J9: () => (/* binding */ resolveCommits),
/* harmony export */   OR: () => (/* binding */ defaultBranch),
/* harmony export */   Ss: () => (/* binding */ resolveRange),
/* harmony export */   h_: () => (/* binding */ openRepository),
/* harmony export */   wu: () => (/* binding */ mergeBase)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59144);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42761);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60244);





async function openRepository(directory) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(directory, { throwIfNoEntry: false })?.isDirectory()) {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CannotRunError */ .F3(`There is no folder ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(directory)}. Give the repository's folder with --repo.`);
    }
    const git = (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .gitIn */ .uM)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(directory));
    // In a bare repository git prints the first two, then fails at the third.
    const asked = ['--path-format=absolute', '--git-dir', '--git-common-dir', '--show-toplevel'];
    const exit = await (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .tryGit */ .Ii)(git, ['rev-parse', ...asked]);
    const [gitDirectory, commonDirectory, root] = exit.stdout.split('\n');
    if (exit.stderr.includes('not a git repository')) {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CannotRunError */ .F3(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(git.directory)} is not in a git repository. Run it in one, or give --repo.`);
    }
    if (gitDirectory?.startsWith('--'))
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CannotRunError */ .F3('This git is too old. Install git 2.31 or later.');
    if (!gitDirectory || !commonDirectory)
        throw (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .gitFailure */ .tv)('rev-parse', exit);
    return {
        git: root ? (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .extended */ .uQ)(git, { directory: root }) : git,
        root: root ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root) : null,
        gitDirectory: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(gitDirectory),
        commonDirectory: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(commonDirectory),
    };
}
/** The commit that each name stands for, or null. Names travel on standard input, so none can pass for an option. */
async function resolveCommits(git, names) {
    const input = names.map((name) => `${name.replace(/[\r\n]/g, ' ')}^{commit}\n`).join('');
    const lines = (await (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .runGit */ .EO)(git, ['cat-file', '--batch-check=%(objectname)'], input)).split('\n');
    return names.map((_, index) => lines[index]?.match(/^[0-9a-f]{40,64}$/)?.[0] ?? null);
}
const USUAL_DEFAULTS = ['remotes/origin/HEAD', 'remotes/origin/main', 'remotes/origin/master'];
/** The remote's default branch, else `main` or `master`, as a full ref name. */
async function defaultBranch(git) {
    const patterns = [...USUAL_DEFAULTS, 'remotes/*/HEAD', 'heads/main', 'heads/master'].map((name) => `refs/${name}`);
    const listing = await (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .runGit */ .EO)(git, ['for-each-ref', '--format=%(refname) %(symref)', ...patterns]);
    const refs = listing.split('\n').map((line) => line.split(' '));
    for (const pattern of patterns) {
        const [before = '', after] = pattern.split('*');
        const found = refs.find(([name]) => (after ? name?.startsWith(before) && name.endsWith(after) : name === before));
        if (found)
            return found[1] || found[0] || null;
    }
    return null;
}
const PLAIN_NAME = /^\w[\w/~^-]*(?:\.[\w/~^-]+)*$/;
/** Settles the usual case in one process. Null for odd names, several merge bases and every fault. */
async function resolveRange({ git, root }, baseName, headName) {
    if (!PLAIN_NAME.test(baseName) || !PLAIN_NAME.test(headName))
        return null;
    const range = `${baseName}^{commit}...${headName}^{commit}`;
    const exit = await (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .tryGit */ .Ii)(git, ['rev-parse', range, ...(root === null ? [] : ['HEAD']), '--']);
    const [, head, baseTip, base, checkedOut = null] = /^(\w+)\n(\w+)\n\^(\w+)\n(?:(\w+)\n)?--/.exec(exit.stdout) ?? [];
    return exit.code === 0 && head && baseTip && base ? { baseTip, base, head, checkedOut } : null;
}
async function mergeBase(git, one, other) {
    if (one === other)
        return one;
    const exit = await (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .tryGit */ .Ii)(git, ['merge-base', one, other]);
    if (exit.code > 1)
        throw (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .gitFailure */ .tv)('merge-base', exit);
    return exit.stdout.trim() || null;
}


/***/ }),

/***/ 49530:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ CHANGE_FLAGS)
/* harmony export */ });
/** The flags that say which change and which report to check. */
const CHANGE_FLAGS = {
    repo: { placeholder: 'DIR', about: 'The repository (default: this folder).' },
    base: { placeholder: 'REF', about: "The base branch (default: the remote's default branch, else main or master)." },
    head: { placeholder: 'REF', about: 'The commit to check (default: the working tree, untracked files included).' },
    report: {
        placeholder: 'FILE',
        about: 'The report, or - for standard input (default: .agent/report.md, then COMPLETION_REPORT.md).',
    },
};


/***/ }),

/***/ 89833:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  D: () => (/* binding */ parseCommandLine)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./build/settings/table.js
var table = __webpack_require__(55041);
// EXTERNAL MODULE: ./build/settings/values.js
var values = __webpack_require__(14455);
;// CONCATENATED MODULE: ./build/settings/texts.js


function givenValue(setting, texts) {
    if (setting.type === 'list')
        return texts;
    return (0,values/* typedValue */.i)(setting, setting.type === 'levels' ? texts.join('\n') : (texts.at(-1) ?? ''));
}
function needsNoValidation({ type }, value) {
    return type === 'list' || (type === 'text' && value !== '') || (type === 'switch' && typeof value === 'boolean');
}
async function settingsFromTexts(texts, place) {
    const given = table/* SETTINGS */.y.flatMap((setting) => {
        const items = texts[setting.key] ?? [];
        return items.length === 0 ? [] : [{ setting, value: givenValue(setting, items) }];
    });
    // Most runs pass only paths and commands, and are spared loading the schema library.
    if (given.every(({ setting, value }) => needsNoValidation(setting, value))) {
        return Object.fromEntries(given.map(({ setting, value }) => [setting.name, value]));
    }
    const { parseSettings } = await Promise.all(/* import() */[__webpack_require__.e(2164), __webpack_require__.e(9800), __webpack_require__.e(4343), __webpack_require__.e(673), __webpack_require__.e(8126), __webpack_require__.e(3547), __webpack_require__.e(8063), __webpack_require__.e(4877), __webpack_require__.e(2544), __webpack_require__.e(9218)]).then(__webpack_require__.bind(__webpack_require__, 190));
    return parseSettings(Object.fromEntries(given.map(({ setting, value }) => [setting.key, value])), place);
}

// EXTERNAL MODULE: ./build/text/errors.js
var errors = __webpack_require__(59144);
// EXTERNAL MODULE: ./build/text/phrases.js
var phrases = __webpack_require__(42761);
// EXTERNAL MODULE: ./build/cli/usage.js
var cli_usage = __webpack_require__(96885);
;// CONCATENATED MODULE: ./build/cli/flags.js






function optionValue(token, flag) {
    if (flag.placeholder === undefined) {
        if (token.value === undefined || /^(true|false)$/.test(token.value))
            return token.value ?? 'true';
        throw new errors/* CannotRunError */.F3(`${token.rawName} takes no value but true or false.`);
    }
    if (token.value === undefined || (!token.inlineValue && token.value.startsWith('--'))) {
        throw new errors/* CannotRunError */.F3(`${token.rawName} needs a value: ${token.rawName} ${flag.placeholder}.`);
    }
    if (flag.choices && !flag.choices.includes(token.value)) {
        throw new errors/* CannotRunError */.F3(`${token.rawName} must be one of ${flag.choices.join(', ')}, not ${(0,phrases/* code */.aY)(token.value)}.`);
    }
    return token.value;
}
/** Null if help was asked for, which has then been printed. */
async function parseCommandLine(usage, args) {
    const settings = table/* SETTINGS */.y.filter(({ group }) => usage.settings.includes(group));
    const settingFlags = Object.fromEntries(settings.map((setting) => [setting.key, setting]));
    const known = new Map(Object.entries({ ...settingFlags, ...usage.flags }));
    const options = Object.fromEntries([...known].map(([name, flag]) => [name, { type: flag.placeholder ? 'string' : 'boolean' }]));
    const { tokens, positionals } = (0,external_node_util_.parseArgs)({ args: [...args], options, strict: false, tokens: true });
    const given = tokens.filter((token) => token.kind === 'option');
    if (given.some(({ name }) => name === 'help' || name === 'h')) {
        process.stdout.write((0,cli_usage/* helpText */.B)(usage, settingFlags));
        return null;
    }
    const seeHelp = `See \`claimcheck ${usage.synopsis.split(/ [^a-z]/)[0]} --help\`.`;
    const texts = {};
    for (const token of given) {
        const flag = known.get(token.name);
        if (flag === undefined)
            throw new errors/* CannotRunError */.F3(`${(0,phrases/* code */.aY)(token.rawName)} is not an option here. ${seeHelp}`);
        texts[token.name] = [...(texts[token.name] ?? []), optionValue(token, flag)];
    }
    if (positionals[0] !== undefined && !usage.takesArguments) {
        const hint = 'Quote globs and commands, so that each is one argument.';
        throw new errors/* CannotRunError */.F3(`Unexpected argument ${(0,phrases/* code */.aY)(positionals[0])}. ${hint} ${seeHelp}`);
    }
    const flags = {};
    for (const name of Object.keys(usage.flags)) {
        const value = texts[name]?.at(-1);
        delete texts[name];
        if (value !== undefined && (usage.flags[name].placeholder || value === 'true'))
            flags[name] = value;
    }
    return { flags, overrides: await settingsFromTexts(texts, 'the options'), positionals };
}


/***/ }),

/***/ 17932:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RJ: () => (/* binding */ SETTINGS_PATHS),
/* harmony export */   aJ: () => (/* binding */ SETTINGS_PATH),
/* harmony export */   h2: () => (/* binding */ DEFAULT_REPORT_FILES)
/* harmony export */ });
const SETTINGS_PATH = '.github/claimcheck.yml';
const SETTINGS_PATHS = [SETTINGS_PATH, '.github/claimcheck.yaml'];
const DEFAULT_REPORT_FILES = ['.agent/report.md', 'COMPLETION_REPORT.md'];


/***/ }),

/***/ 55041:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ DEFAULT_SETTINGS),
/* harmony export */   y: () => (/* binding */ SETTINGS)
/* harmony export */ });
/** The one list of settings. The file's schema, the flags, the Action's inputs and the reference derive from it. */
const SETTING_TABLE = {
    reportFile: {
        type: 'text',
        default: null,
        group: 'gate',
        placeholder: 'FILE',
        about: "The report's path in the repository, in place of .agent/report.md and COMPLETION_REPORT.md.",
    },
    reportOnly: { type: 'switch', default: false, group: 'gate', about: 'Show the result, but never fail the gate.' },
    failOnUnverifiable: {
        type: 'switch',
        default: false,
        group: 'gate',
        about: 'Also fail the gate on an unverifiable claim.',
    },
    failOnSuspect: {
        type: 'switch',
        default: false,
        group: 'gate',
        about: 'Also fail the gate on a suspect: something that the report names and the change does not bear out.',
    },
    levels: {
        type: 'levels',
        default: {},
        group: 'gate',
        placeholder: 'ID=LEVEL',
        about: 'The level of a claim kind or finding rule: error, warning or off.',
    },
    ignore: {
        type: 'list',
        default: [],
        group: 'gate',
        placeholder: 'GLOB',
        about: 'Files that a report need not account for.',
    },
    testResults: {
        type: 'list',
        default: [],
        group: 'evidence',
        placeholder: 'GLOB',
        about: 'Test reports or logs of the head.',
    },
    baseTestResults: {
        type: 'list',
        default: [],
        group: 'evidence',
        placeholder: 'GLOB',
        about: 'Test reports or logs of the base, which settle whether a failure is pre-existing.',
    },
    testCommand: { type: 'text', default: null, group: 'evidence', placeholder: 'CMD', about: 'Runs the tests afresh.' },
    lintCommand: {
        type: 'text',
        default: null,
        group: 'evidence',
        placeholder: 'CMD',
        about: 'Decides lint claims by its exit code. Its failure fails the gate.',
    },
    typecheckCommand: {
        type: 'text',
        default: null,
        group: 'evidence',
        placeholder: 'CMD',
        about: 'Decides type check claims by its exit code.',
    },
    buildCommand: {
        type: 'text',
        default: null,
        group: 'evidence',
        placeholder: 'CMD',
        about: 'Decides build claims by its exit code.',
    },
    commands: {
        type: 'list',
        default: [],
        group: 'evidence',
        placeholder: 'CMD',
        about: 'Other commands that may be run when a report says that they passed.',
    },
    commandTimeout: {
        type: 'number',
        default: 600,
        group: 'evidence',
        placeholder: 'SECONDS',
        least: 1,
        about: 'The time limit of each command, in seconds.',
    },
    proveTests: {
        type: 'switch',
        default: false,
        group: 'evidence',
        about: 'Run new tests on the base code, where a test that guards a fix must fail.',
    },
    label: {
        type: 'text',
        default: 'agent-generated',
        group: 'github',
        placeholder: 'NAME',
        about: 'The label of the pull requests to check.',
    },
    detectAgents: {
        type: 'switch',
        default: false,
        group: 'github',
        about: "Also check unlabelled pull requests that are an agent's by author, branch or marker.",
    },
    agentAuthors: {
        type: 'list',
        default: [],
        group: 'github',
        placeholder: 'LOGIN',
        about: "More logins that mark a pull request as an agent's.",
    },
    agentBranches: {
        type: 'list',
        default: [],
        group: 'github',
        placeholder: 'GLOB',
        about: "More branch patterns that mark a pull request as an agent's.",
    },
    agentMarkers: {
        type: 'list',
        default: [],
        group: 'github',
        placeholder: 'TEXT',
        about: "More texts that mark a pull request as an agent's when its body holds one.",
    },
    overrideLabel: {
        type: 'text',
        default: 'claimcheck-override',
        group: 'github',
        placeholder: 'NAME',
        about: 'The label with which a person accepts a failing result.',
    },
    arbiters: {
        type: 'list',
        default: [],
        group: 'github',
        placeholder: 'LOGIN',
        about: 'The only people who may override. If empty, anyone with write access may.',
    },
    allowSelfOverride: {
        type: 'switch',
        default: false,
        group: 'github',
        about: "Let the pull request's author override, for a one-person project.",
    },
    ciEvidence: {
        type: 'switch',
        default: true,
        group: 'github',
        about: "Read the head commit's other jobs when no test input or command settles a claim.",
    },
    ciJobs: {
        type: 'list',
        default: [],
        group: 'github',
        placeholder: 'GLOB',
        about: 'The jobs that count as evidence. If empty, the required checks, else every job that ran tests.',
    },
    ciGrace: {
        type: 'number',
        default: 30,
        group: 'github',
        placeholder: 'SECONDS',
        about: 'How long other jobs may take to appear, in seconds.',
    },
    ciTimeout: {
        type: 'number',
        default: 1800,
        group: 'github',
        placeholder: 'SECONDS',
        about: 'How long to wait for other jobs to finish, in seconds.',
    },
    requireCi: {
        type: 'switch',
        default: true,
        group: 'github',
        about: 'Fail the gate if a claim needs CI, and CI is held, broken, too slow or closed to the token.',
    },
    mention: {
        type: 'text',
        default: null,
        group: 'github',
        placeholder: 'NAME',
        about: 'The agent to mention when the gate fails, such as copilot, or auto for the one that wrote the pull request.',
    },
    maxRetries: {
        type: 'number',
        default: 2,
        group: 'agent',
        placeholder: 'N',
        about: 'How often an agent is sent back before it may stop.',
    },
    contract: {
        type: 'text',
        default: null,
        group: 'contract',
        placeholder: 'FILE',
        about: "The contract's path in the repository, in place of CONTRACT.md.",
    },
    contractHash: {
        type: 'text',
        default: null,
        group: 'contract',
        placeholder: 'SHA256',
        about: 'The SHA-256 that locks the contract.',
    },
    issueContracts: {
        type: 'switch',
        default: false,
        group: 'contract',
        about: 'Take the acceptance criteria of the issue that a pull request closes as its contract.',
    },
    requireContract: {
        type: 'switch',
        default: false,
        group: 'contract',
        about: 'Fail a change that no contract binds.',
    },
    review: {
        type: 'choice',
        default: 'contract',
        group: 'contract',
        placeholder: 'WHEN',
        choices: ['contract', 'always'],
        about: 'When the reviewer is asked: under a contract, or always, about the statements that the rules left open.',
    },
    reviewer: {
        type: 'choice',
        default: null,
        group: 'contract',
        placeholder: 'NAME',
        choices: ['anthropic', 'openai', 'openai-compatible'],
        about: "The reviewer's API: anthropic, openai or openai-compatible.",
    },
    reviewerModel: {
        type: 'text',
        default: null,
        group: 'contract',
        placeholder: 'MODEL',
        about: "The reviewer's model, which should not be the author's.",
    },
    reviewerUrl: {
        type: 'text',
        default: null,
        group: 'contract',
        placeholder: 'URL',
        about: "The base URL of the reviewer's API.",
    },
    reviewerOidc: {
        type: 'list',
        default: [],
        group: 'contract',
        placeholder: 'NAME=ID',
        about: "The ids under which the reviewer's API takes the workflow's OIDC token in place of a key.",
    },
    reviewerCommand: {
        type: 'text',
        default: null,
        group: 'contract',
        placeholder: 'CMD',
        about: 'A reviewer that takes the prompt on standard input and prints its answer.',
    },
    reviewerTimeout: {
        type: 'number',
        default: 600,
        group: 'contract',
        placeholder: 'SECONDS',
        least: 1,
        about: 'The time limit of one review, in seconds.',
    },
    reviewerTokenBudget: {
        type: 'number',
        default: 1_000_000,
        group: 'contract',
        placeholder: 'N',
        least: 1,
        about: 'The most tokens that one review may spend, not counting those read from the cache.',
    },
    reviewerControl: {
        type: 'switch',
        default: true,
        group: 'contract',
        about: "Trust a reviewer's first approval only once it has passed the negative control.",
    },
    maxRounds: {
        type: 'number',
        default: 3,
        group: 'contract',
        placeholder: 'N',
        least: 1,
        about: 'The number of review rounds after which a person takes over.',
    },
};
const SETTINGS = Object.entries(SETTING_TABLE).map(([name, spec]) => ({
    ...spec,
    name: name,
    key: name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`),
}));
const DEFAULT_SETTINGS = Object.fromEntries(SETTINGS.map((setting) => [setting.name, setting.default]));


/***/ }),

/***/ 14455:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ typedValue)
/* harmony export */ });
const SWITCH_WORDS = new Map(Object.entries({ true: true, yes: true, on: true, false: false, no: false, off: false }));
function items(text, separator) {
    return text
        .split(separator)
        .map((item) => item.trim())
        .filter((item) => item !== '');
}
/**
 * Gives a setting that was written as text the type that the table names. Text that does not fit stays as it is,
 * for the schema to refuse.
 */
function typedValue({ type }, text) {
    switch (type) {
        case 'list':
            return items(text, /\n/);
        case 'switch':
            return SWITCH_WORDS.get(text.trim().toLowerCase()) ?? text;
        case 'number':
            return /^-?\d+$/.test(text.trim()) ? Number(text) : text;
        case 'levels':
            return Object.fromEntries(items(text, /[,\n]/)
                .map((pair) => items(pair, /[=:]/))
                .map(([id, level = '']) => [id, level]));
        default:
            return text;
    }
}


/***/ }),

/***/ 89021:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Go: () => (/* binding */ isBinary),
/* harmony export */   Xm: () => (/* binding */ savedText),
/* harmony export */   a9: () => (/* binding */ decodeLines),
/* harmony export */   ce: () => (/* binding */ hasOtherEncoding),
/* harmony export */   eT: () => (/* binding */ SNIFFED_BYTES),
/* harmony export */   g7: () => (/* binding */ decodeText),
/* harmony export */   zA: () => (/* binding */ streamDecoder)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
// The one place where bytes become text. `TextDecoder` does the decoding. The encoding is taken from what the bytes
// prove, never from statistics, which a report of one sentence is too short for.

/** So much of a file's start tells its encoding, and whether it is text. */
const SNIFFED_BYTES = 8000;
const DECLARED_LATIN = /^<\?xml[^>]{0,40}encoding=["'](?:iso-8859-1|windows-1252|latin-?1)["']/i;
/** A byte that Windows-1252 lacks, or a word without an ASCII letter, which no language that it serves has. */
const NOT_WESTERN = /[\x81\x8D\x8F\x90\x9D]|([\x80-\x9F\xA1-\xFF])(?!\1)[\x80-\x9F\xA1-\xFF]{3}/;
function asLatin1(bytes) {
    return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1');
}
function utf16Order(bytes) {
    if (bytes[0] === 0xff && bytes[1] === 0xfe)
        return 'utf-16le';
    if (bytes[0] === 0xfe && bytes[1] === 0xff)
        return 'utf-16be';
    if (!bytes.subarray(0, SNIFFED_BYTES).includes(0))
        return null;
    // Without a byte order mark, UTF-16 shows in the zero half of each ASCII character.
    const pairs = Math.min(bytes.length, SNIFFED_BYTES) >> 1;
    let little = 0;
    let big = 0;
    for (let pair = 0; pair < pairs; pair += 1) {
        const [first, second] = [bytes[2 * pair], bytes[2 * pair + 1]];
        if (first === 0 && second === 0)
            return null;
        if (second === 0)
            little += 1;
        if (first === 0)
            big += 1;
    }
    if (little > pairs / 4 && big <= little / 8)
        return 'utf-16le';
    return big > pairs / 4 && little <= big / 8 ? 'utf-16be' : null;
}
function isBinary(bytes) {
    return bytes.subarray(0, SNIFFED_BYTES).includes(0) && utf16Order(bytes) === null;
}
/** A log that was cut in the middle of a character is still UTF-8. */
function isMostlyUtf8(bytes) {
    if ((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes))
        return true;
    const wide = new TextDecoder().decode(bytes).replace(/\p{ASCII}+/gu, '');
    return wide.replaceAll('\uFFFD', '').length >= wide.length * 0.75;
}
function encodingOf(bytes) {
    return utf16Order(bytes) ?? (isMostlyUtf8(bytes) ? 'utf-8' : 'windows-1252');
}
/** Text as editors save it: UTF-8 or UTF-16, with or without a byte order mark, else Windows-1252. */
function decodeText(bytes) {
    const encoding = encodingOf(bytes);
    // Unless it streams, Node 20 decodes Windows-1252 as Latin-1, which lacks the quotes and dashes.
    return new TextDecoder(encoding).decode(bytes, { stream: encoding === 'windows-1252' });
}
/** Whether `decodeText` would garble the words, as it does those of GBK, Shift-JIS or Windows-1251. */
function hasOtherEncoding(bytes) {
    return encodingOf(bytes) === 'windows-1252' && NOT_WESTERN.test(asLatin1(bytes));
}
/** Git's output, whose lines and names come from many files, each in an encoding of its own. */
function decodeLines(bytes) {
    if ((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes))
        return bytes.toString();
    return asLatin1(bytes).replace(/[^\0\n]+/g, (line) => /[\x80-\xFF]/.test(line) ? decodeText(Buffer.from(line, 'latin1')) : line);
}
/** Decodes a stream piece by piece. One stray byte in its `head` says nothing of the rest, so only a declaration counts. */
function streamDecoder(head) {
    const isLatin = DECLARED_LATIN.test(asLatin1(head.subarray(0, 100)));
    const decoder = new TextDecoder(utf16Order(head) ?? (isLatin ? 'windows-1252' : 'utf-8'));
    return (piece) => decoder.decode(piece, { stream: true });
}
/** For a file that is to be edited. Latin-1 carries the bytes of any other encoding through unchanged. */
function savedText(bytes) {
    const order = bytes.length % 2 === 0 ? utf16Order(bytes) : null;
    const encoding = order !== null ? 'utf16le' : (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes) ? 'utf8' : 'latin1';
    const ordered = (buffer) => (order === 'utf-16be' ? Buffer.from(buffer).swap16() : buffer);
    const whole = ordered(bytes).toString(encoding);
    const mark = whole.startsWith('\uFEFF') ? '\uFEFF' : '';
    return { text: whole.slice(mark.length), encode: (text) => ordered(Buffer.from(mark + text, encoding)) };
}


/***/ }),

/***/ 79163:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $D: () => (/* binding */ MAX_TEXT_BYTES),
/* harmony export */   BD: () => (/* binding */ inMegabytes),
/* harmony export */   MP: () => (/* binding */ MAX_COMMITS),
/* harmony export */   QB: () => (/* binding */ MAX_PATCH_BYTES),
/* harmony export */   gZ: () => (/* binding */ MAX_FILE_BYTES)
/* harmony export */ });
const MIB = 1024 * 1024;
/** A longer report, settings file or contract is refused. */
const MAX_TEXT_BYTES = MIB;
/** A larger file of the repository is listed as changed, but its lines are not read. */
const MAX_FILE_BYTES = 8 * MIB;
/** A longer patch is refused. */
const MAX_PATCH_BYTES = 256 * MIB;
/** The commits of a longer change are not read, and only its diff is judged. One page of GitHub's API holds them. */
const MAX_COMMITS = 100;
function inMegabytes(bytes) {
    return `${Number((bytes / MIB).toFixed(1))} MB`;
}


/***/ })

};
;