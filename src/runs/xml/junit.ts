import type { TestCase } from '../../model/test-run.js';
import { type CaseCounts, type CaseList, type FoundCase, type Status, sizeOf } from '../case-list.js';
import { fromTotal } from '../reading.js';
import { type Attributes, countOf, type XmlDialect } from './dialect.js';
import { watchForStop } from './stop-signs.js';

/** The names that runners give to the outermost suite. */
const RUNNERS: ReadonlyMap<string, string> = new Map([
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
const STATED: ReadonlyMap<string, Status> = new Map([
  ...['fail', 'failed', 'failure', 'error'].map((word) => [word, 'failed'] as const),
  ...['skip', 'skipped', 'disabled', 'notrun', 'ignored', 'suppressed'].map((word) => [word, 'skipped'] as const),
]);

const TELLING_CHILDREN: ReadonlySet<string> = new Set(['skipped', 'failure', 'error', 'property']);
const SOURCE_FILE = /\.(?:[cm]?[jt]sx?|py|rb|php|go|rs|bats|feature|exs)$/;
const JVM_METHOD = /^\w+\(\)$/;
const GO_TEST = /^Test[^\s/]*(?:\/\S*)?$/;

/** CTest writes a test whose program is missing as skipped, although it fails the run. */
const CTEST_NOT_STARTED = /^(?:Unable to find executable|Required Files Missing|Fixture dependency failed)/;

/** node:test writes a test with subtests as a suite, and tells of its own failure only in its closing comments. */
const NODE_FAILURES = /^ (?:fail|cancelled) [1-9]\d* $/;

const NODE_DURATION = /^ duration_ms [\d.]+ $/;

/** bats writes the test that was running when it was stopped as failed, with this in its text. */
const BATS_INTERRUPTED = /^Received SIGINT, aborting \.\.\.$/m;

interface Suite {
  attributes: Attributes;
  /** How many tests had been seen when it opened. */
  seenBefore: number;
}

function fileOf({ file, filepath, classname }: Attributes, suites: readonly Suite[]): string | undefined {
  const suite = suites.at(-1)?.attributes;
  const stated = file ?? filepath ?? suite?.file ?? suite?.filepath;
  return stated ?? [classname, suite?.name].find((name) => name !== undefined && SOURCE_FILE.test(name));
}

function openCase(attributes: Attributes, suites: readonly Suite[]): FoundCase {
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
function record(cases: CaseList, test: FoundCase, runner: string): void {
  const hasUniqueName = JVM_METHOD.test(test.name) || (GO_TEST.test(test.name) && test.suite?.includes('/'));
  if (runner === 'pytest') cases.put(test, (earlier: TestCase) => earlier.status === 'passed');
  else if (runner === 'junit' && hasUniqueName) cases.put(test, (earlier: TestCase) => earlier.status === 'failed');
  else cases.add(test);
}

function statedFailures({ failures, errors }: Attributes): number {
  return countOf(failures) + countOf(errors);
}

export const junit: XmlDialect = {
  roots: ['testsuites', 'testsuite'],
  visit(cases) {
    const suites: Suite[] = [];
    /** Tests that only the header of a suite without cases tells of. */
    const unlisted: CaseCounts = { passed: 0, failed: 0, skipped: 0 };
    let runner = 'junit';
    let test: FoundCase | null = null;
    let own: Attributes = {};
    const children = new Map<string, Attributes>();
    const stopSigns = watchForStop();
    let seen = 0;
    let omitsTests = false;
    let hasSuiteError = false;
    let headerFails = false;
    let sawFailure = false;
    let isInterrupted = false;

    function inCase(open: FoundCase, tag: string, attributes: Attributes): void {
      const { message } = attributes;
      if (TELLING_CHILDREN.has(tag)) children.set(tag, attributes);
      if (/^(?:failure|error|(?:flaky|rerun)(?:Failure|Error))$/.test(tag)) sawFailure = true;
      if (tag === 'failure' || tag === 'error') open.status = 'failed';
      else if (tag !== 'skipped') return;
      else if (CTEST_NOT_STARTED.test(message ?? '')) open.status = 'failed';
      else if (open.status !== 'failed') open.status = 'skipped';
      open.message ||= message;
    }

    function closeCase(closed: FoundCase): void {
      const isTodo = children.get('skipped')?.type === 'todo';
      // pytest writes the test that was running when it was stopped as a clean case without a name.
      if (runner === 'pytest' && closed.name === '' && closed.status === 'passed') isInterrupted = true;
      else record(cases, isTodo ? { ...closed, status: 'skipped' } : closed, runner);
      const [root = {}, suite = {}] = [suites[0]?.attributes, suites.at(-1)?.attributes];
      stopSigns.see({ runner, attributes: own, suite, root, children });
      if (children.size > 0) children.clear();
      seen += 1;
      test = null;
    }

    function closeSuite({ attributes, seenBefore }: Suite): void {
      const stated = countOf(attributes.tests);
      headerFails ||= statedFailures(attributes) > 0;
      omitsTests ||= stated > seen - seenBefore;
      // Older bats may write the test that was running when it was stopped as a clean case, which its header leaves out.
      if (attributes.name?.endsWith('.bats') && stated < seen - seenBefore && !sawFailure) isInterrupted = true;
      if (seen > seenBefore) return;
      const skipped = countOf(attributes.skipped ?? attributes.skips) + countOf(attributes.disabled);
      const counts = fromTotal(stated, statedFailures(attributes), skipped);
      for (const status of ['passed', 'failed', 'skipped'] as const) unlisted[status] += counts[status] ?? 0;
      seen += sizeOf(counts);
    }

    return {
      open(tag, attributes) {
        if (test !== null) inCase(test, tag, attributes);
        else if (tag === 'testcase') {
          test = openCase(attributes, suites);
          own = attributes;
        } else if (tag === 'failure' || tag === 'error') hasSuiteError = true;
        else if (tag === 'testsuite' || tag === 'testsuites') {
          if (suites.length < 2) runner = RUNNERS.get(attributes.name ?? '') ?? runner;
          suites.push({ attributes, seenBefore: seen });
        }
      },
      close(tag, text) {
        if (test === null) {
          const suite = tag === 'testsuite' || tag === 'testsuites' ? suites.pop() : undefined;
          if (suite) closeSuite(suite);
        } else if (tag === 'failure' || tag === 'error') {
          test.message ||= text;
          isInterrupted ||= BATS_INTERRUPTED.test(text);
        } else if (tag === 'testcase') {
          closeCase(test);
        }
      },
      comment(text) {
        headerFails ||= test === null && NODE_FAILURES.test(text);
        if (test === null && NODE_DURATION.test(text)) runner = 'node:test';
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
