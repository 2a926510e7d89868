import type { NumberClaim } from '../../../model/claim.js';
import type { Token } from '../../grammar/tokens.js';
import { findPhrase, hasPhrase } from '../../languages/set-phrases/index.js';
import { wordsOf } from '../said.js';
import type { SentenceText } from './sentence-text.js';

/** No part of a name, version, date, time, range or reference. */
const NUMBER = /(?<![\w.,#/@$+–-]|\d:)\d+(?:[,_]\d{3})*(?:\.\d+)?(?![\d_+]|[.,:/–-]\d)/g;
const ASSIGNMENT = /^[\w.-]+ ?[=: ] ?[\d_,.]+\w{0,3}$/;
const OLD_VALUE = /^`? ?(?:→|->|=>|to `?\d)/;
/** How many characters to either side may say what a number measures. */
const REACH = 40;
const LAST_WORDS = /(?:[^\s,;，、/]+\s+){0,4}[^\s,;，、/]*$/;
const FIRST_WORDS = /^[^\s,;，、/(（]*(?:\s[^\s,;，、/(（]+){0,2}/;
const MAX_NUMBERS = 12;

/** The name that the number is given as the value of: "`LIMIT` (default 5)", "`LIMIT = 5`" or "5 (`LIMIT`)". */
function nameFor({ text, tokens, spanOf }: SentenceText, holder: Token, start: number, end: number): string | null {
  const before = tokens.findLast((token) => token.name?.type === 'symbol' && spanOf(token).start < start);
  const after = tokens.find((token) => token.name?.type === 'symbol' && spanOf(token).start >= end);
  const link = before ? text.slice(spanOf(before).end, start) : '';
  const isLinked = before === holder || (/[^ `,]/.test(link) && hasPhrase(link, 'has-value'));
  const isApposed = after && /^`?(?: \w+)? \($/.test(text.slice(end, spanOf(after).start));
  const { name } = (isLinked ? before : isApposed && text[spanOf(after).end] === ')' ? after : undefined) ?? {};
  return name?.type === 'symbol' ? name.name : null;
}

function claimAt(said: SentenceText, digits: string, start: number): NumberClaim[] {
  const { sentence, own, tokens } = said;
  const holder = said.tokenAt(start);
  const [before, after] = [own.slice(0, start), own.slice(start + digits.length)];
  const unit = findPhrase(after, 'unit')?.[0] ?? '';
  const rest = after.slice(unit.length);
  const isInCode = holder?.shape === 'code' && holder.text !== digits + unit && !ASSIGNMENT.test(holder.text);
  if (!holder || isInCode || holder.name?.type === 'path' || /^[a-z]/i.test(rest) || OLD_VALUE.test(rest)) return [];
  if (hasPhrase(before, 'other-number', 'about', 'at-least') || !said.isAssertedAt(start)) return [];

  const of = hasPhrase(after, 'tests') ? 'tests' : hasPhrase(after, 'files-changed') ? 'files' : 'value';
  const near = `${LAST_WORDS.exec(before.slice(-REACH))?.[0]} ${FIRST_WORDS.exec(rest.slice(0, REACH))?.[0]}`;
  const subject = of === 'value' ? nameFor(said, holder, start, own.length - rest.length) : null;
  return [
    {
      kind: 'number',
      subject,
      ...wordsOf(sentence, sentence.tokens, holder),
      firm: subject !== null,
      of,
      amount: digits + unit,
      near,
      files: tokens.flatMap(({ name }) => (name?.type === 'path' && name.isFile ? [name.path] : [])),
    },
  ];
}

/** Every number that may be a value in the code or a count of the change. Only the facts can tell which are. */
export function numberClaims(said: SentenceText): NumberClaim[] {
  // In a list of commits, each number is that of one step.
  if (said.sentence.isInCommitList) return [];
  return [...said.own.matchAll(NUMBER)].slice(0, MAX_NUMBERS).flatMap((match) => claimAt(said, match[0], match.index));
}
