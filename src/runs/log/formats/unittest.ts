import type { Status } from '../../case-list.js';
import { fromTotal } from '../../reading.js';
import { type LogFormat, labelledCountsIn } from '../format.js';

interface State {
  /** From the "Ran" line, which the verdict follows. */
  total: number | null;
  /** The last line but blanks was the rule that unittest draws above its summary. */
  isBelowRule: boolean;
  sawFailure: boolean;
  dots: number;
  /** A test whose result is still to come, after its docstring or its output. */
  awaited: { name: string; suite: string } | null;
}

const STATUSES: Readonly<Record<string, Status>> = { ok: 'passed', FAIL: 'failed', ERROR: 'failed' };
const RESULT = '(ok|FAIL|ERROR|skipped .*|SKIP(?:: .*)?|expected failure|unexpected success)';

/** Python 3.11 repeats the test's name after its class. */
function testOf(name: string, where: string): { name: string; suite: string } {
  return { name, suite: where.endsWith(`.${name}`) ? where.slice(0, -name.length - 1) : where };
}

export const unittest: LogFormat<State> = {
  runner: 'unittest',
  state: () => ({ total: null, isBelowRule: false, sawFailure: false, dots: 0, awaited: null }),
  rules: [
    [
      new RegExp(String.raw`^(\w+) \(([\w.]+)\)(?:$| \.\.\.(?: ${RESULT}$)?)`),
      ([name, where, result], log) => {
        const run = Object.assign(log.run(), { awaited: result ? null : testOf(name, where) });
        if (!result) return;
        run.isCertain = true;
        run.cases.put({ ...testOf(name, where), status: STATUSES[result] ?? 'skipped' });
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
        if (run.total === null || (run.sawFailure && verdict !== 'FAILED')) return;
        const count = labelledCountsIn(text);
        run.isBroken = verdict === 'FAILED';
        run.isDoubtful ||= run.isBroken && !run.sawFailure;
        run.uncounted = count('expected failures', 'unexpected successes');
        const counts = fromTotal(run.total, count('failures', 'errors'), count('skipped', 'skip'), run.uncounted);
        // A class or a subtest that is skipped is among the skips, but not among the tests that ran.
        const shown = Math.min(run.total, run.dots || run.cases.tally.passed);
        if (!run.isBroken && shown > (counts.passed ?? 0)) counts.passed = shown;
        log.finish(counts);
      },
    ],
    [
      new RegExp(String.raw`(?:^| \.\.\. )${RESULT}$`),
      ([result], log) => {
        const run = log.run();
        if (run.awaited !== null) run.cases.put({ ...run.awaited, status: STATUSES[result] ?? 'skipped' });
        run.awaited = null;
      },
    ],
    [/./, (_, log) => Object.assign(log.run(), { isBelowRule: false })],
  ],
};
