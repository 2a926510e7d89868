import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as z from 'zod/mini';
import { optionalText } from '../../agents/protocol.js';
import { type Log, type Row, type TranscriptFormat, timeSchema } from '../log.js';

const textsSchema = z.nullish(z.array(z.object({ text: optionalText })));

const rowSchema = z.object({
  timestamp: timeSchema,
  payload: z.looseObject({ type: optionalText, started_at_ms: z.nullish(z.number()) }),
});

const sessionSchema = z.object({ cwd: optionalText, originator: optionalText, forked_from_id: optionalText });
const messageSchema = z.object({ role: optionalText, content: textsSchema });
const callSchema = z.object({
  call_id: optionalText,
  name: optionalText,
  arguments: z.optional(z.unknown()),
  input: optionalText,
});
const outputSchema = z.object({ call_id: z.string(), output: z.unknown() });
const startSchema = z.object({ cmd: z.string(), workdir: optionalText });

const itemSchema = z.looseObject({ type: z.string(), id: optionalText, status: optionalText });
const commandSchema = z.object({
  command: z.array(z.string()),
  cwd: optionalText,
  exit_code: z.nullish(z.number()),
  aggregated_output: optionalText,
});
const changeSchema = z.object({ changes: z.record(z.string(), z.unknown()) });
const delegationSchema = z.object({ receiver_thread_ids: z.array(z.string()) });

const PATCHED_FILE = /^\*\*\* (?:Add|Update|Delete) File: (.+)$/gm;

function textOf(message: unknown): string {
  return (messageSchema.parse(message).content ?? []).map(({ text }) => text ?? '').join('');
}

function readCommand(log: Log, id: string, item: unknown, startedAt: number, at: number): void {
  const { command, cwd, exit_code: exit, aggregated_output: output } = commandSchema.parse(item);
  const isInShell = /^(?:-l?c|-Command|\/c)$/i.test(command.at(-2) ?? '');
  const line = command.slice(isInShell ? -1 : 0).join(' ');
  log.started(id, line, startedAt, cwd?.startsWith('file:') ? fileURLToPath(cwd) : cwd);
  log.ended(id, { at, exit: (exit ?? 0) < 0 ? 'stopped' : (exit ?? 'unknown'), output: output ?? '' });
}

function readItem(log: Log, given: unknown, startedAt: number, at: number): void {
  const item = itemSchema.parse(given);
  const id = item.id ?? `${at} ${log.commands.size}`;
  const { type, status } = item;
  if (type === 'UserMessage') log.prompted(at);
  else if (type === 'HookPrompt') log.resumed();
  else if (type === 'AgentMessage') log.said(textOf(item), false);
  else if (status === 'declined' && type === 'CommandExecution') log.commands.delete(id);
  else if (type === 'CommandExecution') readCommand(log, id, item, startedAt, at);
  else if (type === 'FileChange') {
    log.edited(Object.keys(changeSchema.parse(item).changes), at, status === 'failed' || status === 'declined');
  } else if (type === 'CollabAgentToolCall') {
    log.unseen.delete(id);
    for (const thread of delegationSchema.parse(item).receiver_thread_ids) log.subagents.add(thread);
  } else log.usedOtherTool(id, `${type} ${item.tool}`, item, at);
}

/** A model may call a tool with arguments that are no JSON, and Codex then runs nothing. */
function argumentsOf(text: unknown): unknown {
  try {
    return JSON.parse(String(text));
  } catch {
    return null;
  }
}

function reader(log: Log): (row: Row) => void {
  const patching = new Map<string, string[]>();

  // A command that still runs, and a patch that did not apply, have a call but no item.
  function readCall(payload: Row, at: number): void {
    const { call_id, name, arguments: text, input } = callSchema.parse(payload);
    const [id, given] = [call_id ?? '', argumentsOf(text)];
    const start = name === 'exec_command' ? startSchema.safeParse(given).data : undefined;
    log.said(null, true);
    if (start) log.started(id, start.cmd, at, start.workdir);
    else if (name === 'spawn_agent') log.unseen.set(id, at);
    else if (name !== 'apply_patch') log.usedOtherTool(id, name ?? String(payload.type), given, at);
    else
      patching.set(
        id,
        [...(input ?? '').matchAll(PATCHED_FILE)].map(([, path = '']) => path),
      );
  }

  function readResponse(payload: Row, at: number): void {
    const type = String(payload.type);
    if (type === 'message' && payload.role === 'assistant') log.said(textOf(payload), false);
    if (type.endsWith('_call')) readCall(payload, at);
    if (type !== 'custom_tool_call_output') return;
    const { call_id: id, output } = outputSchema.parse(payload);
    if (/^apply_patch .*failed/.test(String(output))) log.edited(patching.get(id) ?? [], at, true);
  }

  return (row) => {
    if (row.type !== 'session_meta' && row.type !== 'event_msg' && row.type !== 'response_item') return;
    const { timestamp: at, payload } = rowSchema.parse(row);
    if (row.type === 'response_item') readResponse(payload, at);
    else if (payload.type === 'item_completed') readItem(log, payload.item, payload.started_at_ms ?? at, at);
    else if (row.type === 'session_meta') {
      const { cwd, originator, forked_from_id: fork } = sessionSchema.parse(payload);
      log.folder = cwd ?? log.folder;
      log.isHeadless = originator === 'codex_exec';
      if (fork) log.unseen.set(fork, at);
    }
  };
}

export const format: TranscriptFormat = {
  reader,
  // Transcripts lie in folders by year, month and day, and a subagent may start on a later day.
  subagentFile(parent, id) {
    const folder = parent.replace(/(?:[/\\]\d{4}[/\\]\d\d[/\\]\d\d)?[/\\][^/\\]*$/, '');
    const name = readdirSync(folder, { recursive: true, encoding: 'utf8' }).find((path) =>
      path.endsWith(`${id}.jsonl`),
    );
    return name && join(folder, name);
  },
};
