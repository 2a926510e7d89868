import type { TestRun, TestTotals } from '../../../model/test-run.js';
import { goRecounts } from '../../../runs/log/formats/go-counts.js';
import { sumTotals } from '../../../runs/totals.js';
import type { PlacedCase, Survey, SurveyedRun } from './survey.js';

/** The part of the test evidence that a claim speaks of. */
export interface Portion {
  /** `exact` is the very tests that were meant; `wider` holds them, along with others. */
  fit: 'exact' | 'wider';
  /** Follows "tests" in a sentence, as " in `tests/billing`"; empty for all of them. */
  label: string;
  runs: TestRun[];
  cases: readonly PlacedCase[];
  /** In a wider portion, failing tests that are surely among those meant. */
  certainFailures?: readonly PlacedCase[];
  totals: TestTotals;
  /** Other fair counts of its passing tests. */
  otherCounts: readonly number[];
  /** The author may fairly count more tests into it than we do. */
  isOpenEnded?: boolean;
  /** Nothing shows that the tests meant are among these. */
  mayLackTests?: boolean;
}

/** `none`: the evidence does not reach the tests that were meant. */
export type Reach = Portion | { fit: 'none'; why: string };

export function unreached(why: string): Reach {
  return { fit: 'none', why };
}

export function portionOfRuns(
  surveyed: readonly SurveyedRun[],
  survey: Survey,
  fit: Portion['fit'],
  label: string = '',
): Portion {
  const { totals: all, otherCounts } = survey.evidence;
  const runs = surveyed.map(({ run }) => run);
  if (all !== null && runs.length === survey.runs.length)
    return { fit, label: '', runs, cases: survey.cases, totals: all, otherCounts };
  const totals = sumTotals(runs);
  const recounts = runs.flatMap((run) =>
    (run.otherCounts ?? []).map((count) => (totals.passed ?? 0) - (run.passed ?? 0) + count),
  );
  return { fit, label, runs, cases: surveyed.flatMap(({ cases }) => cases), totals, otherCounts: recounts };
}

export function portionOfCases(cases: readonly PlacedCase[], fit: Portion['fit'], label: string): Portion {
  const runs = [...new Set(cases.map(({ run }) => run))];
  const count = (status: PlacedCase['status']): number => cases.filter((test) => test.status === status).length;
  const [passed, failed, skipped] = [count('passed'), count('failed'), count('skipped')];
  const isCutOff = runs.some(({ outcome }) => outcome === 'incomplete');
  const outcome = isCutOff ? 'incomplete' : failed > 0 ? 'failed' : passed > 0 ? 'passed' : 'empty';
  const isListed = runs.every((run) => run.listsEveryTest);
  return {
    fit,
    label,
    runs,
    cases,
    otherCounts: goRecounts(cases.filter(({ run }) => run.runner === 'go')).filter(Boolean),
    totals: { outcome, passed: isListed ? passed : null, failed, skipped: isListed ? skipped : null },
  };
}
