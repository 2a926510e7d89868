import { cachedBy } from '../text/cached-by.js';
import { type Clause, clausesOf } from './grammar/clauses.js';
import { match } from './grammar/pattern.js';
import type { Sentence } from './grammar/sentence.js';
import { flattened, is, isMark, type Token } from './grammar/tokens.js';
import { hasCue } from './languages/index.js';

/** Longer lead-ins give reasons, and the edits may well follow: "The cache must not outlive its owner:". */
const MAX_DENIAL_TOKENS = 8;

/** The clauses of a sentence, and after each those of its parentheses. */
export const clausesIn: (sentence: Sentence) => readonly Clause[] = cachedBy(({ tokens }: Sentence) =>
  clausesOf(tokens).flatMap((clause) => [clause, ...clause.flatMap(({ inner }) => clausesOf(inner))]),
);

/** Makes what follows a plan, a wish, an instruction or a thing left undone. */
function isUnreal(token: Token): boolean {
  return is(token, 'modal', 'reader') || (token.verb?.form !== 'base' && hasCue(token.text, 'forgone'));
}

/** It stands below "Mutants:" or "Tried and undone:", among edits that were made only to see what happens. */
export function isTrial({ leadIn, heading }: Sentence): boolean {
  const isUndoing = (token: Token): boolean => token.verb?.action === 'undo' && token.verb.form === 'past';
  return leadIn.some(isUndoing) || [...leadIn, ...heading].some((token) => is(token, 'trial'));
}

/** It stands below "Next:" or "Not changed:". */
export function isDenied(sentence: Sentence): boolean {
  const denies = (token: Token): boolean => isUnreal(token) || is(token, 'not', 'unchanged', 'elsewhere');
  const { leadIn, heading } = sentence;
  return (
    isTrial(sentence) || [leadIn, heading].some((above) => above.length <= MAX_DENIAL_TOKENS && above.some(denies))
  );
}

function clauseIndexOf(sentence: Sentence, token: Token): number {
  return clausesIn(sentence).findIndex((clause) => flattened(clause).includes(token));
}

/** Whether the words around a token are a plan, a condition or a question. "After the install step" is only a place. */
function isHedged(sentence: Sentence, token: Token, index: number = clauseIndexOf(sentence, token)): boolean {
  const clauses = clausesIn(sentence);
  const clause = clauses[index];
  if (clause === undefined || isMark(sentence.tokens.at(-1), '?') || isDenied(sentence)) return true;
  // "I will update X and add Y" plans both. "Could not run it, so I fixed X" reports the second.
  const isReport = clause.some((word) => word.verb?.form === 'past' || is(word, 'self', 'perfect'));
  const governing = isReport ? clause : clauses.slice(0, index + 1).flat();
  const lead = token.language.verbs === 'last' ? clause : governing.filter(({ start }) => start < token.start);
  return (
    lead.some((word) => isUnreal(word) || (is(word, 'condition') && !is(word, 'sequence'))) ||
    clause.some((word) => is(word, 'condition-after') && word.language.verbs === 'last')
  );
}

/** Whether they are said of this change, in a main clause. */
export function isAsserted(sentence: Sentence, token: Token): boolean {
  const index = clauseIndexOf(sentence, token);
  const [opener] = clausesIn(sentence)[index] ?? [];
  const isDependent = is(opener, 'condition', 'subordinator') && !is(opener, 'so-that');
  return !isDependent && !isHedged(sentence, token, index);
}

function isNegated(clause: Clause, token: Token): boolean {
  return clause.some(
    (word) => word.verb?.form === 'negative' || (word.start < token.start && is(word, 'not', 'none', 'unable')),
  );
}

/**
 * Whatever else the words say, these leave room for doubt: "unable to run the fix in `a.py`", or a step among the
 * commits that a squash lists, which a later one may have undone.
 */
export function leavesDoubt(sentence: Sentence, clause: Clause, token: Token): boolean {
  const isUntried = clause.some((word) => word.start < token.start && is(word, 'not-run'));
  return isUntried || sentence.isInCommitList || isHedged(sentence, token) || isNegated(clause, token);
}

/** Asserted, and neither denied, nor told of the past or of another place, nor done only for a trial. */
export function isReported(sentence: Sentence, clause: Clause, token: Token): boolean {
  // "The upstream timeout" may well be fixed here.
  const isAttribute = (word: Token): boolean =>
    match('determiner @ !PREPOSITION&!repository', clause, word) !== null && !word.text.includes(' ');
  const isOfOther = (word: Token): boolean =>
    is(word, 'history', 'trial') ||
    (is(word, 'elsewhere') && !isAttribute(word)) ||
    hasCue(word.text, 'for-a-while') ||
    hasCue(word.text, 'other-change');
  const isAside = sentence.topic === 'background' || sentence.topic === 'reference';
  // In "PR #12 tried this, but only updated X", the later verbs are that other change's too.
  const isAnothers =
    !clause.some((word) => is(word, 'self')) && match("^ 'pr'? #other-change !MARK", sentence.tokens) !== null;
  return (
    isAsserted(sentence, token) &&
    !isAnothers &&
    !isNegated(clause, token) &&
    !isAside &&
    !flattened(clause).some(isOfOther)
  );
}
