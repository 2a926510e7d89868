import type { Comparison } from './comparison.js';
import { type Git, tryGit } from './git.js';

async function firstLine(git: Git, args: readonly string[]): Promise<string | null> {
  return (await tryGit(git, args)).stdout.split('\n')[0] || null;
}

/** The full name of the branch that the head is on; null if it is on none. */
export function branchOf({ repository, headCommit, checkedOut }: Comparison): Promise<string | null> {
  return headCommit === null || headCommit === checkedOut
    ? firstLine(repository.git, ['symbolic-ref', '--quiet', 'HEAD'])
    : firstLine(repository.git, ['for-each-ref', '--format=%(refname)', `--points-at=${headCommit}`, 'refs/heads']);
}

/** A branch's name without `refs/heads/` or its remote. */
export function shortName(ref: string): string {
  return ref.replace(/^refs\/(?:heads|remotes\/[^/]+)\//, '');
}
