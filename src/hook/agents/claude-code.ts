import * as z from 'zod/mini';
import {
  attemptOf,
  type HookCommand,
  type HookEvent,
  optionalText,
  type Payload,
  type Protocol,
  type Reply,
} from './protocol.js';

const eventSchema = z.object({
  hook_event_name: optionalText,
  session_id: optionalText,
  agent_id: optionalText,
  turn_id: optionalText,
  cwd: optionalText,
  transcript_path: optionalText,
  agent_transcript_path: optionalText,
  prompt: optionalText,
  last_assistant_message: optionalText,
  stop_hook_active: z.nullish(z.boolean()),
  background_tasks: z.catch(z.array(z.object({ type: optionalText, status: optionalText })), []),
});

const EVENT_TYPES: ReadonlyMap<string, HookEvent['type']> = new Map([
  ['UserPromptSubmit', 'prompt'],
  ['Stop', 'stop'],
  ['SubagentStop', 'stop'],
]);

/** Claude Code's form of event, which other agents have adopted. */
export function readClaudeEvent(payload: Payload): HookEvent {
  const event = eventSchema.parse(payload);
  const name = event.hook_event_name ?? 'Stop';
  const type = EVENT_TYPES.get(name) ?? 'other';
  // A command in the background, such as a server, may never end.
  const isWaiting = event.background_tasks.some(
    (task) => task.status === 'running' && /agent|workflow/.test(task.type ?? 'subagent'),
  );
  return {
    type,
    name,
    session: [event.session_id, event.agent_id].filter(Boolean).join('/'),
    folders: event.cwd ? [event.cwd] : [],
    transcript: event.agent_transcript_path ?? event.transcript_path ?? null,
    text: (type === 'prompt' ? event.prompt : event.last_assistant_message) ?? null,
    attempt: attemptOf(event.stop_hook_active),
    turn: event.turn_id ?? null,
    isSubagent: Boolean(event.agent_id) || name === 'SubagentStop',
    isInterim: name === 'Stop' ? isWaiting : /^\s*<task-notification>/.test(event.prompt ?? ''),
  };
}

export function answerAsClaude({ feedback, notice }: Reply): Payload | null {
  if (feedback === null && notice === null) return null;
  return { ...(feedback && { decision: 'block', reason: feedback }), ...(notice && { systemMessage: notice }) };
}

export function claudeEntries({ posix: command }: HookCommand, timeout: number): Record<string, Payload> {
  const entry = { hooks: [{ type: 'command', command, timeout }] };
  return { UserPromptSubmit: entry, Stop: entry };
}

export const claudeCode: Protocol = {
  id: 'claude',
  title: 'Claude Code',
  recognises: (payload) => ['hook_event_name', 'session_id', 'last_assistant_message'].some((key) => key in payload),
  read: readClaudeEvent,
  answer: answerAsClaude,
  transcriptFormat: async () => (await import('../transcript/formats/claude-code.js')).format,
  installation: {
    file: '.claude/settings.json',
    header: {},
    entries: claudeEntries,
    signs: ['.claude', 'CLAUDE.md'],
    program: 'claude',
    instructions: 'CLAUDE.md',
    step: "Start Claude Code in the repository's root: in a subfolder it loads no hook. `/hooks` lists those that it has.",
  },
};
