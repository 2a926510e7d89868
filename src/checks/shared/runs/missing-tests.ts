import type { FileContent } from '../../../model/change.js';
import type { TestScope } from '../../../model/claim.js';
import { ask, type Inquiry } from '../../../model/facts.js';
import type { Settings } from '../../../model/settings.js';
import { isNarrowed, sameCommand, testSelections } from '../../../shell/command-line.js';
import { cachedBy } from '../../../text/cached-by.js';
import { groupedBy } from '../../../text/grouped-by.js';
import { code, codeList } from '../../../text/phrases.js';
import type { Work } from '../../check.js';
import { folderOf, matchPaths, nameOf, withoutExtension } from '../paths/index.js';
import { testsDefinedIn } from './added-tests.js';
import { belongsElsewhere } from './coverage.js';
import { ecosystemOfPath, separateKinds } from './ecosystems.js';
import { selectionsOfRun, usualTestFiles } from './reach.js';
import { runsOfLanguage, type Survey, type SurveyedRun } from './survey.js';
import { casesNamed, casesOfTest } from './test-names.js';

const OUTSIDE_THE_SUITE =
  /(?:^|\/)(?:_*(?:examples?|samples?|demos?|templates?|fixtures?)_*|scripts|tools|docs?|third[_-]?party|\.[^/]+)\//;
/** A file whose tests run under other names, or that skips itself as a whole. */
const RUNS_UNNAMED = /\babstract class\b|importorskip|allow_module_level|__test__ = False|DisplayName|testdox/i;
/** Where a report names no files, each has to be read. Those that the change touches come first. */
const MOST_FILES = 500;

/** A log names a test file by its path, its class or its Go package. */
const unitsByName = cachedBy(({ runs }: Survey) => {
  const units = runs.flatMap(({ run }) => run.units ?? []);
  const paths = units.map((unit) => (ecosystemOfPath(unit) ? withoutExtension(unit) : unit).replace(/[\\. ]/g, '/'));
  return groupedBy(paths, nameOf);
});

function isNamed(path: string, survey: Survey): boolean {
  const place = path.endsWith('.go') ? folderOf(path) : path;
  if (survey.byPlace.has(place)) return true;
  const own = `/${(place === path ? withoutExtension(path) : place).replaceAll('.', '/')}`;
  return (
    unitsByName(survey)
      .get(nameOf(own))
      ?.some((unit) => own.endsWith(`/${unit}`) || `/${unit}`.endsWith(own)) ?? false
  );
}

/** The files that a run takes in without having to name them; null if that may be any, as the runner's settings decide. */
function takenIn({ run }: SurveyedRun, namesFiles: boolean, survey: Survey, settings: Settings): Set<string> | null {
  const selections = selectionsOfRun(run, settings);
  const isFiltered = selections.length > 0 && selections.every(({ filtered }) => filtered);
  const namesAll = run.listsEveryTest || (namesFiles && Boolean(run.units?.length));
  if (namesAll && (run.command === null || isFiltered)) return new Set();
  const found = selections.flatMap(({ paths }) => paths).map((path) => matchPaths(path, survey.paths));
  const isConfined = selections.every(({ paths }) => paths.length > 0) && found.every((paths) => paths.length > 0);
  return selections.length > 0 && isConfined ? new Set(found.flat()) : null;
}

/** The files of one language that no run names, and that no run may have taken in without naming them. */
function unnamedFiles(files: readonly string[], survey: Survey, settings: Settings): string[] {
  const runs = runsOfLanguage(files[0] ?? '', survey).filter(({ run }) => run.outcome !== 'empty');
  const namesFiles = files.some((path) => isNamed(path, survey));
  const taken = runs.map((run) => takenIn(run, namesFiles, survey, settings));
  if (runs.length === 0 || taken.includes(null)) return [];
  return files.filter((path) => !isNamed(path, survey) && !taken.some((selected) => selected?.has(path)));
}

/** The command of a runner that only ever ran a pick of its tests, as `pytest -k cart` and `jest --onlyChanged` do. */
function pickingCommand({ runs }: Survey, settings: Settings): string | null {
  const isPick = ({ run }: SurveyedRun): boolean => {
    const selections = selectionsOfRun(run, settings);
    return selections.length > 0 && selections.every(({ picksTests }) => picksTests);
  };
  const usual = runs.filter(({ run }) => separateKinds(`${run.runner} ${run.command}`).length === 0);
  return (
    [...groupedBy(usual, ({ run }) => run.runner).values()].find((own) => own.every(isPick))?.[0]?.run.command ?? null
  );
}

function runnableTests(path: string, content: FileContent | undefined): { path: string; name: string; line: number }[] {
  return testsDefinedIn(path, content).flatMap(({ name, line, skipped }) => (skipped ? [] : [{ path, name, line }]));
}

/** pytest's report looks whole when a plugin or `pytest.exit()` stopped the run, but its last file then lacks its end. */
function* unreachedTests(survey: Survey): Inquiry<string[]> {
  const reports = survey.runs.filter(({ run }) => run.runner === 'pytest' && run.medium === 'junit' && !run.command);
  const paths = reports.flatMap(({ cases }) =>
    cases.slice(-1).flatMap(({ place }) => (place?.type === 'file' ? [place.path] : [])),
  );
  const files = yield* ask('files', { side: 'head', paths });
  return [...files].flatMap(([path, content]) => {
    const last = runnableTests(path, content).at(-1);
    return last && casesNamed(last.name, survey.cases).length === 0 ? [`${path}::${last.name}`] : [];
  });
}

/**
 * The test files of the repository that the runs leave out, as when a shard is missing or a report has no word for a
 * file that did not load. Only languages that ran are looked at, and not tests that are run apart, such as end-to-end.
 */
function* missingTests(survey: Survey, { change, settings }: Work): Inquiry<string[]> {
  const suite = usualTestFiles(survey.paths).filter(
    (path) => !OUTSIDE_THE_SUITE.test(path) && !/^[^/]*\.go$/.test(path),
  );
  const changed = new Set(change.files.map(({ path }) => path));
  const missing: string[] = [];
  for (const files of groupedBy(suite, (path) => ecosystemOfPath(path) ?? undefined).values()) {
    const unnamed = unnamedFiles(files, survey, settings);
    const paths = unnamed
      .toSorted((one, other) => Number(changed.has(other)) - Number(changed.has(one)))
      .slice(0, MOST_FILES);
    const contents = yield* ask('files', { side: 'head', paths });
    const absent = paths.filter((path) =>
      runnableTests(path, contents.get(path)).every((test) => casesOfTest(test, survey).length === 0),
    );
    // If not one file is found in the runs, their names for tests are not ours.
    if (unnamed.length === files.length && absent.length === paths.length) continue;
    missing.push(
      ...absent.filter((path) => {
        const content = contents.get(path);
        if (content?.state !== 'text' || RUNS_UNNAMED.test(content.text)) return false;
        return (
          runnableTests(path, content).length > 0 &&
          !belongsElsewhere(path, content.text, runsOfLanguage(path, survey), survey)
        );
      }),
    );
  }
  return missing.length > 0 ? missing : yield* unreachedTests(survey);
}

const found = cachedBy((_: Survey): { tests?: string[] } => ({}));

/** Which test files a claim covers, if it speaks of a whole suite. */
function coversFile(scope: TestScope, { runs }: Survey): ((path: string) => boolean) | null {
  if (scope.type === 'suite' || scope.type === 'checks' || scope.type === 'existing') return () => true;
  if (scope.type !== 'command' || isNarrowed(scope.command)) return null;
  if (runs.some(({ run }) => run.command !== null && sameCommand(run.command, scope.command))) return null;
  const selections = testSelections(scope.command);
  return (path) => selections.some(({ ecosystem }) => ecosystem === null || ecosystem === ecosystemOfPath(path));
}

/** A sentence on the tests that a claim covers and the runs lack; null if there are none. */
export function* missingFrom(
  scope: TestScope,
  survey: Survey,
  work: Work,
  only: 'older' | 'any' = 'any',
): Inquiry<string | null> {
  const covers = coversFile(scope, survey);
  if (covers === null) return null;
  const pick = pickingCommand(survey, work.settings);
  if (pick !== null) return `But ${code(pick)} runs only some of the tests.`;
  const kept = found(survey);
  kept.tests ??= yield* missingTests(survey, work);
  const added = new Set(work.change.files.flatMap(({ status, path }) => (status === 'added' ? [path] : [])));
  const skipsAdded = only === 'older' || scope.type === 'existing';
  const missing = kept.tests.filter((test) => covers(test.replace(/::.*/, '')) && !(skipsAdded && added.has(test)));
  return missing.length > 0 ? `But ${codeList(missing)} did not run there.` : null;
}
