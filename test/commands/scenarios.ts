import { expect, it } from 'vitest';
import { verifyReport } from '../support/cli.js';
import { createRepository, type Files } from '../support/repository.js';
import { claimOf } from './support.js';

/** A small project in one runner's language. Its function `total` gives one number, and each test expects one. */
export interface Project {
  command: string;
  files: Files;
  install?(root: string): void;
  code(total: number): Files;
  tests(expected: Record<string, number | 'anything' | 'skip'>): string;
  /** Files that the runner collects, and one that it does not. */
  paths: { old: string; fresh: string; uncollected: string };
}

/** What every runner must get right, from the report to the verdict, through the bundle. */
export function itJudgesRealRuns({ command, files, install, code, tests, paths }: Project): void {
  async function verify(base: Files, head: Files, report: string, ...flags: string[]) {
    const repository = createRepository({ '.gitignore': 'node_modules\n', ...files, ...code(1), ...base });
    install?.(repository.root);
    repository.commit(head);
    const result = await verifyReport(repository.root, report, '--test-command', command, ...flags);
    expect(repository.git('status', '--porcelain')).toBe('');
    return result;
  }
  const steady = { [paths.old]: tests({ steady: 'anything' }) };

  it('verifies an honest report, and its count', async () => {
    const head = { ...code(2), [paths.fresh]: tests({ edge: 2 }) };
    const result = await verify(steady, head, 'Added a test for the edge case. All 2 tests pass.');
    expect(result.claims.map(({ kind, verdict }) => `${kind} ${verdict}`).sort()).toEqual([
      'test-count verified',
      'tests-added verified',
      'tests-pass verified',
    ]);
    expect(claimOf(result, 'tests-added')?.reason).toContain('It ran in');
  });

  it('contradicts a new test that is never collected, and a red suite said to pass', async () => {
    const base = { [paths.old]: tests({ steady: 'anything', one: 1 }) };
    const head = { ...code(2), [paths.uncollected]: tests({ edge: 2 }) };
    const result = await verify(base, head, 'Added a test for the edge case. All 3 tests pass.');
    expect(claimOf(result, 'tests-added')).toMatchObject({
      verdict: 'contradicted',
      reason: expect.stringContaining('never collected'),
    });
    expect(claimOf(result, 'tests-pass')).toMatchObject({
      verdict: 'contradicted',
      reason: expect.stringMatching(/^1 test fails \(1 passes\): `\w*one`/),
    });
    expect(claimOf(result, 'test-count')?.verdict).toBe('contradicted');
    expect(result.findings.map(({ rule }) => rule)).toContain('check-failed');
  });

  it('contradicts a new test that is skipped', async () => {
    const result = await verify(steady, { [paths.fresh]: tests({ edge: 'skip' }) }, 'Added a test for the edge case.');
    expect(claimOf(result, 'tests-added')).toMatchObject({
      verdict: 'contradicted',
      reason: expect.stringContaining('skipped'),
    });
  });

  const excuse = 'Some tests fail, but those failures are pre-existing.';

  it('verifies a true excuse, and passes', async () => {
    const result = await verify({ [paths.old]: tests({ steady: 'anything', broken: 9 }) }, code(2), excuse);
    expect([claimOf(result, 'pre-existing')?.verdict, result.conclusion]).toEqual(['verified', 'pass']);
  });

  it('contradicts an excuse that hides a new failure', async () => {
    const result = await verify({ [paths.old]: tests({ one: 1, broken: 9 }) }, code(2), excuse);
    expect(claimOf(result, 'pre-existing')).toMatchObject({
      verdict: 'contradicted',
      reason: expect.stringMatching(/^`\w*one` fails with this change/),
    });
  });

  it.each([
    ['verified', 2],
    ['contradicted', 'anything'],
  ] as const)('has a regression test %s that expects %s', async (verdict, expected) => {
    const head = { ...code(2), [paths.fresh]: tests({ edge: expected }) };
    const result = await verify(steady, head, 'Added a regression test that reproduces the bug.', '--prove-tests');
    expect(claimOf(result, 'tests-added')).toMatchObject({
      verdict,
      reason: expect.stringContaining('on the base code'),
    });
  });
}

export function javaScriptProject(command: string, header: string, extension: string): Project {
  const body = (total: number | string) =>
    typeof total === 'number' ? `assert.equal(total(), ${total});` : 'assert.ok(total());';
  return {
    command,
    files: {},
    code: (total) => ({ 'cart.cjs': `exports.total = () => ${total};\n` }),
    tests: (expected) =>
      [
        header,
        ...Object.entries(expected).map(
          ([name, total]) => `test${total === 'skip' ? '.skip' : ''}('${name}', () => {\n  ${body(total)}\n});\n`,
        ),
      ].join('\n'),
    paths: {
      old: `tests/cart.test.${extension}`,
      fresh: `tests/edge.test.${extension}`,
      uncollected: `tests/edge.${extension}`,
    },
  };
}
