// A pattern is a row of steps with spaces between them, and each step matches one token.
//
//   determiner, in, test …   a sense from the language tables     add, remove …   a verb's action
//   past, base, gerund …     a verb's form                        'word', '→'     that very text
//   PATH, SYMBOL, EDIT …     one of `SHAPES` below                #unit           a cue
//   @                        the token in question                ^  $            the start and the end
//
// `a|b` is either, `a&b` both and `!a` anything but. `?`, `*` and `+` repeat a step. `name=` keeps its tokens.

import { remembered } from '../../text/remembered.js';
import type { Cue } from '../languages/cues.js';
import { hasCue } from '../languages/index.js';
import type { Sense } from '../languages/language.js';
import { isLiteral, isVersion } from './amounts.js';
import { isEdit, isJoint } from './clauses.js';
import { is, type Token } from './tokens.js';

type Test = (token: Token, focus: Token | undefined) => boolean;

interface Step {
  test: Test | '^' | '$';
  least: number;
  most: number;
  name: string | undefined;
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

function testOf(term: string): Test {
  if (term.startsWith('!')) {
    const test = testOf(term.slice(1));
    return (token, focus) => !test(token, focus);
  }
  if (term.startsWith("'")) return ({ text }) => text.toLowerCase() === term.slice(1, -1);
  if (term.startsWith('#')) return ({ text }) => hasCue(text, term.slice(1) as Cue);
  return (
    SHAPES[term] ?? (({ senses, verb }) => senses.has(term as Sense) || verb?.action === term || verb?.form === term)
  );
}

function stepOf(written: string): Step {
  const [, name, terms = '', repeat] = /^(?:(\w+)=)?(.+?)([?*+])?$/.exec(written) ?? [];
  const choices = terms.split(/\|(?!'(?:$|\|))/).map((choice) => choice.split('&').map(testOf));
  const test: Test = (token, focus) => choices.some((all) => all.every((one) => one(token, focus)));
  return {
    test: terms === '^' || terms === '$' ? terms : test,
    least: repeat === '?' || repeat === '*' ? 0 : 1,
    most: repeat === '*' || repeat === '+' ? MAX_REPEATS : 1,
    name,
  };
}

const compiled = new Map<string, Step[]>();

/** The first match in `tokens`, with repeats as long as they can be. */
export function match(pattern: string, tokens: readonly Token[], focus?: Token): Captures | null {
  const steps = remembered(compiled, pattern, () => pattern.split(/\s+/).map(stepOf));
  const failed = new Set<number>();

  function matchFrom(index: number, at: number): Captures | null {
    const step = steps[index];
    if (step === undefined) return {};
    const { test, least, most, name } = step;
    if (typeof test === 'string') return at === (test === '^' ? 0 : tokens.length) ? matchFrom(index + 1, at) : null;
    if (failed.has(at * steps.length + index)) return null;
    let length = 0;
    while (length < most && at + length < tokens.length && test(tokens[at + length] as Token, focus)) length += 1;
    for (; length >= least; length -= 1) {
      const rest = matchFrom(index + 1, at + length);
      if (rest) return name && length > 0 ? { ...rest, [name]: tokens.slice(at, at + length) } : rest;
    }
    failed.add(at * steps.length + index);
    return null;
  }

  const lastStart = steps[0]?.test === '^' ? 0 : tokens.length - 1;
  for (let start = 0; start <= lastStart; start += 1) {
    const captures = matchFrom(0, start);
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
