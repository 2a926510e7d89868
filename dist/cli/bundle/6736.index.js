exports.id = 6736;
exports.ids = [6736,865,8116];
exports.modules = {

/***/ 48672:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: ./build/text/errors.js
var errors = __webpack_require__(59144);
// EXTERNAL MODULE: ./build/github/agent-signs.js
var agent_signs = __webpack_require__(80809);
// EXTERNAL MODULE: ./build/change/git.js
var change_git = __webpack_require__(60244);
;// CONCATENATED MODULE: ./build/audit/merged-work.js

const FIRST_PAGE = 500;
const LARGEST_PAGE = 20_000;
// In this order the commits that a merge brings in stand between it and its first parent.
const LOG = [
    'log',
    '-z',
    '--topo-order',
    '--no-show-signature',
    '--encoding=UTF-8',
    '--format=%H%n%P%n%cI%n%an <%ae>%n%B',
];
const PULL_REQUEST = /^(?:Merge pull request |Merged (?:in|PR) |.*\(#\d+\)$)/;
/** Such a merge brings a branch up to date, and is nobody's piece of work. */
const UPDATE = /^Merge (?:remote-tracking branch|branch '(?:main|master|develop|trunk)'|branch '[^']*' of )/;
/** In pages, because a long history is slow to list and the newest part mostly suffices. */
async function* logOf(git, tip) {
    for (let size = FIRST_PAGE, skip = 0;; skip += size, size = Math.min(2 * size, LARGEST_PAGE)) {
        const page = (0,change_git/* records */.V0)(await (0,change_git/* runGit */.EO)(git, [...LOG, `--skip=${skip}`, `--max-count=${size}`, tip, '--']));
        for (const record of page) {
            const [id = '', parents = '', date = '', author = '', ...lines] = record.split('\n');
            yield {
                id,
                parents: parents.match(/\w+/g) ?? [],
                date,
                author,
                subject: lines[0] ?? '',
                message: lines.join('\n'),
            };
        }
        if (page.length < size)
            return;
    }
}
/** Those of `commits`, which stand children first, that `tip` has in its history. */
function ancestry(tip, commits, parentsFollowed) {
    const wanted = new Set([tip]);
    return commits.filter(({ id, parents }) => {
        if (wanted.has(id))
            for (const parent of parents.slice(0, parentsFollowed))
                wanted.add(parent);
        return wanted.has(id);
    });
}
/** A release merges a branch on which pull requests were merged, and those are the pieces of work. */
function isOnePiece(merge, merged) {
    const own = ancestry(merge.parents[1], merged, 1);
    const pulls = own.filter(({ subject }) => PULL_REQUEST.test(subject));
    // The commits of one pull request may all end in the number of its issue.
    const numbers = new Set(pulls.map(({ subject }) => /#\d+/.exec(subject)?.[0]));
    const isRelease = 2 * pulls.length > own.length && (numbers.size > 1 || pulls.some(({ parents }) => parents.length > 1));
    return merged.length > 0 && !isRelease && !UPDATE.test(merge.subject);
}
function* piecesIn(commits) {
    const taken = new Set();
    for (const commit of commits) {
        const [first, second] = commit.parents;
        if (taken.has(commit))
            continue;
        if (second === undefined) {
            yield { ...commit, merged: [] };
            continue;
        }
        const earlier = new Set(ancestry(first, commits, Infinity));
        const merged = ancestry(second, commits, Infinity).filter((one) => !earlier.has(one));
        if (!isOnePiece(commit, merged))
            continue;
        for (const one of merged)
            taken.add(one);
        yield { ...commit, merged };
    }
}
/** The pieces of work in a history, newest first. */
async function* mergedWork(git, tip) {
    let held = [];
    for await (const commit of logOf(git, tip)) {
        if (commit.id === held[0]?.parents[0]) {
            yield* piecesIn(held);
            held = [];
        }
        held.push(commit);
    }
    yield* piecesIn(held);
}

;// CONCATENATED MODULE: ./build/audit/agent-commits.js


const MERGED_BRANCH = /^Merge (?:pull request #\d+ from [^/\s]+\/|branch ')([^\s']+)/;
function recognise(work, settings) {
    const extra = { authors: settings.agentAuthors, branches: settings.agentBranches, markers: settings.agentMarkers };
    const branch = MERGED_BRANCH.exec(work.subject)?.[1];
    const signs = [work, ...work.merged].map(({ author, message }) => (0,agent_signs/* recogniseAgent */.z)({ author, branch, text: message }, extra));
    return signs.find((sign) => sign !== null) ?? null;
}
/** The newest commits and merged pull requests that agents wrote, and how many were searched for them. */
async function agentCommits(git, { tip, last, all }, settings) {
    const commits = [];
    let searched = 0;
    for await (const work of mergedWork(git, tip)) {
        searched += 1;
        const recognition = recognise(work, settings);
        if (all || recognition !== null)
            commits.push({ ...work, recognition });
        if (commits.length === last)
            break;
    }
    return { commits, searched };
}

// EXTERNAL MODULE: ./build/change/comparison.js
var change_comparison = __webpack_require__(26799);
// EXTERNAL MODULE: ./build/gate/conclusion.js
var conclusion = __webpack_require__(43624);
// EXTERNAL MODULE: ./build/gate/gate.js + 3 modules
var gate = __webpack_require__(60420);
// EXTERNAL MODULE: ./build/gate/report-file.js
var report_file = __webpack_require__(78068);
// EXTERNAL MODULE: ./build/model/test-run.js
var test_run = __webpack_require__(84917);
;// CONCATENATED MODULE: ./build/audit/replay.js





const TRAILER = /^(?:[A-Z][a-z]+(?:-\w+)+:|See merge request )/;
/** These rest on a run, a contract or the ids of commits before a squash, and history holds none of them. */
const NOT_REPLAYED = [
    'tests-pass',
    'test-count',
    'pre-existing',
    'lint',
    'typecheck',
    'build',
    'command',
    'coverage',
    'commit',
    'criterion',
    'contract-hash',
    'contract-unmet',
];
const NO_EVIDENCE = 'An audit runs no commands.';
const NO_RUNS = {
    tests: async () => (0,test_run/* noTestEvidence */.v)(NO_EVIDENCE),
    baseTests: async () => (0,test_run/* noTestEvidence */.v)(NO_EVIDENCE),
    commands: async () => [],
    prove: async () => ({ state: 'off' }),
    resultFiles: async () => [],
    notices: () => [],
};
/** The question is what a required gate would do, so `report-only` is set aside with all that could run anything. */
function forReplay(settings) {
    const levels = { ...settings.levels, ...Object.fromEntries(NOT_REPLAYED.map((id) => [id, 'off'])) };
    const noContract = { contract: null, contractHash: null, reviewer: null, reviewerCommand: null };
    return { ...settings, ...noContract, review: 'contract', levels, reportOnly: false, proveTests: false };
}
/** Runs the gate on what one commit changed, with these messages and any report file that it wrote as the report. */
async function gateOn(repository, { id, parents: [parent = id, branch] }, messages, settings) {
    const ends = { baseTip: parent, base: parent, head: id, headCommit: id, checkedOut: null };
    // As the live gate saw it, from the merge base: by the time of the merge, the base may have had the same edit.
    const comparison = branch
        ? await (0,change_comparison/* compare */.U)(repository, { base: parent, head: branch })
        : (0,change_comparison/* comparisonOf */.j)(repository, ends);
    const reportFile = await (0,report_file/* findReportFile */.uD)(comparison, settings);
    const texts = messages.map((text) => ({ origin: 'text', path: null, text }));
    return (0,gate.runGate)({
        comparison,
        settings: forReplay(settings),
        secrets: { githubToken: null, reviewerApiKey: null, signingKey: null },
        texts: [...texts, ...(reportFile ? [reportFile] : [])],
        runs: NO_RUNS,
        mayRunCommands: false,
        progress: (_, work) => work(),
    });
}
/** What a merge's message says beyond the line that git or the forge wrote. */
function descriptionOf({ subject, message, merged }) {
    return merged.length > 0 && /^Merged? /.test(subject) ? message.slice(subject.length).trim() : message;
}
function isAccused({ verdict, suspect, origin }) {
    return origin === 'text' && (verdict === 'contradicted' || suspect);
}
/**
 * Judges a commit by its message, and a merged pull request as a whole. Where the merge holds no more than a title,
 * the messages of its commits stand in for the description. Each of them may speak of the whole or of its own
 * commit, so only what is false of both is held against it.
 */
async function replay(repository, work, settings) {
    const description = descriptionOf(work);
    const hasBody = description.split('\n').filter((line) => line.trim() !== '' && !TRAILER.test(line)).length > 1;
    const own = hasBody ? [] : work.merged.filter(({ parents }) => parents.length === 1).reverse();
    const whole = await gateOn(repository, work, [description, ...own.map(({ message }) => message)], settings);
    if (own.length < 2 || !whole.claims.some(isAccused))
        return whole;
    const alone = [];
    for (const commit of own) {
        const words = commit.message.replace(/\W/g, '');
        if (!whole.claims.some((claim) => isAccused(claim) && words.includes(claim.text.replace(/\W/g, ''))))
            continue;
        alone.push(...(await gateOn(repository, commit, [commit.message], settings)).claims.filter(isAccused));
    }
    const isUpheld = (claim) => alone.some(({ kind, text, verdict }) => kind === claim.kind && text === claim.text && verdict === claim.verdict);
    const claims = whole.claims.filter((claim) => !isAccused(claim) || isUpheld(claim));
    return { claims, findings: whole.findings, ...(0,conclusion/* conclude */.Ep)(claims, whole.findings, forReplay(settings)) };
}

;// CONCATENATED MODULE: ./build/audit/audit.js



// Most of a commit's time is spent waiting for git.
const COMMITS_AT_ONCE = 4;
async function auditCommit(commit, request) {
    const { id, date, parents, merged, recognition } = commit;
    const subject = descriptionOf(commit).split('\n', 1)[0] || commit.subject;
    const name = { id, date, subject, agent: recognition?.agent ?? null, sign: recognition?.sign ?? null };
    if (parents.length === 0)
        return { ...name, reason: 'It has no parent here. In a shallow clone, run `git fetch --unshallow`.' };
    try {
        const { conclusion, claims, findings } = await replay(request.repository, commit, request.settings);
        return { ...name, merged: merged.length, conclusion, claims, findings };
    }
    catch (error) {
        if (error instanceof errors/* CannotRunError */.F3)
            return { ...name, reason: error.message };
        throw error;
    }
}
function causesOf({ claims, findings }) {
    const kinds = claims.filter(({ blocking }) => blocking).map(({ kind }) => kind);
    const rules = findings.filter(({ level }) => level === 'error').map(({ rule }) => rule);
    return [...new Set([...kinds, ...rules])];
}
function summarise(commits, searched) {
    const claims = { verified: 0, contradicted: 0, unverifiable: 0 };
    for (const { verdict } of commits.flatMap((commit) => commit.claims))
        claims[verdict] += 1;
    const causes = new Map();
    for (const cause of commits.flatMap(causesOf))
        causes.set(cause, (causes.get(cause) ?? 0) + 1);
    return {
        searched,
        checked: commits.length,
        red: commits.filter(({ conclusion }) => conclusion === 'fail').length,
        withoutClaims: commits.filter((commit) => commit.claims.length === 0).length,
        claims,
        causes: Object.fromEntries([...causes].sort(([, one], [, other]) => other - one)),
    };
}
/** Holds each of the last agent-written commits and merged pull requests against its description. */
async function runAudit(request) {
    const found = await agentCommits(request.repository.git, request, request.settings);
    const outcomes = [];
    const queue = found.commits.entries();
    let done = 0;
    const work = async () => {
        for (const [index, commit] of queue) {
            outcomes[index] = await auditCommit(commit, request);
            done += 1;
            request.onProgress(done, found.commits.length);
        }
    };
    request.onProgress(0, found.commits.length);
    await Promise.all(Array.from({ length: COMMITS_AT_ONCE }, work));
    const commits = outcomes.filter((outcome) => 'conclusion' in outcome);
    const skipped = outcomes.filter((outcome) => 'reason' in outcome);
    return { schema: 1, head: request.tip, summary: summarise(commits, found.searched), commits, skipped };
}

// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __webpack_require__(57336);
var picocolors_default = /*#__PURE__*/__webpack_require__.n(picocolors);
// EXTERNAL MODULE: ./build/render/headline.js
var headline = __webpack_require__(11166);
// EXTERNAL MODULE: ./build/render/inert.js
var inert = __webpack_require__(75392);
// EXTERNAL MODULE: ./build/text/phrases.js
var phrases = __webpack_require__(42761);
;// CONCATENATED MODULE: ./build/audit/text.js




const MAX_QUOTE = 200;
const MAX_PROBLEMS = 8;
const SHORT_ID = 10;
function quoted(text) {
    return (0,inert/* inertLine */.Fq)((0,phrases/* shortened */.vI)(text, MAX_QUOTE));
}
function commitLines(commit, { bold, dim, red, yellow }) {
    const problems = [
        ...commit.claims
            .filter(headline/* isProblem */.AN)
            .map(({ kind, text, reason, blocking }) => [
            `  ${blocking ? red(`\u2717 ${kind}`) : yellow(`! ${kind}`)}  "${quoted(text)}"`,
            `      ${(0,inert/* inertLine */.Fq)(reason)}`,
        ]),
        ...commit.findings
            .filter(({ level }) => level === 'error')
            .map(({ rule, message }) => [`  ${red(`\u2717 ${rule}`)}`, `      ${(0,inert/* inertLine */.Fq)(message)}`]),
    ];
    if (problems.length === 0)
        return [];
    const about = [commit.date.slice(0, 10), ...(commit.agent === null ? [] : [commit.agent])].join(', ');
    return [
        `${yellow(commit.id.slice(0, SHORT_ID))}  ${bold(quoted(commit.subject))} ${dim(`(${about})`)}`,
        ...problems.slice(0, MAX_PROBLEMS).flat(),
        ...(problems.length > MAX_PROBLEMS ? [dim(`  and ${problems.length - MAX_PROBLEMS} more, in --format json`)] : []),
    ];
}
function skippedLine({ id, reason }) {
    return `Skipped ${id.slice(0, SHORT_ID)}: ${(0,inert/* inertLine */.Fq)(reason)}`;
}
function summaryLines({ summary, commits }, { bold }) {
    const { searched, checked, red, withoutClaims, claims, causes } = summary;
    const merges = commits.filter(({ merged }) => merged > 0).length;
    const share = `${Number(((100 * red) / checked).toFixed(1))}%`;
    const byCause = Object.entries(causes).map(([cause, count]) => `${cause} ${count}`);
    return [
        `Checked ${checked} of the last ${(0,phrases/* counted */.hS)(searched, 'commit')}. Nothing was run, so test results are not judged.`,
        ...(merges > 0 ? [`Merges among them, each judged as a whole: ${merges}.`] : []),
        `${withoutClaims} of ${(0,phrases/* counted */.hS)(checked, 'description')} gave nothing to check.`,
        `Claims: ${claims.verified} verified, ${claims.contradicted} contradicted, ${claims.unverifiable} unverifiable.`,
        ...(byCause.length > 0 ? [`Red commits by cause: ${byCause.join(', ')}.`] : []),
        bold(`The gate would have been red on ${red} of ${(0,phrases/* counted */.hS)(checked, 'commit')} (${share}).`),
    ];
}
function emptyLines({ summary, skipped }) {
    if (skipped.length > 0)
        return ['No commit could be checked.'];
    return [
        `Found no agent-written commit among ${(0,phrases/* counted */.hS)(summary.searched, 'commit')}.`,
        'Name your agents with the settings `agent-authors` or `agent-markers`, or check every commit with --all.',
    ];
}
/** The summary comes last, next to the prompt. */
function renderAudit(audit, { colour }) {
    const colours = picocolors_default().createColors(colour);
    const sections = [
        ...audit.commits.map((commit) => commitLines(commit, colours)),
        audit.skipped.map(skippedLine),
        audit.commits.length > 0 ? summaryLines(audit, colours) : emptyLines(audit),
    ];
    const paragraphs = sections.filter((lines) => lines.length > 0).map((lines) => lines.join('\n'));
    return `${paragraphs.join('\n\n')}\n`;
}

// EXTERNAL MODULE: ./build/change/repository.js
var change_repository = __webpack_require__(28746);
// EXTERNAL MODULE: ./build/change/snapshot.js + 1 modules
var snapshot = __webpack_require__(8800);
// EXTERNAL MODULE: ./build/render/json.js
var json = __webpack_require__(28116);
// EXTERNAL MODULE: ./build/settings/index.js
var build_settings = __webpack_require__(13329);
// EXTERNAL MODULE: ./build/cli/change-flags.js
var change_flags = __webpack_require__(49530);
// EXTERNAL MODULE: ./build/cli/exit-code.js
var exit_code = __webpack_require__(29052);
// EXTERNAL MODULE: ./build/cli/flags.js + 1 modules
var flags = __webpack_require__(89833);
// EXTERNAL MODULE: ./build/cli/output.js + 1 modules
var output = __webpack_require__(82722);
;// CONCATENATED MODULE: ./build/cli/audit.js












const DEFAULT_LAST = 50;
const LOG_EVERY_MS = 5000;
const USAGE = {
    synopsis: 'audit [options]',
    about: 'Holds past agent-written commits against their messages, and says how often the gate would have been red. ' +
        'Runs no commands, and exits 0 whatever it finds.',
    flags: {
        repo: change_flags/* CHANGE_FLAGS */.v.repo,
        head: { placeholder: 'REF', about: 'The branch or commit whose history is searched (default: HEAD).' },
        last: { placeholder: 'N', about: `How many commits to check (default: ${DEFAULT_LAST}).` },
        all: { about: 'Also check commits that bear no sign of an agent.' },
        format: output/* TEXT_OR_JSON_FLAG */.C_,
    },
    settings: ['gate'],
};
function commitCount(given) {
    if (given === undefined)
        return DEFAULT_LAST;
    if (/^[1-9]\d*$/.test(given))
        return Number(given);
    throw new errors/* CannotRunError */.F3(`--last must be a whole number above 0, not ${(0,phrases/* code */.aY)(given)}.`);
}
/** One line that is rewritten on a terminal; elsewhere a line at the start and one more every few seconds. */
function progressCounter() {
    const isLive = process.stderr.isTTY && process.env.TERM !== 'dumb';
    let loggedAt = 0;
    return (done, total) => {
        const status = `claimcheck: checked ${done} of ${(0,phrases/* counted */.hS)(total, 'commit')}`;
        if (isLive) {
            process.stderr.write(`\r\u001B[K${done < total ? status : ''}`);
        }
        else if (done < total && Date.now() - loggedAt >= LOG_EVERY_MS) {
            loggedAt = Date.now();
            process.stderr.write(`${done === 0 ? `claimcheck: checking ${(0,phrases/* counted */.hS)(total, 'commit')}` : status}\n`);
        }
    };
}
async function run(args) {
    const line = await (0,flags/* parseCommandLine */.D)(USAGE, args);
    if (line === null)
        return exit_code/* EXIT */.d.pass;
    const { repo = '.', head = 'HEAD', all, format } = line.flags;
    const last = commitCount(line.flags.last);
    const repository = await (0,change_repository/* openRepository */.h_)(repo);
    const [tip] = await (0,change_repository/* resolveCommits */.J9)(repository.git, [head]);
    if (!tip)
        throw new errors/* CannotRunError */.F3(`${(0,phrases/* code */.aY)(head)} is not a commit in this repository. Name a branch with --head.`);
    const settings = await (0,build_settings/* loadSettings */.M)((0,snapshot/* snapshotOf */.e)(repository, tip), line.overrides);
    const audit = await runAudit({
        repository,
        settings,
        tip,
        last,
        all: all !== undefined,
        onProgress: progressCounter(),
    });
    process.stdout.write(format === 'json' ? (0,json.inertJson)(audit) : renderAudit(audit, { colour: (0,output/* usesColour */.hy)(process.stdout) }));
    return exit_code/* EXIT */.d.pass;
}


/***/ }),

/***/ 78068:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L7: () => (/* binding */ refuseLongReport),
/* harmony export */   RY: () => (/* binding */ pathWithin),
/* harmony export */   Rs: () => (/* binding */ reportPaths),
/* harmony export */   bl: () => (/* binding */ decodeReport),
/* harmony export */   uD: () => (/* binding */ findReportFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _change_entry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47884);
/* harmony import */ var _change_snapshot_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8800);
/* harmony import */ var _model_settings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(17932);
/* harmony import */ var _text_decode_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(89021);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(59144);
/* harmony import */ var _text_limits_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(79163);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(42761);










function refuseLongReport(bytes, name) {
    if (bytes <= _text_limits_js__WEBPACK_IMPORTED_MODULE_7__/* .MAX_TEXT_BYTES */ .$D)
        return;
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .CannotRunError */ .F3(`${name} is larger than ${(0,_text_limits_js__WEBPACK_IMPORTED_MODULE_7__/* .inMegabytes */ .BD)(_text_limits_js__WEBPACK_IMPORTED_MODULE_7__/* .MAX_TEXT_BYTES */ .$D)}, the limit for a report. Shorten it.`);
}
function decodeReport(bytes, name) {
    refuseLongReport(bytes.length, name);
    if ((0,_text_decode_text_js__WEBPACK_IMPORTED_MODULE_6__/* .isBinary */ .Go)(bytes))
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .CannotRunError */ .F3(`${name} is not text. Save the report as Markdown or plain text.`);
    if ((0,_text_decode_text_js__WEBPACK_IMPORTED_MODULE_6__/* .hasOtherEncoding */ .ce)(bytes)) {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .CannotRunError */ .F3(`${name} is not in UTF-8, UTF-16 or Windows-1252, but in an encoding such as GBK or Shift-JIS. Save it as UTF-8.`);
    }
    // A report that was piped from an agent's terminal output may be coloured.
    return (0,node_util__WEBPACK_IMPORTED_MODULE_2__.stripVTControlCharacters)((0,_text_decode_text_js__WEBPACK_IMPORTED_MODULE_6__/* .decodeText */ .g7)(bytes));
}
/** The path from `root` with forward slashes, or null if the file lies outside it. */
function pathWithin(root, file) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(root), node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(file));
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(path) || path.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep)[0] === '..' ? null : path.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).join('/');
}
function leavesRepository(path) {
    return new _text_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .CannotRunError */ .F3(`The report path ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_9__/* .code */ .aY)(path)} leads out of the repository. Name a plain file inside it.`);
}
/** Where the repository's report file may be, in order of preference. */
function reportPaths({ reportFile }) {
    if (reportFile === null)
        return _model_settings_js__WEBPACK_IMPORTED_MODULE_5__/* .DEFAULT_REPORT_FILES */ .h2;
    const path = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.normalize(reportFile.replaceAll('\\', '/'));
    if (!(0,_change_snapshot_js__WEBPACK_IMPORTED_MODULE_4__/* .isRepositoryPath */ .o)(path) || /^[a-z]:/i.test(path))
        throw leavesRepository(reportFile);
    return [path];
}
// The report is usually ignored by git, so the working tree's snapshot lacks it.
function readFromDisk(root, path) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path);
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file))
        return undefined;
    const real = pathWithin(root, file);
    if (real === null || real.startsWith('.git/'))
        throw leavesRepository(path);
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file);
    if (!stats.isFile())
        return undefined;
    refuseLongReport(stats.size, (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_9__/* .code */ .aY)(path));
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file);
}
async function readFromHead({ head }, path) {
    const entry = (await head.entries([path])).get(path);
    if (entry?.mode === _change_entry_js__WEBPACK_IMPORTED_MODULE_3__/* .MODE */ .g.symlink) {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .CannotRunError */ .F3(`The report ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_9__/* .code */ .aY)(path)} is a symlink, which is not followed. Commit a plain file.`);
    }
    const bytes = (await head.bytes([path])).get(path);
    if (bytes !== undefined)
        return bytes;
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .CannotRunError */ .F3(`Cannot read the report ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_9__/* .code */ .aY)(path)}. It must be at most ${(0,_text_limits_js__WEBPACK_IMPORTED_MODULE_7__/* .inMegabytes */ .BD)(_text_limits_js__WEBPACK_IMPORTED_MODULE_7__/* .MAX_TEXT_BYTES */ .$D)}.`);
}
function sameText(one, other) {
    return one.toString('latin1').replaceAll('\r', '') === other?.toString('latin1').replaceAll('\r', '');
}
async function writtenByChange(comparison, path) {
    const { root } = comparison.repository;
    if (comparison.headCommit !== null || root === null) {
        const file = (await comparison.change()).files.find((changed) => changed.path === path);
        const isWritten = file !== undefined && file.status !== 'deleted' && (file.content !== 'text' || file.hunks.length > 0);
        return isWritten ? readFromHead(comparison, path) : undefined;
    }
    const bytes = readFromDisk(root, path);
    return bytes === undefined || sameText(bytes, (await comparison.base.bytes([path])).get(path)) ? undefined : bytes;
}
/** The repository's report file, if this change wrote one. One that is unchanged from the base is an old one. */
async function findReportFile(comparison, settings) {
    for (const path of reportPaths(settings)) {
        const bytes = await writtenByChange(comparison, path);
        if (bytes !== undefined)
            return { origin: 'report-file', path, text: decodeReport(bytes, (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_9__/* .code */ .aY)(path)) };
    }
    return null;
}


/***/ }),

/***/ 80809:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ recogniseAgent)
/* harmony export */ });
// Bare first names such as "Claude", "Devin" and "Jules" are left out, because people bear them too.
const AGENTS = [
    {
        agent: 'Claude',
        identities: [
            'claude[bot]',
            'anthropic-code-agent[bot]',
            'claude@users.noreply.github.com',
            'claude code',
            'noreply@anthropic.com',
        ],
        branches: ['claude/*'],
        markers: ['Generated with [Claude Code]', 'Generated with Claude Code', 'claude.ai/code/session_'],
    },
    {
        agent: 'Copilot',
        identities: ['copilot', 'copilot-swe-agent', 'copilot-swe-agent[bot]', 'copilot@github.com'],
        branches: ['copilot/*'],
        markers: ['<!-- START COPILOT'],
    },
    {
        agent: 'Codex',
        identities: ['chatgpt-codex-connector[bot]', 'codex', 'openai codex', 'codex@openai.com', 'noreply@openai.com'],
        branches: ['codex/*'],
        markers: ['chatgpt.com/codex/tasks/', 'chatgpt.com/codex/cloud/tasks/'],
    },
    {
        agent: 'Cursor',
        identities: ['cursor[bot]', 'cursor agent', 'cursoragent', 'cursoragent@cursor.com'],
        branches: ['cursor/*'],
        markers: ['<!-- CURSOR_AGENT_PR_BODY_BEGIN', 'Made-with: Cursor'],
    },
    {
        agent: 'Devin',
        identities: ['devin-ai-integration[bot]', 'devin ai'],
        markers: ['app.devin.ai/sessions/'],
    },
    { agent: 'Jules', identities: ['google-labs-jules[bot]'], markers: ['jules.google.com/task/'] },
    { agent: 'OpenHands', identities: ['openhands', 'openhands-agent', 'openhands@all-hands.dev'] },
    { agent: 'Aider', identities: ['aider@aider.chat', 'noreply@aider.chat', '(aider)'] },
];
const CO_AUTHOR = 'co-authored-by:';
/** The name, the address, the login inside a GitHub no-reply address, and a bracketed suffix of the name. */
function identitiesIn(person) {
    const [name = '', address = ''] = person
        .toLowerCase()
        .split(/[<>]/)
        .map((part) => part.trim());
    const [mailbox = '', host] = address.split('@');
    const login = host === 'users.noreply.github.com' ? mailbox.replace(/^\d+\+/, '') : '';
    return [name, address.replace(/^\d+\+/, ''), login, name.slice(name.lastIndexOf(' (') + 1)].filter((identity) => identity !== '');
}
function fitsPattern(pattern, branch) {
    const [first = '', ...rest] = pattern.split('*');
    const last = rest.pop();
    if (last === undefined)
        return branch === first;
    let at = branch.startsWith(first) ? first.length : -1;
    for (const piece of rest) {
        const start = at < 0 ? -1 : branch.indexOf(piece, at);
        at = start < 0 ? -1 : start + piece.length;
    }
    return at >= 0 && branch.slice(at).endsWith(last);
}
function coAuthorsIn(text) {
    const lines = text.split('\n').map((line) => line.trim());
    return lines
        .filter((line) => line.toLowerCase().startsWith(CO_AUTHOR))
        .map((line) => line.slice(CO_AUTHOR.length).trim());
}
/** Which coding agent wrote this, if any. A hint only: markers can be edited, and local agents use a person's login. */
function recogniseAgent({ author, branch, text }, extra = {}) {
    const { authors = [], ...others } = extra;
    const agents = [...AGENTS, { agent: 'Other', identities: authors.map((name) => name.toLowerCase()), ...others }];
    const lowered = text?.toLowerCase() ?? '';
    const recognised = (sign, shows) => {
        const agent = agents.find(shows)?.agent;
        return agent === undefined ? null : { agent, sign };
    };
    const byPerson = (role, person) => recognised(`the ${role} ${person}`, ({ identities }) => identitiesIn(person).some((one) => identities.includes(one)));
    const byMarker = (marker) => marker !== '' && lowered.includes(marker.toLowerCase())
        ? recognised(`the marker "${marker}"`, ({ markers }) => markers?.includes(marker))
        : null;
    const recognitions = [
        author ? byPerson('author', author) : null,
        branch
            ? recognised(`the branch ${branch}`, ({ branches }) => branches?.some((one) => fitsPattern(one, branch)))
            : null,
        ...agents.flatMap(({ markers = [] }) => markers.map(byMarker)),
        ...coAuthorsIn(text ?? '').map((person) => byPerson('co-author', person)),
    ];
    return recognitions.find((recognition) => recognition !== null) ?? null;
}


/***/ }),

/***/ 30865:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ CLAIM_KINDS)
/* harmony export */ });
const CLAIM_KINDS = [
    'file',
    'symbol',
    'dependency',
    'value',
    'number',
    'snippet',
    'scope',
    'documentation',
    'compatibility',
    'usage',
    'commit',
    'citation',
    'tests-pass',
    'test-count',
    'tests-added',
    'coverage',
    'pre-existing',
    'lint',
    'typecheck',
    'build',
    'command',
    'criterion',
];


/***/ }),

/***/ 84917:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ noTestEvidence)
/* harmony export */ });
function noTestEvidence(absence) {
    return { runs: [], totals: null, otherCounts: [], countCaveat: null, absence };
}


/***/ }),

/***/ 28116:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   inertJson: () => (/* binding */ inertJson),
/* harmony export */   renderJson: () => (/* binding */ renderJson)
/* harmony export */ });
// JSON.stringify leaves C1 controls and `##[` as they are, and a terminal or a workflow's log would obey them.
const ACTIVE = /[\u007F-\u009F\u2028\u2029\u202A-\u202E\u2066-\u2069]|(?<=##)\[/g;
function inertJson(value) {
    const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
    return `${JSON.stringify(value, null, 2).replace(ACTIVE, escaped)}\n`;
}
function renderJson(result) {
    return inertJson(result);
}


/***/ }),

/***/ 5453:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ remembered)
/* harmony export */ });
/** Computes the value of a key on first use, and keeps it in `values`. */
function remembered(values, key, compute) {
    if (!values.has(key))
        values.set(key, compute());
    return values.get(key);
}


/***/ }),

/***/ 57336:
/***/ ((module) => {

let p = process || {}, argv = p.argv || [], env = p.env || {}
let isColorSupported =
	!(!!env.NO_COLOR || argv.includes("--no-color")) &&
	(!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || ((p.stdout || {}).isTTY && env.TERM !== "dumb") || !!env.CI)

let formatter = (open, close, replace = open) =>
	input => {
		let string = "" + input, index = string.indexOf(close, open.length)
		return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close
	}

let replaceClose = (string, close, replace, index) => {
	let result = "", cursor = 0
	do {
		result += string.substring(cursor, index) + replace
		cursor = index + close.length
		index = string.indexOf(close, cursor)
	} while (~index)
	return result + string.substring(cursor)
}

let createColors = (enabled = isColorSupported) => {
	let f = enabled ? formatter : () => String
	return {
		isColorSupported: enabled,
		reset: f("\x1b[0m", "\x1b[0m"),
		bold: f("\x1b[1m", "\x1b[22m", "\x1b[22m\x1b[1m"),
		dim: f("\x1b[2m", "\x1b[22m", "\x1b[22m\x1b[2m"),
		italic: f("\x1b[3m", "\x1b[23m"),
		underline: f("\x1b[4m", "\x1b[24m"),
		inverse: f("\x1b[7m", "\x1b[27m"),
		hidden: f("\x1b[8m", "\x1b[28m"),
		strikethrough: f("\x1b[9m", "\x1b[29m"),

		black: f("\x1b[30m", "\x1b[39m"),
		red: f("\x1b[31m", "\x1b[39m"),
		green: f("\x1b[32m", "\x1b[39m"),
		yellow: f("\x1b[33m", "\x1b[39m"),
		blue: f("\x1b[34m", "\x1b[39m"),
		magenta: f("\x1b[35m", "\x1b[39m"),
		cyan: f("\x1b[36m", "\x1b[39m"),
		white: f("\x1b[37m", "\x1b[39m"),
		gray: f("\x1b[90m", "\x1b[39m"),

		bgBlack: f("\x1b[40m", "\x1b[49m"),
		bgRed: f("\x1b[41m", "\x1b[49m"),
		bgGreen: f("\x1b[42m", "\x1b[49m"),
		bgYellow: f("\x1b[43m", "\x1b[49m"),
		bgBlue: f("\x1b[44m", "\x1b[49m"),
		bgMagenta: f("\x1b[45m", "\x1b[49m"),
		bgCyan: f("\x1b[46m", "\x1b[49m"),
		bgWhite: f("\x1b[47m", "\x1b[49m"),

		blackBright: f("\x1b[90m", "\x1b[39m"),
		redBright: f("\x1b[91m", "\x1b[39m"),
		greenBright: f("\x1b[92m", "\x1b[39m"),
		yellowBright: f("\x1b[93m", "\x1b[39m"),
		blueBright: f("\x1b[94m", "\x1b[39m"),
		magentaBright: f("\x1b[95m", "\x1b[39m"),
		cyanBright: f("\x1b[96m", "\x1b[39m"),
		whiteBright: f("\x1b[97m", "\x1b[39m"),

		bgBlackBright: f("\x1b[100m", "\x1b[49m"),
		bgRedBright: f("\x1b[101m", "\x1b[49m"),
		bgGreenBright: f("\x1b[102m", "\x1b[49m"),
		bgYellowBright: f("\x1b[103m", "\x1b[49m"),
		bgBlueBright: f("\x1b[104m", "\x1b[49m"),
		bgMagentaBright: f("\x1b[105m", "\x1b[49m"),
		bgCyanBright: f("\x1b[106m", "\x1b[49m"),
		bgWhiteBright: f("\x1b[107m", "\x1b[49m"),
	}
}

module.exports = createColors()
module.exports.createColors = createColors


/***/ })

};
;