import type { Change, ChangedFile, DiffLine, Hunk } from '../../model/change.js';
import type { Evidence } from '../../model/result.js';
import { type FileRole, fileRole } from '../../syntax/index.js';
import { cachedBy } from '../../text/cached-by.js';
import { groupedBy } from '../../text/grouped-by.js';
import { once } from '../../text/once.js';
import { remembered } from '../../text/remembered.js';
import { nameTest, squashed, wordsOf } from './words.js';

const MAX_LINE_LENGTH = 1000;

/** For a few names, going through all lines is cheaper than indexing them. */
const NAMES_WITHOUT_INDEX = 30;
const COMMENT = /^\s*(\/\/|\/?\*|#(\s|$)|<!--)/;

export interface ChangedLine extends DiffLine {
  side: 'added' | 'removed';
  file: ChangedFile;
  role: FileRole;
  hunk: Hunk;
}

export const roleOf: (file: ChangedFile) => FileRole = cachedBy((file: ChangedFile) => fileRole(file.path));

/** With each run of letters too, so that `github` finds `GitHub`. */
function keysOf(text: string): Set<string> {
  const unsplit = text.toLowerCase().match(/\p{L}+/gu) ?? [];
  return new Set([...wordsOf(text), ...unsplit]);
}

function linesOf(file: ChangedFile): ChangedLine[] {
  const role = roleOf(file);
  return file.hunks.flatMap((hunk) =>
    (['added', 'removed'] as const).flatMap((side) =>
      hunk[side].map(({ line, text }) => ({ line, text: text.slice(0, MAX_LINE_LENGTH), side, file, role, hunk })),
    ),
  );
}

const indexOf = cachedBy(({ files }: Change) => {
  const lines = files.flatMap(linesOf);
  const byKey = once(() => groupedBy(lines, ({ text }) => keysOf(text)));
  return { lines, byKey, answers: new Map<string, ChangedLine[]>() };
});

function candidatesFor(name: string, change: Change): ChangedLine[] {
  const { lines, byKey, answers } = indexOf(change);
  const words = wordsOf(name);
  if (answers.size < NAMES_WITHOUT_INDEX) {
    const patterns = words.map((word) => new RegExp(word, 'i'));
    return lines.filter(({ text }) => patterns.every((pattern) => pattern.test(text)));
  }
  const withKey = (word: string): ChangedLine[] => byKey().get(word) ?? [];
  const [rarest = []] = words.map(withKey).sort((one, other) => one.length - other.length);
  return [...new Set([...rarest, ...withKey(squashed(name))])];
}

/** The added and removed lines that hold a name or a number, however it is spelled. */
export function linesNaming(name: string, change: Change): readonly ChangedLine[] {
  const holdsName = nameTest(name);
  return remembered(indexOf(change).answers, name, () =>
    candidatesFor(name, change).filter(({ text }) => holdsName(text)),
  );
}

/** Judged by its start alone. */
export function isComment(line: string): boolean {
  return COMMENT.test(line);
}

/** Neither documentation, a test nor a comment: a line that makes something so, and does not only say it. */
export function takesEffect({ role, text }: ChangedLine): boolean {
  return role !== 'docs' && role !== 'test' && !isComment(text);
}

export function placeOfLine({ file, line, side }: ChangedLine): Evidence {
  return side === 'added' ? { path: file.path, line } : { path: file.oldPath ?? file.path, line, at: 'base' };
}

/** Where a file's first edit is. */
export function placeOfFile({ path, status, hunks }: ChangedFile): Evidence {
  return status === 'deleted' ? { path, line: null, at: 'base' } : { path, line: hunks[0]?.headLine || null };
}
