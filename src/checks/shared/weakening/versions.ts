import { addedLines, type Change, type ChangedFile, type DiffLine, removedLines } from '../../../model/change.js';
import { ask, type Inquiry } from '../../../model/facts.js';
import { type FileRole, fileRole } from '../../../syntax/index.js';
import { languageOf } from '../../../syntax/languages/index.js';
import { MAX_LINE, type Source, sourceOf } from '../../../syntax/source.js';
import { cachedBy } from '../../../text/cached-by.js';
import { once } from '../../../text/once.js';

/** A changed file at both ends. A source is null where the file is absent or its language unknown. */
export interface Versions {
  file: ChangedFile;
  beforeText: string;
  afterText: string;
  before(): Source | null;
  after(): Source | null;
}

export function roleOf(file: ChangedFile): FileRole {
  return fileRole(file.path);
}

export function basePath(file: ChangedFile): string {
  return file.oldPath ?? file.path;
}

/** What is kept as input for tests, or to be copied, is not run as the project's own. */
export function isSample(path: string): boolean {
  // Below a source root, `example` is the name of a package.
  const folders = path.replace(/\/(?:java|kotlin|scala)\/.*/, '/');
  return /(?:^|\/)(?:_*fixtures?_*|testdata|__snapshots__|templates|samples|examples)\//i.test(folders);
}

export function someLine(lines: readonly DiffLine[], pattern: RegExp): boolean {
  return lines.some(({ text }) => pattern.test(text.slice(0, MAX_LINE)));
}

export function changedLines(file: ChangedFile): DiffLine[] {
  return [...removedLines(file), ...addedLines(file)];
}

/** The changed lines of the source, as against its tests, settings and documents. */
export function sourceLines({ files }: Change, side: 'added' | 'removed'): DiffLine[] {
  return files
    .filter((file) => roleOf(file) === 'source')
    .flatMap(({ path, hunks }) => {
      const { inline, marked } = languageOf(path)?.tests ?? {};
      return hunks.flatMap(({ [side]: lines }) => {
        // Tests that share a file with the product come last in it.
        const firstTest = inline && marked ? lines.findIndex((line) => someLine([line], marked)) : -1;
        return firstTest < 0 ? lines : lines.slice(0, firstTest);
      });
    });
}

/** Blank lines and lone brackets do not count. */
export const sourceLinesChanged: (change: Change) => number = cachedBy(
  (change) =>
    [...sourceLines(change, 'removed'), ...sourceLines(change, 'added')].filter(({ text }) => /\w/.test(text)).length,
);

/** Undoes the hunks, which saves reading the base. */
function baseText(file: ChangedFile, headText: string): string {
  const added = new Set(addedLines(file).map(({ line }) => line));
  const kept = headText.split(/\r?\n/).filter((_, index) => !added.has(index + 1));
  const lines: string[] = [];
  let next = 0;
  for (const { line, text } of removedLines(file)) {
    while (lines.length < line - 1 && next < kept.length) lines.push(kept[next++] ?? '');
    lines.push(text);
  }
  return [...lines, ...kept.slice(next)].join('\n');
}

const known = new WeakMap<ChangedFile, Versions>();

function versions(file: ChangedFile, afterText: string): Versions {
  const beforeText = file.status === 'added' ? '' : baseText(file, afterText);
  return {
    file,
    beforeText,
    afterText,
    before: once(() => (file.status === 'added' ? null : sourceOf(basePath(file), beforeText))),
    after: once(() => (file.status === 'deleted' ? null : sourceOf(file.path, afterText))),
  };
}

/** Leaves out what cannot be read. The diff holds all of an added or deleted file, so only the others are asked for. */
export function* versionsOf(files: readonly ChangedFile[]): Inquiry<Versions[]> {
  const unknown = files.filter((file) => file.content === 'text' && !known.has(file));
  const isWhole = ({ status }: ChangedFile): boolean => status === 'added' || status === 'deleted';
  const paths = unknown.filter((file) => !isWhole(file)).map(({ path }) => path);
  const contents = paths.length > 0 ? yield* ask('files', { side: 'head', paths }) : null;
  for (const file of unknown.filter((one) => !known.has(one))) {
    const content = contents?.get(file.path);
    if (isWhole(file)) known.set(file, versions(file, textOf(addedLines(file))));
    else if (content?.state === 'text') known.set(file, versions(file, content.text));
  }
  return files.flatMap((file) => known.get(file) ?? []);
}

export function textOf(lines: readonly DiffLine[]): string {
  return lines.map(({ text }) => text).join('\n');
}

/** One line of a view of a source, as far as patterns look. */
export function lineOf(source: Source, view: 'text' | 'visible' | 'bare', line: number): string {
  const start = source.startOf(line);
  return source[view].slice(start, Math.min(source.endOf(line), start + MAX_LINE));
}
