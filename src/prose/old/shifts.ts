import { is, type Token } from '../grammar/tokens.js';
import { hasCue } from '../languages/index.js';
import { type Phrase, says } from './phrases.js';
import type { Frame } from './said.js';

const VERSION = /^[@^~=<>]*v?(?!\d+\.\d+(?:x|[nµum]?s|[kKMG]i?B)$)\d+(?:\.[\dx*]+)+(?:[-+.]?[\w.-]*)$|^@?v\d+$/;
const LITERAL = /^-?\d[\d_,.]*[a-zµ%]{0,4}$|^(?:true|false|null|none)$/i;

/** Each shift is held against its whole clause, so a clause without end is read only in part. */
const MAX_PHRASES = 100;
const MAX_PHRASE_LENGTH = 20;

interface Amount {
  text: string;
  /** Written in backticks or quotation marks. */
  isQuoted: boolean;
  /** A name in front of it, as in "to Python 3.13". */
  owner: Token | null;
  /** A noun follows, as in "into 14 locales". */
  counts: boolean;
}

/** Something that goes from one amount to another. */
export interface Shift {
  thing: Phrase;
  from: Amount | null;
  to: Amount | null;
}

export function isVersion(text: string): boolean {
  return VERSION.test(text);
}

export function isLiteral(text: string): boolean {
  return LITERAL.test(text.split(' ')[0] ?? '') || VERSION.test(text);
}

export function amountIn(words: readonly Token[]): Amount | null {
  const at = words.findIndex(({ text, shape }) => isLiteral(text) || (shape !== 'word' && words.length === 1));
  const [amount, next] = [words[at], words[at + 1]];
  const [owner = null, ...others] = words.slice(0, at).filter((word) => word.senses.size === 0);
  if (!amount || others.length > 0 || hasCue(next?.text, 'measure')) return null;
  const text =
    next && hasCue(next.text, 'unit') ? `${amount.text} ${next.text}` : amount.text.replace(/^@(?=v?\d)/, '');
  return {
    text,
    isQuoted: amount.shape !== 'word',
    owner,
    counts: next !== undefined && text === amount.text && /^[a-z]+s$/.test(next.text),
  };
}

/** "X (1 → 2)" and "X (from 1 to 2)". */
function bracketedShift(thing: Phrase, tokens: readonly Token[]): Shift | null {
  const { inner = [] } = tokens[tokens.indexOf(thing.words.at(-1) as Token) + 1] ?? {};
  const words = is(inner[0], 'from') ? inner.slice(1) : inner;
  const arrow = words.findIndex((word) => is(word, 'to'));
  if (arrow < 1 || words.length > 5) return null;
  const [from, to] = [amountIn(words.slice(0, arrow)), amountIn(words.slice(arrow + 1))];
  return from?.owner === null && to?.owner === null && isLiteral(from.text) ? { thing, from, to } : null;
}

/** In "from 30 to 60 seconds" the unit goes with both. */
function withSharedUnit({ thing, from, to }: Shift): Shift {
  const [, unit] = /^[\d.,]+( ?\D+)$/.exec(to?.text ?? '') ?? [];
  const isBare = from !== null && unit !== undefined && hasCue(unit.trim(), 'unit') && /^[\d.,]+$/.test(from.text);
  return { thing, from: isBare ? { ...from, text: from.text + unit } : from, to };
}

/** Pairs each thing with the amounts after it: "X from 1 to 2 and Y to 3", "X 1 → 2". */
function shiftsIn({ clause, segment, sentence }: Frame): Shift[] {
  const shifts: Shift[] = [];
  const verb = clause.tokens[clause.verbAt]?.text ?? '';
  const label = (): Phrase | undefined =>
    sentence.segments[sentence.segments.indexOf(segment) - 1]?.clauses.at(-1)?.phrases.at(-1);
  for (const phrase of clause.phrases.slice(0, MAX_PHRASES)) {
    if (phrase.words.length > MAX_PHRASE_LENGTH) continue;
    const { role, words } = phrase;
    const amount = amountIn(words);
    // "`X`: raised from 3 to 5".
    const named = shifts.length === 0 && clause.verb && (role === 'from' || role === 'to') ? label() : undefined;
    if (named?.words.length === 1 && named.words[0]?.name?.type === 'symbol' && !amount?.owner)
      shifts.push({ thing: named, from: null, to: null });
    const last = shifts.at(-1);
    const isAmountAlone =
      amount !== null && (words.length === 1 || isLiteral(words[0]?.text ?? '') || is(words[0], 'version'));
    const isThing = ['object', 'subject', 'of'].includes(role) || (role === 'to' && !isAmountAlone && last?.to);
    const isEmpty =
      sentence.source[(words[0]?.start ?? 0) - 1] !== '/' &&
      words.every((word) => word.senses.size > 0 || hasCue(word.text, 'value-of')) &&
      !says(phrase, 'version');
    const isPinnedAt =
      role === 'in' && clause.stance === 'asserted' && /^pin/i.test(verb) && isVersion(amount?.text ?? '');
    // Spanish has one word for "of" and "from".
    if (last && (role === 'from' || (role === 'of' && amount && !amount.isQuoted && isAmountAlone))) last.from = amount;
    else if ((role === 'to' || isPinnedAt) && last && last.to === null) last.to = amount;
    else if (role === 'to' && !last && amount?.owner && /^upgrad/i.test(verb))
      shifts.push({ thing: phrase, from: null, to: amount });
    else if (role === 'subject' && !clause.verb && isAmountAlone && !words[0]?.name)
      shifts.push({ thing: label() ?? phrase, from: amount, to: null });
    else if (role === 'of' && last?.to === null && !last.thing.words.some((word) => word.name)) last.thing = phrase;
    else if (isThing && !(last && isEmpty))
      shifts.push(
        bracketedShift(phrase, clause.tokens) ?? {
          thing: phrase,
          from: amountIn(words.slice(1).filter(({ text }) => isLiteral(text) || hasCue(text, 'unit'))),
          to: null,
        },
      );
  }
  return shifts.map(withSharedUnit);
}

/** The shifts of a clause that says what this change did. */
export function assertedShifts(frame: Frame): Shift[] {
  const { clause, segment } = frame;
  const { denied, baseDescribes, passiveDescribes, topic } = segment.context;
  const isMain = clause.link === 'main' && !denied;
  if (clause.verb === null)
    return isMain && !baseDescribes && !passiveDescribes && !clause.hasPredicate ? shiftsIn(frame) : [];
  if (clause.stance === 'asserted') return shiftsIn(frame);
  const isByAnother =
    clause.tokens[clause.verbAt]?.language.verbs === 'after-subject' &&
    clause.phrases.some(({ role, words }) => role === 'subject' && !words.every(({ text }) => text.endsWith('ly')));
  // Nothing is "raised from 3 to 5" or "upgraded to 2.0" at run time, whatever the voice.
  const isOfThisChange =
    isMain &&
    clause.stance === 'described' &&
    topic !== 'background' &&
    !baseDescribes &&
    !isByAnother &&
    !clause.tokens.some((token) => is(token, 'history', 'elsewhere'));
  const isDone = clause.verb.form === 'past' || clause.tokens[clause.verbAt]?.language.verbs === 'anywhere';
  return isOfThisChange && isDone
    ? shiftsIn(frame).filter(({ from, to }) => to !== null && (from !== null || isVersion(to.text)))
    : [];
}
