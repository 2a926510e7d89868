import { createReadStream } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_TEXT_BYTES } from '../../text/limits.js';
import type { HookEvent, Protocol } from '../agents/protocol.js';
import { transcriptSize } from './file.js';
import { type FileEdit, Log, type ShellCommand, type TranscriptFormat } from './log.js';

/** Agents write their transcripts a moment after they call the hook. */
const PATIENCE_MS = 3000;
const POLL_MS = 25;
const NEWLINE = 0x0a;
/** Room for the longest message that is checked, and for the rows after it. */
const TAIL_BYTES = 2 * MAX_TEXT_BYTES;

/** What an agent and its subagents did in a conversation, up to the stop. */
export interface Transcript {
  isHeadless: boolean;
  /** It is a subagent's own, which shows nothing of what its parent does meanwhile. */
  isSubagent: boolean;
  prompts: readonly number[];
  /** In the order in which they started. */
  commands: readonly ShellCommand[];
  edits: readonly FileEdit[];
  /** When something last happened that may have run checks out of our sight. */
  lastUnseen: number | null;
  /** When a tool that we do not read last changed something. */
  lastToolEffect: number | null;
}

/** Follows "the agent's transcript". */
export type Gap = 'is missing' | 'is cut off' | 'lags behind' | 'is of an unknown shape';

/** Hands over each line from the byte `start` on, and gives what follows the last line break with its place. */
async function readLines(file: string, start: number, onLine: (line: string) => void): Promise<[string, number]> {
  let open: Buffer[] = [];
  let [read, lineStart] = [start, start];
  for await (const chunk of createReadStream(file, { start, highWaterMark: MAX_TEXT_BYTES }) as AsyncIterable<Buffer>) {
    let from = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, from)) {
      onLine(Buffer.concat([...open, chunk.subarray(from, end)]).toString());
      open = [];
      from = end + 1;
      lineStart = read + from;
    }
    open.push(chunk.subarray(from));
    read += chunk.length;
  }
  return [Buffer.concat(open).toString(), lineStart];
}

interface Source {
  format: TranscriptFormat;
  file: string;
  folder: string;
}

/** Reads on until the log `isWhole`, or the agent has had its time to write it. */
async function readLog(source: Source, start: number, isWhole: (log: Log) => boolean): Promise<Log | Gap> {
  const log = new Log(source.folder);
  const take = source.format.reader(log);
  let isInLine = start > 0;
  const onLine = (line: string): void => {
    if (!isInLine && line.trim() !== '') take(JSON.parse(line.trim()));
    isInLine = false;
  };
  let deadline: number | undefined;
  for (let offset = start; ; await sleep(POLL_MS)) {
    if (transcriptSize(source.file) === null) return 'is missing';
    let rest: string;
    try {
      [rest, offset] = await readLines(source.file, offset, onLine);
    } catch (error) {
      return error instanceof SyntaxError && log.isAtRest !== null ? 'is cut off' : 'is of an unknown shape';
    }
    try {
      // A last row may be whole, and only lack its line break.
      onLine(rest);
      offset += Buffer.byteLength(rest);
      rest = '';
    } catch {
      // The next round reads it again.
    }
    if (rest === '' && isWhole(log)) return log;
    deadline ??= Date.now() + PATIENCE_MS;
    if (Date.now() < deadline) continue;
    if (log.isAtRest === null && log.prompts.length === 0) return 'is of an unknown shape';
    return rest === '' ? 'lags behind' : 'is cut off';
  }
}

async function readOwnLog(protocol: Protocol, event: HookEvent, bytes: number): Promise<[Log, Source] | Gap> {
  const size = transcriptSize(event.transcript);
  if (event.transcript === null || size === null) return 'is missing';
  if (protocol.transcriptFormat === undefined) return 'is of an unknown shape';
  const source = { format: await protocol.transcriptFormat(), file: event.transcript, folder: event.folders[0] ?? '.' };
  const squeezed = (text: string | null): string => text?.replace(/\s+/g, '') ?? '';
  const endsWithStop = ({ isAtRest, message }: Log): boolean =>
    isAtRest === true && (!event.text || squeezed(event.text).endsWith(squeezed(message)));
  const log = await readLog(source, Math.max(0, size - bytes), endsWithStop);
  return typeof log === 'string' ? log : [log, source];
}

/** The message with which the agent stops. Only the end of the transcript is read. */
export async function finalMessage(protocol: Protocol, event: HookEvent): Promise<string | null> {
  const own = await readOwnLog(protocol, event, TAIL_BYTES);
  return typeof own === 'string' ? null : own[0].message;
}

export async function readTranscript(protocol: Protocol, event: HookEvent): Promise<Transcript | Gap> {
  const own = await readOwnLog(protocol, event, Number.POSITIVE_INFINITY);
  if (typeof own === 'string') return own;
  const [{ isHeadless, prompts }, source] = own;
  const logs = new Map([[source.file, own[0]]]);
  let lastUnseen: number | null = null;
  // The loop also comes to the logs that it adds.
  for (const [parent, { subagents, unseen }] of logs) {
    for (const at of unseen.values()) lastUnseen = Math.max(lastUnseen ?? at, at);
    for (const id of subagents) {
      const file = source.format.subagentFile?.(parent, id) ?? '';
      const log = logs.get(file) ?? (await readLog({ ...source, file }, 0, ({ isAtRest }) => isAtRest !== null));
      // Nothing tells when such a subagent did its work.
      if (typeof log === 'string') lastUnseen = Date.now();
      else logs.set(file, log);
    }
  }
  const all = [...logs.values()];
  return {
    isHeadless,
    isSubagent: event.isSubagent,
    prompts,
    commands: all.flatMap((log) => [...log.commands.values()]).sort((one, other) => one.startedAt - other.startedAt),
    edits: all.flatMap((log) => log.edits),
    lastUnseen,
    lastToolEffect: Math.max(...all.map((log) => log.lastToolEffect ?? 0)) || null,
  };
}
