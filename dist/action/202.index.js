"use strict";
exports.id = 202;
exports.ids = [202];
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


/***/ })

};
;