import type { CoverageFigures } from './coverage.js';

export type TestOutcome = 'passed' | 'failed' | 'empty' | 'incomplete';

/** A count is null where the evidence lacks it. */
export interface TestTotals {
  outcome: TestOutcome;
  passed: number | null;
  failed: number | null;
  skipped: number | null;
}

export interface TestCase {
  name: string;
  /** The class, module, package or describe block around the test. */
  suite: string | null;
  /** As the runner wrote it: absolute, or relative to where it ran. */
  file: string | null;
  line: number | null;
  status: 'passed' | 'failed' | 'skipped';
  /** The first line of a failure's message. */
  message: string | null;
}

/** One run of one runner. */
export interface TestRun extends TestTotals {
  runner: string;
  /** The result file, command or CI job that it came from. */
  source: string;
  url: string | null;
  /** The command that started it, where known. */
  command: string | null;
  cases: TestCase[];
  /** `cases` names every test that ran, so a test that is not among them did not run. */
  listsEveryTest: boolean;
  /** The runner ended early after a failure, so that tests which did not fail may not have run. */
  omitsTests?: boolean;
  /** Console output, JUnit XML, or a report in a runner's own format. */
  medium?: 'log' | 'junit' | 'native';
  /** The test files, packages or binaries that a log names, even where it names no test. */
  units?: string[];
  /** Tests that ran but are in no count, such as expected failures. */
  uncounted?: number;
  /** Other fair counts of its passing tests, such as without subtests. */
  otherCounts?: number[];
  /** Why its counts may fall short of the whole suite's, such as a cache. */
  countCaveat?: string;
  /** Why it is incomplete, if more is known than that its output ends early. A sentence without its full stop. */
  whyIncomplete?: string;
  /** What its log says of the code that it covered. */
  coverage?: CoverageFigures;
}

export interface TestEvidence {
  /** Distinct runs: one that came as both log and XML, or from several matrix legs, stands once. */
  runs: TestRun[];
  /** Null without any run. */
  totals: TestTotals | null;
  /** Other fair counts of all passing tests, such as another matrix leg's. */
  otherCounts: number[];
  /** Why the totals may differ from an honest count of the suite at the head, if they may. */
  countCaveat: string | null;
  /** Why its failures may be those of its set-up, and not of the code. */
  failureCaveat?: string;
  /** Why there is no run, and what would supply one. */
  absence: string | null;
}

export function noTestEvidence(absence: string): TestEvidence {
  return { runs: [], totals: null, otherCounts: [], countCaveat: null, absence };
}
