import type { PreExistingClaim } from '../../model/claim.js';
import { is, isMark, type Token } from '../grammar/tokens.js';
import { isTestPath } from '../kinds/path-shapes.js';
import { hasCue } from '../languages/index.js';
import { isJoint } from './clauses.js';
import type { Results } from './outcomes.js';
import { wordsOf } from './said.js';
import type { Sentence } from './sentence.js';

function failureIn({ words, outcomes }: Results): number {
  const failed = new Set(outcomes.flatMap(({ result, at }) => (result === 'fail' ? [at] : [])));
  const isDenied = (at: number): boolean =>
    words.slice(Math.max(0, at - 2), at).some((word) => is(word, 'none', 'new') || word.count === 0);
  return words.findIndex((word, at) => (is(word, 'fail') || failed.has(at)) && !isDenied(at));
}

/** A new test that fails on the base and passes now proves a fix, and excuses nothing. */
function isProof({ words, outcomes }: Results, excuse: Token, failureAt: number): boolean {
  if (!is(excuse, 'base') || words.some((word) => is(word, 'also'))) return false;
  const passesNow = outcomes.some(({ result, at }) => result === 'pass' && at > failureAt);
  return passesNow || is(excuse, 'unfixed') || words.slice(0, failureAt).some((word) => is(word, 'new', 'regression'));
}

function testNames(words: readonly Token[]): string[] {
  return words.flatMap(({ name }) => {
    if (name?.type === 'symbol') return /test|spec/i.test(name.name) ? [name.name] : [];
    if (name?.type !== 'path' || !isTestPath(name.path)) return [];
    return [name.member ? `${name.path}::${name.member}` : name.path];
  });
}

/** "Those failures are pre-existing", "the two tests also fail on main". */
export function preExistingClaims(sentence: Sentence, results: Results): PreExistingClaim[] {
  const { words, checks } = results;
  const excuse = words.find((word) => is(word, 'pre-existing')) ?? words.find((word) => is(word, 'base'));
  const isOfOtherChecks = checks.length > 0 && checks.every(({ role }) => role !== 'test');
  if (!excuse || isOfOtherChecks || sentence.context.topic === 'background') return [];
  const excuseAt = words.indexOf(excuse);
  const named = failureIn(results);
  const failureAt = named < 0 && hasCue(excuse.text, 'failing') ? excuseAt : named;
  const isFix = (word: Token, at: number): boolean =>
    word.verb?.action === 'change' && (at === 0 || word.verb.form === 'past');
  const isFixed = words.slice(0, Math.max(excuseAt, failureAt)).some(isFix);
  if (failureAt < 0 || isFixed || isProof(results, excuse, failureAt) || is(words[excuseAt - 1], 'not')) return [];

  const lead = words.slice(0, failureAt);
  const own = lead.slice(lead.findLastIndex((word) => isJoint(word) || isMark(word, ';:(') || is(word, 'pass')) + 1);
  const names = testNames(words);
  return [
    {
      kind: 'pre-existing',
      subject: names[0] ?? null,
      ...wordsOf(sentence, sentence.tokens, excuse),
      firm: !words.some((word) => is(word, 'modal', 'seems')),
      count: own.find((word) => word.count !== null)?.count ?? null,
      names,
    },
  ];
}
