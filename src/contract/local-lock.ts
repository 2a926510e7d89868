import { rmSync } from 'node:fs';
import { z } from 'zod';
import type { Repository } from '../change/repository.js';
import { readState, writeState } from '../state/state-file.js';
import { lockPath } from './lock-path.js';

const lockSchema = z.object({
  path: z.string(),
  hash: z.string(),
  /** Kept so that the work is still judged by the locked criteria after the file is edited. */
  text: z.string(),
  /** The work branch that it was made on. Null if it was made on the default branch, and so binds every branch. */
  branch: z.string().nullable(),
});
const locksSchema = z.object({ version: z.literal(1), locks: z.array(lockSchema) });

export type LocalLock = z.infer<typeof lockSchema>;

export function readLocks(repository: Repository): LocalLock[] {
  return readState(lockPath(repository), locksSchema)?.locks ?? [];
}

export function writeLocks(repository: Repository, locks: LocalLock[]): void {
  const stored: z.infer<typeof locksSchema> = { version: 1, locks };
  // Without the file, a run that has no contract loads none of this.
  if (locks.length === 0) rmSync(lockPath(repository), { force: true });
  else writeState(lockPath(repository), stored);
}

/** The locks that bind a branch, its own first. */
export function locksOf(locks: readonly LocalLock[], branch: string | null): LocalLock[] {
  const own = branch === null ? [] : locks.filter((lock) => lock.branch === branch);
  return [...own, ...locks.filter((lock) => lock.branch === null)];
}
