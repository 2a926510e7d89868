import type { TestRun } from '../model/test-run.js';
import type { ParsedRun } from './reading.js';

export interface Origin {
  /** The result file, command or CI job. */
  source: string;
  url?: string | null | undefined;
  command?: string | null | undefined;
}

export function withOrigin(reading: ParsedRun, { source, url, command }: Origin): TestRun {
  return { ...reading, source, url: url ?? null, command: command ?? reading.command ?? null };
}
