import type { FileContent } from '../model/change.js';
import type { CitedLine } from '../model/review-history.js';
import { shortened, squeezed } from '../text/phrases.js';
import type { QuotedLine } from './answer.js';
import type { Checked } from './conversation.js';
import { textLines } from './file-view.js';
import { tidyPath } from './tools.js';

/** Nearest first. Models miscount by a line or two; the quote is what shows that they read it. */
const DRIFTS = [0, -1, 1, -2, 2];
/** A shorter piece of a line could be guessed. */
const SHORTEST_QUOTE = 8;

// A checked answer is stored in a review comment, where room is short.
export const MAX_SENTENCE = 400;
export const MAX_PLACES = 3;

export interface CitationContext {
  files: ReadonlyMap<string, FileContent>;
  opened: ReadonlySet<string>;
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
function citationChecker({ files, opened }: CitationContext): (citation: QuotedLine) => CitedLine | string {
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

export interface CrossCheck extends Checked {
  /** The places of those citations that hold. None may be in a file that is `barred`, which is the author's word. */
  places(what: string, citations: readonly QuotedLine[], barred: readonly string[]): CitedLine[];
}

/** Holds the citations of one answer against the files, and collects what is wrong with them. */
export function crossCheck(context: CitationContext): CrossCheck {
  const check = citationChecker(context);
  const { objections, rejected }: Checked = { objections: [], rejected: [] };
  function places(what: string, citations: readonly QuotedLine[], barred: readonly string[]): CitedLine[] {
    if (citations.length === 0) objections.push(`${what} has no citation.`);
    return citations.flatMap((citation) => {
      const checked = barred.includes(tidyPath(citation.file))
        ? 'that file is no evidence of the work'
        : check(citation);
      if (typeof checked !== 'string') return [checked];
      const rejection = `${what} cites ${shortened(citation.file, 200)}:${citation.line}, but ${checked}.`;
      objections.push(rejection);
      rejected.push(rejection);
      return [];
    });
  }
  return { objections, rejected, places };
}
