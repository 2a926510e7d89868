import { type Git, tryGit } from './git.js';

const MAX_ENTRIES = 500;

/** Moves of a branch that bring in what was there before, or someone else's work. */
const STARTING_POINT =
  /^(commit \(initial\)|clone|branch|checkout|reset|fetch|initial pull)\b|^pull\b.*: Fast-forward$/;

export interface BranchMove {
  commit: string;
  at: number;
  action: string;
}

/** Where a branch has stood in this clone, the latest first. Empty if git keeps no log of it. */
export async function branchMoves(git: Git, ref: string): Promise<BranchMove[]> {
  const options = ['--walk-reflogs', '--no-show-signature', '--date=unix', '--format=%H %gd %gs', `-${MAX_ENTRIES}`];
  const { stdout } = await tryGit(git, ['log', ...options, ref, '--']);
  return stdout.split('\n').flatMap((line) => {
    const [, commit, seconds, action = ''] = /^([0-9a-f]+) \S*@\{(\d+)\} (.*)$/.exec(line) ?? [];
    return commit === undefined ? [] : [{ commit, at: Number(seconds) * 1000, action }];
  });
}

/** The log counts whole seconds, so a move may have been made up to a second after its time. */
export function isSince({ at }: BranchMove, time: number): boolean {
  return at + 1000 > time;
}

/** Where the branch stood before the commits that were made on it here since `time`. */
export function beforeCommitsSince(moves: readonly BranchMove[], time: number): string | null {
  const isEarlier = (move: BranchMove): boolean => !isSince(move, time) || STARTING_POINT.test(move.action);
  return (moves.find(isEarlier) ?? moves.at(-1))?.commit ?? null;
}
