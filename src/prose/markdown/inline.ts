import type { Token } from 'markdown-it';

const STRUCK_TAG = /^<(\/?)(?:del|s|strike)>/i;
const CODE_TAG = /^<\/?(?:code|kbd|tt)>/i;
const RELATIVE_FILE = /^(?!\.\.)[\w./-]{1,300}\.\w{1,8}(?:#L\d+(?:-L\d+)?$|(?=$|#))/;
const BREAK_TAG = /^<br\s*\/?>/i;
const STRUCK_BY_ONE_TILDE = /(?<=^|\s)~(?=[^\s\d~/.])[^~\n]{1,500}~(?=[\s.,;]|$)/g;

function lineBreaksIn(text: string): string {
  return text.replace(/[^\n]+/g, '');
}

/** Markdown takes the underscores of `__init__.py` and the stars of `src/*.ts` for emphasis. */
function isPartOfName(children: readonly Token[], open: number, close: number): boolean {
  const before = children[open - 1];
  const after = children[close + 1];
  if (before?.type === 'text' && /[\w-][/.]$/.test(before.content.slice(-2))) return true;
  if (after?.type === 'text' && /^(\.[a-z]|\/\w)/.test(after.content.slice(0, 2))) return true;
  return children[open]?.markup === '__' && close === open + 2 && /^[a-z]+$/.test(children[open + 1]?.content ?? '');
}

function literalEmphasis(children: readonly Token[]): Set<number> {
  const literal = new Set<number>();
  const opened: number[] = [];
  for (const [index, { type }] of children.entries()) {
    if (type === 'em_open' || type === 'strong_open') opened.push(index);
    if (type !== 'em_close' && type !== 'strong_close') continue;
    const open = opened.pop() ?? index;
    if (isPartOfName(children, open, index)) literal.add(open).add(index);
  }
  return literal;
}

/** A link such as `[the parser](src/parse.ts)` names its file, unless its text does so already. */
function linkedFile(children: readonly Token[], close: number): string {
  const [open, label] = [children[close - 2], children[close - 1]];
  const target = open?.type === 'link_open' ? String(open.attrGet('href') ?? '') : '';
  const path = RELATIVE_FILE.exec(target)?.[0];
  return path === undefined || /[./]/.test(label?.content ?? '') ? '' : ` (\`${path}\`)`;
}

/**
 * The words of an inline token, with its code spans between single backticks and its line breaks where they were.
 * Links leave their text. Images, tags and struck-out text leave nothing.
 */
export function plainText({ children: parsed, content: source }: Token): string {
  const children = parsed ?? [];
  const literal = literalEmphasis(children);
  const unwrapped = source.replaceAll('\n', ' ');
  let cursor = 0;
  let struck = 0;

  // markdown-it turns a line break in a code span into a space, which would shift all later lines.
  const asWritten = (span: string): string => {
    const at = span.includes(' ') ? unwrapped.slice(cursor, cursor + span.length + 2000).indexOf(span) : -1;
    if (at < 0) return span;
    cursor += at + span.length;
    return source.slice(cursor - span.length, cursor);
  };

  const textOf = ({ type, content, markup }: Token, index: number): string => {
    if (type === 'text') return content.replaceAll('`', "'").replaceAll('\n', ' ');
    if (type === 'code_inline') return `\`${asWritten(content).replaceAll('`', "'")}\``;
    if (type === 'softbreak' || type === 'hardbreak') {
      cursor = source.indexOf('\n', cursor) + 1;
      return '\n';
    }
    if (type === 'link_close') return linkedFile(children, index);
    if (type === 's_open' || type === 's_close') struck += type === 's_open' ? 1 : -1;
    if (type !== 'html_inline') return literal.has(index) ? markup : '';
    const [, closes] = STRUCK_TAG.exec(content) ?? [];
    if (closes !== undefined) struck = Math.max(0, struck + (closes ? -1 : 1));
    if (CODE_TAG.test(content)) return '`';
    return BREAK_TAG.test(content) ? '; ' : lineBreaksIn(content);
  };

  const pieces = children.map((child, index) => {
    const text = textOf(child, index);
    return struck > 0 ? lineBreaksIn(text) : text;
  });
  return pieces.join('').replace(STRUCK_BY_ONE_TILDE, '');
}
