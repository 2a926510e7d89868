import { createReadStream, readFileSync, realpathSync, statSync } from 'node:fs';
import { extname, isAbsolute, relative, sep } from 'node:path';
import type { Secrets } from '../model/settings.js';
import type { TestRun } from '../model/test-run.js';
import { type Origin, readRuns, refuseLargeResult } from '../runs/index.js';
import { withOrigin } from '../runs/origin.js';
import { unseenRun } from '../runs/reading.js';
import { CannotRunError, codeOf } from '../text/errors.js';
import { code, codeList } from '../text/phrases.js';
import { outputMask } from './environment.js';

/** Setting up a stream takes longer than reading this much. */
const MAX_UNSTREAMED_BYTES = 1024 * 1024;

const SKIP_REASONS = {
  committed: 'committed by this change, so no evidence of a run',
  tracked: 'tracked in the repository, so no evidence of this run',
  stale: 'not written by this run of the test command',
  old: 'written before the last edit of this change, so no evidence of it',
  orphaned: 'left from tests that this change removes',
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

export interface ReadFile {
  path: string;
  origin: Origin;
  /** It was named itself, not by a wildcard or its folder. */
  isNamed: boolean;
  runs: readonly TestRun[];
}

/** Such as a coverage report, which a runner did not leave half done. */
function isOtherDocument(path: string): boolean {
  return statSync(path).size > MAX_UNSTREAMED_BYTES || /^\s*[<{[][\s\S]*[>}\]]\s*$/.test(readFileSync(path, 'utf8'));
}

/** The runs of several files. One that is empty or unreadable among others of its kind is a run that crashed. */
export function runsIn<File extends ReadFile>(files: readonly File[]): { runs: TestRun[]; foreign: File[] } {
  const kinds = new Set(files.flatMap(({ path, runs }) => (runs.length > 0 ? [extname(path)] : [])));
  const isOwed = ({ path, isNamed }: File): boolean =>
    kinds.size > 0 &&
    (isNamed || (kinds.has(extname(path)) && !/-output\.txt$|(?:^|[\\/])\.\w+$/.test(path))) &&
    !isOtherDocument(path);
  const blank = files.filter(({ runs }) => runs.length === 0);
  const crashed = new Set(blank.filter(isOwed));
  const unseen = [...crashed].map(({ origin }) =>
    withOrigin(unseenRun('It holds no test results, as when a runner crashes'), origin),
  );
  return {
    runs: [...files.flatMap(({ runs }) => runs), ...unseen],
    foreign: blank.filter((file) => !crashed.has(file)),
  };
}
