import type { Inquiry } from '../../../model/facts.js';
import type { Work } from '../../check.js';
import { addedTests } from './added-tests.js';
import { type Portion, portionOfRuns, type Reach, unreached } from './portion.js';
import { isFailure } from './run-phrases.js';
import { hasNamelessFailure, type PlacedCase, type Survey } from './survey.js';
import { casesOfTest } from './test-names.js';

/** The tests from before the change: every run, less the tests and test files that the change adds. */
export function* ofExistingTests(survey: Survey, work: Work): Inquiry<Reach> {
  const all = portionOfRuns(survey.runs, survey, 'exact');
  const tests = yield* addedTests(work);
  if (tests.length === 0) return all;
  const inNewFiles = work.change.files.flatMap(
    ({ status, path }) => (status === 'added' && survey.byPlace.get(path)) || [],
  );
  const added = new Set<PlacedCase>([...tests.flatMap((test) => casesOfTest(test, survey)), ...inNewFiles]);
  const count = (status: PlacedCase['status']): number => [...added].filter((test) => test.status === status).length;

  const { passed, failed, skipped, outcome } = all.totals;
  const cases = survey.cases.filter((test) => !added.has(test));
  // A log that names only its failures has counted the other new tests as passed.
  const unnamed = all.runs.every((run) => run.listsEveryTest)
    ? 0
    : tests.filter((test) => casesOfTest(test, survey).length === 0).length;
  const older = passed === null ? null : Math.max(0, passed - count('passed') - unnamed);
  const portion: Portion = {
    ...all,
    fit: 'wider',
    label: ' from before this change',
    cases,
    totals: {
      outcome,
      passed: older,
      failed: failed && failed - count('failed'),
      skipped: skipped && skipped - count('skipped'),
    },
    otherCounts: [...all.otherCounts, ...(passed === null ? [] : [passed])],
  };
  if (outcome !== 'failed') return portion;
  if (cases.some(isFailure)) return { ...portion, certainFailures: cases.filter(isFailure) };
  if (survey.runs.some(hasNamelessFailure)) return portion;
  if (older === 0 || all.runs.some((run) => run.omitsTests || run.outcome === 'incomplete'))
    return unreached('Only new tests fail, but the run may have ended before it came to all the older ones.');
  return { ...portion, totals: { ...portion.totals, outcome: 'passed' } };
}
