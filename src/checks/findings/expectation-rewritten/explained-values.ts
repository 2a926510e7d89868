import { addedLines, type Change, type ChangedFile, type DiffLine, removedLines } from '../../../model/change.js';
import type { Reading } from '../../../model/report.js';
import { cachedBy } from '../../../text/cached-by.js';
import type { Work } from '../../check.js';
import { isNamedAsTest } from '../../shared/weakening/test-changes.js';
import { sourceLines, sourceLinesChanged, textOf } from '../../shared/weakening/versions.js';
import type { Rewrite } from './rewritten-values.js';

const TOKEN = /[a-z]+|\d+(?:\.\d+)?|\P{ASCII}/gu;
const COMMON_TOKEN = /^(?:\d{1,2}|true|false|none|null|nil)$/;
const CHANGES_MEANING = /^(?:\d.*|no|not|t|never|cannot|true|false|in\w+|un\w+|fail\w*|error)$/;

/** A version or digest follows a release, and not the code. */
const PIN = /\d\.\d{1,9}\.\d|[\da-f]{32}/;

/** Groups a number's digits or gives its type, and leaves its value alone. */
const NOTATION = /(?<=\d)(?:_|[dfl]\b)/gi;

const LONG_VALUE = 20;
const SENTENCE = /^"(?:\S{1,40} ){3}/;
const MAX_STATEMENTS = 300;

/** How the words and numbers of two values differ. */
interface Difference {
  went: string[];
  came: string[];
  stayed: string[];
}

function tokensOf(text: string): Set<string> {
  return new Set(
    text
      .replace(/\\[nt]/g, ' ')
      .replace(NOTATION, '')
      .toLowerCase()
      .match(TOKEN),
  );
}

/** The words and numbers on the changed lines of everything but tests: source, settings, prompts and fixtures. */
const productTokens = cachedBy(({ files }: Change): { came: Set<string>; went: Set<string> } => {
  const product = files.filter(({ path }) => !isNamedAsTest(path));
  const tokens = (linesOf: (file: ChangedFile) => DiffLine[]): Set<string> =>
    tokensOf(textOf(product.flatMap(linesOf).filter(({ text }) => !/\bassert|\bexpect\(/i.test(text))));
  return { came: tokens(addedLines), went: tokens(removedLines) };
});

const statementTokens = cachedBy(({ statements }: Reading) =>
  statements.slice(0, MAX_STATEMENTS).map(({ text }) => tokensOf(text)),
);

/** How many lines that end in a comma, as the entries of a list do, the source loses on balance. */
const entriesLost = cachedBy((change: Change): number => {
  const count = (lines: DiffLine[]): number => lines.filter(({ text }) => text.trimEnd().endsWith(',')).length;
  return count(sourceLines(change, 'removed')) - count(sourceLines(change, 'added'));
});

function isCountOfProduct({ was, is, isCount }: Rewrite, change: Change): boolean {
  const growth = Number(is) - Number(was);
  return isCount === true && (growth > 0 ? sourceLinesChanged(change) > 0 : entriesLost(change) >= -growth);
}

/** The product changed in the same words or numbers, so that the test only follows it. */
function followsProduct({ was, is }: Rewrite, { went, came }: Difference, change: Change): boolean {
  const product = productTokens(change);
  const wentThere = went.every((one) => product.went.has(one));
  const cameThere = came.every((one) => product.came.has(one));
  // A long value that only grew, or the same words in another form, still says what it said.
  if (went.length === 0 && was.length > LONG_VALUE) return product.came.size > 0;
  if (went.length + came.length === 0) return product.came.size > 0 && `${was}${is}`.includes('"');
  // A small number or a truth value is on some changed line by chance, so there both ends must agree.
  const isCommon = [...went, ...came].every((token) => COMMON_TOKEN.test(token));
  return isCommon ? wentThere && cameThere : (came.length > 0 && cameThere) || (went.length > 0 && wentThere);
}

/** One sentence of the report has both the old value and the new, or all that is telling about either. */
function isReported({ went, came }: Difference, reading: Reading): boolean {
  const isSaid = (tokens: string[]): boolean =>
    statementTokens(reading).some((said) => tokens.every((token) => said.has(token)));
  const isTelling = (tokens: string[]): boolean => tokens.some((one) => one.length > 3 && !COMMON_TOKEN.test(one));
  return (
    (went.length > 0 && came.length > 0 && isSaid([...went, ...came])) || [went, came].filter(isTelling).some(isSaid)
  );
}

/** A message that keeps most of its words, its numbers and its sense. */
function isReworded({ was, is }: Rewrite, { went, came, stayed }: Difference): boolean {
  const changed = [...went, ...came];
  const isSlight = changed.length > 0 && changed.length * 2 < stayed.length;
  return SENTENCE.test(was) && SENTENCE.test(is) && isSlight && !changed.some((one) => CHANGES_MEANING.test(one));
}

/** Whether the change, the report or the values themselves show why a test expects something else. */
export function isExplained(rewrite: Rewrite, { change, reading }: Work): boolean {
  const [old, now] = [tokensOf(rewrite.was), tokensOf(rewrite.is)];
  const difference = {
    went: [...old].filter((token) => !now.has(token)),
    came: [...now].filter((token) => !old.has(token)),
    stayed: [...now].filter((token) => old.has(token)),
  };
  return (
    rewrite.was.replace(NOTATION, '') === rewrite.is.replace(NOTATION, '') ||
    (PIN.test(rewrite.was) && PIN.test(rewrite.is)) ||
    isCountOfProduct(rewrite, change) ||
    followsProduct(rewrite, difference, change) ||
    isReported(difference, reading) ||
    isReworded(rewrite, difference)
  );
}
