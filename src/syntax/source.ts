import { once } from '../text/once.js';
import type { ProgrammingLanguage } from './language.js';
import { languageOf } from './languages/index.js';
import type { Span } from './scan.js';

/** Stands for each character of a literal in the bare view. */
export const FILLER = '¤';

/** Patterns see no more of a line than this, which bounds their cost on minified code. */
export const MAX_LINE = 400;

/** A file in three views that share their offsets. Lines count from 1. */
export interface Source {
  language: ProgrammingLanguage;
  text: string;
  /** With comments blanked. */
  visible: string;
  /** Also with each literal reduced to `"¤¤¤`, so that whatever a pattern finds here is code. */
  bare: string;
  lineCount: number;
  lineAt(offset: number): number;
  startOf(line: number): number;
  /** The offset of the line's break. */
  endOf(line: number): number;
  /** The offset of the bracket that closes the one at `offset`; `offset` itself if none does. */
  closerOf(offset: number): number;
}

function filled(text: string, filler: string): string {
  return text.includes('\n') ? text.replace(/[^\n]+/g, (run) => filler.repeat(run.length)) : filler.repeat(text.length);
}

function views(text: string, spans: readonly Span[]): { visible: string; bare: string } {
  let visible = '';
  let bare = '';
  let at = 0;
  for (const { kind, start, end } of spans) {
    const code = text.slice(at, start);
    const covered = text.slice(start, end);
    const blanked = filled(covered, kind === 'comment' ? ' ' : FILLER);
    visible += code + (kind === 'comment' ? blanked : covered);
    bare += code + (kind === 'string' ? `"${blanked.slice(1)}` : blanked);
    at = end;
  }
  return { visible: visible + text.slice(at), bare: bare + text.slice(at) };
}

function lineStarts(text: string): number[] {
  const starts = [0];
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) starts.push(at + 1);
  return starts;
}

function bracketPairs(bare: string): Map<number, number> {
  const pairs = new Map<number, number>();
  // A stack for each kind, so that one stray bracket does not unsettle the others.
  const open: number[][] = [[], [], []];
  for (const { 0: bracket, index } of bare.matchAll(/[()[\]{}]/g)) {
    const kind = '([{)]}'.indexOf(bracket);
    if (kind < 3) open[kind]?.push(index);
    else pairs.set(open[kind - 3]?.pop() ?? -1, index);
  }
  return pairs;
}

function read(language: ProgrammingLanguage, text: string): Source {
  const { visible, bare } = views(text, language.lexicon(text));
  const starts = lineStarts(text);
  const pairs = once(() => bracketPairs(bare));
  function lineAt(offset: number): number {
    let [low, high] = [0, starts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return low + 1;
  }
  return {
    language,
    text,
    visible,
    bare,
    lineCount: starts.length,
    lineAt,
    startOf: (line) => starts[line - 1] ?? text.length,
    endOf: (line) => (starts[line] ?? text.length + 1) - 1,
    closerOf: (offset) => pairs().get(offset) ?? offset,
  };
}

/** Several checks ask about the same file in turn, at the base and at the head. */
const recent = new Map<string, Source>();
const MAX_RECENT = 64;

/** Null for a language that is not known. */
export function sourceOf(path: string, saved: string): Source | null {
  const text = saved.startsWith('\uFEFF') ? saved.slice(1) : saved;
  const language = languageOf(path, text);
  if (language === null) return null;
  const key = `${text.length} ${path}`;
  const kept = recent.get(key);
  if (kept?.text === text) return kept;
  if (recent.size >= MAX_RECENT) recent.clear();
  const source = read(language, text);
  recent.set(key, source);
  return source;
}

/** The text of the literal that opens at `offset`, without its quotes. */
export function literalAt({ bare, text }: Source, offset: number): string {
  const line = bare.slice(offset, offset + MAX_LINE).split('\n', 1)[0] ?? '';
  // Interpolated code interrupts the filler; the literal ends where punctuation follows it.
  const length = /^"(?:[^¤]*¤)+?(?=\s*(?:[,)]|do\b|\{\s*$|$)| [+{]| in \{)/.exec(line)?.[0].length ?? line.length;
  return text.slice(offset + 1, offset + length - 1).replace(/\\(['"`])/g, '$1');
}
