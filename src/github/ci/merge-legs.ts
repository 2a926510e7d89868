import type { TestEvidence, TestRun } from '../../model/test-run.js';
import { mergeRuns } from '../../runs/index.js';
import { NO_RUNNER } from '../../runs/reading.js';
import { codeList } from '../../text/phrases.js';
import { type Leg, suitesOf } from './matrix.js';

function runsOf(legs: readonly Leg[]): TestRun[] {
  return legs.flatMap(({ runs }) => runs);
}

function passedIn(legs: readonly Leg[]): number {
  return runsOf(legs).reduce((sum, run) => sum + (run.passed ?? 0), 0);
}

/** A job that shows no tests would blank out the others' counts, so it goes unless it decides the outcome. */
function telling(runs: readonly TestRun[]): TestRun[] {
  const counted = runs.filter(({ runner }) => runner !== NO_RUNNER);
  const decides = ({ runner, outcome }: TestRun): boolean =>
    runner !== NO_RUNNER || (outcome !== 'passed' && !counted.some((run) => run.outcome === 'failed'));
  return counted.some(({ outcome }) => outcome !== 'empty') ? runs.filter(decides) : [...runs];
}

/** The evidence of the jobs' logs and artifacts together; null if they hold no run. */
export function mergeLegs(logs: readonly Leg[], reports: readonly Leg[]): TestEvidence | null {
  const { counted, repeats, lookalikes } = suitesOf(logs.filter(({ runs }) => runs.length > 0));
  const all = runsOf([...counted, ...reports]);
  if (all.length === 0) return null;
  const kept = telling(all);
  const evidence = mergeRuns(kept, runsOf(repeats));
  const ofEach = [...logs, ...reports].map((leg) => passedIn([leg]));
  const otherCounts = new Set([...evidence.otherCounts, ...ofEach, passedIn([...counted, ...lookalikes])]);
  const silent = all.filter((run) => run.runner === NO_RUNNER && !kept.includes(run)).map(({ source }) => source);
  const lacksCounts = silent.length > 0 && reports.length === 0;
  return {
    ...evidence,
    otherCounts: [...otherCounts].filter((count) => count > 0 && count !== evidence.totals?.passed),
    countCaveat: evidence.countCaveat ?? (lacksCounts ? `${codeList(silent)} printed no counts.` : null),
  };
}
