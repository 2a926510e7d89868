import type { TestCountClaim } from '../../model/claim.js';
import { is, isMark, type Token } from '../grammar/tokens.js';
import { isCount } from './outcome-words.js';
import type { Outcome } from './outcomes.js';

export interface Count extends Pick<TestCountClaim, 'passed' | 'precision'> {
  /** The 142 of "139 of 142". */
  of: number | null;
}

const VERSIONED = /^(?:node|python|java|go|ruby|php|v)$/i;

/** A number of tests, and not of files, suites or warnings, or a version. */
function countsTests(words: readonly Token[], at: number): boolean {
  const isOther =
    words.slice(at + 1, at + 3).some((word) => is(word, 'file', 'suite')) ||
    is(words[at + 1], 'skipped', 'problem') ||
    /^(?:files|suites)$/i.test(words[at - 1]?.text.split(' ').at(-1) ?? '');
  return isCount(words[at]) && !isOther && !VERSIONED.test(words[at - 1]?.text ?? '');
}

/** "All 12 tests in `a.py` pass". */
function countBefore({ words, from, at }: Outcome): number | undefined {
  const start = from + words.slice(from, at).findLastIndex((word) => isMark(word, ',;:—|()') || is(word, 'and')) + 1;
  const subject = words.slice(start, at);
  const end = subject.findIndex((word, index) => index > 0 && is(word, 'in', 'for', 'with'));
  const index = subject.slice(0, end < 0 ? undefined : end).findIndex((_, step) => countsTests(words, start + step));
  return index < 0 ? undefined : start + index;
}

/** "Passed: 142", "passes all 41 tests", "pass (142/142)". */
function countAfter({ words, at }: Outcome): number | undefined {
  const after = is(words[at + 1], 'adverb') ? at + 2 : at + 1;
  const index = isMark(words[after], '(:') || is(words[after], 'all') ? after + 1 : after;
  const next = words[index + 1];
  const isBare = !next || next.shape === 'mark' || is(next, 'test', 'classifier', 'case');
  const hasOwnOutcome = words
    .slice(index + 1, index + 3)
    .some((word) => word.shape === 'word' && is(word, 'pass', 'fail'));
  return countsTests(words, index) && isBare && !hasOwnOutcome ? index : undefined;
}

/** "The suite (142 tests) passes". */
function countEnclosed({ words, from, at }: Outcome): number | undefined {
  const open = isMark(words[at - 1], ')') ? words.slice(0, at).findLastIndex((word) => isMark(word, '(')) : -1;
  return open >= from && countsTests(words, open + 1) ? open + 1 : undefined;
}

/** "Ran 142 tests, all OK". */
function countOfAll({ words, from, at }: Outcome): number | undefined {
  const isOfAll = is(words[at - 1], 'all') && isMark(words[at - 2], ',;:—') && is(words[at - 3], 'test');
  return isOfAll && at - 4 >= from && is(words[at - 5], 'ran') && countsTests(words, at - 4) ? at - 4 : undefined;
}

/** The number that goes with an outcome. */
export function countOf(outcome: Outcome): Count | null {
  const { words } = outcome;
  const at = countBefore(outcome) ?? countAfter(outcome) ?? countEnclosed(outcome) ?? countOfAll(outcome);
  if (at === undefined) return null;
  const [previous, token, next] = [words[at - 1], words[at] as Token, words[at + 1]];
  const total = is(next, 'of', 'from') ? words.slice(at + 2, at + 4).find(isCount)?.count : null;
  const [passed = 0, of = total ?? null] = token.count === null ? token.text.split('/').map(Number) : [token.count];
  const isOpen = is(previous, 'at-least') || next?.text === '+';
  return { passed, of, precision: isOpen ? 'at-least' : is(previous, 'about') ? 'about' : 'exact' };
}
