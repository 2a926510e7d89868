import type { TestOutcome, TestRun, TestTotals } from '../model/test-run.js';
import { type Allowance, type CaseList, sizeOf } from './case-list.js';

export type Counts = Omit<TestTotals, 'outcome'>;

export const NO_COUNTS: Counts = { passed: null, failed: null, skipped: null };
export const NO_TESTS: Counts = { passed: 0, failed: 0, skipped: 0 };

/** For a log that lists results as several runners do, and ends before any summary says which one it was. */
export const UNKNOWN_RUNNER = 'unknown';

/** For a run that is known only by how its command ended, or by its absence. */
export const NO_RUNNER = 'command';

export const REPLAYED_BY_GRADLE = 'Gradle took a test task from its cache, and those tests are not counted.';

/** A run, before it is told where it came from. */
export type Run = Omit<TestRun, 'source' | 'url' | 'command'>;

/** A log may give the command. */
export type ParsedRun = Run & { command?: string };

/** What the parsers of one file or stream share. */
export interface Input {
  source: string;
  allowance: Allowance;
  /** The tools that the output says were started. */
  calls: string[];
}

/** Reads one XML or JSON document, piece by piece. */
export interface DocumentReader {
  /** Null until the document ends, then the text that follows it. */
  write(text: string): string | null;
  /** Null if it was no test report. */
  end(): ParsedRun | null;
}

export interface Observed {
  runner: string;
  cases: CaseList;
  /** The runner's own summary. Without it, the cases are counted. */
  counts?: Counts | undefined;
  /** Something failed that is no test: a build, an import, a hook. */
  isBroken?: boolean;
  /** The runner was stopped, but still wrote its summary. */
  isInterrupted?: boolean;
  /** The output ends before the run does. */
  isCutOff?: boolean;
  /** Tests are missing from the cases, although the numbers may agree. */
  omitsTests?: boolean;
  uncounted?: number;
}

function outcomeOf({ isBroken, isCutOff, isInterrupted }: Observed, { passed, failed }: Counts): TestOutcome {
  if (isCutOff || isInterrupted) return 'incomplete';
  if (isBroken || failed) return 'failed';
  return passed === 0 ? 'empty' : 'passed';
}

function listsEveryTest({ cases, isBroken, omitsTests }: Observed, counts: Counts): boolean {
  const isAllKept = cases.kept.length === sizeOf(cases.tally);
  const namesAllThatRan =
    counts.passed !== null && cases.tally.passed >= counts.passed && cases.tally.failed >= (counts.failed ?? 0);
  return isAllKept && namesAllThatRan && cases.kept.length > 0 && !isBroken && !omitsTests;
}

export function parsedRun(medium: NonNullable<TestRun['medium']>, observed: Observed): ParsedRun {
  const { runner, cases, isCutOff, uncounted } = observed;
  const counts = isCutOff ? NO_COUNTS : (observed.counts ?? cases.tally);
  const outcome = outcomeOf(observed, counts);
  return {
    runner,
    medium,
    outcome,
    passed: counts.passed,
    failed: counts.failed,
    skipped: counts.skipped,
    cases: [...cases.kept],
    listsEveryTest: outcome !== 'incomplete' && listsEveryTest(observed, counts),
    ...(uncounted ? { uncounted } : {}),
    ...(observed.omitsTests && outcome === 'failed' ? { omitsTests: true } : {}),
  };
}

/** For runners that print a total instead of the number that passed. */
export function fromTotal(total: number, failed: number, skipped: number, uncounted: number = 0): Counts {
  return { passed: Math.max(0, total - failed - skipped - uncounted), failed, skipped };
}

/** A run that stands for tests which were not seen. `why` is a sentence without its full stop. */
export function unseenRun(why: string): Run {
  return { ...bareRun('incomplete'), whyIncomplete: why };
}

export function bareRun(outcome: TestOutcome): Run {
  return { runner: NO_RUNNER, outcome, ...NO_COUNTS, cases: [], listsEveryTest: false };
}

export function asIncomplete<One extends Run>(run: One, why: string): One {
  return { ...run, outcome: 'incomplete', listsEveryTest: false, whyIncomplete: run.whyIncomplete ?? why };
}
