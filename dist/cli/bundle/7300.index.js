"use strict";
exports.id = 7300;
exports.ids = [7300];
exports.modules = {

/***/ 82587:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GG: () => (/* binding */ walk),
/* harmony export */   LZ: () => (/* binding */ statsOf),
/* harmony export */   U7: () => (/* binding */ treeAsOf),
/* harmony export */   Zs: () => (/* binding */ stampOf),
/* harmony export */   eQ: () => (/* binding */ ignoredFiles),
/* harmony export */   nt: () => (/* binding */ writtenAt)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60244);
/* harmony import */ var _overlay_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10412);




/** Past this, git tells faster than Node which files have changed. */
const MAX_STAMPED_FILES = 10_000;
function statsOf(file) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(file, { throwIfNoEntry: false });
    }
    catch {
        return undefined;
    }
}
/** The file, or the folder and all that is in it, outside git's own folders. */
function* walk(file) {
    const stats = statsOf(file);
    if (stats === undefined)
        return;
    yield [file, stats];
    let names = [];
    try {
        if (stats.isDirectory())
            names = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(file);
    }
    catch {
        // What we may not read, a command of ours may not read either.
    }
    for (const name of names)
        if (name !== '.git')
            yield* walk((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(file, name));
}
/** When a file, or any file of a submodule, was last written. For a deleted one, its nearest folder tells. */
function writtenAt(file) {
    let latest = 0;
    for (const [, { mtimeMs }] of walk(file))
        latest = Math.max(latest, mtimeMs);
    for (let folder = file; latest === 0 && folder !== (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder); folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder)) {
        latest = statsOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder))?.mtimeMs ?? 0;
    }
    return latest;
}
/** The working tree as it was at `time`, as far as its files' times show: `start`, with the edits older than that. */
function treeAsOf(git, start, workingTree, time) {
    return (0,_overlay_js__WEBPACK_IMPORTED_MODULE_3__/* .overlaid */ .Z)(git, start, workingTree, (path) => writtenAt((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(git.directory, path)) < time);
}
/** The ignored files and folders, without what is in those folders. */
async function ignoredFiles(git) {
    return (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .records */ .V0)(await (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .runGit */ .EO)(git, ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory']));
}
/** A text that changes whenever a file of the working tree does, for one git process. Null if that cannot be had. */
async function stampOf(git) {
    const paths = (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .records */ .V0)(await (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .runGit */ .EO)(git, ['ls-files', '-z', '--cached', '--others', '--exclude-standard']));
    if (paths.length > MAX_STAMPED_FILES)
        return null;
    let stamp = '';
    for (const path of paths) {
        const stats = statsOf(`${git.directory}/${path}`);
        // The times of a submodule's folder do not show an edit in it.
        if (stats?.isDirectory())
            return null;
        stamp += `${path}\0${stats?.ino} ${stats?.size} ${stats?.mtimeMs} ${stats?.ctimeMs}\0`;
    }
    return stamp;
}


/***/ }),

/***/ 10412:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ overlaid)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60244);
/* harmony import */ var _scratch_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61578);



/** The tree of `start`, with the chosen ones among the files that differ in `end` taken from there. */
async function overlaid(git, start, end, isChosen) {
    const fields = (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .records */ .V0)(await (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .runGit */ .EO)(git, ['diff-tree', '-r', '-z', '--raw', '--no-renames', start, end]));
    const chosen = [];
    for (let field = 0; field < fields.length; field += 2) {
        const [, mode, , id] = fields[field]?.split(' ') ?? [];
        const path = fields[field + 1] ?? '';
        if (isChosen(path))
            chosen.push(`${mode} ${id}\t${path}\0`);
    }
    if (chosen.length === 0)
        return start;
    const staging = (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .extended */ .uQ)(git, {
        config: ['core.splitIndex=false'],
        env: { GIT_INDEX_FILE: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)((0,_scratch_js__WEBPACK_IMPORTED_MODULE_2__/* .makeScratch */ .lP)(), 'index') },
    });
    await (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .runGit */ .EO)(staging, ['read-tree', start]);
    await (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .runGit */ .EO)(staging, ['update-index', '-z', '--index-info'], chosen.join(''));
    return (await (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .runGit */ .EO)(staging, ['write-tree', '--missing-ok'])).trim();
}


/***/ }),

/***/ 82722:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  rp: () => (/* binding */ FORMAT_FLAG),
  C_: () => (/* binding */ TEXT_OR_JSON_FLAG),
  J9: () => (/* binding */ formatResult),
  hy: () => (/* binding */ usesColour)
});

// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __webpack_require__(57336);
var picocolors_default = /*#__PURE__*/__webpack_require__.n(picocolors);
// EXTERNAL MODULE: ./build/text/phrases.js
var phrases = __webpack_require__(42761);
// EXTERNAL MODULE: ./build/render/contract.js
var contract = __webpack_require__(5172);
// EXTERNAL MODULE: ./build/render/facts.js
var facts = __webpack_require__(33031);
// EXTERNAL MODULE: ./build/render/headline.js
var headline = __webpack_require__(11166);
// EXTERNAL MODULE: ./build/render/inert.js
var inert = __webpack_require__(75392);
// EXTERNAL MODULE: ./build/render/review.js
var review = __webpack_require__(21846);
;// CONCATENATED MODULE: ./build/render/terminal.js







const MAX_QUOTE = 200;
const MAX_UNCHECKED = 20;
const INDENT = '    ';
function evidenceLines(evidence, { dim }) {
    return (0,headline/* firstPlaces */.TD)(evidence)
        .map((item) => `${(0,headline/* placeName */.fW)(item)}${item.at === 'base' ? ' (at the base)' : ''}${item.excerpt ? `: ${item.excerpt}` : ''}`)
        .map((line) => INDENT + dim(`at ${(0,inert/* inertLine */.Fq)((0,phrases/* shortened */.vI)(line, MAX_QUOTE))}`));
}
function claimLines(claim, colours) {
    const mark = {
        verified: colours.green('\u2713 verified'),
        contradicted: colours.red(colours.bold('\u2717 contradicted')),
        unverifiable: colours.yellow(claim.suspect ? '?' : '? unverifiable'),
    }[claim.verdict];
    const fact = (0,inert/* inertLine */.Fq)((0,facts/* factOf */.yD)(claim));
    // A tick stands beside the fact alone: the sentence around it may say much more.
    if (claim.verdict === 'verified')
        return [`${mark}  ${fact}`];
    const said = `Said: "${(0,inert/* inertLine */.Fq)((0,phrases/* shortened */.vI)(claim.text, MAX_QUOTE))}"`;
    if (!(0,headline/* isProblem */.AN)(claim) && !claim.suspect)
        return [`${mark}  ${fact}`, INDENT + colours.dim(said)];
    const sign = claim.suspect && claim.blocking ? colours.red('\u2717') : mark;
    const instead = claim.correction ? [`${INDENT}Write instead: "${(0,inert/* inertLine */.Fq)(claim.correction)}"`] : [];
    return [`${sign}  ${colours.bold(fact)}`, INDENT + said, ...instead, ...evidenceLines(claim.evidence, colours)];
}
function uncheckedLines(result, { bold, dim }) {
    const unchecked = (0,review/* leftUnchecked */.ML)(result);
    const lines = unchecked
        .slice(0, MAX_UNCHECKED)
        .map((one) => `${INDENT}"${(0,inert/* inertLine */.Fq)((0,phrases/* shortened */.vI)(one.text, MAX_QUOTE))}" ${dim(`(${(0,facts/* whereSaid */.VK)(one)})`)}`);
    if (unchecked.length > lines.length)
        lines.push(`${INDENT}\u2026and ${unchecked.length - lines.length} more, in the JSON result.`);
    return lines.length === 0 ? [] : [bold('Not checked'), ...lines];
}
function findingLines(finding, colours) {
    const mark = finding.level === 'error' ? colours.red(colours.bold('\u2717 error')) : colours.yellow('! warning');
    const places = finding.line === null ? [] : (0,headline/* evidenceOf */.X1)(finding);
    return [`${mark}  ${finding.rule}`, INDENT + (0,inert/* inertLine */.Fq)(finding.message), ...evidenceLines(places, colours)];
}
function modelLines(result, colours) {
    const { bold, dim, red, yellow } = colours;
    const lines = (0,review/* shownRows */.$6)(result)
        .reverse()
        .flatMap(({ weight, label, text, why, evidence }) => [
        `${{ error: red(`\u2717 ${label}`), warning: yellow(`! ${label}`), news: label, quiet: dim(label) }[weight]}  "${(0,inert/* inertLine */.Fq)((0,phrases/* shortened */.vI)(text, MAX_QUOTE))}"`,
        ...(weight === 'quiet' || why === '' ? [] : [INDENT + (0,inert/* inertLine */.Fq)(why), ...evidenceLines(evidence, colours)]),
    ]);
    return result.review && lines.length > 0
        ? [bold(review/* REVIEW_TITLE */.kV), ...lines, dim((0,inert/* inertLine */.Fq)((0,review/* reviewAccount */.ay)(result.review)))]
        : [];
}
/** What needs attention comes last, next to the verdict and the prompt. */
function renderTerminal(result, { colour }) {
    const colours = picocolors_default().createColors(colour);
    const linesOf = (claims) => (0,facts/* byFact */.kc)(claims).flatMap((claim) => claimLines(claim, colours));
    const claims = (keep) => linesOf(result.claims.filter((claim) => !claim.suspect && keep(claim)));
    const findings = (level) => result.findings
        .filter((finding) => finding.level === level && !(0,review/* isModelRow */.ip)(finding))
        .flatMap((finding) => findingLines(finding, colours));
    const paint = { bad: colours.red, doubtful: colours.yellow, partial: String, good: colours.green }[(0,headline/* toneOf */.YV)(result)];
    const sections = [
        claims((claim) => claim.verdict === 'verified'),
        claims((claim) => claim.verdict === 'unverifiable' && !claim.blocking),
        uncheckedLines(result, colours),
        findings('warning'),
        ...(0,facts/* suspectsOf */.k_)(result.claims).map(([{ title, question }, suspects]) => [
            colours.yellow(colours.bold(`${title}. ${question}`)),
            ...linesOf(suspects),
        ]),
        modelLines(result, colours),
        [...claims(headline/* isProblem */.AN), ...findings('error')],
        result.contract ? (0,contract/* contractLines */.s)(result.contract) : [],
        [
            ...result.notices.map(({ message }) => `Note: ${(0,inert/* inertLine */.Fq)(message)}`),
            ...(result.tests ? [`Tests: ${(0,headline/* testsPhrase */.D0)(result.tests)}`] : []),
            paint(colours.bold(`${result.conclusion.toUpperCase()}  ${(0,headline/* headline */.Pl)(result)}`)),
        ],
    ];
    return `${sections
        .filter((lines) => lines.length > 0)
        .map((lines) => lines.join('\n'))
        .join('\n\n')}\n`;
}

;// CONCATENATED MODULE: ./build/cli/output.js

const FORMAT_FLAG = {
    placeholder: 'FORMAT',
    choices: ['text', 'json', 'markdown', 'sarif'],
    about: 'text (default), json, markdown or sarif.',
};
const TEXT_OR_JSON_FLAG = {
    placeholder: 'FORMAT',
    choices: ['text', 'json'],
    about: 'text (default) or json.',
};
function usesColour(stream, env = process.env) {
    if (env.NO_COLOR)
        return false;
    if (env.FORCE_COLOR)
        return env.FORCE_COLOR !== '0';
    return stream.isTTY === true && env.TERM !== 'dumb';
}
async function formatResult(result, format, links) {
    switch (format) {
        case 'json':
            return (await __webpack_require__.e(/* import() */ 8116).then(__webpack_require__.bind(__webpack_require__, 28116))).renderJson(result);
        case 'sarif':
            return (await __webpack_require__.e(/* import() */ 4681).then(__webpack_require__.bind(__webpack_require__, 44681))).renderSarif(result);
        case 'markdown':
            return (await __webpack_require__.e(/* import() */ 7557).then(__webpack_require__.bind(__webpack_require__, 87557))).renderComment(result, { links });
        default:
            return renderTerminal(result, { colour: usesColour(process.stdout) });
    }
}


/***/ }),

/***/ 86973:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gl: () => (/* binding */ hashesIn),
/* harmony export */   UH: () => (/* binding */ hashBreach),
/* harmony export */   bG: () => (/* binding */ lockBreach),
/* harmony export */   zC: () => (/* binding */ LOCK_PHRASES)
/* harmony export */ });
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42761);

const SHA_256 = /(?<![0-9a-f])[0-9a-f]{64}(?![0-9a-f])/gi;
const LOCK_PHRASES = {
    base: 'on the base branch',
    hash: 'by `contract-hash`',
    local: 'by `claimcheck contract lock`',
    issue: 'in the issue that the pull request closes',
};
function hashesIn(text) {
    return (text.match(SHA_256) ?? []).map((hash) => hash.toLowerCase());
}
/** Why the file is not the locked contract, if it is not. */
function lockBreach({ source, path, lock, fileHash }) {
    if (lock === null) {
        return (`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)} was not locked before the work began, so it is the author's own and cannot approve the change. ` +
            'A person must put it on the base branch, set `contract-hash`, or run `claimcheck contract lock`.');
    }
    // The change that fulfils a task's contract may retire its file. The locked criteria still apply to it.
    if (fileHash === lock.hash || (source === 'task' && fileHash === null))
        return null;
    const locked = `the contract locked ${LOCK_PHRASES[lock.by]}`;
    if (fileHash === null)
        return `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)}, ${locked}, is gone. Restore it.`;
    return `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)} is not ${locked}: its SHA-256 is ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(fileHash)}, not ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(lock.hash)}. Restore it.`;
}
function reportBreach({ source, path, hash, lock }, texts) {
    // GitHub's own record shows which text of an issue the work began with.
    if (source === 'issue')
        return null;
    const wanted = lock?.hash ?? hash;
    const given = texts.flatMap(({ text }) => hashesIn(text));
    if (given.includes(wanted))
        return null;
    const fix = `Check the work against ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)}, then quote its SHA-256, ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(wanted)}.`;
    return given[0] === undefined
        ? `The report does not carry the contract's hash. ${fix}`
        : `The report carries the hash ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(given[0])}, which is not the contract's. ${fix}`;
}
/** What voids any approval: the file is not the locked contract, or the report does not carry its hash. */
function hashBreach(contract, texts) {
    return lockBreach(contract) ?? reportBreach(contract, texts);
}


/***/ }),

/***/ 5172:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ contractMarkdown),
/* harmony export */   s: () => (/* binding */ contractLines)
/* harmony export */ });
/* harmony import */ var _contract_breach_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86973);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42761);
/* harmony import */ var _inert_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75392);



const COLUMNS = ['Round', 'Verdict', 'Findings', 'Rejected citations', 'Time', 'Tokens', 'Cached tokens'];
const VERDICTS = { done: 'DONE', 'not-done': 'NOT DONE', 'cannot-verify': 'CANNOT VERIFY', 'no-answer': 'no answer' };
const CONTROLS = {
    passed: 'It passed the negative control.',
    failed: 'It failed the negative control.',
    off: 'The negative control is switched off.',
    'not-run': '',
};
const MAX_NAMED_FILES = 8;
function cellsOf({ round, verdict, findings, rejectedCitations, seconds, tokens, cachedTokens }) {
    const counts = {
        new: findings.new,
        fixed: findings.fixed,
        'partially fixed': findings.partiallyFixed,
        'not fixed': findings.notFixed,
    };
    const found = Object.entries(counts).flatMap(([name, count]) => (count > 0 ? `${count} ${name}` : []));
    const amount = (count) => count?.toLocaleString('en-US') ?? 'unknown';
    return [
        String(round),
        VERDICTS[verdict],
        found.join(', ') || 'none',
        String(rejectedCitations),
        `${seconds} s`,
        amount(tokens),
        amount(cachedTokens),
    ];
}
function heading({ path, hash, lock, criteria }) {
    const locked = lock === null ? 'with no lock that holds' : `locked ${_contract_breach_js__WEBPACK_IMPORTED_MODULE_0__/* .LOCK_PHRASES */ .zC[lock]}`;
    return `Contract ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(path)}: ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(criteria, 'criterion', 'criteria')}, ${locked}, SHA-256 ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(hash)}.`;
}
function standing({ reviewer, approved, needsPerson, reused, control, maxRounds, rounds }) {
    const spent = rounds.filter(({ verdict }) => verdict === 'not-done' || verdict === 'cannot-verify').length;
    const outcome = approved ? 'approves' : `does not approve (${spent} of ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(maxRounds, 'round')} spent)`;
    return [
        `The reviewer, ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(reviewer)}, ${outcome}.`,
        needsPerson ? 'A person must take over.' : '',
        reused ? 'Its earlier answer on the same work was reused.' : '',
        CONTROLS[control],
    ]
        .filter(Boolean)
        .join(' ');
}
function coverage({ files }) {
    const { selfReported, read, readCount, skipped, skippedCount, unread, unreadCount } = files;
    const named = (paths, count) => count > MAX_NAMED_FILES
        ? `${paths.slice(0, MAX_NAMED_FILES).map(_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY).join(', ')} and ${count - MAX_NAMED_FILES} more`
        : (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .codeList */ .E5)(paths, MAX_NAMED_FILES);
    return [
        `Files read (${selfReported ? 'self-reported' : 'from its tool calls'}): ${named(read, readCount) || 'none'}.`,
        ...skipped.slice(0, MAX_NAMED_FILES).map(({ path, reason }) => `Skipped ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(path)}: ${reason}`),
        ...(skippedCount > MAX_NAMED_FILES
            ? [`Skipped ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(skippedCount - MAX_NAMED_FILES, 'more file')}, with reasons.`]
            : []),
        ...(unreadCount > 0 ? [`Unread without a reason: ${named(unread, unreadCount)}.`] : []),
    ];
}
/** Open findings of a refusal stand among the gate's own, so only the others are told here. */
function details({ assessment, approved }) {
    if (assessment === null)
        return [];
    const finding = ({ number, severity, status, path, line, problem, fix }) => status === 'fixed'
        ? `Finding ${number} is fixed: ${problem}`
        : `Finding ${number} (${severity}) at ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(`${path}:${line}`)}: ${problem} Fix: ${fix}`;
    return [
        ...assessment.findings.filter(({ status }) => approved || status === 'fixed').map(finding),
        ...coverage(assessment),
    ];
}
function contractMarkdown(contract) {
    const { review } = contract;
    if (review === null)
        return (0,_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .markdownProse */ .h$)(heading(contract));
    const row = (cells) => `| ${cells.join(' | ')} |`;
    const table = [
        row(COLUMNS),
        row(COLUMNS.map(() => '---')),
        ...review.rounds.map((round) => row(cellsOf(round).map(_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .markdownText */ .p7))),
    ];
    return [
        `${(0,_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .markdownProse */ .h$)(heading(contract))} ${(0,_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .markdownProse */ .h$)(standing(review))}`,
        review.rounds.length > 0 ? table.join('\n') : '',
        details(review)
            .map((detail) => `- ${(0,_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .markdownProse */ .h$)(detail)}`)
            .join('\n'),
    ]
        .filter(Boolean)
        .join('\n\n');
}
function aligned(rows) {
    const widths = COLUMNS.map((_, column) => Math.max(...rows.map((cells) => cells[column]?.length ?? 0)));
    return rows.map((cells) => `  ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  ')}`.trimEnd());
}
function contractLines(contract) {
    const { review } = contract;
    const rounds = review?.rounds.length
        ? [...aligned([COLUMNS, ...review.rounds.map(cellsOf)]), ...details(review), `Full answers: ${review.folder}`]
        : [];
    return [heading(contract), ...(review ? [standing(review)] : []), ...rounds].map(_inert_js__WEBPACK_IMPORTED_MODULE_2__/* .inertLine */ .Fq);
}


/***/ }),

/***/ 33031:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VK: () => (/* binding */ whereSaid),
/* harmony export */   k_: () => (/* binding */ suspectsOf),
/* harmony export */   kc: () => (/* binding */ byFact),
/* harmony export */   kv: () => (/* binding */ doubtOf),
/* harmony export */   yD: () => (/* binding */ factOf)
/* harmony export */ });
/* harmony import */ var _text_grouped_by_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69471);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67583);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42761);



const OF_THE_DIFF = new Set(['file', 'symbol', 'dependency', 'value', 'citation']);
/** What was found, in words that stand without the sentence that it was said in. */
function factOf({ kind, subject, reason }) {
    const needsName = OF_THE_DIFF.has(kind) && subject !== null && !reason.includes((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(subject));
    return needsName ? `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(subject)}: ${reason}` : reason;
}
function keyOf(claim) {
    const { kind, verdict, suspect, blocking, text } = claim;
    // "All 142 tests pass" makes two claims about one run.
    if (kind === 'tests-pass' || kind === 'test-count')
        return JSON.stringify([verdict, suspect, blocking, text]);
    return JSON.stringify([verdict, suspect, blocking, factOf(claim), verdict === 'verified' ? '' : text]);
}
/** One claim for each fact: those that come down to the same one are shown together. */
function byFact(claims) {
    return [...(0,_text_grouped_by_js__WEBPACK_IMPORTED_MODULE_2__/* .groupedBy */ .m)(claims, keyOf).values()].map((same) => ({
        ...same[0],
        reason: [...new Set(same.map(({ reason }) => reason))].join(' '),
        evidence: same.flatMap(({ evidence }) => evidence),
    }));
}
const NAMED = { title: 'Named, but not in this change', question: 'Was it meant to be part of it?' };
const IMPLIED = { title: 'Implied, but not borne out', question: 'Does the report mean to claim it?' };
/** How a suspect is put to the reader. */
function doubtOf({ kind }) {
    return OF_THE_DIFF.has(kind) || kind === 'tests-added' ? NAMED : IMPLIED;
}
function suspectsOf(claims) {
    return [NAMED, IMPLIED].flatMap((doubt) => {
        const suspects = claims.filter((claim) => claim.suspect && doubtOf(claim) === doubt);
        return suspects.length === 0 ? [] : [[doubt, suspects]];
    });
}
/** Where in the report something was said. */
function whereSaid({ origin, line }) {
    return origin === 'title' ? 'title' : `line ${line}`;
}


/***/ }),

/***/ 11166:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AN: () => (/* binding */ isProblem),
/* harmony export */   D0: () => (/* binding */ testsPhrase),
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   TD: () => (/* binding */ firstPlaces),
/* harmony export */   X1: () => (/* binding */ evidenceOf),
/* harmony export */   YV: () => (/* binding */ toneOf),
/* harmony export */   fW: () => (/* binding */ placeName)
/* harmony export */ });
/* unused harmony export tally */
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42761);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33031);
/* harmony import */ var _review_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21846);



function tally({ claims, unchecked, findings }) {
    const judged = (verdict) => claims.filter((c) => c.verdict === verdict).length;
    const errors = findings.filter(({ level }) => level === 'error').length;
    return {
        verified: judged('verified'),
        contradicted: judged('contradicted'),
        unverifiable: judged('unverifiable'),
        suspects: claims.filter(({ suspect }) => suspect).length,
        unchecked: unchecked.length,
        errors,
        warnings: findings.length - errors,
    };
}
/** `good` only if all that was said is verified, so that neither an empty report nor a long one gets a clean bill. */
function toneOf(result) {
    if (result.conclusion === 'fail')
        return 'bad';
    const { verified, contradicted, unverifiable, suspects, unchecked, errors } = tally(result);
    const hasRemark = result.waiver !== null || result.notices.some(({ prominent }) => prominent);
    if (verified === 0 || contradicted + suspects + errors > 0 || hasRemark || result.findings.some(_review_js__WEBPACK_IMPORTED_MODULE_1__/* .isModelRow */ .ip))
        return 'doubtful';
    return unverifiable + unchecked > 0 ? 'partial' : 'good';
}
function claimsPhrase({ verified, contradicted, unverifiable, suspects, unchecked }) {
    const total = verified + contradicted + unverifiable;
    if (total === 0)
        return 'No checkable claim found';
    if (contradicted > 0)
        return `${contradicted} of ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(total, 'claim')} contradicted`;
    if (unverifiable === 0)
        return `${total > 1 && unchecked === 0 ? 'All ' : ''}${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(total, 'claim')} verified`;
    const others = unverifiable > suspects ? `, ${unverifiable - suspects} unverifiable` : '';
    return `${verified} of ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(total, 'claim')} verified${others}`;
}
/** The verdict in one line of plain text, made of our words and numbers alone. */
function headline(result) {
    const counts = tally({ ...result, findings: result.findings.filter((finding) => !(0,_review_js__WEBPACK_IMPORTED_MODULE_1__/* .isModelRow */ .ip)(finding)) });
    const parts = [claimsPhrase(counts)];
    for (const [{ title }, { length }] of (0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .suspectsOf */ .k_)(result.claims)) {
        parts.push(`${length} ${title.toLowerCase().replace(',', '')}`);
    }
    parts.push(...(0,_review_js__WEBPACK_IMPORTED_MODULE_1__/* .reviewPhrases */ .LJ)(result));
    const unchecked = (0,_review_js__WEBPACK_IMPORTED_MODULE_1__/* .leftUnchecked */ .ML)(result).length;
    if (unchecked > 0)
        parts.push(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(unchecked, 'statement')} not checked`);
    if (counts.errors > 0)
        parts.push((0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(counts.errors, 'error'));
    if (counts.warnings > 0)
        parts.push((0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(counts.warnings, 'warning'));
    if (result.waiver === null)
        return parts.join(', ');
    return `${parts.join(', ')} (${result.waiver.type === 'override' ? 'overridden' : 'report only'})`;
}
function testsPhrase({ outcome, passed, failed, skipped }) {
    const counts = Object.entries({ passed, failed, skipped })
        .filter(([name, count]) => count !== null && (count > 0 || name === 'passed'))
        .map(([name, count]) => `${count} ${name}`);
    if (outcome === 'empty')
        return 'none ran';
    const remark = { passed: 'the run passed', failed: 'the run failed', incomplete: 'the run is incomplete' }[outcome];
    const isPlain = (outcome === 'passed' && passed !== null) || (outcome === 'failed' && Boolean(failed));
    return (isPlain ? counts : [...counts, remark]).join(', ');
}
function placeName({ path, line }) {
    return line === null ? path : `${path}:${line}`;
}
function evidenceOf({ path, line, at }) {
    return path === null ? [] : [{ path, line, at: at ?? 'head' }];
}
/** The first few places, each once. */
function firstPlaces(evidence) {
    const distinct = new Map();
    for (const item of evidence)
        if (!distinct.has(placeName(item)))
            distinct.set(placeName(item), item);
    return [...distinct.values()].slice(0, 3);
}
/** The claims that a reader must see: contradictions, and whatever else fails the gate. */
function isProblem(claim) {
    return claim.verdict === 'contradicted' || claim.blocking;
}


/***/ }),

/***/ 21846:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ shownRows),
/* harmony export */   B0: () => (/* binding */ isIncompleteReview),
/* harmony export */   LJ: () => (/* binding */ reviewPhrases),
/* harmony export */   ML: () => (/* binding */ leftUnchecked),
/* harmony export */   ay: () => (/* binding */ reviewAccount),
/* harmony export */   ip: () => (/* binding */ isModelRow),
/* harmony export */   kV: () => (/* binding */ REVIEW_TITLE)
/* harmony export */ });
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42761);

const REVIEW_TITLE = "A model's judgement, not proof";
const FOLLOW_UPS = {
    fixed: ', FIXED',
    'not-fixed': ', NOT FIXED',
    unconfirmed: ', not shown to be fixed',
};
const REVIEW_RULES = ['statement-refuted', 'issue-unmet'];
/** These findings are shown as the model's rows, apart from what git and tests proved. */
function isModelRow({ rule, path }) {
    return REVIEW_RULES.includes(rule) && path !== null;
}
function isIncompleteReview({ rule, path }) {
    return REVIEW_RULES.includes(rule) && path === null;
}
/** The statements that neither a rule nor the model has settled. */
function leftUnchecked({ unchecked, review }) {
    const settled = new Set(review?.rows.flatMap(({ verdict, text }) => (verdict === 'cannot-verify' ? [] : text)));
    return unchecked.filter(({ text }) => !settled.has(text));
}
/** The model's part of the headline. */
function reviewPhrases({ review, findings }) {
    const supported = review?.rows.filter(({ issue, verdict }) => issue === null && verdict === 'supported').length ?? 0;
    const found = (id) => findings.filter((one) => isModelRow(one) && one.rule === id).length;
    const [refuted, unmet] = [found('statement-refuted'), found('issue-unmet')];
    return [
        refuted > 0 && `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(refuted, 'statement')} refuted`,
        unmet > 0 && `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(unmet, 'demand')} found unmet`,
        supported > 0 && `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(supported, 'statement')} supported`,
    ].flatMap((phrase) => (phrase ? `${phrase} by a model` : []));
}
function labelOf({ verdict, issue, followUp }) {
    if (followUp === 'withdrawn')
        return 'FIXED, no longer said';
    const words = issue === null
        ? { supported: 'Supported', refuted: 'Refuted', 'cannot-verify': 'Cannot verify' }[verdict]
        : `Issue ${issue}, ${{ supported: 'met', refuted: 'not met', 'cannot-verify': 'cannot verify' }[verdict]}`;
    return words + (followUp === null ? '' : FOLLOW_UPS[followUp]);
}
/** The weightiest first. */
function shownRows({ review, findings }) {
    const levels = new Map(findings.map(({ rule, level }) => [rule, level]));
    const rows = (review?.rows ?? []).map((row) => {
        const shown = { ...row, label: labelOf(row) };
        if (row.followUp === 'withdrawn')
            return { ...shown, why: '', evidence: [], weight: 'news' };
        if (row.verdict !== 'refuted')
            return { ...shown, weight: row.followUp === null ? 'quiet' : 'news' };
        return { ...shown, weight: levels.get(row.issue === null ? 'statement-refuted' : 'issue-unmet') ?? 'warning' };
    });
    return ['error', 'warning', 'news', 'quiet'].flatMap((weight) => rows.filter((row) => row.weight === weight));
}
/** Who judged, and what this run cost. */
function reviewAccount({ reviewer, rows, reused, control, seconds, tokens, cachedTokens, }) {
    const amount = (count) => count.toLocaleString('en-US');
    const spent = tokens === null ? 'tokens unknown' : `${amount(tokens)} tokens (${amount(cachedTokens ?? 0)} cached)`;
    return [
        reused > 0 && reused === rows.length && seconds === 0
            ? `By ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(reviewer)}, at no cost.`
            : `By ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(reviewer)}: ${seconds} s, ${spent}.`,
        reused > 0 ? `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(reused, 'row was', 'rows were')} kept from an earlier run.` : '',
        {
            passed: 'It found the planted false statement.',
            off: 'The negative control is switched off.',
            failed: '',
            'not-run': '',
        }[control],
        'Its quotes were checked against the files, and each refutation had a second look.',
    ]
        .filter(Boolean)
        .join(' ');
}


/***/ }),

/***/ 69471:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ groupedBy)
/* harmony export */ });
/** Each item under its key or each of its keys, in the items' order. An item without a key is left out. */
function groupedBy(items, keysOf) {
    const groups = new Map();
    for (const item of items) {
        const keys = keysOf(item) ?? [];
        for (const key of typeof keys === 'string' ? [keys] : keys) {
            const group = groups.get(key);
            if (group)
                group.push(item);
            else
                groups.set(key, [item]);
        }
    }
    return groups;
}


/***/ }),

/***/ 67583:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GE: () => (/* binding */ tidied),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   qe: () => (/* binding */ braceAlternatives),
/* harmony export */   wj: () => (/* binding */ withoutExtension),
/* harmony export */   yS: () => (/* binding */ folderOf),
/* harmony export */   zC: () => (/* binding */ classAlternatives)
/* harmony export */ });
const MAX_ALTERNATIVES = 256;
const INNERMOST_BRACES = /\{([^{}]*)\}/;
const CHARACTER_CLASS = /\[([^[\]/]{1,12})\]/;
/** The form in which two spellings of a name are equal, whatever their letter case or accent encoding. */
function folded(text) {
    return text.normalize('NFC').toLowerCase();
}
/** Forward slashes, and no `./` in front. */
function tidied(written) {
    const segments = written.trim().replaceAll('\\', '/').split('/');
    return segments.filter((part, index) => part !== '.' && (part !== '' || index === 0)).join('/');
}
function nameOf(path) {
    return path.slice(path.lastIndexOf('/') + 1);
}
/** Empty for a file at the root. */
function folderOf(path) {
    return path.slice(0, Math.max(path.lastIndexOf('/'), 0));
}
/** Without the last extension. A leading dot belongs to the name. */
function withoutExtension(path) {
    const dot = path.lastIndexOf('.');
    return dot > path.lastIndexOf('/') + 1 ? path.slice(0, dot) : path;
}
function expanded(written, group, choicesIn) {
    const done = new Set();
    const open = [written];
    // Each group multiplies the alternatives, so the steps are counted, not the results.
    for (let steps = 0; steps < 2 * MAX_ALTERNATIVES; steps += 1) {
        const text = open.shift();
        if (text === undefined)
            return [...done];
        const found = group.exec(text);
        if (found === null) {
            done.add(text);
            continue;
        }
        const [before, after] = [text.slice(0, found.index), text.slice(found.index + found[0].length)];
        open.push(...choicesIn(found[1] ?? '').map((choice) => before + choice + after));
    }
    return [];
}
function charactersIn(characterClass) {
    const spelled = characterClass.replace(/(\w)-(\w)/g, (_, first, last) => {
        const [from, to] = [first.charCodeAt(0), last.charCodeAt(0)];
        return String.fromCharCode(...Array.from({ length: Math.max(to - from + 1, 0) }, (_, step) => from + step));
    });
    return [...spelled];
}
/** `src/{a,b}.ts` as two paths. Empty if there are too many to be meant as a list. */
function braceAlternatives(written) {
    return expanded(written, INNERMOST_BRACES, (inside) => inside.split(',').map((choice) => choice.trim()));
}
/** `*.[jt]s` as two globs. Empty if there are too many. */
function classAlternatives(written) {
    return expanded(written, CHARACTER_CLASS, charactersIn);
}


/***/ })

};
;