import type { TestCountClaim } from '../../model/claim.js';
import { firstMatch, match, type Wording } from '../grammar/pattern.js';
import { is, type Token } from '../grammar/tokens.js';
import { isRatio, type Outcome } from './outcomes.js';

export interface Count extends Pick<TestCountClaim, 'passed' | 'skipped' | 'precision'> {
  /** The 142 of "139 of 142". */
  of: number;
}

const VERSIONED = /^(?:node|python|java|go|ruby|php|v|phase|step)$/i;
const PLURAL = /\b(?:files|suites)$/i;
const FREE = '!MARK&!COUNT&!JOINT*';
const BETWEEN = "be|adverb|all|whole|classifier|case|existing|new|subject-after|'+'*";

/** `@` is the word for passing. */
export const COUNT_WORDINGS: readonly Wording[] = [
  { pattern: `count=COUNT of|from determiner? total=COUNT ${FREE} @`, example: '12 of the 14 tests pass' },
  { pattern: `count=COUNT ${BETWEEN} @`, example: '12 passed' },
  { pattern: `count=COUNT '+'? ${FREE} test|case|classifier ${FREE} @`, example: 'All 12 tests in `a.py` pass' },
  {
    pattern: "@ adverb? ':'|'('|all count=COUNT classifier? test|case* MARK&!'+'&!'/'&!'%'",
    example: 'Tests pass (12/12)',
  },
  { pattern: "@ adverb? ':'|'('|all count=COUNT classifier? test|case* $", example: 'Tests passed: 12' },
];

/** `@` is the word for the tests, wherever the word for passing stands. */
export const SUBJECT_COUNT_WORDINGS: readonly Wording[] = [
  { pattern: `count=COUNT ${FREE} @&test`, example: 'Ran 12 tests, all OK' },
  { pattern: "@ '(' count=COUNT ')'", example: 'Green: lint, unit (12)' },
];

/** Numbers of files, suites, warnings or new tests, and versions, are none of the tests that passed. */
function withTestCountsOnly(words: readonly Token[]): Token[] {
  return words.map((word, at) => {
    if (word.count === null) return word;
    const [previous, around] = [words[at - 1]?.text ?? '', words.slice(Math.max(0, at - 2), at + 4)];
    const isOfOther =
      match('@ WORD|test|be? be|WORD? file|suite|skipped|problem', around, word) ??
      match('in|for&!about&!at-least|add @', around, word);
    return isOfOther || VERSIONED.test(previous) || PLURAL.test(previous) ? { ...word, count: null } : word;
  });
}

/** The number that goes with an outcome. */
export function countOf({ words, token, at, from, subjects }: Outcome): Count | null {
  if (!isRatio(token) && !is(token, 'pass', 'clean')) return null;
  const own = withTestCountsOnly(words.slice(from, at + 12));
  const noun = subjects.findLast(({ role }) => role === 'test')?.token;
  const found = isRatio(token)
    ? { count: own.slice(at - from, at - from + 1), total: [] }
    : (firstMatch(COUNT_WORDINGS, own, token) ?? firstMatch(SUBJECT_COUNT_WORDINGS, own, noun))?.captures;
  const [number] = found?.count ?? [];
  if (!number?.count) return null;

  const [previous, next] = [own[own.indexOf(number) - 1], own[own.indexOf(number) + 1]];
  const isOpen = is(previous, 'at-least') || next?.text === '+';
  const skipped = match('count=COUNT test|be|classifier* skipped', words.slice(at, at + 10))?.count?.[0]?.count;
  return {
    passed: number.count,
    of: found?.total?.[0]?.count ?? Number(number.text.split('/')[1] ?? number.count),
    precision: isOpen ? 'at-least' : is(previous, 'about') ? 'about' : 'exact',
    ...(skipped ? { skipped } : {}),
  };
}
