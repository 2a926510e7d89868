"use strict";
exports.id = 420;
exports.ids = [420];
exports.modules = {

/***/ 37443:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ lockPath)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** In the directory that all worktrees share, since an agent often gets a worktree of its own. */
function lockPath({ commonDirectory }) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(commonDirectory, 'claimcheck', 'contract-locks.json');
}


/***/ }),

/***/ 43624:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ar: () => (/* binding */ listClaims),
/* harmony export */   Ep: () => (/* binding */ conclude),
/* harmony export */   F$: () => (/* binding */ listFindings),
/* harmony export */   Ld: () => (/* binding */ tempered)
/* harmony export */ });
/** Only a plain assertion can be contradicted, or one that the facts make certain. Any other becomes a suspect. */
function tempered(claim, judgement) {
    if (claim.firm || judgement.certain || judgement.verdict !== 'contradicted')
        return judgement;
    return { ...judgement, verdict: 'unverifiable', suspect: true };
}
function judgedClaim(claim, judgement, settings) {
    const { verdict, reason, evidence, correction, suspect = false, subject = claim.subject } = judgement;
    const isRefused = suspect ? settings.failOnSuspect : claim.firm && settings.failOnUnverifiable;
    const fails = verdict === 'contradicted' || (verdict === 'unverifiable' && isRefused);
    const blocking = fails && (settings.levels[claim.kind] ?? 'error') === 'error';
    const { kind, text, line, origin } = claim;
    return {
        kind,
        subject,
        text,
        line,
        origin,
        verdict,
        suspect,
        reason,
        evidence,
        blocking,
        ...(correction && { correction }),
    };
}
/** A claim that is made twice, as in the title and the body, is listed once. */
function listClaims(judged, settings) {
    const distinct = new Map();
    for (const { claim, judgement } of judged) {
        const listed = judgedClaim(claim, judgement, settings);
        const key = JSON.stringify([listed.kind, listed.subject, listed.verdict, listed.reason, listed.blocking]);
        if (!distinct.has(key))
            distinct.set(key, listed);
    }
    // Of several mentions of one name, the plainest speaks for all.
    const factOf = ({ kind, subject }) => `${kind} ${subject}`;
    const listed = [...distinct.values()];
    const contradicted = new Set(listed.filter(({ verdict }) => verdict === 'contradicted').map(factOf));
    return listed.filter((claim) => !claim.suspect || !contradicted.has(factOf(claim)));
}
function listFindings(rule, observations, settings) {
    const configured = settings.levels[rule.id];
    const usual = configured ?? rule.level;
    if (configured === 'off' || usual === 'off')
        return [];
    return observations.map(({ level, ...rest }) => ({
        rule: rule.id,
        level: configured ?? level ?? usual,
        ...rest,
    }));
}
function conclude(claims, findings, settings) {
    const isBlocked = claims.some((claim) => claim.blocking) || findings.some((finding) => finding.level === 'error');
    if (isBlocked && settings.reportOnly)
        return { conclusion: 'pass', waiver: { type: 'report-only' } };
    return { conclusion: isBlocked ? 'fail' : 'pass', waiver: null };
}


/***/ }),

/***/ 60420:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runGate: () => (/* binding */ runGate)
});

// EXTERNAL MODULE: ./build/checks/check.js
var check = __webpack_require__(18433);
// EXTERNAL MODULE: ./build/text/phrases.js
var phrases = __webpack_require__(42761);
// EXTERNAL MODULE: ./build/checks/findings/withdrawn-claim/follow-up.js
var follow_up = __webpack_require__(33191);
;// CONCATENATED MODULE: ./build/checks/findings/withdrawn-claim/remember.js


// On a pull request the record shares a comment's size limit with the result.
const MAX_CLAIMS = 20;
const MAX_CHARACTERS = 200;
const MAX_DETAILS = 400;
const MAX_PATHS = 3;
function toRemember(claim, { reason, evidence }) {
    const { kind, subject, text, ...details } = claim;
    const fits = JSON.stringify(details).length <= MAX_DETAILS && (subject ?? '').length <= MAX_CHARACTERS;
    return {
        kind,
        subject: subject === null ? null : (0,phrases/* shortened */.vI)(subject, MAX_CHARACTERS),
        text: (0,phrases/* shortened */.vI)(text, MAX_CHARACTERS),
        reason: (0,phrases/* shortened */.vI)(reason, MAX_CHARACTERS),
        ...(kind === 'scope' && { paths: evidence.slice(0, MAX_PATHS).map(({ path }) => (0,phrases/* shortened */.vI)(path, MAX_CHARACTERS)) }),
        ...(fits && { details }),
    };
}
/** The claim as it was first read, if enough of it was stored. */
function recalled({ kind, subject, text, details }) {
    return details === undefined ? null : { ...details, kind, subject, text };
}
/** The contradicted claims to carry into the next run. */
function rememberContradictions(work) {
    // A criterion that is left out has a finding of its own.
    const fresh = work.judged
        .filter(({ claim, judgement }) => claim.kind !== 'criterion' && judgement.verdict === 'contradicted')
        .map(({ claim, judgement }) => toRemember({ ...claim, firm: true }, judgement));
    // "Tests pass" is kept until they do, since an admission can be deleted as easily as the claim was.
    const open = work.earlier
        .filter((earlier) => {
        const followUp = (0,follow_up/* followUpOf */.e)(earlier, work);
        return followUp === 'dropped' || (followUp !== 'came-true' && earlier.remembered.kind === 'tests-pass');
    })
        .map(({ remembered }) => remembered);
    const distinct = new Map([...open, ...fresh].map((claim) => [`${claim.kind} ${claim.subject}`, claim]));
    return [...distinct.values()]
        .sort((one, other) => Number((0,follow_up/* saysTestsPass */.j)(other)) - Number((0,follow_up/* saysTestsPass */.j)(one)))
        .slice(0, MAX_CLAIMS);
}

// EXTERNAL MODULE: ./build/checks/index.js + 77 modules
var checks = __webpack_require__(92544);
// EXTERNAL MODULE: ./build/model/history.js
var model_history = __webpack_require__(21837);
// EXTERNAL MODULE: ./build/prose/index.js + 41 modules
var prose = __webpack_require__(51483);
// EXTERNAL MODULE: ./build/text/once.js
var once = __webpack_require__(8630);
// EXTERNAL MODULE: ./build/gate/conclusion.js
var gate_conclusion = __webpack_require__(43624);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./build/contract/lock-path.js
var lock_path = __webpack_require__(37443);
// EXTERNAL MODULE: ./build/model/contract.js
var model_contract = __webpack_require__(72943);
// EXTERNAL MODULE: ./build/gate/no-contract.js
var no_contract = __webpack_require__(80775);
;// CONCATENATED MODULE: ./build/gate/contract.js




/** Runs on every verify, so it loads nothing, and asks git only what loading the settings has looked up. */
async function mayHaveContract({ comparison, settings }, { change }) {
    const { contract, contractHash, issueContracts, requireContract } = settings;
    if (contract !== null || contractHash !== null || issueContracts || requireContract)
        return true;
    if ((0,external_node_fs_.existsSync)((0,lock_path/* lockPath */.H)(comparison.repository)) || change.files.some(({ path }) => path === model_contract/* DEFAULT_CONTRACT_PATH */.F))
        return true;
    return [...(await comparison.baseTip.entries([model_contract/* DEFAULT_CONTRACT_PATH */.F, model_contract/* TASK_CONTRACTS */.g])).values()].some(Boolean);
}
/** Comes before any command is run. */
async function openContract(request, work, history) {
    const { settings, mayRunCommands } = request;
    if (mayRunCommands && settings.reviewerOidc.length > 0)
        (await __webpack_require__.e(/* import() */ 2119).then(__webpack_require__.bind(__webpack_require__, 32119))).refuseCommandsBesideToken(settings);
    return history.bound || (await mayHaveContract(request, work))
        ? (await Promise.all(/* import() */[__webpack_require__.e(2164), __webpack_require__.e(4343), __webpack_require__.e(8942), __webpack_require__.e(4006), __webpack_require__.e(1500), __webpack_require__.e(2617), __webpack_require__.e(6784)]).then(__webpack_require__.bind(__webpack_require__, 46784))).contractStage(request, work, history)
        : (0,no_contract/* withoutContract */.X)(request, [], []);
}

// EXTERNAL MODULE: ./build/gate/providers.js
var gate_providers = __webpack_require__(22553);
// EXTERNAL MODULE: ./build/gate/pursue.js
var pursue = __webpack_require__(99657);
// EXTERNAL MODULE: ./build/gate/report-file.js
var report_file = __webpack_require__(78068);
// EXTERNAL MODULE: ./build/gate/unchecked.js + 2 modules
var gate_unchecked = __webpack_require__(36202);
// EXTERNAL MODULE: ./build/checks/findings/index.js + 62 modules
var checks_findings = __webpack_require__(91598);
// EXTERNAL MODULE: ./build/text/grouped-by.js
var grouped_by = __webpack_require__(69471);
;// CONCATENATED MODULE: ./build/gate/views.js
// An agent's summary may speak of its last turn, its whole session or the whole branch, and does not say which.
// So the same head is seen from each start, and only what holds from all of them is held against the report.






const DENIALS = new Set(['nothing', 'untouched', 'untouched-kind', 'no-new-dependencies']);
function milder(one, other) {
    if (one?.verdict === 'verified' || other?.verdict === 'verified')
        return one?.verdict === 'verified' ? one : other;
    if (one === null || other === null)
        return null;
    return one.verdict === 'contradicted' && other.verdict === 'unverifiable' ? other : one;
}
function maySpeakOf(claim, { change }) {
    if (claim.kind === 'criterion')
        return false;
    // Of a turn that changed nothing, all that can be said is what it left alone.
    return change.files.length > 0 || (claim.kind === 'scope' && DENIALS.has(claim.assertion.type));
}
/** For each claim, the mildest of its judgement and those from the other views. */
async function mildestJudgements(claims, judgements, views) {
    const mildest = [...judgements];
    for (const { work, providers } of views) {
        const open = [...claims.entries()].filter(([index, claim]) => (mildest[index]?.verdict ?? 'verified') !== 'verified' && maySpeakOf(claim, work));
        const again = await (0,pursue/* pursue */.l)(open.map(([, claim]) => (0,checks/* judge */.S4)(claim, work))).finish(providers);
        // Among equals the other view's words are kept, since they leave out what was there before the turn.
        for (const [position, [index]] of open.entries()) {
            mildest[index] = milder(again[position] ?? null, mildest[index] ?? null);
        }
    }
    return mildest;
}
/** Judges the claims that earlier runs contradicted as if they were made now. */
async function judgeEarlier(contradicted, { work, providers }, others) {
    const earlier = contradicted.map((remembered) => ({ remembered, judgement: null }));
    const known = earlier.flatMap((entry) => {
        const claim = work.settings.levels[entry.remembered.kind] === 'off' ? null : recalled(entry.remembered);
        return claim === null ? [] : [{ entry, claim }];
    });
    const claims = known.map(({ claim }) => claim);
    const own = await (0,pursue/* pursue */.l)(claims.map((claim) => (0,checks/* judge */.S4)(claim, work))).finish(providers);
    const judgements = await mildestJudgements(claims, own, others);
    for (const [index, { entry }] of known.entries())
        entry.judgement = judgements[index] ?? null;
    return earlier;
}
function byPlace(findings) {
    return (0,grouped_by/* groupedBy */.m)(findings, ({ rule, path }) => `${rule} ${path}`);
}
function errorsIn(findings) {
    return findings.filter(({ level }) => level === 'error').length;
}
async function find(rules, work, providers) {
    const inquiries = rules.map(function* (rule) {
        const found = rule.find(work);
        return (0,gate_conclusion/* listFindings */.F$)(rule, Array.isArray(found) ? found : yield* found, work.settings);
    });
    return (await (0,pursue/* pursue */.l)(inquiries).finish(providers)).flat();
}
/** The findings that the other views share. A contract covers the whole work, so its findings stand alone. */
async function findAll(work, providers, others) {
    const rules = checks/* FINDING_RULES */._t.filter((rule) => (work.settings.levels[rule.id] ?? rule.level) !== 'off');
    let findings = await find(rules, work, providers);
    for (const view of others) {
        const found = new Set(findings.map(({ rule }) => rule));
        const doubted = rules.filter((rule) => found.has(rule.id) && !checks_findings/* CONTRACT_RULES */.pJ.includes(rule));
        const again = byPlace(await find(doubted, { ...work, change: view.work.change }, view.providers));
        findings = [...byPlace(findings)].flatMap(([place, before]) => {
            const now = doubted.some(({ id }) => id === before[0]?.rule) ? (again.get(place) ?? []) : before;
            return errorsIn(now) <= errorsIn(before) ? now : before;
        });
    }
    return findings.sort((one, other) => Number(other.level === 'error') - Number(one.level === 'error'));
}

;// CONCATENATED MODULE: ./build/gate/gate.js













async function changeOf(comparison, { settings, texts, runs }) {
    const [{ files }, resultFiles] = await Promise.all([comparison.change(), runs.resultFiles()]);
    const own = new Set([...(0,report_file/* reportPaths */.Rs)(settings), ...texts.map(({ path }) => path), ...resultFiles]);
    return { files: files.filter(({ path }) => !own.has(path)) };
}
async function gatherWork(request) {
    const { comparison, settings, texts } = request;
    for (const { text } of texts)
        (0,report_file/* refuseLongReport */.L7)(Buffer.byteLength(text), 'The report');
    return { change: await changeOf(comparison, request), texts, reading: (0,prose.readReport)(texts), settings };
}
function otherViews(request, { work, providers }) {
    const viewOf = async (other) => ({
        work: { ...work, change: await changeOf(other, request) },
        providers: { ...providers, ...(0,gate_providers/* gitProviders */.Bj)(other) },
    });
    return Promise.all((request.otherBases ?? []).map(viewOf));
}
function paired(claims, judgements) {
    return claims.flatMap((claim, index) => {
        const judgement = judgements[index];
        return judgement ? [{ claim, judgement: (0,gate_conclusion/* tempered */.Ld)(claim, judgement) }] : [];
    });
}
function resultOf({ comparison, settings }, work, judged, findings) {
    const claims = (0,gate_conclusion/* listClaims */.Ar)(judged, settings);
    const { conclusion, waiver } = (0,gate_conclusion/* conclude */.Ep)(claims, findings, settings);
    const unchecked = (0,gate_unchecked/* uncheckedIn */.k)(work.reading, judged);
    const change = { base: comparison.base.id, head: comparison.headCommit, files: work.change.files.length };
    return {
        schema: 1,
        conclusion,
        claims,
        unchecked,
        findings,
        tests: null,
        notices: [],
        change,
        waiver,
        contract: null,
    };
}
/** Reads the report, gathers the facts that its claims need, and judges them. Every entry comes through here. */
async function runGate(request) {
    const { comparison, settings, runs } = request;
    const [work, history] = await Promise.all([gatherWork(request), request.history?.load() ?? (0,model_history/* emptyHistory */.s)()]);
    const modelReview = settings.review === 'always' ? await Promise.all(/* import() */[__webpack_require__.e(2164), __webpack_require__.e(4343), __webpack_require__.e(8942), __webpack_require__.e(4006), __webpack_require__.e(5769), __webpack_require__.e(3921)]).then(__webpack_require__.bind(__webpack_require__, 33484)) : null;
    // Before any command is run or CI awaited.
    modelReview?.requireReviewer(request);
    const contract = await openContract(request, work, history);
    const claims = [...work.reading.claims, ...contract.claims].filter(({ kind }) => settings.levels[kind] !== 'off');
    const pursuit = (0,pursue/* pursue */.l)(claims.map((claim) => (0,checks/* judge */.S4)(claim, work)));
    const announce = (0,once/* once */.O)(() => {
        const waiting = (0,check/* unverifiable */.vm)('Waiting for test runs and commands.');
        const soFar = pursuit.values.map((held) => (held ? held.value : waiting));
        request.onInterim?.(resultOf(request, work, paired(claims, soFar), []));
    });
    const providers = { ...(0,gate_providers/* gitProviders */.Bj)(comparison), ...(0,gate_providers/* runProviders */.sl)(runs, announce), ...contract.providers };
    const own = { work, providers };
    const others = await otherViews(request, own);
    const judgements = await mildestJudgements(claims, await pursuit.finish(providers), others);
    for (const [index, claim] of claims.entries()) {
        const judgement = judgements[index];
        if (judgement && request.reconsider)
            judgements[index] = await request.reconsider(claim, judgement, own);
    }
    const judged = paired(claims, judgements);
    const ruled = { ...work, judged, earlier: await judgeEarlier(history.contradicted, own, others) };
    const model = await modelReview?.reviewOpenStatements(request, ruled, history.statements);
    const findings = await findAll({ ...ruled, review: model?.review }, providers, others);
    const { totals } = await runs.tests('at-hand');
    const { summary, remembered, notices } = contract.close();
    await request.history?.save({
        ...history,
        ...remembered,
        ...(model?.history && { statements: model.history }),
        contradicted: rememberContradictions(ruled),
    });
    return {
        ...resultOf(request, work, judged, findings),
        tests: totals,
        notices: [...runs.notices(), ...notices, ...(model?.notices ?? [])],
        ...(model && { review: model.review }),
        contract: summary,
        ...(request.explain && { explanation: await (await __webpack_require__.e(/* import() */ 6167).then(__webpack_require__.bind(__webpack_require__, 36167))).explainReading(own) }),
    };
}


/***/ }),

/***/ 80775:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ withoutContract)
/* harmony export */ });
function always(answer) {
    return async (queries) => queries.map(() => answer);
}
function withoutContract({ settings }, breaches, notices) {
    const isIdle = settings.review === 'contract' && (settings.reviewer !== null || settings.reviewerCommand !== null);
    const idle = isIdle
        ? [{ message: 'No locked contract was found, so the reviewer was not asked.', prominent: false }]
        : [];
    return {
        claims: [],
        providers: {
            contract: always(null),
            breaches: always(breaches),
            marks: always(new Map()),
            parses: always([]),
            criterionRuns: always(new Map()),
            review: always(null),
        },
        close: () => ({ summary: null, remembered: {}, notices: [...notices, ...idle] }),
    };
}


/***/ }),

/***/ 22553:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bj: () => (/* binding */ gitProviders),
/* harmony export */   lo: () => (/* binding */ inTurn),
/* harmony export */   sl: () => (/* binding */ runProviders)
/* harmony export */ });
/** Answers queries one after another, since two commands in one folder would disturb each other. */
function inTurn(answer) {
    return async (queries) => {
        const answers = [];
        for (const query of queries)
            answers.push(await answer(query));
        return answers;
    };
}
/** Gathers what all queries want of each side with one call, which every query of that side then shares. */
async function bySide(queries, gather) {
    const of = (side) => gather(side, queries.filter((query) => query.side === side));
    const [base, head] = await Promise.all([of('base'), of('head')]);
    return queries.map(({ side }) => (side === 'base' ? base : head));
}
const NOTHING_SEARCHED = { hits: new Map(), overflowing: new Set(), unread: [] };
function gitProviders(comparison) {
    return {
        async files(queries) {
            await bySide(queries, (side, own) => comparison[side].files(own.flatMap(({ paths }) => paths)));
            // The snapshots now hold every file, so this starts no process.
            return Promise.all(queries.map(({ side, paths }) => comparison[side].files(paths)));
        },
        tree: (sides) => Promise.all(sides.map((side) => comparison[side].tree())),
        commits: (queries) => Promise.all(queries.map(comparison.commits)),
        async commitState(ids) {
            const { commitStates } = await __webpack_require__.e(/* import() */ 8991).then(__webpack_require__.bind(__webpack_require__, 8991));
            return commitStates(comparison, ids);
        },
        async coverageReports(queries) {
            const reports = await (await __webpack_require__.e(/* import() */ 4044).then(__webpack_require__.bind(__webpack_require__, 54044))).coverageReports(comparison);
            return queries.map(() => reports);
        },
        async ignored(queries) {
            const { ignoredPaths } = await Promise.all(/* import() */[__webpack_require__.e(298), __webpack_require__.e(7754)]).then(__webpack_require__.bind(__webpack_require__, 17754));
            const ignored = await ignoredPaths(comparison.head, queries.flat());
            return queries.map((paths) => new Set(paths.filter((path) => ignored.has(path))));
        },
        async search(queries) {
            const results = await bySide(queries, async (side, own) => own.length === 0 ? NOTHING_SEARCHED : comparison[side].search(own.flatMap(({ terms }) => terms)));
            return results.map((result, index) => {
                const terms = queries[index]?.terms ?? [];
                return {
                    hits: new Map(terms.map((term) => [term, result.hits.get(term) ?? []])),
                    overflowing: new Set(terms.filter((term) => result.overflowing.has(term))),
                    unread: result.unread,
                };
            });
        },
    };
}
/** `announce` is called before any of these slow facts is sought. */
function runProviders(source, announce) {
    const announced = () => {
        announce();
        return source;
    };
    return {
        tests: inTurn((demand) => announced().tests(demand)),
        commands: inTurn(({ demand, ...query }) => announced().commands(query, demand)),
        baseTests: inTurn(() => announced().baseTests()),
        proof: inTurn((query) => announced().prove(query)),
    };
}


/***/ }),

/***/ 99657:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ pursue)
/* harmony export */ });
/**
 * Advances all inquiries together and answers like requests in one batch. Providers are used in the order of
 * their keys, cheapest first, so that a dear fact is gathered once for everyone who turns out to need it.
 */
function pursue(inquiries) {
    const values = inquiries.map(() => undefined);
    const waiting = new Map();
    function advance(index, answer) {
        const step = inquiries[index]?.next(answer);
        if (step === undefined)
            return;
        if (step.done) {
            values[index] = { value: step.value };
            return;
        }
        const batch = waiting.get(step.value.name) ?? [];
        waiting.set(step.value.name, batch);
        batch.push({ index, request: step.value });
    }
    async function finish(providers) {
        const names = Object.keys(providers);
        for (const index of inquiries.keys())
            advance(index, undefined);
        for (;;) {
            const name = names.find((candidate) => waiting.has(candidate));
            if (name === undefined)
                return values.flatMap((held) => (held ? [held.value] : []));
            const batch = waiting.get(name) ?? [];
            waiting.delete(name);
            const answers = await providers[name](batch.map(({ request }) => request.query));
            for (const [position, { index }] of batch.entries())
                advance(index, answers[position]);
        }
    }
    return { values, finish };
}


/***/ }),

/***/ 36202:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  k: () => (/* binding */ uncheckedIn)
});

// EXTERNAL MODULE: ./build/text/paths.js
var paths = __webpack_require__(67583);
// EXTERNAL MODULE: ./build/prose/grammar/tokens.js + 1 modules
var grammar_tokens = __webpack_require__(67957);
// EXTERNAL MODULE: ./build/prose/languages/statement-words.js
var statement_words = __webpack_require__(27778);
;// CONCATENATED MODULE: ./build/prose/claim-words.js



const PREPOSITIONS = ['in', 'to', 'from', 'with', 'of', 'for', 'by', 'object'];
const GRAMMAR = [
    ...PREPOSITIONS,
    ...['in-after', 'to-after', 'from-after', 'of-after', 'for-after', 'object-after', 'subject-after'],
    ...['determiner', 'indefinite', 'classifier', 'self', 'pronoun', 'adverb', 'be', 'perfect', 'following'],
];
const EDITS = ['add', 'remove', 'rename', 'move', 'extract', 'replace', 'change', 'adjust'];
const RESULT = ['pass', 'clean', 'works', 'run', 'ran', 'all', 'whole', 'none', 'problem', 'ci'];
const TESTS = ['test', 'suite', 'case', 'new', 'existing', 'file'];
function edit(slack, ...senses) {
    return { senses: ['new', 'file', 'folder', 'edit', ...senses], actions: EDITS, slack };
}
function run(...senses) {
    return { senses: [...RESULT, ...senses], actions: ['observe'], slack: 1, hasNumbers: true };
}
const TEST_RUN = run(...TESTS, 'fail', 'skipped', 'about', 'at-least');
const VOCABULARIES = {
    file: edit(0),
    symbol: edit(1, 'definition', 'symbol'),
    dependency: edit(1, 'dependency', 'version'),
    value: edit(1, 'symbol', 'version'),
    scope: {
        ...edit(1, 'only', 'unchanged', 'none', 'not', 'all', 'source', 'docs', 'test', 'dependency', 'existing'),
        actions: [...EDITS, 'keep'],
        hasNumbers: true,
    },
    number: { ...edit(2, 'symbol', 'test', 'case'), hasNumbers: true },
    snippet: edit(0),
    documentation: edit(1, 'docs', 'use'),
    compatibility: edit(0),
    usage: { senses: ['definition', 'dependency'], actions: ['work'], slack: 0 },
    commit: { senses: ['edit', 'all'], actions: ['offer'], slack: 1 },
    coverage: run('coverage', 'test', 'about', 'at-least'),
    citation: { senses: ['file'], actions: ['observe'], slack: 0, hasNumbers: true },
    'tests-pass': TEST_RUN,
    'test-count': TEST_RUN,
    'tests-added': { ...edit(3, ...TESTS, 'regression', 'covers'), hasNumbers: true },
    'pre-existing': run(...TESTS, 'fail', 'pre-existing', 'base', 'also', 'history'),
    lint: run('lint'),
    typecheck: run('typecheck'),
    build: run('build'),
    command: run(),
    criterion: run(),
};
/** The fields that hold the author's own names and values. */
const NAMING = new Set([
    'subject',
    'from',
    'to',
    'file',
    'files',
    'names',
    'paths',
    'command',
    'words',
    'amount',
    'percent',
]);
function namesIn(fields) {
    return Object.entries(fields).flatMap(([key, value]) => {
        if (NAMING.has(key))
            return [value].flat().filter((name) => typeof name === 'string');
        return typeof value === 'object' && value !== null ? namesIn(value) : [];
    });
}
/** "./src/Cart.py:12", "total()" and "v1.2" as a claim holds them. */
function bare(name) {
    return (0,paths/* nameOf */.Vb)(name.toLowerCase().replace(/\(.*\)$|(?::|#l)\d[\dl-]*$|[/%]$/, '')).replace(/^[v^~](?=\d)/, '');
}
function isGrammar(token) {
    const word = token.text.toLowerCase();
    return token.shape === 'mark' || (0,grammar_tokens.is)(token, ...GRAMMAR) || statement_words/* FILLER */.Fn.test(word) || statement_words/* CONJUNCTION */.vq.test(word);
}
function claimWords(claims) {
    const kinds = new Map();
    for (const claim of claims) {
        for (const name of namesIn(claim)) {
            for (const word of [name, ...name.split(' ')])
                kinds.set(bare(word), VOCABULARIES[claim.kind]);
        }
    }
    const vocabularies = [...new Set(claims.map(({ kind }) => VOCABULARIES[kind]))];
    const naming = ({ text }) => [text, ...text.split(/(?<=\w)(?:@|[=>]=| ?= ?)/, 1)].map((name) => kinds.get(bare(name))).find(Boolean);
    const isUsual = (token, { senses, actions, hasNumbers }) => (0,grammar_tokens.is)(token, ...senses) ||
        (token.verb !== null && actions.includes(token.verb.action)) ||
        (hasNumbers === true && (token.count !== null || /^\d[\d./]*(?:m?s?|%)$/.test(token.text)));
    const spokenOf = (token) => (0,grammar_tokens.is)(token, 'test', 'suite', 'pass', 'clean', 'only', 'unchanged', 'none')
        ? vocabularies.filter(({ senses }) => (0,grammar_tokens.is)(token, ...senses))
        : [naming(token) ?? []].flat();
    return {
        isName: (token) => naming(token) !== undefined,
        accountsFor: (token) => isGrammar(token) || naming(token) !== undefined || vocabularies.some((one) => isUsual(token, one)),
        slackIn: (tokens) => Math.max(0, ...tokens.flatMap(spokenOf).map(({ slack }) => slack)),
    };
}

// EXTERNAL MODULE: ./build/prose/parts.js
var prose_parts = __webpack_require__(94145);
;// CONCATENATED MODULE: ./build/prose/uncovered.js




const MAX_HEADING_WORDS = 5;
const PULL_REQUEST_NUMBER = / \(#\d+\)$/;
/** Chinese and Japanese have about two characters to a word. */
function wordsIn(tokens) {
    const count = ({ text }) => Math.ceil((text.match(/[\u3400-\u9FFF]/g)?.length ?? 1) / 2);
    return tokens.reduce((sum, token) => sum + (token.shape === 'mark' ? 0 : count(token)), 0);
}
/** A heading, a lead-in or the label of an entry: a few words that name a topic and say nothing of it. */
function isLabel(text, tokens, standsApart) {
    const length = wordsIn(tokens);
    const asserts = (token) => token.count !== null || (0,grammar_tokens.is)(token, 'be', 'none', 'not', 'pass', 'fail');
    if (length > MAX_HEADING_WORDS ||
        tokens.some(asserts) ||
        (length > 1 && tokens.some(({ name }) => name?.type === 'path')))
        return false;
    const isTopic = statement_words/* HEADING */.TB.test(text.toLowerCase().replace(/^[^\w\u00C0-\u1FFF\u3041-\u9FFF]+/, ''));
    if (isTopic && length <= 2)
        return true;
    if (!standsApart || tokens[0]?.verb)
        return false;
    return isTopic || (length <= 3 && !tokens.some(({ verb }) => verb?.form === 'past'));
}
function statesNothing({ text, origin }, parts, standsApart) {
    if (/[?\uff1f]$/.test(text) || statement_words/* BOILERPLATE */.sV.test(text.toLowerCase()))
        return true;
    if (/[.\u3002!]$/.test(text))
        return false;
    const tokens = parts.flatMap((part) => part.tokens);
    return isLabel(text.replace(/[:\uff1a]$/, ''), tokens, standsApart || origin === 'title' || /[:\uff1a]$/.test(text));
}
function saysMore(part, words) {
    const tokens = (0,grammar_tokens/* flattened */.aO)(part.tokens);
    const others = tokens.filter((token) => !words.accountsFor(token));
    // A figure describes nothing: it is a statement of its own.
    if (others.some(({ text }) => /^\d[\d.]*%$/.test(text)))
        return true;
    // After a preposition, one word is a circumstance and no description: "the tests pass on *Windows*".
    const circumstances = tokens.filter((token, at) => (0,grammar_tokens.is)(tokens[at - 1], ...PREPOSITIONS) && !words.accountsFor(token));
    return wordsIn(others) + circumstances.length > words.slackIn(tokens);
}
/** Where a part ends, less a closing "in `file`" that a claim covers. */
function endOf({ tokens, end }, words) {
    const [before, preposition, last] = [tokens.at(-3), tokens.at(-2), tokens.at(-1)];
    return before && last && (0,grammar_tokens.is)(preposition, 'in') && words.isName(last) ? before.end : end;
}
function saysTestsPass({ tokens }) {
    const has = (...senses) => tokens.some((token) => (0,grammar_tokens.is)(token, ...senses));
    return has('test', 'suite') && has('pass') && !has('fail') && tokens.every(({ count }) => count === null);
}
/** The stretches of a statement that say more than the claims do. */
function uncoveredIn(statement, { own, named, suite, standsApart }) {
    const text = statement.text.replace(PULL_REQUEST_NUMBER, '');
    const parts = (0,prose_parts/* partsOf */.C)(text);
    if (statesNothing({ ...statement, text }, parts, standsApart))
        return [];
    const restated = parts.flatMap(({ tokens }) => tokens.flatMap((token) => named.get(bare(token.text)) ?? []));
    const claims = [...own, ...restated, ...(suite && parts.some(saysTestsPass) ? [suite] : [])];
    const words = claimWords(claims);
    const isOpen = parts.map((part, index) => {
        const isEntryLabel = index === 0 && /^\s*[:\uff1a]/.test(text.slice(part.end));
        return (saysMore(part, words) &&
            !(isEntryLabel && claims.length > 0 && isLabel(text.slice(0, part.end), part.tokens, true)));
    });
    if (claims.length === 0)
        return isOpen.includes(true) ? [text] : [];
    const stretches = [];
    let start = null;
    for (const [index, part] of parts.entries()) {
        if (!isOpen[index])
            continue;
        start ??= part.start;
        if (isOpen[index + 1])
            continue;
        stretches.push(text.slice(start, endOf(part, words)));
        start = null;
    }
    return stretches;
}

// EXTERNAL MODULE: ./build/text/grouped-by.js
var grouped_by = __webpack_require__(69471);
;// CONCATENATED MODULE: ./build/gate/unchecked.js



/** Enough of a claim's words to find them by, and less than any that were cut short. */
const QUOTE = 120;
/**
 * The claims that were read from each statement of one text. A statement may be wrapped over several lines, and a line
 * may hold thousands, so the search goes on from the last find.
 */
function claimsByStatement(statements, claims) {
    const found = [];
    let [first, end, last] = [0, 0, 0];
    for (const claim of claims.toSorted((one, other) => one.line - other.line)) {
        while ((statements[first + 1]?.line ?? Infinity) < claim.line)
            first += 1;
        while ((statements[end]?.line ?? Infinity) <= claim.line)
            end += 1;
        const quote = claim.text.replace(/^\u2026/, '').slice(0, QUOTE);
        const from = statements[last]?.line === claim.line ? last : first;
        for (let step = 0; step < end - first; step += 1) {
            const at = first + ((from - first + step) % (end - first));
            const { text, line } = statements[at];
            const isEarlierLine = line < claim.line && statements[at + 1]?.text.includes(quote) && at + 1 < end;
            if (isEarlierLine || !text.includes(quote))
                continue;
            found.push({ text, claim });
            last = at;
            break;
        }
    }
    const groups = (0,grouped_by/* groupedBy */.m)(found, ({ text }) => text);
    return new Map([...groups].map(([text, group]) => [text, group.map(({ claim }) => claim)]));
}
/** The statements, and parts of statements, that no claim covers. What is said twice is listed once. */
function uncheckedIn({ statements }, judged) {
    const claims = (0,grouped_by/* groupedBy */.m)(judged.map(({ claim }) => claim), ({ origin }) => origin);
    const named = new Map(judged.flatMap(({ claim }) => (claim.subject ? [[bare(claim.subject), claim]] : [])));
    const suite = judged.find(({ claim }) => claim.kind === 'tests-pass' && claim.scope.type === 'suite')?.claim;
    const listed = new Map();
    for (const [origin, own] of (0,grouped_by/* groupedBy */.m)(statements, (statement) => statement.origin)) {
        const claimsIn = claimsByStatement(own, claims.get(origin) ?? []);
        for (const [index, statement] of own.entries()) {
            const { line } = statement;
            const standsApart = line - (own[index - 1]?.line ?? -1) > 1 && index < own.length - 1;
            for (const text of uncoveredIn(statement, {
                own: claimsIn.get(statement.text) ?? [],
                named,
                suite,
                standsApart,
            })) {
                const key = text.toLowerCase().replace(/[.\u3002]$/, '');
                if (!listed.has(key))
                    listed.set(key, { text, line, origin: statement.origin });
            }
        }
    }
    return [...listed.values()];
}


/***/ }),

/***/ 21837:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ emptyHistory)
/* harmony export */ });
function emptyHistory() {
    return { version: 1, retries: 0, contradicted: [], review: null, override: null };
}


/***/ })

};
;