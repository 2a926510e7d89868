import type { Claim, TestScope } from '../../model/claim.js';
import { isJoint } from '../grammar/clauses.js';
import { match } from '../grammar/pattern.js';
import { is, isMark } from '../grammar/tokens.js';
import { type Words, wordsOf } from '../kinds/said.js';
import type { Check } from './checks.js';
import type { Outcome, RunSentence } from './outcomes.js';
import { LIKELY, SURE, scoreOf, UNLIKELY } from './scores.js';
import { countOf } from './test-count.js';
import { scopeOf, subjectOf } from './test-scope.js';

/** The words from the comma before an outcome's checks to the comma after it. */
function stretchOf({ sentence, words, from, at, token, subjects }: Outcome): Words {
  const [first, last] = [Math.min(subjects[0]?.at ?? from, at), Math.max(subjects.at(-1)?.at ?? at, at)];
  const isEnd = (index: number): boolean => isMark(words[index], ',;.') || is(words[index], 'but');
  const start = words.findLast((_, index) => index < first && isEnd(index))?.end ?? 0;
  const end = words.find((_, index) => index > last && isEnd(index))?.start ?? Infinity;
  return wordsOf(
    sentence,
    sentence.tokens.filter((one) => one.end > start && one.start < end),
    token,
  );
}

function commandClaims(checks: readonly Check[], said: Words, firm: boolean): Claim[] {
  const quotedRoles = new Set(checks.flatMap(({ role, command }) => (command === null ? [] : role)));
  return checks.flatMap(({ role, command }): Claim[] => {
    const isRepeat = command === null && quotedRoles.has(role);
    return role === 'test' || role === 'all' || isRepeat ? [] : [{ kind: role, subject: command, ...said, firm }];
  });
}

/** That lint, a type check, a build or a command passed. */
export function checkClaims(outcome: Outcome, outcomes: readonly Outcome[]): Claim[] {
  const score = scoreOf(outcome, 'check-passed');
  if (score < LIKELY) return [];
  const isQualified = (other: Outcome): boolean =>
    other.subjects === outcome.subjects &&
    is(other.token, 'fail', 'pre-existing') &&
    scoreOf(other, 'check-passed') < LIKELY;
  const hasException = outcome.words.some((word) => is(word, 'except')) || outcomes.some(isQualified);
  return commandClaims(outcome.subjects, stretchOf(outcome), score >= SURE && !hasException);
}

/** A tick or a ratio that stands by no test may be for a check made by hand. */
function mayBeOfTests({ sentence, words, token, at, subjects }: Outcome, isCounted: boolean): boolean {
  const isOfAll = sentence.topic === 'testing' && is(words[at - 1], 'all');
  return subjects.some(({ role }) => role === 'test') || (is(token, 'pass') && (isCounted || isOfAll));
}

/** Of a list such as "`npm test` and `npm run e2e`", all but the last. */
function listedScopes(outcome: Outcome): TestScope[] {
  const { words, subjects, checks } = outcome;
  const earlier = subjects.filter(({ role }) => role === 'test').slice(0, -1);
  return earlier
    .filter(({ end }) => isJoint(words[end]) && !isMark(words[end], ','))
    .flatMap(
      (one) => scopeOf({ ...outcome, subjects: [one], checks: checks.filter(({ at }) => at <= one.at) }, 'open') ?? [],
    );
}

/** That tests passed, and how many. Beside an admitted failure only the count is claimed. */
export function testClaims(outcome: Outcome, admitsFailure: boolean): Claim[] {
  const count = countOf(outcome);
  const fallsShort = count !== null && count.passed < count.of;
  const score = Math.max(scoreOf(outcome, 'tests-passed'), fallsShort ? scoreOf(outcome, 'tests-failed') : 0);
  if (score < LIKELY) return [];
  const whole = scoreOf(outcome, 'whole-suite');
  const scope = scopeOf(outcome, whole >= SURE ? 'whole' : whole < UNLIKELY ? 'part' : 'open');
  if (scope === null || (scope.type === 'unknown' && !mayBeOfTests(outcome, count !== null))) return [];

  const about = (one: TestScope) => ({
    subject: subjectOf(one),
    ...stretchOf(outcome),
    firm: score >= SURE,
    scope: one,
  });
  const scopes = admitsFailure ? [] : [...listedScopes(outcome), scope];
  const claims = scopes.map((one): Claim => ({ kind: 'tests-pass', ...about(one) }));
  if (count === null || scope.type === 'checks') return claims;
  const { of: _of, ...numbers } = count;
  return [...claims, { kind: 'test-count', ...about(scope), ...numbers }];
}

/** A ticked box, or "ran X" with no word on the result. To have run tests is not yet to say that they passed. */
export function impliedClaims({ sentence, words, checks }: RunSentence): Claim[] {
  const [ran] = (match('ran=ran', words) ?? match('perfect ran=run', words))?.ran ?? [];
  if ((!sentence.isChecked && !ran) || match("not|modal|problem|skipped|history|condition|'?'", words)) return [];
  const said = wordsOf(sentence, sentence.tokens);
  const commands = checks.filter(
    ({ command, token, at }) => command !== null && (ran ? token.start > ran.start : at <= 2),
  );
  const tests = commands.flatMap(({ role, command }): Claim[] =>
    role === 'test' && sentence.isChecked && command !== null
      ? [{ kind: 'tests-pass', subject: command, ...said, firm: true, scope: { type: 'command', command } }]
      : [],
  );
  return [...commandClaims(commands, said, true), ...tests];
}
