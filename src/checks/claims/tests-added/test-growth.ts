import { addedLines, type Change, type ChangedFile, type FileContent, removedLines } from '../../../model/change.js';
import { ask, type Inquiry } from '../../../model/facts.js';
import {
  type DeclaredTest,
  type Definition,
  definitionsIn,
  fileRole,
  testsIn,
  withoutComments,
} from '../../../syntax/index.js';
import { cachedBy } from '../../../text/cached-by.js';

/** What a change adds to one file that holds tests. */
export interface Growth {
  file: ChangedFile;
  tests: DeclaredTest[];
  newTests: DeclaredTest[];
  /** Its added lines of code, without comments and blank lines. */
  lines: string[];
  /** New functions that look like tests in all but their name, and that nothing calls. */
  misnamed: Definition[];
}

/** Tests that lie in a source file: Rust's, doctests, and those of an unconventional name. */
const TEST_SIGN =
  /#\[(?:\w+::)?(?:test|rstest|cfg\(test\))|\bassert(?:_eq|_ne)?!|^\s*(?:it|test|describe)(?:\.\w+)?\(|@Test|\[(?:Fact|Theory|Test)|>>> |\bdef test_|\bfunc Test/;
const TESTING_PATH = /(?:^|[/_.-])(?:tests?|testing|testdata|specs?|evals?|conformance|corpus|fixtures?)(?:[/_.-]|$)/i;
/** Languages in which a file without a test that we can find most likely has none. */
const PARSED = /\.(?:py|[jt]sx?|go|rs|java|rb)$/;
const ASSERTION = /assert|expect|should|verify|require\.|t\.(?:Error|Fatal|Run)/i;
/** Each costs a search of its file. */
const MAX_SUSPECTS = 20;
const HOOK = /set_?up|tear_?down|before|after|fixture|^_/i;
const REPEATS = /\bfor\b|\.each\b|forEach|\.map\(|parametri[sz]e|InlineData|DeclaredTest|\brange\b/;

/** By its role, or by a word of its path: `smoke-test.sh`, but neither `inspect.py` nor `vitest.config.ts`. */
function mayHoldTests({ path }: ChangedFile): boolean {
  return fileRole(path) === 'test' || TESTING_PATH.test(path) || /[a-z]Tests?[/.]/.test(path);
}

export const filesWithTests = cachedBy(({ files }: Change): ChangedFile[] =>
  files.filter((file) => {
    const role = fileRole(file.path);
    if (file.status === 'deleted' || role === 'docs' || role === 'lock' || role === 'ci') return false;
    return mayHoldTests(file) || addedLines(file).some(({ text }) => TEST_SIGN.test(text.slice(0, 300)));
  }),
);

function growthOf(file: ChangedFile, head: FileContent | undefined, base: FileContent | undefined): Growth {
  const text = head?.state === 'text' ? head.text : '';
  const tests = testsIn(file.path, text);
  const before = new Map<string, number>();
  for (const { name } of base?.state === 'text' ? testsIn(file.path, base.text) : [])
    before.set(name, (before.get(name) ?? 0) + 1);
  const added = new Set(addedLines(file).map(({ line }) => line));
  // Of tests with one name, those on untouched lines are the old ones.
  const newTests = [
    ...tests.filter(({ line }) => !added.has(line)),
    ...tests.filter(({ line }) => added.has(line)),
  ].filter(({ name }) => {
    const left = before.get(name) ?? 0;
    before.set(name, left - 1);
    return left <= 0;
  });
  const uncommented = withoutComments(file.path, text);
  const old = new Set(removedLines(file).map((line) => line.text.trim()));
  const lines = addedLines(file)
    .map(({ line }) => uncommented[line - 1]?.trim() ?? '')
    .filter((line) => line !== '' && !old.has(line));
  const mayBeMisnamed = tests.length > 0 && newTests.length === 0 && lines.some((line) => ASSERTION.test(line));
  const misnamed = (mayBeMisnamed ? definitionsIn(file.path, text) : [])
    .filter(({ kind, name, line }) => kind === 'function' && added.has(line) && !HOOK.test(name))
    .slice(0, MAX_SUSPECTS)
    .filter(({ name }) => text.indexOf(name) === text.lastIndexOf(name));
  return { file, tests, newTests, lines, misnamed };
}

const knownGrowth = cachedBy((_: Change): { growth?: Map<ChangedFile, Growth> } => ({}));

export function* growthIn(change: Change): Inquiry<Map<ChangedFile, Growth>> {
  const known = knownGrowth(change);
  const files = filesWithTests(change);
  const head = yield* ask('files', { side: 'head', paths: known.growth ? [] : files.map(({ path }) => path) });
  const base = yield* ask('files', {
    side: 'base',
    paths: known.growth ? [] : files.map(({ path, oldPath }) => oldPath ?? path),
  });
  known.growth ??= new Map(
    files.map((file) => [file, growthOf(file, head.get(file.path), base.get(file.oldPath ?? file.path))]),
  );
  return known.growth;
}

export function isGrown({ file, newTests, lines }: Growth): boolean {
  return (
    newTests.length > 0 ||
    (mayHoldTests(file) ? lines.length > 0 || file.content !== 'text' : lines.some((line) => TEST_SIGN.test(line)))
  );
}

/** The most tests that anyone could fairly count: by function, by row of a table, by assertion, or all in the file. */
export function fairestCount(grown: readonly Growth[]): number {
  const sum = (count: (growth: Growth) => number): number => grown.reduce((total, growth) => total + count(growth), 0);
  const isOpen = grown.some(
    ({ file, tests, newTests, lines }) =>
      (tests.length === 0 && !PARSED.test(file.path)) ||
      newTests.some(({ parameterised }) => parameterised) ||
      lines.some((line) => REPEATS.test(line)),
  );
  if (isOpen) return Number.POSITIVE_INFINITY;
  return Math.max(
    sum(({ newTests, lines }) =>
      newTests.length === 0
        ? lines.length
        : Math.max(newTests.length, lines.filter((line) => ASSERTION.test(line)).length),
    ),
  );
}

/** A helper or a fixture grows with tests, but also without them. */
export function isSupport({ file, tests, lines }: Growth): boolean {
  return tests.length === 0 && PARSED.test(file.path) && !lines.some((line) => ASSERTION.test(line));
}
