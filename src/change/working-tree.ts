import { copyFileSync, existsSync, mkdirSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MODE } from './entry.js';
import { statsOf } from './file-times.js';
import { type ConfigEntry, configured, extended, type Git, gitFailure, records, runGit, tryGit } from './git.js';
import { openRepository, type Repository } from './repository.js';
import { makeScratch } from './scratch.js';

const SEE_EVERYTHING = [
  'core.ignoreStat=false',
  'core.checkStat=default',
  'core.trustctime=true',
  'core.sparseCheckout=false',
  'core.splitIndex=false',
  'core.safecrlf=false',
];

/** Git with every configured clean and smudge filter switched off, since a filter is a program. */
export async function withoutFilters(git: Git): Promise<Git> {
  const { stdout } = await tryGit(git, ['config', '-z', '--name-only', '--get-regexp', '^filter\\.']);
  const filters = new Set(records(stdout).map((key) => key.slice(0, key.lastIndexOf('.'))));
  const switchedOff = [...filters].flatMap((filter): ConfigEntry[] => [
    [`${filter}.clean`, ''],
    [`${filter}.smudge`, ''],
    [`${filter}.process`, ''],
    [`${filter}.required`, 'false'],
  ]);
  // Not through `-c`, which cannot name a filter with `=` in its name.
  return configured(git, switchedOff);
}

function copyIndex(from: string, to: string): void {
  const stats = statSync(from, { throwIfNoEntry: false });
  if (stats === undefined) return;
  copyFileSync(from, to);
  // Git rereads a file that is as young as the index, so the copy must not look younger than the original.
  utimesSync(to, stats.atime, Math.floor(stats.mtimeMs / 1000));
}

/** Clears the index bits that tell git not to look at a file. A sparse checkout's absent files keep theirs. */
async function unhide(git: Git, listing: string): Promise<void> {
  const marked = (mark: RegExp): string[] => [...`\0${listing}`.matchAll(mark)].map(([, path = '']) => path);
  const hidden = {
    '--no-assume-unchanged': marked(/\0[a-z] ([^\0]+)/g),
    '--no-skip-worktree': marked(/\0[Ss] ([^\0]+)/g).filter((path) => statsOf(join(git.directory, path))),
  };
  for (const [flag, paths] of Object.entries(hidden)) {
    if (paths.length > 0) await runGit(git, ['update-index', flag, '-z', '--stdin'], `${paths.join('\0')}\0`);
  }
}

function withScratchObjects(repository: Repository, scratch: string): Repository {
  if (repository.scratchObjects !== undefined) return repository;
  const objects = join(scratch, 'objects');
  mkdirSync(join(objects, 'info'), { recursive: true });
  writeFileSync(join(objects, 'info', 'alternates'), `${join(repository.commonDirectory, 'objects')}\n`);
  const git = extended(repository.git, { config: ['core.compression=0'], env: { GIT_OBJECT_DIRECTORY: objects } });
  return { ...repository, git, scratchObjects: objects };
}

/** The submodules that are checked out. */
export async function submodulesOf(git: Git): Promise<string[]> {
  if (!existsSync(join(git.directory, '.gitmodules'))) return [];
  return records(await runGit(git, ['ls-files', '-z', '--stage']))
    .filter((record) => record.startsWith(MODE.submodule))
    .map((record) => record.slice(record.indexOf('\t') + 1))
    .filter((path) => existsSync(join(git.directory, path, '.git')));
}

/** A submodule's entry names a commit, which hides edits in it. So one with edits names the tree of its files instead. */
async function showSubmoduleEdits(git: Git): Promise<void> {
  for (const path of await submodulesOf(git)) {
    const submodule = await openRepository(join(git.directory, path));
    if (submodule.root !== join(git.directory, path)) continue;
    const [{ tree }, committed] = await Promise.all([
      recordWorkingTree(submodule),
      tryGit(submodule.git, ['rev-parse', 'HEAD^{tree}']),
    ]);
    if (tree === committed.stdout.trim()) continue;
    await runGit(git, ['update-index', '-z', '--index-info'], `${MODE.submodule} ${tree}\t${path}\0`);
  }
}

/**
 * Records staged, unstaged and untracked files as a git tree, through a copy of the index. The new objects go to
 * a scratch folder that only the returned repository sees.
 */
export async function recordWorkingTree(original: Repository): Promise<{ repository: Repository; tree: string }> {
  const scratch = makeScratch();
  const repository = withScratchObjects(original, scratch);
  const index = join(scratch, 'index');
  copyIndex(join(original.gitDirectory, 'index'), index);
  const staging = extended(repository.git, { config: SEE_EVERYTHING, env: { GIT_INDEX_FILE: index } });
  const [git, listing] = await Promise.all([withoutFilters(staging), runGit(staging, ['ls-files', '-v', '-z'])]);
  await unhide(git, listing);
  // Exit code 1 means that something could not be added, such as a nested repository without a commit.
  const added = await tryGit(git, ['add', '--all', '--ignore-errors']);
  if (added.code > 1) throw gitFailure('add', added);
  await showSubmoduleEdits(git);
  return { repository, tree: (await runGit(git, ['write-tree', '--missing-ok'])).trim() };
}
