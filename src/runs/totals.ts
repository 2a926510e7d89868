import type { TestCase, TestOutcome, TestTotals } from '../model/test-run.js';

/** From the outcome that prevails in a sum to the one that yields. */
const PRECEDENCE: readonly TestOutcome[] = ['failed', 'incomplete', 'passed', 'empty'];

export function rankOf({ outcome }: Pick<TestTotals, 'outcome'>): number {
  return PRECEDENCE.indexOf(outcome);
}

export function overallOutcome(runs: readonly Pick<TestTotals, 'outcome'>[]): TestOutcome {
  return PRECEDENCE.find((outcome) => runs.some((run) => run.outcome === outcome)) ?? 'empty';
}

/** A count that one run lacks is unknown for all: a lower bound would make an honest count look inflated. */
export function sumTotals(runs: readonly TestTotals[]): TestTotals {
  const sum = (status: TestCase['status']): number | null =>
    runs.some((run) => run[status] === null) ? null : runs.reduce((total, run) => total + (run[status] ?? 0), 0);
  return { outcome: overallOutcome(runs), passed: sum('passed'), failed: sum('failed'), skipped: sum('skipped') };
}
