import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { itJudgesRealRuns, type Project } from '../commands/scenarios.js';
import { claimOf, sourceIn } from '../commands/support.js';
import { claimcheck, runProgram, verifyReport } from '../support/cli.js';
import { createRepository, type Files, temporaryFolder, writeFiles } from '../support/repository.js';

function testFunction([name, total]: [string, number | string]): string {
  const mark = total === 'skip' ? '@pytest.mark.skip(reason="later")\n' : '';
  return `${mark}def test_${name}():\n    assert total()${typeof total === 'number' ? ` == ${total}` : ''}\n`;
}

const project: Project = {
  command: 'pytest -q',
  files: { 'pytest.ini': '[pytest]\npythonpath = src\n' },
  code: (total) => ({ 'src/cart/__init__.py': `def total():\n    return ${total}\n` }),
  tests: (expected) =>
    ['import pytest\nfrom cart import total\n', ...Object.entries(expected).map(testFunction)].join('\n\n'),
  paths: { old: 'tests/test_cart.py', fresh: 'tests/test_edge.py', uncollected: 'tests/edge_cases.py' },
};

const mixed = { ...project.files, ...project.code(1), [project.paths.old]: project.tests({ one: 1, two: 2 }) };

describe('with pytest', () => {
  itJudgesRealRuns(project);

  it('runs every test in spite of --lf', async () => {
    const { root } = createRepository(mixed);
    await runProgram('pytest', [], { cwd: root });
    const source = await sourceIn(root, { testCommand: 'pytest --lf' });
    expect((await source.tests('needed')).totals).toMatchObject({ passed: 1, failed: 1 });
  });

  it.each([
    '-p no:cacheprovider',
    '-p no:cacheprovider --strict-config',
    '-p no:cacheprovider -W error',
    '-rN',
    '--junitxml=own.xml',
  ])('does not break under %s', async (flags) => {
    const source = await sourceIn(createRepository(mixed).root, { testCommand: `pytest ${flags}` });
    expect((await source.tests('needed')).totals).toMatchObject({ passed: 1, failed: 1 });
  });
});

describe('a proof, where the project is installed', () => {
  const FINDER = `
import sys
from importlib.util import spec_from_file_location
class EditableFinder:
    @classmethod
    def find_spec(cls, name, path=None, target=None):
        return spec_from_file_location(name, SOURCE + "/cart/__init__.py") if name == "cart" else None
sys.meta_path.append(EditableFinder)
`;

  it.each<[string, string, (source: string) => Files]>([
    ['through a path file', 'verified', (source) => ({ 'cart.pth': source })],
    [
      'through a finder',
      'verified',
      (source) => ({
        'cart.pth': 'import cart_finder',
        'cart_finder.py': `SOURCE = ${JSON.stringify(source)}${FINDER}`,
      }),
    ],
    ['through PYTHONPATH', 'verified', () => ({})],
    ['as a copy of the head', 'unverifiable', () => ({ 'cart/__init__.py': 'def total():\n    return 2\n' })],
  ])('%s, is %s', async (_, verdict, installed) => {
    const { root, commit } = createRepository({
      ...project.code(1),
      [project.paths.old]: project.tests({ steady: 'anything' }),
    });
    commit({ ...project.code(2), [project.paths.fresh]: project.tests({ edge: 2 }) });
    const source = join(root, 'src');
    const files = installed(source);
    const home = { PYTHONUSERBASE: temporaryFolder() };
    const site = await runProgram('python3', ['-m', 'site', '--user-site'], { cwd: root, env: home });
    writeFiles(site.stdout.trim(), files);
    const { stdout } = await claimcheck(
      ['verify', '--report', '-', '--format', 'json', '--test-command', 'pytest', '--prove-tests'],
      {
        cwd: root,
        input: 'Added a regression test that reproduces the bug.',
        env: Object.keys(files).length > 0 ? home : { PYTHONPATH: source },
      },
    );
    const result = JSON.parse(stdout);
    expect([result.tests.outcome, claimOf(result, 'tests-added')?.verdict]).toEqual(['passed', verdict]);
  });
});

describe('a command that hides a broken test', () => {
  const exiting = { 'src/cart/__init__.py': 'import os\nos._exit(0)\n' };

  it.each<[string, Files, string]>([
    ['pytest --version', {}, 'incomplete'],
    ['pytest -q', exiting, 'incomplete'],
    ['pytest', { 'pytest.ini': '[pytest]\naddopts = --markers\n' }, 'incomplete'],
    ['pytest > out || rc=$?', {}, 'failed'],
    ['pytest > /dev/null || true', {}, 'failed'],
    [
      'pytest -q tests/test_cart.py || true; pytest -q tests/test_tax.py',
      { 'tests/test_tax.py': project.tests({ a: 1, b: 1 }) },
      'failed',
    ],
  ])('%s', async (testCommand, files, outcome) => {
    const source = await sourceIn(createRepository({ ...mixed, ...files }).root, { testCommand });
    expect((await source.tests('needed')).totals?.outcome).toBe(outcome);
  });
});

it('passes a flaky test that pytest tries again', async () => {
  const flaky =
    'import os\ndef test_flaky():\n    assert os.path.exists("seen") or os.mkdir("seen")\ndef test_steady():\n    pass\n';
  const source = await sourceIn(createRepository({ 'test_a.py': flaky }).root, {
    testCommand: 'pytest -q || pytest -q --lf',
  });
  expect((await source.tests('needed')).totals).toMatchObject({ outcome: 'passed', passed: 2, failed: 0 });
});

it.each([
  ['data/rates.csv', 'contradicted'],
  ['data/rates.py', 'unverifiable'],
])('does not excuse a failure by a base that lacks the ignored %s', async (path, verdict) => {
  const test =
    'import glob\nfrom cart import total\ndef test_rates():\n    assert len(glob.glob("data/*")) * total() == 1\n';
  const { root, write } = createRepository({
    ...project.files,
    ...project.code(1),
    '.gitignore': 'data\n',
    [project.paths.old]: test,
  });
  write({ ...project.code(2), [path]: '1\n' });
  const result = await verifyReport(
    root,
    'One test fails, but the failure is pre-existing.',
    '--test-command',
    'pytest',
  );
  expect(claimOf(result, 'pre-existing')?.verdict).toBe(verdict);
});

it.each([
  ['requirements.txt', 'rates==1\n', 'rates==2\n', 'unverifiable'],
  ['pyproject.toml', '[project]\nversion = "1"\n', '[project]\nversion = "2"\n', 'verified'],
])('excuses a failure only if the base needs no other packages: %s', async (path, before, after, verdict) => {
  const { root, write } = createRepository({ ...mixed, [path]: before });
  write({ [path]: after });
  const result = await verifyReport(
    root,
    'One test fails, but the failure is pre-existing.',
    '--test-command',
    'pytest',
  );
  expect(claimOf(result, 'pre-existing')?.verdict).toBe(verdict);
});
