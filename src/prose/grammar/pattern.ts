// A pattern is a row of steps with spaces between them, and each step matches one token.
//
//   determiner, in, test …   a sense from the language tables     add, remove …   a verb's action
//   past, base, gerund …     a verb's form                        'word', '→'     that very text
//   PATH, SYMBOL, EDIT …     one of `SHAPES` below                #unit           a cue
//   @                        the token in question                ^  $            the start and the end
//
// `a|b` is either, `a&b` both and `!a` anything but. `?`, `*` and `+` repeat a step. `name=` keeps its tokens.

import type { Cue } from '../languages/cues.js';
import { hasCue } from '../languages/index.js';
import type { Sense } from '../languages/language.js';
import { isLiteral, isVersion } from './amounts.js';
import { isEdit, isJoint } from './clauses.js';
import { is, type Token } from './tokens.js';

type Test = (token: Token, focus: Token | undefined) => boolean;

interface Step {
  test: Test;
  least: number;
  most: number;
  name: string | undefined;
}

interface Pattern {
  steps: readonly Step[];
  isAtStart: boolean;
  isAtEnd: boolean;
  /** The most tokens in a match, and the most before the focus where it must hold that. */
  longest: number;
  beforeFocus: number | null;
}

interface Attempt {
  pattern: Pattern;
  tokens: readonly Token[];
  focus: Token | undefined;
  /** The places from which a repeat has led nowhere. */
  failed: Set<number> | null;
}

/** The tokens of each named step that matched any. */
export type Captures = Partial<Record<string, Token[]>>;

/** A row of a table of wordings. A test holds each pattern to its example. */
export interface Wording {
  pattern: string;
  example: string;
}

/** Keeps the work on one clause linear in its length. */
const MAX_REPEATS = 8;

const SHAPES: Readonly<Record<string, Test>> = {
  '@': (token, focus) => token === focus,
  ANY: () => true,
  PATH: ({ name }) => name?.type === 'path',
  SYMBOL: ({ name }) => name?.type === 'symbol',
  NAME: ({ name }) => name !== null,
  /** A symbol that no ordinary word is spelled like. */
  CODE_NAME: ({ name }) => name?.type === 'symbol' && name.isCodeLike,
  CODE: ({ shape }) => shape === 'code',
  QUOTE: ({ shape }) => shape === 'quote',
  ASIDE: ({ shape }) => shape === 'aside',
  MARK: ({ shape }) => shape === 'mark',
  COUNT: ({ count }) => count !== null,
  VERSION: isVersion,
  /** A number, a version, or what is quoted as a value. */
  AMOUNT: (token) => isLiteral(token) || token.shape === 'code' || token.shape === 'quote',
  LITERAL: isLiteral,
  VERB: ({ verb }) => verb !== null,
  EDIT: isEdit,
  JOINT: isJoint,
  /** A word that no table knows. */
  WORD: ({ shape, senses, verb, name }) => shape === 'word' && senses.size === 0 && verb === null && name === null,
  PREPOSITION: (token) => is(token, 'in', 'to', 'from', 'with', 'of', 'for', 'by', 'like'),
  /** May stand before a verb that reports: "I have also", "✅". */
  LEAD: (token) => token.shape === 'mark' || is(token, 'self', 'adverb', 'perfect', 'only', 'and', 'but', 'so-that'),
  /** May stand before a name, and leaves the name the thing spoken of: "the new file". */
  ARTICLE: (token) => is(token, 'determiner', 'indefinite', 'new', 'classifier', 'existing') || token.count !== null,
  /** Says what a name is: "function", "flag", "file". */
  KIND: (token) => is(token, 'file', 'folder', 'definition', 'symbol'),
};

function isMeaning(term: string): boolean {
  return /^[a-z][a-z-]*$/.test(term);
}

/** Senses, actions and forms are tried together, since most words have none. */
function meansAny(meanings: readonly string[]): Test {
  return ({ senses, verb }) => {
    if (verb !== null && (meanings.includes(verb.action) || meanings.includes(verb.form))) return true;
    if (senses.size > 0) for (const meaning of meanings) if (senses.has(meaning as Sense)) return true;
    return false;
  };
}

function testOf(term: string): Test {
  if (term.startsWith('!')) {
    const test = testOf(term.slice(1));
    return (token, focus) => !test(token, focus);
  }
  const word = term.slice(1).replace(/'$/, '');
  if (term.startsWith("'")) return ({ text }) => text.length <= word.length && text.toLowerCase() === word;
  if (term.startsWith('#')) return ({ text }) => hasCue(text, word as Cue);
  return SHAPES[term] ?? meansAny([term]);
}

function both(one: Test, other: Test): Test {
  return (token, focus) => one(token, focus) && other(token, focus);
}

function either(one: Test, other: Test): Test {
  return (token, focus) => one(token, focus) || other(token, focus);
}

function stepOf(written: string): Step {
  const [, name, terms = '', repeat] = /^(?:(\w+)=)?(.+?)([?*+])?$/.exec(written) ?? [];
  const choices = terms.split(/\|(?!'(?:$|\|))/);
  const tests = choices.flatMap((choice) => (isMeaning(choice) ? [] : choice.split('&').map(testOf).reduce(both)));
  if (choices.some(isMeaning)) tests.unshift(meansAny(choices.filter(isMeaning)));
  return {
    test: tests.reduce(either),
    least: repeat === '?' || repeat === '*' ? 0 : 1,
    most: repeat === '*' || repeat === '+' ? MAX_REPEATS : 1,
    name,
  };
}

const compiled = new Map<string, Pattern>();

function compile(written: string): Pattern {
  const parts = written.split(/\s+/);
  const inner = parts.filter((part) => part !== '^' && part !== '$');
  const steps = inner.map(stepOf);
  const reach = (end: number): number => steps.slice(0, end).reduce((sum, { most }) => sum + most, 0);
  const focus = inner.findIndex((part) => /^@(?:&[^|?*]+)?$/.test(part));
  const pattern = {
    steps,
    isAtStart: parts[0] === '^',
    isAtEnd: parts.at(-1) === '$',
    longest: reach(steps.length),
    beforeFocus: focus < 0 ? null : reach(focus),
  };
  compiled.set(written, pattern);
  return pattern;
}

function matchFrom(attempt: Attempt, index: number, at: number): Captures | null {
  const { pattern, tokens, focus } = attempt;
  if (index === pattern.steps.length) return pattern.isAtEnd && at < tokens.length ? null : {};
  const { test, least, most, name } = pattern.steps[index] as Step;
  const place = at * pattern.steps.length + index;
  if (most > 1 && attempt.failed?.has(place)) return null;
  let longest = 0;
  while (longest < most && at + longest < tokens.length && test(tokens[at + longest] as Token, focus)) longest += 1;
  for (let length = longest; length >= least; length -= 1) {
    const rest = matchFrom(attempt, index + 1, at + length);
    if (rest) return name && length > 0 ? { ...rest, [name]: tokens.slice(at, at + length) } : rest;
  }
  if (longest > 1) attempt.failed = (attempt.failed ?? new Set<number>()).add(place);
  return null;
}

/** The first match in `tokens`, with repeats as long as they can be. */
export function match(written: string, tokens: readonly Token[], focus?: Token): Captures | null {
  const pattern = compiled.get(written) ?? compile(written);
  // A match starts only from where it can reach the end or the focus, if it must.
  let first = pattern.isAtEnd ? Math.max(0, tokens.length - pattern.longest) : 0;
  let last = pattern.isAtStart ? 0 : tokens.length - 1;
  if (pattern.beforeFocus !== null) {
    const at = tokens.indexOf(focus as Token);
    first = Math.max(first, at - pattern.beforeFocus);
    last = Math.min(last, at);
  }
  const attempt: Attempt = { pattern, tokens, focus, failed: null };
  for (let start = first; start <= last; start += 1) {
    const captures = matchFrom(attempt, 0, start);
    if (captures) return captures;
  }
  return null;
}

/** The first row of a table that matches. */
export function firstMatch<Row extends Wording>(
  table: readonly Row[],
  tokens: readonly Token[],
  focus?: Token,
): { row: Row; captures: Captures } | null {
  for (const row of table) {
    const captures = match(row.pattern, tokens, focus);
    if (captures) return { row, captures };
  }
  return null;
}
