import { codeList } from '../../../text/phrases.js';
import type { Work } from '../../check.js';
import { folderOf, matchPaths, nameOf } from '../paths/index.js';
import { ecosystemOfPath } from './ecosystems.js';
import { loosely } from './loose-scope.js';
import { portionOfCases, portionOfRuns, type Reach, unreached } from './portion.js';
import { hasUsualTestName, selectsFiles } from './reach.js';
import { isFailure } from './run-phrases.js';
import { casesIn, type Survey, type SurveyedRun } from './survey.js';

/** Whether a run that shows no case of these files may still have run them. */
function mayHold(
  { run, isPlaced, ecosystems }: SurveyedRun,
  files: readonly string[],
  survey: Survey,
  work: Work,
): boolean {
  if (run.listsEveryTest && isPlaced) return false;
  if (ecosystems.size > 0 && !files.some((file) => ecosystems.has(ecosystemOfPath(file) ?? 'other'))) return false;
  // A green log that names any of its files names them all.
  const named = new Set(run.outcome === 'passed' ? run.units?.filter(ecosystemOfPath).map(nameOf) : []);
  if (named.size > 0 && !files.some((file) => named.has(nameOf(file)))) return false;
  return selectsFiles(run, files, survey.paths, work.settings);
}

/** The tests of some files, folders or packages, among those of `runs`. */
export function inPaths(written: readonly string[], runs: readonly SurveyedRun[], survey: Survey, work: Work): Reach {
  const label = ` in ${codeList(written)}`;
  const eligible = new Set(runs.map(({ run }) => run));
  const found = written.map((path) => casesIn(survey, path).filter(({ run }) => eligible.has(run)));
  const cases = [...new Set(found.flat())];
  const isListed = found.every((own) => own.length > 0) && cases.every(({ run }) => run.listsEveryTest);
  if (isListed || cases.some(isFailure)) {
    const portion = portionOfCases(cases, 'exact', label);
    return isListed ? portion : { ...portion, totals: { ...portion.totals, passed: null } };
  }

  const files = written.flatMap((path) => matchPaths(path, survey.paths)).filter(hasUsualTestName);
  const goPackages = new Set(files.filter((file) => file.endsWith('.go')).map(folderOf));
  const inPackages = [...goPackages].flatMap((folder) => survey.byPlace.get(folder) ?? []);
  if (inPackages.length > 0) return portionOfCases(inPackages, 'wider', label);

  // What names no test file is the subject of some tests, or a pattern for their names.
  const isSubject = files.length === 0 && written.every((path) => !/test|spec/i.test(path) || !ecosystemOfPath(path));
  const holders = isSubject ? runs : runs.filter((run) => files.length > 0 && mayHold(run, files, survey, work));
  if (holders.length === 0)
    return unreached(`The test evidence shows no test${label}. Give a run that lists those tests.`);
  return loosely(written.join(' '), portionOfRuns(holders, survey, 'wider'), survey, work);
}
