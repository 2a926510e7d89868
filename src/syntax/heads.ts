import { cachedBy } from '../text/cached-by.js';
import { afterBlanks } from './scan.js';
import { FILLER, MAX_LINE, type Source } from './source.js';
import { matchAt } from './tokens.js';

/** The start of a line or statement, with the annotations that lead up to it. */
export interface Head {
  line: number;
  /** The offset of its first annotation, or else of its first word. */
  start: number;
  /** The offset of its first word. */
  word: number;
  /** The bare line from there. */
  code: string;
}

function afterAnnotation({ bare, language, closerOf }: Source, at: number): number | null {
  const opening = language.annotation ? matchAt(language.annotation, bare, at) : null;
  if (opening === null) return null;
  return afterBlanks(bare, closerOf(at + opening.length - 1) + 1);
}

/** A line break, or within a line the place after a brace or semicolon where another statement starts. */
const BREAK = /\n|(?:[{;}]|<\?php) (?=[\w@#[])/g;

export const headsOf: (source: Source) => Head[] = cachedBy((source: Source) => {
  const { bare } = source;
  const heads: Head[] = [];
  for (let at = 0; at < bare.length; ) {
    const start = afterBlanks(bare, at);
    let word = start;
    for (let next = afterAnnotation(source, word); next !== null; next = afterAnnotation(source, word)) word = next;
    const line = source.lineAt(word);
    const code = bare.slice(word, Math.min(source.endOf(line), word + MAX_LINE));
    if (code !== '' && code[0] !== FILLER) heads.push({ line, start, word, code });
    BREAK.lastIndex = word;
    at = BREAK.test(bare) ? BREAK.lastIndex : bare.length;
  }
  return heads;
});
