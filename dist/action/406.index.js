"use strict";
exports.id = 406;
exports.ids = [406,666,202];
exports.modules = {

/***/ 9714:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CB: () => (/* binding */ textsOf),
/* harmony export */   L5: () => (/* binding */ parseFields),
/* harmony export */   Pf: () => (/* binding */ fieldsOf),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   rl: () => (/* binding */ numberOf)
/* harmony export */ });
function textOf(value) {
    return typeof value === 'string' ? value : null;
}
function numberOf(value) {
    return typeof value === 'number' && Number.isSafeInteger(value) && value >= 0 ? value : null;
}
function fieldsOf(value) {
    return typeof value === 'object' && value !== null ? value : {};
}
function textsOf(value) {
    return Array.isArray(value) ? value.filter((element) => typeof element === 'string') : [];
}
/** The fields of a line of JSON; none if it is cut off. */
function parseFields(line) {
    try {
        return fieldsOf(JSON.parse(line));
    }
    catch {
        return {};
    }
}


/***/ }),

/***/ 4202:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openJson: () => (/* binding */ openJson)
});

// EXTERNAL MODULE: ./build/runs/case-list.js
var case_list = __webpack_require__(6205);
// EXTERNAL MODULE: ./build/runs/reading.js
var reading = __webpack_require__(3314);
// EXTERNAL MODULE: ./build/runs/json/format.js
var format = __webpack_require__(9714);
;// CONCATENATED MODULE: ./build/runs/json/jest.js


const LOAD_HEADING = /^.*Test suite failed to run.*/;
function statusOf(status) {
    return status === 'passed' || status === 'failed' ? status : 'skipped';
}
/** jest's `--json`, which vitest's JSON reporter copies. */
const jest = {
    runner: 'jest',
    sign: /"num(?:Total|Passed|Failed)Test(?:Suite)?s"\s*:/,
    keys: [
        ...['numPassedTests', 'numFailedTests', 'numPendingTests', 'numTodoTests', 'numRuntimeErrorTestSuites'],
        ...['wasInterrupted', 'testResults', 'assertionResults', 'name', 'status', 'title'],
        ...['ancestorTitles', 'failureMessages', 'location', 'line', 'meta', 'message'],
    ],
    visit(cases) {
        let placed = 0;
        let hasFailedFile = false;
        let isVitest = false;
        let hasPending = false;
        return {
            item(list, item) {
                if (list === 'assertionResults') {
                    isVitest ||= 'meta' in item;
                    hasPending ||= item.status === 'pending';
                    cases.add({
                        name: (0,format/* textOf */.b6)(item.title) ?? '',
                        suite: (0,format/* textsOf */.CB)(item.ancestorTitles).filter(Boolean).join(' > '),
                        line: (0,format/* numberOf */.rl)((0,format/* fieldsOf */.Pf)(item.location).line),
                        status: statusOf(item.status),
                        message: (0,format/* textsOf */.CB)(item.failureMessages)[0],
                    });
                }
                else if (list === 'testResults') {
                    hasFailedFile ||= item.status === 'failed';
                    // A file's name comes after its tests. One that did not load has none, and stands for them.
                    const file = (0,case_list/* detached */.ht)((0,format/* textOf */.b6)(item.name) ?? '') || null;
                    if (item.status === 'failed' && file !== null && cases.kept.length === placed) {
                        const message = (0,format/* textOf */.b6)(item.message)?.replace(LOAD_HEADING, '');
                        cases.add({ name: file.replace(/.*[\\/]/, ''), status: 'failed', message });
                    }
                    for (const test of cases.kept.slice(placed))
                        test.file = file;
                    placed = cases.kept.length;
                }
            },
            end(root) {
                const [passed, failed] = [(0,format/* numberOf */.rl)(root.numPassedTests), (0,format/* numberOf */.rl)(root.numFailedTests)];
                if (passed === null || failed === null)
                    return null;
                // `success` is no guide: a coverage threshold or an empty run also makes it false.
                const hasBrokenFile = Boolean(root.numRuntimeErrorTestSuites) || (hasFailedFile && failed === 0);
                // Only jest has the count of files that did not load.
                isVitest ||= !('numRuntimeErrorTestSuites' in root);
                // jest's word for a skipped test is vitest's for one that never ended, as when its worker died.
                const hasUnfinished = isVitest && hasPending && failed === 0 && !hasBrokenFile;
                return {
                    runner: isVitest ? 'vitest' : 'jest',
                    counts: { passed, failed, skipped: (0,format/* numberOf */.rl)(root.numPendingTests) ?? 0 },
                    uncounted: (0,format/* numberOf */.rl)(root.numTodoTests) ?? 0,
                    isBroken: hasBrokenFile,
                    isInterrupted: root.wasInterrupted === true || hasUnfinished,
                };
            },
        };
    },
};

;// CONCATENATED MODULE: ./build/runs/json/mocha.js

const LISTS = new Map([
    ['passes', 'passed'],
    ['failures', 'failed'],
    ['pending', 'skipped'],
]);
const mocha = {
    runner: 'mocha',
    sign: /"stats"\s*:\s*\{\s*(?:"(?:suites|tests|passes|duration)"|$)/,
    keys: ['stats', ...LISTS.keys(), 'title', 'fullTitle', 'file', 'err', 'message'],
    visit: (cases) => ({
        item(list, item) {
            const status = LISTS.get(list);
            if (status === undefined)
                return;
            const name = (0,format/* textOf */.b6)(item.title) ?? '';
            const suite = (0,format/* textOf */.b6)(item.fullTitle)?.slice(0, -name.length).trim();
            cases.add({ name, suite, file: (0,format/* textOf */.b6)(item.file), status, message: (0,format/* textOf */.b6)((0,format/* fieldsOf */.Pf)(item.err).message) });
        },
        end(root) {
            const stats = (0,format/* fieldsOf */.Pf)(root.stats);
            const [passed, failed] = [(0,format/* numberOf */.rl)(stats.passes), (0,format/* numberOf */.rl)(stats.failures)];
            if (passed === null || failed === null)
                return null;
            // A failed hook keeps the tests of its suite from running, and from being listed.
            return { counts: { passed, failed, skipped: (0,format/* numberOf */.rl)(stats.pending) ?? 0 }, omitsTests: failed > 0 };
        },
    }),
};

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./build/runs/limits.js
var limits = __webpack_require__(5020);
;// CONCATENATED MODULE: ./build/runs/json/playwright.js



const STATUSES = new Map([
    ['expected', 'passed'],
    ['flaky', 'passed'],
    ['unexpected', 'failed'],
]);
const playwright = {
    runner: 'playwright',
    sign: /^\s*\{\s*"config"\s*:\s*\{\s*(?:"(?:argv|configFile|rootDir|forbidOnly)"|$)/,
    keys: [
        ...['config', 'failOnFlakyTests', 'suites', 'specs', 'title', 'file', 'line', 'tests', 'projectName', 'status'],
        ...['expectedStatus', 'results', 'errors', 'message', 'stats', 'flaky'],
    ],
    visit(cases) {
        /** One for each project. Their name comes after them, with the spec. */
        let tests = [];
        /** The first error since the last test. One that no test follows is the run's own. */
        let error = null;
        let notRun = 0;
        return {
            item(list, item) {
                if (list === 'errors') {
                    error ??= (0,external_node_util_.stripVTControlCharacters)((0,format/* textOf */.b6)(item.message) ?? '');
                }
                else if (list === 'tests') {
                    const status = STATUSES.get(item.status) ?? 'skipped';
                    const project = (0,format/* textOf */.b6)(item.projectName);
                    const message = status === 'failed' ? error : null;
                    if (status === 'skipped' && item.expectedStatus !== 'skipped')
                        notRun += 1;
                    else if (tests.length < limits/* MAX_CASES */.fG)
                        tests.push({ suite: project && `[${project}]`, status, message });
                    error = null;
                }
                else if (list === 'specs') {
                    const spec = { name: (0,format/* textOf */.b6)(item.title) ?? '', file: (0,format/* textOf */.b6)(item.file), line: (0,format/* numberOf */.rl)(item.line) };
                    for (const test of tests)
                        cases.add({ ...test, ...spec });
                    tests = [];
                }
            },
            end(root) {
                const stats = (0,format/* fieldsOf */.Pf)(root.stats);
                if (!('suites' in root && 'errors' in root))
                    return null;
                const { passed, failed } = cases.tally;
                const flaky = (0,format/* numberOf */.rl)(stats.flaky) ?? 0;
                const isBroken = error !== null && !error.includes('No tests found');
                return {
                    uncounted: notRun,
                    omitsTests: notRun > 0,
                    isBroken: isBroken || (flaky > 0 && (0,format/* fieldsOf */.Pf)(root.config).failOnFlakyTests === true),
                    isInterrupted: notRun > 0 && passed > 0 && failed === 0 && !isBroken,
                };
            },
        };
    },
};

;// CONCATENATED MODULE: ./build/runs/json/rspec.js


const rspec = {
    runner: 'rspec',
    sign: /"examples"\s*:\s*\[\s*(?:\]|\{\s*"(?:id|description)")|"version"\s*:\s*"[\w.]{1,20}",\s*"(?:messages|seed)"/,
    keys: [
        ...['examples', 'description', 'full_description', 'status', 'file_path', 'line_number', 'exception', 'message'],
        ...['summary', 'example_count', 'failure_count', 'pending_count', 'errors_outside_of_examples_count'],
    ],
    visit(cases) {
        let unfinished = 0;
        return {
            item(list, item) {
                if (list !== 'examples')
                    return;
                // An example that ends the process has no status, and the summary counts it as passed.
                if (!item.status) {
                    unfinished += 1;
                    return;
                }
                const name = (0,format/* textOf */.b6)(item.description) ?? '';
                cases.add({
                    name,
                    suite: (0,format/* textOf */.b6)(item.full_description)?.slice(0, -name.length).trim(),
                    file: (0,format/* textOf */.b6)(item.file_path),
                    line: (0,format/* numberOf */.rl)(item.line_number),
                    status: item.status === 'passed' || item.status === 'failed' ? item.status : 'skipped',
                    message: (0,format/* textOf */.b6)((0,format/* fieldsOf */.Pf)(item.exception).message),
                });
            },
            end(root) {
                const summary = (0,format/* fieldsOf */.Pf)(root.summary);
                const total = (0,format/* numberOf */.rl)(summary.example_count);
                if (total === null)
                    return null;
                const errors = (0,format/* numberOf */.rl)(summary.errors_outside_of_examples_count) ?? 0;
                const failed = ((0,format/* numberOf */.rl)(summary.failure_count) ?? 0) + errors;
                const counts = (0,reading/* fromTotal */.hW)(total + errors, failed, (0,format/* numberOf */.rl)(summary.pending_count) ?? 0, unfinished);
                return {
                    counts,
                    isBroken: errors > 0,
                    isInterrupted: unfinished > 0 && failed === 0,
                    omitsTests: unfinished > 0,
                };
            },
        };
    },
};

;// CONCATENATED MODULE: ./build/runs/json/scanner.js


const MAX_KEPT_ELEMENTS = 50;
const TOKEN = /[\s,:]*(?:([{}[\]"])|([\w.+-]+)|$)/y;
const STRING_STOP = /["\\]/g;
const LITERAL = /^(?:true|false|null|-?\d[\d.eE+-]*)$/;
function decodeString(raw) {
    if (!raw.includes('\\'))
        return (0,case_list/* detached */.ht)(raw);
    // The limit on length may have cut an escape in two.
    for (const whole of [raw, raw.slice(0, raw.lastIndexOf('\\'))]) {
        try {
            return (0,case_list/* detached */.ht)(JSON.parse(`"${whole}"`));
        }
        catch { }
    }
    return (0,case_list/* detached */.ht)(raw);
}
function decodeLiteral(word) {
    if (word === 'null')
        return null;
    return word === 'true' || word === 'false' ? word === 'true' : Number(word);
}
/**
 * Reads a JSON object of any size in bounded memory, and tells where the log after it begins. `@streamparser/json`
 * holds each string whole, and `stream-json` does not tell where a document ends.
 */
function scanJson({ source, keys, onItem }) {
    const root = {};
    const frames = [];
    let isWhole = false;
    /** The raw start of the string being read. */
    let string = null;
    /** The end of the last piece, if a word or an escape may go on in the next. */
    let carried = '';
    function wants(frame) {
        return frame.value !== null && (frame.isArray || keys.has(frame.key ?? ''));
    }
    function store(decode) {
        const frame = frames.at(-1);
        if (frame === undefined)
            return;
        if (Array.isArray(frame.value)) {
            if (frame.value.length < MAX_KEPT_ELEMENTS)
                frame.value.push(decode());
        }
        else if (frame.value !== null && wants(frame)) {
            frame.value[frame.key ?? ''] = decode();
        }
        if (!frame.isArray)
            frame.key = null;
    }
    function open(isArray) {
        const parent = frames.at(-1);
        const fresh = isArray ? [] : {};
        const value = parent === undefined ? root : wants(parent) ? fresh : null;
        frames.push({ value, isArray, key: isArray ? (parent?.key ?? null) : null });
        (0,limits/* refuseDeepNesting */.Zn)(frames.length, source);
    }
    function close() {
        const closed = frames.pop();
        const parent = frames.at(-1);
        if (parent === undefined)
            isWhole = true;
        else if (!parent.isArray || closed?.isArray)
            store(() => closed?.value);
        else if (closed?.value)
            onItem(parent.key ?? '', closed.value);
    }
    function closeString(raw) {
        const frame = frames.at(-1);
        if (frame && !frame.isArray && frame.key === null)
            frame.key = raw;
        else
            store(() => decodeString(raw));
    }
    /** Reads on in a string, and returns where it stopped. */
    function readString(text, start, soFar) {
        STRING_STOP.lastIndex = start;
        let stop = STRING_STOP.exec(text);
        while (stop?.[0] === '\\' && stop.index + 1 < text.length) {
            STRING_STOP.lastIndex = stop.index + 2;
            stop = STRING_STOP.exec(text);
        }
        const end = stop?.index ?? text.length;
        const raw = soFar + text.slice(start, Math.min(end, start + limits/* MAX_LINE_LENGTH */.l6 - soFar.length));
        string = stop?.[0] === '"' ? null : raw;
        if (string === null)
            closeString(raw);
        else
            carried = text.slice(end);
        return end + 1;
    }
    function write(piece) {
        const text = carried + piece;
        carried = '';
        let at = 0;
        while (at < text.length && !isWhole) {
            if (string !== null) {
                at = readString(text, at, string);
                continue;
            }
            TOKEN.lastIndex = at;
            const [token, mark, word] = TOKEN.exec(text) ?? [];
            if (token === undefined)
                return text.slice(at);
            const end = at + token.length;
            if (word !== undefined && end === text.length && word.length < limits/* MAX_LINE_LENGTH */.l6)
                carried = word;
            else if (word !== undefined && !LITERAL.test(word))
                return text.slice(at);
            else if (word !== undefined)
                store(() => decodeLiteral(word));
            else if (mark === '"')
                string = '';
            else if (mark === '{' || mark === '[')
                open(mark === '[');
            else if (mark !== undefined)
                close();
            at = end;
        }
        return isWhole ? text.slice(at) : null;
    }
    return { root, write, isWhole: () => isWhole };
}

;// CONCATENATED MODULE: ./build/runs/json/index.js







const FORMATS = [playwright, jest, mocha, rspec];
/** Null unless a test report begins in `head`. The event streams of go and dart are read as logs. */
function openJson(head, { source, allowance }) {
    // In a log whose lines are JSON, only the first line is the head of this document.
    const start = /^\s*\{.*\}\r?\n/.exec(head)?.[0] ?? head;
    const format = FORMATS.find(({ sign }) => sign.test(start));
    if (format === undefined)
        return null;
    const { runner } = format;
    const cases = (0,case_list/* caseList */.RY)(allowance);
    const visitor = format.visit(cases);
    const scanner = scanJson({ source, keys: new Set(format.keys), onItem: visitor.item });
    return {
        write: scanner.write,
        end() {
            const observed = scanner.isWhole() ? visitor.end(scanner.root) : { isCutOff: true };
            return observed && (0,reading/* parsedRun */.Fm)('native', { runner, ...observed, cases });
        },
    };
}


/***/ }),

/***/ 6025:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openLog: () => (/* binding */ openLog)
});

// EXTERNAL MODULE: ./build/runs/json/index.js + 5 modules
var json = __webpack_require__(4202);
// EXTERNAL MODULE: ./build/runs/limits.js
var limits = __webpack_require__(5020);
// EXTERNAL MODULE: ./build/runs/xml/index.js + 6 modules
var xml = __webpack_require__(4666);
// EXTERNAL MODULE: ./build/shell/test-programs.js
var test_programs = __webpack_require__(1844);
// EXTERNAL MODULE: ./build/runs/case-list.js
var case_list = __webpack_require__(6205);
// EXTERNAL MODULE: ./build/runs/reading.js
var reading = __webpack_require__(3314);
// EXTERNAL MODULE: ./build/runs/rule.js
var rule = __webpack_require__(5366);
;// CONCATENATED MODULE: ./build/runs/log/format.js
function stateless() {
    return {};
}
/** Reads "2 failed, 13 passed" into a lookup by word, which sums its arguments and knows a missing word as zero. */
function countsIn(text, pattern = /(?<!\d)(?<count>\d+) (?<word>[a-z]+(?: [a-z]+)?)/g) {
    const found = new Map();
    for (const { groups } of text.matchAll(pattern))
        found.set(groups?.word?.toLowerCase() ?? '', Number(groups?.count));
    return (...words) => words.reduce((sum, word) => sum + (found.get(word) ?? 0), 0);
}
/** The same for "Failures: 2, Skipped: 1" and "failures=2". */
function labelledCountsIn(text) {
    return countsIn(text, /\b(?<word>[A-Za-z]{1,20}(?: [a-z]{1,20})?)[:=] *(?<count>\d+)/g);
}
/** Drops a trailing "12ms", "(1.2 s)" or "[0.3ms]". */
function withoutDuration(name) {
    return name.replace(/ [([]?[\d.]{1,12} ?(?:[mµ]?s|m)[)\]]?$/, '');
}
/** Parts "a > b > c" into the suite "a > b" and the name "c". */
function splitPath(path, separator) {
    const cut = path.lastIndexOf(separator);
    return cut < 0
        ? { suite: null, name: path }
        : { suite: path.slice(0, cut), name: path.slice(cut + separator.length) };
}

;// CONCATENATED MODULE: ./build/runs/log/formats/ant.js




function at(pattern) {
    return new RegExp(String.raw `^ *\[junit(?:launcher)?\] ${pattern}`);
}
function readSummary(log, text, named) {
    const { summaries, suite } = Object.assign(log.run(), { isCertain: true });
    const count = labelledCountsIn(text);
    const [failed, skipped] = [count('failures', 'errors'), count('skipped', 'aborted')];
    // `junitlauncher`, which alone knows aborted tests, does not count a skipped one as run.
    const ran = count('tests run') + (text.includes('Aborted') ? count('skipped') : 0);
    const counts = { passed: Math.max(0, ran - failed - skipped), failed, skipped };
    if (summaries.size < limits/* MAX_CASES */.fG)
        summaries.set((0,case_list/* detached */.ht)(`${named || suite} ${text}`), counts);
}
function readResult(log, word) {
    const { test, cases } = log.run();
    if (test !== null)
        cases.put({ ...test, status: word === 'SKIPPED' ? 'skipped' : 'failed' });
}
function finish(log, word) {
    const run = log.run();
    const all = [...run.summaries.values()];
    const sum = (status) => all.reduce((total, counts) => total + counts[status], 0);
    const counts = { passed: sum('passed'), failed: sum('failed'), skipped: sum('skipped') };
    // Ant may halt at the first class that fails.
    run.omitsTests = word === 'FAILED';
    run.isBroken &&= counts.failed === 0;
    run.isInterrupted = word === 'FAILED' && counts.failed === 0 && !run.isBroken;
    log.finish(all.length > 0 ? counts : reading/* NO_COUNTS */.lZ);
}
/** Ant's `junit` and `junitlauncher` tasks, which print a summary for each class. */
const ant = {
    runner: 'ant',
    state: () => ({ suite: '', summaries: new Map(), test: null }),
    rules: [
        [
            at(String.raw `(?:Running|Testsuite:) ([\w$]+(?:\.[\w$]+)+|\w*Test\w*)(?: in thread \d+)?$`),
            ([suite], log) => {
                Object.assign(log.run(), { suite: (0,case_list/* detached */.ht)(suite), test: null, isCertain: true });
                log.name(suite);
            },
        ],
        [
            at(String.raw `(Tests run: \d+, Failures: .*Time elapsed: .*?)(?:, Class: (\S+))?$`),
            ([text, named], log) => readSummary(log, text, named),
        ],
        [
            at(String.raw `(?:Test|TEST) \S+ FAILED`),
            (_, log) => Object.assign(log.run(), { isBroken: true, isCertain: true }),
        ],
    ],
    whileOpen: [
        [
            at(String.raw `Testcase: (.+?)(?: took [\d.,]+ sec|\([\w.$]+\):\s*(FAILED|Caused an ERROR|SKIPPED).*)$`),
            ([name, word], log) => {
                const run = log.run();
                run.test = { name, suite: run.suite, status: 'passed' };
                if (word)
                    readResult(log, word);
                else
                    run.cases.put(run.test, () => false);
            },
        ],
        [at(String.raw `\t(FAILED|Caused an ERROR|SKIPPED)`), ([word], log) => readResult(log, word)],
        [/^BUILD (SUCCESSFUL|FAILED)$/, ([word], log) => finish(log, word)],
    ],
};

;// CONCATENATED MODULE: ./build/runs/log/formats/bats.js


/** The pretty formatter. Without a terminal, bats writes TAP. */
const bats = {
    runner: 'bats',
    state: stateless,
    rules: [
        [
            /^ (?:([✓✗]) (.+?)(?: \[\d+\])?|- (.+) \(skipped(?:: .*)?\))$/,
            ([mark, name, skipped], log) => {
                const status = mark === '✓' ? 'passed' : 'failed';
                log.run().cases.add(skipped ? { name: skipped, status: 'skipped' } : { name, status });
            },
        ],
        [
            /^(\d+) tests?, (\d+ failures?(?:, \d+ (?:skipped|not run|timed out))*)(?: in \d+ seconds?)?$/,
            ([total, text], log) => {
                const run = log.run();
                const count = countsIn(text);
                const failed = count('failure', 'failures', 'timed out');
                if (run.cases.tally.failed > 0 && failed === 0)
                    return;
                run.uncounted = count('not run');
                run.isInterrupted ||= run.uncounted > 0 && failed === 0;
                run.isDoubtful = run.cases.kept.length === 0;
                log.finish((0,reading/* fromTotal */.hW)(Number(total), failed, count('skipped'), run.uncounted));
            },
        ],
    ],
    whileOpen: [[/^ +Received SIGINT, aborting/, (_, log) => Object.assign(log.run(), { isInterrupted: true })]],
};

;// CONCATENATED MODULE: ./build/runs/log/formats/bun.js


const MARKS = {
    '(pass)': 'passed',
    '✓': 'passed',
    '(fail)': 'failed',
    '✗': 'failed',
};
const bun = {
    runner: 'bun',
    state: () => ({ file: null, isInRecap: false, summary: new Map() }),
    rules: [
        [/^bun test v\d/, (_, log) => log.begin()],
        [/^ ?(\d+) (pass|fail|skip|todo|error)s?$/, ([number, word], log) => log.run().summary.set(word, Number(number))],
        [
            /^Ran (\d+) tests? across \d+ files?\./,
            ([total], log) => {
                const run = log.run();
                const count = (word) => run.summary.get(word) ?? 0;
                const { failed } = run.cases.tally;
                // `--bail` ends with this line alone.
                if (!run.summary.has('fail')) {
                    if (failed > 0)
                        Object.assign(log.finish((0,reading/* fromTotal */.hW)(Number(total), failed, 0)), { omitsTests: true });
                    return;
                }
                if (failed > 0 && count('fail') === 0)
                    return;
                Object.assign(run, { isBroken: count('error') > 0, uncounted: count('todo'), isDoubtful: !run.isCertain });
                log.finish({ passed: count('pass'), failed: count('fail'), skipped: count('skip') });
            },
        ],
    ],
    whileOpen: [
        [
            /^(?:::group::)?(\S+\.[cm]?[jt]sx?):$/,
            ([file], log) => {
                log.run().file = file;
                log.name(file);
            },
        ],
        [/^\d+ tests? (?:skipped|failed|todo):$/, (_, log) => Object.assign(log.run(), { isInRecap: true })],
        [
            /^(\((?:pass|fail|skip|todo)\)|[✓✗»✎]) (.+)/,
            ([mark, title], log) => {
                const { cases, file, isInRecap } = log.run();
                const path = withoutDuration(title).replace(/ \(attempt \d+\)$/, '');
                if (!isInRecap)
                    cases.add({ ...splitPath(path, ' > '), file, status: MARKS[mark] ?? 'skipped' });
            },
        ],
        [
            /^(?:No tests found!|The following filters did not match|error: (?:0 test files|regex .* matched 0))/,
            (_, log) => log.finish(reading/* NO_TESTS */.q0),
        ],
    ],
};

;// CONCATENATED MODULE: ./build/runs/log/formats/cargo.js


const STATUSES = { ok: 'passed', FAILED: 'failed' };
const DOC_TEST = /^(\S+\.\w+) - .*\(line (\d+)\)/;
/** A program without libtest's harness is announced too, but prints no results. */
function dropUnstarted(log) {
    if (log.open?.total === null)
        log.open.isCertain = false;
}
/** `cargo test`, which prints libtest's summary once for each test binary. */
const cargo = {
    runner: 'cargo',
    comesInParts: true,
    quotesOutput: true,
    state: () => ({ total: null, file: null, isInCaptured: false }),
    rules: [
        [
            /^ {3,5}(?:Running (unittests )?(\S+\.rs) \((?:.*[\\/])?([^\s\\/]+)\)|Doc-tests (\S+))$/,
            ([isUnit, file, binary, crate], log) => {
                // Cargo writes this to another stream, so it can overtake the end of the binary before.
                if (log.open && log.open.total !== null)
                    return;
                dropUnstarted(log);
                const run = Object.assign(log.begin(), { file: isUnit ? null : file });
                run.isCertain = !file.startsWith('benches');
                log.name(crate ? `${crate} (doc)` : `${binary.replace(/-[\da-f]+(?:\.exe)?$/, '')} ${file.replaceAll('\\', '/')}`);
            },
        ],
        [
            /^running (\d+) tests?$/,
            ([total], log) => {
                if (log.open?.isInCaptured)
                    return;
                Object.assign(log.open?.total === null ? log.open : log.begin(), { total: Number(total), isCertain: true });
            },
        ],
        [
            /^test result: (ok|FAILED)\. (\d+ passed; \d+ failed;.*)/,
            ([verdict, text], log) => {
                const run = log.run();
                const count = countsIn(text);
                if (run.total !== null && count('passed', 'failed', 'ignored', 'measured') !== run.total)
                    return;
                if (run.cases.tally.failed > 0 && verdict === 'ok')
                    return;
                run.isDoubtful = run.total === null;
                // Cargo starts no further binary after one has failed.
                run.omitsTests = verdict === 'FAILED';
                log.finish({ passed: count('passed'), failed: count('failed'), skipped: count('ignored') });
            },
        ],
        [/^error: could not compile `/, (_, log) => log.open ?? Object.assign(log.finish(reading/* NO_COUNTS */.lZ), { isBroken: true })],
        [
            /^(?:test .*)?error: (?:doc)?test failed, to rerun pass/,
            (_, log) => {
                // The summary may still come, from the other stream.
                if (log.open)
                    log.open.isBroken = log.open.cases.tally.failed === 0;
                else if (!log.latest?.counts?.failed)
                    Object.assign(log.finish(reading/* NO_COUNTS */.lZ), { isBroken: true });
            },
        ],
        [
            /^ +process didn't exit successfully: .*\((?:exit|signal)/,
            (_, log) => log.open?.isBroken && log.finish(reading/* NO_COUNTS */.lZ),
        ],
    ],
    whileOpen: [
        [
            /^test (.+) \.\.\. (ok|FAILED|ignored)(?:, (.*))?$/,
            ([title, word, message], log) => {
                const run = log.run();
                if (run.isInCaptured)
                    return;
                const [, file = run.file, line] = DOC_TEST.exec(title) ?? [];
                const test = line ? { name: title } : splitPath(title.replace(/ - should panic$/, ''), '::');
                run.cases.add({ ...test, file, line: Number(line), status: STATUSES[word] ?? 'skipped', message });
            },
        ],
        [/^---- .* stdout ----$/, (_, log) => Object.assign(log.run(), { isInCaptured: true })],
    ],
    atEnd: (log, run) => run.isBroken && log.finish(reading/* NO_COUNTS */.lZ),
};

;// CONCATENATED MODULE: ./build/runs/log/formats/ctest.js



function statusOf(result) {
    if (result.startsWith('Passed'))
        return 'passed';
    return /^(?:Skipped|Not Run \(Disabled\))/.test(result) ? 'skipped' : 'failed';
}
const ctest = {
    runner: 'ctest',
    quotesOutput: true,
    state: stateless,
    rules: [
        [/^Test project (?:\/|[A-Za-z]:)/, (_, log) => log.begin()],
        [
            /^ *(?:\d+\/\d+ )?Test +#(\d+): (\S.*?) \.+(?: {3}|\*{3})(\S.*)/,
            // The number keeps two tests of one name apart, while a repeated test replaces its earlier try.
            ([number, name, result], log) => Object.assign(log.run(), { isCertain: true }).cases.put({
                name,
                suite: `#${number}`,
                status: statusOf(result),
            }),
        ],
        [
            /^\d+% tests passed(?:, (\d+) tests? failed)? out of (\d+)$/,
            ([failed, total], log) => {
                const run = log.run();
                const { tally } = run.cases;
                if (tally.failed > 0 && Number(failed) === 0)
                    return;
                // Its total includes skipped tests, but not disabled ones.
                const isListed = (0,case_list/* sizeOf */.$d)(tally) >= Number(total) && tally.failed === Number(failed);
                run.isDoubtful = !run.isCertain;
                log.finish(isListed ? tally : (0,reading/* fromTotal */.hW)(Number(total), Number(failed), 0));
            },
        ],
        [/^No tests were found!!!$/, (_, log) => log.finish(reading/* NO_TESTS */.q0)],
    ],
};

// EXTERNAL MODULE: ./build/runs/json/format.js
var format = __webpack_require__(9714);
;// CONCATENATED MODULE: ./build/runs/log/formats/dart-events.js


function readEvent(run, event) {
    const { files, running } = run;
    if (event.type === 'suite' && files.size < limits/* MAX_CASES */.fG) {
        const { id, path } = (0,format/* fieldsOf */.Pf)(event.suite);
        files.set(id, (0,format/* textOf */.b6)(path));
    }
    else if (event.type === 'testStart' && running.size < limits/* MAX_CASES */.fG) {
        const { id, name, suiteID, line, root_line: ownLine } = (0,format/* fieldsOf */.Pf)(event.test);
        running.set(id, { name: (0,format/* textOf */.b6)(name) ?? '', file: files.get(suiteID), line: (0,format/* numberOf */.rl)(ownLine ?? line) });
    }
    else if (event.type === 'testDone') {
        const test = running.get(event.testID) ?? { name: '' };
        running.delete(event.testID);
        // Loading a file and `setUpAll` are hidden tests, which count only if they fail.
        if (event.result !== 'success')
            run.cases.add({ ...test, status: 'failed' });
        else if (!event.hidden)
            run.cases.add({ ...test, status: event.skipped ? 'skipped' : 'passed' });
    }
}
/** The events of `dart test --reporter json` and `flutter test --machine`. */
const dartEvents = {
    runner: 'dart',
    state: () => ({ files: new Map(), running: new Map() }),
    rules: [[/^\{(?:"type":"start",(?:"time":\d+,)?)?"protocolVersion": ?"/, (_, log) => log.begin()]],
    whileOpen: [
        [
            /^(\{.*"type": ?"(?:suite|testStart|testDone|done)".*)/,
            ([line], log) => {
                const run = log.run();
                const event = (0,format/* parseFields */.L5)(line);
                if (event.type !== 'done')
                    return readEvent(run, event);
                // A test can still fail after it is done.
                run.isBroken = event.success === false && run.cases.tally.failed === 0;
                run.isInterrupted = event.success === null;
                log.finish(run.cases.tally);
            },
        ],
    ],
};

;// CONCATENATED MODULE: ./build/runs/log/formats/deno.js


const deno_STATUSES = { ok: 'passed', ignored: 'skipped' };
const deno = {
    runner: 'deno',
    quotesOutput: true,
    state: () => ({ file: null, isInOutput: false }),
    rules: [
        [
            /^running \d+ tests? from (\S+)/,
            ([file], log) => {
                (log.open ?? log.begin()).file = file;
                log.name(file);
            },
        ],
        [
            /^(ok|FAILED) \| (\d+ passed.* \| \d+ failed.*)/,
            ([verdict, text], log) => {
                const run = log.run();
                if (run.isInOutput)
                    return;
                const count = countsIn(text);
                run.isBroken = verdict === 'FAILED' && count('failed') === 0;
                run.isDoubtful = !run.isCertain;
                const steps = /^\d+ passed \((\d+) steps?\)/.exec(text)?.[1];
                if (steps)
                    run.otherCounts = [count('passed') + Number(steps)];
                log.finish({ passed: count('passed'), failed: count('failed'), skipped: count('ignored') });
            },
        ],
        [/^error: Test failed because the "only"/, (_, { latest }) => latest && Object.assign(latest, { isBroken: true })],
        [/^error: No test modules found/, (_, log) => log.finish(reading/* NO_TESTS */.q0)],
    ],
    whileOpen: [
        [/^-{5,7} (?:\S+ )?output( end)? -{5,7}$/, ([end], log) => Object.assign(log.run(), { isInOutput: end === '' })],
        [
            /^(\S.*) \.\.\. (ok|FAILED|ignored|cancelled)(?: \(.{1,60}\))?$/,
            ([title, word], log) => {
                const { cases, file, isInOutput } = log.run();
                // With `--parallel`, each line names its file.
                const [, own, name = title] = /^(\.\S+) => (.*)/.exec(title) ?? [];
                if (!isInOutput)
                    cases.add({ name, file: own ?? file, status: deno_STATUSES[word] ?? 'failed' });
            },
        ],
    ],
};

;// CONCATENATED MODULE: ./build/runs/log/formats/dotnet.js


const dotnet_STATUSES = { passed: 'passed', failed: 'failed' };
function countsOf(text) {
    const count = labelledCountsIn(text);
    return { passed: count('passed', 'succeeded'), failed: count('failed'), skipped: count('skipped') };
}
function finishAssembly(log, counts) {
    const { running } = log.finish(counts);
    if (running > 1)
        Object.assign(log.run(), { running: running - 1, isCertain: true });
}
/** `dotnet test`, with VSTest, the terminal logger or the Microsoft Testing Platform. */
const dotnet = {
    runner: 'dotnet',
    comesInParts: true,
    state: () => ({ running: 0, block: null }),
    rules: [
        [
            /^Test run for \S.*\.(?:dll|exe) ?\(/,
            (_, log) => {
                Object.assign(log.run(), { isCertain: true }).running += 1;
            },
        ],
        [
            /^ {0,2}(?:Passed|Failed|Skipped)! +- (Failed: +\d+, Passed: +\d+, Skipped: +\d+, Total: +\d+)(?:.* - (\S+\.(?:dll|exe)))?/,
            ([text, assembly], log) => {
                // The same assembly for another target framework repeats the tests.
                if (assembly)
                    log.name(assembly);
                finishAssembly(log, countsOf(text));
            },
        ],
        [
            /^Test summary: (total: \d+[,;] failed: \d+[,;] succeeded: \d+[,;] skipped: \d+)[,;]/,
            ([text], log) => log.finish(countsOf(text)),
        ],
        [/^(?:Total tests: \d+$|Test run summary: )/, (_, log) => Object.assign(log.run(), { block: '', isCertain: true })],
        [/^No test (?:is available in|matches the given testcase filter)/, (_, log) => finishAssembly(log, reading/* NO_TESTS */.q0)],
        [
            /^(?:The active test run was aborted|Test Run Aborted)/,
            (_, log) => Object.assign(log.open ?? log.latest ?? log.run(), { isBroken: true, isCertain: true }),
        ],
        [
            // The projects that did build are tested all the same.
            /^(?:Build FAILED\.$|[^(]+\(\d+,\d+\): error (?:CS|FS|BC)\d+: .*proj[^\]]{0,60}\]$)/,
            (_, log) => log.latest?.isBroken || Object.assign(log.open ?? log.latest ?? log.finish(reading/* NO_COUNTS */.lZ), { isBroken: true }),
        ],
        [
            /^(?: {2}(Passed|Failed|Skipped) (\S.*?)(?: \[[<\d][^\]]{0,30}\])?|(passed|failed|skipped) (\S.*) \(\d[\dhms ]{1,20}\))$/,
            ([word, name, newWord, newName], log) => log.run().cases.add({ name: name || newName, status: dotnet_STATUSES[(word || newWord).toLowerCase()] ?? 'skipped' }),
        ],
    ],
    whileOpen: [
        [
            /^ +((?:Passed|Failed|Skipped|error|failed|succeeded|skipped): \d+)$/,
            ([line], log) => {
                const run = log.run();
                if (run.block !== null)
                    run.block = `${run.block.slice(-200)}, ${line}`;
            },
        ],
        [
            /^ +(?:Total time|duration): /,
            (_, log) => {
                const run = log.run();
                if (run.block === null)
                    return;
                run.isBroken ||= labelledCountsIn(run.block)('error') > 0;
                finishAssembly(log, countsOf(run.block));
            },
        ],
    ],
    atEnd: (log, run) => run.isBroken && log.finish(reading/* NO_COUNTS */.lZ),
};

;// CONCATENATED MODULE: ./build/runs/log/formats/go-counts.js
/** go prints no totals, so people count top-level tests, or only those without subtests, as well as all results. */
function goRecounts(cases) {
    const parents = new Set(cases.map(({ suite, name }) => `${suite} ${name.slice(0, Math.max(0, name.lastIndexOf('/')))}`));
    const passed = cases.filter(({ status }) => status === 'passed');
    return [
        passed.filter(({ name }) => !name.includes('/')).length,
        passed.filter(({ suite, name }) => !parents.has(`${suite} ${name}`)).length,
    ];
}

;// CONCATENATED MODULE: ./build/runs/log/formats/gotestsum.js


/** In its standard formats, gotestsum passes go's own lines on, and those have been read. */
function isRepeating({ open, latest }) {
    return open === null && latest !== null && !latest.isSummed;
}
function gotestsum_readSummary(log, isRerun, total, text) {
    if (isRepeating(log) && !isRerun)
        return;
    const count = countsIn(text, /(?<count>\d+) (?<word>skipped|failure|error)/g);
    const failed = count('failure');
    // Its errors are any lines on standard error, and after reruns it still counts the failures that have since passed.
    const isInterrupted = isRerun || (count('error') > 0 && failed === 0);
    Object.assign(log.run(), { isSummed: true, omitsTests: true, standsForEarlier: isRerun, isInterrupted });
    log.finish(isRerun ? reading/* NO_COUNTS */.lZ : (0,reading/* fromTotal */.hW)(total, failed, count('skipped')));
}
function gotestsumRules() {
    return [
        [
            /^=== FAIL: (\S+) (\S+) (?:\(re-run \d+\) )?\([\d.]+s\)$/,
            ([suite, name], log) => {
                if (isRepeating(log) || log.open?.isVerbose)
                    return;
                Object.assign(log.run(), { isCertain: true }).cases.put({ name, suite, status: 'failed' });
            },
        ],
        [
            /^DONE (\d+ runs, )?(\d+) tests?((?:, \d+ [a-z]+)*) in [\dhm.]+s$/,
            ([runs, total, text], log) => gotestsum_readSummary(log, runs !== '', Number(total), text),
        ],
    ];
}

;// CONCATENATED MODULE: ./build/runs/log/formats/go.js




const go_STATUSES = { PASS: 'passed', FAIL: 'failed', SKIP: 'skipped' };
const RESULT = String.raw `--- (PASS|FAIL|SKIP): (\S+) \([\d.]+s\)$`;
const MAX_RUNNING = 50_000;
function go_readResult(log, word, name) {
    const run = log.run();
    // A result for a test that never started was printed by another.
    if (run.isVerbose && !run.running.delete(name))
        return;
    run.isCertain = true;
    run.cases.add({ name, status: go_STATUSES[word] ?? 'failed' });
}
function readPackage(log, word, name, note) {
    const run = log.run();
    const isOk = word === 'ok' && !(run.saidFail && run.cases.tally.failed > 0);
    if (isOk && run.running.size > 0)
        return;
    const { tally, kept } = run.cases;
    const suite = (0,case_list/* detached */.ht)(name);
    for (const test of kept)
        test.suite = suite;
    log.name(name);
    run.isBroken = !isOk && (tally.failed === 0 || run.running.size > 0);
    // A panic ends the package's run without a word about the tests that were still to come.
    run.omitsTests = !isOk;
    if (run.isVerbose)
        run.otherCounts = goRecounts(kept);
    // Without `-v`, failing tests are named and passing ones are not.
    const quiet = isOk ? { ...reading/* NO_COUNTS */.lZ, failed: 0 } : { ...reading/* NO_COUNTS */.lZ, failed: tally.failed };
    const isOnlyListed = isOk && run.isListing && !run.isVerbose;
    if (isOnlyListed || note.includes('[no tests to run]') || note.includes('failed]'))
        log.finish(reading/* NO_TESTS */.q0);
    else
        log.finish(run.isVerbose ? { ...tally, failed: isOk ? 0 : tally.failed } : quiet);
}
/** The console output of `go test`, with or without `-v`, and of gotestsum. */
const go = {
    runner: 'go',
    comesInParts: true,
    quotesOutput: true,
    state: () => ({ isVerbose: false, isListing: false, isSummed: false, running: new Set(), saidFail: false }),
    rules: [
        [
            /^=== RUN {3}(\S+)$/,
            ([name], log) => {
                const run = log.open?.isVerbose ? log.open : log.begin();
                run.isVerbose = true;
                if (run.running.size < MAX_RUNNING)
                    run.running.add((0,case_list/* detached */.ht)(name));
            },
        ],
        // A test that prints without a line break pushes its result off the start of the line.
        [new RegExp(`^.{0,200}?${RESULT}`), ([word, name], log) => go_readResult(log, word, name)],
        [
            /^(ok|FAIL)\s+([\w.~/+@-]+)\s+((?:[\d.]+s|\(cached\))(?:\s.*)?|\[(?:build|setup) failed\])$/,
            ([word, name, note], log) => readPackage(log, word, name, note),
        ],
        [/^(?:Test|Benchmark|Example|Fuzz)[A-Z\d_]\w*$/, (_, log) => Object.assign(log.run(), { isListing: true })],
        // After one package, these begin the output of another, so a log that ends without its result was cut.
        [
            /^(?:panic: |fatal error: |(?:ok {2}|FAIL)\t[\w.~/+@-]+$)/,
            (_, log) => log.latest?.counts && Object.assign(log.run(), { isCertain: true }),
        ],
        // Between packages, it is the verdict on them all.
        [
            /^FAIL$/,
            (_, { open, latest }) => open
                ? Object.assign(open, { saidFail: true })
                : latest?.counts?.failed === 0 && Object.assign(latest, { isBroken: true }),
        ],
        [/^signal: (?:interrupt|terminated)$/, (_, log) => Object.assign(log.run(), { isInterrupted: true })],
        [/^\?\s+\S+\s+\[no test files\]$/, (_, log) => !log.open?.isCertain && log.finish(reading/* NO_TESTS */.q0)],
        ...gotestsumRules(),
    ],
    whileOpen: [
        [new RegExp(RESULT), ([word, name], log) => go_readResult(log, word, name)],
        [/^PASS$/, (_, log) => Object.assign(log.run(), { isListing: false, saidFail: false })],
    ],
};

;// CONCATENATED MODULE: ./build/runs/log/formats/go-events.js



const RESULTS = new Map([
    ['pass', 'passed'],
    ['fail', 'failed'],
    ['skip', 'skipped'],
]);
const MAX_PACKAGES = 50_000;
/** The events of `go test -json`. What tests print comes as `output` events, which give no results. */
const goEvents = {
    runner: 'go',
    state: () => ({ packages: new Map(), unfinished: 0 }),
    rules: [
        [
            /^\{.{0,800}"Output": ?"signal: (?:interrupt|terminated)\\n"/,
            (_, log) => Object.assign(log.run(), { isInterrupted: true }),
        ],
        [
            /^(\{(?:"(?:Time|ImportPath)": ?"[^"]*", ?)?"Action": ?"(?:start|run|pass|fail|skip|build-fail)".*)/,
            ([line], log) => {
                const run = Object.assign(log.run(), { isCertain: true });
                const event = (0,format/* parseFields */.L5)(line);
                const suite = (0,case_list/* detached */.ht)((0,format/* textOf */.b6)(event.Package) ?? '');
                const name = (0,format/* textOf */.b6)(event.Test);
                const status = RESULTS.get((0,format/* textOf */.b6)(event.Action) ?? '') ?? null;
                if (event.Action === 'build-fail')
                    run.isBroken = true;
                else if (run.packages.size < MAX_PACKAGES)
                    run.packages.set(suite, name === null ? status : null);
                else
                    run.isInterrupted = true;
                if (name !== null)
                    run.unfinished += status === null ? 1 : -1;
                if (suite !== '')
                    log.name(suite);
                if (name !== null && status !== null)
                    run.cases.put({ name, suite, status });
            },
        ],
    ],
    atEnd(log, run) {
        const results = [...run.packages.values()];
        if (results.includes(null))
            return;
        run.omitsTests = results.includes('failed');
        run.isBroken ||= run.omitsTests && run.cases.tally.failed === 0;
        run.omitsTests ||= run.unfinished > 0;
        run.otherCounts = goRecounts(run.cases.kept);
        log.finish(run.cases.tally);
    },
};

;// CONCATENATED MODULE: ./build/runs/log/formats/gradle.js


const gradle_STATUSES = { PASSED: 'passed', FAILED: 'failed' };
const KINDS = 'unit|integration|functional|acceptance|e2e|smoke|jvm|js|jsNode|jsBrowser|desktop';
const TEST_TASK = String.raw `(?:test|test\w+UnitTest|connected\w*AndroidTest|(?:${KINDS})Test)`;
const PROJECT = String.raw `(?:> Task )?((?::[\w.-]+)*:`;
function gradle_countsOf({ cases, summaries, units, idle, countCaveat }) {
    if (units.size > 0 && units.size === idle.size)
        return reading/* NO_TESTS */.q0;
    if (cases.tally.passed > 0 && countCaveat === null)
        return cases.tally;
    if (summaries.tasks >= Math.max(1, units.size - idle.size))
        return (0,reading/* fromTotal */.hW)(summaries.total, summaries.failed, summaries.skipped);
    return { ...reading/* NO_COUNTS */.lZ, failed: summaries.failed };
}
const gradle = {
    runner: 'gradle',
    state: () => ({ summaries: { tasks: 0, total: 0, failed: 0, skipped: 0 }, idle: new Set() }),
    rules: [
        [
            new RegExp(`^${PROJECT}${TEST_TASK})(?: (FAILED|UP-TO-DATE|FROM-CACHE|NO-SOURCE|SKIPPED))?$`),
            ([task, note], log) => {
                // The build's verdict goes to another stream, and can overtake its last task's.
                if (note === 'FAILED' && log.open === null && log.latest?.units.has(task))
                    return;
                const run = Object.assign(log.run(), { isCertain: true });
                log.name(task);
                if (note === 'NO-SOURCE' || note === 'SKIPPED')
                    run.idle.add(task);
                if (note === 'UP-TO-DATE' || note === 'FROM-CACHE')
                    run.countCaveat = reading/* REPLAYED_BY_GRADLE */.Tl;
                run.isBroken ||= note === 'FAILED';
            },
        ],
        [
            /^ *> Compilation (?:failed;|error\. See log)/,
            (_, log) => Object.assign(log.finish(reading/* NO_COUNTS */.lZ), { isBroken: true }),
        ],
        [
            /^([\w.$]+(?: [\w.$]+){0,8} > .+) (PASSED|FAILED|SKIPPED)$/,
            ([path, word], log) => {
                const test = { ...splitPath(path, ' > '), status: gradle_STATUSES[word] ?? 'skipped' };
                // Only a method without parameters has a name of its own, so only then is a second result a retry.
                log.run().cases.put(test, ({ status, name }) => status === 'failed' && /^\w+(?:\(\))?$/.test(name));
            },
        ],
        [
            /^(\d+) tests? completed, (\d+ failed.*)/,
            ([total, text], log) => {
                const { summaries } = Object.assign(log.run(), { isCertain: true });
                summaries.tasks += 1;
                summaries.total += Number(total);
                summaries.failed += countsIn(text)('failed');
                summaries.skipped += countsIn(text)('skipped');
            },
        ],
    ],
    whileOpen: [
        // A test task that fails for one of these never came to a test.
        [
            /^ *> (?:Could not resolve all |No tests found for given includes)/,
            (_, log) => Object.assign(log.run(), { isBroken: false }),
        ],
        [
            /^BUILD (SUCCESSFUL|FAILED)(?: in .*)?$/,
            ([word], log) => {
                const run = log.run();
                const counts = gradle_countsOf(run);
                run.omitsTests = word === 'FAILED' || run.countCaveat !== null;
                // A green build with failures may have retried them. A red one without may not have reached every test.
                run.isInterrupted = word === 'SUCCESSFUL' ? Boolean(counts.failed) : !run.isBroken && !counts.failed;
                run.isBroken &&= !counts.failed;
                log.finish(counts);
            },
        ],
    ],
};

;// CONCATENATED MODULE: ./build/runs/log/formats/jest.js


const jest_MARKS = { '✓': 'passed', '√': 'passed', '✕': 'failed', '×': 'failed' };
const NO_TEST_TITLES = /^(?:Console$|Test suite failed to run|Validation |Deprecation |Cannot log after|process\.exit )/;
function jest_finish(log, run) {
    const { files, tests } = run;
    if (tests === null || (run.hasFailedFile && !tests.failed && !files?.failed))
        return;
    const isShort = files !== null && files.ran < files.total;
    run.isDoubtful = run.fileLines === 0;
    run.isBroken ||= Boolean(files?.failed) && tests.failed === 0;
    // `--bail` also leaves files out, but only after a failure.
    run.isInterrupted = isShort && files.failed === 0;
    run.omitsTests = isShort;
    log.finish(tests);
}
const jest = {
    runner: 'jest',
    state: () => ({
        file: null,
        fileLines: 0,
        hasFailedFile: false,
        blocks: [],
        isInDetails: false,
        listsTests: false,
        files: null,
        tests: null,
    }),
    rules: [
        [
            // A project's name may stand before the file. vitest's lines go on with " > " or " [".
            /^ ?(PASS|FAIL) {1,3}(?:[^\s>[]+ {1,3}){0,5}?(\S+\.(?:[cm]?[jt]sx?|vue|coffee|feature))(?: \([\d.]+ m?s[^)]*\))?$/,
            ([word, file], log) => {
                const run = Object.assign(log.run(), { file, blocks: [], isInDetails: false, isCertain: true, tests: null });
                run.hasFailedFile ||= word === 'FAIL';
                run.fileLines += 1;
                log.name(file);
            },
        ],
        [
            /^Test Suites: (.*\d total)$/,
            ([text], log) => {
                const count = countsIn(text);
                const files = {
                    failed: count('failed'),
                    ran: count('passed', 'failed'),
                    total: count('total') - count('skipped'),
                };
                Object.assign(log.run(), { files, isCertain: true });
            },
        ],
        [
            /^Tests: +((?:\d+ [a-z]+, )*\d+ total)$/,
            ([text], log) => {
                const count = countsIn(text);
                const tests = { passed: count('passed'), failed: count('failed'), skipped: count('skipped') };
                Object.assign(log.run(), { tests, uncounted: count('todo') });
            },
        ],
        [/^No tests found(?:, exiting with code \d| related to files changed.*)$/, (_, log) => log.finish(reading/* NO_TESTS */.q0)],
    ],
    whileOpen: [
        [
            /^Time: +[\d.]+ ?m?s/,
            (_, log) => {
                const { files, fileLines, hasFailedFile } = log.run();
                // A reporter names every file or none, so a summary that disagrees with the named ones may be a test's.
                const isDisputed = files !== null && fileLines > 0 && !hasFailedFile && (fileLines < files.ran || files.failed > 0);
                if (!isDisputed)
                    jest_finish(log, log.run());
            },
        ],
        [/^Ran all test suites/, (_, log) => jest_finish(log, log.run())],
        [
            /^ {2}● (.+)/,
            ([title], log) => {
                const run = Object.assign(log.run(), { isInDetails: true });
                run.isBroken ||= title.startsWith('Test suite failed to run') && run.hasFailedFile;
                if (run.listsTests || !run.hasFailedFile || NO_TEST_TITLES.test(title))
                    return;
                run.cases.put({ ...splitPath(title.replaceAll(' › ', ' > '), ' > '), file: run.file, status: 'failed' });
            },
        ],
        [
            /^((?: {2})+)(?:([✓√✕×])|○ skipped|✎ todo) (.+)/,
            ([indent, mark, title], log) => {
                const run = log.run();
                if (run.file === null || run.isInDetails)
                    return;
                run.listsTests = true;
                const suite = run.blocks.slice(0, indent.length / 2 - 1).join(' > ');
                run.cases.add({ name: withoutDuration(title), suite, file: run.file, status: jest_MARKS[mark] ?? 'skipped' });
            },
        ],
        [/^((?: {2}){1,12})(\S.*)/, ([indent, title], log) => log.run().blocks.splice(indent.length / 2 - 1, 12, title)],
    ],
    // The "Tests:" line may be all that someone kept of the output.
    atEnd: jest_finish,
};

;// CONCATENATED MODULE: ./build/runs/log/formats/junit-console.js
const junit_console_MARKS = { '✔': 'passed', '[OK]': 'passed', '✘': 'failed', '[X]': 'failed' };
const INDENT = { ascii: 2, unicode: 3 };
function keepLeaf(run, nextDepth) {
    // The outermost nodes are engines, also those that found no test.
    if (run.node && run.node.depth >= nextDepth && run.node.depth > 0)
        run.cases.add(run.node);
    run.node = null;
}
/** The JUnit Platform's console launcher, also behind the name of an Ant task. */
const junitConsole = {
    runner: 'junit-console',
    state: () => ({ path: [], node: null, summary: new Map() }),
    rules: [
        [
            /^([│| ]{0,60})([├└]─|[+']--) (.+?) (✔|✘|↷|■|\[(?:OK|X|S|A)\])(?: (.*))?$/,
            ([indent, branch, name, mark, message], log) => {
                const run = log.run();
                const depth = Math.floor(indent.length / (branch.endsWith('--') ? INDENT.ascii : INDENT.unicode));
                keepLeaf(run, depth);
                run.path.splice(depth, 20, name);
                run.node = { name, suite: run.path.slice(1, -1).join(' > '), status: junit_console_MARKS[mark] ?? 'skipped', message, depth };
            },
        ],
        [
            /^(?: *\[\w+\] )?Test run finished after \d+ ms$/,
            (_, log) => keepLeaf(Object.assign(log.run(), { isCertain: true }), 0),
        ],
        [
            /^(?: *\[\w+\] )?\[ +(\d+) ((?:containers|tests) [a-z]+) *\]$/,
            ([number, label], log) => {
                const run = log.run();
                const count = (name) => run.summary.get(name) ?? 0;
                run.summary.set(label, Number(number));
                if (label !== 'tests failed')
                    return;
                Object.assign(run, { isBroken: count('containers failed') > 0, isDoubtful: !run.isCertain });
                const skipped = count('tests skipped') + count('tests aborted');
                log.finish({ passed: count('tests successful'), failed: count('tests failed'), skipped });
            },
        ],
    ],
};

;// CONCATENATED MODULE: ./build/runs/log/formats/maven.js


/** Old versions print no level; settings can put the time and the thread before it. */
const LEVEL = String.raw `(?:(?:[\d:.,]{1,12} )?(?:\[main\] )?\[(?:INFO|WARN|WARNING|ERROR)\] +)`;
const ONLY_WARNINGS = 'Maven showed only warnings and errors, so modules whose tests all passed are not counted.';
function maven_at(pattern) {
    return new RegExp(`^${LEVEL}?${pattern}`);
}
function fail(log) {
    Object.assign(log.open || !log.latest ? log.finish(reading/* NO_COUNTS */.lZ) : log.latest, { isBroken: true, isInterrupted: false });
}
/** Surefire and Failsafe, which print a summary for each module. */
const maven = {
    runner: 'maven',
    comesInParts: true,
    quotesOutput: true,
    state: () => ({ stage: 'waiting', beside: 0, announced: 0 }),
    rules: [
        [
            maven_at(' ?T E S T S$'),
            (_, log) => {
                const { open } = log;
                if (open?.stage === 'waiting')
                    open.isCertain = false;
                if (open && open.stage !== 'waiting')
                    open.beside += 1;
                else
                    log.begin().stage = 'running';
            },
        ],
        [
            maven_at('Results ?:$'),
            (_, { open }) => open && Object.assign(open, { stage: 'results', announced: open.announced + 1 }),
        ],
        [
            new RegExp(String.raw `^(${LEVEL})?(Tests run: \d+, Failures: \d+, Errors: \d+, Skipped: \d+(?:, Flakes: \d+)?)$`),
            ([level, text], log) => {
                const run = log.run();
                if (run.stage === 'running')
                    return;
                const count = labelledCountsIn(text);
                const isUnannounced = run.stage !== 'results';
                const isWarning = level.includes('WARN') && count('skipped', 'flakes') > 0;
                run.isDoubtful = isUnannounced && !isWarning && count('failures', 'errors') === 0;
                if (isUnannounced && isWarning)
                    run.countCaveat = ONLY_WARNINGS;
                log.finish((0,reading/* fromTotal */.hW)(count('tests run'), count('failures', 'errors'), count('skipped')));
                if (run.beside === 0)
                    return;
                const [beside, announced] = [run.beside - 1, run.announced - 1];
                Object.assign(log.begin(), { beside, announced, stage: announced > 0 ? 'results' : 'running' });
            },
        ],
        [
            maven_at(String.raw `Tests run: \d+, .* -{1,2} in (\S+)$`),
            ([name], log) => log.open?.stage === 'running' && log.name(name),
        ],
        [
            new RegExp(String.raw `^${LEVEL}(?:--- [^\s:]+:\S+ |(?:-+< \S+ >-+|\S.*\. SKIPPED)$)`),
            (_, log) => log.latest && log.latest.stage !== 'built' && Object.assign(log.run(), { isCertain: true }),
        ],
        [
            maven_at('BUILD (SUCCESS|FAILURE)$'),
            ([word], log) => {
                if (log.open?.stage === 'waiting')
                    log.finish(reading/* NO_TESTS */.q0);
                else if (log.open && word === 'FAILURE')
                    fail(log);
                const run = log.latest;
                if (run === null || run.stage === 'built')
                    return;
                run.stage = 'built';
                // A build that fails outside the tests leaves its later phases and modules unrun.
                run.isInterrupted = word === 'FAILURE' && !run.isBroken && !run.counts?.failed;
            },
        ],
        [maven_at('(?:No tests to run|Tests are skipped)\\.$'), (_, log) => log.finish(reading/* NO_TESTS */.q0)],
        [maven_at('COMPILATION ERROR'), (_, log) => Object.assign(log.finish(reading/* NO_COUNTS */.lZ), { isBroken: true })],
        [
            new RegExp(`^${LEVEL}.*(?:The forked VM terminated|There was a timeout (?:or other error )?in the fork)`),
            (_, log) => fail(log),
        ],
    ],
    whileOpen: [
        [
            // The tries of a flaky test are listed as "Run 1: ...", under a warning.
            /^(?:[\d:.,]{1,12} )?\[ERROR\] {3}(?!Run \d)([\w.$]+\.[\w$]+)(?:[^\s:]*:(\d+))?\S* ?(.*)/,
            ([path, line, message], log) => {
                const { cases, stage } = log.run();
                if (stage === 'results')
                    cases.put({ ...splitPath(path, '.'), line: Number(line), status: 'failed', message });
            },
        ],
    ],
};

;// CONCATENATED MODULE: ./build/runs/log/formats/minitest.js


const minitest_MARKS = { '.': 'passed', S: 'skipped' };
/** Minitest, with or without Rails, and test-unit. */
const minitest = {
    runner: 'minitest',
    state: () => ({ isTimed: false, isAtFailure: false }),
    rules: [
        [/^(?:# Running:$|Started with run options )/, (_, log) => log.begin()],
        [/^Finished (?:tests )?in [\d.]+(?:s(?:,|$)| seconds\.$)/, (_, log) => Object.assign(log.run(), { isTimed: true })],
        [
            /^(\d+) (?:runs|tests), \d+ assertions, (\d+ failures, \d+ errors, \d+ (?:skips|pendings, \d+ omissions))/,
            ([total, text], log) => {
                const run = log.run();
                if (run.isCertain && !run.isTimed)
                    return;
                const count = countsIn(text);
                if (run.cases.tally.failed > 0 && count('failures', 'errors') === 0)
                    return;
                run.isDoubtful = !run.isTimed;
                log.finish((0,reading/* fromTotal */.hW)(Number(total), count('failures', 'errors'), count('skips', 'pendings', 'omissions')));
            },
        ],
    ],
    whileOpen: [
        [/Interrupted\. Exiting\.\.\.$/, (_, log) => Object.assign(log.run(), { isInterrupted: true })],
        [
            /^([^#]+)#(test_.*) = [\d.]+ s = ([.FES])$/,
            ([suite, name, mark], log) => log.run().cases.put({ name, suite, status: minitest_MARKS[mark] ?? 'failed' }),
        ],
        [/^ *(?:\d+\) )?(?:Failure|Error):$/, (_, log) => Object.assign(log.run(), { isAtFailure: true })],
        [
            /^([^#]+)#(test_[^[]*?)(?: \[([^\]]+):(\d+)\])?:$/,
            ([suite, name, file, line], log) => {
                const run = log.run();
                const isListed = run.cases.tally.passed > 0;
                if (run.isAtFailure && !isListed)
                    run.cases.put({ name, suite, file, line: Number(line), status: 'failed' });
                run.isAtFailure = false;
            },
        ],
    ],
};

;// CONCATENATED MODULE: ./build/runs/log/formats/mocha.js


function record(log, name, status) {
    // Failures are described again after the summary.
    if (log.open === null && status === 'failed' && log.latest?.counts?.failed)
        return;
    endSummary(log);
    const run = log.run();
    if (status === 'passed')
        run.disputed = null;
    run.sawFailure ||= status === 'failed';
    run.cases.add({ name, status });
}
/** Ends a run at a summary without failures, unless that counts more tests than were ticked off before it. */
function endSummary(log) {
    const run = log.open;
    if (!run?.summary)
        return;
    const { summary, cases } = run;
    run.summary = null;
    const isBorneOut = cases.tally.passed >= (summary.passed ?? 0);
    if (!isBorneOut && (cases.tally.passed > 0 || run.sawFailure)) {
        run.disputed = summary;
        return;
    }
    // What looked like a failure was a numbered line that something printed.
    for (const test of cases.kept)
        if (test.status === 'failed')
            test.status = 'skipped';
    run.isDoubtful = !isBorneOut;
    log.finish(summary);
}
/** The spec, list and dot reporters, which Cypress and Hardhat use too. */
const mocha = {
    runner: 'mocha',
    state: () => ({ summary: null, disputed: null, sawFailure: false }),
    rules: [
        [/^ Exception during run: /, (_, log) => Object.assign(log.finish(reading/* NO_COUNTS */.lZ), { isBroken: true })],
        [
            // An error that comes after the summary is thrown again from here, and Node names the place as it dies.
            /^\S{0,300}[/\\]node_modules[/\\]mocha[/\\]lib[/\\]runner\.c?js:\d+$/,
            (_, log) => log.open === null && Object.assign(log.latest ?? log.finish(reading/* NO_COUNTS */.lZ), { isBroken: true }),
        ],
        [/^ {2,40}[✓✔√] (.+)/, ([title], log) => record(log, withoutDuration(title.replace(/: \d+ms$/, '')), 'passed')],
        [/^ {2,40}1\) (.+)/, ([title], log) => record(log, title, 'failed')],
        [/^ {2}[․.,]*![․.,!]*$/, (_, log) => Object.assign(log.run(), { sawFailure: true })],
        [
            /^ *(\d+) passing \(\d+(?:ms|[smh])\)$/,
            ([passed], log) => {
                endSummary(log);
                const run = Object.assign(log.run(), { isCertain: true });
                run.summary = { passed: Number(passed), failed: 0, skipped: 0 };
                run.isDoubtful = run.cases.kept.length === 0 && !run.sawFailure;
            },
        ],
    ],
    whileOpen: [
        [/^ *(\d+) pending$/, ([skipped], log) => Object.assign(log.run().summary ?? {}, { skipped: Number(skipped) })],
        [
            /^ *(\d+) failing$/,
            ([failed], log) => {
                const run = log.run();
                const { summary, cases } = run;
                if (summary === null)
                    return;
                summary.failed = Number(failed);
                if (!run.sawFailure && cases.tally.passed > 0 && cases.tally.passed < (summary.passed ?? 0))
                    return;
                // A failed hook keeps the tests of its suite from running, and from being listed.
                run.omitsTests = true;
                log.finish(summary);
            },
        ],
        [/^ {2,40}\d+\) (.+)/, ([title], log) => log.run().sawFailure && record(log, title, 'failed')],
        [/^ {2,40}- (.+)/, ([title], log) => record(log, title, 'skipped')],
        // Half a line may be the start of the "failing" one.
        [/^(.?)/, ([first], log) => (first === '' || !log.run().sawFailure) && endSummary(log)],
    ],
    atEnd(log, run) {
        // The "failing" line may be what was cut off.
        if (!run.sawFailure)
            endSummary(log);
        if (log.open && run.disputed && (run.disputed.failed || !run.sawFailure))
            log.finish(run.disputed);
    },
};

;// CONCATENATED MODULE: ./build/runs/log/formats/nextest.js

const nextest_STATUSES = { PASS: 'passed', LEAK: 'passed', SKIP: 'skipped' };
const nextest = {
    runner: 'nextest',
    quotesOutput: true,
    state: stateless,
    rules: [
        [/^ {0,6}Starting \d+ tests? across \d+ binar/, (_, log) => log.begin()],
        [
            /^ {0,6}Summary \[ *[\d.]+s\] (\d+)(?:\/(\d+))? tests? run: (.*)/,
            ([ran, planned, text], log) => {
                const run = log.run();
                const count = countsIn(text);
                const failed = Math.max(0, Number(ran) - count('passed'));
                run.omitsTests = planned !== '';
                run.isInterrupted ||= planned !== '' && failed === 0;
                run.isDoubtful = !run.isCertain;
                log.finish({ passed: count('passed'), failed, skipped: count('skipped') });
            },
        ],
    ],
    whileOpen: [
        [/^ *Cancell?ing due to (?:interrupt|signal)/, (_, log) => Object.assign(log.run(), { isInterrupted: true })],
        [
            /^ *(?:TRY \d+ )?(PASS|LEAK|SKIP|FAIL|LEAK-FAIL|TIMEOUT|ABORT|SIG[A-Z]+) \[[^\]]{0,20}\] (?:\([^)]{0,20}\) )?(\S+) +(\S+)$/,
            ([word, binary, path], log) => {
                const { suite, name } = splitPath(path, '::');
                log
                    .run()
                    .cases.put({ name, suite: suite ? `${binary}::${suite}` : binary, status: nextest_STATUSES[word] ?? 'failed' });
            },
        ],
    ],
};

;// CONCATENATED MODULE: ./build/runs/log/formats/node-dots.js

function readError(log, message) {
    const run = log.run();
    const { entry, cases } = run;
    if (entry === null)
        return;
    const isParent = /^'\d+ subtests? failed'$/.test(message);
    if (!isParent)
        cases.add({ ...entry, message });
    run.isBroken ||= entry.status === 'failed';
    run.entry = null;
    run.crosses -= 1;
    if (run.crosses === 0)
        log.finish({ ...reading/* NO_COUNTS */.lZ, failed: cases.tally.failed });
}
function dotRules() {
    return {
        rules: [
            [
                /^(\.*X[.X]*)$/,
                ([marks], log) => {
                    const run = log.run();
                    if (!run.isInFailures)
                        run.crosses += marks.replaceAll('.', '').length;
                },
            ],
        ],
        whileOpen: [
            [/^Failed tests:$/, (_, log) => Object.assign(log.run(), { isInFailures: log.run().crosses > 0 })],
            [/^ {2}(\S.*)/, ([message], log) => readError(log, message)],
        ],
    };
}

;// CONCATENATED MODULE: ./build/runs/log/formats/parents.js

const MAX_PARENTS = 20_000;
function addParent(run, { name, suite, status }) {
    if (run.parents.length < MAX_PARENTS)
        run.parents.push({ name: (0,case_list/* detached */.ht)(name), suite: (0,case_list/* detached */.ht)(suite ?? ''), status });
    else
        run.omitsTests = true;
}
/** Lists them all if any is a test, since a test's name must not go missing. */
function listParents({ cases, parents }, suites) {
    if (parents.length > suites)
        for (const parent of parents)
            cases.add(parent);
    parents.length = 0;
}

;// CONCATENATED MODULE: ./build/runs/log/formats/node-test.js




function node_test_finish(log, run) {
    if (!run.summary.has('duration_ms') || !run.summary.has('fail'))
        return;
    const count = (name) => run.summary.get(name) ?? 0;
    // A suite that failed in a hook is in none of the counts, so its line is all that shows it.
    const showsFailure = [...run.parents, ...run.cases.kept].some(({ status }) => status === 'failed');
    run.isBroken = count('cancelled') > 0 || (count('fail') === 0 && showsFailure);
    run.isDoubtful = run.cases.kept.length === 0 && count('tests') > 0;
    run.uncounted = count('todo') + count('cancelled');
    listParents(run, count('suites'));
    log.finish({ passed: count('pass'), failed: count('fail'), skipped: count('skipped') });
}
const DOTS = dotRules();
/** The spec and dot reporters of `node --test`. Its TAP reporter is read as TAP. */
const nodeTest = {
    runner: 'node:test',
    state: () => ({
        parents: [],
        suites: [],
        summary: new Map(),
        isInRecap: false,
        crosses: 0,
        isInFailures: false,
        entry: null,
    }),
    rules: [
        [
            /^((?: {2})*)([✔✖﹣⚠▶]) (.+ \([\d.]+ms\))(?: # (.*))?$/,
            ([indent, mark, title, directive], log) => {
                // After the summary, the failing tests are listed again, todos among them.
                if (log.open === null && log.latest?.isInRecap && '✖⚠'.includes(mark))
                    return;
                const run = log.run();
                run.summary.clear();
                const name = withoutDuration(title);
                const depth = indent.length / 2;
                const isParent = run.suites[depth] === name;
                run.suites.length = Math.min(run.suites.length, depth);
                // mocha marks a slow test alike, but in whole milliseconds.
                run.isCertain ||= /\.\d+ms\)$/.test(title);
                const status = directive || mark === '﹣' ? 'skipped' : mark === '✖' ? 'failed' : 'passed';
                const test = { name, suite: run.suites.join(' > '), status };
                if (run.isInFailures)
                    run.entry = test;
                else if (isParent)
                    addParent(run, test);
                else
                    run.cases.add(test);
            },
        ],
        [/^((?: {2}){0,20})▶ (.+)/, ([indent, name], log) => log.run().suites.splice(indent.length / 2, 20, name)],
        [
            /^✖ failing tests:$/,
            (_, log) => {
                if (log.open)
                    node_test_finish(log, log.open);
                if (log.latest)
                    log.latest.isInRecap = true;
            },
        ],
        [
            /^ℹ (tests|suites|pass|fail|cancelled|skipped|todo|duration_ms) ([\d.]+)$/,
            ([word, number], log) => {
                const run = log.run();
                run.isCertain = true;
                run.summary.set(word, Number(number));
                // A summary of more passes than were listed is a test's if more tests follow, else the list's start is lost.
                const listed = (0,case_list/* sizeOf */.$d)(run.cases.tally) + run.parents.length;
                if (listed === 0 || listed >= (run.summary.get('pass') ?? 0))
                    node_test_finish(log, run);
            },
        ],
        ...DOTS.rules,
    ],
    whileOpen: DOTS.whileOpen,
    atEnd: node_test_finish,
};

;// CONCATENATED MODULE: ./build/runs/log/formats/phpunit.js


function phpunit_finish(log, counts) {
    const run = log.run();
    if (run.isCertain && !run.isTimed)
        return;
    if (run.sawFailure && counts.failed === 0)
        return;
    run.isDoubtful = !run.isTimed;
    log.finish(counts);
}
const phpunit = {
    runner: 'phpunit',
    state: () => ({ isTimed: false, isInFailures: false, sawFailure: false }),
    rules: [
        [/^PHPUnit \d\S* (?:#\w+ )?by Sebastian Bergmann/, (_, log) => log.begin()],
        [/^Time: [^,]{1,30}, Memory: /, (_, log) => Object.assign(log.run(), { isTimed: true })],
        [/^OK \((\d+) tests?, \d+ assertions?\)$/, ([total], log) => phpunit_finish(log, (0,reading/* fromTotal */.hW)(Number(total), 0, 0))],
        [
            /^(Tests: \d+, Assertions: \d.*)\.$/,
            ([text], log) => {
                const count = labelledCountsIn(text);
                log.run().uncounted = count('incomplete');
                phpunit_finish(log, (0,reading/* fromTotal */.hW)(count('tests'), count('failures', 'errors'), count('skipped'), count('incomplete')));
            },
        ],
        [/^No tests executed!$/, (_, log) => log.finish(reading/* NO_TESTS */.q0)],
    ],
    whileOpen: [
        [
            /^There (?:was|were) \d+ (.*):$/,
            ([kind], log) => {
                const run = Object.assign(log.run(), { isInFailures: /^(?:failure|error)s?$/.test(kind) });
                run.sawFailure ||= run.isInFailures;
            },
        ],
        [
            /^\d+\) ([\w\\]+)::(.+)/,
            ([suite, name], log) => log.run().isInFailures && log.run().cases.add({ name, suite, status: 'failed' }),
        ],
    ],
};

;// CONCATENATED MODULE: ./build/runs/log/formats/playwright.js


const TEST = String.raw `(?:(\[[^\]]{1,80}\]) › )?([^\s:]+):(\d+):\d+ › (.+)`;
function caseOf(project, file, line, title, status) {
    const path = withoutDuration(title.replace(/ ─{1,200}$/, '')).replace(/ \(retry #\d+\)$/, '');
    const { suite, name } = splitPath(path, ' › ');
    return { name, suite: [project, suite].filter(Boolean).join(' '), file, line: Number(line), status };
}
const playwright = {
    runner: 'playwright',
    state: () => ({ total: 0, summary: new Map(), heading: '' }),
    rules: [
        [
            /^Running (\d+) tests? using \d+ workers?/,
            ([total], log) => Object.assign(log.begin(), { total: Number(total) }),
        ],
        [/^Error: No tests found/, (_, log) => log.finish(reading/* NO_TESTS */.q0)],
        [
            /^ {2}\d+ errors? (?:was|were) not a part of any test/,
            (_, log) => Object.assign(log.open ? log.finish(reading/* NO_COUNTS */.lZ) : (log.latest ?? {}), { isBroken: true }),
        ],
        [
            // A cross also marks a try that is repeated, or a failure that is expected, so only the summary names failures.
            new RegExp(`^ {2}(✓|ok|✘|x|-) +\\d+ ${TEST}`),
            ([mark, ...test], log) => {
                const status = mark === '✓' || mark === 'ok' ? 'passed' : 'skipped';
                log.open?.cases.put(caseOf(test[0], test[1], test[2], test[3], status));
            },
        ],
        [
            new RegExp(`^ {4}${TEST}`),
            ([project, file, line, title], { latest }) => {
                if (latest?.heading === 'failed')
                    latest.cases.put(caseOf(project, file, line, title, 'failed'));
            },
        ],
    ],
    whileOpen: [
        [
            /^ {2}(\d+) (failed|interrupted|flaky|skipped|did not run|passed)(?: \([\d.]+(?:ms|[smh])\))?$/,
            ([number, heading], log) => {
                const run = Object.assign(log.run(), { heading });
                const count = (word) => run.summary.get(word) ?? 0;
                run.summary.set(heading, Number(number));
                if ([...run.summary.values()].reduce((sum, part) => sum + part) !== run.total)
                    return;
                run.uncounted = count('interrupted') + count('did not run');
                run.omitsTests = run.uncounted > 0;
                run.isInterrupted = run.uncounted > 0 && count('failed') === 0;
                if (count('flaky') > 0)
                    run.otherCounts = [count('passed')];
                log.finish({ passed: count('passed') + count('flaky'), failed: count('failed'), skipped: count('skipped') });
            },
        ],
    ],
};

;// CONCATENATED MODULE: ./build/runs/log/formats/pytest-sugar.js

function recount(run) {
    const count = (word) => run.results.get(word) ?? 0;
    const failed = count('failed') + count('error');
    run.counts = { passed: count('passed'), failed, skipped: count('skipped') };
    run.uncounted = count('xfailed') + count('xpassed');
    run.otherCounts = count('xpassed') > 0 ? [count('passed') + count('xpassed')] : [];
    // A file that does not load is in no count.
    run.isBroken ||= run.sawFailure;
}
/** No line ends the results, so the run ends at their heading and they are added to it. */
function beginResults(log) {
    if (!log.latest?.hasSugar)
        return;
    const run = log.run();
    run.isDoubtful = !run.isAtFullProgress;
    run.results = new Map();
    log.finish(reading/* NO_TESTS */.q0);
    recount(run);
}
function sugarRules() {
    return [
        [
            /^Test session starts \(platform: .*pytest-sugar /,
            (_, log) => Object.assign(log.begin(), { hasSugar: true, omitsTests: true }),
        ],
        [
            /^ (.{1,300}) (\d{1,3})%(?: [ █▉▊▋▌▍▎▏]{1,12})?$/,
            ([marks, percent], log) => {
                if (!log.latest?.hasSugar)
                    return;
                const run = log.run();
                run.sawFailure ||= /[⨯ₓ]/.test(marks);
                run.isAtFullProgress = percent === '100';
            },
        ],
        [
            /^―+ ERROR (?:collecting|at) /,
            (_, log) => log.latest?.hasSugar && Object.assign(log.run(), { sawFailure: true }),
        ],
        [/^Results \([\d.:hms ]+(?:\([\d:]+\))?\):$/, (_, log) => beginResults(log)],
        [
            /^ {3,7}(\d+) (passed|xpassed|failed|error|xfailed|skipped)$/,
            ([number, word], { latest }) => {
                if (!latest?.hasSugar || latest.counts === null || latest.results.has(word))
                    return;
                latest.results.set(word, Number(number));
                recount(latest);
            },
        ],
    ];
}

;// CONCATENATED MODULE: ./build/runs/log/formats/pytest.js




const pytest_STATUSES = {
    PASSED: 'passed',
    XPASS: 'passed',
    FAILED: 'failed',
    ERROR: 'failed',
};
const WORD = 'PASSED|FAILED|ERROR|SKIPPED|XFAIL|XPASS';
const NODE_ID = String.raw `[^\s:]+::[^\s[]+(?:\[.*?\])?`;
const PERCENT = String.raw `\[ *(\d+%|\d+/\d+)\]`;
const COUNTED = String.raw `\d+ (?:passed|failed|skipped|deselected|xfailed|xpassed|errors?|warnings?)`;
const DURATION = String.raw `in [\d.]+(?:s| seconds)(?: \([\d:]+\))?`;
const FATAL_ERROR = /Fatal Python error: (?:Segmentation fault|Aborted|Bus error|Illegal instruction|Floating)/;
const MOST_ERRORS = 2000;
function pytest_caseOf(nodeId, word, message) {
    const [file = '', ...path] = nodeId.split('::');
    const inner = path.join('::');
    const parameters = inner.includes('[') ? inner.slice(inner.indexOf('[')) : '';
    const { suite, name } = splitPath(inner.slice(0, inner.length - parameters.length), '::');
    const status = pytest_STATUSES[word] ?? 'skipped';
    return { file, suite, name: name + parameters || file, status, message: word === 'XFAIL' ? 'xfail' : message };
}
function pytest_record(log, nodeId, word, message) {
    const run = log.run();
    const test = pytest_caseOf(nodeId, word, message);
    // pytest-sugar calls a test passed for each of its phases that did, such as the set-up of one that fails.
    if (run.hasSugar && test.status === 'passed')
        return;
    if (word === 'FAILED' && run.section === 'short-summary') {
        const error = run.errors.get([test.suite?.replaceAll('::', '.'), test.name].filter(Boolean).join('.'))?.shift();
        if (!message || message.endsWith('...'))
            test.message = error ?? message;
    }
    run.isCertain = true;
    run.sawFailure ||= test.status === 'failed';
    run.awaited = null;
    run.cases.put(test, (earlier) => earlier.status !== 'failed' || test.status === 'failed');
    log.name(test.file ?? '');
}
function noteError(run, error) {
    const { title, errors, section } = run;
    if (title !== null && section !== 'progress' && errors.size < MOST_ERRORS)
        errors.set((0,case_list/* detached */.ht)(title), [...(errors.get(title) ?? []).slice(-MOST_ERRORS), (0,case_list/* detached */.ht)(error)]);
    run.title = null;
}
function readProgress(log, marks, progress) {
    const run = log.run();
    if (run.section !== 'progress')
        return;
    for (const mark of marks) {
        if (mark === '.')
            run.marks.passed += 1;
        else if (mark === 'F' || mark === 'E')
            run.marks.failed += 1;
        else if (mark === 's')
            run.marks.skipped += 1;
        else if (mark === 'x' || mark === 'X')
            run.marks.other += 1;
    }
    if (progress === '')
        return;
    run.isCertain = true;
    run.sawFailure ||= /[FE]/.test(marks);
    run.isAtFullProgress = /^(?:100%|(\d+)\/\1)$/.test(progress);
}
/** A summary that cannot be this run's was printed by one of its tests. */
function cannotBe(run, passed, failed, isFramed) {
    if (run.hasHeader && !isFramed && (run.section === 'captured' || !run.isAtFullProgress))
        return true;
    if (run.selected !== null && passed > run.selected)
        return true;
    return run.sawFailure ? failed === 0 : failed > 0 && run.isAtFullProgress;
}
function pytest_readSummary(log, text, isFramed) {
    const count = countsIn(text);
    const counts = { passed: count('passed'), failed: count('failed', 'error', 'errors'), skipped: count('skipped') };
    const uncounted = count('xfailed', 'xpassed');
    const run = log.run();
    if (cannotBe(run, counts.passed, counts.failed, isFramed))
        return;
    const ran = counts.passed + counts.failed + counts.skipped + uncounted;
    const marked = Object.values(run.marks).reduce((sum, marks) => sum + marks);
    const expected = run.selected ?? marked;
    const fits = run.selected === null ? ran === expected : ran >= expected;
    // A plugin or a test can end the session early, and its summary looks like any other.
    const isShort = run.wasStopped || (run.selected !== null && ran < run.selected && ran === marked);
    run.isInterrupted = run.hasExited || (isShort && counts.failed === 0 && !run.isAtFullProgress);
    run.isDoubtful = counts.failed > 0 ? !run.sawFailure : !fits && !run.isAtFullProgress && !run.hasExited;
    run.uncounted = uncounted;
    run.omitsTests ||=
        run.wasStopped || ran < expected || run.cases.kept.length < ran - counts.skipped - count('error', 'errors');
    if (count('xpassed') > 0)
        run.otherCounts = [counts.passed + count('xpassed')];
    log.finish(counts);
}
/** Keeps a rule from reading a session that is only quoted. */
function own([pattern, read]) {
    return [pattern, (groups, log) => (log.open?.quotedSessions ? undefined : read(groups, log))];
}
const SESSION_RULES = [
    [
        /^(?:collecting \.\.\. )?collected (\d+) items?(.*)/,
        ([total, rest], log) => {
            const run = log.run();
            run.isCertain = true;
            run.selected = Number(total) - countsIn(rest)('deselected');
        },
    ],
    [/^\d+ workers? \[(\d+) items?\]$/, ([total], log) => Object.assign(log.run(), { selected: Number(total) })],
    [
        /^run-last-failure: rerun previous \d+ failures?(?! first|s first)/,
        (_, log) => Object.assign(log.run(), { isRetry: true }),
    ],
    [
        /^=+ (FAILURES|ERRORS|PASSES|XFAILURES|XPASSES|warnings summary|short test summary info) =+$/,
        ([title], log) => {
            const run = log.run();
            run.isCertain = true;
            run.sawFailure ||= title === 'FAILURES' || title === 'ERRORS';
            run.section = title.startsWith('short') ? 'short-summary' : 'details';
        },
    ],
    [/^-+ Captured \w+ \w+ -+$/, (_, log) => log.open && Object.assign(log.open, { section: 'captured' })],
    // With `-q`, the word of an exit comes after the summary.
    [
        /^!+ (?:KeyboardInterrupt|_pytest\.outcomes\.Exit)/,
        (_, log) => Object.assign(log.latest ?? log.run(), { hasExited: true, isInterrupted: true }),
    ],
    [/^!+ (?:stopping after|Interrupted: )/, (_, log) => Object.assign(log.run(), { wasStopped: true })],
    [/^INTERNALERROR> /, (_, log) => Object.assign(log.run(), { isBroken: true, isCertain: true })],
    [/^ImportError while loading conftest /, (_, log) => Object.assign(log.finish(reading/* NO_COUNTS */.lZ), { isBroken: true })],
    [
        new RegExp(String.raw `^(?:\[gw\d+\] (?:${PERCENT} )?)?(${WORD}) (${NODE_ID}|\S+\.py)(?: - (.*))?$`),
        ([progress, word, nodeId, message], log) => {
            if (log.open?.section === 'captured')
                return;
            pytest_record(log, nodeId, word, message);
            if (progress)
                readProgress(log, '', progress);
        },
    ],
    [
        /^SKIPPED \[\d+\] ([^\s:]+):(\d+): (.*)/,
        ([file, line, message], log) => log.open?.cases.add({ name: '(skipped)', file, line: Number(line), status: 'skipped', message }),
    ],
    [
        new RegExp(String.raw `^([^\s:]+\.\w+::[^\s[]+(?:\[.*?\])?)(?: <- \S+)? (${WORD})\b(?:.*${PERCENT}$)?`),
        ([nodeId, word, progress], log) => {
            if (log.run().section !== 'progress')
                return;
            pytest_record(log, nodeId, word);
            readProgress(log, '', progress);
        },
    ],
    [
        new RegExp(String.raw `^(?:([^\s:]+\.\w+) )?([.FEsxXRu,-]+) +${PERCENT}$|^(?:([^\s:]+\.py) )?([.FEsxX]+)$`),
        ([file, marks, progress, plainFile, plainMarks], log) => {
            readProgress(log, marks || plainMarks, progress);
            if (file || plainFile)
                log.name(file || plainFile);
        },
    ],
];
const pytest = {
    runner: 'pytest',
    quotesOutput: true,
    state: () => ({
        hasHeader: false,
        hasCrashed: false,
        hasExited: false,
        wasStopped: false,
        hasSugar: false,
        results: new Map(),
        selected: null,
        marks: { passed: 0, failed: 0, skipped: 0, other: 0 },
        isAtFullProgress: false,
        sawFailure: false,
        section: 'progress',
        quotedSessions: 0,
        awaited: null,
        errors: new Map(),
        title: null,
    }),
    rules: [
        [
            /^=+ test session starts =+$/,
            (_, log) => {
                if (log.open?.section === 'captured')
                    log.open.quotedSessions += 1;
                else
                    log.begin().hasHeader = true;
            },
        ],
        [
            new RegExp(String.raw `^(=+ )?((?:${COUNTED}|no tests ran)(?:, \d+ [a-z]+(?: [a-z]+)?)*) ${DURATION}(?: =+)?$`),
            ([frame, text], log) => {
                if (!log.open?.quotedSessions)
                    pytest_readSummary(log, text, frame !== '');
                else if (frame)
                    log.open.quotedSessions -= 1;
            },
        ],
        own([
            new RegExp(String.raw `^(?:=+ )?(?:\d+(?:/\d+)? tests?|no tests) collected[^=]*? ${DURATION}`),
            (_, log) => Object.assign(log.run(), { isBroken: log.run().sawFailure }) && log.finish(reading/* NO_TESTS */.q0),
        ]),
        ...SESSION_RULES.map(own),
        ...sugarRules().map(own),
    ],
    whileOpen: [
        own([/^!{3,} .+ !{3,}$/, (_, log) => Object.assign(log.run(), { wasStopped: true })]),
        own([/^_+ (\S+) _+$/, ([title], log) => Object.assign(log.run(), { title })]),
        own([/^E {3,}(\S.*)/, ([error], log) => noteError(log.run(), error)]),
        own([FATAL_ERROR, (_, log) => Object.assign(log.run(), { hasCrashed: true })]),
        own([new RegExp(`^(${NODE_ID})(?: |$)`), ([nodeId], log) => Object.assign(log.run(), { awaited: nodeId })]),
        own([
            new RegExp(`^(${WORD})(?: \\(.*\\))?$`),
            ([word], log) => {
                const { awaited, section } = log.run();
                if (awaited !== null && section === 'progress')
                    pytest_record(log, awaited, word);
            },
        ]),
    ],
    atEnd(log, run) {
        if (run.hasCrashed && run.hasHeader)
            return void Object.assign(log.finish(reading/* NO_COUNTS */.lZ), { isBroken: true });
        // With `-qq` there is no summary, so the progress marks are all that there is to count.
        if (run.hasHeader || run.hasSugar || !run.isAtFullProgress)
            return;
        const { other, ...counts } = run.marks;
        if (run.sawFailure && (run.section !== 'short-summary' || run.cases.tally.failed < counts.failed))
            return;
        Object.assign(log.finish(counts), {
            uncounted: other,
            omitsTests: run.wasStopped,
            isBroken: run.sawFailure && counts.failed === 0,
        });
    },
};

;// CONCATENATED MODULE: ./build/runs/log/formats/rspec.js


const rspec = {
    runner: 'rspec',
    state: () => ({ isTimed: false, marks: 0, hasLineOfMarks: false }),
    rules: [
        [
            /^([.*]+)(.?)/,
            ([marks, more], log) => {
                // The marks of processes that run side by side are mixed, and only the first to end is sure to have all of its own.
                if (log.latest?.counts)
                    return;
                const run = log.run();
                run.marks += marks.length;
                run.hasLineOfMarks ||= more === '';
            },
        ],
        [/^Run options:.*last_run_status\W+failed/, (_, log) => Object.assign(log.run(), { isRetry: true })],
        [/^ +(?:Failure\/Error: |\S.* \(FAILED - \d+\)$)/, (_, log) => Object.assign(log.run(), { isCertain: true })],
        [/^RSpec is shutting down/, (_, log) => Object.assign(log.run(), { isInterrupted: true, isCertain: true })],
        [
            /^Finished in [^(]+\(files took .* to load\)$/,
            (_, log) => Object.assign(log.run(), { isTimed: true, isCertain: true }),
        ],
        [
            /^(\d+) examples?, (\d+ failures?(?:, \d+ pending)?(?:, \d+ errors? occurred outside of examples)?)$/,
            ([total, text], log) => {
                const run = log.run();
                if (run.isCertain && !run.isTimed)
                    return;
                const count = countsIn(text);
                const errors = count('error occurred', 'errors occurred');
                // parallel_tests also prints a sum without a time, after each process's own summary.
                Object.assign(run, { isDoubtful: !run.isTimed, isBroken: errors > 0 });
                const failed = count('failure', 'failures') + errors;
                // An example that ends the process is counted as passed, but gets no mark.
                const hasExited = failed === 0 && run.isTimed && run.hasLineOfMarks && run.marks === Number(total) - 1;
                run.isInterrupted ||= hasExited;
                log.finish((0,reading/* fromTotal */.hW)(Number(total) + errors, failed, count('pending'), Number(hasExited)));
            },
        ],
        [
            /^rspec '?([^\s:[]+)(?::(\d+)|\[[\d:,]+\])'? # (.*)/,
            ([file, line, name], { latest }) => latest?.counts?.failed && latest.cases.add({ name, file, line: Number(line), status: 'failed' }),
        ],
    ],
};

;// CONCATENATED MODULE: ./build/runs/log/formats/sbt.js



const COUNT = /(?<word>[A-Za-z]+) (?<count>\d+)/g;
function add(log, counts, sign = 1) {
    const { sum } = Object.assign(log.run(), { isCertain: true });
    for (const status of ['passed', 'failed', 'skipped'])
        sum[status] += sign * counts[status];
}
function sbt_countsOf(text) {
    const count = countsIn(text, COUNT);
    return {
        passed: count('passed', 'succeeded'),
        failed: count('failed', 'errors'),
        skipped: count('skipped', 'ignored', 'canceled', 'pending'),
    };
}
/** sbt, which prints a summary for each project and ends each command with its time. */
const sbt = {
    runner: 'sbt',
    state: () => ({ sum: { passed: 0, failed: 0, skipped: 0 }, scalaTest: null }),
    rules: [
        [
            /^\[info\] (?:([\w.]+(?:Spec|Suite|Tests?)):?$|Test ([\w.$]+)[.#]\w+.* started$)/,
            ([suite, type], log) => {
                log.run().scalaTest = null;
                log.name(suite || type);
            },
        ],
        [
            /^\[info\] Tests: (succeeded \d+, failed \d+.*)/,
            ([text], log) => {
                log.run().scalaTest = sbt_countsOf(text);
                add(log, sbt_countsOf(text));
            },
        ],
        [
            /^\[(?:info|error)\] (?:Passed|Failed|Error): Total \d+, (Failed \d+, Errors \d+.*)/,
            ([text], log) => {
                const [run, counts] = [log.run(), sbt_countsOf(text)];
                if (run.scalaTest && (0,case_list/* sizeOf */.$d)(counts) >= (0,case_list/* sizeOf */.$d)(run.scalaTest))
                    add(log, run.scalaTest, -1);
                run.scalaTest = null;
                add(log, counts);
            },
        ],
        [
            /^\[error\] \(.*(?:compile|compileIncremental)\) Compilation failed$/,
            (_, log) => Object.assign(log.finish(reading/* NO_COUNTS */.lZ), { isBroken: true }),
        ],
    ],
    whileOpen: [
        [
            /^\[info\] Suites: completed \d+, aborted [1-9]|TestsFailedException/,
            (_, log) => Object.assign(log.run(), { isBroken: true }),
        ],
        [/^\[error\] \t([\w.$]+)$/, ([suite], log) => log.run().cases.put({ name: suite, suite, status: 'failed' })],
        [
            /^\[(success|error)\] (?:Total|elapsed) time: /,
            ([word], log) => {
                const run = log.run();
                run.isInterrupted = word === 'error' && run.sum.failed === 0 && !run.isBroken;
                log.finish(run.sum);
            },
        ],
        // Only ScalaTest's verdict stands between the two summaries of one project.
        [
            /^\[info\] (?!All tests passed|\*\*\* |No tests were executed)/,
            (_, log) => Object.assign(log.run(), { scalaTest: null }),
        ],
    ],
};

;// CONCATENATED MODULE: ./build/runs/log/formats/tap.js


const tap_INDENT = 4;
const DIRECTIVE = /(?:^| )# *(skip|todo)/i;
function isComplete(run) {
    return run.planned !== null && run.points >= run.planned;
}
/** node:test counts a test with subtests but not a suite, which only its own summary tells apart. */
function tap_countsOf({ summary, tally }) {
    if (!summary.has('duration_ms'))
        return tally;
    return { passed: summary.get('pass') ?? 0, failed: summary.get('fail') ?? 0, skipped: summary.get('skipped') ?? 0 };
}
function tap_finish(log, run) {
    const counts = tap_countsOf(run);
    if (run.summary.has('duration_ms'))
        run.runner = 'node:test';
    run.isBroken ||= (run.hasFailedPoint && counts.failed === 0) || Boolean(run.summary.get('cancelled'));
    listParents(run, run.summary.get('suites') ?? 0);
    log.finish(counts);
}
/** A complete run stays open for the comments and subtests that may follow, until another one begins. */
function nextRun(log) {
    if (log.open && isComplete(log.open))
        tap_finish(log, log.open);
    return log.run();
}
function readPoint(log, indent, isOk, number, text) {
    if (log.open?.yaml != null && indent.length >= log.open.yaml.length)
        return;
    const depth = Math.ceil(indent.length / tap_INDENT);
    const run = depth === 0 && number === '1' ? nextRun(log) : log.run();
    if (depth === 0 && number !== '') {
        // A point out of order was printed by a test. mocha gives a failed hook the number of the next test.
        const isInOrder = Number(number) === run.lastNumber + 1 || (Number(number) === run.lastNumber && run.hasFailedPoint);
        // node:test gives a file that failed as a whole its number among the files, but announces it like any test.
        if (!isInOrder && run.titles[0] !== text)
            return;
        run.lastNumber = isInOrder ? Number(number) : run.lastNumber + 1;
    }
    const directive = DIRECTIVE.exec(text);
    const isTodo = directive?.[1]?.toLowerCase() === 'todo';
    const status = directive ? 'skipped' : isOk ? 'passed' : 'failed';
    const name = text
        .slice(0, directive?.index)
        .replace(/ # time=.*| in \d+ms$/, '')
        .replaceAll('\\#', '#');
    // vitest and node-tap put the subtests after their parent, between braces.
    const hasSubtests = (run.previousDepth > depth && !run.hasBraces) || text.endsWith(' {');
    run.yaml = null;
    run.previousDepth = depth;
    run.hasBraces ||= text.endsWith(' {');
    run.isCertain ||= run.planned !== null || (number === '2' && depth === 0);
    if (depth === 0)
        run.points += 1;
    if (depth === 0 && status === 'failed')
        run.hasFailedPoint = true;
    if (isTodo)
        run.uncounted += 1;
    else if (!hasSubtests)
        run.tally[status] += 1;
    const test = { name, suite: run.titles.slice(0, depth).join(' > '), status };
    run.isAtParent = hasSubtests;
    if (hasSubtests)
        addParent(run, test);
    else
        run.cases.add(test);
}
/** The Test Anything Protocol, as node:test, bats, mocha, tape and others write it. */
const tap = {
    runner: 'tap',
    quotesOutput: true,
    state: () => ({
        parents: [],
        isAtParent: false,
        planned: null,
        points: 0,
        lastNumber: 0,
        tally: { passed: 0, failed: 0, skipped: 0 },
        hasFailedPoint: false,
        previousDepth: 0,
        hasBraces: false,
        titles: [],
        yaml: null,
        summary: new Map(),
    }),
    rules: [
        [/^TAP version \d+$/, (_, log) => nextRun(log) && log.begin()],
        [
            /^1\.\.(\d+)(?: *#.*)?$/,
            ([planned], log) => {
                const run = nextRun(log);
                // mocha's plan comes last, and includes the tests that a failed hook kept from running.
                run.omitsTests = run.hasFailedPoint && run.points < Number(planned);
                Object.assign(run, { planned: run.omitsTests ? run.points : Number(planned), isCertain: true, yaml: null });
            },
        ],
        [
            /^( *)(not )?ok(?: (\d+)(?: -)?(?: |$)| - |$)(.*)/,
            ([indent, not, number, text], log) => {
                if (number !== '' || log.open?.isCertain)
                    readPoint(log, indent, not === '', number, text);
            },
        ],
        [
            /^(?:Bail out!( SIG(?:INT|TERM)\b)?|(# bats warning: Executed \d+ instead))/,
            ([signal, shortfall], log) => {
                if (log.open === null)
                    return;
                // Only a failure explains the tests that bats did not run; else it was stopped.
                const isStopped = signal !== '' || (shortfall !== '' && !log.open.hasFailedPoint);
                tap_finish(log, Object.assign(log.open, isStopped ? { isInterrupted: true } : { isBroken: true }));
            },
        ],
    ],
    whileOpen: [
        [/^# Received SIGINT, aborting/, (_, log) => Object.assign(log.run(), { isInterrupted: true })],
        // deno's only word of a file that did not load, or of a test marked "only".
        [/^error: Test failed/, (_, log) => Object.assign(log.run(), { isBroken: log.run().tally.failed === 0 })],
        [/^( +)---$/, ([indent], log) => Object.assign(log.run(), { yaml: log.run().yaml ?? indent })],
        [/^( +)\.\.\.$/, ([indent], log) => log.run().yaml === indent && Object.assign(log.run(), { yaml: null })],
        [/^( {0,80})# Subtest: (.*)/, ([indent, title], log) => log.run().titles.splice(indent.length / tap_INDENT, 20, title)],
        [
            /^ +location: '(.+):(\d+):\d+'$/,
            ([file, line], log) => {
                const { cases, isAtParent } = log.run();
                const test = cases.kept.at(-1);
                if (test && test.status !== 'passed' && !isAtParent)
                    Object.assign(test, { file: (0,case_list/* detached */.ht)(file), line: Number(line) });
            },
        ],
        [
            /^# (suites|pass|fail|cancelled|skipped|duration_ms) +([\d.]+)$/,
            ([word, number], log) => {
                const run = log.run();
                if (!isComplete(run))
                    return;
                run.summary.set(word, Number(number));
                if (word === 'duration_ms')
                    tap_finish(log, run);
            },
        ],
    ],
    atEnd(log, run) {
        if (isComplete(run))
            tap_finish(log, run);
    },
};

;// CONCATENATED MODULE: ./build/runs/log/formats/unittest.js


const unittest_STATUSES = { ok: 'passed', FAIL: 'failed', ERROR: 'failed' };
const unittest_RESULT = '(ok|FAIL|ERROR|skipped .*|SKIP(?:: .*)?|expected failure|unexpected success)';
/** Python 3.11 repeats the test's name after its class. */
function testOf(name, where) {
    return { name, suite: where.endsWith(`.${name}`) ? where.slice(0, -name.length - 1) : where };
}
const unittest = {
    runner: 'unittest',
    state: () => ({ total: null, isBelowRule: false, sawFailure: false, dots: 0, awaited: null }),
    rules: [
        [
            new RegExp(String.raw `^(\w+) \(([\w.]+)\)(?:$| \.\.\.(?: ${unittest_RESULT}$)?)`),
            ([name, where, result], log) => {
                const run = Object.assign(log.run(), { awaited: result ? null : testOf(name, where) });
                if (!result)
                    return;
                run.isCertain = true;
                run.cases.put({ ...testOf(name, where), status: unittest_STATUSES[result] ?? 'skipped' });
            },
        ],
        [
            /^(?:FAIL|ERROR|UNEXPECTED SUCCESS): ([\w.]+) \(([A-Za-z_][\w.]*)\)(?= |$)/,
            ([name, where], log) => {
                const run = Object.assign(log.run(), { sawFailure: true, isCertain: true, total: null });
                run.cases.put({ ...testOf(name, where), status: 'failed' });
            },
        ],
        [/^([.x]*s[.sx]*)$/, ([marks], log) => Object.assign(log.run(), { dots: marks.split('.').length - 1 })],
        [/^-{70}$/, (_, log) => Object.assign(log.run(), { isBelowRule: true })],
        [
            /^Ran (\d+) tests? in [\d.]+s$/,
            ([total], log) => {
                const run = Object.assign(log.run(), { total: Number(total), isCertain: true });
                run.isDoubtful = !run.isBelowRule;
            },
        ],
    ],
    whileOpen: [
        [
            /^(OK|FAILED|NO TESTS RAN)(?: \((.*)\))?$/,
            ([verdict, text], log) => {
                const run = log.run();
                if (run.total === null || (run.sawFailure && verdict !== 'FAILED'))
                    return;
                const count = labelledCountsIn(text);
                run.isBroken = verdict === 'FAILED';
                run.isDoubtful ||= run.isBroken && !run.sawFailure;
                run.uncounted = count('expected failures', 'unexpected successes');
                const counts = (0,reading/* fromTotal */.hW)(run.total, count('failures', 'errors'), count('skipped', 'skip'), run.uncounted);
                // A class or a subtest that is skipped is among the skips, but not among the tests that ran.
                const shown = Math.min(run.total, run.dots || run.cases.tally.passed);
                if (!run.isBroken && shown > (counts.passed ?? 0))
                    counts.passed = shown;
                log.finish(counts);
            },
        ],
        [
            new RegExp(String.raw `(?:^| \.\.\. )${unittest_RESULT}$`),
            ([result], log) => {
                const run = log.run();
                if (run.awaited !== null)
                    run.cases.put({ ...run.awaited, status: unittest_STATUSES[result] ?? 'skipped' });
                run.awaited = null;
            },
        ],
        [/./, (_, log) => Object.assign(log.run(), { isBelowRule: false })],
    ],
};

;// CONCATENATED MODULE: ./build/runs/log/formats/vitest.js


const vitest_MARKS = { '✓': 'passed', '×': 'failed' };
/** A project's name may stand before the file, between bars or as a coloured label. */
const FILE = String.raw `(?:\|[^|]{1,80}\| | [^\s>]{1,80}(?: \(\w+\))?  )?([^\s:]+\.\w+)(?::\d+(?::\d+)?)?`;
function withoutNotes(title) {
    return withoutDuration(title.replace(/(?: \((?:retry|repeat) x\d+\)| \d{1,6} MB heap used){1,3}$/, ''));
}
function vitest_finish(log, run) {
    const { tests } = run;
    run.tests = null;
    if (tests === null || (run.sawFailure && !run.hasFailedFile && !run.isBroken))
        return;
    if (run.hasHeader && run.hasFailedFile && !run.sawFailure)
        return;
    const reported = (tests.passed ?? 0) + (tests.failed ?? 0) + (tests.skipped ?? 0) + run.uncounted;
    run.isBroken ||= run.hasFailedFile && tests.failed === 0;
    run.isInterrupted = reported < run.total && !run.hasFailedFile && !run.isBroken;
    run.omitsTests = reported < run.total;
    run.isDoubtful = !run.sawFailure && run.units.size < Math.max(run.files, 1);
    log.finish(tests);
}
const vitest = {
    runner: 'vitest',
    state: () => ({ hasHeader: false, sawFailure: false, hasFailedFile: false, files: 0, tests: null, total: 0 }),
    rules: [
        [/^ ?(?:RUN|DEV) {2}v\d+\.\d+/, (_, log) => Object.assign(log.begin(), { hasHeader: true })],
        [new RegExp(String.raw `^ ([✓❯↓×]) ${FILE} +\(\d+ tests?`), ([, file], log) => log.name(file)],
        [
            new RegExp(`^ ([✓×↓□]) ${FILE} > (.+)`),
            ([mark, file, path], log) => {
                log.name(file);
                const test = { ...splitPath(withoutNotes(path), ' > '), file, status: vitest_MARKS[mark] ?? 'skipped' };
                log.run().cases.add(test);
            },
        ],
        [
            /^⎯+ (Failed Tests|Failed Suites|Unhandled Errors?|Startup Error)/,
            ([title], log) => {
                const run = Object.assign(log.run(), { sawFailure: true, isCertain: true });
                run.isBroken ||= title !== 'Failed Tests';
                if (title === 'Startup Error')
                    log.finish({ passed: null, failed: null, skipped: null });
            },
        ],
        [
            /^ *Test Files {2}(.*)/,
            ([text], log) => {
                const count = countsIn(text);
                Object.assign(log.run(), { hasFailedFile: count('failed') > 0, files: count('passed'), isCertain: true });
            },
        ],
        [
            /^ *Tests {2}(?:no tests|(\d+ [a-z][a-z\d |]*) \((\d+)\))$/,
            ([text, total], log) => {
                const count = countsIn(text);
                const tests = { passed: count('passed'), failed: count('failed'), skipped: count('skipped') };
                const run = Object.assign(log.run(), {
                    tests,
                    total: Number(total),
                    uncounted: count('todo', 'expected fail'),
                });
                run.hasFailedFile ||= tests.failed > 0;
            },
        ],
        [/^No test files found, exiting with code \d/, (_, log) => log.finish(reading/* NO_TESTS */.q0)],
    ],
    whileOpen: [
        [
            new RegExp(`^ FAIL {2}${FILE} > (.+)`),
            ([file, path], log) => {
                const { cases } = log.run();
                // The verbose reporter has listed it already.
                if (cases.tally.passed > 0 && cases.tally.failed > 0)
                    return;
                cases.put({ ...splitPath(path, ' > '), file, status: 'failed' });
            },
        ],
        [/^ *(?:Type )?Errors {2}\d+ (?:errors?|failed)/, (_, log) => Object.assign(log.run(), { isBroken: true })],
        [/^ *Duration {2}\d/, (_, log) => vitest_finish(log, log.run())],
    ],
    // The "Tests" line may be all that someone kept of the output.
    atEnd(log, run) {
        if (!run.hasHeader || run.sawFailure || run.units.size === run.files)
            vitest_finish(log, run);
    },
};

;// CONCATENATED MODULE: ./build/runs/log/formats/index.js


























/** Each format keeps a state of its own type, which the lane creates for it and never looks into. */
const FORMATS = [
    ant,
    bats,
    bun,
    cargo,
    ctest,
    dartEvents,
    deno,
    dotnet,
    go,
    goEvents,
    gradle,
    jest,
    junitConsole,
    maven,
    minitest,
    mocha,
    nextest,
    nodeTest,
    phpunit,
    playwright,
    pytest,
    rspec,
    sbt,
    tap,
    unittest,
    vitest,
];

// EXTERNAL MODULE: ./build/runs/retries.js
var retries = __webpack_require__(6064);
// EXTERNAL MODULE: ./build/runs/totals.js
var runs_totals = __webpack_require__(2703);
;// CONCATENATED MODULE: ./build/runs/log/settle.js




function hasFailed({ counts, isBroken }) {
    return counts !== null && (isBroken || Boolean(counts.failed));
}
/**
 * What ends between another runner's header and summary was printed by a test. Two commands that ran side by side
 * look the same, so a failure inside a passing run is set aside only if the outer runner is known to quote output.
 */
function withoutQuoted(runs) {
    const outers = runs.filter(({ hasHeader, draft }) => hasHeader && draft.counts !== null);
    const quoted = new Set();
    let next = 0;
    let outer;
    for (const run of runs.toSorted((one, other) => one.to - other.to)) {
        for (let begun = outers[next]; begun && begun.from < run.to; begun = outers[next]) {
            if (outer === undefined || begun.to > outer.to)
                outer = begun;
            next += 1;
        }
        if (outer === undefined || outer.to <= run.to)
            continue;
        const isUnclear = hasFailed(run.draft) && !run.draft.isDoubtful && !hasFailed(outer.draft);
        if (isUnclear && !outer.format.quotesOutput)
            Object.assign(run.draft, { counts: reading/* NO_COUNTS */.lZ, isInterrupted: true });
        else
            quoted.add(run);
    }
    return runs.filter((run) => !quoted.has(run));
}
function withoutDoubtful(runs) {
    const sure = new Set(runs.filter(({ draft }) => !draft.isDoubtful).map(({ format }) => format));
    return runs.filter(({ draft, format, hasHeader }) => hasHeader || !draft.isDoubtful || !sure.has(format));
}
function withoutSummedUp(runs) {
    const sums = new Map(runs.filter(({ draft }) => draft.standsForEarlier).map(({ format, from }) => [format, from]));
    return runs.filter(({ format, from }) => from >= (sums.get(format) ?? 0));
}
function read(draft) {
    const { counts, units, otherCounts, countCaveat } = draft;
    return {
        ...(0,reading/* parsedRun */.Fm)('log', { ...draft, counts: counts ?? undefined, isCutOff: counts === null }),
        ...(units.size > 0 ? { units: [...units] } : {}),
        ...(otherCounts.length > 0 ? { otherCounts } : {}),
        ...(countCaveat === null ? {} : { countCaveat }),
    };
}
function whole(parts) {
    const [first] = parts;
    if (first === undefined || parts.length === 1)
        return [...parts];
    const totals = (0,runs_totals/* sumTotals */.L_)(parts);
    const ways = parts.reduce((most, part) => Math.max(most, part.otherCounts?.length ?? 0), 0);
    const recounts = Array.from({ length: ways }, (_, way) => parts.reduce((sum, part) => sum + (part.otherCounts?.[way] ?? part.passed ?? 0), 0));
    const countCaveat = parts.find((part) => part.countCaveat)?.countCaveat;
    return [
        {
            ...first,
            ...totals,
            cases: parts.flatMap((part) => part.cases),
            listsEveryTest: parts.some((part) => part.listsEveryTest) &&
                parts.every((part) => part.listsEveryTest || (part.outcome === 'empty' && (0,case_list/* sizeOf */.$d)(part) === 0)),
            units: parts.flatMap((part) => part.units ?? []),
            // People quote the summary of the one package that they changed.
            otherCounts: [...new Set([...recounts, ...parts.flatMap((part) => part.passed || [])])],
            ...(countCaveat ? { countCaveat } : {}),
        },
    ];
}
/** Decides which of the runs that a lane seemed to hold are real, and joins those that belong together. */
function settle(runs) {
    const groups = [];
    const latest = new Map();
    for (const { format, draft } of withoutSummedUp(withoutDoubtful(withoutQuoted(runs)))) {
        const reading = read(draft);
        const group = latest.get(format);
        const previous = group?.parts.at(-1);
        const both = previous && draft.isRetry && (0,retries/* retried */.s)(previous, reading, 'failed');
        if (group && both) {
            group.parts.splice(-1, 1, both);
        }
        else if (group && format.comesInParts && ![...draft.units].some((unit) => group.units.has(unit))) {
            group.parts.push(reading);
            for (const unit of draft.units)
                group.units.add(unit);
        }
        else {
            const parts = [reading];
            groups.push(parts);
            latest.set(format, { parts, units: new Set(draft.units) });
        }
    }
    return groups.flatMap(whole);
}

;// CONCATENATED MODULE: ./build/runs/log/lane.js





function anyOf(rules) {
    return new RegExp(`^(?:${rules.map(([pattern]) => pattern.source.slice(1)).join('|')})`);
}
// Most lines of a log are no runner's, and one test sets them aside.
const SIGNS = FORMATS.map((format) => ({ format, sign: anyOf(format.rules) }));
const ANY_SIGN = anyOf(FORMATS.flatMap(({ rules }) => rules));
function isRunnerLine(line) {
    return ANY_SIGN.test(line);
}
function applyFirst(rules, line, log) {
    for (const [pattern, read] of rules) {
        const match = pattern.exec(line);
        if (match === null)
            continue;
        const [, first = '', second = '', third = '', fourth = '', fifth = '', sixth = ''] = match;
        read([first, second, third, fourth, fifth, sixth], log);
        return;
    }
}
function newDraft(format, input) {
    return {
        runner: format.runner,
        cases: (0,case_list/* caseList */.RY)(input.allowance),
        counts: null,
        isCertain: false,
        isDoubtful: false,
        isBroken: false,
        isInterrupted: false,
        omitsTests: false,
        isRetry: false,
        standsForEarlier: false,
        uncounted: 0,
        otherCounts: [],
        countCaveat: null,
        units: new Set(),
        ...format.state(),
    };
}
function openLane(input) {
    const tracks = new Map();
    const runs = new Set();
    let lineNumber = 0;
    function openTrack(format) {
        let latest = null;
        const opened = () => (latest?.draft.counts === null ? latest : null);
        function forget() {
            const open = opened();
            if (open === null || open.draft.isCertain)
                return;
            open.draft.cases.release();
            runs.delete(open);
            latest = null;
        }
        /** Under a header, a doubtful summary that more output follows was not the end. */
        function resumed() {
            if (latest?.hasHeader && latest.draft.isDoubtful)
                latest.draft.counts = null;
            return opened();
        }
        function start(hasHeader) {
            if (track.open)
                format.atEnd?.(track, track.open);
            forget();
            latest = { format, draft: newDraft(format, input), hasHeader, from: lineNumber, to: lineNumber };
            latest.draft.isCertain = hasHeader;
            (0,limits/* refuseManyRuns */.wh)(runs.add(latest).size, input.source);
            return latest;
        }
        const track = {
            get open() {
                return opened()?.draft ?? null;
            },
            get latest() {
                return latest?.draft ?? null;
            },
            run: () => (resumed() ?? start(false)).draft,
            begin: () => start(true).draft,
            finish(counts) {
                const placed = resumed() ?? start(false);
                placed.draft.counts = { ...counts };
                placed.to = lineNumber;
                if (!placed.draft.isDoubtful)
                    for (const other of tracks.values())
                        other.forget();
                return placed.draft;
            },
            name(unit) {
                const { units } = track.run();
                if (units.size < limits/* MAX_CASES */.fG && !units.has(unit))
                    units.add((0,case_list/* detached */.ht)(unit));
            },
            forget,
            isBusy: () => opened()?.hasHeader === true,
        };
        tracks.set(format, track);
        return track;
    }
    return {
        read(line) {
            lineNumber += 1;
            const hasSign = isRunnerLine(line);
            for (const { format, sign } of SIGNS) {
                const track = tracks.get(format);
                if (hasSign && sign.test(line))
                    applyFirst(format.rules, line, track ?? openTrack(format));
                else if (format.whileOpen && track?.open)
                    applyFirst(format.whileOpen, line, track);
            }
        },
        isBusy: () => [...tracks.values()].some((track) => track.isBusy()),
        end() {
            for (const [format, track] of tracks)
                if (track.open)
                    format.atEnd?.(track, track.open);
            const listing = [...runs].find(({ draft }) => draft.cases.kept.length > 1);
            for (const track of tracks.values())
                track.forget();
            if (runs.size > 0 || listing === undefined)
                return settle([...runs]);
            return [(0,reading/* parsedRun */.Fm)('log', { runner: reading/* UNKNOWN_RUNNER */.EP, cases: listing.draft.cases, isCutOff: true })];
        },
    };
}

;// CONCATENATED MODULE: ./build/runs/log/prefixes.js
/** What tools that run several programs at once put before each line of one of them. */
const PREFIXES = [
    // Turborepo: "web:test: ", "@shop/api:test:unit: "
    /^[@\w./-]{1,100}[:#][\w:-]{1,60}:(?: |$)/,
    // pnpm and bun: "packages/api test: "
    /^[@\w./-]{1,100} (?:test|e2e|coverage|ci|check|spec|unit)[\w:-]{0,40}:(?: |$)/,
    // Lerna and Nx with a scoped name: "@shop/api: "
    /^@[\w.-]{1,60}\/[\w.-]{1,60}:(?: |$)/,
    // concurrently, npm-run-all and Yarn: "[0] ", "[test:unit ] ", "➤ YN0000: [api]: ". Not log levels, Ant's tasks or xdist's workers.
    /^(?:➤ YN0000: )?\[(?!INFO|WARN|ERROR|DEBUG|info\]|warn\]|error\]|junit|gw\d)[@\w][@\w./: -]{0,60}\]:?(?: |$)/,
    // Docker Compose: "tests-1  | "
    /^[a-z][\w.-]{0,60}[-_]\d{1,3} {1,40}\|(?: |$)/,
    // Rush, and Lerna with a plain name, are known by the banner of the script: "api: > api@1.0.0 test"
    /^[a-z][\w.-]{0,60}: (?=[>$] )/,
];
/** Docker's builder numbers the step and times each line: "#12 3.456 ". */
const BUILD_STEP = /^(#\d{1,4}) \d{1,6}\.\d{1,3}(?: |$)/;
const PLAIN_NAME = /^([a-z][\w.-]{0,60}:)(?: |$)/;
const ANY_PREFIX = new RegExp(PREFIXES.map(({ source }) => source).join('|'));
function splitPrefix(line, isKnown) {
    const step = BUILD_STEP.exec(line);
    if (step?.[1])
        return { prefix: step[1], rest: line.slice(step[0].length), isBanner: false };
    const plain = PLAIN_NAME.exec(line);
    const found = plain?.[1] && isKnown(plain[1]) ? plain : ANY_PREFIX.exec(line);
    if (found === null)
        return null;
    const rest = line.slice(found[0].length);
    return { prefix: found[0].trimEnd(), rest, isBanner: /^[>$] /.test(rest) };
}

;// CONCATENATED MODULE: ./build/runs/log/step.js





/** Signs that a build tool left tests out, because it had their result or took them to be unaffected. */
const LEFT_OUT = new RegExp([
    /cache hit, suppressing logs|cache hit \(outputs already on disk\), suppressing/,
    /Nx read the output from the cache|\[existing outputs match the cache/,
    /^ ?NX {1,3}(?:Affected criteria|No tasks were run)/,
    /^Ran all test suites related to changed files|^testmon: /,
]
    .map(({ source }) => source)
    .join('|'));
const LEFT_OUT_CAVEAT = 'Part of the suite was cached or left out as unaffected, and its tests are not counted.';
/** Sorts the lines of programs that ran side by side into a lane for each. */
function openStep(input) {
    const plain = openLane(input);
    const lanes = new Map();
    const isKnown = (prefix) => lanes.has(prefix);
    let isPartial = false;
    return {
        read(line) {
            isPartial ||= LEFT_OUT.test(line);
            const prefixed = splitPrefix(line, isKnown);
            if (prefixed === null || (!isKnown(prefixed.prefix) && isRunnerLine(line)))
                return plain.read(line);
            const { prefix, rest, isBanner } = prefixed;
            // In the middle of a run, a label on a line is a test's own.
            if (!isKnown(prefix) && (isBanner || isRunnerLine(rest)) && !plain.isBusy()) {
                (0,limits/* refuseManyRuns */.wh)(lanes.set((0,case_list/* detached */.ht)(prefix), openLane(input)).size, input.source);
            }
            const lane = lanes.get(prefix);
            return lane ? lane.read(rest) : plain.read(line);
        },
        end() {
            const all = [plain, ...lanes.values()].flatMap((lane) => lane.end());
            const known = all.filter(({ runner }) => runner !== reading/* UNKNOWN_RUNNER */.EP);
            const readings = known.length > 0 ? known : all;
            return isPartial ? readings.map((reading) => ({ ...reading, countCaveat: LEFT_OUT_CAVEAT })) : readings;
        },
    };
}

;// CONCATENATED MODULE: ./build/runs/log/actions.js






const STEP_HEADER = /^##\[group\]Run (.*)/;
const STEP_FAILED = /^##\[error\]Process completed with exit code (-?\d+)/;
const STEP_STOPPED = /^##\[error\]The (?:operation was canceled|action .*has timed out|runner has received a shutdown)/;
const JOB_ENDING = /^(?:Post job cleanup\.|Cleaning up orphan processes)$/;
const AFTER_SCRIPT = /^(?:shell: |with:$|env:$|##\[endgroup\])/;
/** An action such as a retry or a virtual display is given the command to run. */
const WRAPPED_COMMAND = /^ {2}(?:command|run): (.+)/;
const MAX_SCRIPT_LENGTH = 4000;
const MAX_CALLS = 20;
const SHORTEST_ECHO = 12;
/** A report that a test merely printed must not count, so one beside console output has to agree with it. */
function agreeing(reports, runs) {
    const shown = new Set(runs.map(({ passed, failed }) => `${passed} ${failed}`));
    return reports.filter(({ passed, failed }) => shown.has(`${passed} ${failed}`));
}
/**
 * Parts a GitHub Actions job log into its steps. A step's header repeats its script and environment, which may hold
 * the very report that is being checked, so nothing in it is output. Any other log is one step.
 */
function openSteps(input) {
    const readings = [];
    let step = openStep(input);
    let reports = [];
    /** Null before the first step. */
    let execution = null;
    let place = 'output';
    /** A program can open a group that is titled like a step, so the next line decides. */
    let title = null;
    function closeStep() {
        const found = step.end();
        const runs = found.filter(({ runner }) => runner !== reading/* UNKNOWN_RUNNER */.EP);
        const printed = runs.length > 0 ? agreeing(reports, runs) : reports;
        reports = [];
        if (execution === null) {
            readings.push(...(runs.length + printed.length > 0 ? [...runs, ...printed] : found));
            return;
        }
        const command = (0,case_list/* detached */.ht)(execution.command);
        const ruled = (0,rule.applyRule)([...runs, ...printed], { ...execution, calls: input.calls });
        readings.push(...ruled.map((run) => ({ ...run, command })));
        (0,limits/* refuseManyRuns */.wh)(readings.length, input.source);
    }
    /** Actions gives an exit code only for a script that failed, so one that is followed by more has succeeded. */
    function noteEnd() {
        if (execution?.exit === 'unknown' && execution.shellOptions !== undefined)
            execution.exit = 0;
    }
    function beginStep(command, line) {
        noteEnd();
        closeStep();
        step = openStep(input);
        input.calls = [];
        execution = {
            command: AFTER_SCRIPT.test(line) ? command : '',
            exit: 'unknown',
            isRetried: /retry.*@/i.test(command),
        };
        place = 'script';
    }
    function readHeader(line, own) {
        if (line.startsWith('shell: '))
            own.shellOptions = line.slice('shell: '.length);
        if (line.startsWith('##[endgroup]'))
            place = 'output';
        else if (AFTER_SCRIPT.test(line))
            place = 'environment';
        else if (place === 'environment')
            own.command = WRAPPED_COMMAND.exec(line)?.[1] ?? own.command;
        else if (own.command.length < MAX_SCRIPT_LENGTH)
            own.command += `${own.command && '\n'}${line}`;
    }
    function readOutput(line) {
        const script = execution?.command ?? '';
        if (line.length >= SHORTEST_ECHO && script.length > line.length && script.includes(line))
            return;
        if (JOB_ENDING.test(line))
            noteEnd();
        const call = input.calls.length < MAX_CALLS ? (0,test_programs/* echoedCall */.x_)(line) : null;
        if (call !== null)
            input.calls.push((0,case_list/* detached */.ht)(call));
        step.read(line);
    }
    return {
        read(line) {
            if (title !== null && (line.trim() === title || AFTER_SCRIPT.test(line)))
                beginStep(title, line);
            title = null;
            if (execution !== null && place !== 'output')
                return readHeader(line, execution);
            if (!line.startsWith('##['))
                return readOutput(line);
            title = STEP_HEADER.exec(line)?.[1]?.trim() ?? null;
            const exit = STEP_STOPPED.test(line) ? 'stopped' : Number(STEP_FAILED.exec(line)?.[1] ?? 0);
            if (execution !== null && exit !== 0)
                execution.exit = exit;
            // Problem matchers and folding put these before lines that runners print.
            else if (title === null)
                step.read(line.replace(/^##\[(?:group|error|warning|notice)\]/, ''));
        },
        isInOutput: () => place === 'output',
        addReport: (report) => (0,limits/* refuseManyRuns */.wh)(reports.push(report), input.source),
        end() {
            closeStep();
            return readings;
        },
    };
}

;// CONCATENATED MODULE: ./build/runs/log/clean-line.js
// biome-ignore-all lint/suspicious/noControlCharactersInRegex: terminal escapes are made of control characters.
const ESCAPE_SEQUENCE = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\)|[()][0-B]|[=>78])/g;
/** `gh run view --log` writes the escape character as these two. */
const SPELLED_ESCAPE = /\^\[(?=\[[\d;?]*[A-Za-z]|\(B|\]8;)/g;
/** A carriage return, or a move to the first column: what follows is written over what came before. */
const OVERWRITE = /\r|\x1b\[[01]?G/;
/** The time that Actions or Jenkins puts on each line. */
const STAMP = /^\uFEFF?\[?\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?Z\]?(?: |$)/;
/** The job and the step, which `gh run view --log` puts before that. */
const COLUMNS = /^[^\t]+\t[^\t]+\t(?=\uFEFF?\d{4}-\d\d-\d\dT)/;
/** A line as a terminal would show it, without its time stamp. */
function cleanLine(raw) {
    const line = (raw.includes('\t') ? raw.replace(COLUMNS, '') : raw).replace(STAMP, '').replace(SPELLED_ESCAPE, '\x1b');
    if (!/[\x1b\r\uFEFF]/.test(line))
        return line.trimEnd();
    const layers = line.split(OVERWRITE).map((layer) => layer
        .replace(ESCAPE_SEQUENCE, '')
        .replace(/^\uFEFF/, '')
        .trimEnd());
    return layers.findLast((layer) => layer !== '') ?? '';
}

;// CONCATENATED MODULE: ./build/runs/log/epilogue.js
/** deno's report leaves out a file that did not load and the use of "only". Its last words, after the report, do not. */
function readEpilogue(report, line) {
    if (report.runner !== 'deno' || report.outcome === 'failed' || !line.startsWith('error: Test failed'))
        return;
    Object.assign(report, { outcome: 'failed', listsEveryTest: false });
}

;// CONCATENATED MODULE: ./build/runs/log/index.js






function openDocument(line, input) {
    if (line.startsWith('<'))
        return (0,xml.openXml)(line, input);
    return line.startsWith('{') ? (0,json.openJson)(line, input) : null;
}
/** Reads console output, and XML or JSON reports that were written into it. `before` is the report that it follows. */
function openLog(input, before) {
    const steps = openSteps(input);
    let document = null;
    let previous = '';
    /** The report that ended just before the line that is being read. */
    let ended = before;
    /** The start of the line that is being read. */
    let pending = '';
    let isPastLimit = false;
    function closeDocument() {
        ended = document?.end() ?? null;
        if (ended)
            steps.addReport(ended);
        document = null;
    }
    function toDocument(text) {
        if (document !== null && document.write(text) !== null)
            closeDocument();
    }
    function readLine(raw, ending) {
        const line = cleanLine(raw);
        const opening = previous === '{' ? `{${line}` : line;
        previous = line;
        if (ended !== null && line !== '') {
            readEpilogue(ended, line);
            ended = null;
        }
        // Every line is also read as console output, in case a report that a test printed never ends.
        steps.read(line);
        if (!steps.isInOutput())
            return;
        const isInDocument = document !== null;
        document ??= openDocument(opening, input);
        toDocument((isInDocument ? line : opening) + ending);
    }
    function readPart(part, ending) {
        if (isPastLimit) {
            toDocument(part + ending);
        }
        else if (ending !== '' || pending.length + part.length > limits/* MAX_LINE_LENGTH */.l6) {
            const line = pending + part;
            isPastLimit = line.length > limits/* MAX_LINE_LENGTH */.l6;
            pending = '';
            readLine(line.slice(0, limits/* MAX_LINE_LENGTH */.l6), isPastLimit ? '' : ending);
            if (isPastLimit)
                toDocument(line.slice(limits/* MAX_LINE_LENGTH */.l6) + ending);
        }
        else {
            pending += part;
        }
        if (ending !== '')
            isPastLimit = false;
    }
    return {
        write(text) {
            const parts = text.split('\n');
            for (const [index, part] of parts.entries())
                readPart(part, index < parts.length - 1 ? '\n' : '');
        },
        end() {
            if (pending.trim() !== '')
                readLine(pending, '');
            closeDocument();
            return steps.end();
        },
    };
}


/***/ }),

/***/ 6064:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ retried),
/* harmony export */   v: () => (/* binding */ withoutRetries)
/* harmony export */ });
/* harmony import */ var _case_list_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6205);

function keyOf({ file, suite, name }) {
    return `${file}\n${suite}\n${name}`;
}
function failuresOf({ cases }) {
    return cases.filter(({ status }) => status === 'failed');
}
/** Whether each test that failed in `first` ran again. Where `second` names no passing tests, the command must tell. */
function ranAgain(first, second, retry) {
    const failures = failuresOf(first);
    if (second.listsEveryTest && failures.length > 0) {
        const ran = new Set(second.cases.filter(({ status }) => status !== 'skipped').map(keyOf));
        const isLoadFailure = first.passed === 0 && retry === 'same';
        return isLoadFailure || (failures.length >= (first.failed ?? 0) && failures.every((test) => ran.has(keyOf(test))));
    }
    if (retry === 'failed')
        return Boolean(first.failed) && (0,_case_list_js__WEBPACK_IMPORTED_MODULE_0__/* .sizeOf */ .$d)(second) >= (first.failed ?? 0);
    return retry === 'same' && second.outcome !== 'empty' && (0,_case_list_js__WEBPACK_IMPORTED_MODULE_0__/* .sizeOf */ .$d)(second) >= (0,_case_list_js__WEBPACK_IMPORTED_MODULE_0__/* .sizeOf */ .$d)(first);
}
/** Both tries as one run, in which each test has its later result. Null if `second` is no try of the same tests. */
function retried(first, second, retry) {
    if (first.outcome === 'incomplete')
        return retry === 'same' ? second : null;
    if (first.outcome !== 'failed')
        return null;
    if (second.outcome === 'incomplete' || !ranAgain(first, second, retry))
        return null;
    if ((0,_case_list_js__WEBPACK_IMPORTED_MODULE_0__/* .sizeOf */ .$d)(second) >= (0,_case_list_js__WEBPACK_IMPORTED_MODULE_0__/* .sizeOf */ .$d)(first))
        return second;
    const stillFailing = new Set(failuresOf(second).map(keyOf));
    const failed = second.failed ?? 0;
    return {
        ...first,
        outcome: second.outcome,
        passed: first.passed === null ? null : first.passed + Math.max(0, (first.failed ?? 0) - failed),
        failed,
        cases: first.cases.map((test) => test.status === 'failed' && !stillFailing.has(keyOf(test)) ? { ...test, status: 'passed', message: null } : test),
    };
}
/** Joins each run that did not pass with the next one in the same format, if that tried its tests again. */
function withoutRetries(runs, retry) {
    const joined = [];
    const latest = new Map();
    for (const run of runs) {
        const format = `${run.runner} ${run.medium}`;
        const place = latest.get(format) ?? -1;
        const earlier = joined[place];
        const both = earlier && retry && retried(earlier, run, retry);
        if (both)
            joined[place] = both;
        else
            latest.set(format, joined.push(run) - 1);
    }
    return joined;
}


/***/ }),

/***/ 5366:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   applyRule: () => (/* binding */ applyRule)
/* harmony export */ });
/* harmony import */ var _shell_test_programs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1844);
/* harmony import */ var _reading_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3314);
/* harmony import */ var _retries_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6064);
// The one rule for test evidence, whether it comes from a file, a command, a CI step or an agent's transcript.
//
// Tests pass only in a complete run in which they are seen to pass. They fail only if a test failed or could not load.
// All else is `incomplete` or `empty`. Only a script of the project's own that shows no tests is taken at its exit code.



/** A time limit, a shell that could not start the program, or a signal from outside, as when memory runs out. */
const NOT_ITS_OWN_END = new Set([124, 126, 127, 129, 130, 137, 141, 143, 9009]);
/** An illegal instruction, an abort, or a fault in arithmetic or memory. */
const CRASHES = new Set([132, 134, 135, 136, 139]);
const COMPILERS = new Set(['cargo', 'dotnet', 'gradle', 'maven', 'sbt']);
/** Their runners print a summary for each package, so that two calls read as one run. */
const COME_IN_PARTS = new Set(['go', 'rust', 'jvm', 'dotnet']);
function howItEnded(exit) {
    return exit === 'stopped' ? 'was stopped' : `ended with exit code ${exit}`;
}
/** A compiler says the same when a linter or a plain build started it. */
function isBuildFailure({ runner, outcome, passed, failed, cases }) {
    return COMPILERS.has(runner) && outcome === 'failed' && passed === null && failed === null && cases.length === 0;
}
/** Leaves out the failures that the line asks for, as `! pytest demo.py` does. */
function withoutIntended(runs, programs, exit) {
    const tests = programs.filter(({ runsTests }) => runsTests);
    const meant = tests.filter(({ isMeantToFail }) => isMeantToFail);
    if (meant.length === 0)
        return runs;
    if (meant.length === tests.length)
        return [];
    const othersPassed = exit === 0 && tests.every(({ isMeantToFail, setsExitCode }) => isMeantToFail || setsExitCode);
    const paths = meant.flatMap(({ operands }) => operands.map((operand) => operand.replace(/::.*/, '')));
    const isIntended = ({ cases }) => {
        const failures = cases.filter(({ status }) => status === 'failed');
        return failures.length > 0 && failures.every(({ file }) => paths.some((path) => file?.includes(path)));
    };
    return runs.filter((run) => run.outcome !== 'failed' || !(othersPassed || isIntended(run)));
}
/** An error that no failing test explains means that something is missing, but not that a test failed. */
function heldAgainstExit(runs, exit) {
    if (exit === 0 || exit === 'unknown' || runs.some(({ outcome }) => outcome === 'failed'))
        return [...runs];
    const cutOff = runs.findLast(({ outcome }) => outcome === 'incomplete');
    if (cutOff && exit !== 'stopped' && !NOT_ITS_OWN_END.has(exit)) {
        const hasFailed = CRASHES.has(exit) || cutOff.cases.some(({ status }) => status === 'failed');
        return runs.map((run) => (run === cutOff && hasFailed ? { ...run, outcome: 'failed' } : run));
    }
    // Most runners exit with an error when they find no test.
    const blamed = cutOff ?? runs.findLast(({ outcome }) => outcome === 'passed');
    const why = `${cutOff ? 'Before its tests were done,' : 'No test failed, but'} the command ${howItEnded(exit)}`;
    return runs.map((run) => (run === blamed ? (0,_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .asIncomplete */ .L7)(run, why) : run));
}
/** What a command that shows no tests says of them. */
function withoutOutput({ exit, isTestCommand, calls = [] }, programs) {
    const tests = programs.filter(({ runsTests, isMeantToFail }) => runsTests && !isMeantToFail);
    const isExpected = ({ isPlainlyTests, isConditional, showsTests }) => exit === 0 ? isPlainlyTests && !isConditional : isPlainlyTests || showsTests;
    if (!isTestCommand && !tests.some(isExpected))
        return [];
    const called = calls.flatMap((call) => (0,_shell_test_programs_js__WEBPACK_IMPORTED_MODULE_0__/* .programsOf */ .h2)(call));
    const deciding = tests.length > 0 ? tests : programs;
    if (typeof exit !== 'number' || NOT_ITS_OWN_END.has(exit) || [...deciding, ...called].some((one) => one.showsTests)) {
        return [
            (0,_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .unseenRun */ .UM)(exit === 'unknown' ? 'The command shows no tests' : `The command ${howItEnded(exit)} and shows no tests`),
        ];
    }
    if (exit === 0) {
        const isHidden = deciding.some(({ setsExitCode }) => !setsExitCode);
        return [isHidden ? (0,_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .unseenRun */ .UM)('The command shows no tests, and hides their exit code') : (0,_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .bareRun */ .u7)('passed')];
    }
    const doesOtherWork = deciding.length < programs.length ||
        [...programs, ...called].some((one) => one.roles.some((role) => role !== 'test'));
    return [doesOtherWork ? (0,_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .unseenRun */ .UM)(`The command ${howItEnded(exit)} before it showed any test`) : (0,_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .bareRun */ .u7)('failed')];
}
/** Each runner that the line surely started owes a run of its own. */
function silentRunners(runs, programs, exit) {
    const owing = programs.filter((one) => one.showsTests && one.isPlainlyTests && !one.isConditional && !one.isMeantToFail);
    const owed = owing.length > 1 && owing.some(({ ecosystem }) => COME_IN_PARTS.has(ecosystem)) ? 1 : owing.length;
    const isShort = exit === 0 && runs.length < owed && runs.every(({ outcome }) => outcome === 'passed');
    return isShort ? [(0,_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .unseenRun */ .UM)(`The command starts ${owed} test runs, and shows ${runs.length}`)] : [];
}
/** The test runs of a command, given those that it printed or wrote. Empty if it has no bearing on the tests. */
function applyRule(found, execution) {
    const { command, exit, shellOptions, isTestCommand, isRetried } = execution;
    const programs = (0,_shell_test_programs_js__WEBPACK_IMPORTED_MODULE_0__/* .programsOf */ .h2)(command, shellOptions);
    const isForTests = isTestCommand || programs.some(({ runsTests }) => runsTests);
    const known = found.filter(({ runner }) => runner !== _reading_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN_RUNNER */ .EP);
    // A step that is not for tests may print an old report, or a compiler's errors.
    const isOwn = isForTests || known.some((run) => run.medium === 'log' && !isBuildFailure(run));
    const shown = isOwn ? known.filter((run) => isForTests || !isBuildFailure(run)) : [];
    if (shown.length === 0)
        return withoutOutput(execution, programs);
    const runs = (0,_retries_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutRetries */ .v)(withoutIntended(shown, programs, exit), (0,_shell_test_programs_js__WEBPACK_IMPORTED_MODULE_0__/* .retryOf */ .W2)(programs) ?? (isRetried ? 'same' : null));
    return [...heldAgainstExit(runs, exit), ...silentRunners(shown, programs, exit)];
}


/***/ }),

/***/ 4666:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openXml: () => (/* binding */ openXml)
});

// EXTERNAL MODULE: ./node_modules/saxes/saxes.js
var saxes = __webpack_require__(9800);
// EXTERNAL MODULE: ./build/runs/case-list.js
var case_list = __webpack_require__(6205);
// EXTERNAL MODULE: ./build/runs/limits.js
var limits = __webpack_require__(5020);
// EXTERNAL MODULE: ./build/runs/reading.js
var reading = __webpack_require__(3314);
;// CONCATENATED MODULE: ./build/runs/xml/dialect.js
function countOf(attribute) {
    const count = Number(attribute);
    return Number.isSafeInteger(count) && count > 0 ? count : 0;
}

;// CONCATENATED MODULE: ./build/runs/xml/stop-signs.js
/** Playwright gives a real skip a property, and no other. Its root has no telling name. */
function isUnreachedByPlaywright({ root, suite, children }) {
    const isPlaywright = 'id' in root && 'skipped' in root && 'hostname' in suite && /\.[cm]?[jt]sx?$/.test(suite.name ?? '');
    return isPlaywright && children.has('skipped') && !children.has('property');
}
/** deno times an ignored test, but not one that it left out: for a filter, or for "only", which fails the run. */
function isLeftOutByDeno({ runner, attributes, children }) {
    return runner === 'deno' && children.has('skipped') && attributes.time === undefined;
}
/** vitest writes the tests of a worker that died as clean cases. Neither they nor their file have a time. */
function isLostByVitest({ runner, attributes, suite, children }) {
    const isTypeTest = /-d\.[cm]?tsx?$/.test(suite.name ?? '');
    return runner === 'vitest' && attributes.time === '0' && suite.time === '0' && children.size === 0 && !isTypeTest;
}
/** JUnit XML has no word for a run that ended early, but several runners betray one. */
function watchForStop() {
    let hasUnreached = false;
    let hasLost = false;
    /** Older vitest counts whole milliseconds, so that any test may take none. */
    let hasExactTimes = false;
    let cancelled = 0;
    return {
        see(written) {
            const { runner, attributes, children } = written;
            hasUnreached ||= isUnreachedByPlaywright(written) || isLeftOutByDeno(written);
            hasLost ||= isLostByVitest(written);
            hasExactTimes ||= runner === 'vitest' && /\.\d{4}/.test(attributes.time ?? '');
            if (runner === 'deno' && children.get('error')?.message === 'Cancelled')
                cancelled += 1;
        },
        // A failure is reason enough for tests not to be reached.
        isStopped: ({ passed, failed }) => failed === cancelled && (cancelled > 0 || (passed > 0 && (hasUnreached || (hasLost && hasExactTimes)))),
    };
}

;// CONCATENATED MODULE: ./build/runs/xml/junit.js




/** The names that runners give to the outermost suite. */
const RUNNERS = new Map([
    ['pytest', 'pytest'],
    ['pytest tests', 'pytest'],
    ['jest tests', 'jest'],
    ['vitest tests', 'vitest'],
    ['Mocha Tests', 'mocha'],
    ['bun test', 'bun'],
    ['deno test', 'deno'],
    ['nextest-run', 'nextest'],
    ['rspec', 'rspec'],
]);
/** CTest, GoogleTest and others state a result in an attribute instead of a child. */
const STATED = new Map([
    ...['fail', 'failed', 'failure', 'error'].map((word) => [word, 'failed']),
    ...['skip', 'skipped', 'disabled', 'notrun', 'ignored', 'suppressed'].map((word) => [word, 'skipped']),
]);
const TELLING_CHILDREN = new Set(['skipped', 'failure', 'error', 'property']);
const SOURCE_FILE = /\.(?:[cm]?[jt]sx?|py|rb|php|go|rs|bats|feature|exs)$/;
const JVM_METHOD = /^\w+\(\)$/;
const GO_TEST = /^Test[^\s/]*(?:\/\S*)?$/;
/** CTest writes a test whose program is missing as skipped, although it fails the run. */
const CTEST_NOT_STARTED = /^(?:Unable to find executable|Required Files Missing|Fixture dependency failed)/;
/** node:test writes a test with subtests as a suite, and tells of its own failure only in its closing comments. */
const NODE_FAILURES = /^ (?:fail|cancelled) [1-9]\d* $/;
/** bats writes the test that was running when it was stopped as failed, with this in its text. */
const BATS_INTERRUPTED = /^Received SIGINT, aborting \.\.\.$/m;
function fileOf({ file, filepath, classname }, suites) {
    const suite = suites.at(-1)?.attributes;
    const stated = file ?? filepath ?? suite?.file ?? suite?.filepath;
    return stated ?? [classname, suite?.name].find((name) => name !== undefined && SOURCE_FILE.test(name));
}
function openCase(attributes, suites) {
    const { name = '', classname, status = '', result = '', line } = attributes;
    return {
        name: name.trim(),
        suite: classname?.trim() || suites.at(-1)?.attributes.name,
        file: fileOf(attributes, suites),
        line: countOf(line),
        status: STATED.get(status.toLowerCase()) ?? STATED.get(result.toLowerCase()) ?? 'passed',
    };
}
/**
 * A name that stands twice is mostly two tests. It is a retry only where names cannot repeat: pytest writes earlier
 * tries as clean cases, while Gradle and gotestsum write them as failures.
 */
function record(cases, test, runner) {
    const hasUniqueName = JVM_METHOD.test(test.name) || (GO_TEST.test(test.name) && test.suite?.includes('/'));
    if (runner === 'pytest')
        cases.put(test, (earlier) => earlier.status === 'passed');
    else if (runner === 'junit' && hasUniqueName)
        cases.put(test, (earlier) => earlier.status === 'failed');
    else
        cases.add(test);
}
function statedFailures({ failures, errors }) {
    return countOf(failures) + countOf(errors);
}
const junit = {
    roots: ['testsuites', 'testsuite'],
    visit(cases) {
        const suites = [];
        /** Tests that only the header of a suite without cases tells of. */
        const unlisted = { passed: 0, failed: 0, skipped: 0 };
        let runner = 'junit';
        let test = null;
        let own = {};
        const children = new Map();
        const stopSigns = watchForStop();
        let seen = 0;
        let omitsTests = false;
        let hasSuiteError = false;
        let headerFails = false;
        let sawFailure = false;
        let isInterrupted = false;
        function inCase(open, tag, attributes) {
            const { message } = attributes;
            if (TELLING_CHILDREN.has(tag))
                children.set(tag, attributes);
            if (/^(?:failure|error|(?:flaky|rerun)(?:Failure|Error))$/.test(tag))
                sawFailure = true;
            if (tag === 'failure' || tag === 'error')
                open.status = 'failed';
            else if (tag !== 'skipped')
                return;
            else if (CTEST_NOT_STARTED.test(message ?? ''))
                open.status = 'failed';
            else if (open.status !== 'failed')
                open.status = 'skipped';
            open.message ||= message;
        }
        function closeCase(closed) {
            const isTodo = children.get('skipped')?.type === 'todo';
            // pytest writes the test that was running when it was stopped as a clean case without a name.
            if (runner === 'pytest' && closed.name === '' && closed.status === 'passed')
                isInterrupted = true;
            else
                record(cases, isTodo ? { ...closed, status: 'skipped' } : closed, runner);
            const [root = {}, suite = {}] = [suites[0]?.attributes, suites.at(-1)?.attributes];
            stopSigns.see({ runner, attributes: own, suite, root, children });
            if (children.size > 0)
                children.clear();
            seen += 1;
            test = null;
        }
        function closeSuite({ attributes, seenBefore }) {
            const stated = countOf(attributes.tests);
            headerFails ||= statedFailures(attributes) > 0;
            omitsTests ||= stated > seen - seenBefore;
            // Older bats may write the test that was running when it was stopped as a clean case, which its header leaves out.
            if (attributes.name?.endsWith('.bats') && stated < seen - seenBefore && !sawFailure)
                isInterrupted = true;
            if (seen > seenBefore)
                return;
            const skipped = countOf(attributes.skipped ?? attributes.skips) + countOf(attributes.disabled);
            const counts = (0,reading/* fromTotal */.hW)(stated, statedFailures(attributes), skipped);
            for (const status of ['passed', 'failed', 'skipped'])
                unlisted[status] += counts[status] ?? 0;
            seen += (0,case_list/* sizeOf */.$d)(counts);
        }
        return {
            open(tag, attributes) {
                if (test !== null)
                    inCase(test, tag, attributes);
                else if (tag === 'testcase') {
                    test = openCase(attributes, suites);
                    own = attributes;
                }
                else if (tag === 'failure' || tag === 'error')
                    hasSuiteError = true;
                else if (tag === 'testsuite' || tag === 'testsuites') {
                    if (suites.length < 2)
                        runner = RUNNERS.get(attributes.name ?? '') ?? runner;
                    suites.push({ attributes, seenBefore: seen });
                }
            },
            close(tag, text) {
                if (test === null) {
                    const suite = tag === 'testsuite' || tag === 'testsuites' ? suites.pop() : undefined;
                    if (suite)
                        closeSuite(suite);
                }
                else if (tag === 'failure' || tag === 'error') {
                    test.message ||= text;
                    isInterrupted ||= BATS_INTERRUPTED.test(text);
                }
                else if (tag === 'testcase') {
                    closeCase(test);
                }
            },
            comment(text) {
                headerFails ||= test === null && NODE_FAILURES.test(text);
            },
            end: () => ({
                runner,
                counts: {
                    passed: cases.tally.passed + unlisted.passed,
                    failed: cases.tally.failed + unlisted.failed,
                    skipped: cases.tally.skipped + unlisted.skipped,
                },
                // Surefire's header counts a flaky pass as a failure, so a header decides only if no case explains it.
                isBroken: hasSuiteError || (headerFails && !sawFailure && cases.tally.failed === 0),
                isInterrupted: isInterrupted || stopSigns.isStopped(cases.tally),
                omitsTests,
            }),
        };
    },
};

;// CONCATENATED MODULE: ./build/runs/xml/nunit.js
const PASSING = new Set(['Passed', 'Success', 'Warning']);
const FAILING = new Set(['Failed', 'Failure', 'Error', 'NotRunnable', 'Cancelled']);
/** NUnit 2.4 has no `result`, only `executed` and `success`. */
function statusOf({ result, executed, success }) {
    if (result !== undefined && FAILING.has(result))
        return 'failed';
    if (result !== undefined)
        return PASSING.has(result) ? 'passed' : 'skipped';
    if (executed?.toLowerCase() === 'false')
        return 'skipped';
    return success?.toLowerCase() === 'true' ? 'passed' : 'failed';
}
/** NUnit 3 and later (`test-run`), and NUnit 2 (`test-results`), which Pester writes too. */
const nunit = {
    roots: ['test-run', 'test-results', 'test-suite'],
    visit(cases) {
        let test = null;
        let hasFailedSuite = false;
        return {
            open(tag, attributes) {
                const { name = '', classname, result = '' } = attributes;
                if (tag === 'test-case')
                    test = { name, suite: classname, status: statusOf(attributes) };
                else if (tag === 'test-suite' || tag === 'test-run')
                    hasFailedSuite ||= FAILING.has(result);
            },
            close(tag, text) {
                if (test === null)
                    return;
                if (tag === 'message')
                    test.message ??= text;
                if (tag !== 'test-case')
                    return;
                cases.add(test);
                test = null;
            },
            end: () => ({ runner: 'nunit', isBroken: hasFailedSuite && cases.tally.failed === 0 }),
        };
    },
};

;// CONCATENATED MODULE: ./build/runs/xml/trx.js

const trx_PASSING = new Set(['Passed', 'PassedButRunAborted', 'Warning', 'Completed']);
const trx_FAILING = new Set(['Failed', 'Error', 'Timeout', 'Aborted']);
const RESULTS = new Set(['UnitTestResult', 'WebTestResult', 'TestResultAggregation']);
function trx_statusOf(outcome = 'Error') {
    if (trx_PASSING.has(outcome))
        return 'passed';
    return trx_FAILING.has(outcome) ? 'failed' : 'skipped';
}
/** Visual Studio's format, as `dotnet test --logger trx` writes it. */
const trx = {
    roots: ['TestRun'],
    visit(cases) {
        /** A data-driven test holds its rows, and only those count. */
        const open = [];
        let outcome = '';
        let total = 0;
        let seen = 0;
        return {
            open(tag, attributes) {
                if (tag === 'ResultSummary')
                    outcome = attributes.outcome ?? '';
                if (tag === 'Counters')
                    total = countOf(attributes.total);
                if (!RESULTS.has(tag))
                    return;
                const parent = open.at(-1);
                if (parent)
                    parent.hasRows = true;
                seen += 1;
                open.push({ test: { name: attributes.testName ?? '', status: trx_statusOf(attributes.outcome) }, hasRows: false });
            },
            close(tag, text) {
                const result = open.at(-1);
                if (result === undefined)
                    return;
                if (tag === 'Message')
                    result.test.message ??= text;
                if (!RESULTS.has(tag))
                    return;
                open.pop();
                if (!result.hasRows)
                    cases.add(result.test);
            },
            end: () => ({
                runner: 'trx',
                isBroken: trx_FAILING.has(outcome) && cases.tally.failed === 0,
                isInterrupted: outcome === 'Aborted' || outcome === 'InProgress',
                omitsTests: total > seen,
            }),
        };
    },
};

;// CONCATENATED MODULE: ./build/runs/xml/xunit.js

function xunit_statusOf(result) {
    if (result === 'Pass')
        return 'passed';
    return result === 'Fail' ? 'failed' : 'skipped';
}
/** The format of xUnit.net. */
const xunit = {
    roots: ['assemblies', 'assembly'],
    visit(cases) {
        let test = null;
        let isBroken = false;
        let isReport = false;
        return {
            open(tag, attributes) {
                // Maven and Windows manifests have `assembly` elements too.
                isReport ||= tag === 'assemblies' || 'total' in attributes;
                // An error outside a test is a fixture that could not be set up or cleaned up.
                isBroken ||= tag === 'error' || (tag === 'assembly' && countOf(attributes.errors) > 0);
                if (tag !== 'test')
                    return;
                const { name = '', type, result, 'source-file': file, 'source-line': line } = attributes;
                test = { name, suite: type, file, line: countOf(line), status: xunit_statusOf(result) };
            },
            close(tag, text) {
                if (test === null)
                    return;
                if (tag === 'message' || tag === 'reason')
                    test.message ??= text;
                if (tag !== 'test')
                    return;
                cases.add(test);
                test = null;
            },
            end: () => (isReport ? { runner: 'xunit', isBroken } : null),
        };
    },
};

;// CONCATENATED MODULE: ./build/runs/xml/index.js








const DIALECTS = [junit, trx, nunit, xunit];
const ROOT = new RegExp(`<(?:\\w+:)?(?:${DIALECTS.flatMap(({ roots }) => roots).join('|')})(?:[\\s/>]|$)`);
/** Faults that runners commit and that hide no element. Entities beyond XML's own five are left as they stand. */
const HARMLESS = /disallowed character\.|undefined entity|malformed character entity|XML declaration|"\]\]>"|comment/;
/** saxes gathers a CDATA section, comment or attribute whole, and has no setting that limits this. */
function dropLongText(parser) {
    const gathering = parser;
    if (gathering.text.length > limits/* MAX_LINE_LENGTH */.l6)
        gathering.text = (0,case_list/* detached */.ht)(gathering.text);
}
function localName(name) {
    return name.slice(name.indexOf(':') + 1);
}
/** Null unless a test report begins in `head`. No entity is expanded and no other file is opened. */
function openXml(head, { source, allowance }) {
    const isLongProlog = head.length > limits/* MAX_LINE_LENGTH */.l6 && /<!DOCTYPE\s+test/i.test(head);
    if (!ROOT.test(head) && !isLongProlog)
        return null;
    const parser = new saxes/* SaxesParser */.wT();
    const cases = (0,case_list/* caseList */.RY)(allowance);
    let dialect;
    let visitor;
    let depth = 0;
    let text = '';
    let written = 0;
    let endsAt = null;
    let isDamaged = false;
    let isWrapped = false;
    const onText = (more) => {
        if (text.length < limits/* MAX_LINE_LENGTH */.l6)
            text += more;
    };
    parser.on('text', onText);
    parser.on('cdata', onText);
    parser.on('comment', (comment) => endsAt === null && visitor?.comment?.(comment));
    parser.on('error', (error) => {
        if (visitor && endsAt === null && !HARMLESS.test(error.message))
            isDamaged = true;
    });
    parser.on('opentag', ({ name, attributes }) => {
        if (endsAt !== null)
            return;
        depth += 1;
        (0,limits/* refuseDeepNesting */.Zn)(depth, source);
        const tag = localName(name);
        if (visitor === undefined)
            isWrapped = depth > 1;
        dialect ??= DIALECTS.find(({ roots }) => roots.includes(tag));
        visitor ??= dialect?.visit(cases);
        visitor?.open(tag, attributes);
        text = '';
    });
    parser.on('closetag', ({ name }) => {
        if (endsAt !== null)
            return;
        visitor?.close(localName(name), text);
        text = '';
        depth -= 1;
        if (depth === 0)
            endsAt = parser.position;
    });
    return {
        write(piece) {
            parser.write(piece);
            dropLongText(parser);
            if (endsAt !== null)
                return piece.slice(endsAt - written);
            written += piece.length;
            return null;
        },
        end() {
            // PHPUnit's settings have test suites too, inside another element.
            if (isWrapped && cases.kept.length === 0)
                return null;
            const isCutOff = endsAt === null || isDamaged;
            const observed = visitor?.end() ?? (isCutOff ? { runner: 'junit' } : null);
            return (observed &&
                (0,reading/* parsedRun */.Fm)(dialect === undefined || dialect === junit ? 'junit' : 'native', { ...observed, cases, isCutOff }));
        },
    };
}


/***/ })

};
;