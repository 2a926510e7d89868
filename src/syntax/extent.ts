import { cachedBy } from '../text/cached-by.js';
import { isBlankAt } from './scan.js';
import { FILLER, MAX_LINE, type Source } from './source.js';
import { matchAt } from './tokens.js';

/** A statement or block. All are offsets; the ends are exclusive. */
export interface Extent {
  end: number;
  /** Null for a declaration without a body. */
  body: { start: number; end: number } | null;
}

/** How far a statement is followed outside brackets, so that no input takes more than linear time. */
const MAX_STEPS = 2000;
const MAX_CONTINUATIONS = 30;

const REST_OF_LITERAL = /[¤\n]*¤/y;
const UNFINISHED = /(?:[=.+|&?\\]|=>|->|\bwhere|\.(?:to|not_to|to_not))$/;
const CONTINUATION = /\s{0,200}(?:[{.?:=|&+]|->|(?:where|throws|extends|implements)\b)/y;
const CHAINED = /\s{0,200}&?\./y;

function goesOn({ bare, language }: Source, lineBreak: number, isInClause: boolean): boolean {
  if (bare[lineBreak + 1] === FILLER) return true;
  const tail = bare.slice(Math.max(0, lineBreak - 80), lineBreak).trimEnd();
  if (language.blocks === 'indent') return tail.endsWith('\\');
  if (tail.endsWith(',')) return isInClause || language.blocks === 'end';
  if (UNFINISHED.test(tail) && !/(?:\+\+|[\w>\]][?|])$/.test(tail)) return true;
  if (isInClause && !tail.endsWith('}') && /\bwhere\b/.test(tail)) return true;
  return matchAt(language.blocks === 'end' || tail.endsWith('}') ? CHAINED : CONTINUATION, bare, lineBreak) !== null;
}

/** From `from` to the end of its statement. The body is the last block in braces, or else what follows `=` or `=>`. */
export function statementAt(source: Source, from: number): Extent {
  const { bare } = source;
  let block: Extent['body'] = null;
  let assigned: number | null = null;
  let isInClause = false;
  let blocks = 0;
  let breaks = 0;
  let at = from;
  for (let steps = 0; at < bare.length && steps < MAX_STEPS; at += 1, steps += 1) {
    const character = bare[at] ?? '';
    if ('([{'.includes(character)) {
      const closer = source.closerOf(at);
      if (character === '{' && closer > at) {
        block = { start: at + 1, end: closer };
        blocks += 1;
      }
      at = closer;
    } else if (character === '=' && block === null) assigned = bare[at + 1] === '>' ? at + 2 : (assigned ?? at + 1);
    else if (character === 'w' && bare.startsWith('where', at)) isInClause = true;
    else if (';)]}'.includes(character)) break;
    else if (character === FILLER) at += (matchAt(REST_OF_LITERAL, bare, at)?.length ?? 1) - 1;
    else if (character === '\n') {
      breaks += 1;
      if (breaks > MAX_CONTINUATIONS || !goesOn(source, at, isInClause && block === null)) break;
    }
  }
  // In `= try { … } catch { … }` no one block is the body.
  return { end: at, body: assigned !== null && blocks !== 1 ? { start: assigned, end: at } : block };
}

/** The offset of the first character of a line that is not blank; its end if there is none. */
export function firstWordOf(source: Source, line: number): number {
  const end = source.endOf(line);
  let at = source.startOf(line);
  while (at < end && isBlankAt(source.bare, at)) at += 1;
  return at;
}

export function indentOf(source: Source, line: number): number {
  return firstWordOf(source, line) - source.startOf(line);
}

const CLAUSE = /(?:rescue|ensure|else|elsif|elseif|after|catch)\b/y;

/** For each line that opens an indented block, the block's last line and the line after it. */
const indentedBlocks = cachedBy((source: Source): Map<number, { last: number; next: number }> => {
  const blocks = new Map<number, { last: number; next: number }>();
  const open: { line: number; indent: number }[] = [];
  let last = 0;
  function closeDownTo(indent: number, next: number): void {
    while ((open.at(-1)?.indent ?? -1) >= indent) blocks.set(open.pop()?.line ?? 0, { last, next });
  }
  for (let line = 1; line <= source.lineCount; line += 1) {
    const word = firstWordOf(source, line);
    if (word === source.endOf(line)) continue;
    const isClause = source.language.blocks === 'end' && matchAt(CLAUSE, source.bare, word) !== null;
    if (!isClause && !`${FILLER})]}`.includes(source.bare[word] ?? '')) {
      const indent = word - source.startOf(line);
      closeDownTo(indent, line);
      open.push({ line, indent });
      if (source.language.blocks === 'indent') line = Math.max(line, source.lineAt(statementAt(source, word).end));
    }
    last = line;
  }
  closeDownTo(0, source.lineCount + 1);
  return blocks;
});

function colonAfter(source: Source, from: number, end: number): number | null {
  for (let at = from; at < end; at = source.closerOf(at) + 1) if (source.bare[at] === ':') return at;
  return null;
}

/** The definition or call whose first word is at `from`, with the block that it opens. */
export function blockAt(source: Source, from: number): Extent {
  const head = statementAt(source, from);
  const { blocks = 'braces' } = source.language;
  if (blocks === 'braces') return head;
  const line = source.lineAt(from);
  const { last, next } = indentedBlocks(source).get(line) ?? { last: line, next: line + 1 };
  const end = Math.max(head.end, source.endOf(last));
  if (blocks === 'indent') {
    const colon = colonAfter(source, from, head.end);
    return { end, body: colon === null ? null : { start: colon + 1, end } };
  }
  const inline = /\bend\s*$/.exec(source.bare.slice(from, Math.min(source.endOf(line), from + MAX_LINE)));
  if (inline) return { end, body: { start: Math.min(head.end + 1, from + inline.index), end: from + inline.index } };
  const closer = firstWordOf(source, next);
  const isClosed = matchAt(/end\b/y, source.bare, closer) !== null && indentOf(source, next) === indentOf(source, line);
  return isClosed ? { end: source.endOf(next), body: { start: head.end, end } } : { end, body: head.body };
}
