import type { TestScope } from '../../../model/claim.js';
import type { Inquiry } from '../../../model/facts.js';
import { testSelections } from '../../../shell/command-line.js';
import { cachedBy } from '../../../text/cached-by.js';
import type { Work } from '../../check.js';
import { matchPaths } from '../paths/index.js';
import { addedTests } from './added-tests.js';
import { ofCommand } from './command-scope.js';
import { knownRunner } from './ecosystems.js';
import { ofExistingTests } from './existing-scope.js';
import { loosely } from './loose-scope.js';
import { inPaths } from './path-scope.js';
import { type Portion, portionOfCases, portionOfRuns, type Reach, unreached } from './portion.js';
import { hasUsualTestName, selectsWholeSuite, usualTestFiles } from './reach.js';
import { isFailure, testNames } from './run-phrases.js';
import type { Survey } from './survey.js';
import { plainName } from './test-names.js';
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

const NAMES_NOTHING = /^(?:tests?|specs?|suites?|all|the|unit)$/;
const MOST_NAMED_FILES = 50;

/** "The OpenAPI tests" may be a suite of their own. Only test files of that name tie them to the runs at hand. */
function bySubject(words: string, reach: Portion, survey: Survey, work: Work): Reach {
  const names = words
    .split(/\s+/)
    .map(plainName)
    .filter((name) => name.length > 1 && !NAMES_NOTHING.test(name));
  if (names.length === 0) return reach;
  const files = usualTestFiles(survey.paths).filter((path) => names.every((name) => plainName(path).includes(name)));
  if (files.length === 0) return { ...reach, mayLackTests: true };
  const ofFiles = inPaths(files.slice(0, MOST_NAMED_FILES), survey.runs, survey, work);
  if (ofFiles.fit === 'none') return ofFiles;
  // A log that names no files may be another suite's, unless its command is known.
  const isTied =
    ofFiles.fit === 'exact' || ofFiles.runs.every(({ command, units }) => command !== null || units?.length);
  return { ...reach, mayLackTests: !isTied };
}

function ofWords(words: string, survey: Survey, work: Work): Reach {
  const runner = words
    .toLowerCase()
    .split(/\s+/)
    .find((word) => knownRunner(word)?.name === word && testSelections(word).length > 0);
  const reach = runner ? ofCommand(runner, survey, work) : portionOfRuns(survey.runs, survey, 'wider');
  const within = reach.fit === 'none' ? reach : loosely(words, reach, survey, work);
  return within.fit === 'none' || runner ? within : bySubject(words, within, survey, work);
}

function* find(scope: TestScope, survey: Survey, work: Work): Inquiry<Reach> {
  switch (scope.type) {
    case 'suite':
    case 'checks':
      return portionOfRuns(survey.runs, survey, 'exact');
    case 'existing':
      return yield* ofExistingTests(survey, work);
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
