import type { ValueClaim } from '../../model/claim.js';
import { flattened, is, type Token } from '../grammar/tokens.js';
import { hasCue } from '../languages/index.js';
import { type Frame, placeOf, quoted } from './said.js';
import { amountIn, isLiteral, type Shift } from './shifts.js';

const STRING = /^(["']).+\1$/;
const ASSIGNMENT = /^[A-Z][A-Z\d_]+ = (\S+)$/;
const ONE_WORD = /^[\w.:/-]+$/;

function nameOf({ name, text }: Token): string {
  return name?.type === 'symbol' ? name.name : text;
}

function claimOf(token: Token, frame: Frame, detail: Pick<ValueClaim, 'firm' | 'from' | 'to'>): ValueClaim {
  return { kind: 'value', subject: nameOf(token), ...quoted(frame, token), ...detail, file: placeOf(frame, ['in']) };
}

/** "Raised X from 3 to 5". A plain noun, as in "the timeout", may name a setting too, but is never firm. */
export function valueClaims(frame: Frame, { thing, from, to }: Shift): ValueClaim[] {
  const { verb, tokens } = frame.clause;
  const isShift = verb
    ? verb.action === 'adjust' || verb.action === 'change' || (verb.action === 'add' && from !== null)
    : from !== null;
  const [first, second] = thing.words;
  const [, assigned] = (verb?.action === 'adjust' && !second && ASSIGNMENT.exec(first?.text ?? '')) || [];
  if (first && assigned && isLiteral(assigned))
    return [claimOf(first, frame, { from: null, to: assigned, firm: true })];
  if (to === null || to.owner !== null || !isShift) return [];
  const values = { from: from?.text ?? null, to: to.text };
  const token = [...thing.words, ...thing.apposed].findLast(({ name }) => name?.type === 'symbol');
  if (token === undefined) {
    const noun = thing.words.at(-1);
    const isOfAmount = verb !== null && isLiteral(to.text) && (from !== null || /^\d+ ?[a-z]+$/i.test(to.text));
    return noun && isOfAmount && /^[a-z]{4,}$|^[A-Z]{3,}$/.test(noun.text)
      ? [claimOf(noun, frame, { ...values, firm: false })]
      : [];
  }
  if (to.counts && from === null && verb?.action !== 'adjust') return [];
  const isValue = isLiteral(to.text) || STRING.test(to.text);
  if (!isValue && (from === null || verb === null)) return [];
  const isPlain = isValue || [from, to].every((amount) => amount?.isQuoted && ONE_WORD.test(amount.text));
  const after = thing.words.slice(thing.words.indexOf(token) + 1);
  const isItself = after.every(
    ({ senses, text }) =>
      (senses.size > 0 && !senses.has('use') && !senses.has('pointer')) ||
      isLiteral(text) ||
      hasCue(text, 'of-the-name'),
  );
  const isRough = flattened(tokens).some((word) => is(word, 'about') && word.shape === 'mark');
  return [claimOf(token, frame, { ...values, firm: isPlain && isItself && !isRough })];
}

/** "X is now 5", with the old value in "(was 3)" or "instead of 3". */
export function statedValues(frame: Frame): ValueClaim[] {
  const { clause, segment } = frame;
  const words = clause.tokens.filter(({ shape }) => shape !== 'mark' && shape !== 'aside');
  const instead = words.findIndex((word) => is(word, 'instead'));
  const [token, be, now, ...rest] = instead < 0 ? words : words.slice(0, instead);
  const isStated = token?.name?.type === 'symbol' && is(be, 'be') && is(now, 'now') && rest.length <= 2;
  const to =
    isStated && clause.link === 'main' && segment.clauses.length === 1 && !segment.context.denied
      ? amountIn(rest)
      : null;
  if (!token || to === null || to.owner !== null || !isLiteral(to.text)) return [];
  const aside = clause.tokens.find(({ shape }) => shape === 'aside')?.inner ?? [];
  const [was, ...old] = instead < 0 ? aside : words.slice(instead);
  const from = is(was, 'was', 'history', 'instead') ? (amountIn(old)?.text ?? null) : null;
  return [claimOf(token, frame, { from, to: to.text, firm: from !== null || /^[A-Z][A-Z\d_]+$/.test(nameOf(token)) })];
}
