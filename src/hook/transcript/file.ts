import { closeSync, openSync, readSync, statSync } from 'node:fs';

const OPENING_BYTES = 64 * 1024;
/** A log that begins only at the stop says nothing of when the work did. */
const SHORTEST_SESSION_MS = 5000;
const FIRST_TIME = /"(?:timestamp|startTime)"\s*:\s*"(\d{4}-[^"]{10,35})"/;

/** The size of the agent's log of the session, which grows with every real retry. */
export function transcriptSize(file: string | null): number | null {
  try {
    const stats = file === null ? null : statSync(file);
    return stats?.isFile() ? stats.size : null;
  } catch {
    return null;
  }
}

/** When the session began. The log's format is the agent's own affair, so nothing but its first time is read. */
export function sessionBegan(file: string | null): number | null {
  if (file === null || transcriptSize(file) === null) return null;
  try {
    const opening = Buffer.alloc(OPENING_BYTES);
    const descriptor = openSync(file, 'r');
    const length = readSync(descriptor, opening);
    closeSync(descriptor);
    const time = Date.parse(FIRST_TIME.exec(opening.toString('utf8', 0, length))?.[1] ?? '');
    return time <= Date.now() - SHORTEST_SESSION_MS ? time : null;
  } catch {
    return null;
  }
}
