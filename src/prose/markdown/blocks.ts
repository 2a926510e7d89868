import MarkdownIt, { type Token } from 'markdown-it';
import { CannotRunError } from '../../text/errors.js';
import { MAX_SENTENCES, refuseMoreThan } from '../../text/limits.js';
import { once } from '../../text/once.js';
import { plainText } from './inline.js';
import { tidy } from './tidy.js';

/** Lists and quotes within one another. */
const MAX_NESTING = 40;

const MAX_MENDED_ROW = 1000;
const TOKENS_PER_ITEM = 5;

/** Below every heading, so that a heading within `<details>` does not end it. */
export const SUMMARY_LEVEL = 0;

export interface Passage {
  type: 'heading' | 'paragraph' | 'item' | 'table-head' | 'row' | 'code' | 'rule' | 'details-end';
  /** Plain text with code spans; the cells of a row have ` | ` between them. */
  text: string;
  line: number;
  /** How many list items it lies in. */
  depth: number;
  /** The line on which the innermost list or table around it starts; else its own. */
  list: number;
  /** Of a heading; 0 for the summary of a `<details>`. */
  level: number;
  box: 'checked' | 'unchecked' | null;
}

// A list takes two levels, and markdown-it drops in silence what lies deeper than its limit.
const parser = once(() => {
  const markdown = new MarkdownIt({ html: true, maxNesting: 2 * MAX_NESTING + 10 });
  // The tokens of a megabyte of tiny blocks would fill the memory before any sentence is counted.
  markdown.block.State = class extends markdown.block.State {
    override push(type: string, tag: string, nesting: Token['nesting']): Token {
      refuseMoreThan(MAX_SENTENCES, this.tokens.length / TOKENS_PER_ITEM, 'paragraphs, list items and table cells');
      return super.push(type, tag, nesting);
    }
  };
  return markdown;
});

const LISTS: ReadonlySet<string> = new Set(['ul', 'ol', 'table']);
const BOX = /^\[([ xX✓✔]?)\]\s+/;
const HTML_COMMENT = /<!--[\s\S]*?(?:-->|$)/g;
const HTML_QUOTE = /<(pre|blockquote|script|style)\b[\s\S]*?(?:<\/\1>|$)/gi;
const DETAILS_PART = /(<summary\b[^<>]*>|<\/summary>|<\/details>)/i;

function blanked(text: string): string {
  return text.replace(/[^\n]+/g, '');
}

function inlineText(source: string): string {
  const [inline] = parser().parseInline(source, {});
  return inline ? plainText(inline) : '';
}

function htmlPassages(html: string, at: Passage): Passage[] {
  const parts = html.replace(HTML_COMMENT, blanked).replace(HTML_QUOTE, blanked).split(DETAILS_PART);
  let { line } = at;
  return parts.flatMap((part, index): Passage[] => {
    const start = line;
    line += blanked(part).length;
    if (index % 2 === 1) return /details/i.test(part) ? [{ ...at, type: 'details-end', line: start }] : [];
    const text = inlineText(part);
    const isSummary = /^<summary/i.test(parts[index - 1] ?? '');
    if (isSummary) return [{ ...at, type: 'heading', level: SUMMARY_LEVEL, text, line: start }];
    return text.trim() === '' ? [] : [{ ...at, text, line: start }];
  });
}

function textPassage(inline: Token, opener: Token | undefined, isItem: boolean, at: Passage): Passage {
  const text = plainText(inline);
  if (opener?.type === 'heading_open') return { ...at, type: 'heading', level: Number(opener.tag.slice(1)), text };
  const [box = '', mark] = BOX.exec(text) ?? [];
  return {
    ...at,
    type: isItem ? 'item' : 'paragraph',
    text: blanked(box) + text.slice(box.length),
    box: mark === undefined ? null : mark.trim() === '' ? 'unchecked' : 'checked',
  };
}

function opensWithBar(line: string = ''): boolean {
  return /^ {0,40}\|/.test(line);
}

function refuseDeepNesting(levels: number): void {
  if (levels <= MAX_NESTING) return;
  throw new CannotRunError(`The report nests lists or quotes more than ${MAX_NESTING} deep. Flatten it.`);
}

/** The blocks of a Markdown text in their order, without quotations, comments and bots' summaries. */
export function passagesOf(markdown: string): Passage[] {
  const source = tidy(markdown);
  const lines = source.split('\n');
  const tokens = parser().parse(source, {});
  const passages: Passage[] = [];
  let depth = 0;
  let quotes = 0;
  const lists: number[] = [];
  let line = 1;
  let row: { type: 'table-head' | 'row'; cells: string[] } | null = null;

  for (const [index, token] of tokens.entries()) {
    if (token.map) line = token.map[0] + 1;
    if (token.tag === 'li') depth += token.nesting;
    if (token.tag === 'blockquote') quotes += token.nesting;
    if (LISTS.has(token.tag) && token.nesting > 0) lists.push(line);
    else if (LISTS.has(token.tag)) lists.pop();
    refuseDeepNesting(depth + quotes);
    if (quotes > 0) continue;

    const at: Passage = { type: 'paragraph', text: '', line, depth, list: lists.at(-1) ?? line, level: 0, box: null };
    if (token.type === 'tr_open') {
      row = { type: tokens[index - 1]?.type === 'thead_open' ? 'table-head' : 'row', cells: [] };
    } else if (token.type === 'tr_close' && row) {
      const above = passages.at(-1);
      // Hard wrapping breaks a long row, and Markdown takes the rest for a row of its own.
      const isRest = row.type === 'row' && opensWithBar(lines[at.list - 1]) && !opensWithBar(lines[line - 1]);
      if (above && isRest && above.text.length < MAX_MENDED_ROW)
        above.text = `${above.text.replace(/(?: \| )+$/, '')}\n${row.cells.join(' | ')}`;
      else passages.push({ ...at, type: row.type, text: row.cells.join(' | ') });
      row = null;
    } else if (token.type === 'inline' && row) {
      row.cells.push(plainText(token));
    } else if (token.type === 'inline') {
      passages.push(textPassage(token, tokens[index - 1], tokens[index - 2]?.type === 'list_item_open', at));
    } else if (token.type === 'fence' || token.type === 'code_block') {
      passages.push({ ...at, type: 'code', text: token.content, line: token.type === 'fence' ? line + 1 : line });
    } else if (token.type === 'hr') {
      passages.push({ ...at, type: 'rule' });
    } else if (token.type === 'html_block') {
      for (const passage of htmlPassages(token.content, at)) passages.push(passage);
    }
  }
  return passages;
}
