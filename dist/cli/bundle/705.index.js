"use strict";
exports.id = 705;
exports.ids = [705];
exports.modules = {

/***/ 10705:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  reviewWork: () => (/* binding */ reviewWork)
});

// EXTERNAL MODULE: ./build/contract/breach.js
var breach = __webpack_require__(86973);
// EXTERNAL MODULE: ./build/review/archive.js + 2 modules
var review_archive = __webpack_require__(35235);
// EXTERNAL MODULE: ./build/review/backends/index.js
var backends = __webpack_require__(34516);
// EXTERNAL MODULE: ./build/review/brief.js
var brief = __webpack_require__(52044);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/change/snapshot.js + 1 modules
var snapshot = __webpack_require__(8800);
// EXTERNAL MODULE: ./build/text/decode-text.js
var decode_text = __webpack_require__(89021);
// EXTERNAL MODULE: ./build/text/limits.js
var limits = __webpack_require__(79163);
;// CONCATENATED MODULE: ./build/review/evidence.js





const TEST_RUNS_PATH = '.claimcheck/test-runs.txt';
const MAX_LOGS = 20;
const MAX_CASES = 5000;
function describeRun({ runner, source, outcome, passed, failed, skipped, cases }) {
    const counts = Object.entries({ passed, failed, skipped }).flatMap(([name, count]) => count === null ? [] : `${count} ${name}`);
    const lines = cases
        .slice(0, MAX_CASES)
        .map(({ status, file, suite, name, message }) => `  ${status}: ${[file, suite, name, message].filter(Boolean).join(' > ')}`);
    return [`Run of ${runner}, from ${source}: ${[outcome, ...counts].join(', ')}`, ...lines];
}
/** Follows no symlink, so that naming a log cannot send some other file of this machine to the model. */
function readLog(root, path) {
    const file = (0,external_node_path_.join)(external_node_fs_.realpathSync.native(root), path);
    if (!(0,snapshot/* isRepositoryPath */.o)(path) || /(?:^|\/)\.git\//i.test(path) || !(0,external_node_fs_.existsSync)(file))
        return null;
    const stats = (0,external_node_fs_.statSync)(file);
    if (external_node_fs_.realpathSync.native(file) !== file || !stats.isFile() || stats.size > limits/* MAX_FILE_BYTES */.gZ)
        return null;
    const bytes = (0,external_node_fs_.readFileSync)(file);
    return (0,decode_text/* isBinary */.Go)(bytes) ? null : (0,decode_text/* decodeText */.g7)(bytes);
}
/** The test runs and logs that a reviewer may read beside the head, by path. */
function gatherEvidence({ root, logs, tests }) {
    const evidence = new Map();
    if (tests.runs.length > 0)
        evidence.set(TEST_RUNS_PATH, `${tests.runs.flatMap(describeRun).join('\n')}\n`);
    for (const path of [...new Set(logs)].slice(0, MAX_LOGS)) {
        const text = root === null ? null : readLog(root, path);
        if (text !== null)
            evidence.set(path, text);
    }
    return evidence;
}

// EXTERNAL MODULE: ./build/review/redaction.js
var redaction = __webpack_require__(1073);
// EXTERNAL MODULE: ./build/text/phrases.js
var phrases = __webpack_require__(42761);
// EXTERNAL MODULE: ./build/review/attempt.js + 3 modules
var review_attempt = __webpack_require__(2427);
;// CONCATENATED MODULE: ./build/review/rounds.js


/** Approvals do not count towards the cap, so only the last few of them are kept. */
const MAX_APPROVAL_ROWS = 10;
function answered({ history }) {
    return history.rounds.filter(({ verdict }) => verdict !== 'no-answer');
}
/** The rounds that count towards the cap. A push after an approval must not run into it. */
function roundsSpent(archive) {
    return answered(archive).filter(({ verdict }) => verdict !== 'done').length;
}
function isSigned({ history: { latest }, signer }) {
    return latest !== null && signer.isSigned(latest.signature, 'round', latest.subject, latest.assessment);
}
/** The stored answer on this very work. An approval is taken only with a signature that holds. */
function storedAssessment(archive, subject) {
    const { latest } = archive.history;
    if (latest?.subject !== subject)
        return null;
    return latest.assessment.verdict !== 'done' || isSigned(archive) ? latest.assessment : null;
}
/** Earlier findings narrow the next review, so where a signature can be checked they need one too. */
function earlierAssessment(archive) {
    const assessment = archive.history.latest?.assessment;
    if (assessment === undefined || assessment.verdict === 'done')
        return null;
    return archive.signer.hasKey && !isSigned(archive) ? null : assessment;
}
function rowOf(round, attempt) {
    const assessment = 'assessed' in attempt ? attempt.assessed.assessment : null;
    const count = (...statuses) => assessment?.findings.filter(({ status }) => statuses.includes(status)).length ?? 0;
    return {
        round,
        verdict: assessment?.verdict ?? 'no-answer',
        findings: {
            new: count('new'),
            fixed: count('fixed'),
            partiallyFixed: count('partially-fixed'),
            notFixed: count('not-fixed', 'unconfirmed'),
        },
        rejectedCitations: attempt.rejectedCitations.length,
        seconds: attempt.seconds,
        tokens: attempt.usage?.tokens ?? null,
        cachedTokens: attempt.usage?.cachedTokens ?? null,
    };
}
/** The rounds before the next one. An approval that cannot be reused is reviewed again in its own place. */
function roundsBefore(archive, subject) {
    const rows = answered(archive);
    const isRepeat = archive.history.latest?.subject === subject && rows.at(-1)?.verdict === 'done';
    return isRepeat ? rows.slice(0, -1) : rows;
}
function nextRound(archive, subject) {
    return (roundsBefore(archive, subject).at(-1)?.round ?? 0) + 1;
}
/** Asks the reviewer, and records the round. */
async function playRound(brief, setup, archive, subject) {
    const round = nextRound(archive, subject);
    const before = roundsBefore(archive, subject);
    const attempt = await (0,review_attempt/* askReviewer */.V)({ ...brief, round, earlier: earlierAssessment(archive) }, setup);
    const dropped = before.filter(({ verdict }) => verdict === 'done').slice(0, -MAX_APPROVAL_ROWS);
    const rounds = [...before.filter((row) => !dropped.includes(row)), rowOf(round, attempt)];
    const assessment = 'assessed' in attempt ? attempt.assessed.assessment : null;
    const latest = assessment
        ? { subject, assessment, signature: archive.signer.sign('round', subject, assessment) }
        : archive.history.latest;
    archive.save({ ...archive.history, rounds, latest });
    (0,review_archive/* saveAttempt */.vT)(archive, `round-${round}`, setup.reviewer.name, attempt);
    return attempt;
}

// EXTERNAL MODULE: ./build/review/trust.js + 2 modules
var trust = __webpack_require__(78568);
;// CONCATENATED MODULE: ./build/review/review.js



const FAILED_CONTROL = 'The reviewer failed the negative control, so it cannot approve. Use another, and try it with `claimcheck contract control`.';
function groundsOf({ criteria, conditions, findings, files, hashMatches }) {
    const ids = (verdict) => criteria.filter((one) => one.verdict === verdict).map(({ id }) => id);
    const [failed, doubtful] = [ids('fail'), ids('cannot-verify')];
    const open = findings.filter(({ status }) => status !== 'fixed').length;
    const grounds = [
        failed.length > 0 && `${(0,phrases/* codeList */.E5)(failed, 8)} failed`,
        doubtful.length > 0 && `${(0,phrases/* codeList */.E5)(doubtful, 8)} could not be verified`,
        conditions.length > 0 && `it names ${(0,phrases/* counted */.hS)(conditions.length, 'not-done condition')}`,
        open > 0 && `${(0,phrases/* counted */.hS)(open, 'finding is', 'findings are')} open`,
        files.unreadCount > 0 && `it left ${(0,phrases/* codeList */.E5)(files.unread)} unread without a reason`,
        !hashMatches && "it finds that the report's hash is not the contract's",
    ].filter(Boolean);
    return grounds.join('; ') || 'it gave no ground that holds';
}
function capReason({ settings, archive }) {
    if (roundsSpent(archive) < settings.maxRounds)
        return null;
    return `The cap of ${(0,phrases/* counted */.hS)(settings.maxRounds, 'round')} is reached, so a person must take over: review the work, or raise \`max-rounds\`.`;
}
function refusal(request, assessment) {
    const isRefuted = assessment.verdict === 'not-done';
    const verdict = `The reviewer's answer is ${isRefuted ? 'NOT DONE' : 'CANNOT VERIFY'}: ${groundsOf(assessment)}.`;
    const handover = capReason(request) ?? (isRefuted ? null : 'A person must judge it.');
    return { reason: handover ? `${verdict} ${handover}` : verdict, needsPerson: handover !== null };
}
/** A DONE becomes an approval once the reviewer has shown that it can say NOT DONE. */
async function approval(request) {
    const { settings, archive, reviewer, progress } = request;
    const approved = {
        approved: true,
        reason: "The reviewer's answer is DONE: every criterion passes and no condition applies.",
    };
    if (!settings.reviewerControl || (0,trust/* controlStanding */.C)(archive, reviewer) === 'passed')
        return approved;
    const untested = 'The reviewer answered DONE, but has not passed the negative control.';
    if (reviewer.obstacle)
        return { reason: `${untested} ${reviewer.obstacle}`, needsPerson: true };
    const { passed, demands, attempt } = await progress('Testing the reviewer on planted faults', async () => (0,trust/* putToControl */.i)(await request.brief(), request, archive));
    if (passed)
        return { ...approved, control: 'passed' };
    if ('failure' in attempt)
        return { reason: `${untested} ${attempt.failure} Run the check again.`, needsPerson: true };
    const missed = demands.filter(({ met }) => !met).map(({ demand }) => demand);
    return {
        reason: `${FAILED_CONTROL} On a copy with planted faults, a sound reviewer ${missed.join(', ')}; this one did not.`,
        needsPerson: true,
    };
}
async function decide(request) {
    const { settings, archive, reviewer, subject, bar } = request;
    if (bar !== null)
        return { reason: `The reviewer was not asked, and no round was spent: ${bar}` };
    const stored = storedAssessment(archive, subject);
    const isDiscredited = settings.reviewerControl && (0,trust/* controlStanding */.C)(archive, reviewer) === 'failed';
    if (isDiscredited)
        return { reason: FAILED_CONTROL, needsPerson: true };
    let assessment = stored;
    if (assessment === null) {
        const cap = capReason(request);
        const last = archive.history.latest?.assessment;
        if (cap)
            return {
                reason: `${cap}${last ? ` In the last round, on earlier work, ${groundsOf(last)}.` : ''}`,
                needsPerson: true,
            };
        if (reviewer.obstacle)
            return { reason: `The reviewer cannot be asked. ${reviewer.obstacle}`, needsPerson: true };
        const attempt = await request.progress(`Review round ${nextRound(archive, subject)} by ${reviewer.name}`, async () => playRound(await request.brief(), request, archive, subject));
        if ('failure' in attempt) {
            return {
                reason: `The reviewer gave no usable answer, which is no approval. ${attempt.failure}`,
                needsPerson: true,
            };
        }
        assessment = attempt.assessed.assessment;
    }
    const decision = assessment.verdict === 'done' ? await approval(request) : refusal(request, assessment);
    return { ...decision, assessment, reused: stored !== null };
}
/** Reuses the stored answer or plays a round, and says whether the work is approved. */
async function review(request) {
    const { settings, archive, reviewer } = request;
    const decision = await decide(request);
    return {
        reviewer: reviewer.name,
        approved: false,
        needsPerson: false,
        reused: false,
        control: settings.reviewerControl ? (0,trust/* controlStanding */.C)(archive, reviewer) : 'off',
        maxRounds: settings.maxRounds,
        rounds: archive.history.rounds,
        assessment: null,
        folder: archive.folder,
        ...decision,
    };
}

// EXTERNAL MODULE: ./build/review/same-model.js
var same_model = __webpack_require__(44660);
// EXTERNAL MODULE: ./build/state/digest.js
var digest = __webpack_require__(45661);
// EXTERNAL MODULE: ./build/text/once.js
var once = __webpack_require__(8630);
;// CONCATENATED MODULE: ./build/gate/contract-review.js










const LOG_FILE = /\.(?:log|out|tap)$/i;
function barOf(submission) {
    const { request, contract, breaches, marks, runs } = submission;
    if (breaches.length > 0)
        return 'any approval is void while the contract is in dispute.';
    if ((0,breach/* hashBreach */.UH)(contract, request.texts) !== null)
        return "any approval is void while the contract's hash is at fault.";
    if (marks.claims.some(({ mark }) => mark !== 'pass'))
        return 'the report itself does not pass every criterion.';
    if ([...runs.values()].some(({ status }) => status !== 'passed'))
        return "a criterion's command did not pass.";
    return (0,backends/* editedReviewer */.n)(request.settings, submission.change);
}
/** An agent's closing words differ at every stop, so the report is only those texts that hold the marks or the hash. */
function reportTexts({ request, contract, marks }) {
    // An issue's hash is not asked of the author, and the reviewer is to find one.
    if (contract.source === 'issue')
        return [{ origin: 'text', path: null, text: `Contract: ${contract.hash}` }, ...marks.sources];
    const hasHash = ({ text }) => text.toLowerCase().includes(contract.hash);
    return marks.sources.some(hasHash) ? marks.sources : [...marks.sources, ...request.texts.filter(hasHash)];
}
/** By content, so that committing the working tree, or an empty commit, is still the same work. */
async function subjectOf(submission) {
    const { request, change, contract, reviewer } = submission;
    const { base, head } = request.comparison;
    const entries = await head.entries(change.files.map(({ path }) => path));
    const files = change.files.map(({ path, oldPath }) => [
        path,
        oldPath,
        entries.get(path)?.mode,
        entries.get(path)?.id,
    ]);
    return (0,digest/* digestOf */.o)(base.id, files, contract.hash, (0,brief/* reportOf */.E)(reportTexts(submission)), reviewer.identity);
}
async function briefOf(submission) {
    const { request, change, contract, marks, runs } = submission;
    const { comparison, secrets } = request;
    const cited = marks.claims
        .flatMap(({ citations }) => citations.map(({ path }) => path))
        .filter((path) => LOG_FILE.test(path));
    const logs = [...(await request.runs.resultFiles()), ...cited];
    const inGit = await comparison.head.entries(logs);
    const evidence = gatherEvidence({
        root: comparison.repository.root,
        logs: logs.filter((path) => !inGit.get(path)),
        tests: await request.runs.tests('at-hand'),
    });
    return (0,brief/* writeBrief */.k)({ comparison, change, contract, texts: reportTexts(submission), evidence, runs, secrets });
}
async function reviewWork(submission) {
    const { request, contract, reviewer, stored } = submission;
    const { comparison, settings, secrets, progress, reviewFolder } = request;
    const archive = reviewFolder === undefined
        ? await (0,review_archive/* localArchive */.SX)(comparison, contract.hash, secrets)
        : (0,review_archive/* hostedArchive */.IR)(stored, contract.hash, reviewFolder, secrets);
    const bar = barOf(submission);
    const subject = await subjectOf(submission);
    const summary = await review({
        reviewer,
        settings,
        secrets,
        archive,
        progress,
        subject,
        bar,
        brief: (0,once/* once */.O)(() => briefOf(submission)),
    });
    const notice = await (0,same_model/* sameModelNotice */.g)(comparison, request.texts, reviewer);
    // A contract that the change swapped in must not wipe out the rounds spent on the real one.
    const history = reviewFolder === undefined || bar !== null ? stored : archive.history;
    const wasAsked = bar === null && summary.rounds.length > 0;
    const withheld = wasAsked ? await (0,redaction/* redactionNotices */.tt)(comparison, submission.change, secrets) : [];
    return { summary, history, notices: [...withheld, ...(notice ? [notice] : [])] };
}


/***/ }),

/***/ 44660:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ sameModelNotice)
/* harmony export */ });
/* harmony import */ var _change_git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60244);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42761);


/** A line in which an agent signs its work. */
const BYLINE = /^\W{0,8}(?:(?:co-authored|assisted|generated|written|authored)[ -](?:by|with)\b|(?:agent |author )?model\W{0,4}:|author:)/i;
const FAMILIES = [
    { name: 'Claude', sign: /\bclaude(?: code| opus| sonnet| haiku|\[bot\]|-)|^claude\b|@anthropic\.com/i },
    { name: 'GPT', sign: /\bgpt-?\d|\bcodex\b|@openai\.com/i },
    { name: 'Gemini', sign: /\bgemini\b/i },
];
function wordsOf(text) {
    return ` ${text
        .toLowerCase()
        .match(/[a-z]+|\d+/g)
        ?.join(' ') ?? ''} `;
}
function namesModel(line, model) {
    const name = wordsOf(model.replace(/^.*\//, '').replace(/[-:@](?:\d{8}|\d{4}-\d\d-\d\d|latest)$/, ''));
    const [, after] = wordsOf(line).split(name);
    // Version 5 is not version 5.5, but "(1M context)" is no version.
    return name.trim() !== '' && after !== undefined && !/^\d{1,2} (?![mk] )/.test(after);
}
/** Says so where the commits or the report show the author to be the reviewer's model, or one of its family. */
async function sameModelNotice({ repository, base, headCommit, checkedOut }, texts, { model, name }) {
    const range = `${base.id}..${headCommit ?? checkedOut ?? base.id}`;
    const log = await (0,_change_git_js__WEBPACK_IMPORTED_MODULE_0__/* .tryGit */ .Ii)(repository.git, [
        'log',
        '--no-show-signature',
        '-100',
        '--format=Author: %an <%ae>%n%B',
        range,
    ]);
    const bylines = [log.stdout, ...texts.map(({ text }) => text)]
        .flatMap((text) => text.split('\n'))
        .filter((line) => BYLINE.test(line));
    const advice = "A model tends to miss its own mistakes, so choose a reviewer that is not the author's.";
    if (model !== null && bylines.some((line) => namesModel(line, model))) {
        return { message: `The reviewer, ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(model)}, is evidently the author's own model. ${advice}`, prominent: true };
    }
    const family = FAMILIES.find(({ sign }) => sign.test(name) && bylines.some((line) => sign.test(line)));
    return family
        ? {
            message: `The author and the reviewer are both ${family.name}, and may be the same model. ${advice}`,
            prominent: false,
        }
        : null;
}


/***/ })

};
;