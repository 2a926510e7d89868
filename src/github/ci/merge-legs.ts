import type { TestEvidence, TestRun } from '../../model/test-run.js';
import { mergeRuns } from '../../runs/index.js';
import { type Leg, suitesOf } from './matrix.js';

function runsOf(legs: readonly Leg[]): TestRun[] {
  return legs.flatMap(({ runs }) => runs);
}

function passedIn(legs: readonly Leg[]): number {
  return runsOf(legs).reduce((sum, run) => sum + (run.passed ?? 0), 0);
}

/** The evidence of the jobs' logs and artifacts together; null if they hold no run. */
export function mergeLegs(logs: readonly Leg[], reports: readonly Leg[]): TestEvidence | null {
  const { counted, repeats, lookalikes } = suitesOf(logs.filter(({ runs }) => runs.length > 0));
  const all = runsOf([...counted, ...reports]);
  if (all.length === 0) return null;
  const evidence = mergeRuns(all, runsOf(repeats));
  const ofEach = [...logs, ...reports].map((leg) => passedIn([leg]));
  const otherCounts = new Set([...evidence.otherCounts, ...ofEach, passedIn([...counted, ...lookalikes])]);
  return {
    ...evidence,
    otherCounts: [...otherCounts].filter((count) => count > 0 && count !== evidence.totals?.passed),
  };
}
