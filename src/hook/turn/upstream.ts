// After a pull, the base branch holds other people's work, and perhaps the agent's own under new commits.

import { differingPaths } from '../../change/diff.js';
import { overlaid } from '../../change/overlay.js';
import { branchMoves, isSince } from '../../change/reflog.js';
import { mergeBase } from '../../change/repository.js';
import type { Beginning } from '../state/session.js';
import type { Position } from './position.js';

const OWN_COMMIT = /^(?:commit(?: \((?:amend|initial|cherry-pick)\))?|cherry-pick|revert|am|rebase.* \(continue\)):/;

export interface Upstream {
  /** The merge base without the files that the agent committed, so that its work shows whoever merged it. */
  withoutOwnWork: string;
  /** A tree from before the pull, with what others have changed since. */
  withOthersWork(start: string): Promise<string>;
}

/** Null unless commits have come in from the base branch since the session began. */
export async function upstreamOf(position: Position, beginning: Beginning): Promise<Upstream | null> {
  const { repository, base, tree, onBase, headCommit } = position;
  const { git } = repository;
  if (headCommit !== null || beginning.at === undefined) return null;
  const all = await branchMoves(git, 'HEAD');
  const moves = all.filter((move) => isSince(move, beginning.at ?? 0));
  // On a base branch without a remote, a merge brings in the agent's own branch.
  const bringsIn = onBase === 'local' ? /^pull\b/ : /^(?:pull|merge|rebase|reset|checkout)\b/;
  if (!moves.some(({ action }) => bringsIn.test(action))) return null;
  const own = moves.filter(({ action }) => OWN_COMMIT.test(action));
  const first = own.at(-1);
  const origin = first ? all[all.indexOf(first) + 1]?.commit : beginning.commit;
  const fork = origin ? await mergeBase(git, origin, base) : null;
  if (!origin || fork === null || fork === base) return null;

  const [committed, cameIn, unmerged] = await Promise.all([
    differingPaths(git, ['--stdin', '--no-commit-id'], own.map(({ commit }) => `${commit}\n`).join('')),
    differingPaths(git, [fork, base]),
    differingPaths(git, [base, tree]),
  ]);
  return {
    withoutOwnWork: await overlaid(git, base, fork, (path) => committed.has(path)),
    withOthersWork: (start) =>
      overlaid(git, start, tree, (path) => cameIn.has(path) && !committed.has(path) && !unmerged.has(path)),
  };
}
