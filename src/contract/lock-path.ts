import { join } from 'node:path';
import type { Repository } from '../change/repository.js';

/** In the directory that all worktrees share, since an agent often gets a worktree of its own. */
export function lockPath({ commonDirectory }: Repository): string {
  return join(commonDirectory, 'claimcheck', 'contract-locks.json');
}
