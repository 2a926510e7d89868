"use strict";
exports.id = 2617;
exports.ids = [2617,2119];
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

/***/ 43894:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  c: () => (/* binding */ chooseContract)
});

// EXTERNAL MODULE: ./build/text/phrases.js
var phrases = __webpack_require__(42761);
// EXTERNAL MODULE: ./build/contract/breach.js
var breach = __webpack_require__(86973);
// EXTERNAL MODULE: ./build/contract/deliverable.js
var contract_deliverable = __webpack_require__(45847);
// EXTERNAL MODULE: ./build/contract/form.js + 3 modules
var contract_form = __webpack_require__(60036);
// EXTERNAL MODULE: ./build/state/digest.js
var digest = __webpack_require__(45661);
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

// EXTERNAL MODULE: ./build/contract/resolve.js
var resolve = __webpack_require__(6718);
// EXTERNAL MODULE: ./build/contract/task-files.js
var task_files = __webpack_require__(64751);
// EXTERNAL MODULE: ./build/contract/versions.js + 1 modules
var versions = __webpack_require__(76537);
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
    const branches = task ? [task.branch ?? []].flat() : await (0,task_files/* branchesOf */.IJ)(comparison);
    // Outside a pull request its number and its issues are unknown, so there the report may name such a contract.
    const mayBind = (file) => branches.length === 0 || file.pullRequests.length + file.issues.length > 0;
    const bindsByBranch = (file) => branches.some((branch) => (0,task_files/* bindsBranch */.RN)(file, branch));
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
    (0,resolve/* refuseFaults */.mG)(path, faults);
    const fileHash = (await (0,versions/* versionsAt */.Lj)(comparison, path)).current?.hash ?? null;
    const lock = { by: 'base', hash };
    return { path, text, hash, source: 'task', lock, fileHash, mayRunCommands: true, criteria, conditions, deliverable };
}
/** A change may add a contract for later work, but may neither touch nor lean on one that is in force for other work. */
function trespasses(choice, others, own) {
    const touched = new Set(choice.change.files.flatMap(({ path, oldPath }) => [path, oldPath]));
    return others.flatMap((file) => {
        const other = `${(0,phrases/* code */.aY)(file.path)}, which is the contract of ${(0,task_files/* bindingPhrase */.BN)(file)}`;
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
    if (bound && (0,task_files/* isTaskPath */.$6)(bound.path) && !files.some(({ path }) => path === bound.path))
        return [`${(0,phrases/* code */.aY)(bound.path)} bound this pull request, and the base branch no longer holds it.`];
    if (contract?.source !== 'task')
        return [];
    const { path, hash } = contract;
    const first = path === bound?.path ? bound : (await (0,versions/* documentsAt */.sr)(comparison.base, [path])).get(path);
    return first && first.hash !== hash
        ? [`${(0,phrases/* code */.aY)(path)} was edited on the base branch after the work began. Any earlier approval is void.`]
        : [];
}
async function chooseContract(choice) {
    const { comparison, settings, task, bound } = choice;
    const [single, files] = await Promise.all([(0,resolve/* resolveContract */.JM)(choice), (0,task_files/* readTaskFiles */.TU)(comparison.baseTip)]);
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


/***/ }),

/***/ 45847:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ matching)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91625);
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

/***/ 32119:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   federationOf: () => (/* binding */ federationOf),
/* harmony export */   isFederated: () => (/* binding */ isFederated),
/* harmony export */   refuseCommandsBesideToken: () => (/* binding */ refuseCommandsBesideToken)
/* harmony export */ });
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59144);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42761);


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

/***/ 34516:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ reviewerOf),
/* harmony export */   n: () => (/* binding */ editedReviewer)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _state_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45661);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59144);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42761);
/* harmony import */ var _federation_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32119);





const APIS = {
    anthropic: { keyVariable: 'ANTHROPIC_API_KEY', load: () => Promise.all(/* import() */[__webpack_require__.e(4942), __webpack_require__.e(4560), __webpack_require__.e(4620)]).then(__webpack_require__.bind(__webpack_require__, 24620)) },
    openai: { keyVariable: 'OPENAI_API_KEY', load: () => Promise.all(/* import() */[__webpack_require__.e(4942), __webpack_require__.e(3674), __webpack_require__.e(4236)]).then(__webpack_require__.bind(__webpack_require__, 14236)) },
    'openai-compatible': { keyVariable: null, load: () => Promise.all(/* import() */[__webpack_require__.e(4942), __webpack_require__.e(3674), __webpack_require__.e(9226)]).then(__webpack_require__.bind(__webpack_require__, 39226)) },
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
        open: async (setting) => (await __webpack_require__.e(/* import() */ 2089).then(__webpack_require__.bind(__webpack_require__, 72089))).openChat(command, secrets, setting),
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

/***/ 55775:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ maskSecrets),
/* harmony export */   V: () => (/* binding */ secretValues)
/* harmony export */ });
const MASK = '***';
/** A shorter value would turn up in ordinary text. */
const SHORTEST_SECRET = 4;
const KNOWN_TOKENS = [
    /\bgh[pousr]_\w{20,}/g,
    /\bgithub_pat_\w{20,}/g,
    /\bglpat-[\w-]{20,}/g,
    /\bnpm_[A-Za-z0-9]{30,}/g,
    /\bsk-[\w-]{20,}/g,
    /\b[rs]k_(?:live|test)_[A-Za-z0-9]{16,}|\bwhsec_[A-Za-z0-9+/]{24,}/g,
    /\b(?:hf|gsk|dop_v1|shp(?:at|ca|pa|ss)|lin_api|ntn)_[A-Za-z0-9]{30,}/g,
    /\b(?:pypi-AgE|xai-|xapp-\d-|GOCSPX-|dckr_pat_|ya29\.|hvs\.|AGE-SECRET-KEY-)[\w-]{24,}/g,
    /\bSG\.[\w-]{20,}\.[\w-]{20,}/g,
    /(?<=hooks\.slack\.com\/services\/|discord\.com\/api\/webhooks\/)[\w/-]{20,}/g,
    /\bxox[abeprs]-[\w-]{10,}/g,
    /\bA[KS]IA[A-Z0-9]{16}\b/g,
    /\bAIza[\w-]{30,}/g,
    /(?<![\w-])eyJ[\w-]{10,}\.[\w-]{10,}\.[\w-]*/g,
];
/** Up to its last line, or as far as the longest key would reach. */
const PRIVATE_KEY = /(-----BEGIN [A-Z\d ]{0,20}PRIVATE KEY(?: BLOCK)?-----)((?:(?!-----(?:END|BEGIN) )[\s\S]){0,16000})/g;
/** A variable, a call or a look-up, which says where a secret comes from. The reviewer needs to read that. */
const NO_REFERENCE = String.raw `(?!\$[A-Za-z_{(]|#?\{|[\w.]{1,60}[([]|process\.env\.)`;
/** The first group of each is kept. */
const LABELLED_SECRETS = [
    new RegExp(String.raw `(\bauthorization["']?[:=] {0,3}["']?(?:basic|bearer|token) )${NO_REFERENCE}[^\s"']+`, 'gi'),
    new RegExp(String.raw `(://[^\s/:@]{0,100}:)${NO_REFERENCE}[^\s/@]{1,500}(?=@)`, 'g'),
    new RegExp(String.raw `((?:TOKEN|SECRET|PASSWORD|(?:API|ACCESS|PRIVATE|SECRET)_KEY|AccountKey)=)${NO_REFERENCE}[^\s"']{8,}`, 'g'),
    /((?:token|secret|password|(?:api|access|private|secret)[_-]?key)["']? {0,3}[:=] {0,3}["']?)(?=[\w+/-]{0,200}\d)[\w+/-]{20,200}=*(?=["'\s]|$)/gi,
];
function spellings(secret) {
    const base64 = (text) => Buffer.from(text).toString('base64').replace(/=+$/, '');
    // The last character of an unpadded encoding depends on what follows the secret, such as a line break.
    const encoded = [base64(`x-access-token:${secret}`), base64(secret)].flatMap((whole) => [whole, whole.slice(0, -1)]);
    const lines = secret.split(/\r?\n/).filter((line) => line.length >= 16);
    return [secret, ...encoded, new URLSearchParams({ s: secret }).toString().slice(2), ...lines];
}
function secretValues(secrets) {
    return Object.values(secrets).filter((value) => typeof value === 'string' && value !== '');
}
function maskLines(text) {
    return text.replace(/[^\r\n]+/g, MASK);
}
/** Code that only names a key's first line is followed by no run of Base64, and stays as it is. */
function maskKey(body) {
    return /[A-Za-z0-9+/]{40}/.test(body) ? body.replace(/(?<!\\)[A-Za-z0-9+/]{4,}=*/g, MASK) : body;
}
/**
 * Hides our own secrets, any `more` values, and whatever is shaped like a credential. Every line keeps its number.
 * Mask before shortening.
 */
function maskSecrets(text, secrets, more = []) {
    const values = [...secretValues(secrets), ...more].filter((value) => value.length >= SHORTEST_SECRET);
    let masked = text;
    for (const spelling of values.flatMap(spellings))
        masked = masked.replaceAll(spelling, maskLines);
    masked = masked.replace(PRIVATE_KEY, (_, opening, body) => opening + maskKey(body));
    for (const token of KNOWN_TOKENS)
        masked = masked.replace(token, MASK);
    for (const labelled of LABELLED_SECRETS)
        masked = masked.replace(labelled, `$1${MASK}`);
    return masked;
}


/***/ })

};
;