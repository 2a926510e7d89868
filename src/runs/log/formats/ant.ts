import { type CaseCounts, detached, type FoundCase } from '../../case-list.js';
import { MAX_CASES } from '../../limits.js';
import { NO_COUNTS } from '../../reading.js';
import { type Log, type LogFormat, labelledCountsIn } from '../format.js';

interface State {
  suite: string;
  /** By class and text, since each formatter prints the same summary. */
  summaries: Map<string, CaseCounts>;
  /** The latest test, whose result is on the next line unless it passed. */
  test: FoundCase | null;
}

function at(pattern: string): RegExp {
  return new RegExp(String.raw`^ *\[junit(?:launcher)?\] ${pattern}`);
}

function readSummary(log: Log<State>, text: string, named: string): void {
  const { summaries, suite } = Object.assign(log.run(), { isCertain: true });
  const count = labelledCountsIn(text);
  const [failed, skipped] = [count('failures', 'errors'), count('skipped', 'aborted')];
  // `junitlauncher`, which alone knows aborted tests, does not count a skipped one as run.
  const ran = count('tests run') + (text.includes('Aborted') ? count('skipped') : 0);
  const counts = { passed: Math.max(0, ran - failed - skipped), failed, skipped };
  if (summaries.size < MAX_CASES) summaries.set(detached(`${named || suite} ${text}`), counts);
}

function readResult(log: Log<State>, word: string): void {
  const { test, cases } = log.run();
  if (test !== null) cases.put({ ...test, status: word === 'SKIPPED' ? 'skipped' : 'failed' });
}

function finish(log: Log<State>, word: string): void {
  const run = log.run();
  const all = [...run.summaries.values()];
  const sum = (status: keyof CaseCounts): number => all.reduce((total, counts) => total + counts[status], 0);
  const counts = { passed: sum('passed'), failed: sum('failed'), skipped: sum('skipped') };
  // Ant may halt at the first class that fails.
  run.omitsTests = word === 'FAILED';
  run.isBroken &&= counts.failed === 0;
  run.isInterrupted = word === 'FAILED' && counts.failed === 0 && !run.isBroken;
  log.finish(all.length > 0 ? counts : NO_COUNTS);
}

/** Ant's `junit` and `junitlauncher` tasks, which print a summary for each class. */
export const ant: LogFormat<State> = {
  runner: 'ant',
  state: () => ({ suite: '', summaries: new Map(), test: null }),
  rules: [
    [
      at(String.raw`(?:Running|Testsuite:) ([\w$]+(?:\.[\w$]+)+|\w*Test\w*)(?: in thread \d+)?$`),
      ([suite], log) => {
        Object.assign(log.run(), { suite: detached(suite), test: null, isCertain: true });
        log.name(suite);
      },
    ],
    [
      at(String.raw`(Tests run: \d+, Failures: .*Time elapsed: .*?)(?:, Class: (\S+))?$`),
      ([text, named], log) => readSummary(log, text, named),
    ],
    [
      at(String.raw`(?:Test|TEST) \S+ FAILED`),
      (_, log) => Object.assign(log.run(), { isBroken: true, isCertain: true }),
    ],
  ],
  whileOpen: [
    [
      at(String.raw`Testcase: (.+?)(?: took [\d.,]+ sec|\([\w.$]+\):\s*(FAILED|Caused an ERROR|SKIPPED).*)$`),
      ([name, word], log) => {
        const run = log.run();
        run.test = { name, suite: run.suite, status: 'passed' };
        if (word) readResult(log, word);
        else run.cases.put(run.test, () => false);
      },
    ],
    [at(String.raw`\t(FAILED|Caused an ERROR|SKIPPED)`), ([word], log) => readResult(log, word)],
    [/^BUILD (SUCCESSFUL|FAILED)$/, ([word], log) => finish(log, word)],
  ],
};
