import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

const START_UP_CACHE = fileURLToPath(new URL('../../build/cache', import.meta.url));

/** Content by path; null deletes the file. */
export type Files = Record<string, string | Uint8Array | null>;

/** Keeps the developer's own git settings, and the CI job that runs the tests, out of what they start. */
export function cleanEnvironment(more: NodeJS.ProcessEnv = {}): NodeJS.ProcessEnv {
  const foreign = /^(GIT_|GITHUB_|GH_|INPUT_|RUNNER_|VITEST|CLAIMCHECK_|FORCE_COLOR$|NO_COLOR$|(https?|no)_proxy$)/i;
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !foreign.test(name))),
    XDG_CACHE_HOME: START_UP_CACHE,
    GIT_CONFIG_GLOBAL: join(tmpdir(), 'claimcheck-no-such-config'),
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_AUTHOR_NAME: 'test',
    GIT_AUTHOR_EMAIL: 'test@example.com',
    GIT_COMMITTER_NAME: 'test',
    GIT_COMMITTER_EMAIL: 'test@example.com',
    ...more,
  };
}

/** A folder that is removed when the current test ends. */
export function temporaryFolder(): string {
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'claimcheck-test-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

export function writeFiles(root: string, files: Files): void {
  for (const [path, content] of Object.entries(files)) {
    const file = join(root, path);
    if (content === null) {
      rmSync(file, { force: true });
    } else {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, content);
    }
  }
}

export interface TestRepository {
  root: string;
  git(...args: string[]): string;
  write(files: Files): void;
  /** Writes the files, commits everything, and returns the commit's id. */
  commit(files?: Files, message?: string): string;
}

export function repositoryAt(root: string): TestRepository {
  const git = (...args: string[]) =>
    execFileSync('git', args, { cwd: root, env: cleanEnvironment(), encoding: 'utf8', stdio: 'pipe' }).trim();
  return {
    root,
    git,
    write: (files) => writeFiles(root, files),
    commit(files = {}, message = 'Change') {
      writeFiles(root, files);
      git('add', '--all');
      git('commit', '--quiet', '--allow-empty', '--message', message);
      return git('rev-parse', 'HEAD');
    },
  };
}

/** A real repository with `base` committed on `main`, and the branch `work` checked out. */
export function createRepository(base: Files = {}): TestRepository {
  const repository = repositoryAt(temporaryFolder());
  repository.git('init', '--quiet', '--initial-branch=main', '--template=');
  repository.commit(base, 'Base');
  repository.git('checkout', '--quiet', '-b', 'work');
  return repository;
}
