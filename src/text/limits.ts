import { CannotRunError } from './errors.js';

const MIB = 1024 * 1024;

/** A longer report, settings file or contract is refused. */
export const MAX_TEXT_BYTES = MIB;

/** A report with more sentences, or with more paths and code names, is refused. Code blocks count for neither. */
export const MAX_SENTENCES = 40_000;
export const MAX_NAMES = 25_000;
/** More than a megabyte of any language has. */
export const MAX_PARAGRAPH_WORDS = 400_000;

/** A larger file of the repository is listed as changed, but its lines are not read. */
export const MAX_FILE_BYTES = 8 * MIB;

/** A longer patch is refused. */
export const MAX_PATCH_BYTES = 256 * MIB;

/** The commits of a longer change are not read, and only its diff is judged. One page of GitHub's API holds them. */
export const MAX_COMMITS = 100;

export function inMegabytes(bytes: number): string {
  return `${Number((bytes / MIB).toFixed(1))} MB`;
}

export function refuseMoreThan(limit: number, count: number, things: string): void {
  if (count <= limit) return;
  throw new CannotRunError(
    `The report has more than ${limit.toLocaleString('en')} ${things}. Shorten it, or put pasted output in a code block.`,
  );
}
