import { expect, it } from 'vitest';
import { type CommandCase, failed } from '../support/commands.js';
import { claim, judged } from '../support/runs.js';

it.each<CommandCase>([
  ['a pass', null, [{}], 'verified'],
  ['a failure', null, [failed('tsc --noEmit')], 'contradicted'],
  ['nothing configured', null, [], 'unverifiable'],
  ['a failed line of other roles too', null, [failed('tsc --noEmit && npm test')], 'unverifiable'],
])('judges %s', (_, subject, outcomes, verdict) => {
  expect(judged(claim({ kind: 'typecheck', subject }), { outcomes })?.verdict).toBe(verdict);
});
