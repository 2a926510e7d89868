import { type GitHub, type Setup, startGitHub } from '../support/github/index.js';

export const TRUE_REPORT = 'Updated `notes/a.md`.';
export const FALSE_REPORT = 'Updated `notes/a.md`. Fixed `notes/b.md`.';

/** What a fork's run may do. */
export const READ_ONLY = { contents: 'read', 'pull-requests': 'read', checks: 'read', actions: 'read' } as const;

/** A labelled pull request that changes one of three notes. */
export function openPull(body: string | null, setup: Setup = {}): Promise<GitHub> {
  return startGitHub({
    ...setup,
    base: { 'notes/a.md': 'one\n', 'notes/b.md': 'two\n', 'notes/c.md': 'three\n', ...setup.base },
    head: { 'notes/a.md': 'one\nmore\n', ...setup.head },
    pull: { body, ...setup.pull },
  });
}

/** Commits on the base branch, as when another pull request is merged. */
export function advanceBase({ repository, pull }: GitHub, files: Record<string, string | null>): void {
  repository.git('checkout', '--quiet', pull.baseBranch);
  repository.commit(files);
  repository.git('checkout', '--quiet', pull.branch);
}

export function headOf({ repository, pull }: GitHub): string {
  return repository.git('rev-parse', pull.branch);
}

/** The requests that changed something, or tried to. */
export function writes({ calls }: GitHub): string[] {
  return calls.map(({ line }) => line).filter((line) => !/^GET |graphql/.test(line));
}

/** What a person sees of the only review. */
export function reviewText({ reviews }: GitHub): string {
  if (reviews.length !== 1) throw new Error(`There are ${reviews.length} reviews.`);
  return (reviews[0]?.body ?? '').replace(/<!--.*?-->/g, '').trim();
}

export function conclusions({ checkRuns }: GitHub): (string | null)[] {
  return checkRuns.map(({ conclusion }) => conclusion);
}
