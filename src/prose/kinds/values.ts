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

type Told = Pick<ValueClaim, 'subject' | 'from' | 'to' | 'firm'>;

/** "Set `LIMIT = 5`". */
function assignment({ verb, thing }: Shift, name: Token): Told | null {
  const [, assigned] = thing[0]?.text.split(' = ') ?? [];
  return assigned && verb?.verb?.action === 'adjust'
    ? { subject: nameText(name), from: null, to: assigned, firm: true }
    : null;
}

function amounts(from: Token | undefined, to: Token): Pick<Told, 'from' | 'to'> {
  return { from: from ? withUnitOf(to, from) : null, to: to.text };
}

/** A plain noun, as in "the timeout", may name a setting too, but is never firm. */
function shiftOfNoun({ verb, thing, from }: Shift, to: Token): Told | null {
  const noun = thing.at(-1)?.text ?? '';
  const isOfAmount = verb !== undefined && isLiteral(to) && (from !== undefined || /^\d+ ?[a-z]+$/i.test(to.text));
  return isOfAmount && /^[a-z]{4,}$|^[A-Z]{3,}$/.test(noun)
    ? { subject: noun, ...amounts(from, to), firm: false }
    : null;
}

function shiftOfName({ verb, thing, from, rest }: Shift, name: Token, to: Token): Told | null {
  // "Into 14 locales" counts things.
  if (!from && verb?.verb?.action !== 'adjust' && /^[a-z]+s$/.test(rest[0]?.text ?? '')) return null;
  const isValue = isLiteral(to) || STRING.test(to.text);
  if (!isValue && (!from || !verb)) return null;
  const isPlain = isValue || [from, to].every((amount) => ONE_WORD.test(amount?.text ?? ''));
  const isItself = thing
    .slice(thing.indexOf(name) + 1)
    .every(
      (word) => (word.senses.size > 0 && !is(word, 'use', 'pointer')) || hasCue(word.text, 'of-the-name', 'value-of'),
    );
  const isTold = verb !== undefined || from !== undefined || /^[A-Z][A-Z\d_]+$/.test(nameText(name));
  return { subject: nameText(name), ...amounts(from, to), firm: isPlain && isItself && isTold };
}

function toldOf(shift: Shift): Told | null {
  const { thing, to } = shift;
  const name = thing.findLast((token) => token.name?.type === 'symbol');
  if (to === undefined) return name ? assignment(shift, name) : null;
  if (AMBIGUOUS.test(to.text)) return null;
  return name ? shiftOfName(shift, name, to) : shiftOfNoun(shift, to);
}

/** "Raised X from 3 to 5". */
export function valueChangeOf(shift: Shift): Omit<ValueClaim, keyof Words> | null {
  const told = toldOf(shift);
  const [file, other] = shift.rest.filter(({ name }) => name?.type === 'path' && name.isFile);
  return told && { kind: 'value', file: file && !other ? nameText(file) : null, ...told };
}
