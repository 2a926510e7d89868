import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';

const MAX_AGE_MS = 14 * 24 * 60 * 60 * 1000;
const MAX_FILES = 200;

/** Each worktree has a git directory of its own, and so its own state. */
export function stateFolder(gitDirectory: string): string {
  return join(gitDirectory, 'claimcheck', 'agents');
}

export function lastStopFile(gitDirectory: string): string {
  return join(stateFolder(gitDirectory), 'last-stop.json');
}

export function pruneState(folder: string): void {
  const files = readdirSync(folder)
    .map((name) => join(folder, name))
    .map((file) => ({ file, age: Date.now() - (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? Date.now()) }))
    .sort((one, other) => one.age - other.age);
  for (const [index, { file, age }] of files.entries()) {
    if (index >= MAX_FILES || age > MAX_AGE_MS) rmSync(file, { force: true, recursive: true });
  }
}
