"use strict";
exports.id = 4666;
exports.ids = [4666];
exports.modules = {

/***/ 84666:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openXml: () => (/* binding */ openXml)
});

// EXTERNAL MODULE: ./node_modules/saxes/saxes.js
var saxes = __webpack_require__(59800);
// EXTERNAL MODULE: ./build/runs/case-list.js
var case_list = __webpack_require__(16205);
// EXTERNAL MODULE: ./build/runs/limits.js
var limits = __webpack_require__(95020);
// EXTERNAL MODULE: ./build/runs/reading.js
var reading = __webpack_require__(63314);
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