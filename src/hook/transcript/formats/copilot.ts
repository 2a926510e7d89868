import * as z from 'zod/mini';
import { optionalText } from '../../agents/protocol.js';
import { type Log, type Row, type TranscriptFormat, timeSchema } from '../log.js';

const rowSchema = z.object({ timestamp: timeSchema, agentId: optionalText, data: z.looseObject({}) });

const sessionSchema = z.object({ context: z.nullish(z.object({ cwd: optionalText })) });
const messageSchema = z.object({
  content: optionalText,
  toolRequests: z.nullish(z.array(z.object({ toolCallId: z.string() }))),
});
const startSchema = z.object({
  toolCallId: z.string(),
  toolName: z.string(),
  arguments: z.catch(z.looseObject({ command: optionalText, path: optionalText, shellId: optionalText }), {}),
});
const endSchema = z.object({
  toolCallId: z.string(),
  success: z.nullish(z.boolean()),
  shellExecution: z.nullish(z.object({ exitCode: z.nullish(z.number()) })),
  fileEdits: z.nullish(z.array(z.object({ path: z.string() }))),
  result: z.nullish(z.object({ content: optionalText })),
});

const SHELL_TOOL = /^(?:(read|stop|list|write)_)?(?:bash|powershell)$/;
const EXITED = /\n?<shellId: (\S+) completed with exit code (\d+)>\s*$/;
const STILL_RUNS = /shellId: ([^\s>]+)[^<>]*>\s*$/;
const PUT_ASIDE = /^Output too large.*? Saved to: (.+)/;

function reader(log: Log): (row: Row) => void {
  const editing = new Map<string, string>();
  const reading = new Set<string>();
  /** The call that started the command in each shell that is still busy. */
  const shells = new Map<string, string>();

  function readStart(data: unknown, at: number): void {
    const { toolCallId: id, toolName: name, arguments: input } = startSchema.parse(data);
    const [isShell, action] = SHELL_TOOL.exec(name) ?? [];
    log.unseen.delete(id);
    if (action) reading.add(id);
    else if (isShell) log.started(id, z.string().parse(input.command), at);
    else if (/^(?:edit|create|str_replace\w*)$/.test(name)) editing.set(id, input.path ?? '');
    else log.usedOtherTool(id, name, input, at);
  }

  function readEnd(data: unknown, at: number): void {
    const { toolCallId: id, success, shellExecution, fileEdits, result } = endSchema.parse(data);
    const path = editing.get(id);
    log.edited(fileEdits?.map((edit) => edit.path) ?? (path && !success ? [path] : []), at, success === false);
    if (!log.commands.has(id) && !reading.has(id)) return;
    const content = result?.content ?? '';
    const [footer = '', shell = '', shown] = EXITED.exec(content) ?? [];
    const exit = shellExecution?.exitCode ?? shown;
    if (exit !== undefined) {
      const output = content.slice(0, content.length - footer.length);
      const ending = { at, exit: Number(exit), output, outputFile: PUT_ASIDE.exec(output)?.[1] };
      log.ended(reading.has(id) ? (shells.get(shell) ?? '') : id, ending);
      shells.delete(shell);
    } else if (success === false) log.commands.delete(id);
    else if (!reading.has(id)) shells.set(STILL_RUNS.exec(content)?.[1] ?? '', id);
  }

  function readMessage(data: unknown, at: number, isOwn: boolean): void {
    const { content, toolRequests } = messageSchema.parse(data);
    if (isOwn) log.said(content, Boolean(toolRequests?.length));
    for (const { toolCallId } of toolRequests ?? []) log.unseen.set(toolCallId, at);
  }

  // Subagents write to the same file, and their rows have an `agentId`.
  return (row) => {
    if (!/^(?:session\.start|(?:user|assistant)\.message|tool\.execution_\w+|hook\.end)$/.test(String(row.type)))
      return;
    const { timestamp: at, agentId, data } = rowSchema.parse(row);
    if (row.type === 'session.start') log.folder = sessionSchema.parse(data).context?.cwd ?? log.folder;
    if (row.type === 'tool.execution_start') readStart(data, at);
    if (row.type === 'tool.execution_complete') readEnd(data, at);
    if (row.type === 'assistant.message') readMessage(data, at, !agentId);
    if (row.type === 'user.message' && !agentId) log.prompted(at);
    // The message before an earlier stop is not that of this one.
    if (row.type === 'hook.end' && data.hookType === 'agentStop' && !agentId) log.resumed();
  };
}

export const format: TranscriptFormat = { reader };
