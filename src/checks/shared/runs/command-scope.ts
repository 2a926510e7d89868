import { sameCommand, type TestSelection, testSelections } from '../../../shell/command-line.js';
import { code } from '../../../text/phrases.js';
import type { Work } from '../../check.js';
import { knownRunner, separateKinds } from './ecosystems.js';
import { loosely } from './loose-scope.js';
import { inPaths } from './path-scope.js';
import { portionOfRuns, type Reach, unreached } from './portion.js';
import { selectsWholeSuite } from './reach.js';
import type { Survey, SurveyedRun } from './survey.js';

function ranWith({ runner, ecosystem }: TestSelection, { run, ecosystems }: SurveyedRun): boolean {
  const [wanted, actual] = [knownRunner(runner ?? '')?.name, knownRunner(run.runner)?.name];
  if (wanted !== undefined && actual !== undefined) return wanted === actual;
  return ecosystem === null || ecosystems.size === 0 || ecosystems.has(ecosystem);
}

/** A task such as `npm test` may be just one of the runners or commands that ran, and is seldom the browser tests. */
function mayBeOtherTask(runs: readonly SurveyedRun[]): boolean {
  const kinds = new Set(runs.map(({ run }) => `${run.runner} ${run.command}`));
  return kinds.size > 1 || [...kinds].some((kind) => separateKinds(kind).length > 0);
}

/** The tests that a quoted command runs. */
export function ofCommand(command: string, survey: Survey, work: Work): Reach {
  const label = ` of ${code(command)}`;
  const same = survey.runs.filter(({ run }) => run.command !== null && sameCommand(run.command, command));
  if (same.length > 0) return portionOfRuns(same, survey, 'exact', label);
  const selections = testSelections(command);
  if (selections.length === 0) return loosely(command, portionOfRuns(survey.runs, survey, 'wider'), survey, work);
  const runs = survey.runs.filter((surveyed) => selections.some((selection) => ranWith(selection, surveyed)));
  if (runs.length === 0) return unreached(`The test evidence holds no run of ${code(command)}. Give its results too.`);

  const isFiltered = selections.some(({ filtered }) => filtered);
  if (selections.every(({ paths }) => paths.length > 0)) {
    const reach = inPaths(
      selections.flatMap(({ paths }) => paths),
      runs,
      survey,
      work,
    );
    if (reach.fit === 'exact') return isFiltered ? loosely(command, reach, survey, work) : reach;
    if (!selections.every((selection) => selectsWholeSuite(selection, survey.paths))) return reach;
  }
  const portion = portionOfRuns(runs, survey, 'exact', label);
  const isPart = isFiltered || (selections.some(({ runner }) => runner === null) && mayBeOtherTask(runs));
  return isPart ? loosely(command, portion, survey, work) : portion;
}
