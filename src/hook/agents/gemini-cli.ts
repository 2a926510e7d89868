import * as z from 'zod/mini';
import { answerAsClaude, readClaudeEvent } from './claude-code.js';
import { optionalText, type Protocol } from './protocol.js';

const textsSchema = z.object({ prompt: optionalText, prompt_response: optionalText });

/** What Gemini CLI sends when the model said nothing. */
const NO_RESPONSE = '[no response text]';

export const geminiCli: Protocol = {
  id: 'gemini',
  title: 'Gemini CLI',
  recognises: ({ hook_event_name: name }) => name === 'AfterAgent' || name === 'BeforeAgent',
  read(payload) {
    const event = readClaudeEvent(payload);
    const { prompt = null, prompt_response: response = null } = textsSchema.parse(payload);
    if (event.name === 'BeforeAgent') return { ...event, type: 'prompt', text: prompt };
    return { ...event, type: 'stop', text: response === NO_RESPONSE ? null : response };
  },
  answer: answerAsClaude,
  message: 'accumulated',
  transcriptFormat: async () => (await import('../transcript/formats/gemini-cli.js')).format,
  installation: {
    file: '.gemini/settings.json',
    header: {},
    entries({ posix: command }, timeoutSeconds) {
      const entry = { hooks: [{ name: 'claimcheck', type: 'command', command, timeout: timeoutSeconds * 1000 }] };
      return { BeforeAgent: entry, AfterAgent: entry };
    },
    signs: ['.gemini', 'GEMINI.md'],
    program: 'gemini',
    instructions: 'GEMINI.md',
    ignoresAgentsFile: true,
    step: "Start Gemini CLI in the repository's root, and trust that folder: in a subfolder, or with `--skip-trust`, it loads no hook. For `gemini -p`, set `GEMINI_CLI_TRUST_WORKSPACE=true`.",
  },
};
