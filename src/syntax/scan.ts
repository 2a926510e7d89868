import { once } from '../text/once.js';

/** `string` opens a literal; `text` goes on with one, as after an interpolation. */
type SpanKind = 'comment' | 'string' | 'text';

export interface Span {
  kind: SpanKind;
  start: number;
  end: number;
}

export interface Scanner {
  text: string;
  /** Records a stretch that is not code, and returns its end. Stretches are marked in the order of the text. */
  mark(kind: SpanKind, start: number, end: number): number;
  /** Reads code nested in a literal, and returns the offset of the bracket that closes it. */
  nested(from: number, closer: '}' | ')'): number;
  /** The offset of the last character before `at` that is neither blank nor comment; -1 if there is none. */
  previous(at: number): number;
  /** Has `read` take over where the next line starts, as for the body of a heredoc. */
  atNextLine(read: (start: number) => number): void;
}

export interface CodeToken {
  /** Without flags or capturing groups. `^` matches at the start of each line. */
  opener: RegExp;
  /** Marks what the token covers, and returns where the scan goes on. */
  read(scanner: Scanner, start: number, opener: string): number;
}

export type LexicalRules = (text: string) => Span[];

/** Literals nested deeper than this are read as text to the end of the file, which keeps the stack bounded. */
const MAX_NESTING = 100;

export function isBlankAt(text: string, at: number): boolean {
  return text.charCodeAt(at) <= 32;
}

export function afterBlanks(text: string, from: number): number {
  let at = from;
  while (isBlankAt(text, at)) at += 1;
  return at;
}

function scan(text: string, tokens: readonly CodeToken[], openers: RegExp): Span[] {
  const spans: Span[] = [];
  const waiting: ((start: number) => number)[] = [];
  let lastComment = { end: -1, codeBefore: -1 };
  let nextLine = 0;
  let nesting = 0;

  function previous(at: number): number {
    let before = at - 1;
    while (before >= lastComment.end && isBlankAt(text, before)) before -= 1;
    return before < lastComment.end ? lastComment.codeBefore : before;
  }

  function mark(kind: SpanKind, start: number, end: number): number {
    if (kind === 'comment') lastComment = { end, codeBefore: previous(start) };
    if (end > start) spans.push({ kind, start, end });
    return end;
  }

  function atNextLine(read: (start: number) => number): void {
    if (waiting.length === 0) nextLine = text.indexOf('\n', openers.lastIndex) + 1 || text.length;
    waiting.push(read);
  }

  function readCode(from: number, closer: string | null): number {
    const opener = closer === '}' ? '{' : '(';
    let depth = 0;
    for (let at = from; ; ) {
      openers.lastIndex = at;
      const match = openers.exec(text);
      if (waiting.length > 0 && (match?.index ?? text.length) >= nextLine) {
        at = waiting.splice(0).reduce((start, read) => read(start), Math.max(at, nextLine));
        continue;
      }
      if (match === null) return text.length;
      const token = tokens.find((_, index) => match[index + 1] !== undefined);
      at = match.index + 1;
      if (token) at = Math.max(at, token.read(scanner, match.index, match[0]));
      else if (match[0] === opener) depth += 1;
      else if (match[0] === closer && --depth < 0) return match.index;
    }
  }

  function nested(from: number, closer: string): number {
    if (nesting >= MAX_NESTING) return mark('text', from, text.length);
    nesting += 1;
    const end = readCode(from, closer);
    nesting -= 1;
    return end;
  }

  const scanner: Scanner = { text, mark, nested, previous, atNextLine };
  readCode(0, null);
  return spans;
}

/** Finds the comments and literals of a text in one pass. Of two tokens that open at one place, the first wins. */
export function lexicon(...tokens: CodeToken[]): LexicalRules {
  const openers = once(() => new RegExp(`${tokens.map(({ opener }) => `(${opener.source})|`).join('')}[(){}]`, 'gm'));
  return (text) => scan(text, tokens, openers());
}
