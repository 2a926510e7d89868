import { expect, test } from 'vitest';
import { recogniseAgent } from '../../src/github/agent-signs.js';

test.each([
  [{ author: 'Copilot' }, 'Copilot', 'the author Copilot'],
  [{ author: 'devin-ai-integration[bot]' }, 'Devin', 'the author devin-ai-integration[bot]'],
  [{ author: 'Bot <12+Copilot@users.noreply.github.com>' }, 'Copilot', 'the author Bot'],
  [{ author: 'dev (aider) <dev@example.com>' }, 'Aider', 'the author dev (aider)'],
  [{ author: 'dev', branch: 'codex/fix/rounding' }, 'Codex', 'the branch codex/fix/rounding'],
  [{ text: 'Fix\n\nGenerated with [Claude Code](https://example.com)' }, 'Claude', 'the marker'],
  [{ text: 'Fix\r\n\r\nCo-Authored-By: Claude Opus <noreply@anthropic.com>\r\n' }, 'Claude', 'the co-author Claude'],
  [{ text: '<!-- CURSOR_AGENT_PR_BODY_BEGIN -->' }, 'Cursor', 'the marker'],
])('recognises %j', (authorship, agent, sign) => {
  expect(recogniseAgent(authorship)).toEqual({ agent, sign: expect.stringContaining(sign) });
});

test.each([
  {},
  { author: 'Claude <claude@example.com>' },
  { author: 'dependabot[bot]', branch: 'dependabot/npm/claude/sdk' },
  { branch: 'cursor-blink', text: 'Mail noreply@anthropic.com when Copilot is down.' },
  { text: 'Co-authored-by: Devin <devin@example.com>' },
])('takes %j for no agent', (authorship) => {
  expect(recogniseAgent(authorship)).toBeNull();
});

test("knows a team's own signs", () => {
  const extra = { agentAuthors: ['Forge-Bot'], agentBranches: ['bots/**/fix-*'], agentMarkers: ['', 'made by forge'] };
  expect(recogniseAgent({ author: 'forge-bot' }, extra)?.agent).toBe('Other');
  expect(recogniseAgent({ branch: 'bots/a/b/fix-1' }, extra)?.agent).toBe('Other');
  expect(recogniseAgent({ text: 'Made by Forge.' }, extra)?.sign).toBe('the marker "made by forge"');
  expect(recogniseAgent({ branch: 'bots/a/feature', text: 'By hand.' }, extra)).toBeNull();
});
