import type { TestScope } from '../../model/claim.js';
import { topicOf } from '../grammar/headings.js';
import { firstMatch, match, type Wording } from '../grammar/pattern.js';
import { is, isMark, type Token } from '../grammar/tokens.js';
import { isTestPath } from '../kinds/path-shapes.js';
import type { Check } from './checks.js';
import type { Outcome } from './outcomes.js';

const ENDS_SUBJECT = 'MARK|JOINT|PREPOSITION&!of|subordinator|but|self|condition|observe&!test&!existing&!suite|none';
const NARROWS_NOTHING =
  `all|whole|existing|determiner|classifier|test|suite|case|adverb|perfect|be|about|at-least|now|of|
  of-after|subject-after|run|pass|plain|keep|'continue'|COUNT|#whole-project|ci|#checks`.replace(/\s+/g, '');
const MAX_LABEL_WORDS = 3;

/** `@` is the word for the tests. */
export const SOME_TESTS_WORDINGS: readonly Wording[] = [
  {
    pattern: '#some COUNT? @&test',
    example: 'These tests pass',
  },
  { pattern: "determiner&!all @&'test'", example: 'The test is green' },
  { pattern: "^ MARK* @&'test' adverb* 'passes'", example: 'Test now passes' },
  { pattern: "@ be|adverb* pass 'for'|'in' COUNT|determiner&!all", example: 'Tests pass for the parser' },
];

function fits(step: string): (word: Token) => boolean {
  return (word) => match(step, [word]) !== null;
}

/** The noun for what passed: "tests" if there is one, else "checks". */
function nounOf({ subjects }: Outcome): Check | undefined {
  const nouns = subjects.filter(({ command, token }) => command === null && !token.name);
  const tests = nouns.filter(({ role }) => role === 'test');
  return (
    tests.findLast(({ token }) => is(token, 'test', 'suite')) ??
    tests.at(-1) ??
    nouns.findLast(({ role }) => role === 'all')
  );
}

/** The words around that noun which belong to it. */
function phraseOf(outcome: Outcome): Token[] {
  const { words, at } = outcome;
  const noun = nounOf(outcome);
  if (noun === undefined) return [];
  const start = words.slice(0, noun.at).findLastIndex(fits(ENDS_SUBJECT)) + 1;
  const after = words.slice(noun.end, at);
  const stop = after.findIndex(fits('MARK|JOINT|fail'));
  return [...words.slice(start, noun.end), ...after.slice(0, stop < 0 ? undefined : stop)];
}

/** The words that narrow the tests to some of them: the "billing" of "all billing tests". */
export function qualifiersOf(outcome: Outcome): Token[] {
  return phraseOf(outcome).filter((word) => !fits(NARROWS_NOTHING)(word));
}

function commandOf(outcome: Outcome): string | null {
  const { words, at, subjects, checks } = outcome;
  const isTestCommand = ({ role, command }: Check): boolean => role === 'test' && command !== null;
  const isExplained = isMark(words[at + 1], '(:') || is(words[at + 1], 'with', 'in');
  const isWhole = phraseOf(outcome).some((word) => is(word, 'whole'));
  const commands = checks.filter(isTestCommand);
  const check =
    subjects.findLast(isTestCommand) ??
    commands.find((one) => isExplained && one.at > at && one.at <= at + 3) ??
    commands.findLast((one) => !isWhole && one.at < at);
  return check?.command ?? null;
}

function pathsAmong(tokens: readonly Token[]): string[] {
  return [...new Set(tokens.flatMap(({ name }) => (name?.type === 'path' ? name.path : [])))];
}

function loosely(words: readonly Token[]): TestScope {
  return { type: 'unknown', words: words.map(({ text }) => text).join(' ') || null };
}

/** In "9 new tests, 207 passing" the second number is not of the new ones. */
function newTests({ words, token }: Outcome): TestScope {
  return match("',' COUNT !MARK&!new* @", words, token) ? loosely([]) : { type: 'new' };
}

/** What the words for the tests say of them, and those right after the outcome: "pass in `tests/api`". */
function namedScope(outcome: Outcome): TestScope | null {
  const { words, at, token, subjects } = outcome;
  const command = commandOf(outcome);
  if (command !== null) return { type: 'command', command };
  const place = match("@ in|for|'(' !NAME&!MARK* name=NAME", words.slice(at, at + 5), token)?.name ?? [];
  const paths = pathsAmong([
    ...phraseOf(outcome),
    ...subjects.flatMap((one) => (one.role === 'test' ? one.token : [])),
    ...place,
  ]);
  if (paths.length > 0) return { type: 'paths', paths };
  const qualifiers = qualifiersOf(outcome);
  const isOfBoth = match('existing|new JOINT COUNT? existing|new @', words, nounOf(outcome)?.token) !== null;
  if (isOfBoth) return { type: 'suite' };
  if (qualifiers.some(fits('new|add'))) return newTests(outcome);
  const narrowing = qualifiers.length > 0 || isMark(words[at + 1], '(') ? qualifiers : place;
  return narrowing.length > 0 ? loosely(narrowing) : null;
}

/** What comes earlier says of them: a test file or a few words as a label, or that tests were added. */
function impliedScope(outcome: Outcome): TestScope | null {
  const { sentence, words, at, from } = outcome;
  const noun = nounOf(outcome);
  const earlier = words.slice(0, Math.min(noun?.at ?? at, at));
  const label = earlier.slice(0, earlier.findLastIndex((word) => isMark(word, ':—|(-')) + 1);
  const file = pathsAmong([...label, ...sentence.leadIn]).find((path) => isTestPath(path));
  if (file) return { type: 'paths', paths: [file] };
  const isOwnSubject = noun !== undefined && !words.slice(noun.end, at).some(({ shape }) => shape === 'mark');
  if (!isOwnSubject && earlier.some(fits('add|new'))) return newTests(outcome);
  const telling = label.filter((word) => !fits(`MARK|${NARROWS_NOTHING}`)(word) && topicOf(word.text) === null);
  const isLabel = from === 0 && isMark(label.at(-1), ':|') && telling.length > 0 && telling.length <= MAX_LABEL_WORDS;
  return isLabel ? loosely(telling) : null;
}

/**
 * Which tests an outcome is said of, or null for checks of another kind, such as "the licence checks".
 * `extent` is the trained reader's view, which decides where the words name no part.
 */
export function scopeOf(outcome: Outcome, extent: 'whole' | 'part' | 'open'): TestScope | null {
  const { words, at, from, subjects } = outcome;
  const [noun, phrase, named] = [nounOf(outcome), phraseOf(outcome), namedScope(outcome)];
  if (noun?.role === 'all' && named?.type !== 'command')
    return named === null && subjects.every(({ role }) => role === 'all') ? { type: 'checks' } : null;
  const scope = named ?? (phrase.some((word) => is(word, 'whole')) ? null : impliedScope(outcome));
  const isOverruled = named === null && scope?.type === 'unknown' && extent === 'whole';
  if (scope !== null && !isOverruled) return scope;
  if (phrase.some((word) => is(word, 'existing'))) return { type: 'existing' };
  if (noun !== undefined && !is(noun.token, 'test', 'suite')) return loosely([noun.token]);

  const stretch = words.slice(from, at + 4);
  const isOfAll = stretch.some(fits('all|whole|suite'));
  const isCounted = words.slice(from, at + 1).some(fits('COUNT'));
  const isSuite = noun ? extent !== 'part' && (isOfAll || !isCounted) : extent === 'whole' && isOfAll;
  return isSuite && !firstMatch(SOME_TESTS_WORDINGS, words, noun?.token) ? { type: 'suite' } : loosely([]);
}

export function subjectOf(scope: TestScope): string | null {
  if (scope.type === 'command') return scope.command;
  return scope.type === 'paths' ? (scope.paths[0] ?? null) : null;
}
