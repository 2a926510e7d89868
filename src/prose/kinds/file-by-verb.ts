import { isEdit } from '../grammar/clauses.js';
import { isHead, type Role, says } from '../grammar/phrases.js';
import { is, type Token } from '../grammar/tokens.js';
import type { Action } from '../languages/language.js';
import {
  followsParticiple,
  isAdrift,
  isListEntry,
  isOnlyHandled,
  isPointedAt,
  isRespelled,
  locatesSubjectMatter,
  locatesSymptom,
} from './file-bystanders.js';
import { fileAction, isCalledNew, type Path, PLACE, type Placing } from './file-placing.js';
import { isCodePath, isPagePath, isTestPath } from './path-shapes.js';

/** The roles in which a path is where the verb's edit was made. */
const PLACES: Partial<Record<Action, readonly Role[]>> = {
  add: ['in', 'to', 'of'],
  offer: ['in', 'to'],
  remove: ['in', 'from', 'of'],
  rename: ['in', 'of'],
  move: ['in', 'to', 'from', 'of'],
  extract: ['in', 'to', 'of'],
  replace: ['in', 'of'],
  change: ['in', 'of'],
  adjust: ['in', 'of'],
  work: ['in'],
};
/** And those in which only code is: what is "extracted from" a page is read, and "switched to" settings are used. */
const PLACES_OF_CODE: Partial<Record<Action, readonly Role[]>> = {
  offer: ['from'],
  extract: ['from'],
};

const BYSTANDERS = [isAdrift, followsParticiple, isPointedAt, isRespelled, locatesSymptom];

/** The roles of the list that an object may be put on or taken off. */
const LISTS: Partial<Record<Action, readonly Role[]>> = {
  add: ['in', 'to'],
  remove: ['in', 'from'],
  change: ['in'],
  extract: ['in'],
  replace: ['in'],
  move: ['in'],
  adjust: ['in'],
};

/** The path only describes what was added or removed: "add `a.md` examples", but also "add `.env` loading". */
function asModifier({ name, token }: Path, action: Action): Placing | null {
  const isOwn = isCodePath(name.path) || (name.isFile && (isPagePath(name.path) || name.path.includes('/')));
  // In "删除 `a.ts` 适配器" the noun says what the file is.
  const isEdited = isOwn && (action === 'add' || token.language.verbs === 'anywhere');
  return isEdited || name.member !== null || name.lines !== null ? PLACE : null;
}

function asObject(path: Path, action: Action): Placing | null {
  const { phrase, token, isApposed, name } = path;
  if (!isEdit({ action, form: 'base' }) || isOnlyHandled(path) || isRespelled(path)) return null;
  if (isApposed) {
    if (says(phrase, 'test') && !isTestPath(name.path)) return null;
    return action === 'remove' && says(phrase, 'file') ? { action: 'deleted', standing: 'object' } : PLACE;
  }
  const lists = LISTS[action];
  if (lists === undefined || isListEntry(path, lists)) return null;
  // "The `package.json` dependencies" are a part of that file.
  const isPart = name.isFile && phrase.words.at(-1) !== token && says(phrase, 'dependency') && !says(phrase, 'folder');
  if (isPart) return PLACE;
  const isWhole = isHead(phrase, token) && name.member === null && name.lines === null;
  if (action === 'change' || action === 'extract') return isWhole ? { action: 'changed', standing: 'object' } : PLACE;
  if (says(phrase, 'use') && !(action === 'add' && isPagePath(name.path))) return null;
  if (action === 'replace' || action === 'move' || action === 'adjust') return isWhole && name.isFile ? PLACE : null;
  return isWhole ? { action: fileAction(action), standing: 'object' } : asModifier(path, action);
}

/** "Changes to `a.md`" and "Documented in `a.md`" have no object; neither has "Tracked in `a.md`", which is no edit. */
function isEditWithoutObject({ clause, phrase, name }: Path, action: Action): boolean {
  if (action !== 'work' && action !== 'offer')
    return clause.phrases[0]?.role !== 'with' || clause.verb?.form === 'past';
  const isDocumented = is(clause.tokens[clause.verbAt], 'documents') && isPagePath(name.path);
  return phrase.role === 'in' && (isDocumented || (clause.verb?.form === 'base' && clause.phrases[0] !== phrase));
}

function asPlace(path: Path, action: Action): Placing | null {
  const { clause, phrase, name } = path;
  const hasObject = clause.phrases.some(({ role }) => role === 'object');
  if (!hasObject && action === 'change' && phrase.role === 'to') return PLACE;
  if (!hasObject && !isEditWithoutObject(path, action)) return null;
  if (BYSTANDERS.some((isBystander) => isBystander(path)) || locatesSubjectMatter(path, clause)) return null;
  // "Made changes to `a.py`".
  const isOfEdit = clause.phrases.some(({ role, words }) => role === 'object' && is(words.at(-1), 'edit'));
  if (isOfEdit && action === 'work' && phrase.role === 'to') return PLACE;
  // What is ported from one file to another stays in the first.
  if (action === 'offer' && phrase.role === 'from' && clause.phrases.some(({ role }) => role === 'to')) return null;
  const isMerged = clause.tokens.some((word) => is(word, 'into')) && isCodePath(name.path);
  if (isMerged && phrase.role === 'to') return PLACE;
  const roles = [...(PLACES[action] ?? []), ...(isCodePath(name.path) ? (PLACES_OF_CODE[action] ?? []) : [])];
  return roles.includes(phrase.role) ? PLACE : null;
}

/** "The parser in `a.ts` now retries". Code that only passes or works now may owe that to another file. */
function isPlaceOfSubject({ clause, name, segment }: Path, next: Token | undefined): boolean {
  const isOwnDeed = clause.verb?.action === 'work' || isEdit(clause.verb);
  const isSource = isCodePath(name.path) && !isTestPath(name.path);
  return (
    is(next, 'now') && clause.verb?.form === 'present' && isOwnDeed && isSource && !segment.context.passiveDescribes
  );
}

/** "`a.ts` now retries" and "`a.ts` gains a flag" tell of an edit to their subject. */
function isChangedSubject(path: Path): boolean {
  const { clause, phrase, token, segment } = path;
  if (clause.link === 'dependent' || clause.stance === 'unreal') return false;
  const [next, second] = clause.tokens
    .slice(clause.tokens.indexOf(token) + 1)
    .filter((word) => word.shape !== 'aside' && word.name?.type !== 'path' && !is(word, 'and'));
  if (phrase.role !== 'subject') return phrase.role === 'in' && isPlaceOfSubject(path, next);
  const isNew = isCalledNew(path) && isCodePath(token.text);
  if (isNew && clause.verb?.form === 'present') return !segment.context.passiveDescribes;
  if (is(next, 'now')) return !is(second, 'be') && segment.context.topic !== 'background';
  return (
    next?.verb?.form === 'present' &&
    isEdit(next.verb) &&
    next.verb.action !== 'adjust' &&
    !is(next, 'defines') &&
    // In a chat, "`a.ts` creates the client" mostly explains the code as it is.
    (segment.context.topic === 'changes' || (isCodePath(token.text) && !segment.context.isChat)) &&
    !segment.context.passiveDescribes
  );
}

/** "The fix is in `a.py`". */
function isPlaceOfChange({ clause: { tokens, link }, phrase, segment }: Path): boolean {
  const [subject, verb, preposition] = tokens;
  return (
    link === 'main' &&
    !segment.context.denied &&
    is(subject, 'self') &&
    is(verb, 'be') &&
    is(preposition, 'in') &&
    phrase.role === 'in'
  );
}

/** "Retry when the socket closes in `client.ts`" still ends with the place of its edit. */
function isPlaceOfMainClause(path: Path): boolean {
  const { segment, clause, phrase, token, name } = path;
  const [main] = segment.clauses;
  if (!main || main === clause || main.stance !== 'asserted' || main.verb?.action === 'observe' || !main.verb)
    return false;
  const isLast = segment.tokens.at(-1) === token || segment.tokens.at(-1)?.inner.includes(token) === true;
  // "…to match the limit in `b.py`" names the model.
  if (clause.tokens.slice(0, 2).some((word) => is(word, 'imitates'))) return false;
  // "…after it was moved in `b.py`" is history.
  if (clause.tokens.some((word) => is(word, 'was'))) return false;
  const isAttached = clause.link === 'purpose' || is(clause.tokens[0], 'condition') || isTestPath(name.path);
  const hasOwnPlace = main.phrases.some(({ words }) => words.some((word) => word.name?.type === 'path'));
  const mayBeEdited =
    isCodePath(name.path) ||
    (is(clause.tokens[0], 'condition') && !clause.hasPredicate && /\.ya?ml$|file$/.test(name.path));
  return (
    isLast &&
    (phrase.role === 'in' || path.isApposed) &&
    phrase.role !== 'like' &&
    isAttached &&
    !hasOwnPlace &&
    mayBeEdited &&
    !locatesSubjectMatter(path, main)
  );
}

/** What the verb of its clause, or of its sentence, says was done to a path. */
export function placingByVerb(path: Path): Placing | null {
  const { clause, segment, phrase, name } = path;
  const { verb, stance } = clause;
  if (isChangedSubject(path) || isPlaceOfChange(path) || isPlaceOfMainClause(path)) return PLACE;
  if (!verb || (stance !== 'asserted' && stance !== 'implied')) return null;
  // Below a file's name, other files are mostly what that file reads, lists or runs.
  const isWithinOther = segment.context.file !== null && segment.context.file !== name.path;
  const isMoved = verb.action === 'extract' || verb.action === 'move';
  const isOwnEdit = verb.form === 'past' && phrase.role !== 'object' && isCodePath(name.path);
  if (isWithinOther && !isMoved && !isOwnEdit) return null;
  if (phrase.role === 'subject')
    return isEdit(verb) && isHead(phrase, path.token) && !says(phrase, 'symbol')
      ? { action: 'changed', standing: 'label' }
      : null;
  const placing = phrase.role === 'object' ? asObject(path, verb.action) : asPlace(path, verb.action);
  if (stance === 'asserted' || placing === null) return placing;
  return clause.link !== 'purpose' && placing.action !== 'deleted' ? PLACE : null;
}
