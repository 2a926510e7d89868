/** `base` is the merge base, where the change starts. */
export type Side = 'base' | 'head';

export interface DiffLine {
  /** In the base file for a removed line, in the head file for an added one. */
  line: number;
  text: string;
}

/** A run of changed lines, without context. */
export interface Hunk {
  /** Where in the head file the hunk stands, also if it only removes lines. */
  headLine: number;
  removed: DiffLine[];
  added: DiffLine[];
}

export interface ChangedFile {
  /** At the head; for a deleted file, at the base. */
  path: string;
  /** Set for a rename only. */
  oldPath: string | null;
  status: 'added' | 'modified' | 'deleted' | 'renamed';
  /** Only `text` and `symlink` have hunks. `unread` is too large or absent from the clone, so proves nothing. */
  content: 'text' | 'binary' | 'symlink' | 'submodule' | 'unread';
  hunks: Hunk[];
}

export interface Change {
  files: ChangedFile[];
}

/** One step of a change, with what it did to the step before. */
export interface Commit extends Change {
  /** Null for the edits that are not committed yet. */
  id: string | null;
  subject: string;
}

/** What git knows of a commit that a report names, and of the work that no commit holds. */
export interface CommitState {
  /** `unknown` where the clone has only a part of the history. */
  named: 'in-history' | 'elsewhere' | 'absent' | 'unknown';
  uncommitted: readonly string[];
}

export type FileContent =
  | { state: 'text'; text: string }
  | { state: 'symlink'; target: string }
  | { state: 'binary' | 'folder' | 'submodule' | 'unread' | 'absent' };

export interface Tree {
  /** Every file, symlink and submodule. */
  paths: readonly string[];
  symlinks: ReadonlySet<string>;
  submodules: ReadonlySet<string>;
}

export interface SearchHit {
  path: string;
  line: number;
  text: string;
}

export interface SearchResult {
  /** By term, as it was asked for. A few lines of each file that holds it in any letter case. */
  hits: ReadonlyMap<string, readonly SearchHit[]>;
  /** Terms with more hits than were kept. */
  overflowing: ReadonlySet<string>;
  /** Files that could not be searched. */
  unread: readonly string[];
}

export function addedLines(file: ChangedFile): DiffLine[] {
  return file.hunks.flatMap((hunk) => hunk.added);
}

export function removedLines(file: ChangedFile): DiffLine[] {
  return file.hunks.flatMap((hunk) => hunk.removed);
}
