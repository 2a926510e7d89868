import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as z from 'zod/mini';
import { optionalText } from '../../agents/protocol.js';
import { type Log, type Row, type TranscriptFormat, timeSchema } from '../log.js';

const responseSchema = z.object({
  id: optionalText,
  response: z.nullish(z.object({ output: z.optional(z.unknown()) })),
});
const partsSchema = z.array(z.object({ text: optionalText, functionResponse: z.nullish(responseSchema) }));

const callSchema = z.object({
  id: z.string(),
  name: z.string(),
  args: z.unknown(),
  status: z.string(),
  timestamp: z.optional(timeSchema),
  result: z.catch(partsSchema, []),
  resultDisplay: z.optional(z.unknown()),
  agentId: optionalText,
});

const rowSchema = z.object({
  timestamp: timeSchema,
  content: z.nullish(z.union([z.string(), partsSchema])),
  toolCalls: z.nullish(z.array(callSchema)),
});

const commandSchema = z.object({ command: z.string(), dir_path: optionalText });
const editSchema = z.object({ file_path: z.string() });

type Call = z.infer<typeof callSchema>;

/** The lines with which Gemini CLI ends the output. It gives no exit code for a success. */
const FOOTER =
  /(?:\nExit Code: (\d+))?(\nSignal: .*)?(?:\nBackground PIDs: .*)?(?:\nProcess Group PGID: \d+)?(?:\n<\/\w+>)?\s*$/;
const FOOTER_LENGTH = 500;
const UNFINISHED =
  /^(?:<\w+>\n)?Command (?:(moved to|is running in) (?:the )?background|was (?:automatically )?cancelled)/;

function readCommand(log: Log, { id, args, status, result, resultDisplay }: Call, startedAt: number, at: number): void {
  const { command, dir_path: folder } = commandSchema.parse(args);
  log.started(id, command, startedAt, folder);
  const told = result[0]?.functionResponse?.response?.output;
  const [unfinished, isInBackground] = UNFINISHED.exec(String(told)) ?? [];
  if (status === 'error' && told === undefined) log.commands.delete(id);
  if (typeof told !== 'string' || isInBackground) return;
  const [, exit = 0, signal] = FOOTER.exec(told.slice(-FOOTER_LENGTH)) ?? [];
  const output = typeof resultDisplay === 'string' ? resultDisplay : told.replace(/^(?:<\w+>\n)?Output: /, '');
  log.ended(id, { at, exit: unfinished || signal ? 'stopped' : Number(exit), output });
}

function readCall(log: Log, call: Call, startedAt: number): void {
  const { id, name, args, status, agentId, timestamp: at = startedAt } = call;
  if (name === 'run_shell_command') readCommand(log, call, startedAt, at);
  else if (name === 'replace' || name === 'write_file') {
    const path = editSchema.safeParse(args).data?.file_path;
    if (path && /^(?:success|error|cancelled)$/.test(status)) log.edited([path], at, status !== 'success');
  } else if (agentId) {
    log.subagents.add(agentId);
    log.unseen.delete(id);
  } else if (/agent/.test(name)) log.unseen.set(id, at);
  else log.usedOtherTool(id, name, args, at);
}

function reader(log: Log): (row: Row) => void {
  const calls = new Set<string>();
  // A row is written again whenever one of its calls gets further.
  return (row) => {
    if (row.type !== 'user' && row.type !== 'gemini') return;
    const { timestamp: at, content, toolCalls } = rowSchema.parse(row);
    const parts = typeof content === 'string' ? [{ text: content, functionResponse: null }] : (content ?? []);
    if (row.type === 'gemini') {
      log.said(parts.map(({ text }) => text ?? '').join(''), Boolean(toolCalls?.length));
      for (const call of toolCalls ?? []) {
        calls.add(call.id);
        readCall(log, call, at);
      }
      return;
    }
    const answers = parts.flatMap(({ functionResponse }) => functionResponse ?? []);
    if (answers.length === 0) log.prompted(at);
    else if (!answers.some(({ id }) => calls.has(id ?? ''))) log.unseen.set('an answer without a call', at);
  };
}

export const format: TranscriptFormat = {
  reader,
  // Subagents' transcripts lie in a folder for each session, beside the session's own.
  subagentFile: (parent, id) =>
    ['', ...readdirSync(dirname(parent))].map((name) => join(dirname(parent), name, `${id}.jsonl`)).find(existsSync),
};
