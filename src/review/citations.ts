import type { FileContent } from '../model/change.js';
import type { CitedLine } from '../model/review-history.js';
import type { QuotedLine } from './answer.js';
import { textLines } from './file-view.js';
import { tidyPath } from './tools.js';

/** Nearest first. Models miscount by a line or two; the quote is what shows that they read it. */
const DRIFTS = [0, -1, 1, -2, 2];
/** A shorter piece of a line could be guessed. */
const SHORTEST_QUOTE = 8;

export interface CitationContext {
  files: ReadonlyMap<string, FileContent>;
  opened: ReadonlySet<string>;
}

export function squeezed(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

function startsAt(lines: readonly string[], line: number, quote: string): boolean {
  const own = squeezed(lines[line - 1] ?? '');
  const wanted = squeezed(quote);
  if (own === '' || wanted === '') return false;
  if (wanted.length < SHORTEST_QUOTE) return wanted === own;
  const at = squeezed(lines.slice(line - 1, line - 1 + quote.split('\n').length).join(' ')).indexOf(wanted);
  return at >= 0 && at < own.length;
}

/** Checks citations against the files. Gives the line that the quote really starts on, or what is wrong. */
export function citationChecker({ files, opened }: CitationContext): (citation: QuotedLine) => CitedLine | string {
  const split = new Map<string, string[]>();
  return ({ file, line, quote }) => {
    const path = tidyPath(file);
    const content = files.get(path);
    if (content?.state !== 'text') return 'there is no such text file';
    if (!opened.has(path)) return 'it is not among the files that you read';
    const lines = split.get(path) ?? textLines(content.text);
    split.set(path, lines);
    const drift = DRIFTS.find((by) => startsAt(lines, line + by, quote));
    if (drift !== undefined) return { path, line: line + drift };
    if (line < 1 || line > lines.length) return `the file has ${lines.length} lines`;
    return squeezed(quote).length < SHORTEST_QUOTE
      ? 'the quote is too short; give the whole line'
      : 'the quote is not on that line';
  };
}
