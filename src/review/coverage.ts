import type { ReviewerAnswer } from './answer.js';
import type { Brief } from './brief.js';
import { type Seen, tidyPath } from './tools.js';

export interface FilesRead {
  selfReported: boolean;
  /** The files in which it may cite. */
  opened: Set<string>;
  skipped: { path: string; reason: string }[];
  unread: string[];
}

/** `seen` comes from the tool calls. It is null for a reviewer with its own tools, whose word must be taken. */
export async function coverageOf(
  { deliverable, view }: Brief,
  answer: ReviewerAnswer,
  seen: Seen | null,
): Promise<FilesRead> {
  const existing = new Set(await view.paths());
  const opened = new Set(seen?.keys() ?? answer.filesRead.map(tidyPath).filter((path) => existing.has(path)));
  const excuses = answer.filesSkipped
    .filter(({ reason }) => reason !== '')
    .map(({ file, reason }) => ({ name: tidyPath(file), reason }));
  const coverage: FilesRead = { selfReported: seen === null, opened, skipped: [], unread: [] };
  for (const { path, needed } of deliverable) {
    if (opened.has(path) && (seen === null || needed.every((line) => seen.get(path)?.has(line)))) continue;
    const excuse = excuses.find(({ name }) => name === path || (name.endsWith('/') && path.startsWith(name)));
    if (excuse) coverage.skipped.push({ path, reason: excuse.reason });
    else coverage.unread.push(path);
  }
  return coverage;
}
