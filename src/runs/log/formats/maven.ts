import { fromTotal, NO_COUNTS, NO_TESTS } from '../../reading.js';
import { type Log, type LogFormat, labelledCountsIn, splitPath } from '../format.js';

interface State {
  /** `waiting` stands for the rest of a build, in which further modules may still run tests. */
  stage: 'waiting' | 'running' | 'results' | 'built';
  /** Further modules whose tests have started, in a parallel build, and how many summaries have been announced. */
  beside: number;
  announced: number;
}

/** Old versions print no level; settings can put the time and the thread before it. */
const LEVEL = String.raw`(?:(?:[\d:.,]{1,12} )?(?:\[main\] )?\[(?:INFO|WARN|WARNING|ERROR)\] +)`;

const ONLY_WARNINGS = 'Maven showed only warnings and errors, so modules whose tests all passed are not counted.';

function at(pattern: string): RegExp {
  return new RegExp(`^${LEVEL}?${pattern}`);
}

function fail(log: Log<State>): void {
  Object.assign(log.open || !log.latest ? log.finish(NO_COUNTS) : log.latest, { isBroken: true, isInterrupted: false });
}

/** Surefire and Failsafe, which print a summary for each module. */
export const maven: LogFormat<State> = {
  runner: 'maven',
  comesInParts: true,
  quotesOutput: true,
  state: () => ({ stage: 'waiting', beside: 0, announced: 0 }),
  rules: [
    [
      at(' ?T E S T S$'),
      (_, log) => {
        const { open } = log;
        if (open?.stage === 'waiting') open.isCertain = false;
        if (open && open.stage !== 'waiting') open.beside += 1;
        else log.begin().stage = 'running';
      },
    ],
    [
      at('Results ?:$'),
      (_, { open }) => open && Object.assign(open, { stage: 'results', announced: open.announced + 1 }),
    ],
    [
      new RegExp(String.raw`^(${LEVEL})?(Tests run: \d+, Failures: \d+, Errors: \d+, Skipped: \d+(?:, Flakes: \d+)?)$`),
      ([level, text], log) => {
        const run = log.run();
        if (run.stage === 'running') return;
        const count = labelledCountsIn(text);
        const isUnannounced = run.stage !== 'results';
        const isWarning = level.includes('WARN') && count('skipped', 'flakes') > 0;
        run.isDoubtful = isUnannounced && !isWarning && count('failures', 'errors') === 0;
        if (isUnannounced && isWarning) run.countCaveat = ONLY_WARNINGS;
        log.finish(fromTotal(count('tests run'), count('failures', 'errors'), count('skipped')));
        if (run.beside === 0) return;
        const [beside, announced] = [run.beside - 1, run.announced - 1];
        Object.assign(log.begin(), { beside, announced, stage: announced > 0 ? 'results' : 'running' });
      },
    ],
    [
      at(String.raw`Tests run: \d+, .* -{1,2} in (\S+)$`),
      ([name], log) => log.open?.stage === 'running' && log.name(name),
    ],
    [
      new RegExp(String.raw`^${LEVEL}(?:--- [^\s:]+:\S+ |(?:-+< \S+ >-+|\S.*\. SKIPPED)$)`),
      (_, log) => log.latest && log.latest.stage !== 'built' && Object.assign(log.run(), { isCertain: true }),
    ],
    [
      at('BUILD (SUCCESS|FAILURE)$'),
      ([word], log) => {
        if (log.open?.stage === 'waiting') log.finish(NO_TESTS);
        else if (log.open && word === 'FAILURE') fail(log);
        const run = log.latest;
        if (run === null || run.stage === 'built') return;
        run.stage = 'built';
        // A build that fails outside the tests leaves its later phases and modules unrun.
        run.isInterrupted = word === 'FAILURE' && !run.isBroken && !run.counts?.failed;
      },
    ],
    [at('(?:No tests to run|Tests are skipped)\\.$'), (_, log) => log.finish(NO_TESTS)],
    [at('COMPILATION ERROR'), (_, log) => Object.assign(log.finish(NO_COUNTS), { isBroken: true })],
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
        if (stage === 'results') cases.put({ ...splitPath(path, '.'), line: Number(line), status: 'failed', message });
      },
    ],
  ],
};
