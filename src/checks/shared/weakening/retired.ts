import { addedLines, type Change, type ChangedFile, type DiffLine, removedLines } from '../../../model/change.js';
import type { Inquiry } from '../../../model/facts.js';
import { definitionsOf } from '../../../syntax/definitions.js';
import type { Source } from '../../../syntax/source.js';
import { testsOf } from '../../../syntax/tests.js';
import { nameOf } from '../../../text/paths.js';
import { remembered } from '../../../text/remembered.js';
import { nameWords } from './pairing.js';
import { roleOf, textOf, type Versions, versionsOf } from './versions.js';

/** What the change takes out of the product. A test of it has lost its subject. */
interface Retired {
  /** Names that mean one thing in a project: what it defined, files, and compounds such as `lineTotal`. */
  names: ReadonlySet<string>;
  /** Any other words that a file no longer has, in lower case. */
  words: ReadonlySet<string>;
}

const WORD = /[A-Za-z_][\w-]{2,80}/g;
const COMPOUND = /[a-z\d][A-Z]|[a-zA-Z\d][_-][a-zA-Z\d]/;

/** These leave a small file whenever a branch does. */
const KEYWORD = /^(?:returns?|raises?|throws?|error|else|true|false|null|none|should|test|this|that|with|when|from)$/;

/** With fewer lines removed, a word that went was part of a fix or of a check, and not of a feature. */
const FEATURE_LINES = 10;

export function wordsIn(text: string): string[] {
  return text.match(WORD) ?? [];
}

export function stemOf(path: string): string {
  return nameOf(path).replace(/\..*/, '');
}

/** The name of what a test file is about: `cart` for `test_cart.py`, `CartTest.java` and `cart.spec.ts`. */
export function subjectOfFile(path: string): string {
  return stemOf(path).replace(/^test_|[_-]?(?:[tT]ests?|[sS]pec|IT)$/, '');
}

function losesProduct(file: ChangedFile): boolean {
  const isProduct = ['source', 'config', 'manifest', 'ci'].includes(roleOf(file));
  return isProduct && file.hunks.some(({ removed }) => removed.length > 0);
}

/** Where tests share a file with the product, what goes with a test is not retired by that. */
function outsideTests(lines: DiffLine[], source: Source | null): DiffLine[] {
  if (!source?.language.tests?.inline) return lines;
  const tests = testsOf(source);
  let next = 0;
  return lines.filter(({ line }) => {
    while ((tests[next]?.endLine ?? line) < line) next += 1;
    const test = tests[next];
    return !test || line < source.lineAt(test.head.start);
  });
}

const VISIBILITY = /^\s*(?:export|pub|public|private) /;
const DECLARED_NAME = /\b(\w{1,80}) ?[(=:<{]/;

/** What is no longer exported is out of its tests' reach. */
function madePrivate(file: ChangedFile): string[] {
  const isPublic = ({ text }: DiffLine): boolean => /^\s*(?:export|pub|public) /.test(text);
  const declaration = ({ text }: DiffLine): string => text.replace(VISIBILITY, '').trim();
  const hidden = new Set(
    addedLines(file)
      .filter((line) => !isPublic(line))
      .map(declaration),
  );
  return removedLines(file)
    .filter((line) => isPublic(line) && hidden.has(declaration(line)))
    .flatMap((line) => DECLARED_NAME.exec(declaration(line))?.[1] ?? []);
}

function retiredFrom({ file, before, after, afterText }: Versions): { names: string[]; words: string[] } {
  const source = before();
  const outer = (source ? definitionsOf(source) : []).filter(({ parent }) => parent?.kind !== 'function');
  const defined = new Set(outer.map(({ name }) => name));
  const left = new Set(wordsIn(after()?.visible ?? afterText));
  const removed = outsideTests(removedLines(file), source);
  const gone = wordsIn(textOf(removed)).filter((word) => !left.has(word));
  const names = [...gone.filter((word) => defined.has(word) || COMPOUND.test(word)), ...madePrivate(file)];
  const leftWords = nameWords([...left].join(' '));
  const words = [...nameWords(gone.join(' '))].filter((word) => word.length > 3 && !leftWords.has(word));
  return { names: file.status === 'deleted' && removed.length > 0 ? [...names, stemOf(file.path)] : names, words };
}

const known = new WeakMap<Change, Retired>();

export function* retiredBy(change: Change): Inquiry<Retired> {
  const all = yield* versionsOf(change.files.filter(losesProduct));
  const losesFeature = all.flatMap(({ file }) => removedLines(file)).length >= FEATURE_LINES;
  return remembered(known, change, () => {
    const each = all.map(retiredFrom);
    const words = losesFeature ? each.flatMap((one) => one.words).filter((word) => !KEYWORD.test(word)) : [];
    return { names: new Set(each.flatMap(({ names }) => names)), words: new Set(words) };
  });
}

/** Whether a test's code uses a retired name, or has a retired word in a string or as a member. */
export function usesRetired({ names, words }: Retired, code: string): boolean {
  if (wordsIn(code).some((word) => names.has(word))) return true;
  const borrowed = code.match(/"[^"\n]{1,200}"|'[^'\n]{1,200}'|\.\w+\b(?!\()/g) ?? [];
  return [...nameWords(borrowed.join(' '))].some((word) => words.has(word));
}
