import { existsSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { differingPaths } from '../../change/diff.js';
import { runGit } from '../../change/git.js';
import { mergeBase, openRepository } from '../../change/repository.js';
import { submodulesOf } from '../../change/working-tree.js';
import { CannotRunError } from '../../text/errors.js';
import { checkoutOf } from '../transcript/places.js';
import { locate, type Position } from './position.js';

/** Each costs a look at all its files. */
const MAX_PLACES = 10;

/** A worktree or clone other than the agent's, or a branch that no worktree has checked out. */
export interface WorkLocation {
  /** Null for a branch alone. */
  folder: string | null;
  branch: string | null;
  isClone?: boolean;
  /** Null if it cannot be read, which is no fault of the agent's report. */
  locate(): Promise<Position | null>;
}

function unlessUnreadable(error: unknown): null {
  if (error instanceof CannotRunError) return null;
  throw error;
}

async function otherWorktrees(own: Position): Promise<WorkLocation[]> {
  const listing = await runGit(own.repository.git, ['worktree', 'list', '--porcelain']);
  return listing.split('\n\n').flatMap((entry): WorkLocation[] => {
    const path = /^worktree (.+)/.exec(entry)?.[1];
    const folder = resolve(path ?? own.root);
    if (folder === own.root || /^(?:bare$|prunable)/m.test(entry) || !existsSync(folder)) return [];
    const branch = /^branch refs\/heads\/(.+)/m.exec(entry)?.[1] ?? null;
    const open = async (): Promise<Position> => locate(await openRepository(folder), { base: own.baseName });
    return [{ folder, branch, locate: () => open().catch(unlessUnreadable) }];
  });
}

/** The checkouts that hold any of the `files`, but for the agent's own, its submodules and its worktrees. */
async function otherClones(
  own: Position,
  files: readonly string[],
  worktrees: readonly WorkLocation[],
): Promise<WorkLocation[]> {
  const folders = new Set([...new Set(files)].flatMap((file) => checkoutOf(file) ?? []));
  const isOther = (folder: string): boolean =>
    !`${own.root}${sep}`.startsWith(folder + sep) && !worktrees.some((worktree) => worktree.folder === folder);
  const others = [...folders].filter(isOther);
  const submodules =
    others.length > 0 ? (await submodulesOf(own.repository.git)).map((path) => resolve(own.root, path)) : [];
  return others
    .filter((folder) => !submodules.includes(folder))
    .map((folder) => {
      const open = async (): Promise<Position> => locate(await openRepository(folder), {});
      return { folder, branch: null, isClone: true, locate: () => open().catch(unlessUnreadable) };
    });
}

async function atBranch(own: Position, ref: string, commit: string): Promise<Position | null> {
  const { git } = own.repository;
  const base = await mergeBase(git, own.baseTip, commit);
  if (base === null) return null;
  const [changed, unmerged] = await Promise.all([
    differingPaths(git, [base, commit]),
    differingPaths(git, [own.baseTip, commit]),
  ]);
  // Once it is merged, if only as a squash, its work is the base branch's.
  if (![...changed].some((path) => unmerged.has(path))) return null;
  return { ...own, tree: commit, headCommit: commit, checkedOut: commit, branch: ref, base, onBase: null };
}

/** The other places where work may have been done since `time`, the likeliest first. `touched` leads to clones. */
export async function otherPlaces(
  own: Position,
  time: number,
  touched: readonly string[],
  isNamed: (place: WorkLocation) => boolean,
): Promise<WorkLocation[]> {
  const format = '--format=%(objectname) %(committerdate:unix) %(refname:lstrip=2)';
  const [worktrees, listing] = await Promise.all([
    otherWorktrees(own),
    runGit(own.repository.git, ['for-each-ref', '--sort=-committerdate', format, 'refs/heads']),
  ]);
  const recent = listing
    .split('\n')
    .map((line) => line.split(' '))
    .filter(([, seconds]) => (Number(seconds) + 1) * 1000 > time);
  const left = recent.flatMap(([commit = '', , branch = '']): WorkLocation[] => {
    const ref = `refs/heads/${branch}`;
    if (ref === own.branch || worktrees.some((worktree) => worktree.branch === branch)) return [];
    return [{ folder: null, branch, locate: () => atBranch(own, ref, commit) }];
  });
  const all = [...(await otherClones(own, touched, worktrees)), ...worktrees, ...left];
  const isRecent = ({ branch }: WorkLocation): boolean => recent.some(([, , name]) => name === branch);
  return [...new Set([...all.filter(isNamed), ...all.filter(isRecent), ...all])].slice(0, MAX_PLACES);
}
