import * as z from 'zod/mini';
import { type HookEvent, optionalText, type Protocol } from './protocol.js';

const eventSchema = z.object({
  hook_event_name: optionalText,
  conversation_id: optionalText,
  workspace_roots: z.nullish(z.array(z.string())),
  transcript_path: optionalText,
  status: optionalText,
  loop_count: z.nullish(z.number()),
  prompt: optionalText,
  text: optionalText,
});

const EVENT_TYPES: ReadonlyMap<string, HookEvent['type']> = new Map([
  ['beforeSubmitPrompt', 'prompt'],
  ['afterAgentResponse', 'response'],
  ['stop', 'stop'],
]);

/** Above any sensible `max-retries`, so that our own cap decides. */
const LOOP_LIMIT = 10;

export const cursor: Protocol = {
  id: 'cursor',
  title: 'Cursor',
  recognises: (payload) => 'conversation_id' in payload,
  read(payload) {
    const event = eventSchema.parse(payload);
    const name = event.hook_event_name ?? ('text' in payload ? 'afterAgentResponse' : 'stop');
    const type = EVENT_TYPES.get(name) ?? 'other';
    return {
      type: type === 'stop' && (event.status ?? 'completed') !== 'completed' ? 'abort' : type,
      name,
      session: event.conversation_id ?? '',
      // On Windows a root may be written like a URL's path, as in `/c:/project`.
      folders: (event.workspace_roots ?? []).map((root) => root.replace(/^\/(?=[a-z]:)/i, '')),
      transcript: event.transcript_path ?? null,
      text: event.text ?? event.prompt ?? null,
      attempt: event.loop_count ?? null,
      turn: null,
      isSubagent: false,
      isInterim: false,
    };
  },
  // Cursor has no field for the person; it shows a hook's standard error in its Hooks output.
  answer({ feedback }, event) {
    if (event === 'prompt') return { continue: true };
    return feedback === null ? null : { followup_message: feedback };
  },
  installation: {
    file: '.cursor/hooks.json',
    header: { version: 1 },
    entries: ({ posix: command }, timeout) => ({
      beforeSubmitPrompt: { command },
      afterAgentResponse: { command },
      stop: { command, timeout, loop_limit: LOOP_LIMIT },
    }),
    signs: ['.cursor', '.cursorrules'],
    program: 'cursor-agent',
    step: "In Cursor, open the repository's root. What claimcheck tells you is in the Hooks output.",
  },
};
