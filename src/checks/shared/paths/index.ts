import type { Change } from '../../../model/change.js';
import { cachedBy } from '../../../text/cached-by.js';

export { globFilter } from '../../../text/glob.js';
export { braceAlternatives, folded, folderOf, nameOf, tidied, withoutExtension } from '../../../text/paths.js';
export { findPaths, matchPaths, type PathMatch } from './match.js';
export { nearMiss } from './near-miss.js';
export { type Citation, type Opening, openCitation, openCitations } from './open-citation.js';

/** Every path that the change touches, with the old names of renamed files. */
export const changedPaths: (change: Change) => readonly string[] = cachedBy((change: Change): readonly string[] => [
  ...new Set(change.files.flatMap(({ path, oldPath }) => (oldPath === null ? [path] : [path, oldPath]))),
]);
