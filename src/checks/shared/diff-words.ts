import type { Change, ChangedFile, DiffLine } from '../../model/change.js';
import { cachedBy } from '../../text/cached-by.js';
import { remembered } from '../../text/remembered.js';
import { unicodePattern } from '../../text/unicode-pattern.js';

export interface Occurrence extends DiffLine {
  file: ChangedFile;
  side: 'added' | 'removed';
}

const WORD = unicodePattern(String.raw`[\p{L}\p{N}_$]+(?:-[\p{L}\p{N}_$]+){0,8}`, 'g');
const MAX_LINE_LENGTH = 20_000;

/** One key for `dry-run`, `dry_run` and `dryRun`, since a flag or a field is spelled in each way somewhere. */
export function wordKey(word: string): string {
  return word.replace(/[-_$]/g, '').toLowerCase();
}

/** The part of a qualified name or a route that code must spell out: `save` of `User.save`, `users` of `/users/:id`. */
export function ownName(name: string): string {
  const parts = name
    .split(/::|->|[.#/:]/)
    .filter(
      (part, index, all) => /^[@$-]*\w/.test(part) && !(name.includes(`/:${part}`) && index > 0 && all.length > 2),
    );
  return (parts.at(-1) ?? name).replace(/^[@-]+|[?!]$/g, '');
}

/** The keys of the words in a line. A hyphenated word counts whole and in its parts. */
export function wordKeys(text: string): Set<string> {
  const keys = new Set<string>();
  const start = text.slice(0, MAX_LINE_LENGTH);
  for (const word of start.match(WORD(start)) ?? []) {
    keys.add(wordKey(word));
    if (word.includes('-')) for (const part of word.split('-')) keys.add(wordKey(part));
  }
  return keys;
}

const index = cachedBy(({ files }: Change): Map<string, Occurrence[]> => {
  const occurrences = new Map<string, Occurrence[]>();
  for (const file of files) {
    for (const side of ['added', 'removed'] as const) {
      for (const line of file.hunks.flatMap((hunk) => hunk[side])) {
        const occurrence = { ...line, file, side };
        for (const key of wordKeys(line.text)) {
          const known = occurrences.get(key);
          if (known) known.push(occurrence);
          else occurrences.set(key, [occurrence]);
        }
      }
    }
  }
  return occurrences;
});

/** The changed lines that hold a word. */
export function linesWithWord(change: Change, word: string): readonly Occurrence[] {
  return index(change).get(wordKey(word)) ?? [];
}

const filesByWord = cachedBy((_: Change) => new Map<string, readonly ChangedFile[]>());

/** The files whose changed lines hold a word. */
export function filesWithWord(change: Change, word: string): readonly ChangedFile[] {
  return remembered(filesByWord(change), word, () => [...new Set(linesWithWord(change, word).map(({ file }) => file))]);
}

/** The changed lines that hold a text of whole words, such as a file's name. */
export function linesWithText(change: Change, text: string): Occurrence[] {
  const candidates = [...wordKeys(text)].map((key) => index(change).get(key) ?? []);
  const fewest = candidates.reduce((best, lines) => (lines.length < best.length ? lines : best), candidates[0] ?? []);
  const lower = text.toLowerCase();
  return fewest.filter((line) => line.text.toLowerCase().includes(lower));
}

const allWords = cachedBy((change: Change): string => [...index(change).keys()].join(' '));

/** Whether a changed line holds the word as a part of a longer one. */
export function isPartOfChangedWord(change: Change, word: string): boolean {
  return allWords(change).includes(wordKey(word));
}
