import type { ParsedRun } from '../reading.js';

/** deno's report leaves out a file that did not load and the use of "only". Its last words, after the report, do not. */
export function readEpilogue(report: ParsedRun, line: string): void {
  if (report.runner !== 'deno' || report.outcome === 'failed' || !line.startsWith('error: Test failed')) return;
  Object.assign(report, { outcome: 'failed', listsEveryTest: false });
}
