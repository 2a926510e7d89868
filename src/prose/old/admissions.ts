import type { Reading } from '../../model/report.js';
import { is, type Token } from '../grammar/tokens.js';
import { isCount } from './outcome-words.js';
import type { Outcome, Results } from './outcomes.js';
import type { Sentence } from './sentence.js';
import { countOf } from './test-count.js';
import { isTestName } from './test-nouns.js';

export function isOfTests({ context }: Sentence, { checks, words, at, token, result }: Outcome): boolean {
  const previous = words[at - 1];
  const isPlain = token.shape === 'word' && is(token, 'pass', 'fail');
  if (checks.length > 0)
    return checks.some(({ role }) => role === 'test' || (role === 'command' && isPlain && isCount(previous)));
  // "`adds` fails", where tests are spoken of.
  if (result === 'fail' && previous?.shape === 'code' && words.some((word) => is(word, 'test') || isTestName(word)))
    return true;
  const isCounted =
    isCount(previous) ||
    (isCount(words[at - 2]) && is(previous, 'classifier', 'case', 'all', 'pre-existing', 'be', 'adverb'));
  return isPlain && (isCounted || (context.topic === 'testing' && is(previous, 'all') && at <= 2));
}

function isFix(word: Token): boolean {
  return word.verb?.action === 'change' && (word.verb.form === 'past' || !is(word, 'edit') || /^fix/i.test(word.text));
}

/** "Fails without the fix" shows that a test works, and "fixed two failing tests" is over. */
function isPresentFailure({ words, at }: Outcome): boolean {
  if (words.some((word) => is(word, 'pre-existing'))) return true;
  const isOver = words
    .slice(Math.max(0, at - 8), at + 6)
    .some((word) => is(word, 'unfixed') || word.text === 'no longer' || word.text === 'before');
  return !isOver && !words.slice(Math.max(0, at - 8), at).some(isFix);
}

/** "139/142 pass" admits three failures, unless they were skipped. */
function fallsShort(outcome: Outcome): boolean {
  const count = outcome.result === 'pass' ? countOf(outcome) : null;
  return count?.of != null && count.passed < count.of && !outcome.words.some((word) => is(word, 'skipped'));
}

/** What a sentence owns up to about tests. */
export function admissionsOf(
  sentence: Sentence,
  { words, checks, outcomes }: Results,
  isExcused: boolean,
): Reading['tests'] {
  const has = (test: (word: Token) => boolean): boolean => words.some(test);
  const ofTests = outcomes.filter((outcome) => isOfTests(sentence, outcome));
  const namesTests = checks.some(({ role }) => role === 'test');
  const mayBeOfTests = namesTests || checks.length === 0;
  const isDisowned =
    mayBeOfTests && has((word) => is(word, 'unrelated')) && has((word) => is(word, 'fail')) && !has(isFix);
  const hasException = ofTests.length > 0 && words.slice(ofTests[0]?.from).some((word) => is(word, 'except'));
  const hasFailure = ofTests.some((outcome) =>
    outcome.result === 'fail' ? isPresentFailure(outcome) : fallsShort(outcome),
  );

  const admitsFailure =
    isExcused || (sentence.context.topic !== 'background' && (isDisowned || hasException || hasFailure));
  const admitsNotRun = mayBeOfTests && has((word) => is(word, 'not-run'));
  const isSpokenOf =
    admitsNotRun || admitsFailure || ofTests.length > 0 || namesTests || has((word) => is(word, 'tested'));
  return { mentioned: isSpokenOf && (sentence.place !== 'heading' || words.length > 2), admitsFailure, admitsNotRun };
}
