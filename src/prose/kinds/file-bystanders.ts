// Ways in which a path stands beside a verb of editing, and is left alone all the same.

import { isJoint } from '../grammar/clauses.js';
import { type Phrase, type Role, says } from '../grammar/phrases.js';
import type { Clause } from '../grammar/stance.js';
import { is, isMark, type Token } from '../grammar/tokens.js';
import { hasCue } from '../languages/index.js';
import type { Path } from './file-placing.js';
import { isCodePath, isPagePath, isTestPath } from './path-shapes.js';

const MAX_DISTANCE = 9;

function objectsOf({ phrases }: Clause): Phrase[] {
  return phrases.filter(({ role }) => role === 'object');
}

function isPath(word: Token | undefined): boolean {
  return word?.name?.type === 'path';
}

/** In "add X to `.gitignore`" and "remove X from the build", X is an entry, and the file itself stays as it is. */
export function isListEntry({ clause, phrase: own }: Path, roles: readonly Role[]): boolean {
  const holdsEntries = (phrase: Phrase): boolean => {
    const paths = phrase.words.flatMap(({ name }) => (name?.type === 'path' ? [name] : []));
    if (paths.length > 0) return paths.some(({ isFile }) => isFile);
    return !says(phrase, 'folder', 'repository') && (phrase.role !== 'in' || says(phrase, 'container'));
  };
  // In "add `a.ts` for turning rows to columns", the last phrase goes with "turning".
  const ownAt = clause.phrases.indexOf(own);
  const end = clause.phrases.findIndex(({ role }, at) => at > ownAt && (role === 'for' || role === 'with'));
  return clause.phrases
    .slice(0, end < 0 ? undefined : end)
    .some((phrase) => phrase !== own && roles.includes(phrase.role) && holdsEntries(phrase));
}

/** "Change `a.py` to `b.py`" corrects a mention of the file. */
export function isRespelled({ clause: { phrases, verb }, phrase }: Path): boolean {
  const at = phrases.indexOf(phrase) - Number(phrase.role === 'to');
  const [thing, goal] = [phrases[at], phrases[at + 1]];
  return verb?.action === 'change' && goal?.role === 'to' && isPath(thing?.words.at(-1)) && isPath(goal.words[0]);
}

/** "Writes `state.json`" and "creates it if it is missing" are what programs do, and "`a.py` tests" leave `a.py` as it is. */
export function isOnlyHandled({ segment, clause, phrase, token, name: { path } }: Path): boolean {
  if (is(phrase.words.at(-1), 'test', 'coverage') && !isTestPath(path)) return true;
  // "Fix `bin/dev` failing" names the patient, and "clarify `a.md` contains rules" the subject of a clause.
  const following = phrase.words[phrase.words.indexOf(token) + 1];
  const isSubject =
    following?.verb?.action === 'observe' &&
    following.senses.size === 0 &&
    following.language.verbs === 'after-subject';
  if (is(following, 'fail') || is(phrase.words.at(-1), 'problem') || isSubject) return true;
  const next = segment.clauses[segment.clauses.indexOf(clause) + 1];
  const isOccasional =
    clause.verb?.form !== 'past' &&
    clause.verb?.action !== 'change' &&
    is(next?.tokens[0], 'condition') &&
    clause.phrases.at(-1) === phrase;
  const isWritten = is(clause.tokens[clause.verbAt], 'writes') && !isPagePath(path);
  return (isOccasional || isWritten) && !isCodePath(path);
}

/** "Tests for X in `a.py`" and "a page on X in `a.py`" say where X is, not where the tests or the page are. */
export function locatesSubjectMatter({ clause, phrase, name }: Path, main: Clause): boolean {
  if (is(clause.tokens[clause.verbAt], 'covers') && !isTestPath(name.path)) return true;
  const before = clause.phrases.slice(0, clause.phrases.indexOf(phrase));
  const isAbout = clause !== main || phrase.role === 'of' || before.some(({ role }) => role === 'for' || role === 'of');
  if (!isAbout || (phrase.role === 'to' && clause === main)) return false;
  const objects = objectsOf(main);
  if (objects.some((object) => says(object, 'test', 'coverage'))) return !isTestPath(name.path);
  const isPage = (object: Phrase): boolean => says(object, 'docs') && !says(object, 'remark');
  return objects.some(isPage) && !isPagePath(name.path) && clause.tokens[0]?.language.verbs === 'after-subject';
}

/** "Fixed the failure in `a_test.py`" says where a fault showed, and its cure may lie anywhere. */
export function locatesSymptom({ clause, segment, name }: Path): boolean {
  if (clause.verb?.action !== 'change' || clause.link === 'means') return false;
  const objects = objectsOf(clause);
  const isCuredElsewhere = segment.clauses.some(
    ({ link, tokens }) => link === 'means' && (isTestPath(name.path) || tokens.some(isPath)),
  );
  if (isCuredElsewhere && objects.some((object) => says(object, 'fail', 'problem', 'test'))) return true;
  const areMended = (object: Phrase): boolean =>
    says(object, 'test') &&
    (object.words[0]?.count != null || is(clause.tokens[0], 'self', 'pronoun')) &&
    clause.tokens[0]?.text !== 'I' &&
    is(clause.tokens[clause.verbAt], 'mends');
  return isTestPath(name.path) && objects.some((object) => says(object, 'fail') || areMended(object));
}

/** In running text, a path far behind the verb or after "is" mostly goes with some other word. */
export function isAdrift({ sentence, clause, token }: Path): boolean {
  if (sentence.place !== 'prose' || sentence.line + token.row === 1 || token.language.verbs !== 'after-subject')
    return false;
  const between = clause.tokens
    .slice(clause.verbAt + 1, clause.tokens.indexOf(token))
    .filter((word) => !word.name && !isJoint(word));
  const isWithinPredicate =
    is(clause.tokens[clause.verbAt - 1], 'self') &&
    clause.tokens.slice(0, clause.verbAt).some((word) => is(word, 'be'));
  return between.length > MAX_DISTANCE || isWithinPredicate;
}

/** "The patch listed in `a.md`". */
export function followsParticiple({ clause, phrase }: Path): boolean {
  const lead = clause.phrases.slice(0, clause.phrases.indexOf(phrase)).findLast(({ role }) => role !== phrase.role);
  const last = lead?.words.at(-1);
  return (
    (lead?.words.length ?? 0) > 1 &&
    last?.shape === 'word' &&
    last.senses.size === 0 &&
    /^[a-z]{3,}[^e]ed$/.test(last.text)
  );
}

/** "A link to `a.md`", "the callers of `a.py`", and "drop it in `a.ts`, import from `b.ts`". */
export function isPointedAt({ clause: { phrases }, phrase }: Path): boolean {
  const lead = phrases.slice(0, phrases.indexOf(phrase)).findLast(({ role }) => role !== phrase.role);
  if (phrase.role === 'to' || phrase.role === 'of') return is(lead?.words.at(-1), 'pointer');
  return phrase.role === 'from' && lead?.role === 'in' && is(lead.words.at(-1), 'use');
}

/** "The template README" and "the plugin repo's README" need not be a file of that name in this repository. */
export function isAnothersPage({ phrase: { words }, token, name }: Path): boolean {
  const before = words[words.indexOf(token) - 1];
  const isQualified =
    is(before, 'file', 'repository') && words.slice(0, words.indexOf(token) - 1).some((word) => word.senses.size === 0);
  return /^[A-Z]+$/.test(name.path) && token.language.head === 'last' && isQualified;
}

/** "`a.go:12:5: undefined`" and "`a.ts(12,5): error`" are a compiler's words. The cure may lie in any file. */
export function isInDiagnostic({ sentence, token }: Path): boolean {
  return /^[^\s:(]+(?::\d+:\d+:|\(\d+, ?\d+\):|:\d+: (?:error|warning|note)\b)/.test(
    sentence.source.slice(token.start),
  );
}

/**
 * "Could not run the update in `a.py`" and "skipped the fix in `a.py`" own up to leaving the file alone.
 * "Skipped the test in `a.py`" is an edit, and so is "fixed `a.py`, not tested".
 */
export function isLeftUndone({ clause: { tokens, verb, verbAt }, token }: Path): boolean {
  const before = tokens.filter(({ start }) => start < token.start);
  // In "untested fix" and "not tested, small fix", the fix was made.
  const deniesWhatFollows = (word: Token, at: number): boolean =>
    is(word, 'not-run', 'unable') && !hasCue(word.text, 'untested') && !isMark(tokens[at + 1], ',');
  if ((verb ? before.slice(0, verbAt) : before).some(deniesWhatFollows)) return true;
  const [deed, ...rest] = before.slice(is(before[0], 'self') ? 1 : 0);
  const placeAt = rest.findIndex((word) => is(word, 'in', 'to'));
  return hasCue(deed?.text, 'forgone') && is(rest[placeAt - 1], 'edit', 'self');
}
