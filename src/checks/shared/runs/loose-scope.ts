import { hasCue } from '../../../prose/languages/index.js';
import type { Work } from '../../check.js';
import { separateKinds } from './ecosystems.js';
import { type Portion, type Reach, unreached } from './portion.js';
import { isFailure } from './run-phrases.js';
import { kindsShown, type PlacedCase, type Survey } from './survey.js';

function isUnitTest({ place, suite, run }: PlacedCase): boolean {
  return separateKinds(`${place?.path} ${suite} ${run.runner} ${run.source}`).length === 0;
}

/** Tests that are named loosely, as "the billing tests" or by a task such as `test:unit`, lie somewhere `within`. */
export function loosely(words: string, within: Portion, survey: Survey, work: Work): Reach {
  const absent = separateKinds(words).find((kind) => !kindsShown(survey).has(kind));
  if (absent) return unreached(`The test evidence shows no sign of ${absent} tests. Give their results too.`);
  // An author who admits other failures may draw the line around "unit tests" where we cannot see it.
  const meansUnitTests = hasCue(words, 'unit-tests') && !work.reading.tests.admitsFailure;
  const certainFailures = meansUnitTests ? within.cases.filter((test) => isFailure(test) && isUnitTest(test)) : [];
  return { ...within, fit: 'wider', ...(certainFailures.length > 0 && { certainFailures }) };
}
