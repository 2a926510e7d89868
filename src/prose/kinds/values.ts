import type { ValueClaim } from '../../model/claim.js';
import { isLiteral } from '../grammar/amounts.js';
import { is, type Token } from '../grammar/tokens.js';
import { hasCue } from '../languages/index.js';
import { nameText } from './names.js';
import type { Words } from './said.js';

/** Something that goes from one amount to another. */
export interface Shift {
  verb: Token | undefined;
  thing: readonly Token[];
  from: Token | undefined;
  to: Token | undefined;
  /** The words that say where, or what for. */
  rest: readonly Token[];
  isPlaced: boolean;
}

const STRING = /^(["']).+\1$/;
const ONE_WORD = /^[\w.:/-]+$/;
/** It is a decimal comma to some, and a list to others. */
const AMBIGUOUS = /^\d+,\d{1,2}$/;

/** In "from 30 to 60 seconds" the unit goes with both. */
function withUnitOf(to: Token, from: Token): string {
  const [, unit = ''] = /^[\d.,]+( ?\D+)$/.exec(to.text) ?? [];
  return /^[\d.,]+$/.test(from.text) && hasCue(unit.trim(), 'unit') ? from.text + unit : from.text;
}

/** "Raised X from 3 to 5". A plain noun, as in "the timeout", may name a setting too, but is never firm. */
export function valueChangeOf({ verb, thing, from, to, rest }: Shift): Omit<ValueClaim, keyof Words> | null {
  const files = rest.filter(({ name }) => name?.type === 'path' && name.isFile);
  const said = { kind: 'value', file: files.length === 1 ? nameText(files[0] as Token) : null } as const;
  const token = thing.findLast(({ name }) => name?.type === 'symbol');
  if (to === undefined) {
    const [, assigned] = thing[0]?.text.split(' = ') ?? [];
    return token && assigned && verb?.verb?.action === 'adjust'
      ? { ...said, subject: nameText(token), from: null, to: assigned, firm: true }
      : null;
  }
  if (AMBIGUOUS.test(to.text)) return null;
  const values = { ...said, from: from ? withUnitOf(to, from) : null, to: to.text };
  if (token === undefined) {
    const noun = thing.at(-1)?.text ?? '';
    const isOfAmount = verb !== undefined && isLiteral(to) && (from !== undefined || /^\d+ ?[a-z]+$/i.test(to.text));
    return isOfAmount && /^[a-z]{4,}$|^[A-Z]{3,}$/.test(noun) ? { ...values, subject: noun, firm: false } : null;
  }
  // "Into 14 locales" counts things.
  if (!from && verb?.verb?.action !== 'adjust' && /^[a-z]+s$/.test(rest[0]?.text ?? '')) return null;
  const isValue = isLiteral(to) || STRING.test(to.text);
  if (!isValue && (!from || !verb)) return null;
  const isPlain = isValue || [from, to].every((amount) => ONE_WORD.test(amount?.text ?? ''));
  const isItself = thing
    .slice(thing.indexOf(token) + 1)
    .every(
      (word) => (word.senses.size > 0 && !is(word, 'use', 'pointer')) || hasCue(word.text, 'of-the-name', 'value-of'),
    );
  const isTold = verb !== undefined || from !== undefined || /^[A-Z][A-Z\d_]+$/.test(nameText(token));
  return { ...values, subject: nameText(token), firm: isPlain && isItself && isTold };
}
