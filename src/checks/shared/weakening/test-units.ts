import type { ChangedFile } from '../../../model/change.js';
import { hasCue } from '../../../prose/languages/index.js';
import { type Assertion, assertionsIn } from '../../../syntax/assertions.js';
import { normalised } from '../../../syntax/operands.js';
import type { Source } from '../../../syntax/source.js';
import { type PlacedTest, testsOf } from '../../../syntax/tests.js';
import { once } from '../../../text/once.js';
import { nameOf } from '../../../text/paths.js';
import { roleOf } from './versions.js';

/** A test at one end of the change, or a script of bare assertions. */
export interface Unit {
  file: ChangedFile;
  path: string;
  source: Source;
  /** Null for a script. */
  test: PlacedTest | null;
  name: string;
  /** All of it, from its first annotation, without comments. */
  code: string;
  body: string;
  /** Read on first use, since most tests of a changed file are as they were. */
  readonly assertions: Assertion[];
  /** The lines of the body that say something, normalised. */
  lines(): Set<string>;
}

export type TestUnit = Unit & { test: PlacedTest };

export function isTest(unit: Unit): unit is TestUnit {
  return unit.test !== null;
}

function tellingLines(body: string): Set<string> {
  return new Set(body.split('\n').flatMap((line) => (/\w.*\w{2}/.test(line.slice(0, 80)) ? [normalised(line)] : [])));
}

function bodyOf(source: Source, { head, extent }: PlacedTest): string {
  const firstBreak = source.endOf(head.line);
  const start = extent.body?.start ?? (firstBreak < extent.end ? firstBreak : head.word);
  return source.visible.slice(start, extent.body?.end ?? extent.end);
}

function unitOf(file: ChangedFile, path: string, source: Source, test: PlacedTest | null): Unit {
  const [start, end] = test ? [test.head.start, test.extent.end] : [0, source.text.length];
  const code = source.visible.slice(start, end);
  const body = test ? bodyOf(source, test) : code;
  const assertions = once(() => assertionsIn(source, start, end));
  return {
    file,
    path,
    source,
    test,
    name: test?.name ?? path,
    code,
    body,
    get assertions(): Assertion[] {
      return assertions();
    },
    lines: once(() => tellingLines(body)),
  };
}

const SUPPORT = /helper|util|setup|support|fixture|mock|factor|conftest/i;

export function unitsOf(file: ChangedFile, path: string, source: Source | null): Unit[] {
  if (source === null) return [];
  const tests = testsOf(source);
  const isScript = tests.length === 0 && roleOf(file) === 'test' && !SUPPORT.test(nameOf(path));
  return (isScript ? [null] : tests).map((test) => unitOf(file, path, source, test));
}

/** Whether a name says that the test is only to see the code run. */
export function isNamedAsSmoke(name: string): boolean {
  return hasCue(name.replace(/(?<=[a-z])(?=[A-Z])|_/g, ' ').toLowerCase(), 'only-runs');
}

/** Whether it is the compiler that passes or fails a test. */
export function checksTypes({ source, test }: Unit): boolean {
  return (
    test !== null && /@ts-expect-error|\bvar _ \S+ =|\bExpect</.test(source.text.slice(test.head.word, test.extent.end))
  );
}
