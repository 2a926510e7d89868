import type { Claim } from '../../model/claim.js';
import type { Reading } from '../../model/report.js';
import { cachedBy } from '../../text/cached-by.js';
import { groupedBy } from '../../text/grouped-by.js';
import { literalPattern } from '../../text/literal-pattern.js';
import type { Judgement } from '../check.js';

/** How many lines a wrapped sentence may start above a name in it. */
const MAX_LINES = 20;
const MAX_CLAIMS = 300;
const MAX_CORRECTION = 500;
const CLAUSE_END = /[,;，；。、]\s*|[.:] | — /;

const statementsByLine = cachedBy(({ statements }: Reading) =>
  groupedBy(statements, ({ origin, line }) => `${origin} ${line}`),
);

/** The whole sentence that a claim was read from. Its own text may be only a clause of it. */
export function sentenceOf({ origin, line, text }: Claim, reading: Reading): string {
  const start = text.replace(/^…|…$/g, '');
  for (let first = line; first > line - MAX_LINES; first -= 1) {
    const onLine = statementsByLine(reading).get(`${origin} ${first}`);
    const found = onLine?.find((statement) => statement.text.includes(start));
    if (found) return found.text;
  }
  return text;
}

const firstClaims = cachedBy(
  ({ claims }: Reading) =>
    new Set([...groupedBy(claims, ({ kind }) => kind).values()].flatMap((all) => all.slice(0, MAX_CLAIMS))),
);

/** For checks that go through the whole change for each claim, which a report of any length must not multiply. */
export function isPastLimit(claim: Claim, reading: Reading): boolean {
  return reading.claims.length > MAX_CLAIMS && !firstClaims(reading).has(claim);
}

export function sentencesWith(name: string, { statements }: Reading): string[] {
  return statements.flatMap(({ text }) => (text.includes(name) ? [text] : []));
}

/** The words around a name as far as the next punctuation, without any code. */
export function clauseAround(name: string, sentence: string): string {
  const clauses = sentence.split(CLAUSE_END).filter((clause) => clause.includes(name));
  return withoutCode(clauses.join(' ').replaceAll(name, ' '));
}

export function withoutCode(text: string): string {
  return text.replace(/`[^`]*`/g, ' ');
}

/** The sentence with one name or number replaced, if it stands there exactly once. */
export function corrected(sentence: string, wrong: string, right: string): Pick<Judgement, 'correction'> {
  const parts = sentence.split(new RegExp(`(?<![\\w#-]|\\d[.,])${literalPattern(wrong)}(?![\\w-]|[.,]\\d)`));
  return parts.length === 2 && sentence.length <= MAX_CORRECTION ? { correction: parts.join(right) } : {};
}
