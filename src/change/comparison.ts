import type { Change, Commit } from '../model/change.js';
import { CannotRunError } from '../text/errors.js';
import { once } from '../text/once.js';
import { code } from '../text/phrases.js';
import { blobReader } from './blobs.js';
import type { CommitHeader } from './commits.js';
import { blobIds, changedFile, diff } from './diff.js';
import { defaultBranch, mergeBase, type Range, type Repository, resolveCommits, resolveRange } from './repository.js';
import { type Snapshot, snapshotOf } from './snapshot.js';
import { recordWorkingTree } from './working-tree.js';

/** Up to this many changed files are read at once, by one process, while the report is being parsed. */
const MAX_READ_AHEAD = 50;

/** The two ends of a change, and the branch that it is bound for. */
export interface Comparison {
  repository: Repository;
  /** The tip of the base branch, which holds the settings. */
  baseTip: Snapshot;
  /** The merge base. */
  base: Snapshot;
  head: Snapshot;
  /** Null if the head is the working tree. */
  headCommit: string | null;
  /** The commit that the working tree has checked out, if any. */
  checkedOut: string | null;
  change(): Promise<Change>;
  commits(): Promise<Commit[]>;
}

export interface Endpoints extends Range {
  headCommit: string | null;
  /** The change's commits, where the clone is too shallow to list them. */
  commits?: readonly CommitHeader[] | undefined;
}

/** For ends that are already known as object ids, as in a shallow clone, where git cannot find the merge base. */
export function comparisonOf(repository: Repository, ends: Endpoints): Comparison {
  const readBlobs = blobReader(repository, [ends.base, ends.head, ends.baseTip]);
  const base = snapshotOf(repository, ends.base, readBlobs);
  const head = snapshotOf(repository, ends.head, readBlobs);
  const baseTip = ends.baseTip === ends.base ? base : snapshotOf(repository, ends.baseTip, readBlobs);
  const change = once(async (): Promise<Change> => {
    const files = await diff(repository, [base.id, head.id]);
    base.learn(files.flatMap(({ oldPath, before }) => (before ? [[oldPath, before] as const] : [])));
    head.learn(files.flatMap(({ path, after }) => (after ? [[path, after] as const] : [])));
    const texts = files.length > MAX_READ_AHEAD ? [] : files.filter(({ content }) => content === 'text');
    // A fault here is met again by whoever needs these files.
    readBlobs(texts.flatMap(blobIds)).catch(() => undefined);
    return { files: files.map(changedFile) };
  });
  const { headCommit, checkedOut } = ends;
  const commits = once(async (): Promise<Commit[]> => {
    const { readCommits } = await import('./commits.js');
    return readCommits(repository, {
      tip: headCommit ?? checkedOut,
      bases: [ends.base, ends.baseTip],
      workingTree: headCommit === null ? ends.head : null,
      headers: ends.commits,
    });
  });
  return { repository, baseTip, base, head, headCommit, checkedOut, change, commits };
}

export interface Refs {
  /** Defaults to the default branch. */
  base?: string | undefined;
  /** Defaults to the working tree. */
  head?: string | undefined;
}

async function resolveEnds(repository: Repository, refs: Refs): Promise<Range> {
  const { git, root } = repository;
  const baseName = refs.base ?? (await defaultBranch(git));
  if (baseName === null) {
    throw new CannotRunError('Found no default branch, `main` or `master` to compare with. Name one with --base.');
  }
  const headName = refs.head ?? 'HEAD';
  const range = await resolveRange(repository, baseName, headName);
  if (range !== null) return range;
  const [baseTip, head, checkedOut = null] = await resolveCommits(git, [baseName, headName, 'HEAD']);
  if (!baseTip || !head) {
    const [flag, name] = baseTip ? ['--head', headName] : ['--base', baseName];
    throw new CannotRunError(`${code(name)} is not a commit in this repository. Fetch it, or give another ${flag}.`);
  }
  const base = await mergeBase(git, baseTip, head);
  if (base === null) {
    throw new CannotRunError(
      `${code(baseName)} and ${code(headName)} have no common ancestor here. ` +
        'In a shallow clone run `git fetch --unshallow`; else give another --base.',
    );
  }
  return { baseTip, base, head, checkedOut: root === null ? null : checkedOut };
}

/** The change from the merge base of the two refs to the head. */
export async function compare(repository: Repository, refs: Refs): Promise<Comparison> {
  if (refs.head !== undefined) {
    const ends = await resolveEnds(repository, refs);
    return comparisonOf(repository, { ...ends, headCommit: ends.head });
  }
  if (repository.root === null) {
    throw new CannotRunError('A bare repository has no working tree. Name the commit to check with --head.');
  }
  const [ends, recorded] = await Promise.all([resolveEnds(repository, refs), recordWorkingTree(repository)]);
  return comparisonOf(recorded.repository, { ...ends, head: recorded.tree, headCommit: null });
}
