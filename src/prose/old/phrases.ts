import { is, type Token } from '../grammar/tokens.js';
import type { Sense } from '../languages/language.js';
import { isAuxiliary, isJoint, type Span } from './clauses.js';

export type Role = 'subject' | 'object' | 'in' | 'to' | 'from' | 'with' | 'of' | 'for' | 'by' | 'like';

/** A noun phrase. Each member of a list is one, with the role of the list. */
export interface Phrase {
  role: Role;
  words: Token[];
  /** Names in parentheses that say which things are meant: "unused imports (`os`, `sys`)". */
  apposed: Token[];
}

const BEFORE: readonly (Role & Sense)[] = ['like', 'in', 'to', 'from', 'with', 'of', 'for', 'by', 'object'];
const AFTER: readonly [Sense, Role][] = [
  ['in-after', 'in'],
  ['to-after', 'to'],
  ['from-after', 'from'],
  ['of-after', 'of'],
  ['for-after', 'for'],
  ['like-after', 'like'],
  ['object-after', 'object'],
  ['subject-after', 'subject'],
];

/** The names of an aside that holds little else. */
export function apposedNames({ inner }: Token): Token[] {
  const names = inner.filter((token) => token.name !== null && token.name.type !== 'command');
  const isListed = (index: number): boolean =>
    [inner[index - 1], inner[index + 1]].every((one) => !one || isJoint(one));
  const others = inner.filter(
    (token, index) =>
      !token.name &&
      !isJoint(token) &&
      !is(token, 'new', 'in', 'definition', 'symbol') &&
      !(token.senses.size === 0 && !token.verb && isListed(index)),
  );
  if (is(inner[0], 'or') || inner.some((token) => is(token, 'and-so-on'))) return [];
  if (others.length === 0) return names;
  const isLeading =
    inner[0]?.name?.type === 'path' &&
    !others.some(
      (token) => token.verb?.form === 'present' || is(token, 'be', 'not', 'unchanged', 'elsewhere', 'history'),
    );
  return isLeading ? names.slice(0, 1) : [];
}

function roleAfter(token: Token, phrase: Phrase): Role | undefined {
  const role = AFTER.find(([sense]) => is(token, sense))?.[1];
  const last = phrase.words.at(-1);
  // In Chinese these are also parts of many words.
  const isLoose =
    role === 'in' &&
    token.language.verbs === 'anywhere' &&
    phrase.role !== 'in' &&
    !phrase.words.some((word) => word.name) &&
    !is(last, 'file', 'folder');
  return isLoose ? undefined : role;
}

/** In "the `a` and `b` imports", the last word goes with both names. */
function withSharedNouns(phrases: Phrase[]): Phrase[] {
  for (let index = phrases.length - 2; index >= 0; index -= 1) {
    const [{ role, words }, next] = [phrases[index], phrases[index + 1]] as [Phrase, Phrase];
    const [name, ...nouns] = next.words;
    const isAlike = next.role === role && name?.name != null && name.name.type === words.at(-1)?.name?.type;
    if (isAlike && nouns.length <= 4 && nouns.every((noun) => !noun.name)) words.push(...nouns);
  }
  return phrases;
}

/** "Use `a` instead of `b` in X" happened in X; "like the one in X" did not. */
function endsAlternative(tokens: readonly Token[], at: number): boolean {
  const isFirstPlace = !tokens.slice(0, at).some((token) => is(token, 'in', 'from'));
  return is(tokens[at], 'in') && tokens[at - 1]?.shape === 'code' && is(tokens[at - 2], 'instead') && isFirstPlace;
}

/** The noun phrases of a clause, with the roles that their prepositions or particles give them. */
export function phrasesOf({ tokens, verbAt }: Span): Phrase[] {
  const phrases: Phrase[] = [];
  let phrase: Phrase = { role: 'subject', words: [], apposed: [] };
  let listStart = 0;

  const begin = (role: Role, continuesList: boolean = false): void => {
    if (phrase.words.length + phrase.apposed.length > 0) phrases.push(phrase);
    if (!continuesList) listStart = phrases.length;
    phrase = { role, words: [], apposed: [] };
  };

  for (const [index, token] of tokens.entries()) {
    const isLateObject = is(token, 'object') && verbAt >= 0 && index > verbAt;
    const before = is(token, 'example') ? 'like' : isLateObject ? 'for' : BEFORE.find((role) => is(token, role));
    const after = roleAfter(token, phrase);
    const free = verbAt >= 0 && index > verbAt ? 'object' : 'subject';
    if (index === verbAt) begin('object');
    else if (token.shape === 'aside') phrase.apposed.push(...apposedNames(token));
    else if (phrase.role === 'like' && !isJoint(token) && !endsAlternative(tokens, index)) phrase.words.push(token);
    else if (before !== undefined && !(is(token, 'about', 'at-least') && tokens[index + 1]?.count != null)) {
      // "Remove X from A and Y from B".
      const isNextPair = before === phrase.role && phrases.length > listStart && free === 'object';
      const isAlike = phrase.words[0]?.name?.type === 'symbol' && phrases.at(-1)?.words.at(-1)?.name?.type === 'symbol';
      if (isNextPair && !(before === 'in' && isAlike)) phrase.role = 'object';
      begin(before);
    } else if (after !== undefined) {
      const outer = phrase.role;
      const isPossessive = after === 'of' && outer !== 'object' && outer !== 'subject';
      const from = after === 'of' && !phrase.words[0]?.name ? phrases.length : listStart;
      begin(outer, true);
      if (!isPossessive && outer !== 'from') for (const member of phrases.slice(from)) member.role = after;
      begin(after === 'of' || outer === 'object' ? outer : free);
    } else if (isJoint(token)) begin(phrase.role, true);
    else if (token.shape !== 'mark' && !(free === 'subject' && verbAt >= 0 && isAuxiliary(token)))
      phrase.words.push(token);
  }
  begin('subject');
  return withSharedNouns(phrases);
}

const TRAILING: readonly Sense[] = [
  'definition',
  'symbol',
  'file',
  'folder',
  'test',
  'suite',
  'dependency',
  'adverb',
  'new',
  'only',
  'determiner',
  'indefinite',
  'classifier',
  'all',
  'whole',
];

/**
 * Whether the phrase is about the word itself ("the `retry` helper"), and not about something that the word only
 * describes ("`retry` support").
 */
export function isHead({ words }: Phrase, word: Token): boolean {
  const at = words.indexOf(word);
  if (at < 0) return true;
  const others = word.language.head === 'last' ? words.slice(at + 1) : words.slice(0, at);
  const last = word.language.head === 'last' ? others.at(-1) : others[0];
  const isKind = (one: Token | undefined): boolean => is(one, ...TRAILING) || one?.count != null;
  return others.every(isKind) || (others.length <= 3 && isKind(last) && others.every((one) => !one.name));
}

export function says({ words }: Phrase, ...senses: Sense[]): boolean {
  return words.some((word) => is(word, ...senses));
}
