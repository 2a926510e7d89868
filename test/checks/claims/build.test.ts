import { expect, it } from 'vitest';
import { type CommandCase, failed } from '../support/commands.js';
import { claim, judged } from '../support/runs.js';

it.each<CommandCase>([
  ['a pass', null, [{}], 'verified'],
  ['a failure', null, [failed('npm run build')], 'contradicted'],
  ['a command that did not finish', null, [{}, { status: 'unfinished' }], 'unverifiable'],
])('judges %s', (_, subject, outcomes, verdict) => {
  expect(judged(claim({ kind: 'build', subject }), { outcomes })?.verdict).toBe(verdict);
});
