import type { TestScope } from '../../model/claim.js';
import { topicOf } from '../grammar/headings.js';
import { is, isMark, type Token } from '../grammar/tokens.js';
import { isTestPath } from '../kinds/path-shapes.js';
import { hasCue } from '../languages/index.js';
import type { Check } from './checks.js';
import { isJoint, isPreposition } from './clauses.js';
import { isCount } from './outcome-words.js';
import type { Outcome } from './outcomes.js';
import type { Sentence } from './sentence.js';

const OF_THE_SUITE = [
  'all',
  'whole',
  'existing',
  'determiner',
  'classifier',
  'test',
  'suite',
  'case',
  'adverb',
  'perfect',
  'be',
  'about',
  'at-least',
  'now',
  'of-after',
  'subject-after',
  'run',
  'pass',
  'plain',
  'ci',
] as const;

/** The words that say which tests are meant, in the order of their language. */
function qualifiers({ words, at: end }: Outcome, { at }: Check): Token[] {
  const isBoundary = (word: Token): boolean =>
    word.shape === 'mark' ||
    isJoint(word) ||
    (isPreposition(word) && !is(word, 'of')) ||
    is(word, 'subordinator', 'but', 'self', 'lint', 'typecheck', 'condition') ||
    (word.verb?.action === 'observe' && !is(word, 'test'));
  const start = words.slice(0, at).findLastIndex(isBoundary) + 1;
  const after = words.slice(at + 1, Math.max(end, at + 1));
  const stop = after.findIndex((word) => word.shape === 'mark' || isJoint(word));
  return [...words.slice(start, at), ...after.slice(0, stop < 0 ? undefined : stop)];
}

function pathsAmong(tokens: readonly Token[]): string[] {
  return tokens.flatMap(({ name }) => (name?.type === 'path' ? [name.path] : []));
}

/** Which tests an outcome is said of. */
export function scopeOf(sentence: Sentence, outcome: Outcome, all: readonly Check[]): TestScope {
  const { words, at, from } = outcome;
  const tests = outcome.checks.filter(({ role }) => role === 'test');
  const noun = tests.findLast(({ command, token }) => command === null && !token.name);
  const said = noun ? qualifiers(outcome, noun) : [];
  const isWhole = said.some((word) => is(word, 'whole'));
  const trailing = words.slice(at + 1, at + 5);
  const commands = all.filter((check) => check.role === 'test' && check.command !== null);
  const isExplained = isMark(words[at + 1], '(:') || is(words[at + 1], 'with', 'in');
  const command =
    tests.findLast((check) => check.command !== null) ??
    commands.find((check) => isExplained && check.at > at && check.at <= at + 3) ??
    (isWhole ? undefined : commands.findLast((check) => check.at < at));
  if (command?.command) return { type: 'command', command: command.command };

  const named = pathsAmong([
    ...said,
    ...tests.map(({ token }) => token),
    ...(is(trailing[0], 'in', 'for') || isMark(trailing[0], '(') ? trailing : []),
  ]);
  if (named.length > 0) return { type: 'paths', paths: [...new Set(named)] };
  const telling = said.filter(
    (word) => !is(word, ...OF_THE_SUITE, 'of') && !isCount(word) && !hasCue(word.text, 'whole-project'),
  );
  const isBoth =
    noun !== undefined &&
    words.slice(Math.max(0, noun.at - 4), noun.at).some((word) => is(word, 'existing')) &&
    telling.every((word) => is(word, 'new'));
  if (isBoth) return { type: 'suite' };
  if (telling.some((word) => is(word, 'new') || word.verb?.action === 'add')) return { type: 'new' };
  if (telling.length > 0) return { type: 'unknown', words: telling.map(({ text }) => text).join(' ') };
  if (is(trailing[0], 'for', 'in') && trailing.some((word) => word.name))
    return { type: 'unknown', words: trailing.find((word) => word.name)?.text ?? null };
  if (isWhole) return { type: 'suite' };

  const earlier = words.slice(0, noun?.at ?? at);
  const file = [
    ...pathsAmong(earlier.slice(0, earlier.findLastIndex((word) => isMark(word, ':—|(-')) + 1)),
    sentence.context.file ?? '',
  ].find((path) => isTestPath(path));
  if (file) return { type: 'paths', paths: [file] };
  const isOfAdded =
    earlier.some((word) => word.verb?.action === 'add' || is(word, 'new')) &&
    (!noun ||
      noun.at < earlier.findLastIndex(isJoint) ||
      !words.slice(noun.at + 1, at).every((word) => word.shape !== 'mark'));
  if (isOfAdded) return { type: 'new' };
  const label = earlier
    .slice(
      0,
      Math.max(
        0,
        earlier.findLastIndex((word) => isMark(word, ':|')),
      ),
    )
    .filter((word) => word.shape !== 'mark' && topicOf(word.text) === null && !is(word, ...OF_THE_SUITE));
  if (from === 0 && label.length > 0 && label.length <= 3)
    return { type: 'unknown', words: label.map(({ text }) => text).join(' ') };
  const stretch = words.slice(from, at + 4);
  const isAll = stretch.some((word) => is(word, 'all')) || is(noun?.token, 'suite');
  return noun && (isAll || !words.slice(from, at).some(isCount)) ? { type: 'suite' } : { type: 'unknown', words: null };
}
