import { expect, test } from 'vitest';
import { reviewerOf } from '../../src/review/backends/index.js';
import { DEFAULT_SETTINGS } from '../../src/settings/table.js';
import { NO_SECRETS } from '../support/gate.js';

test.each([
  ['codex exec -m gpt-6 -', 'codex (gpt-6)'],
  ['claude -p --model=opus', 'claude (opus)'],
  ['python3 -m reviewer', 'python3'],
  ['node "C:\\my tools\\review.mjs" hunter2', 'node review.mjs'],
  ['KEY="two words" /opt/bin/judge hunter2', 'judge'],
])('the command %s is shown as %s', (reviewerCommand, name) => {
  expect(reviewerOf({ ...DEFAULT_SETTINGS, reviewerCommand }, NO_SECRETS, true)?.name).toBe(name);
});
