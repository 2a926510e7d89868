import { cachedBy } from '../../../text/cached-by.js';
import { globSegments, hasWildcard } from '../../../text/glob.js';
import { braceAlternatives, classAlternatives, tidied } from '../../../text/paths.js';
import { type PathIndex, pathIndex } from './path-index.js';

const MAX_WRITTEN_LENGTH = 1024;
const ABSOLUTE = /^([a-z]:|~)?\//i;

/** How a written path was understood, from the strictest reading to the loosest. */
export type PathTier = 'exact' | 'partial' | 'spelling' | 'folder' | 'stem' | 'absolute' | 'list' | 'glob';

export interface PathMatch {
  tier: PathTier;
  /** Never empty. Shared between callers. */
  paths: string[];
}

function found(tier: PathTier, paths: readonly string[]): PathMatch | null {
  return paths.length === 0 ? null : { tier, paths: [...new Set(paths)] };
}

function asFile(path: string, index: PathIndex): PathMatch | null {
  if (index.has(path)) return found('exact', [path]);
  const alike = index.endingIn(path);
  const partial = alike.filter((candidate) => candidate.endsWith(`/${path}`));
  const whole = alike.filter((candidate) => candidate.split('/').length === path.split('/').length);
  return found('partial', partial) ?? found('spelling', whole) ?? found('spelling', alike);
}

function asFolder(path: string, index: PathIndex): PathMatch | null {
  const folders = index.below(path).length > 0 ? [path] : index.foldersEndingIn(path);
  return found('folder', folders.flatMap(index.below));
}

/** An agent's own checkout may lie anywhere, so the longest ending that is a whole path counts. */
function asAbsolute(path: string, index: PathIndex): PathMatch | null {
  const endings = path.split('/').map((_, start, segments) => segments.slice(start).join('/'));
  return found('absolute', endings.filter(index.has).slice(0, 1));
}

function asGlob(path: string, index: PathIndex): PathMatch | null {
  if (!globSegments(path).some(hasWildcard)) return null;
  // Brackets are tried as written first, since routers put them in file names.
  const globs = [[path], [`${path}/**`], path.includes('[') ? classAlternatives(path) : []];
  return globs.reduce<PathMatch | null>((match, some) => match ?? found('glob', some.flatMap(index.matching)), null);
}

function asOnePath(written: string, index: PathIndex): PathMatch | null {
  const tidy = tidied(written);
  const path = tidy.replace(/^\//, '');
  if (path === '') return null;
  return (
    asFile(path, index) ??
    asFolder(path, index) ??
    (path.includes('/') ? found('stem', index.stemsEndingIn(path)) : null) ??
    (ABSOLUTE.test(tidy) ? asAbsolute(path, index) : null) ??
    asGlob(path, index)
  );
}

function asList(written: string, index: PathIndex): PathMatch | null {
  if (!written.includes('{')) return null;
  const members = braceAlternatives(written).flatMap((member) => asOnePath(member, index)?.paths ?? []);
  return found('list', members.sort());
}

const knownMatches = cachedBy((_: readonly string[]) => new Map<string, PathMatch | null>());

/** The paths that a written path stands for under the strictest reading that finds any, with that reading. */
export function findPaths(written: string, paths: readonly string[]): PathMatch | null {
  if (written.length > MAX_WRITTEN_LENGTH) return null;
  const known = knownMatches(paths);
  if (!known.has(written)) {
    const index = pathIndex(paths);
    known.set(
      written,
      index.has(written) ? found('exact', [written]) : (asOnePath(written, index) ?? asList(written, index)),
    );
  }
  return known.get(written) ?? null;
}

/** As `findPaths`, without the reading. Give the same array each time, since its index is kept. */
export function matchPaths(written: string, paths: readonly string[]): string[] {
  return findPaths(written, paths)?.paths ?? [];
}
