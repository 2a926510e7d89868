// A later event compares with the working tree as an earlier one found it. What such a tree has beyond the commit
// that was checked out is kept as one git pack, in a folder that the user's own git never reads.

import {
  appendFileSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { join } from 'node:path';
import { readBlobs } from '../../change/blobs.js';
import { isBlob, MODE } from '../../change/entry.js';
import { runGit } from '../../change/git.js';
import { parsePatch } from '../../change/patch.js';
import type { Repository } from '../../change/repository.js';
import { makeScratch } from '../../change/scratch.js';
import { secretsFromEnvironment } from '../../settings/secrets.js';
import { withLock } from '../../state/file-lock.js';
import { isBinary } from '../../text/decode-text.js';
import { MAX_FILE_BYTES } from '../../text/limits.js';
import { maskSecrets } from '../../text/mask-secrets.js';
import { isSecretFile } from '../../text/secret-files.js';
import { stateFolder } from './state-folder.js';

const MAX_TREE_BYTES = MAX_FILE_BYTES;
const MAX_TOTAL_BYTES = 8 * MAX_TREE_BYTES;

function storeOf({ gitDirectory }: Repository): string {
  return join(gitDirectory, 'claimcheck', 'trees');
}

/** Lets a repository that has recorded its working tree read the kept ones too. */
export function showKeptTrees(repository: Repository): void {
  const { scratchObjects } = repository;
  if (scratchObjects === undefined || !existsSync(storeOf(repository))) return;
  appendFileSync(join(scratchObjects, 'info', 'alternates'), `${storeOf(repository)}\n`);
}

function isPlainText(bytes: Buffer): boolean {
  const text = bytes.toString('latin1');
  return !isBinary(bytes) && maskSecrets(text, secretsFromEnvironment()) === text;
}

/** Those of the blobs that are text and hold no secret, the smallest first, as far as there is room. */
async function textBlobs(repository: Repository, ids: readonly string[], tree: string): Promise<string[]> {
  const input = ids.map((id) => `${id}\n`).join('');
  const listing = await runGit(repository.git, ['cat-file', '--batch-check=%(objectname) %(objectsize)'], input);
  let room = MAX_TREE_BYTES;
  const fitting = [...listing.matchAll(/^(\w+) (\d+)$/gm)]
    .map(([, id = '', size]) => ({ id, size: Number(size) }))
    .sort((one, other) => one.size - other.size)
    .flatMap(({ id, size }) => {
      room -= size;
      return room < 0 ? [] : [id];
    });
  return [...(await readBlobs(repository, fitting, [tree]))].flatMap(([id, bytes]) => (isPlainText(bytes) ? [id] : []));
}

/** Of a file that is left out the tree still has the id, which tells whether it has changed. */
async function writePack(repository: Repository, tree: string, commit: string, stem: string): Promise<void> {
  const listing = await runGit(repository.git, ['diff-tree', '-r', '-t', '-z', '--raw', '--no-renames', commit, tree]);
  const entries = parsePatch(listing).flatMap(({ path, after }) => (after ? [{ path, ...after }] : []));
  const folders = entries.filter(({ mode }) => mode === MODE.folder).map(({ id }) => id);
  const files = entries.filter((entry) => !isSecretFile(entry.path) && isBlob(entry)).map(({ id }) => id);
  const objects = [tree, ...folders, ...(await textBlobs(repository, files, tree))];
  const draft = join(makeScratch(), 'pack');
  const options = ['--quiet', '--window=0', '--compression=1'];
  const name = await runGit(repository.git, ['pack-objects', ...options, draft], `${objects.join('\n')}\n`);
  // Git finds a pack by its index, so that comes last.
  for (const extension of ['pack', 'idx']) {
    rmSync(`${stem}.draft`, { force: true });
    copyFileSync(`${draft}-${name.trim()}.${extension}`, `${stem}.draft`);
    renameSync(`${stem}.draft`, `${stem}.${extension}`);
  }
}

/** The object ids that any agent's state in this worktree names. */
function namedIds({ gitDirectory }: Repository): Set<string> {
  const folder = stateFolder(gitDirectory);
  const files = readdirSync(folder).filter((name) => /^(?:session-\w+|last-stop)\.json$/.test(name));
  const idsIn = (file: string): string[] =>
    existsSync(file) ? (readFileSync(file, 'latin1').match(/(?<=")[0-9a-f]{40,64}(?=")/g) ?? []) : [];
  return new Set(files.flatMap((name) => idsIn(join(folder, name))));
}

function prune(packs: string, named: ReadonlySet<string>): void {
  const files = readdirSync(packs)
    .map((name) => ({ name, tree: name.replace(/\..*/, ''), stats: statSync(join(packs, name)) }))
    .sort((one, other) => other.stats.mtimeMs - one.stats.mtimeMs);
  const dropped = new Set<string>();
  let room = MAX_TOTAL_BYTES;
  for (const { tree, stats } of files) {
    if (named.has(tree)) room -= stats.size;
    if (!named.has(tree) || room < 0) dropped.add(tree);
  }
  for (const { name, tree } of files) if (dropped.has(tree)) rmSync(join(packs, name), { force: true });
}

/** Keeps the newly recorded trees that the saved state names, as they differ from `commit`, and drops all others. */
export function keepNamedTrees(repository: Repository, commit: string): Promise<void> {
  const { scratchObjects, gitDirectory } = repository;
  const packs = join(storeOf(repository), 'pack');
  const isNew = (id: string): boolean =>
    scratchObjects !== undefined &&
    existsSync(join(scratchObjects, id.slice(0, 2), id.slice(2))) &&
    !existsSync(join(packs, `${id}.idx`));
  return withLock(join(stateFolder(gitDirectory), 'trees.lock'), async () => {
    mkdirSync(packs, { recursive: true, mode: 0o700 });
    const named = namedIds(repository);
    for (const tree of [...named].filter(isNew)) await writePack(repository, tree, commit, join(packs, tree));
    prune(packs, named);
  });
}
