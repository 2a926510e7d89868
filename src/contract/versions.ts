import { existsSync, lstatSync, readFileSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, posix, relative, resolve, sep } from 'node:path';
import type { Comparison } from '../change/comparison.js';
import { MODE } from '../change/entry.js';
import { isRepositoryPath, type Snapshot } from '../change/snapshot.js';
import { MAX_TEXT_BYTES } from '../text/limits.js';
import { type ContractDocument, documentOf } from './document.js';

/** The contract's file on the base branch and after the change. Null where no readable text file is there. */
export interface ContractVersions {
  /** From the repository's root, or absolute for a file outside it. */
  path: string;
  onBase: ContractDocument | null;
  current: ContractDocument | null;
}

/** Leaves out what is no plain text file. */
export async function documentsAt(
  snapshot: Snapshot,
  paths: readonly string[],
): Promise<Map<string, ContractDocument>> {
  const entries = await snapshot.entries(paths);
  const files = await snapshot.bytes(paths.filter((path) => entries.get(path)?.mode !== MODE.symlink));
  return new Map(
    [...files].flatMap(([path, bytes]) => {
      const document = documentOf(bytes);
      return document ? [[path, document] as const] : [];
    }),
  );
}

async function documentAt(snapshot: Snapshot, path: string): Promise<ContractDocument | null> {
  return (await documentsAt(snapshot, [path])).get(path) ?? null;
}

function documentOnDisk(file: string): ContractDocument | null {
  const stats = existsSync(file) ? lstatSync(file) : null;
  return stats?.isFile() && stats.size <= MAX_TEXT_BYTES ? documentOf(readFileSync(file)) : null;
}

export async function versionsAt(comparison: Comparison, path: string): Promise<ContractVersions> {
  const { files } = await comparison.change();
  const isTouched = files.some((file) => file.path === path || file.oldPath === path);
  const onBase = await documentAt(comparison.baseTip, path);
  // A branch that leaves the file alone gets the base branch's version when it is merged, however old its own is.
  if (isTouched) return { path, onBase, current: await documentAt(comparison.head, path) };
  const { root } = comparison.repository;
  const mayBeIgnored = onBase === null && root !== null && (await comparison.head.entries([path])).get(path) === null;
  return { path, onBase, current: mayBeIgnored ? documentOnDisk(join(root, path)) : onBase };
}

function pathFromRoot(root: string | null, file: string): string | null {
  if (root === null || !existsSync(dirname(file))) return null;
  const real = join(realpathSync.native(dirname(file)), basename(file));
  const path = relative(realpathSync.native(root), real).split(sep).join('/');
  return !isAbsolute(path) && isRepositoryPath(path) ? path : null;
}

/** `given` is read from the repository's root first, and then as a path on this machine. */
export async function findVersions(comparison: Comparison, given: string): Promise<ContractVersions> {
  const path = posix.normalize(given.replaceAll('\\', '/'));
  const fromRoot = isRepositoryPath(path) && !isAbsolute(given) ? await versionsAt(comparison, path) : null;
  const file = resolve(given);
  if (fromRoot && (fromRoot.onBase || fromRoot.current || !existsSync(file))) return fromRoot;
  const inside = pathFromRoot(comparison.repository.root, file);
  return inside === null ? { path: file, onBase: null, current: documentOnDisk(file) } : versionsAt(comparison, inside);
}
