import type { Settings } from '../../../model/settings.js';
import type { TestRun } from '../../../model/test-run.js';
import { type TestSelection, testSelections } from '../../../shell/command-line.js';
import { cachedBy } from '../../../text/cached-by.js';
import { matchPaths } from '../paths/index.js';
import { ecosystemOfPath } from './ecosystems.js';

const USUAL_TEST_NAMES = [
  /(^|\/)test_[^/]*\.(py|rb)$/,
  /_(test|spec)\.(py|go|rb|dart)$/,
  /[._-](test|spec)\.[cm]?[jt]sx?$/,
  /(Tests?|IT|Spec)\.(java|kt|scala|groovy|cs|php)$/,
  /(^|\/)tests\/[^/]*\.rs$/,
];

const LAST_FAILED = / (--lf|--last-failed|--onlyFailures)(?= |$)/g;

/** Whether runners collect a file of this name without being told to. */
export function hasUsualTestName(path: string): boolean {
  return USUAL_TEST_NAMES.some((name) => name.test(path));
}

export const usualTestFiles: (paths: readonly string[]) => string[] = cachedBy((paths: readonly string[]) =>
  paths.filter((path) => hasUsualTestName(path) && !/(^|\/)(fixtures?|testdata|node_modules|vendor)\//.test(path)),
);

/** Whether a command runs all the tests of its language, as `pytest tests/` does if none lie elsewhere. */
export function selectsWholeSuite(
  selection: Pick<TestSelection, 'paths' | 'filtered' | 'ecosystem'>,
  paths: readonly string[],
): boolean {
  if (selection.filtered) return false;
  if (selection.paths.length === 0) return true;
  const selected = new Set(selection.paths.flatMap((written) => matchPaths(written, paths)));
  const ecosystems = new Set(selection.ecosystem ? [selection.ecosystem] : [...selected].map(ecosystemOfPath));
  const isCovered = (path: string): boolean => selected.has(path) || !ecosystems.has(ecosystemOfPath(path));
  return selected.size > 0 && usualTestFiles(paths).every(isCovered);
}

/** What a run's command selects; empty if the command is unknown, or no test command that we know. */
export function selectionsOfRun({ command }: TestRun, settings: Settings): TestSelection[] {
  if (command === null) return [];
  // When we run the command ourselves, its "last failed" mode is defeated.
  return testSelections(command === settings.testCommand ? command.replace(LAST_FAILED, '') : command);
}

/** Whether a run's command, as far as it is known, takes in all tests of these files. */
export function selectsFiles(
  run: TestRun,
  files: readonly string[],
  tree: readonly string[],
  settings: Settings,
): boolean {
  const selections = selectionsOfRun(run, settings);
  const holds = ({ paths, filtered }: TestSelection): boolean => {
    const selected = new Set(paths.flatMap((path) => matchPaths(path, tree)));
    return !filtered && (paths.length === 0 || files.every((file) => selected.has(file)));
  };
  return selections.length === 0 || selections.some(holds);
}

/** The command that ran only a part of the suite, if all the runs together are known to leave tests out. */
export function narrowingCommand(
  runs: readonly TestRun[],
  paths: readonly string[],
  settings: Settings,
): string | null {
  const selections = runs.map((run) => selectionsOfRun(run, settings));
  if (selections.some((own) => own.length === 0)) return null;
  // Shards filter each run, but together they are the suite.
  if (runs.length > 1 && runs.every(({ command }) => command?.includes('--shard'))) return null;
  const open = selections.flat().filter(({ filtered }) => !filtered);
  const together = { paths: open.flatMap((selection) => selection.paths), filtered: false, ecosystem: null };
  const isWhole =
    open.some((selection) => selection.paths.length === 0) || (open.length > 0 && selectsWholeSuite(together, paths));
  return isWhole ? null : (runs[0]?.command ?? null);
}
