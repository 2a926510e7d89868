import type { CodeToken, Scanner } from './scan.js';
import { expectsOperand, lineEnd, matchAt, readQuoted } from './tokens.js';

/** `<T>(value: T) => …` and its like, which stand where an element could. */
const TYPE_PARAMETERS = /<(?:const )?[A-Z]\w{0,40}(?:>\(|\s?[,=]| extends )/y;

/** Reads from a tag's `<` past its `>`. */
function readTag(scanner: Scanner, start: number): number {
  const { text, mark, nested } = scanner;
  let angles = 0;
  for (let at = start; at < text.length; ) {
    const character = text[at] ?? '';
    if (character === '"' || character === "'") at = readQuoted(scanner, at, character, { multiline: true, raw: true });
    else if (character === '{') at = nested(at + 1, '}') + 1;
    else if (text.startsWith('//', at)) at = mark('comment', at, lineEnd(text, at));
    else if (character === '>' && --angles === 0) return at + 1;
    else {
      if (character === '<') angles += 1;
      at += 1;
    }
  }
  return text.length;
}

function readElement(scanner: Scanner, start: number): number {
  const { text, mark, nested } = scanner;
  const markup = /[<{]/g;
  let depth = 0;
  for (let at = start; ; ) {
    if (text[at] === '{') at = nested(at + 1, '}') + 1;
    else {
      const isClosing = text[at + 1] === '/';
      at = readTag(scanner, at);
      if (isClosing) depth -= 1;
      else if (text[at - 2] !== '/') depth += 1;
    }
    if (depth <= 0 || at >= text.length) return at;
    markup.lastIndex = at;
    at = mark('text', at, markup.exec(text)?.index ?? text.length);
    if (at === text.length) return at;
  }
}

/** The text between tags is a literal, whatever slashes and apostrophes it holds. */
export const JSX_ELEMENT: CodeToken = {
  opener: /<(?=[A-Za-z_>])/,
  read(scanner, start) {
    const isElement = expectsOperand(scanner, start) && matchAt(TYPE_PARAMETERS, scanner.text, start) === null;
    return isElement ? readElement(scanner, start) : start + 1;
  },
};
