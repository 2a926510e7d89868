import { expect, it } from 'vitest';
import { type CommandCase, failed } from '../support/commands.js';
import { claim, judged } from '../support/runs.js';

it.each<CommandCase>([
  ['a pass', null, [{}], 'verified'],
  ['one failure among passes', null, [{}, failed('eslint .')], 'contradicted'],
  ['a named tool', 'ruff', [failed('ruff check .')], 'contradicted'],
  ['a file that the failure names', 'ruff check a.py', [failed('ruff check .', 'a.py:1:1 F401')], 'contradicted'],
  ['a file that it does not name', 'ruff check a.py', [failed('ruff check .', 'b.py:1:1 F401')], 'unverifiable'],
  ['one step of a failed line', 'ruff', [failed('ruff check . && flake8')], 'unverifiable'],
])('judges %s', (_, subject, outcomes, verdict) => {
  expect(judged(claim({ kind: 'lint', subject }), { outcomes })?.verdict).toBe(verdict);
});

it('quotes the output of a failure', () => {
  expect(judged(claim({ kind: 'lint' }), { outcomes: [failed('eslint .', 'a.js:1:1 no-undef')] })).toEqual({
    verdict: 'contradicted',
    reason: '`eslint .` failed with exit code 1.',
    evidence: [{ path: 'eslint .', line: null, at: 'run', excerpt: 'a.js:1:1 no-undef' }],
  });
});
