import { noTestEvidence, type TestEvidence, type TestRun } from '../model/test-run.js';
import { codeList } from '../text/phrases.js';
import { byMedium, withoutDuplicates } from './duplicates.js';
import { NO_RUNNER } from './reading.js';
import { inLightOf, withoutRepeats } from './repeats.js';
import { missingShards } from './shards.js';
import { overallOutcome, sumTotals } from './totals.js';

function passedIn(runs: readonly TestRun[]): number {
  return runs.reduce((sum, run) => sum + (run.passed ?? 0), 0);
}

/** Logs that name nothing may be shards or one suite run twice, so both readings are fair. */
function countingAlikeOnce(runs: readonly TestRun[]): number {
  return passedIn([...new Map(runs.map((run) => [`${run.runner} ${run.passed} ${run.failed}`, run])).values()]);
}

function fairCounts(all: readonly TestRun[], distinct: readonly TestRun[], passed: number): number[] {
  const standing = new Set(distinct);
  const repeats = all.filter((run) => !standing.has(run));
  const recounts = distinct.flatMap((run) =>
    (run.otherCounts ?? []).map((count) => passed - (run.passed ?? 0) + count),
  );
  return [
    ...recounts,
    ...repeats.map((run) => run.passed ?? 0),
    ...byMedium(distinct).map(passedIn),
    countingAlikeOnce(distinct.filter((run) => !run.listsEveryTest)) +
      passedIn(distinct.filter((run) => run.listsEveryTest)),
  ];
}

/** A command that showed no tests would blank out the others' counts, so it goes unless it decides the outcome. */
function idleAmong(runs: readonly TestRun[]): Set<TestRun> {
  const shown = overallOutcome(runs.filter(({ runner }) => runner !== NO_RUNNER));
  const yields = ({ outcome }: TestRun): boolean =>
    outcome === 'passed' ? shown !== 'empty' : outcome === 'incomplete' && shown === 'failed';
  return new Set(runs.filter((run) => run.runner === NO_RUNNER && yields(run)));
}

/**
 * Sums shards and different suites. Tests that ran twice, or were reported twice, count once.
 * `knownRepeats` add to no count, but a test that passed in one of them did run.
 */
export function mergeRuns(given: readonly TestRun[], knownRepeats: readonly TestRun[] = []): TestEvidence {
  if (given.length === 0) return noTestEvidence('No test run was found.');
  const all = [...given, ...missingShards([...given, ...knownRepeats])];
  const idle = idleAmong(all);
  const runs = all.filter((run) => !idle.has(run));
  const uncounted = codeList([...new Set([...idle].map(({ source }) => source))]);
  // Repeats go first within each medium, so that the one log that is left finds the one report.
  const standing = byMedium(runs).flatMap(withoutRepeats);
  const partial = standing.filter(({ run, share }) => share !== run);
  const whole = withoutDuplicates(standing.filter(({ run, share }) => share === run).map(({ run }) => run));
  const distinct = [...whole, ...partial.map(({ run }) => run)];
  const totals = sumTotals([...whole, ...partial.map(({ share }) => share)]);
  const counts = totals.passed === null ? [] : fairCounts(runs, whole, totals.passed);
  return {
    runs: inLightOf([...runs, ...knownRepeats], distinct, knownRepeats),
    totals,
    otherCounts: [...new Set(counts)].filter((count) => count > 0 && count !== totals.passed),
    countCaveat:
      runs.find((run) => run.countCaveat)?.countCaveat ??
      (uncounted ? `Some tests of ${uncounted} are not counted.` : null),
    absence: null,
  };
}
