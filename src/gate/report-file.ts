import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, posix, relative, sep } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { Comparison } from '../change/comparison.js';
import { MODE } from '../change/entry.js';
import { isRepositoryPath } from '../change/snapshot.js';
import type { ReportText } from '../model/report.js';
import { DEFAULT_REPORT_FILES, type Settings } from '../model/settings.js';
import { decodeText, hasOtherEncoding, isBinary } from '../text/decode-text.js';
import { CannotRunError } from '../text/errors.js';
import { inMegabytes, MAX_TEXT_BYTES } from '../text/limits.js';
import { code } from '../text/phrases.js';

export function refuseLongReport(bytes: number, name: string): void {
  if (bytes <= MAX_TEXT_BYTES) return;
  throw new CannotRunError(
    `${name} is larger than ${inMegabytes(MAX_TEXT_BYTES)}, the limit for a report. Shorten it.`,
  );
}

export function decodeReport(bytes: Uint8Array, name: string): string {
  refuseLongReport(bytes.length, name);
  if (isBinary(bytes)) throw new CannotRunError(`${name} is not text. Save the report as Markdown or plain text.`);
  if (hasOtherEncoding(bytes)) {
    throw new CannotRunError(
      `${name} is not in UTF-8, UTF-16 or Windows-1252, but in an encoding such as GBK or Shift-JIS. Save it as UTF-8.`,
    );
  }
  // A report that was piped from an agent's terminal output may be coloured.
  return stripVTControlCharacters(decodeText(bytes));
}

/** The path from `root` with forward slashes, or null if the file lies outside it. */
export function pathWithin(root: string, file: string): string | null {
  const path = relative(realpathSync.native(root), realpathSync.native(file));
  return isAbsolute(path) || path.split(sep)[0] === '..' ? null : path.split(sep).join('/');
}

function leavesRepository(path: string): CannotRunError {
  return new CannotRunError(`The report path ${code(path)} leads out of the repository. Name a plain file inside it.`);
}

/** Where the repository's report file may be, in order of preference. */
export function reportPaths({ reportFile }: Settings): readonly string[] {
  if (reportFile === null) return DEFAULT_REPORT_FILES;
  const path = posix.normalize(reportFile.replaceAll('\\', '/'));
  if (!isRepositoryPath(path) || /^[a-z]:/i.test(path)) throw leavesRepository(reportFile);
  return [path];
}

// The report is usually ignored by git, so the working tree's snapshot lacks it.
function readFromDisk(root: string, path: string): Buffer | undefined {
  const file = join(root, path);
  if (!existsSync(file)) return undefined;
  const real = pathWithin(root, file);
  if (real === null || real.startsWith('.git/')) throw leavesRepository(path);
  const stats = statSync(file);
  if (!stats.isFile()) return undefined;
  refuseLongReport(stats.size, code(path));
  return readFileSync(file);
}

async function readFromHead({ head }: Comparison, path: string): Promise<Buffer | undefined> {
  const entry = (await head.entries([path])).get(path);
  if (entry?.mode === MODE.symlink) {
    throw new CannotRunError(`The report ${code(path)} is a symlink, which is not followed. Commit a plain file.`);
  }
  const bytes = (await head.bytes([path])).get(path);
  if (bytes !== undefined) return bytes;
  throw new CannotRunError(`Cannot read the report ${code(path)}. It must be at most ${inMegabytes(MAX_TEXT_BYTES)}.`);
}

function sameText(one: Buffer, other: Buffer | undefined): boolean {
  return one.toString('latin1').replaceAll('\r', '') === other?.toString('latin1').replaceAll('\r', '');
}

async function writtenByChange(comparison: Comparison, path: string): Promise<Buffer | undefined> {
  const { root } = comparison.repository;
  if (comparison.headCommit !== null || root === null) {
    const file = (await comparison.change()).files.find((changed) => changed.path === path);
    const isWritten =
      file !== undefined && file.status !== 'deleted' && (file.content !== 'text' || file.hunks.length > 0);
    return isWritten ? readFromHead(comparison, path) : undefined;
  }
  const bytes = readFromDisk(root, path);
  return bytes === undefined || sameText(bytes, (await comparison.base.bytes([path])).get(path)) ? undefined : bytes;
}

/** The repository's report file, if this change wrote one. One that is unchanged from the base is an old one. */
export async function findReportFile(comparison: Comparison, settings: Settings): Promise<ReportText | null> {
  for (const path of reportPaths(settings)) {
    const bytes = await writtenByChange(comparison, path);
    if (bytes !== undefined) return { origin: 'report-file', path, text: decodeReport(bytes, code(path)) };
  }
  return null;
}
