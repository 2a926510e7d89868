import type { Status } from '../../case-list.js';
import { type Counts, fromTotal, NO_COUNTS, NO_TESTS, REPLAYED_BY_GRADLE } from '../../reading.js';
import { countsIn, type Draft, type LogFormat, splitPath } from '../format.js';

interface State {
  /** Gradle counts a task's tests only if one of them failed. */
  summaries: { tasks: number; total: number; failed: number; skipped: number };
  /** Test tasks that had nothing to run. */
  idle: Set<string>;
}

const STATUSES: Readonly<Record<string, Status>> = { PASSED: 'passed', FAILED: 'failed' };
const KINDS = 'unit|integration|functional|acceptance|e2e|smoke|jvm|js|jsNode|jsBrowser|desktop';
const TEST_TASK = String.raw`(?:test|test\w+UnitTest|connected\w*AndroidTest|(?:${KINDS})Test)`;
const PROJECT = String.raw`(?:> Task )?((?::[\w.-]+)*:`;

function countsOf({ cases, summaries, units, idle, countCaveat }: Draft & State): Counts {
  if (units.size > 0 && units.size === idle.size) return NO_TESTS;
  if (cases.tally.passed > 0 && countCaveat === null) return cases.tally;
  if (summaries.tasks >= Math.max(1, units.size - idle.size))
    return fromTotal(summaries.total, summaries.failed, summaries.skipped);
  return { ...NO_COUNTS, failed: summaries.failed };
}

export const gradle: LogFormat<State> = {
  runner: 'gradle',
  state: () => ({ summaries: { tasks: 0, total: 0, failed: 0, skipped: 0 }, idle: new Set() }),
  rules: [
    [
      new RegExp(`^${PROJECT}${TEST_TASK})(?: (FAILED|UP-TO-DATE|FROM-CACHE|NO-SOURCE|SKIPPED))?$`),
      ([task, note], log) => {
        // The build's verdict goes to another stream, and can overtake its last task's.
        if (note === 'FAILED' && log.open === null && log.latest?.units.has(task)) return;
        const run = Object.assign(log.run(), { isCertain: true });
        log.name(task);
        if (note === 'NO-SOURCE' || note === 'SKIPPED') run.idle.add(task);
        if (note === 'UP-TO-DATE' || note === 'FROM-CACHE') run.countCaveat = REPLAYED_BY_GRADLE;
        run.isBroken ||= note === 'FAILED';
      },
    ],
    [
      /^ *> Compilation (?:failed;|error\. See log)/,
      (_, log) => Object.assign(log.finish(NO_COUNTS), { isBroken: true }),
    ],
    [
      /^([\w.$]+(?: [\w.$]+){0,8} > .+) (PASSED|FAILED|SKIPPED)$/,
      ([path, word], log) => {
        const test = { ...splitPath(path, ' > '), status: STATUSES[word] ?? 'skipped' } as const;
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
        const counts = countsOf(run);
        run.omitsTests = word === 'FAILED' || run.countCaveat !== null;
        // A green build with failures may have retried them. A red one without may not have reached every test.
        run.isInterrupted = word === 'SUCCESSFUL' ? Boolean(counts.failed) : !run.isBroken && !counts.failed;
        run.isBroken &&= !counts.failed;
        log.finish(counts);
      },
    ],
  ],
};
