import type { TestOutcome, TestRun } from '../model/test-run.js';
import { type Origin, withOrigin } from './origin.js';
import { NO_COUNTS, UNKNOWN_RUNNER } from './reading.js';
import { overallOutcome } from './totals.js';

function outcomeOf(exitCode: number | null): TestOutcome {
  if (exitCode === null) return 'incomplete';
  return exitCode === 0 ? 'passed' : 'failed';
}

/**
 * Holds the runs that a command printed or wrote against its exit code, which is null if it was stopped.
 * A failure in either is no pass. Without any run, the exit code makes one that has no counts.
 */
export function withExitCode(runs: readonly TestRun[], exitCode: number | null, origin: Origin): TestRun[] {
  const outcome = outcomeOf(exitCode);
  const last = runs.at(-1);
  if (last === undefined || runs.every(({ runner }) => runner === UNKNOWN_RUNNER)) {
    return [withOrigin({ runner: 'command', outcome, ...NO_COUNTS, cases: [], listsEveryTest: false }, origin)];
  }
  const shown = overallOutcome(runs);
  // Most runners exit with an error when they find no test, which is not a failing test.
  const isExplained = shown === 'failed' || shown === outcome || (shown === 'empty' && outcome === 'failed');
  if (outcome === 'passed' || isExplained) return [...runs];
  const blamed = runs.findLast((run) => run.outcome === 'incomplete') ?? last;
  return runs.map((run) => (run === blamed ? { ...run, outcome, listsEveryTest: false } : run));
}
