import { isSameKindOfFailure } from '../../../runs/same-failure.js';
import { cachedBy } from '../../../text/cached-by.js';
import { groupedBy } from '../../../text/grouped-by.js';
import { remembered } from '../../../text/remembered.js';
import type { Work } from '../../check.js';
import { folderOf, nameOf } from '../paths/index.js';
import { ecosystemOfPath, knownRunner } from './ecosystems.js';
import { isFailure } from './run-phrases.js';
import { hasNamelessFailure, type PlacedCase, type Survey } from './survey.js';
import { plainName } from './test-names.js';

export interface SortedFailures {
  /** They fail on the base too, in the same way. */
  old: PlacedCase[];
  /** They fail on the base too, but with another error, which may hide this one. */
  altered: PlacedCase[];
  /** They do not fail on the base. */
  fresh: PlacedCase[];
  /** The base's evidence does not say. */
  open: PlacedCase[];
}

/** Formats differ in how much of the nesting they put into a name, but all end in the test's own. */
function ownName({ name }: PlacedCase): string {
  return (name.split(/ > | › |::/).at(-1) ?? name).trim();
}

const byOwnName = cachedBy(({ cases }: Survey) => groupedBy(cases, ownName));

const changeIndex = cachedBy(({ files }: Work['change']) => ({
  touched: new Set(files.flatMap(({ path }) => [path, folderOf(path)])),
  oldNames: new Map(files.flatMap(({ path, oldPath }) => (oldPath === null ? [] : [[path, nameOf(oldPath)] as const]))),
}));

function counterparts(test: PlacedCase, base: Survey, work: Work): PlacedCase[] {
  const here = test.place?.type === 'written' ? null : (test.place?.path ?? null);
  const namesakes = (byOwnName(base).get(ownName(test)) ?? []).filter(({ place }) => {
    if (here === null || place === null || place.path === here) return true;
    const isRenamed = changeIndex(work.change).oldNames.get(here) === nameOf(place.path);
    return isRenamed || (place.type === 'written' && ecosystemOfPath(place.path) === null);
  });
  // Two classes of one file may each have a test of this name.
  const group = ({ suite, name }: PlacedCase): string => plainName(`${suite ?? ''}${name}`);
  const alike = namesakes.filter((other) => group(other).endsWith(group(test)) || group(test).endsWith(group(other)));
  const isSameFormat = namesakes.every(
    (other) =>
      other.run.runner === test.run.runner &&
      other.run.listsEveryTest === test.run.listsEveryTest &&
      other.place?.path === test.place?.path,
  );
  return alike.length > 0 || isSameFormat ? alike : namesakes;
}

const DID_NOT_LOAD = /collection (failure|error)|(suite|file) failed to (run|load)|\[(build|setup) failed\]/i;

/** A failure that is no test's, as when a file does not load: the tests behind it never ran. */
function isLoadFailure({ name, file, suite, place, message }: PlacedCase): boolean {
  const isNamedAsFile = name === file || ecosystemOfPath(name) !== null || (place !== null && name === suite);
  return isNamedAsFile || DID_NOT_LOAD.test(`${name} ${message}`);
}

export const loadFailures: (cases: readonly PlacedCase[]) => PlacedCase[] = cachedBy((cases: readonly PlacedCase[]) =>
  cases.filter(isFailure).filter(isLoadFailure),
);

const loadFailurePlaces = cachedBy(({ cases }: Survey) => new Set(loadFailures(cases).map(({ place }) => place?.path)));

/** Whether the base would have named this test, had it failed there. */
function wouldShow(test: PlacedCase, base: Survey, work: Work): boolean {
  const broken = loadFailurePlaces(base);
  if (broken.has(test.place?.path) || broken.has(undefined)) return false;
  const runner = knownRunner(test.run.runner)?.name;
  const runs = base.runs.filter(
    ({ run }) => runner === undefined || (knownRunner(run.runner)?.name ?? runner) === runner,
  );
  const isPlaced = test.place !== null && test.place.type !== 'written';
  const mayBeNew = !isPlaced || changeIndex(work.change).touched.has(test.place?.path ?? '');
  return (
    runs.length > 0 &&
    runs.every((surveyed) => {
      const { run } = surveyed;
      // A run that lists its tests and lacks one which the change did not write is only a part of the suite.
      if (run.listsEveryTest && !mayBeNew) return false;

      return (
        run.outcome === 'passed' ||
        (Boolean(run.failed) &&
          run.outcome === 'failed' &&
          !hasNamelessFailure(surveyed) &&
          (broken.size === 0 || Boolean(run.passed)))
      );
    })
  );
}

function standingOf(test: PlacedCase, base: Survey, work: Work): keyof SortedFailures {
  const before = counterparts(test, base, work);
  const failures = before.filter(isFailure);
  if (failures.some(({ message }) => isSameKindOfFailure(test.message, message))) return 'old';
  if (failures.length > 0) return 'altered';
  if (before.some(({ status }) => status === 'passed')) return 'fresh';
  return before.length === 0 && wouldShow(test, base, work) ? 'fresh' : 'open';
}

const standings = cachedBy((_: Survey) => new Map<PlacedCase, keyof SortedFailures>());

/** Sorts the head's failing tests by how they fare on the base. */
export function sortFailures(failures: readonly PlacedCase[], base: Survey, work: Work): SortedFailures {
  const sorted: SortedFailures = { old: [], altered: [], fresh: [], open: [] };
  for (const test of failures) sorted[remembered(standings(base), test, () => standingOf(test, base, work))].push(test);
  return sorted;
}
