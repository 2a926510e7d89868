import { cachedBy } from '../../../text/cached-by.js';
import { CannotRunError } from '../../../text/errors.js';
import { globSegments, matchesGlob } from '../../../text/glob.js';
import { groupedBy } from '../../../text/grouped-by.js';
import { once } from '../../../text/once.js';
import { folded, folderOf, nameOf, withoutExtension } from '../../../text/paths.js';

/** Look-ups that ignore letter case and accent encoding. Each table is built on its first use. */
export interface PathIndex {
  has(path: string): boolean;
  endingIn(suffix: string): readonly string[];
  /** As `endingIn`, for a path written without its extension. */
  stemsEndingIn(suffix: string): readonly string[];
  foldersEndingIn(suffix: string): readonly string[];
  /** At any depth. The folder is spelled as in the paths. */
  below(folder: string): readonly string[];
  /** The glob may start in any folder. */
  matching(glob: string): readonly string[];
}

interface Suffix {
  paths: string[];
  /** What is left of each path in front of this suffix. */
  rests: string[];
  longer?: Map<string, Suffix>;
}

function longerSuffixes({ paths, rests }: Suffix): Map<string, Suffix> {
  const longer = new Map<string, Suffix>();
  rests.forEach((rest, index) => {
    if (rest === '') return;
    const name = nameOf(rest);
    const suffix = longer.get(name) ?? { paths: [], rests: [] };
    longer.set(name, suffix);
    suffix.paths.push(paths[index] ?? '');
    suffix.rests.push(folderOf(rest));
  });
  return longer;
}

/** A tree of path endings that grows only where it is asked, so a thousand `index.ts` cost no more than one. */
function suffixFinder(paths: readonly string[], keyOf: (path: string) => string): (suffix: string) => string[] {
  const root: Suffix = { paths: [...paths], rests: paths.map(keyOf) };
  return (suffix) => {
    let found: Suffix | undefined = root;
    for (const segment of folded(suffix).split('/').reverse()) {
      found.longer ??= longerSuffixes(found);
      found = found.longer.get(segment);
      if (found === undefined) return [];
    }
    return found.paths;
  };
}

function* foldersAbove(path: string): Iterable<string> {
  for (let folder = folderOf(path); folder !== ''; folder = folderOf(folder)) yield folder;
}

/** For a few globs, going through all paths is cheaper than indexing them. */
const GLOBS_WITHOUT_INDEX = 20;
const MAX_GLOB_TRIALS = 10_000_000;

function trigramsOf(text: string): Set<string> {
  const trigrams = new Set<string>();
  for (let at = 0; at + 3 <= text.length; at += 1) trigrams.add(text.slice(at, at + 3));
  return trigrams;
}

function globFinder(paths: readonly string[]): (glob: string) => string[] {
  const entries = paths.map((path) => ({ path, text: folded(path), segments: folded(path).split('/') }));
  const byTrigram = once(() => groupedBy(entries, ({ text }) => trigramsOf(text)));
  let [globs, trials] = [0, 0];
  return (glob) => {
    const parts = ['**', ...globSegments(folded(glob))];
    const literals = parts.flatMap((part) => part.split(/[*?]/)).filter((literal) => literal !== '');
    globs += 1;
    const trigrams = globs > GLOBS_WITHOUT_INDEX ? literals.flatMap((literal) => [...trigramsOf(literal)]) : [];
    const groups = trigrams.map((trigram) => byTrigram().get(trigram) ?? []);
    const fewest = groups.reduce((best, group) => (group.length < best.length ? group : best), entries);
    trials += fewest.length;
    if (trials > MAX_GLOB_TRIALS) {
      throw new CannotRunError('The report holds more globs than can be matched in time. Name folders or files.');
    }
    return fewest
      .filter(({ text, segments }) => literals.every((one) => text.includes(one)) && matchesGlob(parts, segments))
      .map(({ path }) => path);
  };
}

export const pathIndex: (paths: readonly string[]) => PathIndex = cachedBy((paths: readonly string[]): PathIndex => {
  const all = once(() => new Set(paths));
  const byFolder = once(() => groupedBy(paths, foldersAbove));
  const files = once(() => suffixFinder(paths, folded));
  const stems = once(() => suffixFinder(paths, (path) => folded(withoutExtension(path))));
  const folders = once(() => suffixFinder([...byFolder().keys()], folded));
  const globs = once(() => globFinder(paths));
  return {
    has: (path) => all().has(path),
    endingIn: (suffix) => files()(suffix),
    stemsEndingIn: (suffix) => stems()(suffix),
    foldersEndingIn: (suffix) => folders()(suffix),
    below: (folder) => byFolder().get(folder) ?? [],
    matching: (glob) => globs()(glob),
  };
});
