import { MAX_PARAGRAPH_WORDS, refuseMoreThan } from '../../text/limits.js';
import { unicodePattern } from '../../text/unicode-pattern.js';
import type { Language, Sense } from '../languages/language.js';
import { type Lexicon, lexiconFor, UNSPACED, type Verb } from './lexicon.js';
import { type Name, nameInCode, nameInProse } from './names.js';

export interface Token {
  /** An `aside` is what stands in parentheses. */
  shape: 'word' | 'mark' | 'code' | 'quote' | 'aside';
  /** Without its backticks or quotation marks. */
  text: string;
  start: number;
  end: number;
  /** Line breaks in the passage before it. */
  row: number;
  language: Language;
  senses: ReadonlySet<Sense>;
  verb: Verb | null;
  count: number | null;
  name: Name | null;
  inner: readonly Token[];
}

const NO_SENSES: ReadonlySet<Sense> = new Set();
const NO_TOKENS: readonly Token[] = [];

const UNSPACED_CHARACTER = String.raw`[\u3005\u3041-\u30FF\u3400-\u9FFF]`;
const WITHIN_WORD = [
  String.raw`[_@$/\\*[\]=^%]|-(?!-?>)|\.(?=[^\s.)"'\x60])|\.\.\.?(?=/)|[#+](?=\w)`,
  String.raw`\{[\w.,/ -]{1,200}\}`,
  String.raw`(?<=/)\([\w-]{1,40}\)(?=/)`,
  String.raw`(?<=\w)(?:\(\)|::(?=\w)|:(?=\d|\\)|'(?!s\b)(?=[a-z])|(?<=\b(?:[Ii]t|[Ll]et|[Tt]hat|[Tt]here))')`,
  String.raw`~(?=/)|(?<=\w)\|(?=\w)|(?<=/):(?=\w)|(?<=\d),(?=\d{3}\b)`,
].join('|');

const ATOM = unicodePattern(
  [
    '`([^`]{1,2000})`',
    '["“「]([^"“”「」]{1,300})["”」]',
    String.raw`(?<=^|[\s(])['‘]([^'‘\s][^'‘\n]{0,120})'(?![a-z])`,
    String.raw`(https?://[^\s)）]+)`,
    String.raw`--?>|=>|'s\b|(?<=\s)--?(?=\s)`,
    String.raw`(${UNSPACED_CHARACTER}|(?:(?!${UNSPACED_CHARACTER})[\p{L}\p{N}\p{M}]|${WITHIN_WORD}){1,500})`,
    String.raw`\S`,
  ].join('|'),
  'g',
);
const LETTER_OR_DIGIT = unicodePattern(String.raw`[\p{L}\p{N}]`);

const ASCII_MARKS: Record<string, string> = {
  '（': '(',
  '）': ')',
  '，': ',',
  '：': ':',
  '；': ';',
  '。': '.',
  '！': '!',
  '？': '?',
};
const PLAIN_WORD = /^[A-Za-z\d]+$/;
const ABBREVIATION = /^(?:BE|IT|ES|DE|EN|PATCH|PUT|DELETE)$/;
const SLASHED_WORDS = /^[\w$.-]+(?:\(\))?(?:\/[\w$.-]+(?:\(\))?)+$/;

type Atom = Pick<Token, 'shape' | 'text' | 'start' | 'end' | 'row'>;

export function is(token: Token | undefined, ...senses: Sense[]): boolean {
  if (token === undefined || token.senses.size === 0) return false;
  for (const sense of senses) if (token.senses.has(sense)) return true;
  return false;
}

export function isMark(token: Token | undefined, marks: string): boolean {
  return token?.shape === 'mark' && token.text.length === 1 && marks.includes(token.text);
}

function isAside({ shape }: Token): boolean {
  return shape === 'aside';
}

/** Asides replaced by their content. */
export function flattened(tokens: readonly Token[]): readonly Token[] {
  return tokens.some(isAside) ? tokens.flatMap((token) => (isAside(token) ? token.inner : [token])) : tokens;
}

/** "add/update" and "a.ts/b.ts" are lists, where "src/a.ts" is a path. */
function slashedParts(word: string): string[] {
  if (!SLASHED_WORDS.test(word) || /^\d+\/\d+$|^[a-z]+\.(?:com|org|io|in|dev)\//.test(word)) return [word];
  const parts = word.split('/');
  const areFiles = parts.map(nameInProse).every((name) => name?.type === 'path' && name.isFile);
  return areFiles || nameInProse(word) === null ? word.split(/(\/)/) : [word];
}

function atomsOf(text: string): Atom[] {
  const atoms: Atom[] = [];
  let row = 0;
  let nextBreak = text.indexOf('\n');
  const pattern = ATOM(text);
  // A text that was refused leaves it in the middle.
  pattern.lastIndex = 0;
  for (let found = pattern.exec(text); found !== null; found = pattern.exec(text)) {
    refuseMoreThan(MAX_PARAGRAPH_WORDS, atoms.length, 'words and marks in one paragraph');
    const { 0: whole, 1: code, 2: double, 3: single, 4: url, 5: letters, index: start } = found;
    for (; nextBreak >= 0 && nextBreak < start; nextBreak = text.indexOf('\n', nextBreak + 1)) row += 1;
    const quoted = double ?? single ?? url;
    const end = start + whole.length;
    if (code !== undefined) atoms.push({ shape: 'code', text: code, start, end, row });
    else if (quoted !== undefined) atoms.push({ shape: 'quote', text: quoted, start, end, row });
    else if (letters === undefined) atoms.push({ shape: 'mark', text: ASCII_MARKS[whole] ?? whole, start, end, row });
    else if (PLAIN_WORD.test(whole)) atoms.push({ shape: 'word', text: whole, start, end, row });
    else {
      let at = start;
      for (const part of slashedParts(whole)) {
        // Emphasis next to Chinese or Japanese punctuation is left unparsed by Markdown.
        const word = part.replace(/^\*\*(?![/.])|(?<![/*])\*\*$/g, '');
        const shape = LETTER_OR_DIGIT(word).test(word) ? 'word' : 'mark';
        if (word !== '') atoms.push({ shape, text: word, start: at, end: at + part.length, row });
        at += part.length;
      }
    }
  }
  return atoms;
}

function nameOf({ shape, text }: Atom): Name | null {
  if (shape === 'code') return nameInCode(text);
  if (shape === 'word') return nameInProse(text);
  const quoted = shape === 'quote' ? nameInCode(text.replaceAll('`', '')) : null;
  return quoted?.type === 'path' && quoted.isFile ? quoted : null;
}

function countOf({ shape, text }: Atom): number | null {
  return shape !== 'mark' && /^\d{1,3}(?:[,.]\d{3})*$|^\d{1,9}$/.test(text) ? Number(text.replace(/[,.]/g, '')) : null;
}

function lookUp(atoms: readonly Atom[], source: string, lexicon: Lexicon): Token[] {
  const parts = atoms.map(({ shape, text }) => (shape === 'word' || shape === 'mark' ? text.toLowerCase() : ''));
  const tokens: Token[] = [];
  for (let at = 0; at < atoms.length; ) {
    const atom = atoms[at] as Atom;
    const name = nameOf(atom);
    const isWord = name ? /^[A-Z][A-Za-z]+$|^(?:dev|peer)Dependency$/.test(atom.text) : !ABBREVIATION.test(atom.text);
    const found = isWord ? lexicon.match(parts, at) : null;
    const length = found?.length ?? 1;
    const end = atoms[at + length - 1]?.end ?? atom.end;
    const previous = tokens.at(-1);
    at += length;
    if (!found && previous && isUnknownRun(previous) && previous.end === atom.start && UNSPACED.test(atom.text)) {
      previous.text += atom.text;
      previous.end = end;
      continue;
    }
    const text = length === 1 ? atom.text : source.slice(atom.start, end);
    const kept = found && name?.type !== 'path' ? null : name;
    tokens.push({
      shape: atom.shape,
      text,
      start: atom.start,
      end,
      row: atom.row,
      language: found ? found.entry.language : lexicon.language,
      senses: found ? found.entry.senses : NO_SENSES,
      verb: found ? found.entry.verb : null,
      count: found ? found.entry.count : countOf(atom),
      name: kept,
      inner: NO_TOKENS,
    });
  }
  return tokens;
}

function isUnknownRun(token: Token): boolean {
  return (
    token.shape === 'word' &&
    token.senses.size === 0 &&
    !token.verb &&
    token.count === null &&
    UNSPACED.test(token.text)
  );
}

/** Folds each outermost pair of parentheses into one token. */
function withAsides(tokens: readonly Token[]): Token[] {
  const closerOf = new Map<number, number>();
  const opened: number[] = [];
  for (const [index, token] of tokens.entries()) {
    if (isMark(token, '(')) opened.push(index);
    const opener = isMark(token, ')') ? opened.pop() : undefined;
    if (opener !== undefined && index - opener < 200) closerOf.set(opener, index);
  }
  const folded: Token[] = [];
  for (let index = 0; index < tokens.length; index += 1) {
    const token = tokens[index] as Token;
    const closer = closerOf.get(index) ?? index;
    if (closer === index) folded.push(token);
    else
      folded.push({ ...token, shape: 'aside', end: tokens[closer]?.end ?? 0, inner: tokens.slice(index + 1, closer) });
    index = closer;
  }
  return folded;
}

export function tokensOf(text: string): Token[] {
  const prose = text.replace(/`[^`]*`/g, ' ');
  return withAsides(lookUp(atomsOf(text), text, lexiconFor(prose)));
}
