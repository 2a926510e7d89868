import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';

/** Agents write paths as they were given, and git resolves their links. The file itself may be gone. */
export function realPath(file: string): string {
  if (existsSync(file)) return realpathSync.native(file);
  return dirname(file) === file ? file : join(realPath(dirname(file)), basename(file));
}

/** The root of the worktree or clone that holds the file or folder. */
export function checkoutOf(file: string): string | null {
  for (let folder = realPath(file); ; folder = dirname(folder)) {
    if (existsSync(join(folder, '.git'))) return folder;
    if (dirname(folder) === folder) return null;
  }
}

/** The path from `root` with forward slashes, or null if it lies outside, or in another checkout within it. */
export function pathIn(root: string, file: string): string | null {
  return checkoutOf(file) === root ? relative(root, realPath(file)).split(sep).join('/') : null;
}
