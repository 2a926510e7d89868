import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { CannotRunError } from '../text/errors.js';
import { code } from '../text/phrases.js';
import { extended, type Git, gitFailure, gitIn, runGit, tryGit } from './git.js';

export interface Repository {
  git: Git;
  /** The working tree; null in a bare repository. */
  root: string | null;
  /** This worktree's own git directory. */
  gitDirectory: string;
  /** The git directory that all worktrees share. */
  commonDirectory: string;
  /** The scratch folder that takes new git objects, once the working tree has been recorded. */
  scratchObjects?: string;
  /** Fetches those of these blobs that a partial clone lacks. Without it, nothing is ever fetched. */
  supplyBlobs?: (ids: readonly string[]) => Promise<void>;
}

export async function openRepository(directory: string): Promise<Repository> {
  if (!statSync(directory, { throwIfNoEntry: false })?.isDirectory()) {
    throw new CannotRunError(`There is no folder ${code(directory)}. Give the repository's folder with --repo.`);
  }
  const git = gitIn(resolve(directory));
  // In a bare repository git prints the first two, then fails at the third.
  const asked = ['--path-format=absolute', '--git-dir', '--git-common-dir', '--show-toplevel'];
  const exit = await tryGit(git, ['rev-parse', ...asked]);
  const [gitDirectory, commonDirectory, root] = exit.stdout.split('\n');
  if (exit.stderr.includes('not a git repository')) {
    throw new CannotRunError(`${code(git.directory)} is not in a git repository. Run it in one, or give --repo.`);
  }
  if (gitDirectory?.startsWith('--')) throw new CannotRunError('This git is too old. Install git 2.31 or later.');
  if (!gitDirectory || !commonDirectory) throw gitFailure('rev-parse', exit);
  return {
    git: root ? extended(git, { directory: root }) : git,
    root: root ? resolve(root) : null,
    gitDirectory: resolve(gitDirectory),
    commonDirectory: resolve(commonDirectory),
  };
}

/** The commit that each name stands for, or null. Names travel on standard input, so none can pass for an option. */
export async function resolveCommits(git: Git, names: readonly string[]): Promise<(string | null)[]> {
  const input = names.map((name) => `${name.replace(/[\r\n]/g, ' ')}^{commit}\n`).join('');
  const lines = (await runGit(git, ['cat-file', '--batch-check=%(objectname)'], input)).split('\n');
  return names.map((_, index) => lines[index]?.match(/^[0-9a-f]{40,64}$/)?.[0] ?? null);
}

const USUAL_DEFAULTS = ['remotes/origin/HEAD', 'remotes/origin/main', 'remotes/origin/master'];

/** The remote's default branch, else `main` or `master`, as a full ref name. */
export async function defaultBranch(git: Git): Promise<string | null> {
  const patterns = [...USUAL_DEFAULTS, 'remotes/*/HEAD', 'heads/main', 'heads/master'].map((name) => `refs/${name}`);
  const listing = await runGit(git, ['for-each-ref', '--format=%(refname) %(symref)', ...patterns]);
  const refs = listing.split('\n').map((line) => line.split(' '));
  for (const pattern of patterns) {
    const [before = '', after] = pattern.split('*');
    const found = refs.find(([name]) => (after ? name?.startsWith(before) && name.endsWith(after) : name === before));
    if (found) return found[1] || found[0] || null;
  }
  return null;
}

const PLAIN_NAME = /^\w[\w/~^-]*(?:\.[\w/~^-]+)*$/;

export interface Range {
  baseTip: string;
  /** The merge base. */
  base: string;
  head: string;
  checkedOut: string | null;
}

/** Settles the usual case in one process. Null for odd names, several merge bases and every fault. */
export async function resolveRange(
  { git, root }: Repository,
  baseName: string,
  headName: string,
): Promise<Range | null> {
  if (!PLAIN_NAME.test(baseName) || !PLAIN_NAME.test(headName)) return null;
  const range = `${baseName}^{commit}...${headName}^{commit}`;
  const exit = await tryGit(git, ['rev-parse', range, ...(root === null ? [] : ['HEAD']), '--']);
  const [, head, baseTip, base, checkedOut = null] = /^(\w+)\n(\w+)\n\^(\w+)\n(?:(\w+)\n)?--/.exec(exit.stdout) ?? [];
  return exit.code === 0 && head && baseTip && base ? { baseTip, base, head, checkedOut } : null;
}

export async function mergeBase(git: Git, one: string, other: string): Promise<string | null> {
  if (one === other) return one;
  const exit = await tryGit(git, ['merge-base', one, other]);
  if (exit.code > 1) throw gitFailure('merge-base', exit);
  return exit.stdout.trim() || null;
}
