import type { Claim, TestScope } from '../../model/claim.js';
import type { Reading } from '../../model/report.js';
import { is, isMark } from '../grammar/tokens.js';
import { admissionsOf, isOfTests } from './admissions.js';
import type { Check } from './checks.js';
import { isCount } from './outcome-words.js';
import { type Outcome, type Results, resultsOf } from './outcomes.js';
import { preExistingClaims } from './pre-existing.js';
import { type Words, wordsOf } from './said.js';
import type { Sentence } from './sentence.js';
import { countOf } from './test-count.js';
import { scopeOf } from './test-scope.js';

export interface RunReport {
  claims: Claim[];
  tests: Reading['tests'];
}

export function subjectOf(scope: TestScope): string | null {
  if (scope.type === 'command') return scope.command;
  return scope.type === 'paths' ? (scope.paths[0] ?? null) : null;
}

/** The words from the comma before an outcome's checks to the comma after it. */
function stretchOf(sentence: Sentence, { words, from, at, checks }: Outcome): Words {
  const first = Math.min(at, ...checks.map((check) => check.at));
  const start = words.slice(0, first).findLastIndex((word) => isMark(word, ',;') || is(word, 'but')) + 1;
  const rest = words.slice(at + 1).findIndex((word) => isMark(word, ',;.') || is(word, 'but'));
  const stretch = words.slice(checks.length > 0 ? start : Math.min(start, from), rest < 0 ? undefined : at + 1 + rest);
  return wordsOf(sentence, stretch, words[at]);
}

function commandClaims(checks: readonly Check[], said: Words, firm: boolean): Claim[] {
  const quotedRoles = new Set(checks.flatMap(({ role, command }) => (command === null ? [] : [role])));
  return checks.flatMap(({ role, command }): Claim[] =>
    role === 'test' || (command === null && quotedRoles.has(role))
      ? []
      : [{ kind: role, subject: command, ...said, firm }],
  );
}

/** A ticked box, or "ran X" with no word on the result. To have run tests is not yet to say that they passed. */
function impliedClaims(sentence: Sentence, { checks, words }: Results): Claim[] {
  const { isChecked } = sentence;
  const ranAt = words.findIndex((word, at) => is(word, 'ran') || (is(word, 'run') && is(words[at - 1], 'perfect')));
  const isHedged = words.some((word) => is(word, 'not-run', 'not', 'modal', 'fail', 'problem', 'skipped', 'history'));
  if (isHedged || (!isChecked && ranAt < 0)) return [];
  const said = wordsOf(sentence, sentence.tokens);
  const commands = checks.filter(({ command, at }) => command !== null && (ranAt >= 0 ? at > ranAt : at <= 2));
  const tests = commands.flatMap(({ role, command }): Claim[] =>
    role === 'test' && isChecked && command !== null
      ? [{ kind: 'tests-pass', subject: command, ...said, firm: true, scope: { type: 'command', command } }]
      : [],
  );
  return [...commandClaims(commands, said, true), ...tests];
}

function testClaims(sentence: Sentence, outcome: Outcome, { checks }: Results, admitsFailure: boolean): Claim[] {
  // "No errors" and "clean" speak for a test command, but not for "tests" that the sentence only mentions.
  const isNear = ({ role, command, at }: Check): boolean =>
    role === 'test' &&
    (command !== null ||
      outcome.words.slice(at + 1, outcome.at).filter((word) => word.shape !== 'mark' && !isCount(word)).length <= 1);
  if (!isOfTests(sentence, outcome) || !(is(outcome.token, 'pass', 'fail') || outcome.checks.some(isNear))) return [];
  const scope = scopeOf(sentence, outcome, checks);
  const common = { subject: subjectOf(scope), ...stretchOf(sentence, outcome), firm: true, scope };
  const count = is(outcome.token, 'pass', 'clean') ? countOf(outcome) : null;
  const claims: Claim[] = admitsFailure ? [] : [{ kind: 'tests-pass', ...common }];
  if (count) claims.push({ kind: 'test-count', ...common, passed: count.passed, precision: count.precision });
  return claims;
}

/** The claims that tests, lint, a type check, a build or a command passed, and what is admitted of tests. */
export function runReport(sentence: Sentence): RunReport {
  const results = resultsOf(sentence);
  const { outcomes, words } = results;
  const excuses = preExistingClaims(sentence, results);
  const tests = admissionsOf(sentence, results, excuses.length > 0);
  const { denied, topic } = sentence.context;
  if (denied || topic === 'background' || (sentence.place === 'heading' && words.length <= 1))
    return { claims: excuses, tests };

  const failed = new Set(outcomes.flatMap(({ result, checks }) => (result === 'fail' ? checks : [])));
  const hasException = words.some((word) => is(word, 'except'));
  const passes = outcomes
    .filter(({ result }) => result === 'pass')
    .flatMap((outcome) => [
      ...commandClaims(
        outcome.checks,
        stretchOf(sentence, outcome),
        !hasException && !outcome.checks.some((one) => failed.has(one)),
      ),
      ...testClaims(sentence, outcome, results, tests.admitsFailure),
    ]);
  return { claims: [...(outcomes.length === 0 ? impliedClaims(sentence, results) : passes), ...excuses], tests };
}
