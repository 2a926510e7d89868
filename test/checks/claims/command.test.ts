import { expect, it } from 'vitest';
import { type CommandCase, failed } from '../support/commands.js';
import { claim, judged } from '../support/runs.js';

it.each<CommandCase>([
  ['a pass', 'make check', [{ name: 'make check' }], 'verified'],
  ['the whole of a failed line', 'make a && make b', [failed('make a && make b')], 'contradicted'],
])('judges %s', (_, subject, outcomes, verdict) => {
  expect(judged(claim({ kind: 'command', subject }), { outcomes })?.verdict).toBe(verdict);
});

it('names the setting that would settle it', () => {
  expect(judged(claim({ kind: 'command', subject: 'make check' }), {})?.reason).toContain('Set `commands`');
});
