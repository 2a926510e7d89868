import { lstatSync, readdirSync, type Stats } from 'node:fs';
import { dirname, join } from 'node:path';
import { extended, type Git, records, runGit } from './git.js';
import { overlaid } from './overlay.js';

/** Past this, git tells faster than Node which files have changed. */
const MAX_STAMPED_FILES = 10_000;

export function statsOf(file: string): Stats | undefined {
  try {
    return lstatSync(file, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** The file, or the folder and all that is in it, outside git's own folders. */
export function* walk(file: string): Generator<[file: string, stats: Stats]> {
  const stats = statsOf(file);
  if (stats === undefined) return;
  yield [file, stats];
  let names: string[] = [];
  try {
    if (stats.isDirectory()) names = readdirSync(file);
  } catch {
    // What we may not read, a command of ours may not read either.
  }
  for (const name of names) if (name !== '.git') yield* walk(join(file, name));
}

/** When a file, or any file of a submodule, was last written. For a deleted one, its nearest folder tells. */
export function writtenAt(file: string): number {
  let latest = 0;
  for (const [, { mtimeMs }] of walk(file)) latest = Math.max(latest, mtimeMs);
  for (let folder = file; latest === 0 && folder !== dirname(folder); folder = dirname(folder)) {
    latest = statsOf(dirname(folder))?.mtimeMs ?? 0;
  }
  return latest;
}

/** The working tree as it was at `time`, as far as its files' times show: `start`, with the edits older than that. */
export function treeAsOf(git: Git, start: string, workingTree: string, time: number): Promise<string> {
  return overlaid(git, start, workingTree, (path) => writtenAt(join(git.directory, path)) < time);
}

/** The ignored files and folders, without what is in those folders. */
export async function ignoredFiles(git: Git): Promise<string[]> {
  return records(await runGit(git, ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory']));
}

/** A text that changes whenever a file of the working tree does, for one git process per repository. Null if that cannot be had. */
export async function stampOf(git: Git): Promise<string | null> {
  const paths = records(await runGit(git, ['ls-files', '-z', '--cached', '--others', '--exclude-standard']));
  if (paths.length > MAX_STAMPED_FILES) return null;
  let stamp = '';
  for (const path of paths) {
    const stats = statsOf(`${git.directory}/${path}`);
    // The times of a submodule's folder do not show an edit in it.
    if (stats?.isDirectory() && statsOf(join(git.directory, path, '.git'))) {
      const inner = await stampOf(extended(git, { directory: join(git.directory, path) })).catch(() => null);
      if (inner === null) return null;
      stamp += inner;
    }
    stamp += `${path}\0${stats?.ino} ${stats?.size} ${stats?.mtimeMs} ${stats?.ctimeMs}\0`;
  }
  return stamp;
}
