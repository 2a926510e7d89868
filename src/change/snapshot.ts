import type { FileContent, SearchResult, Tree } from '../model/change.js';
import { decodeText, isBinary } from '../text/decode-text.js';
import { once } from '../text/once.js';
import { absentBlobs, type BlobReader, blobReader } from './blobs.js';
import { type Entry, isBlob, MODE } from './entry.js';
import { commandLines, records, runGit } from './git.js';
import type { Repository } from './repository.js';
import { searchTree } from './search.js';

/** The files of one commit, or of the working tree at one moment. Only git objects are read, so no path leads out. */
export interface Snapshot {
  /** A commit's id; for the working tree a tree's, which is the same exactly while the content is. */
  id: string;
  tree(): Promise<Tree>;
  entries(paths: readonly string[]): Promise<Map<string, Entry | null>>;
  /** Leaves out what is not a readable file or symlink. */
  bytes(paths: readonly string[]): Promise<Map<string, Buffer>>;
  files(paths: readonly string[]): Promise<Map<string, FileContent>>;
  search(terms: readonly string[]): Promise<SearchResult>;
  /** Takes entries that are known from the diff, which saves looking them up. */
  learn(entries: Iterable<readonly [string, Entry]>): void;
}

export function isRepositoryPath(path: string): boolean {
  return !path.includes('\0') && path.split('/').every((part) => part !== '' && part !== '.' && part !== '..');
}

function contentOf(entry: Entry | null | undefined, bytes: Buffer | undefined): FileContent {
  if (!entry) return { state: 'absent' };
  if (entry.mode === MODE.folder) return { state: 'folder' };
  if (entry.mode === MODE.submodule) return { state: 'submodule' };
  if (bytes === undefined) return { state: 'unread' };
  if (entry.mode === MODE.symlink) return { state: 'symlink', target: bytes.toString() };
  return isBinary(bytes) ? { state: 'binary' } : { state: 'text', text: decodeText(bytes) };
}

export function snapshotOf(
  repository: Repository,
  id: string,
  read: BlobReader = blobReader(repository, [id]),
): Snapshot {
  const known = new Map<string, Entry | null>();
  const contents = new Map<string, FileContent>();
  let isListed = false;

  async function list(args: readonly string[]): Promise<string[]> {
    const listing = await runGit(repository.git, [
      '--literal-pathspecs',
      'ls-tree',
      '-z',
      '-t',
      '--full-tree',
      ...args,
    ]);
    return records(listing).map((record) => {
      const tab = record.indexOf('\t');
      const path = record.slice(tab + 1);
      known.set(path, { mode: record.slice(0, 6), id: record.slice(record.indexOf(' ', 7) + 1, tab) });
      return path;
    });
  }

  const tree = once(async (): Promise<Tree> => {
    const paths = (await list(['-r', id])).filter((path) => known.get(path)?.mode !== MODE.folder);
    isListed = true;
    const withMode = (mode: string): Set<string> => new Set(paths.filter((path) => known.get(path)?.mode === mode));
    return { paths, symlinks: withMode(MODE.symlink), submodules: withMode(MODE.submodule) };
  });

  async function entries(paths: readonly string[]): Promise<Map<string, Entry | null>> {
    const unknown = isListed ? [] : [...new Set(paths)].filter((path) => !known.has(path) && isRepositoryPath(path));
    const lines = commandLines(unknown.map((path) => [path]));
    if (lines.length > 1 || unknown.some((path) => path.length > 4096)) await tree();
    else if (lines.length === 1) await list([id, '--', ...unknown]);
    for (const path of unknown) if (!known.has(path)) known.set(path, null);
    return new Map(paths.map((path) => [path, known.get(path) ?? null]));
  }

  async function bytes(paths: readonly string[]): Promise<Map<string, Buffer>> {
    const found = [...(await entries(paths))].flatMap(([path, entry]) => (isBlob(entry) ? [{ path, ...entry }] : []));
    const blobs = await read(found.map((entry) => entry.id));
    return new Map(
      found.flatMap((entry) => {
        const content = blobs.get(entry.id);
        return content === undefined ? [] : [[entry.path, content] as const];
      }),
    );
  }

  async function files(paths: readonly string[]): Promise<Map<string, FileContent>> {
    const found = await bytes(paths.filter((path) => !contents.has(path)));
    return new Map(
      paths.map((path) => {
        const content = contents.get(path) ?? contentOf(known.get(path), found.get(path));
        contents.set(path, content);
        return [path, content];
      }),
    );
  }

  async function search(terms: readonly string[]): Promise<SearchResult> {
    const blobPaths = async (): Promise<string[]> => (await tree()).paths.filter((path) => isBlob(known.get(path)));
    const blobId = (path: string): string => known.get(path)?.id ?? '';
    if (repository.supplyBlobs) await repository.supplyBlobs((await blobPaths()).map(blobId));
    try {
      return await searchTree(repository.git, id, terms);
    } catch (error) {
      // In a partial clone git dies at the first absent blob, which leaves the whole search open.
      const absent = await absentBlobs(repository.git, [id]);
      if (absent.size === 0) throw error;
      return { hits: new Map(terms.map((term) => [term, []])), overflowing: new Set(), unread: await blobPaths() };
    }
  }

  function learn(learned: Iterable<readonly [string, Entry]>): void {
    for (const [path, entry] of learned) known.set(path, entry);
  }

  return { id, tree, entries, bytes, files, search, learn };
}
