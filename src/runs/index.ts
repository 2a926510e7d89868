import type { TestRun } from '../model/test-run.js';
import { fullAllowance } from './case-list.js';
import { coverageInLog } from './coverage.js';
import type { LogReader } from './log/index.js';
import { type Origin, withOrigin } from './origin.js';
import type { DocumentReader, Input, ParsedRun } from './reading.js';
import type { Execution } from './rule.js';
import { type Chunks, decodeChunks } from './text-stream.js';

export { refuseLargeResult } from './limits.js';
export { mergeRuns } from './merge.js';
export type { Origin } from './origin.js';

async function openDocument(head: string, input: Input): Promise<DocumentReader | null> {
  const first = head.trimStart()[0];
  if (first === '<') return (await import('./xml/index.js')).openXml(head, input);
  if (first === '{') return (await import('./json/index.js')).openJson(head, input);
  return null;
}

export interface Output {
  runs: TestRun[];
  /** The tools that it says were started. */
  calls: string[];
}

export async function readOutput(chunks: Chunks, origin: Origin): Promise<Output> {
  const input: Input = { source: origin.source, allowance: fullAllowance(), calls: [] };
  let document: DocumentReader | null | undefined;
  let isInDocument = true;
  let report: ParsedRun | null = null;
  let log: LogReader | undefined;
  const measured = coverageInLog();

  for await (const text of decodeChunks(chunks, origin.source)) {
    if (document === undefined) document = await openDocument(text, input);
    const rest: string | null = document && isInDocument ? document.write(text) : text;
    if (rest === null) continue;
    isInDocument = false;
    if (log === undefined) {
      if (rest.trim() === '') continue;
      report = document?.end() ?? null;
      log = (await import('./log/index.js')).openLog(input, report);
    }
    log.write(rest);
    measured.write(rest);
  }

  const readings = [(log ? report : document?.end()) ?? [], log?.end() ?? []].flat();
  const coverage = measured.end();
  const runs = readings.map((reading) => ({ ...withOrigin(reading, origin), ...(coverage && { coverage }) }));
  return { runs, calls: input.calls };
}

/** The test runs in a report or a log, whose format is told from its content. Empty if it is neither. */
export async function readRuns(chunks: Chunks, origin: Origin): Promise<TestRun[]> {
  return (await readOutput(chunks, origin)).runs;
}

export interface CommandRun extends Omit<Execution, 'calls'> {
  /** Standard output and standard error together: as text, or as read while the command ran. */
  output: string | Output;
}

/** What one command says of the tests, for `mergeRuns`. Empty if it has no bearing on them. */
export async function runsOfCommand({ output, ...execution }: CommandRun, origin?: Origin): Promise<TestRun[]> {
  const { applyRule } = await import('./rule.js');
  const { source, url = null, command = execution.command } = origin ?? { source: execution.command };
  const told = { source, url, command };
  const { runs, calls } = typeof output === 'string' ? await readOutput([Buffer.from(output)], told) : output;
  return applyRule(runs, { ...execution, calls }).map((run) => ({ ...told, ...run }));
}
