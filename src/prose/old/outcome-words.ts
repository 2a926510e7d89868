import { isSeparator } from '../grammar/sentences.js';
import { is, isMark, type Token } from '../grammar/tokens.js';
import type { Sense } from '../languages/language.js';
import { isEdit, isJoint, isPreposition } from './clauses.js';

/** What may follow "passes" when it has no object but a check. */
const AFTER_OUTCOME: readonly Sense[] = [
  'adverb',
  'all',
  'but',
  'except',
  'condition',
  'subordinator',
  'base',
  'unfixed',
  'unchanged',
  'none',
  'clean',
  'be',
  'pre-existing',
  'lint',
  'typecheck',
  'test',
  'history',
  'now',
  'includes',
];

export function isCount(token: Token | undefined): boolean {
  return token !== undefined && (token.count !== null || /^\d+\/\d+$/.test(token.text));
}

function before(words: readonly Token[], at: number, reach: number): Token[] {
  return words.slice(Math.max(0, at - reach), at);
}

/** In "passes the flag on" and "a failing test", the word is no outcome; nor is the tick of "✅ Added tests". */
function isOutcome(words: readonly Token[], at: number): boolean {
  const [previous, token, next] = [words[at - 1], words[at] as Token, words[at + 1]];
  if (token.shape === 'mark')
    return !words.slice(Math.max(0, at - 8), at + 8).some(({ verb }) => isEdit(verb) && verb?.form === 'past');
  if ((is(previous, 'determiner', 'indefinite') && !is(previous, 'all')) || is(next, 'of-after')) return false;
  if (!next || next.shape === 'mark' || isCount(next)) return true;
  if (is(token, 'by-way-of')) return is(next, 'and', 'all', 'test', 'lint', 'typecheck', 'plain');
  if (token.language.verbs !== 'after-subject' || next.language.verbs !== 'after-subject') return true;
  if (next.row !== token.row && !next.name && next.senses.size === 0) return true;
  if (is(token, 'fail') && is(next, 'test', 'case')) return isCount(previous);
  return !is(next, 'onward') && (isPreposition(next) || isJoint(next) || is(next, ...AFTER_OUTCOME));
}

/** "No lint errors", "0 failures" and "failed: 0" report success by what is absent. */
function isAbsent(words: readonly Token[], at: number): boolean {
  const lead = before(words, at, 3);
  const from = lead.findLastIndex((word) => is(word, 'none') || word.count === 0);
  const isDenied = from >= 0 && lead.slice(from + 1).every((word) => word.shape === 'word' && word.count === null);
  return isDenied || (isMark(words[at + 1], ':=') && words[at + 2]?.count === 0);
}

export function isUnable(words: readonly Token[], at: number): boolean {
  return before(words, at, 6).some((word) => is(word, 'unable'));
}

/** Whether the word at `at` says that something passed or failed. */
export function resultAt(words: readonly Token[], at: number): 'pass' | 'fail' | null {
  const [previous, token, next] = [words[at - 1], words[at] as Token, words[at + 1]];
  if (token.senses.size === 0) return null;
  if (is(token, 'problem', 'works') && isAbsent(words, at)) return is(previous, 'new') ? null : 'pass';
  // "2 test lỗi".
  if (is(token, 'problem'))
    return token.language.verbs === 'anywhere' && is(previous, 'test') && isCount(words[at - 2]) ? 'fail' : null;
  if (is(token, 'works')) {
    const hasSubject = at <= 2 || is(previous, 'and', 'adverb', 'pronoun');
    return hasSubject &&
      /s$/.test(token.text) &&
      !/errors$/.test(token.text) &&
      (!next || next.shape === 'mark') &&
      !isEdit(words[0]?.verb)
      ? 'pass'
      : null;
  }
  if (!is(token, 'pass', 'clean', 'fail') || !isOutcome(words, at)) return null;
  if (is(token, 'fail')) return isAbsent(words, at) ? 'pass' : 'fail';
  const isNegated = before(words, at, 3).some((word) => is(word, 'not') || word.text === 'no longer');
  return isNegated || isUnable(words, at) ? 'fail' : 'pass';
}

/** A wish, a condition, a plan or the past: "make sure that tests pass", "tests passed earlier". */
export function isUnreal(words: readonly Token[], from: number, at: number, isTicked: boolean): boolean {
  const stretch = words.slice(from, at);
  const lead = stretch.slice(stretch.findLastIndex((word) => isMark(word, ';') || is(word, 'but')) + 1);
  const near = lead.slice(lead.findLastIndex((word) => isSeparator(word) || isMark(word, ',')) + 1);
  const isCondition = (word: Token | undefined): boolean => is(word, 'condition') && !is(word, 'sequence');
  const isWish = (word: Token): boolean =>
    is(word, 'modal', 'history', 'reader', 'so-that') || (is(word, 'ensure') && !isTicked);
  const next = words[at + 1];
  const isOfBase =
    is(next, 'base') && is(words[at], 'pass') && !words.slice(from).some((word) => is(word, 'also', 'and'));
  if (isOfBase || near.some(isWish) || lead.some(isCondition) || isCondition(next)) return true;
  return words[at - 1]?.text === 'to' || isMark(words.at(-1), '?') || is(next, 'history', 'condition-after', 'modal');
}
