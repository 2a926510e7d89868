import { type CaseCounts, sizeOf } from '../../case-list.js';
import { NO_COUNTS } from '../../reading.js';
import { countsIn, type Log, type LogFormat } from '../format.js';

interface State {
  sum: CaseCounts;
  /** ScalaTest's summary of the latest project. sbt's own, if one follows, takes those tests in. */
  scalaTest: CaseCounts | null;
}

const COUNT = /(?<word>[A-Za-z]+) (?<count>\d+)/g;

function add(log: Log<State>, counts: CaseCounts, sign: 1 | -1 = 1): void {
  const { sum } = Object.assign(log.run(), { isCertain: true });
  for (const status of ['passed', 'failed', 'skipped'] as const) sum[status] += sign * counts[status];
}

function countsOf(text: string): CaseCounts {
  const count = countsIn(text, COUNT);
  return {
    passed: count('passed', 'succeeded'),
    failed: count('failed', 'errors'),
    skipped: count('skipped', 'ignored', 'canceled', 'pending'),
  };
}

/** sbt, which prints a summary for each project and ends each command with its time. */
export const sbt: LogFormat<State> = {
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
        log.run().scalaTest = countsOf(text);
        add(log, countsOf(text));
      },
    ],
    [
      /^\[(?:info|error)\] (?:Passed|Failed|Error): Total \d+, (Failed \d+, Errors \d+.*)/,
      ([text], log) => {
        const [run, counts] = [log.run(), countsOf(text)];
        if (run.scalaTest && sizeOf(counts) >= sizeOf(run.scalaTest)) add(log, run.scalaTest, -1);
        run.scalaTest = null;
        add(log, counts);
      },
    ],
    [
      /^\[error\] \(.*(?:compile|compileIncremental)\) Compilation failed$/,
      (_, log) => Object.assign(log.finish(NO_COUNTS), { isBroken: true }),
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
