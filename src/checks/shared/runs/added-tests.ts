import { addedLines, type Change, type FileContent } from '../../../model/change.js';
import { ask, type Inquiry } from '../../../model/facts.js';
import { testsIn } from '../../../syntax/index.js';
import { cachedBy } from '../../../text/cached-by.js';
import { remembered } from '../../../text/remembered.js';
import type { Work } from '../../check.js';
import { ecosystemOfPath } from './ecosystems.js';
import type { DefinedTest } from './test-names.js';

type Definitions = ReturnType<typeof testsIn>;

const definitions = new WeakMap<FileContent, Definitions>();

export function testsDefinedIn(path: string, content: FileContent | undefined): Definitions {
  return content?.state === 'text' ? remembered(definitions, content, () => testsIn(path, content.text)) : [];
}

const candidates = cachedBy(({ files }: Change) =>
  files.filter(({ status, path }) => status !== 'deleted' && ecosystemOfPath(path) !== null),
);

/** The tests whose definitions the change adds, and that their files did not have before. */
export function* addedTests({ change }: Work): Inquiry<DefinedTest[]> {
  const own = candidates(change);
  const head = yield* ask('files', { side: 'head', paths: own.map(({ path }) => path) });
  const withTests = own.filter(({ path }) => testsDefinedIn(path, head.get(path)).length > 0);
  const base = yield* ask('files', { side: 'base', paths: withTests.map(({ path, oldPath }) => oldPath ?? path) });
  return withTests.flatMap((file) => {
    const { path, oldPath } = file;
    const before = new Set(testsDefinedIn(path, base.get(oldPath ?? path)).map(({ name }) => name));
    const added = new Set(addedLines(file).map(({ line }) => line));
    const tests = testsDefinedIn(path, head.get(path));
    return tests.flatMap(({ name, line }) => (added.has(line) && !before.has(name) ? [{ path, name, line }] : []));
  });
}
