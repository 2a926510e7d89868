import { copyFileSync, existsSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isBlob } from '../change/entry.js';
import { extended, type Git, gitIn, runGit } from '../change/git.js';
import type { Repository } from '../change/repository.js';
import type { Snapshot } from '../change/snapshot.js';
import { withoutFilters } from '../change/working-tree.js';

export interface WorktreeContent {
  /** A commit, which is checked out whole. */
  commit: Snapshot;
  /** Paths that are taken from another snapshot, or removed if it lacks them. */
  overlay: { from: Snapshot; paths: readonly string[] } | null;
}

const SHA1_LENGTH = 40;

/** A repository of its own that borrows the objects, since `git worktree` would write to the user's. */
async function borrowingRepository(root: string, { git, commonDirectory }: Repository, head: string): Promise<Git> {
  const own = extended(gitIn(root), { config: ['core.longpaths=true'] });
  await runGit(own, [
    'init',
    '--quiet',
    '--template=',
    `--object-format=${head.length === SHA1_LENGTH ? 'sha1' : 'sha256'}`,
  ]);
  const directory = join(root, '.git');
  mkdirSync(join(directory, 'objects', 'info'), { recursive: true });
  writeFileSync(
    join(directory, 'objects', 'info', 'alternates'),
    `${git.env.GIT_OBJECT_DIRECTORY ?? join(commonDirectory, 'objects')}\n`,
  );
  writeFileSync(join(directory, 'HEAD'), `${head}\n`);
  if (existsSync(join(commonDirectory, 'shallow')))
    copyFileSync(join(commonDirectory, 'shallow'), join(directory, 'shallow'));
  return withoutFilters(own);
}

/** Writes the files into a new folder in `scratch`, named like the user's checkout, and gives that folder. */
export async function writeWorktree(
  scratch: string,
  repository: Repository,
  { commit, overlay }: WorktreeContent,
): Promise<string> {
  const root = join(realpathSync.native(scratch), 'tree', basename(repository.root ?? '') || 'repository');
  mkdirSync(root, { recursive: true });
  const replacements = overlay === null ? [] : [...(await overlay.from.entries(overlay.paths))];
  if (repository.supplyBlobs) {
    const entries = [...(await commit.entries((await commit.tree()).paths)), ...replacements];
    await repository.supplyBlobs(entries.flatMap(([, entry]) => (isBlob(entry) ? [entry.id] : [])));
  }
  const git = await borrowingRepository(root, repository, commit.id);
  await runGit(git, ['read-tree', commit.id]);
  const removed = { mode: '0', id: '0'.repeat(commit.id.length) };
  const lines = replacements.map(([path, entry]) => `${(entry ?? removed).mode} ${(entry ?? removed).id}\t${path}\0`);
  await runGit(git, ['update-index', '--add', '--replace', '-z', '--index-info'], lines.join(''));
  await runGit(git, ['checkout-index', '--all', '--force']);
  return root;
}
