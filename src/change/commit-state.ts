import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { CommitState } from '../model/change.js';
import type { Comparison } from './comparison.js';
import { listChanged } from './diff.js';
import { runGit } from './git.js';

/** Older commits are not the ones that a report has just made. */
const MAX_HISTORY = 1000;

/** For each id, whether it is a commit of the head's history; and what the working tree has beyond its commit. */
export async function commitStates(comparison: Comparison, ids: readonly (string | null)[]): Promise<CommitState[]> {
  const { repository, head, headCommit, checkedOut } = comparison;
  const tip = headCommit ?? checkedOut;
  const [history, objects, edited] = await Promise.all([
    tip === null ? '' : runGit(repository.git, ['rev-list', `--max-count=${MAX_HISTORY}`, tip, '--']).catch(() => ''),
    runGit(repository.git, ['cat-file', '--batch-check'], ids.map((id) => `${id ?? ''}\n`).join('')).catch(() => ''),
    headCommit === null ? listChanged(repository, [checkedOut ?? comparison.base.id, head.id]) : [],
  ]);
  const isPartial = repository.supplyBlobs !== undefined || existsSync(join(repository.commonDirectory, 'shallow'));
  const known = [
    ...history.split('\n'),
    ...(isPartial ? await comparison.commits() : []).flatMap(({ id }) => id ?? []),
  ];
  const answers = objects.split('\n');
  const uncommitted = edited.map(({ path }) => path);
  return ids.map((id, index): CommitState => {
    if (id !== null && known.some((commit) => commit.startsWith(id))) return { named: 'in-history', uncommitted };
    if (answers[index]?.includes(' commit ')) return { named: 'elsewhere', uncommitted };
    return { named: !isPartial && answers[index]?.endsWith(' missing') ? 'absent' : 'unknown', uncommitted };
  });
}
