import type { TestScope } from '../../../model/claim.js';
import type { Inquiry } from '../../../model/facts.js';
import { testSelections } from '../../../shell/command-line.js';
import { cachedBy } from '../../../text/cached-by.js';
import type { Work } from '../../check.js';
import { matchPaths } from '../paths/index.js';
import { addedTests } from './added-tests.js';
import { ofCommand } from './command-scope.js';
import { knownRunner } from './ecosystems.js';
import { loosely } from './loose-scope.js';
import { inPaths } from './path-scope.js';
import { portionOfCases, portionOfRuns, type Reach, unreached } from './portion.js';
import { hasUsualTestName, selectsWholeSuite } from './reach.js';
import { isFailure, testNames } from './run-phrases.js';
import type { Survey } from './survey.js';
import { outcomesOf, type TestWithOutcome } from './test-outcomes.js';

function ofNewTests(tests: readonly TestWithOutcome[]): Reach {
  const cases = [...new Set(tests.flatMap((test) => test.cases))];
  const lost = tests.filter(({ outcome }) => outcome === 'absent' || outcome === 'unloaded');
  if (lost.length > 0 && !cases.some(isFailure)) return unreached(`Of the new tests, ${testNames(lost)} did not run.`);
  if (cases.length === 0)
    return unreached(
      'The test evidence does not name the new tests. Give a report that lists them, such as JUnit XML.',
    );
  // A test with parameters is one test or many, as one likes.
  const otherCounts = [tests.filter(({ outcome }) => outcome === 'passed').length];
  return { ...portionOfCases(cases, 'exact', ' added by this change'), otherCounts, isOpenEnded: true };
}

function ofPaths(paths: string[], survey: Survey, work: Work): Reach {
  const reach = inPaths(paths, survey.runs, survey, work);
  const isSuite =
    reach.fit === 'wider' &&
    new Set(survey.runs.map(({ run }) => run.runner)).size === 1 &&
    paths.some((path) => matchPaths(path, survey.paths).some(hasUsualTestName)) &&
    selectsWholeSuite({ paths, filtered: false, ecosystem: null }, survey.paths);
  return isSuite ? { ...reach, fit: 'exact' } : reach;
}

function ofWords(words: string, survey: Survey, work: Work): Reach {
  const runner = words
    .toLowerCase()
    .split(/\s+/)
    .find((word) => knownRunner(word)?.name === word && testSelections(word).length > 0);
  const reach = runner ? ofCommand(runner, survey, work) : portionOfRuns(survey.runs, survey, 'wider');
  return reach.fit === 'none' ? reach : loosely(words, reach, survey, work);
}

function* find(scope: TestScope, survey: Survey, work: Work): Inquiry<Reach> {
  switch (scope.type) {
    case 'suite':
    case 'checks':
    case 'existing':
      return portionOfRuns(survey.runs, survey, 'exact');
    case 'command':
      return ofCommand(scope.command, survey, work);
    case 'paths':
      return ofPaths(scope.paths, survey, work);
    case 'new':
      return ofNewTests(yield* outcomesOf(yield* addedTests(work), survey, work));
    case 'unknown':
      return ofWords(scope.words ?? '', survey, work);
  }
}

const known = cachedBy((_: Survey) => new Map<string, Reach>());

/** Finds the tests that a claim speaks of among those that ran. */
export function* reachOf(scope: TestScope, survey: Survey, work: Work): Inquiry<Reach> {
  const key = JSON.stringify(scope);
  const reach = known(survey).get(key) ?? (yield* find(scope, survey, work));
  known(survey).set(key, reach);
  return reach;
}
