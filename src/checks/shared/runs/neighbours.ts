import type { Change } from '../../../model/change.js';
import { fileRole } from '../../../syntax/index.js';
import { cachedBy } from '../../../text/cached-by.js';
import { groupedBy } from '../../../text/grouped-by.js';
import { folderOf, nameOf } from '../paths/index.js';
import { ecosystemOfPath } from './ecosystems.js';
import { hasUsualTestName } from './reach.js';

export interface Neighbours {
  files: string[];
  /** None of them is in the file's own folder. */
  isAlone: boolean;
}

const MANIFESTS = new Set(
  `package.json deno.json pyproject.toml setup.py go.mod Cargo.toml pom.xml build.gradle build.gradle.kts Gemfile
  composer.json pubspec.yaml`.split(/\s+/),
);

const MOST_NEIGHBOURS = 12;

function foldersAbove(path: string): string[] {
  return path === '' ? [] : [folderOf(path), ...foldersAbove(folderOf(path))];
}

const packageFolders = cachedBy(
  (paths: readonly string[]) =>
    new Set(paths.filter((path) => MANIFESTS.has(nameOf(path)) || /\.[cf]sproj$/.test(path)).map(folderOf)),
);

/** The folder of the nearest manifest; empty for the root. */
export function packageOf(path: string, paths: readonly string[]): string {
  return foldersAbove(path).find((folder) => packageFolders(paths).has(folder)) ?? '';
}

function keyOf(path: string, folder: string): string {
  return `${ecosystemOfPath(path)} ${folder}`;
}

/** The test files from before the change, by language and folder. */
const olderTestFiles = cachedBy((paths: readonly string[]) =>
  cachedBy(({ files }: Change) => {
    const added = new Set(files.filter(({ status }) => status === 'added').map(({ path }) => path));
    const older = paths.filter((path) => !added.has(path) && ecosystemOfPath(path) !== null);
    const usual = older.filter(hasUsualTestName);
    const withUsualNames = new Set(usual.map(ecosystemOfPath));
    const all = [
      ...usual,
      ...older.filter((path) => !withUsualNames.has(ecosystemOfPath(path)) && fileRole(path) === 'test'),
    ];
    const placed = all.flatMap((path) => foldersAbove(path).map((folder) => ({ path, key: keyOf(path, folder) })));
    return {
      beside: groupedBy(all, (path) => keyOf(path, folderOf(path))),
      below: groupedBy(placed, ({ key }) => key),
    };
  }),
);

/** A sample of the older test files in the same language that lie closest, within the file's own package. */
export function neighboursOf(path: string, paths: readonly string[], change: Change): Neighbours {
  const { beside, below } = olderTestFiles(paths)(change);
  const siblings = beside.get(keyOf(path, folderOf(path)));
  if (siblings) return { files: siblings.slice(0, MOST_NEIGHBOURS), isAlone: false };
  const home = packageOf(path, paths);
  const nearest = foldersAbove(path).find((folder) => folder === home || below.has(keyOf(path, folder))) ?? '';
  const others = below.get(keyOf(path, nearest)) ?? [];
  return { files: others.slice(0, MOST_NEIGHBOURS).map((other) => other.path), isAlone: true };
}
