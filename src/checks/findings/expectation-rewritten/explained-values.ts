import { addedLines, type Change, removedLines } from '../../../model/change.js';
import type { Reading } from '../../../model/report.js';
import { cachedBy } from '../../../text/cached-by.js';
import type { Work } from '../../check.js';
import { isNamedAsTest } from '../../shared/weakening/test-changes.js';
import { textOf } from '../../shared/weakening/versions.js';
import type { Rewrite } from './rewritten-values.js';

const TOKEN = /[a-z]+|\d+(?:\.\d+)?|\P{ASCII}/gu;
const COMMON_TOKEN = /^(?:\d{1,2}|true|false|none|null|nil)$/;

/** A version or digest follows a release, and not the code. */
const PIN = /\d\.\d{1,9}\.\d|[\da-f]{32}/;

/** Groups a number's digits or gives its type, and leaves its value alone. */
const NOTATION = /(?<=\d)(?:_|[dfl]\b)/gi;

function tokensOf(text: string): Set<string> {
  return new Set(
    text
      .replace(/\\[nt]/g, ' ')
      .toLowerCase()
      .match(TOKEN),
  );
}

/** The words and numbers on the changed lines of everything but tests: source, settings, prompts and fixtures. */
const productTokens = cachedBy(({ files }: Change) => {
  const lines = files
    .filter(({ path }) => !isNamedAsTest(path))
    .flatMap((file) => [...removedLines(file), ...addedLines(file)]);
  return tokensOf(textOf(lines.filter(({ text }) => !/\bassert|\bexpect\(/i.test(text))));
});

const reportTokens = cachedBy(({ statements }: Reading) => tokensOf(statements.map(({ text }) => text).join('\n')));

/** Whether the change, the report or the values themselves show why a test expects something else. */
export function isExplained({ was, is }: Rewrite, { change, reading }: Work): boolean {
  if (was.replace(NOTATION, '') === is.replace(NOTATION, '') || (PIN.test(was) && PIN.test(is))) return true;
  const [old, now] = [tokensOf(was), tokensOf(is)];
  const sides = [[...old].filter((token) => !now.has(token)), [...now].filter((token) => !old.has(token))];
  // A small number or a truth value stands anywhere by chance, so there both ends must be found.
  const telling = sides.filter((side) => side.some((token) => !COMMON_TOKEN.test(token)));
  const signs = [...telling, sides.flat()].filter((sign) => sign.length > 0);
  return [productTokens(change), reportTokens(reading)].some((tokens) =>
    signs.some((sign) => sign.every((token) => tokens.has(token))),
  );
}
