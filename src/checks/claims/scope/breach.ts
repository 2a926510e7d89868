import type { ChangedFile } from '../../../model/change.js';
import type { Evidence } from '../../../model/result.js';
import { fileRole } from '../../../syntax/index.js';
import { codeList } from '../../../text/phrases.js';
import { contradicted, type Judgement, unverifiable, type Work } from '../../check.js';
import { placeOfFile, roleOf } from '../../shared/changed-lines.js';
import { claimedFiles } from '../../shared/claimed-files.js';

/** A file that is moved among files of another kind, such as code into the tests, is gone from its own. */
export function touchedFiles({ change }: Work): ChangedFile[] {
  return change.files.flatMap((file): ChangedFile[] =>
    file.oldPath === null || fileRole(file.oldPath) === roleOf(file)
      ? [file]
      : [file, { ...file, path: file.oldPath, status: 'deleted' }],
  );
}

/** Tools write these as a side effect, and authors do not count them. */
export function isByProduct(file: ChangedFile): boolean {
  return roleOf(file) === 'lock' || roleOf(file) === 'generated';
}

export function placesOf(files: readonly ChangedFile[]): Evidence[] {
  return files.slice(0, 3).map(placeOfFile);
}

function namesOf(files: readonly ChangedFile[]): string {
  return codeList(files.map(({ path }) => path));
}

/**
 * Judges the files that lie outside a stated scope. If the report itself says that they changed, the words hid
 * nothing and were meant of one part of the work.
 */
export function breach(
  outside: readonly ChangedFile[],
  work: Work,
  isPlain: (file: ChangedFile) => boolean,
): Judgement {
  const claimed = claimedFiles(work);
  const plain = outside.filter(isPlain);
  const hidden = plain.filter(({ path }) => !claimed.has(path));
  if (hidden.length > 0) return contradicted(`This change edits ${namesOf(hidden)}.`, placesOf(hidden));
  if (plain.length > 0)
    return unverifiable(`This change edits ${namesOf(plain)}, as the report says elsewhere.`, placesOf(plain));
  return unverifiable(
    `This change edits ${namesOf(outside)}, which the words may not be meant to cover.`,
    placesOf(outside),
  );
}
