import { answerAsClaude, claudeEntries, readClaudeEvent } from './claude-code.js';
import type { Protocol } from './protocol.js';

/** Codex speaks Claude Code's protocol, names the turn, and refuses an answer with any other key. */
export const codex: Protocol = {
  id: 'codex',
  title: 'Codex',
  recognises: (payload) => 'turn_id' in payload,
  read: readClaudeEvent,
  answer: answerAsClaude,
  transcriptFormat: async () => (await import('../transcript/formats/codex.js')).format,
  installation: {
    file: '.codex/hooks.json',
    header: {},
    entries: claudeEntries,
    signs: ['.codex'],
    program: 'codex',
    step: 'In Codex, trust the project, then run `/hooks` and trust the new hooks: until then it runs none, even under `codex exec`.',
  },
};
