import { MAX_FILE_BYTES } from '../text/limits.js';
import { type Git, type GitExit, gitFailure, runGit, streamGit } from './git.js';
import type { Repository } from './repository.js';

/** The blobs of these trees or commits that the clone lacks. */
export async function absentBlobs(git: Git, trees: readonly string[]): Promise<Set<string>> {
  const listing = await runGit(git, ['rev-list', '--objects', '--no-walk', '--missing=print', '--quiet', ...trees]);
  return new Set(listing.match(/(?<=^\?)[0-9a-f]+/gm));
}

/** Splits the output of `cat-file --batch` as it comes, so that an oversized blob is never held. */
function blobSplitter(blobs: Map<string, Buffer>): (chunk: Buffer) => void {
  let header = '';
  let blob: { id: string; bytes: Buffer | null; size: number; filled: number } | null = null;
  return (chunk) => {
    for (let at = 0; at < chunk.length; ) {
      if (blob === null) {
        const end = chunk.indexOf(10, at);
        header += chunk.toString('latin1', at, end < 0 ? chunk.length : end);
        if (end < 0) return;
        const [id = '', , length] = header.split(' ');
        const size = Number(length);
        if (size >= 0) blob = { id, bytes: size > MAX_FILE_BYTES ? null : Buffer.allocUnsafe(size), size, filled: 0 };
        header = '';
        at = end + 1;
        continue;
      }
      // One line feed follows the content.
      const taken = Math.min(blob.size + 1 - blob.filled, chunk.length - at);
      if (blob.bytes !== null) chunk.copy(blob.bytes, blob.filled, at, at + taken);
      blob.filled += taken;
      at += taken;
      if (blob.filled <= blob.size) return;
      if (blob.bytes !== null) blobs.set(blob.id, blob.bytes);
      blob = null;
    }
  };
}

/** The content of blobs of `trees`, by id. One that is too large, or absent from the clone, is left out. */
export async function readBlobs(
  { git, supplyBlobs }: Repository,
  ids: readonly string[],
  trees: readonly string[],
): Promise<Map<string, Buffer>> {
  const blobs = new Map<string, Buffer>();
  if (ids.length === 0) return blobs;
  await supplyBlobs?.(ids);
  const read = (wanted: readonly string[]): Promise<GitExit> =>
    streamGit(git, ['cat-file', '--batch', '--buffer'], {
      input: [...new Set(wanted)].map((id) => `${id}\n`).join(''),
      onData: blobSplitter(blobs),
    });
  if ((await read(ids)).code === 0) return blobs;
  // In a partial clone git dies at the first absent blob.
  const absent = await absentBlobs(git, trees);
  const exit = await read(ids.filter((id) => !absent.has(id)));
  if (exit.code !== 0) throw gitFailure('cat-file', exit);
  return blobs;
}

/** Leaves a blob undefined that is too large, or absent from the clone. */
export type BlobReader = (ids: readonly string[]) => Promise<Map<string, Buffer | undefined>>;

/** Reads each blob of `trees` once, also while an earlier request for it is under way. */
export function blobReader(repository: Repository, trees: readonly string[]): BlobReader {
  const batches = new Map<string, Promise<Map<string, Buffer>>>();
  return async (ids) => {
    const wanted = ids.filter((id) => !batches.has(id));
    const batch = readBlobs(repository, wanted, trees);
    for (const id of wanted) batches.set(id, batch);
    await batch;
    const blobs = new Map<string, Buffer | undefined>();
    for (const id of ids) blobs.set(id, (await batches.get(id))?.get(id));
    return blobs;
  };
}
