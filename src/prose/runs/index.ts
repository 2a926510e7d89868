import type { Claim } from '../../model/claim.js';
import type { ExplainedResult, Reading } from '../../model/report.js';
import { isDenied } from '../assertion.js';
import { match } from '../grammar/pattern.js';
import type { Sentence } from '../grammar/sentence.js';
import { is } from '../grammar/tokens.js';
import type { Outline } from '../outline.js';
import { type Outcome, outcomesOf, runSentenceOf } from './outcomes.js';
import { checkClaims, impliedClaims, testClaims } from './passes.js';
import { pastedOutput } from './pasted-output.js';
import { preExistingClaims } from './pre-existing.js';
import { heaviestSignals, LIKELY, type Question, SURE, scoreOf } from './scores.js';
import { countOf } from './test-count.js';

type Results = Pick<Reading, 'claims' | 'tests'>;

const READINGS: readonly Question[] = ['tests-passed', 'check-passed', 'tests-failed', 'tests-not-run'];
const EXPLAINED_SIGNALS = 5;

/** "139/142 pass" admits three failures unless they were skipped, and "all pass except …" admits some. */
function failureScore(outcome: Outcome): number {
  const { words, from } = outcome;
  const count = countOf(outcome);
  const fallsShort = count !== null && count.passed < count.of;
  if (fallsShort && words.some((word) => is(word, 'skipped'))) return 0;
  const isPartial = fallsShort || words.slice(from).some((word) => is(word, 'except'));
  return Math.max(scoreOf(outcome, 'tests-failed'), isPartial ? scoreOf(outcome, 'tests-passed') : 0);
}

/** The tick of "✅ Tests pass" and the end of "12 passed, 0 failed" only repeat what another outcome says. */
function passesOfTests(outcomes: readonly Outcome[], admitsFailure: boolean): Claim[] {
  const passes = outcomes.map((outcome) => testClaims(outcome, admitsFailure));
  return outcomes.flatMap((outcome, index) => {
    const { at, from, token, subjects } = outcome;
    const isTick = at === 0 && token.shape === 'mark' && outcomes.length > 1;
    const hasOwn = subjects.some((check) => check.at >= from && check.role === 'test') || countOf(outcome) !== null;
    const isRepeat =
      !hasOwn && passes.slice(0, index).some((claims, other) => claims.length > 0 && outcomes[other]?.at !== 0);
    return isTick || isRepeat ? [] : (passes[index] ?? []);
  });
}

function resultsOf(sentence: Sentence): Results {
  const said = runSentenceOf(sentence);
  const { words, checks } = said;
  const outcomes = sentence.place === 'heading' && words.length <= 1 ? [] : outcomesOf(said);
  const failure = Math.max(0, ...outcomes.map(failureScore));
  const admitsFailure = failure >= LIKELY;
  const admitsNotRun = outcomes.some((outcome) => scoreOf(outcome, 'tests-not-run') >= LIKELY);
  const passes = passesOfTests(outcomes, admitsFailure);
  const isImplied = outcomes.length === 0 && !isDenied(sentence) && sentence.topic !== 'background';
  const claims = [
    ...(isImplied ? impliedClaims(said) : outcomes.flatMap((outcome) => checkClaims(outcome, outcomes))),
    ...passes,
    ...(admitsFailure ? preExistingClaims(said, failure >= SURE) : []),
  ];
  const namesTests = checks.some(({ role }) => role === 'test') || match('tested', words) !== null;
  const isSpokenOf = admitsFailure || admitsNotRun || passes.length > 0 || namesTests;
  const mentioned = isSpokenOf && (sentence.place !== 'heading' || words.length > 2);
  return { claims, tests: { mentioned, admitsFailure, admitsNotRun } };
}

/** The claims that tests, lint, a type check, a build or a command passed, and what is admitted of tests. */
export function readResults(outlines: readonly Outline[]): Results {
  const results = outlines.flatMap(({ sentences, code }) => [
    ...sentences.map(resultsOf),
    ...code.flatMap((block) => pastedOutput(block) ?? []),
  ]);
  const isSaid = (what: keyof Reading['tests']): boolean => results.some(({ tests }) => tests[what]);
  return {
    claims: results.flatMap(({ claims }) => claims),
    tests: {
      mentioned: isSaid('mentioned'),
      admitsFailure: isSaid('admitsFailure'),
      admitsNotRun: isSaid('admitsNotRun'),
    },
  };
}

/** For each word of success or failure in a sentence: how it was read, and why. */
export function explainResults(sentence: Sentence): ExplainedResult[] {
  return outcomesOf(runSentenceOf(sentence)).map((outcome) => {
    const scored = READINGS.map((reading) => ({ reading, score: scoreOf(outcome, reading) }));
    const best = scored.reduce((one, other) => (other.score > one.score ? other : one));
    // Passing tests are a passing check too, and the more telling of the two.
    const { reading, score } =
      best.reading === 'check-passed' ? (scored.find((one) => one.score >= LIKELY) ?? best) : best;
    // The grammar alone gives a score of 0 or 1.
    const signals = Number.isInteger(score) ? [] : heaviestSignals(outcome, reading, EXPLAINED_SIGNALS);
    return { word: outcome.token.text, reading, isRead: score >= LIKELY, score, signals };
  });
}
