import { basename, dirname, join } from 'node:path';
import * as z from 'zod/mini';
import { optionalText } from '../../agents/protocol.js';
import { type Log, type Row, type TranscriptFormat, timeSchema } from '../log.js';

const textsSchema = z.union([z.string(), z.array(z.object({ text: optionalText }))]);

const blockSchema = z.object({
  type: z.string(),
  text: optionalText,
  id: optionalText,
  name: optionalText,
  input: z.optional(z.unknown()),
  tool_use_id: optionalText,
  is_error: z.nullish(z.boolean()),
  content: z.catch(textsSchema, ''),
});

const resultSchema = z.object({
  stdout: optionalText,
  stderr: optionalText,
  interrupted: z.nullish(z.boolean()),
  returnCodeInterpretation: optionalText,
  persistedOutputPath: optionalText,
  backgroundTaskId: optionalText,
  agentId: optionalText,
});

const rowSchema = z.object({
  timestamp: timeSchema,
  cwd: optionalText,
  entrypoint: optionalText,
  isMeta: z.nullish(z.boolean()),
  isCompactSummary: z.nullish(z.boolean()),
  message: z.object({ content: z.union([z.string(), z.array(blockSchema)]) }),
  toolUseResult: z.catch(resultSchema, {}),
});

const commandSchema = z.object({ command: z.string() });
const editSchema = z.object({ file_path: optionalText, notebook_path: optionalText });

type Block = z.infer<typeof blockSchema>;
type Message = z.infer<typeof rowSchema>;

const SHELLS = new Set(['Bash', 'PowerShell']);
const EDITORS = new Set(['Edit', 'MultiEdit', 'Write', 'NotebookEdit']);
const DELEGATORS = new Set(['Agent', 'Task']);
const KNOWN_BLOCKS = /^(?:text|tool_use|(?:redacted_)?thinking|server_tool_use|web_\w+)$/;

function textOf(content: z.infer<typeof textsSchema>): string {
  return typeof content === 'string' ? content : content.flatMap(({ text }) => text ?? []).join('\n');
}

/** A command that ran in the background ends with a notice to the agent. */
function readNotice(log: Log, notice: string, at: number): void {
  const field = (name: string): string | undefined => new RegExp(`<${name}>(.*)</${name}>`).exec(notice)?.[1];
  const id = field('tool-use-id') ?? '';
  const exit = /exit code (\d+)\)?$/.exec(field('summary') ?? '')?.[1];
  if (log.commands.get(id)?.ending !== null) return;
  log.ended(id, {
    at,
    exit: exit === undefined ? 'unknown' : Number(exit),
    output: '',
    outputFile: field('output-file'),
  });
}

function readEnding(log: Log, id: string, block: Block, { timestamp: at, toolUseResult: result }: Message): void {
  const text = textOf(block.content);
  if (!block.is_error) {
    if (result.backgroundTaskId) return;
    const output = typeof result.stdout === 'string' ? `${result.stdout}\n${result.stderr ?? ''}` : text;
    const exit = result.interrupted ? 'stopped' : result.returnCodeInterpretation ? 'unknown' : 0;
    log.ended(id, { at, exit, output, outputFile: result.persistedOutputPath ?? undefined });
    return;
  }
  const [heading, exit] = /^(?:Error: )?Exit code (\d+)\n?/.exec(text) ?? [];
  if (heading !== undefined) log.ended(id, { at, exit: Number(exit), output: text.slice(heading.length) });
  // Any other error is a refusal to start the command.
  else if (/timed out|interrupted|aborted/i.test(text)) log.ended(id, { at, exit: 'stopped', output: text });
  else log.commands.delete(id);
}

function reader(log: Log): (row: Row) => void {
  const editing = new Map<string, string>();

  function readCall({ type, id: given, name, input }: Block, at: number): void {
    const id = given ?? '';
    if (!KNOWN_BLOCKS.test(type) || DELEGATORS.has(name ?? '')) log.unseen.set(id, at);
    else if (type !== 'tool_use') return;
    else if (SHELLS.has(name ?? '')) log.started(id, commandSchema.parse(input).command, at);
    else if (EDITORS.has(name ?? '')) editing.set(id, Object.values(editSchema.parse(input)).find(Boolean) ?? '');
    else log.usedOtherTool(id, name ?? '', input, at);
  }

  function readResult(block: Block, row: Message): void {
    const id = block.tool_use_id ?? '';
    const [path, { agentId }] = [editing.get(id), row.toolUseResult];
    if (path !== undefined) log.edited([path], row.timestamp, block.is_error === true);
    if (log.commands.has(id)) readEnding(log, id, block, row);
    if (!agentId) return;
    log.subagents.add(agentId);
    log.unseen.delete(id);
  }

  function readUser(row: Message, blocks: readonly Block[]): void {
    const results = blocks.filter(({ type }) => type === 'tool_result');
    for (const block of results) readResult(block, row);
    if (results.length > 0) return;
    const text = textOf(row.message.content);
    // The person ran a command with `!`, or the conversation goes on from one that is not in this file.
    if (text.startsWith('<bash-') || (row.isCompactSummary && log.isAtRest === null))
      log.unseen.set('user', row.timestamp);
    if (text.startsWith('<task-notification>')) readNotice(log, text, row.timestamp);
    if (row.isMeta || row.isCompactSummary || text.startsWith('<task-notification>')) log.resumed();
    else log.prompted(row.timestamp);
  }

  function readAssistant({ message, timestamp }: Message, blocks: readonly Block[]): void {
    const callsTools = blocks.some(({ type }) => type === 'tool_use');
    log.said(textOf(message.content), callsTools);
    for (const block of blocks) readCall(block, timestamp);
  }

  return (given) => {
    if (given.type === 'queue-operation' && typeof given.content === 'string') {
      readNotice(log, given.content, timeSchema.parse(given.timestamp));
    }
    if (given.type !== 'user' && given.type !== 'assistant') return;
    const row = rowSchema.parse(given);
    const { content } = row.message;
    const blocks = typeof content === 'string' ? [] : content;
    log.folder = row.cwd ?? log.folder;
    if (row.entrypoint) log.isHeadless = row.entrypoint.startsWith('sdk-');
    if (given.type === 'user') readUser(row, blocks);
    else readAssistant(row, blocks);
  };
}

export const format: TranscriptFormat = {
  reader,
  subagentFile(parent, id) {
    const isNested = basename(dirname(parent)) === 'subagents';
    return join(isNested ? dirname(parent) : join(parent.replace(/\.jsonl$/, ''), 'subagents'), `agent-${id}.jsonl`);
  },
};
