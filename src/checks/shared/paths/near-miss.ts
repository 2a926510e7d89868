import { distance } from 'fastest-levenshtein';
import { folded, folderOf, nameOf, tidied, withoutExtension } from '../../../text/paths.js';
import { type PathIndex, pathIndex } from './path-index.js';

const MAX_NAME_LENGTH = 255;
/** A suggestion is a courtesy, so it gets a fixed amount of work however large the tree is. */
const MAX_CANDIDATES = 500;

function closest(path: string, candidates: readonly string[]): string | null {
  const ranked = candidates
    .slice(0, MAX_CANDIDATES)
    .map((candidate) => ({ candidate, steps: distance(path, candidate) }));
  return ranked.sort((one, other) => one.steps - other.steps)[0]?.candidate ?? null;
}

function mistyped(path: string, paths: readonly string[], index: PathIndex): string[] {
  const name = folded(nameOf(path));
  const allowed = withoutExtension(name).length > 5 ? 2 : 1;
  if (withoutExtension(name).length < 3) return [];
  const [folder] = index.foldersEndingIn(folderOf(path));
  const neighbours = (folder === undefined ? paths : index.below(folder)).slice(0, MAX_CANDIDATES);
  return neighbours.filter((candidate) => distance(name, folded(nameOf(candidate))) <= allowed);
}

/** The path that may have been meant by one that matches nothing: in another folder, of another type, or mistyped. */
export function nearMiss(written: string, paths: readonly string[]): string | null {
  const path = tidied(written);
  if (path === '' || path.length > MAX_NAME_LENGTH) return null;
  const index = pathIndex(paths);
  return (
    closest(path, index.endingIn(nameOf(path))) ??
    closest(path, index.stemsEndingIn(withoutExtension(path))) ??
    closest(path, mistyped(path, paths, index))
  );
}
