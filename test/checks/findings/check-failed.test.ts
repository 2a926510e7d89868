import { describe, expect, it } from 'vitest';
import type { FindingRule, Observation } from '../../../src/checks/check.js';
import { checkFailed } from '../../../src/checks/findings/check-failed.js';
import { answer, claim, run, type World, workIn } from '../support/runs.js';

const find = (rule: FindingRule, world: World) => answer(rule.find(workIn(world)), world) as Observation[];

describe('check-failed', () => {
  const runs = [run(['-a.py::test_a', '+a.py::test_b'])];
  const failed = {
    name: 'ruff check',
    status: 'failed',
    exitCode: 1,
    excerpt: 'a.py:1:1 F401\nFound 1 error.',
  } as const;

  it.each<[string, World, string[]]>([
    ['a failure that is not admitted', { runs }, ['1 test fails (1 passes): `test_a`. The report does not admit it']],
    [
      'a failure, where tests are said not to be run',
      { runs, reading: { tests: { admitsNotRun: true } } },
      ['1 test fails'],
    ],
    ['an admitted failure', { runs, reading: { tests: { admitsFailure: true } } }, []],
    ['an excused failure', { runs, reading: { claims: [claim({ kind: 'pre-existing' })] } }, []],
    [
      'a test command that fails before any test',
      { runs: [run([])], settings: { testCommand: 'pytest' }, outcomes: [failed] },
      ['The test command'],
    ],
    ['a green run', { runs: [run(['+a::b'])] }, []],
    ['a cut-off file', { runs: [run([], { outcome: 'incomplete' })] }, []],
    [
      'lint, whatever is admitted',
      { settings: { lintCommand: 'ruff check' }, outcomes: [failed], reading: { tests: { admitsFailure: true } } },
      ['The lint command `ruff check` failed with exit code 1. It printed `a.py:1:1 F401`.'],
    ],
    ["CI's lint job", { settings: { lintCommand: 'ruff check' }, outcomes: [{ ...failed, from: 'ci' }] }, []],
    [
      'a test command that hangs',
      { settings: { testCommand: 'pytest' }, outcomes: [{ name: 'pytest', status: 'unfinished' }] },
      ['The test command `pytest` did not finish.'],
    ],
  ])('on %s', (_, world, messages) => {
    expect(find(checkFailed, world).map(({ message }) => message)).toEqual(
      messages.map((part) => expect.stringContaining(part)),
    );
  });
});
