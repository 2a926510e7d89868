import type { ChangedFile, Commit } from '../model/change.js';
import { MAX_COMMITS } from '../text/limits.js';
import { blobIds, changedFile, diff, LISTING, PATCH, plainContent } from './diff.js';
import { records, tryGit } from './git.js';
import { type FilePatch, parsePatch } from './patch.js';
import type { Repository } from './repository.js';

/** Lines are read of commits with this many files in all, the smallest commits first. */
const MAX_FILES_READ = 2000;

export interface CommitHeader {
  id: string;
  parents: string[];
  subject: string;
}

export interface CommitRange {
  /** The last commit of the change. */
  tip: string | null;
  /** Their ancestors are not the change's own. */
  bases: readonly string[];
  /** The tree that holds uncommitted work. */
  workingTree: string | null;
  /** Oldest first, where the clone is too shallow to tell. */
  headers?: readonly CommitHeader[] | undefined;
}

/** None if there are too many, or if the clone is cut off before the base is reached. */
async function headersOf({ git }: Repository, tip: string, bases: readonly string[]): Promise<CommitHeader[]> {
  const options = ['-z', '--topo-order', '--reverse', '--no-show-signature', '--encoding=UTF-8', '--format=%H %P%n%s'];
  const range = [`--max-count=${MAX_COMMITS + 1}`, tip, ...bases.map((id) => `^${id}`), '--'];
  const headers = records((await tryGit(git, ['log', ...options, ...range])).stdout).map((record) => {
    const [ids = '', subject = ''] = record.split('\n');
    const [id = '', ...parents] = ids.trim().split(' ');
    return { id, parents, subject };
  });
  return headers.length > MAX_COMMITS || headers.some(({ parents }) => parents.length === 0) ? [] : headers;
}

/** The diffs of many commits from one process. None if git lacks an object. */
async function patchesOf(
  { git }: Repository,
  args: readonly string[],
  headers: readonly CommitHeader[],
): Promise<Map<string, FilePatch[]>> {
  const input = headers.map(({ id, parents }) => `${id} ${parents[0]}\n`).join('');
  const exit = await tryGit(git, [...args, '--always', '--stdin'], input).catch(() => null);
  if (exit?.code !== 0) return new Map();
  const starts = headers.map(({ id }) => exit.stdout.indexOf(`${id}\0`));
  return new Map(
    headers.map(({ id }, index) => {
      return [id, parsePatch(exit.stdout.slice((starts[index] ?? 0) + id.length + 1, starts[index + 1]))];
    }),
  );
}

function withinLimit(headers: readonly CommitHeader[], listed: ReadonlyMap<string, FilePatch[]>): CommitHeader[] {
  const sizeOf = ({ id }: CommitHeader): number => listed.get(id)?.length ?? 0;
  let files = 0;
  return headers
    .toSorted((one, other) => sizeOf(one) - sizeOf(other))
    .filter((header) => {
      files += sizeOf(header);
      return files <= MAX_FILES_READ;
    });
}

async function withFiles(repository: Repository, headers: readonly CommitHeader[]): Promise<Commit[]> {
  if (headers.length === 0) return [];
  const listed = await patchesOf(repository, [...LISTING, '--no-renames'], headers);
  const small = withinLimit(headers, listed);
  // The commits only add to what the diff shows, so a blob that cannot be fetched leaves their lines unread.
  await repository.supplyBlobs?.(small.flatMap(({ id }) => listed.get(id) ?? []).flatMap(blobIds)).catch(() => null);
  const read = await patchesOf(repository, PATCH, small);
  const fileOf = (file: FilePatch, isRead: boolean): ChangedFile =>
    changedFile({ ...file, content: isRead && !file.isOpaque ? plainContent(file) : 'unread' });
  return headers.map(({ id, subject }) => ({
    id,
    subject,
    files: (read.get(id) ?? listed.get(id) ?? []).map((file) => fileOf(file, read.has(id))),
  }));
}

/**
 * The steps by which a change came about, oldest first; none if there is only one. Merges are left out, since
 * what they bring is the base's work.
 */
export async function readCommits(repository: Repository, range: CommitRange): Promise<Commit[]> {
  const { tip, bases, workingTree } = range;
  if (tip === null || bases.includes(tip)) return [];
  const headers = range.headers ?? (await headersOf(repository, tip, bases));
  const own = headers.filter(({ parents }) => parents.length === 1);
  const edited = workingTree === null || own.length === 0 ? [] : await diff(repository, [tip, workingTree]);
  const uncommitted = edited.length > 0 ? [{ id: null, subject: '', files: edited.map(changedFile) }] : [];
  return own.length + uncommitted.length < 2 ? [] : [...(await withFiles(repository, own)), ...uncommitted];
}
