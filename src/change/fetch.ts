import { copyFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CannotRunError } from '../text/errors.js';
import { once } from '../text/once.js';
import { code } from '../text/phrases.js';
import { absentBlobs } from './blobs.js';
import type { Checkout } from './checkout.js';
import type { CommitHeader } from './commits.js';
import { type Comparison, comparisonOf } from './comparison.js';
import { extended, type Git, gitIn, runGit } from './git.js';
import { fetchObjects, PlainServerError, type Remote } from './remote.js';
import { mergeBase, resolveCommits } from './repository.js';
import { makeScratch } from './scratch.js';

export interface BaseCommits {
  baseTip: string;
  /** The merge base. */
  base: string;
  /** The change's own commits, oldest first. Left out where the whole history is at hand. */
  commits?: readonly CommitHeader[];
}

export interface RemoteChange {
  remote: Remote;
  head: string;
  baseBranch: string;
  /** Null if they are not known. The whole history, without its files, is then fetched to find them. */
  baseCommits: BaseCommits | null;
  /** Lends the objects that it has. */
  checkout: Checkout | null;
}

interface Fetched extends BaseCommits {
  git: Git;
}

/** The last of these fetches takes all that is still absent, so no run makes more. */
const MAX_BLOB_FETCHES = 6;
const SHA256_LENGTH = 64;

function isShallow({ commonDirectory }: Checkout): boolean {
  return existsSync(join(commonDirectory, 'shallow'));
}

async function scratchRepository(head: string, lender: Checkout | null): Promise<Git> {
  const directory = makeScratch();
  const format = `--object-format=${head.length === SHA256_LENGTH ? 'sha256' : 'sha1'}`;
  await runGit(gitIn(directory), ['init', '--quiet', '--bare', '--template=', format]);
  if (lender !== null) {
    mkdirSync(join(directory, 'objects', 'info'), { recursive: true });
    writeFileSync(join(directory, 'objects', 'info', 'alternates'), `${join(lender.commonDirectory, 'objects')}\n`);
    if (isShallow(lender)) copyFileSync(join(lender.commonDirectory, 'shallow'), join(directory, 'shallow'));
  }
  return extended(gitIn(directory), { config: ['safe.bareRepository=all'] });
}

async function fetchCommits(git: Git, remote: Remote, commits: readonly string[]): Promise<void> {
  // A treeless clone has commits without their trees, so it is the trees that count.
  const trees = await runGit(git, ['cat-file', '--batch-check'], commits.map((id) => `${id}^{tree}\n`).join(''));
  const lines = trees.split('\n');
  const absent = commits.filter((_, index) => !lines[index]?.includes(' tree '));
  if (absent.length > 0) await fetchObjects(git, remote, absent, ['--depth=1']);
}

async function baseCommitsIn(git: Git, tipNames: readonly string[], head: string): Promise<BaseCommits | null> {
  const [headCommit, ...tips] = await resolveCommits(git, [head, ...tipNames]);
  const baseTip = tips.find((tip) => tip !== null);
  const base = baseTip && headCommit ? await mergeBase(git, baseTip, head) : null;
  return baseTip && base ? { baseTip, base } : null;
}

/** From the first of `tipNames` that the checkout has. Null unless it holds the whole history. */
export async function baseCommitsOf(
  checkout: Checkout | null,
  tipNames: readonly string[],
  head: string,
): Promise<BaseCommits | null> {
  return checkout === null || isShallow(checkout) ? null : baseCommitsIn(checkout.git, tipNames, head);
}

async function fetchHistory({ remote, head, baseBranch }: RemoteChange, options: readonly string[]): Promise<Fetched> {
  // It borrows nothing, since a shallow lender's cut would hide that history.
  const git = await scratchRepository(head, null);
  const tip = `refs/remotes/origin/${baseBranch}`;
  await fetchObjects(git, remote, [`+refs/heads/${baseBranch}:${tip}`, head], options);
  const found = await baseCommitsIn(git, [tip], head);
  if (found !== null) return { git, ...found };
  throw new CannotRunError(`The change has no common ancestor with ${code(baseBranch)}. Rebase it on that branch.`);
}

/** Each commit that the change is read from. */
function commitsToRead({ baseTip, base, commits = [] }: BaseCommits, head: string): string[] {
  const steps = commits.flatMap(({ id, parents }) => (parents.length === 1 ? [id, ...parents] : []));
  return [...new Set([baseTip, base, head, ...steps])];
}

async function fetchEnds(change: RemoteChange): Promise<Fetched> {
  const { remote, head, baseCommits, checkout } = change;
  if (baseCommits === null) return fetchHistory(change, []);
  const git = await scratchRepository(head, checkout);
  try {
    await fetchCommits(git, remote, commitsToRead(baseCommits, head));
    return { git, ...baseCommits };
  } catch (error) {
    if (!(error instanceof PlainServerError)) throw error;
    return fetchHistory(change, ['--no-filter']);
  }
}

function blobSupplier(git: Git, remote: Remote, commits: readonly string[]): (ids: readonly string[]) => Promise<void> {
  const listAbsent = once(() => absentBlobs(git, commits));
  let fetches = 0;
  async function supply(ids: readonly string[]): Promise<void> {
    const absent = await listAbsent();
    const asked = [...new Set(ids)].filter((id) => absent.has(id));
    if (asked.length === 0) return;
    fetches += 1;
    const wanted = fetches < MAX_BLOB_FETCHES ? asked : [...absent];
    await fetchObjects(git, remote, wanted);
    for (const id of wanted) absent.delete(id);
  }
  // One at a time, or two callers would fetch the same blobs.
  let queue = Promise.resolve();
  return (ids) => {
    const supplied = queue.then(() => supply(ids));
    queue = supplied.catch(() => undefined);
    return supplied;
  };
}

/** Brings a change into a scratch repository: its commits and trees at once, its blobs in batches as they are read. */
export async function fetchChange(change: RemoteChange): Promise<Comparison> {
  const { remote, head, checkout } = change;
  const { git, ...ends } = await fetchEnds(change);
  const repository = {
    git,
    root: checkout?.root ?? null,
    gitDirectory: git.directory,
    commonDirectory: git.directory,
    supplyBlobs: blobSupplier(git, remote, commitsToRead(ends, head)),
  };
  return comparisonOf(repository, { ...ends, head, headCommit: head, checkedOut: checkout?.commit ?? null });
}
