import type { ScopeClaim } from '../../model/claim.js';
import { is, type Token } from '../grammar/tokens.js';
import { hasCue } from '../languages/index.js';
import type { Sense } from '../languages/language.js';
import { isJoint } from './clauses.js';
import type { Frame } from './said.js';

const IDLE_SENSES: readonly Sense[] = [
  'none',
  'not',
  'new',
  'dependency',
  'self',
  'pronoun',
  'be',
  'perfect',
  'determiner',
  'adverb',
  'edit',
  'unchanged',
  'proviso',
  'subject-after',
  'object-after',
];

/** Any other word narrows the claim: "no new native dependencies", "none beyond X", "the server has none". */
function isIdle(token: Token): boolean {
  const { shape, text, verb } = token;
  const isListed = hasCue(text, 'idle', 'third-party', 'runtime');
  return shape === 'mark' || verb !== null || isListed || is(token, ...IDLE_SENSES);
}

/** "Dependencies: none" answers its label. */
function isAnsweredNone({ sentence: { segments } }: Frame): boolean {
  const words = segments[1]?.tokens.filter(({ shape }) => shape !== 'mark') ?? [];
  return segments.length === 2 && words.length === 1 && is(words[0], 'none');
}

export function noNewDependencies(frame: Frame, isWithout: boolean): Pick<ScopeClaim, 'assertion' | 'firm'> | null {
  const { tokens, verb, stance } = frame.clause;
  const at = tokens.findIndex((token) => is(token, 'dependency') && hasCue(token.text, 'dependency'));
  if (at < 0) return null;
  const lead = tokens.slice(Math.max(0, at - 4), at);
  const isDenied =
    stance === 'negated' ||
    isWithout ||
    isAnsweredNone(frame) ||
    [...lead, tokens.at(-1)].some((token) => is(token, 'none'));
  const isOfNew =
    verb?.action === 'add' ||
    (is(tokens[at - 1], 'none') && is(tokens[at + 1], 'edit')) ||
    [...lead.slice(-3), tokens[at + 1]].some((token) => is(token, 'new'));
  if (!isDenied || !isOfNew) return null;

  // It may stand in a list of denials: "no migrations, no new dependencies or settings".
  const start = tokens.findLastIndex((token, index) => index < at && is(token, 'none'));
  const end = tokens.findIndex((token, index) => index > at && isJoint(token));
  const isInList = is(tokens[0], 'none') && isJoint(tokens[start - 1]);
  const own = tokens.slice(isInList ? start : 0, end < 0 ? undefined : end);
  const hasException = frame.segment.tokens.some((token) => is(token, 'except') || hasCue(token.text, 'exception'));
  const mayBeOwn = hasCue(tokens[at]?.text, 'own-package') && !own.some(({ text }) => hasCue(text, 'third-party'));
  return {
    assertion: { type: 'no-new-dependencies', runtimeOnly: lead.some(({ text }) => hasCue(text, 'runtime')) },
    firm: own.every(isIdle) && !hasException && !mayBeOwn,
  };
}
