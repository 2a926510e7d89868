import type { ChangedFile } from '../model/change.js';
import { absentBlobs, readBlobs } from './blobs.js';
import { isBlob, MODE } from './entry.js';
import { commandLines, type Git, records, runGit, tryGit } from './git.js';
import { type FilePatch, parsePatch } from './patch.js';
import type { Repository } from './repository.js';

// The plumbing command reads none of the user's diff preferences.
export const LISTING: readonly string[] = ['diff-tree', '-r', '-z', '--raw', '--ignore-submodules=none'];
export const PATCH: readonly string[] = [
  ...LISTING,
  '-p',
  '-U0',
  '-M',
  '-l5000',
  '--no-ext-diff',
  '--no-textconv',
  '--submodule=short',
];

export interface DiffedFile extends FilePatch {
  content: ChangedFile['content'];
}

type Range = readonly [base: string, head: string];

export function blobIds(file: FilePatch): string[] {
  return [file.before, file.after].filter(isBlob).map((entry) => entry.id);
}

export async function listChanged(repository: Repository, range: Range): Promise<FilePatch[]> {
  return parsePatch(await runGit(repository.git, [...LISTING, '--no-renames', ...range]));
}

async function patchesOf(repository: Repository, args: string[], files: readonly FilePatch[]): Promise<FilePatch[]> {
  const pathspecs = files.map((file) => [...new Set([file.oldPath, file.path])].map((path) => `:(literal)${path}`));
  const patches: FilePatch[][] = [];
  for (const paths of commandLines(pathspecs)) {
    patches.push(parsePatch(await runGit(repository.git, [...args, '--', ...paths])));
  }
  return patches.flat();
}

async function readPatches(repository: Repository, range: Range): Promise<FilePatch[]> {
  if (repository.supplyBlobs) await repository.supplyBlobs((await listChanged(repository, range)).flatMap(blobIds));
  const whole = await tryGit(repository.git, [...PATCH, ...range]);
  if (whole.code === 0) return parsePatch(whole.stdout);

  // One absent blob stops the whole diff, so go round such files.
  const [listed, absent] = await Promise.all([listChanged(repository, range), absentBlobs(repository.git, range)]);
  const isUnread = (file: FilePatch): boolean => blobIds(file).some((id) => absent.has(id));
  const readable = listed.filter((file) => !isUnread(file));
  const unread = listed.filter(isUnread).map((file) => ({ ...file, isOpaque: true }));
  return [...(await patchesOf(repository, [...PATCH, ...range], readable)), ...unread];
}

export function plainContent({ before, after }: FilePatch): ChangedFile['content'] {
  const mode = (after ?? before)?.mode;
  if (mode === MODE.submodule) return 'submodule';
  return mode === MODE.symlink ? 'symlink' : 'text';
}

export async function diff(repository: Repository, range: Range): Promise<DiffedFile[]> {
  const patches = await readPatches(repository, range);
  // An attribute can make git call any file binary, so the content decides.
  const opaque = patches.filter((file) => file.isOpaque);
  const blobs = await readBlobs(repository, opaque.flatMap(blobIds), range);
  const contentOf = (file: FilePatch): ChangedFile['content'] => {
    if (!file.isOpaque) return plainContent(file);
    const sides = blobIds(file).map((id) => blobs.get(id));
    if (sides.includes(undefined)) return 'unread';
    return sides.some((bytes) => bytes?.subarray(0, 8000).includes(0)) ? 'binary' : plainContent(file);
  };
  const disguised = opaque.filter((file) => contentOf(file) === 'text');
  const revealed = await patchesOf(repository, [...PATCH, '--text', ...range], disguised);
  const revealedHunks = new Map(revealed.map((file) => [file.path, file.hunks]));
  return patches.map((file) => {
    const content = contentOf(file);
    return { ...file, content, hunks: content === 'submodule' ? [] : (revealedHunks.get(file.path) ?? file.hunks) };
  });
}

export function changedFile({ path, oldPath, before, after, content, hunks }: DiffedFile): ChangedFile {
  if (path !== oldPath) return { path, oldPath, status: 'renamed', content, hunks };
  const status = before === null ? 'added' : after === null ? 'deleted' : 'modified';
  return { path, oldPath: null, status, content, hunks };
}

/** The paths that differ between the trees that `args` or `input` name. A renamed file counts under both names. */
export async function differingPaths(git: Git, args: readonly string[], input?: string): Promise<Set<string>> {
  return new Set(records(await runGit(git, ['diff-tree', '-r', '-z', '--name-only', '--no-renames', ...args], input)));
}
