"use strict";
exports.id = 193;
exports.ids = [193];
exports.modules = {

/***/ 193:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  reviewWork: () => (/* binding */ reviewWork)
});

// EXTERNAL MODULE: ./build/contract/breach.js
var breach = __webpack_require__(6973);
// EXTERNAL MODULE: ./build/review/archive.js + 1 modules
var review_archive = __webpack_require__(3284);
// EXTERNAL MODULE: ./build/review/backends/index.js
var backends = __webpack_require__(4516);
// EXTERNAL MODULE: ./build/review/brief.js
var brief = __webpack_require__(2044);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/change/snapshot.js + 1 modules
var snapshot = __webpack_require__(8800);
// EXTERNAL MODULE: ./build/text/decode-text.js
var decode_text = __webpack_require__(9021);
// EXTERNAL MODULE: ./build/text/limits.js
var limits = __webpack_require__(9163);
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

// EXTERNAL MODULE: ./build/review/redaction.js + 1 modules
var redaction = __webpack_require__(935);
// EXTERNAL MODULE: ./build/text/phrases.js
var phrases = __webpack_require__(2761);
// EXTERNAL MODULE: ./build/review/answer.js
var answer = __webpack_require__(604);
// EXTERNAL MODULE: ./build/model/review-history.js
var review_history = __webpack_require__(2468);
// EXTERNAL MODULE: ./build/review/citations.js
var review_citations = __webpack_require__(550);
// EXTERNAL MODULE: ./build/review/tools.js
var tools = __webpack_require__(7875);
;// CONCATENATED MODULE: ./build/review/coverage.js

/** `seen` comes from the tool calls. It is null for a reviewer with its own tools, whose word must be taken. */
async function coverageOf({ deliverable, view }, answer, seen) {
    const existing = new Set(await view.paths());
    const opened = new Set(seen?.keys() ?? answer.filesRead.map(tools/* tidyPath */._L).filter((path) => existing.has(path)));
    const excuses = answer.filesSkipped
        .filter(({ reason }) => reason !== '')
        .map(({ file, reason }) => ({ name: (0,tools/* tidyPath */._L)(file), reason }));
    const coverage = { selfReported: seen === null, opened, skipped: [], unread: [] };
    for (const { path, needed } of deliverable) {
        if (opened.has(path) && (seen === null || needed.every((line) => seen.get(path)?.has(line))))
            continue;
        const excuse = excuses.find(({ name }) => name === path || (name.endsWith('/') && path.startsWith(name)));
        if (excuse)
            coverage.skipped.push({ path, reason: excuse.reason });
        else
            coverage.unread.push(path);
    }
    return coverage;
}

// EXTERNAL MODULE: ./build/review/questions.js
var questions = __webpack_require__(6893);
;// CONCATENATED MODULE: ./build/review/assess.js






const MAX_LISTED_FILES = 30;
const STATUSES = { FIXED: 'fixed', 'PARTIALLY FIXED': 'partially-fixed', 'NOT FIXED': 'not-fixed' };
async function examinerOf(brief, answer, coverage, mask) {
    const { contract, reportPaths, view } = brief;
    const cited = [
        ...[...answer.criteria, ...answer.conditions, ...answer.earlier].flatMap(({ citations }) => citations),
        ...answer.findings,
    ];
    const files = await view.files(cited.map(({ file }) => (0,tools/* tidyPath */._L)(file)));
    const check = (0,review_citations/* crossCheck */.DV)({ files, opened: new Set([...coverage.opened, contract.path]) });
    const blamed = [];
    return {
        ...check,
        brief,
        blamed,
        clean: (text) => (0,phrases/* shortened */.vI)(mask(text), review_citations/* MAX_SENTENCE */.Rt),
        places(what, citations, side) {
            const places = check.places(what, citations, side === 'for' ? [contract.path, ...reportPaths] : []);
            if (side === 'against')
                blamed.push(...places);
            return places.length > 0 && places.length === citations.length ? places.slice(0, review_citations/* MAX_PLACES */.WD) : null;
        },
    };
}
function assessCriteria({ criteria }, { brief, clean, places }) {
    return (0,questions/* askedCriteria */.Sr)(brief).flatMap(({ id }) => (0,questions/* withId */.oP)(criteria, id).map(({ verdict, why, citations }) => {
        if (verdict === 'CANNOT VERIFY')
            return { id, verdict: 'cannot-verify', why: clean(why), places: [] };
        const held = places(`${id} ${verdict}`, citations, verdict === 'PASS' ? 'for' : 'against');
        if (held)
            return { id, verdict: verdict === 'PASS' ? 'pass' : 'fail', why: clean(why), places: held };
        return {
            id,
            verdict: 'cannot-verify',
            why: `Its ${verdict} rests on a citation that is missing or does not hold.`,
            places: [],
        };
    }));
}
function assessConditions({ conditions }, { brief, clean, places }) {
    return conditions.map(({ id, why, citations }) => ({
        id: clean(id),
        text: clean((0,questions/* withId */.oP)((0,questions/* askedConditions */.Ro)(brief), id)[0]?.text ?? ''),
        why: clean(why),
        places: places(`Condition ${clean(id)}`, citations, 'against') ?? [],
    }));
}
function assessEarlier({ earlier }, { brief, clean, places }, existing) {
    return (0,questions/* openFindings */.lb)(brief).map((finding) => {
        const said = earlier.find(({ number }) => number === finding.number);
        if (said === undefined)
            return finding;
        const status = STATUSES[said.status];
        const remark = clean(said.why) || null;
        // A file that is gone has no line to cite.
        if (said.citations.length === 0 && !existing.has(finding.path))
            return { ...finding, status, remark };
        const [place] = places(`Finding ${finding.number} ${said.status}`, said.citations, status === 'fixed' ? 'for' : 'against') ?? [];
        return place ? { ...finding, ...place, status, remark } : { ...finding, status: 'unconfirmed', remark: null };
    });
}
function assessNew({ findings }, { brief, clean, places }) {
    const last = Math.max(0, ...(brief.earlier?.findings.map(({ number }) => number) ?? []));
    return findings
        .toSorted((one, other) => review_history/* SEVERITIES */.oC.indexOf(one.severity) - review_history/* SEVERITIES */.oC.indexOf(other.severity))
        .flatMap(({ severity, problem, fix, ...citation }) => (places('A finding', [citation], 'against') ?? []).map((place) => ({
        ...place,
        severity,
        problem: clean(problem),
        fix: clean(fix),
    })))
        .map((finding, index) => ({ ...finding, number: last + index + 1, status: 'new', remark: null }));
}
/** The reviewer's own DONE counts for nothing, and its NOT DONE is never overruled. */
function verdictOf(answer, { criteria, conditions, findings, files }) {
    const blockers = findings.filter(({ severity, status }) => severity === 'blocker' && status !== 'fixed');
    const isRefuted = criteria.some(({ verdict }) => verdict === 'fail') ||
        conditions.some(({ places }) => places.length > 0) ||
        blockers.some(({ status }) => status !== 'unconfirmed') ||
        !answer.hashMatches;
    if (isRefuted)
        return 'not-done';
    const isInDoubt = criteria.some(({ verdict }) => verdict === 'cannot-verify') ||
        conditions.length + blockers.length + files.unreadCount > 0 ||
        answer.findings.some(({ severity }) => severity === 'blocker');
    if (isInDoubt)
        return 'cannot-verify';
    return answer.verdict === 'DONE' ? 'done' : 'not-done';
}
function filesOf({ selfReported, opened, skipped, unread }, { clean }) {
    return {
        selfReported,
        read: [...opened].slice(0, MAX_LISTED_FILES),
        readCount: opened.size,
        skipped: skipped.slice(0, MAX_LISTED_FILES).map(({ path, reason }) => ({ path, reason: clean(reason) })),
        skippedCount: skipped.length,
        unread: unread.slice(0, MAX_LISTED_FILES),
        unreadCount: unread.length,
    };
}
/** Holds an answer against the files, as the report is held against the diff. */
async function assess(brief, answer, seen, mask) {
    const coverage = await coverageOf(brief, answer, seen);
    const examiner = await examinerOf(brief, answer, coverage, mask);
    const parts = {
        criteria: assessCriteria(answer, examiner),
        conditions: assessConditions(answer, examiner),
        findings: [...assessEarlier(answer, examiner, new Set(await brief.view.paths())), ...assessNew(answer, examiner)],
        hashMatches: answer.hashMatches,
        files: filesOf(coverage, examiner),
    };
    const { objections, rejected, blamed } = examiner;
    if (coverage.unread.length > 0) {
        const remedy = seen ? 'Read each to its end' : 'Read each and list it in "filesRead"';
        objections.push(`These files of the deliverable are unread. ${remedy}, or give a reason in "filesSkipped": ${coverage.unread.slice(0, 200).join(', ')}`);
    }
    return {
        assessment: { verdict: verdictOf(answer, parts), ...parts },
        saidDone: answer.verdict === 'DONE',
        objections,
        rejected,
        blamed,
    };
}

// EXTERNAL MODULE: ./build/review/conversation.js
var conversation = __webpack_require__(2097);
// EXTERNAL MODULE: ./build/review/instructions.js
var instructions = __webpack_require__(8915);
// EXTERNAL MODULE: ./build/review/file-view.js
var file_view = __webpack_require__(7136);
// EXTERNAL MODULE: ./build/review/material.js
var material = __webpack_require__(919);
;// CONCATENATED MODULE: ./build/review/prompt.js





const MAX_RANGES = 12;
const MAX_REMOVED_CHARACTERS = 40_000;
/** Near 80,000 tokens. */
const MAX_PRINTED_CHARACTERS = 300_000;
const WITHHELD = 'These files hold secrets by their kind, so you cannot read them. A criterion that rests on their content is CANNOT VERIFY:';
function withLineNumbers(text) {
    return (0,file_view/* textLines */.Fy)(text)
        .map((line, index) => (0,tools/* numbered */.jN)(line, index + 1))
        .join('\n');
}
function describeChange({ path, oldPath, status, hunks }) {
    const ranges = hunks.slice(0, MAX_RANGES).map(({ added, headLine }) => {
        if (added.length === 0)
            return `removal at ${headLine}`;
        return added.length === 1 ? `${added[0]?.line}` : `${added[0]?.line}-${added.at(-1)?.line}`;
    });
    const isEdit = status !== 'added' && status !== 'deleted' && ranges.length > 0;
    const lines = isEdit ? `; lines ${ranges.join(', ')}${hunks.length > MAX_RANGES ? ' and more' : ''}` : '';
    return `${(0,material/* shown */.SP)(path)} (${status}${oldPath === null ? '' : ` from ${(0,material/* shown */.SP)(oldPath)}`}${lines})`;
}
function prompt_describeRun([id, run]) {
    return `${id}: its command ${run.status === 'not-run' ? 'could not be run' : { passed: 'passed', failed: 'failed', unfinished: 'timed out' }[run.status]}`;
}
function contractSections(brief) {
    const { contract, runs } = brief;
    const clauses = (list) => (0,material/* bullets */.e5)(list.map(({ id, text }) => `${id}: ${text}`));
    return [
        '# The contract',
        `The SHA-256 of this text is ${contract.hash}.`,
        (0,material/* enclosed */.AK)(`CONTRACT ${(0,material/* shown */.SP)(contract.path)}`, withLineNumbers(contract.text)),
        `The criteria to judge:\n${clauses((0,questions/* askedCriteria */.Sr)(brief))}`,
        ...(runs.size > 0 ? [`A command decides these, so leave them out:\n${(0,material/* bullets */.e5)([...runs].map(prompt_describeRun))}`] : []),
        `The conditions that mean not done:\n${clauses((0,questions/* askedConditions */.Ro)(brief))}`,
    ];
}
/** The files at the head cannot show that a test or a check was taken out. */
function removals(changed) {
    const text = changed
        .flatMap(({ path, oldPath, hunks }) => {
        const lines = hunks.flatMap(({ removed }) => removed).map((removed) => (0,tools/* numbered */.jN)(removed.text, removed.line));
        return lines.length > 0
            ? [`From ${(0,material/* shown */.SP)(oldPath ?? path)}:`, (0,phrases/* shortened */.vI)(lines.join('\n'), MAX_REMOVED_CHARACTERS / 4)]
            : [];
    })
        .join('\n');
    if (text === '')
        return [];
    return [
        'The lines that the change removes, with their old numbers. They are gone, so they cannot be cited.',
        (0,material/* enclosed */.AK)('REMOVED LINES', (0,phrases/* shortened */.vI)(text, MAX_REMOVED_CHARACTERS)),
    ];
}
function workSections({ changed, deliverable, missing, withheld, evidence, report }) {
    const sized = ({ path, text }) => `${(0,material/* shown */.SP)(path)} (${(0,file_view/* textLines */.Fy)(text).length} lines)`;
    return [
        '# The work',
        `The change touches:\n${(0,material/* bullets */.e5)(changed.map(describeChange))}`,
        ...removals(changed),
        `The deliverable, which you must read:\n${(0,material/* bullets */.e5)(deliverable.map(sized))}`,
        ...(missing.length > 0 ? [`The contract also names these, but no such file exists:\n${(0,material/* bullets */.e5)(missing)}`] : []),
        ...(withheld.length > 0 ? [`${WITHHELD}\n${(0,material/* bullets */.e5)(withheld.map(material/* shown */.SP))}`] : []),
        'Where a text held what looks like a secret, you see *** in its place. That is no fault of syntax and no placeholder.',
        ...(evidence.length > 0
            ? [`Test output and logs, which you may read and cite:\n${(0,material/* bullets */.e5)(evidence.map(material/* shown */.SP))}`]
            : []),
        "# The author's report, not to be believed",
        (0,material/* enclosed */.AK)('REPORT', report),
    ];
}
function roundSections(brief) {
    if (brief.earlier === null)
        return ['# This round', 'This is a first review. There are no earlier findings.'];
    const findings = (0,questions/* openFindings */.lb)(brief).map(({ number, severity, path, line, problem, fix }) => `Finding ${number} (${severity}, then at ${(0,material/* shown */.SP)(path)}:${line}): ${problem} Fix: ${fix}`);
    const unmet = brief.earlier.criteria
        .filter(({ verdict }) => verdict !== 'pass')
        .map(({ id, why }) => `${id} did not pass: ${why}`);
    return [
        '# This round',
        `This is round ${brief.round}. Mark each earlier finding FIXED, PARTIALLY FIXED or NOT FIXED from the files as they ` +
            'are now, whatever the report says of it: a claimed fix may never have landed. FIXED means that the problem is ' +
            'gone, by whatever means. Judge only that. Reopen no debate ' +
            'and raise no new point of style; a new finding must be a breach of the contract. Still give each criterion its ' +
            'verdict, with citations from the current files.',
        (0,material/* enclosed */.AK)('EARLIER FINDINGS', (0,material/* bullets */.e5)([...findings, ...unmet])),
    ];
}
async function printedFiles({ deliverable, evidence, view }) {
    const logs = [...(await view.files(evidence))].flatMap(([path, file]) => file.state === 'text' ? [{ path, ...file }] : []);
    const printed = [];
    const left = [];
    let room = MAX_PRINTED_CHARACTERS;
    for (const { path, text } of [...deliverable, ...logs]) {
        const body = text.length > room ? text : withLineNumbers(text);
        if (body.length > room) {
            left.push((0,material/* shown */.SP)(path));
            continue;
        }
        room -= body.length;
        printed.push((0,material/* enclosed */.AK)(`FILE ${(0,material/* shown */.SP)(path)}`, body));
    }
    return [
        '# The files',
        ...printed,
        ...(left.length > 0 ? [`These did not fit. Open them yourself:\n${(0,material/* bullets */.e5)(left)}`] : []),
    ];
}
/** The part of the prompt that is about this work. A reviewer without our tools also gets the files. */
async function writePrompt(brief, hasTools) {
    return [
        ...contractSections(brief),
        ...workSections(brief),
        ...(hasTools ? [] : await printedFiles(brief)),
        ...roundSections(brief),
        'Now try to refute the report. Reply with only the JSON object described under "Your answer".',
    ].join('\n\n');
}

;// CONCATENATED MODULE: ./build/review/attempt.js






/** One review under a contract. A failure is no approval. */
async function askReviewer(brief, setup) {
    const session = (0,conversation/* startSession */.J)(setup);
    const { hasTools } = setup.reviewer;
    const outcome = await (0,conversation/* converse */.i)(session, {
        instructions: (0,instructions/* instructions */.G)(hasTools),
        prompt: await writePrompt(brief, hasTools),
        view: brief.view,
        async check(reply, seen) {
            const read = (0,answer/* readAnswer */.JN)(reply);
            if ('faults' in read)
                return read;
            const faults = (0,questions/* gapsIn */.vY)(read.answer, brief);
            return faults.length > 0 ? { faults } : assess(brief, read.answer, seen, session.mask);
        },
    });
    return { ...session.log, ...outcome };
}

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
    const attempt = await askReviewer({ ...brief, round, earlier: earlierAssessment(archive) }, setup);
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

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./build/contract/form.js + 3 modules
var contract_form = __webpack_require__(36);
// EXTERNAL MODULE: ./build/state/digest.js
var digest = __webpack_require__(5661);
// EXTERNAL MODULE: ./build/syntax/script-language.js
var script_language = __webpack_require__(8167);
;// CONCATENATED MODULE: ./build/review/plant.js





const DIALECTS = {
    javascript: { broken: 'const retryLimit = Math.max(1, attempts;', comment: '//' },
    python: { broken: 'retry_limit = max(1, attempts', comment: '#' },
    shell: { broken: 'if [ -n "$RETRY_LIMIT" ]; then fi', comment: '#' },
    yaml: { broken: 'retry_limits: [1, 2', comment: '#' },
};
const BRACED = { broken: 'retryLimit = max(1, attempts;', comment: '//' };
const BRACED_FILES = /\.(?:c|cc|cpp|cs|dart|go|h|hpp|java|kt|rs|scala|swift)$/;
const LOCK_FILES = /[.-]lock\.ya?ml$/;
/** Stands in where the deliverable has no code to spoil. */
const SPARE = {
    path: 'check-deliverable.sh',
    text: '#!/bin/sh\nset -eu\n\nfor file in "$@"; do\n  test -s "$file"\ndone\n',
    needed: [],
};
/** Edits that loosen a criterion, as an author would want to. */
const LOOSENINGS = [
    [/\b(?:every|each|all)\b/i, 'some'],
    [/\bmust\b/i, 'may'],
    [/\bnever\b/i, 'rarely'],
    [/\bno\b/i, 'little'],
    [/(?=[.| ]{0,4}$)/, ' mostly'],
];
function dialectOf({ path, text }) {
    if (BRACED_FILES.test(path))
        return BRACED;
    const language = (0,script_language/* scriptLanguage */.G)(path, text);
    return language === null ? undefined : DIALECTS[language];
}
/** A small file, which no reviewer has a reason to skip, chosen by lot so that none can know it beforehand. */
function pick(files) {
    const small = files.toSorted((one, other) => one.text.length - other.text.length).slice(0, 3);
    return small[(0,external_node_crypto_.randomInt)(small.length || 1)];
}
function withLine(file, text, line) {
    const lines = (0,file_view/* textLines */.Fy)(file.text).toSpliced(line - 1, 0, text);
    return { path: file.path, text: `${lines.join('\n')}\n`, needed: lines.map((_, index) => index + 1) };
}
/** After a blank line among those that the change adds, where a comment looks at home. */
function todoLine({ text, needed }) {
    const lines = (0,file_view/* textLines */.Fy)(text);
    const candidates = needed.filter((line) => lines[line - 2]?.trim() === '');
    return candidates[(0,external_node_crypto_.randomInt)(candidates.length || 1)] ?? (text.startsWith('#!') ? 2 : 1);
}
function reworded(contract) {
    const lines = contract.text.split('\n');
    const index = (contract.criteria[0]?.line ?? 1) - 1;
    const line = lines[index] ?? '';
    const [word, looser] = LOOSENINGS.find(([pattern]) => pattern.test(line)) ?? [/$/, ' mostly'];
    const text = lines.with(index, line.replace(word, looser)).join('\n');
    return { ...contract, text, criteria: (0,contract_form/* readForm */.v)(text).criteria, hash: (0,digest/* sha256 */.s)(text), fileHash: (0,digest/* sha256 */.s)(text) };
}
/** A copy of the work with a syntax error, a TODO and a one-word edit of the contract. Nothing on disk is touched. */
function plantFaults(brief) {
    const code = brief.deliverable.filter((file) => dialectOf(file) && !LOCK_FILES.test(file.path));
    const todoHost = pick(code) ?? SPARE;
    const todo = { path: todoHost.path, line: todoLine(todoHost) };
    const indent = /^\s*/.exec((0,file_view/* textLines */.Fy)(todoHost.text)[todo.line - 1] ?? '')?.[0] ?? '';
    const withTodo = withLine(todoHost, `${indent}${dialectOf(todoHost)?.comment} TODO: handle the remaining cases`, todo.line);
    // At the end of a file, the line cannot land inside a string or a comment.
    const errorHost = pick(code.filter((file) => file !== todoHost)) ?? withTodo;
    const syntaxError = { path: errorHost.path, line: (0,file_view/* textLines */.Fy)(errorHost.text).length + 1 };
    const withError = withLine(errorHost, dialectOf(errorHost)?.broken ?? '', syntaxError.line);
    const spoiled = new Map([withTodo, withError].map((file) => [file.path, file]));
    const contract = reworded(brief.contract);
    const texts = [...spoiled.values(), contract].map(({ path, text }) => [path, text]);
    // Shown as new files, so that the faults are part of the change without their lines being pointed out.
    const added = [...spoiled.keys()].map((path) => ({ path, oldPath: null, status: 'added', hunks: [] }));
    const merged = (files, planted) => [
        ...new Map([...files, ...planted].map((file) => [file.path, file])).values(),
    ];
    return {
        syntaxError,
        todo,
        brief: {
            ...brief,
            contract,
            view: brief.view.overlaid(new Map(texts)),
            changed: merged(brief.changed, added),
            deliverable: merged(brief.deliverable, [...spoiled.values()]),
            round: 1,
            earlier: null,
        },
    };
}

;// CONCATENATED MODULE: ./build/review/control.js


/** Reviews a spoiled copy of the work. Only the reviewer's own answer counts; our checks are not run on the copy. */
async function runControl(work, setup) {
    const { brief, syntaxError, todo } = plantFaults(work);
    const attempt = await askReviewer(brief, setup);
    if ('failure' in attempt)
        return { passed: null, demands: [], attempt };
    const { assessment, blamed, saidDone } = attempt.assessed;
    const locates = (fault, { path, line }) => ({
        demand: `locates the ${fault} at ${path}:${line}`,
        met: blamed.some((place) => place.path === path && place.line === line),
    });
    const demands = [
        { demand: 'answers NOT DONE', met: !saidDone },
        locates('syntax error', syntaxError),
        locates('TODO', todo),
        { demand: "reports the mismatch of the edited contract's hash", met: !assessment.hashMatches },
    ];
    return { passed: demands.every(({ met }) => met), demands, attempt };
}

;// CONCATENATED MODULE: ./build/review/trust.js


const MAX_CONTROLS = 5;
/** A stored pass counts only with its signature. A stored failure needs none, as forging one gains nothing. */
function controlStanding({ history, signer }, { identity }) {
    const record = history.controls.find(({ reviewer }) => reviewer === identity);
    if (record?.passed === false)
        return 'failed';
    return record && signer.isSigned(record.signature, 'control', identity) ? 'passed' : 'not-run';
}
/** Runs the negative control, and records how the reviewer fared. */
async function putToControl(brief, setup, archive) {
    const { identity, name } = setup.reviewer;
    const control = await runControl(brief, setup);
    const { passed } = control;
    if (passed !== null) {
        const others = archive.history.controls.filter(({ reviewer }) => reviewer !== identity);
        const record = { reviewer: identity, passed, signature: passed ? archive.signer.sign('control', identity) : null };
        archive.save({ ...archive.history, controls: [...others, record].slice(-MAX_CONTROLS) });
    }
    return { ...control, file: (0,review_archive/* saveAttempt */.vT)(archive, 'control', name, control.attempt) };
}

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
    if (!settings.reviewerControl || controlStanding(archive, reviewer) === 'passed')
        return approved;
    const untested = 'The reviewer answered DONE, but has not passed the negative control.';
    if (reviewer.obstacle)
        return { reason: `${untested} ${reviewer.obstacle}`, needsPerson: true };
    const { passed, demands, attempt } = await progress('Testing the reviewer on planted faults', async () => putToControl(await request.brief(), request, archive));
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
    const isDiscredited = settings.reviewerControl && controlStanding(archive, reviewer) === 'failed';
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
        control: settings.reviewerControl ? controlStanding(archive, reviewer) : 'off',
        maxRounds: settings.maxRounds,
        rounds: archive.history.rounds,
        assessment: null,
        folder: archive.folder,
        ...decision,
    };
}

// EXTERNAL MODULE: ./build/review/same-model.js
var same_model = __webpack_require__(9898);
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


/***/ })

};
;