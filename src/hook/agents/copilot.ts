import * as z from 'zod/mini';
import { readClaudeEvent } from './claude-code.js';
import { attemptOf, type HookEvent, optionalText, type Payload, type Protocol } from './protocol.js';

const eventSchema = z.object({
  sessionId: optionalText,
  agentId: optionalText,
  cwd: optionalText,
  transcriptPath: optionalText,
  stopReason: optionalText,
  prompt: optionalText,
  response: optionalText,
  stop_hook_active: z.nullish(z.boolean()),
});

const STOP_FIELDS = ['stopReason', 'stop_hook_active', 'response'];

/** These events carry no name, so their fields tell them apart. */
function readCamelCase(payload: Payload): HookEvent {
  const event = eventSchema.parse(payload);
  const type = STOP_FIELDS.some((key) => key in payload) ? 'stop' : 'prompt' in payload ? 'prompt' : 'other';
  return {
    type,
    name: type === 'stop' ? 'agentStop' : type,
    session: [event.sessionId, event.agentId].filter(Boolean).join('/'),
    folders: event.cwd ? [event.cwd] : [],
    transcript: event.transcriptPath ?? null,
    text: event.prompt ?? event.response ?? null,
    attempt: attemptOf(event.stop_hook_active),
    turn: null,
    isSubagent: Boolean(event.agentId),
    isInterim: false,
  };
}

/** Copilot also runs the hooks of `.claude/settings.json`, and sends those its events in Claude Code's form. */
export const copilot: Protocol = {
  id: 'copilot',
  title: 'Copilot',
  recognises: (payload) =>
    'sessionId' in payload || 'stopReason' in payload || ('stop_reason' in payload && 'timestamp' in payload),
  read(payload) {
    const event = 'session_id' in payload ? readClaudeEvent(payload) : readCamelCase(payload);
    // Copilot sends a subagent's prompt and stop like the agent's own, and drops the answer.
    const isMoot = Boolean(payload.parentAgentId ?? payload.parent_agent_id) && !('response' in payload);
    return isMoot ? { ...event, type: 'other' } : event;
  },
  answer({ feedback, notice }) {
    if (feedback !== null) return { decision: 'block', reason: feedback };
    // A progress line is the one thing that a hook can put on Copilot's timeline while exiting with 0.
    return notice === null ? null : { type: 'progress', message: notice };
  },
  message: 'absent',
  needsReportFolder: true,
  transcriptFormat: async () => (await import('../transcript/formats/copilot.js')).format,
  installation: {
    file: '.github/hooks/claimcheck.json',
    header: { version: 1 },
    entries({ posix, powershell }, timeoutSec) {
      const entry = { type: 'command', bash: posix, powershell, timeoutSec };
      return { userPromptSubmitted: entry, agentStop: entry };
    },
    signs: [
      '.github/copilot-instructions.md',
      '.github/copilot',
      '.github/instructions',
      '.github/workflows/copilot-setup-steps.yml',
      '.github/hooks',
    ],
    program: 'copilot',
    step: 'In Copilot CLI, trust the folder, or start it with `--trust-folder`: until then it runs no hook. For its cloud agent, install claimcheck in `.github/workflows/copilot-setup-steps.yml`.',
  },
};
