import type { ScopeAssertion, ScopeClaim } from '../../model/claim.js';
import { is, isMark, type Token } from '../grammar/tokens.js';
import { hasCue } from '../languages/index.js';
import { noNewDependencies } from './no-new-dependencies.js';
import { isHead, type Phrase, says } from './phrases.js';
import { type Frame, framesOf, mentionsIn, quoted } from './said.js';
import { parseSentence, type Sentence } from './sentence.js';
import { continuesOtherChange } from './stance.js';

type Found = { assertion: ScopeAssertion; firm: boolean } | null;

const MAX_NOTE_LENGTH = 6;
const ONLY_KIND = /^(?:(docs?|documentation)|tests?)-only$/i;

/** Its verb says no more than that something was changed. */
function isTouch({ clause }: Frame): boolean {
  return clause.verb?.action === 'change' && hasCue(clause.tokens[clause.verbAt]?.text, 'touch');
}

/** "Fixed it without touching X". After a verb in the present, it tells what a user can now do. */
function followsWithout({ clause, segment }: Frame): boolean {
  const [host, second] = segment.clauses;
  const isAfterDeed = second === clause && host?.stance === 'asserted' && host.verb?.form === 'past';
  return isAfterDeed && host.tokens.at(-1)?.text.toLowerCase() === 'without';
}

/** Nothing but these senses and grammar: "production code" is that, "code paths for retries" is not. */
function isJust({ words }: Phrase, ...senses: Parameters<typeof is>[1][]): boolean {
  const isFiller = (word: Token): boolean =>
    is(
      word,
      'determiner',
      'indefinite',
      'only',
      'none',
      'not',
      'file',
      'edit',
      'be',
      'adverb',
      'unchanged',
      'all',
      'existing',
      'self',
      'pronoun',
      'perfect',
      'plain',
    );
  return words.some((word) => is(word, ...senses)) && words.every((word) => is(word, ...senses) || isFiller(word));
}

function wholePaths(frame: Frame, roles: readonly Phrase['role'][]): { paths: string[]; areAll: boolean } {
  const held = frame.clause.phrases.filter(
    ({ role, words }) => roles.includes(role) && !words.every((word) => word.senses.size > 0 && !word.name),
  );
  const paths = mentionsIn(frame, 'path').filter(
    ({ phrase, token, isApposed }) =>
      held.includes(phrase) &&
      !isApposed &&
      !phrase.words.some((word) => is(word, 'symbol', 'definition') && !is(word, 'file')) &&
      phrase.words.every((word) => word === token || word.senses.size > 0 || hasCue(word.text, 'there-is', 'single')) &&
      (isHead(phrase, token) || says(phrase, 'unchanged', 'be') || hasCue(phrase.words[0]?.text, 'there-is', 'single')),
  );
  return {
    paths: paths.map(({ name }) => name.path),
    areAll: paths.length === held.length && frame.clause.phrases.every(({ role }) => roles.includes(role)),
  };
}

function only(frame: Frame): Found {
  const { clause, sentence } = frame;
  const [word] = clause.tokens.filter(({ text }) => ONLY_KIND.test(text));
  const isHeadline =
    clause.tokens.filter((token) => token.shape === 'word').length <= 5 || is(clause.tokens[0], 'self', 'pronoun');
  const next = word && clause.tokens[clause.tokens.indexOf(word) + 1];
  if (word && isHeadline && (!clause.verb || isTouch(frame)) && (!next || is(next, 'edit') || /^PR$/.test(next.text))) {
    return {
      assertion: { type: 'only-kind', of: ONLY_KIND.exec(word.text)?.[1] ? 'docs' : 'tests' },
      firm: !frame.segment.isAside && !clause.tokens.some(({ shape, start }) => shape === 'code' && start < word.start),
    };
  }
  if (!clause.tokens.some((token) => is(token, 'only')) || (clause.verb && !isTouch(frame))) return null;
  const things = clause.phrases.filter(
    ({ words }) =>
      !words.every((one) => is(one, 'only', 'self', 'pronoun', 'be', 'indefinite', 'edit', 'determiner', 'plain')),
  );
  const isFirst = sentence.segments[0] === frame.segment;
  for (const of of ['docs', 'tests'] as const) {
    const isKind =
      things.length > 0 &&
      things.every(
        (phrase) =>
          isJust(phrase, of === 'docs' ? 'docs' : 'test') &&
          !phrase.words.some(({ text, name }) => name || hasCue(text, 'remark')),
      );
    if (isKind) return { assertion: { type: 'only-kind', of }, firm: isFirst };
  }
  const { paths, areAll } = wholePaths(frame, ['subject', 'object', 'to', 'in']);
  const [, rest] = frame.segment.clauses;
  // "X is the only file changed".
  const endsInTouch = rest?.tokens.length === 1 && isTouch({ ...frame, clause: rest });
  const isOfChange =
    clause.verb !== null ||
    endsInTouch ||
    clause.tokens.some((token) => is(token, 'edit') || /^th\w+ change$/i.test(token.text));
  if (paths.length === 0 || !areAll || !isOfChange) return null;
  const ofCode = frame.segment.tokens.some(
    (token) => !token.name && (is(token, 'source', 'test', 'docs') || /\bfix$/i.test(token.text)),
  );
  // "In `src/`, only X changed" and "only X changed (and its schema)".
  const places = new Set(mentionsIn(frame, 'path').map(({ phrase }) => phrase.role));
  const isQualified =
    places.size > 1 || is(clause.tokens[0], 'in') || clause.tokens.some(({ inner }) => is(inner[0], 'and', 'except'));
  return {
    assertion: { type: 'only', paths, ...(ofCode && { ofCode }) },
    firm: frame.segment.context.file === null && !isQualified,
  };
}

/** "Nothing else changed", "no changes outside X". */
function nothingElse(frame: Frame): Found {
  const { clause, segment, sentence } = frame;
  const words = clause.phrases.flatMap((phrase) => phrase.words);
  const [first, second, ...rest] = words;
  const isDenied = clause.verb ? is(first, 'none') && isTouch(frame) : is(first, 'unchanged');
  if (!isDenied || second === undefined) return null;
  // "Nothing else" is as often said of one file's content, or of behaviour.
  if (second.text === 'else' && rest.length === 0) return { assertion: { type: 'only', paths: [] }, firm: false };
  const paths = rest.flatMap(({ name }) => (name?.type === 'path' ? [name.path] : []));
  if (!hasCue(second.text, 'outside') || paths.length === 0 || paths.length < rest.length) return null;
  return { assertion: { type: 'only', paths }, firm: segment.context.file === null && sentence.segments.length === 1 };
}

function untouched(frame: Frame): Found {
  const { clause, segment, sentence } = frame;
  const isSaidUnchanged = clause.tokens.some((token) => is(token, 'unchanged'));
  const isDenied =
    clause.stance === 'negated' &&
    (isTouch(frame) || (!clause.verb && clause.tokens.some((token) => is(token, 'edit'))));
  if (!isSaidUnchanged && !isDenied && !(isTouch(frame) && followsWithout(frame))) return null;
  const [first, ...more] = clause.phrases;
  const isOfOthers =
    first?.words.every((word) => word.senses.size > 0 || hasCue(word.text, 'other')) &&
    first.words.some(({ text }) => hasCue(text, 'other'));
  const spared = wholePaths(frame, ['like']).paths;
  const areSpared =
    spared.length === more.length && (more.length === 0 || clause.tokens.some((token) => is(token, 'except')));
  if (first && isOfOthers && areSpared && says(first, 'file'))
    return {
      assertion: { type: 'only', paths: spared },
      firm: hasCue(first.words.find((word) => is(word, 'file'))?.text, 'file'),
    };
  const { paths, areAll } = wholePaths(frame, ['subject', 'object', 'to', 'in']);
  const isQualified = sentence.tokens.some((token) => is(token, 'except', 'but') || hasCue(token.text, 'otherwise'));
  // "Was not updated" tells the cause of a fault.
  const firm =
    !isQualified &&
    !hasCue(clause.tokens[clause.verbAt]?.text, 'update') &&
    segment.context.file === null &&
    !segment.isAside;
  if (paths.length > 0) return { assertion: { type: 'untouched', paths }, firm: firm && areAll };
  const [thing] = clause.phrases.filter(
    ({ words }) => !words.every((word) => is(word, 'unchanged', 'none', 'edit', 'be')),
  );
  if (!thing || clause.phrases.some((phrase) => phrase !== thing && !isJust(phrase, 'unchanged', 'none', 'edit')))
    return null;
  if (isJust(thing, 'source') && thing.words.some(({ text }) => hasCue(text, 'code'))) {
    // "No changes are required for code that only reads" is said of the users' code.
    const isOfAll = sentence.segments.length === 1 && thing.role !== 'for';
    return { assertion: { type: 'untouched-kind', of: 'source' }, firm: firm && isOfAll };
  }
  // "X now uses it, and its tests are unchanged" is said of the tests of X.
  const isOfSome =
    says(thing, 'existing') ||
    (isSaidUnchanged && (segment.clauses.length > 1 || /^(?:its|their)$/i.test(thing.words[0]?.text ?? '')));
  return isJust(thing, 'test') ? { assertion: { type: 'untouched-kind', of: 'tests' }, firm: firm && !isOfSome } : null;
}

function fileCount(frame: Frame): Found {
  const { clause, sentence, segment } = frame;
  const phrases = clause.phrases.filter(({ words }) => !words.every((word) => is(word, 'whole')));
  const things = phrases.filter(({ role }) => role === 'object' || role === 'subject');
  const [thing] = things;
  const count = thing?.words.find((word) => word.count !== null)?.count ?? null;
  const isExistential = hasCue(clause.tokens[0]?.text, 'there-is');
  const isFiles =
    thing?.words.every(
      (word) =>
        word.count !== null ||
        is(word, 'classifier', 'whole', 'only', 'indefinite') ||
        hasCue(word.text, 'there-is', 'single', 'file'),
    ) && says(thing, 'file');
  const isAsserted =
    clause.stance === 'asserted' || (clause.stance === 'described' && (isExistential || is(clause.tokens[0], 'whole')));
  if (!isTouch(frame) || !isAsserted || count === null || !isFiles || things.length > 1) return null;
  const isWhole =
    phrases.length === 1 &&
    segment.context.file === null &&
    !sentence.segments.some(({ clauses }) =>
      clauses.some((other) => other !== clause && other.verb !== null && !is(other.tokens[other.verbAt], 'edit')),
    );
  return {
    assertion: { type: 'file-count', count },
    firm: isWhole && !hasCue(clause.tokens[clause.verbAt]?.text, 'touch-some'),
  };
}

/** "Files changed: 3". */
function labelledCount(frame: Frame): Found {
  const [label, figure, ...more] = frame.sentence.segments;
  const [count, ...rest] = figure?.tokens.filter(({ shape }) => shape !== 'mark') ?? [];
  const words = frame.clause.phrases.flatMap((phrase) => phrase.words);
  // "Modified files (1)" heads one list of several.
  const isTotal = /^changed$/i.test(frame.clause.tokens[frame.clause.verbAt]?.text ?? '') && figure?.isAside === false;
  const isLabel = frame.segment === label && isTotal && words.length === 1 && /^files$/i.test(words[0]?.text ?? '');
  if (!isLabel || count?.count == null || rest.length + more.length > 0) return null;
  return { assertion: { type: 'file-count', count: count.count }, firm: true };
}

function claimsIn(sentence: Sentence): ScopeClaim[] {
  return framesOf(sentence).flatMap((frame): ScopeClaim[] => {
    const { clause, segment } = frame;
    const isIdle =
      clause.stance === 'unreal' ||
      clause.tokens.slice(0, Math.max(clause.verbAt, 0)).some((token) => is(token, 'history')) ||
      clause.tokens.some((token, at) => is(token, 'not', 'none') && is(clause.tokens[at + 1], 'only')) ||
      (clause.link !== 'main' && clause.link !== 'joined' && !followsWithout(frame)) ||
      continuesOtherChange(clause, segment.clauses.slice(0, segment.clauses.indexOf(clause))) ||
      segment.context.topic === 'background';
    const found = isIdle
      ? null
      : (noNewDependencies(frame, followsWithout(frame)) ??
        nothingElse(frame) ??
        untouched(frame) ??
        (clause.stance === 'negated' ? null : (fileCount(frame) ?? labelledCount(frame) ?? only(frame))));
    if (!found) return [];
    const subject = 'paths' in found.assertion ? (found.assertion.paths[0] ?? null) : null;
    return [{ kind: 'scope', subject, ...quoted(frame), ...found }];
  });
}

/** What the change is said to be confined to. */
export function scopeClaims(sentence: Sentence): ScopeClaim[] {
  const claims = claimsIn(sentence);
  const comma = sentence.tokens.findIndex((token) => isMark(token, ','));
  if (claims.length > 0 || comma < 2 || comma > MAX_NOTE_LENGTH) return claims;
  // Terse notes are strung together with commas: "Docs only, no code changes", "3 files changed, 10 insertions".
  const isQualified = sentence.tokens.slice(comma).some((token) => is(token, 'except', 'but', 'and'));
  const notes = claimsIn(parseSentence(sentence.tokens.slice(0, comma), sentence));
  return notes
    .filter(({ assertion }) => !('paths' in assertion))
    .map((note) => ({ ...note, firm: note.firm && !isQualified }));
}
