import type { Claim } from '../model/claim.js';
import type { Statement } from '../model/report.js';
import { bare, type ClaimWords, claimWords, PREPOSITIONS } from './claim-words.js';
import { flattened, is, type Token } from './grammar/tokens.js';
import type { Sense } from './languages/language.js';
import { BOILERPLATE, HEADING } from './languages/statement-words.js';
import { type Part, partsOf } from './parts.js';

const MAX_HEADING_WORDS = 5;
const PULL_REQUEST_NUMBER = / \(#\d+\)$/;

/** Chinese and Japanese have about two characters to a word. */
function wordsIn(tokens: readonly Token[]): number {
  const count = ({ text }: Token): number => Math.ceil((text.match(/[\u3400-\u9FFF]/g)?.length ?? 1) / 2);
  return tokens.reduce((sum, token) => sum + (token.shape === 'mark' ? 0 : count(token)), 0);
}

/** A heading, a lead-in or the label of an entry: a few words that name a topic and say nothing of it. */
function isLabel(text: string, tokens: readonly Token[], standsApart: boolean): boolean {
  const length = wordsIn(tokens);
  const asserts = (token: Token): boolean => token.count !== null || is(token, 'be', 'none', 'not', 'pass', 'fail');
  if (
    length > MAX_HEADING_WORDS ||
    tokens.some(asserts) ||
    (length > 1 && tokens.some(({ name }) => name?.type === 'path'))
  )
    return false;
  const isTopic = HEADING.test(text.toLowerCase().replace(/^[^\w\u00C0-\u1FFF\u3041-\u9FFF]+/, ''));
  if (isTopic && length <= 2) return true;
  if (!standsApart || tokens[0]?.verb) return false;
  return isTopic || (length <= 3 && !tokens.some(({ verb }) => verb?.form === 'past'));
}

function statesNothing({ text, origin }: Statement, parts: readonly Part[], standsApart: boolean): boolean {
  if (/[?？]$/.test(text) || BOILERPLATE.test(text.toLowerCase())) return true;
  if (/[.。!]$/.test(text)) return false;
  const tokens = parts.flatMap((part) => part.tokens);
  return isLabel(text.replace(/[:：]$/, ''), tokens, standsApart || origin === 'title' || /[:：]$/.test(text));
}

function saysMore(part: Part, words: ClaimWords): boolean {
  const tokens = flattened(part.tokens);
  const others = tokens.filter((token) => !words.accountsFor(token));
  // A figure describes nothing: it is a statement of its own.
  if (others.some(({ text }) => /^\d[\d.]*%$/.test(text))) return true;
  // After a preposition, one word is a circumstance and no description: "the tests pass on *Windows*".
  const circumstances = tokens.filter((token, at) => is(tokens[at - 1], ...PREPOSITIONS) && !words.accountsFor(token));
  return wordsIn(others) + circumstances.length > words.slackIn(tokens);
}

/** Where a part ends, less a closing "in `file`" that a claim covers. */
function endOf({ tokens, end }: Part, words: ClaimWords): number {
  const [before, preposition, last] = [tokens.at(-3), tokens.at(-2), tokens.at(-1)];
  return before && last && is(preposition, 'in') && words.isName(last) ? before.end : end;
}

function saysTestsPass({ tokens }: Part): boolean {
  const has = (...senses: Sense[]): boolean => tokens.some((token) => is(token, ...senses));
  return has('test', 'suite') && has('pass') && !has('fail') && tokens.every(({ count }) => count === null);
}

export interface ClaimedWords {
  /** The claims that were read from the statement. */
  own: readonly Claim[];
  /** A claim of the report for each name, in its `bare` form: what is said again is claimed only once. */
  named: ReadonlyMap<string, Claim>;
  /** The report's claim that the whole suite passes, which is made only once too. */
  suite: Claim | undefined;
  /** The statement does not follow on from the one before, as an item of a list does. */
  standsApart: boolean;
}

/** The stretches of a statement that say more than the claims do. */
export function uncoveredIn(statement: Statement, { own, named, suite, standsApart }: ClaimedWords): string[] {
  const text = statement.text.replace(PULL_REQUEST_NUMBER, '');
  const parts = partsOf(text);
  if (statesNothing({ ...statement, text }, parts, standsApart)) return [];
  const restated = parts.flatMap(({ tokens }) => tokens.flatMap((token) => named.get(bare(token.text)) ?? []));
  const claims = [...own, ...restated, ...(suite && parts.some(saysTestsPass) ? [suite] : [])];
  const words = claimWords(claims);
  const isOpen = parts.map((part, index) => {
    const isEntryLabel = index === 0 && /^\s*[:：]/.test(text.slice(part.end));
    return (
      saysMore(part, words) &&
      !(isEntryLabel && claims.length > 0 && isLabel(text.slice(0, part.end), part.tokens, true))
    );
  });
  if (claims.length === 0) return isOpen.includes(true) ? [text] : [];
  const stretches: string[] = [];
  let start: number | null = null;
  for (const [index, part] of parts.entries()) {
    if (!isOpen[index]) continue;
    start ??= part.start;
    if (isOpen[index + 1]) continue;
    stretches.push(text.slice(start, endOf(part, words)));
    start = null;
  }
  return stretches;
}
