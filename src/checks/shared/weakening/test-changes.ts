import type { Change, ChangedFile } from '../../../model/change.js';
import type { Inquiry } from '../../../model/facts.js';
import { fileRole } from '../../../syntax/index.js';
import { languageOf } from '../../../syntax/languages/index.js';
import { testsOf } from '../../../syntax/tests.js';
import { cachedBy } from '../../../text/cached-by.js';
import { folderOf, nameOf } from '../../../text/paths.js';
import { remembered } from '../../../text/remembered.js';
import { type Pairing, pairUp } from './pairing.js';
import { isTest, type Unit, unitsOf } from './test-units.js';
import { basePath, changedLines, isSample, roleOf, someLine, type Versions, versionsOf } from './versions.js';

/** Whether the name alone marks a file as one of tests, as `a_test.go` does and `helpers.py` does not. */
export function isNamedAsTest(path: string): boolean {
  return fileRole(nameOf(path)) === 'test';
}

/** Whether a rename took away what made runners collect the file. */
export function isHiddenByRename({ path, oldPath }: ChangedFile): boolean {
  if (oldPath === null || !isNamedAsTest(oldPath) || isNamedAsTest(path)) return false;
  return fileRole(path) !== 'test' || folderOf(path) === folderOf(oldPath);
}

function holdsTests(file: ChangedFile): boolean {
  const tests = (languageOf(basePath(file)) ?? languageOf(file.path))?.tests;
  if (!tests || isSample(file.path)) return false;
  if (file.hunks.length === 0) return isHiddenByRename(file);
  if (roleOf(file) === 'test' || (file.oldPath !== null && fileRole(file.oldPath) === 'test')) return true;
  return tests.inline !== undefined && roleOf(file) === 'source' && someLine(changedLines(file), tests.inline);
}

function unitsAtHead({ file, before, after }: Versions): Unit[] {
  const units = isHiddenByRename(file) ? [] : unitsOf(file, file.path, after());
  const source = before();
  // A file that lost its last test has not become a script.
  return source !== null && testsOf(source).length > 0 ? units.filter(isTest) : units;
}

const testFilesOf = cachedBy((change: Change) => change.files.filter(holdsTests));
const pairings = new WeakMap<Change, Pairing>();

/** What became of the tests in the changed files. */
export function* testChanges(change: Change): Inquiry<Pairing> {
  const all = yield* versionsOf(testFilesOf(change));
  return remembered(pairings, change, () =>
    pairUp(
      all.flatMap(({ file, before }) => unitsOf(file, basePath(file), before())),
      all.flatMap(unitsAtHead),
    ),
  );
}
