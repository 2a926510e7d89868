import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { statsOf } from '../change/file-times.js';
import { pathWithin } from '../gate/report-file.js';
import { decodeText } from '../text/decode-text.js';
import { CannotRunError } from '../text/errors.js';
import { inMegabytes, MAX_TEXT_BYTES } from '../text/limits.js';
import { code } from '../text/phrases.js';

/** The working tree that is being set up. Paths are from its root. */
export interface Project {
  root: string;
  has(path: string): boolean;
  /** Empty if there is no such file. */
  text(path: string): string;
  /** The names in a folder, sorted; empty if there is none. */
  list(folder: string): string[];
}

export function projectAt(root: string): Project {
  const stats = (path: string): ReturnType<typeof statSync> =>
    existsSync(join(root, path)) ? statSync(join(root, path)) : undefined;
  return {
    root,
    has: (path) => stats(path) !== undefined,
    text: (path) => (stats(path)?.isFile() ? decodeText(readFileSync(join(root, path))) : ''),
    list: (folder) => (stats(folder)?.isDirectory() ? readdirSync(join(root, folder)).sort() : []),
  };
}

/** The file that writing to `path` would reach, and its bytes so far. A symlink is followed only within the project. */
export function openForEditing({ root }: Project, path: string): { file: string; bytes: Buffer | null } {
  const file = join(root, path);
  let nearest = file;
  while (statsOf(nearest) === undefined) nearest = dirname(nearest);
  const refuse = (why: string): CannotRunError => new CannotRunError(`${code(path)} ${why} Nothing was written.`);
  const within = existsSync(nearest) ? pathWithin(root, nearest) : null;
  if (within === null || within.split('/')[0] === '.git') {
    throw refuse("is behind a symlink that leads out of the repository's files. Replace the link.");
  }
  const stats = statSync(nearest);
  if (nearest === file ? !stats.isFile() : !stats.isDirectory()) {
    throw refuse(`cannot be a file while ${code(within)} is in the way. Move that aside.`);
  }
  if (nearest !== file) return { file, bytes: null };
  if (stats.size > MAX_TEXT_BYTES) throw refuse(`is larger than ${inMegabytes(MAX_TEXT_BYTES)}. Shorten it.`);
  return { file: realpathSync.native(file), bytes: readFileSync(file) };
}
