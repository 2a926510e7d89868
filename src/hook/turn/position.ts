import type { Refs } from '../../change/comparison.js';
import { type Git, runGit, tryGit } from '../../change/git.js';
import { defaultBranch, mergeBase, type Repository, resolveCommits } from '../../change/repository.js';
import { recordWorkingTree } from '../../change/working-tree.js';
import { CannotRunError } from '../../text/errors.js';
import { code } from '../../text/phrases.js';
import type { Beginning } from '../state/session.js';

/** Where an agent's work stands now. */
export interface Position {
  repository: Repository;
  root: string;
  /** What is checked: the working tree's content, or the commit that `--head` names. */
  tree: string;
  headCommit: string | null;
  /** Null before the first commit. */
  checkedOut: string | null;
  /** A full ref name, or `HEAD` if no branch is checked out. */
  branch: string;
  /** The base branch, as it was named or found. */
  baseName: string;
  /** Before the first commit, this and `base` are the empty tree. */
  baseTip: string;
  /** The merge base. */
  base: string;
  /** The agent works on the base branch, so its commits move `baseTip`: at once if `local`, else when it pushes. */
  onBase: 'local' | 'remote' | null;
}

function relationOf(branch: string, baseName: string): Position['onBase'] {
  const name = branch.replace(/^refs\/heads\//, '');
  if ([branch, name, 'HEAD'].includes(baseName)) return 'local';
  return baseName.replace(/^(refs\/remotes\/)?[^/]+\//, '') === name ? 'remote' : null;
}

export async function emptyTree(git: Git): Promise<string> {
  return (await runGit(git, ['mktree'], '')).trim();
}

/** Only the position's own `repository` can read its tree. */
export async function locate(given: Repository, refs: Refs): Promise<Position> {
  const { root } = given;
  if (root === null) throw new CannotRunError('A bare repository has no working tree for an agent to work in.');
  const [{ repository, tree }, named, symbolic] = await Promise.all([
    recordWorkingTree(given),
    refs.base ?? defaultBranch(given.git),
    tryGit(given.git, ['symbolic-ref', '--quiet', 'HEAD']),
  ]);
  const { git } = repository;
  const branch = symbolic.stdout.trim() || 'HEAD';
  // Without a default branch, as in a new repository whose only branch is `trunk`, the agent's own will do.
  const baseName = named ?? branch;
  const [tip, head, checkedOut = null] = await resolveCommits(git, [baseName, refs.head ?? 'HEAD', 'HEAD']);
  const missing = (!tip && refs.base) || (!head && refs.head);
  if (missing)
    throw new CannotRunError(`${code(missing)} is not a commit in this repository. Fetch it, or name another.`);
  const shared = tip && head ? await mergeBase(git, tip, head) : null;
  // A shallow clone may lack the merge base, which leaves the agent's own commits to go by.
  const base = shared ?? head ?? (await emptyTree(git));
  const headCommit = refs.head === undefined ? null : (head ?? null);
  const onBase = shared === null ? 'local' : relationOf(branch, baseName);
  return {
    repository,
    root,
    tree: headCommit ?? tree,
    headCommit,
    checkedOut,
    branch,
    baseName,
    baseTip: tip ?? base,
    base,
    onBase,
  };
}

export function beginningAt({ checkedOut, baseTip, tree }: Position): Beginning {
  return { commit: checkedOut, baseTip, tree, at: Date.now() };
}
