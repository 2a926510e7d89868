import MarkdownIt from 'markdown-it';

/** A piece of Markdown, with its inline markup kept. */
export interface Block {
  /** An `item` is the first paragraph of a list item, and a `row` has its cells joined by ` | `. */
  type: 'heading' | 'item' | 'paragraph' | 'header-row' | 'row' | 'code';
  text: string;
  line: number;
  /** A heading's level; for anything else, how many lists it stands in. */
  depth: number;
  quoted: boolean;
}

/** Text pasted from a web page or a chat has these, and Markdown takes them for letters. */
const PASTED_SPACES = /[\u00A0\u2007\u202F]/g;

/** Mends what a person means as Markdown and a parser does not: a pasted bullet, or `##` without its space. */
function asMeant(markdown: string): string {
  return markdown
    .replace(PASTED_SPACES, ' ')
    .replace(/^( *)[•◦▪](?=\s)/gm, '$1-')
    .replace(/^#{2,6}(?=\p{L})/gmu, '$& ');
}

export function blocksOf(markdown: string): Block[] {
  const parser = new MarkdownIt({ html: true });
  parser.core.ruler.enableOnly(['normalize', 'block']);
  const tokens = parser.parse(asMeant(markdown), {});
  const blocks: Block[] = [];
  let lists = 0;
  let quotes = 0;
  for (const [index, token] of tokens.entries()) {
    const add = (type: Block['type'], text: string, depth: number = lists): void => {
      const line = (token.map?.[0] ?? 0) + (token.type === 'fence' ? 2 : 1);
      blocks.push({ type, text, line, depth, quoted: quotes > 0 });
    };
    const before = tokens[index - 1];
    if (token.type.startsWith('list_item')) lists += token.nesting;
    else if (token.type.startsWith('blockquote')) quotes += token.nesting;
    else if (token.type === 'fence' || token.type === 'code_block') add('code', token.content.trimEnd());
    else if (token.type === 'html_block' && !token.content.trimStart().startsWith('<!--')) {
      add('paragraph', token.content.replace(/<[^<>\n]*>/g, ' '));
    } else if (token.type === 'tr_open') add(before?.type === 'thead_open' ? 'header-row' : 'row', '');
    else if (token.type !== 'inline') continue;
    else if (before?.type === 'heading_open') add('heading', token.content, Number(before.tag.slice(1)));
    else if (before?.type === 'paragraph_open') {
      add(tokens[index - 2]?.type === 'list_item_open' ? 'item' : 'paragraph', token.content);
    } else {
      const row = blocks.at(-1);
      if (row) row.text += row.text === '' ? token.content : ` | ${token.content}`;
    }
  }
  return blocks;
}

/** A block's lines, each with its number. */
export function linesOf(block: Block): { text: string; line: number }[] {
  return block.text.split('\n').map((text, offset) => ({ text: text.trim(), line: block.line + offset }));
}
