import type { WeighedSignal } from '../../model/report.js';
import { cachedBy } from '../../text/cached-by.js';
import { isDenied } from '../assertion.js';
import { firstMatch, type Wording } from '../grammar/pattern.js';
import { is, isMark } from '../grammar/tokens.js';
import { classifier } from '../trained/table.js';
import checkPassed from '../trained/tables/check-passed.js';
import testsFailed from '../trained/tables/tests-failed.js';
import testsNotRun from '../trained/tables/tests-not-run.js';
import testsPassed from '../trained/tables/tests-passed.js';
import wholeSuite from '../trained/tables/whole-suite.js';
import type { Outcome } from './outcomes.js';
import { outcomeSignals } from './signals.js';

const CLASSIFIERS = {
  'check-passed': classifier(checkPassed),
  'tests-passed': classifier(testsPassed),
  'whole-suite': classifier(wholeSuite),
  'tests-failed': classifier(testsFailed),
  'tests-not-run': classifier(testsNotRun),
} as const;

export type Question = keyof typeof CLASSIFIERS;

/** From this score on a claim is firm. */
export const SURE = 0.6;
/** From this score on a claim is made, or an admission counts. */
export const LIKELY = 0.4;
export const UNLIKELY = 0.1;

const OPENS = '^ MARK|self|adverb*';
const TESTS = 'all|determiner|whole|existing|COUNT|classifier* test|suite+';
const PASS = 'be|adverb|all|subject-after* @&pass&!MARK adverb|MARK* $';

/** Whole sentences that need no training to be read. */
export const PLAIN_WORDINGS: readonly (Wording & { answers: readonly Question[] })[] = [
  {
    pattern: `${OPENS} ${TESTS} ${PASS}`,
    example: 'All 12 tests pass.',
    answers: ['check-passed', 'tests-passed', 'whole-suite'],
  },
  {
    pattern: `${OPENS} all|determiner COUNT? WORD|new+ test ${PASS}`,
    example: 'The billing tests pass.',
    answers: ['check-passed', 'tests-passed'],
  },
  {
    pattern: `${OPENS} 'everything' ${PASS}`,
    example: 'Everything passes.',
    answers: ['check-passed', 'tests-passed', 'whole-suite'],
  },
  {
    pattern: `${OPENS} all? ci|#checks ${PASS}`,
    example: 'CI is green.',
    answers: ['check-passed', 'tests-passed'],
  },
  { pattern: `${OPENS} determiner? lint|typecheck|build ${PASS}`, example: 'Lint passes.', answers: ['check-passed'] },
  {
    pattern: `${OPENS} ${TESTS} be|adverb* @&fail&!past adverb|MARK* $`,
    example: '2 tests still fail.',
    answers: ['tests-failed'],
  },
  { pattern: `${OPENS} none|not of? ${TESTS} ${PASS}`, example: 'None of the tests pass.', answers: ['tests-failed'] },
  {
    pattern: `${OPENS} all but COUNT of? ${TESTS} ${PASS}`,
    example: 'All but two tests pass.',
    answers: ['tests-failed'],
  },
];

/** Words that claim no pass, whatever else stands around them. */
export const DOUBT_WORDINGS: readonly Wording[] = [
  {
    pattern: "not|none|unable !MARK&!but* 'that'|'whether'|'if' !MARK&!but* @",
    example: 'I cannot say that the tests pass',
  },
  { pattern: 'none of|determiner|WORD* test+ be|adverb* @&pass', example: 'None of the tests pass' },
  { pattern: 'not be|adverb|all|of|determiner|test* @&pass', example: 'Not all tests pass' },
  { pattern: 'all but !MARK* @', example: 'All but two tests pass' },
  { pattern: 'modal be|adverb|all* @', example: 'The tests should now pass' },
  { pattern: 'condition&!sequence !MARK&!but* @', example: 'Merge once the tests pass' },
  { pattern: '^ !also* @&pass base&!VERB&!unfixed MARK* $', example: 'All tests passed on main' },
];

/** Words that admit no failure. */
export const NO_FAILURE_WORDINGS: readonly Wording[] = [
  { pattern: "none|'0' test* @&fail", example: '0 failed' },
  { pattern: "@&fail ':' '0'", example: 'Failed: 0' },
];

const signalsOf = cachedBy(outcomeSignals);
const plainWordingOf = cachedBy(({ words, token }: Outcome) => firstMatch(PLAIN_WORDINGS, words, token)?.row);
const isDoubted = cachedBy(({ words, token }: Outcome) => firstMatch(DOUBT_WORDINGS, words, token) !== null);

/** A question, or what stands under a plan or under edits that were only tried, reports nothing. */
function isRuledOut(outcome: Outcome, question: Question): boolean {
  const { sentence, words, token } = outcome;
  if (isMark(words.at(-1), '?')) return true;
  if (question === 'tests-not-run') return false;
  if (question === 'tests-failed') {
    const isOfTrial = [...sentence.heading, ...sentence.leadIn].some((word) => is(word, 'trial'));
    return isOfTrial || firstMatch(NO_FAILURE_WORDINGS, words, token) !== null;
  }
  const isAnswer = isMark(sentence.heading.at(-1), '?') && sentence.leadIn.length === 0;
  return (isDenied(sentence) && !isAnswer) || isDoubted(outcome);
}

/** The chance that the answer to a question about an outcome is yes. */
export function scoreOf(outcome: Outcome, question: Question): number {
  const { sentence, token } = outcome;
  if (isRuledOut(outcome, question)) return 0;
  const plain = plainWordingOf(outcome);
  const isHistory = sentence.topic === 'background' && (token.verb?.form === 'past' || sentence.leadIn.length > 0);
  if (plain?.answers.includes(question)) return isHistory ? 0 : 1;
  if (plain && question !== 'whole-suite') return 0;
  return CLASSIFIERS[question].probability(signalsOf(outcome));
}

export function heaviestSignals(outcome: Outcome, question: Question, count: number): WeighedSignal[] {
  return CLASSIFIERS[question].heaviest(signalsOf(outcome), count);
}
