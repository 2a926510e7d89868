"use strict";
exports.id = 9122;
exports.ids = [9122];
exports.modules = {

/***/ 9122:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: () => (/* binding */ run)
});

;// CONCATENATED MODULE: ./build/contract/template.js
/** The text of `templates/CONTRACT.md`, which a bundle cannot read from beside itself. */
const TEMPLATE = `# Contract: <the task in a few words>

This file defines "done" for one task. It is locked before the work starts, and must not be edited by whoever does the work.

<!-- In .github/contracts/, it binds the branch that it is named after, or what a line such as "Branch: fix/login", "Pull request: #12" or "Issue: #34" names. -->

## Criteria (binary)

<!--
Each criterion is true or false, and can be decided from the files. Say what must hold, not how to get there.
A criterion with "Command:" is decided by that command's exit code, if this file is on the base branch or locked locally.
-->

- C1 <A behaviour that must hold, with its boundary cases.>
- C2 <What must happen on bad input or on an error.>
- C3 A test fails if the behaviour of C1 or C2 is removed.

## Conditions that mean NOT done

- A placeholder, a TODO or commented-out verification.
- A test that was deleted, skipped or weakened.

## Deliverable

<!-- Optional. List the paths, folders or globs that the reviewer must read, each between backticks. Without any, it reads the changed files. -->

## How to report

End the work with a report that holds the SHA-256 of this file and one line for each criterion, with the place that shows it.
Mark a criterion FAIL if it is not met, and say how the tests went.

\`\`\`
Contract: <SHA-256 of this file>
- C1 PASS src/example.js:12
- C2 FAIL <what is missing>
Tests: <the command and its result, or why they were not run>
\`\`\`
`;

// EXTERNAL MODULE: ./build/cli/exit-code.js
var exit_code = __webpack_require__(29052);
// EXTERNAL MODULE: ./build/cli/flags.js + 1 modules
var flags = __webpack_require__(89833);
;// CONCATENATED MODULE: ./build/cli/contract/template.js



const USAGE = {
    synopsis: 'contract template > CONTRACT.md',
    about: 'Prints a contract to start from.',
    flags: {},
    settings: [],
};
async function run(args) {
    if ((await (0,flags/* parseCommandLine */.D)(USAGE, args)) !== null)
        process.stdout.write(TEMPLATE);
    return exit_code/* EXIT */.d.pass;
}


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


/***/ })

};
;