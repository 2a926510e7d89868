import type { SearchHit, SearchResult } from '../model/change.js';
import { decodeLines } from '../text/decode-text.js';
import { groupedBy } from '../text/grouped-by.js';
import { literalPattern } from '../text/literal-pattern.js';
import { type Git, type GitExit, gitFailure, streamGit } from './git.js';

const MAX_HITS_PER_TERM = 400;
const MAX_HITS_PER_FILE = 8;
const EXCERPT_RADIUS = 200;
// PCRE refuses a pattern that compiles to more than 64 KB.
const MAX_PATTERN_CHARACTERS = 8000;

function alternations(terms: readonly string[]): string[] {
  const patterns: string[] = [];
  for (const term of terms.map(literalPattern)) {
    const last = patterns.at(-1);
    if (last === undefined || last.length + term.length > MAX_PATTERN_CHARACTERS) patterns.push(term);
    else patterns[patterns.length - 1] = `${last}|${term}`;
  }
  return patterns;
}

/** Finds which terms a line holds in time that does not grow with their number, by indexing their first letters. */
function termFinder(terms: readonly string[]): (line: string) => Map<string, number> {
  const width = terms.reduce((least, term) => Math.min(least, term.length), 4);
  const byLower = groupedBy(terms, (term) => term.toLowerCase());
  const byStart = groupedBy(byLower.keys(), (lower) => lower.slice(0, width));
  const lengths = new Map([...byStart].map(([start, all]) => [start, new Set(all.map(({ length }) => length))]));
  return (line) => {
    const text = line.toLowerCase();
    const found = new Map<string, number>();
    for (let at = 0; at + width <= text.length; at += 1) {
      for (const length of lengths.get(text.slice(at, at + width)) ?? []) {
        for (const term of byLower.get(text.slice(at, at + length)) ?? []) if (!found.has(term)) found.set(term, at);
      }
    }
    return found;
  };
}

function lineSplitter(onLine: (line: string) => void): (chunk: Buffer) => void {
  let rest: Buffer[] = [];
  return (chunk) => {
    const end = chunk.lastIndexOf('\n');
    if (end >= 0) {
      for (const line of decodeLines(Buffer.concat([...rest, chunk.subarray(0, end)])).split('\n')) onLine(line);
      rest = [];
    }
    rest.push(chunk.subarray(end + 1));
  };
}

/** Looks for all terms in one pass over a tree, in any letter case. */
export async function searchTree(git: Git, tree: string, asked: readonly string[]): Promise<SearchResult> {
  const hits = new Map<string, SearchHit[]>(asked.map((term) => [term, []]));
  const overflowing = new Set<string>();
  const terms = [...hits.keys()].filter((term) => term !== '' && !/[\0\n]/.test(term) && term.length < 1000);
  if (terms.length === 0) return { hits, overflowing, unread: [] };

  const termsIn = termFinder(terms);
  const collect = (record: string): void => {
    const [name = '', line, text, binaryRest] = record.split('\0', 4);
    if (text === undefined || binaryRest !== undefined) return;
    const path = name.slice(tree.length + 1);
    for (const [term, at] of termsIn(text)) {
      const kept = hits.get(term) ?? [];
      if (kept.length >= MAX_HITS_PER_TERM || kept.at(-MAX_HITS_PER_FILE)?.path === path) {
        overflowing.add(term);
        continue;
      }
      const excerpt = text.slice(Math.max(0, at - EXCERPT_RADIUS), at + term.length + EXCERPT_RADIUS);
      kept.push({ path, line: Number(line), text: excerpt.replace(/\r$/, '') });
    }
  };
  // `--text`, because an attribute could otherwise hide a file from the search.
  const options = ['--text', '--no-textconv', '--no-color', '--no-column', '--no-recurse-submodules', '--full-name'];
  const grep = (syntax: string, patterns: readonly string[]): Promise<GitExit> =>
    streamGit(git, ['grep', ...options, '-z', '-n', '-i', syntax, '-f', '-', tree], {
      input: `${patterns.join('\n')}\n`,
      onData: lineSplitter(collect),
    });

  let exit = await grep('-P', alternations(terms));
  if (/Perl-compatible/.test(exit.stderr)) exit = await grep('-F', terms);
  if (exit.code > 1) throw gitFailure('grep', exit);
  const unread = [...exit.stderr.matchAll(/^error: '[0-9a-f]+:(.*)': unable to read/gm)].map(([, path = '']) => path);
  return { hits, overflowing, unread };
}
