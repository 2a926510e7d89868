import { createReadStream, readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, relative, sep } from 'node:path';
import type { Secrets } from '../model/settings.js';
import type { TestRun } from '../model/test-run.js';
import { type Origin, readRuns, refuseLargeResult } from '../runs/index.js';
import { CannotRunError, codeOf } from '../text/errors.js';
import { code, codeList } from '../text/phrases.js';
import { outputMask } from './environment.js';

/** Setting up a stream takes longer than reading this much. */
const MAX_UNSTREAMED_BYTES = 1024 * 1024;

const SKIP_REASONS = {
  committed: 'committed by this change, so no evidence of a run',
  tracked: 'tracked in the repository, so no evidence of this run',
  stale: 'not written by this run of the test command',
  foreign: 'no test report in a known format',
} as const;

export type SkipReason = keyof typeof SKIP_REASONS;

export function skipMessage(names: readonly string[], why: SkipReason): string {
  return `Skipped ${codeList(names, 5)}: ${SKIP_REASONS[why]}.`;
}

/** The path from the repository's root, with forward slashes; null for a file outside it. */
export function pathInRepository(path: string, root: string | null): string | null {
  if (root === null) return null;
  const inner = relative(root, path);
  return inner === '..' || inner.startsWith(`..${sep}`) || isAbsolute(inner) ? null : inner.split(sep).join('/');
}

/** A file's paths in the repository: as it was found, and with links resolved. */
export function pathsInRepository(path: string, root: string | null): string[] {
  const both = [pathInRepository(path, root), pathInRepository(realpathSync.native(path), root)];
  return [...new Set(both.filter((inner) => inner !== null))];
}

export function noMatch(setting: string, pattern: string, folders: readonly string[], fix: string): CannotRunError {
  const where = isAbsolute(pattern) ? '' : ` in ${[...new Set(folders)].map(code).join(' or ')}`;
  return new CannotRunError(`${code(setting)}: no file matches ${code(pattern)}${where}. ${fix}`);
}

/** Masks secrets in what may be quoted. */
export function masked(runs: TestRun[], secrets: Secrets): TestRun[] {
  const mask = outputMask(secrets);
  for (const test of runs.flatMap(({ cases }) => cases.filter(({ status }) => status === 'failed'))) {
    test.name = mask(test.name);
    test.message &&= mask(test.message);
  }
  return runs;
}

/** The runs in a file. Empty if it is no test report. */
export async function readResultFile(path: string, origin: Origin, secrets: Secrets): Promise<TestRun[]> {
  try {
    const stats = statSync(path);
    refuseLargeResult(stats.size, origin.source);
    const isSmall = stats.isFile() && stats.size <= MAX_UNSTREAMED_BYTES;
    return masked(await readRuns(isSmall ? [readFileSync(path)] : createReadStream(path), origin), secrets);
  } catch (error) {
    if (codeOf(error) === null) throw error;
    throw new CannotRunError(
      `${code(origin.source)} cannot be read (${codeOf(error)}). Check that it is there and readable.`,
    );
  }
}
