import type { Comparison } from '../../change/comparison.js';
import { addedLines, type Change, type ChangedFile, removedLines } from '../../model/change.js';
import type { Secrets } from '../../model/settings.js';
import { type FileView, fileViewOf, textLines } from '../file-view.js';
import { shown } from '../material.js';
import { type RedactedFile, redactChanges, redactionOf, withheldFiles } from '../redaction.js';
import { numbered } from '../tools.js';

/** Where a reviewer finds the changed files as they were, and the whole diff. */
export const BEFORE = '.claimcheck/before/';
export const DIFF_PATH = '.claimcheck/change.diff';
const CONTEXT_LINES = 4;

export interface ShownFile extends RedactedFile {
  /** Its status and size, in one line. */
  summary: string;
  diff: string;
}

/** A change as a reviewer sees it, without secrets. */
export interface ShownChange {
  view: FileView;
  files: ShownFile[];
  withheld: string[];
}

function summaryOf(file: ChangedFile): string {
  const { path, oldPath, status, content } = file;
  const size = content === 'text' ? `+${addedLines(file).length} -${removedLines(file).length}` : content;
  return `${shown(path)} (${status}${oldPath === null ? '' : ` from ${shown(oldPath)}`}, ${size})`;
}

function diffOf({ hunks, ...texts }: RedactedFile): string[] {
  const [before, after] = [textLines(texts.before), textLines(texts.after)];
  const lines: string[] = [];
  let [next, shift] = [1, 0];
  const keep = (end: number): void => {
    for (; next < Math.min(end, after.length + 1); next += 1) lines.push(` ${numbered(after[next - 1] ?? '', next)}`);
  };
  for (const [index, { added, removed }] of hunks.entries()) {
    const start = added[0]?.line ?? (removed[0]?.line ?? 1) + shift;
    if (index > 0) keep(Math.min(next + CONTEXT_LINES, start));
    if (start - CONTEXT_LINES > next) lines.push('...');
    next = Math.max(next, start - CONTEXT_LINES);
    keep(start);
    for (const { line } of removed) lines.push(`-${numbered(before[line - 1] ?? '', line)}`);
    for (const { line } of added) lines.push(`+${numbered(after[line - 1] ?? '', line)}`);
    next += added.length;
    shift += added.length - removed.length;
  }
  if (hunks.length > 0) keep(next + CONTEXT_LINES);
  return lines;
}

export async function showChange(comparison: Comparison, change: Change, secrets: Secrets): Promise<ShownChange> {
  const redaction = redactionOf(change, secrets);
  const files = (await redactChanges(comparison, change.files, redaction)).map((file): ShownFile => {
    const summary = summaryOf(file);
    const lines = file.content === 'text' ? diffOf(file) : [];
    return { ...file, summary, diff: [`=== ${summary}`, ...lines].join('\n') };
  });
  const laid = new Map(
    files
      .filter(({ before }) => before !== '')
      .map(({ path, oldPath, before }) => [BEFORE + (oldPath ?? path), before]),
  ).set(DIFF_PATH, `${files.map(({ diff }) => diff).join('\n')}\n`);
  return {
    view: fileViewOf(comparison, redaction, laid),
    files,
    withheld: await withheldFiles(comparison, change, redaction),
  };
}
