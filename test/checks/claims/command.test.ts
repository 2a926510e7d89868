import { describe, expect, it } from 'vitest';
import type { CommandRole } from '../../../src/model/claim.js';
import type { CommandOutcome } from '../../../src/model/command.js';
import { claim, judged } from '../support/runs.js';

const failed = (name: string, excerpt: string | null = null) =>
  ({ name, status: 'failed', exitCode: 1, excerpt }) as const;

describe('lint, typecheck, build and command', () => {
  it.each<[string, CommandRole, string | null, Partial<CommandOutcome>[], string]>([
    ['a pass', 'lint', null, [{}], 'verified'],
    ['a failure', 'build', null, [failed('npm run build')], 'contradicted'],
    ['one failure among passes', 'lint', null, [{}, failed('eslint .')], 'contradicted'],
    ['nothing configured', 'typecheck', null, [], 'unverifiable'],
    ['a command that did not finish', 'build', null, [{}, { status: 'unfinished' }], 'unverifiable'],
    ['a named tool', 'lint', 'ruff', [failed('ruff check .')], 'contradicted'],
    [
      'a file that the failure names',
      'lint',
      'ruff check a.py',
      [failed('ruff check .', 'a.py:1:1 F401')],
      'contradicted',
    ],
    [
      'a file that it does not name',
      'lint',
      'ruff check a.py',
      [failed('ruff check .', 'b.py:1:1 F401')],
      'unverifiable',
    ],
    ['one step of a failed line', 'lint', 'ruff', [failed('ruff check . && flake8')], 'unverifiable'],
    ['a failed line of other roles too', 'typecheck', null, [failed('tsc --noEmit && npm test')], 'unverifiable'],
    ['the whole of a failed line', 'command', 'make a && make b', [failed('make a && make b')], 'contradicted'],
  ])('judges %s', (_, kind, subject, outcomes, verdict) => {
    expect(judged(claim({ kind, subject }), { outcomes })?.verdict).toBe(verdict);
  });

  it('quotes the output of a failure', () => {
    expect(judged(claim({ kind: 'lint' }), { outcomes: [failed('eslint .', 'a.js:1:1 no-undef')] })).toEqual({
      verdict: 'contradicted',
      reason: '`eslint .` failed with exit code 1.',
      evidence: [{ path: 'eslint .', line: null, at: 'run', excerpt: 'a.js:1:1 no-undef' }],
    });
  });

  it('names the setting that would settle it', () => {
    expect(judged(claim({ kind: 'command', subject: 'make check' }), {})?.reason).toContain('Set `commands`');
  });
});
