import type { Change, ChangedFile } from '../../model/change.js';
import type { Evidence } from '../../model/result.js';
import { cachedBy } from '../../text/cached-by.js';

const filesByPath = cachedBy(
  ({ files }: Change): Map<string, ChangedFile> =>
    new Map([
      ...files.flatMap((file) => (file.oldPath === null ? [] : [[file.oldPath, file] as const])),
      ...files.map((file) => [file.path, file] as const),
    ]),
);

/** By its path, or by the old path of a rename. */
export function changedFileAt(change: Change, path: string): ChangedFile | undefined {
  return filesByPath(change).get(path);
}

/** The first changed line of a file. */
export function evidenceOf({ path, status, hunks: [hunk] }: ChangedFile): Evidence {
  if (status === 'deleted') return { path, line: null, at: 'base' };
  return { path, line: hunk ? Math.max(hunk.headLine, 1) : null };
}
