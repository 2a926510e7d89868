import type { FileContent } from '../../../model/change.js';
import { ask, type Inquiry } from '../../../model/facts.js';
import type { Settings } from '../../../model/settings.js';
import type { Work } from '../../check.js';
import { folderOf, matchPaths } from '../paths/index.js';
import { testsDefinedIn } from './added-tests.js';
import { loadFailures } from './base-failures.js';
import { ecosystemOfPath, knownRunner, separateKinds } from './ecosystems.js';
import { neighboursOf, packageOf } from './neighbours.js';
import { hasUsualTestName, selectionsOfRun } from './reach.js';
import { casesIn, kindsShown, runsOfLanguage, type Survey, type SurveyedRun } from './survey.js';
import { casesOfTest } from './test-names.js';

const STOPS_EARLY = / (-x|--exitfirst|--maxfail|--bail|-b|--?fail-?fast|--stop-on-failure|--sw|--stepwise)\b/;
const RUNNER_IMPORT = /(?:from |require\()['"]@?(playwright|vitest|jest|node(?=:test)|bun(?=:test)|mocha|cypress)\b/;

/** Code that is compiled, and so collected, only in some builds. `ignore` is in none. */
const BUILD_CONSTRAINT = /^\/\/ ?(go:build|\+build) (?!ignore$)|#!?\[cfg\((?!test\))|^#if /m;
const PLATFORM_FILE = /_(windows|darwin|linux|freebsd|plan9|js|wasm|arm64|amd64)_test\.go$/;

/** A run of unknown reach is taken for the whole suite if it holds this share of the tests near the new one. */
const ENOUGH = 0.8;

function isAimedElsewhere({ run }: SurveyedRun, path: string, survey: Survey, settings: Settings): boolean {
  const selections = selectionsOfRun(run, settings);
  const namesOtherFiles = (paths: readonly string[]): boolean =>
    paths.length > 0 &&
    paths.every(
      (written) =>
        ecosystemOfPath(written) && !written.includes('*') && !matchPaths(written, survey.paths).includes(path),
    );
  return selections.length > 0 && selections.every(({ filtered, paths }) => filtered || namesOtherFiles(paths));
}

/** Whether a run may have ended before it came to a file. Many runners stop at the first failing test or module. */
function mayHaveStoppedEarly({ run, cases }: SurveyedRun, path: string, isAlone: boolean): boolean {
  if (run.outcome !== 'failed') return run.outcome === 'incomplete';
  // A file whose name no runner looks for is missing however early the run ended.
  if (!hasUsualTestName(path) && !path.endsWith('.rs')) return false;
  const goesOn = ['python', 'js'].includes(ecosystemOfPath(path) ?? '') && (isAlone || (run.failed ?? 0) > 1);
  return !goesOn || STOPS_EARLY.test(run.command ?? '') || loadFailures(cases).length > 0;
}

function listsTests({ run }: SurveyedRun, path: string): boolean {
  if (run.listsEveryTest || (run.outcome === 'empty' && !run.skipped)) return true;
  // Go's list may stop short after a failure, but Go takes tests from no other files than these.
  return run.runner === 'go' && run.cases.length > 0 && !path.endsWith('_test.go');
}

/** A test file that another runner, platform or task runs, such as one of the browser tests. */
export function belongsElsewhere(path: string, text: string, runs: readonly SurveyedRun[], survey: Survey): boolean {
  if (separateKinds(folderOf(path)).some((kind) => !kindsShown(survey).has(kind))) return true;
  if (/\.(e2e|integration|cy|bench)[.-]|(IT|_integration_test)\.\w+$/.test(path)) return true;
  const imported = knownRunner(RUNNER_IMPORT.exec(text)?.[1] ?? '')?.name;
  const isOtherRunner = runs.every(({ run }) => (knownRunner(run.runner)?.name ?? imported) !== imported);
  return (imported !== undefined && isOtherRunner) || BUILD_CONSTRAINT.test(text) || PLATFORM_FILE.test(path);
}

function shareThatRan(files: ReadonlyMap<string, FileContent>, survey: Survey): number | null {
  const tests = [...files].flatMap(([path, content]) =>
    testsDefinedIn(path, content).flatMap((test) => (test.skipped || test.parameterised ? [] : [{ ...test, path }])),
  );
  return tests.length === 0 ? null : tests.filter((test) => casesOfTest(test, survey).length > 0).length / tests.length;
}

/**
 * Whether the evidence would show a test of this file, had the runner collected it. That takes runs of the file's
 * language that list every test, were not aimed at other tests, went to the end, and hold the older tests near it.
 */
export function* wouldList(path: string, text: string, survey: Survey, work: Work): Inquiry<boolean> {
  const ecosystem = ecosystemOfPath(path) ?? 'other';
  const kindred = runsOfLanguage(path, survey);
  const runs = kindred.filter((run) => !isAimedElsewhere(run, path, survey, work.settings));
  if (runs.length === 0 || !kindred.every((run) => listsTests(run, path))) return false;
  if (belongsElsewhere(path, text, runs, survey)) return false;

  const { files, isAlone } = neighboursOf(path, survey.paths, work.change);
  if (runs.some((run) => mayHaveStoppedEarly(run, path, isAlone))) return false;

  // The base's files, since the tests that the change adds to them are the ones in question.
  const share = shareThatRan(yield* ask('files', { side: 'base', paths: [...files, path] }), survey);
  const isOwnGreenRun = runs.every(
    ({ run }) => run.outcome === 'passed' && run.command !== null && run.command === work.settings.testCommand,
  );
  if (share !== null) return isOwnGreenRun ? share > 0 : share >= ENOUGH;
  const home = packageOf(path, survey.paths);
  const reachesHome = home === '' || casesIn(survey, home).length > 0;
  return reachesHome && runs.some(({ ecosystems }) => ecosystems.has(ecosystem));
}
