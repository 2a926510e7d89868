"use strict";
exports.id = 3562;
exports.ids = [3562];
exports.modules = {

/***/ 40750:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ coverageInLog),
/* harmony export */   s: () => (/* binding */ coverageInReport)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);

const MAX_LINE_LENGTH = 2000;
const MAX_FIGURES = 5000;
const FIGURE = String.raw `(\d{1,3}(?:\.\d+)?)`;
/** Each group is a percentage. A CI log may put a time before each line. */
const TOTALS = [
    // coverage.py
    String.raw `(?:^|\s)TOTAL(?:\s+\d+){2,4}\s+${FIGURE}%\s*$`,
    // Istanbul, c8, Jest and Vitest: statements, branches, functions and lines. Node and Bun have fewer columns.
    String.raw `\b[Aa]ll files\s*\|\s*${FIGURE}\s*\|\s*${FIGURE}\s*\|(?:\s*${FIGURE}\s*\|)?(?:\s*${FIGURE}\s*\|)?`,
    String.raw `(?:^|\s)(?:Statements|Branches|Functions|Lines)\s*:\s+${FIGURE}% \(`,
    // go tool cover, Tarpaulin and SimpleCov
    String.raw `(?:^|\s)total:\s+\(statements\)\s+${FIGURE}%`,
    String.raw `${FIGURE}% coverage, \d+/\d+ lines`,
    String.raw `(?:Line|Branch) [Cc]overage: (?:\d+ / \d+ \()?${FIGURE}%`,
].map((source) => new RegExp(source));
const GO_PACKAGE = new RegExp(`coverage: ${FIGURE}% of statements`);
const PARTS = [
    new RegExp(String.raw `\.py(?:\s+\d+){2,4}\s+${FIGURE}%`),
    new RegExp(String.raw `\w\s*\|\s*${FIGURE}\s*\|\s*${FIGURE}\s*\|`),
];
function percentOf(covered, all) {
    return all > 0 ? [Math.round((10_000 * covered) / all) / 100] : [];
}
function figuresBy(patterns, line) {
    return patterns.flatMap((pattern) => pattern.exec(line)?.slice(1).filter(Boolean).map(Number) ?? []);
}
/** Picks the coverage that a runner prints out of its output, which comes piece by piece. */
function coverageInLog() {
    const [totals, parts, packages] = [[], [], []];
    let rest = '';
    function read(raw) {
        if (!/[%|]/.test(raw) || parts.length + totals.length > MAX_FIGURES)
            return;
        const line = (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(raw.slice(0, MAX_LINE_LENGTH));
        totals.push(...figuresBy(TOTALS, line));
        parts.push(...figuresBy(PARTS, line));
        packages.push(...figuresBy([GO_PACKAGE], line));
    }
    return {
        write(text) {
            const lines = (rest + text).split('\n');
            rest = (lines.pop() ?? '').slice(0, MAX_LINE_LENGTH);
            lines.forEach(read);
        },
        end() {
            read(rest);
            // Go prints no total, so only a single package's figure is that of all.
            const all = totals.length === 0 && packages.length === 1 ? packages : totals;
            return all.length > 0 ? { totals: all, parts: [...parts, ...packages] } : null;
        },
    };
}
function inLcov(text) {
    const sum = (key) => [...text.matchAll(new RegExp(String.raw `^${key}:(\d+)`, 'gm'))].reduce((all, [, count]) => all + Number(count), 0);
    return ['L', 'BR', 'FN'].flatMap((what) => percentOf(sum(`${what}H`), sum(`${what}F`)));
}
function inCobertura(text) {
    const [root = ''] = /<coverage\s[^>]*/.exec(text) ?? [];
    const number = (name) => Number(new RegExp(`\\s${name}="([\\d.]+)"`).exec(root)?.[1] ?? Number.NaN);
    const rates = [number('line-rate'), number('branch-rate')].filter((rate, index) => index === 0 ? rate >= 0 : rate > 0);
    // coverage.py prints one figure for lines and branches together.
    const [covered, all] = ['covered', 'valid'].map((what) => number(`lines-${what}`) + number(`branches-${what}`));
    return [...rates.flatMap((rate) => percentOf(rate, 1)), ...percentOf(covered ?? 0, all ?? 0)];
}
function inJson(text) {
    const [istanbul = ''] = /^\{\s*"total":\s*\{(?:[^{}]*\{[^{}]*\})+/.exec(text) ?? [];
    const [python = ''] = /"totals":\s*\{[^{}]*\}\s*\}\s*$/.exec(text) ?? [];
    const figures = (istanbul.replace(/"branchesTrue".*/s, '') + python).matchAll(/"(?:pct|percent_covered)":\s*([\d.]+)/g);
    return [...figures].flatMap(([, figure]) => percentOf(Number(figure), 100));
}
/** The totals of an LCOV or Cobertura report, or of the JSON summary of Istanbul or coverage.py. */
function coverageInReport(text) {
    const totals = [inLcov, inCobertura, inJson].flatMap((read) => read(text));
    return totals.length > 0 ? { totals, parts: [] } : null;
}


/***/ }),

/***/ 61368:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  rV: () => (/* reexport */ mergeRuns),
  ov: () => (/* binding */ readOutput),
  xx: () => (/* binding */ readRuns),
  LR: () => (/* reexport */ limits/* refuseLargeResult */.LR),
  Le: () => (/* binding */ runsOfCommand)
});

// EXTERNAL MODULE: ./build/runs/case-list.js
var case_list = __webpack_require__(16205);
// EXTERNAL MODULE: ./build/runs/coverage.js
var runs_coverage = __webpack_require__(40750);
// EXTERNAL MODULE: ./build/runs/origin.js
var runs_origin = __webpack_require__(98406);
// EXTERNAL MODULE: ./build/text/decode-text.js
var decode_text = __webpack_require__(89021);
// EXTERNAL MODULE: ./build/runs/limits.js
var limits = __webpack_require__(95020);
;// CONCATENATED MODULE: ./build/runs/text-stream.js


/** Small enough for the young generation of the heap, so that a piece is freed as soon as it is read. */
const PIECE_BYTES = 32 * 1024;
/** The same bytes in small pieces, of which the first is long enough to tell the encoding and the format. */
async function* pieces(chunks, source) {
    let head = Buffer.alloc(0);
    let size = 0;
    for await (const chunk of chunks) {
        size += chunk.length;
        (0,limits/* refuseLargeResult */.LR)(size, source);
        for (let start = 0; start < chunk.length; start += PIECE_BYTES) {
            const piece = chunk.subarray(start, start + PIECE_BYTES);
            if (head === null) {
                yield piece;
                continue;
            }
            head = Buffer.concat([head, piece]);
            if (head.length < decode_text/* SNIFFED_BYTES */.eT)
                continue;
            yield head;
            head = null;
        }
    }
    if (head !== null)
        yield head;
}
async function* decodeChunks(chunks, source) {
    let decode;
    for await (const piece of pieces(chunks, source)) {
        decode ??= (0,decode_text/* streamDecoder */.zA)(piece);
        yield decode(piece);
    }
}

// EXTERNAL MODULE: ./build/model/test-run.js
var test_run = __webpack_require__(84917);
// EXTERNAL MODULE: ./build/text/phrases.js
var phrases = __webpack_require__(42761);
// EXTERNAL MODULE: ./build/runs/reading.js
var reading = __webpack_require__(63314);
// EXTERNAL MODULE: ./build/runs/totals.js
var runs_totals = __webpack_require__(92703);
;// CONCATENATED MODULE: ./build/runs/duplicates.js



/** What the generic XML dialect calls its runner. */
const ANY_RUNNER = 'junit';
const SAMPLED_NAMES = 5;
const MAX_CANDIDATES = 20;
/** Runners whose reports are written under another name. */
const REPORTED_AS = { dotnet: ['trx', 'nunit', 'xunit'] };
function letters(name) {
    return name.replace(/[^\p{L}\p{N}]/gu, '').toLowerCase();
}
/** Formats put different parts of a test's path into its name, so one name need only hold the other. */
function sharesNames(some, listing) {
    const sample = some.flatMap((run) => run.cases.slice(0, SAMPLED_NAMES)).slice(0, SAMPLED_NAMES);
    if (sample.length === 0 || !listing.every((run) => run.listsEveryTest))
        return true;
    const found = sample.filter((test) => {
        const name = letters(test.name);
        return listing.some((run) => run.cases.some((other) => {
            const full = letters(`${other.suite ?? ''}${other.name}`);
            return full.includes(name) || name.includes(letters(other.name));
        }));
    });
    return found.length * 2 > sample.length;
}
function mayReport(report, other) {
    const { runner } = report;
    if (other.runner === reading/* NO_RUNNER */.Ro && other.outcome !== 'passed')
        return false;
    const isAny = runner === ANY_RUNNER || other.runner === ANY_RUNNER || other.runner === 'tap';
    return isAny || runner === other.runner || (REPORTED_AS[other.runner]?.includes(runner) ?? false);
}
function fullSize(runs) {
    return runs.reduce((size, run) => size + (0,case_list/* sizeOf */.$d)(run) + (run.uncounted ?? 0), 0);
}
/** Reports leave out skipped tests, or count expected failures, where the console does otherwise. */
function areSameRun(others, reports) {
    const [one, two] = [(0,runs_totals/* sumTotals */.L_)(others), (0,runs_totals/* sumTotals */.L_)(reports)];
    if (one.passed === null || one.failed !== two.failed)
        return false;
    return (one.passed === two.passed || fullSize(others) === fullSize(reports)) && sharesNames(others, reports);
}
/** A report can be blind to what its log shows, such as a file that did not load, so the worse outcome stands. */
function joined(others, reports) {
    const outcome = (0,runs_totals/* overallOutcome */.iB)([...others, ...reports]);
    const [first] = others;
    const [report] = reports;
    if (first === undefined || report === undefined)
        return [...others, ...reports];
    const isBlind = outcome !== (0,runs_totals/* overallOutcome */.iB)(reports);
    const counts = [(0,runs_totals/* sumTotals */.L_)(others).passed ?? [], first.otherCounts ?? [], report.otherCounts ?? []].flat();
    const told = reports.map((run) => ({
        ...run,
        runner: run.runner === ANY_RUNNER && others.length === 1 ? first.runner : run.runner,
        command: run.command ?? first.command,
        listsEveryTest: run.listsEveryTest && !isBlind,
        ...(first.countCaveat ? { countCaveat: first.countCaveat } : {}),
        ...(first.coverage ? { coverage: first.coverage } : {}),
    }));
    return told.map((run, index) => index > 0
        ? run
        : { ...run, outcome: isBlind ? outcome : run.outcome, otherCounts: reports.length > 1 ? [] : counts });
}
/** Pairs each of `others` with the report of the same run, or all of them with the reports that add up to them. */
function pair(others, reports) {
    const free = new Set(reports);
    const byPassed = new Map();
    for (const report of reports) {
        const alike = byPassed.get(report.passed) ?? [];
        byPassed.set(report.passed, alike);
        alike.push(report);
    }
    const paired = [];
    const single = [];
    for (const other of others) {
        const candidates = reports.length <= MAX_CANDIDATES ? reports : (byPassed.get(other.passed) ?? []);
        const duplicate = candidates
            .slice(0, MAX_CANDIDATES)
            .find((report) => free.has(report) && mayReport(report, other) && areSameRun([other], [report]));
        if (duplicate === undefined)
            single.push(other);
        else if (free.delete(duplicate))
            paired.push(...joined([other], [duplicate]));
    }
    // Maven and Gradle write a report for each class; Gradle and go print no counts to compare.
    for (const group of [single, ...single.slice(0, MAX_CANDIDATES).map((run) => [run])]) {
        const rest = [...free].filter((report) => group.some((other) => mayReport(report, other)));
        const lacksCounts = group.every((run) => run.passed === null && run.outcome !== 'incomplete');
        if (rest.length === 0 || !(lacksCounts || areSameRun(group, rest)))
            continue;
        for (const report of rest)
            free.delete(report);
        return [...paired, ...joined(group, rest), ...single.filter((run) => !group.includes(run)), ...free];
    }
    return [...paired, ...single, ...free];
}
/** A run that is only an exit code goes with the logs. */
function byMedium(runs) {
    const of = (medium) => runs.filter((run) => (run.medium ?? 'log') === medium);
    return [of('log'), of('junit'), of('native')];
}
/** A run that came both as a log and as a report, or as two kinds of report, stands once. */
function withoutDuplicates(runs) {
    const [logs, junit, native] = byMedium(runs);
    const reports = junit.length > 0 && native.length > 0 ? pair(junit, native) : [...junit, ...native];
    return logs.length > 0 && reports.length > 0 ? pair(logs, reports) : [...logs, ...reports];
}

;// CONCATENATED MODULE: ./build/runs/repeats.js


/** A run repeats others if they already hold this share of its tests. Platforms differ by a few. */
const REPEATED_SHARE = 0.9;
function keyOf({ file, suite, name }) {
    // An absolute path differs between machines.
    return `${file?.split(/[\\/]/).slice(-2).join('/') ?? ''}\n${suite ?? ''}\n${name}`;
}
/** What a log that does not name every test is recognised by: its files, or else the tests that it does name. */
function outlineOf(run) {
    const named = run.units?.length ? run.units : run.cases.map(keyOf);
    if (named.length === 0)
        return null;
    return JSON.stringify([run.runner, run.passed === null ? null : (0,case_list/* sizeOf */.$d)(run), named.toSorted()]);
}
/** A repeat changes the totals only by the tests that are new in it, or that fail in it alone. */
function shareOfRepeat(run, known) {
    const share = { outcome: run.outcome, passed: 0, failed: 0, skipped: 0 };
    for (const test of run.cases) {
        const before = known.get(keyOf(test));
        if (before !== undefined && (before === 'failed' || test.status !== 'failed'))
            continue;
        share[test.status] += 1;
        if (before !== undefined)
            share[before] -= 1;
    }
    return share;
}
/** Leaves out runs of the same tests, as from a matrix or a copied file, but never a failure. Keeps the order. */
function withoutRepeats(runs) {
    if (runs.length === 1)
        return runs.map((run) => ({ run, share: run }));
    const known = new Map();
    const outlines = new Set();
    const shares = new Map();
    let worst = Number.POSITIVE_INFINITY;
    for (const run of runs.toSorted((one, other) => (0,case_list/* sizeOf */.$d)(other) - (0,case_list/* sizeOf */.$d)(one) || (0,runs_totals/* rankOf */.IQ)(one) - (0,runs_totals/* rankOf */.IQ)(other))) {
        const outline = run.listsEveryTest ? null : outlineOf(run);
        const seen = run.listsEveryTest ? run.cases.filter((test) => known.has(keyOf(test))).length : 0;
        const isRepeat = outline === null ? seen > 0 && seen >= run.cases.length * REPEATED_SHARE : outlines.has(outline);
        let share = run;
        if (isRepeat)
            share = run.listsEveryTest ? shareOfRepeat(run, known) : { ...run, passed: 0, failed: 0, skipped: 0 };
        if (!isRepeat || share.passed || share.failed || share.skipped || (0,runs_totals/* rankOf */.IQ)(run) < worst)
            shares.set(run, share);
        worst = Math.min(worst, (0,runs_totals/* rankOf */.IQ)(run));
        if (outline !== null)
            outlines.add(outline);
        for (const test of run.listsEveryTest ? run.cases : []) {
            const key = keyOf(test);
            if (test.status === 'failed' || !known.has(key))
                known.set(key, test.status);
        }
    }
    return [...new Set(runs)].flatMap((run) => {
        const share = shares.get(run);
        return share ? [{ run, share }] : [];
    });
}
/** A test that one platform skips or lacks may pass on another, so the runs that stand for all must not deny that. */
function inLightOf(all, standing, repeats) {
    if (all.length === standing.length)
        return [...standing];
    const keysOf = (cases) => new Set(cases.map(keyOf));
    const passed = keysOf(all.flatMap((run) => run.cases).filter(({ status }) => status === 'passed'));
    const listed = keysOf(repeats.length > 0 ? standing.flatMap((run) => run.cases) : []);
    const hasMore = repeats.some((run) => !run.listsEveryTest || run.cases.some((test) => !listed.has(keyOf(test))));
    return standing.map((run) => ({
        ...run,
        listsEveryTest: run.listsEveryTest && !hasMore,
        cases: run.cases.map((test) => test.status === 'skipped' && passed.has(keyOf(test)) ? { ...test, status: 'passed' } : test),
    }));
}

// EXTERNAL MODULE: ./build/text/grouped-by.js
var grouped_by = __webpack_require__(69471);
;// CONCATENATED MODULE: ./build/runs/shards.js



/** "--shard=1/3", "test (1/3)", "junit-1-of-3.xml", "shard-1.xml", and pytest-split's "--splits 3 --group 1". */
const SHARD_NAMES = [
    /(?:shard|partition|chunk|split|[(,])[^\d\n]{0,8}(?<number>\d{1,3}) ?\/ ?(?<total>\d{1,3})(?![\d./])/i,
    /(?<![\d.])(?<number>\d{1,3})[ _-]?of[ _-]?(?<total>\d{1,3})(?!\d)/i,
    /--splits[ =](?<total>\d{1,3}) --group[ =](?<number>\d{1,3})/,
    /shard[ _=(-]{0,2}(?<number>\d{1,3})(?!\d)/i,
];
function shardOf(run) {
    for (const pattern of SHARD_NAMES) {
        for (const text of [run.command ?? '', run.source]) {
            const { number, total } = pattern.exec(text)?.groups ?? {};
            if (number === undefined || Number(number) > Number(total))
                continue;
            // Systems and versions may each run the shards that they need, so all with one total are one suite.
            const family = total ?? text.slice(0, text.search(pattern)).replace(/\d+/g, '');
            return [{ run, family, number: Number(number), total: total === undefined ? null : Number(total) }];
        }
    }
    return [];
}
/** An unseen run for each suite whose shards, going by their names and commands, are not all there. */
function missingShards(runs) {
    return [...(0,grouped_by/* groupedBy */.m)(runs.flatMap(shardOf), ({ family }) => family).values()].flatMap((shards) => {
        const [{ run, total }] = shards;
        const numbers = new Set(shards.map(({ number }) => number));
        const first = numbers.has(0) ? 0 : 1;
        const expected = Array.from({ length: total ?? Math.max(...numbers) + 1 - first }, (_, index) => first + index);
        const missing = expected.filter((number) => !numbers.has(number));
        if (missing.length === 0)
            return [];
        const which = missing.length === 1 ? `Shard ${missing[0]} is` : `${missing.length} shards are`;
        return [(0,runs_origin/* withOrigin */.D)((0,reading/* unseenRun */.UM)(`${which} missing${total === null ? '' : `, of ${total}`}`), run)];
    });
}

;// CONCATENATED MODULE: ./build/runs/merge.js







function passedIn(runs) {
    return runs.reduce((sum, run) => sum + (run.passed ?? 0), 0);
}
/** Logs that name nothing may be shards or one suite run twice, so both readings are fair. */
function countingAlikeOnce(runs) {
    return passedIn([...new Map(runs.map((run) => [`${run.runner} ${run.passed} ${run.failed}`, run])).values()]);
}
function fairCounts(all, distinct, passed) {
    const standing = new Set(distinct);
    const repeats = all.filter((run) => !standing.has(run));
    const recounts = distinct.flatMap((run) => (run.otherCounts ?? []).map((count) => passed - (run.passed ?? 0) + count));
    return [
        ...recounts,
        ...repeats.map((run) => run.passed ?? 0),
        ...byMedium(distinct).map(passedIn),
        countingAlikeOnce(distinct.filter((run) => !run.listsEveryTest)) +
            passedIn(distinct.filter((run) => run.listsEveryTest)),
    ];
}
/** A command that showed no tests would blank out the others' counts, so it goes unless it decides the outcome. */
function idleAmong(runs) {
    const shown = (0,runs_totals/* overallOutcome */.iB)(runs.filter(({ runner }) => runner !== reading/* NO_RUNNER */.Ro));
    const yields = ({ outcome }) => outcome === 'passed' ? shown !== 'empty' : outcome === 'incomplete' && shown === 'failed';
    return new Set(runs.filter((run) => run.runner === reading/* NO_RUNNER */.Ro && yields(run)));
}
/**
 * Sums shards and different suites. Tests that ran twice, or were reported twice, count once.
 * `knownRepeats` add to no count, but a test that passed in one of them did run.
 */
function mergeRuns(given, knownRepeats = []) {
    if (given.length === 0)
        return (0,test_run/* noTestEvidence */.v)('No test run was found.');
    const all = [...given, ...missingShards([...given, ...knownRepeats])];
    const idle = idleAmong(all);
    const runs = all.filter((run) => !idle.has(run));
    const uncounted = (0,phrases/* codeList */.E5)([...new Set([...idle].map(({ source }) => source))]);
    // Repeats go first within each medium, so that the one log that is left finds the one report.
    const standing = byMedium(runs).flatMap(withoutRepeats);
    const partial = standing.filter(({ run, share }) => share !== run);
    const whole = withoutDuplicates(standing.filter(({ run, share }) => share === run).map(({ run }) => run));
    const distinct = [...whole, ...partial.map(({ run }) => run)];
    const totals = (0,runs_totals/* sumTotals */.L_)([...whole, ...partial.map(({ share }) => share)]);
    const counts = totals.passed === null ? [] : fairCounts(runs, whole, totals.passed);
    return {
        runs: inLightOf([...runs, ...knownRepeats], distinct, knownRepeats),
        totals,
        otherCounts: [...new Set(counts)].filter((count) => count > 0 && count !== totals.passed),
        countCaveat: runs.find((run) => run.countCaveat)?.countCaveat ??
            (uncounted ? `Some tests of ${uncounted} are not counted.` : null),
        absence: null,
    };
}

;// CONCATENATED MODULE: ./build/runs/index.js






async function openDocument(head, input) {
    const first = head.trimStart()[0];
    if (first === '<')
        return (await Promise.all(/* import() */[__webpack_require__.e(9800), __webpack_require__.e(4666)]).then(__webpack_require__.bind(__webpack_require__, 84666))).openXml(head, input);
    if (first === '{')
        return (await __webpack_require__.e(/* import() */ 4202).then(__webpack_require__.bind(__webpack_require__, 24202))).openJson(head, input);
    return null;
}
async function readOutput(chunks, origin) {
    const input = { source: origin.source, allowance: (0,case_list/* fullAllowance */.yx)(), calls: [] };
    let document;
    let isInDocument = true;
    let report = null;
    let log;
    const measured = (0,runs_coverage/* coverageInLog */.C)();
    for await (const text of decodeChunks(chunks, origin.source)) {
        if (document === undefined)
            document = await openDocument(text, input);
        const rest = document && isInDocument ? document.write(text) : text;
        if (rest === null)
            continue;
        isInDocument = false;
        if (log === undefined) {
            if (rest.trim() === '')
                continue;
            report = document?.end() ?? null;
            log = (await Promise.all(/* import() */[__webpack_require__.e(9800), __webpack_require__.e(8126), __webpack_require__.e(8406), __webpack_require__.e(1844)]).then(__webpack_require__.bind(__webpack_require__, 76025))).openLog(input, report);
        }
        log.write(rest);
        measured.write(rest);
    }
    const readings = [(log ? report : document?.end()) ?? [], log?.end() ?? []].flat();
    const coverage = measured.end();
    const runs = readings.map((reading) => ({ ...(0,runs_origin/* withOrigin */.D)(reading, origin), ...(coverage && { coverage }) }));
    return { runs, calls: input.calls };
}
/** The test runs in a report or a log, whose format is told from its content. Empty if it is neither. */
async function readRuns(chunks, origin) {
    return (await readOutput(chunks, origin)).runs;
}
/** What one command says of the tests, for `mergeRuns`. Empty if it has no bearing on them. */
async function runsOfCommand({ output, ...execution }, origin) {
    const { applyRule } = await Promise.all(/* import() */[__webpack_require__.e(8126), __webpack_require__.e(5366)]).then(__webpack_require__.bind(__webpack_require__, 25366));
    const { source, url = null, command = execution.command } = origin ?? { source: execution.command };
    const told = { source, url, command };
    const { runs, calls } = typeof output === 'string' ? await readOutput([Buffer.from(output)], told) : output;
    return applyRule(runs, { ...execution, calls }).map((run) => ({ ...told, ...run }));
}


/***/ }),

/***/ 98406:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ withOrigin)
/* harmony export */ });
function withOrigin(reading, { source, url, command }) {
    return { ...reading, source, url: url ?? null, command: command ?? reading.command ?? null };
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