// The forms of comment and literal that languages share. Whatever is in doubt or never closed is read as a
// literal, because the text of a literal still counts as code, and that of a comment does not.
import type { CodeToken, Scanner } from './scan.js';

const LINE_BREAK = /[\r\n]/g;

export function lineEnd(text: string, from: number): number {
  LINE_BREAK.lastIndex = from;
  return LINE_BREAK.exec(text)?.index ?? text.length;
}

/** What a sticky pattern matches at an offset. */
export function matchAt(pattern: RegExp, text: string, at: number): string | null {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0] ?? null;
}

export function lineComment(opener: RegExp): CodeToken {
  return { opener, read: ({ text, mark }, start) => mark('comment', start, lineEnd(text, start)) };
}

export function blockComment(opener: RegExp, closerOf: (opener: string) => string): CodeToken {
  return {
    opener,
    read({ text, mark }, start, opened) {
      const closer = closerOf(opened);
      const end = text.indexOf(closer, start + opened.length);
      return end < 0 ? mark('string', start, text.length) : mark('comment', start, end + closer.length);
    },
  };
}

export const SLASH_COMMENT: CodeToken = lineComment(/\/\//);
export const STAR_COMMENT: CodeToken = blockComment(/\/\*/, () => '*/');

export const NESTING_STAR_COMMENT: CodeToken = {
  opener: /\/\*/,
  read({ text, mark }, start) {
    const delimiters = /\/\*|\*\//g;
    delimiters.lastIndex = start;
    let depth = 0;
    for (let match = delimiters.exec(text); match; match = delimiters.exec(text)) {
      depth += match[0] === '/*' ? 1 : -1;
      if (depth === 0) return mark('comment', start, delimiters.lastIndex);
    }
    return mark('string', start, text.length);
  },
};

interface Quoting {
  /** The closer, if it is not the quotes that end the opener. */
  closer?: (opener: string) => string;
  multiline?: boolean;
  /** A backslash escapes nothing. */
  raw?: boolean;
  /** What opens code inside the literal; it ends in `{` or `(`. */
  interpolation?: string;
}

const PAIRS: Readonly<Record<string, string>> = { '(': ')', '[': ']', '{': '}', '<': '>' };

/** The closer of a literal whose author picks the delimiter, such as Ruby's `%w[…]`. */
export function pairedCloser(opener: string): string {
  return PAIRS[opener.slice(-1)] ?? opener.slice(-1);
}

function closingQuotes(opener: string): string {
  return opener.slice(opener.indexOf(opener.slice(-1)));
}

export function readQuoted(scanner: Scanner, start: number, opener: string, quoting: Quoting): number {
  const { text, mark } = scanner;
  const { multiline, raw, interpolation } = quoting;
  const closer = (quoting.closer ?? closingQuotes)(opener);
  const nests = PAIRS[opener.slice(-1)] === closer ? opener.slice(-1) : null;
  let from = start;
  let depth = 0;
  const markUpTo = (end: number): number => mark(from === start ? 'string' : 'text', from, end);
  for (let at = start + opener.length; at < text.length; at += 1) {
    const character = text[at];
    if (character === '\n' && !multiline) return markUpTo(at);
    if (character === closer[0] && text.startsWith(closer, at) && --depth < 0) return markUpTo(at + closer.length);
    if (interpolation && character === interpolation[0] && text.startsWith(interpolation, at)) {
      from = scanner.nested(markUpTo(at + interpolation.length), interpolation.endsWith('(') ? ')' : '}');
      at = from;
    } else if (character === '\\' && !raw) at += text.startsWith('\r\n', at + 1) ? 2 : 1;
    else if (character === nests) depth += 1;
  }
  return markUpTo(text.length);
}

export function quoted(opener: RegExp, quoting: Quoting = {}): CodeToken {
  return { opener, read: (scanner, start, opened) => readQuoted(scanner, start, opened, quoting) };
}

/** A literal that its pattern matches whole. */
export function literal(opener: RegExp): CodeToken {
  return { opener, read: ({ mark }, start, opened) => mark('string', start, start + opened.length) };
}

/** Code that only looks like the start of a comment or literal. */
export function plain(opener: RegExp): CodeToken {
  return { opener, read: (_, start, opened) => start + opened.length };
}

/** Leaves alone a lone quote, such as that of a Rust lifetime or of `1'000`. */
export const CHARACTER: CodeToken = literal(/'(?:[^'\\\n]|[\uD800-\uDBFF].|\\.[^'\n]{0,8})'/);

function heredocEnd(text: string, start: number, word: string): number {
  const closer = new RegExp(`^[ \\t]*${word}(?![\\w]| \\w)`, 'gm');
  closer.lastIndex = start;
  return closer.test(text) ? closer.lastIndex : text.length;
}

/** The opener's last word closes it. */
export function heredoc(opener: RegExp): CodeToken {
  return {
    opener,
    read({ text, mark, atNextLine }, start, opened) {
      const word = opened.match(/\w+/g)?.at(-1) ?? '';
      atNextLine((body) => mark('text', body, heredocEnd(text, body, word)));
      return mark('string', start, start + opened.length);
    },
  };
}

const OPERATOR = /[(,=:[!&|?{};+\-*%>~^]/;
const OPERAND_KEYWORD = /(?<![\w$.])(?:return|typeof|case|in|of|yield|await|default|else|when|if|unless|and|or|not)$/;

/** Whether a value can start here, which tells a regular expression from a division and a tag from a comparison. */
export function expectsOperand({ text, previous }: Scanner, at: number): boolean {
  const before = previous(at);
  const tail = text.slice(Math.max(0, before - 9), before + 1);
  if (/(?:\+\+|--|[\w)\]]!)$/.test(tail)) return false;
  return before < 0 || OPERATOR.test(tail.slice(-1)) || OPERAND_KEYWORD.test(tail);
}

/** Bounded, so that a line full of slashes is read in linear time. */
const PATTERN = /\/(?:[^\\/[\n]|\\.|\[(?:[^\\\]\n]|\\.){0,100}\]){1,500}\//y;

export const REGULAR_EXPRESSION: CodeToken = {
  opener: /\//,
  read(scanner, start) {
    const { text, mark } = scanner;
    // After a name, `match /a/` is a call in Ruby; a division has a space on both sides or on neither.
    const isArgument = text[start - 1] === ' ' && !/[\s=>]/.test(text[start + 1] ?? ' ');
    const pattern = isArgument || expectsOperand(scanner, start) ? matchAt(PATTERN, text, start) : null;
    return pattern === null ? start + 1 : mark('string', start, start + pattern.length);
  },
};
